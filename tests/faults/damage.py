"""Damages one file of a data folder or cuts its power, starts, and compares with a ledger. Each seed is one fault.

A stand plays 20 to 140 steps in a real data folder, with voids, backups and a restart, beside a ledger with its own
price ladder. The run hears every flush, SQLite's too, and so knows what a power cut would leave of each file.

One seed in ten cuts the power just before some flush. What was not flushed is dropped, or torn: some of its sectors
arrive. Every confirmed step must be there, with no alarm and no count. The other seeds take a game that was closed,
was killed, or lost its power in or outside a pause. They do one of six kinds of damage to one of its nine files: a
flipped bit, a cut, a zeroed sector, a sector of noise, deletion, or an older valid copy. The checks:

- Reading changes nothing. Both it and the next start give the ledger's trades, stock and till, and the same device,
  local values and key. Only a power cut together with damage to the text copy may lose steps, and only those since
  the last pause.
- Damage to the text copy, a key or a backup is said, and a file that is named is kept byte for byte. A sound folder
  raises no alarm.
- The stand keeps its shift unless it is told that trades may be missing.
- The start after that finds nothing to mend, and one copy alone holds the game.

tests/journal/test_mending.py has pairs of faults, and a kill at each step of a mending.
"""

import random
import shutil
from collections import Counter
from itertools import groupby, product
from pathlib import Path

from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.desk.copies import recovery
from tenochtitlan_desk.desk.copies.backups import back_up
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.network.identity import Identity
from tests.support.flushes import before_each_flush
from tests.support.ledger import Gutter

SECTOR = 512
DATABASE, LOG, INDEX, COPY = "journal.sqlite", "journal.sqlite-wal", "journal.sqlite-shm", "journal.copy"
BACKUP = "backups/00001-periodic.tdj"
FILES = (DATABASE, LOG, INDEX, COPY, "writer.lock", "device-key.pem", "device-key.copy", BACKUP, "desk.log")
DAMAGES = ("flipped bit", "cut", "zeroed sector", "sector of noise", "deleted", "older copy")
CASES = [*product(FILES, DAMAGES), *[("power cut", "dropped"), ("power cut", "torn")] * 3]
ENDINGS = ("power cut", "killed", "power cut in a pause", "closed")
KEYS = ("profile", "pins")


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def lay_out(folder, files):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


class Disk:
    """What a power cut would leave of a folder: each file as it was last flushed, and the names as of any flush."""

    def __init__(self, folder):
        self.folder, self.flushed, self._by_inode = folder, {}, {}

    def flush(self, inode):
        self._by_inode = {
            number: (self.folder / name).read_bytes() if number == inode else self._by_inode.get(number, b"")
            for name, number in self._inodes().items()
        }
        self.flushed = self.with_new_names()

    def with_new_names(self):
        return {name: self._by_inode.get(number, b"") for name, number in self._inodes().items()}

    def _inodes(self):
        paths = filter(Path.is_file, self.folder.rglob("*"))
        return {path.relative_to(self.folder).as_posix(): path.stat().st_ino for path in paths}


def torn(flushed, written, chance):
    """Each file has its old or its new length, and some of the sectors that were not flushed."""
    files = {}
    for name, new in written.items():
        old, share = flushed.get(name, b""), chance.choice([0.5, 0.99])
        size = chance.choice([len(old), len(new), len(new)])
        both = old.ljust(size, b"\0"), new.ljust(size, b"\0")
        sectors = (both[chance.random() < share][at : at + SECTOR] for at in range(0, size, SECTOR))
        files[name] = b"".join(sectors)[:size]
    return files


def state_of(desk):
    values = tuple(desk.local.get(key, str, "") for key in KEYS)
    gutter = desk.game.gutters["blue"] if desk.state else None
    return (gutter.stock, gutter.till, gutter.trade_count, values) if gutter and gutter.shifts else None


class Played:
    """A stand's afternoon with restarts, beside a ledger, and its files at several moments."""

    def __init__(self, folder, seed, steps=None, share_of_flushes=0.1):
        self._chance, self._disk, self._share = random.Random(seed), Disk(folder), share_of_flushes
        self.ledger, self.values, self.earlier = Gutter(), dict.fromkeys(KEYS, ""), []
        self.states = [None]
        """What the ledger held after each confirmed step."""
        self.cuts = []
        """Just before some flushes: how many states were confirmed, and what each kind of power cut leaves."""
        self.ending = ENDINGS[seed % len(ENDINGS)]
        with before_each_flush(self._flushing):
            self._play(folder, steps or self._chance.randrange(20, 140))

    def _flushing(self, inode):
        if self._chance.random() < self._share:
            disk = self._disk
            left = {
                "dropped": disk.flushed,
                "torn": torn(disk.with_new_names(), files_in(disk.folder), self._chance),
            }
            self.cuts.append((len(self.states), left))
        self._disk.flush(inode)

    def _play(self, folder, steps):
        chance, desk = self._chance, Desk.open(folder)
        self.device, self.certificate = desk.device, Identity(folder).certificate
        (folder / "desk.log").write_text("INFO The app starts\n" * 40)
        games.create_game(desk)
        trading.open_shift(desk, "blue", self.ledger.stones)
        self._confirmed()
        back_up(desk, "periodic")
        restart = chance.randrange(steps)
        for step in range(steps):
            if step == 0 or chance.random() < 4 / steps:
                self.earlier.append(files_in(folder))
            if step == restart:
                desk.close()
                desk = Desk.open(folder)
            if step == 0 or chance.random() < 0.4:
                self._pause(desk)
            self._deed(desk, chance, step)
            self._confirmed()
        if self.ending == "power cut in a pause":
            self._pause(desk)
        self.files = self._disk.flushed if self.ending.startswith("power cut") else files_in(folder)
        desk.close()
        if self.ending == "closed":
            self.files = files_in(folder)

    def _pause(self, desk):
        for _ in range(2):
            desk.store.flush()
        self.trades_at_the_last_pause = list(self.ledger.deals)
        self.copy_at_the_last_pause = self._disk.flushed[COPY]

    def _confirmed(self):
        ledger = self.ledger
        self.states.append((ledger.stones, ledger.till, len(ledger.standing), tuple(self.values.values())))

    def _deed(self, desk, chance, step):
        luck, stock = chance.random(), self.ledger.stones
        if luck < 0.15:
            key = chance.choice(KEYS)
            self.values[key] = f"{key} of step {step}"
            desk.local.set(key, self.values[key])
        elif luck < 0.18:
            back_up(desk, "merge")
        elif luck < 0.25 and (last := trading.last_trade(desk, "blue")):
            trading.void_trade(desk, "blue", last.id)
            self.ledger.void(last.id)
        else:
            side, stones = "buy" if stock > chance.randrange(20, 60) else "sell", chance.randrange(1, 9)
            self.ledger.trade(trading.book_trade(desk, "blue", side, stones).id, None, side, stones, stock)

    def check(self, desk):
        assert state_of(desk) == self.states[-1]
        assert all(desk.game.gutters["blue"].find_trade(name) for name in self.ledger.deals)
        assert desk.device == self.device


def damaged(content, kind, chance, older):
    """None for a file that is gone. Most of a database is unused zeros, so the damage aims at what is not."""
    if kind in ("deleted", "older copy"):
        return older if kind == "older copy" else None
    content = content or b"\0"
    spots = [
        chance.randrange(min(len(content), chance.choice([100, *[len(content)] * 5]))) for _ in range(50)
    ]
    at = next((spot for spot in spots if content[spot]), spots[0])
    if kind == "flipped bit":
        return content[:at] + bytes([content[at] ^ 1 << chance.randrange(8)]) + content[at + 1 :]
    if kind == "cut":
        return content[: chance.choice([0, at, at, content.rfind(b"\n", 0, at) + 1])]
    start = at // SECTOR * SECTOR
    size = len(content[start : start + SECTOR])
    sector = bytes(size) if kind == "zeroed sector" else chance.randbytes(SECTOR)
    return content[:start] + sector + content[start + SECTOR :]


def but_for_the_index(files):
    return {name: content for name, content in files.items() if name != INDEX}


def cut_power(played, cut, kind, chance, folder):
    """Every confirmed step is there, the one under way whole or not at all, and nobody is alarmed."""
    confirmed, left = cut
    lay_out(folder, left[kind])
    with Desk.open(folder) as desk:
        state = state_of(desk)
        assert state in played.states[confirmed - 1 : confirmed + 1]
        assert recovery.untold_damage(desk) is None, "a power cut was taken for damage"
        if state:
            assert (desk.device, Identity(folder).certificate) == (played.device, played.certificate)
            assert trading.serving_shift(desk, "blue"), "the stand has lost its shift"
    _check_both_copies(folder, state, chance)
    return "nothing lost or said"


def _check_both_copies(folder, state, chance):
    """The next start needs no more mending, and either copy alone holds the game."""
    with Desk.open(folder) as desk:
        assert recovery.untold_damage(desk) is None
    (folder / chance.choice([DATABASE, COPY])).unlink()
    shutil.rmtree(folder / "backups", ignore_errors=True)
    with Desk.read(folder) as desk:
        assert state_of(desk) == state


def _damage(played, name, kind, chance, folder):
    whole = played.files.get(name)
    content = damaged(whole, kind, chance, chance.choice(played.earlier).get(name))
    files = {name: kept for name, kept in (played.files | {name: content}).items() if kept is not None}
    lay_out(folder, files)
    with Desk.read(folder) as desk:
        read = state_of(desk)
    assert but_for_the_index(files_in(folder)) == but_for_the_index(files), "reading changed the folder"

    # Two faults at once: the steps since the last pause were flushed to the text copy alone.
    twice_hit = name == COPY and content != whole and played.ending == "power cut"
    with Desk.open(folder) as desk:
        state, said = state_of(desk), recovery.untold_damage(desk)
        assert state == read
        assert Identity(folder).certificate == played.certificate
        if twice_hit and state != played.states[-1]:
            assert not said or said.incomplete, "a loss was said to be none"
            assert all(map(desk.game.gutters["blue"].find_trade, played.trades_at_the_last_pause))
        else:
            played.check(desk)
        if said:
            assert files != played.files, "a false alarm"
            assert not said.incomplete or (name == COPY and played.ending != "closed"), "a needless count"
            if content is not None and name != INDEX:
                assert (folder / said.kept_in / name.split("/")[-1]).read_bytes() == content
        else:
            assert content == whole or not _must_be_said(played, name, kind, content), "nothing was said"
        assert bool(trading.serving_shift(desk, "blue")) != bool(said and said.incomplete)
        recovery.mark_as_told(desk)
    _check_both_copies(folder, state, chance)
    if state != played.states[-1]:
        return f"with a power cut, lost steps since the last pause, {'said' if said else 'unseen'}"
    if said:
        return "mended, said and counted" if said.incomplete else "mended and said"
    return "unchanged" if files == played.files else "nothing lost or said"


def _must_be_said(played, name, kind, content):
    """Not said is what harms nothing, and what a power cut could have done: to leave the database behind."""
    if (
        name == COPY and played.ending == "power cut"
    ):  # Its unflushed lines may seem never to have been written.
        return not (content or b"").startswith(played.copy_at_the_last_pause)
    return name in (COPY, "device-key.pem", "device-key.copy") or (name == BACKUP and kind != "deleted")


def run(scratch, seeds):
    """Counts the outcomes by file. One game serves for one round through all faults."""
    outcomes, folder = Counter(), scratch / "damaged"
    for game, round_of_seeds in groupby(seeds, lambda seed: seed // len(CASES)):
        shutil.rmtree(scratch / "played", ignore_errors=True)
        played = Played(scratch / "played", game)
        for seed in round_of_seeds:
            chance, (name, kind) = random.Random(seed), CASES[seed % len(CASES)]
            try:
                if name == "power cut":
                    outcomes[name, cut_power(played, chance.choice(played.cuts), kind, chance, folder)] += 1
                else:
                    outcomes[name, _damage(played, name, kind, chance, folder)] += 1
            except Exception as error:
                error.add_note(f"seed {seed}: {name}, {kind}, after {played.ending}")
                raise
    return outcomes

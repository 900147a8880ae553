"""Damages one file of a live data folder, starts, and compares with a ledger. Each seed is one file and one damage."""

import random
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from itertools import groupby, product

from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.desk.copies import recovery
from tenochtitlan_desk.desk.copies.backups import back_up
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.lan.identity import Identity
from tests.faults.ledger import Exchange

SECTOR = 512
FILES = (
    *("journal.sqlite", "journal.sqlite-wal", "journal.sqlite-shm", "journal.copy", "journal.mark"),
    *("writer.lock", "device-key.pem", "device-key.copy", "backups/00001-periodic.tdj", "desk.log"),
)
DAMAGES = ("flipped bit", "cut", "zeroed sector", "sector of noise", "deleted", "older copy")
CASES = list(product(FILES, DAMAGES))


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def lay_out(folder, files):
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


class Played:
    """A stand's afternoon with restarts, and its files at several moments. Most end as after a power cut."""

    def __init__(self, folder, seed):
        chance = random.Random(seed)
        self.ledger, self.values, self.earlier = Exchange(), {}, []
        desk = Desk.open(folder)
        self.device, self.certificate = desk.device, Identity(folder).certificate
        (folder / "desk.log").write_text("INFO The app starts\n" * 40)
        games.create_game(desk)
        trading.open_shift(desk, "blue", self.ledger.stones)
        back_up(desk, "periodic")
        for step in range(steps := chance.randrange(20, 140)):
            if step == 0 or chance.random() < 4 / steps:
                self.earlier.append(files_in(folder))
            if chance.random() < 1 / steps:
                desk.close()
                desk = Desk.open(folder)
            self._deed(desk, chance, step)
            for _ in range(2):
                desk.store.checkpoint_if_quiet()
        self.files = files_in(folder)
        desk.close()
        if seed % 4 == 3:
            self.files = files_in(folder)

    def _deed(self, desk, chance, step):
        luck, stock = chance.random(), self.ledger.stones
        if luck < 0.15:
            key = chance.choice(["profile", "pins"])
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
        gutter, ledger = desk.game.gutters["blue"], self.ledger
        assert (gutter.stock, gutter.till, gutter.trade_count) == (
            ledger.stones,
            ledger.till,
            len(ledger.standing),
        )
        assert all(gutter.find_trade(name) for name in ledger.deals)
        assert desk.device == self.device
        assert {key: desk.local.get(key, str, "") for key in self.values} == self.values
        assert trading.serving_shift(desk, "blue"), "the stand has lost its shift"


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


def _rows_for_sqlite(folder, files):
    lay_out(folder, {name: content for name, content in files.items() if name.startswith("journal.sqlite")})
    folder.mkdir(exist_ok=True)
    try:
        with closing(sqlite3.connect(folder / "journal.sqlite")) as database:
            return [database.execute(f"SELECT * FROM {table}").fetchall() for table in ("entries", "local")]
    except (sqlite3.Error, UnicodeDecodeError):
        return None


def _must_be_said(played, files, name, kind, scratch):
    """Not said is what harms nothing and cannot be told from everyday use."""
    if files.get(name) == played.files.get(name) or name in ("desk.log", "journal.sqlite-shm"):
        return False
    if name.startswith("journal.sqlite"):
        return _rows_for_sqlite(scratch, files) != _rows_for_sqlite(scratch, played.files)
    if name == "writer.lock":
        return len(files.get(name, b"")) > 1
    return (name, kind) not in (("journal.mark", "older copy"), ("backups/00001-periodic.tdj", "deleted"))


def _try(played, seed, scratch):
    chance, (name, kind), folder = random.Random(seed), CASES[seed % len(CASES)], scratch / "damaged"
    content = damaged(played.files.get(name), kind, chance, chance.choice(played.earlier).get(name))
    files = {
        name: content for name, content in (played.files | {name: content}).items() if content is not None
    }
    lay_out(folder, files)
    with Desk.read(folder) as desk:
        played.check(desk)
    assert files_in(folder) == files, "reading changed the folder"

    with Desk.open(folder) as desk:
        played.check(desk)
        assert Identity(folder).certificate == played.certificate
        if said := recovery.untold_damage(desk):
            assert files != played.files, "a false alarm"
            assert not said.incomplete
            if content is not None:
                assert (folder / said.kept_in / name.split("/")[-1]).read_bytes() == content
        else:
            assert not _must_be_said(played, files, name, kind, scratch / "plain"), "nothing was said"
        recovery.mark_as_told(desk)

    # Each copy is whole again: the start needs no more mending, and either one alone holds the game.
    with Desk.open(folder) as desk:
        assert recovery.untold_damage(desk) is None
    (folder / chance.choice(["journal.sqlite", "journal.copy"])).unlink()
    with Desk.read(folder) as desk:
        played.check(desk)
    return name, "mended and said" if said else "unchanged" if files == played.files else "harmless"


def run(scratch, seeds):
    """Counts the outcomes by file. One game serves for one round through all files and damages."""
    outcomes = Counter()
    for game, round_of_seeds in groupby(seeds, lambda seed: seed // len(CASES)):
        shutil.rmtree(scratch / "played", ignore_errors=True)
        played = Played(scratch / "played", game)
        for seed in round_of_seeds:
            try:
                outcomes[_try(played, seed, scratch)] += 1
            except Exception as error:
                error.add_note(f"seed {seed}: {CASES[seed % len(CASES)]}")
                raise
    return outcomes

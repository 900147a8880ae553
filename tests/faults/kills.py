"""Kills a real process at random moments of starting, booking and merging."""

import multiprocessing
import random
import sys
import time
from collections import Counter
from contextlib import suppress

from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.desk.copies.backups import snapshot
from tenochtitlan_desk.desk.copies.recovery import untold_damage
from tenochtitlan_desk.desk.copies.transfer import Arrival
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.journal import files
from tenochtitlan_desk.journal.backups import backups_in

TRADES_A_FILE = 100
KILLS_A_FOLDER = 5


def work(folder, stick, seed, pipe):
    """Says what it is about to do, and "done" where the screen would confirm."""
    chance = random.Random(seed)
    pipe.send("starting")
    desk = Desk.open(folder)
    if desk.state is None:
        games.create_game(desk)
    if trading.serving_shift(desk, "blue") is None:
        trading.open_shift(desk, "blue", 0)
    pipe.send("done")
    while True:
        if chance.random() < 0.05 and (waiting := _not_merged(desk, stick)):
            pipe.send("merging")
            Arrival(desk, [files.read(waiting)]).merge(join=True)
        else:
            pipe.send("booking")
            trading.book_trade(desk, "blue", "sell", 1)
        pipe.send("done")


def _not_merged(desk, stick):
    return next((path for path in stick if path.stem not in desk.game.members), None)


def _stick(folder):
    paths = []
    for _ in range(20):
        with Desk.in_memory() as desk:
            paths.append(folder / f"{games.create_game(desk)}.tdj")
            trading.open_shift(desk, "green", 0)
            for _ in range(TRADES_A_FILE):
                trading.book_trade(desk, "green", "sell", 1)
            files.write(paths[-1], snapshot(desk))
    return paths


def _kill_once(context, folder, stick, chance):
    """The steps that were confirmed, and the one that was under way."""
    hearing, saying = context.Pipe(duplex=False)
    process = context.Process(target=work, args=(folder, stick, chance.random(), saying), daemon=True)
    process.start()
    saying.close()
    # Counting messages first puts the kill among the steps however slow the machine is.
    said = [hearing.recv() for _ in range(1 if chance.random() < 0.15 else chance.randrange(2, 80))]
    time.sleep(chance.uniform(0, 0.01))
    assert process.is_alive()
    process.kill()
    process.join()
    with hearing, suppress(EOFError, OSError):
        while True:
            said.append(hearing.recv())
    process.close()
    return Counter(said[0:-1:2] if len(said) % 2 else said[0::2]), said[-1]


def _held(folder):
    """Trades booked and files merged. Each file is there whole and joined, or not at all."""
    with Desk.read(folder) as desk:
        assert untold_damage(desk) is None, "a kill was taken for damage"
        if desk.state is None:
            return Counter()
        merged, gutters = len(desk.history.games()) - 1, desk.game.gutters
        assert gutters["green"].trade_count == merged * TRADES_A_FILE
        assert gutters["blue"].stock == gutters["blue"].trade_count or not gutters["blue"].shifts
        return Counter(booking=gutters["blue"].trade_count, merging=merged)


def kill_often(scratch, kills):
    """Returns where the kills fell, and how many steps were confirmed."""
    context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
    context.set_forkserver_preload(["tests.faults.kills", "tenochtitlan_desk.journal.database"])
    chance, stick, fell, confirmed_in_all = random.Random(9), _stick(scratch), Counter(), Counter()
    for kill in range(kills):
        folder = scratch / f"data-{kill // KILLS_A_FOLDER}"
        before = _held(folder)
        confirmed, under_way = _kill_once(context, folder, stick, chance)
        after = _held(folder)
        for step in ("booking", "merging"):
            assert confirmed[step] <= after[step] - before[step] <= confirmed[step] + (under_way == step)
        for backup in backups_in(folder):
            files.read(backup.path)
        fell[under_way] += 1
        confirmed_in_all += confirmed
    return fell, confirmed_in_all

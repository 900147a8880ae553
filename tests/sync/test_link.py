import json
import random

import pytest
from msgspec import Struct

from tenochtitlan_desk.desk import games, play, trading
from tenochtitlan_desk.device.sync.device_list import list_devices
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.evaluation.findings import findings
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.sync.pins import with_device
from tests.support.odd_entries import write_unchecked

HOUR_MS = 3_600_000


class TradeBooked(Struct):
    """Not what a trade looks like."""

    stones: str


@pytest.fixture
def linked(camp):
    master, stand = camp.laptop, camp.program("stand")
    camp.air.link(stand, master)
    trading.open_shift(stand.desk, "blue", 40)
    camp.air.deliver()
    return master, stand


def blue(device):
    gutter = device.desk.game.gutters["blue"]
    return gutter.trade_count, gutter.stock, gutter.till


def buy_singly(stand, times):
    for _ in range(times):
        trading.book_trade(stand.desk, "blue", "buy", 1)


@pytest.fixture
def frames(camp, monkeypatch):
    """All that were sent, whether they arrived or not."""
    frames, send = [], camp.air.send
    monkeypatch.setattr(camp.air, "send", lambda end, frame: frames.append(frame) or send(end, frame))
    return frames


def sent(frames, kind):
    return [message for message in map(json.loads, frames) if message["type"] == kind]


def note(game, seq, body="{}", stream="notes"):
    return Entry(game, stream, seq, seq, "someone", 0, None, "Note", 1, body)


def test_a_trade_leaves_for_the_master_before_the_tap_returns(camp, frames, linked):
    master, stand = linked
    before = len(frames)
    trading.book_trade(stand.desk, "blue", "buy", 10)
    assert [b"TradeBooked" in frame for frame in frames[before:]] == [True]
    camp.air.deliver()
    assert blue(master) == (1, 30, 97)


def test_a_trade_whose_acknowledgements_are_lost_is_repeated_and_counts_once(camp, frames, linked):
    master, stand = linked
    camp.air.delays = lambda _, frame: [] if b'"ack"' in frame else [0]
    trading.book_trade(stand.desk, "blue", "buy", 10)
    camp.air.deliver()
    assert (blue(master), stand.replication.receipts.waiting()) == ((1, 30, 97), (1, 1))
    camp.air.run(10)
    assert sum("TradeBooked" in str(batch) for batch in sent(frames, "batch")) > 2
    assert (blue(master), stand.replication.receipts.waiting()) == ((1, 30, 97), (0, 0))


@pytest.mark.parametrize("seed", range(10))
def test_lost_and_doubled_frames_of_every_kind_change_no_total(camp, seed):
    dice = random.Random(seed)
    master, stand = camp.laptop, camp.program("stand")
    stand.desk.merge(master.desk.history.everything(master.desk.history.games()))
    stand.desk.select_game(master.desk.game.game.id)
    trading.open_shift(stand.desk, "blue", 40)
    buy_singly(stand, 5)
    camp.air.delays = lambda *_: [0] * dice.choice([0, 1, 2])
    camp.air.link(stand, master)
    buy_singly(stand, 5)
    camp.air.run(4)
    camp.air.delays = lambda *_: [0]
    camp.air.run(10)
    assert (blue(master), master.digest) == ((10, 30, 97), stand.digest)


def test_a_trade_that_the_master_could_not_store_is_not_acknowledged(camp, linked, monkeypatch):
    master, stand = linked

    def full_disk(*_):
        raise Refusal("disk_full")

    with monkeypatch.context() as patch:
        patch.setattr(master.desk.store, "commit", full_disk)
        trading.book_trade(stand.desk, "blue", "buy", 10)
        camp.air.run(10)
        assert (blue(master), stand.replication.receipts.waiting()) == ((0, 40, 0), (1, 1))
    camp.air.run(4)
    assert (blue(master), stand.replication.receipts.waiting()) == ((1, 30, 97), (0, 0))


def test_both_ends_give_up_a_silent_link_within_ten_seconds_but_never_an_idle_one(camp, frames, linked):
    master, stand = linked
    frames.clear()
    camp.air.run(60)
    assert (len(stand.replication.peers), len(master.replication.peers)) == (1, 1)
    assert sent(frames, "beat") == [json.loads(frame) for frame in frames]
    camp.air.delays = lambda *_: []
    camp.air.run(8)
    assert (stand.replication.peers, master.replication.peers) == ({}, {})


def test_an_entry_that_nobody_understands_is_set_aside_and_the_trades_behind_it_arrive(camp, linked):
    master, stand = linked
    write_unchecked(stand.desk, TradeBooked(stones="many"))
    trading.book_trade(stand.desk, "blue", "buy", 10)
    camp.air.deliver()
    assert blue(master) == (1, 30, 97)
    assert "entry_set_aside" in [finding.code for finding in findings(master.desk.game)]


@pytest.mark.parametrize(("ours", "theirs"), [(3, 3), (2, 5), (5, 2)])
def test_two_entries_under_one_id_end_up_on_both_devices(camp, ours, theirs):
    master, stand = camp.laptop, camp.program("stand")
    game = master.desk.game.game.id
    master.desk.merge(note(game, seq, '"a"' if seq == 2 else "{}") for seq in range(1, ours + 1))
    stand.desk.merge(note(game, seq, '"b"' if seq == 2 else "{}") for seq in range(1, theirs + 1))
    camp.air.link(stand, master)
    camp.air.run(5)
    for device in (master, stand):
        assert sorted(entry.body for entry in device.desk.history.streams[game, "notes"].at(2)) == [
            '"a"',
            '"b"',
        ]
    assert master.digest == stand.digest


@pytest.mark.parametrize("delay_ms", [0, 100, 300])
@pytest.mark.parametrize("skew_s", [0, 0.5, 1, 1.5])
def test_a_rival_that_turns_up_later_on_one_side_reaches_the_other(camp, linked, delay_ms, skew_s):
    master, stand = linked
    camp.air.delays = lambda *_: [delay_ms]
    master.app.change_profile(name="beats now")
    camp.air.run(skew_s)
    # As if the batches that offered them had been overtaken by a stale frontier.
    master.desk.history.add([note("other", 1, '"a"')])
    stand.desk.history.add([note("other", 1, '"b"')])
    camp.air.run(10)
    assert master.digest == stand.digest


def test_entries_behind_a_gap_travel_too(camp):
    master, stand = camp.laptop, camp.program("stand")
    game = master.desk.game.game.id
    master.desk.merge([note(game, 1), note(game, 4)])
    stand.desk.merge([note(game, 2), note(game, 6)])
    camp.air.link(stand, master)
    assert [sorted(d.desk.history.streams[game, "notes"].entries) for d in (master, stand)] == [
        [1, 2, 4, 6]
    ] * 2


def test_an_entry_behind_a_gap_travels_although_the_opening_frontiers_are_lost(camp):
    master, stand = camp.laptop, camp.program("stand")
    game = master.desk.game.game.id
    stand.desk.merge(master.desk.history.everything([game]))
    master.desk.merge([note(game, 2)])
    camp.air.delays = lambda _, frame: [] if b'"type":"frontier"' in frame else [0]
    camp.air.link(stand, master)
    camp.air.run(10)
    assert note(game, 2) in stand.desk.history.everything([game])


def test_a_catch_up_sends_only_what_is_missing_once_and_in_small_batches(camp, frames):
    master, stand = camp.laptop, camp.program("stand")
    game = master.desk.game.game.id
    master.desk.merge(note(game, seq) for seq in range(1, 3001))
    stand.desk.merge(note(game, seq) for seq in range(1, 1001))
    camp.air.delays = lambda *_: [200]
    camp.air.link(stand, master)
    camp.air.run(20)
    sizes = [len(batch["entries"]) for batch in sent(frames, "batch")]
    assert master.digest == stand.digest
    assert sum(sizes) == 2000 + 2  # The game and its master.
    assert max(sizes) <= 100


def test_the_largest_entries_fit_through_a_link(camp, linked):
    master, stand = linked
    master.desk.merge(note("other", seq, "\x01" * (65_536 - seq % 2)) for seq in range(1, 9))
    camp.air.deliver()
    assert (stand.digest, stand.refused_peers) == (master.digest, [])


def test_a_ring_of_links_falls_quiet(camp, frames, linked):
    master, stand = linked
    third = camp.program("third")
    camp.air.link(third, master)
    camp.air.link(third, stand)
    trading.book_trade(stand.desk, "blue", "buy", 10)
    camp.air.run(5)
    assert blue(master) == blue(third) == (1, 30, 97)
    assert sum("TradeBooked" in str(batch) for batch in sent(frames, "batch")) <= 4


@pytest.mark.parametrize("error_ms", [HOUR_MS, -HOUR_MS, 10 * 8760 * HOUR_MS, -50 * 8760 * HOUR_MS])
def test_a_stand_with_a_wrong_and_jumping_clock_shows_the_masters_game_time(camp, error_ms):
    master, stand = camp.laptop, camp.program("stand")
    stand.jump(error_ms)
    play.start_clock(master.desk)
    camp.air.run(60)
    camp.air.delays = lambda *_: [300]
    camp.air.link(stand, master)
    camp.air.run(5)
    trading.open_shift(stand.desk, "blue", 40)
    buy_singly(stand, 5)
    stand.wall_error_ms = -error_ms // 7
    buy_singly(stand, 5)
    camp.air.run(5)
    reading = stand.desk.clock.reading()
    assert (reading.elapsed_ms, reading.confirmed) == (70_000, True)
    assert blue(master) == (10, 30, 97)


def test_a_second_link_of_the_same_program_is_no_copied_folder(camp, linked):
    master, stand = linked
    master.replication.set_pins(with_device((), stand.id, b"key"))
    camp.air.link(master, stand)
    (device,) = list_devices(master.replication)
    assert (device.links, device.copied) == (2, False)


def test_a_first_sync_brings_the_current_game_and_its_new_trades_before_earlier_games(camp):
    master, stand = camp.laptop, camp.program("stand")
    trading.open_shift(master.desk, "blue", 0)
    for _ in range(1000):
        trading.book_trade(master.desk, "blue", "sell", 1)
    today = games.create_game(master.desk, master=True)
    trading.open_shift(master.desk, "blue", 40)
    camp.air.delays = lambda *_: [100]
    camp.air.link(stand, master)
    camp.air.run(0.5)
    buy_singly(master, 1)
    camp.air.run(0.4)
    assert (stand.desk.game.game.id, blue(stand)) == (today, (1, 39, 9))
    assert stand.digest != master.digest
    camp.air.run(3)
    assert stand.digest == master.digest


def test_a_stand_that_missed_the_start_gets_the_time_from_a_master_that_was_restarted(camp):
    master, stand = camp.laptop, camp.program("stand")
    play.start_clock(master.desk)
    camp.air.run(60)
    master.close()
    master.open()
    camp.air.link(stand, master)
    camp.air.run(1)
    reading = stand.desk.clock.reading()
    assert (reading.elapsed_ms, reading.confirmed) == (61_000, False)
    master.desk.confirm_time()
    camp.air.run(3)
    assert stand.desk.clock.reading().confirmed

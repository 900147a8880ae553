import subprocess
import sys

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.desk.copies.backups import snapshot
from tenochtitlan_desk.desk.copies.transfer import Arrival
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.desk.report import report
from tenochtitlan_desk.journal import files
from tenochtitlan_desk.pads.commands import book_step, open_pad, undo_step
from tenochtitlan_desk.pads.fold import all_pads, find_pad
from tenochtitlan_desk.pads.words import pad_warning, step_text
from tenochtitlan_desk.rules import pad_events as ev
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.fold.history import History
from tenochtitlan_desk.rules.refusal import Refusal
from tests.support.loop import Loop


@pytest.fixture
def desk():
    with Desk.in_memory() as desk:
        yield desk


@pytest.fixture
def other():
    with Desk.in_memory() as desk:
        yield desk


def play(desk, game, players, *steps):
    pad = open_pad(desk, game, [""] * players)
    for step in steps:
        book_step(desk, pad, step)
    return pad


def card(player, connections=1, workers=0, highest=False):
    return ev.PadCardPlaced(player, connections, workers, highest)


def totals(desk, pad):
    folded = find_pad(desk.history, pad)
    return [folded.game.total(counts) for counts in folded.table]


def exchange(one, other):
    other.merge(snapshot(one).entries)
    one.merge(snapshot(other).entries)


@pytest.mark.parametrize(("players", "cards"), [(2, 17), (3, 14), (4, 11)])
def test_the_last_card_ends_the_log_gives_five_and_costs_the_others_their_cards(desk, players, cards):
    pad = play(desk, "skyscrapers", players, card(1, 2, 1, highest=True), *[card(0)] * (cards - 1))
    assert totals(desk, pad)[:2] == [cards - 1, 6]
    book_step(desk, pad, card(0))
    assert totals(desk, pad) == [cards + 5, 6 - (cards - 1), -cards, -cards][:players]
    undo_step(desk, pad)
    assert totals(desk, pad) == [cards - 1, 6, 0, 0][:players]


def test_only_the_highest_card_is_doubled_and_never_a_fall(desk):
    pad = play(desk, "skyscrapers", 2, card(0, 2, 1), ev.PadWorkerFell(0), card(0, 3, 2, highest=True))
    assert totals(desk, pad) == [8, 0]  # 3 - 5 + 10


def test_a_third_card_uses_up_the_turn(desk):
    pad = play(desk, "skyscrapers", 3, card(0), ev.PadTurnBegun(2), card(2), card(2))
    assert find_pad(desk.history, pad).log.turn == 2
    book_step(desk, pad, card(2))
    assert find_pad(desk.history, pad).log.turn == 0


FINISHED = ev.PadEnded(0, collapsed=False)
HIGHEST = ev.PadCountSet(0, "highest_worker", 1)


@pytest.mark.parametrize(
    ("game", "before", "step", "code"),
    [
        ("nova-roma", [ev.PadCountSet(0, "chariots", 3)], ev.PadCountSet(1, "chariots", 3), "chariots"),
        (
            "nova-roma",
            [ev.PadCountSet(0, "first_player", 1)],
            ev.PadCountSet(1, "first_player", 1),
            "first_player",
        ),
        ("sumera", [], ev.PadCountSet(0, "fields", -1), "pad_count_out_of_range"),
        ("sumera", [], ev.PadCountSet(-1, "fields", 1), "pad_step_misplaced"),
        ("sumera", [], card(0), "pad_step_misplaced"),
        ("skyscrapers", [], card(0, connections=0), "pad_card_impossible"),
        ("skyscrapers", [], HIGHEST, "pad_not_finished"),
        ("skyscrapers", [ev.PadEnded(1, collapsed=True)], HIGHEST, "pad_not_finished"),
        ("skyscrapers", [FINISHED], card(1), "pad_over"),
        ("skyscrapers", [FINISHED], ev.PadCountSet(1, "last_card", 1), "pad_step_misplaced"),
        ("skyscrapers", [FINISHED], ev.PadCountSet(1, "cards_left", 12), "cards_left"),
        ("skyscrapers", [FINISHED], ev.PadCountSet(0, "cards_left", 1), "last_card"),
    ],
)
def test_an_impossible_step_is_refused_and_writes_nothing(desk, game, before, step, code):
    pad = play(desk, game, 4, *before)
    with pytest.raises(Refusal, match=code):
        book_step(desk, pad, step)
    assert len(snapshot(desk).entries) == 1 + len(before)


@pytest.mark.parametrize(("game", "players"), [("sumera", 1), ("skyscrapers", 5), ("architects", 0)])
def test_a_table_of_the_wrong_size_is_refused(desk, game, players):
    with pytest.raises(Refusal, match="pad_players_out_of_range"):
        play(desk, game, players)


def test_undo_walks_back_through_corrections_to_the_empty_pad(desk):
    pad = play(desk, "architects", 1, ev.PadCountSet(0, "gold", 4), ev.PadCountSet(0, "gold", 7))
    for left in (4, 0):
        undo_step(desk, pad)
        assert totals(desk, pad) == [left]
    with pytest.raises(Refusal, match="pad_nothing_to_undo"):
        undo_step(desk, pad)


def test_two_devices_that_undo_the_same_card_take_it_back_once(desk, other):
    pad = play(desk, "skyscrapers", 2, card(0, 2), card(0, 3))
    exchange(desk, other)
    undo_step(desk, pad)
    undo_step(other, pad)
    exchange(desk, other)
    assert totals(desk, pad) == totals(other, pad) == [2, 0]


def test_a_limit_broken_between_two_devices_is_shown_and_can_be_mended_step_by_step(desk, other):
    pad = play(desk, "nova-roma", 2)
    exchange(desk, other)
    book_step(desk, pad, ev.PadCountSet(0, "chariots", 4))
    book_step(other, pad, ev.PadCountSet(1, "chariots", 4))
    exchange(desk, other)
    for step in (ev.PadCountSet(0, "coins", 4), ev.PadCountSet(0, "chariots", 3)):
        book_step(desk, pad, step)
        assert "nur 5 Streitwagen" in pad_warning(find_pad(desk.history, pad))
    book_step(desk, pad, ev.PadCountSet(1, "chariots", 2))
    assert (totals(desk, pad), pad_warning(find_pad(desk.history, pad))) == ([10, 6], "")


def test_a_pad_survives_a_process_that_dies_without_closing_anything(tmp_path):
    script = """
import os, pathlib, sys
from tenochtitlan_desk.desk import desk
from tenochtitlan_desk.pads import commands as pads
from tenochtitlan_desk.rules.pad_events import PadCountSet
opened = desk.Desk.open(pathlib.Path(sys.argv[1]))
pads.book_step(opened, pads.open_pad(opened, "architects", [" Jörg  M. "]), PadCountSet(0, "coins", 25))
os._exit(9)
"""
    assert subprocess.run([sys.executable, "-c", script, tmp_path], check=False).returncode == 9
    with Desk.open(tmp_path) as desk:
        (pad,) = all_pads(desk.history)
        assert (pad.names, totals(desk, pad.id)) == (("Jörg M.",), [2])


def test_a_stick_carries_a_pad_and_no_yard_game_notices(desk, other, tmp_path):
    games.create_game(other)
    trading.open_shift(other, "blue", 40)
    before = report(other)
    pad = play(desk, "architects", 1, ev.PadCountSet(0, "marble", 6))
    files.write(tmp_path / "stick.tdj", snapshot(desk))
    Arrival(other, [files.read(tmp_path / "stick.tdj")]).merge(join=True)
    book_step(other, pad, ev.PadCountSet(0, "gold", 1))
    assert totals(other, pad) == [7]
    assert report(other) == before
    assert (desk.state, len(other.game_index.games)) == (None, 1)


def test_a_pad_syncs_through_the_master_and_everyone_stays_in_the_yard_game(tmp_path):
    with Loop(tmp_path) as camp:
        master = camp.master()
        game = master.desk.game.game
        blue, green = camp.stand(master, "blue"), camp.stand(master, "green")
        pad = play(blue.desk, "skyscrapers", 2, card(0, 2, 2, highest=True), card(1))
        camp.settle()
        undo_step(green.desk, pad)
        camp.settle()
        for app in (master, blue, green):
            assert (totals(app.desk, pad), app.desk.game.game) == ([8, 0], game)


def entry(stream, seq, lamport, event, kind=None, version=1):
    body = msgspec.json.encode(event).decode()
    return Entry("pad", stream, seq, lamport, "device", 0, None, kind or type(event).__name__, version, body)


def fold(entries):
    history = History()
    history.add(history.unknown(entries))
    return all_pads(history)


def test_what_a_newer_version_wrote_is_set_aside_and_the_rest_counts():
    assert fold([entry("a", 1, 1, ev.PadOpened("towers", ("", "")))]) == []
    (pad,) = fold(
        [
            entry("a", 1, 1, ev.PadOpened("architects", ("",))),
            entry("a", 2, 2, ev.PadCountSet(0, "gold", 3), version=2),
            entry("a", 3, 3, {"player": "x"}, kind="PadCountSet"),
            entry("a", 4, 4, ev.PadCountSet(0, "silver", 3)),
            entry("a", 5, 5, ev.PadCountSet(0, "marble", 4)),
        ]
    )
    assert pad.table == [{"marble": 4}]
    assert pad_warning(pad).startswith("3 Eingaben passen nicht")


PLAYER, NUMBER = st.integers(-1, 3), st.integers(-1, 3) | st.integers()
EVENTS = st.one_of(
    st.builds(
        ev.PadOpened, st.sampled_from(["skyscrapers", "sumera", ""]), st.lists(st.just(""), max_size=5)
    ),
    st.builds(
        ev.PadCountSet, PLAYER, st.sampled_from(["cards_left", "highest_worker", "fields", ""]), NUMBER
    ),
    st.builds(ev.PadCardPlaced, PLAYER, NUMBER, NUMBER, st.booleans()),
    st.builds(ev.PadEnded, PLAYER, st.booleans()),
    st.builds(ev.PadTurnBegun, PLAYER),
    st.builds(ev.PadWorkerFell, PLAYER),
    st.builds(ev.PadStepUndone, st.sampled_from(["a:1", "a:2", "b:1", "first:1"])),
)
ENTRIES = st.builds(entry, st.sampled_from("ab"), st.integers(1, 12), st.integers(1, 9), EVENTS)


@given(st.sampled_from(["skyscrapers", "sumera"]), st.lists(ENTRIES, max_size=30), st.randoms())
def test_any_history_gives_the_same_pad_in_any_order_of_arrival(game, entries, random):
    entries = [entry("first", 1, 1, ev.PadOpened(game, ("", "", ""))), *entries]
    seen = []
    for arrival in (entries, random.sample(entries, len(entries))):
        (pad,) = fold(arrival)
        steps = [step_text(pad, step.event) for step in pad.steps]
        seen.append((pad.table, pad.game.ranks(pad.table), steps, pad_warning(pad)))
    assert seen[0] == seen[1]

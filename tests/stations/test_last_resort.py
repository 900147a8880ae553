"""A phone's list that the leader types in, with and without the key that hands it over."""

import pytest

from tenochtitlan_desk.desk import districts, games, sheets
from tenochtitlan_desk.rules.evaluation.findings import findings
from tenochtitlan_desk.rules.phones.seats import Seat
from tenochtitlan_desk.rules.sheet_rows import Sheet, TradeRow
from tenochtitlan_desk.screens.parts.device_text import last_line_text
from tests.stations.camp import Camp

BLUE = Seat("stand", "blue")
LIST = "buy2 sell1 buy3 buy1 sell2 buy4 buy1"


@pytest.fixture
def camp(folder, node):
    camp = Camp(folder, node)
    yield camp
    camp.close()


def seated(camp, seat, *keys, name="a"):
    phone = camp.phone(name)
    phone.join(seat)
    phone.tap(*keys)
    camp.wait()
    return phone


def trade(phone, lots):
    for lot in lots.split():
        phone.tap(lot, "confirm")
    phone.camp.wait(8_000)


def type_in(camp, lots):
    rows = (TradeRow(place, "blue", lot[:-1], int(lot[-1])) for place, lot in enumerate(lots.split(), 1))
    sheets.book(camp.desk, Sheet(name=lots, trades=tuple(rows)), choice="both")
    camp.wait()


def come_back(phone):
    phone.online = True
    phone.camp.wait(4_000)


def is_doubled(camp):
    return "sheet_repeats_trades" in [finding.code for finding in findings(camp.desk.game)]


@pytest.mark.parametrize(
    ("arrived", "waiting", "typed", "doubled"),
    [
        ("sell5 buy2", LIST.removeprefix("buy2"), LIST, True),
        ("buy2 sell1 buy3", "", "buy2 sell1 buy3", True),
        ("", LIST, f"{LIST} buy5", True),
        ("", LIST, LIST.replace("sell1 ", ""), True),
        ("", LIST, "buy2 sell1", True),
        ("sell5", "buy2", "buy2", True),
        ("buy2", "", "buy2", False),
        (LIST, "", "buy1 buy3 sell1 buy2", False),
        ("", LIST, "buy3", False),
        ("buy1", LIST, "buy1 buy2 buy2 sell1 buy1 buy3 sell2", False),
    ],
)
def test_a_list_that_was_not_handed_over_is_told_from_paper(camp, arrived, waiting, typed, doubled):
    phone = seated(camp, BLUE, "confirm")
    trade(phone, arrived)
    phone.online = False
    trade(phone, waiting)
    type_in(camp, typed)
    come_back(phone)
    assert is_doubled(camp) == doubled


def test_a_list_that_was_typed_after_a_spare_went_on_is_found(camp):
    games.start_clock(camp.desk)
    phone = seated(camp, BLUE, "confirm")
    phone.online = False
    trade(phone, LIST)
    spare = seated(camp, BLUE, "counted", name="b")
    spare.type(30)
    spare.tap("confirm")
    trade(spare, "buy2")
    type_in(camp, LIST)
    assert not is_doubled(camp)
    come_back(phone)
    assert is_doubled(camp)


@pytest.mark.parametrize("clock", [True, False])
def test_a_trade_after_the_sheet_repeats_nothing(camp, clock):
    if clock:
        games.start_clock(camp.desk)
    type_in(camp, "buy2")
    trade(seated(camp, BLUE, "confirm"), "buy2")
    assert not is_doubled(camp)


def hand_over(phone):
    phone.camp.wait(8_000)
    phone.tap("linkChip", "handOver", "option0")


@pytest.mark.parametrize(
    ("seat", "keys"),
    [
        (Seat("base", "blue"), "payRows6"),
        (Seat("site"), "new_blue colour_blue colour_white whole1"),
        (Seat("count"), "add_palace3 save"),
    ],
)
def test_a_station_stops_after_the_hand_over_until_it_has_heard_the_master(camp, seat, keys):
    phone = seated(camp, seat)
    phone.online = False
    phone.tap(*keys.split())
    hand_over(phone)
    phone.reload()
    assert "abgetippt" in phone.text("stopHeadline")
    come_back(phone)
    assert "stop" not in phone.controls()


@pytest.fixture
def handed_over(camp):
    """A stand out of reach at 30 stones."""
    phone = seated(camp, BLUE, "confirm")
    phone.online = False
    trade(phone, "buy8")
    type_in(camp, "buy8")
    hand_over(phone)
    phone.tap("back")
    return phone


def test_a_typed_trade_is_voided_only_in_its_sheet(camp, handed_over):
    handed_over.tap("more", "trades")
    assert not handed_over.can_tap("void0")
    come_back(handed_over)
    (key,) = filter(handed_over.can_tap, ("void0", "void1"))
    handed_over.tap(key, "option0")
    camp.wait()
    assert camp.desk.game.gutters["blue"].till == 0


def test_a_stand_counts_on_its_return_if_paper_went_on(camp, handed_over):
    type_in(camp, "buy5")
    come_back(handed_over)
    assert not handed_over.can_tap("buy1")
    assert handed_over.text("stock").startswith("25 Steine")
    assert "anderes Gerät" not in handed_over.text("headline")
    handed_over.tap("confirm")
    trade(handed_over, "buy1")
    assert (camp.desk.game.gutters["blue"].stock, camp.desk.game.gutters["blue"].contested) == (24, False)


def test_a_stand_trades_on_at_its_return_if_the_sheet_agrees(handed_over):
    come_back(handed_over)
    assert handed_over.can_tap("buy1")


def remove_and_invite(phone, seat):
    phone.camp.master.network.remove(phone.id)
    come_back(phone)
    phone.join(seat)
    phone.camp.wait(4_000)


def test_a_removed_stand_of_two_gutters_delivers_both_when_invited_to_one(camp):
    phone = seated(camp, Seat("stand", "blue", ("yellow",)), "tab_blue", "confirm", "tab_yellow", "confirm")
    phone.online = False
    phone.tap("tab_yellow", "buy2", "confirm", "tab_blue", "buy3", "confirm")
    remove_and_invite(phone, BLUE)
    assert [camp.desk.game.gutters[colour].stock for colour in ("blue", "yellow")] == [35, 36]


def test_the_master_does_not_claim_lines_that_it_has_rejected(camp):
    phone = seated(camp, BLUE, "confirm")
    phone.online = False
    trade(phone, "buy2")
    remove_and_invite(phone, Seat("stand", "green"))
    phone.tap("confirm")
    camp.wait()
    assert camp.desk.game.gutters["blue"].trade_count == 0
    assert last_line_text(camp.master, phone.id).endswith("fehlen alle Zeilen.")


def test_the_sites_list_names_each_building_and_has_a_line_for_each_tap(camp):
    districts.record_building(camp.desk, "white", ("green", "white"), 1, roof=False)
    phone = seated(camp, Seat("site"))
    phone.online = False
    phone.tap("plot_white_0", "finish_floor", "plot_white_0", "give")
    phone.choose("Gelb")
    phone.tap("new_blue", "colour_blue", "colour_white", "whole1", "plot_blue_0", "set_roof")
    phone.tap("undo", "option0", "undo", "option0")
    camp.wait(8_000)
    phone.tap("linkChip")
    lines = [phone.text(name).split(". ", 1)[1] for name in phone.controls() if name.startswith("waiting")]
    white, blue = (
        "Bauplatz, Haus von Viertel Weiß (Grün, Weiß)",
        "Bauplatz, Haus von Viertel Blau (Blau, Weiß)",
    )
    assert lines == [
        f"{white}: 1 Etage → 2 Etagen",
        f"{white}: 2 Etagen → Haus von Viertel Gelb (Grün, Weiß)",
        f"{blue}: neu → 1 Etage",
        f"{blue}: 1 Etage → 1 Etage mit Dach",
        f"{blue}: 1 Etage mit Dach → 1 Etage",
        f"{blue}: 1 Etage → entfernt",
    ]
    assert phone.text("linkChip").endswith("6 Buchungen warten")

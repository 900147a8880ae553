import pytest
from msgspec import Struct

from tenochtitlan_desk.desk import districts, play, trading
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.kinds import event_of
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.screens.master import journal_search
from tenochtitlan_desk.screens.parts.entry_text import entry_text
from tests.support.leader import agree, open_master, paired_stand
from tests.support.odd_entries import write_unchecked


def listed(screen):
    screen.settle()
    return [row.text for row in screen.shell.page.view().rows]


def test_the_journal_merges_the_devices_newest_first_and_filters_combine(open_screen):
    master = open_master(open_screen)
    play.start_clock(master.desk)
    stand, desk = paired_stand(open_screen, master, "blue"), master.desk
    trading.book_trade(stand.desk, "blue", "buy", 3, district="green")
    agree(master, stand)
    trading.open_shift(desk, "green", 40)
    trading.book_trade(desk, "green", "buy", 10)
    districts.finish_floor(desk, districts.found_building(desk, "green", ["blue", "white"]).id)
    master.tap("go_journal")
    small, large = "Kauf: 3 Steine für 28 Gold", "Kauf: 10 Steine für 97 Gold"
    built = ["Etage fertig", "Gebäude begonnen in Blau, Weiß"]
    assert listed(master)[:6] == [
        *built,
        large,
        "Rinne gezählt: 40 Steine",
        small,
        "Rinne gezählt: 38 Steine",
    ]
    master.tap("filter_district", "only_green")
    assert listed(master) == [*built, small]
    master.tap("filter_district", "only_", "filter_kind", "only_trades")
    assert listed(master) == [large, small]
    master.tap("filter_gutter", "only_green")
    assert listed(master) == [large]
    master.tap("filter_device", f"only_{stand.desk.device}")
    assert "Nichts passt" in master.texts()
    master.tap("filter_gutter", "only_", "void0", "option0")
    agree(master, stand)
    assert stand.text("stock") == "38 Steine · Kurs 9"
    master.tap("filter_device", "only_", "filter_mark", "only_void")
    assert listed(master) == [small]
    assert not master.has("void0")
    play.adjust_clock(desk, 0)
    trading.book_trade(desk, "green", "sell", 1, late=True)
    master.settle()
    master.shell.hide_banner()
    master.tap("filter_mark", "only_late")
    assert listed(master) == ["Verkauf: 1 Stein für 10 Gold"]


def test_a_long_journal_is_read_a_page_at_a_time_and_old_pages_keep_still(open_screen, monkeypatch):
    master = open_master(open_screen)
    with master.desk.writing() as draft:
        for gold in range(1, 2_001):
            draft.add(ev.TillCounted("blue", gold))
    decoded, decode = [], event_of
    monkeypatch.setattr(journal_search, "event_of", lambda entry: decoded.append(entry) or decode(entry))
    master.tap("menu", "go_journal", "scrollDown", "older")
    assert master.text("entry0") == "Kasse gezählt: 1950 Gold"
    assert len(decoded) <= 2 * 51
    trading.count_till(master.desk, "blue", 5)
    assert listed(master) == [f"Kasse gezählt: {gold} Gold" for gold in range(1950, 1900, -1)]
    master.tap("newer")
    assert master.text("entry0") == "Kasse gezählt: 5 Gold"


class FromALaterVersion(Struct):
    pass


EVENTS = [
    ev.GameJoined("other"),
    ev.PlanChanged("Lager", Rules()),
    ev.ShiftOpened("blue", 38),
    ev.TradeBooked("blue", "s", "buy", 1, 9, 38, ((9, 1),)),
    ev.TradeVoided("blue", "s", "unknown"),
    ev.StockCounted("blue", "s", 30, "sheet", 0),
    ev.CountRequested("blue"),
    ev.TillToppedUp("blue", 50),
    ev.TillCounted("blue", 50),
    ev.GutterCounted("blue", 31),
    ev.SheetImported("hash", "{blau}.csv", 3),
    ev.ListTypedIn("phone", 3, 9),
    ev.SheetWithdrawn("hash"),
    ev.SheetRestored("hash"),
    ev.PlayBegun(),
    ev.ClockSet("pause", False, 60_000),
    ev.SlipIssued("green"),
    ev.RowPaid("green"),
    ev.BuildingFounded("green", ("blue", "white")),
    ev.FloorBegun("unknown"),
    ev.FloorFinished("unknown"),
    ev.RoofSet("unknown", 10),
    ev.StepUndone("unknown"),
    ev.CityCounted("green", ()),
    ev.TieBroken(("green", "blue"), {}),
    ev.SiteSetAside(),
    ev.ResultDeclared(dict.fromkeys(COLOURS, ())),
    ev.BoardSet(revealed=2),
    ev.LevelCalled("blue", 12),
    ev.FindingNoted("key"),
]


@pytest.mark.parametrize("language", ["de", "en"])
def test_every_kind_of_entry_has_words_of_its_own(open_screen, language):
    master = open_master(open_screen)
    master.open("this_device")
    if language == "en":
        master.tap("language")
    for event in EVENTS:
        master.desk.write(event)
    write_unchecked(master.desk, FromALaterVersion())
    entries = master.desk.history.counting(master.desk.game.game.members)
    assert {entry.kind for entry in entries} > {kind.__name__ for kind in ev.KINDS}
    texts = {entry.kind: entry_text(master.desk.game, entry, event_of(entry)) for entry in entries}
    assert [kind for kind, text in texts.items() if kind in text] == ["FromALaterVersion"]
    master.open("journal")
    assert listed(master) == list(texts.values())[::-1]

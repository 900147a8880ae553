"""Every screen and dialog at every size, with the longest names and a wide font. `layout.py` has the sizes."""

import pytest

from tenochtitlan_desk.rules.settings import Rules
from tests.support.browsers.camp import cut, mend
from tests.support.browsers.layout import Tour

pytestmark = [pytest.mark.namespaces, pytest.mark.timeout(1800)]

TEAMS = {
    "blue": "Die wagemutigen Kolibris",
    "yellow": "Wildkatzenwanderungsclub",
    "green": "Mächtige Wasserschlangen",
    "white": "Adler vom Morgenwindberg",
}
BRICKS = {"blue": "Himmelblaumarine", "yellow": "Sommersonnengelb"}
MESSAGE = (
    "Bitte bringt nach dem Muschelhorn alle leeren Dosen, die Laufzettel und das übrige Gold "
    "zum großen Zelt am Lagerfeuer."
)


@pytest.fixture
def tour(camp):
    """In a practice game, whose mark crowds the header."""
    master = camp.master(Rules(teams=TEAMS, names=BRICKS, ask_district=True))
    master.evaluate("games.create_game(desk, desk.game.rules, practice=True, master=True)")
    return Tour(master, camp.phone(), [*TEAMS.values(), *BRICKS.values()])


def test_the_entrance_and_the_frame_fit(tour):
    master, phone = tour.master, tour.phone
    phone.scan(master.invitation("base", "blue"))
    tour.see("entrance", once="enter")
    cut(phone)
    phone.engine.run("dispatchEvent(new Event('hashchange'))")
    tour.see("entrance offline", once="trouble")
    mend(phone)
    phone.go_in()
    tour.see("base")
    tour.see("base paid", "payRows4")
    tour.see("base undo", "undo")
    tour.see("call", "dialogCancel", "intercom")
    tour.see("connection", "option0", "linkChip")
    tour.press("back")
    master.evaluate(f"app.intercom.send(list(app.phones.register.phones), text={MESSAGE!r})")
    tour.see("message", once="alertText")
    tour.press("alertOption0", "undo", "option0")
    master.evaluate("[play.start_clock(desk), play.pause_clock(desk)]")
    tour.see("pause", once="pauseStop")
    cut(phone)
    tour.see("pause offline", once="pauseLeave")
    tour.see("base offline", "pauseLeave", "payRow")
    tour.see("call offline", "intercom")
    tour.press("dialogCancel")
    mend(phone)
    master.evaluate("[play.resume_clock(desk), play.adjust_clock(desk, 9 * 60_000)]")
    tour.see("horn", once="banner")
    tour.see("base late", "banner", "late")

    cut(phone)
    tour.press("option0")
    phone.engine.open(master.invitation("site"))
    tour.see("entrance of another station", once="earlier")
    phone.touch("earlier")
    tour.see("unsure of the time", once="alertOption1")
    tour.see("waiting", "alertOption0", "linkChip")
    mend(phone)
    master.evaluate("app.sync.remove(*app.phones.register.phones)")
    tour.see("stop", once="stop")
    tour.check()


def test_site_count_and_board_fit(tour):
    master, phone = tour.master, tour.phone
    tour.enter("site")
    tour.see("site")
    tour.see("site new", "new_blue", "colour_blue", "colour_yellow", "colour_green", "colour_white")
    tour.see("site building", "found", "plot_blue_0")
    tour.see("site refusal", "set_roof")
    tour.see("site booked", "finish_floor")
    tour.see("site undo", "undo")
    tour.see("site give", "dialogCancel", "plot_blue_0", "give")
    tour.press("dialogCancel")
    for _ in range(11):
        master.evaluate("districts.record_building(desk, 'blue', ['blue', 'green'], 3, roof=True)")
    master.evaluate("play.adjust_clock(desk, 2 * 60_000)")
    phone.wait_for("banner")
    tour.see("site late", "late", "plot_blue_0")

    tour.enter("count")
    tour.see("count empty")
    tour.see("count", "add_palace3roof", "add_villa2", "add_villa2")
    tour.see("count removing", "remove")
    tour.see("count amend", "less_villa2", "amend", scrolling=".scrolls")
    tour.see("count handed in", "dialogCancel", "save")
    tour.see("count saved", "district_blue")
    tour.see("count done", "district_yellow", *["add_house1", "save"] * 3)

    tour.enter("board")
    tour.see("board", once="clock")
    tour.check()


def test_the_stand_fits(tour):
    master = tour.master
    tour.enter("stand", "blue")
    tour.see("stand count")
    tour.see("stand keypad", "counted", "digit3", "digit8", "digit8")
    tour.see("stand odd count", "dialogAccept", "confirm")
    tour.press("dialogCancel", "counted", "digit3", "digit8", "dialogAccept", "confirm")
    tour.see("stand lot", "buy10")
    tour.see("stand booked", "confirm")
    tour.see("stand tools", "more")
    tour.see("stand budget", "budget", "digit9", "digit9")
    tour.see("stand large lot", "dialogCancel", "sellMore", "digit3", "digit0", "digit0", "dialogAccept")
    tour.see("stand undo", "confirm", "undo")
    tour.see("stand undone", "option0")
    master.evaluate(f"app.intercom.send(list(app.phones.register.phones), text={MESSAGE!r})")
    tour.see("stand message", once="alertText")
    tour.see("stand refusal", "alertOption0", "buyMore", "digit9", "digit9", "dialogAccept", once="notice")
    tour.press("dialogCancel", "buyMore", "digit2", "digit5", "dialogAccept")
    tour.see("stand long sum")
    master.evaluate("trading.call_level(desk, 'blue', 8)")
    tour.see("stand in doubt", "confirm", once="counted")
    tour.press("confirm")
    tour.see("stand trades", "more", "trades")
    tour.see("stand void", "void2")
    tour.see("stand till", "dialogCancel", "back", "more", "till")
    tour.press("back")
    tour.phone.wait_until_sent()
    master.evaluate("trading.open_shift(desk, 'blue', 28)")
    tour.see("stand stopped", once="stopped")
    tour.see("stand take back", "takeBack")

    tour.enter("stand", "yellow", "green", "white")
    tour.see("shared colours", "confirm", "confirm", "confirm")
    tour.see("shared lot", "tab_yellow", "sell10")
    tour.see("shared booked", "confirm")
    tour.see("shared district", "tab_yellow", "buy1", "confirm", "more", "district_yellow")
    tour.press("option0")
    master.evaluate("trading.open_shift(desk, 'white', 38)")
    tour.phone.wait_for("headline", "ans andere Gerät")
    tour.see("shared gold")
    master.evaluate("play.adjust_clock(desk, 0)")
    tour.phone.wait_for("headline", "Schluss")
    tour.see("shared ended")
    tour.check()


def test_a_stand_fits_under_a_message_in_a_pause_and_without_a_link(tour):
    master = tour.master
    tour.enter("stand", "blue")
    tour.press("confirm", "buy10")
    for text in ("Trinken nicht vergessen", MESSAGE[:40], MESSAGE):
        master.evaluate(f"app.intercom.send(list(app.phones.register.phones), text={text!r})")
        tour.phone.wait_for("alertText", text.strip())
        tour.see(f"stand message of {len(text)}")
        tour.press("alertOption0")
    master.evaluate("[play.start_clock(desk), play.pause_clock(desk)]")
    tour.phone.wait(lambda: "PAUSE" in tour.phone.ask("document.body.innerText"))
    tour.see("stand pause with a child")
    tour.see("stand pause", "confirm")
    cut(tour.phone)
    tour.see("stand pause offline", once="pauseLeave")
    tour.see("stand connection offline", "pauseLeave", "linkChip", once="oldAddress")
    tour.check()


def test_the_measure_finds_each_kind_of_flaw(chromium_camp):
    tour = Tour(chromium_camp.master(), chromium_camp.phone(), [])
    tour.enter("base", "blue")
    for name, style, flaw in [
        ("undo", "min-height: 0; height: 40px", "undo is too small"),
        ("undo", "margin-right: -20px", "undo overlaps issueSlip"),
        ("payRow", "margin-left: 200px; width: 200px", "payRow is cut off by the page"),
        ("headline", "font-size: 40px; white-space: nowrap", "is cut off by message"),
        ("headline", "width: 60px", '"einmal" is broken in two'),
        ("slips", "color: grey", "has too little contrast"),
        ("message", "height: 600px", "the page scrolls"),
    ]:
        styled = f"document.querySelector('[data-testid={name}]').style.cssText"
        tour.phone.engine.run(f"{styled} = '{style}'")
        assert flaw in "\n".join(tour.flaws_at(375, 553))
        tour.phone.engine.run(f"{styled} = ''")

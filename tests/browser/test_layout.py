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
    rules = Rules(teams=TEAMS, names=BRICKS, ask_district=True)
    return Tour(camp.master(rules), camp.phone(), [*TEAMS.values(), *BRICKS.values()])


def test_the_entrance_and_the_frame_fit(tour):
    master, phone = tour.master, tour.phone
    phone.scan(master.invitation("base", "blue"))
    tour.see("entrance", once="ready")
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
    master.evaluate(f"station.intercom.send(list(station.phones.register.phones), text={MESSAGE!r})")
    tour.see("message", once="alertText")
    tour.press("alertOption0", "undo", "option0")
    master.evaluate("[games.start_clock(desk), games.pause_clock(desk)]")
    tour.see("pause", once="pauseStop")
    cut(phone)
    tour.see("pause offline", once="pauseLeave")
    tour.see("base offline", "pauseLeave", "payRow")
    tour.see("call offline", "intercom")
    tour.press("dialogCancel")
    mend(phone)
    master.evaluate("[games.resume_clock(desk), games.adjust_clock(desk, 9 * 60_000)]")
    tour.see("horn", once="banner")
    tour.see("base late", "banner", "late")
    tour.check()


def test_the_site_fits(tour):
    tour.enter("site")
    tour.see("site")
    tour.see("site new", "new_blue", "colour_blue", "colour_yellow", "colour_green", "colour_white")
    tour.see("site building", "found", "plot_blue_0")
    tour.see("site refusal", "set_roof")
    tour.see("site booked", "finish_floor")
    tour.see("site undo", "undo")
    tour.check()

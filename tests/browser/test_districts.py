import pytest

from tenochtitlan_desk.rules.settings import Rules
from tests.support.browsers.camp import cut, mend

pytestmark = pytest.mark.namespaces


def test_base_site_and_count_work_offline_and_the_board_reveals_their_result(camp):
    master = camp.master(Rules(teams={"green": "Die <i>wilden</i> Kolibris"[:24]}))
    phone = camp.phone(master.invitation("base", "green"))
    cut(phone)
    phone.tap("issueSlip", "payRow", "payRows4")
    assert phone.text("headline") == "Gib 8 Steine (Die <i>wilden</i> Kolibr) und 4 Gold"
    phone.tap("undo", "option0", "payRows2")
    assert phone.text("rows") == "3 von 234 Zeilen eingelöst"
    mend(phone)

    phone.enter(master.invitation("site"))
    cut(phone)
    phone.tap("new_green", "colour_blue", "colour_yellow", "colour_green", "colour_white")
    phone.tap("whole3roof")
    assert phone.text("headline") == "Nimm 30 Gold, gib 6 Dachsteine"
    phone.tap("new_blue", "colour_blue", "colour_white", "found", "plot_blue_0", "set_roof")
    assert phone.text("noticeText") == "Ein Dach braucht eine fertige Etage."
    phone.tap("finish_floor", "plot_blue_0", "finish_floor", "plot_blue_0", "finish_floor", "undo", "option0")
    mend(phone)
    phone.wait_until_sent()
    assert master.evaluate("[desk.game.row_count('green'), desk.game.scores]") == [
        3,
        {"blue": 6, "yellow": 0, "green": 59, "white": 0},
    ]

    phone.enter(master.invitation("count"))
    phone.tap("save", "district_green", "save", "district_white", "add_villa2", "add_house1roof")
    phone.restart()
    phone.enter()
    assert phone.text("total") == "2 Gebäude · 21 Punkte"
    phone.tap("save", "amend", "option0", "option1")
    phone.wait_for("district_yellow", "bitte prüfen")
    assert master.evaluate("desk.game.scores") == {"blue": 6, "yellow": 21, "green": 59, "white": 0}

    phone.enter(master.invitation("board"))
    phone.wait_for("rate_blue", "9")
    assert "Punkte" not in phone.texts()
    master.evaluate("[show.begin_ceremony(desk), show.forward(desk), show.forward(desk)]")
    phone.wait_for("points2", "6 Punkte")
    assert "Kolibr" not in phone.texts()
    master.evaluate("show.forward(desk)")
    phone.wait_for("winner", "Die <i>wilden</i> Kolibr")
    assert (phone.text("points1"), phone.has("provisional")) == ("21 Punkte", True)


def test_rival_counts_stand_side_by_side_on_both_phones_until_one_is_chosen(camp):
    master = camp.master()
    first, second = (camp.phone(master.invitation("count")) for _ in range(2))
    for phone, cells in (
        (first, ("villa1", "palace3roof")),
        (second, ("villa1", "villa2roof", "house1roof")),
    ):
        cut(phone)
        phone.tap(*(f"add_{cell}" for cell in cells), "save")
    for phone in (first, second):
        mend(phone)
    for phone, own, other in ((first, 65, 31), (second, 31, 65)):
        phone.wait_for("question", "Viertel Blau: Welche Zählung stimmt?")
        assert phone.text("rival0").endswith(f"{own} Punkte")
        assert phone.text("rival1").endswith(f"{other} Punkte")
        assert not phone.has("save")
    second.tap("keep1")
    first.wait_for("total", "2 Gebäude · 65 Punkte")
    assert master.evaluate("[desk.game.scores['blue'], len(desk.game.city_counts('blue'))]") == [65, 1]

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
    cut(phone)
    phone.tap(
        "add_house2", "save", "district_green", "add_palace3roof", "save", "add_villa2", "add_house1roof"
    )
    mend(phone)
    phone.restart()
    phone.enter()
    assert phone.text("total") == "2 Gebäude · 21 Punkte"
    phone.tap("amend", "option1", "save", "option0")
    phone.wait_until_sent()
    assert master.evaluate("desk.game.scores") == {"blue": 6, "yellow": 21, "green": 59, "white": 0}

    phone.enter(master.invitation("board"))
    phone.wait_for("rate_blue", "9")
    assert "Punkte" not in phone.texts()
    master.evaluate("[show.begin_ceremony(desk), show.forward(desk), show.forward(desk)]")
    phone.wait_for("points2", "6 Punkte")
    assert "Kolibr" not in phone.texts()
    master.evaluate("show.forward(desk)")
    phone.wait_for("winner", "Die <i>wilden</i> Kolibr")
    assert phone.text("points1") == "21 Punkte"


def hand_in(phone, **cities):
    for district, cells in cities.items():
        phone.tap(f"district_{district}", *(f"add_{cell}" for cell in cells.split()), "save")
    phone.wait_until_sent()


def test_a_count_against_a_half_kept_site_record_is_what_was_tapped(camp):
    master = camp.master()
    master.evaluate(
        "districts.record_building(desk, 'blue', ['blue', 'yellow', 'green', 'white'], 3, roof=True)"
    )
    master.evaluate("districts.record_building(desk, 'blue', ['blue', 'yellow', 'green'], 1, roof=False)")
    phone = camp.phone(master.invitation("count"), size=(320, 454))
    assert phone.text("total") == "0 Gebäude · 0 Punkte"
    hand_in(phone, blue="palace3roof villa1 villa2 villa3")
    assert phone.text("note") == "Abgegeben: Blau. Die Leitung übernimmt."
    assert ("✓ fertig" in phone.text("district_blue"), "Abgeben: Gelb" in phone.text("save")) == (
        True,
        True,
    )
    assert master.evaluate("desk.game.scores['blue']") == 113


def test_a_late_count_during_the_ceremony_leaves_the_podium_alone(camp):
    master = camp.master()
    phone, board = (camp.phone(master.invitation(seat)) for seat in ("count", "board"))
    hand_in(phone, blue="palace3", yellow="villa3", green="villa2", white="house1")
    master.evaluate("[show.begin_ceremony(desk), *(show.forward(desk) for _ in range(3))]")
    board.wait_for("winner", "Blau")
    hand_in(phone, white="palace3roof")
    assert master.evaluate("len(desk.game.city_counts('white')[-1].event.buildings)") == 2
    master.evaluate("app.intercom.send([], board=True, text='Applaus')")
    board.wait_for("message", "Applaus")  # So the board has heard from the master since the count.
    assert (board.text("winner"), board.text("points3")) == ("Blau", "2 Punkte")
    assert "vorläufig" not in board.texts()

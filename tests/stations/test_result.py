"""From the end to the declared result, on the laptop's screens with counters on tablets."""

from contextlib import closing

import pytest

from tenochtitlan_desk.desk import counts, districts, play, result, show, trading
from tenochtitlan_desk.desk.report import report
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.events import BoardSet
from tenochtitlan_desk.rules.phones import Seat
from tenochtitlan_desk.rules.result import is_provisional
from tenochtitlan_desk.rules.settings import COLOURS
from tenochtitlan_desk.screens.show.projector import Projector
from tests.support.camp.camp import Camp
from tests.support.desks import codes

CITIES = {"blue": "palace3", "yellow": "villa3roof", "green": "palace2", "white": "villa2"}
POINTS = {"blue": 50, "yellow": 36, "green": 30, "white": 18}


@pytest.fixture
def camp(folder):
    camp = Camp(folder)
    play.start_clock(camp.desk)
    yield camp
    camp.close()


def counter(camp, name):
    tablet = camp.tablet(name)
    tablet.join(Seat("count"))
    camp.wait()
    tablet.join(Seat("count"))
    tablet.app.change_profile(name=name)
    camp.wait()
    return tablet


def end(camp):
    play.adjust_clock(camp.desk, 0)
    camp.wait()


def hand_in(tablet, **cities):
    for district, cells in cities.items():
        tablet.tap(f"district_{district}", *(f"add_{cell}" for cell in cells.split()), "save")
    tablet.camp.wait()


def large_key(camp):
    """Taps it on the leader's home, and returns what it said."""
    shell = camp.laptop.shell
    shell.go_home()
    large = shell.page.view().large
    shell.act(lambda: shell.page.use(large.name))
    return large.text


def board(camp):
    return str(Projector(camp.master).scene())


def reveal(camp):
    for _ in range(3):
        show.forward(camp.desk)


def test_four_sound_counts_are_declared_with_one_tap(camp):
    anna = counter(camp, "Anna")
    end(camp)
    hand_in(anna, **CITIES)
    assert not report(camp.desk).declared
    assert large_key(camp) == "Siegerehrung beginnen"
    assert (camp.laptop.shell.page_name, camp.laptop.shell.dialog) == ("ceremony", None)
    assert (report(camp.desk).declared, camp.desk.game.scores) == (True, POINTS)


@pytest.mark.parametrize("answers", [["Die Zählung stimmt"] * 4, ["Nicht mehr mit Bauplatz"]])
def test_counts_against_a_half_kept_record_are_confirmed_each_or_the_record_is_set_aside_once(camp, answers):
    anna = counter(camp, "Anna")
    districts.record_building(camp.desk, "blue", COLOURS[:2], 1, roof=False)
    end(camp)
    hand_in(anna, **CITIES)
    assert all("✓ fertig" in anna.text(f"district_{district}") for district in COLOURS)
    for answer in answers:
        assert large_key(camp).endswith("prüfen")
        camp.laptop.choose(answer)
    if camp.laptop.shell.dialog:
        camp.laptop.choose("Nicht mehr vergleichen")
    assert (large_key(camp), camp.desk.game.result.declared) == ("Siegerehrung beginnen", True)
    assert camp.desk.game.scores == POINTS


def test_the_sites_record_counts_only_once_the_leader_takes_it(camp):
    camp.wait(40 * 60_000)
    districts.record_building(camp.desk, "blue", COLOURS, 3, roof=True)
    end(camp)
    assert large_key(camp) == "Viertel Blau zählen"
    assert camp.laptop.text("total") == "0 Gebäude · 0 Punkte"
    camp.laptop.shell.act(camp.laptop.shell.page.take_site)
    assert "in Minute 41): 1 Gebäude · 59 Punkte" in camp.laptop.text("dialogText")
    camp.laptop.choose("Der Bauplatz stimmt")
    assert camp.desk.game.city_counts("blue")[0].event.buildings == (Building("palace", 3, roof=True),)
    assert camp.laptop.text("save") == "Abgeben: Gelb"


def test_the_sites_record_is_not_offered_in_place_of_a_count(camp):
    anna = counter(camp, "Anna")
    districts.record_building(camp.desk, "blue", COLOURS, 3, roof=False)
    end(camp)
    hand_in(anna, blue="palace3")
    large_key(camp)
    page = camp.laptop.shell.page
    assert (page.view().district, page.view().can_take_site) == ("yellow", True)
    page.show_district("blue")
    assert not page.view().can_take_site


def test_the_large_key_walks_through_rivals_and_equal_cities_to_the_ceremony(camp):
    anna, ben = counter(camp, "Anna"), counter(camp, "Ben")
    end(camp)
    hand_in(anna, blue="house1", yellow="villa2", green="villa2", white="house2")
    hand_in(ben, blue="palace3")
    assert (is_provisional(camp.desk.game), large_key(camp)) == (True, "Viertel Blau prüfen")
    assert "Anna: 1 Gebäude · 2 Punkte 1 × Haus, 1 Etage • B" in camp.laptop.text("dialogText")
    camp.laptop.choose("50 Punkte")
    for name in ("Gelb", "Grün"):
        assert large_key(camp) == f"Viertel {name} prüfen"
        camp.laptop.choose("Die Zählung stimmt")
    assert not is_provisional(camp.desk.game)
    assert large_key(camp) == "Siegerehrung beginnen"
    camp.laptop.shell.act(camp.laptop.shell.page.go_on)  # The tie was put to the leader first.
    assert camp.desk.game.result.declared
    assert camp.desk.game.scores == {"blue": 50, "yellow": 18, "green": 18, "white": 6}


def test_a_building_counted_twice_is_named_in_both_counts(camp):
    anna, ben = counter(camp, "Anna"), counter(camp, "Ben")
    end(camp)
    hand_in(anna, blue="house2 palace3")
    hand_in(ben, blue="house2 palace3 palace3")
    large_key(camp)
    text = camp.laptop.text("dialogText")
    assert "Anna: 2 Gebäude · 56 Punkte 1 × Haus, 2 Etagen; 1 × Palast, 3 Etagen •" in text
    assert text.endswith("Ben: 3 Gebäude · 106 Punkte 1 × Haus, 2 Etagen; 2 × Palast, 3 Etagen")


def test_of_two_large_cities_the_sorts_in_dispute_are_named(camp):
    anna, ben = counter(camp, "Anna"), counter(camp, "Ben")
    end(camp)
    hand_in(anna, blue="house1 house2 house3 villa1 villa2")
    hand_in(ben, blue="house1 house2 house3 villa1 villa2 palace3")
    large_key(camp)
    text = camp.laptop.text("dialogText")
    assert "Darunter: 0 × Palast, 3 Etagen •" in text
    assert text.endswith("Darunter: 1 × Palast, 3 Etagen")


def test_the_leader_sees_what_was_handed_in_and_a_recount_begins_empty(camp):
    anna = counter(camp, "Anna")
    end(camp)
    hand_in(anna, blue="house2 palace3")
    shell = camp.laptop.shell
    shell.go_home()
    assert shell.page.view().tasks[0].detail == "Anna: 2 Gebäude"
    shell.act(lambda: shell.page.use("count_blue"))
    assert camp.laptop.text("dialogText").endswith("Punkte 1 × Haus, 2 Etagen; 1 × Palast, 3 Etagen")
    camp.laptop.choose("Selbst neu zählen")
    assert camp.laptop.text("total") == "0 Gebäude · 0 Punkte"
    camp.laptop.tap("add_palace3", "save")
    assert (camp.desk.game.scores["blue"], "counts_disagree" in codes(camp.desk)) == (50, False)


@pytest.mark.parametrize(("minute", "key"), [(1, "Nicht mehr mit Bauplatz"), (80, "Die Zählung stimmt")])
def test_the_dark_key_sets_aside_a_site_that_gave_out_early(camp, minute, key):
    camp.wait(minute * 60_000)
    districts.record_building(camp.desk, "blue", COLOURS[:2], 1, roof=False)
    camp.wait((90 - minute) * 60_000)
    counts.count_city(camp.desk, "blue", [Building("palace", 3)])
    large_key(camp)
    (dark,) = (text for text, tone in camp.laptop.shell.dialog.view().options if tone == "primary")
    assert dark.startswith(key)


def test_an_answer_holds_only_for_the_counts_that_were_shown(camp):
    anna, ben = counter(camp, "Anna"), counter(camp, "Ben")
    end(camp)
    hand_in(anna, blue="house1")
    hand_in(ben, blue="palace3")
    large_key(camp)
    hand_in(anna, blue="palace3")
    camp.laptop.choose("50 Punkte")
    assert "geändert" in camp.laptop.text("noticeText")
    assert codes(camp.desk) == ["counts_disagree"]


def test_the_leader_moves_a_rival_of_the_wrong_city_or_counts_anew(camp):
    anna, ben = counter(camp, "Anna"), counter(camp, "Ben")
    end(camp)
    hand_in(anna, blue="palace3", green="house1")
    hand_in(ben, blue="villa3", green="house2")
    hand_in(ben, blue="house2")
    large_key(camp)
    for words in ("Falsches Viertel", "36 Punkte", "Gelb"):
        camp.laptop.choose(words)
    assert large_key(camp) == "Viertel Grün prüfen"
    camp.laptop.choose("Selbst neu zählen")
    camp.laptop.tap("add_palace2", "save", "add_villa2", "save")
    assert (camp.laptop.shell.page_name, camp.desk.game.scores, codes(camp.desk)) == ("master", POINTS, [])


def test_a_trial_count_of_the_first_minute_is_in_doubt(camp):
    anna = counter(camp, "Anna")
    hand_in(anna, blue="house1")
    camp.wait(30 * 60_000)
    end(camp)
    hand_in(anna, yellow="villa3roof", green="palace2", white="villa2")
    assert (codes(camp.desk), large_key(camp)) == (["count_early"], "Viertel Blau prüfen")
    camp.laptop.choose("War eine Probe")
    camp.wait()
    assert (large_key(camp), anna.text("district_blue")) == ("Viertel Blau zählen", "Blau offen")


def test_a_count_just_before_an_early_end_is_sound_until_that_end_is_taken_back(camp):
    camp.wait(30 * 60_000)
    counts.count_city(camp.desk, "blue", [Building("house", 1)])
    camp.wait(60_000)
    end(camp)
    counts.count_city(camp.desk, "green", [Building("house", 2)])
    assert codes(camp.desk) == []
    play.adjust_clock(camp.desk, 59 * 60_000)
    assert codes(camp.desk) == ["count_early"] * 2


def test_without_a_clock_a_count_is_early_if_trading_went_on(folder):
    camp = Camp(folder)
    trading.open_shift(camp.desk, "blue", 38)
    counts.count_city(camp.desk, "blue", [Building("house", 1)])
    camp.wait(10 * 60_000)
    assert codes(camp.desk) == []
    trading.book_trade(camp.desk, "blue", "buy", 1)
    assert codes(camp.desk) == ["count_early"]
    camp.close()


def test_a_counter_out_of_reach_is_named_once_and_never_on_the_podium(camp):
    anna = counter(camp, "Anna")
    end(camp)
    hand_in(anna, **CITIES)
    anna.tap("district_blue", "add_house1")
    camp.wait()
    anna.online = False
    camp.wait(20_000)
    large_key(camp)
    assert "Anna ist außer Reichweite" in camp.laptop.text("dialogText")
    camp.laptop.choose("Siegerehrung beginnen")
    reveal(camp)
    camp.wait(60_000)
    assert "vorläufig" not in board(camp)
    camp.laptop.shell.go_home()
    assert (camp.laptop.shell.page.view().warnings, camp.laptop.shell.view().alert) == ([], None)


@pytest.mark.parametrize(("answer", "white"), [("Ergebnis bleibt", 18), ("Neu verkünden", 59)])
def test_a_count_after_the_reveal_is_a_question_on_the_laptop(camp, answer, white):
    anna, ben = counter(camp, "Anna"), counter(camp, "Ben")
    end(camp)
    hand_in(anna, **CITIES)
    large_key(camp)
    reveal(camp)
    podium = board(camp)
    hand_in(ben, white="palace3roof", green="palace2")
    assert (board(camp), camp.desk.game.scores, codes(camp.desk)) == (podium, POINTS, ["count_after_result"])
    assert "Weiß" in camp.laptop.text("alertText")
    camp.laptop.tap("alertOption1")
    assert "1. Weiß, 2. Blau, 3. Gelb, 4. Grün" in camp.laptop.text("dialogText")
    camp.laptop.choose(answer)
    camp.wait()
    assert (camp.desk.game.scores, codes(camp.desk)) == (POINTS | {"white": white}, [])
    assert ben.desk.game.scores == camp.desk.game.scores
    result.declare(camp.desk)
    assert camp.desk.game.scores["white"] == white


def test_neither_a_withdrawal_nor_beginning_the_ceremony_again_changes_the_result(camp):
    anna = counter(camp, "Anna")
    end(camp)
    hand_in(anna, **CITIES)
    large_key(camp)
    anna.tap("district_blue", "amend")
    anna.choose("zurücknehmen")
    hand_in(anna, white="palace3")
    show.backward(camp.desk)
    show.begin_ceremony(camp.desk)
    assert (camp.desk.game.scores, is_provisional(camp.desk.game)) == (POINTS, False)
    assert large_key(camp) == "Viertel Weiß prüfen"


def test_a_count_that_is_withdrawn_after_the_declaration_is_a_question_on_the_laptop(camp):
    anna = counter(camp, "Anna")
    end(camp)
    hand_in(anna, **CITIES)
    large_key(camp)
    anna.tap("district_blue", "amend")
    anna.choose("zurücknehmen")
    camp.wait()
    assert (camp.desk.game.scores, codes(camp.desk)) == (POINTS, ["count_withdrawn"])
    assert large_key(camp) == "Viertel Blau prüfen"
    assert camp.laptop.option("Selbst neu zählen")
    camp.laptop.choose("Ergebnis bleibt")
    assert (camp.desk.game.scores, codes(camp.desk)) == (POINTS, [])


def test_a_tie_break_is_part_of_the_declared_result(camp):
    end(camp)
    for district, city in zip(
        COLOURS, ([Building("villa", 3)], [Building("palace", 2)], [], []), strict=True
    ):
        counts.count_city(camp.desk, district, city)
    result.break_tie(camp.desk, ["yellow"])
    show.begin_ceremony(camp.desk)
    counts.count_city(camp.desk, "green", [Building("house", 1)])
    assert [one.rank for one in camp.desk.game.standings.values()] == [2, 1, 3, 3]
    result.break_tie(camp.desk, ["blue"])
    assert [one.rank for one in camp.desk.game.standings.values()] == [1, 2, 3, 3]


def test_a_ceremony_that_an_earlier_release_began_reads_as_it_did(camp):
    districts.record_building(camp.desk, "green", COLOURS, 3, roof=True)
    districts.record_building(camp.desk, "blue", COLOURS[:2], 1, roof=False)
    counts.count_city(camp.desk, "blue", [Building("house", 1)])
    camp.desk.write(BoardSet(revealed=4))
    assert camp.desk.game.scores == {"blue": 2, "yellow": 0, "green": 59, "white": 0}
    assert (codes(camp.desk), is_provisional(camp.desk.game)) == ([], False)
    camp.laptop.shell.go_home()
    assert camp.laptop.shell.page.view().large.text == "Urkunden speichern"


def test_a_declared_result_whose_counts_were_all_practice_is_put_to_the_leader(folder):
    with closing(Camp(folder)) as camp:
        for district in COLOURS:
            counts.count_city(camp.desk, district, [Building("house", 1)])
        show.begin_ceremony(camp.desk)
        play.drop_practice(camp.desk)
        assert (codes(camp.desk), large_key(camp)) == (["count_withdrawn"] * 4, "Viertel Blau prüfen")

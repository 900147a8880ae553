import msgspec
import pytest

from tenochtitlan_desk.rules.posts import on_device, players, posts, staffed
from tenochtitlan_desk.rules.settings import COLOURS, DEVICES, Exchange, Rules, checked_rules
from tenochtitlan_desk.wording import post_name, prize_text, roof_name


def people_by_post(**values):
    rules = checked_rules({"boys": 31} | values)
    return {post_name(rules, post): post.people for post in posts(rules) if post.people}


def test_three_people_leave_the_bases_to_children_and_the_site_to_the_leader():
    assert people_by_post(people=3) == {
        "Leitung + Bauplatz + Dachstand": 1,
        "Börse Blau + Gelb": 1,
        "Börse Grün + Weiß": 1,
    }
    assert (players(Rules(boys=31, people=3)), players(Rules(boys=31, people=7))) == (27, 31)


@pytest.mark.parametrize(
    ("people", "exchanges", "bases", "site"),
    [(2, 1, 0, 0), (4, 2, 0, 1), (5, 2, 1, 1), (7, 2, 4, 0), (8, 2, 4, 1), (9, 4, 4, 0), (10, 4, 4, 1)],
)
def test_the_posts_follow_from_the_number_of_people(people, exchanges, bases, site):
    rules = staffed(Rules(boys=31, people=people))
    assert (len(rules.exchanges), rules.base_helpers, rules.site_helpers) == (exchanges, bases, site)


@pytest.mark.parametrize(
    ("children", "device", "people"),
    [(24, "phones", 10), (48, "phones", 11), (48, "paper", 15), (120, "tablets", 21)],
)
def test_rules_that_say_nothing_get_as_many_as_the_game_can_use(children, device, people):
    found = posts(on_device(Rules(boys=children), device))
    assert sum(post.people for post in found) == people
    assert [post.gutters for post in found if post.gutters] == [(colour,) for colour in COLOURS]


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("children", [4, 31, 400])
def test_everybody_has_one_post_and_every_gutter_one_exchange(children, device):
    for people in range(2, 60):
        rules = Rules(boys=children, people=people, device=device)
        found = posts(rules)
        assert sum(post.people for post in found) == people
        assert tuple(colour for post in found for colour in post.gutters) == COLOURS
        assert posts(checked_rules(msgspec.to_builtins(staffed(rules)))) == found


def test_a_stored_game_that_names_only_some_gutters_still_has_all_served():
    found = posts(Rules(people=2, exchanges=(Exchange(gutters=("blue", "blue")),), base_helpers=9))
    assert [post.gutters for post in found if post.gutters] == [COLOURS]


def test_the_prize_and_the_roofs_have_the_name_that_the_leader_gave():
    assert [prize_text(Rules(), 1), prize_text(Rules(prize="Eis"), 5)] == ["1 Palette", "5 × Eis"]
    assert [prize_text(Rules(), 0), prize_text(Rules(prize="Eis"), 0)] == ["", ""]
    assert prize_text(Rules(prize=""), 5) == ""
    roofs = (Rules(), Rules(roof_name="Grau"), Rules(paper_roofs=True))
    assert list(map(roof_name, roofs)) == ["Rot", "Grau", "Papier"]

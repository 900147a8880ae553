"""The map holds every post of every plan, each on a place of its own that a finger can hit."""

from itertools import combinations

import pytest

from tenochtitlan_desk.documents.yard_map import HEIGHT, WIDTH, yard_map
from tenochtitlan_desk.rules.posts import posts, split_gutters
from tenochtitlan_desk.rules.settings import Rules

PLANS = [Rules(people=people) for people in (*range(2, 20), 100)]
PLANS += [Rules(people=20, exchanges=split_gutters(count), base_helpers=6) for count in (1, 2, 3, 4)]


def overlap(one, other):
    return all(one[at] < other[at] + other[at + 2] and other[at] < one[at] + one[at + 2] for at in (0, 1))


@pytest.mark.parametrize("rules", PLANS)
def test_every_post_has_a_place_of_its_own(rules):
    spots = yard_map(rules).spots
    assert [spot.post for spot in spots] == posts(rules)
    for x, y, width, height in (spot.area for spot in spots):
        assert 0 <= x <= WIDTH - width
        assert 0 <= y <= HEIGHT - height
        assert min(width, height) * 480 / WIDTH >= 48
    assert not any(overlap(one.area, other.area) for one, other in combinations(spots, 2))


def test_the_bases_share_the_children():
    notes = [spot.note for spot in yard_map(Rules(boys=31, people=7)).spots if spot.post.district]
    assert notes == ["für 8 Kinder", "für 8 Kinder", "für 8 Kinder", "für 7 Kinder"]

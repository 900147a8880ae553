"""How much of everything a group uses in one game."""

from itertools import groupby
from math import ceil
from typing import NamedTuple

from tenochtitlan_desk.rules.building import KINDS, Kind, floor_stones, roof_stones
from tenochtitlan_desk.rules.gold import Purse, purses
from tenochtitlan_desk.rules.ladder import Side
from tenochtitlan_desk.rules.posts import Post, posts
from tenochtitlan_desk.rules.settings import COLOURS, Rules

NOTE_COLUMNS, NOTE_ROWS = 5, 13
ROOFS_A_PAGE, TRADES_A_PAGE = 24, 30
TABLE_LOTS = range(1, 11)

_FASTEST_LAP = 0.75
"""Of the planned one: on average, for every child of a district, from the start to the horn."""
_CHILD_MINUTES_PER_TRADE = 31
"""A simulated stand books about 140 trades for 48 children in 90 minutes, and others in proportion."""
_CHILD_MINUTES_PER_FLOOR = 21
"""For each floor of one district. Simulated groups with the smallest floors and short ways took 22 at least."""
_MOST_TRADES_A_MINUTE = 4
_SPARE_ROWS = 1.25
_STOCKS_A_PAGE = 90
_MOST_CUTOUT_PAGES = 40
"""The largest rules would make thousands, so beyond this a file is printed several times."""
_MOST_EQUAL_PAGES = 3


class MoneyPage(NamedTuple):
    post: Post
    notes: tuple[int, ...]
    copies: int


def district_size(rules: Rules) -> int:
    """The children of the largest district."""
    return ceil(rules.boys / len(COLOURS))


def rows_run(rules: Rules) -> int:
    """The most that one district is paid: all its slips hold, or all that its children can run."""
    laps = ceil(60 * (rules.minutes - rules.horn_minutes) / (_FASTEST_LAP * rules.lap_seconds))
    return min(rules.most_rows, district_size(rules) * laps)


def bricks(rules: Rules) -> int:
    """Of each colour."""
    return rules.start_stock + rules.start_stones + rows_run(rules) * rules.row_stones


def roofs(rules: Rules) -> int:
    """Enough if every brick ends up in a building of full height with a roof, as far as time allows."""
    return max(_tall_buildings(rules, kind) for kind in KINDS)


def roof_bricks(rules: Rules) -> int:
    return max(_tall_buildings(rules, kind) * roof_stones(rules, kind) for kind in KINDS)


def _tall_buildings(rules: Rules, kind: Kind) -> int:
    in_time = rules.boys * rules.minutes / _CHILD_MINUTES_PER_FLOOR
    return ceil(len(COLOURS) * min(bricks(rules) / floor_stones(rules, kind), in_time) / rules.max_floors)


def purses_of(rules: Rules, post: Post) -> list[Purse]:
    """The gold with which a post starts. A base also holds its district's starter pack."""
    holds = {"roofs": "roofs" in post.jobs, "reserve": post.job == "leader"}
    return [
        purse
        for purse in purses(rules)
        if holds.get(
            purse.place, purse.colours == (post.gutters if purse.place == "box" else (post.district,))
        )
    ]


def money_pages(rules: Rules) -> list[MoneyPage]:
    """Each post's gold to the note, on pages of its own. Many equal pages are one, to be printed several times."""
    pages, each = [], NOTE_COLUMNS * NOTE_ROWS
    for post in posts(rules):
        held = purses_of(rules, post)
        ones, fives, tens = (sum(purse.pieces[kind] for purse in held) for kind in range(3))
        notes = (1,) * ones + (5,) * fives + (10,) * tens
        for page, equal in groupby(notes[first : first + each] for first in range(0, len(notes), each)):
            count = len(list(equal))
            pages += (
                [MoneyPage(post, page, count)]
                if count > _MOST_EQUAL_PAGES
                else [MoneyPage(post, page, 1)] * count
            )
    return pages


def roof_pages(rules: Rules) -> tuple[int, int]:
    """The pages in the file of paper roofs, and how often to print it."""
    pages = max(ceil(roofs(rules) / ROOFS_A_PAGE), 1)
    copies = ceil(pages / _MOST_CUTOUT_PAGES)
    return ceil(pages / copies), copies


def trade_rows(rules: Rules) -> int:
    """The rows of paper that one gutter needs for a whole game."""
    trades = rules.minutes * min(rules.boys / _CHILD_MINUTES_PER_TRADE, _MOST_TRADES_A_MINUTE)
    return ceil(trades * _SPARE_ROWS)


def trade_pages(rules: Rules) -> int:
    return ceil(trade_rows(rules) / TRADES_A_PAGE)


def table_stocks(rules: Rules, side: Side) -> list[range]:
    """The stocks on each page of a price table. Beyond the last, every lot in it costs 1 gold a stone."""
    stocks = range(1, rules.places + len(TABLE_LOTS) + 1) if side == "buy" else range(rules.places)
    each = ceil(len(stocks) / ceil(len(stocks) / _STOCKS_A_PAGE))
    return [stocks[first : first + each] for first in range(0, len(stocks), each)]

"""The long runs behind docs/simulator.md: python -m tests.simulation.studies [NAME…]

- Seats: 1,000 games of 24 children and 60 minutes under each of five strategies.
- Learning: Two sets of other assumptions, five simulated journals each.
- Grid: 12, 20, 31, 48 and 80 children; 3, 5, 7 and 11 people; laps of 60, 150 and 300 s; 75 minutes, 300 bricks,
  phones. Each plan is checked on 100 games of each kind of children, with a fresh seed.
- Absences: Each plan of the grid, less a sixth of the children and one helper. Checked likewise.
- Plans: 12, 48 and 120 children; 45 and 150 minutes; 300 bricks or no limit. Checked likewise.
- Change: 200 games each, paid with the packed pieces by the habits in `change.py`, to which the amounts were
  fitted.
"""

import sys
from collections import Counter
from itertools import product
from time import process_time

from msgspec.structs import replace

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.gold import all_pieces
from tenochtitlan_desk.rules.posts import staffed
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.simulation.advice import advise
from tenochtitlan_desk.simulation.assumptions import HASTY, Assumptions, both_kinds
from tenochtitlan_desk.simulation.game import SimulatedGame
from tenochtitlan_desk.simulation.learning.basis import Basis
from tenochtitlan_desk.simulation.planning.explanation import changes
from tenochtitlan_desk.simulation.planning.planner import Plan, Planner
from tenochtitlan_desk.simulation.planning.roll_call import RollCall
from tenochtitlan_desk.simulation.planning.wish import RANGES, Wish
from tenochtitlan_desk.simulation.slices import finish
from tests.simulation.change import lacks_change
from tests.support.simulated import assumed, book_game, summary_of


def seats():
    for seed, players in enumerate(("value", "thumb", "palaces", "wait:25", "stockpile:25"), 1):
        result = summary_of(Rules(boys=24, minutes=60), 1000, assumed(f"players={players}"), seed)
        yield players, *(f"{district.win_share:.1%}" for district in result.districts.values())


def learning():
    for words in (
        "lap_seconds=150 trade_seconds=20 floor_seconds=60 handful=6 roofs=after_horn players=thumb",
        "lap_seconds=300 trade_seconds=6 smallest_sale=7 hoard_percent=30 scatter_percent=10 players=palaces",
        "lap_seconds=210 walk_seconds=50",
    ):
        runs = []
        for seed in range(1, 6):
            with Desk.in_memory() as desk:
                book_game(desk, words, seed=seed)
                runs.append(finish(Basis().measure(desk.game)))
        for key, _, truth in (pair.partition("=") for pair in words.split()):
            yield key, truth, [run[key].value if key in run else None for run in runs]


def plans():
    groups = product((12, 48, 120), (45, 150), (None, 300))
    return _held(Wish(children=c, minutes=minutes, bricks=bricks) for c, minutes, bricks in groups)


def grid():
    groups = product((12, 20, 31, 48, 80), (3, 5, 7, 11), (60, 150, 300))
    return _held(
        Wish(
            children=children, minutes=75, bricks=300, people=people, assumptions=Assumptions(lap_seconds=lap)
        )
        for children, people, lap in groups
    )


def change():
    for wish in (
        Wish(children=16, minutes=75, bricks=300, people=3),
        Wish(children=31, minutes=75, bricks=300, people=7),
        Wish(children=48, minutes=90, people=11),
    ):
        rules = finish(Planner(wish, 1).plan()).rules
        games = (SimulatedGame(rules, wish.assumptions, 2000, number).play() for number in range(200))
        yield wish.children, wish.people, all_pieces(rules), Counter(map(lacks_change, games))


def _fresh_faults(plan, seed):
    """Of 100 games of each kind of children, with a seed that the plan has not seen."""
    fresh = [summary_of(plan.rules, 100, kind, 1000 + seed) for kind in both_kinds(plan.wish.assumptions)]
    return [advice.code for advice in advise(plan.rules, *fresh)], min(
        r.buildings_per_district for r in fresh
    )


def _held(wishes):
    """Each plan, or the nearest one that is offered, is checked, and then meets a day with absences."""
    for seed, wish in enumerate(wishes):
        began, planner = process_time(), Planner(wish, 1)
        answer = finish(planner.plan())
        planned = process_time()
        line = [wish.value(key) for key in RANGES], f"{planner.games} games"
        if not (plan := answer if isinstance(answer, Plan) else answer.nearest):
            yield *line, "nothing offered"
            continue
        faults, buildings = _fresh_faults(plan, seed)
        yield (
            *line,
            "met"
            if plan is answer
            else f"{answer.obstacle}, offered {[plan.wish.value(key) for key in RANGES]}",
            f"{(planned - began) / (process_time() - planned):.1f} times 100 games of each kind",
            "holds" if not faults and buildings >= 5 else f"FAILS {faults}",
            f"{buildings:.1f} buildings",
            {change.key: change.planned for change in changes(plan)},
            _with_absences(plan, seed),
        )


def _with_absences(plan, seed):
    """A sixth of the children and one helper are missing."""
    rules = staffed(plan.rules)
    wish = replace(plan.wish, children=rules.boys - round(rules.boys / 6), people=rules.people - 1)
    found = finish(RollCall(rules, wish, 1).fit())
    if not (today := found if isinstance(found, Plan) else found.remedy):
        return f"absent: new pages {found.faults}"
    how = "posts" if today is found else f"{today.rules.minutes} minutes, lap {today.rules.lap_seconds}"
    return f"absent: goes on by {how}, {_fresh_faults(today, seed)[0] or 'holds'}"


def sheet():
    beside = [
        f"players={one},value,value,value" for one in ("wait:25", "stockpile:25", "wait:50", "stockpile:50")
    ]
    hasty = " ".join(f"{key}={word}" for key, word in HASTY.items()) + " lap_seconds=180"
    waiting = [f"{hasty} players=wait:{minute},thumb,palaces,value" for minute in (25, 50)]
    for words in ("", *beside, "players=value,thumb,thumb,thumb", hasty, *waiting):
        result = summary_of(Rules(), 300, assumed(words))
        blue, *others = result.districts.values()
        yield (
            words or "defaults",
            *(
                f"{key} {getattr(result, key):.4f} ±{result.margins[key]:.4f}"
                for key in (
                    "empty_share",
                    "roof_share",
                    "trades_per_game",
                    "buildings_per_district",
                    "stones_left",
                )
            ),
            f"first tied {result.first_tie_share:.1%}",
            "blue wins {:.1%} ({:.1%}–{:.1%})".format(blue.win_share, *blue.win_interval),
            f"{blue.score:.0f} points against {sum(other.score for other in others) / 3:.0f}",
            [advice.code for advice in advise(Rules(), result)],
        )


if __name__ == "__main__":
    studies = {study.__name__: study for study in (seats, learning, plans, grid, change, sheet)}
    for name in sys.argv[1:] or studies:
        for row in studies[name]():
            print(*row, sep=" | ", flush=True)

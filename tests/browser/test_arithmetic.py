"""Generated cases hold the page's arithmetic and commands to Python's. CASES=10 runs ten times as many."""

import json
import os
import random
from collections import Counter
from functools import partial
from pathlib import Path

import msgspec
import pytest

from tenochtitlan_desk.desk import districts, games
from tenochtitlan_desk.rules import events as ev
from tenochtitlan_desk.rules.building import KINDS, Building, points
from tenochtitlan_desk.rules.cautions import caution
from tenochtitlan_desk.rules.evaluation.findings import findings
from tenochtitlan_desk.rules.ladder import affordable, quote
from tenochtitlan_desk.rules.phones.seats import Seat
from tenochtitlan_desk.rules.record import by_order
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import COLOURS, PRICINGS, Rules
from tenochtitlan_desk.web import tables
from tenochtitlan_desk.web.modules import joined
from tests.support.loop import Loop
from tests.support.phones import NoPort, Phone, lead

pytestmark = pytest.mark.namespaces
SCALE = int(os.environ.get("CASES", 1))


@pytest.fixture
def page(chromium_camp):
    engine = chromium_camp.phone().engine
    engine.run("""document.body.innerHTML = '<p id="given">{"texts": {"de": {}}}</p>'""")
    engine.run(f"(() => {{ {joined(Path(__file__).with_name('harness.js'))} }})()")
    return lambda name, *given: engine.run(f"harness.{name}(...{msgspec.json.encode(given).decode()})")


def random_rules(chance):
    zones, size = chance.randint(2, 24), chance.randint(1, 10)
    return Rules(
        pricing=chance.choice(PRICINGS),
        zones=zones,
        zone_size=size,
        start_stock=chance.randint(0, zones * size),
        slips=chance.randint(1, 4),
        slip_rows=chance.randint(1, 9),
        max_floors=chance.randint(1, 5),
        villa_points=chance.randint(0, 20),
        palace_roof_bonus=chance.randint(0, 9),
        roof_stone_price=chance.randint(0, 9),
    )


def attempt(deed):
    try:
        return json.loads(msgspec.json.encode(deed()))
    except Refusal as refusal:
        return refusal.code


def test_prices_budgets_and_points_are_those_of_python(page):
    chance = random.Random(1)

    def price(rules, side, stock, stones, gold):
        offer = quote(rules, side, stock, stones)
        return offer, affordable(rules, stock, gold), caution(rules, offer, gold)

    for _ in range(40 * SCALE):
        rules = random_rules(chance)
        cases = [
            (
                chance.choice(["buy", "sell"]),
                chance.choice([chance.randint(0, rules.places + 9), chance.randint(0, 100_100)]),
                chance.choice([chance.randint(0, 14), chance.randint(0, 14), chance.randint(0, 1_010)]),
                chance.randint(0, 400),
            )
            for _ in range(250)
        ]
        assert page("prices", tables.ladder(rules), cases) == [
            attempt(partial(price, rules, *c)) for c in cases
        ]
        city = [Building(chance.choice(KINDS), chance.randint(1, 5), chance.random() < 0.5) for _ in range(9)]
        cells = Counter(f"{b.kind}_{b.floors}{'_roof' * b.roof}" for b in city)
        assert page("pointsOf", tables.buildings(rules), cells) == sum(points(rules, b) for b in city)


def random_deed(chance, role):
    late, nth = chance.random() < 0.5, chance.randint(0, 5)
    if role == "base":
        return chance.choice([["rows", chance.randint(1, 6), late], ["slip"], ["undo_base"]])
    floors = chance.randint(0, 1)
    founding = ["found", COLOURS[: chance.randint(1, 4)], floors, bool(floors) and late, late]
    work = ["work", nth, chance.choice(["begin_floor", "finish_floor", "set_roof"]), late]
    return chance.choice([founding, work, work, work, ["undo_site", nth]])


def do(desk, name, *given):
    """The deed by the desk's own commands."""
    state = desk.game
    plots = list(state.site.plots.values())
    match name, *given:
        case "rows", rows, late:
            districts.pay_row(desk, "blue", rows, late=late)
        case ("slip",):
            districts.issue_slip(desk, "blue")
        case ("undo_base",):
            steps = sorted([*state.rows("blue"), *state.slips("blue")], key=by_order)
            districts.undo_step(desk, *(step.id for step in districts.last_tap(steps)))
        case "found", colours, 0, _, late:
            districts.found_building(desk, "blue", colours, late=late)
        case "found", colours, floors, roof, late:
            districts.record_building(desk, "blue", colours, floors, roof=roof, late=late)
        case "work", nth, work, late if nth < len(plots):
            getattr(districts, work)(desk, plots[nth].id, late=late)
        case "undo_site", nth if nth < len(plots):
            districts.undo_step(desk, *(step.id for step in districts.last_tap(plots[nth].steps)))


def figures(desk, role):
    state = desk.game
    if role == "base":
        return state.row_count("blue"), len(state.slips("blue"))
    return [
        (b.kind, b.floors, b.begun, b.roof) for b in (plot.building for plot in state.site.plots.values())
    ]


def story(desk):
    """Every entry of play, without the ids that differ between two devices."""
    ids = ("shift", "previous", "trade", "replaces", "entry", "building")
    entries = sorted(desk.history.everything(desk.game.game.members), key=lambda entry: entry.lamport)
    bodies = [(e.kind, msgspec.structs.asdict(ev.event_of(e))) for e in entries]
    return [(kind, {key: fact for key, fact in body.items() if key not in ids}) for kind, body in bodies]


@pytest.mark.parametrize("role", ["base", "site"])
def test_offline_commands_write_and_show_what_a_desk_would(page, new_desk, tmp_path, role):
    seat = Seat(role, None if role == "site" else "blue")
    for seed in range(12 * SCALE):
        chance = random.Random(seed)
        with Loop() as loop:
            master = lead(loop.open(tmp_path / str(seed)), rules=random_rules(chance))
            games.start_clock(master.desk, chance.choice([0, 0, 0, 80, 87, 90]) * 60_000)
            games.pause_clock(master.desk)
            twin, phone = new_desk(like=master.desk), Phone.at(NoPort(master), seat)
            for _ in range(3):
                deeds = [random_deed(chance, role) for _ in range(14)]
                known = phone.sync(seen="")[1]
                name = f"{role}-blue" if seat.colour else role
                shown, phone.entries = page("play", name, phone.device, known, phone.entries, deeds)
                assert shown == [
                    attempt(lambda d=deed, t=twin: do(t, *d) or figures(t, role)) for deed in deeds
                ], seed
                while phone.waiting:
                    assert phone.sync()[1]["rejected"] == []
            assert story(master.desk) == story(twin)
            assert sorted(f.code for f in findings(master.desk.game)) == sorted(
                f.code for f in findings(twin.game)
            )

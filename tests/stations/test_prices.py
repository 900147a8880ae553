"""Generated cases hold the page's prices and budgets to Python's. CASES=10 runs ten times as many."""

import json
import os
import random
import subprocess
from pathlib import Path

import msgspec
import pytest

from tenochtitlan_desk.rules.cautions import caution
from tenochtitlan_desk.rules.ladder import affordable, quote
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import PRICINGS, Rules
from tenochtitlan_desk.web import tables
from tenochtitlan_desk.web.pages import joined

SCALE = int(os.environ.get("CASES", 1))
NO_TEXTS = """const document = {getElementById: () => ({textContent: '{"texts": {"de": {}}}'})};"""


def random_rules(chance):
    zones, size = chance.randint(2, 24), chance.randint(1, 10)
    stock = chance.randint(0, zones * size)
    return Rules(pricing=chance.choice(PRICINGS), zones=zones, zone_size=size, start_stock=stock)


def random_case(chance, rules):
    return (
        chance.choice(["buy", "sell"]),
        chance.choice([chance.randint(0, rules.places + 9), chance.randint(0, 100_100)]),
        chance.choice([chance.randint(0, 14), chance.randint(0, 14), chance.randint(0, 1_010)]),
        chance.randint(0, 400),
    )


def price(rules, side, stock, stones, gold):
    try:
        offer = quote(rules, side, stock, stones)
    except Refusal as refusal:
        return refusal.code
    return json.loads(
        msgspec.json.encode((offer, affordable(rules, stock, gold), caution(rules, offer, gold)))
    )


@pytest.mark.usefixtures("node")
def test_prices_and_budgets_are_those_of_python():
    chance = random.Random(1)
    games = [random_rules(chance) for _ in range(40 * SCALE)]
    cases = [[random_case(chance, rules) for _ in range(250)] for rules in games]
    asked = msgspec.json.encode(list(zip(map(tables.ladder, games), cases, strict=True))).decode()
    script = f"{NO_TEXTS} globalThis.asked = {asked}; {joined(Path(__file__).parent / 'prices.js')}"
    answers = json.loads(subprocess.check_output(["node", "-"], input=script.encode()))
    for rules, its_cases, answer in zip(games, cases, answers, strict=True):
        assert answer == [price(rules, *case) for case in its_cases]

"""Simulated games against real time."""

from statistics import median
from time import process_time

from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.simulation.assumptions import Assumptions
from tenochtitlan_desk.simulation.game import SimulatedGame
from tests.benchmarks.floors import Result


def run(_, games=200):
    rules, took = Rules(), []
    for number in range(games):
        began = process_time()
        SimulatedGame(rules, Assumptions(), 1, number).play()
        took.append(process_time() - began)
    yield Result("Simulated game", median(took) * 1000, "ms")
    yield Result(
        "Simulated game, times real time", rules.minutes * 60 / median(took), "x", 100_000, at_least=True
    )

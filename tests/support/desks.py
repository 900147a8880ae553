"""Desks in memory that exchange entries by hand."""

from tenochtitlan_desk.rules.evaluation.findings import findings


def everything(desk):
    return desk.history.everything(desk.history.games())


def exchange(*desks):
    """Afterwards each holds what any held."""
    entries = [entry for desk in desks for entry in everything(desk)]
    for desk in desks:
        desk.merge(entries)


def codes(desk):
    return [finding.code for finding in findings(desk.game)]

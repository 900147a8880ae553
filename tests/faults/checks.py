"""What must be true of the devices, measured against the ledger and against each other."""

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.rules.evaluation.findings import findings


def picture(desk):
    """Everything that the fold derives, as plain values."""
    state = desk.game
    gutters = {
        colour: (
            gutter.stock,
            gutter.cash,
            gutter.doubt,
            [shift.id for shift in gutter.open_shifts],
            {s.id: ([step.id for step in s.totals.steps], s.totals.stocks) for s in gutter.shifts.values()},
        )
        for colour, gutter in state.gutters.items()
    }
    return state.game, state.entry_count, state.master, state.clock, state.standings, gutters, findings(state)


def check_fold(device, chance):
    """The state kept up entry by entry equals a fresh fold of the disk, read in any order."""
    if device.desk.state and not device.holds_more_than_reported:
        disk = device.disk.copy()
        chance.shuffle(disk.rows)
        assert picture(device.desk) == picture(Desk(disk)), "the state differs from a fresh fold"


def check_receipts(air):
    """A device believes that a peer holds an entry only once it is on that peer's disk."""
    for end, device in air.ends.items():
        if (other := air.ends.get(end ^ 1)) and (held := device.replication.peers[end].link.held):
            stored = {(entry.stream, entry.seq) for entry in other.disk.rows}
            claimed = {(stream, seq) for (_, stream), seq in held.items() if seq}
            assert claimed <= stored, "an entry counts as delivered but is not on the peer's disk"


def check_agreement(devices):
    first, *others = (picture(device.desk) for device in devices)
    assert all(other == first for other in others), "devices with the same entries disagree"


def check_trades(state, ledger):
    for colour, exchange in ledger.items():
        gutter = state.gutters[colour]
        booked = sorted(
            (t.event.note or t.id, t.event.side, t.event.stones, t.event.gold, gutter.is_void(t))
            for t in gutter.trades()
        )
        real = sorted((name, d.side, d.stones, d.gold, d.void) for name, d in exchange.deals.items())
        assert booked == real, f"{colour}: trades differ from the ledger: {set(booked) ^ set(real)}"
        assert gutter.trade_count == len(exchange.standing), f"{colour}: the number of trades is wrong"
        assert gutter.till == exchange.till, f"{colour}: till {gutter.till}, really {exchange.till}"


def check_stocks(state, ledger, *, recounted):
    """The stock is right or the leader is told of two devices. After one recount it is right."""
    told = {finding.facts["colour"] for finding in findings(state) if finding.code == "two_devices"}
    assert not (recounted and told), f"a recount did not settle {told}"
    for colour, exchange in ledger.items():
        assert not (recounted and state.gutters[colour].doubt), f"{colour}: a recount did not end the doubt"
        if recounted or not (exchange.muddled or colour in told):
            stock = state.gutters[colour].stock
            assert stock == exchange.stones, f"{colour}: stock {stock}, really {exchange.stones}"


def clocks_agree(master, devices):
    """A clone of the master is a master too, and keeps its own time."""
    ours = master.desk.clock.reading()
    return ours is None or all(
        (theirs := device.desk.clock.reading()).confirmed and abs(theirs.elapsed_ms - ours.elapsed_ms) < 500
        for device in devices
        if device.app.profile.role != "master"
    )

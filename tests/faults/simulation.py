"""One seeded run: a stretch of trading under faults, then calm, then the checks.

Each seed runs three to six devices and a phone in the test camp, with the real app and journal files. Disks, clocks
and links are simulated; TLS, pairing and SQLite are not part of it. The deeds include entries with odd counters,
times and ids. Then the faults stop, every device turns up again, and all sync through the master. A ledger with its
own price ladder records what really happened. The checks:

- All devices hold the same entries and derive the same state, which equals a fresh fold in shuffled order.
- Every confirmed trade counts once, with the ledger's gold. An unconfirmed one counts if and only if it reached a
  disk.
- A stock equals the ledger's, unless the findings report two devices, or a second tablet or a sheet has touched the
  gutter since its last count. One recount makes every stock right.
- No device believes an entry delivered before it is on the peer's disk, and the game clocks agree within 0.5 s.
"""

from tenochtitlan_desk.desk import games, play
from tests.faults import checks
from tests.faults.deeds import DEEDS, Deeds
from tests.support.camp.camp import Camp

STEPS = 40
DEEDS_A_STEP = 4
SETTLES_WITHIN_S = 30


def run(seed, stick):
    """Returns how often each thing happened, and the final digest. A failure names its seed."""
    try:
        deeds = Deeds(Camp(seed=seed), stick)
        _storm(deeds)
        return deeds.happened, _aftermath(deeds)
    except BaseException as error:
        error.add_note(f"Replay with: python -m tests.faults simulate --first {seed} 1")
        raise


def _storm(deeds):
    chance = deeds.chance
    # Each run leans towards other deeds, so that rare ones also come in crowds.
    weights = [weight * chance.choice((0.3, 1, 1, 3)) for weight in DEEDS.values()]
    for step in range(STEPS):
        _pass_time(deeds, chance.randrange(10, 1500))
        for deed in chance.choices(list(DEEDS), weights, k=DEEDS_A_STEP):
            device = chance.choice(deeds.devices)
            if device.alive:
                getattr(deeds, deed)(device)
            elif chance.random() < 0.3:
                device.open()
            deeds.air.deliver(chance.randrange(8))
        checks.check_receipts(deeds.air)
        if step % 10 == 9 and (device := chance.choice(deeds.devices)).alive:
            checks.check_fold(device, chance)


def _aftermath(deeds):
    """Every device turns up again, and reaches the others through the master alone."""
    air, devices = deeds.air, deeds.devices
    deeds.calm()
    for device in devices:
        device.next_fault = ""
        deeds.happened.update(device.struck_by)
        if not device.alive or device.holds_more_than_reported:
            device.crash()
            device.open()
    master = next((device for device in devices if device.app.profile.role == "master"), devices[0])
    for end in [end for end, at in air.ends.items() if master not in (at, air.ends.get(end ^ 1))]:
        air.close(end)
    _settle(deeds, master)

    master.run(master.desk.select_game, deeds.game)
    for game in master.desk.game_index.games:
        master.run(games.join_game, master.desk, game.id)
    deeds.become_master(master)
    master.run(lambda: master.app.change_profile(role="master"))
    for _ in range(3):  # It learns the heads, sends what they lack, and hears that.
        deeds.phone.call(master)
    assert deeds.phone.has_sent_everything, "the phone's entries never arrive"
    deeds.ledger["white"] = deeds.phone.ledger
    _settle(deeds, master, lambda: all(device.desk.state for device in devices))
    checks.check_agreement(devices)
    checks.check_trades(master.desk.game, deeds.ledger)
    checks.check_stocks(master.desk.game, deeds.ledger, recounted=False)

    for colour in deeds.ledger:
        deeds.count(deeds.chance.choice(devices), colour)
    master.run(play.adjust_clock, master.desk, 60_000)
    _settle(deeds, master, lambda: checks.clocks_agree(master, devices))
    checks.check_agreement(devices)
    checks.check_stocks(master.desk.game, deeds.ledger, recounted=True)
    assert 0 <= master.desk.clock.reading().elapsed_ms - 89 * 60_000 <= SETTLES_WITHIN_S * 1000, (
        "the master's setting of the clock has no effect"
    )
    checks.check_fold(deeds.chance.choice(devices), deeds.chance)
    assert not any(device.refused_peers for device in devices), "an honest peer was refused"
    return master.desk.history.digest(master.desk.game.game.members)


def _settle(deeds, master, also=lambda: True):
    for _ in range(SETTLES_WITHIN_S):
        for device in deeds.devices:
            if device is not master and not deeds.air.linked(device, master):
                deeds.air.link(device, master)
        _pass_time(deeds, 1000)
        stored = set(master.disk.rows)
        if (same := all(set(device.disk.rows) == stored for device in deeds.devices)) and also():
            return
    raise AssertionError("games or clocks never agree" if same else "some entries never arrive")


def _pass_time(deeds, millis):
    for device in deeds.devices:
        device.run(device.tick)
        if device.alive and (state := device.desk.state):
            _ = state.stocks, state.scores  # As a screen does, which fills the fold's caches.
    deeds.air.deliver(millis)

"""One seeded run: a stretch of trading under faults, then calm, then the checks.

Each seed runs three to six devices and a phone with the real desk, fold, protocol and journal files. Disks, clocks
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

import random

from tenochtitlan_desk.desk import games, play
from tests.faults import checks
from tests.faults.yard import DEEDS, Yard

STEPS = 40
DEEDS_A_STEP = 4
SETTLES_WITHIN_S = 30


def run(seed, stick):
    """Returns how often each thing happened, and the final digest. A failure names its seed."""
    try:
        yard = Yard(random.Random(seed), stick)
        _storm(yard)
        return yard.happened, _aftermath(yard)
    except BaseException as error:
        error.add_note(f"Replay with: python -m tests.faults simulate --first {seed} 1")
        raise


def _storm(yard):
    chance = yard.chance
    # Each run leans towards other deeds, so that rare ones also come in crowds.
    weights = [weight * chance.choice((0.3, 1, 1, 3)) for weight in DEEDS.values()]
    for step in range(STEPS):
        _pass_time(yard, chance.randrange(10, 1500))
        for deed in chance.choices(list(DEEDS), weights, k=DEEDS_A_STEP):
            device = chance.choice(yard.devices)
            if device.alive:
                getattr(yard, deed)(device)
            elif chance.random() < 0.3:
                device.boot()
            yard.air.pass_time(chance.randrange(8))
        checks.check_receipts(yard.air)
        if step % 10 == 9 and (device := chance.choice(yard.devices)).alive:
            checks.check_fold(device, chance)


def _aftermath(yard):
    """Every device turns up again, and reaches the others through the master alone."""
    air, devices = yard.air, yard.devices
    air.calm()
    for device in devices:
        device.disk.fault = None
        yard.happened.update(device.disk.struck_by)
        if not device.alive or device.disk.holds_more_than_reported:
            device.boot()
    master = next((device for device in devices if device.profile.role == "master"), devices[0])
    for end in [end for end, at in air.ends.items() if master not in (at, air.ends.get(end ^ 1))]:
        air.close(end)
    _settle(yard, master)

    master.run(master.desk.select_game, yard.game)
    for game in master.desk.game_index.games:
        master.run(games.join_game, master.desk, game.id)
    yard.become_master(master)
    master.run(lambda: master.change_profile(role="master"))
    for _ in range(3):  # It learns the heads, sends what they lack, and hears that.
        yard.phone.call(master)
    assert yard.phone.has_sent_everything, "the phone's entries never arrive"
    yard.ledger["white"] = yard.phone.ledger
    _settle(yard, master, lambda: all(device.desk.state for device in devices))
    checks.check_agreement(devices)
    checks.check_trades(master.desk.game, yard.ledger)
    checks.check_stocks(master.desk.game, yard.ledger, recounted=False)

    for colour in yard.ledger:
        yard.count(yard.chance.choice(devices), colour)
    master.run(play.adjust_clock, master.desk, 60_000)
    _settle(yard, master, lambda: checks.clocks_agree(master, devices))
    checks.check_agreement(devices)
    checks.check_stocks(master.desk.game, yard.ledger, recounted=True)
    assert 0 <= master.desk.clock.reading().elapsed_ms - 89 * 60_000 <= SETTLES_WITHIN_S * 1000, (
        "the master's setting of the clock has no effect"
    )
    checks.check_fold(yard.chance.choice(devices), yard.chance)
    return master.desk.history.digest(master.desk.game.game.members)


def _settle(yard, master, also=lambda: True):
    for _ in range(SETTLES_WITHIN_S):
        for device in yard.devices:
            if device is not master and not yard.air.linked(device, master):
                yard.air.link(device, master)
        _pass_time(yard, 1000)
        stored = set(master.disk.rows)
        if (same := all(set(device.disk.rows) == stored for device in yard.devices)) and also():
            return
    raise AssertionError("games or clocks never agree" if same else "some entries never arrive")


def _pass_time(yard, millis):
    for device in yard.devices:
        device.run(device.tick)
    yard.air.pass_time(millis)

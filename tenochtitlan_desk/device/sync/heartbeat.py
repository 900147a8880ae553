"""What goes into a beat from this device's desk, and what a peer's beat does to the game clock."""

from msgspec.structs import replace

from tenochtitlan_desk.desk.clock import Reading
from tenochtitlan_desk.desk.counts import unsaved_districts
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.device.diagnostics.battery import read_battery
from tenochtitlan_desk.device.profile import Profile
from tenochtitlan_desk.device.sync.receipts import Receipts
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.events import ClockSet, MasterTaken
from tenochtitlan_desk.rules.kinds import event_of
from tenochtitlan_desk.sync.messages import Clock
from tenochtitlan_desk.sync.status import LONGEST_TEXT, MOST_WRITTEN, Status

SLOWEST_TRIP_MS = 2_000
TOLERANCE_MS = 100


def own_status(desk: Desk, profile: Profile, receipts: Receipts, hardware: Status) -> Status:
    state = desk.state
    taken = state.latest(MasterTaken) if state else None
    written = tuple((*key, stream.head) for key, stream in receipts.own_streams() if stream.head)
    return replace(
        hardware,
        name=profile.name[:LONGEST_TEXT],
        role=profile.role or "",
        colours=profile.colours,
        game=state.game.id if state else "",
        claim=taken.entry.lamport if taken and taken.entry.device == desk.device else 0,
        written=written[-MOST_WRITTEN:],
        unsaved=tuple(unsaved_districts(desk)) if state else (),
    )


def own_clock(desk: Desk) -> Clock | None:
    reading = desk.clock.reading()
    return (
        Clock(reading.setting, reading.elapsed_ms, reading.confirmed) if reading and reading.running else None
    )


def adopt_clock(desk: Desk, theirs: Clock, trip_ms: int | None, *, from_master: bool) -> None:
    """A reading is good to half its round trip, so a smaller difference leaves the clock alone."""
    ours, delay_ms = desk.clock.reading(), (trip_ms or 0) // 2
    if ours is None or ours.setting != theirs.setting:
        desk.clock.expect(
            Reading(theirs.setting, theirs.elapsed_ms + delay_ms, running=True, confirmed=False)
        )
    elif not theirs.confirmed or trip_ms is None or trip_ms > SLOWEST_TRIP_MS:
        return
    elif not ours.confirmed or abs(theirs.elapsed_ms + delay_ms - ours.elapsed_ms) > delay_ms + TOLERANCE_MS:
        reading = Reading(theirs.setting, theirs.elapsed_ms, running=True, confirmed=True)
        desk.clock.adopt(reading, from_master=from_master, delay_ms=delay_ms)
        if not ours.confirmed and (now := own_clock(desk)) and now.confirmed:
            desk.notify()


def expect_setting(desk: Desk, entry: Entry, told: Clock | None) -> None:
    """A setting that its author's last beat did not know has only just been made, whatever the wall clocks say."""
    event = event_of(entry) if entry.kind == ClockSet.__name__ else None
    if isinstance(event, ClockSet) and (told is None or told.setting != entry.id):
        desk.clock.expect(Reading(entry.id, event.elapsed_ms, running=event.running, confirmed=False))


def with_battery(hardware: Status) -> Status:
    battery = read_battery()
    return replace(hardware, battery=battery.percent, plugged=battery.plugged) if battery else hardware

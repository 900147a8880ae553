"""Plays the cases in cases/*.toml. A table there is one case, named by a sentence, with `steps` and perhaps `rules`.

A step is a line. `b: STEP` turns to the device b, which stays in hand; the first is a. Unless the case begins with
`join`, a has joined the file's own station, for blue.

    join stand-blue              scans that code, or takes that role
    tap buy10 confirm            by control name
    type 97                      on the open keypad, with OK
    choose Rückgängig            the open dialog's option with these words
    see headline = TEXT          also `~ PART`, `!~ PART`, `is warning` and `is not warning`, for a tone
    has NAME …, lacks NAME …     on the screen or not; `on NAME …` and `off NAME …` say if it can be tapped
    wrote TradeBooked gold=97    the entries since the last `wrote`, parted by `;`, or `wrote nothing`
    leader EXPRESSION            done on the master; `master EXPRESSION` must be true there. See `_names`
    offline, online, reload      of the device in hand
    wait 5 s, sleep 2 min        awake, or with its screen locked; `jump 180 min` moves its date
    store broken, store mended   see tests/support/camp/node/disk.js
    phone STEP, tablet STEP      for that front end alone

Each case is played online, and again offline: the devices then reach the master only for a step that needs it. A case
that says `offline` or `online` itself, or looks at `linkChip`, is played once, as written.
"""

import json
import re
import tomllib
from pathlib import Path

import msgspec
import pytest

from tenochtitlan_desk.desk import counts, districts, games, sheets, show, strays, trading
from tenochtitlan_desk.desk import play as play_commands
from tenochtitlan_desk.desk.report import report
from tenochtitlan_desk.rules import events, result
from tenochtitlan_desk.rules.building import Building
from tenochtitlan_desk.rules.kinds import body_of
from tenochtitlan_desk.rules.phones import Seat
from tenochtitlan_desk.rules.settings import checked_rules
from tenochtitlan_desk.rules.sheets.rows import Sheet, TradeRow
from tenochtitlan_desk.rules.strays import MOVED
from tests.support.camp.camp import Camp

_SEATS = {"stand": "stand-blue", "frame": "stand-blue", "base": "base-blue"}
_UNASKED = ("NoteArrived", "GameCreated", "MasterTaken", "EntriesStrayed")
_TAKE_NO_TIME = ("see", "has", "lacks", "on", "off", "wrote", "master", "wait", "sleep")


def _cases():
    for file in sorted((Path(__file__).parent / "cases").glob("*.toml")):
        for name, case in tomllib.loads(file.read_text("utf-8")).items():
            steps = [line.strip() for line in case["steps"].splitlines() if line.strip()[:1] not in ("", "#")]
            if not re.match(r"(\w+: )?join ", steps[0]):
                steps.insert(0, f"join {_SEATS.get(file.stem, file.stem)}")
            as_written = re.search(r"\b(offline|online|linkChip)\b", "\n".join(steps))
            for link in ("as written",) if as_written else ("online", "offline"):
                yield pytest.param(case | {"steps": steps, "link": link}, id=f"{file.stem}: {name} ({link})")


CASES = list(_cases())


def seat_named(name):
    role, *colours = name.split("-")
    return Seat(role, *colours[:1], *([tuple(colours[1:])] if colours[1:] else []))


def play(case, folder, node=None):
    """With `node` on phones, and else on tablets. Returns what each device wrote, with ids that compare."""
    camp = Camp(folder, node, checked_rules(case.get("rules", {})), practice=case.get("practice", False))
    try:
        player = _Player(camp, sparing=case["link"] == "offline")
        for number, step in enumerate(case["steps"], 1):
            try:
                player.take(step)
            except Exception as error:
                error.add_note(f"Step {number} on a {player.kind}: {step}")
                raise
        return player.journals()
    finally:
        camp.close()


class _Player:
    def __init__(self, camp, sparing):
        self.camp, self.sparing, self.name, self.read = camp, sparing, "a", set()
        self.kind = "phone" if camp.node else "tablet"

    @property
    def device(self):
        return self.camp.devices.get(self.name) or getattr(self.camp, self.kind)(self.name)

    def take(self, step):
        name, verb, rest = re.fullmatch(r"(?:(\w+): )?(\w+) ?(.*)", step).groups()
        if name and name != self.name:
            self._meet()
            self.name = name
        if verb in ("phone", "tablet"):
            if verb == self.kind:
                self.take(rest)
            return
        getattr(self, f"_{verb}")(rest)
        if verb not in _TAKE_NO_TIME:
            self.camp.held = self.sparing
            self.camp.wait()

    def _meet(self):
        """In an offline play, lets all that waits go up and the answers come down."""
        if self.camp.held:
            self.camp.held = False
            self.camp.wait()
            self.camp.wait()

    def _join(self, seat):
        self._meet()
        self.device.join(seat_named(seat))

    def _tap(self, names):
        self.device.tap(*names.split())

    def _type(self, digits):
        self.device.type(digits)

    def _choose(self, words):
        self.device.choose(words)

    def _see(self, claim):
        name, how, wanted = re.fullmatch(r"(\S+) (=|~|!~|is not|is) ?(.*)", claim).groups()
        text = self.device.text(name)
        if how.startswith("is"):
            tone = self.device.controls()[name].tone
            assert (wanted in tone.split()) == (how == "is"), f"{name} is {tone!r}"
        else:
            assert text == wanted if how == "=" else (wanted in text) == (how == "~"), f"{name} says {text!r}"

    def _has(self, names):
        assert set(names.split()) <= self.device.controls().keys(), self.device.describe()

    def _lacks(self, names):
        assert not set(names.split()) & self.device.controls().keys(), self.device.describe()

    def _on(self, names):
        assert all(map(self.device.can_tap, names.split())), self.device.describe()

    def _off(self, names):
        assert not any(map(self.device.can_tap, names.split())), self.device.describe()

    def _names(self):
        camp, desk = self.camp, self.camp.desk
        modules = {
            "counts": counts,
            "districts": districts,
            "sheets": sheets,
            "Sheet": Sheet,
            "TradeRow": TradeRow,
            "games": games,
            "play": play_commands,
            "show": show,
            "strays": strays,
            "trading": trading,
            "result": result,
        }
        return modules | {
            **camp.devices,
            **{"ev": events, "Building": Building},
            **{"camp": camp, "laptop": camp.laptop, "app": camp.master, "desk": desk, "game": desk.game},
            "said": [finding.text for finding in report(desk).findings],
            "findings": [finding.code for finding in report(desk).findings],
        }

    def _leader(self, expression):
        self._meet()
        eval(expression, self._names())
        self.camp.wait()

    def _master(self, expression):
        self._meet()
        left, equals, _ = expression.partition(" == ")
        assert eval(expression, self._names()), (
            f"{left} is {eval(left, self._names())}" if equals else expression
        )

    def _offline(self, _):
        self.device.online = False

    def _online(self, _):
        self.device.online = True
        self.camp.wait()

    def _reload(self, _):
        self.device.reload()

    def _wait(self, span):
        self.camp.wait(_millis(span))

    def _sleep(self, span):
        self.device.sleep(True)
        self._wait(span)
        self.device.sleep(False)
        self.camp.wait(600)

    def _jump(self, span):
        self.device.jump(_millis(span))

    def _store(self, fault):
        self.device.set_fault("" if fault == "mended" else fault)

    def _wrote(self, expected):
        fresh = [
            entry
            for entry in self.device.entries()
            if entry.id not in self.read and entry.kind not in _UNASKED
        ]
        self.read |= {entry.id for entry in fresh}
        written = [(entry.kind, _facts(entry)) for entry in fresh]
        wanted = [] if expected == "nothing" else [one.split() for one in expected.split(";")]
        assert [kind for kind, _ in written] == [kind for kind, *_ in wanted], written
        for (_, facts), (_, *pairs) in zip(written, wanted, strict=True):
            for field, value in (pair.split("=") for pair in pairs):
                assert json.dumps(facts[field], separators=",:").replace('"', "") == value, facts

    def journals(self):
        own = {
            name: [e for e in device.entries() if e.kind not in _UNASKED and not e.stream.startswith(MOVED)]
            for name, device in self.camp.devices.items()
        }
        own["master"] = self.camp.laptop.entries()
        ids = {
            entry.id: f"{name}{number}"
            for name, entries in own.items()
            for number, entry in enumerate(entries)
        }
        del own["master"]

        def comparable(entry):
            replaced = sorted(ids.get(one, one) for one in _facts(entry).get("replaces", ()))
            facts = json.dumps(_facts(entry) | {"after_sheet": 0, "seen": None, "replaces": replaced})
            return entry.kind, re.sub(r"[\w-]+:\d+", lambda found: ids.get(found[0], found[0]), facts)

        return {name: list(map(comparable, entries)) for name, entries in own.items()}


def _facts(entry):
    return msgspec.to_builtins(msgspec.structs.asdict(body_of(entry)))


def _millis(span):
    number, unit = span.split()
    return int(number) * {"s": 1000, "min": 60_000}[unit]

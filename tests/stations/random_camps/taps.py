"""The leader's finger on the laptop's real screens, and rule 7: looking is harmless.

The leader taps whatever is offered, wisely or not. What a tap has changed for the other devices must have been said
by its key or its question. If so, it was the leader's decision, and the ledger follows it.

The keys are read from the QML, so a new key is tapped without further work. The plan's questions, printing, the
device's own settings and the table games are left to `tests/gui/test_random_taps.py`.
"""

import re
import time
from collections import Counter

from tenochtitlan_desk.screens.frame.working import Working
from tests.support.camp.qml import Window
from tests.support.ledger import COLOURS

_SAYS = {
    "game in play": "Neues Spiel|Spiel weiterspielen|So spielen wir|Wie beim letzten Mal|Spiel anlegen|wechseln mit",
    "clock": "Uhr|Pause|Weiterspielen|Schluss|Muschelhorn|Ende zurücknehmen|zusammen",
    "board": "Erklär|Folie|Weiter|Zurück|Siegerehrung|Anzeigetafel|kaufen|zusammen",
    "phones": "entfernen|verzichten",
    "gutters": "zähl|Steine|zurücknehmen|buchen|Buchung|zusammen|Bogen|macht weiter",
    "cities": "zähl|Neu verkünden|Bauplatz|Stadt|Stechen|Buchung|zusammen",
}
"""By what the other devices see, the words that warn of a change. A new key that changes one adds its word here."""
_DECLARES = "Siegerehrung beginnen|Neu verkünden|Stechen"
_DECIDES_BOOKINGS = "Buchung|zurücknehmen|zusammen|gezählt|Zählung"

_ONLY_LOOKED_AT = {"stand", "district_base", "building_site"}
"""Whoever works there is a helper, and the camp has its own."""
_LEFT_ALONE = re.compile(
    r"quit|go_(this_device|practice|pads|printing)|folderUp|rescan|pick_/.*|importSheet|usePaper"
)
"""These leave the game or the camp's folder. `tests/gui/test_random_taps.py` taps them."""
_OFTEN = {"go_games", "go_ceremony", "go_findings", "next", "resumeGame"}
"""The ways to pages with consequences."""


class Taps:
    def __init__(self, camp, ledger, rules):
        self.camp, self.ledger, self.rules, self.chance = camp, ledger, rules, camp.chance
        self._window, self._said, self._tapped = None, "", Counter()
        self.on_decision = lambda: None

    @property
    def window(self):
        if self._window is None or self._window.shell is not self.camp.laptop.shell:
            self._window = Window(self.camp.node, self.camp.laptop.shell)
        return self._window

    def wander(self, taps):
        """From wherever the leader has left the screen."""
        self.window.look_again()
        for _ in range(taps):
            keys, page = self._keys(), self.window.shell.page_name
            assert keys, f"8 dead end: {page} has no key"
            # All keys of one kind, such as ten digits, weigh as much as one.
            kinds = {
                name: re.sub(r"^(add|less)_.*|_(blue|yellow|green|white)|\d+", r"\1", name) for name in keys
            }
            alike = Counter(kinds.values())
            weights = [self._weight(name, keys[name], kind) / alike[kind] for name, kind in kinds.items()]
            (name,) = self.chance.choices(list(kinds), weights)
            self._tapped[page, kinds[name]] += 1
            self.tap(name, wisely=False)
        if not self.camp.master.phones.listening:  # The helpers complain at once.
            self.camp.open_port()

    def _weight(self, name, key, kind):
        """What the leader has not tried yet goes first, and a page's own keys before the ways out."""
        shell = self.window.shell
        if name == "menu":
            return {"master": 4, "menu": 0.01}.get(shell.page_name, 0.5)
        if name in ("dialogCancel", f"go_{shell.page_name}"):
            return 0.2
        if key.do[0] is shell and not name.startswith(("go_", "alert", "pause")):
            return 0.15
        loud = key.tone in ("primary", "danger", "warning")
        return (3 if name in _OFTEN else 1 + loud) / (1 + self._tapped[shell.page_name, kind])

    def _keys(self):
        shell = self.window.shell
        keys = {name: key for name, key in self.window.keys().items() if not _LEFT_ALONE.fullmatch(name)}
        if shell.dialog:
            return keys
        if shell.page_name in ("plan", "new_game"):  # Other keys start the planner, which takes too long.
            return {name: key for name, key in keys.items() if name == "create" or key.do[0] is shell}
        if shell.page_name in {*_ONLY_LOOKED_AT, "printing"}:
            return {name: key for name, key in keys.items() if key.do[0] is shell}
        return keys

    def tap(self, name, *, wisely=True):
        window, shell = self.window, self.window.shell
        assert window.can_tap(name), f"8 dead end: no {name} on {shell.page_name}: {window.describe()}"
        shown = window.controls()
        asked = ("dialogTitle", "dialogText", "question", *["alertText"] * name.startswith("alert"), name)
        words = " | ".join(str(shown[one].text) for one in asked if one in shown)
        self._said = f"{self._said if shell.dialog else shell.page.title()} | {words}"
        self.ledger.trace(f"    {shell.page_name} {name}: {words!r}")
        self.rules.note_returned_result()
        before, version = self._outside(), self.rules.version()
        was_open = self.camp.master.phones.is_open
        window.press(name)
        while isinstance(shell.dialog, Working) and not shell.dialog.answered:
            time.sleep(0.001)
            shell.act(shell.dialog._look)
        self.rules.checked["tap"] += 1
        assert self.camp.master.phones.is_open >= was_open or self._says("schließen"), (
            "7 looking: the port closed"
        )
        if self.rules.version() != version:
            self.on_decision()
            self._follow(before, wisely)

    def _outside(self):
        """What the other devices are shown."""
        state, phones = self.camp.desk.game, self.camp.master.phones.register.phones
        return {
            "game in play": state.game.id,
            "clock": state.clock and state.clock.id,
            "board": state.board,
            "phones": {device: phone.seats for device, phone in phones.items()},
            "gutters": {
                colour: (
                    (g.trade_count, g.till, state.row_count(colour)),
                    g.level,
                    len(g.all_calls),
                    g.count_request,
                )
                for colour, g in state.gutters.items()
            },
            "cities": state.standings,
        }

    def _says(self, pattern):
        return re.search(pattern, self._said, re.IGNORECASE)

    def _follow(self, before, wisely):
        camp, ledger, after = self.camp, self.ledger, self._outside()
        changed = [aspect for aspect in after if after[aspect] != before[aspect]]
        for aspect in ["game in play"] if "game in play" in changed else changed:
            self.rules.checked["change"] += 1
            assert self._says(_SAYS[aspect]), f"7 looking: the {aspect} changed by “{self._said}”"
        if "game in play" in changed:
            self._follow_into_game(before["game in play"])
            return
        if "clock" in changed:
            self.read_clock()
        for colour in COLOURS:
            was, now = before["gutters"][colour], after["gutters"][colour]
            if was != now or "phones" in changed:
                ledger.gutters[colour].disturb("the leader")
            if was[0] != now[0] and not wisely:
                ledger.muddled.add((ledger.game, colour))
                if self._says("zurücknehmen"):
                    ledger.gutters[colour].mislead()
        if not wisely and self._says(_DECIDES_BOOKINGS):
            self.rules.accept_bookings_as_they_are()
        if not wisely and (self._says(f"{_SAYS['cities']}|{_DECLARES}") or "cities" in changed):
            for count in ledger.counts():
                count.judged |= self.rules.has_arrived(count.entry)
        if camp.desk.game.result.declared and (ledger.game not in ledger.declared or "cities" in changed):
            assert self._says(_DECLARES), f"3 declared: the result was declared by “{self._said}”"
            ledger.declared[ledger.game] = dict(after["cities"])
        assert after["board"].revealed is None or ledger.game in ledger.declared, (
            "3 declared: a ceremony without"
        )

    def _follow_into_game(self, left):
        state, horns = self.camp.desk.game, self.rules.horns_before_a_move()
        self.rules.check_left_behind(left)
        self.ledger.play(state.game.id, state.rules)
        self.read_clock()
        self.rules.check_silent_move(horns)
        self.window.look_again()

    def read_clock(self):
        """The leader has set it to what the laptop shows."""
        reading = self.camp.desk.clock.reading()
        elapsed_ms, running = (reading.elapsed_ms, reading.running) if reading else (0, False)
        self.ledger.set_clock(reading and reading.setting, self.camp.now_ms, elapsed_ms, running)

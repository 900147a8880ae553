"""Rule 8, no dead end: the leader follows the large key to the certificates, and answers every question truthfully.

No PDF is drawn: a certificate is checked by the standings that it would be drawn from.
"""

import re

from tests.stations.random_camps.helpers import GUTTERS, grid_keys, number
from tests.stations.random_camps.ledger import key_of
from tests.support.ledger import COLOURS

_MOST_TAPS = 60
_BEFORE_THE_LARGE_KEY = ("pauseLeave", "endSlides", "startNow", "endGame")


class Ending:
    def __init__(self, camp, ledger, rules, taps):
        self.camp, self.ledger, self.rules, self.taps = camp, ledger, rules, taps
        self._due = set()
        """The districts that must end with their real points."""

    def reach_the_certificates(self):
        taps, exported = self.taps, self.camp.exported
        self._due.clear()
        exported.clear()
        taps.window.look_again()
        self.go_home()
        for _ in range(_MOST_TAPS):
            if exported:
                return self._check(exported[-1])
            self._take_a_step()
        raise AssertionError(
            f"8 dead end: the large key goes round in circles on {taps.window.shell.page_name}"
        )

    def go_home(self):
        window, leaving = self.taps.window, False
        for _ in range(12):
            keys = window.keys()
            if window.shell.dialog:
                self.taps.tap("option0" if leaving and "option0" in keys else "dialogCancel")
            elif len(window.shell.pages) == 1:
                return
            else:
                self.taps.tap(next(name for name in ("pauseLeave", "home", "back") if name in keys))
                leaving = True
        raise AssertionError(f"8 dead end: no way home from {window.shell.page_name}")

    def _take_a_step(self):
        window, tap = self.taps.window, self.taps.tap
        keys, page, state = window.keys(), window.shell.page_name, self.camp.desk.game
        if self.ledger.game not in self.ledger.declared:
            self._due.update(filter(self.rules.can_know_the_city, COLOURS))
        if window.shell.dialog:
            self._answer()
        elif page == "master":
            if (
                "showFolder" in keys
            ):  # They were saved before. The leader saves them again, to see what they say.
                tap("go_evaluation")
                tap("export_certificates")
            else:  # The large key would lead through the preparations, or wait for the clock.
                tap(next((name for name in _BEFORE_THE_LARGE_KEY if name in keys), "next"))
        elif page == "final_count" and "save" in window.controls():
            self._count()
        elif page == "ceremony" and state.board.revealed != len(COLOURS):
            tap("next")
        elif page == "from_phones":
            tap("done" if "done" in keys else "giveUp")
        else:
            self.go_home()

    def _answer(self):
        window = self.taps.window
        keys, title = window.keys(), window.text("dialogTitle")
        if title.startswith("Gehören"):
            self.answer_about_strays()
        elif window.option("Selbst neu zählen") or window.option("Ergebnis bleibt"):
            self._answer_about_a_count(GUTTERS[re.search("Viertel (\\w+)", title)[1]])
        else:
            self.taps.tap(
                next(
                    name
                    for name in (
                        window.option("Sofort"),
                        window.option("Sie zählen"),
                        "dialogAccept",
                        "option0",
                    )
                    if name in keys
                )
            )

    def _answer_about_a_count(self, district):
        """The leader looks at the plate, and compares it with each figure that the question gives."""
        window, points = self.taps.window, self.ledger.points(self.ledger.city(district))
        self._due.add(district)
        lines = [line for line in window.controls()["dialogText"].text.splitlines() if line.startswith("•")]
        right = [number(line, "Punkt") == points for line in lines]
        if window.option("Zählung stimmt"):
            answers = [window.option("Zählung stimmt"), window.option("Bauplatz stimmt")]
        else:
            answers = [f"option{n}" for n in range(len(lines))]
        answer = answers[right.index(True)] if any(right) else window.option("Selbst neu zählen")
        assert answer, "8 dead end: a question about a count has no true answer"
        self.taps.tap(answer)

    def answer_about_strays(self):
        """The leader knows in which game each booking was made."""
        window, ledger = self.taps.window, self.ledger
        if by_device := window.option("Gerät für Gerät"):
            self.taps.tap(by_device)
        asked = self.rules.strays()[0]
        assert number(window.text("dialogText"), "Buchung") == len(asked.bookings)
        played_here = [ledger.played.get(key_of(one[0])) in self.rules.members() for one in asked.bookings]
        here = sum(played_here)
        if here in (0, len(asked.bookings)):
            self.taps.tap(window.option("Alle" if here else "Dort lassen"))
        else:
            for name in (window.option("Nur die letzten"), *(f"digit{n}" for n in str(here)), "dialogAccept"):
                self.taps.tap(name)
        if played_here != sorted(
            played_here
        ):  # After several changes of game they need not be the last ones.
            self.rules.accept_bookings_as_they_are()

    def _count(self):
        window, tap = self.taps.window, self.taps.tap
        district = window.shell.page.view().district
        self._due.add(district)
        for name in grid_keys(window, self.ledger.city(district)):
            tap(name)
        if window.can_tap("save"):
            tap("save")
            if window.shell.dialog:
                tap("option0")
        self.go_home()

    def _check(self, exported):
        game, certificates, standings = exported
        ledger = self.ledger
        assert certificates
        assert game == ledger.game, "8 winner: the certificates are another game's"
        assert standings == ledger.declared.get(game), "3 declared: the certificates show another result"
        for district in COLOURS:
            if district in self._due or self.rules.can_know_the_city(district):
                self.rules.checked["winner"] += 1
                assert standings[district].score == ledger.points(ledger.city(district)), (
                    f"8 winner: {district} has not the points of its city"
                )
        best = max(standing.score for standing in standings.values())
        assert all(one.score == best for one in standings.values() if one.rank == 1), "8 winner: not the best"

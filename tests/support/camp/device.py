"""What a helper can see and do, on a phone and on a tablet alike."""

from typing import NamedTuple


class Control(NamedTuple):
    """A text or a key. `do` is what a key of a Qt-free screen calls: an action's name and its arguments."""

    text: object = ""
    off: bool = False
    tone: str = ""
    covered: bool = False
    do: tuple = ()


def key(text, *do, off=False, tone=""):
    return Control(text, off, tone, do=do)


def plain(text):
    """Line breaks and spacing are the front end's own."""
    return " ".join(str(text).split())


class Device:
    """A subclass says what `controls` are shown, and how to `press` one."""

    online = True
    asleep = False
    fault = ""

    def text(self, name):
        controls = self.controls()
        assert name in controls, f"no {name} among {self.describe()}"
        return plain(controls[name].text)

    def can_tap(self, name):
        control = self.controls().get(name)
        return control is not None and not (control.off or control.covered)

    def tap(self, *names):
        for name in names:
            assert self.can_tap(name), f"{name} cannot be tapped on {self.describe()}"
            self.press(name)

    def type(self, digits):
        self.tap(*(f"digit{digit}" for digit in str(digits)), "dialogAccept")

    def option(self, words):
        """The name of the open dialog's option with these words in it, if it has one."""
        options = ((name, one) for name, one in self.controls().items() if name.startswith("option"))
        return next((name for name, one in options if words in plain(one.text)), None)

    def choose(self, words):
        assert self.option(words), f"no option {words!r} on {self.describe()}"
        self.tap(self.option(words))

    def describe(self):
        return {
            name: plain(one.text)[:90] + " (off)" * one.off + " (covered)" * one.covered
            for name, one in self.controls().items()
            if not name.startswith(("buy", "sell", "digit", "less_", "ladder"))
        }

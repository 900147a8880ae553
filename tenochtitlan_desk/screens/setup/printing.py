"""The print kit: see its pages, choose the devices and the length of a brick, and save the PDF files."""

from pathlib import Path

from msgspec import Struct

from tenochtitlan_desk.desk.sheets import rules_of
from tenochtitlan_desk.documents.exports.figures import number_text
from tenochtitlan_desk.documents.print_kit import contents, staffing
from tenochtitlan_desk.documents.print_kit.gutters import BRICK_MM, check_brick, fits_mat
from tenochtitlan_desk.rules.posts import on_device
from tenochtitlan_desk.rules.settings import Device, Rules
from tenochtitlan_desk.screens.frame.dialogs import Keypad
from tenochtitlan_desk.screens.frame.file_chooser import FileChooser
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import Index, action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.frame.working import Working
from tenochtitlan_desk.screens.setup.saved_kit import kit_state, note_saved
from tenochtitlan_desk.wording import tr, trn

_SHORT_BRICK_MM = 15.8
_DEVICES: tuple[Device | None, ...] = ("phones", "tablets", "paper", None)
"""None leaves each exchange the device that the plan gave it."""


class _Option(Struct, frozen=True):
    text: str
    detail: str
    selected: bool


class _View(Struct, frozen=True):
    rules: str
    parts: list[tuple[str, str, str]]
    """Each file's name with its pages, how to print it, and what is in it."""
    further: bool
    bricks: list[_Option]
    devices: list[_Option]
    gutter: str
    saved: str
    stale: str


class PrintingPage(Page):
    needs_game = False

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._brick_mm = self.desk.local.get("brick_mm", float, BRICK_MM)
        self._further = False
        self._saved: Path | None = None

    def title(self) -> str:
        return tr("Print kit")

    def view(self) -> _View:
        rules, state, chosen = self._rules(), self.desk.state, self._brick_mm
        own = chosen not in (BRICK_MM, _SHORT_BRICK_MM)
        bricks = [
            _Option(_length(BRICK_MM), tr("2×4 lengthwise"), chosen == BRICK_MM),
            _Option(_length(_SHORT_BRICK_MM), tr("2×2, or crosswise"), chosen == _SHORT_BRICK_MM),
            _Option(_length(chosen) if own else "…", tr("other length"), own),
        ]
        game = state.game.name if state else tr("Usual rules")
        return _View(
            rules=" · ".join(filter(None, [game, staffing.group_text(rules)])),
            parts=_listed(rules, chosen, further=self._further),
            further=self._further,
            devices=[
                _Option(text=text, detail=detail, selected=devices == self._device())
                for devices, (text, detail) in zip(_DEVICES, _device_texts(), strict=True)
            ],
            bricks=bricks,
            gutter=_gutter_text(rules, chosen),
            saved=tr("Saved: {path}", path=self._saved) if self._saved else "",
            stale=tr("The pages that you saved last were for other rules.")
            if kit_state(self.desk) == "stale"
            else "",
        )

    def _choice(self, device: Device | None) -> str:
        """It holds for one game, so that it cannot overrule the next plan."""
        return f"{self.desk.state.game.id if self.desk.state else ''} {device}"

    def _device(self) -> Device | None:
        kept = self.desk.local.get("kit_devices", str, "")
        return next((device for device in _DEVICES if self._choice(device) == kept), None)

    def _rules(self) -> Rules:
        rules, device = rules_of(self.desk), self._device()
        return on_device(rules, device) if device else rules

    def _set_brick(self, brick_mm: float) -> None:
        check_brick(brick_mm)
        self.desk.local.set("brick_mm", brick_mm)
        self._brick_mm, self._saved = brick_mm, None

    @action
    def choose_devices(self, index: Index) -> None:
        self.desk.local.set("kit_devices", self._choice(_DEVICES[index]))
        self._saved = None

    @action
    def turn_list(self) -> None:
        self._further = not self._further

    @action
    def choose_brick(self, index: Index) -> None:
        if index < 2:
            self._set_brick((BRICK_MM, _SHORT_BRICK_MM)[index])
            return

        def typed(text: str) -> None:
            self._set_brick(float(text.replace(",", ".")) if text.count(",") < 2 else 0)

        hint = tr("Measure ten stones in a row and divide by ten.")
        self.shell.ask(
            Keypad(tr("Length of a stone in mm"), typed, hint=lambda _: hint, longest=5, signs=",")
        )

    @action
    def save(self) -> None:
        def write(folder: Path) -> None:
            inside = folder / f"Tenochtitlan {tr('Print kit')}"

            def saved(_: None) -> None:
                self._saved = inside
                note_saved(self.desk)

            work = self.shell.host.printer.kit(inside, self._rules(), self._brick_mm)
            self.shell.ask(Working(self.shell, tr("Making the print kit"), work, saved))

        self.shell.ask(FileChooser(self.shell, tr("Where to save it?"), write))

    @action
    def go_on(self) -> None:
        self.shell.home()

    @action
    def show_folder(self) -> None:
        if self._saved:
            self.shell.host.show_folder(self._saved)


def _listed(rules: Rules, brick_mm: float, *, further: bool) -> list[tuple[str, str, str]]:
    def line(file: contents.File) -> str:
        return f"{file.name} · {trn('{n} page', '{n} pages', file.pages)}"

    small, *others = contents.files(rules, brick_mm)
    on_top = {"money": tr("Only if you have no coins or chips.")}
    on_top |= {"paper_roofs": tr("To cut out and fold.")} if rules.paper_roofs else {}
    if further:
        hints = {"slips": tr("Print once, on both sides, turned on the long edge.")}
        return [(line(f), hints.get(f.parts[0].key, ""), "") for f in others if f.parts[0].key not in on_top]
    held = ", ".join(f"{part.title} ({part.pages})" for part in small.parts)
    return [
        (line(small), tr("Print once, on one side, at 100 %. Black and white will do."), held),
        *((line(file), on_top[file.parts[0].key], "") for file in others if file.parts[0].key in on_top),
        (tr("The further pages are saved too."), "", tr("You need not print them.")),
    ]


def _gutter_text(rules: Rules, brick_mm: float) -> str:
    length = number_text(round(rules.places * brick_mm / 10, 1))
    if fits_mat(brick_mm):
        return tr("The stones fit the A4 mats. A real gutter would be {cm} cm long.", cm=length)
    return tr("Too long for the mats: you need real gutters, {cm} cm long.", cm=length)


def _device_texts() -> list[tuple[str, str]]:
    return [
        (tr("Phones"), tr("in the browser")),
        (tr("Tablets"), tr("in the app")),
        (tr("Paper only"), tr("and one laptop")),
        (tr("As planned"), tr("for each exchange")),
    ]


def _length(brick_mm: float) -> str:
    return f"{number_text(brick_mm)} mm"

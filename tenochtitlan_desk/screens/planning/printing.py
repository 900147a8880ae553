"""The print kit: see its pages, choose the devices and the length of a brick, and save the PDF files."""

from itertools import count
from pathlib import Path

from msgspec import Struct

from tenochtitlan_desk.desk.sheets import rules_of
from tenochtitlan_desk.documents.exports.figures import number_text
from tenochtitlan_desk.documents.print_kit import contents, staffing
from tenochtitlan_desk.documents.print_kit.gutters import BRICK_MM, check_brick, fits_mat
from tenochtitlan_desk.rules.posts import on_device
from tenochtitlan_desk.rules.settings import Equipment, Rules
from tenochtitlan_desk.screens.frame.dialogs import Choice, Keypad, Option
from tenochtitlan_desk.screens.frame.file_chooser import FileChooser
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import Index, action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.frame.working import Working
from tenochtitlan_desk.screens.planning.saved_kit import kit_state, note_saved, printed_rules, slips_used
from tenochtitlan_desk.wording import tr, trn

_SHORT_BRICK_MM = 15.8
_DEVICES: tuple[Equipment | None, ...] = ("phones", "tablets", "paper", None)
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
        self._saved: tuple[Path, contents.Layout] | None = None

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
            parts=_listed(self._saved[1] if self._saved else self._layout(), further=self._further),
            further=self._further,
            devices=[
                _Option(text=text, detail=detail, selected=devices == self._device())
                for devices, (text, detail) in zip(_DEVICES, _device_texts(), strict=True)
            ],
            bricks=bricks,
            gutter=_gutter_text(rules, chosen),
            saved=tr("Saved: {path}", path=self._saved[0]) if self._saved else "",
            stale=tr("The pages that you saved last were for other rules.")
            if kit_state(self.desk) == "stale"
            else "",
        )

    def _choice(self, device: Equipment | None) -> str:
        """It holds for one game, so that it cannot overrule the next plan."""
        return f"{self.desk.state.game.id if self.desk.state else ''} {device}"

    def _device(self) -> Equipment | None:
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

    def _layout(self) -> contents.Layout:
        """After an earlier kit, only what has changed is printed anew, and for another game the slips."""
        rules, printed = self._rules(), printed_rules(self.desk)
        reprint = (
            contents.changed(printed, rules, self._brick_mm)
            if printed and kit_state(self.desk) == "stale"
            else []
        )
        slips = contents.small_kit(rules, self._brick_mm)[-1]
        if slips_used(self.desk) and slips not in reprint:
            reprint.append(slips)
        return contents.layout(rules, self._brick_mm, reprint)

    @action
    def save(self) -> None:
        self.shell.ask(FileChooser(self.shell, tr("Where to save it?"), self._choose_folder))

    def _choose_folder(self, parent: Path) -> None:
        folder = parent / f"Tenochtitlan {tr('Print kit')}"
        if not folder.exists():
            self._write(folder)
            return
        beside = next(path for n in count(2) if not (path := parent / f"{folder.name} {n}").exists())
        options = [
            Option(tr("Save beside it"), lambda: self._write(beside)),
            Option(tr("Replace it"), lambda: self._write(folder), "danger"),
        ]
        text = tr("The new one can go into the folder {name}.", name=beside.name)
        self.shell.ask(Choice(tr("There is a print kit here already"), text, options))

    def _write(self, folder: Path) -> None:
        layout = self._layout()

        def saved(_: None) -> None:
            self._saved = folder, layout
            note_saved(self.desk)

        work = self.shell.host.printer.kit(folder, self._rules(), self._brick_mm, layout)
        self.shell.ask(Working(self.shell, tr("Making the print kit"), work, saved))

    @action
    def go_on(self) -> None:
        self.shell.home()

    @action
    def show_folder(self) -> None:
        if self._saved:
            self.shell.host.show_folder(self._saved[0])


def _listed(layout: contents.Layout, *, further: bool) -> list[tuple[str, str, str]]:
    hints = {
        "money": tr("Only if you have no coins or chips."),
        "paper_roofs": tr("To cut out and fold."),
        "slips": tr("Print once, on both sides, turned on the long edge."),
    }

    def listed(file: contents.File) -> tuple[str, str, str]:
        line = f"{file.name} · {trn('{n} page', '{n} pages', file.pages)}"
        held = ", ".join(f"{part.title} ({part.pages})" for part in file.parts)
        if file == contents.reprint_file(file.parts):
            return line, tr("If you still have the last kit, print only this."), held
        if len(file.parts) > 1:
            return line, tr("Print once, on one side, at 100 %. Black and white will do."), held
        return line, hints.get(file.parts[0].key, ""), ""

    if further:
        return [listed(file) for file in layout.further]
    rest = tr("The further pages go into a folder of their own."), "", tr("You need not print them.")
    return [*map(listed, layout.on_top), rest]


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

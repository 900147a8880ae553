"""The print kit: choose the devices and the length of a brick, and save the PDF files."""

from pathlib import Path

from msgspec import Struct

from tenochtitlan_desk.desk.sheets import rules_of
from tenochtitlan_desk.documents.exports.figures import number_text
from tenochtitlan_desk.documents.print_kit import contents
from tenochtitlan_desk.documents.print_kit.devices import DEVICES, Devices
from tenochtitlan_desk.documents.print_kit.staffing import group_text
from tenochtitlan_desk.documents.print_kit.strip import BRICK_MM, check_brick
from tenochtitlan_desk.screens.frame.dialogs import Keypad
from tenochtitlan_desk.screens.frame.file_chooser import FileChooser
from tenochtitlan_desk.screens.frame.page import Page
from tenochtitlan_desk.screens.frame.screen import Index, action
from tenochtitlan_desk.screens.frame.shell import Shell
from tenochtitlan_desk.screens.frame.working import Working
from tenochtitlan_desk.wording import game_name, pricing_name, tr

_SHORT_BRICK_MM = 15.8


class _Option(Struct, frozen=True):
    text: str
    detail: str
    selected: bool


class _View(Struct, frozen=True):
    rules: str
    parts: list[tuple[str, str, str]]
    bricks: list[_Option]
    devices: list[_Option]
    gutter: str
    saved: str


class PrintingPage(Page):
    needs_game = False

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._brick_mm = self.desk.local.get("brick_mm", float, BRICK_MM)
        kept = self.desk.local.get("kit_devices", str, "")
        self._devices: Devices = next((devices for devices in DEVICES if devices == kept), "phones")
        self._saved: Path | None = None

    def title(self) -> str:
        return tr("Print kit")

    def view(self) -> _View:
        rules, state, chosen = rules_of(self.desk), self.desk.state, self._brick_mm
        own = chosen not in (BRICK_MM, _SHORT_BRICK_MM)
        bricks = [
            _Option(_length(BRICK_MM), tr("2×4 lengthwise"), chosen == BRICK_MM),
            _Option(_length(_SHORT_BRICK_MM), tr("2×2, or crosswise"), chosen == _SHORT_BRICK_MM),
            _Option(_length(chosen) if own else "…", tr("other length"), own),
        ]
        game = game_name(state.game) if state else tr("Usual rules")
        return _View(
            rules=f"{game} · {pricing_name(rules.pricing)}\n{group_text(rules, self._devices)}",
            parts=contents.what_to_print(self._devices),
            devices=[
                _Option(text=text, detail=detail, selected=devices == self._devices)
                for devices, (text, detail) in zip(DEVICES, _device_texts(), strict=True)
            ],
            bricks=bricks,
            gutter=tr(
                "A full gutter is then {cm} cm long.", cm=number_text(round(rules.places * chosen / 10, 1))
            ),
            saved=tr("Saved: {path}", path=self._saved) if self._saved else "",
        )

    def _set_brick(self, brick_mm: float) -> None:
        check_brick(brick_mm)
        self.desk.local.set("brick_mm", brick_mm)
        self._brick_mm, self._saved = brick_mm, None

    @action
    def choose_devices(self, index: Index) -> None:
        self.desk.local.set("kit_devices", DEVICES[index])
        self._devices, self._saved = DEVICES[index], None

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

            work = self.shell.host.printer.kit(inside, rules_of(self.desk), self._brick_mm, self._devices)
            self.shell.ask(Working(self.shell, tr("Making the print kit"), work, saved))

        self.shell.ask(FileChooser(self.shell, tr("Where to save it?"), write))

    @action
    def show_folder(self) -> None:
        if self._saved:
            self.shell.host.show_folder(self._saved)


def _device_texts() -> list[tuple[str, str]]:
    return [
        (tr("Phones"), tr("in the browser")),
        (tr("Tablets"), tr("with this program")),
        (tr("Paper only"), tr("and one laptop")),
    ]


def _length(brick_mm: float) -> str:
    return f"{number_text(brick_mm)} mm"

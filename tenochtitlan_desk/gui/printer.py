"""The print kit and the exports, as screens ask for them."""

from pathlib import Path

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.gui.exports import export
from tenochtitlan_desk.gui.pdf import kit
from tenochtitlan_desk.journal.whole_file import new_folder
from tenochtitlan_desk.rules.settings import Rules


class QtPrinter:
    def kit_parts(self, rules: Rules, brick_mm: float) -> list[tuple[str, str]]:
        return [(part.title, part.advice) for part in kit.parts(rules, brick_mm)]

    def write_kit(self, folder: Path, rules: Rules, brick_mm: float) -> None:
        with new_folder(folder):
            kit.write_kit(folder, rules, brick_mm)

    def export(self, desk: Desk, path: Path) -> None:
        export(desk, path)

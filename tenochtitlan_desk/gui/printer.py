"""Printing and exporting for the screens. It is slow to import, so a start does not."""

from collections.abc import Callable
from pathlib import Path

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.documents.files import Progress
from tenochtitlan_desk.documents.print_kit.contents import Layout
from tenochtitlan_desk.gui.exports import export_later
from tenochtitlan_desk.gui.pdf import kit
from tenochtitlan_desk.journal.whole_file import new_folder
from tenochtitlan_desk.rules.settings import Rules


class QtPrinter:
    def kit(self, folder: Path, rules: Rules, brick_mm: float, layout: Layout) -> Callable[[Progress], None]:
        def write(progress: Progress) -> None:
            with new_folder(folder):
                kit.write_kit(folder, rules, brick_mm, progress, layout)

        return write

    def export(self, desk: Desk, path: Path, *, certificates: bool) -> Callable[[Progress], None]:
        return export_later(desk, path, certificates=certificates)

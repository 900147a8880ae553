"""Writes the current game to a file, in the form that the file's ending names."""

from pathlib import Path

from tenochtitlan_desk.desk.closing import current_audit
from tenochtitlan_desk.desk.copies.transfer import export_game
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.documents.files import write_bytes
from tenochtitlan_desk.rules.refusal import Refusal


def export(desk: Desk, path: Path) -> None:
    """Only a PDF loads Qt."""
    state = desk.game
    match path.suffix.lower():
        case ".tdj":
            export_game(desk, path)
        case ".csv":
            from tenochtitlan_desk.documents.exports.trade_csv import trade_csv

            write_bytes(path, trade_csv(state))
        case ".xlsx":
            from tenochtitlan_desk.documents.exports.workbook import workbook

            write_bytes(path, workbook(state, current_audit(desk)))
        case ".pdf":
            from tenochtitlan_desk.gui.pdf.report import report_pdf

            write_bytes(path, report_pdf(state, current_audit(desk)))
        case _:
            raise Refusal("export_ending", file=path.name)

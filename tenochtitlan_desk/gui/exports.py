"""Writes the current game to a file, in the form that the file's ending names."""

from collections.abc import Callable
from pathlib import Path

from tenochtitlan_desk.desk.closing import current_audit
from tenochtitlan_desk.desk.copies.transfer import export_game
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.documents.files import Progress, write_bytes
from tenochtitlan_desk.rules.evaluation.audit import Audit, audit
from tenochtitlan_desk.rules.fold.history import History
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.wording import tr


def export(desk: Desk, path: Path, *, certificates: bool = False) -> Path | None:
    """Only a PDF loads Qt. Returns the new name of a journal file that had to make room."""
    if path.suffix.lower() == ".tdj" and not certificates:
        return export_game(desk, path)
    write_bytes(path, _content(desk.game, lambda: current_audit(desk), path, certificates))
    return None


def export_later(desk: Desk, path: Path, *, certificates: bool = False) -> Callable[[Progress], None]:
    """The export of the game as it is now, for another thread. That one folds a copy, as trades keep arriving."""
    game, index, reading = desk.game.game, desk.game_index, desk.clock.reading()
    entries = desk.history.everything(game.members)

    def write(progress: Progress) -> None:
        progress(0.1, tr("Reading the game"))
        history = History()
        history.add(entries)
        state = GameState(game, index, history)
        progress(0.4, tr("Making the file"))
        content = _content(
            state, lambda: audit(state, reading.elapsed_ms if reading else None), path, certificates
        )
        progress(0.9, tr("Saving"))
        write_bytes(path, content)

    return write


def _content(state: GameState, audited: Callable[[], Audit], path: Path, certificates: bool) -> bytes:
    match path.suffix.lower():
        case ".pdf" if certificates:
            from tenochtitlan_desk.gui.pdf.certificates import certificates_pdf

            return certificates_pdf(state)
        case _ if certificates:
            raise Refusal("certificates_ending", file=path.name)
        case ".csv":
            from tenochtitlan_desk.documents.exports.tables import trade_csv

            return trade_csv(state)
        case ".xlsx":
            from tenochtitlan_desk.documents.exports.tables import workbook

            return workbook(state, audited())
        case ".pdf":
            from tenochtitlan_desk.gui.pdf.report import report_pdf

            return report_pdf(state, audited())
        case _:
            raise Refusal("export_ending", file=path.name)

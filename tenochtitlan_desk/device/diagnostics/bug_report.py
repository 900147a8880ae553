"""One text file to send with a bug report. It holds checks and the log, and no key and no journal."""

import platform
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

from tenochtitlan_desk import __version__
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.diagnostics.checkup import Check
from tenochtitlan_desk.device.diagnostics.log import LOG_FILE
from tenochtitlan_desk.device.diagnostics.phone_checks import log_lines
from tenochtitlan_desk.device.phones.network_check import outcomes
from tenochtitlan_desk.documents.files import write_bytes
from tenochtitlan_desk.journal.whole_file import new_folder


def save_bug_report(app: App, checks: Iterable[Check], into: Path) -> Path:
    now = datetime.now().astimezone()
    lines = [
        f"Tenochtitlan Desk {__version__}, Python {platform.python_version()}, {platform.platform()}",
        now.isoformat(timespec="seconds"),
        "",
        *(f"[{check.verdict}] {check.title}: {check.found}" for check in checks),
        *log_lines(app.phones.firewall(), outcomes(app.desk)),
    ]
    for log in sorted(app.folder.glob(f"{LOG_FILE}*"), reverse=True):
        lines += ["", f"--- {log.name}", log.read_text(encoding="utf-8", errors="replace")]
    report = into / f"tenochtitlan-log-{now:%Y-%m-%d-%H%M%S}.txt"
    with new_folder(into):
        write_bytes(report, "\n".join(lines).encode(errors="replace"))
    return report

"""The log file in the data folder."""

import logging
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

LOG_FILE = "desk.log"


def start_log(folder: Path) -> None:
    """Where the folder cannot be written there is no log; opening the journal then says why."""
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(folder / LOG_FILE, maxBytes=1_000_000, backupCount=2, encoding="utf-8")
        logging.basicConfig(handlers=[handler], format="%(asctime)s %(levelname)s %(name)s: %(message)s")
        # The libraries' own chatter would drown ours.
        logging.getLogger("tenochtitlan_desk").setLevel(logging.INFO)

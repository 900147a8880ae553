import json
import secrets
import shutil
import tempfile
from argparse import Namespace
from pathlib import Path

from msgspec.structs import asdict

from tenochtitlan_desk.cli import progress_line
from tenochtitlan_desk.gui.self_check import self_check
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.wording import tr


def run(args: Namespace) -> int:
    if args.screenshot:
        args.screenshot.parent.mkdir(parents=True, exist_ok=True)
    # In a write-protected folder on Windows, tempfile would try two billion names before it gave up.
    scratch = Path(args.data or tempfile.gettempdir()) / f"self-check-{secrets.token_hex(8)}"
    scratch.mkdir(mode=0o700, parents=True)
    try:
        with progress_line() as progress:
            outcome = self_check(scratch, args.screenshot, progress)
    finally:
        shutil.rmtree(scratch)
    if args.json:
        print(json.dumps(asdict(outcome)))
    elif outcome.ok:
        print(tr("Self-check passed: the master saw {gold} gold and a stock of {stock}.", **asdict(outcome)))
    if not outcome.ok:
        raise Refusal("self_check_differs", gold=outcome.gold, stock=outcome.stock)
    return 0

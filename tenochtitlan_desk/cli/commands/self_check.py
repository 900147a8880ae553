import json
import tempfile
from argparse import Namespace
from pathlib import Path

from msgspec.structs import asdict

from tenochtitlan_desk.gui.self_check import self_check
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.wording import tr


def run(args: Namespace) -> int:
    if args.data:
        args.data.mkdir(parents=True, exist_ok=True)
    if args.screenshot:
        args.screenshot.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="self-check-", dir=args.data) as scratch:
        outcome = self_check(Path(scratch), args.screenshot)
    if args.json:
        print(json.dumps(asdict(outcome)))
    elif outcome.ok:
        print(tr("Self-check passed: the master saw {gold} gold and a stock of {stock}.", **asdict(outcome)))
    if not outcome.ok:
        raise Refusal("self_check_differs", gold=outcome.gold, stock=outcome.stock)
    return 0

"""The command line. Each command is imported only when it runs."""

import importlib
import io
import sys
from collections.abc import Sequence

from tenochtitlan_desk import wording
from tenochtitlan_desk.cli.arguments import parse
from tenochtitlan_desk.rules.refusal import Refusal


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows uses the ANSI code page, which lacks characters that a name may hold.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    args = parse(argv)
    wording.set_language(args.lang or wording.LANGUAGES[0])
    try:
        status: int = importlib.import_module(f"tenochtitlan_desk.cli.commands.{args.module}").run(args)
    except Refusal as refusal:
        print(wording.explain(refusal), file=sys.stderr)
        return 1
    except OSError as error:
        print(wording.explain(Refusal("system_refused", cause=error)), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status

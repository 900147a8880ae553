"""The command line. Each command is imported only when it runs."""

import errno
import importlib
import io
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress

from tenochtitlan_desk import wording
from tenochtitlan_desk.cli.arguments import parse
from tenochtitlan_desk.documents.files import Progress
from tenochtitlan_desk.rules.refusal import Refusal

_READER_LEFT = (errno.EPIPE, errno.EINVAL)  # Windows reports a closed pipe as the latter.


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows uses the ANSI code page, which lacks characters that a name may hold.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Output waits for the end, so that failing to show it is never taken for a refusal of what is already booked.
    output = io.StringIO()
    try:
        with redirect_stdout(output):
            status = _run(argv)
    finally:
        shown = not output.tell() or _show(output.getvalue())
    return status if shown else 1


@contextmanager
def progress_line() -> Iterator[Progress]:
    """One line of the terminal, which is blank again afterwards. A pipe or a file gets nothing."""
    shown, has_terminal = "", sys.stderr and sys.stderr.isatty()

    def show(share: float, step: str) -> None:
        nonlocal shown
        if has_terminal and (line := f"{int(share * 100):3} %  {step}".ljust(len(shown))) != shown:
            print(shown := line, end="\r", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print(" " * len(shown), end="\r", file=sys.stderr, flush=True)


def _run(argv: Sequence[str] | None) -> int:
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


def _show(text: str) -> bool:
    """False if the text was lost. A reader that has left, such as `head`, did not want it."""
    try:
        print(text, end="", flush=True)
    except OSError as error:
        with suppress(OSError):  # Left open, it would be flushed again at the exit.
            sys.stdout.close()
        if error.errno not in _READER_LEFT:
            print(wording.explain(Refusal("output_lost", cause=error.strerror)), file=sys.stderr)
            return False
    return True

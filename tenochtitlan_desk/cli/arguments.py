"""The spelling of every command and option. Programs rely on these: add, but never rename."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from tenochtitlan_desk import __version__
from tenochtitlan_desk.device.profile import ROLES, default_folder
from tenochtitlan_desk.rules.settings import COLOURS, DEVICES, PRICINGS
from tenochtitlan_desk.wording import LANGUAGES


def data_folder(args: Namespace) -> Path:
    folder: Path | None = args.data
    return folder or default_folder()


def parse(argv: Sequence[str] | None) -> Namespace:
    """An option may stand between the counts of `pad` or the files of `merge`, where argparse would stop."""
    top = _parser()
    args, rest = top.parse_known_args(argv)
    if args.rescue is not None and (args.role != "master" or args.phones is None):
        top.error("--rescue needs --role master and --phones")
    if args.module not in ("pad", "merge") or any(word.startswith("-") for word in rest):
        return top.parse_args(argv)
    if args.module == "pad":
        args.counts += rest
    else:
        args.files += map(Path, rest)
    return args


def _parser() -> ArgumentParser:
    top = ArgumentParser(
        prog="tenochtitlan-desk",
        description="Runs the yard game 'Die Baumeister von Tenochtitlan'. Without a command it opens the app.",
        allow_abbrev=False,
    )
    top.set_defaults(module="app")
    top.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    _add_common(top, None)
    top.add_argument("--role", choices=ROLES, help="what this device is")
    top.add_argument(
        "--colour", choices=COLOURS, action="append", help="the gutter or base served; may be repeated"
    )
    top.add_argument("--listen", metavar="ADDR[:PORT]", help="accept connections at this address only")
    top.add_argument("--connect", metavar="ADDR[:PORT]", help="dial this address")
    top.add_argument("--no-discovery", action="store_true", help="neither announce nor search by mDNS")
    _add_phones(top, None)
    top.add_argument(
        "--rescue",
        metavar="OLD_ADDR[:PORT]",
        help="with --role master --phones: get the game from the phones that knew their master at this address",
    )
    commands = top.add_subparsers(title="commands", metavar="COMMAND")

    def command(
        name: str, module: str, summary: str, *, json: bool = False, rules: bool = False
    ) -> ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(module=module)
        _add_common(sub, SUPPRESS)
        if json:
            sub.add_argument("--json", action="store_true", help="print the result as JSON")
        if rules:
            sub.add_argument("--rules", type=Path, metavar="FILE", help="a TOML rules file")
        return sub

    sub = command("demo", "demo", "play a practice game on a master and four stands, over loopback")
    sub.add_argument("--speed", type=float, default=10, metavar="N", help="times real time (default: 10)")
    sub.add_argument("--seed", type=int, default=1, metavar="S", help="the same seed gives the same game")
    _add_phones(sub, SUPPRESS)

    sub = command(
        "self-check", "self_check", "pair, tap a trade and read it on a master, over loopback", json=True
    )
    sub.add_argument("--screenshot", type=Path, metavar="FILE.png", help="save the stand's screen")

    sub = command("quote", "quote", "price a lot", json=True, rules=True)
    sub.add_argument("--stock", type=int, required=True, metavar="N", help="stones in the gutter")
    lot = sub.add_mutually_exclusive_group(required=True)
    lot.add_argument("--buy", type=int, metavar="K", help="the child buys K stones")
    lot.add_argument("--sell", type=int, metavar="K", help="the child sells K stones")
    lot.add_argument("--gold", type=int, metavar="G", help="the child buys as many as G pays for")
    sub.add_argument("--pricing", choices=PRICINGS, help="the price rule; overrides the rules file")

    sub = command("import", "import_sheet", "book a trade sheet or a building sheet into the current game")
    sub.add_argument("file", type=Path, metavar="FILE", help="CSV, XLSX or ODS")
    repeat = sub.add_mutually_exclusive_group()
    for flag, choice, does in (
        ("--replace", "replace", "withdraw that one"),
        ("--as-new", "both", "count both"),
    ):
        repeat.add_argument(
            flag,
            dest="choice",
            action="store_const",
            const=choice,
            help=f"if it repeats a booked sheet, {does}",
        )

    sub = command("export", "export", "write the current game to a file")
    sub.add_argument(
        "file", type=Path, metavar="FILE", help=".tdj journal, .csv trades, .xlsx workbook, .pdf report"
    )
    sub.add_argument("--certificates", action="store_true", help="a certificate for each district, as .pdf")

    sub = command("merge", "merge", "add what is new in journal files")
    sub.add_argument("files", type=Path, nargs="+", metavar="FILE.tdj")
    sub.add_argument("--join", action="store_true", help="join another game to the current one")

    command("declare", "declare", "declare the result from the final counts, or declare it anew")

    command("report", "report", "show the current game", json=True)

    sub = command("print", "print_kit", "write the print kit as PDF files", rules=True)
    sub.add_argument("folder", type=Path, metavar="DIR")
    sub.add_argument("--brick-mm", type=float, metavar="MM", help="the length of one stone in the gutter")
    sub.add_argument("--devices", choices=DEVICES, help="what all exchanges book on (default: as planned)")

    sub = command("simulate", "simulate", "play simulated games and sum them up", json=True, rules=True)
    sub.add_argument("--games", type=int, default=100, metavar="N", help="how many (default: 100)")
    sub.add_argument(
        "--hasty", action="store_true", help="with the other kind of children that plans hold for"
    )
    _add_simulation(sub)

    sub = command("plan", "plan", "propose rules for a group, its time and its bricks", json=True)
    sub.add_argument("--children", type=int, required=True, metavar="N", help="how many play")
    sub.add_argument("--minutes", type=int, required=True, metavar="M", help="how long they play")
    sub.add_argument("--people", type=int, metavar="N", help="who run it, with the leader (default: enough)")
    sub.add_argument("--devices", choices=DEVICES, help="what the exchanges book on (default: phones)")
    sub.add_argument("--bricks", type=int, metavar="B", help="owned of each colour (default: no limit)")
    sub.add_argument("--lap-seconds", type=float, metavar="S", help="the time of one lap, if known")
    either = sub.add_mutually_exclusive_group()
    either.add_argument("--pricing", choices=PRICINGS, help="the price rule (default: after_move)")
    either.add_argument(
        "--printed", type=Path, metavar="FILE.toml", help="keep these rules; say what to announce"
    )
    sub.add_argument("--write", type=Path, metavar="FILE.toml", help="save the plan as a rules file")
    _add_simulation(sub)

    sub = command("pad", "pad", "score one player of a table game", json=True)
    sub.add_argument("game", metavar="GAME")
    sub.add_argument("counts", nargs="*", default=[], metavar="KEY=N")
    return top


def _add_phones(to: ArgumentParser, default: object) -> None:
    to.add_argument(
        "--phones",
        nargs="?",
        const="",
        default=default,
        metavar="ADDR[:PORT]",
        help="open the browsers' port, and print each station's invitation as a line of JSON",
    )


def _add_simulation(to: ArgumentParser) -> None:
    to.add_argument("--seed", type=int, default=1, metavar="S", help="the same seed gives the same games")
    to.add_argument(
        "--assume",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="change an assumption; may be repeated",
    )
    to.add_argument(
        "--learn", action="store_true", help="measure assumptions in the data folder's current game"
    )


def _add_common(to: ArgumentParser, default: object) -> None:
    """These may stand before or after the command."""
    to.add_argument("--data", type=Path, metavar="DIR", default=default, help="the data folder")
    to.add_argument("--lang", choices=LANGUAGES, default=default, help="the language of screens and messages")

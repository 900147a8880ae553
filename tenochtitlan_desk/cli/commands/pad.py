import json
from argparse import Namespace
from collections import Counter

from tenochtitlan_desk.pads.game import Counts, TableGame
from tenochtitlan_desk.pads.games import table_game
from tenochtitlan_desk.pads.words import row_words, score_text, table_game_name
from tenochtitlan_desk.rules.refusal import Refusal


def run(args: Namespace) -> int:
    game = table_game(args.game.lower())
    counts = _counts(game, args.counts)
    lines, total, loses = game.lines(counts), game.total(counts), bool(counts[game.loses])
    if args.json:
        listed = [
            {"key": key, "text": row_words(game, key)[0], "points": points} for key, points in lines.items()
        ]
        print(json.dumps({"total": total, "lines": listed, "ranks_last": loses}))
        return 0
    for key, points in lines.items():
        print("{:6}  {} ({})".format(points, *row_words(game, key)))
    # Windows' code pages lack the minus sign.
    print(f"{table_game_name(game)}: {score_text(total)}".replace("−", "-"))
    if loses:
        print(": ".join(row_words(game, game.loses)))
    return 0


def _counts(game: TableGame, arguments: list[str]) -> Counts:
    counts: Counts = Counter()
    for argument in arguments:
        typed, _, number = argument.partition("=")
        try:
            key, value = typed.strip().lower(), int(number)
        except ValueError:
            raise Refusal("pad_count_unreadable", argument=argument) from None
        if key in counts:
            raise Refusal("pad_key_repeated", key=key)
        game.check_count(key, value)
        counts[key] = value
    if objection := game.objection([counts]):
        raise objection
    return counts

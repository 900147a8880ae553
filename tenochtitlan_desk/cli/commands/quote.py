import json
from argparse import Namespace

from msgspec.structs import replace

from tenochtitlan_desk.rules import ladder
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import MOST_GOLD, Rules
from tenochtitlan_desk.wording import gold_text, lines_text, side_name, stones_text, tr


def run(args: Namespace) -> int:
    rules = Rules()
    if args.rules:
        from tenochtitlan_desk.documents.rules_file import read_rules

        rules = read_rules(args.rules)
    rules = replace(rules, pricing=args.pricing or rules.pricing)
    offer = _offer(rules, args)
    rate = ladder.rate(rules, offer.stock_after)
    if args.json:
        lines = [{"price": price, "stones": stones} for price, stones in offer.lines]
        result = {"stones": offer.stones, "total": offer.total, "stock_after": offer.stock_after}
        print(json.dumps({**result, "rate_after": rate, "lines": lines}))
    else:
        total = " = ".join(filter(None, (lines_text(offer.lines), gold_text(offer.total))))
        print(f"{side_name(offer.side)}, {stones_text(offer.stones)}: {total}")
        print(tr("Afterwards: stock {stock}, rate {rate}", stock=offer.stock_after, rate=rate))
    return 0


def _offer(rules: Rules, args: Namespace) -> ladder.Quote:
    if args.sell is not None:
        return ladder.quote(rules, "sell", args.stock, args.sell)
    if args.buy is not None:
        return ladder.quote(rules, "buy", args.stock, args.buy)
    ladder.check_stock(args.stock)
    if not 0 <= args.gold <= MOST_GOLD:
        raise Refusal("gold_out_of_range", least=0, most=MOST_GOLD)
    if stones := ladder.affordable(rules, args.stock, args.gold):
        return ladder.quote(rules, "buy", args.stock, stones)
    return ladder.Quote(
        side="buy", stones=0, total=0, lines=(), stock_before=args.stock, stock_after=args.stock
    )

"""What a journal file or a backup would add, in words."""

import time

from tenochtitlan_desk.desk.copies.transfer import Arrival, GameNews
from tenochtitlan_desk.rules.settings import COLOURS
from tenochtitlan_desk.wording import colour_name, game_name, tr, trn

_MOST_GAMES = 2


def written_at(wall_ms: int) -> str:
    """By the clock of the device that wrote, which may be anything."""
    return time.strftime("%d.%m.%Y %H:%M", time.localtime(wall_ms // 1000 % 2**34))


def entries_text(entries: int) -> str:
    return trn("{n} new entry", "{n} new entries", entries)


def news_text(arrival: Arrival) -> str:
    news = arrival.news()
    if not news:
        return tr("Nothing new: this device has all of it already.")
    named = [item for item in news if item.game][:_MOST_GAMES]
    lines = [_line(item) for item in named]
    if rest := len(arrival.new) - sum(item.entries for item in named):
        lines.append(tr("Further games: {entries}", entries=entries_text(rest)))
    return "\n".join(lines)


def _line(news: GameNews) -> str:
    assert news.game is not None
    line = f"{game_name(news.game)}: {entries_text(news.entries)}"
    if news.trades:
        rules = news.game.rules
        exchanges = ", ".join(
            f"{colour_name(rules, c)} {news.trades[c]}" for c in COLOURS if c in news.trades
        )
        trades = sum(news.trades.values())
        among = trn("among them {n} trade", "among them {n} trades", trades)
        line += f", {among} ({exchanges})"
    return line

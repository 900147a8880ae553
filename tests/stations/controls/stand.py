from tests.stations.device import Control, key


def _stand(view):
    counting, side = view.mode == "count", view.ladder.side
    controls = {
        "headline": Control(view.panel.headline, tone=view.panel.tone),
        "detail": Control(view.panel.detail),
        "stock": Control(view.stock_text),
        "confirm": key(
            "", "allow_late" if view.mode == "ended" else "confirm", off=view.mode == "trade" and not side
        ),
        "cancel": key("", "cancel", off=not (view.can_skip_count if counting else side)),
        "undo": key("", "undo", off=not view.can_undo),
        "recount": key("", "recount", off=counting),
        "counted": counting and key("", "ask_count"),
    }
    for side, totals in () if counting else (("buy", view.buy_totals), ("sell", view.sell_totals)):
        for stones, total in enumerate(totals, 1):
            controls[f"{side}{stones}"] = key(
                "", "choose", side, stones, off=view.mode != "trade" or not total
            )
            controls[f"{side}{stones}Total"] = Control(f"{total} G" if total else "–")
    return controls


PAGES = {"StandPage": _stand}

from tenochtitlan_desk.wording import tr
from tests.support.camp.device import Control, key


def _stand(view):
    mode = view.mode
    till = tr("Till %1").replace("%1", str(view.cash))
    return {
        "headline": Control(view.panel.headline, tone=view.panel.tone),
        "detail": Control(view.panel.detail),
        "changeDue": Control(view.change),
        "stock": Control(view.stock_text),
        "confirm": key(view.confirm_text, "confirm", off=not view.confirm_tone),
        "cancel": key(tr("Cancel"), "cancel", off=not view.can_cancel),
        "undo": key(f"{tr('Undo')} {view.undo_gutter}", "undo", off=not view.can_undo),
        "more": key(f"{tr('More')} {till * view.cash_low}", "toggle_tools", tone="warning" * view.cash_low),
        **{
            f"district_{one.key}": key(
                one.name, "name_district", one.key, off=mode not in ("trade", "colour")
            )
            for one in view.districts
        },
        **_KEYS[view.keys](view),
    }


def _lots(view):
    controls, off = {}, view.mode != "trade"
    for side, totals in (("buy", view.buy_totals), ("sell", view.sell_totals)):
        controls[f"{side}More"] = key("", "ask_lot", side, off=off or not totals[-1])
        for stones, total in enumerate(totals, 1):
            controls[f"{side}{stones}"] = key("", "choose", side, stones, off=off or not total)
            controls[f"{side}{stones}Total"] = Control(f"{total} G" if total else "–")
    return controls


def _count(view):
    steps = {f"count{by:+}".replace("-", "−"): key("", "nudge", by) for by in (-5, -1, 1, 5)}
    return steps | {"counted": key(view.ladder.stock, "ask_count")}


def _colours(view):
    return {
        f"tab_{one.colour.key}": key(
            f"{one.colour.name} {one.state}", "choose_colour", one.colour.key, off=view.mode != "colour"
        )
        for one in view.gutters
    }


def _tools(view):
    return {
        "change": key("", "ask_paid", off=not view.can_change),
        "budget": key("", "ask_budget", off=not view.can_budget),
        "trades": key("", "show_trades"),
        "recount": key("", "recount", off=view.mode in ("count", "stopped")),
        "till": key(tr("Till %1").replace("%1", str(view.cash)), "show_till", tone="danger" * view.cash_low),
    }


def _stopped(view):
    return {"stopped": Control(view.stopped_text), "takeBack": key("", "take_back")}


def _till(view):
    cash = tr("The till should hold %1").replace("%1", view.cash)
    return {
        "cash": Control(cash, tone="warning" if view.warning else "good"),
        "lastCount": Control(view.counted),
        "topUp": key("", "top_up"),
        "countTill": key("", "count"),
        "undoTopUp": key("", "undo_top_up", off=not view.can_undo),
    }


def _trades(view):
    return {
        name: control
        for index, row in enumerate(view.rows)
        for name, control in (
            (f"trade{index}", Control(row.text)),
            (f"void{index}", key("", "void_trade", row.id, off=row.void)),
        )
    }


_KEYS = {"lots": _lots, "count": _count, "colours": _colours, "tools": _tools, "stopped": _stopped}
PAGES = {"StandPage": _stand, "TillPage": _till, "TradesPage": _trades}

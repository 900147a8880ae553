from tests.support.camp.device import Control, key


def _base(view):
    return {
        "message": Control(tone=view.tone),
        "headline": Control(view.headline),
        "detail": Control(view.detail),
        "rows": Control(view.rows),
        "slips": Control(view.slips),
        "payRow": key(view.reward, "pay_rows", 1, off=view.closed),
        **{f"payRows{n}": key(n, "pay_rows", n, off=view.closed) for n in range(2, view.most_at_once + 1)},
        "issueSlip": key("", "issue_slip", off=view.closed),
        "late": view.closed and key("", "add_late"),
        "undo": key("", "undo", off=not view.can_undo),
    }


PAGES = {"DistrictBasePage": _base}

"""The controls of the Qt-free screens, under the names that QML and the pages give them.

Each module here has `PAGES`: by the name of a page's class, a function from its view to its controls. None is hidden.
"""

from tenochtitlan_desk.screens.frame.dialogs import Choice, Keypad
from tenochtitlan_desk.wording import tr
from tests.support.camp.device import Control, key

PAGES = {
    "StopPage": lambda view: {
        "stop": Control(),
        "stopHeadline": Control(view.headline),
        "stopWayOn": key(view.way_on, "decide", "on"),
        "stopStay": key(view.stay, "decide", "stay"),
    },
    "ClockPage": lambda view: {one.name: key(one.text, "use", one.name) for one in view.keys},
}


def _of(screen, controls):
    return {name: one._replace(do=one.do and (screen, *one.do)) for name, one in controls.items() if one}


def _under(controls):
    return {name: one._replace(covered=True) for name, one in controls.items()}


def frame_controls(shell, page):
    view = shell.view()
    controls = page | _of(shell, _header(view))
    if pause := view.pause:
        stop = {
            "pauseStop": Control(pause.time),
            "pauseDetail": Control(pause.detail),
            "pauseUnheard": Control(pause.unheard),
            **{one.name: key(one.text, "use_pause", one.name) for one in pause.keys},
        }
        controls = (
            _under(controls) | _of(shell, stop) if pause.covering else controls | {"pauseSoon": Control()}
        )
    if (alert := view.alert) and "pauseSoon" not in controls:
        options = {
            f"alertOption{n}": key(text, "answer_alert", alert.id, n) for n, text in enumerate(alert.options)
        }
        controls |= _of(shell, {"alertText": Control(alert.text), **options})
    if dialog := shell.dialog:
        own = _choice(dialog.view()) if isinstance(dialog, Choice) else {}
        own = _keypad(dialog.view()) if isinstance(dialog, Keypad) else own
        controls = _under(controls) | _of(dialog, {"dialog": Control(), **own})
    if notice := view.notice:
        controls |= _of(
            shell, {"notice": key(notice.text, "hide_notice"), "noticeText": Control(notice.text)}
        )
    return controls


def _header(view):
    top, call, banner = view.header, view.intercom, view.banner
    return {
        "title": Control(top.title),
        "back": view.can_go_back and key("", "back"),
        "practiceMark": top.practice and Control(tr("PRACTICE")),
        "clockChip": top.clock and key(top.clock.text, "go", "clock", tone=top.clock.tone),
        "linkChip": top.link and key(top.link.text, "show_links", tone=top.link.tone),
        "intercom": call and key(f"{call.text} {call.detail}", "open_intercom", tone=call.tone),
        "banner": banner and key(f"{banner.title} {banner.text}", "hide_banner"),
        **{f"tab_{tab.key}": key(tab.name, "show_colour", tab.key) for tab in top.tabs},
    }


def _choice(view):
    return {
        "dialogTitle": Control(view.title),
        "dialogText": view.text and Control(view.text),
        "dialogCancel": key(view.cancel, "cancel"),
        **{f"option{n}": key(text, "choose", n, tone=tone) for n, (text, tone) in enumerate(view.options)},
    }


def _keypad(view):
    return {
        "dialogTitle": Control(view.title),
        "typed": Control(view.typed),
        "hint": Control(view.hint),
        "erase": key("⌫", "erase"),
        "dialogCancel": key(tr("Cancel"), "cancel"),
        "dialogAccept": key(tr("OK"), "accept", off=not view.ready),
        **{f"digit{digit}": key(digit, "press", digit) for digit in "0123456789" + "".join(view.signs)},
    }

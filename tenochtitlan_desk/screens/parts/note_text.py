"""Calls and messages in words, for the Qt screens and the browser's."""

from tenochtitlan_desk.desk.show import message_holds
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.rules.intercom.events import CallMade, MessageSent, Need, Phrase
from tenochtitlan_desk.rules.intercom.notes import Progress
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.screens.parts.device_text import role_text
from tenochtitlan_desk.wording import lookup, tr


def phrase_text(phrase: Phrase) -> str:
    return lookup(f"phrase.{phrase}")


def message_text(message: MessageSent) -> str:
    return phrase_text(message.phrase) if message.phrase else message.text


def board_message(app: App) -> str:
    """What the leader has put on the board; empty while there is nothing."""
    message = app.intercom.notes.on_board
    return message_text(message.event) if message and message_holds(app.desk, message.entry) else ""


def need_text(need: Need) -> str:
    return lookup(f"need.{need}.key")


def call_text(rules: Rules, call: CallMade) -> str:
    """As the leader reads it."""
    return lookup(f"need.{call.need}.call").format(station=role_text(rules, call.role, call.colours))


def answer_text(need: Need) -> str:
    return lookup(f"need.{need}.answer")


def progress_text(progress: Progress) -> str:
    match progress:
        case "under_way":
            return tr("not there yet")
        case "arrived":
            return "✓ " + tr("arrived")
    return "✓✓ " + tr("read")

"""What a page and the master say to each other. docs/phones.md tells the whole story.

    scan    GET  /BUILD/#invitation=HEX     the entrance page; the fragment never leaves the browser
            POST /join    Join -> Welcome   once for each scan, also of the rescue code
    tap     GET  /BUILD/app                 the station
            POST /sync    Sync -> Synced    after each booking, and every second or two

A body is one JSON object, sent as text/plain so that no browser asks first. Any status but 200 carries `Refused`,
and nothing was stored. Both posts may be repeated at will. Fields that a reader does not know are ignored.

- The page makes its token, and stores it before it joins. The device id is derived from the token, so scanning
  again, or repeating a join whose answer was lost, gives the same device. A token keeps every seat that it was
  invited to.
- A stand's seat may name `others`, its further gutters, and its snapshot then has a part for each. The page calls
  such a seat `stand-blue-yellow`. A removed stand that is invited to one of its gutters again may write for all of
  them.
- A phone's streams are named after its device id, so no other device can use them. It begins one with each page
  load, with each game and after each failed commit.
- The page keeps the master's last answers as a cache, which pages of another build do not read.
"""

from typing import Annotated

from msgspec import Meta, Raw, Struct

from tenochtitlan_desk.desk.clock import Reading
from tenochtitlan_desk.rules.entry import Entry
from tenochtitlan_desk.rules.phones import Seat
from tenochtitlan_desk.rules.refusal_codes import Code
from tenochtitlan_desk.rules.settings import COLOURS, Colour
from tenochtitlan_desk.sync.status import Name, Natural, Text

PROTOCOL = 2
"""Raised with each release that changes the pages. An older page is refused until its phone scans again."""
JOIN_PATH = "/join"
SYNC_PATH = "/sync"
LARGEST_BODY = 128 * 1024
"""In bytes. A page stops filling a request at half of this, so the largest entry still fits."""
MOST_ENTRIES = 50
MOST_STREAMS = 200
MOST_SEATS = 32

Secret = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
"""128 random bits."""


def entrance_path(build: str) -> str:
    return f"/{build}/"


def app_path(build: str) -> str:
    return f"/{build}/app"


class Join(Struct, frozen=True, kw_only=True):
    """The page makes `token` once and stores it before it asks, so a lost answer leaves no second device."""

    v: int
    token: Secret
    invitation: Secret
    build: Name
    """That of the page that asks: a rescue code must open the very page that the phone has cached."""
    model: Annotated[str, Meta(max_length=16)] = ""
    """"iPhone", "iPad" or "Android", if the page can tell."""
    check: Text = ""
    """The network check that the page belongs to, if it does."""
    seats: Annotated[tuple[Seat, ...], Meta(max_length=MOST_SEATS)] = ()
    """With a rescue code: all that the phone has had, the present one last."""
    kept: Annotated[tuple[Entry, ...], Meta(max_length=MOST_ENTRIES)] = ()
    """With a rescue code: what masters gave it to `keep`."""
    clock: Reading | None = None


class Welcome(Struct, frozen=True, kw_only=True):
    v: int = PROTOCOL
    device: str
    """The same for the same token, on every master. A stream of this phone is named `DEVICE-` and 8 hex digits."""
    seat: Seat


class Sync(Struct, frozen=True, kw_only=True):
    v: int
    token: Secret
    seat: Seat
    """What the page shows: any seat that this token was invited to."""
    entries: Annotated[tuple[Entry, ...], Meta(max_length=MOST_ENTRIES)] = ()
    """Those beyond the last `heads`, oldest first, each as the array of `Entry`'s fields."""
    written: Annotated[dict[Name, Natural], Meta(max_length=MOST_STREAMS)] = {}
    """The highest sequence of each stream that the phone has yet to deliver; of too many, the newest."""
    seen: Text = ""
    """The `tag` of the snapshot that the page has."""
    game: Text = ""
    """The one that the page books in. Empty just after a station's code was scanned: it then follows the master."""
    kept: Annotated[tuple[tuple[Name, Name, Natural], ...], Meta(max_length=MOST_ENTRIES)] = ()
    """The game, stream and sequence of each entry that it has been given to `keep`."""
    games: Annotated[tuple[Name, ...], Meta(max_length=MOST_STREAMS)] = ()
    """All in which the phone has ever written; of too many, the newest."""
    unsaved: Annotated[tuple[Colour, ...], Meta(max_length=len(COLOURS))] = ()
    """The districts of `game` with a final count in the making."""
    check: Text = ""
    """As in `Join`."""


class Rejected(Struct, frozen=True, kw_only=True):
    """An entry that the master will not take. Its stream stops there; the page keeps it, and says so."""

    stream: str
    seq: int
    code: Code
    text: str


class Synced(Struct, frozen=True, kw_only=True):
    """All fields are of one instant, after the request's entries were committed."""

    v: int = PROTOCOL
    build: str
    """The master's pages. If it is not the page's own, a new scan fetches them."""
    game: str
    """The game that new entries are written in."""
    name: str
    """The game's. Empty unless the leader gave it one."""
    channel: str
    """What stands in its place for calls and answers to messages."""
    games: tuple[str, ...]
    """Both, with the games joined to them. Entries of these are sent again whenever `heads` lacks them."""
    held: tuple[str, ...] = ()
    """Those of the request's `games` that this master knows. The same goes for them."""
    heads: dict[str, int]
    """How far the master holds each stream of this phone, in any game. One that is not named is at 0."""
    lamport: int
    """A new entry counts on from this or from the phone's own highest, whichever is greater."""
    clock: Reading | None
    keep: tuple[Entry, ...]
    """Those of the master's entries that the phone lacks in order to bring the game to another laptop."""
    rejected: tuple[Rejected, ...]
    tag: str
    snapshot: Raw
    """What the seat's screen shows, with everything up to `heads` in it; null if `tag` is the request's `seen`."""


class Refused(Struct, frozen=True, kw_only=True):
    """`text` is in the master's language, for a page that does not know `code`."""

    v: int = PROTOCOL
    code: Code
    text: str


STATUS: dict[Code, int] = {
    "phone_malformed": 400,
    "phone_page_older": 400,
    "phone_page_newer": 400,
    "phone_unknown": 403,
    "phone_removed": 403,
    "phone_game_unknown": 409,
    "phone_invitation_lapsed": 403,
    "phone_wrong_seat": 403,
    "phone_foreign": 403,
    "phone_too_many": 403,
    "phone_check_over": 410,
    "phone_oversized": 413,
    "phone_flooding": 429,
    "phone_not_master": 503,
    "phone_awaits_choice": 503,
    "phone_not_stored": 503,
}
"""Every refusal of a whole request. After any of them the page keeps its entries, and asks again later."""

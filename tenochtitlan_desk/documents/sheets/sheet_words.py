"""The words and numbers that a cell of a sheet may hold, in German and English."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, TypeVar

from tenochtitlan_desk.rules.building import Kind
from tenochtitlan_desk.rules.settings import Colour, Rules
from tenochtitlan_desk.rules.sheets.rows import Action

T = TypeVar("T")
Column = Literal[
    "colour", "minute", "action", "stones", "gold", "district", "note", "game", "kind", "floors", "roof"
]
Extra = Literal["times", "cancelled", "valid", "amount", "correction", "points", "stock", "till"]
"""What a column that is none of the sheet's own does to its row, or confirms of it."""

GAME_MARK = "td-"
"""Stands before the game's id in an export, so that no spreadsheet takes the id for a number."""

FORMULA_SIGNS = "=+-@"
_INVISIBLE = dict.fromkeys([*range(9), *range(14, 28), 0xAD, *range(0x200B, 0x2010), 0x2060, 0xFEFF])
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def tidy(cell: str) -> str:
    """The cell on one line, without stray spaces, invisible characters or the apostrophe before an export's text."""
    if not (cell.isascii() and cell.isalnum()):
        cell = " ".join(unicodedata.normalize("NFC", cell).translate(_INVISIBLE).split())
    return cell[1:] if len(cell) > 1 and cell[0] == "'" and cell[1] in FORMULA_SIGNS else cell


@lru_cache(maxsize=4096)
def spelling(word: str) -> str:
    """The same for Grün, GRUEN and grün."""
    return tidy(word).casefold().translate(_UMLAUTS).rstrip(".:")


def _vocabulary(words: Mapping[T, str]) -> dict[str, T]:
    return {spelling(word): meaning for meaning, listed in words.items() for word in listed.split()}


_COLUMNS: dict[str, Column] = _vocabulary(
    {
        "colour": "Börse Borse Rinne Farbe Exchange Gutter Colour Color",
        "minute": "Minute Minuten Min Minutes Restzeit Remaining",
        "action": "Aktion Action K/V K/V/Z Kauf/Verkauf",
        "stones": "Steine Stein Stones Bricks",
        "gold": "Gold",
        "district": "Viertel Team District",
        "note": "Notiz Notizen Bemerkung Note Notes",
        "game": "Spiel Game",
        "kind": "Typ Type Kind",
        "floors": "Etagen Etage Floors Floor",
        "roof": "Dach Roof",
    }
)
ACTIONS: dict[str, Action] = _vocabulary(
    {
        "buy": "Kauf kaufen kauft gekauft gek K buy buys bought purchase purchased",
        "sell": "Verkauf verkaufen verkauft Verk VK V sell sells sold sale",
        "count": "Zählung zählen gezählt nachzählen nachgezählt Zähl gez Z count counted recount recounted "
        "Anfangszählung Startzählung Endzählung Schlusszählung",
    }
)
KINDS: dict[str, Kind] = _vocabulary(
    {"house": "Haus H house", "villa": "Villa V", "palace": "Palast P palace"}
)
ROOFS: dict[str, bool] = _vocabulary(
    {True: "ja j x × ✓ 1 mit wahr yes y true", False: "nein n 0 ohne falsch no false"}
)
_COLOURS: dict[str, Colour] = _vocabulary(
    {"blue": "Blau blue", "yellow": "Gelb yellow", "green": "Grün Grun green", "white": "Weiß white"}
)
_OFFERED: dict[str, Column] = _vocabulary(
    {
        "action": "Kauf Verkauf Zählung buy sell count purchase sale",
        "kind": "Haus Villa Palast house palace",
        "floors": "1 2 3 4 5",
        "roof": "ja nein yes no",
    }
)
_DITTOS = {
    *('"', '""', "''", "„", "“", "”", "“”", "„“", "〃", "″", "‘‘", "’’", ",,", "||", "//", "^", "↑"),
    *("dito", "dto", "do", "s.o", "s. o", "ebenso", "wie oben", "siehe oben"),
    *("ditto", "idem", "same", "as above"),
}
_TOTAL = re.compile(
    r"((zwischen|end|gesamt|seiten)?summen?|gesamt\w*|insgesamt|zusammen|uebertrag|saldo|ergebnis"
    r"|(sub|grand )?totals?|sum)\b|[∑\N{GREEK SMALL LETTER SIGMA}]"
)
_TITLE = re.compile(
    r"(seite|blatt|(handels|gebaeude)?bogen|handelsliste|page|(trade |building )?sheet) ?(\d+( ?(/|von|of) ?\d+)?)?"
    r"|rueckseite|die baumeister von tenochtitlan|boerse|rinne|viertel|team|exchange|gutter|district"
)
_EXAMPLE = re.compile(r"\b(beispiel|bsp|z\. ?b|example|e\.g)\b")
_SPARE_TAB = re.compile(
    r"summen?|auswertung|statistik|pivot\w*|beispiele?|muster|anleitung|legende|(auswahl)?listen"
    r"|totals?|sums|summary|examples?|instructions|legend|lists"
)
_CANCELLED = re.compile(
    r"\b(storno|storniert|stornierung|ungueltig|(durch)?gestrichen|streichen|geloescht|loeschen|annulliert"
    r"|rueckgaengig|zurueckgenommen|(zaehlt|gilt) nicht|nicht (buchen|zaehlen|werten|gueltig|gewertet)"
    r"|ignorieren|abgerissen|void(ed)?|cancel(l?ed)?|deleted?|invalid|ignored?|struck( out)?|crossed out)\b"
)
_EXTRAS: dict[Extra, re.Pattern[str]] = {
    "times": re.compile(
        r"(anzahl|anz\.?|zahl|menge|wie ?viele?|how many|count|number(?= of))( der| of)?"
        r"( ?(gebaeude|haeuser|bauten|buildings|houses|buchungen|trades))?"
        r"|stueck(zahl)?|stk|mal|wie oft|faktor|quantity|qty|times|gebaeude(an)?zahl"
    ),
    "cancelled": _CANCELLED,
    "valid": re.compile(r"gueltig|zaehlt|gilt|gewertet|werten|buchen|valid|counts"),
    "amount": re.compile(
        r"(gesamt|kauf)?(preis|betrag)|summe|bezahlt|kosten|geld|gld|muenzen|taler|gold ?\w+"
        r"|price|amount|paid|cost|total|coins"
    ),
    "points": re.compile(r"(gesamt)?punkte?|punktzahl|pkte?|points|score"),
    "stock": re.compile(r"(neuer |rest)?bestand( danach| nachher| neu)?|stock( after)?"),
    "till": re.compile(r"kasse|kassen(be)?stand|till"),
    "correction": re.compile(
        r".*\b(korrektur|korrigiert|rabatt|abzug|strafe|(straf|bonus|extra|sonder|zusatz|minus)punkte"
        r"|correction|corrected|discount|penalty)\b.*"
    ),
}
_PIECES = "stk|stck|st|stück|stueck|pcs|pc|pieces?|x|×|mal"
_UNITS = {
    "stones": f"steine?|stones?|bricks?|{_PIECES}",
    "gold": "gold(stücke?|stuecke?|münzen?)?|g|gs|münzen?|taler|coins?",
    "floors": "etagen?|et|stock(werke?)?|floors?",
    "times": f"gebäude|buildings?|{_PIECES}",
}


def _heading(cell: str) -> str:
    """A remark in brackets, as in "Gold (optional)", does not change a heading, and nor does "Dach?"."""
    return spelling(re.split(r"[(\[?*]", cell[:80])[0])


@lru_cache(maxsize=4096)
def column_of(heading: str) -> Column | None:
    return _COLUMNS.get(_heading(heading))


def extra_of(heading: str) -> Extra | None:
    return next((extra for extra, pattern in _EXTRAS.items() if pattern.fullmatch(_heading(heading))), None)


def is_ditto(cell: str) -> bool:
    return len(cell) < 12 and spelling(cell).strip("-–— ") in _DITTOS


def is_total(cell: str) -> bool:
    return bool(_TOTAL.match(spelling(cell[:80])))


def is_yes(cell: str) -> bool:
    return ROOFS.get(spelling(cell[:80]), False)


def choice_of(cell: str) -> Column | None:
    """The column in which a form offers this word."""
    return _OFFERED.get(spelling(cell[:80]))


@lru_cache(maxsize=4096)
def is_open_choice(cell: str) -> bool:
    """Whether the cell is as a form prints it, before one of its words is circled."""
    offered = [choice_of(word) for word in cell[:80].replace("/", " ").split()]
    return len(offered) > 1 and offered[0] is not None and len(set(offered)) == 1 and cell[0] not in "2345"


@lru_cache(maxsize=4096)
def is_example(cell: str) -> bool:
    return bool(_EXAMPLE.search(spelling(cell[:80])))


def names_spare_tab(name: str) -> bool:
    return bool(_SPARE_TAB.fullmatch(spelling(name[:80])))


def says_cancelled(cell: str) -> bool:
    return bool(_CANCELLED.fullmatch(spelling(cell[:80]).strip("!()*- ")))


def column_letters(number: int) -> str:
    """What a spreadsheet shows above a column: A for 1, AA for 27."""
    before, letter = divmod(number - 1, 26)
    return (column_letters(before) if before else "") + chr(ord("A") + letter)


def colours(rules: Rules) -> dict[str, Colour]:
    """The game's own names win over the usual ones."""
    return _COLOURS | {spelling(name): colour for colour, name in rules.names.items()}


def districts(rules: Rules) -> dict[str, Colour]:
    """A district goes by its colour and by its team's name."""
    return colours(rules) | {spelling(name): colour for colour, name in rules.teams.items()}


def without_title(cell: str) -> str:
    """The spelling of Gelb for "Viertel Gelb" or "Handelsbogen 1 von 4: Gelb", and nothing for a title alone."""
    return re.sub(rf"^(({_TITLE.pattern})\b[ :,·–-]*)+", "", spelling(cell[:80]))


def colour_of(cell: str, names: Mapping[str, Colour]) -> Colour | None:
    """Also reads "Schwarz (Weiß)", as an export writes a renamed colour so that any game understands it."""
    if not cell or spelling(cell[:80]) in names:
        return names.get(spelling(cell[:80]))
    name, _, usual = without_title(cell).rpartition("(")
    return (_COLOURS.get(usual.rstrip(")")) or names.get(name.strip())) if name else names.get(usual)


def is_figure(cell: str) -> bool:
    """Whether it begins as a number does, but for the 0 of an idle formula and the "1 2 3" of a form."""
    return cell.lstrip("+-−")[:1].isdigit() and bool(cell.strip("0.,")) and not is_open_choice(cell)


def signed_number(cell: str) -> int | None:
    number = whole_number(cell[:80].lstrip("-−– "))
    return -number if number and cell[0] in "-−–" else number


@lru_cache(maxsize=4096)
def whole_number(cell: str, column: str = "gold") -> int | None:
    """Reads 97, 97,00, 1.234 and the column's unit. None for all else, also for 1.000: one, or a thousand?"""
    cell = re.sub(rf"(?i)^\+|[.,][-–]$| ?({_UNITS[column]})\.?$", "", cell)
    if plain := re.fullmatch(r"([0-9]{1,9})([.,]0{1,2})?", cell):
        return int(plain[1])
    grouped = re.fullmatch(r"([1-9][0-9]{0,2})([., '’])([0-9]{3})((?!\2)[.,]0{1,2})?", cell)
    if grouped is None or (grouped[2] in ".," and grouped[3] == "000" and not grouped[4]):
        return None
    return int(grouped[1] + grouped[3])

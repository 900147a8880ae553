"""Two sheets under the default rules, with their results worked out by hand, and ways to book them."""

from tenochtitlan_desk.documents.sheets.sheet_file import read_sheet
from tenochtitlan_desk.rules.settings import Rules

# Blue: 38 + 2 - 10 = 30 stones, till 97 - 18 = 79.
# White: three stones at 9, 9 and 10 make 28; after the count 34 + 6 = 40 stones, till 28 - 55 = -27.
TRADES = """Börse;Minute;Aktion;Steine;Gold;Viertel;Notiz
Blau;3;Verkauf;2;18;Blau;
Blau;5;Kauf;10;97;Grün;
Weiß;6;Kauf;3;;Gelb;Preis vergessen
Weiß;20;Zählung;34;;;einer fehlt
Weiß;22;Verkauf;6;55;Weiß;
"""

# Blue 59, yellow 36 + 10 = 46, green 36 + 10 = 46, white 3.
BUILDINGS = """Viertel;Typ;Etagen;Dach
Blau;Palast;3;ja
Gelb;Villa;3;ja
Gelb;Haus;3;nein
Grün;Palast;2;x
Grün;Haus;3;
Weiß;Haus;1;ja
"""


def sheet_from(folder, text, name="bogen.csv", rules=None):
    (folder / name).write_text(text, "utf-8")
    return read_sheet(folder / name, rules or Rules())


def ledger(desk, colour):
    """Stock, trades and till."""
    gutter = desk.game.gutters[colour]
    return gutter.stock, gutter.trade_count, gutter.till


def copy_entries(source, target):
    game = source.game.game
    target.merge(source.history.everything(game.members), {"game": game.id})

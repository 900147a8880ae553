from argparse import Namespace
from collections.abc import Iterator

from tenochtitlan_desk.cli.arguments import data_folder
from tenochtitlan_desk.cli.desks import open_desk
from tenochtitlan_desk.desk import sheets
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.documents.sheets import preview_text
from tenochtitlan_desk.documents.sheets.sheet_file import read_sheet
from tenochtitlan_desk.rules.fold.state import GameState
from tenochtitlan_desk.rules.sheets.rows import Sheet
from tenochtitlan_desk.wording import colour_name, team_name, tr, trn


def run(args: Namespace) -> int:
    # Opening for writing creates the data folder, so all that can be refused is tried first.
    with Desk.read(data_folder(args)) as desk:
        sheet = read_sheet(args.file, sheets.rules_of(desk))
        sheets.preview(desk, sheet, choice=args.choice)
    with open_desk(args) as desk:
        booked = sheets.book(desk, sheet, choice=args.choice)
        print("\n".join(_report(desk.game, sheet, booked, args.choice)))
    return 0


def _report(
    state: GameState, sheet: Sheet, booked: sheets.Preview, choice: sheets.Choice | None
) -> Iterator[str]:
    rules = state.rules
    if booked.status == "booked":
        yield tr("This sheet is already booked. It counts once.")
    elif booked.status == "withdrawn":
        yield tr("This sheet had been withdrawn. It counts again.")
    else:
        yield trn("{n} row booked.", "{n} rows booked.", sheet.rows)
    for repeat in booked.repeats:
        if choice == "replace":
            yield tr("It replaces {name}, which is withdrawn.", name=repeat.name)
        else:
            yield tr("{name} counts as well.", name=repeat.name)
    if choice == "replace" and sheet.trades and booked.status != "booked" and not booked.repeats:
        yield "! " + tr("No booked sheet is like this one, so none was withdrawn.")
    for colour, gutter in booked.gutters.items():
        yield f"{colour_name(rules, colour)}: {preview_text.gutter_text(gutter)}"
        yield from (f"! {warning}" for warning in preview_text.gutter_warnings(gutter))
    for district, buildings in booked.cities.items():
        yield f"{team_name(rules, district)}: {preview_text.city_text(rules, buildings)}"
        if (before := booked.replaced_cities.get(district)) is not None:
            yield "! " + preview_text.replaced_city_text(rules, before)
    if booked.status != "new":
        yield from (f"! {text}" for text in preview_text.counted_over(state, sheet))
    yield from (f"! {text}" for text in preview_text.passed_over(sheet))

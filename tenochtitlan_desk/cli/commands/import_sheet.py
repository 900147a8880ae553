from argparse import Namespace

from tenochtitlan_desk.cli.arguments import data_folder
from tenochtitlan_desk.desk import sheets
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.documents.sheets import preview_text
from tenochtitlan_desk.documents.sheets.sheet_file import read_sheet
from tenochtitlan_desk.wording import colour_name, tr, trn


def run(args: Namespace) -> int:
    # Opening for writing creates the data folder, so all that can be refused is tried first.
    with Desk.read(data_folder(args)) as desk:
        rules = sheets.rules_of(desk)
        sheet = read_sheet(args.file, rules)
        sheets.preview(desk, sheet)
    with Desk.open(data_folder(args)) as desk:
        booked = sheets.book(desk, sheet)
    if booked.status == "booked":
        print(tr("This sheet is already booked. It counts once."))
    elif booked.status == "withdrawn":
        print(tr("This sheet had been withdrawn. It counts again."))
    else:
        print(trn("{n} row booked.", "{n} rows booked.", sheet.rows))
    for colour, gutter in booked.gutters.items():
        print(f"{colour_name(rules, colour)}: {preview_text.gutter_text(gutter)}")
        for warning in preview_text.gutter_warnings(gutter):
            print(f"! {warning}")
    for district, buildings in booked.cities.items():
        print(f"{colour_name(rules, district)}: {preview_text.city_text(rules, buildings)}")
    if unread := preview_text.unread_text(sheet):
        print(f"! {unread}")
    return 0

"""The plan of helpers: a map of the yard, and a table to write their names into."""

from tenochtitlan_desk.art.drawing import Area
from tenochtitlan_desk.documents import yard_map
from tenochtitlan_desk.documents.exports.figures import Cell
from tenochtitlan_desk.documents.print_kit.guides import post_text
from tenochtitlan_desk.documents.print_kit.staffing import group_text, task_text
from tenochtitlan_desk.gui.pdf.canvas import MARGIN, WHITE, Align, Box, Canvas
from tenochtitlan_desk.gui.pdf.layout import table, titled_page
from tenochtitlan_desk.gui.pdf.marks import brick
from tenochtitlan_desk.rules.posts import posts
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.wording import clock_text, tr

_WIDTH = 210 - 2 * MARGIN


def draw_helper_plan(canvas: Canvas, rules: Rules) -> None:
    y = titled_page(canvas, tr("Plan of helpers"))
    canvas.text((MARGIN, y - 3, _WIDTH, 6), group_text(rules), 3.6)
    y = _map(canvas, rules, y + 5)
    note = tr(
        "Put the bases so far apart that a lap past all four takes about {time} minutes, with its "
        "marks. With a shorter lap the slips run out early. Every exchange is equally far from the "
        "building site.",
        time=clock_text(1000 * rules.lap_seconds),
    )
    y = canvas.paragraph(MARGIN, y + 3, _WIDTH, note, 3.8, bold=True) + 4
    rows: list[list[Cell]] = [
        [tr("Station"), tr("Helpers"), tr("Task"), tr("Who?")],
    ]
    rows += [[post_text(rules, post), post.people or None, task_text(post)] for post in posts(rules)]
    aligns: tuple[Align, ...] = ("left", "centre", "left", "left")
    table(
        canvas,
        (MARGIN, y),
        [42, 16, 84, 40],
        rows,
        row_height=min(12, (285 - y) / len(rows)),
        size=3.6,
        aligns=aligns,
    )


def _map(canvas: Canvas, rules: Rules, top: float) -> float:
    """Returns the y below it."""
    scale = _WIDTH / yard_map.WIDTH

    def on_page(area: Area) -> Box:
        x, y, width, height = (side * scale for side in area)
        return MARGIN + x, top + y, width, height

    yard = yard_map.yard_map(rules, tr("Lap: {time}", time=clock_text(1000 * rules.lap_seconds)))
    canvas.art(on_page(yard.ground.box), yard.ground)
    canvas.box(on_page(yard.lap_area), fill=WHITE, line=0.3)
    canvas.text(on_page(yard.lap_area), yard.lap, 4.2, bold=True, align="centre")
    for spot in yard.spots:
        canvas.box(on_page(spot.area), fill=WHITE, line=0.4)
        x, y, width, height = on_page(spot.picture_area)
        for index, colour in enumerate(spot.post.gutters):
            across = width / len(spot.post.gutters)
            brick(canvas, (x + index * across, y, across - 0.5, height), rules, colour)
        if spot.picture and not spot.post.gutters:
            canvas.art((x, y, width, height), spot.picture)
        canvas.label(on_page(spot.title_area), post_text(rules, spot.post), 4.2, bold=True, align="centre")
        x, y, width, height = on_page(spot.note_area)
        crew = min(5 * spot.crew.box[2] / spot.crew.box[3], width / 2) if spot.crew else 0
        left = x + max(width - crew - 1 - canvas.extent(_WIDTH, spot.note, 3.4)[0], 0) / 2
        if spot.crew:
            canvas.art((left, y, crew, height), spot.crew)
        canvas.text((left + crew + 1, y, width - crew - 1, height), spot.note, 3.4)
    return top + yard_map.HEIGHT * scale

"""The parts, emblems and buildings, as Qt's SVG module really draws them."""

from itertools import combinations, groupby

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from tenochtitlan_desk.art.buildings import building
from tenochtitlan_desk.art.drawing import Drawing, document, part, parts
from tenochtitlan_desk.art.emblems import emblem
from tenochtitlan_desk.gui.art import paint
from tenochtitlan_desk.gui.qt_setup import start_qt
from tenochtitlan_desk.rules.settings import COLOURS


def painted(drawing, side):
    start_qt(offscreen=True)
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter, QRectF(image.rect()), drawing)
    return image


def covered(drawing, side):
    image = painted(drawing, side).convertToFormat(QImage.Format.Format_Alpha8)
    alphas = bytes(image.constBits())
    return {divmod(at, side) for at, alpha in enumerate(alphas) if alpha > 127}


def test_every_part_is_drawn_and_stays_in_its_box():
    for name in (name for name, markup in parts().items() if "data-box" in markup):
        alone = part(name)
        x, y, width, height = alone.box
        side = max(width, height) * 2
        roomy = Drawing((x + (width - side) / 2, y + (height - side) / 2, side, side), alone.markup)
        dots = covered(roomy, 120)
        assert dots, name
        assert all(abs(row - 59.5) <= 60 * height / side + 1 for row, _ in dots), name
        assert all(abs(column - 59.5) <= 60 * width / side + 1 for _, column in dots), name


def test_the_emblems_differ_in_a_third_of_their_ink_even_when_small():
    shapes = [covered(emblem(district), 32) for district in COLOURS]
    assert all(len(one ^ other) > len(one | other) / 3 for one, other in combinations(shapes, 2))


def test_a_document_holds_only_the_parts_that_it_uses():
    canoe = document(part("canoe"))
    assert [name for name in parts() if f'id="{name}"' in canoe] == ["hull", "plume", "canoe"]


@pytest.mark.parametrize(("layers", "floors"), [(3, 1), (3, 3), (1, 2), (5, 2)])
def test_a_floor_shows_each_of_its_bricks(layers, floors):
    image = painted(building(["#FFC933", "#FFFFFF"], floors, layers=layers, tallest=3, roof="#A81616"), 600)
    down_the_yellow = (image.pixelColor(280, y).name() == "#ffc933" for y in range(600))
    assert sum(yellow for yellow, _ in groupby(down_the_yellow)) == layers * floors

"""Reads a PDF back as a person would: its text, and where on the page each word stands."""

from itertools import islice
from typing import NamedTuple

import pypdfium2

from tenochtitlan_desk.documents.print_kit import contents
from tenochtitlan_desk.gui.pdf.kit import file_pdf

MM = 25.4 / 72


class Word(NamedTuple):
    """The middle of the word, in millimetres from the top left corner."""

    text: str
    x: float
    y: float


def kit_file(rules, name, brick_mm=31.8):
    """The one PDF of the print kit that has `name` in its name, as bytes."""
    (file,) = (file for file in contents.files(rules, brick_mm) if name in file.name)
    return file_pdf(file, rules, brick_mm, lambda _: None)


def greys(pdf, page, box, scale=1):
    """The pixels in x, y, width and height, as a black-and-white printer has them: 0 is black."""
    x, y, width, height = (side / MM for side in box)
    with pypdfium2.PdfDocument(pdf) as opened:
        across, down = opened[page].get_size()
        crop = x, down - y - height, across - x - width, y
        return bytes(opened[page].render(scale=scale, grayscale=True, crop=crop).buffer)


def page_texts(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def page_words(path, pages=None):
    with pypdfium2.PdfDocument(path) as pdf:
        return [list(_words(page)) for page in islice(pdf, pages)]


def _words(page):
    text, letters, boxes = page.get_textpage(), "", []
    for index, letter in enumerate(text.get_text_range() + " "):
        if not letter.isspace():
            letters += letter
            boxes.append(text.get_charbox(index, loose=True))
        elif letters:
            (left, bottom, _, top), right = boxes[0], boxes[-1][2]
            yield Word(letters, (left + right) / 2 * MM, (page.get_height() - (top + bottom) / 2) * MM)
            letters, boxes = "", []

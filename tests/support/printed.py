"""Reads a PDF back as a person would: its text, and where on the page each word stands."""

from itertools import islice
from typing import NamedTuple

import pypdfium2

MM = 25.4 / 72


class Word(NamedTuple):
    """The middle of the word, in millimetres from the top left corner."""

    text: str
    x: float
    y: float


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

"""This module paints an upgrade's sentence with its rules terms highlighted, and the lines that explain the terms."""

import math

from arkanoid.language import Marked
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.pen import Highlight
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import DIM, MOONLIGHT

TERM_TINT = MOONLIGHT
ROWS = 4
MOST_EXPLANATIONS = 2 * ROWS
ROW_HEIGHT = 20
EXPLANATIONS_HEIGHT = ROWS * ROW_HEIGHT
COLUMN_GAP = 16


def highlights_in(sentence: Marked) -> list[Highlight]:
    return [Highlight(mark.start, mark.end, TERM_TINT) for mark in sentence.marks]


def paint_explanations(canvas: Canvas, box: Box, lines: tuple[Marked, ...]) -> None:
    """Paint the lines that explain terms, in two columns. The box has room for `MOST_EXPLANATIONS`."""
    rows = math.ceil(len(lines) / 2)
    width = (box.width - COLUMN_GAP) / 2
    for index, line in enumerate(lines):
        column, row = divmod(index, rows)
        x = box.x + column * (width + COLUMN_GAP)
        y = box.centre_y + (row - (rows - 1) / 2) * ROW_HEIGHT - 1
        canvas.text(line.text, x, y, 16, DIM, room=width, highlights=highlights_in(line))

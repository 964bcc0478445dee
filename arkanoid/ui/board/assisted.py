"""The mark on a record that was set with an assist, and the line that explains it."""

import math

from arkanoid.language import _
from arkanoid.ui.gfx.atlas import BLANK
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import DIM, GOOD, NIGHT, plate

MARK_ROOM = 18  # the width that the mark takes beside a number
LEGEND_SIZE = 16
TAG = Box(8, 0, 150, 24)  # on the rail over the case


def draw_mark(canvas: Canvas, x: float, y: float) -> None:
    """Draw the mark. It is a hollow diamond, so that it is told by its shape as well as by its colour."""
    for side, tint in ((12, NIGHT), (9, GOOD), (4, NIGHT)):
        canvas.sprite(BLANK, x, y, tint, (side, side), math.pi / 4)


def draw_legend(canvas: Canvas, x: float, y: float, room: float = 880) -> None:
    """Draw the line that explains the mark, centred on a point."""
    canvas.still(Box.around(x, y, room, 24), paint_legend)


def draw_tag(canvas: Canvas) -> None:
    """Draw the label that tells, during play, that this game's records will be marked."""
    canvas.still(TAG, _paint_tag)


def paint_legend(canvas: Canvas, box: Box) -> None:
    """Paint the line that explains the mark, in the middle of a box."""
    # Translators: explains a small mark that stands before it, and beside some scores, times and medals.
    _paint_marked(canvas, box, _("Assisted: made easier by an option, a restart, a skip or pauses"), LEGEND_SIZE)


def _paint_tag(canvas: Canvas, box: Box) -> None:
    plate(canvas, box)
    # Translators: a small label on a game that has had an assist, such as a slower speed or a restart.
    _paint_marked(canvas, box.inset(4), _("Assisted"), 14)


def _paint_marked(canvas: Canvas, box: Box, text: str, size: int) -> None:
    """Paint the mark and a text after it, centred together."""
    text_x = box.centre_x + MARK_ROOM / 2
    width = canvas.text(text, text_x, box.centre_y, size, DIM, "centre", room=box.width - MARK_ROOM - 4)
    draw_mark(canvas, text_x - width / 2 - MARK_ROOM / 2 - 2, box.centre_y)

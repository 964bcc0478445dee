"""The mark on a record that was set with an assist, and the line that explains it."""

import math

from arkanoid.language import _
from arkanoid.ui.gfx.atlas import BLANK
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import DIM, GOOD, NIGHT, plate

MARK_ROOM = 18  # units that it takes beside a figure
LEGEND_SIZE = 16
TAG = Box(8, 0, 150, 24)  # on the rail over the case


def draw_mark(canvas: Canvas, x: float, y: float) -> None:
    """A hollow lozenge, which is told by its shape as well as by its colour."""
    for side, tint in ((12, NIGHT), (9, GOOD), (4, NIGHT)):
        canvas.sprite(BLANK, x, y, tint, (side, side), math.pi / 4)


def draw_legend(canvas: Canvas, x: float, y: float, room: float = 880) -> None:
    """Centred on the place."""
    canvas.still(Box.around(x, y, room, 24), paint_legend)


def draw_tag(canvas: Canvas) -> None:
    """During play that will be marked."""
    canvas.still(TAG, _paint_tag)


def _paint_tag(canvas: Canvas, box: Box) -> None:
    plate(canvas, box)
    # Translators: a small label on a game that has had an assist, such as a slower speed or a restart.
    _paint_marked(canvas, box.inset(4), _("Assisted"), 14)


def paint_legend(canvas: Canvas, box: Box) -> None:
    # Translators: explains a small mark that stands before it, and beside some scores, times and medals.
    _paint_marked(canvas, box, _("Assisted: slower play, landing marker, no pests, restart or skip"), LEGEND_SIZE)


def _paint_marked(canvas: Canvas, box: Box, text: str, size: int) -> None:
    middle, room = box.centre_x + MARK_ROOM / 2, box.width - MARK_ROOM - 4
    width = canvas.text(text, middle, box.centre_y, size, DIM, "centre", room=room)
    draw_mark(canvas, middle - width / 2 - MARK_ROOM / 2 - 2, box.centre_y)

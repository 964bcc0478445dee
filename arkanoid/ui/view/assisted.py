"""The mark on a record that was set with help, and the line that explains it."""

import math

from arkanoid.language import _
from arkanoid.ui.gfx.atlas import BLANK
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.theme import DIM, GOOD, NIGHT

MARK_ROOM = 18  # units that it takes beside a figure
LEGEND_SIZE = 16


def mark(canvas: Canvas, x: float, y: float) -> None:
    """A hollow lozenge, which is told by its shape as well as by its colour."""
    for side, tint in ((12, NIGHT), (9, GOOD), (4, NIGHT)):
        canvas.sprite(BLANK, x, y, tint, (side, side), math.pi / 4)


def legend(canvas: Canvas, x: float, y: float, room: float = 880) -> None:
    """Centred on the place."""
    canvas.still(Box.around(x, y, room, 24), paint_legend)


def paint_legend(canvas: Canvas, box: Box) -> None:
    # Translators: explains a small mark that stands before it, and beside some scores, times and medals.
    text = _("Set with help: a slower game, the landing marker or no pests")
    middle, room = box.centre_x + MARK_ROOM / 2, box.width - MARK_ROOM - 4
    width = canvas.text(text, middle, box.centre_y, LEGEND_SIZE, DIM, "centre", room=room)
    mark(canvas, middle - width / 2 - MARK_ROOM / 2 - 2, box.centre_y)

"""Draws a character's portrait on a menu or in a table."""

from arkanoid.game.state.character import Character
from arkanoid.ui.board.looks import portrait_picture
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, Tint

LOCKED: Tint = (0.3, 0.29, 0.33, 1.0)


def draw_portrait(canvas: Canvas, character: Character, x: float, y: float, side: float, locked: bool = False) -> None:
    """Draw a portrait centred on (x, y). A `locked` character stands in shadow."""
    canvas.picture(portrait_picture(character), Box.around(x, y, side, side), LOCKED if locked else WHITE)

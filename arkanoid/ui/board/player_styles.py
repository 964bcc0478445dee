"""How players are told apart: each has a colour, and a badge for those who cannot go by colour."""

from typing import NamedTuple

from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, Tint, blend, rgb
from arkanoid.ui.gfx.theme import PADDLE_COLOURS


class PlayerStyle(NamedTuple):
    """A style is one player's pictures and colour."""

    badge: str
    colour: Tint  # of the paddle
    mark: str = ""  # the picture on this player's balls. Only the two who can play at once need one.

    @property
    def bright(self) -> Tint:
        """Return a lighter colour, for words and marks on a dark ground."""
        return blend(self.colour, WHITE, 0.3)


PLAYER_STYLES = (
    PlayerStyle("player/moon", PADDLE_COLOURS[0], "player/moon-mark"),
    PlayerStyle("player/sun", rgb(255, 112, 48), "player/sun-mark"),
    PlayerStyle("player/star", rgb(156, 116, 240)),
    PlayerStyle("player/leaf", rgb(132, 196, 64)),
)


def draw_badge(canvas: Canvas, person: int, x: float, y: float, size: float, tint: Tint = WHITE) -> None:
    """Draw a person's badge, centred on a point. It is for a badge that stands still, and is sharp at any size."""
    canvas.picture(PLAYER_STYLES[person].badge, Box.around(x, y, size, size), tint)

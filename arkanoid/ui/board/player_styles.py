"""How players are told apart: each has a colour, and an emblem for those who cannot go by colour."""

from typing import NamedTuple

from arkanoid.game.modes.match import Match
from arkanoid.language import _
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, Tint, blend, rgb
from arkanoid.ui.gfx.theme import PADDLE_COLOURS


class PlayerStyle(NamedTuple):
    badge: str
    colour: Tint  # of the mender's enamel
    mark: str = ""  # what its pearls wear, for the two that can share a board

    @property
    def bright(self) -> Tint:
        """For words and marks, on a dark ground."""
        return blend(self.colour, WHITE, 0.3)


PLAYER_STYLES = (
    PlayerStyle("livery/moon", PADDLE_COLOURS[0], "livery/moon-mark"),
    PlayerStyle("livery/sun", rgb(255, 112, 48), "livery/sun-mark"),
    PlayerStyle("livery/star", rgb(156, 116, 240)),
    PlayerStyle("livery/leaf", rgb(132, 196, 64)),
)


def draw_badge(canvas: Canvas, person: int, x: float, y: float, size: float, tint: Tint = WHITE) -> None:
    """At rest, and sharp at any size."""
    canvas.picture(PLAYER_STYLES[person].badge, Box.around(x, y, size, size), tint)


def numbered(person: int) -> str:
    return _("Player {number}").format(number=person + 1)


def called(match: Match, person: int) -> str:
    return match.name_of(person) or numbered(person)


def way_to_play(name: str, paddle_count: int) -> str:
    # Translators: {name} is a pack or a way to play, such as Campaign, which two are playing on one board.
    return name if paddle_count == 1 else _("{name} · Together").format(name=name)

"""This module has what keeps the field easy to read at a glance. All that draws in the field follows three rules.

1. The ball is the brightest thing.
2. Whatever is bright can be hit or caught. Whatever the ball passes through is dim, and lies behind.
3. The *catching strip*, between the lowest bricks and the paddle, holds only what must be caught or dodged.

So draw what the ball passes through with one of three tints: `PASSABLE` for a picture that has colours of its own,
`line_tint` for a line or a ring, and `effect_tint` for a spark or a flash that is gone within a second.
"""

from arkanoid.game.state.field import GRID_DEPTH
from arkanoid.ui.gfx.shapes import Tint, faded
from arkanoid.ui.gfx.theme import FIELD

ABOVE_STRIP = FIELD._replace(height=GRID_DEPTH)  # the part of the field in which scores and decoration may show
PASSABLE: Tint = (0.34, 0.3, 0.26, 0.68)  # which is dark, and lets what is behind show
BRIGHTEST_EFFECT = 0.72  # of red, green or blue, where the ball has 1
LINE_OPACITY = 0.5


def effect_tint(tint: Tint) -> Tint:
    """Return a tint of the same hue that is no brighter than `BRIGHTEST_EFFECT`.

    It covers what is behind it, where light would add to it. So even a heap of effects never becomes white.
    """
    red, green, blue, alpha = tint
    brightness = max(red, green, blue) / BRIGHTEST_EFFECT
    if brightness > 1:
        return red / brightness, green / brightness, blue / brightness, 1.0
    return red, green, blue, max(alpha, brightness)


def line_tint(colour: Tint, opacity: float = 1.0) -> Tint:
    """Return the tint for a line or a ring of this colour, which is fainter than an effect because it lasts longer."""
    return faded(effect_tint(colour), LINE_OPACITY * opacity)

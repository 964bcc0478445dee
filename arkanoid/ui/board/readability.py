"""This module has what keeps the field easy to read at a glance. All that draws in the field follows three rules.

1. The ball is the brightest thing.
2. Whatever is bright can be hit or caught. Whatever the ball passes through is dim, and lies behind.
3. The *catching strip*, between the lowest bricks and the paddle, holds only what must be caught or dodged.
"""

from arkanoid.game.state.field import GRID_DEPTH
from arkanoid.ui.gfx.shapes import Tint
from arkanoid.ui.gfx.theme import FIELD

ABOVE_STRIP = FIELD._replace(height=GRID_DEPTH)  # the part of the field in which scores and decoration may show
# This is for whatever the ball passes through. It is dark, and lets what is behind it show.
PASSABLE: Tint = (0.34, 0.3, 0.27, 0.55)
PASSABLE_LIGHT = 0.35  # the strength of a line or a ring of light that the ball passes through

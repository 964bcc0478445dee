"""This module draws *fittings*: the things that upgrades add to the picture of a paddle."""

import math

from arkanoid.game.kinds.upgrades import clockwork
from arkanoid.game.state.effects import Family, Habit
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.systems.upgrades.stances import MIDDLE_SHARE
from arkanoid.ui.board.upgrades.families import FAMILY_PICTURES, leading_families, part_picture
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Tint, faded, opacity_of

PENDANT_SIDE = 28
PENDANT_DROP = 17  # units from where a pendant hangs to its middle
PENDANT_SWING = 0.6  # radians, when the paddle moves at full speed
ROLLING_RADIUS = 30  # a cog on the paddle turns as if it were a wheel of this radius, rolling along
MIDDLE_COLOUR: Tint = (1.0, 0.2, 0.24, 1.0)


def draw_pendants(
    canvas: Canvas, paddle: Paddle, x: float, y: float, half_width: float, lean: float, tint: Tint
) -> None:
    """Draw a pendant for each leading family of upgrades, swung by the paddle's `lean`, which is from -1 to 1.

    They hang under the ends of the paddle's top at (x, y), where nobody will take them for more paddle to bounce on.
    """
    leading = leading_families(paddle)
    if not leading:
        return
    swing = PENDANT_SWING * lean
    for side, family in ((-1, leading[0].family), (1, leading[-1].family)):
        pendant_x = x + side * (half_width - 4) - PENDANT_DROP * math.sin(swing)
        pendant_y = y + 3 + PENDANT_DROP * math.cos(swing)
        angle = x / ROLLING_RADIUS if family is Family.CLOCKWORK else swing
        canvas.sprite(FAMILY_PICTURES[family].fitting, pendant_x, pendant_y, tint, (PENDANT_SIDE, PENDANT_SIDE), angle)


def draw_middle_zone(canvas: Canvas, paddle: Paddle, x: float, y: float, tilt: float, tint: Tint) -> None:
    """Mark the paddle's middle in red, if it has an upgrade that tells a middle bounce from an edge bounce."""
    if any(upgrade.habit in (Habit.MIDDLE, Habit.EDGE) for upgrade in paddle.upgrades):
        size = paddle.width * MIDDLE_SHARE, 10
        canvas.sprite("ui/bar", x, y, faded(MIDDLE_COLOUR, opacity_of(tint)), size, tilt)


def draw_rotor(canvas: Canvas, paddle: Paddle, x: float, y: float, tint: Tint) -> None:
    """If the paddle has the upgrade Winder, draw a weight over its spring, which turns as the paddle moves."""
    if clockwork.ROTOR in paddle.upgrades:
        canvas.sprite(part_picture("rotor"), x, y, tint, angle=x / ROLLING_RADIUS)

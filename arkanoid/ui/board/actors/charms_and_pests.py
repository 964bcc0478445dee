"""This module draws falling charms, pests, and the net that a charm spreads under the paddles."""

import math
from collections import Counter

from arkanoid.game.kinds.pests import MOTH
from arkanoid.game.state.effects import Charm, CharmKind
from arkanoid.game.state.world import World
from arkanoid.game.systems.enemies.pests import Pest
from arkanoid.motion import ease_out
from arkanoid.ui.board.looks import charm_picture, pest_picture
from arkanoid.ui.board.placing import stage_position
from arkanoid.ui.gfx.atlas import natural_size
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, Tint, faded
from arkanoid.ui.gfx.theme import DANGER, FIELD

CHARM_SWING = 0.4  # radians to each side, as it falls
CHARM_SWINGS_PER_SECOND = 1.0
MOST_FULL_SIZE_CHARMS = 16  # of one kind
SMALLEST_CHARM_SCALE = 0.25
PEST_FRAMES_PER_SECOND = 12
PEST_SIDE = 62
HATCH_SECONDS = 0.4  # in which a new pest grows to its full size
NET = Box(FIELD.x, FIELD.bottom - 16, FIELD.width, 16)
NET_PICTURE_WIDTH = 24
NET_WARNING_SECONDS = 2


def draw_charms(canvas: Canvas, charms: list[Charm], alpha: float) -> None:
    """Draw the charms, swinging as they fall."""
    small_sizes = _sizes_of_crowded_kinds(charms)
    for charm in charms:
        x, y = stage_position(charm, alpha)
        swing = CHARM_SWING * math.sin(charm.age * CHARM_SWINGS_PER_SECOND * math.tau)
        canvas.sprite(charm_picture(charm.kind), x - 10 * swing, y, size=small_sizes.get(charm.kind), angle=swing)


def _sizes_of_crowded_kinds(charms: list[Charm]) -> dict[CharmKind, tuple[float, float]]:
    """Return a smaller size for each kind of which very many are falling, or they would hide the balls and flicker."""
    if len(charms) <= MOST_FULL_SIZE_CHARMS:
        return {}
    sizes = {}
    for kind, count in Counter(charm.kind for charm in charms).items():
        if count > MOST_FULL_SIZE_CHARMS:
            full_width, _height = natural_size(charm_picture(kind))
            side = full_width * max(math.sqrt(MOST_FULL_SIZE_CHARMS / count), SMALLEST_CHARM_SCALE)
            sizes[kind] = side, side
    return sizes


def draw_pest(canvas: Canvas, pest: Pest, world: World, alpha: float) -> None:
    """Draw a pest. One that crawls faces the way it goes, while a moth only leans that way."""
    speed_x, speed_y = pest.kind.velocity(pest, world)
    angle = speed_x / 200 if pest.kind is MOTH else math.atan2(speed_x, -speed_y)
    side = PEST_SIDE * ease_out(min(pest.age / HATCH_SECONDS + 0.2, 1))
    picture = pest_picture(pest.kind, int(pest.age * PEST_FRAMES_PER_SECOND))
    canvas.sprite(picture, *stage_position(pest, alpha), size=(side, side), angle=angle)


def draw_net(canvas: Canvas, world: World) -> None:
    """Draw the net along the bottom of the field. It turns red shortly before its charm runs out."""
    seconds_left = [
        active.seconds
        for paddle in world.paddles
        for kind, active in paddle.active_charms.items()
        if kind.traits.board.net
    ]
    ends_soon = max(seconds_left, default=math.inf) <= NET_WARNING_SECONDS
    canvas.still(NET, _paint_net, faded(DANGER, 0.7) if ends_soon else WHITE)


def _paint_net(canvas: Canvas, box: Box, tint: Tint) -> None:
    for x in range(int(box.x), int(box.right), NET_PICTURE_WIDTH):
        canvas.picture("net", box._replace(x=x, width=NET_PICTURE_WIDTH), tint)

"""This module draws the background of every screen: a floor of the tower or the town, and their moving parts."""

import math
from collections.abc import Iterator
from itertools import product

from arkanoid.game.state.levels.level import FLOORS
from arkanoid.motion import ease_out
from arkanoid.ui.board.contrast import BLACK
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, WHITE, Box, Tint, blend, faded
from arkanoid.ui.gfx.theme import BRASS, FIELD, NIGHT

TILE_SIDE = 96  # units, of the wooden panelling
TILES_EACH_WAY = 16  # from the middle, which is enough for a window twice as wide as the stage
TICK_SECONDS = 0.5  # from one tick of a wheel to the next
MOVING_SHARE = 0.3  # of that time, in which the wheel turns by one tooth
TEETH = 23
FLOOR_BACKDROPS = {f"floor{floor + 1}" for floor in range(FLOORS)}
CONTRAST_SHADE = 0.7  # the opacity of the black that covers the background in high contrast
FIELD_WITH_WALLS = Box(FIELD.x - 3, FIELD.y - 2, FIELD.width + 6, FIELD.height + 2)
LANTERN_TINT: Tint = (0.44, 0.39, 0.33, 0.7)  # dim, since the ball passes through a lantern
# The backdrops of assets/source/art/tower leave room for the lanterns and the wheels in these places.
LANTERNS = tuple(Box.around(x, 487, 36, 72) for x in (224, 1056))
WHEELS = tuple(Box.around(x, 660, 86, 86) for x in (98, 1182))


def paint_scene(canvas: Canvas, backdrop: str | None) -> Iterator[None]:
    """Paint the background in steps, for `Canvas.scenery`: the named backdrop, or wooden panelling if there is none.

    Panelling also fills what is left around the backdrop in a window of other proportions than the stage's.
    """
    window_exceeds_stage = canvas.bounds.x < 0 or canvas.bounds.y < 0
    if not backdrop or window_exceeds_stage:
        _paint_panelling(canvas)
        yield
    if backdrop:
        _paint_stage_border(canvas)
        yield from canvas.backdrop(backdrop)
    if canvas.colour_filter:
        _paint_for_high_contrast(canvas, has_field=backdrop in FLOOR_BACKDROPS)
        yield


def _paint_panelling(canvas: Canvas) -> None:
    canvas.rectangle(canvas.bounds, NIGHT)
    for column, row in product(range(-TILES_EACH_WAY, TILES_EACH_WAY), repeat=2):
        x = STAGE.centre_x + (column + 0.5) * TILE_SIDE
        y = STAGE.centre_y + (row + 0.5) * TILE_SIDE
        tile = Box.around(x, y, TILE_SIDE, TILE_SIDE)
        if tile.overlaps(canvas.bounds):
            canvas.picture("panelling", tile)


def _paint_stage_border(canvas: Canvas) -> None:
    """Paint a soft shadow and a brass line just outside the stage, to part it from the panelling."""
    for thickness in (14, 10, 6):
        canvas.outline(STAGE.inset(-thickness), faded(NIGHT, 0.3), thickness)
    canvas.outline(STAGE.inset(-3), blend(NIGHT, BRASS, 0.6), 3)


def _paint_for_high_contrast(canvas: Canvas, has_field: bool) -> None:
    """Darken the background, and make the field plain black with bright walls."""
    canvas.rectangle(canvas.bounds, faded(BLACK, CONTRAST_SHADE))
    if has_field:
        canvas.rectangle(FIELD_WITH_WALLS, BRASS)
        canvas.rectangle(FIELD, BLACK)


def _paint_at_rest(canvas: Canvas, box: Box, picture: str, angle: float, tint: Tint = WHITE) -> None:
    canvas.sprite(picture, box.centre_x, box.centre_y, tint, angle=angle)


def draw_lantern(canvas: Canvas, box: Box, time: float, at_rest: bool) -> None:
    """Draw a swaying lantern. With `at_rest` it is a still patch instead, so that bricks can cover it."""
    if canvas.colour_filter:  # high contrast keeps the field plain
        return
    if at_rest:
        canvas.still(box, _paint_at_rest, "scenery/lantern", 0.0, LANTERN_TINT)
        return
    angle = 0.06 * math.sin(time * math.pi / 2 + box.x)  # adding its x keeps two lanterns out of step
    canvas.sprite("scenery/lantern", box.centre_x - box.height / 2 * angle, box.centre_y, LANTERN_TINT, angle=angle)


def draw_wheel(canvas: Canvas, box: Box, time: float, at_rest: bool) -> None:
    """Draw a wheel beside the field, which ticks round one tooth at a time unless it is `at_rest`.

    Between ticks it is a still patch, which costs nothing to draw. The wheels of the two sides turn opposite ways.
    """
    if at_rest:
        canvas.still(box, _paint_at_rest, "scenery/wheel", 0.0)
        return
    ticks, share_of_tick = divmod(time / TICK_SECONDS, 1)
    teeth_turned = ticks + ease_out(min(share_of_tick / MOVING_SHARE, 1))
    angle = math.copysign(teeth_turned % TEETH / TEETH * math.tau, STAGE.centre_x - box.x)
    if share_of_tick < MOVING_SHARE:
        canvas.sprite("scenery/wheel", box.centre_x, box.centre_y, angle=angle)
    else:
        canvas.still(box, _paint_at_rest, "scenery/wheel", angle)

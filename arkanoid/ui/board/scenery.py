"""What stands behind everything else: a floor of the tower or the town outside, and the parts of them that move."""

import math
from collections.abc import Iterator
from itertools import product

from arkanoid.game.state.levels.level import FLOORS
from arkanoid.motion import ease_out
from arkanoid.ui.board.contrast import BLACK
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, Box, blend, faded
from arkanoid.ui.gfx.theme import BRASS, FIELD, NIGHT

PANELLING = 96  # the side of one tile
TILES_EACH_WAY = 16  # from the middle, which fills a window twice as wide as the stage
BEAT_SECONDS = 0.5
TICK_SHARE = 0.3  # of a beat, in which a wheel moves on by one tooth
TEETH = 23
FLOOR_SCENES = {f"floor{floor + 1}" for floor in range(FLOORS)}
CONTRAST_SHADE = 0.7
WALLED_FIELD = Box(FIELD.x - 3, FIELD.y - 2, FIELD.width + 6, FIELD.height + 2)
# Where assets/source/art/tower leaves room for them.
LANTERNS = tuple(Box.around(x, 487, 36, 72) for x in (224, 1056))
WHEELS = tuple(Box.around(x, 660, 86, 86) for x in (98, 1182))


def paint_scene(canvas: Canvas, name: str | None) -> Iterator[None]:
    """A window of other proportions than the stage's shows panelling round the picture."""
    if not name or min(canvas.bounds.x, canvas.bounds.y) < 0:
        _paint_panelling(canvas)
        yield
    if name:
        for reach in (14, 10, 6):
            canvas.outline(STAGE.inset(-reach), faded(NIGHT, 0.3), reach)
        canvas.outline(STAGE.inset(-3), blend(NIGHT, BRASS, 0.6), 3)
        yield from canvas.backdrop(name)
    if canvas.colour_filter:
        _paint_for_contrast(canvas, name in FLOOR_SCENES)
        yield


def _paint_panelling(canvas: Canvas) -> None:
    canvas.rectangle(canvas.bounds, NIGHT)
    for column, row in product(range(-TILES_EACH_WAY, TILES_EACH_WAY), repeat=2):
        x, y = STAGE.centre_x + (column + 0.5) * PANELLING, STAGE.centre_y + (row + 0.5) * PANELLING
        if (tile := Box.around(x, y, PANELLING, PANELLING)).overlaps(canvas.bounds):
            canvas.picture("panelling", tile)


def _paint_for_contrast(canvas: Canvas, has_field: bool) -> None:
    canvas.rectangle(canvas.bounds, faded(BLACK, CONTRAST_SHADE))
    if has_field:
        canvas.rectangle(WALLED_FIELD, BRASS)
        canvas.rectangle(FIELD, BLACK)


def _paint_at_rest(canvas: Canvas, box: Box, name: str, angle: float) -> None:
    canvas.sprite(name, box.centre_x, box.centre_y, angle=angle)


def draw_lantern(canvas: Canvas, box: Box, time: float, at_rest: bool) -> None:
    """At rest it is part of the still picture, where other things can cover it."""
    if canvas.colour_filter:  # the field is plain
        return
    if at_rest:
        canvas.still(box, _paint_at_rest, "scenery/lantern", 0.0)
    else:
        sway, drop = 0.06 * math.sin(time * math.pi / 2 + box.x), box.height / 2
        canvas.sprite("scenery/lantern", box.centre_x - drop * sway, box.centre_y, angle=sway)


def draw_wheel(canvas: Canvas, box: Box, time: float, at_rest: bool) -> None:
    beats, part = (-1, 1) if at_rest else divmod(time / BEAT_SECONDS, 1)
    turn = (beats + ease_out(min(part / TICK_SHARE, 1))) % TEETH / TEETH * math.tau
    angle = math.copysign(turn, STAGE.centre_x - box.x)
    if part < TICK_SHARE:
        canvas.sprite("scenery/wheel", box.centre_x, box.centre_y, angle=angle)
    else:
        canvas.still(box, _paint_at_rest, "scenery/wheel", angle)

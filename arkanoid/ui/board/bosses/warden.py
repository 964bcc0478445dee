"""This module draws the Warden: an eye in the middle of a clock face, behind twelve shutters and two clock hands.

When it is beaten, it sheds its shutters, its hands fly to twelve, its eye shuts, and the sun rises behind it.
"""

import math
from statistics import fmean

from arkanoid.game.kinds.bosses.warden import EYE_RADIUS, RING_RADIUS, SHUTTERS, Warden, hands
from arkanoid.motion import clamp, ease_in_out, ease_out, lerp
from arkanoid.ui.board.bosses.painter import BossPainter, attached_point
from arkanoid.ui.board.readability import PASSABLE
from arkanoid.ui.gfx.shapes import WHITE, Point, blend, light, rgb
from arkanoid.ui.gfx.theme import FIELD, GOLD

# These two have an item for each phase of the fight.
IRIS_COLOURS = (rgb(70, 210, 220), rgb(255, 176, 56), rgb(255, 76, 56))
UPPER_LID_CLOSURES = (0.2, 0.38, 0.52)

GAZE_REACH = 20  # units that the iris moves to follow the paddle
CORONA_SIDE = 250
LID_HEIGHT = 56  # when it is shut
# A shutter is drawn as open as it was, on average, so many seconds ago. That makes it turn, although the rules snap it.
RECENT_MOMENTS = (0.0, 0.03, 0.06, 0.09)
OPEN_SHUTTER_WIDTH = 0.14  # as a share of its width when shut


def draw(painter: BossPainter, boss: Warden) -> None:
    """Draw the whole boss, from back to front."""
    _draw_corona(painter, boss)
    _draw_hands(painter, boss)
    _draw_eye(painter, boss)
    for hour in range(SHUTTERS):
        if hour not in boss.broken:
            _draw_shutter(painter, boss, hour)


def _draw_corona(painter: BossPainter, boss: Warden) -> None:
    """Draw the ring of light behind the boss. In the second half of its death, that grows into a sun with rays."""
    sunrise = ease_out(painter.death_between(0.5, 1))
    if not sunrise:
        painter.decoration("warden/corona", boss.x, boss.y, CORONA_SIDE)
        return
    for hour in range(SHUTTERS):
        length = 300 if hour % 2 else 200
        tip = attached_point(boss.x, boss.y, (hour + sunrise) * math.tau / SHUTTERS, 0, -length * sunrise)
        painter.ray("warden/beam", tip, (boss.x, boss.y), 56, light(GOLD, 0.8))
    side = CORONA_SIDE + 100 * sunrise
    painter.sprite("warden/corona", boss.x, boss.y, blend(PASSABLE, WHITE, sunrise), side, side)


def _draw_hands(painter: BossPainter, boss: Warden) -> None:
    """Draw the two clock hands. In death they run on to twelve, the second by an extra turn."""
    run_to_twelve = ease_in_out(painter.death_between(0, 0.55))
    for turns, (length, live_angle) in enumerate(hands(painter.age(boss)), 1):
        angle = lerp(live_angle % math.tau, turns * math.tau, run_to_twelve)
        tip = attached_point(boss.x, boss.y, angle, 0, -length - 4)
        root = attached_point(boss.x, boss.y, angle, 0, -EYE_RADIUS + 4)
        painter.ray("warden/hand", tip, root, 28, WHITE)


def _draw_shutter(painter: BossPainter, boss: Warden, hour: int) -> None:
    """Draw the shutter at one hour of the clock face. It narrows as it opens, and in death it flies off in its turn."""
    age = painter.age(boss)
    openness = fmean([1 if boss.is_open(hour, age - seconds_ago) else 0 for seconds_ago in RECENT_MOMENTS])
    openness *= 1 - painter.death_between(0, 0.1)
    angle = hour * math.tau / SHUTTERS
    centre = attached_point(boss.x, boss.y, angle, 0, 15 - RING_RADIUS)
    placement = painter.flung(
        *centre, angle, start=hour * 0.035, across=700 * math.sin(angle), up=500 + 600 * math.cos(angle), spin=25
    )
    tint = blend(WHITE, PASSABLE, openness)
    painter.part("warden/shutter", *placement, tint, scale_x=lerp(1, OPEN_SHUTTER_WIDTH, openness))


def _draw_eye(painter: BossPainter, boss: Warden) -> None:
    """Draw the eye. It watches the paddle, stares wide while it fires beams, winces when hurt, and shuts in death."""
    x, y = boss.x, boss.y
    firing = boss.attack is not None and boss.attack.beams
    iris = (x, y) if firing else _watching_iris(painter, boss)
    iris_colour = blend(IRIS_COLOURS[boss.phase], GOLD, 0.6 if firing else 0)
    painter.part("warden/ball", x, y)
    painter.cracks(boss, x, y, 0)
    painter.part("warden/iris", *iris, tint=iris_colour)
    # The iris carries two small hands, which copy the large ones.
    for scale, (_length, angle) in zip((0.75, 1), hands(painter.age(boss)), strict=True):
        painter.part("warden/lash", *iris, angle, scale_y=scale)
    upper_closure = 0.1 if firing else UPPER_LID_CLOSURES[boss.phase]
    shutting = _shutting(painter)
    _draw_lid(painter, x, y, side=-1, closure=lerp(upper_closure, 1, shutting))
    _draw_lid(painter, x, y, side=1, closure=lerp(0.15, 1, shutting))
    painter.part("warden/bezel", x, y)


def _watching_iris(painter: BossPainter, boss: Warden) -> Point:
    """Return where the iris is while it looks down at the paddle."""
    sideways = clamp((painter.pose.gaze_x - FIELD.x - boss.x) / 380, -1, 1)
    return boss.x + sideways * GAZE_REACH, boss.y + 9


def _shutting(painter: BossPainter) -> float:
    """Return how far the lids have gone from their usual places towards shut, from 0 to 1."""
    if painter.death:
        return ease_in_out(painter.death_between(0.3, 0.55))
    return 0.6 if painter.pose.hurt else 0


def _draw_lid(painter: BossPainter, x: float, y: float, side: int, closure: float) -> None:
    """Draw the upper lid (`side` is -1) or the lower (1) of the eye at (x, y). It is shut when `closure` is 1.

    The picture is a half circle, which is squeezed into the slice of the eyeball that the lid covers.
    """
    width_share = math.sqrt(1 - (1 - closure) ** 2)
    lid_y = y + side * LID_HEIGHT * (1 - closure / 2)
    painter.part("warden/lid", x, lid_y, scale_x=width_share, scale_y=-side * closure)

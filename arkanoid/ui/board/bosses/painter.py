"""This module has what every boss is drawn with: a painter that places its parts, and makes them flinch and fall."""

import math
from typing import NamedTuple

from arkanoid.game.state.field import WIDTH
from arkanoid.game.systems.enemies.bosses import Fighter
from arkanoid.motion import clamp, lerp
from arkanoid.ui.board.readability import PASSABLE
from arkanoid.ui.gfx.atlas import natural_size
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, Point, Tint, faded, light
from arkanoid.ui.gfx.theme import GOLD

GRAVITY = 5200.0  # on parts that break away, with the whole death as the unit of time
SHUDDER_RATE = 2.5 * math.tau  # radians a second; any faster and the boss's edges would flicker
FADE_SHARE = 0.12  # the boss fades out in this last share of its death
WALL_MARGIN = 30  # units from the side walls at which flying parts stop
DAZE_STARS = 3


class BossPose(NamedTuple):
    """This is what drawing needs to know about a boss, beyond what the rules keep."""

    gaze_x: float  # the place on the stage that it looks at
    hurt: bool  # whether it has just taken damage
    flash: float  # from 0 to 1: how much brighter it is for that
    intact: float  # 1 until it is beaten, and then falls to 0 as it breaks up


class Placement(NamedTuple):
    """This is where a part is in the field, and its angle."""

    x: float
    y: float
    angle: float


def attached_point(x: float, y: float, angle: float, across: float, down: float) -> Point:
    """Return the point that is `across` and `down` from (x, y), on something that has turned clockwise by `angle`."""
    cos, sin = math.cos(angle), math.sin(angle)
    return x + across * cos - down * sin, y + across * sin + down * cos


def _paint_decoration(canvas: Canvas, box: Box, name: str) -> None:
    canvas.picture(name, box, PASSABLE)


class BossPainter:
    """A painter draws a boss's parts for one frame. It takes places in the field, and scales them to `field_box`.

    It applies the pose to every part, so that a boss shudders and flashes when hurt, and fades out when beaten.
    """

    def __init__(self, canvas: Canvas, field_box: Box, alpha: float, time: float, pose: BossPose) -> None:
        self.canvas = canvas
        self.alpha = alpha  # when the frame is, from 0 at the start of the last step to 1 at its end
        self.time = time
        self.pose = pose
        self.death = 1 - pose.intact  # how far it has broken up, from 0 to 1
        self._field_box = field_box
        self._scale = field_box.width / WIDTH
        self._opacity = min(pose.intact / FADE_SHARE, 1.0)
        self._shudder = 4 * math.sin(time * SHUDDER_RATE) if pose.hurt or self.death > 0 else 0.0

    def age(self, boss: Fighter) -> float:
        """Return the seconds for which the boss has been fighting, at the moment of this frame."""
        return lerp(boss.prev_age, boss.age, self.alpha)

    def position(self, boss: Fighter) -> Point:
        """Return where the boss is in the field, at the moment of this frame."""
        return lerp(boss.prev_x, boss.x, self.alpha), lerp(boss.prev_y, boss.y, self.alpha)

    def death_between(self, start: float, end: float) -> float:
        """Return the progress, from 0 to 1, of an animation that runs while `death` goes from `start` to `end`."""
        return clamp((self.death - start) / (end - start), 0.0, 1.0)

    def flung(
        self, x: float, y: float, angle: float, *, start: float, across: float, up: float, spin: float
    ) -> Placement:
        """Return where a part is that breaks away when `death` reaches `start`. Until then it is at (x, y) and `angle`.

        It flies off with the speeds `across`, `up` and `spin`, for which the whole death is the unit of time.
        """
        flight = max(self.death - start, 0.0)
        return Placement(
            x=clamp(x + across * flight, WALL_MARGIN, WIDTH - WALL_MARGIN),
            y=y - up * flight + GRAVITY * flight * flight / 2,
            angle=angle + spin * flight,
        )

    def part(
        self,
        name: str,
        x: float,
        y: float,
        angle: float = 0.0,
        tint: Tint = WHITE,
        scale_x: float = 1,
        scale_y: float = 1,
    ) -> None:
        """Draw a part of the boss's body, which flashes when the boss is hurt. A scale of -1 mirrors it."""
        width, height = natural_size(name)
        red, green, blue, alpha = tint
        brightness = 1 + self.pose.flash
        flashed = red * brightness, green * brightness, blue * brightness, alpha
        self.sprite(name, x, y, flashed, width * scale_x, height * scale_y, angle)

    def sprite(self, name: str, x: float, y: float, tint: Tint, width: float, height: float, angle: float = 0) -> None:
        """Draw a picture at a given size. Unlike a `part`, it does not flash."""
        scale = self._scale
        stage_x, stage_y = self._field_box.x + self._shudder + x * scale, self._field_box.y + y * scale
        self.canvas.sprite(name, stage_x, stage_y, faded(tint, self._opacity), (width * scale, height * scale), angle)

    def decoration(self, name: str, x: float, y: float, side: float) -> None:
        """Draw a large, dim, square picture that never moves. As a still patch, it costs nothing in most frames."""
        scale = self._scale
        box = Box.around(self._field_box.x + x * scale, self._field_box.y + y * scale, side * scale, side * scale)
        self.canvas.still(box, _paint_decoration, name)

    def ray(self, name: str, start: Point, end: Point, width: float, tint: Tint) -> None:
        """Draw a picture stretched between two points, with its top at `start` and its bottom at `end`."""
        start_x, start_y = start
        end_x, end_y = end
        dx, dy = end_x - start_x, end_y - start_y
        self.sprite(name, start_x + dx / 2, start_y + dy / 2, tint, width, math.hypot(dx, dy), math.atan2(-dx, dy))

    def cracks(self, boss: Fighter, x: float, y: float, angle: float, scale: float = 1.0) -> None:
        """Draw one more set of cracks for each phase of the fight that the boss has lost."""
        for phase in range(boss.phase):
            self.part("boss/cracks", x, y, angle + 1.4 * phase, scale_x=scale, scale_y=scale)

    def daze_stars(self, boss: Fighter, x: float, y: float, radius: float) -> None:
        """Draw stars circling (x, y), if the boss is dazed and so has its guard down."""
        if not (boss.dazed and boss.health):
            return
        for star in range(DAZE_STARS):
            angle = self.time * 7 + star * math.tau / DAZE_STARS
            star_x, star_y = x + radius * math.cos(angle), y + radius * 0.3 * math.sin(angle)
            self.sprite("spark", star_x, star_y, light(GOLD, 1.6), 22, 22)

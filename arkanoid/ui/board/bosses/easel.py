"""Sets a boss's parts down by their places in the field, at any scale, flinching and breaking up as its pose says."""

import math

from arkanoid.game.state.field import WIDTH
from arkanoid.game.systems.enemies.bosses import Fighter
from arkanoid.motion import clamp, lerp
from arkanoid.ui.board.actors.balls import Pose
from arkanoid.ui.gfx.atlas import natural_size
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, Tint, faded, light
from arkanoid.ui.gfx.theme import GOLD

Place = tuple[float, float]

GRAVITY = 5200.0  # units for each death's length, squared
SHUDDER = 2.5 * math.tau  # radians a second; any faster and its edges would flicker
FADE_SHARE = 0.12  # the last of a death


def turned(x: float, y: float, angle: float, across: float, down: float) -> Place:
    """A place that is fixed to something at (x, y), which has turned clockwise."""
    cos, sin = math.cos(angle), math.sin(angle)
    return x + across * cos - down * sin, y + across * sin + down * cos


def _paint(canvas: Canvas, box: Box, name: str) -> None:
    canvas.picture(name, box)


class Easel:
    def __init__(self, canvas: Canvas, field: Box, alpha: float, time: float, pose: Pose) -> None:
        self.canvas, self.alpha, self.time, self.pose = canvas, alpha, time, pose
        self.death = 1 - pose.left  # from 0 to 1
        self._scale, self._opacity = field.width / WIDTH, min(pose.left / FADE_SHARE, 1.0)
        self._field = field
        self._x, self._y = field.x + 4 * math.sin(time * SHUDDER) * (pose.hurt or self.death > 0), field.y

    def age(self, boss: Fighter) -> float:
        return lerp(boss.prev_age, boss.age, self.alpha)

    def place(self, boss: Fighter) -> Place:
        return lerp(boss.prev_x, boss.x, self.alpha), lerp(boss.prev_y, boss.y, self.alpha)

    def during(self, start: float, end: float) -> float:
        """How far the death has come through this share of itself."""
        return clamp((self.death - start) / (end - start), 0.0, 1.0)

    def flung(
        self, x: float, y: float, angle: float, start: float, across: float, up: float, spin: float
    ) -> tuple[float, float, float]:
        """The place and angle of a part that breaks away at `start`, a share of the death."""
        t = max(self.death - start, 0.0)
        return clamp(x + across * t, 30, WIDTH - 30), y - up * t + GRAVITY * t * t / 2, angle + spin * t

    def part(
        self, name: str, x: float, y: float, angle: float = 0.0, tint: Tint = WHITE, wide: float = 1, tall: float = 1
    ) -> None:
        """`wide` is -1 for its mirror image."""
        (width, height), (red, green, blue, cover), glare = natural_size(name), tint, 1 + self.pose.flash
        self.sized(name, x, y, (red * glare, green * glare, blue * glare, cover), width * wide, height * tall, angle)

    def sized(self, name: str, x: float, y: float, tint: Tint, width: float, height: float, angle: float = 0) -> None:
        scale = self._scale
        place, size = (self._x + x * scale, self._y + y * scale), (width * scale, height * scale)
        self.canvas.sprite(name, *place, faded(tint, self._opacity), size, angle)

    def still(self, name: str, x: float, y: float, side: float) -> None:
        """A large part that stays put, and so costs nothing a frame."""
        field, scale = self._field, self._scale
        self.canvas.still(
            Box.around(field.x + x * scale, field.y + y * scale, side * scale, side * scale), _paint, name
        )

    def ray(self, name: str, start: Place, end: Place, width: float, tint: Tint) -> None:
        """A picture stretched from its top to its foot."""
        dx, dy = end[0] - start[0], end[1] - start[1]
        self.sized(name, start[0] + dx / 2, start[1] + dy / 2, tint, width, math.hypot(dx, dy), math.atan2(-dx, dy))

    def cracks(self, boss: Fighter, x: float, y: float, angle: float, size: float = 1.0) -> None:
        for phase in range(boss.phase):
            self.part("boss/cracks", x, y, angle + 1.4 * phase, wide=size, tall=size)

    def stars(self, boss: Fighter, x: float, y: float, reach: float) -> None:
        """They circle a head that is dazed."""
        for n in range(3 if boss.dazed and boss.health else 0):
            turn = self.time * 7 + n * math.tau / 3
            self.sized("spark", x + reach * math.cos(turn), y + reach * 0.3 * math.sin(turn), light(GOLD, 1.6), 22, 22)

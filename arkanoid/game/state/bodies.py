"""What all moving things share; balls and rivets; and the directions that a ball may take."""

from dataclasses import dataclass
from math import atan2, copysign, cos, radians, sin

from arkanoid.game.state.field import PADDLE_TOP, WIDTH
from arkanoid.motion import clamp, lerp

# Angles are from the vertical. Between these limits a ball always makes headway along both axes.
# Only a strike goes outside them, until its first rebound.
STEEPEST = radians(6)
FLATTEST = radians(66)
FLATTEST_FROM_PADDLE = radians(62)
MOST_BALLS = 100
STRIKE_SPEED = 1.8  # times the usual


@dataclass(slots=True)
class Body:
    """A centre, and where it was before the last step, so that it can be drawn between the two."""

    x: float
    y: float
    prev_x: float
    prev_y: float

    def place(self, x: float, y: float) -> None:
        """Jump there, with nothing to draw on the way."""
        self.x = self.prev_x = x
        self.y = self.prev_y = y


@dataclass(slots=True)
class Shot(Body):
    """A shot from a paddle's guns, flying straight up."""

    owner: int
    drilled: int = 0  # the bricks that it has gone through


@dataclass(slots=True)
class Ball(Body):
    dx: float  # a unit vector; the speed is the world's
    dy: float
    owner: int = 0  # the index of the paddle that touched it last
    held: bool = False
    grip: float = 0.0  # where the paddle holds it, -1 (left end) to 1
    idle: float = 0.0  # seconds since it last met a paddle or did something useful
    aimed_by: int | None = None  # the index of the paddle whose clock hand is on it
    strike_power: int = 0  # after a strike and until it rebounds: the bricks that it can still break
    has_done_damage: bool = False  # it has done lasting damage since it last met a paddle, so a relay of it pays
    primed: bool = False  # to explode on the next brick

    @property
    def angle(self) -> float:
        return atan2(abs(self.dx), abs(self.dy))

    def head(self, dx: float, dy: float, turn: float = 0.0) -> None:
        """Take the allowed direction nearest to (dx, dy), made flatter by `turn`."""
        angle = clamp(atan2(abs(dx), abs(dy)) + turn, STEEPEST, FLATTEST)
        self.dx, self.dy = copysign(sin(angle), dx), copysign(cos(angle), dy)

    def landing(self, radius: float) -> tuple[float, float]:
        """A falling ball's distance to the paddles' level and its x there, if it meets only the side walls."""
        distance = (PADDLE_TOP - radius - self.y) / self.dy
        span = WIDTH - 2 * radius
        return distance, radius + span - abs((self.x + self.dx * distance - radius) % (2 * span) - span)


def bounce_direction(grip: float) -> tuple[float, float]:
    """The direction in which a ball leaves a paddle from this place on it, whatever way it came."""
    angle = copysign(lerp(STEEPEST, FLATTEST_FROM_PADDLE, abs(grip)), grip)
    return sin(angle), -cos(angle)

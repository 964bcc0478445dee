"""Things that move, such as balls and shots, and the directions that a ball may take."""

from dataclasses import dataclass
from math import atan2, copysign, cos, radians, sin

from arkanoid.game.state.field import PADDLE_TOP, WIDTH
from arkanoid.motion import clamp, lerp

# These angles are measured from the vertical. Between the limits, a ball always makes headway both across and down.
# Only a strike goes outside them, and only until its first rebound.
STEEPEST = radians(6)
FLATTEST = radians(66)
FLATTEST_FROM_PADDLE = radians(62)

MOST_BALLS = 100
STRIKE_SPEED = 1.8  # a ball flies this many times as fast during a strike


@dataclass(slots=True)
class Body:
    """A body is anything that moves.

    It knows where its centre is, and where that was before the last step, so that it can be drawn between the two.
    """

    x: float
    y: float
    prev_x: float
    prev_y: float

    def place(self, x: float, y: float) -> None:
        """Jump to a point, so that the body is never drawn on the way there."""
        self.x = self.prev_x = x
        self.y = self.prev_y = y


@dataclass(slots=True)
class Shot(Body):
    """A shot flies straight up, from a paddle's guns or from an upgrade, and damages the first thing that it meets."""

    owner: int  # the index of the paddle that it counts for
    drilled: int = 0  # how many bricks it has already passed through
    cause: str = ""  # the key of the upgrade that fired it, if any


@dataclass(slots=True)
class Ball(Body):
    """A ball has a direction but no speed of its own: all balls fly at `World.ball_speed`."""

    dx: float  # (dx, dy) has a length of 1
    dy: float
    owner: int = 0  # the index of the paddle that touched it last
    held: bool = False  # whether it sits on its owner, waiting to be launched
    grip: float = 0.0  # where the paddle holds it, from -1 at the left end to 1 at the right
    idle: float = 0.0  # seconds since it last met a paddle or did lasting damage
    aimed_by: int | None = None  # the index of the paddle that is aiming a strike with it
    strike_power: int = 0  # how many more bricks its strike can destroy; 0 outside a strike
    has_done_damage: bool = False  # since it last met a paddle; only then does a relay earn points
    primed: bool = False  # whether it will set off a blast at the next brick
    chime: float = 0.0  # the radius of its chime, in px; 0 if it has none
    cause: str = ""  # the key of the upgrade that added it, until it is the only ball left

    @property
    def angle(self) -> float:
        """The angle between its direction and the vertical, in radians, from 0 to a right angle."""
        return atan2(abs(self.dx), abs(self.dy))

    def head(self, dx: float, dy: float, turn: float = 0.0) -> None:
        """Take the allowed direction that is nearest to (dx, dy), after making it flatter by `turn` radians."""
        angle = clamp(atan2(abs(dx), abs(dy)) + turn, STEEPEST, FLATTEST)
        self.dx = copysign(sin(angle), dx)
        self.dy = copysign(cos(angle), dy)

    def landing(self, radius: float) -> tuple[float, float]:
        """Return how far a falling ball will fly until it is level with the paddles, and its x there.

        This allows for rebounds from the side walls, but not for bricks.
        """
        distance = (PADDLE_TOP - radius - self.y) / self.dy
        span = WIDTH - 2 * radius
        x_without_walls = self.x + self.dx * distance
        return distance, radius + span - abs((x_without_walls - radius) % (2 * span) - span)


def bounce_direction(grip: float) -> tuple[float, float]:
    """Return the direction in which a ball leaves a paddle, given where on the paddle it is, from -1 to 1.

    The direction that the ball came from makes no difference, so the player can aim.
    """
    angle = copysign(lerp(STEEPEST, FLATTEST_FROM_PADDLE, abs(grip)), grip)
    return sin(angle), -cos(angle)

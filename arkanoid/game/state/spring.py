"""A paddle's spring, and the move with which it is aiming a strike."""

from dataclasses import dataclass
from math import copysign, cos, hypot, sin
from typing import NamedTuple

STRIKE_COST = 1 / 3  # of a full spring
_LEAST_COMPONENT = 1e-3  # of a direction


class Pin(NamedTuple):
    """A pin is the place that a ball will jump back to."""

    x: float
    y: float


@dataclass(slots=True)
class Spring:
    """The spring is a paddle's store of energy. Breaking bricks charges it.

    A third of it buys a strike: a ball that the player aims, and that flies fast through several bricks.
    All of it buys a rewind, which undoes a miss.
    """

    charge: float = STRIKE_COST  # from 0 to 1
    down: bool = False  # whether the button was down when it was last seen
    pressed_for: float | None = None  # seconds for which the button has been held, until aiming begins
    hand: float | None = None  # while aiming: radians clockwise from twelve o'clock, which may pass a whole turn
    prev_hand: float | None = None  # before the last step, for drawing
    # These are for the moves that have no clock hand.
    in_move: bool = False  # whether one is under way
    move_seconds: float = 0.0  # for which a swing has lasted
    steering: bool = False  # whether a ball is following the paddle
    pin: Pin | None = None
    jumped_at: float = -1.0  # the world's time when a ball last jumped back to a pin

    @property
    def aiming(self) -> bool:
        """Whether a move of any kind is under way."""
        return self.hand is not None or self.in_move

    @property
    def ready(self) -> bool:
        """Whether it holds enough for a strike, allowing for rounding."""
        return self.charge >= STRIKE_COST - 1e-9

    @property
    def full(self) -> bool:
        return self.charge >= 1


def hand_direction(hand: float) -> tuple[float, float]:
    """Return the direction of a clock hand, given its angle clockwise from twelve o'clock.

    The result is never exactly level or upright, because the collision code divides by both of its parts.
    """
    dx, dy = sin(hand), -cos(hand)
    dx = copysign(max(abs(dx), _LEAST_COMPONENT), dx)
    dy = copysign(max(abs(dy), _LEAST_COMPONENT), dy)
    length = hypot(dx, dy)
    return dx / length, dy / length

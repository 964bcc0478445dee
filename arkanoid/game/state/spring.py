"""A paddle's mainspring, and a board's chain."""

from dataclasses import dataclass, field
from math import copysign, cos, hypot, sin

STRIKE_COST = 1 / 3  # of a full spring
CHAIN_SECONDS = 2.2  # a little over a ball's way to the paddle and back, so every return has to count
LINKS_PER_MULTIPLE = 8
MOST_MULTIPLIER = 9
_HAIR = 1e-3  # no ball may go exactly along an axis


@dataclass(slots=True)
class Spring:
    charge: float = STRIKE_COST  # 0 to 1
    down: bool = False  # the button, as last seen
    pressed_for: float | None = None  # seconds, while a press has yet to prove more than a tap
    hand: float | None = None  # while it aims: radians clockwise from twelve, not wrapped round
    prev_hand: float | None = None

    @property
    def ready(self) -> bool:
        return self.charge >= STRIKE_COST - 1e-9

    @property
    def full(self) -> bool:
        return self.charge >= 1


def hand_direction(hand: float) -> tuple[float, float]:
    """The direction in which a hand points."""
    dx, dy = sin(hand), -cos(hand)
    dx, dy = copysign(max(abs(dx), _HAIR), dx), copysign(max(abs(dy), _HAIR), dy)
    length = hypot(dx, dy)
    return dx / length, dy / length


@dataclass(slots=True)
class Chain:
    links: int = 0
    seconds: float = 0.0  # until it ends
    best: int = 0  # in this round
    links_per_multiple: int = field(init=False, default=LINKS_PER_MULTIPLE)  # by `World.refold`

    @property
    def multiplier(self) -> int:
        return min(1 + self.links // self.links_per_multiple, MOST_MULTIPLIER)

    @property
    def warmth(self) -> float:
        """1 just after a hit, and 0 as it ends."""
        return self.seconds / CHAIN_SECONDS

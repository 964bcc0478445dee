"""How play is scored: the chain during a round, and the tally of medals at its end."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

CHAIN_SECONDS = 2.2  # a little more than a ball takes to reach the paddle and come back, so every bounce has to count
LINKS_PER_MULTIPLE = 8
MOST_MULTIPLIER = 9


@dataclass(slots=True)
class Chain:
    """A chain is a series of destroyed things with no long gap between them. Each of them is a link.

    The longer the chain, the more each link's points are multiplied.
    """

    links: int = 0
    seconds: float = 0.0  # until it ends, unless another link comes
    best: int = 0  # the links of the longest chain in this round
    links_per_multiple: int = field(init=False, default=LINKS_PER_MULTIPLE)  # `World.update_traits` sets it

    @property
    def multiplier(self) -> int:
        return min(1 + self.links // self.links_per_multiple, MOST_MULTIPLIER)

    @property
    def warmth(self) -> float:
        """The share of the chain's time that is left: 1 just after a link, and 0 as it ends."""
        return self.seconds / CHAIN_SECONDS


class Medal(StrEnum):
    """A medal is won by clearing a round quickly, with a long chain, or without losing a life."""

    TIME = auto()
    CHAIN = auto()
    CLEAN = auto()


@dataclass(frozen=True, slots=True)
class TallyLine:
    """This is one line of the tally that follows a round: how the player did against one medal's goal."""

    medal: Medal
    result: float  # the seconds taken, the links of the best chain, or the lives lost
    goal: int
    won: bool
    points: int

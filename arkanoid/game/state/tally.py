"""How a round was played, against what it asks."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Medal(StrEnum):
    TIME = auto()
    CHAIN = auto()
    CLEAN = auto()


@dataclass(frozen=True, slots=True)
class TallyLine:
    medal: Medal
    result: float  # seconds, links of the best chain, or lives lost
    goal: int
    won: bool
    points: int

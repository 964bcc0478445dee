"""Random numbers for the rules.

Each seed, round and purpose has a stream of its own, so that one more draw for one purpose changes no other's draws.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from hashlib import blake2b
from typing import Self, TypeVar

T = TypeVar("T")

_LOW_64_BITS = 2**64 - 1


class Purpose(StrEnum):
    """A purpose is what a stream of random numbers is used for. Its value is part of the seed, so it never changes."""

    SERVES = auto()
    REBOUNDS = auto()
    DROPS = auto()
    EFFECTS = auto()
    BRICKS = auto()
    PESTS = auto()
    BOSS = auto()
    BOARDS = auto()
    OFFERS = auto()
    ROADS = auto()


@dataclass(slots=True)
class Chance:
    """This is one stream of random numbers. It uses SplitMix64, whose state is one integer and so is easy to save."""

    state: int

    @classmethod
    def stream(cls, seed: int, round_number: int, purpose: Purpose) -> Self:
        """Start the stream for a seed, a round and a purpose. The same three always give the same numbers."""
        digest = blake2b(f"{seed} {round_number} {purpose}".encode(), digest_size=8).digest()
        return cls(int.from_bytes(digest))

    def bits(self) -> int:
        """Draw a random integer of 64 bits."""
        self.state = (self.state + 0x9E3779B97F4A7C15) & _LOW_64_BITS
        mixed = self.state
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _LOW_64_BITS
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _LOW_64_BITS
        return mixed ^ mixed >> 31

    def between(self, low: float, high: float) -> float:
        """Draw a number that is at least `low` and less than `high`."""
        return low + (high - low) * (self.bits() >> 11) / 2**53

    def happens(self, probability: float) -> bool:
        """Draw whether something with this probability happens."""
        return self.between(0.0, 1.0) < probability

    def pick(self, options: Sequence[T]) -> T:
        return options[self.bits() % len(options)]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self.bits())

    def side(self) -> float:
        """Draw -1 for left or 1 for right."""
        return self.pick((-1.0, 1.0))

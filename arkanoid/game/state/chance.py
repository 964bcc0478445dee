"""Chance in the rules: a stream for each seed, round and purpose, so that no draw shifts those of another."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from hashlib import blake2b
from typing import Self, TypeVar

T = TypeVar("T")

_MASK = 2**64 - 1


class Purpose(StrEnum):
    SERVES = auto()
    REBOUNDS = auto()
    DROPS = auto()
    EFFECTS = auto()
    BRICKS = auto()
    PESTS = auto()
    BOSS = auto()
    BOARDS = auto()
    OFFERS = auto()


@dataclass(slots=True)
class Chance:
    """SplitMix64, whose state is one integer and so is easily saved."""

    state: int

    @classmethod
    def stream(cls, seed: int, round_number: int, purpose: Purpose) -> Self:
        return cls(int.from_bytes(blake2b(f"{seed} {round_number} {purpose}".encode(), digest_size=8).digest()))

    def bits(self) -> int:
        self.state = z = (self.state + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ z >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ z >> 27) * 0x94D049BB133111EB) & _MASK
        return z ^ z >> 31

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * (self.bits() >> 11) / 2**53

    def happens(self, probability: float) -> bool:
        return self.between(0.0, 1.0) < probability

    def pick(self, options: Sequence[T]) -> T:
        return options[self.bits() % len(options)]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self.bits())

    def side(self) -> float:
        return self.pick((-1.0, 1.0))

"""What the tables of packs and of runs have in common: their keys, their lines, and which lines they keep."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, Self, TypeVar

import msgspec

from arkanoid.game.modes.records import TableKey

TABLE_LENGTH = 10


@dataclass(frozen=True, slots=True)
class StoredKey:
    """This is the part of a `TableKey` that is stored as a table's key. A daily run's day is stored beside it."""

    name: str
    paddles: int = 1

    @classmethod
    def of(cls, table: TableKey) -> Self:
        return cls(table.name, table.paddles)


def table_key(table: TableKey | str) -> TableKey:
    """Return a table's key. A name alone means the table for one paddle."""
    return TableKey(table) if isinstance(table, str) else table


@dataclass(frozen=True, slots=True)
class Score:
    """This is one line of a table of high scores."""

    name: str
    score: Annotated[int, msgspec.Meta(ge=0, le=10**18)]
    round: Annotated[int, msgspec.Meta(ge=0, le=10**6)]
    assisted: bool = False
    game: str = field(default="", compare=False)  # the saved game and the player that it came from, if known

    @property
    def rank(self) -> tuple[int, ...]:
        """Return what the line is ranked by. The greatest comes first."""
        return (self.score,)


AnyScore = TypeVar("AnyScore", bound=Score)


def best_of(scores: Iterable[AnyScore], length: int = TABLE_LENGTH) -> list[AnyScore]:
    """Return the scores to keep, the best first: the best `length` of all, and the best `length` unassisted ones.

    So an assisted score never pushes an unassisted one out. Of two equal scores, the earlier stays ahead.
    """
    ranked = sorted(scores, key=lambda entry: entry.rank, reverse=True)
    best = ranked[:length]
    pushed_out = [entry for entry in ranked[length:] if not entry.assisted]
    room = length - len([entry for entry in best if not entry.assisted])
    return best + pushed_out[:room]

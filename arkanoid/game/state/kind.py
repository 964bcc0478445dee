"""Kinds of things, such as the kinds of brick, and the tables that list them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self, TypeVar

# These stand for World and Paddle. Both refer to kinds, so a kind cannot import them without making a circle.
AnyWorld = Any
AnyPaddle = Any


@dataclass(frozen=True, eq=False)
class Kind:
    """A kind is one row of a table, such as the oak brick.

    The state points to the row itself, code names its constant, and stored files hold its key.
    """

    key: str
    symbol: str = ""  # the character that stands for it in a level's grid, if any

    def __deepcopy__(self, memo: object) -> Self:
        """Return the row itself. Rows are compared by identity, so a copy of a world must share them."""
        return self


K = TypeVar("K", bound=Kind)


class Table(dict[str, K]):
    """A table holds all the rows of one type by their keys, in the order in which they were written."""

    def __init__(self, row_type: type[K], names: Mapping[str, object]) -> None:
        """Collect the rows of `row_type` from `names`, which is usually a module's `globals()`."""
        self.row_type = row_type
        self.by_symbol: dict[str, K] = {}
        for row in names.values():
            if isinstance(row, row_type):
                self.add(row)

    def add(self, row: K) -> None:
        if row.key in self or row.symbol in self.by_symbol:
            raise ValueError(f"the key or the symbol of {row.key!r} is taken")
        self[row.key] = row
        if row.symbol:
            self.by_symbol[row.symbol] = row

"""A kind of thing is a row in a table. State points to the row, code names its constant, and files hold its key."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self, TypeVar

# A forward declaration: the world points to rows, and their functions take the world. Each function gives the type.
AnyWorld = Any


@dataclass(frozen=True, eq=False)
class Kind:
    key: str
    symbol: str = ""  # for a kind that is drawn in a level's grid

    def __deepcopy__(self, memo: object) -> Self:
        return self  # a copy of a world shares its rows


K = TypeVar("K", bound=Kind)


class Table(dict[str, K]):
    """The rows of one type among a module's names, by key and in the order written."""

    def __init__(self, row_type: type[K], names: Mapping[str, object]) -> None:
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

"""What a mode needs of whoever keeps the records. A `table` is the key that the mode files them under."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from arkanoid.game.state.levels.level import Pack
from arkanoid.game.state.tally import Medal


@dataclass(frozen=True, slots=True)
class TableKey:
    """Names one table of records. A pair's records are kept apart from those of one paddle."""

    name: str  # a difficulty's key, unless the mode has a table of its own
    paddles: int = 1


class NewRecords(NamedTuple):
    """What a cleared round has added to the records."""

    best_time: bool
    new_medals: frozenset[Medal]


class RecordBook(Protocol):
    def record_reached(self, pack: Pack, round: int, /) -> None: ...

    def record_time(self, pack: Pack, table: TableKey, round: int, seconds: float, assisted: bool, /) -> bool: ...

    def record_medals(
        self, pack: Pack, table: TableKey, round: int, medals: frozenset[Medal], assisted: bool, /
    ) -> frozenset[Medal]: ...

    def qualifies(self, pack: Pack, table: TableKey, score: int, assisted: bool, /) -> bool: ...

    def record_score(
        self, pack: Pack, table: TableKey, name: str, score: int, round: int, assisted: bool, game: str, /
    ) -> None: ...

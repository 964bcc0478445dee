"""What a mode needs of whoever keeps the records. A `table` is the key that the mode files them under."""

from typing import NamedTuple, Protocol

from arkanoid.game.state.level import Pack
from arkanoid.game.state.tally import Medal


class Filed(NamedTuple):
    """What a cleared round has added to the records."""

    best_time: bool
    new_medals: frozenset[Medal]


class RecordBook(Protocol):
    def record_reached(self, pack: Pack, round: int, /) -> None: ...

    def record_time(self, pack: Pack, table: str, round: int, seconds: float, assisted: bool, /) -> bool: ...

    def record_medals(
        self, pack: Pack, table: str, round: int, medals: frozenset[Medal], assisted: bool, /
    ) -> frozenset[Medal]: ...

    def qualifies(self, pack: Pack, table: str, score: int, assisted: bool, /) -> bool: ...

    def record_score(self, pack: Pack, table: str, name: str, score: int, round: int, assisted: bool, /) -> None: ...

"""What a mode needs of whoever keeps the records. A `table` is the key that the mode files them under."""

from typing import Protocol

from arkanoid.game.state.level import Pack


class RecordBook(Protocol):
    def record_reached(self, pack: Pack, round: int, /) -> None: ...

    def record_time(self, pack: Pack, table: str, round: int, seconds: float, /) -> bool: ...

    def qualifies(self, pack: Pack, table: str, score: int, /) -> bool: ...

    def record_score(self, pack: Pack, table: str, name: str, score: int, round: int, /) -> None: ...

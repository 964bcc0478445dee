"""How a mode speaks of its records, and what it needs from whoever stores them."""

from dataclasses import dataclass
from datetime import date
from enum import Flag, auto
from typing import NamedTuple, Protocol

from arkanoid.game.modes.feats import Feat, Standing
from arkanoid.game.state.levels.level import Pack
from arkanoid.game.state.tally import Medal


class Keeps(Flag):
    """These are the kinds of record that a mode can keep. Join several with `|`."""

    NOTHING = 0
    SCORE = auto()  # in a table of high scores
    TIMES = auto()  # each level's best time and medals
    PROGRESS = auto()  # the furthest round that has been reached in the pack
    UNLOCKS = auto()  # a run's wins, which fill the grid and open tiers


@dataclass(frozen=True, slots=True)
class TableKey:
    """A table key names one table of records, among those of a pack or those of runs."""

    name: str  # as `Match.table_for` makes it
    paddles: int = 1  # A pair's records are kept apart from those of one paddle.
    day: date | None = None  # Each daily run has a table of its own.


class RunFacts(NamedTuple):
    """This is what the high scores tell of a run beyond its score and its round."""

    code: str
    build: tuple[str, ...]  # the keys of its upgrades
    chain: int  # its longest
    won: bool
    character: str  # its key
    endless: bool


@dataclass(frozen=True, slots=True)
class Win:
    """This is one run that was won."""

    game: str  # names its saved game
    character: str  # its key
    tier: int
    assisted: bool


class NewRecords(NamedTuple):
    """This is what a cleared round has added to the records."""

    best_time: bool
    new_medals: frozenset[Medal]
    feats: tuple[Feat, ...] = ()


NO_NEW_RECORDS = NewRecords(best_time=False, new_medals=frozenset())


class ProgressBook(Protocol):
    """A progress book stores the feats and wins of runs. `RunProgress` is the real one."""

    @property
    def wins(self) -> list[Win]: ...

    def record_win(self, win: Win, /) -> None: ...

    def record_feats(self, game: str, standing: Standing, /) -> tuple[Feat, ...]: ...


class RecordBook(Protocol):
    """A record book stores records. `Store` is the real one, and explains each method."""

    @property
    def runs(self) -> ProgressBook: ...

    def record_reached(self, pack: Pack, round: int, /) -> None: ...

    def record_time(self, pack: Pack, table: TableKey, round: int, seconds: float, assisted: bool, /) -> bool: ...

    def record_medals(
        self, pack: Pack, table: TableKey, round: int, medals: frozenset[Medal], assisted: bool, /
    ) -> frozenset[Medal]: ...

    def qualifies(self, pack: Pack | None, table: TableKey, score: int, assisted: bool, /) -> bool: ...

    def record_score(
        self,
        pack: Pack | None,
        table: TableKey,
        name: str,
        score: int,
        round: int,
        assisted: bool,
        game: str,
        run: RunFacts | None = None,
        /,
    ) -> None: ...

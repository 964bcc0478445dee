"""The best runs, each day's daily runs, and how many complications play has unlocked."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Annotated, Self

import msgspec

from arkanoid.game.kinds.upgrades import UPGRADES, unlocked
from arkanoid.game.modes import Daily, Run
from arkanoid.game.modes.codes import ALL_UNLOCKS
from arkanoid.game.modes.records import TableKey
from arkanoid.game.modes.run import day_of
from arkanoid.game.state.paddle import Upgrade
from arkanoid.language import N_
from arkanoid.store import disk, migrations
from arkanoid.store.formats import decode_json, version_after
from arkanoid.store.records.packs import TABLE_LENGTH, Score, best_of, table_key
from arkanoid.store.settings.values import storable
from arkanoid.store.stored_file import StoredFile

ROUNDS_PER_UNLOCK = 3
DAY_LENGTH = 1  # results kept for each day
LARGEST_COUNT = 10**9
REMEMBERED_RUNS = 100  # whose counted rounds are known: far more than anyone has saved at once

Count = Annotated[int, msgspec.Meta(ge=0, le=LARGEST_COUNT)]


@dataclass(frozen=True, slots=True, kw_only=True)
class RunScore(Score):
    game: str  # as in its saved game, so that a run filed at its win is not listed twice if it goes on
    code: str
    build: tuple[str, ...]  # keys
    chain: Count
    won: bool

    @classmethod
    def of(cls, run: Run, game: str, name: str) -> Self:
        build = tuple(kind.key for kind in run.build)
        figures = run.player.score, run.world.round.number, run.assisted
        return cls(
            storable(name), *figures, game=game, code=str(run.code), build=build, chain=run.best_chain, won=run.won
        )

    @property
    def complications(self) -> list[Upgrade]:
        return [UPGRADES[key] for key in self.build if key in UPGRADES]


@dataclass(frozen=True, slots=True)
class RunTable:
    """The best runs for one way to play, or the best daily runs of one day."""

    key: TableKey
    day: date | None
    scores: list[RunScore]


@dataclass(frozen=True, slots=True)
class Ledger:
    """All that `runs.json` holds."""

    version: int = version_after(migrations.RUNS)
    cleared: Count = 0  # rounds, in runs other than the daily
    announced: Count = 0  # unlocks
    counted: dict[str, Count] = field(default_factory=dict)  # the last round in `cleared` of each recent run, by game
    tables: list[RunTable] = field(default_factory=list)

    def scores(self, key: TableKey, day: date | None) -> list[RunScore]:
        return next((table.scores for table in self.tables if (table.key, table.day) == (key, day)), [])

    def with_score(self, key: TableKey, day: date | None, new: RunScore) -> Self:
        """Return the ledger with a run's score.

        A run is listed once, with its best score. Only an unassisted score stays beside a later, assisted one.
        """
        scores = self.scores(key, day)
        if any(old.game == new.game and _is_as_good(old, new) for old in scores):
            scores = [replace(old, name=new.name) if old.game == new.game else old for old in scores]
        else:
            scores = [old for old in scores if not (old.game == new.game and _is_as_good(new, old))] + [new]
        others = [table for table in self.tables if (table.key, table.day) != (key, day)]
        return replace(self, tables=[*others, RunTable(key, day, best_of(scores, DAY_LENGTH if day else TABLE_LENGTH))])

    def with_cleared(self, game: str, round: int) -> Self:
        """Return the ledger with a cleared round. It counts once, even if it is played again from a saved game."""
        if round <= self.counted.get(game, 0):
            return self
        recent = [other for other in self.counted if other != game][-REMEMBERED_RUNS:]
        counted = {other: self.counted[other] for other in recent} | {game: round}
        return replace(self, cleared=min(self.cleared + 1, LARGEST_COUNT), counted=counted)


def _is_as_good(one: RunScore, other: RunScore) -> bool:
    """Return whether one result of a run makes another not worth listing."""
    if one.assisted and not other.assisted:
        return False
    return (one.score, one.round) >= (other.score, other.round)


class RunsFile(StoredFile[Ledger]):
    subject = disk.Subject(
        N_("Could not read the records of runs: {reason}."), N_("Could not save the records of runs: {reason}.")
    )

    def decode(self, content: bytes) -> Ledger:
        return decode_json(content, migrations.RUNS, Ledger)

    def encode(self, value: Ledger, old_content: bytes | None) -> bytes:
        return msgspec.json.encode(value) + b"\n"

    def adopt(self, merged: Ledger) -> None:
        self.value = merged


class RunRecords:
    def __init__(self, file: RunsFile, write_soon: Callable[[], None]) -> None:
        self._file, self._write_soon = file, write_soon

    @property
    def unlocks(self) -> int:
        return min(self._file.value.cleared // ROUNDS_PER_UNLOCK, ALL_UNLOCKS)

    @property
    def unlocked(self) -> list[Upgrade]:
        return unlocked(self.unlocks)

    @property
    def rounds_to_unlock(self) -> int:
        """Until the next, or 0 if there is none."""
        return ROUNDS_PER_UNLOCK - self._file.value.cleared % ROUNDS_PER_UNLOCK if self.unlocks < ALL_UNLOCKS else 0

    def count_round(self, run: Run, game: str) -> None:
        """Count the round that a run has just cleared towards the unlocks."""
        number = run.world.round.number
        if not isinstance(run, Daily):
            self._change(lambda ledger: ledger.with_cleared(game, number))

    def announce(self) -> list[Upgrade]:
        """Those that have been unlocked since this was last asked."""
        known, unlocks = unlocked(self._file.value.announced), self.unlocks
        self._change(lambda ledger: replace(ledger, announced=max(ledger.announced, unlocks)))
        return [kind for kind in self.unlocked if kind not in known]

    def best(self, table: TableKey | str) -> list[RunScore]:
        return self._file.value.scores(table_key(table), None)

    def days(self, paddle_count: int) -> dict[date, list[RunScore]]:
        """Return the best daily runs of each day, the latest day first."""
        key = TableKey(Daily.standard.key, paddle_count)
        days = {table.day: table.scores for table in self._file.value.tables if table.day and table.key == key}
        return {day: days[day] for day in sorted(days, reverse=True) if days[day]}

    def rivals(self, run: Run) -> list[RunScore]:
        """Return the records that a run is measured against, the best first."""
        return self._file.value.scores(table_key(run.table), day_of(run))

    def file(self, run: Run, game: str, name: str) -> None:
        table = table_key(run.table)
        day = day_of(run)
        score = RunScore.of(run, game, name)
        if score.score:
            self._change(lambda ledger: ledger.with_score(table, day, score))

    def _change(self, change: Callable[[Ledger], Ledger]) -> None:
        self._file.change(change)
        self._write_soon()

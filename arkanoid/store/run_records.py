"""The best runs, each day's daily runs, and how many complications play has unlocked."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Annotated, Self

import msgspec

from arkanoid.game.kinds.upgrades import UPGRADES, unlocked
from arkanoid.game.modes import Daily, Run
from arkanoid.game.modes.codes import EVERYTHING
from arkanoid.game.modes.match import table_for
from arkanoid.game.modes.run import day_of
from arkanoid.game.state.paddle import Upgrade
from arkanoid.language import N_
from arkanoid.store import disk, upgrades
from arkanoid.store.formats import decode_json, version_after
from arkanoid.store.scores import TABLE_LENGTH, Score, best_of
from arkanoid.store.settings import storable
from arkanoid.store.stored_file import StoredFile

ROUNDS_PER_UNLOCK = 3
DAY_LENGTH = 1  # results kept for each day
LARGEST_COUNT = 10**9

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


Tables = dict[str, list[RunScore]]


@dataclass(frozen=True, slots=True)
class Ledger:
    version: int = version_after(upgrades.RUNS)
    cleared: Count = 0  # rounds, in runs other than the daily
    announced: Count = 0  # unlocks
    best: Tables = field(default_factory=dict)
    days: dict[date, Tables] = field(default_factory=dict)

    def with_score(self, table: str, day: date | None, new: RunScore) -> Self:
        tables = self.days.get(day, {}) if day else self.best
        others = [old for old in tables.get(table, []) if old.game != new.game or old.score > new.score]
        tables = tables | {table: best_of([*others, new], DAY_LENGTH if day else TABLE_LENGTH)}
        return replace(self, days=self.days | {day: tables}) if day else replace(self, best=tables)


class RunsFile(StoredFile[Ledger]):
    subject = disk.Subject(
        N_("Could not read the records of runs: {reason}."), N_("Could not save the records of runs: {reason}.")
    )

    def decode(self, content: bytes) -> Ledger:
        return decode_json(content, upgrades.RUNS, Ledger)

    def encode(self, value: Ledger, old_content: bytes | None) -> bytes:
        return msgspec.json.encode(value) + b"\n"

    def adopt(self, merged: Ledger) -> None:
        self.value = merged


class RunRecords:
    def __init__(self, file: RunsFile, write_soon: Callable[[], None]) -> None:
        self._file, self._write_soon = file, write_soon

    @property
    def unlocks(self) -> int:
        return min(self._file.value.cleared // ROUNDS_PER_UNLOCK, EVERYTHING)

    @property
    def unlocked(self) -> list[Upgrade]:
        return unlocked(self.unlocks)

    @property
    def rounds_to_unlock(self) -> int:
        """Until the next, or 0 if there is none."""
        return ROUNDS_PER_UNLOCK - self._file.value.cleared % ROUNDS_PER_UNLOCK if self.unlocks < EVERYTHING else 0

    def count_round(self, run: Run) -> None:
        if not isinstance(run, Daily):
            self._change(lambda ledger: replace(ledger, cleared=min(ledger.cleared + 1, LARGEST_COUNT)))

    def announce(self) -> list[Upgrade]:
        """Those that have been unlocked since this was last asked."""
        known, unlocks = unlocked(self._file.value.announced), self.unlocks
        self._change(lambda ledger: replace(ledger, announced=max(ledger.announced, unlocks)))
        return [kind for kind in self.unlocked if kind not in known]

    def best(self, table: str) -> list[RunScore]:
        return self._file.value.best.get(table, [])

    def days(self, menders: int) -> dict[date, list[RunScore]]:
        """The latest first."""
        table, days = table_for(Daily.standard.key, menders), self._file.value.days
        return {day: days[day][table] for day in sorted(days, reverse=True) if days[day].get(table)}

    def rivals(self, run: Run) -> list[RunScore]:
        """The records that it is measured against, the best first."""
        ledger = self._file.value
        return (ledger.days.get(day, {}) if (day := day_of(run)) else ledger.best).get(run.table, [])

    def file(self, run: Run, game: str, name: str) -> None:
        table, day, score = run.table, day_of(run), RunScore.of(run, game, name)
        if score.score:
            self._change(lambda ledger: ledger.with_score(table, day, score))

    def _change(self, change: Callable[[Ledger], Ledger]) -> None:
        self._file.change(change)
        self._write_soon()

"""The best runs, the best daily runs, and the upgrades that play has unlocked, as `runs.json` holds them."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Annotated, Self

import msgspec

from arkanoid.game.kinds.upgrades import UPGRADES, unlocked
from arkanoid.game.modes.codes import ALL_UNLOCKS
from arkanoid.game.modes.records import TableKey
from arkanoid.game.state.effects import Upgrade
from arkanoid.language import N_
from arkanoid.store import disk, migrations
from arkanoid.store.formats import decode_json, version_after
from arkanoid.store.records.tables import TABLE_LENGTH, Score, StoredKey, best_of
from arkanoid.store.stored_file import StoredFile

ROUNDS_PER_UNLOCK = 3
DAILY_TABLE_LENGTH = 1
LARGEST_COUNT = 10**9
REMEMBERED_RUNS = 100  # whose counted rounds are known. It is far more than anyone has saved at once.

Count = Annotated[int, msgspec.Meta(ge=0, le=LARGEST_COUNT)]


@dataclass(frozen=True, slots=True, kw_only=True)
class RunScore(Score):
    """This is one line of a table of runs."""

    game: str  # as in its saved game, so that a run filed at its win is not listed twice if it goes on
    code: str
    build: tuple[str, ...]  # the keys of its upgrades
    chain: Count
    won: bool

    @property
    def upgrades(self) -> list[Upgrade]:
        """Return the upgrades of its build, without any that this release does not have."""
        return [UPGRADES[key] for key in self.build if key in UPGRADES]


@dataclass(frozen=True, slots=True)
class RunTable:
    """This holds the best runs for one way to play, or the best daily runs of one day."""

    key: StoredKey
    day: date | None
    scores: list[RunScore]

    @property
    def full_key(self) -> TableKey:
        return TableKey(self.key.name, self.key.paddles, self.day)


@dataclass(frozen=True, slots=True)
class Ledger:
    """The ledger is all that `runs.json` holds."""

    version: int = version_after(migrations.RUNS)
    cleared: Count = 0  # how many rounds have counted towards unlocks
    announced: Count = 0  # how many unlocks the player has been told of
    counted: dict[str, Count] = field(default_factory=dict)  # the last round in `cleared` of each recent run, by game
    tables: list[RunTable] = field(default_factory=list)

    def scores(self, key: TableKey) -> list[RunScore]:
        """Return the scores of one table, the best first."""
        for table in self.tables:
            if table.day == key.day and table.key == StoredKey.of(key):
                return table.scores
        return []

    def with_score(self, key: TableKey, new: RunScore) -> Self:
        """Return the ledger with a run's score.

        A run is listed once, with its best score and its latest name. Only an unassisted score stays beside a later,
        assisted one.
        """
        scores = self.scores(key)
        if any(old.game == new.game and _is_as_good(old, new) for old in scores):
            scores = [replace(old, name=new.name) if old.game == new.game else old for old in scores]
        else:
            scores = [old for old in scores if not (old.game == new.game and _is_as_good(new, old))] + [new]
        length = DAILY_TABLE_LENGTH if key.day else TABLE_LENGTH
        others = [table for table in self.tables if table.full_key != key]
        return replace(self, tables=[*others, RunTable(StoredKey.of(key), key.day, best_of(scores, length))])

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
    """This reads and writes `runs.json`."""

    subject = disk.Subject(
        N_("Could not read the records of runs: {reason}."), N_("Could not save the records of runs: {reason}.")
    )

    def decode(self, content: bytes) -> Ledger:
        return decode_json(content, migrations.RUNS, Ledger)

    def encode(self, value: Ledger, old_content: bytes | None) -> bytes:
        return msgspec.json.encode(value) + b"\n"

    def adopt(self, merged: Ledger) -> None:
        self.value = merged


class RunProgress:
    """This tells which upgrades play has unlocked. Every third round that is cleared in a run unlocks one."""

    def __init__(self, file: RunsFile, write_soon: Callable[[], None]) -> None:
        self._file = file
        self._write_soon = write_soon

    @property
    def unlocks(self) -> int:
        """Return how many unlocks the player has earned."""
        return min(self._file.value.cleared // ROUNDS_PER_UNLOCK, ALL_UNLOCKS)

    @property
    def unlocked(self) -> list[Upgrade]:
        """Return every upgrade that a new run may offer."""
        return unlocked(self.unlocks)

    @property
    def rounds_to_unlock(self) -> int:
        """Return how many more rounds the next unlock takes, or 0 if everything is unlocked."""
        if self.unlocks == ALL_UNLOCKS:
            return 0
        return ROUNDS_PER_UNLOCK - self._file.value.cleared % ROUNDS_PER_UNLOCK

    def announce(self) -> list[Upgrade]:
        """Return the upgrades that the player has not yet been told of, and note that they now have been."""
        known = unlocked(self._file.value.announced)
        unlocks = self.unlocks
        self._file.change(lambda ledger: replace(ledger, announced=max(ledger.announced, unlocks)))
        self._write_soon()
        return [upgrade for upgrade in self.unlocked if upgrade not in known]

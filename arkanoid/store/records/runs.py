"""The best runs, the best daily runs, and the feats and wins, as `runs.json` holds them."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Annotated, Self

import msgspec

from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.modes.feats import Feat
from arkanoid.game.modes.records import TableKey, Win
from arkanoid.game.state.effects import Upgrade
from arkanoid.language import N_
from arkanoid.store import disk, migrations
from arkanoid.store.formats import decode_json, version_after
from arkanoid.store.records.tables import TABLE_LENGTH, Score, StoredKey, best_of
from arkanoid.store.stored_file import StoredFile

DAILY_TABLE_LENGTH = 1
LARGEST_COUNT = 10**9

Count = Annotated[int, msgspec.Meta(ge=0, le=LARGEST_COUNT)]


@dataclass(frozen=True, slots=True, kw_only=True)
class RunScore(Score):
    """This is one line of a table of runs."""

    game: str  # as in its saved game, so that a run filed at its win is not listed twice if it goes on
    code: str
    build: tuple[str, ...]  # the keys of its upgrades
    chain: Count
    won: bool
    character: str = ""  # its key. A run of release 2.0.0 has none.
    endless: bool = False  # whether it is in a table of endless rounds

    @property
    def rank(self) -> tuple[int, int]:
        """Return what the run is ranked by. In the endless rounds, the round reached comes before the score."""
        return (self.round if self.endless else 0, self.score)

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

    def with_name(self, game: str, name: str) -> Self:
        """Return the table with a new name on the scores of one game."""
        return replace(self, scores=[replace(old, name=name) if old.game == game else old for old in self.scores])


@dataclass(frozen=True, slots=True)
class Ledger:
    """The ledger is all that `runs.json` holds."""

    version: int = version_after(migrations.RUNS)
    tables: list[RunTable] = field(default_factory=list)
    best_results: dict[str, Count] = field(default_factory=dict)  # towards each feat's goal, by the feat's key
    earned: dict[str, str] = field(default_factory=dict)  # the game in which each feat was earned, by the feat's key
    wins: list[Win] = field(default_factory=list)
    kept_upgrades: list[str] = field(default_factory=list)  # the keys of those that release 2.0.0 had unlocked
    tier: Annotated[int, msgspec.Meta(ge=1)] = 1  # that was chosen last
    character: str = ""  # the key of the one that was chosen last

    def scores(self, key: TableKey) -> list[RunScore]:
        """Return the scores of one table, the best first."""
        for table in self.tables:
            if table.day == key.day and table.key == StoredKey.of(key):
                return table.scores
        return []

    def with_score(self, key: TableKey, new: RunScore) -> Self:
        """Return the ledger with a run's score.

        A run is listed once in a table, with its best score. Only an unassisted score stays beside a later, assisted
        one. The run bears its latest name in every table.
        """
        named = replace(self, tables=[table.with_name(new.game, new.name) for table in self.tables])
        scores = named.scores(key)
        if not any(old.game == new.game and _is_as_good(old, new) for old in scores):
            scores = [old for old in scores if not (old.game == new.game and _is_as_good(new, old))] + [new]
        length = DAILY_TABLE_LENGTH if key.day else TABLE_LENGTH
        others = [table for table in named.tables if table.full_key != key]
        return replace(self, tables=[*others, RunTable(StoredKey.of(key), key.day, best_of(scores, length))])

    def with_results(self, game: str, results: dict[Feat, int]) -> Self:
        """Return the ledger with a round's result for each feat. A feat stays with the first game to earn it."""
        better = {feat.key: result for feat, result in results.items() if result > self.best_results.get(feat.key, 0)}
        earned = {feat.key: game for feat, result in results.items() if result >= feat.goal}
        return replace(self, best_results=self.best_results | better, earned=earned | self.earned)

    def with_win(self, win: Win) -> Self:
        """Return the ledger with a win. It counts once, even if the last round is played again from a saved game."""
        if any(old.game == win.game for old in self.wins):
            return self
        return replace(self, wins=[*self.wins, win])


def _is_as_good(one: RunScore, other: RunScore) -> bool:
    """Return whether one result of a run makes another not worth listing."""
    if one.assisted and not other.assisted:
        return False
    return (one.rank, one.round) >= (other.rank, other.round)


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

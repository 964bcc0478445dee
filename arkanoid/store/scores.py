"""High scores, best times, medals and progress, for each pack."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Annotated, TypeVar

import msgspec

from arkanoid.game.state.tally import Medal
from arkanoid.language import N_
from arkanoid.store import disk, upgrades
from arkanoid.store.formats import decode_json, version_after
from arkanoid.store.identity import Identity
from arkanoid.store.stored_file import StoredFile

TABLE_LENGTH = 10


@dataclass(frozen=True, slots=True)
class Score:
    name: str
    score: Annotated[int, msgspec.Meta(ge=0, le=10**18)]
    round: Annotated[int, msgspec.Meta(ge=0, le=10**6)]
    assisted: bool = False


S = TypeVar("S", bound=Score)


def best_of(scores: Iterable[S], length: int = TABLE_LENGTH) -> list[S]:
    """Of two equal scores the earlier stays ahead, and those set with help push none out that was set without."""
    table = sorted(scores, key=lambda entry: -entry.score)
    room = length - sum(not entry.assisted for entry in table[:length])
    return table[:length] + [entry for entry in table[length:] if not entry.assisted][:room]


def shelved(difficulty: str, assisted: bool) -> str:
    """Times and medals that were won with help have a key of their own, so they never take another's place."""
    return f"{difficulty}, assisted" if assisted else difficulty


@dataclass(frozen=True, slots=True)
class Records:
    """One pack's records. All are by difficulty, and times and medals then by a level's mark."""

    pack: Identity
    reached: Annotated[int, msgspec.Meta(ge=1, le=10**6)] = 1
    tables: dict[str, list[Score]] = field(default_factory=dict)
    times: dict[str, dict[str, Annotated[float, msgspec.Meta(ge=0)]]] = field(default_factory=dict)
    medals: dict[str, dict[str, list[Medal]]] = field(default_factory=dict)

    def medals_of(self, difficulty: str, round: int) -> frozenset[Medal]:
        return frozenset(self.medals.get(difficulty, {}).get(self.pack.levels[round - 1], ()))

    def best_time(self, difficulty: str, round: int) -> float | None:
        return self.times.get(difficulty, {}).get(self.pack.levels[round - 1])

    def with_scores(self, difficulty: str, scores: Iterable[Score]) -> "Records":
        kept = best_of([*self.tables.get(difficulty, []), *scores])
        return replace(self, tables=self.tables | {difficulty: kept})

    def with_times(self, difficulty: str, times: Iterable[tuple[str, float]]) -> "Records":
        best = self.times.get(difficulty, {}).copy()
        for mark, seconds in times:
            best[mark] = min(seconds, best.get(mark, seconds))
        return replace(self, times=self.times | {difficulty: best})

    def with_medals(self, difficulty: str, medals: Iterable[tuple[str, Iterable[Medal]]]) -> "Records":
        held = self.medals.get(difficulty, {}).copy()
        for mark, won in medals:
            held[mark] = sorted({*held.get(mark, ()), *won})
        return replace(self, medals=self.medals | {difficulty: held})

    def with_reached(self, round: int) -> "Records":
        return replace(self, reached=max(self.reached, round))

    def joined(self, other: "Records") -> "Records":
        """With the records of the same pack from another time or place. A score that both hold counts once."""
        records, renames = self.with_reached(other.reached), self.pack.renames_from(other.pack)
        for difficulty, table in other.tables.items():
            missing = Counter(table) - Counter(self.tables.get(difficulty, []))
            records = records.with_scores(difficulty, missing.elements())
        for difficulty, times in other.times.items():
            records = records.with_times(difficulty, ((renames.get(mark, mark), time) for mark, time in times.items()))
        for difficulty, medals in other.medals.items():
            records = records.with_medals(difficulty, ((renames.get(mark, mark), won) for mark, won in medals.items()))
        return records


Shelf = list[Records]


def records_of(pack: Identity, shelf: Shelf) -> Records:
    return reduce(Records.joined, pack.among(shelf, lambda records: records.pack), Records(pack))


def refiled(pack: Identity, change: Callable[[Records], Records], shelf: Shelf) -> Shelf:
    """Records from another place are copied and not taken, as the pack may still be there too."""
    return [*(records for records in shelf if not pack.is_edit_of(records.pack)), change(records_of(pack, shelf))]


@dataclass(frozen=True, slots=True)
class _Document:
    version: int
    packs: Shelf


class ScoresFile(StoredFile[Shelf]):
    subject = disk.Subject(N_("Could not read the scores: {reason}."), N_("Could not save the scores: {reason}."))

    def decode(self, content: bytes) -> Shelf:
        return decode_json(content, upgrades.SCORES, _Document).packs

    def encode(self, value: Shelf, old_content: bytes | None) -> bytes:
        return msgspec.json.format(msgspec.json.encode(_Document(version_after(upgrades.SCORES), value))) + b"\n"

    def adopt(self, merged: Shelf) -> None:
        self.value = merged

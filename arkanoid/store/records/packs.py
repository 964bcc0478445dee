"""The high scores, best times, medals and progress of each pack, as `scores.json` holds them."""

import hashlib
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

import msgspec

from arkanoid.game.state.levels.level import EMPTY, Level, Pack
from arkanoid.game.state.tally import Medal
from arkanoid.language import N_
from arkanoid.packs.format.clockwork_text import part_line
from arkanoid.store import disk, migrations
from arkanoid.store.formats import decode_json, version_after
from arkanoid.store.records.tables import Score, StoredKey, best_of
from arkanoid.store.stored_file import StoredFile

_DIGEST_LENGTH = 10
_OUTLINE = bytes(byte if chr(byte) in EMPTY + "/" else ord("#") for byte in range(256))  # makes all bricks alike

Seconds = Annotated[float, msgspec.Meta(ge=0)]


def fingerprints(pack: Pack) -> tuple[str, ...]:
    """Return a fingerprint for each level. Times and medals are filed under it, so they follow their level."""
    return tuple(map(_fingerprint, pack.levels))


def _fingerprint(level: Level) -> str:
    """Return a digest of where a level's bricks stand, and then one of all that bears on its play.

    Its name and looks are no part of it. Stored records hold these, so the recipe must not change.
    """
    bricks = "/".join(level.bricks).rstrip(EMPTY + "/")
    if level.parts:
        bricks += "".join(("/", *level.groups, *map(part_line, level.parts)))
    charms = "/".join(level.charms).rstrip(EMPTY + "/")
    outline = bricks.encode().translate(_OUTLINE)
    everything = f"{bricks} {level.columns} {charms} {level.pest} {level.boss}".encode()
    return _digest(outline) + _digest(everything)


def _digest(content: bytes) -> str:
    return hashlib.blake2s(content).hexdigest()[:_DIGEST_LENGTH]


@dataclass(frozen=True, slots=True)
class LevelRecords:
    """This holds the best time and the medals of each level, by its fingerprint."""

    times: dict[str, Seconds] = field(default_factory=dict)
    medals: dict[str, list[Medal]] = field(default_factory=dict)

    def joined(self, other: "LevelRecords") -> "LevelRecords":
        """Return, for each level, the better time and the medals of both."""
        times = self.times.copy()
        for level, seconds in other.times.items():
            times[level] = min(seconds, times.get(level, seconds))
        medals = self.medals.copy()
        for level, won in other.medals.items():
            medals[level] = sorted({*medals.get(level, ()), *won})
        return LevelRecords(times, medals)

    def renamed(self, new_names: Mapping[str, str]) -> "LevelRecords":
        """Return the records filed under new names. If two get the same name, the better of them is kept."""
        records = LevelRecords()
        for level, seconds in self.times.items():
            records = records.joined(LevelRecords(times={new_names.get(level, level): seconds}))
        for level, won in self.medals.items():
            records = records.joined(LevelRecords(medals={new_names.get(level, level): won}))
        return records


@dataclass(frozen=True, slots=True)
class Table:
    """This holds a pack's records for one way to play. Assisted times and medals are apart, so they replace none."""

    key: StoredKey
    scores: list[Score] = field(default_factory=list)
    unassisted: LevelRecords = field(default_factory=LevelRecords)
    assisted: LevelRecords = field(default_factory=LevelRecords)

    def levels(self, assisted: bool) -> LevelRecords:
        return self.assisted if assisted else self.unassisted

    def with_score(self, score: Score) -> Self:
        """Return the table with a score. One game's result is listed once, even if its save files it again."""
        others = [old for old in self.scores if not _is_same_result(old, score)]
        return replace(self, scores=best_of([*others, score]))

    def with_levels(self, new: LevelRecords, assisted: bool) -> Self:
        """Return the table with more times and medals."""
        if assisted:
            return replace(self, assisted=self.assisted.joined(new))
        return replace(self, unassisted=self.unassisted.joined(new))

    def joined(self, other: "Table") -> "Table":
        """Return the records of both. A score that both hold counts once."""
        missing = Counter(other.scores) - Counter(self.scores)
        scores = sorted([*self.scores, *missing.elements()], key=lambda entry: -entry.score)
        return Table(self.key, scores, self.unassisted.joined(other.unassisted), self.assisted.joined(other.assisted))


def _is_same_result(old: Score, new: Score) -> bool:
    """Return whether two scores are known to be the same end of the same game."""
    return bool(old.game) and (old.game, old.score, old.round) == (new.game, new.score, new.round)


@dataclass(frozen=True, slots=True)
class Records:
    """These are all the records of the pack at one place, which is its path or another lasting name for it."""

    place: str
    levels: tuple[str, ...]  # their fingerprints when the pack was last seen; none if only version 1 has seen it
    reached: Annotated[int, msgspec.Meta(ge=1, le=10**6)] = 1
    tables: list[Table] = field(default_factory=list)
    games: tuple[str, ...] = ()  # saved games that are this pack's, although they were saved at another place
    was_reset: bool = False
    moved_to: str = ""  # If it is set, this is a spare copy, and the place that it names has taken the records over.

    @property
    def is_empty(self) -> bool:
        return self.reached == 1 and not self.tables

    def table(self, key: StoredKey) -> Table:
        """Return the table with this key, or an empty one."""
        return next((table for table in self.tables if table.key == key), None) or Table(key)

    def with_table(self, key: StoredKey, change: Callable[[Table], Table]) -> Self:
        """Return the records with one table changed."""
        others = [table for table in self.tables if table.key != key]
        return replace(self, tables=[*others, change(self.table(key))])

    def with_reached(self, round: int) -> Self:
        return replace(self, reached=max(self.reached, round))

    def seen_with(self, levels: tuple[str, ...]) -> Self:
        """Return the records with the pack's present levels noted.

        Version 1 filed times by round number, and these get the fingerprints of their levels now.
        """
        if self.levels:
            return replace(self, levels=levels)
        new_names = {f"round {number}": level for number, level in enumerate(levels, 1)}
        tables = [
            replace(table, unassisted=table.unassisted.renamed(new_names), assisted=table.assisted.renamed(new_names))
            for table in self.tables
        ]
        return replace(self, levels=levels, tables=tables)

    def joined(self, other: "Records") -> Self:
        """Return these records with those that the same pack had at another place."""
        records = replace(self.with_reached(other.reached), was_reset=self.was_reset or other.was_reset)
        for table in other.tables:
            records = records.with_table(table.key, table.joined)
        return records

    def reset(self) -> Self:
        """Return the records emptied. That is noted, or the pack would pass for a new one."""
        return replace(self, reached=1, tables=[], was_reset=True)


AllRecords = list[Records]  # Those that changed last come last.


@dataclass(frozen=True, slots=True)
class _Document:
    """This is all that `scores.json` holds."""

    version: int
    packs: AllRecords


class ScoresFile(StoredFile[AllRecords]):
    """This reads and writes `scores.json`."""

    subject = disk.Subject(N_("Could not read the scores: {reason}."), N_("Could not save the scores: {reason}."))

    def decode(self, content: bytes) -> AllRecords:
        return decode_json(content, migrations.SCORES, _Document).packs

    def encode(self, value: AllRecords, old_content: bytes | None) -> bytes:
        document = _Document(version_after(migrations.SCORES), value)
        return msgspec.json.format(msgspec.json.encode(document)) + b"\n"

    def adopt(self, merged: AllRecords) -> None:
        self.value = merged

"""The store is everything that the game remembers from one start to the next."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

import platformdirs

from arkanoid.game.modes.match import Match
from arkanoid.game.modes.records import RunFacts, TableKey
from arkanoid.game.state.levels.level import Pack
from arkanoid.game.state.tally import Medal
from arkanoid.motion import clamp
from arkanoid.packs.places import place_of
from arkanoid.store.lessons import LessonsFile
from arkanoid.store.records import owners
from arkanoid.store.records.packs import AllRecords, LevelRecords, Records, ScoresFile, Table, fingerprints
from arkanoid.store.records.progress import RunProgress
from arkanoid.store.records.runs import Ledger, RunScore, RunsFile
from arkanoid.store.records.tables import TABLE_LENGTH, Score, StoredKey, table_key
from arkanoid.store.saves.folder import ListedSave, Saves, SaveSlot
from arkanoid.store.settings.file import SettingsFile
from arkanoid.store.settings.values import RANGES, Settings, checked, storable


class _Found(NamedTuple):
    """This is what was last looked up for a pack. It is kept because screens ask on every frame."""

    pack: Pack
    levels: tuple[str, ...]  # their fingerprints
    everything: AllRecords  # the list that `records` was found in
    records: Records


class Store:
    """The store holds settings, records, lessons and saved games. It reads from memory, and writes on a worker thread.

    Trouble with a file becomes a sentence in `notices`. With `read_only`, changes last until the game closes and
    nothing on disk is touched. A table of records is named by its pack, which is None for runs, and by its key.
    """

    def __init__(self, folder: Path | str | None = None, *, read_only: bool = False) -> None:
        """Read the files in `folder`, or else in the system's usual folders."""
        if folder is None:
            system = platformdirs.PlatformDirs("arkanoid", appauthor=False)
            config = system.user_config_path
            data = system.user_data_path
            self.log_folder = system.user_log_path
        else:
            config = data = Path(folder)
            self.log_folder = data / "logs"
        self.data_folder = data
        self.levels_folder = data / "levels"
        self.read_only = read_only
        self.notices: deque[str] = deque()
        notify = self.notices.append
        self._settings = SettingsFile(config / "settings.toml", Settings(), notify, read_only=read_only)
        self._scores = ScoresFile(data / "scores.json", [], notify, read_only=read_only)
        self._lessons = LessonsFile(data / "lessons.json", frozenset(), notify, read_only=read_only)
        self._runs = RunsFile(data / "runs.json", Ledger(), notify, read_only=read_only)
        self.runs = RunProgress(self._runs, self._write_soon)
        self._saves = Saves(data, notify, read_only=read_only)
        self._found: dict[str, _Found] = {}  # by place
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="store")

    def flush(self) -> None:
        """Wait until every change is on disk, or has been reported as impossible to write."""
        self._worker.submit(self._write).result()

    def _write(self) -> None:
        """Write every change so far. Records go first, as a saved game may be all that holds a score until then."""
        self._scores.write()
        self._runs.write()
        self._saves.write(records_are_written=lambda: self._scores.is_written and self._runs.is_written)
        self._settings.write()
        self._lessons.write()

    def _write_soon(self) -> None:
        self._worker.submit(self._write)

    # Settings and lessons.

    @property
    def settings(self) -> Settings:
        """Return the settings in force: the stored ones, and over them any from `override_settings`."""
        return self._settings.value

    def override_settings(self, **changes: Any) -> None:
        """Change settings until the game closes, and leave the file as it is."""
        self._settings.value = replace(self.settings, **changes)

    def change_settings(self, **changes: Any) -> None:
        """Change settings and store them. Numbers are held to their ranges; any other bad value raises ValueError."""
        for name in changes.keys() & RANGES.keys():
            changes[name] = round(clamp(changes[name], *RANGES[name]), 4)  # Sums of slider steps are not tidy.
        keys = changes.pop("keys", {})
        # Only the keys that really changed are stored, or the rest could undo what another copy of the game did.
        changes |= {action: key for action, key in keys.items() if key != self.settings.keys.get(action)}
        changes = {name: checked(name, value) for name, value in changes.items()}
        self._settings.change(lambda settings: settings.changed(changes))
        self._write_soon()

    @property
    def lessons(self) -> frozenset[str]:
        """Return the keys of the lessons that the player has done."""
        return self._lessons.value

    def record_lessons(self, lessons: Iterable[str]) -> None:
        if new := frozenset(lessons) - self.lessons:
            self._lessons.change(new.union)
            self._write_soon()

    # High scores, of packs and of runs alike.

    def high_scores(self, pack: Pack | None, table: TableKey | str, assisted: bool = True) -> list[Score]:
        """Return a table's best scores, with or without those that were `assisted`. A run's are `RunScore`s."""
        scores = self._table(pack, table).scores if pack else self._runs.value.scores(table_key(table))
        shown: list[Score] = [entry for entry in scores if assisted or not entry.assisted]
        return shown[:TABLE_LENGTH]

    def days_played(self, paddle_count: int) -> list[date]:
        """Return the days whose daily run has a score, the latest first."""
        tables = [table for table in self._runs.value.tables if table.scores and table.key.paddles == paddle_count]
        return sorted({table.day for table in tables if table.day}, reverse=True)

    def qualifies(self, pack: Pack | None, table: TableKey | str, score: int, assisted: bool = False) -> bool:
        """Return whether a score would get into a table. An unassisted one need beat only other unassisted ones."""
        scores = self.high_scores(pack, table, assisted)
        score_to_beat = scores[-1].score if len(scores) >= TABLE_LENGTH else 0
        return score > score_to_beat

    def add_score(self, pack: Pack, table: TableKey | str, score: Score) -> None:
        """Add a line to one of a pack's tables."""
        score = replace(score, name=storable(score.name))
        self._change_table(pack, table, lambda old: old.with_score(score))

    def record_score(
        self,
        pack: Pack | None,
        table: TableKey | str,
        name: str,
        score: int,
        round: int,
        assisted: bool = False,
        game: str = "",
        run: RunFacts | None = None,
    ) -> None:
        """Add a game's result to a table. With no pack it needs the facts of its `run`, and at least one point."""
        if pack:
            self.add_score(pack, table, Score(name, score, round, assisted, game))
            return
        if not run:
            raise ValueError("a score with no pack needs the facts of its run")
        if score:
            entry = RunScore(storable(name), score, round, assisted, game=game, **run._asdict())
            self._runs.change(lambda ledger: ledger.with_score(table_key(table), entry))
            self._write_soon()

    # The other records of a pack.

    def best_score(self, pack: Pack, assisted: bool = True) -> int:
        """Return one player's best score in any table, with or without those that were `assisted`, or else 0."""
        tables = [table for table in self._find(pack).records.tables if table.key.paddles == 1]
        scores = [entry for table in tables for entry in table.scores if assisted or not entry.assisted]
        return max((entry.score for entry in scores), default=0)

    def best_time(self, pack: Pack, table: TableKey | str, round: int, assisted: bool = False) -> float | None:
        """Return a round's best time among the `assisted` ones, or among the unassisted ones."""
        return self._table(pack, table).levels(assisted).times.get(self._fingerprint(pack, round))

    def time_to_beat(self, pack: Pack, table: TableKey | str, round: int, assisted: bool) -> float | None:
        """Return the time that a new record must beat. An assisted time must beat the unassisted record too."""
        times = [self.best_time(pack, table, round)]
        if assisted:
            times.append(self.best_time(pack, table, round, assisted=True))
        return min((seconds for seconds in times if seconds is not None), default=None)

    def record_time(
        self, pack: Pack, table: TableKey | str, round: int, seconds: float, assisted: bool = False
    ) -> bool:
        """Store a round's time if it is a record, as the first always is, and return whether it was."""
        record = self.time_to_beat(pack, table, round, assisted)
        if not 0 <= seconds < (math.inf if record is None else record):
            return False
        new = LevelRecords(times={self._fingerprint(pack, round): seconds})
        self._change_table(pack, table, lambda old: old.with_levels(new, assisted))
        return True

    def medals(self, pack: Pack, table: TableKey | str, round: int, assisted: bool = False) -> frozenset[Medal]:
        """Return a round's medals that were won unassisted or, if `assisted`, those won only with an assist."""
        records = self._table(pack, table)
        level = self._fingerprint(pack, round)
        unassisted = frozenset(records.unassisted.medals.get(level, ()))
        if assisted:
            return frozenset(records.assisted.medals.get(level, ())) - unassisted
        return unassisted

    def record_medals(
        self, pack: Pack, table: TableKey | str, round: int, medals: frozenset[Medal], assisted: bool = False
    ) -> frozenset[Medal]:
        """Store the medals of a round, and return those that are new."""
        new = medals - self.medals(pack, table, round) - self.medals(pack, table, round, assisted)
        if new:
            won = LevelRecords(medals={self._fingerprint(pack, round): sorted(new)})
            self._change_table(pack, table, lambda old: old.with_levels(won, assisted))
        return new

    def reached(self, pack: Pack) -> int:
        """Return the furthest round that has been reached, which is the one after the furthest cleared."""
        return min(self._find(pack).records.reached, len(pack.levels))

    def record_reached(self, pack: Pack, round: int) -> None:
        if round > self.reached(pack):
            self._change_records(pack, lambda records: records.with_reached(round))

    def has_records(self, pack: Pack) -> bool:
        return not self._find(pack).records.is_empty

    def reset_records(self, pack: Pack) -> None:
        """Erase a pack's scores, times, medals and rounds reached. Its saved games stay."""
        self._change_records(pack, Records.reset)

    def recognise(self, pack: Pack) -> None:
        """Give a pack the records and saved games that it owns, and note its levels so that it can be moved.

        Asking anything about a pack does this too. Call it when a pack is about to be edited, or has just been.
        """
        self._scores.refresh()
        saves = [
            owners.SaveOfPack(entry.saved.game, place_of(entry.saved.pack), entry.saved.fingerprints)
            for entry in self._saves.listed()
            if entry.saved.pack
        ]
        for change in owners.changes_on_sight(pack, self._scores.value, saves, self.levels_folder):
            self._scores.change(change)
            self._write_soon()

    def _find(self, pack: Pack) -> _Found:
        """Return a pack's records and fingerprints. They are looked up again only if it or the records have changed."""
        place = place_of(pack)
        found = self._found.get(place)
        if not found or found.pack is not pack:
            self.recognise(pack)
            levels = fingerprints(pack)
        elif found.everything is not self._scores.value:
            levels = found.levels
        else:
            return found
        everything = self._scores.value
        records = owners.records_at(everything, owners.present_place(everything, place))
        self._found[place] = _Found(pack, levels, everything, records or Records(place, levels))
        return self._found[place]

    def _table(self, pack: Pack, table: TableKey | str) -> Table:
        return self._find(pack).records.table(StoredKey.of(table_key(table)))

    def _fingerprint(self, pack: Pack, round: int) -> str:
        """Return the name under which the time and medals of a round's level are filed."""
        return self._find(pack).levels[round - 1]

    def _change_table(self, pack: Pack, table: TableKey | str, change: Callable[[Table], Table]) -> None:
        key = StoredKey.of(table_key(table))
        self._change_records(pack, lambda records: records.with_table(key, change))

    def _change_records(self, pack: Pack, change: Callable[[Records], Records]) -> None:
        blank = Records(place_of(pack), self._find(pack).levels)
        self._scores.change(lambda everything: owners.changed(everything, blank, change))
        self._write_soon()

    # Saved games.

    def saved_games(self, pack: Pack | None = None) -> list[ListedSave]:
        """Return one pack's saved games, or all, the newest first. Another copy of the game may have saved some."""
        place = self._find(pack).records.place if pack else None
        self._scores.refresh()
        listed = [self._with_present_place(entry) for entry in self._saves.listed()]
        if place is None:
            return listed
        return [entry for entry in listed if entry.saved.pack and place_of(entry.saved.pack) == place]

    def _with_present_place(self, entry: ListedSave) -> ListedSave:
        """Return a saved game whose pack knows where it is now, as it may have moved since the game was saved."""
        saved = entry.saved
        if not saved.pack:
            return entry
        place = owners.owner_of(self._scores.value, saved.game, place_of(saved.pack))
        if place == place_of(saved.pack):
            return entry
        return ListedSave(replace(saved, pack=replace(saved.pack, place=place)), entry.slot)

    @property
    def has_save(self) -> bool:
        return bool(self.saved_games())

    def save_game(self, match: Match, slot: SaveSlot | None = None) -> None:
        """Save a match into its own slot, or else into a new one."""
        self._saves.save(match, slot or SaveSlot())
        self._write_soon()

    def delete_game(self, slot: SaveSlot) -> None:
        """Delete a saved game, unless another copy of the game has saved there since."""
        self._saves.delete(slot)
        self._write_soon()

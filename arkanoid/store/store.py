"""Everything that the game remembers between runs."""

import importlib
import math
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import platformdirs

from arkanoid.game.modes.match import Match
from arkanoid.game.modes.records import TableKey
from arkanoid.game.state.levels.level import Pack
from arkanoid.game.state.tally import Medal
from arkanoid.motion import clamp
from arkanoid.packs.places import place_of
from arkanoid.store.lessons import LessonsFile
from arkanoid.store.records import owners
from arkanoid.store.records.packs import (
    TABLE_LENGTH,
    AllRecords,
    LevelRecords,
    Records,
    Score,
    ScoresFile,
    Table,
    fingerprints,
    table_key,
)
from arkanoid.store.records.runs import Ledger, RunRecords, RunsFile
from arkanoid.store.saves.folder import ListedSave, Saves, SaveSlot
from arkanoid.store.settings.file import SettingsFile
from arkanoid.store.settings.values import RANGES, Settings, checked, storable


class _Found(NamedTuple):
    """What was last looked up for a pack."""

    pack: Pack
    levels: tuple[str, ...]  # their fingerprints
    everything: AllRecords  # that `records` was found in
    records: Records


class Store:
    """Settings and records are read from memory, and all writes go to one worker thread.

    File trouble becomes a sentence in `notices`. With `read_only`, changes last until the game closes and nothing on
    disk is touched.
    """

    def __init__(self, folder: Path | str | None = None, *, read_only: bool = False) -> None:
        if folder is None:
            system = platformdirs.PlatformDirs("arkanoid", appauthor=False)
            config, data, self.log_folder = system.user_config_path, system.user_data_path, system.user_log_path
        else:
            config, data, self.log_folder = Path(folder), Path(folder), Path(folder, "logs")
        self.data_folder, self.levels_folder, self.read_only = data, data / "levels", read_only
        self.notices: deque[str] = deque()
        notify = self.notices.append
        self._settings = SettingsFile(config / "settings.toml", Settings(), notify, read_only=read_only)
        self._scores = ScoresFile(data / "scores.json", [], notify, read_only=read_only)
        self._lessons = LessonsFile(data / "lessons.json", frozenset(), notify, read_only=read_only)
        self._runs = RunsFile(data / "runs.json", Ledger(), notify, read_only=read_only)
        self.runs = RunRecords(self._runs, self._write_soon)
        self._saves = Saves(data, notify, read_only=read_only)
        self._found: dict[str, _Found] = {}  # by place, as screens ask on every frame
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="store")

    def preload(self) -> None:
        """For the loading screen. Left to the first write, this import would hold up frames in the middle of play."""
        if not self.read_only:
            self._worker.submit(importlib.import_module, "filelock")

    def flush(self) -> None:
        """Wait until every change is on disk, or has been reported as impossible to write."""
        self._worker.submit(self._write).result()

    def _write(self) -> None:
        self._scores.write()
        self._runs.write()
        self._saves.write(records_are_written=lambda: self._scores.is_written and self._runs.is_written)
        self._settings.write()
        self._lessons.write()

    def _write_soon(self) -> None:
        self._worker.submit(self._write)

    @property
    def settings(self) -> Settings:
        """Those in force: the stored ones, and over them any that are for this run alone."""
        return self._settings.value

    def override_settings(self, **changes: Any) -> None:
        """For this run alone: the file gets only what `change_settings` is told."""
        self._settings.value = replace(self.settings, **changes)

    def change_settings(self, **changes: Any) -> None:
        """Numbers are held to their ranges. Any other value that a setting cannot have raises ValueError."""
        for name in changes.keys() & RANGES.keys():
            changes[name] = round(clamp(changes[name], *RANGES[name]), 4)  # sums of slider steps are not tidy
        keys = changes.pop("keys", {})
        # Only keys that were really rebound, lest the rest undo what another copy of the game did.
        changes |= {action: key for action, key in keys.items() if key != self.settings.keys.get(action)}
        changes = {name: checked(name, value) for name, value in changes.items()}
        self._settings.change(lambda settings: settings.changed(changes))
        self._write_soon()

    def high_scores(self, pack: Pack, table: TableKey | str, assisted: bool = True) -> list[Score]:
        """Return the best scores, with or without those that were `assisted`."""
        scores = self._table(pack, table).scores
        return [entry for entry in scores if assisted or not entry.assisted][:TABLE_LENGTH]

    def qualifies(self, pack: Pack, table: TableKey | str, score: int, assisted: bool = False) -> bool:
        scores = self.high_scores(pack, table, assisted)
        return score > (scores[-1].score if len(scores) >= TABLE_LENGTH else 0)

    def add_score(self, pack: Pack, table: TableKey | str, score: Score) -> None:
        score = replace(score, name=storable(score.name))
        self._change_table(pack, table, lambda old: old.with_score(score))

    def record_score(
        self,
        pack: Pack,
        table: TableKey | str,
        name: str,
        score: int,
        round: int,
        assisted: bool = False,
        game: str = "",
    ) -> None:
        self.add_score(pack, table, Score(name, score, round, assisted, game))

    def best_score(self, pack: Pack, assisted: bool = True) -> int:
        """Return one player's best score at any difficulty, with or without those that were `assisted`, or else 0."""
        tables = [table for table in self._find(pack).records.tables if table.key.paddles == 1]
        scores = [entry for table in tables for entry in table.scores if assisted or not entry.assisted]
        return max((entry.score for entry in scores), default=0)

    def best_time(self, pack: Pack, table: TableKey | str, round: int, assisted: bool = False) -> float | None:
        """Return the best assisted time of a round, or else its best unassisted time."""
        return self._table(pack, table).levels(assisted).times.get(self._level(pack, round))

    def record_time(
        self, pack: Pack, table: TableKey | str, round: int, seconds: float, assisted: bool = False
    ) -> bool:
        """Return whether the time is a record, as the first for a level always is. An assisted one must beat both."""
        rivals = [self.best_time(pack, table, round, kind) for kind in {False, assisted}]
        if not 0 <= seconds < min(math.inf if best is None else best for best in rivals):
            return False
        new = LevelRecords(times={self._level(pack, round): seconds})
        self._change_table(pack, table, lambda old: old.with_levels(new, assisted))
        return True

    def medals(self, pack: Pack, table: TableKey | str, round: int, assisted: bool = False) -> frozenset[Medal]:
        """Return the medals that were won unassisted, or else those that were won only with an assist."""
        records = self._table(pack, table)
        level = self._level(pack, round)
        unassisted = frozenset(records.unassisted.medals.get(level, ()))
        return frozenset(records.assisted.medals.get(level, ())) - unassisted if assisted else unassisted

    def record_medals(
        self, pack: Pack, table: TableKey | str, round: int, medals: frozenset[Medal], assisted: bool = False
    ) -> frozenset[Medal]:
        """Return those of the medals that are new."""
        if new := medals - self.medals(pack, table, round) - self.medals(pack, table, round, assisted):
            won = LevelRecords(medals={self._level(pack, round): sorted(new)})
            self._change_table(pack, table, lambda old: old.with_levels(won, assisted))
        return new

    def has_records(self, pack: Pack) -> bool:
        return not self._find(pack).records.is_empty

    def reset_records(self, pack: Pack) -> None:
        """Erase a pack's scores, times, medals and rounds reached. Its saved games stay."""
        self._change_records(pack, Records.reset)

    @property
    def lessons(self) -> frozenset[str]:
        """The keys of those that the player has done."""
        return self._lessons.value

    def record_lessons(self, lessons: Iterable[str]) -> None:
        if new := frozenset(lessons) - self.lessons:
            self._lessons.change(new.union)
            self._write_soon()

    def reached(self, pack: Pack) -> int:
        """The round after the furthest that has been cleared, if there is one."""
        return min(self._find(pack).records.reached, len(pack.levels))

    def record_reached(self, pack: Pack, round: int) -> None:
        if round > self.reached(pack):
            self._change_records(pack, lambda records: records.with_reached(round))

    def recognise(self, pack: Pack) -> None:
        """Give a pack the records and saved games that it owns, and note its levels so that it can be moved.

        Asking anything about a pack does this too. Call it when a pack is about to be edited, or has just been.
        """
        self._scores.refresh()
        saves = [entry.saved for entry in self._saves.listed() if entry.saved.pack]
        for change in owners.changes_on_sight(pack, self._scores.value, saves, self.levels_folder):
            self._scores.change(change)
            self._write_soon()

    def _find(self, pack: Pack) -> _Found:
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
        return self._find(pack).records.table(table_key(table))

    def _level(self, pack: Pack, round: int) -> str:
        return self._find(pack).levels[round - 1]

    def _change_table(self, pack: Pack, table: TableKey | str, change: Callable[[Table], Table]) -> None:
        self._change_records(pack, lambda records: records.with_table(table_key(table), change))

    def _change_records(self, pack: Pack, change: Callable[[Records], Records]) -> None:
        blank = Records(place_of(pack), self._find(pack).levels)
        self._scores.change(lambda everything: owners.changed(everything, blank, change))
        self._write_soon()

    def saved_games(self, pack: Pack | None = None) -> list[ListedSave]:
        """Return one pack's saved games, or all, the newest first. Another copy of the game may have saved some."""
        place = self._find(pack).records.place if pack else None
        self._scores.refresh()
        listed = [self._with_owner(entry) for entry in self._saves.listed()]
        return [entry for entry in listed if not pack or (entry.saved.pack and place == place_of(entry.saved.pack))]

    def _with_owner(self, entry: ListedSave) -> ListedSave:
        """Return a saved game whose pack is at its present place."""
        saved = entry.saved
        if not saved.pack:
            return entry
        owner = owners.owner_of(self._scores.value, saved)
        if owner == place_of(saved.pack):
            return entry
        return ListedSave(replace(saved, pack=replace(saved.pack, place=owner)), entry.slot)

    @property
    def has_save(self) -> bool:
        return bool(self.saved_games())

    def save_game(self, match: Match, slot: SaveSlot | None = None) -> None:
        """Into the game's own slot, or else a new one."""
        self._saves.save(match, slot or SaveSlot())
        self._write_soon()

    def delete_game(self, slot: SaveSlot) -> None:
        """But not one that another copy of the game has saved there since."""
        self._saves.delete(slot)
        self._write_soon()

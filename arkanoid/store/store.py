"""Everything that the game remembers between runs."""

import importlib
import math
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import platformdirs

from arkanoid.game.modes.match import Match
from arkanoid.game.modes.run import NO_PACK
from arkanoid.game.state.level import Pack
from arkanoid.game.state.tally import Medal
from arkanoid.motion import clamp
from arkanoid.store.identity import Identity
from arkanoid.store.lessons import LessonsFile
from arkanoid.store.run_records import Ledger, RunRecords, RunsFile
from arkanoid.store.saves import Listed, Saves, Slot
from arkanoid.store.scores import TABLE_LENGTH, Records, Score, ScoresFile, Shelf, records_of, refiled, shelved
from arkanoid.store.settings import RANGES, Settings, checked, storable
from arkanoid.store.settings_file import SettingsFile


class _Found(NamedTuple):
    pack: Pack
    shelf: Shelf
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
        self._found: dict[str, _Found] = {}  # by key, as screens ask on every frame
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="store")

    def get_ready(self) -> None:
        """For the loading screen. Left to the first write, this import would hold up frames in the middle of play."""
        if not self.read_only:
            self._worker.submit(importlib.import_module, "filelock")

    def flush(self) -> None:
        """Wait until every change is on disk, or has been reported as impossible to write."""
        self._worker.submit(self._write).result()

    def _write(self) -> None:
        for file in (self._scores, self._runs, self._saves, self._settings, self._lessons):
            file.write()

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

    def high_scores(self, pack: Pack, difficulty: str, assisted: bool = True) -> list[Score]:
        """The best, with or without those that were `assisted`."""
        table = self._records(pack).tables.get(difficulty, ())
        return [entry for entry in table if assisted or not entry.assisted][:TABLE_LENGTH]

    def qualifies(self, pack: Pack, difficulty: str, score: int, assisted: bool = False) -> bool:
        table = self.high_scores(pack, difficulty, assisted)
        return score > (table[-1].score if len(table) >= TABLE_LENGTH else 0)

    def add_score(self, pack: Pack, difficulty: str, score: Score) -> None:
        score = replace(score, name=storable(score.name))
        self._change_records(self._records(pack).pack, lambda records: records.with_scores(difficulty, [score]))

    def record_score(
        self, pack: Pack, difficulty: str, name: str, score: int, round: int, assisted: bool = False
    ) -> None:
        self.add_score(pack, difficulty, Score(name, score, round, assisted))

    def best_score(self, pack: Pack, assisted: bool = True) -> int:
        """At any difficulty, with or without those that were `assisted`; 0 if there is none."""
        tables = self._records(pack).tables
        return max((entry.score for table in tables for entry in self.high_scores(pack, table, assisted)), default=0)

    def best_time(self, pack: Pack, difficulty: str, round: int, assisted: bool = False) -> float | None:
        """With help, or else without."""
        return self._records(pack).best_time(shelved(difficulty, assisted), round)

    def record_time(self, pack: Pack, difficulty: str, round: int, seconds: float, assisted: bool = False) -> bool:
        """Whether the time is a record, as the first for a level always is. One set with help must beat both."""
        rivals = [self.best_time(pack, difficulty, round, kind) for kind in {False, assisted}]
        identity = self._records(pack).pack
        if not 0 <= seconds < min(math.inf if best is None else best for best in rivals):
            return False
        time = identity.levels[round - 1], seconds
        self._change_records(identity, lambda records: records.with_times(shelved(difficulty, assisted), [time]))
        return True

    def medals(self, pack: Pack, difficulty: str, round: int, assisted: bool = False) -> frozenset[Medal]:
        """Those won without help, or else those won only with it."""
        records = self._records(pack)
        unassisted = records.medals_of(difficulty, round)
        return records.medals_of(shelved(difficulty, True), round) - unassisted if assisted else unassisted

    def record_medals(
        self, pack: Pack, difficulty: str, round: int, medals: frozenset[Medal], assisted: bool = False
    ) -> frozenset[Medal]:
        """Answers those that are new."""
        identity = self._records(pack).pack
        if new := medals - self.medals(pack, difficulty, round) - self.medals(pack, difficulty, round, assisted):
            won = identity.levels[round - 1], new
            self._change_records(identity, lambda records: records.with_medals(shelved(difficulty, assisted), [won]))
        return new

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
        return min(self._records(pack).reached, len(pack.levels))

    def record_reached(self, pack: Pack, round: int) -> None:
        if round > self.reached(pack):
            self._change_records(self._records(pack).pack, lambda records: records.with_reached(round))

    def recognise(self, pack: Pack) -> None:
        """Before it is edited: version 1 filed times by round number, and only the old order says whose they are."""
        self._records(pack)

    def _records(self, pack: Pack) -> Records:
        shelf, found = self._scores.value, self._found.get(pack.key)
        if found and found.pack is pack and found.shelf is shelf:
            return found.records
        identity = found.records.pack if found and found.pack is pack else Identity.of(pack)
        records = records_of(identity, shelf)
        self._found[pack.key] = _Found(pack, shelf, records)
        if not (found and found.pack is pack) and records != Records(identity) and records not in shelf:
            # Noted as it is now, so that a pack which changes little by little is never a stranger.
            self._change_records(identity, lambda records: records)
        return records

    def _change_records(self, pack: Identity, change: Callable[[Records], Records]) -> None:
        self._scores.change(partial(refiled, pack, change))
        self._write_soon()

    def saved_games(self, pack: Pack | None = None) -> list[Listed]:
        """Those of one pack or of all, the newest first, with any that another copy of the game has just saved."""
        listed = self._saves.listed()
        if pack is NO_PACK:
            return [entry for entry in listed if entry.saved.pack == NO_PACK]
        return Identity.of(pack).among(listed, lambda entry: entry.saved.identity) if pack else listed

    @property
    def has_save(self) -> bool:
        return bool(self.saved_games())

    def load_game(self) -> Match | None:
        """A fresh copy of the newest saved game."""
        return next((saved.load() for saved, _ in self.saved_games()), None)

    def save_game(self, match: Match, slot: Slot | None = None) -> None:
        """Into the game's own slot, or else a new one."""
        self._saves.save(match, slot or Slot())
        self._write_soon()

    def delete_game(self, slot: Slot) -> None:
        """But not one that another copy of the game has saved there since."""
        self._saves.delete(slot)
        self._write_soon()

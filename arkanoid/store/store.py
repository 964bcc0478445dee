"""Everything that the game remembers between runs."""

import importlib
import math
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any

import platformdirs

from arkanoid.game.match import Match
from arkanoid.motion import clamp
from arkanoid.store.saved_game import SaveFile, decode_save, encode_save
from arkanoid.store.scores import TABLE_LENGTH, Records, Score, ScoresFile
from arkanoid.store.settings import RANGES, Settings, SettingsFile, checked, storable


class Store:
    """Reads come from memory and writes go to one worker thread. File trouble becomes a sentence in `notices`.

    With `read_only`, changes last until the game closes and nothing on disk is touched.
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
        self._scores = ScoresFile(data / "scores.json", {}, notify, read_only=read_only)
        self._save = SaveFile(data / "save.json", b"", notify, read_only=read_only)
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="store")
        if not read_only:
            # Left to the first write, this import would hold up a few frames in the middle of play.
            self._worker.submit(importlib.import_module, "filelock")

    def flush(self) -> None:
        """Wait until every change is on disk, or has been reported as impossible to write."""
        self._worker.submit(self._write).result()

    def _write(self) -> None:
        for file in (self._scores, self._save, self._settings):
            file.write()

    def _write_soon(self) -> None:
        self._worker.submit(self._write)

    @property
    def settings(self) -> Settings:
        return self._settings.value

    def change_settings(self, **changes: Any) -> None:
        """Numbers are held to their ranges. Any other value that a setting cannot have raises ValueError."""
        for name in changes.keys() & RANGES.keys():
            changes[name] = round(clamp(changes[name], *RANGES[name]), 4)  # sums of slider steps are not tidy
        changes = {name: checked(name, value) for name, value in changes.items()}
        # Only keys that were really rebound, lest the rest undo what another copy of the game did.
        changes["keys"] = dict(changes.get("keys", {}).items() - self.settings.keys.items())
        self._settings.change(lambda settings: settings.changed(changes))
        self._write_soon()

    def high_scores(self, pack_key: str, difficulty: str) -> list[Score]:
        return list(self._records(pack_key).tables.get(difficulty, ()))

    def qualifies(self, pack_key: str, difficulty: str, score: int) -> bool:
        table = self.high_scores(pack_key, difficulty)
        return score > (table[-1].score if len(table) >= TABLE_LENGTH else 0)

    def add_score(self, pack_key: str, difficulty: str, score: Score) -> None:
        score = replace(score, name=storable(score.name))
        self._change_records(pack_key, lambda records: records.with_score(difficulty, score))

    def best_score(self, pack_key: str) -> int:
        """At any difficulty; 0 if there is none."""
        return max((entry.score for table in self._records(pack_key).tables.values() for entry in table), default=0)

    def best_time(self, pack_key: str, difficulty: str, round: int) -> float | None:
        return self._records(pack_key).times.get(difficulty, {}).get(round)

    def record_time(self, pack_key: str, difficulty: str, round: int, seconds: float) -> bool:
        """Whether the time is a record, as the first for a round always is."""
        best = self.best_time(pack_key, difficulty, round)
        if not 0 <= seconds < (math.inf if best is None else best):
            return False
        self._change_records(pack_key, lambda records: records.with_time(difficulty, round, seconds))
        return True

    def reached(self, pack_key: str) -> int:
        """The furthest round played. A pack that has since been edited may have fewer."""
        return self._records(pack_key).reached

    def record_reached(self, pack_key: str, round: int) -> None:
        if round > self.reached(pack_key):
            self._change_records(pack_key, lambda records: records.with_reached(round))

    def _records(self, pack_key: str) -> Records:
        return self._scores.value.get(pack_key) or Records()

    def _change_records(self, pack_key: str, change: Callable[[Records], Records]) -> None:
        self._scores.change(lambda packs: packs | {pack_key: change(packs.get(pack_key) or Records())})
        self._write_soon()

    @property
    def has_save(self) -> bool:
        return bool(self._save.value)

    def load_game(self) -> Match | None:
        """A fresh copy of the saved game each time."""
        return decode_save(self._save.value) if self.has_save else None

    def save_game(self, match: Match) -> None:
        snapshot = encode_save(match)
        self._save.change(lambda _: snapshot)
        self._write_soon()

    def clear_save(self) -> None:
        """Forget the saved game, but not one that another copy of the game has saved since."""
        ours = self._save.value
        self._save.change(lambda saved: b"" if saved == ours else saved)
        self._write_soon()

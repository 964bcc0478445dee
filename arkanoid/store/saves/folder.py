"""The folder of saved games, a file for each. Other copies of the game may be using it too."""

import secrets
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from arkanoid.files import patiently, write_atomically
from arkanoid.game.modes.match import Match
from arkanoid.language import N_, _
from arkanoid.motion import clamp
from arkanoid.store import disk
from arkanoid.store.formats import TooNew, Unusable
from arkanoid.store.saves.saved_game import LATEST_DATE, SavedGame

SUBJECT = disk.Subject(N_("Could not read the game: {reason}."), N_("Could not save the game: {reason}."))
BOTH_KEPT = N_("Another copy of the game has saved here meanwhile. Both games are kept, under Saved games.")
TICK_SECONDS = 0.001


def _new_name() -> str:
    return secrets.token_hex(6)


@dataclass(eq=False, slots=True)
class SaveSlot:
    """A game's hold on a file. It replaces or deletes only what it has itself read there or written."""

    path: Path | None = None
    game: str = field(default_factory=_new_name)
    seen: set[int] = field(default_factory=set)  # hashes of content
    state: int | None = None  # the hash of the match as it was last loaded or saved
    follows_records: bool = False  # whether its next write gives up a score that the records must hold first

    def for_new_game(self) -> "SaveSlot":
        self.game = _new_name()
        self.state = None
        self.follows_records = True
        return self


class ListedSave(NamedTuple):
    saved: SavedGame
    slot: SaveSlot


class Saves:
    def __init__(self, data_folder: Path, notify: disk.Notify, *, read_only: bool) -> None:
        self._folder, self._version_1 = data_folder / "saves", data_folder / "save.json"
        self._notify, self._read_only = notify, read_only
        self._trouble = disk.Trouble(SUBJECT, notify)
        self._unwritten: dict[SaveSlot, SavedGame | None] = {}
        self._guard = threading.Lock()
        self._decoded: dict[Path, SavedGame] = {}
        self._reported: set[Path] = set()
        self._latest = 0.0

    def listed(self) -> list[ListedSave]:
        """As they are now, the game last played first. Where a game has been kept twice, the further is first."""
        with self._guard:
            unwritten = self._unwritten.copy()
        found = [ListedSave(saved, slot) for slot, saved in unwritten.items() if saved]
        for path in self._files():
            saved = self._open(path)
            if saved and not any(hash(saved.content) in slot.seen for slot in unwritten):
                found.append(ListedSave(saved, SaveSlot(path, saved.game, {hash(saved.content)}, saved.state)))
        found.sort(key=lambda entry: entry.saved.order)
        orders = {saved.game: saved.order for saved, _ in found}
        self._latest = max([self._latest, *orders.values()])
        return sorted(found, key=lambda entry: (orders[entry.saved.game], entry.saved.progress))[::-1]

    def save(self, match: Match, slot: SaveSlot) -> None:
        now = clamp(time.time(), 0.0, LATEST_DATE)
        self._latest = max(now, self._latest + TICK_SECONDS)  # in order even if the clock is put back
        saved = SavedGame.of(match, slot.game, now, self._latest)
        # A copy that has only stood open has nothing to add, even if another has since ended the game.
        if saved.state != slot.state:
            slot.state = saved.state
            slot.seen.add(hash(saved.content))
            self._put(slot, saved, gives_up_score=any(player.score_filed for player in match.players))

    def delete(self, slot: SaveSlot) -> None:
        slot.state = None
        self._put(slot, None, gives_up_score=True)

    def write(self, records_are_written: Callable[[], bool]) -> None:
        """Put the changes so far on disk. Only one thread at a time may call this.

        Until a score is in the records on disk, its saved game is all that holds it. So that file is left as it is.
        """
        with self._guard:
            unwritten = self._unwritten.copy()
        if not records_are_written():
            unwritten = {slot: saved for slot, saved in unwritten.items() if not (slot.follows_records and slot.path)}
        if not unwritten or self._read_only:
            return
        with self._trouble.writing(), disk.locked(self._folder):
            for slot, saved in unwritten.items():
                self._write(slot, saved)
                with self._guard:
                    if self._unwritten[slot] is saved:
                        del self._unwritten[slot]
                        slot.follows_records = False

    def _put(self, slot: SaveSlot, saved: SavedGame | None, gives_up_score: bool) -> None:
        with self._guard:
            slot.follows_records |= gives_up_score
            self._unwritten[slot] = saved

    def _write(self, slot: SaveSlot, saved: SavedGame | None) -> None:
        if slot.path and not _is_free_for(slot, slot.path):
            slot.path = None
            if saved:
                self._notify(_(BOTH_KEPT))
        if saved:
            slot.path = slot.path or self._new_path()
            write_atomically(slot.path, saved.content)
        elif slot.path:
            patiently(partial(slot.path.unlink, missing_ok=True))

    def _new_path(self) -> Path:
        return self._folder / f"game-{_new_name()}.json"

    def _files(self) -> list[Path]:
        if not self._read_only and self._open(self._version_1):
            with suppress(OSError):  # then it is played where it is
                self._folder.mkdir(exist_ok=True)
                patiently(partial(self._version_1.rename, self._new_path()))
        try:
            return [self._version_1, *self._folder.glob("[!.]*.json")]
        except OSError as error:
            self._trouble.reading(error)
            return []

    def _open(self, path: Path) -> SavedGame | None:
        try:
            content = disk.read(path)
            if content is None:
                return None
            if path not in self._decoded or self._decoded[path].content != content:
                self._decoded[path] = _dated(SavedGame.read(content), path)
            return self._decoded[path]
        except (OSError, Unusable) as error:
            if path not in self._reported:
                self._reported.add(path)
                self._report(path, error)
            return None

    def _report(self, path: Path, error: OSError | Unusable) -> None:
        if isinstance(error, OSError):
            self._trouble.reading(error)
            return
        notice = error.about(path)
        if not (self._read_only or isinstance(error, TooNew)):  # the newer game must find its save again
            with suppress(OSError):
                notice += f" {disk.set_aside(path, self._version_1)}"
        self._notify(notice)


def _dated(saved: SavedGame, path: Path) -> SavedGame:
    """Return a save with its file's date if its own is of no use. Version 1 had none, and version 2 could run ahead."""
    if 0 < saved.saved_at <= time.time():
        return saved
    written_at = path.stat().st_mtime
    return replace(saved, saved_at=min(written_at, saved.saved_at or written_at), order=saved.order or written_at)


def _is_free_for(slot: SaveSlot, path: Path) -> bool:
    try:
        content = disk.read(path)
    except Unusable:
        return False
    return content is None or hash(content) in slot.seen

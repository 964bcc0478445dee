"""The folder of saved games, which has a file for each. Other copies of the program may be using it too."""

import secrets
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

from arkanoid.files import patiently, write_atomically
from arkanoid.game.modes.match import Match
from arkanoid.language import N_, _
from arkanoid.motion import clamp
from arkanoid.store import disk
from arkanoid.store.formats import TooNew, Unusable
from arkanoid.store.saves.saved_game import LATEST_DATE, SavedGame

SUBJECT = disk.Subject(N_("Could not read a saved game: {reason}."), N_("Could not save the game: {reason}."))
BOTH_KEPT = N_("This game was also saved from another window. You will find both under Saved games.")
ORDER_STEP = 0.001  # the least by which a save's order exceeds that of the one before


def _random_name() -> str:
    return secrets.token_hex(6)


@dataclass(eq=False, slots=True)
class SaveSlot:
    """A slot ties a game in play to the file that it is saved in.

    It replaces or deletes only content that it has itself read or written, so it never destroys another copy's save.
    """

    path: Path | None = None  # None until it is first written
    game: str = field(default_factory=_random_name)  # the game's identifier
    seen: set[int] = field(default_factory=set)  # a hash of each content that it has read or written
    state: int | None = None  # the hash of the match as it was last loaded or saved
    follows_records: bool = False  # whether its next write gives up a score, which the records must hold first

    def for_new_game(self) -> Self:
        """Hand the slot to a new game, whose first save will replace the old one. Return the slot."""
        self.game = _random_name()
        self.state = None
        self.follows_records = True
        return self


class ListedSave(NamedTuple):
    """This is a saved game, with the slot to save it in if it is played on."""

    saved: SavedGame
    slot: SaveSlot


class Saves:
    """This lists, saves and deletes games. A change shows at once, and a worker thread puts it on disk with `write`."""

    def __init__(self, data_folder: Path, notify: disk.Notify, *, read_only: bool) -> None:
        self._folder = data_folder / "saves"
        self._version_1_file = data_folder / "save.json"
        self._notify = notify
        self._read_only = read_only
        self._trouble = disk.Trouble(SUBJECT, notify)
        self._unwritten: dict[SaveSlot, SavedGame | None] = {}  # None asks for the slot's file to be deleted
        self._unwritten_lock = threading.Lock()
        self._decoded: dict[Path, SavedGame] = {}  # so that a file is decoded again only if it has changed
        self._reported: set[Path] = set()  # so that the player is told of each bad file only once
        self._latest_order = 0.0

    def listed(self) -> list[ListedSave]:
        """Return all the saved games, with any changes that are not yet on disk.

        The game that was played last comes first. Of two saves of one game, the one that is further on comes first.
        """
        with self._unwritten_lock:
            unwritten = self._unwritten.copy()
        found = [ListedSave(saved, slot) for slot, saved in unwritten.items() if saved]
        for path in self._files():
            saved = self._open(path)
            if not saved:
                continue
            content_hash = hash(saved.content)
            is_about_to_change = any(content_hash in slot.seen for slot in unwritten)
            if not is_about_to_change:
                found.append(ListedSave(saved, SaveSlot(path, saved.game, {content_hash}, saved.state)))
        found.sort(key=lambda entry: entry.saved.order)
        latest_of_game = {entry.saved.game: entry.saved.order for entry in found}
        self._latest_order = max([self._latest_order, *latest_of_game.values()])
        found.sort(key=lambda entry: (latest_of_game[entry.saved.game], entry.saved.progress))
        return found[::-1]

    def save(self, match: Match, slot: SaveSlot) -> None:
        """Take a snapshot of a match, for the next `write` to put in a slot's file.

        A match that has not changed is not saved. So a copy of the program that has only stood open does not bring
        back a game that another copy has ended.
        """
        now = clamp(time.time(), 0.0, LATEST_DATE)
        self._latest_order = max(now, self._latest_order + ORDER_STEP)  # it grows even if the clock is put back
        saved = SavedGame.of(match, slot.game, now, self._latest_order)
        if saved.state != slot.state:
            slot.state = saved.state
            slot.seen.add(hash(saved.content))
            self._queue(slot, saved, gives_up_score=any(player.score_filed for player in match.players))

    def delete(self, slot: SaveSlot) -> None:
        """Have the next `write` delete a slot's file."""
        slot.state = None
        self._queue(slot, None, gives_up_score=True)

    def write(self, records_are_written: Callable[[], bool]) -> None:
        """Put the changes so far on disk. Only one thread at a time may call this.

        Until a score is in the records on disk, only its saved game holds it. So until then, that file is left alone.
        """
        with self._unwritten_lock:
            unwritten = self._unwritten.copy()
        if not records_are_written():
            unwritten = {slot: saved for slot, saved in unwritten.items() if not (slot.follows_records and slot.path)}
        if not unwritten or self._read_only:
            return
        with self._trouble.writing(), disk.locked(self._folder):
            for slot, saved in unwritten.items():
                self._write_slot(slot, saved)
                with self._unwritten_lock:
                    if self._unwritten[slot] is saved:  # otherwise a newer change has come meanwhile
                        del self._unwritten[slot]
                        slot.follows_records = False

    def _queue(self, slot: SaveSlot, saved: SavedGame | None, gives_up_score: bool) -> None:
        """Note a change for the next `write`, in place of any earlier one for the same slot."""
        with self._unwritten_lock:
            if gives_up_score:
                slot.follows_records = True
            self._unwritten[slot] = saved

    def _write_slot(self, slot: SaveSlot, saved: SavedGame | None) -> None:
        """Write a slot's file, or delete it. If another copy has saved there, leave that, and use a new file."""
        if slot.path and not _may_overwrite(slot, slot.path):
            slot.path = None
            if saved:
                self._notify(_(BOTH_KEPT))
        if saved:
            slot.path = slot.path or self._new_path()
            write_atomically(slot.path, saved.content)
        elif slot.path:
            patiently(partial(slot.path.unlink, missing_ok=True))

    def _new_path(self) -> Path:
        return self._folder / f"game-{_random_name()}.json"

    def _files(self) -> list[Path]:
        """Return the paths that may hold saved games, after moving version 1's single file into the folder."""
        if not self._read_only and self._open(self._version_1_file):
            with suppress(OSError):  # if it cannot be moved, it is played where it is
                self._folder.mkdir(exist_ok=True)
                patiently(partial(self._version_1_file.rename, self._new_path()))
        try:
            return [self._version_1_file, *self._folder.glob("[!.]*.json")]
        except OSError as error:
            self._trouble.reading(error)
            return []

    def _open(self, path: Path) -> SavedGame | None:
        """Return the game in a file, or None if there is no such file or it cannot be used."""
        try:
            content = disk.read(path)
            if content is None:
                return None
            if path not in self._decoded or self._decoded[path].content != content:
                self._decoded[path] = _with_usable_date(SavedGame.read(content), path)
            return self._decoded[path]
        except (OSError, Unusable) as error:
            if path not in self._reported:
                self._reported.add(path)
                self._report(path, error)
            return None

    def _report(self, path: Path, error: OSError | Unusable) -> None:
        """Tell the player why a file cannot be used, and set it aside if it is damaged.

        A file from a newer release stays where it is, so that that release can find it again.
        """
        if isinstance(error, OSError):
            self._trouble.reading(error)
            return
        notice = error.about(path)
        if not (self._read_only or isinstance(error, TooNew)):
            with suppress(OSError):
                notice += f" {disk.set_aside(path, self._version_1_file)}"
        self._notify(notice)


def _with_usable_date(saved: SavedGame, path: Path) -> SavedGame:
    """Return a save with its file's date, if its own date is missing, as in version 1, or is in the future."""
    if 0 < saved.saved_at <= time.time():
        return saved
    written_at = path.stat().st_mtime
    return replace(saved, saved_at=min(written_at, saved.saved_at or written_at), order=saved.order or written_at)


def _may_overwrite(slot: SaveSlot, path: Path) -> bool:
    """Return whether a file is gone, or holds something that this slot has read or written."""
    try:
        content = disk.read(path)
    except Unusable:
        return False
    return content is None or hash(content) in slot.seen

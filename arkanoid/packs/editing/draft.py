"""This module holds a pack while it is being edited: its levels, their history, and where they are saved."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path

from filelock import FileLock

from arkanoid.game.state.levels.level import Level
from arkanoid.language import _
from arkanoid.packs.editing.history import History
from arkanoid.packs.editing.level_list import (
    add_level,
    delete_level,
    move_level,
    name_for_copy,
    name_for_new_level,
    replace_level,
)
from arkanoid.packs.editing.painting import blank_level
from arkanoid.packs.editing.repair import Refused
from arkanoid.packs.format.contents import Contents
from arkanoid.packs.format.entries import has_level_suffix, has_zip_suffix
from arkanoid.packs.format.errors import PackError, path_text
from arkanoid.packs.format.writing import LevelToWrite, level_file_text
from arkanoid.packs.load import read_pack
from arkanoid.packs.saving.autosave import Autosave
from arkanoid.packs.saving.export import Exporter
from arkanoid.packs.saving.merge import TrackedLevel, TrackedLevels, new_id, tracked_levels
from arkanoid.packs.saving.naming import free_path
from arkanoid.packs.saving.permissions import why_locked
from arkanoid.packs.saving.save import Saved, StoredPack

_NEW_PACK_NAME = "My levels"  # Like a new level's name, this is written to disk, so it is never translated.
_EXPORTS_FOLDER_NAME = "exports"  # This folder is beside the user's levels folder.
_LOCK_SECONDS = 10.0  # Another editor holds the lock only for as long as one save takes.


class Draft:
    """A draft is a pack that is open in the editor. One of its levels is the current one, to which edits apply.

    `user_folder` is the user's levels folder. New packs, copies and rescued work are saved there.
    """

    def __init__(self, path: Path, contents: Contents, levels: tuple[Level, ...], user_folder: Path) -> None:
        """Start from the `contents` of files in our format, or else from `levels`, or else from one blank level."""
        self.notice = ""  # This tells the user why the pack will not be saved where it was opened.
        self._user_folder = user_folder
        self._stored = StoredPack.from_contents(path, contents)
        self._saved_levels = tracked_levels(self._stored.sources) or _with_new_ids(*(levels or [blank_level()]))
        self._history = History(self._saved_levels)
        self._index = 0
        self._new_folder_name = ""  # If this is set, the first save makes a new folder in the user's folder.
        self._unsaved_name = ""  # a name that the user has given the pack since the last save
        self._autosave = Autosave(user_folder)
        self._exporter = Exporter()

    @classmethod
    def open(cls, path: Path | None, user_folder: Path) -> "Draft":
        """Open the pack at a path, or start a new one. Raise PackError if the pack has errors.

        A pack that cannot be changed where it is, such as a zip, opens as a copy in the user's folder.
        """
        if path is None:
            return cls._in_user_folder(_NEW_PACK_NAME, Contents(), (), user_folder)
        reading = read_pack(path)
        if reading.errors and not _can_start_a_pack_at(path, reading.holds_levels):
            raise PackError(*reading.errors)
        reason = why_copy_is_needed(path)
        if not reason:
            return cls(path, reading.contents, reading.pack.levels, user_folder)
        draft = cls._in_user_folder(reading.pack.name, reading.contents, reading.pack.levels, user_folder)
        draft.notice = " ".join(
            (reason.format(file=path_text(path)), _("You are editing a copy, so the original does not change."))
        )
        return draft

    @classmethod
    def _in_user_folder(cls, name: str, contents: Contents, levels: tuple[Level, ...], user_folder: Path) -> "Draft":
        """Return a draft whose first save will make a new pack in the user's folder."""
        draft = cls(free_path(user_folder, name), contents, levels, user_folder)
        draft._new_folder_name = name
        return draft

    @property
    def path(self) -> Path:
        return self._stored.path

    @property
    def name(self) -> str:
        return self._unsaved_name or self._saved_name

    @property
    def levels(self) -> tuple[Level, ...]:
        return tuple(tracked.level for tracked in self._tracked)

    @property
    def index(self) -> int:
        """Return the index of the current level."""
        return min(self._index, len(self._tracked) - 1)

    @property
    def level(self) -> Level:
        """Return the current level."""
        return self._tracked[self.index].level

    @property
    def unsaved(self) -> bool:
        """Return whether the levels or the pack's name have changed since the last save."""
        return self._tracked != self._saved_levels or bool(self._unsaved_name)

    @property
    def _tracked(self) -> TrackedLevels:
        return self._history.present

    @property
    def _saved_name(self) -> str:
        """Return the name in pack.toml, or else that of the pack's file or folder."""
        path = Path(os.path.abspath(self.path))  # noqa: PTH100 (unlike Path.resolve, this follows no link)
        return self._stored.info.name or path_text(path.stem if has_level_suffix(path) else path.name)

    def go_to(self, index: int) -> None:
        """Make another level the current one. An index past either end wraps round."""
        self._index = index % len(self._tracked)

    def step(self, steps: int) -> None:
        """Make a later level the current one, or with negative steps an earlier one."""
        self.go_to(self.index + steps)

    def check_renaming(self) -> None:
        """Raise Refused if the pack cannot be given a name."""
        if self._stored.is_file:
            raise Refused(_("This pack is one file. To change its name, rename the file."))

    def rename(self, name: str) -> None:
        """Give the pack a name, which the next save puts in pack.toml. No file or folder is renamed."""
        self.check_renaming()
        name = name.strip() or self.name
        self._unsaved_name = "" if name == self._saved_name else name

    def edit(self, level: Level, gesture: object = None) -> None:
        """Replace the current level. Edits in a row with the same `gesture`, such as one drag, are undone as one."""
        tracked = self._tracked[self.index]._replace(level=level)
        self._history.record(replace_level(self._tracked, self.index, tracked), gesture)

    def add(self) -> None:
        """Add a blank level of the same size after the current one."""
        name = name_for_new_level(self.levels, self.index + 1)
        self._insert(blank_level(name, self.level.columns, self.level.rows))

    def duplicate(self) -> None:
        """Add a copy of the current level after it."""
        self._insert(replace(self.level, name=name_for_copy(self.levels, self.level)))

    def insert(self, levels: Sequence[Level]) -> None:
        """Add levels after the current one, as one step of undo, and go to the first of them."""
        index = self.index + 1
        self._rearrange((*self._tracked[:index], *_with_new_ids(*levels), *self._tracked[index:]), index)

    def move(self, steps: int, gesture: object = None) -> None:
        """Move the current level later in the order of play, or with negative steps earlier."""
        destination = max(self.index + steps, 0)
        self._rearrange(move_level(self._tracked, self.index, destination), destination, gesture)

    def delete(self) -> None:
        """Delete the current level. A pack is never empty, so a blank level takes the place of the only one."""
        remaining = delete_level(self._tracked, self.index) or _with_new_ids(blank_level())
        self._rearrange(remaining, self.index)

    def undo(self) -> None:
        before = self._tracked
        self._history.undo()
        self._go_to_first_change(before)

    def redo(self) -> None:
        before = self._tracked
        self._history.redo()
        self._go_to_first_change(before)

    def save(self) -> list[str]:
        """Save the pack, and return what the user must be told about that.

        If it cannot be saved in its place, it is saved in another one from now on. Raise PackError if there is none.
        """
        try:
            if self._new_folder_name:
                name = self._unsaved_name or self._new_folder_name
                saved = self._stored.save_copy(self._tracked, self._user_folder, name, new_name=self._unsaved_name)
                return self._adopt(saved)
            with self._lock():
                return self._adopt(self._stored.save(self._tracked, self._unsaved_name))
        except PackError as error:
            return self._rescue(str(error))

    def export(self) -> Path:
        """Write the pack as it is now to a zip beside it, and return the zip's path. Raise PackError on failure.

        The zip never goes into the user's levels folder, because the browser would then list the pack twice.
        """
        folder = Path(os.path.realpath(self.path)).parent
        user_folder = Path(os.path.realpath(self._user_folder))
        if folder.is_relative_to(user_folder) or why_locked(folder):
            folder = user_folder.parent / _EXPORTS_FOLDER_NAME
        return self._exporter.export(self._stored, self._tracked, self.name, folder)

    def unsaved_text(self) -> str:
        """Return the new and changed levels as the text of one level file, for when no file can be written."""
        saved = set(self._saved_levels)
        changed = [LevelToWrite(tracked.level) for tracked in self._tracked if tracked not in saved]
        return level_file_text(changed, "", None).decode() if changed else ""

    def keep_copy(self) -> None:
        """Have any unsaved work copied to a pack of its own in the user's folder, without waiting for that."""
        self._autosave.update(self._tracked if self.unsaved else (), self._stored)

    def wait_for_copy(self) -> None:
        """Wait until the copy that `keep_copy` asked for is on disk."""
        self._autosave.wait()

    def close(self) -> None:
        """Remove the copy of unsaved work. Call this once the work has been saved or knowingly discarded."""
        self._autosave.update((), self._stored)
        self.wait_for_copy()

    def _lock(self) -> ExitStack:
        """Return a context in which no other editor saves. When the user logs out, they all try at the same moment."""
        lock_path = self._user_folder.parent / f".{self._user_folder.name}.lock"
        context = ExitStack()
        with suppress(OSError):  # It is better to save without the lock than not at all.
            context.enter_context(FileLock(lock_path, timeout=_LOCK_SECONDS))
        return context

    def _rescue(self, trouble: str) -> list[str]:
        """Save the work as a new pack after a save has failed. Return the notes for the user, or raise PackError."""
        name = f"{self._unsaved_name or self._stored.info.name or self.path.stem} rescued"
        for folder in self._rescue_folders():
            with suppress(PackError):
                self._adopt(self._stored.save_copy(self._tracked, folder, name, name_after_folder=True))
                return [trouble, _("Your work is saved in {path} instead.").format(path=path_text(self.path))]
        message = _("{trouble} Your work is not saved, because saving in other folders failed too.")
        raise PackError(message.format(trouble=trouble))

    def _rescue_folders(self) -> Iterator[Path]:
        yield self._user_folder
        with suppress(FileNotFoundError):  # On a full disk, Python finds no temporary folder.
            yield Path(tempfile.gettempdir())

    def _adopt(self, saved: Saved) -> list[str]:
        """Carry on from a pack that has just been saved, and return the save's notes."""
        self._stored = saved.pack
        self._saved_levels = tracked_levels(saved.pack.sources)
        self._new_folder_name = ""
        self._unsaved_name = ""
        if self._tracked != self._saved_levels:
            self._take_in_outside_changes(saved)
        self.keep_copy()
        return saved.notes

    def _take_in_outside_changes(self, saved: Saved) -> None:
        """Apply what a save found on disk to the whole history, so that no undo takes it back."""
        merge = saved.merge
        current_id = self._tracked[self.index].id
        self._history.rewrite(lambda levels: merge.apply(levels).levels)
        # Older states may have conflicts too, and the second versions that these gave need their comments.
        self._stored = replace(saved.pack, remembered=merge.twin_sources | saved.pack.remembered)
        current_id = merge.twin_ids.get(current_id, current_id)  # Of two versions, stay on the user's own.
        ids = [tracked.id for tracked in self._tracked]
        if current_id in ids:
            self._index = ids.index(current_id)

    def _insert(self, level: Level) -> None:
        index = self.index + 1
        self._rearrange(add_level(self._tracked, index, TrackedLevel(new_id(), level)), index)

    def _rearrange(self, levels: TrackedLevels, current_index: int, gesture: object = None) -> None:
        self._history.record(levels, gesture)
        self._index = current_index

    def _go_to_first_change(self, before: TrackedLevels) -> None:
        """Make the first level that differs from `before` the current one, so that nothing is undone out of sight."""
        after = self._tracked
        if after is before:
            return
        shared_length = min(len(before), len(after))
        self._index = next((index for index in range(shared_length) if before[index] != after[index]), shared_length)


def why_copy_is_needed(path: Path) -> str:
    """Return why a pack cannot be edited where it is, as a sentence with the field {file}. Return "" if it can."""
    if _is_in_zip(path):
        return _("{file} is a zip, or is inside one.")
    if os.path.isfile(path) and not has_level_suffix(path):  # noqa: PTH113 (this never raises)
        return _("{file} is not a .toml file.")
    return why_locked(path)


def _with_new_ids(*levels: Level) -> TrackedLevels:
    return tuple(TrackedLevel(new_id(), level) for level in levels)


def _is_in_zip(path: Path) -> bool:
    """Return whether a path names a zip or something inside one, whether or not that zip exists."""
    zip_names = filter(has_zip_suffix, (path, *path.parents))
    return any(not os.path.isdir(zip_name) for zip_name in zip_names)  # noqa: PTH112 (this never raises)


def _can_start_a_pack_at(path: Path, holds_levels: bool) -> bool:
    """Return whether a path is free for a new pack: it is unused, a folder without levels, or an empty file."""
    if not os.path.exists(path):  # noqa: PTH110 (this never raises)
        return not _is_in_zip(path)
    if path.is_dir():
        return not holds_levels
    return has_level_suffix(path) and path.stat().st_size == 0

"""A pack that is being edited: its history, the level in hand, and where it is saved."""

import os
import tempfile
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path

from arkanoid.game.state.levels.level import Level
from arkanoid.language import _
from arkanoid.packs.editing import painting
from arkanoid.packs.editing.painting import History
from arkanoid.packs.editing.repair import Refused
from arkanoid.packs.format.contents import Contents
from arkanoid.packs.format.entries import has_level_suffix, has_zip_suffix
from arkanoid.packs.format.errors import PackError, path_text
from arkanoid.packs.load import read_pack
from arkanoid.packs.saving.autosave import Autosave
from arkanoid.packs.saving.export import Exporter
from arkanoid.packs.saving.merge import Page, Pages, new_id, pages_of
from arkanoid.packs.saving.naming import free_path
from arkanoid.packs.saving.save import Saved, StoredPack, why_locked

NEW_PACK_NAME = "My levels"  # like a new level's name it is written to a file, and so never translated
EXPORTS = "exports"  # beside the user's levels
LOCK_SECONDS = 10.0  # another editor holds the lock for as long as one save takes


class Draft:
    def __init__(self, path: Path, contents: Contents, levels: tuple[Level, ...], user_folder: Path) -> None:
        self.notice = ""  # why it is not saved where it was opened
        self._user_folder = user_folder
        self._stored = StoredPack.of(path, contents)
        self._new_name = ""  # of a pack that is yet to be made in the user's folder
        self._saved = pages_of(self._stored.sources) or _new_pages(*levels or [painting.blank_level()])
        self._history = History(self._saved)
        self._index = 0
        self._title = ""  # a name for the pack that is yet to be saved
        self._autosave = Autosave(user_folder)
        self._exporter = Exporter()

    @classmethod
    def open(cls, path: Path | None, user_folder: Path) -> "Draft":
        """What cannot be changed in its place opens as a copy in the user's folder. Raises PackError."""
        if path is None:
            draft = cls(free_path(user_folder, NEW_PACK_NAME), Contents(), (), user_folder)
            draft._new_name = NEW_PACK_NAME
            return draft
        reading = read_pack(path)
        if reading.errors and not _is_vacant(path, reading.holds_levels):
            raise PackError(*reading.errors)
        reason = why_copy_is_needed(path)
        place = free_path(user_folder, reading.pack.name) if reason else path
        draft = cls(place, reading.contents, reading.pack.levels, user_folder)
        if reason:
            draft._new_name = reading.pack.name
            draft.notice = " ".join(
                (reason.format(file=path_text(path)), _("It stays as it is. You are editing a copy."))
            )
        return draft

    @property
    def path(self) -> Path:
        return self._stored.path

    @property
    def name(self) -> str:
        return self._title or self._saved_name

    @property
    def _saved_name(self) -> str:
        place = Path(os.path.abspath(self.path))  # noqa: PTH100 (this follows no link)
        return self._stored.about.name or path_text(place.stem if has_level_suffix(place) else place.name)

    @property
    def levels(self) -> tuple[Level, ...]:
        return tuple([page.level for page in self._pages])

    @property
    def index(self) -> int:
        return min(self._index, len(self._pages) - 1)

    @property
    def level(self) -> Level:
        return self._pages[self.index].level

    @property
    def unsaved(self) -> bool:
        return self._pages != self._saved or bool(self._title)

    @property
    def _pages(self) -> Pages:
        return self._history.present

    def turn(self, by: int) -> None:
        self._index = (self.index + by) % len(self._pages)

    def check_renaming(self) -> None:
        """Raises Refused."""
        if self._stored.is_file:
            raise Refused(_("A pack in one file is known by the file's name."))

    def rename(self, name: str) -> None:
        """No file or folder is renamed. Raises Refused."""
        self.check_renaming()
        name = name.strip() or self.name
        self._title = "" if name == self._saved_name else name

    def export(self) -> Path:
        """The pack as it is now, as a zip beside it; but not among the user's levels, where it would be listed twice.

        Raises PackError.
        """
        folder, levels = Path(os.path.realpath(self.path)).parent, Path(os.path.realpath(self._user_folder))
        if folder.is_relative_to(levels) or why_locked(folder):
            folder = levels.parent / EXPORTS
        return self._exporter.export(self._stored, self._pages, self.name, folder)

    def edit(self, level: Level, gesture: object = None) -> None:
        page = self._pages[self.index]._replace(level=level)
        self._history.record(painting.replace_level(self._pages, self.index, page), gesture)

    def add(self) -> None:
        self._insert(painting.blank_level(f"Level {len(self._pages) + 1}", self.level.columns, self.level.rows))

    def duplicate(self) -> None:
        self._insert(self.level)

    def move(self, by: int, gesture: object = None) -> None:
        to = max(self.index + by, 0)
        self._rearrange(painting.move_level(self._pages, self.index, to), to, gesture)

    def delete(self) -> None:
        """A pack is never empty: a blank level takes the place of the only one."""
        self._rearrange(
            painting.delete_level(self._pages, self.index) or _new_pages(painting.blank_level()), self.index
        )

    def undo(self) -> None:
        self._show_change(self._pages, self._history.undo())

    def redo(self) -> None:
        self._show_change(self._pages, self._history.redo())

    def save(self) -> list[str]:
        """Answers what the person must be told. Work that cannot be saved in its place goes, from now on, to a copy.

        Raises PackError if there is nowhere for that either.
        """
        try:
            if self._new_name:
                name = self._title or self._new_name
                return self._adopt(self._stored.save_copy(self._pages, self._user_folder, name, title=self._title))
            with self._lock():
                return self._adopt(self._stored.save(self._pages, self._title))
        except PackError as error:
            trouble = str(error)
        name = f"{self._title or self._stored.about.name or self.path.stem} rescued"
        for folder in (lambda: self._user_folder, tempfile.gettempdir):
            with suppress(PackError, FileNotFoundError):  # on a full disk there is no temporary folder
                self._adopt(self._stored.save_copy(self._pages, Path(folder()), name, retitle=True))
                return [trouble, _("Your work is saved in {path} instead.").format(path=path_text(self.path))]
        raise PackError(
            _("{trouble} No other folder can be written to, so your work is not saved.").format(trouble=trouble)
        )

    def unsaved_text(self) -> str:
        """The new and changed levels as one file's text, for when no file can be written."""
        from arkanoid.packs.format.writing import level_file_text

        saved = set(self._saved)
        changed = [(page.level, None) for page in self._pages if page not in saved]
        return level_file_text(changed, "", None).decode() if changed else ""

    def keep_copy(self) -> None:
        """Have unsaved work copied to a pack of its own among the user's. This does not wait."""
        self._autosave.keep(self._pages if self.unsaved else (), self._stored)

    def wait_for_copy(self) -> None:
        self._autosave.wait()

    def close(self) -> None:
        """The work is saved or knowingly discarded, so its copy goes."""
        self._autosave.keep((), self._stored)
        self.wait_for_copy()

    def _lock(self) -> ExitStack:
        """Two editors save at the same moment when their person logs out."""
        from filelock import FileLock  # slow to import

        held, folder = ExitStack(), self._user_folder
        with suppress(OSError):  # saving matters more
            held.enter_context(FileLock(folder.parent / f".{folder.name}.lock", timeout=LOCK_SECONDS))
        return held

    def _adopt(self, saved: Saved) -> list[str]:
        """Take in what was done outside, in the history too, so that no undo takes that back."""
        in_hand, self._title = self._pages[self.index].id, ""
        self._stored, self._saved, self._new_name = saved.pack, pages_of(saved.pack.sources), ""
        if self.unsaved:
            self._history.rewrite(lambda pages: saved.merge.of(pages)[0])
            self._stored = replace(saved.pack, remembered=saved.merge.twin_sources | saved.pack.remembered)
            in_hand = saved.merge.twins.get(in_hand, in_hand)
            self._index = next((at for at, page in enumerate(self._pages) if page.id == in_hand), self._index)
        self.keep_copy()
        return saved.notes

    def _insert(self, level: Level) -> None:
        self._rearrange(painting.add_level(self._pages, self.index + 1, Page(new_id(), level)), self.index + 1)

    def _rearrange(self, pages: Pages, index: int, gesture: object = None) -> None:
        self._history.record(pages, gesture)
        self._index = index

    def _show_change(self, before: Pages, after: Pages) -> None:
        """Turn to the level that differs, so that nothing is undone out of sight."""
        if before is not after:
            differing = (n for n, (old, new) in enumerate(zip(before, after, strict=False)) if old != new)
            self._index = next(differing, min(len(before), len(after)))


def _new_pages(*levels: Level) -> Pages:
    return tuple(Page(new_id(), level) for level in levels)


def _in_zip(path: Path) -> bool:
    return any(has_zip_suffix(place) and not os.path.isdir(place) for place in (path, *path.parents))  # noqa: PTH112


def _is_vacant(path: Path, holds_levels: bool) -> bool:
    if not os.path.exists(path):  # noqa: PTH110 (this never raises)
        return not _in_zip(path)
    return not holds_levels if path.is_dir() else has_level_suffix(path) and not path.stat().st_size


def why_copy_is_needed(path: Path) -> str:
    if _in_zip(path):
        return _("{file} is zipped.")
    if os.path.isfile(path) and not has_level_suffix(path):  # noqa: PTH113 (this never raises)
        return _("{file} is not a .toml file.")
    return why_locked(path)

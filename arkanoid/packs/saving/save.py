"""This module saves a pack. It reads the files again, merges what changed there, and writes only the files that differ.

A level stays in the file that it is in, and no file is renamed. An order that the names do not give goes in pack.toml.
"""

import itertools
import os
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from arkanoid.language import _
from arkanoid.packs.format.contents import (
    Contents,
    LevelFile,
    Source,
    parse_file,
    read_file,
    read_folder,
    sources_in_order,
)
from arkanoid.packs.format.entries import Entry, has_level_suffix, is_visible
from arkanoid.packs.format.errors import (
    PackError,
    describe_error,
    describe_os_error,
    describe_too_large,
    path_text,
    printable,
    quoted,
)
from arkanoid.packs.format.level_file import describe_too_many_levels
from arkanoid.packs.format.limits import MAX_FILE_BYTES, MAX_LEVELS
from arkanoid.packs.format.pack_info import INFO_FILE_NAME, PackInfo
from arkanoid.packs.format.staging import Change, change_files, finish_changes, folded, overwrite
from arkanoid.packs.format.text import read_bytes
from arkanoid.packs.format.writing import LevelToWrite, level_file_text, pack_info_text
from arkanoid.packs.saving.merge import Merge, Sources, TrackedLevels, new_id, recognise
from arkanoid.packs.saving.naming import fill_in_file_names, folded_names_in, make_pack_folder
from arkanoid.packs.saving.pack_info_changes import with_name, with_order
from arkanoid.packs.saving.permissions import why_locked


class _TooLargeError(PackError):
    """A file would be too large. Its levels might still fit in files of their own."""


@dataclass(frozen=True, slots=True)
class Saved:
    """This is the result of a save."""

    pack: "StoredPack"
    notes: list[str]  # what the user must be told
    merge: Merge  # the outside changes that were taken in


@dataclass(frozen=True, slots=True)
class StoredPack:
    """A stored pack is a folder or a .toml file as it was last read or written. A save returns a new one."""

    path: Path
    sources: Sources
    info: PackInfo
    # This has the last text of every level that was ever in a file, so that a copy or an undone deletion has comments.
    remembered: Sources

    @classmethod
    def from_contents(cls, path: Path, contents: Contents) -> "StoredPack":
        """Return the pack that has just been read, with a new id for each level."""
        sources = {new_id(): source for source in contents.sources}
        return cls(path, sources, contents.info, sources)

    @property
    def is_file(self) -> bool:
        """Return whether the pack is, or is going to be, a single file and not a folder."""
        return has_level_suffix(self.path) and not self.path.is_dir()

    def save(self, levels: TrackedLevels, new_name: str = "") -> Saved:
        """Make the pack hold these levels, and give it a new name if there is one.

        Raise PackError if that is not possible. Nothing on disk has then been changed.
        """
        try:
            return self._save(levels, new_name)
        except OSError as error:
            raise PackError(describe_os_error(self.path, error)) from error
        except UnicodeEncodeError as error:
            cause = _("a name has a damaged character, so it cannot be saved")
            raise PackError(describe_error(self.path, None, cause)) from error

    def save_copy(
        self,
        levels: TrackedLevels,
        parent: Path,
        folder_name: str,
        *,
        new_name: str = "",
        name_after_folder: bool = False,
    ) -> Saved:
        """Save the levels as a new folder in `parent`, with this pack's comments. Raise PackError on failure.

        With `name_after_folder` the copy does not keep the name in pack.toml, so that the browser tells the two apart.
        """
        try:
            path = make_pack_folder(parent, folder_name)
        except OSError as error:
            raise PackError(describe_os_error(parent, error)) from error
        info = self.info
        if name_after_folder and info.name:
            info = replace(info, name=path.name, content=pack_info_text(info.content, name=path.name))
        try:
            return StoredPack(path, {}, info, self.remembered).save(levels, new_name)
        except _TooLargeError:
            # A level whose old file has no name gets a new file to itself.
            return StoredPack(path, {}, info, _without_file_names(self.remembered)).save(levels, new_name)
        finally:
            with suppress(OSError):
                path.rmdir()  # This succeeds only if the save failed and left the folder empty.

    def is_untouched(self) -> bool:
        """Return whether the pack's folder holds exactly what was last read or written, and nothing else."""
        files = _file_contents(self.sources, self.info)
        if folded_names_in(self.path) != set(map(folded, files)):
            return False
        try:
            return all(read_bytes(self.path / name) == content for name, content in files.items())
        except PackError:
            return False

    def remove_if_untouched(self) -> None:
        """Delete the pack's folder, unless someone has changed anything in it."""
        with suppress(OSError):
            if self.is_untouched():
                for name in _file_contents(self.sources, self.info):
                    (self.path / name).unlink()
                self.path.rmdir()

    def _save(self, levels: TrackedLevels, new_name: str) -> Saved:
        """Merge the levels with those on disk, work out the new files, and write those that differ."""
        _refuse_if_locked(self.path, why_locked(self.path))
        on_disk = self._read_again()
        # A file with an error may be half typed, so it is left alone, even its valid levels.
        theirs = recognise([source for source in on_disk.sources if not source.file.errors], self.sources)
        # If the whole pack has gone, it is written again, as a text editor would do.
        has_gone = not (theirs or on_disk.errors)
        file_names = {source.file.name for source in theirs.values()}
        merge = Merge({} if has_gone else self.sources, theirs, cache(partial(self._why_file_locked, file_names)))
        if merge.orders_clash(levels):
            cause = _("the order of its levels was changed outside this editor, so the pack was not changed")
            raise PackError(describe_error(self.path, None, cause))
        levels, notes = merge.apply(levels)

        info = self.info if has_gone and not on_disk.info.file_name else on_disk.info
        if new_name and info.name not in (self.info.name, new_name):
            note = _("The pack was renamed to {theirs} outside this editor. It keeps that name, and not {yours}.")
            notes.append(note.format(theirs=quoted(info.name), yours=quoted(new_name)))
            new_name = ""
        saved = self._compose_pack(levels, merge, info, new_name)

        changes = _changes_between(_file_contents(theirs, on_disk.info), _file_contents(saved.sources, saved.info))
        notes += self._write(changes, merge.why_locked)
        if on_disk.errors:
            notes.append(
                _("A file has an error, so it was not changed. {error}").format(error=PackError(*on_disk.errors))
            )
        return Saved(saved, notes, merge)

    def _read_again(self) -> Contents:
        """Return what the pack's files hold now. Raise PackError if it is one file, and that has an error."""
        if not self.path.exists():
            return Contents()
        known_files = [source.file for source in self.sources.values()]
        if not self.is_file:
            finish_changes(self.path)
            return read_folder(Entry(self.path), known_files)
        content = read_bytes(self.path)
        if known_files and all(file.content == content for file in known_files):
            return Contents(list(self.sources.values()))
        contents = read_file(content, self.path) if content else Contents()
        if contents.errors:
            raise PackError(*contents.errors)
        return contents

    def _file_path(self, name: str) -> Path:
        return self.path if self.is_file else self.path / name

    def _why_file_locked(self, all_names: set[str], name: str) -> str:
        """Return why one of the pack's files may not be changed, as a sentence with the field {file}, or ""."""
        path = self._file_path(name)
        if not os.path.lexists(path):
            return ""
        other_paths = (self.path / other for other in all_names - {name})
        if any(other.is_symlink() and other.resolve() == path.resolve() for other in other_paths):
            return _("{file} is linked to another file of this pack.")
        return why_locked(path)

    def _compose_pack(self, levels: TrackedLevels, merge: Merge, info: PackInfo, new_name: str) -> "StoredPack":
        """Return the pack as it will be after the save, with the content of every file. Nothing is written yet."""
        if len(levels) > MAX_LEVELS:
            raise PackError(describe_too_many_levels(self.path))
        texts = self.remembered | merge.twin_sources | merge.theirs
        names = [self.path.name] * len(levels) if self.is_file else self._choose_files(levels, merge)
        files = self._compose_files(levels, names, texts, merge.theirs)
        if self.is_file:
            info = PackInfo()  # A single file has no pack.toml.
        else:
            info = with_order(info, names, self.path)
            info = with_name(info, new_name, self.path)
        ids = [tracked.id for tracked in levels]
        sources = dict(zip(ids, sources_in_order(files, names), strict=True))
        return StoredPack(self.path, sources, info, texts | sources)

    def _choose_files(self, levels: TrackedLevels, merge: Merge) -> list[str]:
        """Return the name of the file for each level.

        A level keeps its file. A new level that stands between two levels of one file joins that file, and any other
        gets a file of its own.
        """
        taken = folded_names_in(self.path)
        names = self._existing_file_names(levels, merge, taken)
        if merge.theirs:
            # Runs of levels that have a file alternate with runs of levels that have none.
            runs = [list(run) for _has_file, run in itertools.groupby(names, bool)]
            for before, run, after in zip(runs, runs[1:], runs[2:], strict=False):
                is_inside_one_file = not any(run) and before[-1] == after[0]
                if is_inside_one_file and not merge.why_locked(after[0]):
                    run[:] = [after[0]] * len(run)
            names = [name for run in runs for name in run]
        # An undo may bring a deleted file back, and the comments at its top come with it only under its own name.
        return fill_in_file_names(names, taken | {folded(source.file.name) for source in self.remembered.values()})

    def _existing_file_names(self, levels: TrackedLevels, merge: Merge, taken: set[str]) -> list[str]:
        """Return for each level the name of its file on disk, or else that of its former file if it can, or ""."""
        theirs = merge.theirs
        surviving_files = {source.file.name for level_id, source in theirs.items() if level_id in self.sources}

        def can_rejoin(file: LevelFile) -> bool:
            """A level that comes back may rejoin the others of its file. A file of one level is left to that level."""
            return len(file.levels) > 1 and file.name in surviving_files and not merge.why_locked(file.name)

        names = []
        spellings: dict[str, str] = {}  # Former names that differ only in letter case must become one file.
        for tracked in levels:
            former = self.remembered.get(tracked.id)
            if tracked.id in theirs:
                names.append(theirs[tracked.id].file.name)
            elif former and _is_free_level_name(former.file.name, taken):
                names.append(spellings.setdefault(folded(former.file.name), former.file.name))
            elif former and can_rejoin(former.file):
                names.append(former.file.name)
            else:
                names.append("")
        return names

    def _compose_files(
        self, levels: TrackedLevels, names: list[str], texts: Sources, theirs: Sources
    ) -> dict[str, LevelFile]:
        """Return each file by its name. `names` has the file of each level, and `texts` has its old text."""
        levels_by_file: dict[str, list[LevelToWrite]] = defaultdict(list)
        old_files = {}
        for tracked, name in zip(levels, names, strict=True):
            source = texts.get(tracked.id)
            levels_by_file[name].append(LevelToWrite(tracked.level, source))
            if source:
                old_files[source.file.name] = source.file
        old_files |= {source.file.name: source.file for source in theirs.values()}
        return {
            name: _compose_file(file_levels, self._file_path(name), old_files.get(name))
            for name, file_levels in levels_by_file.items()
        }

    def _write(self, changes: dict[str, Change], why_file_locked: Callable[[str], str]) -> list[str]:
        """Make the changes on disk. Return a note for each file that someone else changed at the last moment."""
        for name in changes:
            _refuse_if_locked(self._file_path(name), why_file_locked(name))
        if self.is_file:
            for change in changes.values():
                _replace_single_file(self.path, change)
            return []
        self.path.mkdir(parents=True, exist_ok=True)
        note = _("The file changed while you were saving. Your version is saved as {name}.")
        return [note.format(name=path_text(name)) for name in change_files(self.path, changes)]


def _file_contents(sources: Sources, info: PackInfo) -> dict[str, bytes]:
    """Return the content of each of a pack's files, by its name."""
    files = {info.file_name: info.content} if info.file_name else {}
    return files | {source.file.name: source.file.content for source in sources.values()}


def _changes_between(before: dict[str, bytes], after: dict[str, bytes]) -> dict[str, Change]:
    """Return a change for each file that is added, altered or deleted."""
    changes = {name: Change(before.get(name, b""), after.get(name, b"")) for name in before | after}
    return {name: change for name, change in changes.items() if change.before != change.after}


def _without_file_names(sources: Sources) -> Sources:
    return {level_id: source._replace(file=replace(source.file, name="")) for level_id, source in sources.items()}


def _is_free_level_name(name: str, taken: set[str]) -> bool:
    """Return whether a file of this name can be added to a folder, and would be read as a level there."""
    is_free = folded(name) not in taken and folded(name) != INFO_FILE_NAME
    return is_free and has_level_suffix(Path(name)) and is_visible(name)


def _refuse_if_locked(path: Path, reason: str) -> None:
    """Raise PackError if there is a reason why the path may not be changed."""
    if reason:
        sentences = (reason.format(file=path_text(path)), _("It was not changed."))
        raise PackError(printable(" ".join(sentences)))


def _replace_single_file(path: Path, change: Change) -> None:
    """Write a pack that is one file. Raise PackError if someone has changed it since this save read it."""
    present = read_bytes(path) if path.exists() else b""
    if present != change.before:
        raise PackError(describe_error(path, None, _("the file changed while you were saving, so it was not replaced")))
    overwrite(path, change.after)


def _compose_file(levels: list[LevelToWrite], path: Path, old: LevelFile | None) -> LevelFile:
    """Return a file of these levels, which is the `old` one if nothing in it has changed.

    New text is read back at once, so that nothing is ever saved that would not open.
    """
    if old and levels == [LevelToWrite(level, Source(old, position)) for position, level in enumerate(old.levels)]:
        return old
    content = level_file_text(levels, path.name, old)
    if len(content) > MAX_FILE_BYTES:
        raise _TooLargeError(describe_too_large(path, MAX_FILE_BYTES))
    file = parse_file(content, path)
    if file.levels != tuple(to_write.level for to_write in levels):
        errors = file.errors or [describe_error(path, None, _("a level cannot be saved exactly as you made it"))]
        raise PackError(*errors)
    return file

"""Saving a pack. It knows what its files held, looks again before it writes, and touches only those that change.

A level stays in the file that it is in, and no file is renamed: an order that the names do not give goes in pack.toml.
"""

import itertools
import os
import stat
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

import arkanoid
from arkanoid.files import LEVELS
from arkanoid.game.state.levels.level import Level
from arkanoid.language import _
from arkanoid.packs.format.about import FILE_NAME, About, arrange
from arkanoid.packs.format.contents import Contents, LevelFile, Source, deal, parse_file, read_file, read_folder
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
from arkanoid.packs.format.level_file import too_many_levels
from arkanoid.packs.format.limits import MAX_FILE_BYTES, MAX_LEVELS
from arkanoid.packs.format.staging import Change, change_files, finish_changes, folded, overwrite
from arkanoid.packs.format.text import read_bytes
from arkanoid.packs.saving.merge import Merge, Pages, Sources, new_id, recognise
from arkanoid.packs.saving.naming import claim_path, name_the_rest, names_in

_INSTALLED = (LEVELS.resolve(), Path(arkanoid.__file__).resolve().parent)


class _TooLargeError(PackError):
    """Levels that would fit in files of their own."""


@dataclass(frozen=True, slots=True)
class Saved:
    pack: "StoredPack"
    notes: list[str]  # what the person must be told
    merge: Merge


@dataclass(frozen=True, slots=True)
class StoredPack:
    """A folder or a .toml file, as it was last read or written."""

    path: Path
    sources: Sources
    about: About
    remembered: Sources  # the text of each page that was ever in a file, for a copy or an undone deletion

    @classmethod
    def of(cls, path: Path, contents: Contents) -> "StoredPack":
        sources = {new_id(): source for source in contents.sources}
        return cls(path, sources, contents.about, sources)

    def save(self, pages: Pages, title: str = "") -> Saved:
        """A `title` is a new name for pack.toml to give. Raises PackError, and has then changed nothing on disk."""
        try:
            return self._save(pages, title)
        except OSError as error:
            raise PackError(describe_os_error(self.path, error)) from error
        except UnicodeEncodeError as error:
            raise PackError(
                describe_error(self.path, None, _("a name holds half of a character, and cannot be saved"))
            ) from error

    def save_copy(self, pages: Pages, folder: Path, name: str, *, retitle: bool = False, title: str = "") -> Saved:
        """Make a new pack in `folder`. With `retitle`, `name` replaces any that pack.toml gives. Raises PackError."""
        try:
            path = claim_path(folder, name)
        except OSError as error:
            raise PackError(describe_os_error(folder, error)) from error
        about = self.about
        if retitle and about.name:
            from arkanoid.packs.format.writing import about_text

            about = replace(about, name=path.name, content=about_text(about.content, name=path.name))
        try:
            try:
                return StoredPack(path, {}, about, self.remembered).save(pages, title)
            except _TooLargeError:
                apart = {id: Source(replace(file, name=""), place) for id, (file, place) in self.remembered.items()}
                return StoredPack(path, {}, about, apart).save(pages, title)
        finally:
            with suppress(OSError):
                path.rmdir()  # if nothing came to be in it

    def is_as_left(self) -> bool:
        """Whether a folder holds exactly what was last read or written."""
        files = self._files()
        with suppress(PackError):
            as_left = names_in(self.path) == set(map(folded, files))
            return as_left and all(read_bytes(self.path / name) == content for name, content in files.items())
        return False

    def remove(self) -> None:
        """Delete a folder, unless someone has done anything to it."""
        with suppress(OSError):
            if self.is_as_left():
                for name in self._files():
                    (self.path / name).unlink()
                self.path.rmdir()

    @property
    def is_file(self) -> bool:
        return has_level_suffix(self.path) and not self.path.is_dir()

    def _files(self) -> dict[str, bytes]:
        about = {self.about.file_name: self.about.content} if self.about.file_name else {}
        return about | {file.name: file.content for file, _ in self.sources.values()}

    def _save(self, pages: Pages, title: str) -> Saved:
        path = self.path
        if reason := why_locked(path):
            raise _left_alone(path, reason)
        disk = self._look()
        theirs = recognise([source for source in disk.sources if not source.file.errors], self.sources)
        # When the whole pack has gone, it is written again, as a text editor would do.
        gone = not (theirs or disk.errors)
        locked = cache(partial(self._why_locked, {file.name for file, _ in theirs.values()}))
        merge = Merge({} if gone else self.sources, theirs, locked)
        if merge.orders_clash(pages):
            raise PackError(
                describe_error(path, None, _("its levels were reordered outside this editor, and are left so"))
            )
        pages, notes = merge.of(pages)
        if len(pages) > MAX_LEVELS:
            raise PackError(too_many_levels(path))

        texts = self.remembered | merge.twin_sources | theirs
        names = [path.name] * len(pages) if self.is_file else self._choose_files(pages, theirs, locked)
        files = self._compose(pages, names, texts, theirs)
        about = disk.about if disk.about.file_name or not gone else self.about
        if title and about.name not in (self.about.name, title):
            note = _("The pack was named {theirs} outside this editor, and keeps that name in place of {yours}.")
            notes.append(note.format(theirs=quoted(about.name), yours=quoted(title)))
            title = ""
        about = About() if self.is_file else self._titled(self._ordered(about, names), title)
        sources = dict(zip((page.id for page in pages), deal(files, names), strict=True))
        saved = StoredPack(path, sources, about, texts | sources)

        before, after = StoredPack(path, theirs, disk.about, {})._files(), saved._files()
        changes = {name: Change(before.get(name, b""), after.get(name, b"")) for name in before | after}
        changes = {name: change for name, change in changes.items() if change.before != change.after}
        for name in changes:
            if reason := locked(name):
                raise _left_alone(self._place(name), reason)
        notes += (
            _("Your version is kept beside a newer one, as {name}.").format(name=path_text(name))
            for name in self._write(changes)
        )
        notes += (
            [_("A file with an error is left as it is. {error}").format(error=PackError(*disk.errors))]
            if disk.errors
            else []
        )
        return Saved(saved, notes, merge)

    def _look(self) -> Contents:
        if not self.path.exists():
            return Contents()
        if not self.is_file:
            finish_changes(self.path)
            return read_folder(Entry(self.path), (file for file, _ in self.sources.values()))
        content = read_bytes(self.path)
        if self.sources and all(file.content == content for file, _ in self.sources.values()):
            return Contents(list(self.sources.values()))
        contents = read_file(content, self.path) if content else Contents()
        if contents.errors:
            raise PackError(*contents.errors)
        return contents

    def _place(self, name: str) -> Path:
        return self.path if self.is_file else self.path / name

    def _why_locked(self, names: set[str], name: str) -> str:
        place = self._place(name)
        if not os.path.lexists(place):
            return ""
        links = (link for other in names - {name} if (link := self.path / other).is_symlink())
        if any(link.resolve() == place.resolve() for link in links):
            return _("{file} is also another level of the pack, through a link.")
        return why_locked(place)

    def _choose_files(self, pages: Pages, theirs: Sources, locked: Callable[[str], str]) -> list[str]:
        """The file for each page: its own, or the one that it had, or the one around it, or a new one."""
        taken = names_in(self.path)
        vacated: dict[str, str] = {}  # one spelling for each name that is free again

        def own_file(id: int) -> str:
            if id in theirs:
                return theirs[id].file.name
            name = self.remembered[id].file.name if id in self.remembered else ""
            usable = has_level_suffix(Path(name)) and is_visible(name) and folded(name) not in taken | {FILE_NAME}
            return vacated.setdefault(folded(name), name) if usable else ""

        runs = [[*run] for _, run in itertools.groupby((own_file(page.id) for page in pages), bool)]
        for before, run, after in zip(runs, runs[1:], runs[2:], strict=False):
            if theirs and not run[0] and before[-1] == after[0] and not locked(after[0]):
                run[:] = [after[0]] * len(run)
        return name_the_rest([name for run in runs for name in run], taken)

    def _compose(self, pages: Pages, names: list[str], texts: Sources, theirs: Sources) -> dict[str, LevelFile]:
        restored = (texts[id] for id, _ in pages if id in texts)
        members: dict[str, list[tuple[Level, Source | None]]] = defaultdict(list)
        for (id, level), name in zip(pages, names, strict=True):
            members[name].append((level, texts.get(id)))
        olds = {file.name: file for file, _ in (*restored, *theirs.values())}
        return {name: _level_file(levels, self._place(name), olds.get(name)) for name, levels in members.items()}

    def _ordered(self, about: About, names: list[str]) -> About:
        """The pack.toml that gives this order."""
        counts = Counter(names)
        if arrange(counts, about.order) == names:
            return about
        from arkanoid.packs.format.writing import about_text

        if arrange(counts, ()) == names and about.content == about_text(b"", order=about.order):
            return About()  # it said nothing but the order
        if not about.file_name and FILE_NAME in names_in(self.path):
            raise PackError(
                describe_error(self.path / FILE_NAME, None, _("the order of the levels cannot be put in this file"))
            )
        runs = [(name, len([*run])) for name, run in itertools.groupby(names)]
        last_runs = {name: place for place, (name, _) in enumerate(runs)}
        order = [name for at, (name, count) in enumerate(runs) for _ in range(1 if last_runs[name] == at else count)]
        content = about_text(about.content, order=order)
        return replace(about, order=tuple(order), file_name=about.file_name or FILE_NAME, content=content)

    def _titled(self, about: About, title: str) -> About:
        if title in ("", about.name):
            return about
        from arkanoid.packs.format.writing import about_text

        if not about.file_name and FILE_NAME in names_in(self.path):
            raise PackError(
                describe_error(self.path / FILE_NAME, None, _("the name of the pack cannot be put in this file"))
            )
        content = about_text(about.content, name=title)
        return replace(about, name=title, file_name=about.file_name or FILE_NAME, content=content)

    def _write(self, changes: dict[str, Change]) -> list[str]:
        if not self.is_file:
            self.path.mkdir(parents=True, exist_ok=True)
            return change_files(self.path, changes)
        for before, after in changes.values():
            if before != (read_bytes(self.path) if self.path.exists() else b""):
                raise PackError(
                    describe_error(self.path, None, _("this was changed during the save, and is left as it is"))
                )
            overwrite(self.path, after)
        return []


def _left_alone(path: Path, reason: str) -> PackError:
    return PackError(printable(" ".join((reason.format(file=path_text(path)), _("It is left as it is.")))))


def why_locked(path: Path) -> str:
    """Why a file or folder may not be changed, as a sentence about {file}, or "" if it may."""
    place = Path(os.path.realpath(path))
    if any(map(place.is_relative_to, _INSTALLED)):
        return _("{file} is part of the installed game.")
    # A file is replaced by way of its folder, and a new pack is made in one.
    holders = [place] if os.path.isdir(place) else [place, place.parent]  # noqa: PTH112 (this never raises)
    return _("{file} is read-only.") if any(map(_is_read_only, holders)) else ""


def _is_read_only(path: Path) -> bool:
    """By the mode too, since the system lets root write anything. On a Windows folder that flag means another thing."""
    try:
        mode = path.stat().st_mode
    except OSError:
        return False
    marked = not mode & stat.S_IWUSR and not (os.name == "nt" and stat.S_ISDIR(mode))
    return marked or not os.access(path, os.W_OK)


def _level_file(levels: list[tuple[Level, Source | None]], path: Path, old: LevelFile | None) -> LevelFile:
    """What is written is first read back, so that nothing is saved that would not open."""
    if old and levels == [(level, Source(old, place)) for place, level in enumerate(old.levels)]:
        return old
    from arkanoid.packs.format.writing import level_file_text

    content = level_file_text(levels, path.name, old)
    if len(content) > MAX_FILE_BYTES:
        raise _TooLargeError(describe_too_large(path, MAX_FILE_BYTES))
    file = parse_file(content, path)
    if file.levels != tuple(level for level, _ in levels):
        raise PackError(*file.errors or [describe_error(path, None, _("a level would not read back as it was made"))])
    return file

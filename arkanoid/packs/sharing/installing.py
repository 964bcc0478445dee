"""This module installs packs in the user's levels folder. A zip is unpacked, so that its pack can be edited too."""

import os
import secrets
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from arkanoid.files import patiently, write_atomically
from arkanoid.game.state.levels.level import Level, Pack
from arkanoid.language import _
from arkanoid.packs.format.contents import Source
from arkanoid.packs.format.entries import LEVEL_SUFFIX, Entry, has_level_suffix
from arkanoid.packs.format.errors import PackError, describe_error, describe_os_error, path_text
from arkanoid.packs.format.level_file import describe_too_many_levels
from arkanoid.packs.format.limits import MAX_LEVELS
from arkanoid.packs.format.staging import folded
from arkanoid.packs.format.writing import LevelToWrite, level_file_text
from arkanoid.packs.load import packs_at
from arkanoid.packs.places import FILE_PREFIX, place_at
from arkanoid.packs.saving.naming import free_names, free_path, safe_stem
from arkanoid.packs.sharing.removing import remove

_NOTE_NAMES = ("readme", "licen", "copying")  # A file whose name begins so goes with the levels beside it.


@dataclass(frozen=True, slots=True)
class Parcel:
    """A parcel is one file or folder that is ready to be put in the levels folder. It holds one pack, or several."""

    name: str
    suffix: str
    files: Mapping[Path, bytes]  # by their paths inside the folder; a parcel that is one file has only `Path()`
    levels: tuple[Level, ...]  # of all its packs
    left_out: Sequence[str] = ()  # an error for each of its packs that cannot be played


def needs_installing(path: Path, user_folder: Path) -> bool:
    """Return False for a pack that the browser lists already: a bundled one, the system's, or one of the user's."""
    is_in_user_folder = Path(os.path.realpath(path)).is_relative_to(os.path.realpath(user_folder))
    return place_at(path).startswith(FILE_PREFIX) and not is_in_user_folder


def parcel_at(path: Path) -> Parcel:
    """Read a zip, a folder, a level file or an LBreakout set. Raise PackError if nothing in it can be played."""
    found = packs_at(path)
    if found[0].path == path:  # It is a pack itself, so any packs inside it are no part of it.
        found = found[:1]
    readings = [pack.reading for pack in found]
    try:
        parcels = [_parcel_of(each.pack, each.entry) for each in readings if each.entry and not each.errors]
    except OSError as error:
        raise PackError(describe_os_error(path, error)) from error
    if not parcels:
        raise PackError(*readings[0].errors)
    if len(found) == 1:
        return parcels[0]
    left_out = [reading.errors[0] for reading in readings if reading.errors]
    return _bundle(path_text(path.stem if Entry(path).is_zip else path.name), parcels, left_out)


def parcel_of_levels(sources: Sequence[Source]) -> Parcel:
    """Return a level file of these levels, which is named after the first. Raise PackError if they are too many."""
    name = sources[0].level.name
    if len(sources) > MAX_LEVELS:
        raise PackError(describe_too_many_levels(Path(safe_stem(name))))
    content = level_file_text([LevelToWrite(source.level, source) for source in sources], "", None)
    return Parcel(name, LEVEL_SUFFIX, {Path(): content}, tuple(source.level for source in sources))


def namesake(parcel: Parcel, user_folder: Path) -> Path | None:
    """Return what has the parcel's name in the levels folder already, in any letter case."""
    name = folded(safe_stem(parcel.name) + parcel.suffix)
    try:
        return next((path for path in user_folder.iterdir() if folded(path.name) == name), None)
    except OSError:
        return None


def is_installed_at(parcel: Parcel, path: Path) -> bool:
    """Return whether a path holds just the parcel's levels, so that installing it would bring nothing new."""
    found = packs_at(path)
    if any(pack.reading.errors for pack in found):
        return False
    levels = [level for pack in found for level in pack.reading.pack.levels]
    if len(found) > 1:  # The order of the packs in a folder means nothing.
        return set(levels) == set(parcel.levels)
    return tuple(levels) == parcel.levels


def install(parcel: Parcel, user_folder: Path, replacing: Path | None = None) -> Path:
    """Put a parcel in the levels folder, and return its path. A failure raises PackError and changes nothing.

    It takes a free name, or else the place of `replacing`, which becomes a removed pack.
    """
    target = replacing or free_path(user_folder, parcel.name, parcel.suffix)
    stage = user_folder / f".installing-{secrets.token_hex(8)}"
    staged = stage / target.name
    try:
        for inner_path, content in parcel.files.items():
            write_atomically(staged / inner_path, content)
        # Some disks take two names for one, or allow only some characters in a name.
        if sum(len(pack.reading.pack.levels) for pack in packs_at(staged)) != len(parcel.levels):
            raise PackError(describe_error(target, None, _("some of its file names cannot be used on this disk")))
        _move_into_place(staged, target, user_folder, may_replace=replacing is not None)
    except OSError as error:
        raise PackError(describe_os_error(target, error)) from error
    finally:
        shutil.rmtree(stage, ignore_errors=True)
    return target


def _move_into_place(staged: Path, target: Path, user_folder: Path, may_replace: bool) -> None:
    """Rename a staged pack. If that fails, any pack that it was to replace is put back."""
    old = remove(target, user_folder) if may_replace and os.path.lexists(target) else None
    try:
        patiently(lambda: staged.rename(target))
    except OSError:
        if old:
            old.rename(target)
        raise


def _parcel_of(pack: Pack, entry: Entry) -> Parcel:
    """Return the parcel of one pack, which was read from this entry."""
    if not entry.is_folder:
        suffix = LEVEL_SUFFIX if has_level_suffix(entry.path) else ""
        return Parcel(pack.name, suffix, {Path(): entry.read()}, pack.levels)
    files = {Path(file.path.name): file.read() for file in entry.entries() if _belongs_to_pack(file)}
    return Parcel(pack.name, "", files, pack.levels)


def _belongs_to_pack(file: Entry) -> bool:
    return not file.is_folder and (has_level_suffix(file.path) or file.path.name.lower().startswith(_NOTE_NAMES))


def _bundle(name: str, parcels: list[Parcel], left_out: list[str]) -> Parcel:
    """Return a folder that holds all these parcels side by side, each under a name of its own."""
    files: dict[Path, bytes] = {}
    taken: set[str] = set()
    for parcel in parcels:
        own_name = next(free_names(parcel.name, parcel.suffix, taken))
        taken.add(folded(own_name))
        files |= {own_name / inner_path: content for inner_path, content in parcel.files.items()}
    return Parcel(name, "", files, tuple(level for parcel in parcels for level in parcel.levels), left_out)

"""This module opens packs. A pack is a folder of level files, one level file, an LBreakout set, or a zip of these."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from arkanoid.files import LEVELS
from arkanoid.game.state.levels.level import Level, Pack
from arkanoid.language import _, ngettext
from arkanoid.packs.format import lbreakout
from arkanoid.packs.format.contents import Contents, read_file, read_folder
from arkanoid.packs.format.entries import LEVEL_SUFFIX, Entry, has_level_suffix, has_zip_suffix, locate
from arkanoid.packs.format.errors import PackError, describe_error, describe_os_error, path_text
from arkanoid.packs.format.level_file import NotLevelsError, from_version_1
from arkanoid.packs.format.staging import digest
from arkanoid.packs.places import BUNDLED_PREFIX, is_vacant, path_of, place_at

BUILTIN = LEVELS / "tower"  # This is the default pack. Every folder beside it is a bundled pack too.
PATH_KEY_PREFIX = "pack:"  # This begins a key that is a digest of the pack's path.
SET_KEY_PREFIX = "lbreakout:"  # This begins a key that is a digest of an LBreakout set's levels.

# Packs are looked for this many folders deep. Unpacking an archive often puts a pack into a folder of the same name.
_FOLDER_DEPTH = 2
_ZIP_DEPTH = _FOLDER_DEPTH + 1  # A zip often has one more folder around all that it holds.


@dataclass(frozen=True, slots=True)
class Reading:
    """A reading is all that could be read of a pack, together with what is wrong with the rest."""

    pack: Pack
    errors: list[str]
    holds_levels: bool = True  # This is False only for a file or folder that is about something else.
    warnings: Mapping[int, list[str]] = field(default_factory=dict)  # by the level's index
    contents: Contents = field(default_factory=Contents)  # This is empty for an LBreakout set.
    entry: Entry | None = None  # the file or folder that was read, unless reading it failed as a whole


class FoundPack(NamedTuple):
    """This is a pack that a search came upon."""

    path: Path
    reading: Reading


def load_pack(path: Path | str) -> Pack:
    """Return the pack at a path. Raise PackError if it has any error."""
    reading = read_pack(Path(path))
    if reading.errors:
        raise PackError(*reading.errors)
    return reading.pack


def builtin_pack(name: str = BUILTIN.name) -> Pack:
    """Return one of the packs that come with the game."""
    return load_pack(LEVELS / name)


def read_pack(path: Path) -> Reading:
    """Read as much as possible of the pack at a path. A zip opens as the one pack in it, even inside a folder."""
    entry, reading = _open(path)
    if reading.holds_levels or entry.is_on_disk:
        return reading
    inner = list(_search(entry, _ZIP_DEPTH, loose_files=False))
    if not inner:
        return reading
    if len(inner) == 1:
        return inner[0].reading
    cause = ngettext(
        "it has {count} pack; put it in your levels folder, or choose one, such as {path}",
        "it has {count} packs; put it in your levels folder, or choose one, such as {path}",
        len(inner),
    ).format(count=len(inner), path=path_text(inner[0].path))
    return replace(reading, errors=[describe_error(path, None, cause)])


def packs_at(path: Path) -> list[FoundPack]:
    """Return the pack at a path and the packs inside it. If there are none, return one reading that says why."""
    entry, reading = _open(path)
    depth = _FOLDER_DEPTH if entry.is_on_disk else _ZIP_DEPTH
    inner = list(_search(entry, depth, loose_files=False))
    if inner and not reading.holds_levels:
        return inner
    return [FoundPack(path, reading), *inner]


def packs_in(folder: Path, *, loose_files: bool) -> Iterator[FoundPack]:
    """Yield the packs in a folder, and in its zips and subfolders. With `loose_files`, each level file is a pack."""
    return _search(Entry(folder), _FOLDER_DEPTH, loose_files=loose_files)


def pack_key_at(path: Path) -> str:
    """Return the key of the pack at a path. Releases up to 2.0.0 filed records under it, so it must not change."""
    place = place_at(path)
    if place.startswith(BUNDLED_PREFIX):
        return place
    return PATH_KEY_PREFIX + digest(os.fsencode(os.path.realpath(path)))


def is_gone(place: str) -> bool:
    """Return whether a user's pack has left its place. One that has errors or cannot be read is still there."""
    path = path_of(place)
    return path is not None and (is_vacant(place) or not read_pack(path).holds_levels)


def _search(folder: Entry, depth: int, *, loose_files: bool) -> Iterator[FoundPack]:
    """Yield the packs in a folder, going down `depth` folders. What is a pack itself is not searched any further."""
    if not (depth and folder.is_folder):
        return
    try:
        entries = folder.entries()
    except OSError:
        return
    for entry in entries:
        if entry.is_zip:
            inner, reading = _open(entry.path)
            inner_depth = _ZIP_DEPTH
        elif may_be_a_pack(entry, loose_files):
            inner = entry
            reading = _read(entry)
            inner_depth = depth - 1
        else:
            continue
        if reading.holds_levels:
            yield FoundPack(entry.path, reading)
        else:
            yield from _search(inner, inner_depth, loose_files=loose_files)


def may_be_a_pack(entry: Entry, loose_files: bool) -> bool:
    """Return whether an entry is a folder, an LBreakout set or, with `loose_files`, a level file."""
    if entry.is_folder:
        return True
    if has_level_suffix(entry.path):
        return loose_files
    return lbreakout.is_set_file(entry)


def _open(path: Path) -> tuple[Entry, Reading]:
    """Find the file or folder at a path, which may be in a zip, and read it as a pack."""
    try:
        entry = locate(path)
    except PackError as error:
        return Entry(path), Reading(_pack_without_levels(path), error.errors)
    return entry, _read(entry)


def _read(entry: Entry) -> Reading:
    """Read a file or folder as a pack. Whatever goes wrong becomes an error in the reading, and nothing is raised."""
    pack = _pack_without_levels(entry.path)
    try:
        reading = _read_folder(entry, pack) if entry.is_folder else _read_file(entry, pack)
    except NotLevelsError as error:
        return Reading(pack, error.errors, holds_levels=False)
    except PackError as error:
        return Reading(pack, error.errors)
    except OSError as error:
        return Reading(pack, [describe_os_error(entry.path, error)])
    return replace(reading, entry=entry)


def _read_folder(folder: Entry, pack: Pack) -> Reading:
    contents = read_folder(folder)
    if not (contents.levels or contents.errors):
        cause = _("it has no level files (their names end in {suffix})").format(suffix=LEVEL_SUFFIX)
        raise NotLevelsError(describe_error(folder.path, None, cause))
    return _reading_of(contents, pack)


def _read_file(file: Entry, pack: Pack) -> Reading:
    """Read a file as an LBreakout set if it looks like one, and otherwise as one of our level files."""
    content = file.read()
    if has_level_suffix(file.path) or not lbreakout.is_set(content):
        return _reading_of(read_file(content, file.path), pack)
    parsed = lbreakout.parse_set(content, file.path)
    key = pack.key if parsed.errors else _set_key(parsed.levels, content, file.path)
    levels = tuple(map(from_version_1, parsed.levels))
    return Reading(replace(pack, key=key, levels=levels), parsed.errors, warnings=parsed.warnings)


def _reading_of(contents: Contents, pack: Pack) -> Reading:
    """Return a reading in which the pack has the levels of these contents, and the name that they give it."""
    pack = replace(pack, name=contents.info.name or pack.name, levels=contents.levels)
    return Reading(pack, contents.errors, contents=contents)


def _pack_without_levels(path: Path) -> Pack:
    """Return a pack with all that its path alone tells: its key, its default name and its place."""
    real = Path(os.path.realpath(path))
    place = place_at(path)
    name = path_text(real.stem if has_level_suffix(real) or has_zip_suffix(real) else real.name)
    if place.startswith(BUNDLED_PREFIX):
        name = name.title()
    return Pack(pack_key_at(path), name, (), place)


def _set_key(levels: list[Level], content: bytes, path: Path) -> str:
    """Return the key of an LBreakout set, which is the same for every copy of it."""
    if not content.isascii():
        # Version 1 lost the Latin-1 letters of titles, and filed its records so. The key must stay as it was then.
        levels = lbreakout.parse_set(content.decode(errors="replace").encode(), path).levels
    text = "".join(["".join((level.name, *level.bricks, *level.charms)) for level in levels])
    return SET_KEY_PREFIX + digest(text.encode())

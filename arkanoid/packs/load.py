"""Opening a pack: a folder of level files, one level file, an LBreakout set, or a zip of any of these."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from arkanoid.files import LEVELS
from arkanoid.game.state.levels.level import Level, Pack
from arkanoid.language import _, ngettext
from arkanoid.packs.format import lbreakout
from arkanoid.packs.format.contents import Contents, read_file, read_folder
from arkanoid.packs.format.entries import SUFFIX, Entry, has_level_suffix, has_zip_suffix, locate
from arkanoid.packs.format.errors import PackError, describe_error, describe_os_error, path_text
from arkanoid.packs.format.level_file import NotLevelsError, from_version_1
from arkanoid.packs.format.staging import digest
from arkanoid.packs.places import BUNDLED_PREFIX, is_vacant, path_of, place_at

BUILTIN = LEVELS / "tower"  # the default; every folder beside it is a bundled pack too
PATH_KEY_PREFIX = "pack:"  # how the key starts that is a digest of a path
SET_KEY_PREFIX = "lbreakout:"  # and the key that is a digest of an LBreakout set's levels
_DEPTH = 2  # unpacking an archive often puts a pack inside a folder of the same name


@dataclass(frozen=True, slots=True)
class Reading:
    """All that could be read of a pack, and what is wrong with the rest."""

    pack: Pack
    errors: list[str]
    holds_levels: bool = True  # sound or not; false for a file or folder that is about something else
    warnings: Mapping[int, list[str]] = field(default_factory=dict)  # by the level's index
    contents: Contents = field(default_factory=Contents)  # none for an LBreakout set


def load_pack(path: Path | str) -> Pack:
    reading = read_pack(Path(path))
    if reading.errors:
        raise PackError(*reading.errors)
    return reading.pack


def builtin_pack(name: str = BUILTIN.name) -> Pack:
    return load_pack(LEVELS / name)


def read_pack(path: Path) -> Reading:
    """A zip opens as the one pack that it holds, however that is wrapped."""
    entry, own = _open(path)
    inner = [] if own.holds_levels or entry.held is None else list(_packs_in(entry, False, _DEPTH + 1))
    if len(inner) > 1:
        cause = ngettext(
            "this holds {count} pack; put it in your levels folder, or name one: {path}",
            "this holds {count} packs; put it in your levels folder, or name one: {path}",
            len(inner),
        ).format(count=len(inner), path=path_text(inner[0][0]))
        return replace(own, errors=[describe_error(path, None, cause)])
    return inner[0][1] if inner else own


def packs_at(path: Path) -> list[tuple[Path, Reading]]:
    """The pack at `path`, and those inside it. If there is neither, a reading that says why."""
    entry, own = _open(path)
    inner = list(_packs_in(entry, False, _DEPTH + (entry.held is not None)))
    return [(path, own), *inner] if own.holds_levels or not inner else inner


def packs_in(folder: Path, *, loose_files: bool) -> Iterator[tuple[Path, Reading]]:
    """The packs inside a folder, and inside its zips and folders. With `loose_files`, each level file is one."""
    return _packs_in(Entry(folder), loose_files, _DEPTH)


def pack_key_at(path: Path) -> str:
    """Return the key of the pack at a path. Releases up to 2.0.0 filed records under it, so it must not change."""
    place = place_at(path)
    return place if place.startswith(BUNDLED_PREFIX) else PATH_KEY_PREFIX + digest(os.fsencode(os.path.realpath(path)))


def is_gone(place: str) -> bool:
    """Return whether a user's pack has left its place. One that has errors or cannot be read is still there."""
    path = path_of(place)
    return path is not None and (is_vacant(place) or not read_pack(path).holds_levels)


def _packs_in(folder: Entry, loose_files: bool, depth: int) -> Iterator[tuple[Path, Reading]]:
    try:
        entries = folder.entries() if depth and folder.is_folder else []
    except OSError:
        return
    for entry in entries:
        if entry.is_zip:
            opened, reading = _open(entry.path)
        elif entry.is_folder or (loose_files if has_level_suffix(entry.path) else lbreakout.is_set_file(entry)):
            opened, reading = entry, _read(entry)
        else:
            continue
        if reading.holds_levels:
            yield entry.path, reading
        else:
            yield from _packs_in(opened, loose_files, _DEPTH + 1 if entry.is_zip else depth - 1)


def _open(path: Path) -> tuple[Entry, Reading]:
    try:
        entry = locate(path)
    except PackError as error:
        return Entry(path), Reading(_empty_pack(path), error.errors)
    return entry, _read(entry)


def _read(entry: Entry) -> Reading:
    path, pack = entry.path, _empty_pack(entry.path)
    try:
        if entry.is_folder:
            contents = read_folder(entry)
            if not (contents.levels or contents.errors):
                raise NotLevelsError(
                    describe_error(
                        path, None, _("it holds no level files (their names end in {suffix})").format(suffix=SUFFIX)
                    )
                )
        elif lbreakout.is_set(content := entry.read()) and not has_level_suffix(path):
            levels, errors, warnings = lbreakout.parse_set(content, path)
            key = pack.key if errors else _set_key(levels, content, path)
            pack = replace(pack, key=key, levels=tuple(map(from_version_1, levels)))
            return Reading(pack, errors, warnings=warnings)
        else:
            contents = read_file(content, path)
    except PackError as error:
        return Reading(pack, error.errors, holds_levels=not isinstance(error, NotLevelsError))
    except OSError as error:
        return Reading(pack, [describe_os_error(path, error)])
    pack = replace(pack, name=contents.about.name or pack.name, levels=contents.levels)
    return Reading(pack, contents.errors, contents=contents)


def _empty_pack(path: Path) -> Pack:
    real = Path(os.path.realpath(path))
    place = place_at(path)
    name = path_text(real.stem if has_level_suffix(real) or has_zip_suffix(real) else real.name)
    return Pack(pack_key_at(path), name.title() if place.startswith(BUNDLED_PREFIX) else name, (), place)


def _set_key(levels: list[Level], content: bytes, path: Path) -> str:
    """Return the key of an LBreakout set, which is the same for every copy of it."""
    if not content.isascii():  # version 1 filed its records under titles that had lost their Latin-1 letters
        levels = lbreakout.parse_set(content.decode(errors="replace").encode(), path)[0]
    text = "".join(["".join((level.name, *level.bricks, *level.charms)) for level in levels])
    return SET_KEY_PREFIX + digest(text.encode())

"""This module reads the files of a pack in our own format, and remembers which level came from which file."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from arkanoid.game.state.levels.level import Level
from arkanoid.language import _
from arkanoid.packs.format.entries import Entry, has_level_suffix
from arkanoid.packs.format.errors import PackError, describe_error
from arkanoid.packs.format.level_file import NotLevelsError, describe_too_many_levels, parse_levels
from arkanoid.packs.format.limits import MAX_LEVELS
from arkanoid.packs.format.pack_info import PackInfo, parse_pack_info, play_order


@dataclass(frozen=True, slots=True)
class LevelFile:
    """This is one file of levels, as it was read or written. Files are equal if their names and contents are."""

    name: str
    content: bytes
    levels: tuple[Level, ...] = field(compare=False)
    errors: tuple[str, ...] = field(default=(), compare=False)  # of the levels that had to be left out


class Source(NamedTuple):
    """A source says where a level's text is: in which file, and at which position among that file's levels."""

    file: LevelFile
    position: int

    @property
    def level(self) -> Level:
        return self.file.levels[self.position]


@dataclass(frozen=True, slots=True)
class Contents:
    """This is all that was read from a pack's files."""

    sources: list[Source] = field(default_factory=list)  # one for each level, in the order of play
    info: PackInfo = field(default_factory=PackInfo)
    errors: list[str] = field(default_factory=list)

    @property
    def levels(self) -> tuple[Level, ...]:
        return tuple(source.level for source in self.sources)


def read_file(content: bytes, path: Path) -> Contents:
    """Read a pack that is a single file. Raise PackError if nothing in it can be read."""
    if content and parse_pack_info(content, path):
        raise NotLevelsError(
            describe_error(path, None, _("this file only describes a pack and has no level; open its folder instead"))
        )
    file = parse_file(content, path)
    sources = [Source(file, position) for position in range(len(file.levels))]
    return Contents(sources, errors=list(file.errors))


def read_folder(folder: Entry, known_files: Iterable[LevelFile] = ()) -> Contents:
    """Read a pack that is a folder. To save time, a known file is not parsed again unless it has changed.

    Raise OSError if the folder cannot be listed, and PackError if it holds too many levels.
    """
    known = {(file.name, file.content): file for file in known_files}
    files: dict[str, LevelFile] = {}
    info = PackInfo()
    errors: list[str] = []
    level_count = 0
    for entry in folder.entries():
        path = entry.path
        if not has_level_suffix(path) or entry.is_folder:
            continue
        try:
            content = entry.read()
            if found_info := parse_pack_info(content, path):
                info = found_info
                continue
            file = known.get((path.name, content)) or parse_file(content, path)
        except NotLevelsError:
            continue
        except PackError as error:
            errors += error.errors
            continue
        files[path.name] = file
        errors += file.errors
        level_count += len(file.levels)
        if level_count > MAX_LEVELS:
            raise PackError(describe_too_many_levels(folder.path))
    names = play_order({name: len(file.levels) for name, file in files.items()}, info.order)
    return Contents(sources_in_order(files, names), info, errors)


def parse_file(content: bytes, path: Path) -> LevelFile:
    """Read one file of levels. Raise PackError if nothing in it can be read."""
    levels, errors = parse_levels(content, path)
    return LevelFile(path.name, content, tuple(levels), tuple(errors))


def sources_in_order(files: Mapping[str, LevelFile], names: Iterable[str]) -> list[Source]:
    """Return a source for each file name. A name's first mention gives that file's first level, and so on."""
    mentions: Counter[str] = Counter()
    sources = []
    for name in names:
        sources.append(Source(files[name], mentions[name]))
        mentions[name] += 1
    return sources

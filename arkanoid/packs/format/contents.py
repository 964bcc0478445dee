"""What the files of a pack in our own format hold, and which level is in which."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from arkanoid.game.state.levels.level import Level
from arkanoid.language import _
from arkanoid.packs.format.about import About, arrange, parse_about
from arkanoid.packs.format.entries import Entry, has_level_suffix
from arkanoid.packs.format.errors import PackError, describe_error
from arkanoid.packs.format.level_file import NotLevelsError, parse_levels, too_many_levels
from arkanoid.packs.format.limits import MAX_LEVELS


@dataclass(frozen=True, slots=True)
class LevelFile:
    name: str
    content: bytes
    levels: tuple[Level, ...] = field(compare=False)
    errors: tuple[str, ...] = field(default=(), compare=False)  # of the levels that are left out


class Source(NamedTuple):
    """A level in its file."""

    file: LevelFile
    place: int

    @property
    def level(self) -> Level:
        return self.file.levels[self.place]


@dataclass(frozen=True, slots=True)
class Contents:
    sources: list[Source] = field(default_factory=list)  # in the order of play
    about: About = field(default_factory=About)
    errors: list[str] = field(default_factory=list)

    @property
    def levels(self) -> tuple[Level, ...]:
        return tuple(source.level for source in self.sources)


def read_file(content: bytes, path: Path) -> Contents:
    """Raises PackError."""
    if content and parse_about(content, path):
        raise NotLevelsError(
            describe_error(path, None, _("this file names a pack and holds no level; open its folder"))
        )
    file = parse_file(content, path)
    return Contents([Source(file, place) for place in range(len(file.levels))], errors=list(file.errors))


def read_folder(folder: Entry, parsed: Iterable[LevelFile] = ()) -> Contents:
    """Files that are as they were when `parsed` are not parsed again. Raises PackError and OSError."""
    known = {(file.name, file.content): file for file in parsed}
    files: dict[str, LevelFile] = {}
    about, errors, count = About(), [], 0
    for entry in folder.entries():
        path = entry.path
        if not has_level_suffix(path) or entry.is_folder:
            continue
        try:
            content = entry.read()
            if found := parse_about(content, path):
                about = found
                continue
            file = files[path.name] = known.get((path.name, content)) or parse_file(content, path)
        except PackError as error:
            errors += [] if isinstance(error, NotLevelsError) else error.errors
            continue
        errors += file.errors
        if (count := count + len(file.levels)) > MAX_LEVELS:
            raise PackError(too_many_levels(folder.path))
    names = arrange({name: len(file.levels) for name, file in files.items()}, about.order)
    return Contents(deal(files, names), about, errors)


def parse_file(content: bytes, path: Path) -> LevelFile:
    levels, errors = parse_levels(content, path)
    return LevelFile(path.name, content, tuple(levels), tuple(errors))


def deal(files: Mapping[str, LevelFile], names: Iterable[str]) -> list[Source]:
    """For each name, the next level of that file."""
    dealt: Counter[str] = Counter()
    sources = []
    for name in names:
        sources.append(Source(files[name], dealt[name]))
        dealt[name] += 1
    return sources

"""This module chooses names for new packs and new level files. An existing file is never renamed."""

import itertools
import os
import re
import string
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from arkanoid.packs.format.entries import LEVEL_SUFFIX, name_order
from arkanoid.packs.format.staging import folded

_MAX_STEM_LENGTH = 60  # At most this many characters of a pack's name go into its folder's name.
_WINDOWS_DEVICE = re.compile(r"(?i)con|prn|aux|nul|com\d|lpt\d")  # Windows allows no file to have these names.
_NUMBERED_NAME = re.compile(r"(?P<prefix>.*?)(?P<number>[0-9]+)")


def folded_names_in(folder: Path) -> set[str]:
    """Return the names in a folder without their letter case, which some systems ignore. A missing folder has none."""
    with suppress(OSError):
        return set(map(folded, os.listdir(folder)))  # noqa: PTH208
    return set()


def free_path(folder: Path, name: str, suffix: str = "") -> Path:
    """Return a path in a folder for a new pack of this name. Nothing is there yet, and every system allows it."""
    return next(_free_paths(folder, name, suffix))


def make_pack_folder(parent: Path, name: str) -> Path:
    """Make an empty folder for a new pack, so that no other editor can take its name. Raise OSError on failure."""
    parent.mkdir(parents=True, exist_ok=True)
    paths = _free_paths(parent, name)
    while True:
        path = next(paths)
        with suppress(FileExistsError):  # Another editor was quicker, so try the next name.
            path.mkdir()
            return path


def fill_in_file_names(names: Sequence[str], taken: Iterable[str]) -> list[str]:
    """Return the file names of a pack's levels, with a new name in place of each "".

    If possible, the new name sorts between its neighbours, so that the order needs no pack.toml.
    """
    used = {*taken, *map(folded, names)}
    digits = max(2, len(str(len(names))))
    last_resorts = (f"{number:0{digits}}{LEVEL_SUFFIX}" for number in itertools.count(len(names)))
    filled: list[str] = []
    for index, name in enumerate(names):
        if not name:
            previous = filled[-1] if filled else ""
            following = next(filter(None, names[index:]), "")
            candidates = itertools.chain(_names_between(previous, following, digits), last_resorts)
            name = next(candidate for candidate in candidates if folded(candidate) not in used)
            used.add(folded(name))
        filled.append(name)
    return filled


def safe_stem(name: str) -> str:
    """Return as much of a pack's name as every system allows in the name of a file."""
    words = re.findall(r"[\w'-]+", name)
    stem = " ".join(words)[:_MAX_STEM_LENGTH].strip() or "Pack"
    if _WINDOWS_DEVICE.fullmatch(stem):
        stem += " pack"
    return stem


def free_names(name: str, suffix: str, taken: Container[str]) -> Iterator[str]:
    """Yield the file names "Name", "Name 2", "Name 3" and so on, leaving out those whose folded form is taken."""
    stem = safe_stem(name)
    for number in itertools.count(1):
        file_name = f"{stem} {number}{suffix}" if number > 1 else stem + suffix
        if folded(file_name) not in taken:
            yield file_name


def _free_paths(folder: Path, name: str, suffix: str = "") -> Iterator[Path]:
    return (folder / file_name for file_name in free_names(name, suffix, folded_names_in(folder)))


def _names_between(previous: str, following: str, digits: int) -> Iterator[str]:
    """Yield file names that sort between two others, the best first. Either of those is "" at an end of the pack."""
    for stem in _stems_after(previous, digits):
        name = stem + LEVEL_SUFFIX
        is_before_following = not following or name_order(name) < name_order(following)
        if name_order(name) > name_order(previous) and is_before_following:
            yield name


def _stems_after(previous: str, digits: int) -> list[str]:
    """Return natural stems for the file after this one. After 02.toml they are 03, and then 02b, 02c and so on."""
    if not previous:
        return ["1".zfill(digits), "0" * digits]
    numbered = _NUMBERED_NAME.match(previous)
    if not numbered:
        return [f"{Path(previous).stem}-2"]
    prefix, number = numbered.groups()
    next_number = str(int(number) + 1).zfill(len(number))
    return [prefix + next_number, *(prefix + number + letter for letter in string.ascii_lowercase[1:])]

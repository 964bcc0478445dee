"""Names for new packs and new level files. Nothing that has a name is ever given another."""

import itertools
import os
import re
import string
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from arkanoid.packs.format.entries import SUFFIX, name_order
from arkanoid.packs.format.staging import folded

_NAME_LENGTH = 60  # characters of a pack's name that go into its folder's


def names_in(folder: Path) -> set[str]:
    """Folded, so that a pack can be taken to a system that ignores letter case."""
    with suppress(OSError):
        return set(map(folded, os.listdir(folder)))  # noqa: PTH208
    return set()


def free_path(folder: Path, name: str, suffix: str = "") -> Path:
    """A place in `folder` for a new pack, which nothing occupies and every system allows."""
    return next(_free_paths(folder, name, suffix))


def claim_path(folder: Path, name: str) -> Path:
    """Make a folder at a free path, which no other editor can then take. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    places = _free_paths(folder, name)
    while True:
        with suppress(FileExistsError):
            (place := next(places)).mkdir()
            return place


def name_the_rest(names: Sequence[str], taken: Iterable[str]) -> list[str]:
    """Put a new file's name in place of each "": where there is one, a name that sorts between its neighbours."""
    used = {*taken, *map(folded, names)}
    digits = max(2, len(str(len(names))))
    spare = (f"{number:0{digits}}{SUFFIX}" for number in itertools.count(len(names)))
    named: list[str] = []
    for place, name in enumerate(names):
        if not name:
            before, after = named[-1] if named else "", next(filter(None, names[place:]), "")
            fitting = (new for new in _successors(before, digits) if not after or name_order(new) < name_order(after))
            name = next(new for new in itertools.chain(fitting, spare) if folded(new) not in used)
            used.add(folded(name))
        named.append(name)
    return named


def _free_paths(folder: Path, name: str, suffix: str = "") -> Iterator[Path]:
    stem = " ".join(re.findall(r"[\w'-]+", name))[:_NAME_LENGTH].strip() or "Pack"
    if re.fullmatch(r"(?i)con|prn|aux|nul|com\d|lpt\d", stem):  # devices on Windows
        stem += " pack"
    names, taken = (f"{stem} {copy}" if copy > 1 else stem for copy in itertools.count(1)), names_in(folder)
    return (folder / (name + suffix) for name in names if folded(name + suffix) not in taken)


def _successors(name: str, digits: int) -> Iterator[str]:
    """After 02.toml: 03.toml, 02b.toml, 02c.toml and so on."""
    if found := re.match(r"(.*?)([0-9]+)", name):
        stems = [f"{found[1]}{int(found[2]) + 1:0{len(found[2])}}"]
        stems += (found[0] + letter for letter in string.ascii_lowercase[1:])
    else:
        stems = [f"{Path(name).stem}-2"] if name else ["1".zfill(digits), "0" * digits]
    return (stem + SUFFIX for stem in stems if name_order(stem + SUFFIX) > name_order(name))

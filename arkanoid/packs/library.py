"""The packs that the browser offers: built in, the user's own, and installed LBreakout sets."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from arkanoid.files import LEVELS
from arkanoid.game.state.levels.level import EMPTY, Level, Pack
from arkanoid.language import _
from arkanoid.packs.format.errors import PackError
from arkanoid.packs.load import BUILTIN, Reading, packs_in
from arkanoid.packs.places import INSTALLED_PREFIX, INSTALLED_SET_FOLDERS

OWN = "builtin:"  # how the key of a bundled pack starts


def shown_name(pack: Pack, name: str | None = None) -> str:
    """The pack's own name, or the `name` of one of its levels."""
    name = pack.name if name is None else name
    return _(name) if pack.key.startswith(OWN) else name


Source = Literal["builtin", "user", "lbreakout"]

LBREAKOUT_FOLDERS = ("~/.lbreakouthd/levels", "~/.lgames/lbreakout2-levels", *INSTALLED_SET_FOLDERS)


@dataclass(frozen=True, slots=True)
class PackEntry:
    pack: Pack
    name: str  # as it is shown
    path: Path
    source: Source
    authors: tuple[str, ...]
    level_count: int
    preview: Level | None
    error: str  # why the pack cannot be played, or ""


def find_packs(user_folder: Path, lbreakout_folders: Iterable[Path | str] = LBREAKOUT_FOLDERS) -> Iterator[PackEntry]:
    """One at a time, so that the browser can draw frames between them."""
    folders: list[tuple[Path, Source]] = [(LEVELS, "builtin"), (user_folder, "user")]
    # Unlike Path's, this expanduser does not raise for a user without a home.
    folders += [(Path(os.path.expanduser(folder)), "lbreakout") for folder in lbreakout_folders]  # noqa: PTH111
    listed = set()
    for folder, source in folders:
        found = packs_in(folder, loose_files=True)
        for path, reading in sorted(found, key=lambda pack: pack[0] != BUILTIN) if folder is LEVELS else found:
            if source == "lbreakout" and path.name.startswith("N_"):
                continue  # made for two players over a network
            identity = _identity(path, reading.pack, source)
            if identity not in listed:
                listed.add(identity)
                yield _describe(path, reading, source)


def _identity(path: Path, pack: Pack, source: Source) -> object:
    """Return what a pack is listed once for. That is its place, except for a set that both LBreakout games have."""
    if source == "lbreakout":
        return path.name, pack.key, pack.place.startswith(INSTALLED_PREFIX)
    return pack.place


def _describe(path: Path, reading: Reading, source: Source) -> PackEntry:
    levels = reading.pack.levels
    authors = (reading.contents.about.author, *(level.author for level in levels))
    return PackEntry(
        pack=reading.pack,
        name=shown_name(reading.pack),
        path=path,
        source=source,
        authors=tuple(dict.fromkeys(filter(None, authors))),
        level_count=len(levels),
        preview=next((level for level in levels if "".join(level.bricks).strip(EMPTY)), levels[0] if levels else None),
        error=str(PackError(*reading.errors)) if reading.errors else "",
    )

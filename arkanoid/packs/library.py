"""This module lists the packs that the browser offers: the bundled ones, the user's own, and LBreakout's sets."""

import os
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from arkanoid.files import LEVELS
from arkanoid.game.state.levels.level import Level, Pack
from arkanoid.language import _
from arkanoid.packs.format.errors import PackError
from arkanoid.packs.format.level_file import is_blank
from arkanoid.packs.load import BUILTIN, FoundPack, packs_in
from arkanoid.packs.places import BUNDLED_PREFIX, INSTALLED_PREFIX, INSTALLED_SET_FOLDERS

LBREAKOUT_FOLDERS = ("~/.lbreakouthd/levels", "~/.lgames/lbreakout2-levels", *INSTALLED_SET_FOLDERS)
_NETWORK_SET_PREFIX = "N_"  # Such a set is made for two players over a network.

PackSource = Literal["builtin", "user", "lbreakout"]


@dataclass(frozen=True, slots=True)
class PackEntry:
    """This is what the browser shows of one pack."""

    pack: Pack
    name: str  # translated, if the pack is bundled
    path: Path
    source: PackSource
    authors: tuple[str, ...]
    level_count: int
    preview: Level | None
    error: str  # why the pack cannot be played, or ""


def shown_name(pack: Pack, name: str | None = None) -> str:
    """Return the pack's name, or the `name` of one of its levels, for the screen. Only bundled ones are translated."""
    if name is None:
        name = pack.name
    return _(name) if pack.key.startswith(BUNDLED_PREFIX) else name


def find_packs(user_folder: Path, lbreakout_folders: Iterable[Path | str] = LBREAKOUT_FOLDERS) -> Iterator[PackEntry]:
    """Yield each pack once. They are read one at a time, so that the browser can draw frames in between."""
    listed = set()
    for source, found in _search_all_folders(user_folder, lbreakout_folders):
        identity = _identity(found, source)
        if identity not in listed:
            listed.add(identity)
            yield _describe(found, source)


def _search_all_folders(
    user_folder: Path, lbreakout_folders: Iterable[Path | str]
) -> Iterator[tuple[PackSource, FoundPack]]:
    """Yield every pack with where it comes from. The default pack is first, and some may come twice."""
    for found in sorted(packs_in(LEVELS, loose_files=True), key=lambda found: found.path != BUILTIN):
        yield "builtin", found
    for found in packs_in(user_folder, loose_files=True):
        yield "user", found
    for folder in lbreakout_folders:
        expanded = Path(os.path.expanduser(folder))  # noqa: PTH111 (Path.expanduser raises for a user without a home)
        for found in packs_in(expanded, loose_files=True):
            if not found.path.name.startswith(_NETWORK_SET_PREFIX):
                yield "lbreakout", found


def _identity(found: FoundPack, source: PackSource) -> Hashable:
    """Return a value that is equal for packs that should be listed only once.

    That is usually the pack's place. But both LBreakout games have the same sets, so a set goes by name and levels.
    """
    pack = found.reading.pack
    if source == "lbreakout":
        return found.path.name, pack.key, pack.place.startswith(INSTALLED_PREFIX)
    return pack.place


def _describe(found: FoundPack, source: PackSource) -> PackEntry:
    reading = found.reading
    levels = reading.pack.levels
    authors = [reading.contents.info.author, *(level.author for level in levels)]
    return PackEntry(
        pack=reading.pack,
        name=shown_name(reading.pack),
        path=found.path,
        source=source,
        authors=tuple(author for author in dict.fromkeys(authors) if author),
        level_count=len(levels),
        preview=_preview_level(levels),
        error=str(PackError(*reading.errors)) if reading.errors else "",
    )


def _preview_level(levels: tuple[Level, ...]) -> Level | None:
    """Return the level for a pack's thumbnail: the first that has bricks in its grid, or else simply the first."""
    for level in levels:
        if not is_blank(level.bricks):
            return level
    return levels[0] if levels else None

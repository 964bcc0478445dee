"""This module gives each pack its place: the text under which its records and saved games are filed.

| Place | Pack |
|---|---|
| `file:/home/ann/castle` | a user's pack, by its real path |
| `builtin:station` | a bundled pack, wherever the game is installed |
| `installed:Maze` | an LBreakout set that the system installed, which can be in several folders at once |
"""

import os
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

from arkanoid.files import LEVELS
from arkanoid.game.state.levels.level import Pack
from arkanoid.packs.format.entries import locate
from arkanoid.packs.format.errors import PackError, path_text

FILE_PREFIX = "file:"
BUNDLED_PREFIX = "builtin:"
INSTALLED_PREFIX = "installed:"

INSTALLED_SET_FOLDERS = tuple(
    f"{prefix}/{game}/levels"
    for game in ("lbreakouthd", "lbreakout2")
    for prefix in ("/usr/share/games", "/usr/share", "/usr/local/share", "/opt/homebrew/share")
)


def place_at(path: Path) -> str:
    """Return the place of the pack at a path. Relative paths and links all lead to one place."""
    real = Path(os.path.realpath(path))
    bundled = LEVELS.resolve()
    if real.is_relative_to(bundled):
        return BUNDLED_PREFIX + path_text(real.relative_to(bundled).as_posix())
    if any(_is_same_file(real.parent, folder) for folder in INSTALLED_SET_FOLDERS):
        return INSTALLED_PREFIX + path_text(real.name)
    # A file's name can hold bytes that are not text, so it is quoted as in a web address.
    return FILE_PREFIX + quote(os.fsencode(real.as_posix()), safe="/: ")


def place_of(pack: Pack) -> str:
    """Return a pack's place. Its key stands in if it was made in memory, or saved by a release that kept no path."""
    return pack.place or pack.key


def path_of(place: str) -> Path | None:
    """Return the path of a user's pack, or None for any other place."""
    if not place.startswith(FILE_PREFIX):
        return None
    return Path(os.fsdecode(unquote_to_bytes(place.removeprefix(FILE_PREFIX))))


def is_respelling(place: str, other: str) -> bool:
    """Return whether two places differ only in letter case, on a disk that ignores it."""
    path = path_of(place)
    other_path = path_of(other)
    if not (path and other_path) or place == other:
        return False
    return str(path).casefold() == str(other_path).casefold() and _is_same_file(path, other_path)


def is_vacant(place: str) -> bool:
    """Return whether nothing is at a user's place any more, or only a link to somewhere else."""
    path = path_of(place)
    if path is None:
        return False
    try:
        is_in_zip = not locate(path).is_on_disk
    except PackError:  # The path is a damaged zip, or it leads to something that a zip does not hold.
        return not os.path.lexists(path)
    if not (is_in_zip or os.path.lexists(path)):
        return True
    return place_at(path) != place


def path_or_bundled(text: str) -> Path:
    """Return the path that someone typed. If nothing is there, `station` or `levels/station` means the bundled pack."""
    path = Path(text)
    if text.startswith(".") or os.path.lexists(path):
        return path
    typed = path.as_posix().lower().removeprefix(f"{LEVELS.name}/")
    return next((folder for folder in LEVELS.iterdir() if folder.name == typed), path)


def _is_same_file(path: Path, other: Path | str) -> bool:
    try:
        return path.samefile(other)
    except (OSError, ValueError):
        return False

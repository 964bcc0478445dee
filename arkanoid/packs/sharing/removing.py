"""This module removes packs from the user's levels folder, and brings them back. Nothing is ever deleted.

A removed pack is moved to a numbered folder of its own, such as `.removed/3/Castle`. If it came from a subfolder, that
is named after the number: `.removed/4-sets/Maze`. All this is inside the levels folder, so one rename does it.
"""

import os
import re
from contextlib import suppress
from pathlib import Path

from arkanoid.files import patiently
from arkanoid.packs.format.entries import Entry, has_level_suffix, has_zip_suffix, is_visible
from arkanoid.packs.format.errors import PackError, describe_os_error
from arkanoid.packs.saving.naming import free_path

_REMOVED_FOLDER_NAME = ".removed"
_NUMBERED_FOLDER = re.compile(r"[0-9]+(-[^.].*)?", re.DOTALL)


def removable_path(pack_path: Path, user_folder: Path) -> Path | None:
    """Return what removing a pack would move: the pack, or the zip that it is in.

    Return None unless that really is in the levels folder. A link there may lead to a folder of other people's packs.
    """
    path = next((parent for parent in pack_path.parents if Entry(parent).is_zip), pack_path)
    real_parent = Path(os.path.realpath(path.parent))
    return path if real_parent.is_relative_to(os.path.realpath(user_folder)) else None


def remove(path: Path, user_folder: Path) -> Path:
    """Move a pack out of sight, and return where it is now. Raise PackError on failure."""
    number = 1 + max((_number_of(folder) for folder in _numbered_folders(user_folder)), default=0)
    folder_name = str(number) if path.parent == user_folder else f"{number}-{path.parent.name}"
    return _move(path, user_folder / _REMOVED_FOLDER_NAME / folder_name / path.name)


def removed_packs(user_folder: Path) -> list[Path]:
    """Return the path of each removed pack, the latest first."""
    packs = []
    for folder in sorted(_numbered_folders(user_folder), key=_number_of, reverse=True):
        with suppress(OSError):
            packs += [path for path in folder.iterdir() if is_visible(path.name)]
    return packs


def bring_back(removed: Path, user_folder: Path) -> Path:
    """Move a removed pack to where it was, and return that path. If it is taken, the pack gets a name beside it."""
    _number, _dash, subfolder = removed.parent.name.partition("-")
    target = user_folder / subfolder / removed.name
    if os.path.lexists(target):
        suffix = removed.suffix if has_level_suffix(removed) or has_zip_suffix(removed) else ""
        target = free_path(target.parent, removed.name.removesuffix(suffix), suffix)
    _move(removed, target)
    with suppress(OSError):
        removed.parent.rmdir()
    return target


def _move(path: Path, target: Path) -> Path:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        return patiently(lambda: path.rename(target))
    except OSError as error:
        raise PackError(describe_os_error(path, error)) from error


def _numbered_folders(user_folder: Path) -> list[Path]:
    with suppress(OSError):
        folders = (user_folder / _REMOVED_FOLDER_NAME).iterdir()
        return [folder for folder in folders if _NUMBERED_FOLDER.fullmatch(folder.name)]
    return []


def _number_of(folder: Path) -> int:
    return int(folder.name.partition("-")[0])

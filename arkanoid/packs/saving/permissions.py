"""This module tells which files the editor may not change. Such a file is called locked."""

import os
import stat
from pathlib import Path

import arkanoid
from arkanoid.files import LEVELS
from arkanoid.language import _

_INSTALLED_FOLDERS = (LEVELS.resolve(), Path(arkanoid.__file__).resolve().parent)


def why_locked(path: Path) -> str:
    """Return why a file or folder may not be changed, as a sentence with the field {file}. Return "" if it may."""
    real = Path(os.path.realpath(path))
    if any(map(real.is_relative_to, _INSTALLED_FOLDERS)):
        return _("{file} is part of the installed game.")
    # To replace a file, or to make a new pack, the folder around it must be writable too.
    must_be_writable = [real] if os.path.isdir(real) else [real, real.parent]  # noqa: PTH112 (this never raises)
    return _("{file} is read-only.") if any(map(_is_read_only, must_be_writable)) else ""


def _is_read_only(path: Path) -> bool:
    """Return whether a path is marked as read-only or cannot be written. Root can write anything, hence the mark."""
    try:
        mode = path.stat().st_mode
    except OSError:
        return False
    is_windows_folder = os.name == "nt" and stat.S_ISDIR(mode)  # There the mark does not forbid writing.
    is_marked = not (mode & stat.S_IWUSR or is_windows_folder)
    return is_marked or not os.access(path, os.W_OK)

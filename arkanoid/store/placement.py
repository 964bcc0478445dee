"""The file that keeps the window's size and place. It is not a setting, and failures to keep it are ignored."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from arkanoid.files import write_atomically
from arkanoid.store import disk

FILE_NAME = "window.json"

_Side = Annotated[int, msgspec.Meta(ge=160, le=1 << 15)]


class Position(msgspec.Struct):
    """The window's monitor, and how far the window was from that monitor's corner."""

    monitor: str
    monitor_area: tuple[int, int, int, int]  # x, y, width and height on the desktop
    x: int
    y: int


class Window(msgspec.Struct):
    """The file's content. Version 1 has no position."""

    size: tuple[_Side, _Side]
    maximised: bool
    position: Position | None = None
    version: Literal[1, 2] = 2


def read(folder: Path) -> Window | None:
    """Return the window as it was left, or None if the file is missing or of no use."""
    with suppress(OSError, UnicodeError, msgspec.DecodeError):
        return msgspec.json.decode((folder / FILE_NAME).read_text(encoding="utf-8-sig"), type=Window)
    return None


def write(folder: Path, window: Window) -> None:
    """Store the window's size and place, if the disk allows."""
    with suppress(OSError), disk.locked(folder):
        write_atomically(folder / FILE_NAME, msgspec.json.encode(window))

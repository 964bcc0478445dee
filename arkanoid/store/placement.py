"""The window's size as the player left it. It is no setting, and nothing is lost if it cannot be kept."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from arkanoid.files import write_atomically
from arkanoid.store import disk

FILE_NAME = "window.json"

_Side = Annotated[int, msgspec.Meta(ge=160, le=1 << 15)]


class _Document(msgspec.Struct):
    version: Literal[1]
    size: tuple[_Side, _Side]
    maximised: bool


def read(folder: Path) -> tuple[tuple[int, int] | None, bool]:
    with suppress(OSError, msgspec.DecodeError):
        stored = msgspec.json.decode((folder / FILE_NAME).read_bytes(), type=_Document)
        return stored.size, stored.maximised
    return None, False


def write(folder: Path, size: tuple[int, int], maximised: bool) -> None:
    with suppress(OSError), disk.locked(folder):
        write_atomically(folder / FILE_NAME, msgspec.json.encode(_Document(1, size, maximised)))

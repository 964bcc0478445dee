"""Messages that came too late to be shown, kept for the next start.

Each batch is a file of its own, so copies of the game that close together need no lock.
"""

import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from arkanoid.files import write_atomically
from arkanoid.store import disk
from arkanoid.store.formats import Unusable

FOLDER_NAME = "news"
MOST_BYTES = 100_000


class _Document(msgspec.Struct):
    """The content of one batch's file."""

    version: Literal[1]
    messages: list[str]


class News(NamedTuple):
    """One batch of messages, and its file."""

    path: Path
    messages: list[str]

    def forget(self) -> None:
        """Delete the batch's file, now that the player has read it."""
        with suppress(OSError):  # then it is told again
            self.path.unlink()


def keep(data_folder: Path, messages: list[str]) -> None:
    """Write a batch of messages. Raises OSError."""
    name = f"{time.time_ns()}-{secrets.token_hex(3)}.json"
    write_atomically(data_folder / FOLDER_NAME / name, msgspec.json.encode(_Document(1, messages)))


def waiting(data_folder: Path) -> Iterator[News]:
    """Yield each batch, the oldest first. A file that is damaged or from a newer version is left alone."""
    paths: list[Path] = []
    with suppress(OSError):
        paths = sorted((data_folder / FOLDER_NAME).glob("*.json"))
    for path in paths:
        try:
            document = msgspec.json.decode(disk.read(path, MOST_BYTES) or b"", type=_Document)
        except (OSError, Unusable, ValueError, RecursionError):
            continue
        yield News(path, document.messages)

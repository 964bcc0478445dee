"""What all the stored files need of the disk: a lock between copies of the game, and words for its failures."""

import itertools
import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from arkanoid.files import patiently
from arkanoid.language import _
from arkanoid.packs.format.errors import path_text
from arkanoid.store.formats import Unusable

MAX_BYTES = 50_000_000  # five times a save of the largest pack allowed
LOCK_SECONDS = 5.0  # another copy of the game holds the lock for milliseconds

Notify = Callable[[str], None]  # shows a message to the player


def read(path: Path, most_bytes: int = MAX_BYTES) -> bytes | None:
    """Return a file's bytes, or None if there is no such file. Raises Unusable if it is too large or not a file."""
    try:
        facts = path.stat()  # once, as a save can be deleted between two looks
        if facts.st_size > most_bytes:
            raise Unusable(_("{file} is too large. The limit is {limit:,} kB."), limit=most_bytes // 1000)
        if not stat.S_ISREG(facts.st_mode):  # a pipe would block for ever
            raise Unusable(_("{file} is not an ordinary file."))
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Hold the folder's lock, so that no other copy of the game writes there. The folder is made if need be."""
    from filelock import FileLock  # It imports asyncio and more, for which the game's first frame should not wait.

    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock", timeout=LOCK_SECONDS):
        # With the lock held, any temporary file is one that a killed game left behind.
        for leftover in folder.glob(f".{'[0-9a-f]' * 12}.tmp"):
            leftover.unlink(missing_ok=True)
        yield


def set_aside(path: Path, beside: Path) -> str:
    """Rename a file to NAME-kept-N next to `beside`, with the first free N. Return a sentence that says so."""
    places = (beside.with_stem(f"{beside.stem}-kept-{number}") for number in itertools.count(1))
    place = next(place for place in places if not os.path.lexists(place))
    patiently(lambda: path.rename(place))
    return _("It is kept as {name}.").format(name=path_text(place.name))


class Subject(NamedTuple):
    """The messages, each with a {reason}, for when a file cannot be read and when it cannot be saved."""

    unread: str
    unsaved: str


class Trouble:
    """Reports the disk's failures for one subject, each once until a write succeeds."""

    def __init__(self, subject: Subject, notify: Notify) -> None:
        self._subject = subject
        self._notify = notify
        self._failing = False

    def reading(self, error: OSError) -> None:
        """Tell the player that the file could not be read."""
        self._notify(_(self._subject.unread).format(reason=_reason(error)))

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Catch a failure of the write inside this block, and tell the player unless the last one failed too."""
        try:
            yield
        except OSError as error:
            if not self._failing:
                self._notify(_(self._subject.unsaved).format(reason=_reason(error)))
            self._failing = True
        else:
            self._failing = False


def _reason(error: OSError) -> str:
    """Return the cause of a failure, in words that can stand inside a sentence."""
    if isinstance(error, TimeoutError):
        return _("another copy of the game is using the file")
    return (error.strerror or _("the system did not allow it")).lower()

"""One stored file: read at the start, changed in memory at once, and brought up to date on a worker thread."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import ClassVar, Generic, TypeVar

from arkanoid.files import write_atomically
from arkanoid.store import disk
from arkanoid.store.formats import TooNew, Unusable

T = TypeVar("T")


class StoredFile(ABC, Generic[T]):
    """The value that one file holds. A subclass says how it is decoded and encoded.

    A change is a function from the old value to the new. It is applied in memory at once, and again, under a lock, to
    whatever the file holds when it is written. So copies of the game add to each other's changes.

    A change that cannot be written waits for the next attempt. A damaged file stays until its place is needed.
    """

    subject: ClassVar[disk.Subject]
    most_bytes: ClassVar[int] = disk.MAX_BYTES

    def __init__(self, path: Path, empty: T, notify: disk.Notify, *, read_only: bool) -> None:
        """Read the file, and report any trouble. `empty` is the value if it is missing or of no use."""
        self.path = path
        self.notify = notify
        self._read_only = read_only
        self._empty = empty
        self._content: bytes | None = None  # the file as last seen
        self._stored = empty  # the value that `_content` decoded to
        self._changes: list[Callable[[T], T]] = []  # those that are not on disk yet
        self._guard = threading.RLock()
        self._trouble = disk.Trouble(self.subject, notify)
        try:
            self._read()
        except OSError as error:
            self._trouble.reading(error)
        except Unusable as damage:
            notify(damage.about(path))
        self.value = self._stored

    @abstractmethod
    def decode(self, content: bytes) -> T:
        """Return the value that a file's content stands for. Raises Unusable."""

    @abstractmethod
    def encode(self, value: T, old_content: bytes | None) -> bytes:
        """Return the content for a value. `old_content` is the file as it is, for a format that keeps comments."""

    def is_newer(self, content: bytes) -> bool:
        """Return whether content that `decode` has accepted is from a newer version, and so must not be edited."""
        return False

    @property
    def is_written(self) -> bool:
        """Whether every change so far is on disk."""
        return not self._changes

    def refresh(self) -> None:
        """Take in what other copies of the game have written. Only the thread that makes changes may call this."""
        with self._guard:
            if self.is_written and not self._read_only:  # so the worker is not using the file
                with suppress(OSError, Unusable):  # the next write reports it
                    self._read()
                self.adopt(self._stored)

    def change(self, change: Callable[[T], T]) -> None:
        """Apply a change to the value now, and keep it for the next `write`."""
        with self._guard:
            self.value = change(self.value)
            if not self._read_only:
                self._changes.append(change)

    def write(self) -> None:
        """Put the changes so far on disk. Only one thread at a time may call this."""
        if changes := self._changes.copy():
            with self._trouble.writing(), disk.locked(self.path.parent):
                self._update(changes)
                with self._guard:
                    del self._changes[: len(changes)]
                    self.adopt(_apply(self._changes, self._stored))

    def adopt(self, merged: T) -> None:
        """Take in the value with other copies' changes in it. By default this copy keeps its own value."""

    def _read(self) -> None:
        """Read the file, and decode it if it differs from when it was last seen."""
        content = disk.read(self.path, self.most_bytes)
        if content != self._content:
            self._stored = self._empty if content is None else self.decode(content)
            self._content = content

    def _update(self, changes: list[Callable[[T], T]]) -> None:
        """Apply changes to what the file holds now, and write it if that makes a difference. The lock must be held."""
        try:
            self._read()
        except Unusable as damage:
            self._set_aside(damage)
        value = _apply(changes, self._stored)
        on_disk = self._empty if self._content is None else self._stored
        if value != on_disk:
            if self._content and self.is_newer(self._content):
                self._set_aside(TooNew())
            content = self.encode(value, self._content)
            write_atomically(self.path, content)
            self._content = content
        self._stored = value

    def _set_aside(self, reason: Unusable) -> None:
        """Move the file out of the way under another name, and tell the player why."""
        self.notify(f"{reason.about(self.path)} {disk.set_aside(self.path, self.path)}")
        self._content = None


def _apply(changes: list[Callable[[T], T]], value: T) -> T:
    """Return the value after each of the changes in turn."""
    return reduce(lambda value, change: change(value), changes, value)

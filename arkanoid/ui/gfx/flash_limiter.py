"""This module keeps the picture from flashing more than three times a second, since that can bring on a seizure."""

from collections import deque
from collections.abc import Hashable
from typing import NamedTuple

from arkanoid.ui.gfx.shapes import Box

MEMORY_SECONDS = 1.1  # a little over a second, as a flash takes time to fade
MOST_FLASHES = 3  # in one place, within that time
MOST_REMEMBERED = 60  # flashes in all places together; nobody would notice more


class Flash(NamedTuple):
    """This is a recent flash in one part of the picture."""

    time: float
    box: Box


class FlashLimiter:
    """A flash limiter counts the flashes of the last second. Whatever could flash asks it first.

    Changes to the whole picture are counted apart for each `source`, which is any value that names their cause.
    """

    def __init__(self) -> None:
        self._now = 0.0
        self._change_times: dict[Hashable, deque[float]] = {}
        self._flashes: deque[Flash] = deque()

    def advance(self, seconds: float) -> None:
        """Let time pass. Give it the viewer's seconds, even when the game is slowed or fast-forwarded."""
        self._now += seconds
        while self._flashes and self._flashes[0].time < self._now - MEMORY_SECONDS:
            self._flashes.popleft()

    def allows_at(self, box: Box) -> bool:
        """Return whether something may flash in this box, and if so count it. Flashes at one moment count as one."""
        if len(self._flashes) >= MOST_REMEMBERED:
            return False
        earlier_times = {flash.time for flash in self._flashes if flash.box.overlaps(box)} - {self._now}
        if len(earlier_times) >= MOST_FLASHES:
            return False
        self._flashes.append(Flash(self._now, box))
        return True

    def allows(self, source: Hashable, most_per_second: int) -> bool:
        """Return whether the whole picture may change now, and if so count it. Use it for a change that can wait."""
        times = self._recent_changes(source)
        if len(times) >= most_per_second:
            return False
        times.append(self._now)
        return True

    def hurried(self, source: Hashable, most_per_second: int) -> bool:
        """Count a change to the whole picture that cannot wait, and return whether it came too soon.

        If it did, the caller must make the change gradually, so that it is not a flash.
        """
        times = self._recent_changes(source)
        times.append(self._now)
        return len(times) > most_per_second

    def _recent_changes(self, source: Hashable) -> deque[float]:
        """Return the times of a source's changes, after forgetting those that are too old to count."""
        times = self._change_times.setdefault(source, deque())
        while times and times[0] < self._now - MEMORY_SECONDS:
            times.popleft()
        return times

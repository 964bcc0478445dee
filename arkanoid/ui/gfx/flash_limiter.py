"""Nothing may flash more than three times a second. Whatever could, asks here first."""

from collections import deque
from collections.abc import Hashable

from arkanoid.ui.gfx.shapes import Box

MEMORY_SECONDS = 1.1  # a little over a second, as a flash takes time to fade
MOST_FLASHES = 3
MOST_PLACES = 60  # remembered at once; no more would be noticed


class FlashLimiter:
    def __init__(self) -> None:
        self._now = 0.0
        self._sources: dict[Hashable, deque[float]] = {}
        self._places: deque[tuple[float, Box]] = deque()

    def advance(self, seconds: float) -> None:
        """By the viewer's clock, whatever the game's is doing."""
        self._now += seconds
        while self._places and self._places[0][0] < self._now - MEMORY_SECONDS:
            self._places.popleft()

    def allows_at(self, box: Box) -> bool:
        """For a light in one place. Those that come at the same moment are one flash."""
        if len(self._places) >= MOST_PLACES:
            return False
        if len({time for time, place in self._places if place.overlaps(box)} - {self._now}) >= MOST_FLASHES:
            return False
        self._places.append((self._now, box))
        return True

    def allows(self, source: Hashable, most: int) -> bool:
        """For a change to the whole picture that can be left out or put off. `most` are allowed in a second."""
        times = self._recent(source)
        if allowed := len(times) < most:
            times.append(self._now)
        return allowed

    def hurried(self, source: Hashable, most: int) -> bool:
        """For one that has to happen. If it is one too many, it must be made gently."""
        times = self._recent(source)
        times.append(self._now)
        return len(times) > most

    def _recent(self, source: Hashable) -> deque[float]:
        times = self._sources.setdefault(source, deque())
        while times and times[0] < self._now - MEMORY_SECONDS:
            times.popleft()
        return times

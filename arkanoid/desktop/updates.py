"""Turns a policy's time into calls of a game's `on_update`. There is one class for each way to do that."""

import math
import time
from collections.abc import Callable
from typing import Any

from arkanoid.loop import STEP
from arkanoid.loop.frame_cap import BELOW_SHARE
from arkanoid.motion import clamp

ROUNDING = 1e-6  # of an update
MOST_DRIFT_SECONDS = 0.05  # This leaves a policy room to smooth over a few late frames.
CATCH_UP_FRAMES = 2  # One frame's updates may take the real time of this many frames.


class Updates:
    """Gives the game each of the policy's steps as it is."""

    share = 1.0  # where the picture lies: 0 is before the last update, and 1 is after it

    def __init__(self, window: Any) -> None:
        self._window = window

    @property
    def draw_period(self) -> float:
        """The seconds that the game wants between two draws, or 0 to draw on every refresh."""
        return 0.0

    def step(self, dt: float) -> None:
        """Take one of the policy's steps."""
        self._update(dt)

    def frame(self, seconds: float, real_seconds: float) -> None:
        """Get ready for a picture that is `seconds` of the policy's time after the last one."""

    def _update(self, dt: float) -> None:
        """Have Arcade tick its clocks, and call `on_fixed_update` and `on_update`."""
        if not self._window.closed:
            self._window._dispatch_updates(dt)


class UpdatesPerFrame(Updates):
    """Updates the game once for each frame, by as much time as the picture should move."""

    def step(self, dt: float) -> None:
        pass

    def frame(self, seconds: float, real_seconds: float) -> None:
        if seconds > 0:
            self._update(seconds)


class UpdatesAtOwnRate(Updates):
    """Updates the game at the window's update rate, with exactly that dt, so that it keeps its speed on any display."""

    def __init__(self, window: Any) -> None:
        super().__init__(window)
        self.draw_unseen: Callable[[], None] = lambda: None  # called for a draw that falls due between two frames
        self._undrawn = 0.0  # the game time that no draw has been made for
        self._owed = 0.0  # the seconds that the game has yet to get
        self._drift = 0.0  # how far the time that the game was promised is ahead of real time
        self._has_begun = False

    @property
    def draw_period(self) -> float:
        return float(max(self._window._draw_rate, self._window._update_rate))

    def step(self, dt: float) -> None:
        pass

    def frame(self, seconds: float, real_seconds: float) -> None:
        period = self._window._update_rate
        if period <= 0:  # The game asks for as many updates as it can get.
            self._update(seconds)
            return
        # Arcade never draws a game before its first update.
        count = self._count_due(self._keep_to_real_time(seconds, real_seconds), period) if self._has_begun else 1
        self._has_begun = True
        started = time.perf_counter()
        for done in range(count):
            if done:
                # Updates that cost about as long as they last can never catch up. Such a game slows down instead.
                spent = time.perf_counter() - started
                if spent + spent / done > CATCH_UP_FRAMES * max(period, STEP):
                    break
                if self.draw_period and self._undrawn > self.draw_period - period / 2:
                    self.draw_unseen()
                    self._undrawn -= self.draw_period
            self._update(period)
            self._undrawn += period
        self._undrawn = clamp(self._undrawn - self.draw_period, -self.draw_period, self.draw_period)

    def _keep_to_real_time(self, seconds: float, real_seconds: float) -> float:
        """Return the policy's time, corrected if the policy would run the game at the wrong speed."""
        drift = self._drift + seconds - real_seconds
        self._drift = clamp(drift, -MOST_DRIFT_SECONDS, MOST_DRIFT_SECONDS)
        return seconds - (drift - self._drift)

    def _count_due(self, seconds: float, period: float) -> int:
        """Return how many updates a frame of that length gets."""
        usual = round(seconds / period)
        if math.isclose(seconds, usual * period, rel_tol=BELOW_SHARE):
            return usual  # The rates agree, so the updates are locked to the frames.
        self._owed += seconds
        count = max(self._count_owed(usual, period), 0)
        self._owed -= count * period
        return count

    def _count_owed(self, usual: int, period: float) -> int:
        """Return the usual count, unless a whole update is owed or overpaid. So jitter never changes it."""
        return usual + int(self._owed / period - usual)


class SmoothUpdates(UpdatesAtOwnRate):
    """Updates the game at its own rate too, but a little ahead of the picture, which is drawn on every refresh."""

    def __init__(self, window: Any, before_update: Callable[[], None]) -> None:
        super().__init__(window)
        self._before_update = before_update

    @property
    def draw_period(self) -> float:
        return 0.0

    def frame(self, seconds: float, real_seconds: float) -> None:
        period = self._window._update_rate
        super().frame(seconds, real_seconds)
        self.share = clamp(1 + self._owed / period, 0.0, 1.0) if period > 0 else 1.0

    def _count_owed(self, usual: int, period: float) -> int:
        return math.ceil(self._owed / period - ROUNDING)

    def _update(self, dt: float) -> None:
        self._before_update()
        super()._update(dt)

"""Gives each frame two or more refreshes, while too many frames are late for one."""

import math
from collections import deque
from typing import NamedTuple

from arkanoid.loop.beat import MOST_REFRESHES, SAME_PERIOD_SHARE

WINDOW_SECONDS = 3.0  # The frames of this long a time are judged, so the full rate is back within 5 s.
REVIEW_SECONDS = 0.25
FEWEST_FRAMES = 48  # Fewer would not show at which load frames begin to be late.
LATE_SHARE = 0.1
CHANCE_FRAMES = 4  # The count must pass the share by this many, so that chance does not switch the rate to and fro.
RETRY_SECONDS = 60.0  # A compositor may have made frames late for a while only, so the budget is not kept for ever.
SPARE_SHARE = 0.05  # of the budget. After a return that did not last, the next needs this much time to spare.


class ShownFrame(NamedTuple):
    """What `Hold` needs to know of a frame."""

    time: float  # when it was shown
    interval: float  # since the frame before
    load: float  # the seconds from reading input to the end of drawing


class Hold:
    """Decides how many refreshes a frame takes.

    Even frames at half the rate look better than uneven ones at two thirds of it. So a rate is given up when more than
    a tenth of the frames are late because of their load. It returns when fewer than a tenth would be.

    A load near that limit passes and fails by chance. So after a return that did not last, the load must really ease.
    """

    def __init__(self) -> None:
        self.refreshes = 1
        self._refresh_period = 0.0
        self._budget = 0.0  # the load that would just be late with one refresh fewer
        self._budget_expires = 0.0
        self._returned_at = -math.inf  # when a higher rate last returned
        self._needs_spare_time = False
        self._frames: deque[ShownFrame] = deque()
        self._window_is_full = False
        self._next_review = 0.0

    def release(self) -> None:
        self._change(1)

    def measure(self, frame: ShownFrame, refresh_period: float) -> None:
        if not math.isclose(refresh_period, self._refresh_period, rel_tol=SAME_PERIOD_SHARE):
            self.release()  # Frames on another display say nothing of this one.
        self._refresh_period = refresh_period
        self._frames.append(frame)
        while self._frames[0].time < frame.time - WINDOW_SECONDS:
            self._frames.popleft()
            self._window_is_full = True
        if frame.time >= self._next_review:
            self._next_review = frame.time + REVIEW_SECONDS
            self._slow_down()
            if self._window_is_full:
                self._speed_up()

    def _slow_down(self) -> None:
        refresh_period = self._refresh_period
        intervals = sorted(frame.interval for frame in self._frames)
        too_many = int(LATE_SHARE * len(intervals)) + CHANCE_FRAMES + 1
        if len(intervals) < FEWEST_FRAMES:
            return
        needed = round(intervals[-too_many] / refresh_period)
        if not self.refreshes < needed <= MOST_REFRESHES:
            return
        longest_on_time = (needed - 0.5) * refresh_period
        on_time = sorted(frame.load for frame in self._frames if frame.interval < longest_on_time)
        if not on_time:  # All frames take that long by themselves, so they are even already.
            return
        # Only heavy frames count. If light ones are late too, the cause is elsewhere, and its end could not be seen.
        heavy = on_time[int((1 - LATE_SHARE) * len(on_time))]
        late = [frame.load for frame in self._frames if frame.interval >= longest_on_time and frame.load > heavy]
        if len(late) >= too_many:
            self._budget = min(*late, (needed - 1) * refresh_period)
            now = self._frames[-1].time
            self._budget_expires = now + RETRY_SECONDS
            self._needs_spare_time = now - self._returned_at < RETRY_SECONDS
            self._change(needed)

    def _speed_up(self) -> None:
        refresh_period = self._refresh_period
        if self.refreshes == 1:
            return
        now = self._frames[-1].time
        if now > self._budget_expires:
            self._budget = (self.refreshes - 1) * refresh_period
        loads = sorted(frame.load for frame in self._frames)
        may_be_late = max(int(LATE_SHARE * len(loads)) - CHANCE_FRAMES, 0)
        heavy = loads[-1 - may_be_late]
        usable_share = 1 - SPARE_SHARE if self._needs_spare_time else 1
        while self.refreshes > 1 and heavy < usable_share * self._budget:
            self._returned_at = now
            self._budget -= refresh_period
            self._change(self.refreshes - 1)

    def _change(self, refreshes: int) -> None:
        self.refreshes = refreshes
        self._frames.clear()
        self._window_is_full = False

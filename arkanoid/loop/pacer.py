"""Even frames by the clock alone, for when no display sets the beat."""

import math
from collections import deque

from arkanoid.loop.policy import STEP, Host
from arkanoid.loop.vsync import reported_period

HOLD_SECONDS = 0.0032  # a frame starts this much early and is held, so that one slow to draw is still on time
HEADROOM_SHARE = 0.165  # the most by which a machine that cannot keep up is slowed to make its frames even
HEADROOM_DEVIATIONS = 4
LOAD_MEMORY_FRAMES = 20
LONG_MEMORY_FRAMES = 60
MOST_CATCH_UP_SHARE = 0.05  # of the period, by which deadlines are brought forward because others are missed
SPIN_PER_SCATTER = 3.5  # the mean time spent watching the clock, by how unevenly this system's sleeps end
LEAST_SPIN_SECONDS = 0.00002
SLEEP_MEMORY = 40
MOST_SPIN_SHARE = 0.1  # of the period
SPIN_MEMORY_FRAMES = 8
SAFE_SLEEP_SHARE = 0.8  # macOS oversleeps by up to 22%
SHORT_SLEEP_SECONDS = 0.004


def sleep_until(host: Host, time: float) -> None:
    """Sleep in two parts where a single one could end much too late."""
    if (left := time - host.now()) > SHORT_SLEEP_SECONDS:
        host.sleep(left * SAFE_SLEEP_SHARE)
    if (left := time - host.now()) > 0:
        host.sleep(left)


class Pacer:
    """Gives each frame a deadline, at the display's rate or at one that the computer can keep."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._frames = 0
        self._load = 0.0  # mean seconds from reading input to the end of drawing
        self._deviation = 0.0  # of the load
        self._presenting = 0.0  # mean seconds inside present
        self._lateness = 0.0  # mean seconds by which deadlines are missed
        self._wake_early = 0.0
        self._oversleeps = deque([0.0] * SLEEP_MEMORY, maxlen=SLEEP_MEMORY)
        self._deadline = 0.0
        self._submitted = -math.inf

    @property
    def period(self) -> float:
        work = self._load + self._presenting
        headroom = min(HEADROOM_DEVIATIONS * self._deviation, HEADROOM_SHARE * work, HOLD_SECONDS)
        return max(reported_period(self._host.refresh_rate) or STEP, work + headroom)

    @property
    def spin_allowed(self) -> float:
        lateness = sorted(self._oversleeps)
        scatter = lateness[3 * SLEEP_MEMORY // 4] - lateness[SLEEP_MEMORY // 4]  # quartiles, which a stall cannot move
        return min(LEAST_SPIN_SECONDS + SPIN_PER_SCATTER * scatter, MOST_SPIN_SHARE * self.period)

    def rest(self, last_shown: float) -> None:
        """Sleep until it is time to read input."""
        # Counting from the last frame, not along a grid, spares a late frame the short one that would follow it.
        # A present that was quicker than usual must not bring the next frame forward.
        due = max(last_shown - self._presenting, self._submitted) + self.period
        self._deadline = due - self._lateness
        sleep_until(self._host, due - self._load - HOLD_SECONDS)

    def hold(self) -> None:
        """Wait for the deadline: asleep for the most part, and then on the clock, because sleeps end late."""
        host = self._host
        wake = self._deadline - self._wake_early
        if (now := host.now()) < wake:
            host.sleep(wake - now)
            now = host.now()
            self._oversleeps.append(now - wake)
        spin = max(self._deadline - now, 0.0)
        self._wake_early = min(self._wake_early + (self.spin_allowed - spin) / SPIN_MEMORY_FRAMES, HOLD_SECONDS)
        while now < self._deadline:
            before, now = now, host.now()
            if now == before:  # a coarse or scripted clock, on which a spin might never end
                host.sleep(self._deadline - now)
                break
        self._submitted = host.now()

    def measure(self, load: float, presenting: float, interval: float) -> None:
        period = self.period
        limit = period / 2  # a hitch says little about the next frame
        self._frames += 1
        memory = min(self._frames, LOAD_MEMORY_FRAMES)
        surprise = min(load - self._load, limit)
        self._load += surprise / memory
        self._presenting += min(presenting - self._presenting, limit) / memory
        self._deviation += (abs(surprise) - self._deviation) / LONG_MEMORY_FRAMES
        lateness = self._lateness + min(interval - period, limit) / LONG_MEMORY_FRAMES
        self._lateness = max(0.0, min(lateness, MOST_CATCH_UP_SHARE * period))

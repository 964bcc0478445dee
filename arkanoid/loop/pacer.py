"""Makes frames even by the clock alone, for when no display sets the beat."""

import math
from collections import deque

from arkanoid.loop.policy import Host

HEAD_START_SECONDS = 0.0032  # A frame starts this much early and is then held, so a slow one is still on time.
HEADROOM_SHARE = 0.165  # A computer that cannot keep up is slowed by at most this much, to make its frames even.
HEADROOM_DEVIATIONS = 4
SHORT_MEMORY_FRAMES = 20
LONG_MEMORY_FRAMES = 60
MOST_CATCH_UP_SHARE = 0.05  # Deadlines come at most this much of a period early, to make up for missed ones.
MOST_SPIN_SHARE = 0.1  # At most this much of a period is spent in watching the clock.
SAFE_SLEEP_SHARE = 0.8  # macOS oversleeps by up to 22%.


def sleep_until(host: Host, time: float) -> None:
    """Sleep until that time. A long sleep is made in two parts, because a single one could end much too late."""
    left = time - host.now()
    if left > HEAD_START_SECONDS:
        host.sleep(left * SAFE_SLEEP_SHARE)
        left = time - host.now()
    if left > 0:
        host.sleep(left)


class Pacer:
    """Gives each frame a deadline, at the wanted rate or at one that the computer can keep."""

    def __init__(self, host: Host, wanted_period: float) -> None:
        self.wanted_period = wanted_period
        self.may_slow_down = True  # whether a computer that cannot keep up gives up frames to make the rest even
        self._host = host
        self._frames = 0
        self._load = 0.0  # the mean seconds from reading input to the end of drawing
        self._deviation = 0.0  # of the load
        self._presenting = 0.0  # the mean seconds inside present
        self._catch_up = 0.0  # the seconds by which deadlines are brought forward
        self._oversleeps = deque([0.0], maxlen=LONG_MEMORY_FRAMES)
        self._deadline = 0.0
        self._submitted = -math.inf

    @property
    def period(self) -> float:
        work = self._load + self._presenting
        headroom = min(HEADROOM_DEVIATIONS * self._deviation, HEADROOM_SHARE * work, HEAD_START_SECONDS)
        return max(self.wanted_period, work + headroom if self.may_slow_down else work)

    def wait_to_start(self) -> None:
        """Sleep until it is time to read input.

        The deadline counts from the last frame, not along a grid, so that no short frame follows a late one.
        """
        period = self.period if self.may_slow_down else self.wanted_period
        self._deadline = self._submitted + period - self._catch_up
        sleep_until(self._host, self._deadline - self._load - HEAD_START_SECONDS)

    def wait_for_deadline(self) -> None:
        """Sleep for most of the time, and watch the clock for the rest, because sleeps end late."""
        host = self._host
        wake_at = self._deadline - self._longest_oversleep()
        now = host.now()
        if now < wake_at:
            host.sleep(wake_at - now)
            now = host.now()
            self._oversleeps.append(now - wake_at)
        while now < self._deadline:
            before = now
            now = host.now()
            if now == before:  # On a coarse or scripted clock, watching it might never end.
                host.sleep(self._deadline - now)
                break
        self._submitted = host.now()

    def _longest_oversleep(self) -> float:
        """Return how late a sleep may well end. It is judged by quartiles, which a few stalls cannot move."""
        oversleeps = sorted(self._oversleeps)
        low, middle, high = (oversleeps[quarters * len(oversleeps) // 4] for quarters in (1, 2, 3))
        return middle + min(3.5 * (high - low), MOST_SPIN_SHARE * self.period)

    def measure(self, load: float, presenting: float, interval: float) -> None:
        period = self.period
        limit = period / 2  # A hitch says little about the next frame.
        self._frames += 1
        memory = min(self._frames, SHORT_MEMORY_FRAMES)
        surprise = min(load - self._load, limit)
        self._load += surprise / memory
        self._presenting += min(presenting - self._presenting, limit) / memory
        self._deviation += (abs(surprise) - self._deviation) / LONG_MEMORY_FRAMES
        catch_up = self._catch_up + min(interval - period, limit) / LONG_MEMORY_FRAMES
        self._catch_up = max(0.0, min(catch_up, MOST_CATCH_UP_SHARE * period))

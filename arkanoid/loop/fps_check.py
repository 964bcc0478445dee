"""The loading screen's check that frames reach the screen often enough."""

import math
from collections import deque
from itertools import pairwise
from statistics import fmean, median

from arkanoid.language import _, ngettext
from arkanoid.loop.beat import reported_period
from arkanoid.loop.policy import STEP

CHECK_SECONDS = 0.1
WARN_AFTER_SECONDS = 4.0
QUICK_SECONDS = 0.25  # short, so that slow first frames soon stop counting
STEADY_SECONDS = 1.0  # for the figure that the player reads
WORK_FRAMES = 30  # by which the computer is judged
SAME_RATE_SHARE = 0.04
CAP_SHARE = 55 / 60
SPARE_SHARE = 0.75  # work within this share of a frame's time is not what holds the frame up
DISPLAY_RATES = (24, 25, 30, 48, 50, 60, 72, 75, 85, 90, 100, 120, 144, 165, 240)  # Hz
ON_BEAT_SHARE = 0.2  # of a frame: a display keeps most frames at least this close to their mean


class FpsCheck:
    """Passes, and stays passed, once `min_fps` frames a second are presented."""

    def __init__(self, min_fps: float, refresh_rate: float = 0.0) -> None:
        self.min_fps = min_fps
        self.refresh_rate = refresh_rate
        self.fps = 0.0
        self.passed = min_fps <= 0
        self.warning = False
        self.display_limited = False
        self._times: deque[float] = deque()
        self._work: deque[float] = deque(maxlen=WORK_FRAMES)
        self._started = 0.0
        self._checked = 0.0

    def allow_for_cap(self, max_fps: float) -> None:
        """Ask for no more than a cap on the frame rate lets through. 0 is no cap."""
        if max_fps:
            self.min_fps = min(self.min_fps, math.floor(CAP_SHARE * max_fps))

    @property
    def missing(self) -> int:
        """How many frames a second are lacking."""
        return max(1, math.ceil(self.min_fps - round(self.fps)))

    @property
    def message(self) -> str:
        """The warning, for the player."""
        if not self.display_limited:
            return _("You need {count} FPS more.").format(count=self.missing)
        return ngettext(
            "Your display shows only {count} frame a second. Your computer is not the problem.",
            "Your display shows only {count} frames a second. Your computer is not the problem.",
            round(self.fps),
        ).format(count=round(self.fps))

    def presented(self, now: float, work: float) -> None:
        """Count a frame. `work` is how many seconds it kept the computer busy, without any wait for the display."""
        times = self._times
        if not times:
            self._started = self._checked = now
        times.append(now)
        while len(times) > 2 and times[1] <= now - STEADY_SECONDS:
            times.popleft()
        self._work.append(work)
        if now - self._checked >= CHECK_SECONDS:
            self._checked = now - (now - self._checked) % CHECK_SECONDS
            self._check(now)

    def _check(self, now: float) -> None:
        """Measure the rate, and decide whether to pass or to warn."""
        self.fps = self._rate_since(now - STEADY_SECONDS)
        if now - self._started >= QUICK_SECONDS:
            # The latest frames must be fast too, or a loop's unpaced first frames would pass any computer.
            rate = min(self._rate_since(now - QUICK_SECONDS), self._rate_since(now - CHECK_SECONDS))
            self.passed = self.passed or round(rate) >= self.min_fps  # rounded, as 59.94 Hz is sold as 60
        self.warning = not self.passed and now - self._started >= WARN_AFTER_SECONDS
        self.display_limited = not self.passed and self._display_is_the_limit()

    def _rate_since(self, start: float) -> float:
        """Return the frames a second from the last frame at or before `start`."""
        first = max(sum(time <= start for time in self._times) - 1, 0)
        return (len(self._times) - 1 - first) / (self._times[-1] - self._times[first])

    def _display_is_the_limit(self) -> bool:
        """Return whether the frames come at a display's rate, while the computer has time to spare."""
        frame = 1 / self.fps
        reported = reported_period(self.refresh_rate)
        if math.isclose(frame, reported, rel_tol=SAME_RATE_SHARE):
            return True
        if not reported and frame < (1 + SAME_RATE_SHARE) * STEP:
            return False  # this may be no more than the policy's own pace
        # A busy system holds frames up inside present too, but not evenly and at a rate that displays have.
        on_beat = [abs(b - a - frame) < ON_BEAT_SHARE * frame for a, b in pairwise(self._times)]
        usual = any(math.isclose(self.fps, rate, rel_tol=SAME_RATE_SHARE / 2) for rate in DISPLAY_RATES)
        if not usual or fmean(on_beat) < 0.9:
            return False
        # Under vsync a computer that is a little too slow for the display gets half of its rate.
        halved = frame > (2 - SAME_RATE_SHARE) * (reported or STEP)
        return median(self._work) < SPARE_SHARE * min(1 / self.min_fps, frame / 2 if halved else frame)

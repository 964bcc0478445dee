"""These two clocks are the only place where time is altered."""

import math
import time
from collections.abc import Callable

from arkanoid.loop.policy import STEP
from arkanoid.motion import Tween

LONG_GAP_SECONDS = 0.25  # This is also the longest step that the rules are tested for.
SUSPEND_SECONDS = 2.0  # The monotonic clock stops in a suspend, so the calendar gains at least this much on it.
FAST_FORWARD_STEPS = 3
RESUME_SPEED = 0.25
RESUME_SECONDS = 0.6  # This is long enough to find the ball again.
HELD_SPEED = 1.1  # This leaves a policy room to repay a hitch.


def bounded(dt: float, longest: float = LONG_GAP_SECONDS) -> float:
    """Return a step that is safe to take, whatever a policy asked for."""
    return min(dt, longest) if dt > 0 else 0.0


class RealClock:
    """Real time as a policy sees it: without idle time, and without long gaps such as a suspend or a breakpoint."""

    def __init__(
        self, monotonic: Callable[[], float] = time.perf_counter, calendar: Callable[[], float] = time.time
    ) -> None:
        self._monotonic = monotonic
        self._calendar = calendar
        self._seen = monotonic()  # the last reading
        self._lap_started = self._seen
        self._seen_on_calendar = calendar()
        self._cut = 0.0  # all the seconds that have been left out
        self._excused = 0.0  # the seconds since the last reading that went on emulating a slower computer
        self._jumped = False

    def now(self) -> float:
        """Return the time. If the last reading was long ago, the gap counts as one step, and as a jump."""
        real = self._monotonic()
        calendar = self._calendar()
        gap = real - self._seen
        calendar_gap = calendar - self._seen_on_calendar
        self._seen = real
        self._seen_on_calendar = calendar
        suspended = calendar_gap > SUSPEND_SECONDS + gap
        if suspended or gap > LONG_GAP_SECONDS:
            self._cut += max(gap - STEP, 0.0)
            self._jumped |= suspended or gap - self._excused > LONG_GAP_SECONDS
        self._excused = 0.0
        return real - self._cut

    def lap(self) -> float:
        """Return the seconds since the last call, idle time included."""
        started = self._lap_started
        self._lap_started = self._monotonic()
        return bounded(self._lap_started - started)

    def take_jump(self) -> bool:
        """Return whether time has jumped since the last call."""
        self.now()
        jumped = self._jumped
        self._jumped = False
        return jumped

    def slept(self, seconds: float) -> None:
        """Note a wait that the policy asked for, so that it is not taken for a gap."""
        self._seen += seconds
        self._seen_on_calendar += seconds

    def excuse(self, seconds: float) -> None:
        """Note time spent on emulating a slower computer. It may be left out, but it is no jump."""
        self._excused += seconds

    def idled(self) -> None:
        """Leave out all the time since the last reading."""
        real = self._monotonic()
        self._cut += real - self._seen
        self._seen = real
        self._seen_on_calendar = self._calendar()


class GameClock:
    """Turns each of the policy's steps into the game's."""

    def __init__(self) -> None:
        self._speed = Tween(1.0, 1.0, RESUME_SECONDS)
        self._allowed = math.inf

    def hold_to(self, real_seconds: float) -> None:
        """Limit the game to little more time than these calls add up to, so that no policy can run it too fast."""
        self._allowed = min(self._allowed + real_seconds * HELD_SPEED, LONG_GAP_SECONDS)

    def ease_in(self) -> None:
        """Start slowly, as after a pause."""
        self._speed = Tween(RESUME_SPEED, 1.0, RESUME_SECONDS)

    def steps(self, dt: float, fast_forward: bool, speed: float = 1.0) -> list[float]:
        """Return the game's steps for one step of the policy.

        A slower game takes shorter steps, not fewer, so it is as smooth as any other.
        """
        dt = min(dt, self._allowed)
        self._allowed -= dt
        self._speed.advance(dt)
        return [dt * speed * self._speed.value] * (FAST_FORWARD_STEPS if fast_forward else 1)

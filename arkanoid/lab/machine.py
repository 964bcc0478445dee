"""A computer on a virtual clock, on which any policy runs quickly and repeatably."""

import math
import random
from typing import NamedTuple

from arkanoid.lab.displays import Display
from arkanoid.loop import Policy

# What the calls themselves cost, in seconds. Reading the clock has to cost something for a spin to end.
CLOCK_SECONDS = 1e-6
# After this many readings in a row, each costs more, so that a policy that only spins is quick to judge.
LONG_SPIN_READS = 200
LONG_SPIN_CLOCK_SECONDS = 2e-5
POLL_SECONDS = 2e-5
STALL_SECONDS = (0.002, 0.006)
OVERTIME_SECONDS = 2.0  # how long a policy may go on after it has been told to quit
MOST_UPDATES = 100_000  # between two looks at the input; a spiral of death stays far below


class ScreenFrame(NamedTuple):
    """A frame that has reached the simulated screen."""

    shown: float  # when it reached the screen
    game_time: float  # that it showed
    polled: float  # when input was last read for it


class Overrun(BaseException):  # not an Exception, so that a policy's own `except` lets it through
    """The policy did not stop when the run was over."""


class Machine:
    """A loop's Host that asks it to quit after `seconds`."""

    def __init__(self, display: Display, seconds: float, seed: int = 1) -> None:
        self.vsync = display.vsync_asked
        self.refresh_rate = display.reported_hz
        self.frames: list[ScreenFrame] = []  # those that reached the screen
        self.inputs: list[tuple[float, float]] = []  # when input was read, and the game time from which it acted
        self.time = 0.0
        self.idle = 0.0  # seconds spent asleep or waiting for the display
        self.polled = 0.0  # when input was last read
        self._display = display
        self._seconds = seconds
        self._deadline = seconds + OVERTIME_SECONDS
        self._hitches = sorted(display.hitch_at, reverse=True)
        self._updates = 0  # since input was last read
        self._random = random.Random(seed)
        self._hitch_random = random.Random(seed + 1)  # so that a policy's sleeps do not change which hitches it meets
        self._refresh = self._random.random() / display.hz  # the last one that took a frame
        self._game_time = self._last_dt = self._drawn = 0.0
        self._clock_reads = 0  # since the last sleep or frame

    @property
    def display(self) -> Display:
        """The display of this moment. An interlude takes over for the middle third of the run."""
        interlude = self._display.interlude
        return interlude if interlude and 1 / 3 < self.time / self._seconds < 2 / 3 else self._display

    @property
    def over(self) -> bool:
        return self.time >= self._seconds

    def now(self) -> float:
        self._clock_reads += 1
        self.time += CLOCK_SECONDS if self._clock_reads < LONG_SPIN_READS else LONG_SPIN_CLOCK_SECONDS
        if self.time > self._deadline:  # not through _spend, because a spin makes this the lab's busiest call
            raise Overrun
        return self.time

    def sleep(self, seconds: float) -> None:
        display = self.display
        self._wait(max(seconds, 0.0) * (1 + display.oversleep_share) + self._exponential(display.oversleep))

    def poll(self) -> bool:
        self._spend(POLL_SECONDS)
        self.polled = self.time
        self._updates = 0
        return not self.over

    def update(self, dt: float) -> None:
        self._updates += 1
        if self._updates == 1:
            self.inputs.append((self.polled, self._game_time))
        elif self._updates > MOST_UPDATES:
            raise Overrun
        seconds = self.display.update
        self._deadline += seconds  # the last frame of a spiral may end long after the run
        self._spend(seconds)
        self._game_time += dt
        self._last_dt = dt

    def draw(self, alpha: float) -> None:
        self._spend(self._drawing_seconds())
        self._drawn = self._game_time - (1 - alpha) * self._last_dt

    def present(self) -> None:
        """Show the frame when the display would, and wait for as long as its driver would."""
        display = self.display
        self._spend(self._vary(display.present_work) if display.present_work else CLOCK_SECONDS)
        if display.sync == "compositor":
            refreshes = math.ceil((self.time + display.margin - self._refresh) * display.hz)
            if refreshes <= 0 and self.frames:
                self.frames.pop()  # replaced before anyone saw it
            self._refresh += max(refreshes, 0) / display.hz
            self._show(self._refresh)
            return
        previous = self.frames[-1].shown if self.frames else 0.0
        if display.sync == "none" or (display.returns_twice and len(self.frames) % 2):
            shown = self.time
        elif display.sync == "variable":
            shown = max(self.time, previous + 1 / display.hz)
        else:
            self._refresh += max(1, math.ceil((self.time + display.margin - self._refresh) * display.hz)) / display.hz
            shown = self._refresh
        self._show(shown)
        wait = (previous if display.queued else shown) - self.time
        if wait > 0:
            stall = self._random.uniform(*STALL_SECONDS) if self._random.random() < display.stalled_share else 0.0
            self._wait(wait + self._exponential(display.wake_up) + stall)

    def _drawing_seconds(self) -> float:
        display = self.display
        seconds = self._vary(display.draw)
        if display.hitch_every and self._hitch_random.random() * display.hitch_every * display.hz < 1:
            seconds += display.hitch * self._hitch_random.uniform(0.5, 1.5)
        while self._hitches and self._hitches[-1] <= self.time:
            self._hitches.pop()
            seconds += self._display.hitch
        return seconds

    def _show(self, time: float) -> None:
        self._clock_reads = 0
        self.frames.append(ScreenFrame(time, self._drawn, self.polled))

    def _vary(self, seconds: float) -> float:
        return seconds * math.exp(self._random.gauss(0, self._display.draw_spread))

    def _exponential(self, mean: float) -> float:
        return mean * self._random.expovariate(1)

    def _wait(self, seconds: float) -> None:
        self.idle += seconds
        self._clock_reads = 0
        self._spend(seconds)

    def _spend(self, seconds: float) -> None:
        self.time += seconds
        if not self.time < self._deadline:  # true of NaN too
            raise Overrun


def frames_of(policy: type[Policy], display: Display, seconds: float, seed: int = 1) -> list[ScreenFrame]:
    """Return what the screen shows while a trusted policy runs. `compare.try_out` guards against a faulty one."""
    machine = Machine(display, seconds, seed)
    policy(machine).run()
    return machine.frames

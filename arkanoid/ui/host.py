"""The real window as a loop policy's Host."""

import csv
import math
import time
from typing import TextIO

from pyglet import gl

from arkanoid.loop import Policy, PolicyError
from arkanoid.loop.catalogue import STOPS_EARLY
from arkanoid.loop.clocks import LONG_GAP_SECONDS, RealClock, bounded
from arkanoid.ui.app import App

IDLE_SECONDS = 0.1  # between looks at the world, while minimised or while nothing on the screen moves
HITCH_SECONDS = 0.1
LOG_COLUMNS = ("time", "dt", "steps", "cpu", "main_cpu", "unix_time", "screen")


class WindowHost:
    def __init__(self, app: App, slow: float, quit_after: float | None, frame_log: TextIO | None) -> None:
        self.app = app
        self.vsync = app.window.vsync
        self.refresh_rate = app.window.refresh_rate
        self._slow = slow
        self._started = time.perf_counter()
        self._clock = RealClock()
        self._deadline = self._started + (math.inf if quit_after is None else quit_after)
        self._shown = False
        self._work = 0.0
        self._dt, self._steps = 0.0, 0
        self._log = frame_log and csv.writer(frame_log, lineterminator="\n")
        if self._log:
            self._log.writerow(LOG_COLUMNS)

    def run(self) -> None:
        policy = self.app.policy(self)
        while self._step(policy) and self._running:  # a user's policy may ignore what `poll` answers
            if type(policy) is not self.app.policy:
                previous, policy = policy, self.app.policy(self)
                policy.take_over(previous)

    def _step(self, policy: Policy) -> bool:
        going: bool | None = policy.step()
        if going is None and self._running:
            raise PolicyError(f"The loop {self.app.policy_name} {STOPS_EARLY}")
        return bool(going)

    def now(self) -> float:
        return self._clock.now()

    def sleep(self, seconds: float) -> None:
        if seconds > 0:
            time.sleep(seconds)
            self._clock.slept(seconds)

    def poll(self) -> bool:
        app, window = self.app, self.app.window
        self.now()
        started = time.perf_counter()
        if app.resting:
            self._idle()
            started = time.perf_counter()
        self._deliver(0.0)
        while window.minimised and self._running:
            self._idle()
            started = time.perf_counter()
        if app.take_hitch():
            time.sleep(HITCH_SECONDS)
        self.vsync, self.refresh_rate = window.vsync, window.refresh_rate
        self._worked(started)
        if self._clock.take_jump():  # last, because a window drag blocks in the pump
            app.interrupt()
        return self._running

    def update(self, dt: float) -> None:
        started = time.perf_counter()
        dt = bounded(dt)
        self.app.update(dt)
        self._dt, self._steps = self._dt + dt, self._steps + 1
        self._worked(started)

    def draw(self, alpha: float) -> None:
        started = time.perf_counter()
        self.app.draw(min(alpha, 1.0) if alpha > 0 else 0.0)
        gl.glFinish()  # so that drawing is timed here, and `present` holds only the wait for the display
        self._worked(started)

    def present(self) -> None:
        started = time.perf_counter()
        self.app.window.system.present()
        finished = time.perf_counter()
        self.app.presented(started, finished, self._work)
        if self._log:
            clocks = time.process_time(), time.thread_time(), time.time()
            times = f"{finished - self._started:.6f}", f"{self._dt:.6f}"
            self._log.writerow((*times, self._steps, *(f"{t:.6f}" for t in clocks), type(self.app.screen).__name__))
        self._work, self._dt, self._steps, self._shown = 0.0, 0.0, 0, True

    @property
    def _running(self) -> bool:
        return not self.app.window.quitting and time.perf_counter() < self._deadline

    def _deliver(self, wait: float) -> None:
        self.app.receive(self.app.window.pump(wait), self._clock.lap())

    def _idle(self) -> None:
        """Wait for input, off the policy's clock."""
        self._deliver(IDLE_SECONDS)
        self._clock.idled()

    def _worked(self, started: float) -> None:
        """Count the work since `started`, and take as much longer over it as the emulated computer would."""
        spent = time.perf_counter() - started
        if self._slow > 1 and self._shown and spent < LONG_GAP_SECONDS:  # the first frame is part of starting up
            until = started + spent * self._slow
            while self._running and (left := until - time.perf_counter()) > 0:
                time.sleep(min(left, IDLE_SECONDS))
            self._clock.excuse(spent * (self._slow - 1))
        self._work += spent * self._slow

"""Any Arcade window as a loop policy's Host."""

import math
import time
from collections.abc import Sequence
from typing import NamedTuple

import arcade
import pyglet
from pyglet import gl

from arkanoid.desktop.driver import Driver
from arkanoid.desktop.updates import Updates
from arkanoid.loop import Policy, PolicyError
from arkanoid.loop.catalogue import STOPS_EARLY, name_of
from arkanoid.loop.clocks import LONG_GAP_SECONDS, RealClock, bounded

IDLE_SECONDS = 0.1  # between looks at the world, while minimised or while nothing on the screen moves
HITCH_SECONDS = 0.1


class Frame(NamedTuple):
    """One that has been presented. All are seconds, and the first two are readings of `time.perf_counter`."""

    started: float  # presenting
    finished: float
    work: float  # for which it kept the computer busy, without any wait for the display
    steps: tuple[float, ...]  # the dt of each of the policy's updates
    shown: float  # the game time in the picture


class Watcher:
    """Is told what the loop does. Override what you need."""

    def polled(self, host: "WindowHost", seconds: float) -> None:
        """Input has been delivered, this many real seconds after the last time."""

    def time_jumped(self, host: "WindowHost") -> None:
        """A long gap has been left out of the clock, and play had better pause."""

    def drawing(self, host: "WindowHost") -> None:
        """`on_draw` is next, and `host.alpha` is set for it."""

    def drawn(self, host: "WindowHost") -> None:
        """`on_draw` is done, and more may be drawn over it."""

    def presented(self, host: "WindowHost", frame: Frame) -> None:
        pass


class WindowHost:
    def __init__(
        self,
        window: arcade.Window,
        driver: Driver,
        policy: type[Policy],
        watchers: Sequence[Watcher] = (),
        *,
        step: float | None = None,
        raw_steps: bool = False,
        slow: float = 1.0,
        quit_after: float | None = None,
    ) -> None:
        self.window = window
        self.policy = policy  # another takes over from the next frame
        self.policy_name = name_of(policy)  # of the one that is running
        self.resting = False  # while true, it waits for input between frames
        self.alpha = 1.0
        self.vsync, self.refresh_rate = window.vsync, driver.refresh_rate
        self.shown_at: float | None = None
        self._driver, self._watchers, self._step, self._slow = driver, watchers, step, slow
        self._updates, self._clock = Updates(window, step, raw_steps), RealClock()
        self._deadline = time.perf_counter() + (math.inf if quit_after is None else quit_after)
        self._hitch = self._begun = False
        self._work = self._given = self._last_dt = self._shown = 0.0
        self._steps: list[float] = []

    def hitch(self) -> None:
        """Hold up the next frame, to see how the policy takes it."""
        self._hitch = True

    def run(self) -> None:
        policy = self.policy.create(self, self._step)
        while self._pass(policy) and self._running:  # a user's policy may ignore what `poll` answers
            if type(policy) is not self.policy:
                self.policy_name, self._updates.interpolating = name_of(self.policy), False
                previous, policy = policy, self.policy.create(self, self._step)
                policy.take_over(previous)

    def _pass(self, policy: Policy) -> bool:
        going: bool | None = policy.step()
        if going is None and self._running:
            raise PolicyError(f"The loop {self.policy_name} {STOPS_EARLY}")
        return bool(going)

    def now(self) -> float:
        return self._clock.now()

    def sleep(self, seconds: float) -> None:
        if seconds > 0:
            time.sleep(seconds)
            self._clock.slept(seconds)

    def poll(self) -> bool:
        self.now()
        if self.resting:
            self._idle()
        started = time.perf_counter()
        self._deliver(0.0)
        while self._driver.minimised and self._running:
            self._idle()
            started = time.perf_counter()
        if self._hitch:
            self._hitch = False
            time.sleep(HITCH_SECONDS)
        self.vsync, self.refresh_rate = self.window.vsync, self._driver.refresh_rate
        self._worked(started)
        # Last, because a window drag blocks in the pump, and so that no key of this poll undoes the pause.
        if self._clock.take_jump():
            for watcher in self._watchers:
                watcher.time_jumped(self)
        return self._running

    def update(self, dt: float) -> None:
        started = time.perf_counter()
        dt = self._last_dt = bounded(dt, max(self._step or 0.0, LONG_GAP_SECONDS))
        self._given += dt
        self._steps.append(dt)
        if self._open():
            self._updates.step(dt)
        self._worked(started)

    def draw(self, alpha: float) -> None:
        started = time.perf_counter()
        self.alpha = min(alpha, 1.0) if alpha > 0 else 0.0
        behind = (1 - self.alpha) * self._last_dt
        before, self._shown = self._shown, self._given - behind
        if self._open():
            self._updates.draw(behind)
        if self._open():
            for watcher in self._watchers:
                watcher.drawing(self)
            self.window.dispatch_event("on_draw")
            self.window.dispatch_event("on_refresh", self._shown - before)
        for watcher in self._watchers:
            if self._open():
                watcher.drawn(self)
        if self._open():
            gl.glFinish()  # so that drawing is timed here, and `present` holds only the wait for the display
        self._worked(started)

    def present(self) -> None:
        if not self._open():
            return
        started, cpu_before = time.perf_counter(), time.process_time()
        self._driver.present()
        finished = time.perf_counter()
        # A software renderer or a copy to the screen works inside present, where a display only waits.
        work = self._work + min(time.process_time() - cpu_before, finished - started)
        age = self._driver.since_refresh()
        self.shown_at = None if age is None else self.now() - age
        frame = Frame(started, finished, work, tuple(self._steps), self._shown)
        self._work, self._steps, self._begun = 0.0, [], True
        for watcher in self._watchers:
            watcher.presented(self, frame)

    @property
    def _running(self) -> bool:
        ended = self.window.has_exit or self.window.closed or pyglet.app.event_loop.has_exit
        return not ended and time.perf_counter() < self._deadline

    def _open(self) -> bool:
        """Whether the window can be drawn in, as it then is. Any of a game's handlers may close it."""
        if self.window.closed:
            return False
        if gl.current_context is not self.window.context:
            self.window.switch_to()
        return True

    def _deliver(self, wait: float) -> None:
        self._driver.pump(wait)
        seconds = self._clock.lap()
        for watcher in self._watchers:
            watcher.polled(self, seconds)

    def _idle(self) -> None:
        """Wait for input, off the policy's clock."""
        self._deliver(IDLE_SECONDS)
        self._clock.idled()

    def _worked(self, started: float) -> None:
        """Count the work since `started`, and take as much longer over it as the emulated computer would."""
        spent = time.perf_counter() - started
        if self._slow > 1 and self._begun and spent < LONG_GAP_SECONDS:  # the first frame is part of starting up
            until = started + spent * self._slow
            while self._running and (left := until - time.perf_counter()) > 0:
                time.sleep(min(left, IDLE_SECONDS))
            self._clock.excuse(spent * (self._slow - 1))
        self._work += spent * self._slow

"""Makes any Arcade window a loop policy's Host."""

import math
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import NamedTuple

import arcade
import pyglet
from pyglet import gl

from arkanoid.desktop.display.driver import Driver
from arkanoid.desktop.display.presenter import Presenter
from arkanoid.desktop.updates import Updates, UpdatesAtOwnRate
from arkanoid.loop import Policy, PolicyError
from arkanoid.loop.beat import reported_period
from arkanoid.loop.catalogue import STOPS_EARLY, name_of
from arkanoid.loop.clocks import LONG_GAP_SECONDS, RealClock, bounded
from arkanoid.loop.frame_cap import FrameCap

IDLE_SECONDS = 0.1  # between looks at the world, while minimised or while nothing on the screen moves
HITCH_SECONDS = 0.1
UNSEEN_DRAWS_SHARE = 0.8  # A draw that will not be seen is made only if the frame stays within this much of its time.


class Frame(NamedTuple):
    """A frame that has been presented. Its times are in seconds."""

    started: float  # the reading of `time.perf_counter` when present began
    finished: float  # the same, when it returned
    work: float  # how long it kept the computer busy, without any wait for the display
    steps: tuple[float, ...]  # the dt of each of the policy's updates
    shown: float  # the game time in the picture
    vsync_blocks: bool | None = None  # what the policy has found out, if it looks
    capped: bool = False  # whether a cap set the pace, so that it may not have waited for the display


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
        """The frame has been handed to the display."""


@dataclass(frozen=True)
class HostOptions:
    """What stays the same for a whole run. `run` explains the first three."""

    step: float | None = None
    slow: float = 1.0
    quit_after: float | None = None
    may_tear: bool = False  # whether vsync may be suspended while the game cannot keep its draw rate
    around_draw: Callable[[float], AbstractContextManager[object]] = nullcontext  # It is given `Updates.share`.


class WindowHost:
    """Runs a policy on a window. A watcher may set `policy`, `resting`, `frame_cap` and `may_halve_rate`."""

    def __init__(
        self,
        window: arcade.Window,
        driver: Driver,
        policy: type[Policy],
        updates: Updates,
        watchers: Sequence[Watcher],
        options: HostOptions,
    ) -> None:
        self.window = window
        self.policy = policy  # If it is changed, the new one takes over from the next frame.
        self.policy_name = name_of(policy)  # of the one that is running
        self.resting = False  # While it is true, the loop waits for input between frames.
        self.frame_cap = 0.0  # the most frames a second that the player wants, or 0
        self.may_halve_rate = True
        self.alpha = 1.0
        self.vsync = driver.waits_for_display
        self.refresh_rate = driver.refresh_rate
        self.shown_at: float | None = None

        self._driver = driver
        self._updates = updates
        self._watchers = watchers
        self._options = options
        self._clock = RealClock()
        self._presenter = Presenter(driver, options.may_tear)
        self._cap = FrameCap(self)
        self._quit_at = time.perf_counter() + (math.inf if options.quit_after is None else options.quit_after)
        self._running_policy: Policy | None = None
        self._wants_hitch = False
        self._has_presented = False
        self._frame_is_new = True  # whether input has yet to be read for it
        self._steps: list[float] = []  # of this frame
        self._work = 0.0  # the real seconds that this frame has taken so far
        self._gpu_wait = 0.0  # how many of those were spent in waiting for the GPU
        self._unshown = 0.0  # the policy's time that no picture has shown yet
        self._last_dt = 0.0
        self._shown = 0.0  # the policy's time in the last picture
        self._drawn_at = self._clock.now()
        self._draw_seconds = 0.0  # how long the last draw took
        if isinstance(updates, UpdatesAtOwnRate):
            updates.draw_unseen = self._draw_unseen

    @property
    def max_fps(self) -> float:
        """The lower of the player's cap and the game's draw rate, or 0 if there is neither."""
        return 1 / self._cap_period if self._cap_period else 0.0

    @property
    def halve_rate(self) -> bool:
        """Whether the policy may give up frames. Both the player and the way of updating have a say."""
        return self.may_halve_rate and self._updates.may_halve_rate

    def hitch(self) -> None:
        """Hold up the next frame, to see how the policy takes it."""
        self._wants_hitch = True

    def run(self) -> None:
        self._running_policy = self.policy.create(self, self._options.step)
        while self._make_pass(self._running_policy) and self._running:  # A user's policy may ignore `poll`'s answer.
            if type(self._running_policy) is not self.policy:
                previous = self._running_policy
                self.policy_name = name_of(self.policy)
                self._running_policy = self.policy.create(self, self._options.step)
                self._running_policy.take_over(previous)

    def _make_pass(self, policy: Policy) -> bool:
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
        if self._frame_is_new and self._cap_period and not self.policy.keeps_max_fps:
            self._cap.wait(self._cap_period)
        self._frame_is_new = False
        if self.resting:
            self._idle()
        started = time.perf_counter()
        self._deliver(0.0)
        while self._driver.minimised and self._running:
            self._idle()
            started = time.perf_counter()
        if self._wants_hitch:
            self._wants_hitch = False
            time.sleep(HITCH_SECONDS)
        self.vsync = self._driver.waits_for_display
        self.refresh_rate = self._driver.refresh_rate
        self._count_work(started)
        # This comes last, because a window drag blocks in the pump, and so that no key of this poll undoes the pause.
        if self._clock.take_jump():
            for watcher in self._watchers:
                watcher.time_jumped(self)
        return self._running

    def update(self, dt: float) -> None:
        started = time.perf_counter()
        dt = bounded(dt, max(self._options.step or 0.0, self._cap_period, LONG_GAP_SECONDS))
        self._last_dt = dt
        self._unshown += dt
        self._steps.append(dt)
        if self._make_current():
            self._updates.step(dt)
        self._count_work(started)

    def draw(self, alpha: float) -> None:
        started = time.perf_counter()
        self.alpha = min(alpha, 1.0) if alpha > 0 else 0.0
        seconds = max(self._unshown - (1 - self.alpha) * self._last_dt, 0.0)
        self._unshown -= seconds
        self._shown += seconds
        real_seconds = self.now() - self._drawn_at
        self._drawn_at += real_seconds
        if self._make_current():
            self._updates.frame(seconds, real_seconds)
        self._draw_game(seconds)
        for watcher in self._watchers:
            if self._make_current():
                watcher.drawn(self)
        if self._make_current():
            cpu_done = time.perf_counter()
            self._presenter.finish_drawing()
            self._gpu_wait += time.perf_counter() - cpu_done
        self._count_work(started)

    def present(self) -> None:
        if not self._make_current():
            return
        cpu_seconds = self._work - self._gpu_wait
        started = time.perf_counter()
        self._presenter.present(cpu_seconds, self._cap_period, self.halve_rate)
        finished = time.perf_counter()
        age = self._driver.since_refresh()
        self.shown_at = None if age is None else self.now() - age
        work = cpu_seconds + self._presenter.gpu_seconds + self._driver.swap_seconds
        capped = self._presenter.is_paced
        vsync_blocks = self._running_policy.vsync_blocks if self._running_policy and not capped else None
        frame = Frame(started, finished, work, tuple(self._steps), self._shown, vsync_blocks, capped)
        self._work = 0.0
        self._gpu_wait = 0.0
        self._steps = []
        self._has_presented = True
        self._frame_is_new = True
        for watcher in self._watchers:
            watcher.presented(self, frame)

    @property
    def _cap_period(self) -> float:
        return max(1 / self.frame_cap if self.frame_cap else 0.0, self._updates.draw_period)

    @property
    def _running(self) -> bool:
        ended = self.window.has_exit or self.window.closed or pyglet.app.event_loop.has_exit
        return not ended and time.perf_counter() < self._quit_at

    def _draw_game(self, seconds: float) -> None:
        if not self._make_current():
            return
        started = time.perf_counter()
        for watcher in self._watchers:
            watcher.drawing(self)
        with self._options.around_draw(self._updates.share):
            self.window.dispatch_event("on_draw")
        self.window.dispatch_event("on_refresh", seconds)
        self._draw_seconds = time.perf_counter() - started + self._presenter.gpu_seconds

    def _draw_unseen(self) -> None:
        """Make a draw that the display has no refresh for, if there is time. Some games move things in `on_draw`."""
        spent = self.now() - self._drawn_at
        frame_period = max(reported_period(self.refresh_rate), self._cap_period)
        if spent + 2 * self._draw_seconds < UNSEEN_DRAWS_SHARE * frame_period:
            self._draw_game(self._updates.draw_period)

    def _make_current(self) -> bool:
        """Make the window the one that is drawn in. Return False if one of the game's handlers has closed it."""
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

    def _count_work(self, started: float) -> None:
        """Count the work since `started`, and take as much longer over it as the emulated computer would."""
        slow = self._options.slow
        spent = time.perf_counter() - started
        if slow > 1 and self._has_presented and spent < LONG_GAP_SECONDS:  # The first frame is part of starting up.
            until = started + spent * slow
            while self._running and (left := until - time.perf_counter()) > 0:
                time.sleep(min(left, IDLE_SECONDS))
            self._clock.excuse(spent * (slow - 1))
        self._work += spent * slow

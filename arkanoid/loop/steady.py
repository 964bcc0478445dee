"""The default policy. Read `Steady.step` first: it is one whole frame."""

import math

from arkanoid.loop.beat import reported_period
from arkanoid.loop.cadence import Cadence
from arkanoid.loop.detector import VsyncDetector
from arkanoid.loop.frame_cap import refreshes_per_frame
from arkanoid.loop.hold import Hold, ShownFrame
from arkanoid.loop.pacer import Pacer, sleep_until
from arkanoid.loop.policy import STEP, Host, Policy
from arkanoid.motion import clamp

REPAY_SECONDS = 4.0  # This is the time constant with which game time returns to real time.
LONGEST_HITCH_SECONDS = 0.15  # Any more of a hitch is written off, so the game hurries by at most 7.5% after it.
GUESSED_FRAMES = 8  # At the start dt is a guess, and nothing is owed for it.
LONGEST_FRAME_SECONDS = 8 * STEP  # Below 7.5 FPS the game slows down, and does not spiral.
STEP_STRETCH = 0.1  # A frame at 60 Hz stays one update, also while a hitch is repaid.
UPDATES_SHARE = 0.25  # Updates that would take more of a frame than this are made fewer and longer.
PEAK_MEMORY_SECONDS = 5.0
CLEARANCE_SHARE = 0.1  # A held frame is handed in this much of a refresh too late for the refresh before its own.


class Steady(Policy):
    """Measures the display's rate, and moves the game by one refresh in each frame. Without vsync it keeps time by
    the clock. If many frames are late, it halves the frame rate. Motion is even and the speed is true, but after a very
    late frame the game runs slightly fast for some seconds."""

    keeps_max_fps = True

    def __init__(self, host: Host, step: float | None = None) -> None:
        super().__init__(host, step)
        self.detector = VsyncDetector(host)
        self.cadence = Cadence(self.detector.refresh_period)
        self.hold = Hold()
        self.pacer: Pacer | None = None  # There is one while the clock, and not the display, sets the pace.
        self.refreshes = 1  # how many a frame takes while the display sets the pace
        self.last_shown: float | None = None
        self.frames = 0
        self.debt = 0.0  # the real seconds that the picture has yet to show
        self.peak_load = 0.0  # the most seconds that a recent frame took, from reading input to the end of drawing
        self.update_cost = 0.0  # the real seconds that the last update took
        self.ahead = 0.0  # how far a game with fixed steps is ahead of the picture

    def take_over(self, previous: Policy) -> None:
        if isinstance(previous, Steady):
            vars(self).update(vars(previous))

    @property
    def may_halve_rate(self) -> bool:
        return getattr(self.host, "halve_rate", True)

    def step(self) -> bool:
        host = self.host
        self.choose_pace()
        self.wait_to_start()
        started = host.now()
        if not host.poll():
            return False
        dt = self.next_dt()
        host.draw(self.advance(dt))
        load = host.now() - started
        self.wait_to_present()
        submitted = host.now()
        host.present()
        self.measure(dt, load, submitted)
        return True

    def choose_pace(self) -> None:
        """Follow the display if it blocks and its rate agrees with any cap. Otherwise keep time by the clock."""
        refresh_period = self.detector.refresh_period
        max_fps: float = getattr(self.host, "max_fps", 0)
        cap_period = 1 / max_fps if max_fps else 0.0
        if cap_period and not self.pacer:
            self.detector.check_cap(cap_period)
        capped_refreshes = refreshes_per_frame(cap_period, refresh_period)
        if self.detector.blocks and capped_refreshes:
            self.pacer = None
            refreshes = max(capped_refreshes, self.hold.refreshes)
            if refreshes != self.refreshes:
                self.refreshes = refreshes
                self.cadence.restart(refreshes * refresh_period)
            return
        wanted_period = max(cap_period, reported_period(self.host.refresh_rate)) or STEP
        self.pacer = self.pacer or Pacer(self.host, wanted_period)
        self.pacer.wanted_period = wanted_period
        self.pacer.may_slow_down = self.may_halve_rate

    def wait_to_start(self) -> None:
        """Do all the sleeping that can be done before input is read."""
        if self.pacer:
            self.pacer.wait_to_start()
        elif self.refreshes > 1:
            sleep_until(self.host, self.last_refresh_before_due() - self.peak_load)

    def next_dt(self) -> float:
        """Return the time by which the picture moves: one period, and a little of what is owed."""
        period = (self.pacer or self.cadence).period
        # A debt beyond one hitch's means that the period is wrong, so it is repaid sooner.
        hurry = self.debt / REPAY_SECONDS * (1 + (self.debt / LONGEST_HITCH_SECONDS) ** 2)
        return min(period * (1 + hurry), LONGEST_FRAME_SECONDS)

    def advance(self, dt: float) -> float:
        """Update the game so that the picture moves by `dt`, and return the alpha to draw with."""
        step = self.step_length
        if self.step_is_fixed:
            self.ahead -= dt
            while self.ahead < 0:
                self.host.update(step)
                self.ahead += step
            return 1 - self.ahead / step
        # Steps that end on the frame leave nothing to interpolate, which would add lag.
        steps = max(math.ceil(dt / step - STEP_STRETCH), 1)
        while steps > 1 and steps * self.update_cost > UPDATES_SHARE * dt:
            steps -= 1
        started = self.host.now()
        for _ in range(steps):
            self.host.update(dt / steps)
        self.update_cost = (self.host.now() - started) / steps
        return 1.0

    def wait_to_present(self) -> None:
        """Keep a finished frame back until it is due."""
        if self.pacer:
            self.pacer.wait_for_deadline()
            return
        if self.refreshes > 1:
            sleep_until(self.host, self.last_refresh_before_due() + CLEARANCE_SHARE * self.detector.refresh_period)
        if self.detector.delay:
            self.host.sleep(self.detector.delay)

    def last_refresh_before_due(self) -> float:
        if self.last_shown is None:
            return -math.inf
        return self.last_shown + (self.refreshes - 1) * self.detector.refresh_period

    def measure(self, dt: float, load: float, submitted: float) -> None:
        """Learn from the frame that has just been presented."""
        shown = self.host.now()
        # The driver's own time for the refresh is free of the lateness with which this thread woke.
        refreshed: float | None = getattr(self.host, "shown_at", None)
        told = not self.pacer and refreshed is not None and submitted <= refreshed <= shown
        if told and refreshed is not None:
            shown = refreshed
        if self.last_shown is not None:
            self.measure_interval(dt, load, shown - submitted, shown - self.last_shown)
            self.review_hold(ShownFrame(shown, shown - self.last_shown, load))
        self.last_shown = shown
        self.peak_load = max(self.peak_load * (1 - dt / PEAK_MEMORY_SECONDS), min(load, dt))
        if self.pacer and self.detector.blocks:  # The cap sets the pace, so the waits say nothing of the display.
            self.detector.check_claim()
            return
        held_period = self.refreshes * self.detector.refresh_period if self.refreshes > 1 else 0.0
        self.detector.measure(shown, shown - submitted, told, held_period)
        self.vsync_blocks = self.detector.blocks

    def measure_interval(self, dt: float, load: float, presenting: float, interval: float) -> None:
        self.frames += 1
        if self.frames > GUESSED_FRAMES:
            most = 2 * LONGEST_HITCH_SECONDS
            self.debt = clamp(self.debt + min(interval - dt, LONGEST_HITCH_SECONDS), -most, most)
        self.cadence.measure(interval)
        if self.pacer:
            self.pacer.measure(load, presenting, interval)

    def review_hold(self, frame: ShownFrame) -> None:
        if self.pacer and self.hold.refreshes > 1:
            # A driver that has begun to queue frames makes no held frame wait. It may well keep the full rate.
            self.detector.restart()
        if self.pacer or not self.may_halve_rate or not self.detector.waits_in_present:
            self.hold.release()
        else:
            self.hold.measure(frame, self.detector.refresh_period)

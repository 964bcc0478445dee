"""The default policy, and its variant that reads input as late as it can."""

import math

from arkanoid.loop.cadence import Cadence
from arkanoid.loop.detector import VsyncDetector
from arkanoid.loop.pacer import Pacer, sleep_until
from arkanoid.loop.policy import STEP, Host, Policy
from arkanoid.loop.stride import Stride
from arkanoid.loop.vsync import TOO_FAST_SHARE, reported_period

REPAY_SECONDS = 4.0  # the time constant with which game time returns to real time
LONGEST_HITCH_SECONDS = 0.15  # any more of one is written off, so that the game hurries by at most 7.5% after it
MOST_DEBT_SECONDS = 0.3
GUESSED_FRAMES = 8  # at the start dt is a guess, and nothing is owed for it
LONGEST_FRAME_SECONDS = 8 * STEP  # below 7.5 FPS the game slows down instead of spiralling
STEP_STRETCH = 0.1  # so that a frame at 60 Hz is one update, also while a hitch is repaid
UPDATES_SHARE = 0.25  # of a frame; costlier updates are made fewer and longer, or they would lengthen the next frame


class Steady(Policy):
    """Steps locked to the display's measured rate. It paces itself where vsync does not, holds every second refresh
    when it cannot make them all, and repays lost time slowly. Even motion at true speed; after a hitch the game runs
    slightly fast for some seconds."""

    def __init__(self, host: Host, step: float | None = None) -> None:
        super().__init__(host, step)
        self.detector = VsyncDetector(host)
        self.cadence = Cadence(reported_period(host.refresh_rate) or STEP)
        self.stride = Stride(host)
        self.pacer: Pacer | None = None  # only while present does not block
        self.last_shown: float | None = None
        self.frames = 0
        self.debt = 0.0  # real seconds that the picture has yet to show
        self.update_cost = 0.0  # real seconds that the last one took
        self.ahead = 0.0  # how far a game with fixed steps is ahead of the picture; under one step

    def take_over(self, previous: Policy) -> None:
        if isinstance(previous, Steady):
            self.detector, self.cadence, self.pacer = previous.detector, previous.cadence, previous.pacer
            self.stride, self.last_shown, self.frames = previous.stride, previous.last_shown, previous.frames
            self.debt, self.ahead = previous.debt, previous.ahead

    def step(self) -> bool:
        host = self.host
        if self.last_shown is not None:
            self.wait(self.last_shown)
        started = host.now()
        if not host.poll():
            return False
        period = (self.pacer or self.cadence).period
        # A debt beyond one hitch's means that the period is wrong, and is repaid sooner.
        hurry = self.debt / REPAY_SECONDS * (1 + (self.debt / LONGEST_HITCH_SECONDS) ** 2)
        dt = min(period * (1 + hurry), LONGEST_FRAME_SECONDS)
        host.draw(self.advance(dt))
        load = host.now() - started
        submitted, shown = self.present()
        if self.last_shown is not None:
            self.measure(dt, load, shown - submitted, shown - self.last_shown, shown)
        self.last_shown = shown
        return True

    def advance(self, dt: float) -> float:
        """Move the picture on by `dt`, and return the alpha that shows it."""
        step = self.step_length
        if not self.step_is_fixed:  # steps that end on the frame leave nothing to interpolate, which would add lag
            steps = max(math.ceil(dt / step - STEP_STRETCH), 1)
            while steps > 1 and steps * self.update_cost > UPDATES_SHARE * dt:
                steps -= 1
            started = self.host.now()
            for _ in range(steps):
                self.host.update(dt / steps)
            self.update_cost = (self.host.now() - started) / steps
            return 1.0
        self.ahead -= dt
        while self.ahead < 0:
            self.host.update(step)
            self.ahead += step
        return 1 - self.ahead / step

    def wait(self, last_shown: float) -> None:
        """All sleeping that can be done before input is read is done here."""
        if self.pacer:
            self.pacer.rest(last_shown)
        elif self.detector.trial_delay:
            self.host.sleep(self.detector.trial_delay)

    def present(self) -> tuple[float, float]:
        """Hold the frame until it is due. Returns when it was handed in, and when it was shown."""
        host = self.host
        if self.pacer:
            self.pacer.hold()
        elif self.last_shown is not None and self.stride.least_wait:
            sleep_until(host, self.last_shown + self.stride.least_wait)
        submitted = host.now()
        host.present()
        returned = host.now()
        refreshed: float | None = getattr(host, "shown_at", None)  # see TimedHost
        if refreshed is None or not submitted <= refreshed <= returned:
            self.detector.measure(submitted, returned)
            return submitted, returned
        self.detector.measure(submitted, returned, met_refresh=True)
        return submitted, returned if self.pacer else refreshed  # which is free of the wake-up's lateness

    def measure(self, dt: float, load: float, presenting: float, interval: float, shown: float) -> None:
        self.frames += 1
        if self.frames > GUESSED_FRAMES:
            debt = self.debt + min(interval - dt, LONGEST_HITCH_SECONDS)
            self.debt = max(-MOST_DEBT_SECONDS, min(debt, MOST_DEBT_SECONDS))
        self.cadence.measure(interval)
        if self.pacer:
            self.pacer.measure(load, presenting, interval)
        if self.pacer or self.detector.trial_delay:
            self.stride.reset()
        elif period := self.stride.measure(shown, load, presenting):
            self.cadence.restart(period)
        self.pacer = None if self.detector.blocks else self.pacer or Pacer(self.host)


class LowLatency(Steady):
    """steady, but under vsync it sleeps first and reads input just before the frame is due. About 10 ms less lag at
    60 Hz, for a rare missed refresh, after which it backs off."""

    SETTLED_FRAMES = 30
    LEAST_MARGIN_SECONDS = 0.003  # compositors want the frame some time before the refresh, and do not say how long
    BACK_OFF = 1.5
    MARGIN_DECAY_SECONDS = 60.0
    PEAK_DECAY_SECONDS = 5.0
    LATE_BEAT_SHARE = 0.2  # of a wake-up's lateness is believed, in case the period is measured short
    OFF_BEAT_SHARE = 0.45  # of a period; a wake-up is seldom that late
    LOOK_SECONDS = 1.0

    margin = LEAST_MARGIN_SECONDS
    peak_load = 0.0
    beat = 0.0  # when the last refresh was, without the lateness of the wake-up
    delay = 0.0
    next_look = 0.0
    calm_frames = 0  # in a row, each about one period long

    def wait(self, last_shown: float) -> None:
        self.delay = 0.0
        settled = min(self.cadence.frames, self.calm_frames) >= self.SETTLED_FRAMES
        # With less than half of the period to spare there is little to gain, and it may be two refreshes.
        roomy = self.peak_load < self.cadence.period / 2
        if self.pacer or self.detector.trial_delay or self.stride.least_wait or not (settled and roomy):
            super().wait(last_shown)
        elif last_shown >= self.next_look:
            # Only a frame that is not delayed can show that the display has become faster.
            self.next_look = last_shown + self.LOOK_SECONDS
        else:
            self.delay = self.cadence.period - self.peak_load - self.margin
            sleep_until(self.host, self.beat + self.delay)

    def measure(self, dt: float, load: float, presenting: float, interval: float, shown: float) -> None:
        period = self.cadence.period
        due = self.beat + period
        missed = shown > due + period * self.OFF_BEAT_SHARE
        self.beat = shown if missed else min(shown, due + (shown - due) * self.LATE_BEAT_SHARE)
        self.calm_frames = self.calm_frames + 1 if abs(interval - period) < period * self.OFF_BEAT_SHARE else 0
        if interval < TOO_FAST_SHARE * period:
            self.next_look = shown
        self.margin = max(self.margin * (1 - period / self.MARGIN_DECAY_SECONDS), self.LEAST_MARGIN_SECONDS)
        self.peak_load *= 1 - period / self.PEAK_DECAY_SECONDS
        if load < period or not missed:  # otherwise a hitch, which no head start would have saved
            self.peak_load = max(self.peak_load, load)
            # On a computer that keeps half of the display's rate, a missed refresh costs only half a period.
            if missed and self.delay > 0 and interval > period * (1 + self.OFF_BEAT_SHARE):
                self.margin *= self.BACK_OFF
        super().measure(dt, load, presenting, interval, shown)

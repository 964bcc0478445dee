"""Finds out whether the display sets the pace of the frames, whatever the system says."""

from itertools import pairwise
from statistics import median

from arkanoid.loop.beat import Beat, find_beat, is_evened_out, keeps_time, reported_period
from arkanoid.loop.policy import STEP, Host

SAMPLE_FRAMES = 24
NO_WAIT_SECONDS = 0.0005  # A present that is quicker than this has waited for nothing.
LONGEST_WORK_SECONDS = 0.006  # A software renderer works for up to 5 ms inside present.
TOO_FAST_SHARE = 0.85  # of the expected period; neither jitter nor a driver's queue makes frames this short


class VsyncDetector:
    """Judges each sample of frames by the time that they spent in present.

    A long time is a wait for the display, and no time is no wait. A few milliseconds may be either a fast display or
    the work of a software renderer. If such frames come faster than expected, a trial settles it: every other frame
    is delayed, and only a display still shows them on its beat.
    """

    def __init__(self, host: Host) -> None:
        self._host = host
        self._times: list[float] = []  # when each frame of the sample was shown
        self._waits: list[float] = []  # how long each spent in present
        self._told = 0  # for how many of them the driver told the time
        self.restart()

    def restart(self) -> None:
        """Believe what the system says, until frames show otherwise."""
        self._claim = (self._host.vsync, self._host.refresh_rate)
        self.blocks = self._host.vsync
        self.waits_in_present = False  # whether the last sample did
        self.refresh_period = reported_period(self._host.refresh_rate) or STEP
        self._work = 0.0  # how long present takes when it does not wait
        self._trial_delay = 0.0
        self._clear_sample()

    def check_claim(self) -> None:
        """Start afresh if the system now says something else, as on another monitor."""
        if self._claim != (self._host.vsync, self._host.refresh_rate):
            self.restart()

    @property
    def delay(self) -> float:
        """The seconds by which the next frame must be delayed. It is 0 outside a trial."""
        return self._trial_delay if len(self._waits) % 2 else 0.0

    def measure(self, shown: float, wait: float, told: bool, least_period: float) -> None:
        """Note a frame. `least_period` is 0, unless the policy itself keeps frames that far apart."""
        self.check_claim()
        self._times.append(shown)
        self._waits.append(wait)
        self._told += told
        if len(self._times) < SAMPLE_FRAMES:
            return
        if self._trial_delay:
            self._judge_trial(least_period)
        elif self.blocks:
            self._judge_sample(least_period)
        else:
            self._look_for_waits()
        self._clear_sample()

    def check_cap(self, cap_period: float) -> None:
        """Give up on vsync at once if it lets frames pass the cap, because a game may move by the frame."""
        latest = self._times[-SAMPLE_FRAMES // 4 :]
        if self.blocks and len(latest) == SAMPLE_FRAMES // 4:
            interval = median(later - earlier for earlier, later in pairwise(latest))
            if interval < TOO_FAST_SHARE * cap_period:
                self.blocks = False
                self._work = median(self._waits)
                self._trial_delay = 0.0
                self._clear_sample()

    def _judge_sample(self, least_period: float) -> None:
        beat = find_beat(self._times, self._host.refresh_rate)
        usual_wait = median(self._waits)
        is_surely_waiting = usual_wait > LONGEST_WORK_SECONDS or self._told == SAMPLE_FRAMES
        self.waits_in_present = sorted(self._waits)[3 * SAMPLE_FRAMES // 4] > NO_WAIT_SECONDS
        if not self.waits_in_present:
            # A driver may wait while the next frame is drawn. Its frames still keep the reported beat.
            self.blocks = beat.is_near(self._host.refresh_rate) and keeps_time(self._times, beat) and not least_period
            self._work = usual_wait
        elif not is_surely_waiting and (self._is_too_fast(least_period) or self._is_doubtful(beat)):
            self._trial_delay = usual_wait / 2
        else:
            self._learn(beat, least_period)

    def _is_too_fast(self, least_period: float) -> bool:
        period = (self._times[-1] - self._times[0]) / (SAMPLE_FRAMES - 1)
        return period < TOO_FAST_SHARE * (least_period or self.refresh_period)

    def _is_doubtful(self, beat: Beat) -> bool:
        """Return whether a fast display that the system never reported has lost its beat. A trial can be wrong."""
        expected = reported_period(self._host.refresh_rate) or STEP
        return self.refresh_period < TOO_FAST_SHARE * expected and not keeps_time(self._times, beat)

    def _judge_trial(self, least_period: float) -> None:
        beat = find_beat(self._times, self._host.refresh_rate)
        starts = [time - wait for time, wait in zip(self._times, self._waits, strict=True)]
        self.blocks = beat.is_kept and is_evened_out(starts, self._times, beat.period)
        self._work = median(self._waits)
        self._trial_delay = 0.0
        if self.blocks:
            self._learn(beat, least_period)

    def _learn(self, beat: Beat, least_period: float) -> None:
        """Take the beat for the display's, unless the policy made it."""
        if not least_period and keeps_time(self._times, beat):
            self.refresh_period = reported_period(1 / beat.period) or self.refresh_period

    def _look_for_waits(self) -> None:
        """Believe in vsync again if most presents have begun to take much longer than they did."""
        longest_work = LONGEST_WORK_SECONDS
        if self._host.vsync:
            longest_work = min(2 * (self._work + NO_WAIT_SECONDS), longest_work)
        self.blocks = sorted(self._waits)[SAMPLE_FRAMES // 4] > longest_work

    def _clear_sample(self) -> None:
        self._times.clear()
        self._waits.clear()
        self._told = 0

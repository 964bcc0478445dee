"""Policies in the place of a captured game's own loop."""

import math
from collections.abc import Callable
from itertools import accumulate, cycle
from statistics import fmean, median, median_low

from arkanoid.lab.captures.capture import Capture
from arkanoid.lab.captures.formats import Present
from arkanoid.lab.compare import try_out
from arkanoid.lab.displays import Display
from arkanoid.lab.figures import WARM_UP_SECONDS, Results
from arkanoid.lab.machine import Machine
from arkanoid.loop import Policy

NAME = "the capture"
USUAL_RATES = (60, 75, 120, 144, 165, 240, 360, 500)
FASTEST_BEAT_SECONDS = 1 / 550
DRIFT_FRAMES = 16  # over this many, jitter that adds up grows about fourfold
MOST_DROPPED_SHARE = 0.05  # of a game that waits for the display
LIGHT_DRAW_SHARE = 0.12  # of a refresh
SHORTEST_SECONDS = 2.0  # a shorter capture is repeated
SLOWEST_PASS_SECONDS = 0.05  # that a policy may add to each frame and still be given all of them


class Held(Machine):
    """The game kept a display's beat. Present returns when it really did, and frames appear when they really did."""

    def __init__(self, shown: list[Present], beat: float) -> None:
        # How much of a frame was work and how much was waiting, a capture does not say.
        display = Display(NAME, 1 / beat, round(1 / beat, 2), draw=LIGHT_DRAW_SHARE * beat, draw_spread=0)
        super().__init__(display, WARM_UP_SECONDS + max(sum(frame.gap for frame in shown), SHORTEST_SECONDS))
        self._slots = cycle(shown)
        self._slot_shown = shown[0].latency
        self._beat = beat
        self._pipeline = max(min(frame.latency - frame.presenting for frame in shown), 0.0)  # no frame was quicker

    def present(self) -> None:
        for slot in self._slots:
            self._slot_shown += slot.gap
            returns = self._slot_shown - slot.latency + slot.presenting
            # Where the capture has only the jittery time of the return, the refresh may have been later.
            if self.time < max(self._slot_shown - self._pipeline, returns + self._beat / 2):
                break
        self._show(max(self._slot_shown, self.time))
        self._wait(max(returns - self.time, 0.0))


class Free(Machine):
    """Nothing held the game back. Each frame takes as long as it really did, and a policy's own waits come on top."""

    def __init__(self, presents: list[Present], beat: float) -> None:
        seconds = sum(present.work + present.presenting for present in presents)
        # A display as fast as the game, so that no policy wins by drawing far fewer frames.
        hz = 1 / beat if beat else next((hz for hz in USUAL_RATES if hz * seconds >= 0.98 * len(presents)), 500)
        display = Display(NAME, hz, round(hz, 2), "compositor" if beat else "none", vsync_asked=False)
        self._left = len(presents) * math.ceil(SHORTEST_SECONDS / max(seconds, 0.01))
        super().__init__(display, WARM_UP_SECONDS + 2 * SHORTEST_SECONDS + seconds + self._left * SLOWEST_PASS_SECONDS)
        self._presents = cycle(presents)
        self._present = presents[0]

    @property
    def over(self) -> bool:
        return self._left < 0 or super().over

    def present(self) -> None:
        latency, previous = self._present.latency, self.frames[-1].shown if self.frames else 0.0
        if self.display.sync == "compositor":
            super().present()
        elif not math.isnan(latency):
            self._show(max(self.time + latency, previous))
        self._spend(self._present.presenting)

    def _drawing_seconds(self) -> float:
        self._present = next(self._presents)
        self._left -= self.time > WARM_UP_SECONDS
        return self._present.work


def replay(capture: Capture, policies: dict[str, type[Policy]]) -> tuple[Results, str]:
    """Each policy's figures, and a sentence on how the capture was played."""
    machine, how = _stand_in(capture)
    return {name: {NAME: try_out(name, policy, machine())} for name, policy in policies.items()}, how


def _stand_in(capture: Capture) -> tuple[Callable[[], Machine], str]:
    shown = [present for present in capture.sample if present.gap > 0]
    beat = _beat([present.gap for present in shown])
    if beat and capture.dropped <= MOST_DROPPED_SHARE * capture.frames:
        how = f"The frames keep a beat of {1 / beat:.2f} Hz, so each policy waits in present as the game did."
        return lambda: Held(shown, beat), how
    how = "Each policy's frames take as long as the game's did"
    how += f", and a compositor shows the newest at {1 / beat:.2f} Hz." if beat else ", with no vsync."
    return lambda: Free(capture.sample, beat), how


def _beat(gaps: list[float]) -> float:
    """The period of the grid on which frames were shown, or 0. A steady load looks like one, but it drifts."""
    if len(gaps) < DRIFT_FRAMES // 2:
        return 0.0
    times = list(accumulate(gaps))

    def spans(apart: int) -> list[float]:
        return [b - a for a, b in zip(times, times[min(apart, len(gaps) // 4) :], strict=False)]

    for refreshes in (1, 2, 3):  # that the usual frame took
        beat = median_low(gaps) / refreshes
        for apart in (2, 4, DRIFT_FRAMES):  # a better period counts the beats of a longer span better
            beat = max(beat, FASTEST_BEAT_SECONDS)
            beat = median(span / max(round(span / beat), 1) for span in spans(apart))
        if beat < FASTEST_BEAT_SECONDS:
            break
        jitter, drift = (fmean(abs(math.remainder(s, beat)) for s in spans(apart)) for apart in (1, DRIFT_FRAMES))
        if max(jitter, drift) < beat / 6 and drift < 1.5 * jitter + beat / 100:
            return beat
    return 0.0

"""A replay runs each policy in the place of a captured game's own loop."""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate, cycle
from statistics import fmean, median, median_low

from arkanoid.lab.captures.capture import Capture
from arkanoid.lab.captures.present import Present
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


class VsyncReplay(Machine):
    """This machine replays a game that kept a display's beat: present returns and frames appear as they really did."""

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


class WorkReplay(Machine):
    """This machine replays a game that nothing held back: frames take as long as they did, plus a policy's waits."""

    def __init__(self, presents: list[Present], beat: float) -> None:
        seconds = sum(present.work + present.presenting for present in presents)
        if beat:
            display = Display(NAME, 1 / beat, round(1 / beat, 2), "compositor", vsync_asked=False)
        else:
            # The display is as fast as the game, so that no policy wins by drawing far fewer frames.
            hz = next((hz for hz in USUAL_RATES if hz * seconds >= 0.98 * len(presents)), USUAL_RATES[-1])
            display = Display(NAME, hz, hz, "none", vsync_asked=False)
        repeats = math.ceil(SHORTEST_SECONDS / max(seconds, 0.01))
        self._frames_left = len(presents) * repeats
        spare_seconds = 2 * SHORTEST_SECONDS + self._frames_left * SLOWEST_PASS_SECONDS
        super().__init__(display, WARM_UP_SECONDS + seconds + spare_seconds)
        self._presents = cycle(presents)
        self._present = presents[0]

    @property
    def over(self) -> bool:
        return self._frames_left < 0 or super().over

    def present(self) -> None:
        if self.display.sync == "compositor":
            super().present()
        elif not self._present.dropped:
            last_shown = self.frames[-1].shown if self.frames else 0.0
            self._show(max(self.time + self._present.latency, last_shown))
        self._spend(self._present.presenting)

    def _drawing_seconds(self) -> float:
        """Go on to the capture's next frame, and return how long its work took."""
        self._present = next(self._presents)
        if self.time > WARM_UP_SECONDS:
            self._frames_left -= 1
        return self._present.work


def replay(capture: Capture, policies: dict[str, type[Policy]]) -> tuple[Results, str]:
    """Return each policy's figures, and a sentence on how the capture was played."""
    new_machine, how = _choose_machine(capture)
    results = {}
    for name, policy in policies.items():
        figures = try_out(name, policy, new_machine())
        # Every policy meets the same frames, so no difference between them comes from chance.
        results[name] = {NAME: replace(figures, chance_ms=0.0)}
    return results, how


def _choose_machine(capture: Capture) -> tuple[Callable[[], Machine], str]:
    """Return a function that makes the kind of machine that fits the capture, and a sentence that describes it."""
    shown = [present for present in capture.excerpt if present.gap > 0]
    beat = _find_beat([present.gap for present in shown])
    if beat and capture.dropped <= MOST_DROPPED_SHARE * capture.frames:
        how = f"The frames follow a {1 / beat:.2f} Hz display, so each policy waits for it as the game did."
        return lambda: VsyncReplay(shown, beat), how
    how = "Each policy's frames take as long as the game's did"
    how += f", and a compositor shows the newest at {1 / beat:.2f} Hz." if beat else ", with no vsync."
    return lambda: WorkReplay(capture.excerpt, beat), how


def _find_beat(gaps: list[float]) -> float:
    """Return the period of the grid on which frames were shown, or 0. A steady load looks like one, but it drifts."""
    if len(gaps) < DRIFT_FRAMES // 2:
        return 0.0
    times = list(accumulate(gaps))

    def spans(apart: int) -> list[float]:
        later_times = times[min(apart, len(gaps) // 4) :]
        return [later - earlier for earlier, later in zip(times, later_times, strict=False)]

    def distance_from_grid(apart: int, beat: float) -> float:
        return fmean(abs(math.remainder(span, beat)) for span in spans(apart))

    for refreshes in (1, 2, 3):  # that the usual frame took
        beat = median_low(gaps) / refreshes
        for apart in (2, 4, DRIFT_FRAMES):  # a better period counts the beats of a longer span better
            beat = max(beat, FASTEST_BEAT_SECONDS)
            beat = median(span / max(round(span / beat), 1) for span in spans(apart))
        if beat < FASTEST_BEAT_SECONDS:
            break
        jitter = distance_from_grid(1, beat)
        drift = distance_from_grid(DRIFT_FRAMES, beat)
        if max(jitter, drift) < beat / 6 and drift < 1.5 * jitter + beat / 100:
            return beat
    return 0.0

"""Runs each policy for a moment in a real window, and says which suits this computer."""

import time
from dataclasses import asdict, dataclass
from itertools import pairwise
from statistics import median
from typing import Any

import arcade

from arkanoid.desktop.host import Frame, Watcher, WindowHost
from arkanoid.desktop.running import run
from arkanoid.desktop.window import Window
from arkanoid.lab.figures import rms_ms
from arkanoid.loop import DEFAULT, POLICIES, measured_refresh_rate

WINDOW_SIZE = (640, 360)
SETTLE_SECONDS, MEASURE_SECONDS = 0.3, 0.6
ENOUGH_FRAMES, LONGEST_SECONDS = 32, 1.5  # a slow display needs longer to show its beat
LEARN_SECONDS = 1.0  # for the default policy, which goes first, to find out about the display
NAPS, NAP_SECONDS = 100, 0.001
TRUE_SPEED_SHARE = 0.05
CLEARLY_BETTER_MS = 0.5  # half a second's figures are too rough to leave the default for less
BAR_SPEED = 400  # pixels a second


@dataclass(frozen=True)
class Trial:
    fps: float
    speed: float
    error_ms: float  # RMS
    median_ms: float  # which one stray hitch does not move


@dataclass(frozen=True)
class Findings:
    reported_hz: float  # 0 when unknown
    measured_hz: float  # 0 unless vsync blocks
    vsync_blocks: bool
    refresh_times: bool  # whether the system tells when the display refreshed
    sleep_late_ms: float
    sleep_worst_ms: float
    policies: dict[str, Trial]

    @property
    def recommended(self) -> str:
        usual = self.policies[DEFAULT]
        rivals = {
            name: trial.error_ms
            for name, trial in self.policies.items()
            if abs(trial.speed - 1) < TRUE_SPEED_SHARE
            and min(usual.error_ms - trial.error_ms, usual.median_ms - trial.median_ms) > CLEARLY_BETTER_MS
        }
        return min(rivals, key=rivals.__getitem__, default=DEFAULT)

    def plain(self) -> dict[str, Any]:
        return asdict(self) | {"recommended": self.recommended}

    def text(self) -> str:
        vsync = f"blocks, at {self.measured_hz:.2f} Hz" if self.vsync_blocks else "does not block"
        if self.recommended == DEFAULT:
            advice = f"{DEFAULT}, the default. No other policy was clearly more even at true speed."
        else:
            advice = (
                f"--loop={self.recommended}, the most even at true speed. A busy computer skews this: try it twice."
            )
        lines = [
            f"Reported refresh  {f'{self.reported_hz:.2f} Hz' if self.reported_hz else 'unknown'}",
            f"Vsync             {vsync}",
            f"Refresh times     {'given' if self.refresh_times else 'not given'} by the system",
            f"A sleep of 1 ms   ends {self.sleep_late_ms:.2f} ms late, and at worst {self.sleep_worst_ms:.2f} ms",
            "",
            "policy           fps   speed  error_ms  median_ms",
            *(
                f"{name:12}{t.fps:8.1f}{t.speed:8.2f}{t.error_ms:10.2f}{t.median_ms:11.2f}"
                for name, t in self.policies.items()
            ),
            "",
            f"Recommended: {advice}",
        ]
        return "\n".join(lines)


class _Trials(Watcher):
    """Moves a bar across the window under one policy after another."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self.frames: dict[str, list[Frame]] = {}
        self.refresh_times = self.done = False
        self._waiting = [name for name in POLICIES if name != DEFAULT]
        self._from = time.perf_counter() + LEARN_SECONDS
        self._shown = 0.0

    def polled(self, host: WindowHost, seconds: float) -> None:
        if self._window.driver.minimised:
            arcade.exit()

    def drawn(self, host: WindowHost) -> None:
        window = host.window
        window.clear((24, 24, 24))
        window.clear((200, 160, 70), viewport=(int(self._shown * BAR_SPEED) % window.width, 0, 12, window.height))

    def presented(self, host: WindowHost, frame: Frame) -> None:
        self._shown = frame.shown
        self.refresh_times |= host.shown_at is not None
        if frame.finished < self._from:
            return
        frames = self.frames.setdefault(host.policy_name, [])
        frames.append(frame)
        seconds = frame.finished - frames[0].finished
        if seconds < (MEASURE_SECONDS if len(frames) >= ENOUGH_FRAMES else LONGEST_SECONDS):
            return
        if self._waiting:
            host.policy, self._from = POLICIES[self._waiting.pop()], frame.finished + SETTLE_SECONDS
        else:
            self.done = True
            arcade.exit()


def probe(window: Window) -> Findings | None:
    """It closes the window. None if somebody closed or minimised it first."""
    window.appear(WINDOW_SIZE)
    trials = _Trials(window)
    try:
        run(window, raw_steps=True, watchers=[trials])
        late_ms = [_nap_lateness() * 1000 for _ in range(NAPS)]
    finally:
        window.close()
    if not trials.done:
        return None
    reported = window.driver.refresh_rate
    # This policy never waits of its own accord, so any beat is the display's.
    measured = measured_refresh_rate([frame[:2] for frame in trials.frames["balatro"]], reported)
    results = {name: _trial(trials.frames[name]) for name in POLICIES}
    return Findings(reported, measured, measured > 0, trials.refresh_times, median(late_ms), max(late_ms), results)


def _nap_lateness() -> float:
    started = time.perf_counter()
    time.sleep(NAP_SECONDS)
    return time.perf_counter() - started - NAP_SECONDS


def _trial(frames: list[Frame]) -> Trial:
    seconds = frames[-1].finished - frames[0].finished
    errors = [(b.shown - a.shown) - (b.finished - a.finished) for a, b in pairwise(frames)]
    return Trial(
        (len(frames) - 1) / seconds,
        (frames[-1].shown - frames[0].shown) / seconds,
        rms_ms(errors),
        1000 * median(map(abs, errors)),
    )

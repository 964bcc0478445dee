"""Runs each policy for a moment in a real window, and measures how this computer treats it."""

import time
from itertools import pairwise
from statistics import median

import arcade

from arkanoid.desktop.host import Frame, Watcher, WindowHost
from arkanoid.desktop.running import run
from arkanoid.desktop.window import Window
from arkanoid.lab.figures import rms_ms
from arkanoid.lab.probe_findings import ENOUGH_FRAMES, Findings, Trial
from arkanoid.loop import DEFAULT, POLICIES, measured_refresh_rate

WINDOW_SIZE = (640, 360)
LEARN_SECONDS = 1.0  # The default policy goes first, and needs this long to find out about the display.
SETTLE_SECONDS = 0.3
MEASURE_SECONDS = 0.6
LONGEST_SECONDS = 1.5  # A slow display needs longer to show enough frames.
NAPS = 100
NAP_SECONDS = 0.001
SPIN_SECONDS = 0.25
BAR_SPEED = 400  # pixels a second


class _Trials(Watcher):
    """Moves a bar across the window under one policy after another, and keeps their frames."""

    def __init__(self, window: Window) -> None:
        self.frames: dict[str, list[Frame]] = {}
        self.has_refresh_times = False
        self.is_done = False
        self._window = window
        self._waiting = [name for name in POLICIES if name != DEFAULT]
        self._measure_from = time.perf_counter() + LEARN_SECONDS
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
        self.has_refresh_times |= host.shown_at is not None
        if frame.finished < self._measure_from:
            return
        frames = self.frames.setdefault(host.policy_name, [])
        frames.append(frame)
        seconds = frame.finished - frames[0].finished
        if seconds < (MEASURE_SECONDS if len(frames) >= ENOUGH_FRAMES else LONGEST_SECONDS):
            return
        if self._waiting:
            host.policy = POLICIES[self._waiting.pop()]
            self._measure_from = frame.finished + SETTLE_SECONDS
        else:
            self.is_done = True
            arcade.exit()


def probe(window: Window) -> Findings | None:
    """Try the policies, and close the window. Return None if somebody closed or minimised it first."""
    window.appear(WINDOW_SIZE)
    try:
        cpu_share_before = _cpu_share()
        trials = _Trials(window)
        run(window, raw_steps=True, watchers=[trials])
        late_ms = [_nap_lateness() * 1000 for _ in range(NAPS)]
    finally:
        window.close()
    if not trials.is_done:
        return None
    reported_hz = window.driver.refresh_rate
    # This policy hardly ever waits of its own accord, so any beat is the display's.
    presents = [(frame.started, frame.finished) for frame in trials.frames["balatro"]]
    measured_hz = measured_refresh_rate(presents, reported_hz)
    return Findings(
        reported_hz=reported_hz,
        measured_hz=measured_hz,
        vsync_blocks=measured_hz > 0,
        refresh_times=trials.has_refresh_times,
        sleep_late_ms=median(late_ms),
        sleep_worst_ms=max(late_ms),
        cpu_share=min(cpu_share_before, _cpu_share()),
        policies={name: _measure(trials.frames[name]) for name in POLICIES},
    )


def _cpu_share() -> float:
    """Return the share of a core that this program gets when it asks for all of it."""
    started = time.perf_counter()
    cpu_before = time.thread_time()
    while time.perf_counter() < started + SPIN_SECONDS:
        pass
    return min((time.thread_time() - cpu_before) / (time.perf_counter() - started), 1.0)


def _nap_lateness() -> float:
    started = time.perf_counter()
    time.sleep(NAP_SECONDS)
    return time.perf_counter() - started - NAP_SECONDS


def _measure(frames: list[Frame]) -> Trial:
    seconds = frames[-1].finished - frames[0].finished
    leads = [frame.shown - frame.finished for frame in frames]  # how far each picture is ahead of the clock
    errors = [later - earlier for earlier, later in pairwise(leads)]
    return Trial(
        frames=len(frames),
        fps=(len(frames) - 1) / seconds,
        speed=(frames[-1].shown - frames[0].shown) / seconds,
        error_ms=rms_ms(errors),
        median_ms=1000 * median(map(abs, errors)),
    )

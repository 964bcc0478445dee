"""What `arkanoid probe` has measured on this computer, and the advice that follows from it."""

from dataclasses import asdict, dataclass
from typing import Any

from arkanoid.lab.fairness import NOTICEABLE_MS
from arkanoid.loop import DEFAULT, STEP
from arkanoid.loop.beat import reported_period

ENOUGH_FRAMES = 32
LEAST_CPU_SHARE = 0.8  # With less of a core, other programs decide when frames come.
LEAST_RATE_SHARE = 0.9  # of the display's rate; the probe draws so little that any idle computer keeps up
TRUE_SPEED_SHARE = 0.05
COLUMNS_MEANING = (
    "A speed of 1.00 is the true speed. The last two columns say how unevenly the picture moved,\n"
    "over all frames (RMS) and in a typical frame. Smaller is better."
)


@dataclass(frozen=True)
class Trial:
    """How one policy did."""

    frames: int
    fps: float
    speed: float
    error_ms: float  # RMS
    median_ms: float  # One stray hitch does not move this.


@dataclass(frozen=True)
class Findings:
    """All that the probe has measured."""

    reported_hz: float  # 0 when unknown
    measured_hz: float  # 0 unless vsync blocks
    vsync_blocks: bool
    refresh_times: bool  # whether the system tells when the display refreshed
    sleep_late_ms: float
    sleep_worst_ms: float
    cpu_share: float  # of a core, which the probe got when it asked for all of it
    policies: dict[str, Trial]

    @property
    def cannot_judge(self) -> str | None:
        """Why these figures cannot tell the policies apart, or None if they can."""
        usual = self.policies[DEFAULT]
        if self.cpu_share < LEAST_CPU_SHARE:
            return f"The computer is busy: the probe got only {self.cpu_share:.0%} of a core."
        if not self._keeps_up(usual):
            return f"The computer is overloaded: it drew {usual.fps:.0f} of {self._display_hz:.0f} frames a second."
        if usual.frames < ENOUGH_FRAMES:
            return f"Only {usual.frames} frames were shown, which is too few."
        return None

    @property
    def recommended(self) -> str | None:
        if self.cannot_judge:
            return None
        better = [name for name, trial in self.policies.items() if self._beats_default(trial)]
        return min(better, key=lambda name: self.policies[name].error_ms, default=DEFAULT)

    @property
    def _display_hz(self) -> float:
        return self.measured_hz or 1 / (reported_period(self.reported_hz) or STEP)

    def _keeps_up(self, trial: Trial) -> bool:
        return trial.fps >= LEAST_RATE_SHARE * self._display_hz

    def _beats_default(self, trial: Trial) -> bool:
        """Return whether a policy is clearly more even, at the full frame rate and at true speed."""
        usual = self.policies[DEFAULT]
        gain_ms = min(usual.error_ms - trial.error_ms, usual.median_ms - trial.median_ms)
        return self._keeps_up(trial) and abs(trial.speed - 1) < TRUE_SPEED_SHARE and gain_ms > NOTICEABLE_MS

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {"recommended": self.recommended, "cannot_judge": self.cannot_judge}

    def as_text(self) -> str:
        reported = f"{self.reported_hz:.2f} Hz" if self.reported_hz else "unknown"
        vsync = f"waits for the display, at {self.measured_hz:.2f} Hz" if self.vsync_blocks else "does not wait"
        lines = [
            f"Reported refresh  {reported}",
            f"Vsync             {vsync}",
            f"Refresh times     {'given' if self.refresh_times else 'not given'} by the system",
            f"A sleep of 1 ms   ends {self.sleep_late_ms:.2f} ms late, and at worst {self.sleep_worst_ms:.2f} ms",
            "",
            "policy           fps   speed  error_ms  median_ms",
        ]
        for name, trial in self.policies.items():
            lines.append(f"{name:12}{trial.fps:8.1f}{trial.speed:8.2f}{trial.error_ms:10.2f}{trial.median_ms:11.2f}")
        return "\n".join([*lines, "", COLUMNS_MEANING, "", self._advice()])

    def _advice(self) -> str:
        if self.cannot_judge:
            return (
                f"The probe cannot judge which policy is best. {self.cannot_judge} Close other programs and try again."
            )
        if self.recommended == DEFAULT:
            return f"Recommended: {DEFAULT}, the default. No other policy was clearly more even at true speed."
        return f"Recommended: --loop={self.recommended}, the most even at true speed."

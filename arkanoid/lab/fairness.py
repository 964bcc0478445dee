"""These rules say which runs may be compared by their animation error, and when a difference counts.

A small error alone proves nothing: a slideshow that shows each picture for exactly as long has none.
"""

import math
from enum import StrEnum

from arkanoid.lab.figures import Figures, Results

SLIDESHOW_FPS = 24.0  # the rate of film; below it, the eye sees separate pictures
RATE_TOLERANCE = 0.98  # so that 23.98 FPS counts as 24, and 29.97 as half of 60
LOWEST_RATE_SHARE = 0.5  # of the best policy's frame rate; drawing on every second refresh is a fair trade
NOTICEABLE_MS = 0.5  # half a pixel at 1,000 pixels a second
NOTICEABLE_SHARE = 0.15  # of the smaller error
STANDARD_ERRORS = 2.0  # by which two errors must differ, or another run might reverse them


class Flaw(StrEnum):
    """A flaw keeps a run out of the comparison, however small its error is."""

    SPIRAL = "spiral"
    SLIDESHOW = "slideshow"
    WRONG_SPEED = "wrong speed"
    LOW_RATE = "low frame rate"


def is_slideshow(fps: float, refresh_hz: float = math.inf) -> bool:
    """Return whether a frame rate is too low to look like motion. No policy is blamed for a slow display."""
    return fps < RATE_TOLERANCE * min(SLIDESHOW_FPS, refresh_hz)


def flaw_of(results: Results, policy: str, display: str) -> Flaw | None:
    run = results[policy][display]
    if run.spirals:
        return Flaw.SPIRAL
    if is_slideshow(run.fps, run.refresh_hz):
        return Flaw.SLIDESHOW
    if not run.true_speed:
        return Flaw.WRONG_SPEED
    best_fps = max(runs[display].useful_fps for runs in results.values())
    if run.useful_fps < RATE_TOLERANCE * LOWEST_RATE_SHARE * best_fps:
        return Flaw.LOW_RATE
    return None


def sound_runs(results: Results, display: str) -> dict[str, Figures]:
    """Return the runs on this display that have no flaw, by policy."""
    return {policy: runs[display] for policy, runs in results.items() if not flaw_of(results, policy, display)}


def beats(results: Results, policy: str, rival: str, display: str) -> bool:
    """Return whether a policy is sound on this display, while its rival is flawed or noticeably less even."""
    if flaw_of(results, policy, display):
        return False
    if flaw_of(results, rival, display):
        return True
    ours = results[policy][display]
    theirs = results[rival][display]
    chance_ms = STANDARD_ERRORS * math.hypot(ours.chance_ms, theirs.chance_ms)
    return theirs.error_ms - ours.error_ms > max(NOTICEABLE_MS, NOTICEABLE_SHARE * ours.error_ms, chance_ms)

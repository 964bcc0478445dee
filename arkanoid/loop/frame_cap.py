"""A cap on the frame rate, and how it fits a display."""

import math

from arkanoid.loop.beat import reported_period
from arkanoid.loop.pacer import sleep_until
from arkanoid.loop.policy import Host

LEAST_MAX_FPS = 10
MOST_MAX_FPS = 1000
# Rates agree if the display's is this much below the cap, as 119 Hz is for 60 FPS, or hardly above it.
BELOW_SHARE = 0.01
ABOVE_SHARE = 0.003  # A cap of 238 on a variable-refresh display of 240 Hz must take effect.


def refreshes_per_frame(cap_period: float, refresh_period: float) -> int:
    """Return how many refreshes each frame takes under the cap, or 0 if no whole number gives the cap's rate."""
    refreshes = max(math.ceil(cap_period * (1 - ABOVE_SHARE) / refresh_period), 1)
    if refreshes == 1 or refreshes * refresh_period <= cap_period * (1 + BELOW_SHARE):
        return refreshes
    return 0


class FrameCap:
    """Keeps the cap for a policy that does not keep it itself, by a sleep before each frame."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._due = -math.inf

    def wait(self, cap_period: float) -> None:
        host = self._host
        refresh_period = reported_period(host.refresh_rate)
        if host.vsync and refresh_period and refreshes_per_frame(cap_period, refresh_period) == 1:
            cap_period *= 1 - ABOVE_SHARE  # This leaves the pace to the display, unless the driver ignores vsync.
        self._due = max(self._due + cap_period, host.now() - cap_period)
        sleep_until(host, self._due)

"""The default policy in a window under a compositor, with each kind of driver, on a simulated clock."""

import math
import random
from itertools import pairwise

import pytest

from arkanoid.desktop.windows.compositor import CompositorWait
from arkanoid.loop import POLICIES

SECONDS = 12


class Composited:
    """A host whose window is under a simulated compositor.

    `swap` is "waits", "queues" (waits once three frames are ahead), "ignores" or "works" (a software renderer).
    """

    vsync = True

    def __init__(self, hertz, swap, load):
        self.refresh_rate = hertz
        self.swap = swap
        self.load = load
        self.wait = CompositorWait(hertz)
        self.time = 0.0
        self.game_time = 0.0
        self.step = 0.0
        self.picture = 0.0
        self.presented = 0.0
        self.queued_until = 0
        self.shown = {}  # the game time of the newest picture, by refresh
        self.chance = random.Random(1)

    def now(self):
        self.time += 1e-6
        return self.time

    def sleep(self, seconds):
        self.time += max(seconds, 0) + self.chance.uniform(0, 0.0005)

    def poll(self):
        return self.time < SECONDS

    def update(self, dt):
        self.game_time += dt
        self.step = dt

    def draw(self, alpha):
        self.picture = self.game_time - (1 - alpha) * self.step
        self.time += self.load(self.time) / self.refresh_rate * self.chance.uniform(0.9, 1.1)

    def _wait_for(self, refresh):
        self.time = max(self.time, refresh / self.refresh_rate + self.chance.uniform(1e-5, 1e-4))

    @property
    def _next_refresh(self):
        return math.floor(self.time * self.refresh_rate) + 1

    def present(self):
        started = self.time
        self.time += 0.002 if self.swap == "works" else 0.0001
        refresh = self._next_refresh
        if self.swap == "waits":
            self._wait_for(refresh)
        elif self.swap == "queues":
            refresh = self.queued_until = max(refresh, self.queued_until + 1)
            self._wait_for(refresh - 3)
        self.shown[refresh] = self.picture
        swapping = self.time - started
        if self.wait.needed:
            self._wait_for(self._next_refresh)
        self.wait.measure(swapping, self.time - self.presented)
        self.presented = self.time


@pytest.mark.parametrize("hertz", [59.94, 75, 144])
@pytest.mark.parametrize("swap", ["waits", "queues", "ignores", "works"])
@pytest.mark.parametrize("load", [lambda time: 0.25, lambda time: 0.9 if time < 2 else 0.4], ids=["light", "easing"])
def test_each_refresh_gets_one_frame_and_motion_is_even(hertz, swap, load):
    host = Composited(hertz, swap, load)
    POLICIES["steady"](host).run()
    second_half = {refresh: time for refresh, time in host.shown.items() if refresh > hertz * SECONDS / 2}
    assert {later - earlier for earlier, later in pairwise(second_half)} == {1}
    assert max(abs(later - earlier - 1 / hertz) for earlier, later in pairwise(second_half.values())) < 0.0003
    assert host.wait.needed == (swap in ("ignores", "works")) or swap == "queues"

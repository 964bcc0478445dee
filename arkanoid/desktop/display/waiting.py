"""Waits for the graphics driver without spinning, and never for long.

`glFinish` would be simpler. But NVIDIA's driver keeps a core busy inside it, and with a hidden window it may not end.
"""

import time
from collections.abc import Callable

from pyglet import gl

SHORTEST_NAP_SECONDS = 0.0002
LONGEST_NAP_SECONDS = 0.002
PATIENCE_SECONDS = 0.1
TRIAL_SECONDS = 0.5  # A driver is judged by this much waiting, because it may really work in a single wait.


def wait_until(is_done: Callable[[], bool], expected_at: float = 0.0) -> bool:
    """Ask between naps, and return whether it was done in time. Naps are longer while `expected_at` is far off."""
    give_up_at = time.perf_counter() + PATIENCE_SECONDS
    while not is_done():
        now = time.perf_counter()
        if now > give_up_at:
            return False
        time.sleep(max(SHORTEST_NAP_SECONDS, min((expected_at - now) / 2, LONGEST_NAP_SECONDS)))
    return True


class Fence:
    """A mark among the OpenGL commands, which tells when all commands before it have been carried out."""

    def __init__(self) -> None:
        self._mark = gl.glFenceSync(gl.GL_SYNC_GPU_COMMANDS_COMPLETE, 0)

    def is_passed(self, within_seconds: float = 0.0) -> bool:
        """Return whether the driver gets this far in that time. After an error it has, so that nothing waits."""
        answer = gl.glClientWaitSync(self._mark, gl.GL_SYNC_FLUSH_COMMANDS_BIT, round(within_seconds * 1e9))
        return bool(answer != gl.GL_TIMEOUT_EXPIRED)

    def delete(self) -> None:
        gl.glDeleteSync(self._mark)


class FenceWaiter:
    """Lets the driver do the waiting, which is cheapest and most exact. If the driver spins, this naps from then on."""

    def __init__(self) -> None:
        self._driver_spins = False
        self._seconds = 0.0  # of the waits since the driver was last judged
        self._cpu_seconds = 0.0

    def wait(self, fence: Fence, expected_at: float = 0.0) -> None:
        if self._driver_spins:
            wait_until(fence.is_passed, expected_at)
            return
        started = time.perf_counter()
        cpu_before = time.thread_time()
        fence.is_passed(PATIENCE_SECONDS)
        self._cpu_seconds += time.thread_time() - cpu_before
        self._seconds += time.perf_counter() - started
        if self._seconds > TRIAL_SECONDS:
            self._driver_spins = self._cpu_seconds > self._seconds / 2
            self._seconds = 0.0
            self._cpu_seconds = 0.0

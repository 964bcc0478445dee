"""Waits for the graphics driver without spinning, and never for long.

`glFinish` would be simpler. But NVIDIA's driver keeps a core busy inside it, and with a hidden window it may not end.
"""

import time
from collections.abc import Callable

from pyglet import gl

SHORTEST_NAP_SECONDS = 0.0002
LONGEST_NAP_SECONDS = 0.002
PATIENCE_SECONDS = 0.1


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

    def is_passed(self) -> bool:
        """Return whether the driver has got this far. After an error it counts as passed, so that nothing waits."""
        return bool(gl.glClientWaitSync(self._mark, gl.GL_SYNC_FLUSH_COMMANDS_BIT, 0) != gl.GL_TIMEOUT_EXPIRED)

    def delete(self) -> None:
        gl.glDeleteSync(self._mark)

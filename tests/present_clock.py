"""The real command, with each flip waiting for X Present's next refresh as it would for a monitor's.

No swap blocks under Xvfb, but its Present extension keeps a clock, whose rate -fakescreenfps sets.
"""

import ctypes
import sys
from contextlib import contextmanager
from ctypes import c_uint32, c_uint64, c_void_p

from tests.driving import xvfb

COMMAND = [sys.executable, "-m", __name__]  # from the root of the project
COMPLETE_NOTIFY_MASK = 2


@contextmanager
def display_at(hertz):
    with xvfb("1280x720", "-fakescreenfps", str(hertz)) as name:
        yield name


class PresentClock:
    def __init__(self, window):
        self._xcb = ctypes.CDLL("libxcb.so.1")
        self._present = ctypes.CDLL("libxcb-present.so.0")
        self._xcb.xcb_connect.restype = self._xcb.xcb_wait_for_event.restype = c_void_p
        self._connection = c_void_p(self._xcb.xcb_connect(None, None))
        self._window = c_uint32(window)
        events = c_uint32(self._xcb.xcb_generate_id(self._connection))
        self._present.xcb_present_select_input(self._connection, events, self._window, COMPLETE_NOTIFY_MASK)
        self._free = ctypes.CDLL(None).free

    def wait(self):
        target, divisor, remainder = map(c_uint64, (0, 1, 0))
        self._present.xcb_present_notify_msc(self._connection, self._window, 0, target, divisor, remainder)
        self._xcb.xcb_flush(self._connection)
        self._free(c_void_p(self._xcb.xcb_wait_for_event(self._connection)))


def main():
    from arkanoid import cli
    from arkanoid.desktop.start import import_arcade

    import_arcade(mute=True)
    import arcade

    flip = arcade.Window.flip
    clocks = {}

    def flip_and_wait(window):
        flip(window)
        if window not in clocks:
            clocks[window] = PresentClock(window._window)
        clocks[window].wait()

    arcade.Window.flip = flip_and_wait
    return cli.main()


if __name__ == "__main__":
    sys.exit(main())

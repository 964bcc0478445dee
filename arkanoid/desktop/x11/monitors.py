"""The monitors of an X11 desktop, as its window manager sees them.

pyglet lists the graphics card's outputs instead. That makes the server probe them, which can stall the picture, and
it is wrong for a monitor that has two outputs or that the player has split in two.
"""

from ctypes import POINTER, Structure, byref, c_int, c_ulong, c_void_p
from typing import Any

from pyglet.libs.x11 import xlib as _xlib

from arkanoid.desktop.placing import Area, Monitor

xlib: Any = _xlib


class MonitorInfo(Structure):
    """XRRMonitorInfo."""

    _fields_ = (
        ("name", c_ulong),
        ("primary", c_int),
        ("automatic", c_int),
        ("output_count", c_int),
        ("area", c_int * 4),
        ("millimetres", c_int * 2),
        ("outputs", c_void_p),
    )


def list_monitors(display: Any) -> list[Monitor]:
    """Return the monitors with the primary one first, or none where there is no RandR 1.5."""
    try:
        from pyglet.libs.x11 import xrandr
    except ImportError:  # The system lacks libXrandr.
        return []
    library: Any = xrandr.lib
    library.XRRGetMonitors.restype = POINTER(MonitorInfo)
    count = c_int()
    infos = library.XRRGetMonitors(display, c_ulong(xlib.XDefaultRootWindow(display)), True, byref(count))
    if not infos:
        return []
    primary_first = sorted(infos[: count.value], key=lambda info: not info.primary)
    monitors = [Monitor(_name(display, info), Area(*info.area)) for info in primary_first]
    library.XRRFreeMonitors(infos)
    return monitors


def _name(display: Any, info: MonitorInfo) -> str:
    name: bytes = xlib.XGetAtomName(display, info.name) or b""
    return name.decode(errors="replace")

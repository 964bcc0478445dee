"""Patches for pyglet's gamepads on macOS. This follows pyglet's source and has never run on a Mac.

Every system imports this file, so what only macOS has or needs is imported inside the functions.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_ulong, c_void_p
from typing import Any

import pyglet

from arkanoid.desktop.input import pad_layouts

GENERIC_DESKTOP_PAGE = 1
PAD_USAGES = (4, 5, 8)  # on that page: joystick, gamepad and multi-axis controller


@contextmanager
def only_gamepads() -> Iterator[None]:
    """Make pyglet ask for gamepads alone, if it is first imported inside this block. Other systems are not affected.

    As Arcade is imported, pyglet asks IOKit for every device. That includes the keyboard, so macOS asks the player to
    let the game receive keystrokes from any application.
    """
    libraries: Any = pyglet.lib
    load = libraries.load_library

    def load_mended(*names: str, **options: Any) -> Any:
        library = load(*names, **options)
        if options.get("framework") == "IOKit":
            _narrow_matching(library)
        return library

    libraries.load_library = load_mended
    try:
        yield
    finally:
        libraries.load_library = load


def mend() -> None:
    """Patch pyglet's gamepads. Call this before making its manager of gamepads."""
    from pyglet.input.macos import darwin_hid

    backend: Any = darwin_hid

    def as_joystick(device: Any) -> Any:
        is_pad = device.is_joystick() or device.is_gamepad()
        return is_pad and backend.Joystick(backend.PygletDevice(None, device))

    backend.PygletDevice.device_value_changed = _set_control
    pad_layouts.mend("Mac OS X", backend, as_joystick)


def _set_control(device: Any, hid_device: Any, value: Any) -> None:
    """Pass a reported value to its control, if it has one. A PlayStation pad also reports its sensors and the like."""
    control = device._controls.get(value.element.cookie)
    if control is not None and value.intvalue is not None:
        control.value = value.intvalue


def _narrow_matching(iokit: Any) -> None:
    """Patch the IOKit library so that a request for every device matches only gamepads."""
    import plistlib

    from pyglet.libs.darwin import cocoapy

    core: Any = cocoapy.cf
    core.CFPropertyListCreateWithData.restype = c_void_p
    core.CFSetCreate.restype = c_void_p
    copy_devices = iokit.IOHIDManagerCopyDevices
    copy_devices.restype = c_void_p

    def match_gamepads(manager: c_void_p, every_device: None) -> None:
        wanted = plistlib.dumps([{"DeviceUsagePage": GENERIC_DESKTOP_PAGE, "DeviceUsage": each} for each in PAD_USAGES])
        data = c_void_p(core.CFDataCreate(None, wanted, len(wanted)))
        criteria = c_void_p(core.CFPropertyListCreateWithData(None, data, c_ulong(0), None, None))
        iokit.IOHIDManagerSetDeviceMatchingMultiple(manager, criteria)
        core.CFRelease(criteria)
        core.CFRelease(data)

    def copy_devices_or_empty_set(manager: c_void_p) -> Any:
        """Return the matching devices. For none IOKit gives a null pointer, on which pyglet would crash."""
        return copy_devices(manager) or core.CFSetCreate(None, None, c_ulong(0), None)

    iokit.IOHIDManagerSetDeviceMatching = match_gamepads
    iokit.IOHIDManagerCopyDevices = copy_devices_or_empty_set

"""Stand-ins for the libraries of macOS, under pyglet's own macOS code. They model only what that code asks of them.

`install` changes pyglet for good, so each scene at the end of this file is played in a process of its own.
"""

import os
import plistlib
import sys
from ctypes import c_void_p
from dataclasses import dataclass, field
from importlib import import_module
from types import SimpleNamespace
from unittest.mock import MagicMock

import pyglet

# kinds of object
DEVICE = 1
ELEMENT = 2
VALUE = 3
PLAIN = 4
# kinds of element
AXIS = 1
BUTTON = 2
# usages
GAMEPAD = 5
KEYBOARD = 6
SENSOR_PAGE = 0xFF00
objects = {}  # by the pointer that stands for each


def pointer_to(thing):
    objects[id(thing)] = thing
    return id(thing)


def follow(pointer):
    """Return the object. A null pointer would crash a Mac, and ends the process here, whatever pyglet catches."""
    address = getattr(pointer, "value", pointer)
    if not address:
        print("followed a null pointer", file=sys.stderr, flush=True)
        os._exit(1)
    return objects[address]


@dataclass(eq=False)
class Element:
    type: int
    page: int
    usage: int
    kind = ELEMENT


@dataclass(eq=False)
class Device:
    usage: int
    properties: dict
    elements: list = field(default_factory=list)
    callback = None
    kind = DEVICE

    def report(self, element, number, length=1):
        value = SimpleNamespace(kind=VALUE, element=element, number=number, length=length)
        self.callback(None, 0, None, pointer_to(value))


def library(**functions):
    made = MagicMock()
    for name, function in functions.items():
        getattr(made, name).side_effect = function
    return made


def install(devices):
    """Return the stand-ins for IOKit and for pyglet's bridge to Cocoa."""
    known_types = {}
    usages = []  # that the manager matches; none means all

    def to_python(pointer):
        if not getattr(pointer, "value", pointer):
            return None
        thing = follow(pointer)
        return known_types[thing.kind](pointer) if hasattr(thing, "kind") else thing

    def all_to_python(pointer):
        return [to_python(c_void_p(pointer_to(thing))) for thing in follow(pointer)]

    def copy_devices(manager):
        matching = [device for device in devices if not usages or device.usage in usages]
        return pointer_to(matching) if matching else None

    def get_property(device, name):
        value = follow(device).properties.get(follow(name))
        return value and pointer_to(value)

    iokit = library(
        IOHIDDeviceGetTypeID=lambda: DEVICE,
        IOHIDElementGetTypeID=lambda: ELEMENT,
        IOHIDValueGetTypeID=lambda: VALUE,
        IOHIDManagerCreate=lambda *_: 1,
        IOHIDManagerSetDeviceMatchingMultiple=lambda _, wanted: usages.extend(
            each["DeviceUsage"] for each in follow(wanted) if each["DeviceUsagePage"] == 1
        ),
        IOHIDManagerCopyDevices=copy_devices,
        IOHIDDeviceGetProperty=get_property,
        IOHIDDeviceConformsTo=lambda device, page, usage: follow(device).usage == usage,
        IOHIDDeviceCopyMatchingElements=lambda device, *_: pointer_to(follow(device).elements),
        IOHIDDeviceRegisterInputValueCallback=lambda device, callback, _: setattr(follow(device), "callback", callback),
        IOHIDElementGetCookie=lambda element: element.value,
        IOHIDElementGetType=lambda element: follow(element).type,
        IOHIDElementGetUsagePage=lambda element: follow(element).page,
        IOHIDElementGetUsage=lambda element: follow(element).usage,
        IOHIDElementGetName=lambda element: None,
        IOHIDElementIsRelative=lambda element: False,
        IOHIDElementGetLogicalMin=lambda element: 0,
        IOHIDElementGetLogicalMax=lambda element: 255,
        IOHIDValueGetLength=lambda value: follow(value).length,
        IOHIDValueGetIntegerValue=lambda value: follow(value).number,
        IOHIDValueGetElement=lambda value: pointer_to(follow(value).element),
    )
    cocoa = MagicMock(known_cftypes=known_types, CFSTR=pointer_to, cftype_to_value=to_python)
    cocoa.cfarray_to_list = all_to_python
    cocoa.cfset_to_set = lambda pointer: set(all_to_python(pointer))
    cocoa.cf = library(
        CFRunLoopGetCurrent=lambda: 1,
        CFGetTypeID=lambda pointer: getattr(follow(pointer), "kind", PLAIN),
        CFRelease=follow,
        CFDataCreate=lambda _, content, length: pointer_to(content[:length]),
        CFPropertyListCreateWithData=lambda _, data, *rest: pointer_to(plistlib.loads(follow(data))),
        CFSetCreate=lambda *_: pointer_to([]),
    )
    cocoa.cocoapy = cocoa
    cocoa.CGPoint = cocoa.NSPoint = lambda x, y: (x, y)
    sys.modules["pyglet.libs.darwin"] = sys.modules["pyglet.libs.darwin.cocoapy"] = cocoa
    load = pyglet.lib.load_library
    pyglet.lib.load_library = lambda *names, **options: iokit if options == {"framework": "IOKit"} else load(*names)
    return iokit, cocoa


def start_game(devices):
    """Import Arcade as the game does, with pyglet's macOS input, and return the stand-ins."""
    from arkanoid.desktop.start import import_arcade

    pyglet.options.shadow_window = False
    pyglet.options.audio = ("silent",)
    for module in ("app", "window", "image", "media", "text", "font"):  # these stay as they are on this system
        import_module(f"pyglet.{module}")
    libraries = install(devices)
    pyglet.compat_platform = "darwin"
    import_arcade(mute=True)
    return libraries


def keyboard():
    return Device(KEYBOARD, {"Transport": "USB", "Product": "Keyboard"})


def start_gamepads():
    from arkanoid.desktop.input.gamepads import Gamepads
    from arkanoid.desktop.input.inbox import Inbox
    from arkanoid.desktop.macos.system import MacOS

    inbox = Inbox()
    pads = Gamepads(inbox, MacOS.prepare_gamepads)
    pads.start()
    return pads, inbox


def mac_window(cocoa, monitors):
    """Return our system for pyglet's own Cocoa window, on monitors whose frames are given as Cocoa counts."""

    def rectangle(x, y, width, height):
        return SimpleNamespace(origin=SimpleNamespace(x=x, y=y), size=SimpleNamespace(width=width, height=height))

    for name in ("pyglet_delegate", "pyglet_textview", "pyglet_view", "pyglet_window", "systemcursor"):
        sys.modules[f"pyglet.window.cocoa.{name}"] = MagicMock()  # these are Objective-C classes
    sys.modules["pyglet.app.cocoa"] = pyglet.app.platform_event_loop = MagicMock()
    from pyglet.window.cocoa import CocoaWindow

    from arkanoid.desktop.input.inbox import Inbox
    from arkanoid.desktop.macos.system import MacOS

    screens = []
    for name, frame in monitors.items():
        screen = MagicMock(height=frame[3], get_monitor_name=lambda name=name: name)
        screen.get_nsscreen().frame = screen.get_nsscreen().visibleFrame = lambda frame=frame: rectangle(*frame)
        screens.append(screen)
    window = CocoaWindow.__new__(CocoaWindow)
    window._display = MagicMock(get_screens=lambda: screens, get_default_screen=lambda: screens[0])
    window._event_queue = []
    window._enable_event_queue = True
    window.close = lambda: None
    place = [0, 0, 100, 100]

    def resize(frame, *_):
        place[:] = frame.origin.x, frame.origin.y, frame.size.width, frame.size.height

    window._nswindow = library(
        frame=lambda: rectangle(*place),
        contentRectForFrameRect_=lambda frame: frame,
        frameRectForContentRect_=lambda frame: frame,
        setFrame_display_animate_=resize,
        setFrameOrigin_=lambda corner: resize(rectangle(corner.x, corner.y, *place[2:])),
    )
    return MacOS(window, Inbox())


def with_no_gamepad_no_device_is_touched():
    keys = keyboard()
    start_game([keys])
    _pads, inbox = start_gamepads()
    assert keys.callback is None
    assert inbox.take() == []


def known_and_unknown_pads_play_and_their_sensors_are_passed_over():
    x, y, sensor = Element(AXIS, 1, 0x30), Element(AXIS, 1, 0x31), Element(AXIS, SENSOR_PAGE, 0x21)
    buttons = [Element(BUTTON, 9, usage) for usage in range(1, 15)]
    dual_shock = {"Transport": "USB", "Product": "DualShock", "VendorID": 0x54C, "ProductID": 0x9CC}
    known = Device(GAMEPAD, dual_shock | {"VersionNumber": 0x100}, [x, y, sensor, *buttons])
    unknown = Device(GAMEPAD, {"Transport": "USB", "Product": "Plain pad"}, [x, y, buttons[0]])
    keys = keyboard()
    start_game([keys, known, unknown])
    _pads, inbox = start_gamepads()
    assert keys.callback is None
    assert [message.name for message in inbox.take()] == ["Plain pad"]
    known.report(sensor, 7)
    known.report(x, 0, length=39)
    known.report(buttons[1], 1)  # the cross
    unknown.report(buttons[0], 1)
    assert [message.button for message in inbox.take()] == ["a", "a"]


def the_window_and_the_captured_pointer_go_to_any_monitor():
    _iokit, cocoa = start_game([])
    system = mac_window(cocoa, {"Built-in": (0, 0, 1440, 900), "Left and above": (-1920, 500, 1920, 1080)})
    from arkanoid.desktop.placing import Area, monitor_under

    second = system.monitors()[1]
    assert system.room(second) == (-1920, 500, 1920, 1080)
    system.show(Area(-1600, 600, 1280, 720), maximised=False)
    assert system.area == (-1600, 600, 1280, 720)
    assert monitor_under(system.area, system.monitors()) == second
    system.capture_mouse()
    cocoa.quartz.CGDisplayMoveCursorToPoint.assert_not_called()
    cocoa.quartz.CGWarpMouseCursorPosition.assert_called_once_with((-960, -60))


def the_screen_is_kept_on_by_an_assertion_that_is_released():
    iokit, cocoa = start_game([])
    system = mac_window(cocoa, {"Built-in": (0, 0, 1440, 900)})
    iokit.IOPMAssertionCreateWithName.side_effect = lambda *given: setattr(given[-1]._obj, "value", 7)
    system.keep_screen_on(True)
    assert follow(iokit.IOPMAssertionCreateWithName.call_args.args[0]) == "PreventUserIdleDisplaySleep"
    system.keep_screen_on(False)
    assert iokit.IOPMAssertionRelease.call_args.args[0].value == 7


SCENES = (
    with_no_gamepad_no_device_is_touched,
    known_and_unknown_pads_play_and_their_sensors_are_passed_over,
    the_window_and_the_captured_pointer_go_to_any_monitor,
    the_screen_is_kept_on_by_an_assertion_that_is_released,
)

if __name__ == "__main__":
    globals()[sys.argv[1]]()

"""The window's place and input on macOS. This follows pyglet's source and has never run on a Mac.

Cocoa is reached only through the window and the event loop, and pyglet's modules for macOS are imported inside the
functions. That lets tests on other systems stand in for them.
"""

import math
from ctypes import byref, c_uint32, c_void_p
from typing import Any

import pyglet
from pyglet.window import key

from arkanoid.desktop.input.inbox import Inbox
from arkanoid.desktop.input.keys import Key, symbol_for
from arkanoid.desktop.macos import gamepads
from arkanoid.desktop.placing import Area, Monitor, Size
from arkanoid.desktop.system import System

# What each place bears on a US keyboard, by key code.
US_CHARACTERS = dict(enumerate("asdfhgzxcv\0bqweryt123465=97-80]ou[ip\0lj'k;\\,/nm.\0 `"))
KEY_DOWN = 10  # a type of event
MAKE_KEY_EVENT = (
    "keyEventWithType_location_modifierFlags_timestamp_windowNumber_context_"
    "characters_charactersIgnoringModifiers_isARepeat_keyCode_"
)
FULLSCREEN_STYLE = 1 << 14
FULLSCREEN_PRIMARY = 1 << 7
TERMINATE_CANCEL = 0
ASSERTION_ON = 255


class MacOS(System):
    """The window's place and input on macOS."""

    def __init__(self, window: Any, inbox: Inbox) -> None:
        super().__init__(window, inbox)
        self._loop: Any = pyglet.app.platform_event_loop
        self._cocoa = window._nswindow
        self._early_text = ""
        self._screen_assertion = c_uint32()
        self._pyglet_set_mouse_position = window.set_mouse_position
        window.set_mouse_position = self._set_mouse_position
        self._cocoa.setCollectionBehavior_(FULLSCREEN_PRIMARY)
        self._close_instead_of_terminating()

    @staticmethod
    def prepare_gamepads() -> bool:
        gamepads.mend()
        return True

    def keep_screen_on(self, wanted: bool) -> None:
        from pyglet.input.macos import darwin_hid

        hid: Any = darwin_hid  # it has loaded IOKit and Core Foundation
        if not wanted:
            hid.iokit.IOPMAssertionRelease(self._screen_assertion)
            return
        kind = c_void_p(hid.CFSTR("PreventUserIdleDisplaySleep"))
        reason = c_void_p(hid.CFSTR("A gamepad is in use"))
        hid.iokit.IOPMAssertionCreateWithName(kind, ASSERTION_ON, reason, byref(self._screen_assertion))
        hid.cf.CFRelease(kind)
        hid.cf.CFRelease(reason)

    def after_events(self) -> None:
        self._report_early_text()  # what a repeat or an input method gave
        super().after_events()

    def _close_instead_of_terminating(self) -> None:
        """Make Cmd+Q and the Dock's Quit close the window. They would end the process with nothing saved."""
        from pyglet.app import cocoa

        def applicationShouldTerminate_(delegate: Any, sender: Any) -> int:
            self.window.dispatch_event("on_close")
            return TERMINATE_CANCEL

        cocoa._AppDelegate_Implementation._AppDelegate.method("Q@")(applicationShouldTerminate_)
        self._loop.NSApp.setDelegate_(None)  # it asks a delegate what it can do only once
        self._loop.NSApp.setDelegate_(self._loop.appdelegate)

    # The window's place. Cocoa counts upwards, from the bottom left of the primary monitor.

    @property
    def area(self) -> Area:
        return _as_area(self._cocoa.contentRectForFrameRect_(self._cocoa.frame()))

    @property
    def size(self) -> Size:
        return self.window._width, self.window._height

    @property
    def maximised(self) -> bool:
        return bool(self._cocoa.isZoomed())

    @property
    def fullscreen(self) -> bool:
        return bool(self._cocoa.styleMask() & FULLSCREEN_STYLE)

    def monitors(self) -> list[Monitor]:
        return list(self._cocoa_screens())

    def room(self, monitor: Monitor) -> Area:
        screen = self._cocoa_screens().get(monitor)
        return _as_area(self._cocoa.contentRectForFrameRect_(screen.visibleFrame())) if screen else monitor.area

    def _cocoa_screens(self) -> dict[Monitor, Any]:
        """Return Cocoa's object for each monitor. The system lists the primary one first."""
        named = [(screen.get_monitor_name(), screen.get_nsscreen()) for screen in self.window.display.get_screens()]
        return {Monitor(name, _as_area(screen.frame())): screen for name, screen in named if screen}

    def show(self, area: Area, maximised: bool) -> None:
        self.window.set_size(area.width, area.height)
        corner = self._cocoa.frame().origin  # the frame has its title at the top, and no border
        corner.x, corner.y = area.x, area.y
        self._cocoa.setFrameOrigin_(corner)
        self.window.set_visible(True)
        self.window.activate()
        if maximised and not self.maximised:
            self.window.maximize()

    def fill_screen(self, fullscreen: bool) -> None:
        if fullscreen != self.fullscreen:
            self._cocoa.toggleFullScreen_(None)

    # The mouse. Cocoa reports the travel of any pointer, so pyglet's exclusive mouse serves.

    def capture_mouse(self) -> bool:
        self.window.set_exclusive_mouse(True)
        self.window._mouse_in_window = True  # or pyglet drops every move, if the pointer was outside
        return True

    def _set_mouse_position(self, x: float, y: float, absolute: bool = False) -> None:
        """Put the pointer at a place in the window, on whichever monitor that is.

        pyglet does this as it captures the mouse. It gives a place on the desktop to a call that takes a place on one
        monitor, so on any but the primary monitor the pointer lands outside the window, and clicks go elsewhere.
        """
        if not absolute:
            corner = self._cocoa.frame().origin
            x = corner.x + x
            y = self.window.display.get_default_screen().height - (corner.y + y)  # Quartz counts downwards
        self._pyglet_set_mouse_position(x, y, absolute=True)

    def free_mouse(self) -> None:
        self.window.set_exclusive_mouse(False)

    def on_deactivate(self) -> None:
        # pyglet would capture the mouse again on the way back, whether or not it is still wanted.
        self.window._delegate.did_pause_exclusive_mouse = False
        self._cocoa.setMovable_(True)
        super().on_deactivate()

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx * self.window.scale, dy)  # pyglet gives moves in pixels, but drags in points

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> None:
        """Report the wheel. pyglet has it upside down, and gives a wheel's slow notch as a tenth of a step."""
        notch = scroll_y and not self._event.hasPreciseScrollingDeltas()
        self.inbox.scrolled(-math.copysign(1, scroll_y) if notch else -scroll_y)

    # The keyboard. pyglet names a key by what it types with Shift, and by None where that is not ASCII.

    @property
    def _event(self) -> Any:
        """The event that Cocoa is delivering now."""
        return self._loop.NSApp.currentEvent()

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        """Report a press by the key's place, and then the text that came ahead of it."""
        place = self._event.keyCode()
        if symbol is None or symbol <= key.ASCIITILDE:
            symbol = self.symbol_of(_read_key(self._event, place))
        self.inbox.key_down(place, symbol, modifiers, US_CHARACTERS.get(place, ""))
        self._report_early_text()
        if symbol == key.CAPSLOCK or (modifiers & key.MOD_COMMAND and self._event.type() == KEY_DOWN):
            self.inbox.key_up(place)  # no release will come

    def read_layout(self) -> list[Key]:
        """Ask what each key would type, by making up a press of it that is never sent."""
        from pyglet.app import cocoa as pyglet_cocoa

        cocoa: Any = pyglet_cocoa
        make_event = getattr(cocoa.NSEvent, MAKE_KEY_EVENT)
        places = [place for place, character in US_CHARACTERS.items() if character >= " "]
        with cocoa.AutoReleasePool():
            nowhere = cocoa.cocoapy.NSPoint(0, 0)
            no_text = cocoa.cocoapy.get_NSString("")
            events = {
                place: make_event(KEY_DOWN, nowhere, 0, 0, 0, None, no_text, no_text, False, place) for place in places
            }
            return [_read_key(event, place) for place, event in events.items() if event]

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self.inbox.key_up(self._event.keyCode())
        if symbol in (key.LCOMMAND, key.RCOMMAND):
            self.inbox.release_keys()  # those that came up meanwhile were not reported

    def on_text(self, text: str) -> None:
        """Keep typed text until its key has been reported. Only macOS sends the text before the key."""
        event = self._event
        repeat = event and event.type() == KEY_DOWN and event.isARepeat()
        if not repeat or event.keyCode() in self.inbox.held:
            self._early_text += text

    def on_text_motion(self, motion: int) -> None:
        if motion == key.MOTION_BACKSPACE:
            self.on_text("\b")

    def _report_early_text(self) -> None:
        self.inbox.typed(self._early_text)
        self._early_text = ""


def _as_area(rectangle: Any) -> Area:
    return Area(*map(int, (rectangle.origin.x, rectangle.origin.y, rectangle.size.width, rectangle.size.height)))


def _read_key(event: Any, place: int) -> Key:
    """Return the key of a Cocoa event, by the character that it types with no modifier."""
    plain = event.charactersByApplyingModifiers_(0)
    character = plain.UTF8String().decode(errors="ignore") if plain else ""
    us_character = US_CHARACTERS.get(place, "")
    return Key(symbol_for(character, us_character, place), character, us_character)

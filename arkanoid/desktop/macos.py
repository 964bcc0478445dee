"""macOS. This follows pyglet's source and has never run on a Mac.

Cocoa is reached only through the window and the event loop, so that tests can stand in for it.
"""

import math
from typing import Any

import pyglet
from pyglet.window import key

from arkanoid.desktop import pad_layouts
from arkanoid.desktop.inbox import Inbox
from arkanoid.desktop.keys import symbol_for
from arkanoid.desktop.system import Area, Size, System

# What each place bears on a US keyboard, by key code.
US_CHARACTERS = dict(enumerate("asdfhgzxcv\0bqweryt123465=97-80]ou[ip\0lj'k;\\,/nm.\0 `"))
KEY_DOWN = 10  # a type of event
FULLSCREEN_STYLE, FULLSCREEN_PRIMARY = 1 << 14, 1 << 7
TERMINATE_CANCEL = 0


class MacOS(System):
    def __init__(self, window: Any, inbox: Inbox) -> None:
        super().__init__(window, inbox)
        self._loop: Any = pyglet.app.platform_event_loop
        self._cocoa = window._nswindow
        self._early_text = ""
        self._cocoa.setCollectionBehavior_(FULLSCREEN_PRIMARY)
        self._close_instead_of_terminating()

    @staticmethod
    def prepare_gamepads() -> bool:
        from pyglet.input.macos import darwin_hid

        def as_joystick(device: Any) -> Any:
            is_pad = device.is_joystick() or device.is_gamepad()
            return is_pad and pyglet.input.Joystick(darwin_hid.PygletDevice(None, device))  # type: ignore[no-untyped-call]

        pad_layouts.mend("Mac OS X", darwin_hid, as_joystick)
        return True

    def after_events(self) -> None:
        self._type_now()  # what a repeat or an input method gave
        super().after_events()

    def _close_instead_of_terminating(self) -> None:
        """Cmd+Q and the Dock's Quit would end the process on the spot, with nothing saved."""
        from pyglet.app import cocoa

        def applicationShouldTerminate_(delegate: Any, sender: Any) -> int:
            self.window.dispatch_event("on_close")
            return TERMINATE_CANCEL

        cocoa._AppDelegate_Implementation._AppDelegate.method("Q@")(applicationShouldTerminate_)
        self._loop.NSApp.setDelegate_(None)  # it asks a delegate what it can do only once
        self._loop.NSApp.setDelegate_(self._loop.appdelegate)

    # The window's place.

    @property
    def size(self) -> Size:
        return self.window._width, self.window._height

    @property
    def maximised(self) -> bool:
        return bool(self._cocoa.isZoomed())

    @property
    def fullscreen(self) -> bool:
        return bool(self._cocoa.styleMask() & FULLSCREEN_STYLE)

    def room(self) -> Area | None:
        """From the bottom left, as Cocoa counts."""
        if not (screen := self._cocoa.screen()):
            return None
        inside = self._cocoa.contentRectForFrameRect_(screen.visibleFrame())
        return Area(*map(int, (inside.origin.x, inside.origin.y, inside.size.width, inside.size.height)))

    def show(self, area: Area, maximised: bool) -> None:
        self.window.set_size(area.width, area.height)
        self._cocoa.center()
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
        """pyglet has it upside down, and a wheel's slow notch comes as a tenth of a step."""
        notch = scroll_y and not self._event.hasPreciseScrollingDeltas()
        self.inbox.scrolled(-math.copysign(1, scroll_y) if notch else -scroll_y)

    # The keyboard. pyglet names a key by what it types with Shift, and by None where that is not ASCII.

    @property
    def _event(self) -> Any:
        return self._loop.NSApp.currentEvent()

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        place = self._event.keyCode()
        if symbol is None or symbol <= key.ASCIITILDE:
            plain = self._event.charactersByApplyingModifiers_(0)
            character = plain.UTF8String().decode(errors="ignore") if plain else ""
            symbol = symbol_for(character, US_CHARACTERS.get(place, ""), place)
        self.inbox.key_down(place, symbol, modifiers, US_CHARACTERS.get(place, ""))
        self._type_now()
        if symbol == key.CAPSLOCK or (modifiers & key.MOD_COMMAND and self._event.type() == KEY_DOWN):
            self.inbox.key_up(place)  # no release will come

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self.inbox.key_up(self._event.keyCode())
        if symbol in (key.LCOMMAND, key.RCOMMAND):
            self.inbox.release_keys()  # those that came up meanwhile were not reported

    def on_text(self, text: str) -> None:
        """It comes before its key, unlike anywhere else, and so is kept until the key has come."""
        event = self._event
        repeat = event and event.type() == KEY_DOWN and event.isARepeat()
        if not repeat or event.keyCode() in self.inbox.held:
            self._early_text += text

    def on_text_motion(self, motion: int) -> None:
        if motion == key.MOTION_BACKSPACE:
            self.on_text("\b")

    def _type_now(self) -> None:
        self.inbox.typed(self._early_text)
        self._early_text = ""

"""Linux and the other systems with X11 or XWayland."""

import ctypes
import locale
import re
from contextlib import suppress
from ctypes import POINTER, byref, c_int, c_uint, c_ulong
from pathlib import Path
from typing import Any

from pyglet.display.xlib import XlibScreen
from pyglet.libs.x11 import xlib as _xlib
from pyglet.window import key

from arkanoid.desktop import pad_layouts
from arkanoid.desktop.inbox import Inbox
from arkanoid.desktop.keys import US_CHARACTERS, symbol_for
from arkanoid.desktop.system import Area, System

xlib: Any = _xlib

FIRST_KEYCODE = 8  # a keycode is a scan code plus this
HOME_ROW_KEYCODES = range(38, 47)
FUNCTION_KEYSYMS = range(0xFF00, 0x10000)
GROUP_MASK = 0b11 << 13  # of a key event's state: which of the user's layouts is on
FRAME_SIDE, FRAME_TOP = 8, 40  # allowed for a frame, whose size is not known until the window is shown
FULLSCREEN = ("_NET_WM_STATE_FULLSCREEN",)
MAXIMISED = ("_NET_WM_STATE_MAXIMIZED_HORZ", "_NET_WM_STATE_MAXIMIZED_VERT")
MORE_DRAG_FORMATS = 1  # the XDND flag for a list that is too long for its message
M_MMAP_THRESHOLD = -3  # from glibc's malloc.h
LARGE_BLOCK_BYTES = 1 << 19


class X11(System):
    def __init__(self, window: Any, inbox: Inbox) -> None:
        super().__init__(window, inbox)
        self._display, self._id = window._x_display, window._window
        self._root = xlib.XDefaultRootWindow(self._display)
        self._group = 0  # which of the keyboard's layouts was last used
        self._held_at_leaving: set[int] = set()
        self._unmanaged_area: Area | None = None  # to come back to from a full screen that no window manager gave
        for handlers in (window._event_handlers, window._view_event_handlers):
            handlers[xlib.KeyPress] = handlers[xlib.KeyRelease] = self._key
        self._pyglet_drag_enter, window._event_drag_enter = window._event_drag_enter, self._drag_enter

    @staticmethod
    def prepare() -> None:
        XlibScreen.get_dpi = _dpi  # type: ignore[method-assign, assignment]
        # pyglet composes no characters unless the locale is UTF-8, and crashes in one that Xlib does not know.
        if locale.getencoding() != "UTF-8" or not xlib.XSupportsLocale():
            with suppress(locale.Error):
                locale.setlocale(locale.LC_CTYPE, "C.UTF-8")
        from pyglet.window import xlib as backend

        backend._have_utf8 = locale.getencoding() == "UTF-8" and bool(xlib.XSupportsLocale())
        with suppress(AttributeError):  # only glibc would keep each freed picture's memory for itself
            ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES)

    @staticmethod
    def prepare_gamepads() -> bool:
        # With no input devices at all, pyglet's manager fails half-built and complains as it is collected.
        if not (Path("/dev/input").exists() and Path("/proc/bus/input/devices").exists()):
            return False
        from pyglet.input.linux import evdev

        pad_layouts.mend("Linux", evdev, evdev._create_joystick)
        return True

    # The window's place.

    @property
    def scale(self) -> float:
        return float(self.window.scale)

    @property
    def maximised(self) -> bool:
        return self._has_state(MAXIMISED)

    @property
    def fullscreen(self) -> bool:
        return self._has_state(FULLSCREEN) or self._unmanaged_area is not None

    def room(self) -> Area:
        screen = self.window.screen
        left, top, right, bottom = screen.x, screen.y, screen.x + screen.width, screen.y + screen.height
        if len(work := self._numbers(self._root, "_NET_WORKAREA")) >= 4:  # of all the monitors together
            x, y, width, height = work[:4]
            if x < right and y < bottom and x + width > left and y + height > top:
                left, top, right, bottom = max(left, x), max(top, y), min(right, x + width), min(bottom, y + height)
        side, above = (round(size * self.scale * self._managed) for size in (FRAME_SIDE, FRAME_TOP))
        return Area(left + side, top + above, right - left - 2 * side, bottom - top - above - side)

    def show(self, area: Area, maximised: bool) -> None:
        # pyglet gives the window manager no position, so it would choose one.
        hints = xlib.XSizeHints(flags=xlib.USPosition | xlib.PMinSize | xlib.PWinGravity, x=area.x, y=area.y)
        hints.win_gravity, (hints.min_width, hints.min_height) = xlib.StaticGravity, self.window._minimum_size
        xlib.XSetWMNormalHints(self._display, self._id, byref(hints))
        self.window.set_size(area.width, area.height)
        xlib.XMoveWindow(self._display, self._id, area.x, area.y)
        self.window.set_visible(True)
        self.window.activate()
        self.focused = self._has_focus()  # pyglet hears of nothing while it waits for the window to appear
        if maximised:
            self._ask_state(MAXIMISED, True)

    def fill_screen(self, fullscreen: bool) -> None:
        if self._managed:
            self._ask_state(FULLSCREEN, fullscreen)
        elif fullscreen:
            monitor, (x, y) = self.window.driver.monitor(), self.window.get_location()
            self._unmanaged_area = Area(x, y, *self.size)
            xlib.XMoveResizeWindow(self._display, self._id, monitor.x, monitor.y, monitor.width, monitor.height)
        elif self._unmanaged_area:
            xlib.XMoveResizeWindow(self._display, self._id, *self._unmanaged_area)
            self._unmanaged_area = None

    @property
    def _managed(self) -> bool:
        return bool(self._numbers(self._root, "_NET_SUPPORTING_WM_CHECK"))

    def _has_focus(self) -> bool:
        focus = c_ulong()
        xlib.XGetInputFocus(self._display, byref(focus), byref(c_int()))
        return bool(focus.value == self._id)

    def _has_state(self, names: tuple[str, ...]) -> bool:
        return set(map(self._atom, names)) <= set(self._numbers(self._id, "_NET_WM_STATE"))

    def _ask_state(self, names: tuple[str, ...], wanted: bool) -> None:
        event = xlib.XEvent()
        message = event.xclient
        message.type, message.window, message.format = xlib.ClientMessage, self._id, 32
        message.message_type = self._atom("_NET_WM_STATE")
        message.data.l[: 1 + len(names)] = [wanted, *map(self._atom, names)]
        mask = xlib.SubstructureRedirectMask | xlib.SubstructureNotifyMask
        xlib.XSendEvent(self._display, self._root, False, mask, byref(event))

    def _atom(self, name: str) -> int:
        return int(xlib.XInternAtom(self._display, name.encode(), False))

    def _numbers(self, window: int, name: str) -> list[int]:
        data, count, _ = self.window.get_single_property(window, self._atom(name), xlib.AnyPropertyType)
        numbers = ctypes.cast(data, POINTER(ctypes.c_long))[:count] if data else []
        xlib.XFree(data)
        return numbers

    # The mouse.

    def _confine(self) -> int | None:
        grab = xlib.GrabModeAsync, xlib.GrabModeAsync, self._id, 0, xlib.CurrentTime
        if xlib.XGrabPointer(self._display, self._id, True, 0, *grab) != xlib.GrabSuccess:
            return None  # the window manager has it, during a drag or Alt+Tab
        other, x, unused = c_ulong(), c_int(), c_int()
        xlib.XQueryPointer(self._display, self._id, *map(byref, (other, other, unused, unused, x, unused, c_uint())))
        return x.value

    def _release(self) -> None:
        xlib.XUngrabPointer(self._display, xlib.CurrentTime)

    def _drag_enter(self, event: Any) -> None:
        """pyglet crashes when what is dragged over the window comes in three formats or fewer."""
        source, flags, *formats = event.xclient.data.l
        if flags & MORE_DRAG_FORMATS:
            self._pyglet_drag_enter(event)
        else:
            files = self._atom("text/uri-list")
            self.window._xdnd_source, self.window._xdnd_version = source, flags >> 24
            self.window._xdnd_format = files if files in formats else None

    # The keyboard. pyglet names a key by what it types, so that Shift or another layout makes it another key. It
    # crashes on one that types two letters, and loses accents while the pointer is over the window.

    def _key(self, event: Any) -> None:
        code, pressed = event.xkey.keycode, event.type == xlib.KeyPress
        modifiers = self.window._translate_modifiers(event.xkey.state)
        if code and pressed:  # a composed character comes with none
            self._group = event.xkey.state & GROUP_MASK
            us_character = US_CHARACTERS.get(code - FIRST_KEYCODE, "")
            self.inbox.key_down(code, self._symbol(code, event.xkey.state), modifiers, us_character)
        elif code:
            self.inbox.key_up(code)
        event.xkey.window = self._id  # the only one that the input method knows
        if not xlib.XFilterEvent(event, self._id) and pressed and not modifiers & (key.MOD_CTRL | key.MOD_ALT):
            self.inbox.typed(self._text(event))

    def survey_keys(self) -> None:
        for scan, character in US_CHARACTERS.items():
            self.inbox.borne[ord(character)] = self._symbol(scan + FIRST_KEYCODE, self._group)

    def _symbol(self, code: int, state: int) -> int:
        keysym = self._keysym(code, state & ~(xlib.ShiftMask | xlib.LockMask | xlib.ControlMask))
        if keysym in FUNCTION_KEYSYMS:
            return keysym  # which pyglet takes for its symbols
        latin = any(key.A <= self._keysym(home, state & GROUP_MASK) <= key.Z for home in HOME_ROW_KEYCODES)
        us_character = US_CHARACTERS.get(code - FIRST_KEYCODE, "")
        return symbol_for(chr(keysym) if keysym < 0x80 and (latin or not us_character) else "", us_character, code)

    def _keysym(self, code: int, state: int) -> int:
        keysym = xlib.KeySym()
        event = xlib.XKeyEvent(type=xlib.KeyPress, display=self._display, keycode=code, state=state)
        xlib.XLookupString(event, None, 0, byref(keysym), None)
        return int(keysym.value)

    def _text(self, event: Any) -> str:
        text = ctypes.create_string_buffer(256)
        if not self.window._x_ic:
            xlib.XLookupString(event.xkey, text, len(text) - 1, None, None)
        else:
            xlib.Xutf8LookupString(self.window._x_ic, event.xkey, text, len(text) - 1, None, byref(c_int()))
        return text.value.decode(errors="ignore")

    def on_deactivate(self) -> None:
        self._held_at_leaving |= {*self.inbox.held, *self.inbox.ignored}
        super().on_deactivate()

    def on_activate(self) -> None:
        """A key that has stayed down goes on repeating, which looks like a new press."""
        down = ctypes.create_string_buffer(32)
        xlib.XQueryKeymap(self._display, down)
        self.inbox.ignored = {code for code in self._held_at_leaving if down.raw[code // 8] >> code % 8 & 1}
        self._held_at_leaving = set()
        super().on_activate()


def _dpi(screen: XlibScreen) -> int:
    """pyglet crashes on an Xft.dpi that is no whole number."""
    resources = xlib.XResourceManagerString(screen.display._display) or b""  # type: ignore[attr-defined]
    found = re.search(rb"^Xft\.dpi:\s*([1-9]\d\d?)(?!\d)", resources, re.MULTILINE)
    return int(found[1]) if found else 96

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
from pyglet.window import xlib as backend

from arkanoid.desktop.input import pad_layouts
from arkanoid.desktop.input.inbox import Inbox
from arkanoid.desktop.input.keys import Key
from arkanoid.desktop.placing import Area, Monitor, monitor_under
from arkanoid.desktop.system import System
from arkanoid.desktop.x11.clipboard import clipboard_text
from arkanoid.desktop.x11.keys import Keyboard
from arkanoid.desktop.x11.monitors import list_monitors
from arkanoid.desktop.x11.screensaver import Screensaver

xlib: Any = _xlib

# allowed for a frame, whose size is not known until the window is shown
FRAME_SIDE = 8
FRAME_TOP = 40
FULLSCREEN = ("_NET_WM_STATE_FULLSCREEN",)
MAXIMISED = ("_NET_WM_STATE_MAXIMIZED_HORZ", "_NET_WM_STATE_MAXIMIZED_VERT")
MORE_DRAG_FORMATS = 1  # the XDND flag for a list that is too long for its message

_lost_server_handlers: list[Any] = []  # Xlib may call one after its window has gone


class X11(System):
    """The window's place and input under X11, and under Wayland through XWayland."""

    def __init__(self, window: Any, inbox: Inbox) -> None:
        super().__init__(window, inbox)
        self._display = window._x_display
        self._id = window._window
        self._root = xlib.XDefaultRootWindow(self._display)
        self._keyboard = Keyboard(self)
        self._screensaver = Screensaver(self._display, window.caption)
        self._under_wayland = self._is_xwayland()
        self._pointer_is_over = False  # Only a move proves this, as XWayland makes up the pointer's first place.
        # With no window manager we fill the screen ourselves, and keep here the area to come back to.
        self._unmanaged_area: Area | None = None
        self._pyglet_leave = window._view_event_handlers[xlib.LeaveNotify]
        window._view_event_handlers[xlib.LeaveNotify] = self._leave
        self._pyglet_drag_enter = window._event_drag_enter
        window._event_drag_enter = self._drag_enter
        _lost_server_handlers.append(xlib.XIOErrorHandler(self._on_server_lost))
        xlib.XSetIOErrorHandler(_lost_server_handlers[-1])

    @staticmethod
    def prepare() -> None:
        XlibScreen.get_dpi = _dpi  # type: ignore[method-assign, assignment]
        # pyglet composes no characters unless the locale is UTF-8, and crashes in one that Xlib does not know.
        if locale.getencoding() != "UTF-8" or not xlib.XSupportsLocale():
            with suppress(locale.Error):
                locale.setlocale(locale.LC_CTYPE, "C.UTF-8")
        backend._have_utf8 = locale.getencoding() == "UTF-8" and bool(xlib.XSupportsLocale())

    @staticmethod
    def prepare_gamepads() -> bool:
        # With no input devices at all, pyglet's manager fails half-built and complains as it is collected.
        if not (Path("/dev/input").exists() and Path("/proc/bus/input/devices").exists()):
            return False
        from pyglet.input.linux import evdev  # This is for Linux alone, and other systems have X11 too.

        pad_layouts.mend("Linux", evdev, evdev._create_joystick)
        return True

    def keep_screen_on(self, wanted: bool) -> None:
        if wanted:
            self._screensaver.hold_off()
        else:
            self._screensaver.release()

    def clipboard_length(self, text: str) -> int:
        """Return a text's length in UTF-8 bytes. Without this, pyglet would cut a copied text with accents short."""
        return len(text.encode())

    def pasted_text(self) -> str:
        return clipboard_text(self.window)

    def after_events(self) -> None:
        self._screensaver.advance()
        super().after_events()

    def _on_server_lost(self, display: Any) -> int:
        """Save the game, because the X server has gone. Xlib ends the process when this returns."""
        self.on_session_end()
        return 0

    def _is_xwayland(self) -> bool:
        """Return whether the server is XWayland. New releases have such an extension, and old ones such monitors."""
        unused = byref(c_int())
        has_extension = xlib.XQueryExtension(self._display, b"XWAYLAND", unused, unused, unused)
        return bool(has_extension) or self.monitors()[0].name.startswith("XWAYLAND")

    # The window's place.

    def scale(self, monitor: Monitor) -> float:
        return float(self.window.scale)

    @property
    def maximised(self) -> bool:
        return self._has_state(MAXIMISED)

    @property
    def fullscreen(self) -> bool:
        return self._has_state(FULLSCREEN) or self._unmanaged_area is not None

    def monitors(self) -> list[Monitor]:
        screen = self.window.screen
        return list_monitors(self._display) or [Monitor("", Area(screen.x, screen.y, screen.width, screen.height))]

    def room(self, monitor: Monitor) -> Area:
        free = monitor.area
        work = self._read_property(self._root, "_NET_WORKAREA")[:4]  # of all the monitors together
        if len(work) == 4 and free.overlap(Area(*work)).surface:
            free = free.overlap(Area(*work))
        if not self._has_window_manager:  # Then the window has no frame.
            return free
        side = round(FRAME_SIDE * self.scale(monitor))
        above = round(FRAME_TOP * self.scale(monitor))
        return Area(free.x + side, free.y + above, free.width - 2 * side, free.height - above - side)

    def show(self, area: Area, maximised: bool) -> None:
        # pyglet gives the window manager no position, so it would choose one.
        hints = xlib.XSizeHints(flags=xlib.USPosition | xlib.PMinSize | xlib.PWinGravity, x=area.x, y=area.y)
        hints.win_gravity = xlib.StaticGravity
        hints.min_width, hints.min_height = self.window._minimum_size
        xlib.XSetWMNormalHints(self._display, self._id, byref(hints))
        self.window.set_size(area.width, area.height)
        xlib.XMoveWindow(self._display, self._id, area.x, area.y)
        self.window.set_visible(True)
        self.window.activate()
        self.focused = self._has_focus()  # pyglet hears of nothing while it waits for the window to appear
        if maximised:
            self._ask_for_state(MAXIMISED, True)

    def fill_screen(self, fullscreen: bool) -> None:
        if self._has_window_manager:
            self._ask_for_state(FULLSCREEN, fullscreen)
        elif fullscreen and (monitor := monitor_under(self.area, self.monitors())):
            self._unmanaged_area = self.area
            xlib.XMoveResizeWindow(self._display, self._id, *monitor.area)
        elif self._unmanaged_area:
            xlib.XMoveResizeWindow(self._display, self._id, *self._unmanaged_area)
            self._unmanaged_area = None

    @property
    def _has_window_manager(self) -> bool:
        return bool(self._read_property(self._root, "_NET_SUPPORTING_WM_CHECK"))

    def _has_focus(self) -> bool:
        focus = c_ulong()
        xlib.XGetInputFocus(self._display, byref(focus), byref(c_int()))
        return bool(focus.value == self._id)

    def _has_state(self, names: tuple[str, ...]) -> bool:
        """Return whether the window manager says that the window is in all of these states."""
        return set(map(self._atom, names)) <= set(self._read_property(self._id, "_NET_WM_STATE"))

    def _ask_for_state(self, names: tuple[str, ...], wanted: bool) -> None:
        """Ask the window manager to turn these states of the window on or off."""
        event = xlib.XEvent()
        message = event.xclient
        message.type = xlib.ClientMessage
        message.window = self._id
        message.format = 32
        message.message_type = self._atom("_NET_WM_STATE")
        message.data.l[: 1 + len(names)] = [wanted, *map(self._atom, names)]
        mask = xlib.SubstructureRedirectMask | xlib.SubstructureNotifyMask
        xlib.XSendEvent(self._display, self._root, False, mask, byref(event))

    def _atom(self, name: str) -> int:
        """Return the X server's number for a name."""
        return int(xlib.XInternAtom(self._display, name.encode(), False))

    def _read_property(self, window: int, name: str) -> list[int]:
        """Return the numbers in a property of a window, or none if it lacks the property."""
        data, count, _ = self.window.get_single_property(window, self._atom(name), xlib.AnyPropertyType)
        numbers = ctypes.cast(data, POINTER(ctypes.c_long))[:count] if data else []
        xlib.XFree(data)
        return numbers

    # The mouse.

    @property
    def pointer_out_of_reach(self) -> bool:
        """Whether the pointer is outside the window under Wayland, which lets no program fetch it."""
        return self._under_wayland and not self._pointer_is_over

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        if self.pointer_out_of_reach:
            dx = 0  # it is measured from where the pointer was last seen
        self._pointer_is_over = True
        super().on_mouse_motion(x, y, dx, dy)

    def _leave(self, event: Any) -> None:
        """Note that the pointer has left the window, and pass the event on to pyglet."""
        if event.xcrossing.mode == xlib.NotifyNormal:  # capturing the pointer also counts as leaving
            self._pointer_is_over = False
        self._pyglet_leave(event)

    def _confine_pointer(self) -> int | None:
        grab = xlib.GrabModeAsync, xlib.GrabModeAsync, self._id, 0, xlib.CurrentTime
        if xlib.XGrabPointer(self._display, self._id, True, 0, *grab) != xlib.GrabSuccess:
            return None  # the window manager has it, during a drag or Alt+Tab
        x = c_int()
        windows = byref(c_ulong()), byref(c_ulong())
        on_desktop = byref(c_int()), byref(c_int())
        in_window = byref(x), byref(c_int())
        xlib.XQueryPointer(self._display, self._id, *windows, *on_desktop, *in_window, byref(c_uint()))
        return x.value

    def _release_pointer(self) -> None:
        xlib.XUngrabPointer(self._display, xlib.CurrentTime)

    def _drag_enter(self, event: Any) -> None:
        """Note what is being dragged over the window. pyglet crashes if it comes in three formats or fewer."""
        source, flags, *formats = event.xclient.data.l
        if flags & MORE_DRAG_FORMATS:
            self._pyglet_drag_enter(event)
        else:
            files = self._atom("text/uri-list")
            self.window._xdnd_source = source
            self.window._xdnd_version = flags >> 24
            self.window._xdnd_format = files if files in formats else None

    # The keyboard.

    def allow_input_method(self, allowed: bool) -> None:
        if allowed:
            self._keyboard.input_method.turn_on()
        else:
            self._keyboard.input_method.turn_off()

    def read_layout(self) -> list[Key]:
        return self._keyboard.read_layout()

    def on_deactivate(self) -> None:
        self._keyboard.note_leaving()
        super().on_deactivate()

    def on_activate(self) -> None:
        self._keyboard.note_return()
        super().on_activate()


def _dpi(screen: XlibScreen) -> int:
    """Return the desktop's dots per inch, in place of pyglet's method, which crashes if they are no whole number."""
    resources = xlib.XResourceManagerString(screen.display._display) or b""  # type: ignore[attr-defined]
    found = re.search(rb"^Xft\.dpi:\s*([1-9]\d\d?)(?!\d)", resources, re.MULTILINE)
    return int(found[1]) if found else 96

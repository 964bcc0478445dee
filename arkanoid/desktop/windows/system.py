"""The window's place and input on Windows."""

import ctypes
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from ctypes import byref, sizeof, wintypes
from typing import Any

from pyglet.input import win32
from pyglet.input.win32 import directinput
from pyglet.libs.win32 import _user32
from pyglet.libs.win32 import constants as win
from pyglet.libs.win32.winkey import keymap
from pyglet.window import key
from pyglet.window.win32 import Win32Window

from arkanoid.desktop.input import pad_layouts
from arkanoid.desktop.input.inbox import Inbox
from arkanoid.desktop.input.keys import EXTRA_SCAN_CODE, US_CHARACTERS, Key, is_character, symbol_for
from arkanoid.desktop.placing import Area, Monitor
from arkanoid.desktop.system import System

assert sys.platform == "win32"
# Our own handles to these, whose argument types pyglet has not set.
user32 = ctypes.WinDLL("user32")
imm32 = ctypes.WinDLL("imm32")
kernel32 = ctypes.WinDLL("kernel32")

# These two are bits in the details of a key message.
EXTENDED = 1 << 24
WAS_DOWN = 1 << 30
SHIFTS = {0x2A: key.LSHIFT, 0x36: key.RSHIFT}  # by scan code
RIGHT_HAND = {key.LCTRL: key.RCTRL, key.LALT: key.RALT}  # when they are extended
MODIFIERS = {win.VK_SHIFT: key.MOD_SHIFT, win.VK_CONTROL: key.MOD_CTRL, win.VK_MENU: key.MOD_ALT}
IACE_DEFAULT = 0x10
ES_CONTINUOUS = 0x80000000
ES_DISPLAY_REQUIRED = 0x2
KEEP_KEYBOARD_STATE = 1 << 2  # for ToUnicode, which would otherwise use up an accent that waits for its letter
RIDI_DEVICENAME = 0x20000007


class WindowPlacement(ctypes.Structure):
    """WINDOWPLACEMENT, which is only read from Windows and handed back to it."""

    _fields_ = (("length", wintypes.UINT), ("rest", wintypes.UINT * 10))


class RawDevice(ctypes.Structure):
    """RAWINPUTDEVICELIST, which describes one input device."""

    _fields_ = (("handle", wintypes.HANDLE), ("type", wintypes.DWORD))


class Windows(System):
    """The window's place and input on Windows. It handles the messages for keys and drags in place of pyglet."""

    def __init__(self, window: Any, inbox: Inbox) -> None:
        super().__init__(window, inbox)
        self._handle = wintypes.HWND(window._hwnd)
        self._windowed: WindowPlacement | None = None  # while the screen is filled
        self._dragging = False
        self._half_character = ""
        handlers = window._event_handlers
        handlers |= dict.fromkeys((win.WM_KEYDOWN, win.WM_KEYUP, win.WM_SYSKEYDOWN, win.WM_SYSKEYUP), self._on_key)
        handlers |= dict.fromkeys((win.WM_ENTERSIZEMOVE, win.WM_EXITSIZEMOVE), self._on_drag)
        handlers |= {win.WM_CHAR: self._on_character, win.WM_DISPLAYCHANGE: self._on_display_change}
        handlers[win.WM_ENDSESSION] = self._on_end_session
        del handlers[win.WM_SIZING], handlers[win.WM_INPUT]  # these belong to pyglet's way with drags and keys
        self.allow_input_method(False)

    @staticmethod
    def prepare() -> None:
        Win32Window._update_view_location = _do_without_view  # type: ignore[method-assign, assignment]

    @staticmethod
    def prepare_gamepads() -> bool:
        """Mend the gamepads' layouts, and move pyglet's slow search for devices to another thread."""
        pad_layouts.mend("Windows", win32, directinput._create_joystick)
        # Whenever any device comes or goes pyglet lists them all, twice, on the thread that draws.
        if xinput := sys.modules.get("pyglet.input.win32.xinput"):
            xinput.get_xinput_guids = _xinput_products  # type: ignore[attr-defined]
        manager = directinput._di_manager
        worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="devices")

        def look_later() -> bool:
            worker.submit(manager._recheck_devices)
            return True  # handled

        manager.set_handler("_recheck_devices", look_later)
        return True

    @property
    def in_front(self) -> bool:
        """Whether the player is using this window. One that opens behind another is told that it has the focus too."""
        return self.focused and bool(user32.GetForegroundWindow() == self._handle.value)

    def clipboard_length(self, text: str) -> int:
        return len(text.encode("utf-16-le")) // 2

    def keep_screen_on(self, wanted: bool) -> None:
        state = ES_CONTINUOUS | ES_DISPLAY_REQUIRED if wanted else ES_CONTINUOUS
        kernel32.SetThreadExecutionState(wintypes.DWORD(state))

    def _on_end_session(self, message: int, is_ending: int, reasons: int) -> int:
        if is_ending:  # another program may have called the shutdown off
            self.on_session_end()
        return 0

    def _on_drag(self, message: int, word: int, long: int) -> None:
        """Pause the game as the player begins or ends a drag of the window's frame.

        Windows runs a loop of its own during a drag, in which pyglet would flip buffers that nobody has drawn.
        """
        self._dragging = message == win.WM_ENTERSIZEMOVE
        self.inbox.interrupted()

    def on_resize(self, width: int, height: int) -> None:
        super().on_resize(width, height)
        if self._dragging:
            self.window.draw(0.0)

    def _on_display_change(self, message: int, word: int, long: int) -> None:
        self.on_moved()
        if self.fullscreen:
            self._cover_monitor()

    # The window's place.

    def scale(self, monitor: Monitor) -> float:
        return float(self._screen_of(monitor).get_scale())

    @property
    def maximised(self) -> bool:
        return bool(user32.IsZoomed(self._handle))

    @property
    def fullscreen(self) -> bool:
        return self._windowed is not None

    def monitors(self) -> list[Monitor]:
        primary_first = sorted(self.window.display.get_screens(), key=lambda screen: not screen.is_primary)
        return [_as_monitor(screen) for screen in primary_first]

    def room(self, monitor: Monitor) -> Area:
        screen = self._screen_of(monitor)
        work = screen._get_monitor_info().rcWork
        left, top, right, bottom = _frame_thickness(screen.get_dpi())
        width = work.right - work.left
        height = work.bottom - work.top
        return Area(work.left + left, work.top + top, width - left - right, height - top - bottom)

    def _screen_of(self, monitor: Monitor) -> Any:
        """Return pyglet's object for a monitor."""
        screens = self.window.display.get_screens()
        return next((screen for screen in screens if _as_monitor(screen) == monitor), self.window.screen)

    def show(self, area: Area, maximised: bool) -> None:
        for _ in range(2):  # on its way to a monitor of another scale, Windows changes the window's size and frame
            left, top, right, bottom = _frame_thickness(self.window.dpi)
            self._place_window(Area(area.x - left, area.y - top, area.width + left + right, area.height + top + bottom))
        self.window.set_visible(True)
        if maximised:
            self.window.maximize()

    def fill_screen(self, fullscreen: bool) -> None:
        """Take off the window's frame and cover its monitor, or put both back as they were."""
        style = user32.GetWindowLongW(self._handle, win.GWL_STYLE)
        if fullscreen:
            self._windowed = WindowPlacement(sizeof(WindowPlacement))
            user32.GetWindowPlacement(self._handle, byref(self._windowed))
            # The taskbar stays over a maximised window.
            user32.SetWindowLongW(self._handle, win.GWL_STYLE, style & ~(win.WS_OVERLAPPEDWINDOW | win.WS_MAXIMIZE))
            self._cover_monitor()
        elif self._windowed:
            windowed = self._windowed
            self._windowed = None
            user32.SetWindowLongW(self._handle, win.GWL_STYLE, style | win.WS_OVERLAPPEDWINDOW)
            user32.SetWindowPlacement(self._handle, byref(windowed))
            self._place_window(Area(0, 0, 0, 0), win.SWP_NOMOVE | win.SWP_NOSIZE)

    def _cover_monitor(self) -> None:
        monitor = self.window.driver.monitor()
        self._place_window(Area(monitor.x, monitor.y, monitor.width, monitor.height))

    def _place_window(self, outside: Area, flags: int = 0) -> None:
        """Move and resize the window so that, with its frame, it covers an area."""
        flags |= win.SWP_NOZORDER | win.SWP_NOOWNERZORDER | win.SWP_NOACTIVATE | win.SWP_FRAMECHANGED
        user32.SetWindowPos(self._handle, None, *outside, flags)

    # The mouse.

    def _confine_pointer(self) -> int | None:
        (left, top) = self.window.get_location()
        (width, height) = self.size
        if self._dragging or not self.in_front:
            return None
        user32.ClipCursor(byref(wintypes.RECT(left, top, left + width, top + height)))
        place = wintypes.POINT()
        user32.GetCursorPos(byref(place))
        return int(place.x - left)

    def _release_pointer(self) -> None:
        user32.ClipCursor(None)

    # The keyboard. pyglet names a key by what the layout or an input method makes of it at that moment.

    def allow_input_method(self, allowed: bool) -> None:
        imm32.ImmAssociateContextEx(self._handle, None, IACE_DEFAULT if allowed else 0)

    def _on_key(self, message: int, virtual: int, details: int) -> None:
        """Report a key's press or release. `virtual` is Windows' virtual-key code."""
        scan = details >> 16 & 0xFF or user32.MapVirtualKeyW(virtual, win.MAPVK_VK_TO_VSC)
        place = scan | details & EXTENDED
        if not scan:  # it only announces text from an input method or an on-screen keyboard
            return
        if message in (win.WM_KEYUP, win.WM_SYSKEYUP):
            # With both Shift keys down, Windows reports only the second to come up.
            for released in SHIFTS if virtual == win.VK_SHIFT else [place]:
                self.inbox.key_up(released)
            return
        if details & WAS_DOWN and place not in self.inbox.held:
            self.inbox.ignored.add(place)
        else:
            self.inbox.ignored.discard(place)
        modifiers = sum(modifier for held, modifier in MODIFIERS.items() if user32.GetKeyState(held) & 0x8000)
        pressed = _read_key(virtual, place)
        self.inbox.key_down(place, self.symbol_of(pressed), modifiers, pressed.us_character)

    def read_layout(self) -> list[Key]:
        scans = (*US_CHARACTERS, EXTRA_SCAN_CODE)
        return [_read_key(user32.MapVirtualKeyW(scan, win.MAPVK_VSC_TO_VK), scan) for scan in scans]

    def _on_character(self, message: int, unit: int, details: int) -> int:
        """Report a typed character. One beyond the first 65,536 comes in two messages, which are joined."""
        text = self._half_character + chr(unit)
        self._half_character = ""
        if 0xD800 <= unit < 0xDC00:
            self._half_character = chr(unit)
        else:
            self.inbox.typed(text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore"))
        return 0


def _do_without_view(window: Any, width: int, height: int) -> None:
    """Make pyglet draw in the window itself, and not in a child window, which stays black under Wine.

    This replaces a method that pyglet calls just before it makes the OpenGL context.
    """
    if window._view_hwnd != window._hwnd:
        user32.DestroyWindow(wintypes.HWND(window._view_hwnd))
        window._view_hwnd = window._hwnd
        window._dc = _user32.GetDC(window._hwnd)
        window._event_handlers |= window._view_event_handlers


def _as_monitor(screen: Any) -> Monitor:
    """Return a monitor that is named by its model, because Windows may number the monitors anew at each start."""
    return Monitor(screen.get_monitor_name(), Area(screen.x, screen.y, screen.width, screen.height))


def _frame_thickness(dpi: int) -> tuple[int, int, int, int]:
    """Return the thickness of a window's frame on the left, top, right and bottom."""
    frame = wintypes.RECT()
    user32.AdjustWindowRectExForDpi(byref(frame), win.WS_OVERLAPPEDWINDOW, False, 0, dpi)
    return -frame.left, -frame.top, frame.right, frame.bottom


def _read_key(virtual: int, place: int) -> Key:
    """Return a key as the present layout has it, from its virtual-key code and its scan code."""
    symbol = _symbol(virtual, place)
    us_character = US_CHARACTERS.get(place, "")
    if not is_character(symbol):
        return Key(symbol, "", us_character)
    if user32.VkKeyScanW(symbol) & 0xFFFF == virtual:  # it types its symbol
        return Key(symbol, chr(symbol), us_character)
    text = ctypes.create_unicode_buffer(8)
    no_key_down = ctypes.create_string_buffer(256)
    length = user32.ToUnicode(virtual, place, no_key_down, text, len(text), KEEP_KEYBOARD_STATE)
    return Key(symbol, text.value[:1] if length else "", us_character)


def _symbol(virtual: int, place: int) -> int:
    """Return a key's symbol. In a layout that is not Latin, keys go by their US places."""
    if symbol := SHIFTS.get(place) or keymap.get(virtual):  # Letter keys have Latin codes in every layout.
        return RIGHT_HAND.get(symbol, symbol) if place & EXTENDED else symbol
    latin = user32.VkKeyScanW(ord("a")) & 0xFF != 0xFF
    character = chr(user32.MapVirtualKeyW(virtual, win.MAPVK_VK_TO_CHAR) & 0xFFFF) if latin else ""
    return symbol_for(character, US_CHARACTERS.get(place, ""), place)


def _xinput_products() -> list[str]:
    """Return the ids of the gamepads that DirectInput must leave to XInput.

    This replaces a function of pyglet's that asks WMI, which can take seconds.
    """
    count = wintypes.UINT(256)
    devices = (RawDevice * count.value)()
    products = []
    listed = user32.GetRawInputDeviceList(devices, byref(count), sizeof(RawDevice))  # This is -1 after an error.
    for device in devices[: max(listed, 0)]:
        name = ctypes.create_unicode_buffer(512)
        length = wintypes.UINT(len(name))
        user32.GetRawInputDeviceInfoW(wintypes.HANDLE(device.handle), RIDI_DEVICENAME, name, byref(length))
        if found := re.search(r"vid[_&]\w*?(\w{4})[_&]pid[_&](\w{4}).*ig_", name.value.lower()):
            vendor, product = found.groups()
            products.append(product + vendor)
    return products

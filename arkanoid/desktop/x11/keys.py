"""The keyboard under X11.

pyglet names a key by what it types, so that Shift or another layout makes it another key. It crashes on one that types
two letters, and loses accents while the pointer is over the window. So key events come here instead.
"""

import ctypes
from ctypes import byref, c_int
from typing import Any

from pyglet.libs.x11 import xlib as _xlib
from pyglet.window import key

from arkanoid.desktop.input.keys import EXTRA_SCAN_CODE, US_CHARACTERS, Key, symbol_for
from arkanoid.desktop.system import System
from arkanoid.desktop.x11.input_method import InputMethod

xlib: Any = _xlib

FIRST_KEYCODE = 8  # a keycode is a scan code plus this
HOME_ROW_KEYCODES = range(38, 47)
FUNCTION_KEYSYMS = range(0xFF00, 0x10000)
GROUP_MASK = 0b11 << 13  # of a key event's state: which of the user's layouts is on
MOST_TEXT_BYTES = 4096  # an input method may give a whole sentence at once


class Keyboard:
    """Turns the window's key events into presses, releases and text."""

    def __init__(self, system: System) -> None:
        self._system = system
        self._window = system.window
        self._inbox = system.inbox
        self.input_method = InputMethod(system.window)
        self._group = 0  # which of the keyboard's layouts was last used
        self._held_at_leaving: set[int] = set()
        self._released_at: dict[int, int] = {}  # the server's time, by keycode
        for handlers in (self._window._event_handlers, self._window._view_event_handlers):
            handlers[xlib.KeyPress] = self._press
            handlers[xlib.KeyRelease] = self._release

    def read_layout(self) -> list[Key]:
        return [self._key(scan + FIRST_KEYCODE) for scan in (*US_CHARACTERS, EXTRA_SCAN_CODE)]

    def note_leaving(self) -> None:
        """Remember the keys that are down as the window loses the focus."""
        self._held_at_leaving |= {*self._inbox.held, *self._inbox.ignored}

    def note_return(self) -> None:
        """Ignore each key that has stayed down. It goes on repeating, which looks like a new press."""
        down = ctypes.create_string_buffer(32)
        xlib.XQueryKeymap(self._window._x_display, down)
        bits = int.from_bytes(down.raw, "little")  # There is one for each keycode.
        self._inbox.ignored = {code for code in self._held_at_leaving if bits & (1 << code)}
        self._held_at_leaving = set()

    def _press(self, event: Any) -> None:
        """Report a key's press and the text that it types, unless the input method takes the key."""
        code = event.xkey.keycode  # composed text comes with none
        state = event.xkey.state
        modifiers = self._window._translate_modifiers(state)
        taken = self._offer_to_input_method(event)
        if taken and self.input_method.is_on:
            return  # the input method sends it back if it has no use for it
        if code:
            self._group = state & GROUP_MASK
            us_character = US_CHARACTERS.get(code - FIRST_KEYCODE, "")
            self._inbox.key_down(code, self._symbol(code, state), modifiers, us_character)
        if not taken and not modifiers & (key.MOD_CTRL | key.MOD_ALT):
            self._inbox.typed(self._text(event))
        if self.input_method.is_on and event.xkey.time <= self._released_at.get(code, -1):
            self._inbox.key_up(code)  # it came up while the input method had it

    def _release(self, event: Any) -> None:
        self._released_at[event.xkey.keycode] = event.xkey.time
        self._inbox.key_up(event.xkey.keycode)
        self._offer_to_input_method(event)

    def _offer_to_input_method(self, event: Any) -> bool:
        """Return whether the event was taken. Xlib's own input method takes the keys that compose an accent."""
        event.xkey.window = self._window._window  # the only one that the input method knows
        return bool(xlib.XFilterEvent(event, self._window._window))

    def _symbol(self, code: int, state: int) -> int:
        """Return the symbol of a key, whatever the state of Shift, Caps Lock and Ctrl."""
        keysym, _text = self._look_up(code, state & ~(xlib.ShiftMask | xlib.LockMask | xlib.ControlMask))
        if keysym in FUNCTION_KEYSYMS:
            return keysym  # which pyglet takes for its symbols
        return self._system.symbol_of(self._key(code))

    def _key(self, code: int) -> Key:
        """Return a key as the present layout has it. In a layout that is not Latin, keys go by their US places."""
        keysym, character = self._look_up(code, self._group)
        us_character = US_CHARACTERS.get(code - FIRST_KEYCODE, "")
        latin = any(key.A <= self._look_up(home, self._group)[0] <= key.Z for home in HOME_ROW_KEYCODES)
        goes_by_character = keysym < 0x80 and (latin or not us_character)
        symbol = symbol_for(chr(keysym) if goes_by_character else "", us_character, code)
        return Key(symbol, character, us_character)

    def _look_up(self, code: int, state: int) -> tuple[int, str]:
        """Return the keysym and the text that a key gives in this state."""
        keysym = xlib.KeySym()
        text = ctypes.create_string_buffer(16)
        event = xlib.XKeyEvent(type=xlib.KeyPress, display=self._window._x_display, keycode=code, state=state)
        xlib.XLookupString(event, text, len(text) - 1, byref(keysym), None)
        return int(keysym.value), text.value.decode(errors="ignore")

    def _text(self, event: Any) -> str:
        """Return the text that a key press types, with any accent that it completes."""
        if not self._window._x_ic:
            return self._look_up(event.xkey.keycode, event.xkey.state)[1]
        text = ctypes.create_string_buffer(MOST_TEXT_BYTES)
        xlib.Xutf8LookupString(self._window._x_ic, event.xkey, text, len(text) - 1, None, byref(c_int()))
        return text.value.decode(errors="ignore")

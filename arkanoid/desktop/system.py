"""What the game's window needs from an operating system: its place on the desktop, the keyboard and the mouse."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from arkanoid.desktop.input.inbox import Inbox
from arkanoid.desktop.input.keys import Key, is_character, key_caps, own_symbol
from arkanoid.desktop.input.messages import Dropped, Exposed, Pressed, Released
from arkanoid.desktop.input.pointer import Pointer
from arkanoid.desktop.placing import Area, Monitor, Size


class _MeasuredText(str):
    """This text gives its length in the units of a clipboard.

    pyglet takes `len` for that length, and so cuts off the end of a text that has accents or emoji.
    """

    units = 0

    def __len__(self) -> int:
        return self.units


class System:
    """The base class for each system. It is used as it stands where there is no desktop.

    Its `on_` methods take pyglet's events, which count in pixels from the bottom left, and put messages in the inbox.
    """

    def __init__(self, window: Any, inbox: Inbox) -> None:
        self.window = window
        self.inbox = inbox
        self.focused = False
        self.on_moved: Callable[[], object] = lambda: None  # This is also called after a resize.
        # This is called when the player logs out or shuts down. The process may be ended as soon as it returns.
        self.on_session_end: Callable[[], object] = lambda: None
        self._pointer: Pointer | None = None
        self._layout: list[Key] = []
        window.push_handlers(self)

    @staticmethod
    def prepare() -> None:
        """Apply the patches to pyglet that must be in place before a window opens."""

    @staticmethod
    def prepare_gamepads() -> bool:
        """Apply the patches to pyglet's gamepads, and return whether it can look for gamepads now."""
        return False

    @property
    def in_front(self) -> bool:
        """Whether this is the window that the player is using."""
        return self.focused

    def keep_screen_on(self, wanted: bool) -> None:
        """Hold off the screensaver and the lock, or stop doing so."""

    def copy_text(self, text: str) -> None:
        """Put a text on the clipboard."""
        measured = _MeasuredText(text)
        measured.units = self.clipboard_length(text)
        self.window.set_clipboard_text(measured)

    def clipboard_length(self, text: str) -> int:
        """Return a text's length in the units in which the clipboard holds it."""
        return len(text)

    def pasted_text(self) -> str:
        """Return the text on the clipboard, or "" if there is none."""
        return str(self.window.get_clipboard_text() or "")

    def after_events(self) -> None:
        """Finish a frame's input: note the focus, and bring a captured pointer back from the window's edge."""
        self.inbox.focused = self.in_front
        if self._pointer and (x := self._pointer.put_back()) is not None:
            self.window.set_mouse_position(x, self.window.height // 2)

    # The window's place, in the desktop's units: pixels, or points on macOS.

    def scale(self, monitor: Monitor) -> float:
        """Return how much larger than usual the player has asked for things to be on a monitor."""
        return 1.0

    @property
    def area(self) -> Area:
        """The part of the desktop that the window covers, without its frame."""
        x, y = self.window.get_location() or (0, 0)
        return Area(x, y, *self.size)

    @property
    def size(self) -> Size:
        size: Size = self.window.get_size()
        return size

    @property
    def maximised(self) -> bool:
        return False

    @property
    def fullscreen(self) -> bool:
        return False

    def monitors(self) -> list[Monitor]:
        """Return the monitors, with the primary one first."""
        return []

    def room(self, monitor: Monitor) -> Area:
        """Return the largest area for the window's inside on a monitor, clear of its frame and the desktop's bars."""
        return monitor.area

    def show(self, area: Area, maximised: bool) -> None:
        """Bring the hidden window up with its inside at `area`."""
        self.focused = True  # with no desktop there is no other window

    def fill_screen(self, fullscreen: bool) -> None:
        """Enter or leave fullscreen.

        The window stays the same one, and only loses its border. pyglet would make a new one, which forgets everything.
        """

    # The keyboard.

    def allow_input_method(self, allowed: bool) -> None:
        """Let the player's input method take keys to make text of, or stop it. At first it is not allowed."""

    def read_layout(self) -> list[Key]:
        """Return the keys that type characters, as the present layout has them."""
        return []

    def survey_keys(self) -> None:
        """Tell the inbox what each key of the present layout is called."""
        self._layout = [each for each in self.read_layout() if is_character(each.symbol)]
        for each in self._layout:
            if each.us_character:
                self.inbox.layout_symbols[ord(each.us_character)] = own_symbol(each, self._layout)
        self.inbox.key_caps.clear()
        self.inbox.key_caps.update(key_caps(self._layout))

    def symbol_of(self, pressed: Key) -> int:
        """Return the symbol that tells a key from all others."""
        if not is_character(pressed.symbol):
            return pressed.symbol
        if pressed not in self._layout:  # the player has changed the layout
            self.survey_keys()
        return own_symbol(pressed, self._layout)

    # The mouse.

    @property
    def pointer_out_of_reach(self) -> bool:
        """Whether the mouse cannot be captured until the player brings the pointer over the window."""
        return False

    def capture_mouse(self) -> bool:
        """Hide the pointer and keep it in the window. Return False if that must be tried again later."""
        x = self._confine_pointer()
        if x is None:
            return False
        self._pointer = Pointer(x, self.window.width)
        self.window.set_mouse_visible(False)
        return True

    def free_mouse(self) -> None:
        self._pointer = None
        self._release_pointer()
        self.window.set_mouse_visible(True)

    def _confine_pointer(self) -> int | None:
        """Keep the pointer in the window. Return its distance from the left edge, or None on failure."""
        return None

    def _release_pointer(self) -> None:
        """Let the pointer leave the window again."""

    def _from_top(self, x: float, y: float) -> tuple[float, float]:
        """Return a point of pyglet's, which counts from the bottom, as counted from the top."""
        return x, self.window.height - 1 - y

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        travel = self._pointer.travel(x) if self._pointer else dx
        self.inbox.moved(*self._from_top(x, y), travel)

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.inbox.put(Pressed(*self.inbox.place(*self._from_top(x, y)), button))

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.inbox.put(Released(*self.inbox.place(*self._from_top(x, y)), button))

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> None:
        self.inbox.scrolled(scroll_y)

    # The rest of pyglet's events.

    def on_file_drop(self, x: float, y: float, paths: list[str]) -> None:
        if paths:
            self.inbox.put(Dropped(Path(paths[0])))

    def on_activate(self) -> None:
        self.focused = True
        self.inbox.focused = True

    def on_deactivate(self) -> None:
        self.focused = False
        self.inbox.focused = False
        self.inbox.interrupted()

    def on_hide(self) -> None:
        self.inbox.interrupted()

    def on_expose(self) -> None:
        self.inbox.put(Exposed())

    def on_resize(self, width: int, height: int) -> None:
        self.on_moved()
        self.on_expose()

    def on_move(self, x: int, y: int) -> None:
        self.on_moved()

"""What each system does for our own window's place and input. As it stands it serves where there is no desktop."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from arkanoid.desktop.inbox import Inbox
from arkanoid.desktop.messages import Dropped, Exposed, Pressed, Released
from arkanoid.desktop.pointer import Pointer

Size = tuple[int, int]


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class System:
    """Its `on_` methods take pyglet's events, which count in pixels from the bottom left."""

    def __init__(self, window: Any, inbox: Inbox) -> None:
        self.window, self.inbox = window, inbox
        self.focused = False
        self.on_moved: Callable[[], object] = lambda: None  # or resized
        self._pointer: Pointer | None = None
        window.push_handlers(self)

    @staticmethod
    def prepare() -> None:
        """Mend what must be mended before a window opens."""

    @staticmethod
    def prepare_gamepads() -> bool:
        """Answers whether pyglet can look for gamepads now."""
        return False

    def after_events(self) -> None:
        if self._pointer and (x := self._pointer.put_back()) is not None:
            self.window.set_mouse_position(x, self.window.height // 2)

    # The window's place, in the desktop's units: pixels, or points on macOS.

    @property
    def scale(self) -> float:
        """How much larger than usual the player has asked for things to be."""
        return 1.0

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

    def room(self) -> Area | None:
        """The most that the window's inside can cover, clear of its frame and of the desktop's bars."""
        return None

    def show(self, area: Area, maximised: bool) -> None:
        """Bring the hidden window up with its inside at `area`."""

    def fill_screen(self, fullscreen: bool) -> None:
        """It stays the same window, with no border. pyglet would make another, which forgets everything."""

    def survey_keys(self) -> None:
        """Fill in `inbox.borne`, which otherwise learns of each key as it is pressed."""

    # The mouse.

    def capture_mouse(self) -> bool:
        """Hide the pointer and keep it in the window. Answers false if that must be tried again."""
        x = self._confine()
        if x is not None:
            self._pointer = Pointer(x, self.window.width)
            self.window.set_mouse_visible(False)
        return x is not None

    def free_mouse(self) -> None:
        self._pointer = None
        self._release()
        self.window.set_mouse_visible(True)

    def _confine(self) -> int | None:
        """Answers with where the pointer then is, from the window's left."""
        return None

    def _release(self) -> None:
        pass

    def _from_top(self, x: float, y: float) -> tuple[float, float]:
        return x, self.window.height - 1 - y

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        self.inbox.moved(*self._from_top(x, y), self._pointer.travel(x) if self._pointer else dx)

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

    def on_deactivate(self) -> None:
        self.focused = False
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

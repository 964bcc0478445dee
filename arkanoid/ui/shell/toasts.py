"""Toasts: short messages that appear at the top of the window, one at a time, and go away by themselves."""

import sys
from collections import deque
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from arkanoid.packs.format.errors import printable
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, Box
from arkanoid.ui.gfx.text import Style, shaped
from arkanoid.ui.gfx.theme import GOLD, TEXT, plate

READ_SECONDS = 1.2  # the least time for which a toast is shown
SECONDS_PER_UNIT = 0.007  # more for each unit of its width, which is fairer to Chinese than counting characters
MOST_WIDTH = 560
MOST_LINES = 6


def tell_terminal(text: str) -> None:
    """Print a message on the standard error stream, with any control characters made harmless."""
    with suppress(OSError):  # it may have been closed, which must not stop the game or its saving
        print(printable(text), file=sys.stderr)


@lru_cache(maxsize=MOST_LINES + 1)
def _width(line: str) -> float:
    return shaped(line, Style(16)).width


class _Toast(NamedTuple):
    """One message. A report is about trouble, and any other toast is passing news."""

    text: str
    is_report: bool


class Toasts:
    """The queue of toasts. The first is the one showing, and the queue is true while it has any."""

    def __init__(self) -> None:
        self._waiting: deque[_Toast] = deque()
        self._shown_seconds = 0.0  # of the first

    def __bool__(self) -> bool:
        return bool(self._waiting)

    @property
    def unread_reports(self) -> list[str]:
        """The reports that are still waiting, or have been shown for only a moment."""
        waiting = list(self._waiting)
        if self._shown_seconds > READ_SECONDS:
            waiting = waiting[1:]
        return [toast.text for toast in waiting if toast.is_report]

    def say(self, text: str) -> None:
        """Show passing news, which the next toast replaces."""
        self._add(_Toast(text, is_report=False))

    def report(self, text: str) -> None:
        """Show a report of trouble, which stays long enough to be read, and print it in the terminal too."""
        tell_terminal(text)
        self._add(_Toast(text, is_report=True))

    def advance(self, dt: float) -> None:
        """Count the time for which the first toast has been shown, and drop it once it can have been read."""
        if self._waiting:
            self._shown_seconds += dt
            if self._shown_seconds > READ_SECONDS + SECONDS_PER_UNIT * _width(self._waiting[0].text):
                self._waiting.popleft()
                self._shown_seconds = 0.0

    def draw(self, canvas: Canvas) -> None:
        if not self._waiting:
            return
        toast = self._waiting[0]
        lines = canvas.wrapped(toast.text, 16, MOST_WIDTH)[:MOST_LINES]
        width = max(map(_width, lines)) + 48
        plate(canvas, Box(STAGE.centre_x - width / 2, 30, width, 24 + 22 * len(lines)))
        for number, line in enumerate(lines):
            canvas.text(line, STAGE.centre_x, 53 + 22 * number, 16, GOLD if toast.is_report else TEXT, "centre")

    def _add(self, new: _Toast) -> None:
        """Queue a toast. It replaces all passing news, and any report with the same text."""
        if self._waiting and not self._waiting[0].is_report:
            self._shown_seconds = 0.0
        kept = [toast for toast in self._waiting if toast.is_report and toast.text != new.text]
        self._waiting = deque([*kept, new])

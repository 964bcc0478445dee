"""Short messages at the top of the window."""

import sys
from collections import deque
from contextlib import suppress
from functools import lru_cache

from arkanoid.packs.format.errors import printable
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, Box, Tint
from arkanoid.ui.gfx.text import Style, shaped
from arkanoid.ui.gfx.theme import GOLD, GOOD, TEXT, plate

READ_SECONDS = 1.2
SECONDS_PER_UNIT = 0.007  # of its length on one line, which is fairer to Chinese than counting characters
ROOM = 560
MOST_LINES = 6


def tell_terminal(text: str) -> None:
    with suppress(OSError):  # it may have been closed, which must not stop the game or its saving
        print(printable(text), file=sys.stderr)


@lru_cache(maxsize=MOST_LINES + 1)
def _width(line: str) -> float:
    return shaped(line, Style(16)).width


class Toasts:
    def __init__(self) -> None:
        self._waiting: deque[tuple[str, Tint]] = deque()
        self._shown_seconds = 0.0

    def __bool__(self) -> bool:
        return bool(self._waiting)

    @property
    def unread_reports(self) -> list[str]:
        """The reports that are still waiting, or have been shown for only a moment."""
        waiting = list(self._waiting)
        if self._shown_seconds > READ_SECONDS:
            waiting = waiting[1:]
        return [text for text, accent in waiting if accent == GOLD]

    def say(self, text: str) -> None:
        """Passing news, which gives way to the next."""
        self._add(text, GOOD)

    def report(self, text: str) -> None:
        """Trouble, which stays until it can have been read and goes to the terminal too."""
        tell_terminal(text)
        self._add(text, GOLD)

    def advance(self, dt: float) -> None:
        if self._waiting:
            self._shown_seconds += dt
            if self._shown_seconds > READ_SECONDS + SECONDS_PER_UNIT * _width(self._waiting[0][0]):
                self._waiting.popleft()
                self._shown_seconds = 0.0

    def draw(self, canvas: Canvas) -> None:
        if self._waiting:
            text, accent = self._waiting[0]
            lines = canvas.wrapped(text, 16, ROOM)[:MOST_LINES]
            width = max(map(_width, lines)) + 48
            plate(canvas, Box(STAGE.centre_x - width / 2, 30, width, 24 + 22 * len(lines)))
            for n, line in enumerate(lines):
                canvas.text(line, STAGE.centre_x, 53 + 22 * n, 16, TEXT if accent == GOOD else accent, "centre")

    def _add(self, text: str, accent: Tint) -> None:
        if self._waiting and self._waiting[0][1] == GOOD:
            self._shown_seconds = 0.0
        kept = (toast for toast in self._waiting if toast[1] != GOOD and toast[0] != text)
        self._waiting = deque([*kept, (text, accent)])

"""A column of choices that works alike with mouse, keyboard and gamepad."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from pyglet.window import mouse

from arkanoid.language import numeral
from arkanoid.motion import damp
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import BRASS, DIM, GOLD, TEXT, gauge, highlight
from arkanoid.ui.input.messages import Command, Message, Moved, Pressed, Scrolled
from arkanoid.ui.sound import Sound
from arkanoid.ui.sound.cues import Interface

GLIDE_HALF_LIFE = 0.025  # seconds
VALUE_SHARE = 0.44  # of a row's width


@dataclass(frozen=True)
class Item:
    label: str
    choose: Callable[[], object] | None = None
    value: Callable[[], str | float] | None = None  # a number from 0 to 1 is shown as a bar
    adjust: Callable[[int], object] | None = None  # by -1 or 1
    note: Callable[[], str] | str = ""


class Menu:
    def __init__(self, sound: Sound, items: list[Item], first_row: Box, size: int = 24) -> None:
        self.items, self.index = items, 0
        self._sound, self._first_row, self._size = sound, first_row, size
        self._glide = 0.0

    @property
    def note(self) -> str:
        note = self.items[self.index].note
        return note if isinstance(note, str) else note()

    def row(self, index: float) -> Box:
        return self._first_row._replace(y=self._first_row.y + index * self._first_row.height)

    def index_at(self, x: float, y: float) -> int | None:
        return next((n for n in range(len(self.items)) if self.row(n).contains(x, y)), None)

    def handle(self, message: Message) -> None:
        match message:
            case Command.UP | Command.DOWN:
                self._select((self.index + (1 if message is Command.DOWN else -1)) % len(self.items))
            case Command.LEFT | Command.RIGHT:
                self._adjust(1 if message is Command.RIGHT else -1)
            case Scrolled(down):
                self._adjust(-down)
            case Command.ACCEPT:
                self._choose(1)
            case Moved(x, y) if (index := self.index_at(x, y)) is not None:
                self._select(index)
            case Pressed(x, y, mouse.LEFT) if (index := self.index_at(x, y)) is not None:
                self.index = index
                value = self._value_box(self.row(index))
                self._choose(-1 if value.x - 12 < x < value.centre_x else 1)

    def update(self, dt: float) -> None:
        self._glide = damp(self._glide, self.index, GLIDE_HALF_LIFE, dt)

    def draw(self, canvas: Canvas, focused: bool = True) -> None:
        if focused:
            bar = self.row(round(self._glide, 2)).inset(1)
            canvas.still(bar, highlight)
        for n, item in enumerate(self.items):
            look = item.label, item.value and item.value(), item.adjust is not None, focused and n == self.index
            canvas.still(self.row(n), self._paint_row, *look)

    def _paint_row(
        self, canvas: Canvas, row: Box, label: str, value: str | float | None, arrows: bool, chosen: bool
    ) -> None:
        size, y, tint = self._size, row.centre_y, TEXT if chosen else DIM
        if value is None:
            canvas.text(label, row.centre_x, y, size, tint, "centre", bold=True, room=row.width - 24)
            return
        box, accent = self._value_box(row), GOLD if chosen else BRASS
        room = (box.x if arrows else row.right) - row.x - size
        width = canvas.text(label, row.x + size * 0.85, y, size, tint, bold=True, room=room)
        if not isinstance(value, str):
            groove = Box(box.x + 24, y - 5, box.width - 104, 10)
            canvas.text(numeral(value, ".0%"), box.right - 22, y, size * 0.8, accent, "right")
            gauge(canvas, groove, value)
            canvas.sprite("ui/knob", groove.x + 5 + (groove.width - 10) * value, y)
        elif arrows:
            canvas.text(value, box.centre_x, y, size, accent, "centre", room=box.width - 30)
        else:
            canvas.text(value, box.right - 4, y, size, accent, "right", room=row.width - width - 3 * size)
        if arrows:
            canvas.sprite("ui/arrow", box.x + 7, y, GOLD if chosen else DIM, angle=math.pi)
            canvas.sprite("ui/arrow", box.right - 7, y, GOLD if chosen else DIM)

    def _value_box(self, row: Box) -> Box:
        width = max(row.width * VALUE_SHARE, 146)
        return Box(row.right - width - self._size / 2, row.y, width, row.height)

    def _select(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self._sound.play(Interface.MENU_MOVE)

    def _adjust(self, by: int) -> None:
        if adjust := self.items[self.index].adjust:
            adjust(by)
            self._sound.play(Interface.MENU_MOVE)

    def _choose(self, by: int) -> None:
        if choose := self.items[self.index].choose:
            self._sound.play(Interface.MENU_SELECT)
            choose()
        else:
            self._adjust(by)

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

GLIDE_HALF_LIFE = 0.025  # seconds in which the highlight covers half of the way to the selected row
VALUE_SHARE = 0.44  # of a row's width


@dataclass(frozen=True)
class Item:
    """One row of a menu: a button if it has `choose`, or a value that can be changed if it has `adjust`."""

    label: str
    choose: Callable[[], object] | None = None
    value: Callable[[], str | float] | None = None  # a number from 0 to 1 is shown as a bar
    adjust: Callable[[int], object] | None = None  # is given -1 for left and 1 for right
    note: Callable[[], str] | str = ""  # explains the row while it is selected


class Menu:
    """A column of items, of which the one at `index` is selected."""

    def __init__(self, sound: Sound, items: list[Item], first_row: Box, size: int = 24) -> None:
        self.items = items
        self.index = 0
        self._sound = sound
        self._first_row = first_row
        self._text_size = size
        self._highlight_row = 0.0  # glides after `index`, so it may be between two rows

    @property
    def note(self) -> str:
        """The explanation of the selected item."""
        note = self.items[self.index].note
        return note if isinstance(note, str) else note()

    def row(self, index: float) -> Box:
        """Return the box of the row at `index`. A fraction gives a box between two rows."""
        return self._first_row._replace(y=self._first_row.y + index * self._first_row.height)

    def index_at(self, x: float, y: float) -> int | None:
        """Return the index of the row under a point, if there is one."""
        return next((n for n in range(len(self.items)) if self.row(n).contains(x, y)), None)

    def handle(self, message: Message) -> None:
        """Select, adjust or choose an item, as the message asks."""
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
                on_left_arrow = value.x - 12 < x < value.centre_x
                self._choose(-1 if on_left_arrow else 1)

    def update(self, dt: float) -> None:
        """Move the highlight towards the selected row."""
        self._highlight_row = damp(self._highlight_row, self.index, GLIDE_HALF_LIFE, dt)

    def draw(self, canvas: Canvas, focused: bool = True) -> None:
        """Draw the rows. A menu that is not `focused` shows no selection."""
        if focused:
            bar = self.row(round(self._highlight_row, 2)).inset(1)
            canvas.still(bar, highlight)
        for index, item in enumerate(self.items):
            value = item.value() if item.value else None
            arrows = item.adjust is not None
            selected = focused and index == self.index
            canvas.still(self.row(index), self._paint_row, item.label, value, arrows, selected)

    def _paint_row(
        self, canvas: Canvas, row: Box, label: str, value: str | float | None, arrows: bool, selected: bool
    ) -> None:
        """Paint a label in the middle of its row, or at the left with its value (text or a bar) at the right."""
        size = self._text_size
        y = row.centre_y
        tint = TEXT if selected else DIM
        if value is None:
            canvas.text(label, row.centre_x, y, size, tint, "centre", bold=True, room=row.width - 24)
            return
        box = self._value_box(row)
        accent = GOLD if selected else BRASS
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
            canvas.sprite("ui/arrow", box.x + 7, y, GOLD if selected else DIM, angle=math.pi)
            canvas.sprite("ui/arrow", box.right - 7, y, GOLD if selected else DIM)

    def _value_box(self, row: Box) -> Box:
        """Return the part of a row that holds its value and the arrows."""
        width = max(row.width * VALUE_SHARE, 146)
        return Box(row.right - width - self._text_size / 2, row.y, width, row.height)

    def _select(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self._sound.play(Interface.MENU_MOVE)

    def _adjust(self, by: int) -> None:
        if adjust := self.items[self.index].adjust:
            adjust(by)
            self._sound.play(Interface.MENU_MOVE)

    def _choose(self, by: int) -> None:
        """Press the selected item if it is a button, or else adjust its value by `by`."""
        if choose := self.items[self.index].choose:
            self._sound.play(Interface.MENU_SELECT)
            choose()
        else:
            self._adjust(by)

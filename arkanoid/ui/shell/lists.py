"""A page with a list that scrolls, and a row of buttons. Both work alike with mouse, keyboard and gamepad."""

from collections.abc import Callable
from dataclasses import dataclass

from pyglet.window import key, mouse

from arkanoid.motion import clamp
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, Tint
from arkanoid.ui.gfx.theme import BRASS, DIM, TEXT, highlight, plate, scrollbar
from arkanoid.ui.input.messages import ButtonDown, Command, Message, Moved, Pad, Pressed, Scrolled
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import PAGE, Framed
from arkanoid.ui.sound import Sound
from arkanoid.ui.sound.cues import Interface

STATUS_AREA = Box(70, 112, 1140, 30)
FIRST_ROW = Box(70, 148, 1130, 34)
ROWS_IN_VIEW = 14
SCROLLBAR = Box(1208, FIRST_ROW.y, 6, ROWS_IN_VIEW * FIRST_ROW.height)
BUTTON_Y = 653
BUTTON_SIZE = (218, 38)
BUTTON_GAP = 10


@dataclass(frozen=True)
class Row:
    """One row of a list: a label, and a remark at its right."""

    label: str
    choose: Callable[[], object]
    remark: str = ""
    tint: Tint = TEXT


class Buttons:
    """These are buttons side by side. While they have the focus, the one at `index` is selected."""

    def __init__(self, sound: Sound, items: list[Item], boxes: list[Box]) -> None:
        self.items = items
        self.boxes = boxes
        self.index = 0
        self.has_focus = False
        self._sound = sound

    def handle(self, message: Message) -> bool:
        """Select or press a button as the message asks, and return whether it was meant for the buttons."""
        match message:
            case ButtonDown(key.TAB | Pad.Y):
                self.has_focus = not self.has_focus
            case Moved(x, y) if (index := self._index_at(x, y)) is not None:
                self._select(index)
            case Pressed(x, y, mouse.LEFT) if (index := self._index_at(x, y)) is not None:
                self._select(index)
                self._press()
            case Command.LEFT | Command.RIGHT if self.has_focus:
                step = 1 if message is Command.RIGHT else -1
                self._select(int(clamp(self.index + step, 0, len(self.items) - 1)))
            case Command.ACCEPT if self.has_focus:
                self._press()
            case _:
                return False
        return True

    def draw(self, canvas: Canvas) -> None:
        for index, (item, box) in enumerate(zip(self.items, self.boxes, strict=True)):
            canvas.still(box, _paint_button, item.label, self.has_focus and index == self.index)

    def _index_at(self, x: float, y: float) -> int | None:
        return next((index for index, box in enumerate(self.boxes) if box.contains(x, y)), None)

    def _select(self, index: int) -> None:
        if not self.has_focus or index != self.index:
            self._sound.play(Interface.MENU_MOVE)
        self.index = index
        self.has_focus = True

    def _press(self) -> None:
        if choose := self.items[self.index].choose:
            self._sound.play(Interface.MENU_SELECT)
            choose()


class ListPage(Framed):
    """This page has a line of status, a list of `rows`, and buttons below them.

    Up and Down move in the list. Left and Right go to the buttons, and move among them.
    """

    def __init__(self, app: App, title: str) -> None:
        super().__init__(app, title, PAGE)
        self.status = ""
        self.rows: list[Row] = []
        self.index = 0
        self.buttons = Buttons(app.sound, [], [])
        self._top_row = 0

    def set_rows(self, rows: list[Row], index: int = 0) -> None:
        """Show other rows, and select the one at `index`. With no rows, the buttons get the focus."""
        self.rows = rows
        self._select(index)

    def set_buttons(self, items: list[Item]) -> None:
        """Put these buttons in the middle of the page's foot. They take over the focus if the old ones had it."""
        pitch = BUTTON_SIZE[0] + BUTTON_GAP
        first_x = PAGE.centre_x - pitch * (len(items) - 1) / 2
        boxes = [Box.around(first_x + pitch * index, BUTTON_Y, *BUTTON_SIZE) for index in range(len(items))]
        had_focus = self.buttons.has_focus
        self.buttons = Buttons(self.app.sound, items, boxes)
        self.buttons.has_focus = had_focus

    def row_box(self, index: int) -> Box:
        """Return where a row is on the stage, as the list is scrolled now."""
        return FIRST_ROW._replace(y=FIRST_ROW.y + (index - self._top_row) * FIRST_ROW.height)

    def handle(self, message: Message) -> bool:
        if self.buttons.handle(message):
            return False
        match message:
            case Command.LEFT | Command.RIGHT:
                self.buttons.has_focus = True
            case Command.DOWN if self.index == len(self.rows) - 1:
                self.buttons.has_focus = True
            case Command.UP | Command.DOWN if self.buttons.has_focus:
                self._select(self.index)
            case Command.UP | Command.DOWN:
                self._select(self.index + (1 if message is Command.DOWN else -1))
            case ButtonDown(key.PAGEUP | Pad.LEFT_SHOULDER):
                self._select(self.index - ROWS_IN_VIEW)
            case ButtonDown(key.PAGEDOWN | Pad.RIGHT_SHOULDER):
                self._select(self.index + ROWS_IN_VIEW)
            case Scrolled(down):
                self._scroll_to(self._top_row + 3 * down)
            case Pressed(x, y, mouse.LEFT) if SCROLLBAR.inset(-8).contains(x, y):
                self._scroll_to(int((y - SCROLLBAR.y) / SCROLLBAR.height * len(self.rows)) - ROWS_IN_VIEW // 2)
            case Moved(x, y) if (index := self._index_at(x, y)) is not None:
                self._select(index)
            case Pressed(x, y, mouse.LEFT) if (index := self._index_at(x, y)) is not None:
                self._select(index)
                self.handle(Command.ACCEPT)
            case Command.ACCEPT if self.rows:
                self.app.sound.play(Interface.MENU_SELECT)
                self.rows[self.index].choose()
            case _:
                super().handle(message)
        return False

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        canvas.still(STATUS_AREA, _paint_status, self.status)
        for index in self._indices_in_view:
            row = self.rows[index]
            is_selected = index == self.index and not self.buttons.has_focus
            canvas.still(self.row_box(index), _paint_row, row.label, row.remark, row.tint, is_selected)
        if len(self.rows) > ROWS_IN_VIEW:
            canvas.still(SCROLLBAR, scrollbar, self._top_row, ROWS_IN_VIEW, len(self.rows))
        self.buttons.draw(canvas)

    @property
    def _indices_in_view(self) -> range:
        return range(self._top_row, min(self._top_row + ROWS_IN_VIEW, len(self.rows)))

    def _index_at(self, x: float, y: float) -> int | None:
        return next((index for index in self._indices_in_view if self.row_box(index).contains(x, y)), None)

    def _select(self, index: int) -> None:
        """Select the row at `index`, or the nearest that exists, and scroll it into view."""
        self.index = int(clamp(index, 0, max(len(self.rows) - 1, 0)))
        self.buttons.has_focus = not self.rows
        self._scroll_to(int(clamp(self._top_row, self.index - ROWS_IN_VIEW + 1, self.index)))

    def _scroll_to(self, row: int) -> None:
        """Make `row` the top row, as far as possible. The selection stays in view."""
        self._top_row = int(clamp(row, 0, max(len(self.rows) - ROWS_IN_VIEW, 0)))
        self.index = int(clamp(self.index, self._top_row, self._top_row + ROWS_IN_VIEW - 1))


def _paint_button(canvas: Canvas, box: Box, label: str, is_selected: bool) -> None:
    if is_selected:
        highlight(canvas, box)
    else:
        plate(canvas, box)
    size = min(box.height * 0.6, 20)
    tint = TEXT if is_selected else DIM
    canvas.text(label, box.centre_x, box.centre_y, size, tint, "centre", bold=True, room=box.width - 20)


def _paint_status(canvas: Canvas, box: Box, text: str) -> None:
    canvas.text(text, box.centre_x, box.centre_y, 18, BRASS, "centre", room=box.width)


def _paint_row(canvas: Canvas, box: Box, label: str, remark: str, tint: Tint, is_selected: bool) -> None:
    if is_selected:
        highlight(canvas, box.inset(1))
    remark_width = canvas.text(remark, box.right - 18, box.centre_y, 18, DIM, "right", room=box.width / 3)
    canvas.text(label, box.x + 18, box.centre_y, 18, tint, room=box.width - remark_width - 56)

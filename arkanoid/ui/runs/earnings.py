"""The table at the end of a run that shows what each upgrade earned."""

from math import ceil
from typing import NamedTuple

from arkanoid.game.modes import Run
from arkanoid.game.state.effects import Upgrade, combos_in
from arkanoid.game.state.status import Earned
from arkanoid.language import _, numeral
from arkanoid.ui.board.build_strip import held_in, paint_held
from arkanoid.ui.board.upgrades.icons import colour_of
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import DIM, GOLD, TEXT
from arkanoid.ui.input.messages import Command, Message, Moved, Scrolled
from arkanoid.ui.shell.pages import paint_paragraph
from arkanoid.ui.words import upgrades

COLUMNS = 4
ROWS = 4
PAGE_LENGTH = COLUMNS * ROWS
ROW_HEIGHT = 44
PICTURE_SIDE = 38
POINTS_WIDTH = 72
SENTENCE_HEIGHT = 24


class Line(NamedTuple):
    """A line is one upgrade or combo of the build, with what it earned."""

    upgrade: Upgrade
    times: int  # that it was taken
    earned: Earned


class Earnings:
    """This lists a run's upgrades, the best earner first, and says what the one at `index` does.

    A long list has pages, and the one that holds `index` is shown.
    """

    def __init__(self, box: Box, run: Run) -> None:
        self._box = box
        held = held_in([*run.build, *combos_in(run.build)])
        self.lines = [Line(upgrade, times, run.earnings.get(upgrade.key, Earned())) for upgrade, times in held]
        self.lines.sort(key=lambda line: (-line.earned.points, -line.earned.saves, -line.earned.times))
        self.index = 0

    @property
    def title(self) -> str:
        title = _("What your upgrades earned")
        pages = ceil(len(self.lines) / PAGE_LENGTH)
        return f"{title} ({self.index // PAGE_LENGTH + 1}/{pages})" if pages > 1 else title

    @property
    def _shown(self) -> range:
        first = self.index - self.index % PAGE_LENGTH
        return range(first, min(first + PAGE_LENGTH, len(self.lines)))

    def handle(self, message: Message) -> bool:
        """Follow Left, Right, the wheel or the pointer, and return whether another line is now chosen."""
        before = self.index
        match message:
            case Command.LEFT | Command.RIGHT:
                self.index += 1 if message is Command.RIGHT else -1
            case Scrolled(down):
                self.index += down
            case Moved(x, y):
                self.index = next((index for index in self._shown if self._place(index).contains(x, y)), before)
        self.index %= len(self.lines) or 1
        return self.index != before

    def draw(self, canvas: Canvas) -> None:
        if not self.lines:
            canvas.still(
                self._box._replace(y=self._box.centre_y - 24, height=28), paint_paragraph, _("No upgrades yet"), 18
            )
            return
        for index in self._shown:
            canvas.still(self._place(index), _paint_line, self.lines[index], index == self.index)
        chosen = self.lines[self.index]
        below = self._box._replace(y=self._box.bottom - SENTENCE_HEIGHT, height=SENTENCE_HEIGHT)
        canvas.still(below, paint_paragraph, upgrades.sentence_for(chosen.upgrade, chosen.times), 16, TEXT)

    def _place(self, index: int) -> Box:
        row, column = divmod(index % PAGE_LENGTH, COLUMNS)
        width = self._box.width / COLUMNS
        return Box(self._box.x + column * width, self._box.y + row * ROW_HEIGHT, width, ROW_HEIGHT)


def _paint_line(canvas: Canvas, box: Box, line: Line, is_chosen: bool) -> None:
    picture = Box.around(box.x + ROW_HEIGHT / 2, box.centre_y, PICTURE_SIDE, PICTURE_SIDE)
    x = picture.right + 6
    room = box.right - x - 6
    paint_held(canvas, picture, line.upgrade, line.times)
    canvas.text(upgrades.name_of(line.upgrade), x, box.y + 13, 16, colour_of(line.upgrade), bold=True, room=room)
    if points := line.earned.points:
        room -= canvas.text(f"+{numeral(points)}", x + room, box.y + 31, 15, GOLD, "right", room=POINTS_WIDTH) + 8
    canvas.text(upgrades.earned_text(line.earned), x, box.y + 31, 15, DIM, room=room)
    if is_chosen:
        canvas.outline(box, GOLD)

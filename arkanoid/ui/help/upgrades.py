"""The help's pages on complications: one for each way to win."""

from pyglet.window import mouse

from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.state.paddle import Upgrade, Way
from arkanoid.language import _
from arkanoid.ui.board.complications import COLOURS, draw_complication, draw_seal, plaque_picture
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import BRASS, DIM, GOLD, TEXT, plate
from arkanoid.ui.input.messages import Command, Message, Pressed, Scrolled
from arkanoid.ui.words.upgrades import name_of, sentence_for, way_help, way_name

WAYS = list(Way)
LIST_WIDTH, WAY_ROW = 236, 48
HEADING, TALLEST_ROW = 40, 59
NAME_WIDTH = 220


class ComplicationPages:
    def __init__(self, box: Box) -> None:
        self.box, self.way = box, WAYS[0]

    def handle(self, message: Message) -> bool:
        """Whether it turned a page. Past either end the wheel is left to the tabs."""
        index = WAYS.index(self.way)
        match message:
            case Command.UP | Command.DOWN:
                self.way = WAYS[(index + (1 if message is Command.DOWN else -1)) % len(WAYS)]
            case Scrolled(down) if 0 <= index + down < len(WAYS):
                self.way = WAYS[index + down]
            case Pressed(x, y, mouse.LEFT) if hit := [way for way in WAYS if way_box(self.box, way).contains(x, y)]:
                self.way = hit[0]
            case _:
                return False
        return True

    def draw(self, canvas: Canvas, unlocked: list[Upgrade]) -> None:
        canvas.still(self.box, _paint, self.way, frozenset(unlocked))


def way_box(box: Box, way: Way) -> Box:
    return Box(box.x + 12, box.y + 6 + WAYS.index(way) * WAY_ROW, LIST_WIDTH, WAY_ROW)


def _paint(canvas: Canvas, box: Box, chosen: Way, unlocked: frozenset[Upgrade]) -> None:
    for way in WAYS:
        row = way_box(box, way)
        if way is chosen:
            plate(canvas, row)
        canvas.picture(plaque_picture(way), Box.around(row.x + 28, row.centre_y, 34, 34))
        tint = GOLD if way is chosen else DIM
        canvas.text(way_name(way), row.x + 56, row.centre_y, 19, tint, bold=True, room=row.width - 66)
    note = Box(row.x + 56, row.bottom + 16, row.width - 56, 42)
    draw_seal(canvas, row.x + 28, note.y + 11, 24)
    canvas.paragraph(_("This seal marks one that has a price"), note, 15, DIM, "left")
    left = row.right + 36
    _paint_way(canvas, Box(left, box.y, box.right - left - 8, box.height), chosen, unlocked)


def _paint_way(canvas: Canvas, box: Box, way: Way, unlocked: frozenset[Upgrade]) -> None:
    canvas.text(way_help(way), box.x, box.y + HEADING / 2, 20, COLOURS[way], bold=True, room=box.width)
    rows = sorted((row for row in UPGRADES.values() if row.way is way), key=lambda row: row.unlock)
    step, left = min((box.height - HEADING) // len(rows), TALLEST_ROW), box.x + 70
    for n, upgrade in enumerate(rows):
        y, locked = box.y + HEADING + (n + 0.5) * step, upgrade not in unlocked
        draw_complication(canvas, upgrade, box.x + 28, y, step - 3, locked=locked)
        canvas.text(
            name_of(upgrade), left, y - 10 * locked, 19, DIM if locked else TEXT, bold=True, room=NAME_WIDTH - 10
        )
        if locked:
            canvas.text(_("Play runs to unlock it"), left, y + 12, 15, BRASS, room=NAME_WIDTH - 10)
        sentence, room = sentence_for(upgrade), box.right - left - NAME_WIDTH
        height = 24 * min(len(canvas.wrapped(sentence, 17, room)), 2)
        canvas.paragraph(sentence, Box(left + NAME_WIDTH, y - height / 2, room, height), 17, DIM, "left")

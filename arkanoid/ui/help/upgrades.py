"""The help's pages on complications: one for each way to win."""

from pyglet.window import mouse

from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.state.paddle import Family, Upgrade
from arkanoid.language import _
from arkanoid.ui.board.upgrades.icons import FAMILY_COLOURS, draw_seal, draw_upgrade, plaque_picture
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import BRASS, DIM, GOLD, TEXT, plate
from arkanoid.ui.input.messages import Command, Message, Pressed, Scrolled
from arkanoid.ui.words.upgrades import family_help, family_name, name_of, sentence_for

WAYS = list(Family)
LIST_WIDTH, WAY_ROW = 236, 48
HEADING, TALLEST_ROW = 40, 59
NAME_WIDTH = 220


class ComplicationPages:
    def __init__(self, box: Box) -> None:
        self.box, self.family = box, WAYS[0]

    def handle(self, message: Message) -> bool:
        """Whether it turned a page. Past either end the wheel is left to the tabs."""
        index = WAYS.index(self.family)
        match message:
            case Command.UP | Command.DOWN:
                self.family = WAYS[(index + (1 if message is Command.DOWN else -1)) % len(WAYS)]
            case Scrolled(down) if 0 <= index + down < len(WAYS):
                self.family = WAYS[index + down]
            case Pressed(x, y, mouse.LEFT) if hit := [
                family for family in WAYS if way_box(self.box, family).contains(x, y)
            ]:
                self.family = hit[0]
            case _:
                return False
        return True

    def draw(self, canvas: Canvas, unlocked: list[Upgrade]) -> None:
        canvas.still(self.box, _paint, self.family, frozenset(unlocked))


def way_box(box: Box, family: Family) -> Box:
    return Box(box.x + 12, box.y + 6 + WAYS.index(family) * WAY_ROW, LIST_WIDTH, WAY_ROW)


def _paint(canvas: Canvas, box: Box, chosen: Family, unlocked: frozenset[Upgrade]) -> None:
    for family in WAYS:
        row = way_box(box, family)
        if family is chosen:
            plate(canvas, row)
        canvas.picture(plaque_picture(family), Box.around(row.x + 28, row.centre_y, 34, 34))
        tint = GOLD if family is chosen else DIM
        canvas.text(family_name(family), row.x + 56, row.centre_y, 19, tint, bold=True, room=row.width - 66)
    note = Box(row.x + 56, row.bottom + 16, row.width - 56, 42)
    draw_seal(canvas, row.x + 28, note.y + 11, 24)
    canvas.paragraph(_("This seal marks one that has a price"), note, 15, DIM, "left")
    left = row.right + 36
    _paint_way(canvas, Box(left, box.y, box.right - left - 8, box.height), chosen, unlocked)


def _paint_way(canvas: Canvas, box: Box, family: Family, unlocked: frozenset[Upgrade]) -> None:
    canvas.text(family_help(family), box.x, box.y + HEADING / 2, 20, FAMILY_COLOURS[family], bold=True, room=box.width)
    rows = sorted((row for row in UPGRADES.values() if row.family is family), key=lambda row: row.unlock)
    step, left = min((box.height - HEADING) // len(rows), TALLEST_ROW), box.x + 70
    for n, upgrade in enumerate(rows):
        y, locked = box.y + HEADING + (n + 0.5) * step, upgrade not in unlocked
        draw_upgrade(canvas, upgrade, box.x + 28, y, step - 3, locked=locked)
        canvas.text(
            name_of(upgrade), left, y - 10 * locked, 19, DIM if locked else TEXT, bold=True, room=NAME_WIDTH - 10
        )
        if locked:
            canvas.text(_("Play runs to unlock it"), left, y + 12, 15, BRASS, room=NAME_WIDTH - 10)
        sentence, room = sentence_for(upgrade), box.right - left - NAME_WIDTH
        height = 24 * min(len(canvas.wrapped(sentence, 17, room)), 2)
        canvas.paragraph(sentence, Box(left + NAME_WIDTH, y - height / 2, room, height), 17, DIM, "left")

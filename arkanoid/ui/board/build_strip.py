"""Shows a build, which is the upgrades that a run has taken, as a row of pictures that can be pointed at."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from arkanoid.game.state.effects import Upgrade, combos_in
from arkanoid.language import _
from arkanoid.ui.board.upgrades.icons import colour_of, draw_upgrade
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import DIM, GOLD, NIGHT, TEXT
from arkanoid.ui.input.messages import Command, Message, Moved
from arkanoid.ui.words import upgrades

SIDES = (48, 36, 26)  # of a picture. The largest that fits is used.
GAP = 4
ROW_HEIGHT = 62
HEIGHT = ROW_HEIGHT + 52


class Held(NamedTuple):
    """This is one upgrade of a build, and how many times it has been taken."""

    upgrade: Upgrade
    times: int


def held_in(build: Sequence[Upgrade]) -> tuple[Held, ...]:
    """Return each upgrade and combo of a build once. A family stands together, and families in the order begun."""
    families = [upgrade.family for upgrade in build]
    held = [Held(upgrade, times) for upgrade, times in Counter([*build, *combos_in(build)]).items()]
    return tuple(sorted(held, key=lambda each: families.index(each.upgrade.family)))


def places_in(box: Box, count: int) -> list[Box]:
    """Return places for so many pictures, as large as fit in the box, in even and centred rows."""
    if not count:
        return []
    for side in SIDES:
        pitch = side + GAP
        rows = math.ceil(count / (box.width // pitch))
        if rows * pitch <= box.height:
            break
    columns = math.ceil(count / rows)
    places = []
    for index in range(count):
        row, column = divmod(index, columns)
        count_in_row = min(columns, count - row * columns)
        x = box.centre_x + (column - (count_in_row - 1) / 2) * pitch
        y = box.centre_y + (row - (rows - 1) / 2) * pitch
        places.append(Box.around(x, y, side, side))
    return places


def paint_held(canvas: Canvas, box: Box, upgrade: Upgrade, times: int) -> None:
    """Paint an upgrade's picture, with a number in its corner if it has been taken more than once."""
    draw_upgrade(canvas, upgrade, box.centre_x, box.centre_y, box.width)
    if times > 1:
        corner = Box(box.x, box.bottom - 15, 14, 15)
        canvas.rectangle(corner, NIGHT)
        canvas.text(str(times), corner.centre_x, corner.centre_y, 14, GOLD, "centre", bold=True)


class BuildStrip:
    """The strip shows a build's pictures, and under them the name and effect of the one at `index`.

    It takes up `HEIGHT` from the top of its box.
    """

    def __init__(self, box: Box, build: Sequence[Upgrade], index: int | None = None) -> None:
        self._pictures_box = box._replace(height=ROW_HEIGHT)
        self._text_box = box._replace(y=box.y + ROW_HEIGHT, height=HEIGHT - ROW_HEIGHT)
        self.held = held_in(build)
        self._places = places_in(self._pictures_box, len(self.held))
        self.index = index if self.held else None

    def handle(self, message: Message) -> bool:
        """Follow Left, Right or the mouse, and return whether the strip now points at another upgrade."""
        before = self.index
        match message:
            case Command.RIGHT if self.held:
                self.index = 0 if before is None else (before + 1) % len(self.held)
            case Command.LEFT if self.held:
                self.index = ((before or 0) - 1) % len(self.held)
            case Moved(x, y):
                self.index = next((index for index, place in enumerate(self._places) if place.contains(x, y)), before)
        return self.index != before

    def draw(self, canvas: Canvas) -> None:
        canvas.still(self._pictures_box, self._paint_pictures, self.held)
        if self.index is not None:
            canvas.still(self._places[self.index].inset(-2), _paint_choice)
            canvas.still(self._text_box, _paint_text, self.held[self.index])

    def _paint_pictures(self, canvas: Canvas, box: Box, held: tuple[Held, ...]) -> None:
        for place, each in zip(self._places, held, strict=True):
            paint_held(canvas, place, each.upgrade, each.times)
        if not held:
            canvas.text(_("No upgrades yet"), box.centre_x, box.centre_y, 18, DIM, "centre", room=box.width)


def _paint_choice(canvas: Canvas, box: Box) -> None:
    canvas.outline(box, GOLD, 2)


def _paint_text(canvas: Canvas, box: Box, held: Held) -> None:
    name = upgrades.name_of(held.upgrade)
    sentence = upgrades.sentence_for(held.upgrade, held.times)
    canvas.text(name, box.centre_x, box.y + 14, 20, colour_of(held.upgrade), "centre", bold=True, room=box.width)
    canvas.text(sentence, box.centre_x, box.y + 39, 16, TEXT, "centre", room=box.width)

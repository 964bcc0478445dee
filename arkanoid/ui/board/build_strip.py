"""A run's build as a row of pictures, with the sentence of whichever is pointed at."""

import math
from collections import Counter
from collections.abc import Sequence

from arkanoid.game.state.paddle import Upgrade
from arkanoid.language import _
from arkanoid.ui.board.upgrades.icons import colour_of, draw_upgrade
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import DIM, GOLD, NIGHT, TEXT
from arkanoid.ui.input.messages import Command, Message, Moved
from arkanoid.ui.words import upgrades

SIDES = (48, 36, 26)  # the largest that fits is used
GAP = 4
ROW_HEIGHT = 62
HEIGHT = ROW_HEIGHT + 52

Held = tuple[tuple[Upgrade, int], ...]  # each, and how many times


def held_in(build: Sequence[Upgrade]) -> Held:
    """Those of a way stand together, and the ways in the order begun."""
    ways = [kind.family for kind in build]
    return tuple(sorted(Counter(build).items(), key=lambda pair: ways.index(pair[0].family)))


def places_in(box: Box, count: int) -> list[Box]:
    """For so many pictures, centred."""
    for side in SIDES:
        columns = int(box.width // (side + GAP))
        rows = math.ceil(count / columns)
        if rows * (side + GAP) <= box.height:
            break
    pitch, columns = side + GAP, math.ceil(count / max(rows, 1))
    places = []
    for row, column in (divmod(n, columns) for n in range(count)):
        across = column - (min(columns, count - row * columns) - 1) / 2
        places.append(
            Box.around(box.centre_x + across * pitch, box.centre_y + (row - (rows - 1) / 2) * pitch, side, side)
        )
    return places


def paint_held(canvas: Canvas, box: Box, kind: Upgrade, times: int) -> None:
    draw_upgrade(canvas, kind, box.centre_x, box.centre_y, box.width)
    if times > 1:
        corner = Box(box.x, box.bottom - 15, 14, 15)
        canvas.rectangle(corner, NIGHT)
        canvas.text(str(times), corner.centre_x, corner.centre_y, 14, GOLD, "centre", bold=True)


class BuildStrip:
    def __init__(self, box: Box, build: Sequence[Upgrade], index: int | None = None) -> None:
        """It takes `HEIGHT` from the top of `box`."""
        self._row = box._replace(height=ROW_HEIGHT)
        self._words = box._replace(y=box.y + ROW_HEIGHT, height=HEIGHT - ROW_HEIGHT)
        self.held = held_in(build)
        self._places = places_in(self._row, len(self.held))
        self.index = index if self.held else None

    def handle(self, message: Message) -> bool:
        """Answers whether it now points at another."""
        before = self.index
        match message:
            case Command.LEFT | Command.RIGHT if self.held:
                by = 1 if message is Command.RIGHT else -1
                self.index = (min(by, 0) if before is None else before + by) % len(self.held)
            case Moved(x, y):
                self.index = next((n for n, place in enumerate(self._places) if place.contains(x, y)), before)
        return self.index != before

    def draw(self, canvas: Canvas) -> None:
        canvas.still(self._row, self._paint_row, self.held)
        if self.index is not None:
            canvas.still(self._places[self.index].inset(-2), _paint_choice)
            canvas.still(self._words, _paint_words, *self.held[self.index])

    def _paint_row(self, canvas: Canvas, box: Box, held: Held) -> None:
        for place, (kind, times) in zip(self._places, held, strict=True):
            paint_held(canvas, place, kind, times)
        if not held:
            canvas.text(_("No complications yet"), box.centre_x, box.centre_y, 18, DIM, "centre", room=box.width)


def _paint_choice(canvas: Canvas, box: Box) -> None:
    canvas.outline(box, GOLD, 2)


def _paint_words(canvas: Canvas, box: Box, kind: Upgrade, times: int) -> None:
    name, sentence = upgrades.name_of(kind), upgrades.sentence_for(kind, times)
    canvas.text(name, box.centre_x, box.y + 14, 20, colour_of(kind), "centre", bold=True, room=box.width)
    canvas.text(sentence, box.centre_x, box.y + 39, 16, TEXT, "centre", room=box.width)

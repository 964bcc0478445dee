"""This module paints the Help's pages on bricks, charms, pests and bosses.

They are made from the tables of kinds in the rules, so a new kind appears here by itself.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.drops import first_floor
from arkanoid.game.kinds.pests import PESTS
from arkanoid.game.state.effects import CharmKind
from arkanoid.game.state.kind import Kind
from arkanoid.language import _
from arkanoid.ui.board.bosses import VIEWS, paint_boss_portrait
from arkanoid.ui.board.looks import charm_picture, pest_picture
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, Tint
from arkanoid.ui.gfx.theme import DANGER, DIM, GOLD, TEXT
from arkanoid.ui.help.basics import paint_brick
from arkanoid.ui.words.kinds import TACTICS, help_for, name_of

TALLEST_ROW = 62
CHARM_SIDE = 32
PEST_SIDE = 40
MOST_TACTICS_LINES = 6


class Entry(NamedTuple):
    """An entry is one row of a page: a kind's picture, its name and what it does."""

    paint_picture: Callable[[Canvas, Any, float, float], None]  # takes the kind, and the x and y of its centre
    kind: Kind
    name_tint: Tint = TEXT


def paint_bricks(canvas: Canvas, box: Box) -> None:
    _paint_in_halves(canvas, box, [Entry(_paint_brick, kind) for kind in BRICKS.values()])


def paint_charms(canvas: Canvas, box: Box) -> None:
    """Paint the charms that drop by chance, under the floor on which each first does."""
    _paint_columns(canvas, box, _new_charms(1) + _new_charms(2), _new_charms(3) + _new_charms(4))


def paint_rare_charms_and_pests(canvas: Canvas, box: Box) -> None:
    """Paint the charms that drop only where a level places them, and the pests."""
    charms = [_charm_entry(kind) for kind in CHARMS.values() if first_floor(kind) is None]
    pests = [Entry(_paint_pest, kind) for kind in PESTS.values()]
    about_pests = _("Pests do not hurt you, but the ball bounces off them")
    _paint_columns(canvas, box, [_("Charms found only in some levels"), *charms], [about_pests, *pests])


def paint_bosses(canvas: Canvas, box: Box) -> None:
    """Paint a column for each boss, with its portrait, its name and how to beat it."""
    width = box.width / len(VIEWS)
    for column, kind in enumerate(VIEWS):
        x = box.x + (column + 0.5) * width
        paint_boss_portrait(canvas, kind, x, box.y + 160)
        canvas.text(name_of(kind), x, box.y + 296, 22, GOLD, "centre", bold=True, room=width - 24)
        lines = canvas.wrapped(_(TACTICS[kind]), 17, width - 36)
        for row, line in enumerate(lines[:MOST_TACTICS_LINES]):
            canvas.text(line, x, box.y + 328 + row * 23, 17, DIM, "centre")


def _new_charms(floor: int) -> list[Entry | str]:
    """Return a heading for a floor, and the charms that first drop there."""
    charms = [_charm_entry(kind) for kind in CHARMS.values() if first_floor(kind) == floor]
    # Translators: a heading over the charms that first appear on this floor of the tower.
    return [_("From floor {number} on").format(number=floor), *charms]


def _charm_entry(kind: CharmKind) -> Entry:
    return Entry(_paint_charm, kind, DANGER if kind.bad else TEXT)


def _paint_in_halves(canvas: Canvas, box: Box, entries: list[Entry]) -> None:
    """Paint the first half of the entries in the left column, and the rest in the right."""
    half = math.ceil(len(entries) / 2)
    _paint_columns(canvas, box, entries[:half], entries[half:])


def _paint_columns(canvas: Canvas, box: Box, left: Sequence[Entry | str], right: Sequence[Entry | str]) -> None:
    """Paint two columns of entries and headings. An explanation that only repeats the one above it is left out."""
    row_height = min(box.height / max(len(left), len(right)), TALLEST_ROW)
    for x, entries in ((box.x, left), (box.centre_x, right)):
        explanation_above = None
        for row, entry in enumerate(entries):
            y = round(box.y + (row + 0.5) * row_height)
            if isinstance(entry, str):
                canvas.text(entry, x + 20, y, 18, GOLD, bold=True, room=box.width / 2 - 24)
                continue
            entry.paint_picture(canvas, entry.kind, x + 36, y)
            canvas.text(name_of(entry.kind), x + 76, y, 18, entry.name_tint, bold=True, room=130)
            explanation = help_for(entry.kind)
            if explanation != explanation_above:
                canvas.text(explanation, x + 212, y, 17, DIM, room=box.width / 2 - 216)
            explanation_above = explanation


def _paint_brick(canvas: Canvas, kind: Kind, x: float, y: float) -> None:
    paint_brick(canvas, kind.key, x, y)


def _paint_charm(canvas: Canvas, kind: CharmKind, x: float, y: float) -> None:
    canvas.sprite(charm_picture(kind), x, y, size=(CHARM_SIDE, CHARM_SIDE))


def _paint_pest(canvas: Canvas, kind: Kind, x: float, y: float) -> None:
    canvas.sprite(pest_picture(kind, 0), x, y, size=(PEST_SIDE, PEST_SIDE))

"""This module has the stamps: ready-made pieces of clockwork that are put into a level whole.

A stamp has about the same size on the screen in any grid. It stays inside the field, and never replaces a brick.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import Enum, auto
from math import ceil, floor, hypot, radians, sin
from typing import NamedTuple

from arkanoid.game.kinds.bricks import BRICKS, IRON, IVORY
from arkanoid.game.state.field import GRID_DEPTH, MOST_CELL_HEIGHT, WIDTH, cell_size
from arkanoid.game.state.levels.level import EMPTY, Level
from arkanoid.game.state.levels.parts import Part, Spokes, Swing, Turn, reflection
from arkanoid.game.state.levels.rigs import Bounds
from arkanoid.language import _
from arkanoid.motion import clamp
from arkanoid.packs.check import sealed_cells
from arkanoid.packs.editing import selection
from arkanoid.packs.editing.cells import Cell, is_inside, mirrored_cell, part_name_at
from arkanoid.packs.editing.motions import full_ring
from arkanoid.packs.editing.painting import paint, rectangle_cells, resize
from arkanoid.packs.editing.repair import Refused
from arkanoid.packs.editing.selection import CellContent, Clip, LevelWithSelection
from arkanoid.packs.format.limits import MAX_ROWS

# These sizes are in px.
_WHEEL_RADIUS = 72.0
_SMALL_GEAR_RADIUS = 48.0
_PENDULUM_LENGTH = 144.0  # from the hub to the middle of the bob's top row
_BOB_SIZE = 72.0, 48.0
_CHAIN_LENGTH = 72.0  # from the middle of the hook to the middle of the weight
_WEIGHT_SIZE = 160.0, 24.0
_HAND_LENGTH = 144.0

_TEETH_GAP = 0.8  # rows between the bricks of two gears, at which their teeth reach into one another
_RING_OVERHANG = 1.25  # rows by which a ring's corners and teeth may reach past its radius
_PENDULUM_DEGREES = 25
_ONLY_WALLS = str.maketrans({kind.symbol: EMPTY for kind in BRICKS.values() if kind.breakable})


class Stamp(Enum):
    """These are the stamps, in the order in which the editor offers them."""

    WHEEL = auto()
    GEARS = auto()
    PENDULUM = auto()
    WEIGHT = auto()
    HAND = auto()


class _Design(NamedTuple):
    """A design is a stamp that is made for one size of cell. It is laid out for the cursor at the top left cell."""

    parts: tuple[Part, ...]
    contents: Mapping[Cell, CellContent]  # These are symmetrical about the cursor's column.
    reach: Bounds  # in px from the middle of the cursor's cell; its bricks never leave this box


def stamped(level: Level, stamp: Stamp, cursor: Cell, brick: str, *, mirror: bool = False) -> LevelWithSelection:
    """Put a stamp at the cursor, or as near to it as the field allows, and select its parts. This may raise Refused.

    It is made of bricks with the symbol `brick`, unless those are walls. With `mirror`, its reflection goes into the
    level's other half, unless the two would overlap.
    """
    if not BRICKS.by_symbol[brick].breakable:
        brick = IVORY.symbol
    width, height = cell_size(level.columns, level.rows)
    design = _DESIGNERS[stamp](brick, width, height)
    cell = _nearest_cell_with_room(design.reach, cursor, width, height)
    result = _with_design(level, design, cell)
    column, _row = cell
    middle = WIDTH / 2 - (column + 0.5) * width
    if mirror and not design.reach.left < middle < design.reach.right:
        result = result._replace(level=_with_design(result.level, _reflected(design), mirrored_cell(level, cell)).level)
    return result


def _wheel(brick: str, _width: float, height: float) -> _Design:
    radius = _in_half_rows(_WHEEL_RADIUS, height)
    wheel = Part("a", hub=(1, 1), rings=(full_ring(brick, radius),), turn=Turn())
    return _Design((wheel,), {}, _around((radius + _RING_OVERHANG) * height))


def _gears(brick: str, width: float, height: float) -> _Design:
    """Return a wheel, and on its right a smaller one that it drives."""
    wheel = _wheel(brick, width, height)
    radius = _in_half_rows(_SMALL_GEAR_RADIUS, height)
    distance = (_in_half_rows(_WHEEL_RADIUS, height) + radius + 1 + _TEETH_GAP) * height
    gear = Part("b", hub=(round(1 + distance / width, 3), 1), rings=(full_ring(brick, radius),), driver="a")
    reach = replace(wheel.reach, right=distance + (radius + _RING_OVERHANG) * height)
    return _Design((*wheel.parts, gear), {}, reach)


def _pendulum(brick: str, width: float, height: float) -> _Design:
    """Return a block of bricks, the bob, that swings from the cursor."""
    bob = _block(_BOB_SIZE, _PENDULUM_LENGTH, width, height)
    box = _box_of(bob, width, height)
    rise = sin(radians(_PENDULUM_DEGREES))
    side = box.right + box.bottom * rise
    top = min(box.top / 2 - box.right * rise, 0)  # The corners of a very wide bob rise above the hub.
    pendulum = Part("a", hub=(1, 1), swing=Swing(_PENDULUM_DEGREES))
    contents = dict.fromkeys(bob, CellContent(brick, part_name="a"))
    return _Design((pendulum,), contents, Bounds(-side, top, side, hypot(box.right, box.bottom)))


def _weight(brick: str, width: float, height: float) -> _Design:
    """Return a bar of iron that hangs from a brick at the cursor."""
    bar = _block(_WEIGHT_SIZE, _CHAIN_LENGTH, width, height)
    contents = {(0, 0): CellContent(brick)} | dict.fromkeys(bar, CellContent(IRON.symbol, part_name="a"))
    reach = _box_of(list(contents), width, height)
    if reach.right - reach.left >= WIDTH:  # No ball could get past it to its hook.
        raise _too_large()
    return _Design((Part("a", hangers=((1, 1),)),), contents, reach)


def _hand(brick: str, width: float, height: float) -> _Design:
    arm = Spokes(brick * max(round(_HAND_LENGTH / width), 1), radius=_in_half_rows(MOST_CELL_HEIGHT, height))
    hand = Part("a", hub=(1, 1), spokes=(arm,), turn=Turn(every=12, ticking=True))
    return _Design((hand,), {}, _around(hypot(arm.radius * height + len(arm.bricks) * width, height / 2)))


_DESIGNERS: dict[Stamp, Callable[[str, float, float], _Design]] = {
    Stamp.WHEEL: _wheel,
    Stamp.GEARS: _gears,
    Stamp.PENDULUM: _pendulum,
    Stamp.WEIGHT: _weight,
    Stamp.HAND: _hand,
}


def _in_half_rows(length: float, row_height: float) -> float:
    """Return a length in rows, rounded to a half."""
    return round(2 * length / row_height) / 2


def _around(radius: float) -> Bounds:
    return Bounds(-radius, -radius, radius, radius)


def _block(size: tuple[float, float], depth: float, width: float, height: float) -> list[Cell]:
    """Return the cells of a block of about this size in px, whose top row is `depth` px straight below the cursor."""
    block_width, block_height = size
    side_columns = int(block_width / width / 2)
    top = round(depth / height)
    return rectangle_cells((-side_columns, top), (side_columns, top + round(block_height / height) - 1))


def _box_of(cells: list[Cell], width: float, height: float) -> Bounds:
    """Return the box around some cells, in px from the middle of the top left cell."""
    columns, rows = zip(*cells, strict=True)
    left = (min(columns) - 0.5) * width
    right = (max(columns) + 0.5) * width
    return Bounds(left, (min(rows) - 0.5) * height, right, (max(rows) + 0.5) * height)


def _reflected(design: _Design) -> _Design:
    parts = tuple(reflection(part, columns=1) for part in design.parts)
    return design._replace(parts=parts, reach=replace(design.reach, left=-design.reach.right, right=-design.reach.left))


def _nearest_cell_with_room(reach: Bounds, cursor: Cell, width: float, height: float) -> Cell:
    """Return the cell nearest to the cursor from which a stamp of this reach stays in the field."""

    def nearest(wanted: int, before: float, after: float, cell_length: float, field_length: float) -> int:
        first = ceil(round(-before / cell_length - 0.5, 6))
        last = floor(round((field_length - after) / cell_length - 0.5, 6))
        if first > last:
            raise _too_large()
        return int(clamp(wanted, first, last))

    column, row = cursor
    depth = min(GRID_DEPTH, MAX_ROWS * height)
    return nearest(column, reach.left, reach.right, width, WIDTH), nearest(row, reach.top, reach.bottom, height, depth)


def _too_large() -> Refused:
    return Refused(_("This stamp needs a level with more columns."))


def _with_design(level: Level, design: _Design, cell: Cell) -> LevelWithSelection:
    """Put a design at a cell, and select its parts. The grid gains any rows that its bricks need."""
    column, row = cell
    cells = [(column + across, row + down) for across, down in design.contents]
    level = resize(level, level.columns, max([level.rows, *(cell_row + 1 for _column, cell_row in cells)]))
    if any(selection.content_at(level, needed) != CellContent() for needed in cells):
        raise Refused(_("There are bricks in the way. Point at an empty place."))
    _refuse_if_walled_in(level, design.reach, cell)
    level, pasted = selection.paste(level, Clip(design.contents, design.parts, {}, (0, 0)), cell)
    part_cells = frozenset(pasted_cell for pasted_cell in pasted.cells if part_name_at(level, pasted_cell) != EMPTY)
    return LevelWithSelection(level, replace(pasted, cells=part_cells))


def _refuse_if_walled_in(level: Level, reach: Bounds, cell: Cell) -> None:
    """Raise Refused if a stamp at this cell would pass over a wall of the grid, or be sealed in by such walls."""
    walls = Level("", tuple(row.translate(_ONLY_WALLS) for row in level.bricks))
    width, height = cell_size(level.columns, level.rows)
    column, row = cell
    columns = slice(
        max(column - _cells_reached(-reach.left, width), 0), column + _cells_reached(reach.right, width) + 1
    )
    rows = slice(max(row - _cells_reached(-reach.top, height), 0), row + _cells_reached(reach.bottom, height) + 1)
    covers_a_wall = any(symbols[columns].strip(EMPTY) for symbols in walls.bricks[rows])
    if covers_a_wall or (is_inside(level, cell) and sealed_cells(paint(walls, [cell], IVORY.symbol))):
        raise Refused(_("There are walls in the way. Point at a place that the ball can reach."))


def _cells_reached(distance: float, cell_length: float) -> int:
    """Return how many further cells something touches that reaches this far from the middle of a cell."""
    return ceil(round(distance / cell_length - 0.5, 6))

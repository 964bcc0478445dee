"""This module fills the space that a motif leaves, until the level is as much work as its round calls for.

The measure of work is the number of hits that it takes to break every brick.
"""

from itertools import product
from typing import NamedTuple

from arkanoid.game.boards.companions import COMPANIONS, GUARDS_BY_FLOOR, Companion
from arkanoid.game.boards.sketch import Sketch
from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.state.field import GRID_DEPTH, cell_size
from arkanoid.game.state.levels.layout import layout
from arkanoid.game.state.levels.level import EMPTY

FIRST_ROUND_HITS = 66
MORE_HITS_PER_ROUND = 5
MOST_HITS = 150
HITS_TOLERANCE = 8  # A level may miss its wanted hits by this many, either way.
BALANCING_HITS = 14  # A motif that stands at one side gets companions worth at least this many.
LARGE_COMPANION_CELLS = 18

MOST_MOVING_BRICKS = 64  # The campaign's busiest level has this many.
MOST_GUARD_BRICKS = 12

LOWEST_COMPANION_TOP = 10  # A companion's first row is at most this one,
LOWEST_COMPANION_ROW = 15  # and its last row is at most this one.
HIGHEST_GUARD_ROW = 13
LOWEST_GUARD_ROW = 18

FIRST_GUARD_ROUND = 5
SURE_GUARD_ROUND = 18  # A guard grows more likely until this round, from which every level with room has one.
FIRST_TOUGHENED_ROUND = 6

# A moving part may reach this many pixels into a cell without taking it. The number is odd on purpose: an edge that
# fell exactly on a cell's edge might be rounded differently on different systems.
_ALLOWED_OVERLAP = 3.137


class Spot(NamedTuple):
    """A spot is the cell in which a companion has its top left corner."""

    column: int
    row: int


def furnish(sketch: Sketch, floor: int) -> None:
    """Add a guard and companions round the sketch's motif, and toughen its bricks if it still takes too few hits."""
    wanted_hits = min(FIRST_ROUND_HITS + MORE_HITS_PER_ROUND * (sketch.round_number - 1), MOST_HITS)
    space = _Space(sketch)
    in_pairs = sketch.is_centred  # A motif in the middle gets each companion on both sides.
    with sketch.on_whole_field():
        _maybe_add_guard(sketch, space, floor)
        companions = sketch.chance.shuffled(companion for companion in COMPANIONS if companion.first_floor <= floor)
        if not in_pairs:
            # A motif at one side needs something to balance it, so the large companions are tried first.
            wanted_hits = max(wanted_hits, sketch.total_hits() + BALANCING_HITS)
            companions.sort(key=lambda companion: companion.width * companion.height < LARGE_COMPANION_CELLS)
        _add_companions(sketch, space, companions, in_pairs, wanted_hits)
    if sketch.round_number >= FIRST_TOUGHENED_ROUND:
        _toughen(sketch, wanted_hits + HITS_TOLERANCE)


def _maybe_add_guard(sketch: Sketch, space: "_Space", floor: int) -> None:
    """Add a guard, which is a moving row below the motif, if chance calls for one and there is room for it."""
    if sketch.round_number < FIRST_GUARD_ROUND or sketch.has_guard:
        return
    if not sketch.chance.happens(sketch.round_number / SURE_GUARD_ROUND):
        return
    row = max(space.lowest_row + 2, HIGHEST_GUARD_ROW)
    if row <= LOWEST_GUARD_ROW and _count_moving_bricks(sketch) + MOST_GUARD_BRICKS <= MOST_MOVING_BRICKS:
        draw_guard = sketch.pick(*GUARDS_BY_FLOOR[floor - 1])
        draw_guard(sketch, row)
        space.take(1, row, sketch.columns, LOWEST_GUARD_ROW)


def _add_companions(
    sketch: Sketch, space: "_Space", companions: list[Companion], in_pairs: bool, wanted_hits: int
) -> None:
    """Add each companion that fits, in order, until the level takes about the wanted number of hits."""
    hits = sketch.total_hits()
    for companion in companions:
        if hits >= wanted_hits - HITS_TOLERANCE:
            return
        spot = space.find_spot(companion, in_pairs)
        if spot and _try_companion(sketch, companion, spot, in_pairs, wanted_hits + HITS_TOLERANCE):
            space.take(spot.column, spot.row, companion.width, companion.height)
            hits = sketch.total_hits()


def _try_companion(sketch: Sketch, companion: Companion, spot: Spot, in_pairs: bool, most_hits: int) -> bool:
    """Draw a companion, and return whether it stays. It is undone if it brings too many hits or moving bricks."""
    old_cells = dict(sketch.cells)
    old_parts = list(sketch.parts)
    if in_pairs:
        with sketch.on_both_sides():
            companion.draw(sketch, spot.column, spot.row)
    else:
        companion.draw(sketch, spot.column, spot.row)
    if sketch.total_hits() <= most_hits and _count_moving_bricks(sketch) <= MOST_MOVING_BRICKS:
        return True
    sketch.cells = old_cells
    sketch.parts = old_parts
    return False


def _toughen(sketch: Sketch, most_hits: int) -> None:
    """Turn one colour of tile into oak, and then another into brass or oak, as far as `most_hits` allows.

    This adds work where there was no room for more bricks. Changing a whole colour at once keeps the design.
    """
    oak = "2"
    brass = "3"
    for materials in ([oak], [brass, oak]):
        for tile, material in product(sketch.style.bricks("bdec"), materials):
            tile_count = sketch.to_level().all_bricks.count(tile)
            added_hits = tile_count * (BRICKS.by_symbol[material].hits - 1)
            if tile_count and sketch.total_hits() + added_hits <= most_hits:
                sketch.replace_bricks(tile, material)
                break


def _count_moving_bricks(sketch: Sketch) -> int:
    in_rings = sum(len(ring.bricks.replace(EMPTY, "")) for part in sketch.parts for ring in part.rings)
    in_spokes = sum(len(spokes.bricks) * spokes.count for part in sketch.parts for spokes in part.spokes)
    in_cells = len([cell for cell in sketch.cells.values() if cell.part != EMPTY])
    return in_rings + in_spokes + in_cells


def _column_bits(first_column: int, width: int) -> int:
    """Return a number in which bit n is set for each column n of a span. Columns before column 0 are left out."""
    bits = (1 << width) - 1
    return bits << first_column if first_column >= 0 else bits >> -first_column


class _Space:
    """A space records the cells that bricks stand in or pass through, so that new pieces can keep clear of them."""

    def __init__(self, sketch: Sketch) -> None:
        self._columns = sketch.columns
        self._taken_by_row = [0] * (LOWEST_GUARD_ROW + 2)  # Each has a bit for each column.
        self.lowest_row = max((row for _, row in sketch.cells), default=0)  # of the motif
        for column, row in sketch.cells:
            self.take(column, row, 1, 1)
        self._take_paths_of_parts(sketch)

    def _take_paths_of_parts(self, sketch: Sketch) -> None:
        """Take the box of cells that each moving part sweeps, together with its hub."""
        cell_width, cell_height = cell_size(sketch.columns, 1)
        for rig in layout(sketch.to_level()).rigs:
            box = rig.bounds
            hub_x, hub_y = rig.hub
            left = int((min(box.left, hub_x) + _ALLOWED_OVERLAP) // cell_width) + 1
            right = int((max(box.right, hub_x) - _ALLOWED_OVERLAP) // cell_width) + 1
            top = int((min(box.top, hub_y) + _ALLOWED_OVERLAP) // cell_height) + 1
            bottom = int((box.bottom - _ALLOWED_OVERLAP) // cell_height) + 1
            self.take(left, top, right + 1 - left, bottom + 1 - top)
            # A weight that may fall right through the grid does not count, or there would never be room for a guard.
            if box.bottom < GRID_DEPTH or not rig.can_fall:
                self.lowest_row = max(self.lowest_row, bottom)

    def take(self, column: int, row: int, width: int, height: int) -> None:
        """Mark a box of cells as taken, together with a border of one cell all round it."""
        bits = _column_bits(column - 1, width + 2)
        for taken_row in range(max(row - 1, 0), min(row + height + 1, len(self._taken_by_row))):
            self._taken_by_row[taken_row] |= bits

    def find_spot(self, companion: Companion, in_pairs: bool) -> Spot | None:
        """Return the best free spot for a companion, or None if it fits nowhere.

        For a pair, the spot is that of the left one, and its mirror image is free too.
        """
        free = [spot for spot in self._possible_spots(companion, in_pairs) if self._is_free(companion, spot)]
        if in_pairs:
            free = [spot for spot in free if self._is_free(companion, self._opposite(companion, spot))]
        return _most_central(free) if free else None

    def _possible_spots(self, companion: Companion, in_pairs: bool) -> list[Spot]:
        """Return the spots to try, from the top down: in the left half for a pair, and otherwise in the right half."""
        if companion.corner_only:
            return [Spot(1, 1)] if in_pairs else []
        middle = self._columns // 2
        first_column = 1 if in_pairs else middle
        last_column = middle - companion.width if in_pairs else self._columns + 1 - companion.width
        last_row = min(LOWEST_COMPANION_TOP, LOWEST_COMPANION_ROW + 1 - companion.height)
        return [Spot(column, row) for row in range(2, last_row + 1) for column in range(first_column, last_column + 1)]

    def _opposite(self, companion: Companion, spot: Spot) -> Spot:
        """Return the spot of a companion's mirror image."""
        return Spot(self._columns + 2 - companion.width - spot.column, spot.row)

    def _is_free(self, companion: Companion, spot: Spot) -> bool:
        """Return whether no cell of a companion's box is taken, if it stands at this spot."""
        bits = _column_bits(spot.column, companion.width)
        return not any(taken & bits for taken in self._taken_by_row[spot.row : spot.row + companion.height])


def _most_central(spots: list[Spot]) -> Spot:
    """Return the spot that best centres a companion in the free space. The spots are listed from the top down.

    The ideal has their mean column, and a row a third of the way from the top one to their mean row. A column counts
    for twice as much as a row. Everything is scaled to whole numbers, so that a tie falls alike on every system.
    """
    count = len(spots)
    column_sum = sum(spot.column for spot in spots)
    row_sum = sum(spot.row for spot in spots)
    top_row = spots[0].row

    def distance_from_ideal(spot: Spot) -> int:
        across = abs(spot.column * count - column_sum)
        down = abs(3 * spot.row * count - (row_sum + 2 * top_row * count))
        return 6 * across + down

    return min(spots, key=distance_from_ideal)

"""This module fills the space that a motif leaves, until the level is as much work as its round calls for.

The measure of work is the number of hits that it takes to break every brick.
"""

from contextlib import nullcontext
from itertools import product
from typing import NamedTuple

from arkanoid.game.boards.companions import COMPANIONS, GUARDS_BY_FLOOR, Companion
from arkanoid.game.boards.settings import Setting
from arkanoid.game.boards.sketch import Sketch, block, height_of, mirrored, width_of
from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.state.field import GRID_DEPTH, cell_size
from arkanoid.game.state.levels.layout import layout
from arkanoid.game.state.levels.level import EMPTY

FIRST_ROUND_HITS = 125
MORE_HITS_PER_ROUND = 7
MOST_HITS = 210
RISKY_HITS = 15  # The level of a risky road takes this many more.
HITS_TOLERANCE = 8  # A level may miss its wanted hits by this many, either way.
MOST_COMPANIONS = 2  # beside a motif that stands at one side; one in the middle gets a single pair
LEAST_FIGURES = 2  # A setting has so many of its figures, even in a level that is enough work without them.
MOST_OF_ONE_FIGURE = 4  # More would bury the motif.
LARGE_COMPANION_CELLS = 18

MOST_MOVING_BRICKS = 64  # The campaign's busiest level has this many.
MOST_GUARD_BRICKS = 12

LOWEST_COMPANION_TOP = 10  # A companion's first row is at most this one,
LOWEST_COMPANION_ROW = 15  # and its last row is at most this one.
HIGHEST_GROUND_ROW = 15
LOWEST_FIGURE_ROW = 19
LOWEST_ROW = 21  # of the ground or a guard

FIRST_GUARD_ROUND = 5
SURE_GUARD_ROUND = 18  # A guard grows more likely until this round, from which every level with room has one.
FIRST_TOUGHENED_ROUND = 6

# A moving part may reach this many pixels into a cell without taking it. The number is odd on purpose: an edge that
# fell exactly on a cell's edge might be rounded differently on different systems.
_ALLOWED_OVERLAP = 3.137


class Spot(NamedTuple):
    """A spot is the cell in which a piece has its top left corner."""

    column: int
    row: int


def furnish(sketch: Sketch, floor: int, setting: Setting, risky: bool) -> None:
    """Add a setting, a guard and companions round the motif, and toughen the bricks if it still takes too few hits."""
    wanted_hits = min(FIRST_ROUND_HITS + MORE_HITS_PER_ROUND * (sketch.round_number - 1), MOST_HITS)
    if risky:
        wanted_hits += RISKY_HITS
    space = _Space(sketch)
    in_pairs = sketch.is_centred  # A motif in the middle gets each piece on both sides.
    with sketch.on_whole_field():
        _add_ground(sketch, space, setting.grounds)
        is_late = sketch.round_number >= FIRST_GUARD_ROUND
        if risky or (is_late and sketch.chance.happens(sketch.round_number / SURE_GUARD_ROUND)):
            _add_guard(sketch, space, floor)
        _add_companions(sketch, space, floor, in_pairs, wanted_hits)
        _scatter_figures(sketch, space, setting.figures, in_pairs, wanted_hits)
    if sketch.round_number >= FIRST_TOUGHENED_ROUND:
        _toughen(sketch, wanted_hits + HITS_TOLERANCE)


def _add_ground(sketch: Sketch, space: "_Space", patterns: tuple[str, ...]) -> None:
    """Repeat one of these patterns across the field below the motif, if there is room for any."""
    row = max(space.lowest_row + 2, HIGHEST_GROUND_ROW)
    fitting = [pattern for pattern in patterns if row + height_of(pattern) - 1 <= LOWEST_ROW]
    if fitting:
        pattern = sketch.pick(*fitting)
        row = min(row + sketch.pick(0, 1, 2), LOWEST_ROW + 1 - height_of(pattern))
        right_half = block((sketch.columns + 1) // 2, *pattern.split())
        left_half = " ".join(line[::-1] for line in right_half.split())
        sketch.draw(mirrored(left_half, spine=sketch.columns % 2 == 1), 1, row)
        space.take_all_from(row, height_of(pattern))


def _add_guard(sketch: Sketch, space: "_Space", floor: int) -> None:
    """Add a guard, which is a moving row below all else, if there is room for it and the motif has none."""
    row = max(space.lowest_row + 2, HIGHEST_GROUND_ROW)
    has_room = row <= LOWEST_ROW and _count_moving_bricks(sketch) + MOST_GUARD_BRICKS <= MOST_MOVING_BRICKS
    if has_room and not sketch.has_guard:
        draw_guard = sketch.pick(*GUARDS_BY_FLOOR[floor - 1])
        draw_guard(sketch, row)
        space.take_all_from(row, 1)


def _add_companions(sketch: Sketch, space: "_Space", floor: int, in_pairs: bool, wanted_hits: int) -> None:
    """Add a few companions that fit. A motif at one side needs large ones to balance it, so it tries those first."""
    companions = sketch.chance.shuffled(companion for companion in COMPANIONS if companion.first_floor <= floor)
    if not in_pairs:
        companions.sort(key=lambda companion: companion.width * companion.height < LARGE_COMPANION_CELLS)
    left_to_add = 1 if in_pairs else MOST_COMPANIONS
    for companion in companions:
        if not left_to_add or sketch.total_hits() >= wanted_hits - HITS_TOLERANCE:
            return
        spot = space.find_spot(companion, in_pairs)
        if spot and _try_companion(sketch, companion, spot, in_pairs, wanted_hits + HITS_TOLERANCE):
            space.take(spot.column, spot.row, companion.width, companion.height)
            if in_pairs:
                space.take(*space.opposite(spot, companion.width), companion.width, companion.height)
            left_to_add -= 1


def _scatter_figures(
    sketch: Sketch, space: "_Space", figures: tuple[str, ...], in_pairs: bool, wanted_hits: int
) -> None:
    """Draw figures at random in the free space, the largest first, until the level takes the wanted number of hits."""
    last_column = sketch.columns // 2 if in_pairs else sketch.columns
    spots = sketch.chance.shuffled(
        Spot(column, row) for row in range(1, LOWEST_FIGURE_ROW + 1) for column in range(1, last_column + 1)
    )
    hits = sketch.total_hits()
    drawn = 0
    for figure in figures:
        width = width_of(figure)
        height = height_of(figure)
        most_drawn = drawn + MOST_OF_ONE_FIGURE
        for spot in spots:
            if drawn >= most_drawn or (drawn >= LEAST_FIGURES and hits >= wanted_hits):
                break
            is_inside = spot.column + width + in_pairs <= last_column + 1 and spot.row + height <= LOWEST_FIGURE_ROW + 1
            places = [spot, space.opposite(spot, width)] if in_pairs else [spot]
            if is_inside and all(space.is_free(place, width, height) for place in places):
                with sketch.on_both_sides() if in_pairs else nullcontext():
                    sketch.draw(figure, *spot)
                for place in places:
                    space.take(*place, width, height)
                drawn += len(places)
                hits = sketch.total_hits()


def _try_companion(sketch: Sketch, companion: Companion, spot: Spot, in_pairs: bool, most_hits: int) -> bool:
    """Draw a companion, and return whether it stays. It is undone if it brings too many hits or moving bricks."""
    old_cells = dict(sketch.cells)
    old_parts = list(sketch.parts)
    with sketch.on_both_sides() if in_pairs else nullcontext():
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
            tile_count = sketch.all_bricks().count(tile)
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
        self._taken_by_row = [0] * (LOWEST_ROW + 2)  # Each has a bit for each column.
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

    def take_all_from(self, row: int, height: int) -> None:
        """Note that a piece of this height crosses the whole field from this row. Nothing may be scattered below it."""
        self.take(1, row, self._columns, LOWEST_ROW)
        self.lowest_row = row + height - 1

    def find_spot(self, companion: Companion, in_pairs: bool) -> Spot | None:
        """Return the best free spot for a companion, or None if it fits nowhere.

        For a pair, the spot is that of the left one, and its mirror image is free too.
        """
        width = companion.width
        height = companion.height
        free = [spot for spot in self._possible_spots(companion, in_pairs) if self.is_free(spot, width, height)]
        if in_pairs:
            free = [spot for spot in free if self.is_free(self.opposite(spot, width), width, height)]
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

    def opposite(self, spot: Spot, width: int) -> Spot:
        """Return the spot of the mirror image of a piece of this width."""
        return Spot(self._columns + 2 - width - spot.column, spot.row)

    def is_free(self, spot: Spot, width: int, height: int) -> bool:
        """Return whether no cell of a box is taken, if it stands at this spot."""
        bits = _column_bits(spot.column, width)
        return not any(taken & bits for taken in self._taken_by_row[spot.row : spot.row + height])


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

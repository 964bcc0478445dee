"""Fills the room that a motif leaves, until the board is as much work as its round calls for."""

from itertools import product

from arkanoid.game.boards.companions import COMPANIONS, GUARDS, Companion
from arkanoid.game.boards.sketch import Sketch
from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.state.field import GRID_DEPTH, cell_size
from arkanoid.game.state.levels.layout import layout
from arkanoid.game.state.levels.level import EMPTY

FIRST_HITS, HITS_PER_ROUND, MOST_HITS = 66, 5, 150
NEAR_ENOUGH, BALANCING_HITS = 8, 14  # hits
LARGE = 18  # cells
MOST_MOVING = 64  # bricks, as in the campaign's busiest level
MOVING_PER_PIECE = 12  # at most
LOWEST_TOP, LOWEST_ROW, LOWEST_GUARD = 10, 15, 18  # rows
FIRST_GUARD, FIRST_TEMPERED = 5, 6  # rounds
_GIVE = 3.137  # px, and so odd that no edge falls on a cell's, where systems might round it differently

Spot = tuple[int, int]


def furnish(s: Sketch, floor: int) -> None:
    wanted = min(FIRST_HITS + HITS_PER_ROUND * (s.number - 1), MOST_HITS)
    space, paired = _Space(s), 2 * s.margin + s.width == s.columns
    with s.whole_field():
        guard_row = max(space.lowest + 2, LOWEST_ROW - 2)
        due = s.number >= FIRST_GUARD and not s.guarded and s.chance.happens(s.number / 18)
        if due and guard_row <= LOWEST_GUARD and _moving(s) + MOVING_PER_PIECE <= MOST_MOVING:
            s.pick(*GUARDS[floor - 1])(s, guard_row)
            space.take(1, guard_row, s.columns, LOWEST_GUARD)
        known = s.chance.shuffled(piece for piece in COMPANIONS if piece.floor <= floor)
        hits = s.hits
        if not paired:  # a motif at one side needs something large to balance it
            wanted = max(wanted, hits + BALANCING_HITS)
            known.sort(key=lambda piece: piece.width * piece.height < LARGE)
        for piece in known:
            if hits >= wanted - NEAR_ENOUGH:
                break
            if (spot := space.find(piece, paired)) and _add(s, piece, spot, paired, wanted + NEAR_ENOUGH):
                space.take(*spot, piece.width, piece.height)
                hits = s.hits
    if s.number >= FIRST_TEMPERED:
        _temper(s, wanted + NEAR_ENOUGH)


def _temper(s: Sketch, most_hits: int) -> None:
    """Where there was no room for more bricks, one colour turns to oak and another to brass, which keeps the design."""
    for materials in ("2", "32"):
        for tile, material in product(s.style.bricks("bdec"), materials):
            count = s.level().all_bricks.count(tile)
            if count and s.hits + count * (BRICKS.by_symbol[material].hits - 1) <= most_hits:
                s.recast(tile, material)
                break


def _add(s: Sketch, piece: Companion, spot: Spot, paired: bool, most_hits: int) -> bool:
    """False, with nothing changed, if it would be too much."""
    before = dict(s.cells), list(s.parts)
    if paired:
        with s.twinned():
            piece.draw(s, *spot)
    else:
        piece.draw(s, *spot)
    if fits := s.hits <= most_hits and _moving(s) <= MOST_MOVING:
        return fits
    s.cells, s.parts = before
    return False


def _moving(s: Sketch) -> int:
    shaped = sum(len(ring.bricks.replace(EMPTY, "")) for part in s.parts for ring in part.rings)
    shaped += sum(len(spokes.bricks) * spokes.count for part in s.parts for spokes in part.spokes)
    return shaped + sum(cell.part != EMPTY for cell in s.cells.values())


class _Space:
    """The cells that bricks stand in or pass through, as a bit for each column of each row."""

    def __init__(self, s: Sketch) -> None:
        self._columns, self._rows = s.columns, [0] * (LOWEST_GUARD + 2)
        self.lowest = max((row for _, row in s.cells), default=0)
        for column, row in s.cells:
            self.take(column, row, 1, 1)
        width, height = cell_size(s.columns, 1)
        for rig in layout(s.level()).rigs:
            box, (x, y) = rig.bounds, rig.hub
            left, right = int((min(box.left, x) + _GIVE) // width) + 1, int((max(box.right, x) - _GIVE) // width) + 1
            top, bottom = int((min(box.top, y) + _GIVE) // height) + 1, int((box.bottom - _GIVE) // height) + 1
            self.take(left, top, right + 1 - left, bottom + 1 - top)
            if box.bottom < GRID_DEPTH or not rig.can_fall:
                self.lowest = max(self.lowest, bottom)

    def take(self, column: int, row: int, width: int, height: int) -> None:
        """With a row to spare above and below, and a column at each side."""
        bits = ((1 << width + 2) - 1 << column + self._columns - 1) >> self._columns
        for index in range(max(row - 1, 0), min(row + height + 1, len(self._rows))):
            self._rows[index] |= bits

    def find(self, piece: Companion, paired: bool) -> Spot | None:
        """The middle of the places that are free: on the left for one of a pair, or else on the right."""
        last = self._columns + 1 - piece.width
        if piece.cornered:
            places = [(1, 1)] * paired
        else:
            columns = range(1, self._columns // 2 + 1 - piece.width) if paired else range(self._columns // 2, last + 1)
            places = [
                (column, row)
                for row in range(2, min(LOWEST_TOP, LOWEST_ROW + 1 - piece.height) + 1)
                for column in columns
            ]
        free = [
            (x, y) for x, y in places if self._free(piece, x, y) and (not paired or self._free(piece, last + 1 - x, y))
        ]
        if not free:
            return None
        across, down = sum(x for x, _ in free), sum(y for _, y in free) + 2 * free[0][1] * len(free)
        return min(free, key=lambda at: 6 * abs(at[0] * len(free) - across) + abs(3 * at[1] * len(free) - down))

    def _free(self, piece: Companion, column: int, row: int) -> bool:
        bits = (1 << piece.width) - 1 << column
        return not any(taken & bits for taken in self._rows[row : row + piece.height])

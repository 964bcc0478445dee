"""What stands over the editor's grid: the clockwork at any moment, the boss and its reach, and the selection."""

from functools import lru_cache

from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.kinds.bricks import preview_grid
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.state.field import GRID_DEPTH, cell_size
from arkanoid.game.state.levels.clockwork import fall_distance
from arkanoid.game.state.levels.grid import BrickGrid
from arkanoid.game.state.levels.layout import layout
from arkanoid.game.state.levels.level import EMPTY, Level
from arkanoid.language import _
from arkanoid.motion import clamp
from arkanoid.packs.editing.selection import Selection, whole_parts
from arkanoid.ui.board.bosses import boss_view
from arkanoid.ui.board.bricks.clockwork import ClockworkView
from arkanoid.ui.board.looks import charm_picture
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, Piece, faded
from arkanoid.ui.gfx.theme import DANGER, GOOD, NIGHT, TEXT
from arkanoid.ui.words.kinds import name_of

HANG_SECONDS = 1.5  # a weight hangs this long, and has as long again to show its fall


class Preview:
    def __init__(self, board: Box) -> None:
        self._board, self._view = board, ClockworkView()

    def draw_under(self, canvas: Canvas, level: Level, clock: float) -> None:
        if level.parts:
            self._view.draw_frames(canvas, _at(level, clock), clock, self._board)

    def draw_over(self, canvas: Canvas, level: Level, clock: float, charm_size: float) -> None:
        board = self._board
        if level.boss:
            canvas.still(board, _paint_boss, Level("", (EMPTY,), boss=level.boss))
        if not level.parts:
            return
        grid, laid = _at(level, clock), layout(level)
        self._view.draw_bricks(canvas, grid, clock, board)
        for slot in laid.slots:
            if (symbol := laid.charms[slot.cell]) != EMPTY:
                x, y, _angle = grid.place(slot.cell, clock)
                charm = Piece(charm_picture(CHARMS.by_symbol[symbol]), 0, 0, (charm_size, charm_size))
                canvas.group((charm,), board.x + x, board.y + y, 0, WHITE, 1, board)

    def draw_selection(self, canvas: Canvas, level: Level, selection: Selection) -> None:
        """With the name of each part, at the place where it is drawn."""
        board, (width, height) = self._board, cell_size(level.columns, level.rows)
        for edge in _outline(selection, width, height):
            canvas.rectangle(edge._replace(x=board.x + edge.x, y=board.y + edge.y), GOOD)
        chosen = whole_parts(level, selection) if selection else []
        for rig in layout(level).rigs if level.parts else ():
            if rig.slots or rig.part.hub:
                half = 5 + 4 * min(len(rig.part.name), 8)
                x = board.x + clamp(rig.hub[0], half, board.width - half)
                y = board.y + clamp(rig.hub[1], 9, board.height - 9)
                lit, tag = rig.part in chosen, Box.around(x, y, 2 * half, 18)
                canvas.rectangle(tag, GOOD if lit else faded(NIGHT, 0.75))
                canvas.text(rig.part.name, x, y - 1, 14, NIGHT if lit else TEXT, "centre", bold=True, room=tag.width)


_grid = lru_cache(maxsize=1)(preview_grid)


def _at(level: Level, clock: float) -> BrickGrid:
    """Each weight falls again and again, as far as the sheet goes."""
    grid, falling = _grid(level), clock % (2 * HANG_SECONDS) - HANG_SECONDS
    grid.dropped.clear()
    grid.clock = clock - falling
    for rig in grid.rigs if falling > 0 else ():
        lowest = max((rig.hub[1] + slot.pose.y + slot.half_height for slot in rig.slots), default=0)
        if rig.hangers and lowest + fall_distance(falling) < GRID_DEPTH:
            grid.let_go(rig, 0)
    return grid


@lru_cache(maxsize=1)
def _outline(selection: Selection, width: float, height: float) -> list[Box]:
    cells, edges = selection.cells, []
    for column, row in cells:
        for side in (0, 1):
            if (column + 2 * side - 1, row) not in cells:
                edges.append(Box((column + side) * width - 1, row * height - 1, 2, height + 2))
            if (column, row + 2 * side - 1) not in cells:
                edges.append(Box(column * width - 1, (row + side) * height - 1, width + 2, 2))
    return edges


def _paint_boss(canvas: Canvas, board: Box, level: Level) -> None:
    kind = BOSSES[level.boss]
    left, top, right, bottom = kind.reach
    top, bottom = max(top, 0), min(bottom, board.height)
    reach = Box(board.x + left, board.y + top, right - left, bottom - top)
    canvas.rectangle(reach, faded(DANGER, 0.08))
    canvas.outline(reach, faded(DANGER, 0.8), 2)
    boss_view(level).portrait(canvas, board)
    label = _("{boss}: its reach").format(boss=name_of(kind))
    canvas.text(label, reach.x + 8, reach.bottom - 14, 15, DANGER, bold=True, room=reach.width - 16)

"""This module draws what lies over the editor's grid: the moving parts, the boss and its reach, and the selection."""

from functools import lru_cache

from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.kinds.bricks import preview_grid
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.state.field import GRID_DEPTH, cell_size
from arkanoid.game.state.levels.clockwork import fall_distance
from arkanoid.game.state.levels.grid import BrickGrid
from arkanoid.game.state.levels.layout import layout
from arkanoid.game.state.levels.level import EMPTY, Level
from arkanoid.game.state.levels.rigs import Rig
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

HANG_SECONDS = 1.5  # In the preview a weight hangs this long, and then has as long again to fall.
TAG_HEIGHT = 18
LIT_TAG_SHIFT = 26  # A selected part's tag stands this far to the left of its hub, which leaves room for a handle.


class Preview:
    """A preview draws a level's clockwork as it stands after `clock` seconds, inside an area of the screen."""

    def __init__(self, area: Box) -> None:
        self._area = area
        self._clockwork_view = ClockworkView()

    def draw_under(self, canvas: Canvas, level: Level, clock: float) -> None:
        """Draw what is behind the bricks: the rails, chains and wheels that hold the parts."""
        if level.parts:
            self._clockwork_view.draw_frames(canvas, _grid_at(level, clock), clock, self._area)

    def draw_over(self, canvas: Canvas, level: Level, clock: float, charm_size: float) -> None:
        """Draw what is in front of the fixed bricks: the boss, and the bricks and charms of the parts."""
        area = self._area
        if level.boss:
            # The picture is cached by its arguments, so it is given a level that holds nothing but the boss.
            canvas.still(area, _paint_boss, Level("", (EMPTY,), boss=level.boss))
        if not level.parts:
            return
        grid = _grid_at(level, clock)
        self._clockwork_view.draw_bricks(canvas, grid, clock, area)
        laid_out = layout(level)
        for slot in laid_out.slots:
            symbol = laid_out.charms[slot.cell]
            if symbol != EMPTY:
                x, y, _angle = grid.place(slot.cell, clock)
                charm = Piece(charm_picture(CHARMS.by_symbol[symbol]), 0, 0, (charm_size, charm_size))
                canvas.group((charm,), area.x + x, area.y + y, 0, WHITE, 1, area)

    def draw_selection(self, canvas: Canvas, level: Level, selection: Selection) -> None:
        """Draw the outline of the selection, and a tag with each part's name. The tags of selected parts are lit."""
        area = self._area
        for edge in _outline_edges(selection, *cell_size(level.columns, level.rows)):
            canvas.rectangle(edge._replace(x=area.x + edge.x, y=area.y + edge.y), GOOD)
        if not level.parts:
            return
        selected_parts = whole_parts(level, selection) if selection else []
        for rig in layout(level).rigs:
            if rig.slots or rig.part.hub:  # A part with neither bricks nor a hub has no place of its own.
                self._draw_name_tag(canvas, rig, is_lit=rig.part in selected_parts)

    def _draw_name_tag(self, canvas: Canvas, rig: Rig, is_lit: bool) -> None:
        """Draw a part's name at its hub, or as near to that as the area allows."""
        area = self._area
        name = rig.part.name
        half_width = 5 + 4 * min(len(name), 8)
        hub_x, hub_y = rig.hub
        if is_lit:
            hub_x -= LIT_TAG_SHIFT + half_width
        x = area.x + clamp(hub_x, half_width, area.width - half_width)
        y = area.y + clamp(hub_y, TAG_HEIGHT / 2, area.height - TAG_HEIGHT / 2)
        tag = Box.around(x, y, 2 * half_width, TAG_HEIGHT)
        canvas.rectangle(tag, GOOD if is_lit else faded(NIGHT, 0.75))
        canvas.text(name, x, y - 1, 14, NIGHT if is_lit else TEXT, "centre", bold=True, room=tag.width)


_cached_grid = lru_cache(maxsize=1)(preview_grid)


def _grid_at(level: Level, clock: float) -> BrickGrid:
    """Return the level's bricks with each weight hanging or falling, as it does over and over in the preview."""
    grid = _cached_grid(level)
    seconds_falling = clock % (2 * HANG_SECONDS) - HANG_SECONDS  # This is negative while the weights hang.
    grid.dropped.clear()
    grid.clock = clock - seconds_falling  # A weight's fall is timed from the grid's clock at the moment it is let go.
    if seconds_falling > 0:
        for rig in grid.rigs:
            # A weight that would be below the area by now is shown hanging again.
            if rig.hangers and _bottom_of(rig) + fall_distance(seconds_falling) < GRID_DEPTH:
                grid.let_go(rig, 0)
    return grid


def _bottom_of(rig: Rig) -> float:
    """Return the y of the lowest edge of a part's bricks, as the level draws them."""
    _hub_x, hub_y = rig.hub
    return max((hub_y + slot.pose.y + slot.half_height for slot in rig.slots), default=0)


@lru_cache(maxsize=1)
def _outline_edges(selection: Selection, width: float, height: float) -> list[Box]:
    """Return a thin box for each side of a selected cell that has no selected neighbour. Cells have this size."""
    cells = selection.cells
    edges = []
    for column, row in cells:
        left = column * width - 1
        top = row * height - 1
        if (column - 1, row) not in cells:
            edges.append(Box(left, top, 2, height + 2))
        if (column, row - 1) not in cells:
            edges.append(Box(left, top, width + 2, 2))
        if (column + 1, row) not in cells:
            edges.append(Box(left + width, top, 2, height + 2))
        if (column, row + 1) not in cells:
            edges.append(Box(left, top + height, width + 2, 2))
    return edges


def _paint_boss(canvas: Canvas, area: Box, level: Level) -> None:
    """Paint the level's boss inside a red box. The box is its reach: where it passes over any brick."""
    kind = BOSSES[level.boss]
    left, top, right, bottom = kind.reach
    top = max(top, 0)
    bottom = min(bottom, area.height)
    reach = Box(area.x + left, area.y + top, right - left, bottom - top)
    canvas.rectangle(reach, faded(DANGER, 0.08))
    canvas.outline(reach, faded(DANGER, 0.8), 2)
    boss_view(level).portrait(canvas, area)
    label = _("{boss} moves in here").format(boss=name_of(kind))
    canvas.text(label, reach.x + 8, reach.bottom - 14, 15, DANGER, bold=True, room=reach.width - 16)

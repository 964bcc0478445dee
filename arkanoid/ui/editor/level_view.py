"""This module draws the level that is being edited, with the warnings that `arkanoid check` would give."""

import time
from functools import lru_cache
from typing import NamedTuple

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.state import field
from arkanoid.game.state.levels.layout import layout
from arkanoid.game.state.levels.level import EMPTY, Level
from arkanoid.language import _, ngettext
from arkanoid.packs.check import check_level, sealed_cells
from arkanoid.packs.clockwork_check import needs_reach_search, reach_search
from arkanoid.packs.editing.cells import Cell
from arkanoid.ui.board.board import paint_shade
from arkanoid.ui.board.bricks import brick_rows
from arkanoid.ui.board.looks import charm_picture
from arkanoid.ui.editor.preview import Preview
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, faded, rgb
from arkanoid.ui.gfx.theme import DANGER, DIM, GOLD, NIGHT, TEXT, plate
from arkanoid.ui.shell.pages import paint_paragraph

LEVEL_AREA = Box(16, 14, field.WIDTH, field.GRID_DEPTH + 1)
BACKGROUND = rgb(14, 16, 30)
CHARM_MARGIN = 4  # px by which a charm may stick out of its row
SEARCH_SECONDS = 0.006  # of each frame, to look for bricks that moving walls keep the ball away from


class _Findings(NamedTuple):
    """This is what checking one level found."""

    level: Level
    sealed_columns: dict[int, tuple[int, ...]]  # the columns of the sealed-in bricks, by row
    status: str
    has_warnings: bool


class _FixedRows(NamedTuple):
    """These are the rows of the bricks and charms that belong to no moving part."""

    bricks: list[brick_rows.Row]
    charms: list[str]


def cell_at(level: Level, x: float, y: float) -> Cell:
    """Return the cell under a point of the screen. It may lie outside the grid."""
    width, height = field.cell_size(level.columns, level.rows)
    return int((x - LEVEL_AREA.x) // width), int((y - LEVEL_AREA.y) // height)


def cell_box(level: Level, cell: Cell) -> Box:
    """Return where a cell is on the screen."""
    column, row = cell
    width, height = field.cell_size(level.columns, level.rows)
    return Box(LEVEL_AREA.x + column * width, LEVEL_AREA.y + row * height, width, height)


class LevelView:
    """A level view draws the editor's grid, and remembers the last check of the level so as not to repeat it."""

    def __init__(self, level: Level) -> None:
        self.preview = Preview(LEVEL_AREA)
        self._findings: _Findings | None = None  # This is None until the first check is done.
        self.update_findings(level, in_mid_stroke=False)

    def update_findings(self, level: Level, in_mid_stroke: bool) -> None:
        """Check the level again if it has changed.

        Checking clockwork is slow. So it waits for the stroke to end, and is spread over as many frames as it needs.
        """
        is_checked = self._findings and level is self._findings.level
        if is_checked or (level.parts and in_mid_stroke):
            return
        if needs_reach_search(level):
            until = time.perf_counter() + SEARCH_SECONDS
            for _step in reach_search(level).steps:
                if time.perf_counter() >= until:
                    return
        self._findings = _check(level)

    def draw(self, canvas: Canvas, level: Level, clock: float, charms_in_front: bool, mirror: bool) -> None:
        """Draw the level with its clockwork at `clock` seconds. While charms are painted, the bricks are dimmed."""
        width, height = field.cell_size(level.columns, level.rows)
        grid_area = LEVEL_AREA._replace(height=level.rows * height + 1)
        fixed = _fixed_rows(level)
        canvas.still(LEVEL_AREA.inset(-5), plate)
        canvas.still(grid_area, _paint_grid_lines, level.columns, level.rows, mirror)
        self.preview.draw_under(canvas, level, clock)
        brick_rows.draw_rows(canvas, fixed.bricks, height, LEVEL_AREA)

        charm_size = min(width, height + 6)
        if charms_in_front:
            canvas.still(grid_area, paint_shade, 0.4)
        else:
            charm_size *= 0.6
        for row, symbols in enumerate(fixed.charms):
            if symbols.strip(EMPTY):
                canvas.still(_row_box(row, height).inset(-CHARM_MARGIN), _paint_charms, symbols, charm_size)
        self.preview.draw_over(canvas, level, clock, charm_size)

        if self._findings and level is self._findings.level:
            for row, columns in self._findings.sealed_columns.items():
                canvas.still(_row_box(row, height), _paint_sealed_marks, level.columns, columns)

    def draw_status(self, canvas: Canvas, box: Box) -> None:
        """Draw the level's warnings, or else the number of bricks to break."""
        if self._findings:
            tint = GOLD if self._findings.has_warnings else TEXT
            canvas.still(box, paint_paragraph, self._findings.status, 15, tint)


def _row_box(row: int, height: float) -> Box:
    return Box(LEVEL_AREA.x, LEVEL_AREA.y + row * height, LEVEL_AREA.width, height)


@lru_cache(maxsize=1)
def _fixed_rows(level: Level) -> _FixedRows:
    """Cut the start of the level's layout into rows. The layout has moved the bricks of parts to its end."""
    laid_out = layout(level)
    rows = [slice(row * level.columns, (row + 1) * level.columns) for row in range(level.rows)]
    return _FixedRows([_brick_keys(laid_out.bricks[row]) for row in rows], [laid_out.charms[row] for row in rows])


@lru_cache(maxsize=256)
def _brick_keys(symbols: str) -> brick_rows.Row:
    """Return the key of each brick's kind in a row of symbols, and None for each empty cell."""
    return tuple(None if symbol == EMPTY else BRICKS.by_symbol[symbol].key for symbol in symbols)


def _check(level: Level) -> _Findings:
    """Check a level, and word the result for the status line."""
    sealed_columns: dict[int, tuple[int, ...]] = {}
    for column, row in sorted(sealed_cells(level)):
        sealed_columns[row] = (*sealed_columns.get(row, ()), column)
    report = check_level(level)
    if level.boss:
        task = ngettext(
            "Break {count:,} brick and beat the boss.", "Break {count:,} bricks and beat the boss.", report.breakable
        )
    else:
        task = ngettext("{count:,} brick to break", "{count:,} bricks to break", report.breakable)
    status, *other_warnings = report.warnings or [task.format(count=report.breakable)]
    if more := len(other_warnings):  # There is room for only one. The check before an export lists them all.
        status += " " + ngettext("And {count} more.", "And {count} more.", more).format(count=more)
    if level.charms:
        status += "\n" + _("Only your charms will drop.")
    return _Findings(level, sealed_columns, status, bool(report.warnings))


def _paint_grid_lines(canvas: Canvas, box: Box, columns: int, rows: int, mirror: bool) -> None:
    """Paint the empty grid. With `mirror`, a gold line marks its middle."""
    canvas.rectangle(box, BACKGROUND)
    tint = faded(DIM, 0.16)
    for column in range(1, columns):
        canvas.rectangle(Box(box.x + box.width * column / columns, box.y, 1, box.height), tint)
    for row in range(1, rows + 1):
        canvas.rectangle(Box(box.x, box.y + (box.height - 1) * row / rows, box.width, 1), tint)
    if mirror:
        canvas.rectangle(Box(box.centre_x - 1, box.y, 2, box.height), faded(GOLD, 0.7))


def _paint_charms(canvas: Canvas, row_with_margin: Box, symbols: str, size: float) -> None:
    """Paint one row of charms, each in the middle of its cell."""
    row = row_with_margin.inset(CHARM_MARGIN)
    width = row.width / len(symbols)
    for column, symbol in enumerate(symbols):
        if symbol != EMPTY:
            x = row.x + (column + 0.5) * width
            canvas.picture(charm_picture(CHARMS.by_symbol[symbol]), Box.around(x, row.centre_y, size, size))


def _paint_sealed_marks(canvas: Canvas, row: Box, column_count: int, sealed_columns: tuple[int, ...]) -> None:
    """Darken and cross out the bricks of one row that no ball can reach."""
    width = row.width / column_count
    cross_size = min(width, row.height)
    for column in sealed_columns:
        cell = Box(row.x + column * width, row.y, width, row.height)
        canvas.rectangle(cell, faded(NIGHT, 0.6))
        canvas.picture("cross", Box.around(cell.centre_x, cell.centre_y, cross_size, cross_size), DANGER)

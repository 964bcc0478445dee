"""The level in hand, as it looks in the editor's field."""

from functools import lru_cache
from typing import NamedTuple

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.state import field
from arkanoid.game.state.levels.layout import layout
from arkanoid.game.state.levels.level import EMPTY, Level
from arkanoid.language import _, ngettext
from arkanoid.packs.check import check_level, sealed_cells
from arkanoid.packs.editing.repair import Cell
from arkanoid.ui.board.board import paint_shade
from arkanoid.ui.board.bricks import brick_rows
from arkanoid.ui.board.looks import charm_picture
from arkanoid.ui.editor.preview import Preview
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, faded, rgb
from arkanoid.ui.gfx.theme import DANGER, DIM, GOLD, NIGHT, TEXT, plate
from arkanoid.ui.shell.pages import paint_paragraph

LEVEL_AREA = Box(16, 14, field.WIDTH, field.GRID_DEPTH + 1)
GROUND = rgb(14, 16, 30)


def cell_at(level: Level, x: float, y: float) -> Cell:
    """It may lie outside the grid."""
    width, height = field.cell_size(level.columns, level.rows)
    return int((x - LEVEL_AREA.x) // width), int((y - LEVEL_AREA.y) // height)


def cell_box(level: Level, cell: Cell) -> Box:
    width, height = field.cell_size(level.columns, level.rows)
    return Box(LEVEL_AREA.x + cell[0] * width, LEVEL_AREA.y + cell[1] * height, width, height)


class Findings(NamedTuple):
    level: Level
    sealed: dict[int, tuple[int, ...]]  # the columns, by row
    status: str
    warned: bool


class Sheet:
    def __init__(self, level: Level) -> None:
        self.preview = Preview(LEVEL_AREA)
        self._findings = _inspect(level)

    def inspect(self, level: Level, busy: bool) -> None:
        """Clockwork has to be run to be checked, so that waits for the end of a stroke."""
        if level is not self._findings.level and not (level.parts and busy):
            self._findings = _inspect(level)

    def draw(self, canvas: Canvas, level: Level, clock: float, charms_in_front: bool, mirror: bool) -> None:
        width, height = field.cell_size(level.columns, level.rows)
        area, (faces, charms) = LEVEL_AREA._replace(height=level.rows * height + 1), _fixed(level)
        canvas.still(LEVEL_AREA.inset(-5), plate)
        canvas.still(area, _paint_lines, level.columns, level.rows, mirror)
        self.preview.draw_under(canvas, level, clock)
        brick_rows.draw_rows(canvas, faces, height, LEVEL_AREA)
        if charms_in_front:
            canvas.still(area, paint_shade, 0.4)
        side = min(width, height + 6) * (1 if charms_in_front else 0.6)
        for n, symbols in enumerate(charms):
            if symbols.strip(EMPTY):
                row = Box(LEVEL_AREA.x, LEVEL_AREA.y + n * height, LEVEL_AREA.width, height).inset(-4)
                canvas.still(row, _paint_charms, symbols, side)
        self.preview.draw_over(canvas, level, clock, side)
        for n, columns in self._findings.sealed.items() if level is self._findings.level else ():
            canvas.still(
                Box(LEVEL_AREA.x, LEVEL_AREA.y + n * height, LEVEL_AREA.width, height),
                _paint_sealed,
                level.columns,
                columns,
            )

    def draw_status(self, canvas: Canvas, box: Box) -> None:
        canvas.still(box, paint_paragraph, self._findings.status, 15, GOLD if self._findings.warned else TEXT)


@lru_cache(maxsize=1)
def _fixed(level: Level) -> tuple[list[brick_rows.Row], list[str]]:
    """The rows of bricks and of charms that belong to no part."""
    laid, starts = layout(level), range(0, level.columns * level.rows, level.columns)
    symbols, charms = ([cells[n : n + level.columns] for n in starts] for cells in (laid.bricks, laid.charms))
    return [_faces(row) for row in symbols], charms


@lru_cache(maxsize=256)
def _faces(symbols: str) -> brick_rows.Row:
    return tuple(None if symbol == EMPTY else BRICKS.by_symbol[symbol].key for symbol in symbols)


def _inspect(level: Level) -> Findings:
    rows: dict[int, tuple[int, ...]] = {}
    for column, row in sorted(sealed_cells(level)):
        rows[row] = (*rows.get(row, ()), column)
    report = check_level(level)
    if level.boss:
        task = ngettext("{count:,} to break, and the boss", "{count:,} to break, and the boss", report.breakable)
    else:
        task = ngettext("{count:,} to break", "{count:,} to break", report.breakable)
    status = " ".join(report.warnings) or task.format(count=report.breakable)
    if level.charms:
        status += "\n" + _("Only placed charms drop.")
    return Findings(level, rows, status, bool(report.warnings))


def _paint_lines(canvas: Canvas, box: Box, columns: int, rows: int, mirror: bool) -> None:
    canvas.rectangle(box, GROUND)
    tint = faded(DIM, 0.16)
    for n in range(1, columns):
        canvas.rectangle(Box(box.x + box.width * n / columns, box.y, 1, box.height), tint)
    for n in range(1, rows + 1):
        canvas.rectangle(Box(box.x, box.y + (box.height - 1) * n / rows, box.width, 1), tint)
    if mirror:
        canvas.rectangle(Box(box.centre_x - 1, box.y, 2, box.height), faded(GOLD, 0.7))


def _paint_charms(canvas: Canvas, area: Box, symbols: str, side: float) -> None:
    row = area.inset(4)
    width = row.width / len(symbols)
    for n, symbol in enumerate(symbols):
        if symbol != EMPTY:
            kind, x = CHARMS.by_symbol[symbol], row.x + (n + 0.5) * width
            canvas.picture(charm_picture(kind), Box.around(x, row.centre_y, side, side))


def _paint_sealed(canvas: Canvas, row: Box, columns: int, sealed: tuple[int, ...]) -> None:
    width = row.width / columns
    for n in sealed:
        cell = Box(row.x + n * width, row.y, width, row.height)
        canvas.rectangle(cell, faded(NIGHT, 0.6))
        canvas.picture("cross", Box.around(cell.centre_x, cell.centre_y, *[min(width, row.height)] * 2), DANGER)

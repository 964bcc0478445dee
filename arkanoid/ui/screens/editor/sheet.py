"""The level in hand, as it looks in the editor's field."""

from functools import lru_cache

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.state import field
from arkanoid.game.state.level import EMPTY, Level
from arkanoid.language import ngettext
from arkanoid.packs.check import check_level, sealed_cells
from arkanoid.packs.editing import Cell
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, faded, rgb
from arkanoid.ui.looks import charm_picture
from arkanoid.ui.screens.base import paint_paragraph
from arkanoid.ui.theme import DANGER, DIM, GOLD, NIGHT, TEXT, plate
from arkanoid.ui.view import bricks
from arkanoid.ui.view.board import paint_shade

SHEET = Box(16, 14, field.WIDTH, field.GRID_DEPTH + 1)
GROUND = rgb(14, 16, 30)


def cell_at(level: Level, x: float, y: float) -> Cell:
    """It may lie outside the grid."""
    width, height = field.cell_size(level.columns, level.rows)
    return int((x - SHEET.x) // width), int((y - SHEET.y) // height)


def cell_box(level: Level, cell: Cell) -> Box:
    width, height = field.cell_size(level.columns, level.rows)
    return Box(SHEET.x + cell[0] * width, SHEET.y + cell[1] * height, width, height)


def draw_sheet(canvas: Canvas, level: Level, charms_in_front: bool, mirror: bool) -> None:
    height = field.cell_size(level.columns, level.rows)[1]
    area = SHEET._replace(height=level.rows * height + 1)
    canvas.still(SHEET.inset(-5), plate)
    canvas.still(area, _paint_lines, level.columns, level.rows, mirror)
    bricks.draw_rows(canvas, [_faces(row) for row in level.bricks], height, SHEET)
    if charms_in_front:
        canvas.still(area, paint_shade, 0.4)
    for n, symbols in enumerate(level.charms):
        if symbols.strip(EMPTY):
            row = Box(SHEET.x, SHEET.y + n * height, SHEET.width, height).inset(-4)
            canvas.still(row, _paint_charms, symbols, charms_in_front)
    for n, columns in _inspect(level)[0].items():
        canvas.still(Box(SHEET.x, SHEET.y + n * height, SHEET.width, height), _paint_sealed, level.columns, columns)


def draw_status(canvas: Canvas, box: Box, level: Level) -> None:
    _sealed, status, warned = _inspect(level)
    canvas.still(box, paint_paragraph, status, 16, GOLD if warned else TEXT)


@lru_cache(maxsize=256)
def _faces(symbols: str) -> bricks.Row:
    return tuple(None if symbol == EMPTY else BRICKS.by_symbol[symbol].key for symbol in symbols)


@lru_cache(maxsize=1)
def _inspect(level: Level) -> tuple[dict[int, tuple[int, ...]], str, bool]:
    rows: dict[int, tuple[int, ...]] = {}
    for column, row in sorted(sealed_cells(level)):
        rows[row] = (*rows.get(row, ()), column)
    report = check_level(level)
    if level.boss:
        task = ngettext("{count:,} to break, and the boss", "{count:,} to break, and the boss", report.breakable)
    else:
        task = ngettext("{count:,} to break", "{count:,} to break", report.breakable)
    status = " ".join(report.warnings) or task.format(count=report.breakable)
    return rows, status, bool(report.warnings)


def _paint_lines(canvas: Canvas, box: Box, columns: int, rows: int, mirror: bool) -> None:
    canvas.rectangle(box, GROUND)
    tint = faded(DIM, 0.16)
    for n in range(1, columns):
        canvas.rectangle(Box(box.x + box.width * n / columns, box.y, 1, box.height), tint)
    for n in range(1, rows + 1):
        canvas.rectangle(Box(box.x, box.y + (box.height - 1) * n / rows, box.width, 1), tint)
    if mirror:
        canvas.rectangle(Box(box.centre_x - 1, box.y, 2, box.height), faded(GOLD, 0.7))


def _paint_charms(canvas: Canvas, area: Box, symbols: str, in_front: bool) -> None:
    row = area.inset(4)
    width = row.width / len(symbols)
    for n, symbol in enumerate(symbols):
        if symbol != EMPTY:
            kind, x = CHARMS.by_symbol[symbol], row.x + (n + 0.5) * width
            side = min(width, row.height + 6) * (1 if in_front else 0.6)
            canvas.picture(charm_picture(kind), Box.around(x, row.centre_y, side, side))


def _paint_sealed(canvas: Canvas, row: Box, columns: int, sealed: tuple[int, ...]) -> None:
    width = row.width / columns
    for n in sealed:
        cell = Box(row.x + n * width, row.y, width, row.height)
        canvas.rectangle(cell, faded(NIGHT, 0.6))
        canvas.picture("cross", Box.around(cell.centre_x, cell.centre_y, *[min(width, row.height)] * 2), DANGER)

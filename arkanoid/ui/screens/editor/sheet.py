"""The level in hand, as it looks in the editor's field."""

from functools import lru_cache

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.capsules import CAPSULES
from arkanoid.game.state import field
from arkanoid.game.state.level import EMPTY, Level
from arkanoid.packs.check import check_level, sealed_cells
from arkanoid.packs.editing import Cell
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, Tint, faded
from arkanoid.ui.looks import capsule_picture, colour_of
from arkanoid.ui.screens.base import paint_paragraph
from arkanoid.ui.theme import DANGER, DIM, FIELD, GOLD, NIGHT, TEXT
from arkanoid.ui.view import bricks
from arkanoid.ui.view.actors import draw_capsule
from arkanoid.ui.view.board import paint_shade

STATUS = Box(FIELD.x + 20, 590, FIELD.width - 40, 46)
WHOLE_CAPSULE_WIDTH = 42  # a narrower cell gets a plain shape in the capsule's colour


def cell_at(level: Level, x: float, y: float) -> Cell:
    """It may lie outside the grid."""
    width, height = field.cell_size(level.columns, level.rows)
    return int((x - FIELD.x) // width), int((y - FIELD.y) // height)


def cell_box(level: Level, cell: Cell) -> Box:
    width, height = field.cell_size(level.columns, level.rows)
    return Box(FIELD.x + cell[0] * width, FIELD.y + cell[1] * height, width, height)


def draw_sheet(canvas: Canvas, level: Level, capsules_in_front: bool, mirror: bool, accent: Tint) -> None:
    height = field.cell_size(level.columns, level.rows)[1]
    area = FIELD._replace(height=level.rows * height + 1)
    canvas.still(area, _paint_lines, level.columns, level.rows, mirror, accent)
    bricks.draw_rows(canvas, [_looks(row) for row in level.bricks], height)
    if capsules_in_front:
        canvas.still(area, paint_shade, 0.4)
    for n, symbols in enumerate(level.capsules):
        if symbols.strip(EMPTY):
            row = Box(FIELD.x, FIELD.y + n * height, FIELD.width, height).inset(-4)
            canvas.still(row, _paint_capsules, symbols, capsules_in_front)
    sealed_rows, status, warned = _inspect(level)
    for n, columns in sealed_rows.items():
        canvas.still(Box(FIELD.x, FIELD.y + n * height, FIELD.width, height), _paint_sealed, level.columns, columns)
    canvas.still(STATUS, paint_paragraph, status, 16, GOLD if warned else TEXT)


@lru_cache(maxsize=256)
def _looks(symbols: str) -> tuple[bricks.Look, ...]:
    return tuple(None if symbol == EMPTY else (BRICKS.by_symbol[symbol], 0) for symbol in symbols)


@lru_cache(maxsize=1)
def _inspect(level: Level) -> tuple[dict[int, tuple[int, ...]], str, bool]:
    rows: dict[int, tuple[int, ...]] = {}
    for column, row in sorted(sealed_cells(level)):
        rows[row] = (*rows.get(row, ()), column)
    report = check_level(level)
    status = " ".join(report.warnings) or f"{report.breakable:,} to break{', and the boss' * bool(level.boss)}"
    return rows, status, bool(report.warnings)


def _paint_lines(canvas: Canvas, box: Box, columns: int, rows: int, mirror: bool, accent: Tint) -> None:
    tint = faded(DIM, 0.2)
    for n in range(1, columns):
        canvas.rectangle(Box(box.x + box.width * n / columns, box.y, 1, box.height), tint)
    for n in range(1, rows + 1):
        canvas.rectangle(Box(box.x, box.y + (box.height - 1) * n / rows, box.width, 1), tint)
    if mirror:
        canvas.rectangle(Box(box.centre_x - 1, box.y, 2, box.height), faded(accent, 0.7))


def _paint_capsules(canvas: Canvas, area: Box, symbols: str, in_front: bool) -> None:
    row = area.inset(4)
    width = row.width / len(symbols)
    for n, symbol in enumerate(symbols):
        if symbol != EMPTY:
            kind, x = CAPSULES.by_symbol[symbol], row.x + (n + 0.5) * width
            if in_front and width >= WHOLE_CAPSULE_WIDTH:
                draw_capsule(canvas, kind, x, row.centre_y)
            else:
                size = min(width, 48) * (1 if in_front else 0.45)
                box = Box.around(x, row.centre_y, size, min(size / 2, row.height))
                canvas.picture(capsule_picture(kind), box, colour_of(kind))


def _paint_sealed(canvas: Canvas, row: Box, columns: int, sealed: tuple[int, ...]) -> None:
    width = row.width / columns
    for n in sealed:
        cell = Box(row.x + n * width, row.y, width, row.height)
        canvas.rectangle(cell, faded(NIGHT, 0.6))
        canvas.picture("cross", Box.around(cell.centre_x, cell.centre_y, *[min(width, row.height)] * 2), DANGER)

"""This module paints a thumbnail: a small picture of a level, for the screens on which levels are chosen."""

from itertools import groupby

from arkanoid.game.kinds.bricks import BRICKS, preview_grid
from arkanoid.game.state import field
from arkanoid.game.state.levels.layout import layout
from arkanoid.game.state.levels.level import EMPTY, Level
from arkanoid.ui.board.bosses import boss_view
from arkanoid.ui.board.bricks.clockwork import ClockworkView
from arkanoid.ui.board.looks import LOOKS, brick_picture
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box

NARROWEST_PICTURE = 9  # units; narrower bricks are painted as plain colour


def paint_thumbnail(canvas: Canvas, box: Box, level: Level) -> None:
    """Paint a level as it begins, scaled to the width of `box` and cut off at the bottom of it."""
    canvas.picture(f"thumbnail/floor{level.floor or 1}", box)
    if level.parts:
        view = ClockworkView()
        grid = preview_grid(level)
        view.draw_frames(canvas, grid, 0.0, box)
        view.draw_bricks(canvas, grid, 0.0, box)
    width, height = (side * box.width / field.WIDTH for side in field.cell_size(level.columns, level.rows))
    paint_row = _paint_plain_row if width < NARROWEST_PICTURE else _paint_row
    for row, symbols in enumerate(_fixed_rows(level)[: int(box.height / height)]):
        paint_row(canvas, Box(box.x, box.y + row * height, width, height), symbols)
    if level.boss:
        boss_view(level).portrait(canvas, box)


def _fixed_rows(level: Level) -> tuple[str, ...]:
    """Return the level's rows of brick symbols, without the bricks that belong to moving parts."""
    if not level.parts:
        return level.bricks
    symbols = layout(level).bricks
    return tuple(symbols[row * level.columns : (row + 1) * level.columns] for row in range(level.rows))


def _paint_row(canvas: Canvas, first_cell: Box, symbols: str) -> None:
    for column, symbol in enumerate(symbols):
        if symbol != EMPTY:
            picture = brick_picture(BRICKS.by_symbol[symbol].key, first_cell.width, first_cell.height)
            canvas.picture(picture, first_cell._replace(x=first_cell.x + column * first_cell.width))


def _paint_plain_row(canvas: Canvas, first_cell: Box, symbols: str) -> None:
    """Paint each run of like bricks as one rectangle of their colour. They are too small for a picture to show."""
    column = 0
    for symbol, run in groupby(symbols):
        length = len(list(run))
        if symbol != EMPTY:
            cells = first_cell._replace(x=first_cell.x + column * first_cell.width, width=length * first_cell.width)
            canvas.rectangle(cells, LOOKS[BRICKS.by_symbol[symbol]].colour)
        column += length

"""A small picture of a level."""

import re

from arkanoid.game.kinds.bricks import BRICKS, preview_grid
from arkanoid.game.state import field
from arkanoid.game.state.levels.layout import layout
from arkanoid.game.state.levels.level import Level
from arkanoid.ui.board.bosses import boss_view
from arkanoid.ui.board.bricks.clockwork import ClockworkView
from arkanoid.ui.board.looks import LOOKS, brick_picture
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box

SMALLEST_PICTURE = 9  # units wide; a run of smaller bricks is one plain rectangle


def paint_thumbnail(canvas: Canvas, box: Box, level: Level) -> None:
    """The level in small, as wide as `box` and cut off at its foot."""
    width, height = (side * box.width / field.WIDTH for side in field.cell_size(level.columns, level.rows))
    canvas.picture(f"thumbnail/floor{level.floor or 1}", box)
    tiny = width < SMALLEST_PICTURE
    rows = level.bricks
    if level.parts:
        view, grid, fixed = ClockworkView(), preview_grid(level), layout(level).bricks
        rows = tuple(fixed[n * level.columns :][: level.columns] for n in range(level.rows))
        view.draw_frames(canvas, grid, 0.0, box)
        view.draw_bricks(canvas, grid, 0.0, box)
    for row, symbols in enumerate(rows[: int(box.height / height)]):
        for run in re.finditer(r"([^.])\1*" if tiny else r"([^.])", symbols):
            kind = BRICKS.by_symbol[run[1]]
            cells = Box(box.x + run.start() * width, box.y + row * height, len(run[0]) * width, height)
            if tiny:
                canvas.rectangle(cells, LOOKS[kind].colour)
            else:
                canvas.picture(brick_picture(kind.key, width, height), cells)
    if level.boss:
        boss_view(level).portrait(canvas, box)

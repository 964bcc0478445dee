"""Bricks, kept as still rows, so that only a row that changes is drawn again."""

import math
from functools import lru_cache

from arkanoid.game.state.world import World
from arkanoid.ui.board.looks import brick_picture, face_of
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, Tint
from arkanoid.ui.gfx.theme import FIELD

Row = tuple[str | None, ...]  # each cell's face, from `face_of`
SHADOW_REACH = 0.5  # of a row's height
SMALLEST_WITH_SHADOW = 20  # units wide
# No two tiles come out of the kiln alike.
FIRINGS: tuple[Tint, ...] = (
    (1, 1, 1, 1),
    (0.9, 0.92, 0.96, 1),
    (1.06, 1.03, 0.98, 1),
    (0.95, 0.93, 0.9, 1),
    (1, 1.03, 1.04, 1),
)


def paint_row(canvas: Canvas, area: Box, faces: Row) -> None:
    width, height = area.width / len(faces), area.height / (1 + SHADOW_REACH)
    cells = [(Box(area.x + n * width, area.y, width, height), face) for n, face in enumerate(faces) if face]
    for cell, _ in cells if width >= SMALLEST_WITH_SHADOW else ():
        x = min(cell.x + width * 0.6, area.right - width * 0.58)
        canvas.sprite("brick/shadow", x, cell.y + height * 0.8, size=(width * 7 / 6, height * 4 / 3))
    for cell, face in cells:
        canvas.picture(brick_picture(face, width, height), cell, FIRINGS[hash(cell) % len(FIRINGS)])


def draw_rows(canvas: Canvas, rows: list[Row], cell_height: float, grid: Box = FIELD) -> None:
    for area, faces in zip(_row_areas(grid, cell_height), rows, strict=False):
        if any(faces):
            canvas.still(area, paint_row, faces)


@lru_cache(maxsize=1)
def _row_areas(grid: Box, height: float) -> list[Box]:
    count = math.ceil(grid.height / height)
    return [Box(grid.x, grid.y + n * height, grid.width, height * (1 + SHADOW_REACH)) for n in range(count)]


class BrickRows:
    """A world's bricks as rows of faces, worked out again only when its grid has changed."""

    def __init__(self) -> None:
        self._world: World | None = None
        self._revision = -1
        self._rows: list[Row] = []

    def of(self, world: World) -> list[Row]:
        grid = world.grid
        if world is not self._world or grid.revision != self._revision:
            self._world, self._revision = world, grid.revision
            faces = [face_of(brick) if brick and brick.visible else None for brick in grid.cells[: grid.fixed_cells]]
            self._rows = [tuple(faces[n : n + grid.columns]) for n in range(0, len(faces), grid.columns)]
        return self._rows

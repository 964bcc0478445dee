"""This module draws the bricks that never move. Each row is a still patch, so it is painted only when it changes."""

import math
from functools import lru_cache

from arkanoid.game.state.levels.grid import Brick
from arkanoid.game.state.world import World
from arkanoid.ui.board.looks import brick_picture, face_of
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, Tint
from arkanoid.ui.gfx.theme import FIELD

Row = tuple[str | None, ...]  # for each cell, the name of its brick's picture from `face_of`, or None if it is empty

SHADOW_REACH = 0.5  # how far shadows fall below a row, as a share of its height
NARROWEST_WITH_SHADOW = 20  # units
# Each brick gets one of these tints, chosen by its place, so that a wall of one kind does not look flat.
VARIATIONS: tuple[Tint, ...] = (
    (1, 1, 1, 1),
    (0.9, 0.92, 0.96, 1),
    (1.06, 1.03, 0.98, 1),
    (0.95, 0.93, 0.9, 1),
    (1, 1.03, 1.04, 1),
)


def draw_rows(canvas: Canvas, rows: list[Row], cell_height: float, field_box: Box = FIELD) -> None:
    """Draw rows of bricks from the top of `field_box` down."""
    for area, faces in zip(_row_areas(field_box, cell_height), rows, strict=False):
        if any(faces):
            canvas.still(area, _paint_row, faces)


@lru_cache(maxsize=1)
def _row_areas(field_box: Box, cell_height: float) -> list[Box]:
    """Return the box that each row may paint in, which includes its shadows."""
    count = math.ceil(field_box.height / cell_height)
    height = cell_height * (1 + SHADOW_REACH)
    return [Box(field_box.x, field_box.y + row * cell_height, field_box.width, height) for row in range(count)]


def _paint_row(canvas: Canvas, area: Box, faces: Row) -> None:
    """Paint a row's shadows, and then its bricks over them."""
    width = area.width / len(faces)
    height = area.height / (1 + SHADOW_REACH)
    bricks = [(Box(area.x + column * width, area.y, width, height), face) for column, face in enumerate(faces) if face]
    if width >= NARROWEST_WITH_SHADOW:
        for cell, _face in bricks:
            x = min(cell.x + width * 0.6, area.right - width * 0.58)  # the last must not reach out of the area
            canvas.sprite("brick/shadow", x, cell.y + height * 0.8, size=(width * 7 / 6, height * 4 / 3))
    for cell, face in bricks:
        canvas.picture(brick_picture(face, width, height), cell, VARIATIONS[hash(cell) % len(VARIATIONS)])


class BrickRows:
    """This remembers a world's fixed bricks as rows, and works a row out again only when it has changed."""

    def __init__(self) -> None:
        self._world: World | None = None
        self._revision = -1
        self._bricks: list[list[Brick | None]] = []  # of each row, as they were when it was last worked out
        self._rows: list[Row] = []

    def of(self, world: World) -> list[Row]:
        """Return the rows of this world, from the top. A brick that is still hidden counts as an empty cell."""
        grid = world.grid
        if world is not self._world or grid.revision != self._revision:
            self._world = world
            self._revision = grid.revision
            bricks = [grid.cells[start : start + grid.columns] for start in range(0, grid.fixed_cells, grid.columns)]
            self._rows = [self._faces_of(index, row) for index, row in enumerate(bricks)]
            self._bricks = bricks
        return self._rows

    def _faces_of(self, index: int, bricks: list[Brick | None]) -> Row:
        if index < len(self._bricks) and bricks == self._bricks[index]:
            return self._rows[index]
        return tuple(face_of(brick) if brick and brick.visible else None for brick in bricks)

"""Sweeps: how far a ball gets along a unit direction before it first touches something.

Against bricks the ball is a square. A rebound then keeps its angle, so a player can foresee it, and
the seam between two bricks is as flat as either.
"""

from collections.abc import Iterable
from math import copysign, hypot, inf, sqrt
from typing import NamedTuple

from arkanoid.game.state.field import WIDTH
from arkanoid.game.state.grid import BrickGrid
from arkanoid.game.state.world import Target, Touch

SKIN = 1e-6  # px: an overlap thinner than this is rounding, and counts as touching
WALL = -1


class Contact(NamedTuple):
    distance: float
    sideways: bool  # it met an upright face, so the rebound reverses x rather than y
    cell: int  # or WALL


def sweep(grid: BrickGrid, x: float, y: float, dx: float, dy: float, radius: float, reach: float) -> Contact | None:
    """The first brick, side wall or ceiling within `reach`. Neither dx nor dy may be zero.

    It walks the grid lines that the ball's two leading edges cross, in order, and looks only at the cells entered.
    """
    width, height = grid.cell_width, grid.cell_height
    if y - radius - reach > grid.rows * height and radius + reach < x < WIDTH - radius - reach:
        return None  # in the open, as a ball mostly is
    inner = radius - SKIN
    if dx > 0:
        column, column_step = int((x + inner) / width), 1
        to_column = ((column + 1) * width - radius - x) / dx
    else:
        column, column_step = int((x - inner) / width), -1
        to_column = (column * width + radius - x) / dx
    if dy > 0:
        row, row_step = int((y + inner) / height), 1
        to_row = ((row + 1) * height - radius - y) / dy
    else:
        row, row_step = int((y - inner) / height), -1
        to_row = (row * height + radius - y) / dy

    while to_column <= reach or to_row <= reach:
        if to_column <= to_row:
            column += column_step
            if not 0 <= column < grid.columns:
                return Contact(max(to_column, 0.0), True, WALL)
            if row <= grid.rows:
                centre = y + dy * to_column
                for near in (int(centre / height), row, int((centre - row_step * inner) / height)):
                    if near < grid.rows and grid.cells[cell := near * grid.columns + column]:
                        return Contact(max(to_column, 0.0), True, cell)
            to_column += width / abs(dx)
        else:
            row += row_step
            if row < 0:
                return Contact(max(to_row, 0.0), False, WALL)
            if row < grid.rows:
                centre = x + dx * to_row
                # On a seam, the brick under the ball's centre takes the hit.
                for near in (int(centre / width), column, int((centre - column_step * inner) / width)):
                    if grid.cells[cell := row * grid.columns + near]:
                        return Contact(max(to_row, 0.0), False, cell)
            to_row += height / abs(dy)
    return None


def sweep_targets(
    targets: Iterable[Target], x: float, y: float, dx: float, dy: float, radius: float, reach: float
) -> tuple[Target, Touch] | None:
    """The first of them that is met short of `reach`."""
    first = None
    for target in targets:
        if (touch := target.sweep(x, y, dx, dy, radius, reach)) and touch.distance < reach:
            first, reach = (target, touch), touch.distance
    return first


def sweep_circle(x: float, y: float, dx: float, dy: float, radius: float) -> Touch | None:
    """For a point at (x, y) from a circle's centre. From inside, it touches at once."""
    outside = x * x + y * y - radius * radius
    if outside <= 0:
        apart = hypot(x, y)
        return Touch(0.0, x / apart, y / apart) if apart else Touch(0.0, -dx, -dy)
    closest = -(x * dx + y * dy)
    spare = closest * closest - outside
    if closest <= 0 or spare < 0:
        return None
    distance = closest - sqrt(spare)
    return Touch(distance, (x + dx * distance) / radius, (y + dy * distance) / radius)


def sweep_box(x: float, y: float, dx: float, dy: float, half_width: float, half_height: float) -> Touch | None:
    """The same for an upright box. From inside, it touches the nearest face unless it is leaving by it."""
    deep_x, deep_y = half_width - abs(x), half_height - abs(y)
    if deep_x > 0 and deep_y > 0:
        nx, ny = (copysign(1.0, x), 0.0) if deep_x < deep_y else (0.0, copysign(1.0, y))
        return Touch(0.0, nx, ny) if nx * dx + ny * dy < 0 else None
    (enter_x, leave_x), (enter_y, leave_y) = _crossings(x, dx, half_width), _crossings(y, dy, half_height)
    if not 0 <= max(enter_x, enter_y) < min(leave_x, leave_y):
        return None
    return Touch(enter_x, copysign(1.0, -dx), 0.0) if enter_x > enter_y else Touch(enter_y, 0.0, copysign(1.0, -dy))


def _crossings(start: float, direction: float, half: float) -> tuple[float, float]:
    """The distances at which it enters and leaves the band from -half to half."""
    if not direction:
        return (-inf, inf) if abs(start) < half else (inf, -inf)
    edge = copysign(half, direction)
    return (-edge - start) / direction, (edge - start) / direction

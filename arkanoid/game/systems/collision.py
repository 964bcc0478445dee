"""Sweeps: how far a ball gets along a unit direction before it first touches something.

Against bricks the ball is a square. A rebound then keeps its angle, so a player can foresee it, and
the seam between two bricks is as flat as either. Against a turned brick the square is turned too.
"""

from collections.abc import Iterable
from math import copysign, hypot, inf, sqrt
from typing import NamedTuple

from arkanoid.game.state.field import WIDTH
from arkanoid.game.state.levels.grid import BrickGrid
from arkanoid.game.state.levels.rigs import CORNER, Bounds, Rig, Slot
from arkanoid.game.state.world import Target, Touch

SKIN = 1e-6  # px: an overlap thinner than this is rounding, and counts as touching
WALL = -1
STRIDE = 47.0  # px of a long sweep that are tried against one pose of a rig


class Contact(NamedTuple):
    distance: float
    normal: tuple[float, float]  # of the face that it met, pointing out
    cell: int  # or WALL

    def rebound(self, dx: float, dy: float) -> tuple[float, float]:
        """As from a mirror."""
        nx, ny = self.normal
        inwards = 2 * (dx * nx + dy * ny)
        return dx - inwards * nx or SKIN, dy - inwards * ny or SKIN


class Lead(NamedTuple):
    """For looking ahead at moving bricks: they are met where they will be."""

    seconds: float = 0.0  # until the sweep begins
    per_pixel: float = 0.0  # and the seconds that it takes


NOW = Lead()


def sweep(
    grid: BrickGrid, x: float, y: float, dx: float, dy: float, radius: float, reach: float, lead: Lead = NOW
) -> Contact | None:
    """The first brick, side wall or ceiling within `reach`. Neither dx nor dy may be zero."""
    contact = sweep_fixed(grid, x, y, dx, dy, radius, reach)
    if grid.live_rigs:
        return sweep_moving(grid, x, y, dx, dy, radius, contact.distance if contact else reach, lead) or contact
    return contact


def sweep_fixed(
    grid: BrickGrid, x: float, y: float, dx: float, dy: float, radius: float, reach: float
) -> Contact | None:
    """It walks the grid lines that the ball's two leading edges cross, and looks only at the cells entered."""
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
                return Contact(max(to_column, 0.0), (-column_step, 0), WALL)
            if row <= grid.rows:
                centre = y + dy * to_column
                for near in (int(centre / height), row, int((centre - row_step * inner) / height)):
                    if near < grid.rows and grid.cells[cell := near * grid.columns + column]:
                        return Contact(max(to_column, 0.0), (-column_step, 0), cell)
            to_column += width / abs(dx)
        else:
            row += row_step
            if row < 0:
                return Contact(max(to_row, 0.0), (0, -row_step), WALL)
            if row < grid.rows:
                centre = x + dx * to_row
                # On a seam, the brick under the ball's centre takes the hit.
                for near in (int(centre / width), column, int((centre - column_step * inner) / width)):
                    if grid.cells[cell := row * grid.columns + near]:
                        return Contact(max(to_row, 0.0), (0, -row_step), cell)
            to_row += height / abs(dy)
    return None


def sweep_moving(
    grid: BrickGrid, x: float, y: float, dx: float, dy: float, radius: float, reach: float, lead: Lead = NOW
) -> Contact | None:
    first, margin = None, CORNER * radius
    left, right = (x - margin, x + dx * reach + margin) if dx > 0 else (x + dx * reach - margin, x + margin)
    top, bottom = (y - margin, y + dy * reach + margin) if dy > 0 else (y + dy * reach - margin, y + margin)
    for rig in grid.live_rigs:
        box = rig.bounds
        if top >= box.bottom or bottom <= box.top or left >= box.right or right <= box.left:
            continue
        start, end = _stretch(box, x, y, dx, dy, margin) if reach > STRIDE else (0.0, reach)
        end = reach if reach < end else end  # here and below, `min` would cost more than the rest of the loop
        while start <= end:
            stride = STRIDE if end - start > STRIDE else end - start
            clock = grid.clock + lead.seconds + (start + stride / 2) * lead.per_pixel
            if met := _sweep_rig(grid, rig, clock, x + dx * start, y + dy * start, dx, dy, radius, stride):
                reach = start + met.distance
                end = min(end, reach)
                first = Contact(reach, met.normal, met.cell)
            start += STRIDE
    return first


def _stretch(box: Bounds, x: float, y: float, dx: float, dy: float, margin: float) -> tuple[float, float]:
    """The distances between which a line is in a box."""
    enter_x, leave_x = crossings(x - (box.left + box.right) / 2, dx, (box.right - box.left) / 2 + margin)
    enter_y, leave_y = crossings(y - (box.top + box.bottom) / 2, dy, (box.bottom - box.top) / 2 + margin)
    return max(enter_x, enter_y, 0.0), min(leave_x, leave_y)


def _sweep_rig(
    grid: BrickGrid, rig: Rig, clock: float, x: float, y: float, dx: float, dy: float, radius: float, reach: float
) -> Contact | None:
    hub_x, hub_y, _, cos, sin = grid.pose(rig, clock)
    x, y = (x - hub_x) * cos + (y - hub_y) * sin, (y - hub_y) * cos - (x - hub_x) * sin
    dx, dy, half = dx * cos + dy * sin, dy * cos - dx * sin, reach / 2
    slots = rig.near(x + dx * half, y + dy * half, half + radius)
    if slots and (met := sweep_slots(grid, slots, x, y, dx, dy, radius, reach)) and not grid.is_open(rig, clock):
        nx, ny = met.normal
        return Contact(met.distance, (nx * cos - ny * sin, nx * sin + ny * cos), met.cell)
    return None


def sweep_slots(
    grid: BrickGrid, slots: Iterable[Slot], x: float, y: float, dx: float, dy: float, radius: float, reach: float
) -> Contact | None:
    """All in the frame of the slots' rig."""
    first, cells, far = None, grid.cells, reach + radius
    for slot in slots:
        if not cells[cell := slot.cell]:
            continue
        seat, half_width, half_height = slot.pose, slot.half_width, slot.half_height
        off_x, off_y, cos, sin = x - seat.x, y - seat.y, seat.cos, seat.sin
        along, aside = off_x * cos + off_y * sin, off_y * cos - off_x * sin
        if abs(aside) > half_height + far or abs(along) > half_width + far or cell in grid.folded:
            continue
        ahead, abeam = dx * cos + dy * sin, dy * cos - dx * sin
        touch = sweep_box(along, aside, ahead, abeam, half_width + radius, half_height + radius)
        if touch and touch.distance <= reach:
            reach, nx, ny, _ = touch
            first = Contact(reach, (nx * cos - ny * sin, nx * sin + ny * cos), cell)
    return first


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
    (enter_x, leave_x), (enter_y, leave_y) = crossings(x, dx, half_width), crossings(y, dy, half_height)
    if not 0 <= max(enter_x, enter_y) < min(leave_x, leave_y):
        return None
    return Touch(enter_x, copysign(1.0, -dx), 0.0) if enter_x > enter_y else Touch(enter_y, 0.0, copysign(1.0, -dy))


def crossings(start: float, direction: float, half: float) -> tuple[float, float]:
    """The distances at which it enters and leaves the band from -half to half."""
    if not direction:
        return (-inf, inf) if abs(start) < half else (inf, -inf)
    edge = copysign(half, direction)
    return (-edge - start) / direction, (edge - start) / direction

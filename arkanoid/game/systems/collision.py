"""Finding what a ball hits.

A sweep moves a ball in thought from (x, y) along the direction (dx, dy), for at most the distance `reach`, and returns
the first thing that it touches. The direction always has a length of 1.

Against bricks, the ball counts as a square. A rebound then keeps its angle, so that a player can foresee it, and the
seam between two bricks is as flat as their faces. Against a turned brick, the square is turned too.
"""

from collections.abc import Iterable
from math import copysign, hypot, inf, sqrt
from typing import NamedTuple

from arkanoid.game.state.field import WIDTH
from arkanoid.game.state.levels.grid import BrickGrid
from arkanoid.game.state.levels.rigs import CORNER, Bounds, Rig, Slot
from arkanoid.game.state.world import Target, Touch

SKIN = 1e-6  # px: an overlap thinner than this is only rounding, and counts as touching
WALL = -1  # stands for a side wall or the ceiling where a cell is expected
SECTION = 47.0  # px: a long sweep is cut into sections this long, and each meets a rig as it will be by then


class Contact(NamedTuple):
    """A contact is where a sweep meets a brick or a wall."""

    distance: float
    normal: tuple[float, float]  # points out of the face that was met, and has a length of 1
    cell: int  # or WALL

    def rebound(self, dx: float, dy: float) -> tuple[float, float]:
        """Return a direction as the face would mirror it. Neither part is ever 0, so it can be swept again."""
        nx, ny = self.normal
        inwards = 2 * (dx * nx + dy * ny)
        return (dx - inwards * nx) or SKIN, (dy - inwards * ny) or SKIN


class TargetContact(NamedTuple):
    """This is where a sweep meets a target."""

    target: Target
    touch: Touch


class Lead(NamedTuple):
    """A lead says when a future sweep will happen, so that it meets moving bricks where they will be then."""

    seconds: float = 0.0  # until the sweep begins
    per_pixel: float = 0.0  # the seconds that each pixel of it takes


NOW = Lead()


def sweep(
    grid: BrickGrid, x: float, y: float, dx: float, dy: float, radius: float, reach: float, lead: Lead = NOW
) -> Contact | None:
    """Return the first brick, side wall or ceiling that a ball meets. Neither dx nor dy may be 0."""
    contact = sweep_fixed(grid, x, y, dx, dy, radius, reach)
    if grid.live_rigs:
        return sweep_moving(grid, x, y, dx, dy, radius, contact.distance if contact else reach, lead) or contact
    return contact


def sweep_fixed(
    grid: BrickGrid, x: float, y: float, dx: float, dy: float, radius: float, reach: float
) -> Contact | None:
    """Return the first fixed brick, side wall or ceiling that a ball meets.

    This follows the ball's two leading edges from one grid line to the next, and looks only at the cells that they
    enter. So its cost does not depend on the number of bricks.
    """
    width, height = grid.cell_width, grid.cell_height
    if y - radius - reach > grid.rows * height and radius + reach < x < WIDTH - radius - reach:
        return None  # it stays below the grid and away from the walls, which is the usual case
    inner = radius - SKIN
    # Find the column and the row of the leading edges, and the distances until each enters the next one.
    if dx > 0:
        column = int((x + inner) / width)
        column_step = 1
        to_next_column = ((column + 1) * width - radius - x) / dx
    else:
        column = int((x - inner) / width)
        column_step = -1
        to_next_column = (column * width + radius - x) / dx
    if dy > 0:
        row = int((y + inner) / height)
        row_step = 1
        to_next_row = ((row + 1) * height - radius - y) / dy
    else:
        row = int((y - inner) / height)
        row_step = -1
        to_next_row = (row * height + radius - y) / dy

    # An edge can span two cells. The one in line with the ball's centre is tried first, so on a seam it takes the hit.
    while to_next_column <= reach or to_next_row <= reach:
        if to_next_column <= to_next_row:
            column += column_step
            if not 0 <= column < grid.columns:
                return Contact(max(to_next_column, 0.0), (-column_step, 0), WALL)
            if row <= grid.rows:
                centre_y = y + dy * to_next_column
                for near_row in (int(centre_y / height), row, int((centre_y - row_step * inner) / height)):
                    if near_row < grid.rows and grid.cells[cell := near_row * grid.columns + column]:
                        return Contact(max(to_next_column, 0.0), (-column_step, 0), cell)
            to_next_column += width / abs(dx)
        else:
            row += row_step
            if row < 0:
                return Contact(max(to_next_row, 0.0), (0, -row_step), WALL)
            if row < grid.rows:
                centre_x = x + dx * to_next_row
                for near_column in (int(centre_x / width), column, int((centre_x - column_step * inner) / width)):
                    if grid.cells[cell := row * grid.columns + near_column]:
                        return Contact(max(to_next_row, 0.0), (0, -row_step), cell)
            to_next_row += height / abs(dy)
    return None


def sweep_moving(
    grid: BrickGrid, x: float, y: float, dx: float, dy: float, radius: float, reach: float, lead: Lead = NOW
) -> Contact | None:
    """Return the first moving brick that a ball meets."""
    first = None
    margin = CORNER * radius
    left, right = (x - margin, x + dx * reach + margin) if dx > 0 else (x + dx * reach - margin, x + margin)
    top, bottom = (y - margin, y + dy * reach + margin) if dy > 0 else (y + dy * reach - margin, y + margin)
    for rig in grid.live_rigs:
        box = rig.bounds
        if top >= box.bottom or bottom <= box.top or left >= box.right or right <= box.left:
            continue
        start, end = _span_in_box(box, x, y, dx, dy, margin) if reach > SECTION else (0.0, reach)
        if end > reach:
            end = reach
        while start <= end:
            length = end - start
            if length > SECTION:
                length = SECTION
            clock = grid.clock + lead.seconds + (start + length / 2) * lead.per_pixel
            if contact := _sweep_rig(grid, rig, clock, x + dx * start, y + dy * start, dx, dy, radius, length):
                reach = start + contact.distance
                end = min(end, reach)
                first = Contact(reach, contact.normal, contact.cell)
            start += SECTION
    return first


def _span_in_box(box: Bounds, x: float, y: float, dx: float, dy: float, margin: float) -> tuple[float, float]:
    """Return the distances at which a line enters and leaves a box that is made larger by `margin`."""
    enter_x, leave_x = crossings(x - (box.left + box.right) / 2, dx, (box.right - box.left) / 2 + margin)
    enter_y, leave_y = crossings(y - (box.top + box.bottom) / 2, dy, (box.bottom - box.top) / 2 + margin)
    return max(enter_x, enter_y, 0.0), min(leave_x, leave_y)


def _sweep_rig(
    grid: BrickGrid, rig: Rig, clock: float, x: float, y: float, dx: float, dy: float, radius: float, reach: float
) -> Contact | None:
    """Return the first brick that a ball meets on one rig, as the rig stands at a time.

    The ball is turned into the rig's frame, where the bricks do not move, and the result is turned back.
    """
    hub_x, hub_y, _, cos, sin = grid.pose(rig, clock)
    x, y = (x - hub_x) * cos + (y - hub_y) * sin, (y - hub_y) * cos - (x - hub_x) * sin
    dx, dy = dx * cos + dy * sin, dy * cos - dx * sin
    half = reach / 2
    slots = rig.near(x + dx * half, y + dy * half, half + radius)
    if slots and (contact := sweep_slots(grid, slots, x, y, dx, dy, radius, reach)) and not grid.is_open(rig, clock):
        nx, ny = contact.normal
        return Contact(contact.distance, (nx * cos - ny * sin, nx * sin + ny * cos), contact.cell)
    return None


def sweep_slots(
    grid: BrickGrid, slots: Iterable[Slot], x: float, y: float, dx: float, dy: float, radius: float, reach: float
) -> Contact | None:
    """Return the first brick that a ball meets among some slots of one rig. All points are in that rig's frame."""
    first = None
    cells = grid.cells
    farthest = reach + radius
    for slot in slots:
        cell = slot.cell
        if not cells[cell]:
            continue
        # Turn the ball into the brick's own frame, where the brick is an upright box.
        pose = slot.pose
        cos, sin = pose.cos, pose.sin
        offset_x, offset_y = x - pose.x, y - pose.y
        box_x, box_y = offset_x * cos + offset_y * sin, offset_y * cos - offset_x * sin
        if abs(box_y) > slot.half_height + farthest or abs(box_x) > slot.half_width + farthest or cell in grid.folded:
            continue
        box_dx, box_dy = dx * cos + dy * sin, dy * cos - dx * sin
        touch = sweep_box(box_x, box_y, box_dx, box_dy, slot.half_width + radius, slot.half_height + radius)
        if touch and touch.distance <= reach:
            reach = touch.distance
            first = Contact(reach, (touch.nx * cos - touch.ny * sin, touch.nx * sin + touch.ny * cos), cell)
    return first


def sweep_targets(
    targets: Iterable[Target], x: float, y: float, dx: float, dy: float, radius: float, reach: float
) -> TargetContact | None:
    """Return the first of these targets that a ball meets."""
    first = None
    for target in targets:
        touch = target.sweep(x, y, dx, dy, radius, reach)
        if touch and touch.distance < reach:
            first = TargetContact(target, touch)
            reach = touch.distance
    return first


def sweep_circle(x: float, y: float, dx: float, dy: float, radius: float) -> Touch | None:
    """Return where a moving point first touches a circle around the origin. From inside, it touches at once."""
    outside = x * x + y * y - radius * radius
    if outside <= 0:
        apart = hypot(x, y)
        return Touch(0.0, x / apart, y / apart) if apart else Touch(0.0, -dx, -dy)
    to_closest = -(x * dx + y * dy)  # the distance along the line to where it is nearest to the centre
    half_chord_squared = to_closest * to_closest - outside
    if to_closest <= 0 or half_chord_squared < 0:
        return None
    distance = to_closest - sqrt(half_chord_squared)
    return Touch(distance, (x + dx * distance) / radius, (y + dy * distance) / radius)


def sweep_box(x: float, y: float, dx: float, dy: float, half_width: float, half_height: float) -> Touch | None:
    """Return where a moving point first touches an upright box around the origin.

    From inside, it touches the nearest face at once, unless it is already on its way out through that face.
    """
    depth_x = half_width - abs(x)
    depth_y = half_height - abs(y)
    if depth_x > 0 and depth_y > 0:
        nx, ny = (copysign(1.0, x), 0.0) if depth_x < depth_y else (0.0, copysign(1.0, y))
        return Touch(0.0, nx, ny) if nx * dx + ny * dy < 0 else None
    enter_x, leave_x = crossings(x, dx, half_width)
    enter_y, leave_y = crossings(y, dy, half_height)
    if not 0 <= max(enter_x, enter_y) < min(leave_x, leave_y):
        return None
    return Touch(enter_x, copysign(1.0, -dx), 0.0) if enter_x > enter_y else Touch(enter_y, 0.0, copysign(1.0, -dy))


def crossings(start: float, direction: float, half: float) -> tuple[float, float]:
    """Return the distances at which a line enters and leaves the band from -half to half, along one axis."""
    if not direction:
        return (-inf, inf) if abs(start) < half else (inf, -inf)
    edge = copysign(half, direction)
    return (-edge - start) / direction, (edge - start) / direction

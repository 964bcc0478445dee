"""The clockwork moves on, and pushes the balls before it. What it cannot push, it gives way to."""

from collections.abc import Iterator
from math import copysign, hypot

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.events import ShutterMoved
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.levels.rigs import CORNER, Pose, Rig, Slot
from arkanoid.game.state.world import World
from arkanoid.game.systems.bricks import destroy
from arkanoid.game.systems.collision import SKIN, Contact, sweep_fixed, sweep_slots
from arkanoid.game.systems.movement.flight import meet_grid
from arkanoid.game.systems.movement.glancing import face_speed
from arkanoid.game.systems.movement.weights import step_weights

FOLD_SECONDS = 0.35  # that a brick stays edge-on after the ball has left it
SLIP = 4.0  # a wedge may move a ball along a wall this many times as far as it pushes
SQUIRTS = (4, -4, 9, -9, 15, 22, 30, 40, -15, -22)  # px along the face, the way that the ball is going or back


def step_clockwork(world: World, dt: float) -> None:
    grid, before = world.grid, world.grid.clock
    grid.clock += dt
    for rig in grid.live_rigs:
        if rig.part.shutter and grid.is_open(rig, grid.clock) != grid.is_open(rig, before):
            world.events.append(ShutterMoved(*grid.centre(rig.slots[len(rig.slots) // 2].cell)))
    if grid.dropped:
        step_weights(world, before)
    margin = CORNER * world.ball_radius
    for ball in world.balls:
        close = False
        for rig in grid.live_rigs:
            box = rig.bounds
            if box.top - margin < ball.y < box.bottom + margin and box.left - margin < ball.x < box.right + margin:
                close |= _push(world, ball, rig, before)
        if close:
            _make_room(world, ball)
    if grid.folded:
        grid.folded = {cell: until for cell, until in grid.folded.items() if until > grid.clock}


def _push(world: World, ball: Ball, rig: Rig, before: float) -> bool:
    """In the rig's frame it is the ball that has moved, so that is swept. False if no brick is close to it now."""
    grid, radius = world.grid, world.ball_radius
    earlier, pose = grid.pose(rig, before), grid.pose(rig, grid.clock)
    to_x, to_y = pose.inward(ball.x, ball.y)
    from_x, from_y = (to_x, to_y) if earlier is pose else earlier.inward(ball.x, ball.y)
    moved = hypot(to_x - from_x, to_y - from_y)
    slots = rig.near(to_x, to_y, moved + radius)
    for slot in slots:
        if grid.cells[slot.cell] and slot.covers(to_x, to_y, moved + radius):
            break
    else:
        return False
    if moved < SKIN or ball.held or grid.is_open(rig, before) or grid.is_open(rig, grid.clock):
        return True
    if met := sweep_slots(grid, slots, from_x, from_y, (to_x - from_x) / moved, (to_y - from_y) / moved, radius, moved):
        distance, (nx, ny), cell = met
        depth = (distance / moved - 1) * ((to_x - from_x) * nx + (to_y - from_y) * ny) + SKIN
        normal = nx * pose.cos - ny * pose.sin, nx * pose.sin + ny * pose.cos
        contact = Contact(0.0, normal, cell)
        if ball.dx * normal[0] + ball.dy * normal[1] < face_speed(world, ball, contact):  # or it has just rebounded
            meet_grid(world, ball, contact)
        if grid.cells[cell]:
            places = _ways_out(ball, normal, depth, pose, (from_x, from_y))
            ball.x, ball.y = next((at for at in places if _can_reach(world, ball, rig, *at)), (ball.x, ball.y))
    return True


def _ways_out(
    ball: Ball, normal: tuple[float, float], depth: float, pose: Pose, seat: tuple[float, float]
) -> Iterator[tuple[float, float]]:
    """Straight off the face; with the rig, from a corner of it; along a wall, from a wedge; or past the face's end."""
    nx, ny = normal
    yield ball.x + nx * depth, ball.y + ny * depth
    yield pose.outward(*seat)
    if abs(nx) * SLIP > 1:
        yield ball.x + depth / nx, ball.y
    if abs(ny) * SLIP > 1:
        yield ball.x, ball.y + depth / ny
    onward = copysign(1.0, ball.dy * nx - ball.dx * ny)
    for aside in SQUIRTS:
        yield ball.x - onward * aside * ny, ball.y + onward * aside * nx


def _can_reach(world: World, ball: Ball, pusher: Rig, x: float, y: float) -> bool:
    grid, radius, distance = world.grid, world.ball_radius, hypot(x - ball.x, y - ball.y)
    if not 0 < distance < 2 * radius + grid.cell_height or y > PADDLE_TOP - radius:  # farther might clear a brick
        return False
    dx, dy = (x - ball.x) / distance, (y - ball.y) / distance
    if sweep_fixed(grid, ball.x, ball.y, dx or SKIN**2, dy or SKIN**2, radius, distance):
        return False
    # Another rig that has also run into it will have its own turn to push.
    others = {slot for slot in _solid_at(world, ball.x, ball.y) if slot.rig > pusher.index}
    return others.issuperset(_solid_at(world, x, y))


def _solid_at(world: World, x: float, y: float) -> list[Slot]:
    grid = world.grid
    return [slot for slot in grid.slots_at(x, y, world.ball_radius - SKIN) if grid.is_solid(slot.cell)]


def _make_room(world: World, ball: Ball) -> None:
    """A brick that is still on the ball breaks, or turns edge-on until it has gone. A shutter waits for it."""
    grid = world.grid
    for slot in list(grid.slots_at(ball.x, ball.y, world.ball_radius - SKIN)):
        cell, rig = slot.cell, grid.rigs[slot.rig]
        if not (brick := grid.cells[cell]) or grid.is_open(rig, grid.clock):
            continue
        waits = cell in grid.folded or rig.part.shutter or ball.held
        if not waits and (brick.hits_left or grid.is_falling(cell)):
            destroy(world, cell, brick, ball.owner)
            continue
        if not waits:
            world.events.append(ShutterMoved(*grid.centre(cell), owner=ball.owner))
        grid.folded[cell] = grid.clock + FOLD_SECONDS

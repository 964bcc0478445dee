"""Moving the clockwork. A moving brick pushes any ball that is in its way, and gives way to one that it cannot push."""

from collections.abc import Iterator
from math import copysign, hypot

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.events import ShutterMoved
from arkanoid.game.state.field import PADDLE_TOP, Point
from arkanoid.game.state.levels.rigs import CORNER, Rig, Slot
from arkanoid.game.state.world import World
from arkanoid.game.systems.bricks import destroy
from arkanoid.game.systems.collision import SKIN, Contact, sweep_fixed, sweep_slots
from arkanoid.game.systems.movement.flight import meet_brick_or_wall
from arkanoid.game.systems.movement.glancing import face_speed
from arkanoid.game.systems.movement.weights import step_weights

FOLD_SECONDS = 0.35  # for which a brick stays edge-on after the ball has left it
MOST_SLIP = 4.0  # a slanted face may slide a ball along a wall this many times as far as it pushes
SIDESTEPS = (4, -4, 9, -9, 15, 22, 30, 40, -15, -22)  # px along a face; positive is the way that the ball is going


def step_clockwork(world: World, dt: float) -> None:
    """Move all the rigs on, and see that no ball ends up inside one of their bricks."""
    grid = world.grid
    before = grid.clock
    grid.clock += dt
    for rig in grid.live_rigs:
        if rig.part.shutter and grid.is_open(rig, grid.clock) != grid.is_open(rig, before):
            middle_slot = rig.slots[len(rig.slots) // 2]
            world.events.append(ShutterMoved(*grid.centre(middle_slot.cell)))
    if grid.dropped:
        step_weights(world, before)
    margin = CORNER * world.ball_radius
    for ball in world.balls:
        is_near_brick = False
        for rig in grid.live_rigs:
            box = rig.bounds
            if box.top - margin < ball.y < box.bottom + margin and box.left - margin < ball.x < box.right + margin:
                is_near_brick |= _push(world, ball, rig, before)
        if is_near_brick:
            _give_way(world, ball)
    if grid.folded:
        grid.folded = {cell: until for cell, until in grid.folded.items() if until > grid.clock}


def _push(world: World, ball: Ball, rig: Rig, before: float) -> bool:
    """Push a ball if a rig has run into it since the clock `before`. Return whether any of its bricks is near the ball.

    In the rig's own frame the bricks stand still and it is the ball that has moved, so that move is swept.
    """
    grid = world.grid
    radius = world.ball_radius
    old_pose = grid.pose(rig, before)
    pose = grid.pose(rig, grid.clock)
    to_x, to_y = pose.inward(ball.x, ball.y)
    from_x, from_y = (to_x, to_y) if old_pose is pose else old_pose.inward(ball.x, ball.y)
    moved = hypot(to_x - from_x, to_y - from_y)
    slots = rig.near(to_x, to_y, moved + radius)
    for slot in slots:
        if grid.cells[slot.cell] and slot.covers(to_x, to_y, moved + radius):
            break
    else:
        return False
    if moved < SKIN or ball.held or grid.is_open(rig, before) or grid.is_open(rig, grid.clock):
        return True
    dx, dy = (to_x - from_x) / moved, (to_y - from_y) / moved
    if contact := sweep_slots(grid, slots, from_x, from_y, dx, dy, radius, moved):
        nx, ny = contact.normal
        depth = (contact.distance / moved - 1) * ((to_x - from_x) * nx + (to_y - from_y) * ny) + SKIN
        normal_in_field = nx * pose.cos - ny * pose.sin, nx * pose.sin + ny * pose.cos
        carried_to = pose.outward(from_x, from_y)
        _bat(world, ball, rig, Contact(0.0, normal_in_field, contact.cell), depth, carried_to)
    return True


def _bat(world: World, ball: Ball, rig: Rig, contact: Contact, depth: float, carried_to: Point) -> None:
    """Let a brick that has run `depth` pixels into a ball hit it, and move the ball clear if the brick survives."""
    nx, ny = contact.normal
    is_getting_away = ball.dx * nx + ball.dy * ny >= face_speed(world, ball, contact)  # it has just rebounded
    if not is_getting_away:
        meet_brick_or_wall(world, ball, contact)
    if world.grid.cells[contact.cell]:
        for x, y in _ways_out(ball, contact.normal, depth, carried_to):
            if _can_move_to(world, ball, rig, x, y):
                ball.x, ball.y = x, y
                return


def _ways_out(ball: Ball, normal: tuple[float, float], depth: float, carried_to: Point) -> Iterator[Point]:
    """Yield the points to which a ball could be moved out of a brick's face, the most natural first."""
    nx, ny = normal
    # Straight out of the face.
    yield ball.x + nx * depth, ball.y + ny * depth
    # Along with the rig, which frees a ball that sits in a corner of it.
    yield carried_to
    # Level or upright, which frees a ball that is wedged against something fixed.
    if abs(nx) * MOST_SLIP > 1:
        yield ball.x + depth / nx, ball.y
    if abs(ny) * MOST_SLIP > 1:
        yield ball.x, ball.y + depth / ny
    # Along the face, and past its end.
    onward = copysign(1.0, ball.dy * nx - ball.dx * ny)
    for sidestep in SIDESTEPS:
        yield ball.x - onward * sidestep * ny, ball.y + onward * sidestep * nx


def _can_move_to(world: World, ball: Ball, pusher: Rig, x: float, y: float) -> bool:
    """Return whether a pushed ball can be moved to a point without passing through a brick or ending inside one."""
    grid = world.grid
    radius = world.ball_radius
    distance = hypot(x - ball.x, y - ball.y)
    enough_to_jump_a_brick = 2 * radius + grid.cell_height
    if not 0 < distance < enough_to_jump_a_brick or y > PADDLE_TOP - radius:
        return False
    dx, dy = (x - ball.x) / distance, (y - ball.y) / distance
    if sweep_fixed(grid, ball.x, ball.y, dx or SKIN**2, dy or SKIN**2, radius, distance):
        return False
    # It may stay inside a brick of a later rig, because that rig has yet to push it.
    yet_to_push = {slot for slot in _solid_slots_at(world, ball.x, ball.y) if slot.rig > pusher.index}
    return yet_to_push.issuperset(_solid_slots_at(world, x, y))


def _solid_slots_at(world: World, x: float, y: float) -> list[Slot]:
    """Return the slots of the solid moving bricks that a ball at this point would be inside."""
    grid = world.grid
    return [slot for slot in grid.slots_at(x, y, world.ball_radius - SKIN) if grid.is_solid(slot.cell)]


def _give_way(world: World, ball: Ball) -> None:
    """Deal with the moving bricks that still overlap a ball after it has been pushed, so that it is never crushed.

    A breakable or falling brick is destroyed. Any other turns edge-on until the ball has gone. So does a shutter's
    brick, or one that meets a held ball.
    """
    grid = world.grid
    for slot in list(grid.slots_at(ball.x, ball.y, world.ball_radius - SKIN)):
        cell = slot.cell
        rig = grid.rigs[slot.rig]
        brick = grid.cells[cell]
        if not brick or grid.is_open(rig, grid.clock):
            continue
        if cell in grid.folded or rig.part.shutter or ball.held:
            grid.folded[cell] = grid.clock + FOLD_SECONDS
        elif brick.hits_left or grid.is_falling(cell):
            destroy(world, cell, brick, ball.owner)
        else:
            world.events.append(ShutterMoved(*grid.centre(cell), owner=ball.owner))
            grid.folded[cell] = grid.clock + FOLD_SECONDS

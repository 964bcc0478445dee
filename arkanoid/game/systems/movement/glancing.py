"""Which way a ball leaves a moving brick."""

from math import copysign

from arkanoid.game.state.bodies import STRIKE_SPEED, Ball
from arkanoid.game.state.world import World
from arkanoid.game.systems.collision import SKIN, Contact, sweep

MOMENT_SECONDS = 1e-3
SQUIRT_GAP = 1.5  # of the ball's radius: from a closing gap with less room than this, it squirts out like a pip
LEAST_PARTING = 0.05  # the share of its speed that must take it away from the face


def face_speed(world: World, ball: Ball, contact: Contact) -> float:
    """How fast the face comes on where it meets the ball, as a share of the ball's speed. Never below zero."""
    grid, (nx, ny) = world.grid, contact.normal
    if world.traits.board.still:
        return 0.0
    rig = grid.rig_of(contact.cell)
    x, y = grid.pose(rig, grid.clock - MOMENT_SECONDS).outward(*grid.pose(rig, grid.clock).inward(ball.x, ball.y))
    speed = world.ball_speed * (STRIKE_SPEED if ball.strike_power else 1.0)
    return max(((ball.x - x) * nx + (ball.y - y) * ny) / MOMENT_SECONDS / speed, 0.0)


def glance(world: World, ball: Ball, contact: Contact) -> None:
    """It rebounds as the brick sees it, so a moving one bats it. Its speed stays the world's."""
    (nx, ny), dx, dy = contact.normal, ball.dx, ball.dy
    coming = face_speed(world, ball, contact)
    kick = 2 * (coming - dx * nx - dy * ny)
    dx, dy = dx + kick * nx, dy + kick * ny
    if coming and (jaw := _other_jaw(world, ball, contact)):
        opening = jaw.normal[1] * nx - jaw.normal[0] * ny
        way = copysign(1.0, opening if abs(opening) > LEAST_PARTING else dy * nx - dx * ny)
        dx, dy = 2 * LEAST_PARTING * nx - way * ny, 2 * LEAST_PARTING * ny + way * nx
    leave(ball, dx, dy, nx, ny)


def leave(ball: Ball, dx: float, dy: float, nx: float, ny: float) -> None:
    """Head as nearly along (dx, dy) as is allowed, and as leads away from a face with this normal."""
    across = (-dx, dy) if abs(dx) < abs(dy) else (dx, -dy)  # past the nearer of the directions that are forbidden
    for way in ((dx, dy), across, (dx + nx, dy + ny), (nx, ny)):
        ball.head(*way)
        if ball.dx * nx + ball.dy * ny > LEAST_PARTING:
            return


def _other_jaw(world: World, ball: Ball, contact: Contact) -> Contact | None:
    grid, (nx, ny), radius = world.grid, contact.normal, world.ball_radius
    jaw = sweep(grid, ball.x, ball.y, nx or SKIN**2, ny or SKIN**2, radius, SQUIRT_GAP * radius)
    return None if jaw and grid.move_together(jaw.cell, contact.cell) else jaw

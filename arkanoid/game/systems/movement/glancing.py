"""The direction in which a ball leaves a moving brick."""

from math import copysign

from arkanoid.game.state.bodies import STRIKE_SPEED, Ball
from arkanoid.game.state.world import World
from arkanoid.game.systems.collision import SKIN, Contact, sweep

SAMPLE_SECONDS = 1e-3  # over which a face's speed is measured
NARROW_GAP = 1.5  # ball radii: in a closing gap with less room than this, a ball is sent out sideways
LEAST_PARTING = 0.05  # the share of a ball's speed that must carry it away from the face


def face_speed(world: World, ball: Ball, contact: Contact) -> float:
    """Return how fast a brick's face is advancing on a ball, as a share of the ball's speed. A retreat counts as 0."""
    if world.traits.board.still:
        return 0.0
    grid = world.grid
    rig = grid.rig_of(contact.cell)
    point_on_rig = grid.pose(rig, grid.clock).inward(ball.x, ball.y)
    old_x, old_y = grid.pose(rig, grid.clock - SAMPLE_SECONDS).outward(*point_on_rig)
    nx, ny = contact.normal
    advance = (ball.x - old_x) * nx + (ball.y - old_y) * ny
    ball_speed = world.ball_speed * (STRIKE_SPEED if ball.strike_power else 1.0)
    return max(advance / SAMPLE_SECONDS / ball_speed, 0.0)


def glance(world: World, ball: Ball, contact: Contact) -> None:
    """Turn a ball that has hit a moving brick. An advancing face bats it away, though its speed does not change.

    If the face is closing on something else, the ball is sent out sideways, towards the open end of the gap.
    """
    nx, ny = contact.normal
    advancing = face_speed(world, ball, contact)
    kick = 2 * (advancing - ball.dx * nx - ball.dy * ny)
    dx, dy = ball.dx + kick * nx, ball.dy + kick * ny
    if advancing and (opposite := _opposite_face(world, ball, contact)):
        opposite_nx, opposite_ny = opposite.normal
        opening = opposite_ny * nx - opposite_nx * ny
        are_parallel = abs(opening) <= LEAST_PARTING
        side = copysign(1.0, dy * nx - dx * ny if are_parallel else opening)
        dx, dy = 2 * LEAST_PARTING * nx - side * ny, 2 * LEAST_PARTING * ny + side * nx
    head_away(ball, dx, dy, nx, ny)


def head_away(ball: Ball, dx: float, dy: float, nx: float, ny: float) -> None:
    """Head a ball as nearly along (dx, dy) as it may go, but away from a face whose normal is (nx, ny).

    A ball may not fly nearly level or nearly upright, and the nearest allowed direction can point back into a slanted
    face. Then directions that are ever farther from the wanted one are tried.
    """
    across_nearer_axis = (-dx, dy) if abs(dx) < abs(dy) else (dx, -dy)
    for direction in ((dx, dy), across_nearer_axis, (dx + nx, dy + ny), (nx, ny)):
        ball.head(*direction)
        if ball.dx * nx + ball.dy * ny > LEAST_PARTING:
            return


def _opposite_face(world: World, ball: Ball, contact: Contact) -> Contact | None:
    """Return the wall or the brick that a face is about to squeeze a ball against. One on the same rig cannot."""
    nx, ny = contact.normal
    radius = world.ball_radius
    opposite = sweep(world.grid, ball.x, ball.y, nx or SKIN**2, ny or SKIN**2, radius, NARROW_GAP * radius)
    return None if opposite and world.grid.move_together(opposite.cell, contact.cell) else opposite

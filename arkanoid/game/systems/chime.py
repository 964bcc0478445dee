"""The chime: a ring around a ball, which keeps a round moving for a player who can bounce the ball but not yet aim it.

When nothing has been destroyed for a while, a bounce gives the ball a chime, and each further bounce widens it. The
chime destroys the first brick that it reaches, and is then spent. It scores nothing, so aiming always pays better.
"""

from dataclasses import replace
from math import atan2, dist

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.events import Chimed, ChimeGrew, ScoreEvent
from arkanoid.game.state.field import BEAT_SECONDS, Point
from arkanoid.game.state.spring import hand_direction
from arkanoid.game.state.world import World
from arkanoid.game.systems.aid import note_useful_hit
from arkanoid.game.systems.bricks import destroy
from arkanoid.game.systems.collision import sweep_targets
from arkanoid.game.systems.foresight import predict_path

WAIT_SECONDS = 3 * BEAT_SECONDS  # with nothing destroyed, before a bounce gives a chime
FIRST_RADIUS = 180.0  # px
RADIUS_PER_BOUNCE = 90.0
MOST_RADIUS = 360.0
SIGHT_DISTANCE = 500.0  # px: it waits for a hit that is this near


def is_chime_due(world: World) -> bool:
    """Return whether it is so long since a brick was destroyed, or the boss damaged, that a bounce earns a chime."""
    return world.time - world.progress.advanced_at >= WAIT_SECONDS


def grow_chime(world: World, ball: Ball) -> None:
    """Give a chime to a ball that has met a paddle, or widen the one that it has. Only one ball has a chime."""
    holder = _holder(world)
    if (holder is None or holder is ball) and is_chime_due(world):
        ball.chime = min(ball.chime + RADIUS_PER_BOUNCE, MOST_RADIUS) if ball.chime else FIRST_RADIUS
        world.events.append(ChimeGrew(ball.x, ball.y, owner=ball.owner))


def end_chime(world: World) -> None:
    """Take the chime away and start the wait for the next, because a brick was destroyed or the boss was damaged."""
    world.progress.advanced_at = world.time
    for ball in world.balls:
        ball.chime = 0.0


def chiming_ball(world: World) -> Ball | None:
    """Return the ball whose chime can act now, if any. It rests during a strike, so as not to take the target away."""
    ball = _holder(world)
    if ball and not ball.held and ball.aimed_by is None and not ball.strike_power:
        return ball
    return None


def step_chime(world: World) -> None:
    """Let the chime damage the boss or destroy a brick, if it reaches either.

    It waits while the ball is flying straight at one, so that it never takes away a hit that would score.
    """
    ball = chiming_ball(world)
    if ball is None or _is_on_target(world, ball):
        return
    first_event = len(world.events)
    if point := _damage_target(world, ball) or _destroy_nearest_brick(world, ball):
        world.events[first_event:] = [
            replace(event, points=0) if isinstance(event, ScoreEvent) else event for event in world.events[first_event:]
        ]
        world.events.append(Chimed(*point, owner=ball.owner))
        ball.idle = 0.0
        note_useful_hit(world)
        end_chime(world)


def _holder(world: World) -> Ball | None:
    """Return the ball that has the chime. If that ball was split, the first of its twins has it."""
    for ball in world.balls:
        if ball.chime:
            return ball
    return None


def _is_on_target(world: World, ball: Ball) -> bool:
    return next(predict_path(world, ball.x, ball.y, ball.dx, ball.dy, SIGHT_DISTANCE)).useful


def _damage_target(world: World, ball: Ball) -> Point | None:
    """Damage a boss, or any target that has to be beaten, and return where. Its armour stops the chime."""
    for target in world.targets:
        if not target.vital:
            continue
        for aim_x, aim_y in target.aim_points():
            dx, dy = hand_direction(atan2(aim_x - ball.x, ball.y - aim_y))
            met = sweep_targets([target], ball.x, ball.y, dx, dy, world.ball_radius, ball.chime - world.ball_radius)
            if met and met.touch.soft:
                point = ball.x + dx * met.touch.distance, ball.y + dy * met.touch.distance
                if target.hit(world, *point, ball.owner):
                    return point
    return None


def _destroy_nearest_brick(world: World, ball: Ball) -> Point | None:
    """Destroy the nearest breakable brick whose centre is inside the chime, and return where it was.

    The brick must be solid. Walls do not shield it.
    """
    grid = world.grid
    here = ball.x, ball.y
    for cell in sorted(grid.near(*here, ball.chime), key=lambda cell: dist(grid.centre(cell), here)):
        if grid.is_solid(cell) and (brick := grid.breakable(cell)):
            centre = grid.centre(cell)
            destroy(world, cell, brick, ball.owner)
            return centre
    return None

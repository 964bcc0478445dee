"""This module draws what some upgrades keep in the field all the time, such as a pendulum or moons around the ball.

Each is drawn from the state of the world, so it stands exactly where the rules have it. Each function takes `alpha`,
which says how far through the last step the frame is, and `world_time`, which is the world's time in that frame.
"""

import math
from collections.abc import Callable
from itertools import islice, pairwise

from arkanoid.game.kinds.upgrades import blasts, clockwork, many_balls, shots
from arkanoid.game.state.effects import Family, Upgrade
from arkanoid.game.state.world import World
from arkanoid.game.systems.upgrades.actions import MOST_UPGRADE_BALLS
from arkanoid.ui.board.placing import (
    PADDLE_TOP_Y,
    draw_ray,
    end_within_field,
    on_dial,
    on_stage,
    stage_position,
)
from arkanoid.ui.board.readability import PASSABLE, line_tint
from arkanoid.ui.board.upgrades.families import (
    FAMILY_PICTURES,
    leads_with,
    part_picture,
)
from arkanoid.ui.board.upgrades.icons import FAMILY_COLOURS
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.theme import FIELD, GOLD

MOST_MARKED = 12  # balls or shots that one upgrade decorates
MOST_TRACERS = 24
TRACER_LENGTH = 70
FUSE_SPIN = 5.0  # radians a second


def draw(canvas: Canvas, world: World, alpha: float, world_time: float) -> None:
    """Draw what every upgrade in play keeps in the field."""
    if leads_with(world.paddles[0], Family.SHOTS):
        _draw_tracers(canvas, world, alpha)
    for upgrade, draw_one in LASTING.items():
        if upgrade in world.upgrades.amounts:
            draw_one(canvas, world, alpha, world_time)


def _draw_tracers(canvas: Canvas, world: World, alpha: float) -> None:
    """Draw a streak of light behind each of the newest shots, which reaches back no farther than the paddle."""
    tint = line_tint(FAMILY_COLOURS[Family.SHOTS])
    for shot in world.shots[-MOST_TRACERS:]:
        x, y = stage_position(shot, alpha)
        if y < PADDLE_TOP_Y:
            tail = x, min(y + TRACER_LENGTH, PADDLE_TOP_Y)
            draw_ray(canvas, tail, (x, y), tint, 12, "spring/streak")


def _draw_pendulum(canvas: Canvas, world: World, alpha: float, world_time: float) -> None:
    """Draw the Pendulum's rod and its bob while it runs. They are faint, to show that balls pass through them."""
    if not clockwork.swingers(world, clockwork.PENDULUM):
        return
    bob_x, bob_y = on_stage(*clockwork.bob(world_time))
    pivot_x, pivot_y = on_stage(*clockwork.PIVOT)
    radius = world.upgrades.amounts[clockwork.PENDULUM]
    angle = math.atan2(pivot_x - bob_x, bob_y - pivot_y)
    rim_x, rim_y = on_dial((bob_x, bob_y), radius, angle)  # where the rod meets the bob
    if rim_y > FIELD.y:
        rod_top = end_within_field((rim_x, rim_y), (pivot_x, pivot_y))
        draw_ray(canvas, (rim_x, rim_y), rod_top, PASSABLE, 6, "clockwork/rod")
    canvas.sprite(part_picture("bob"), bob_x, bob_y, PASSABLE, (2 * radius, 2 * radius), angle)


def _draw_necklace(canvas: Canvas, world: World, alpha: float, world_time: float) -> None:
    """Draw the Necklace's thread, from each ball to the next."""
    positions = (stage_position(ball, alpha) for ball in world.balls[:MOST_UPGRADE_BALLS])
    for start, end in pairwise(positions):
        draw_ray(canvas, start, end, line_tint(FAMILY_COLOURS[Family.MANY_BALLS]), 4)


def _draw_hot_shots(canvas: Canvas, world: World, alpha: float, world_time: float) -> None:
    """Draw a flame behind each of the newest shots, to show that shots can explode."""
    for shot in world.shots[-MOST_MARKED:]:
        x, y = stage_position(shot, alpha)
        canvas.sprite(FAMILY_PICTURES[Family.BLASTS].mote, x, y + 9, PASSABLE, (18, 30), math.pi)


def _draw_moons(canvas: Canvas, world: World, alpha: float, world_time: float) -> None:
    """Draw the moons, each on an arm from the ball that it circles."""
    for paddle in world.paddles:
        for ball, dx, dy in clockwork.moons(world, paddle, world_time):
            x, y = stage_position(ball, alpha)
            draw_ray(canvas, (x, y), (x + dx, y + dy), line_tint(GOLD), 4)
            canvas.sprite(part_picture("moon"), x + dx, y + dy, PASSABLE, angle=math.atan2(dy, dx))


def _draw_primed_balls(canvas: Canvas, world: World, alpha: float, world_time: float) -> None:
    """Draw spinning sparks around each ball that the Matchbox has primed to explode on its next brick."""
    side = 6.5 * world.ball_radius
    primed = (ball for ball in world.balls if ball.primed)
    for ball in islice(primed, MOST_MARKED):
        canvas.sprite(
            part_picture("fizz"), *stage_position(ball, alpha), PASSABLE, (side, side), FUSE_SPIN * world_time
        )


# They are drawn in this order, from back to front.
LASTING: dict[Upgrade, Callable[[Canvas, World, float, float], None]] = {
    clockwork.PENDULUM: _draw_pendulum,
    many_balls.NECKLACE: _draw_necklace,
    shots.HOT_RIVETS: _draw_hot_shots,
    clockwork.ORRERY: _draw_moons,
    blasts.MATCHBOX: _draw_primed_balls,
}

"""This module draws what some upgrades keep in the field all the time, such as a pendulum or moons around the ball.

Each is drawn from the state of the world, so it stands exactly where the rules have it. Each function takes `alpha`,
which says how far through the last step the frame is, and `world_time`, which is the world's time in that frame.
"""

import math
from collections.abc import Callable
from itertools import islice, pairwise

from arkanoid.game.kinds.upgrades import blasts, care, clockwork, many_balls, shots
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
from arkanoid.ui.board.upgrades.families import (
    FAMILY_PICTURES,
    MUTED,
    STRAND_WIDTH,
    draw_strand,
    leads_with,
    part_picture,
)
from arkanoid.ui.board.upgrades.icons import FAMILY_COLOURS
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, faded, light
from arkanoid.ui.gfx.theme import FIELD, GOLD

MOST_MARKED = 12  # balls or shots that one upgrade decorates
MOST_TRACERS = 24
TRACER_LENGTH = 70
FUSE_SPIN = 5.0  # radians a second
PARACHUTE_EDGE = Box(FIELD.x, FIELD.bottom - STRAND_WIDTH / 2, FIELD.width, STRAND_WIDTH / 2)


def draw(canvas: Canvas, world: World, alpha: float, world_time: float) -> None:
    """Draw what every upgrade in play keeps in the field."""
    if leads_with(world.paddles[0], Family.SHOTS):
        _draw_tracers(canvas, world, alpha)
    for upgrade, draw_one in LASTING.items():
        if upgrade in world.upgrades.amounts:
            draw_one(canvas, world, alpha, world_time)


def _draw_tracers(canvas: Canvas, world: World, alpha: float) -> None:
    """Draw a streak of light behind each of the newest shots, which reaches back no farther than the paddle."""
    tint = light(FAMILY_COLOURS[Family.SHOTS])
    for shot in world.shots[-MOST_TRACERS:]:
        x, y = stage_position(shot, alpha)
        if y < PADDLE_TOP_Y:
            tail = x, min(y + TRACER_LENGTH, PADDLE_TOP_Y)
            draw_ray(canvas, tail, (x, y), tint, 12, "spring/streak")


def _draw_parachute(canvas: Canvas, world: World, alpha: float, world_time: float) -> None:
    """Draw a line along the bottom of the field, for as long as the Parachute can still save the last ball."""
    if care.parachute_ready(world):
        canvas.still(PARACHUTE_EDGE, _paint_parachute)


def _paint_parachute(canvas: Canvas, box: Box) -> None:
    scale = box.height / STRAND_WIDTH
    draw_strand(canvas, Family.CARE, (box.x, box.centre_y), (box.right, box.centre_y), WHITE, scale)


def _draw_pendulum(canvas: Canvas, world: World, alpha: float, world_time: float) -> None:
    """Draw the Pendulum's rod and its bob. They are faint, to show that balls pass through them."""
    bob_x, bob_y = on_stage(*clockwork.bob(world_time))
    pivot_x, pivot_y = on_stage(*clockwork.PIVOT)
    radius = world.upgrades.amounts[clockwork.PENDULUM]
    angle = math.atan2(pivot_x - bob_x, bob_y - pivot_y)
    tint = faded(MUTED, 0.85)
    rim_x, rim_y = on_dial((bob_x, bob_y), radius, angle)  # where the rod meets the bob
    if rim_y > FIELD.y:
        rod_top = end_within_field((rim_x, rim_y), (pivot_x, pivot_y))
        draw_ray(canvas, (rim_x, rim_y), rod_top, faded(tint, 0.8), 6, "clockwork/rod")
    canvas.sprite(part_picture("bob"), bob_x, bob_y, tint, (2 * radius, 2 * radius), angle)


def _draw_necklace(canvas: Canvas, world: World, alpha: float, world_time: float) -> None:
    """Draw the Necklace's thread, from each ball to the next."""
    positions = (stage_position(ball, alpha) for ball in world.balls[:MOST_UPGRADE_BALLS])
    for start, end in pairwise(positions):
        draw_ray(canvas, start, end, light(FAMILY_COLOURS[Family.MANY_BALLS], 0.6), 4)


def _draw_hot_shots(canvas: Canvas, world: World, alpha: float, world_time: float) -> None:
    """Draw a flame behind each of the newest shots, to show that shots can explode."""
    for shot in world.shots[-MOST_MARKED:]:
        x, y = stage_position(shot, alpha)
        canvas.sprite(FAMILY_PICTURES[Family.BLASTS].mote, x, y + 9, MUTED, (18, 30), math.pi)


def _draw_moons(canvas: Canvas, world: World, alpha: float, world_time: float) -> None:
    """Draw the Orrery's moons, each on an arm from the ball that it circles."""
    for paddle in world.paddles:
        for ball, dx, dy in clockwork.moons(world, paddle, world_time):
            x, y = stage_position(ball, alpha)
            draw_ray(canvas, (x, y), (x + dx, y + dy), faded(GOLD, 0.5), 4)
            canvas.sprite(part_picture("moon"), x + dx, y + dy, MUTED, angle=math.atan2(dy, dx))


def _draw_primed_balls(canvas: Canvas, world: World, alpha: float, world_time: float) -> None:
    """Draw spinning sparks around each ball that the Matchbox has primed to explode on its next brick."""
    side = 6.5 * world.ball_radius
    primed = (ball for ball in world.balls if ball.primed)
    for ball in islice(primed, MOST_MARKED):
        canvas.sprite(part_picture("fizz"), *stage_position(ball, alpha), MUTED, (side, side), FUSE_SPIN * world_time)


# They are drawn in this order, from back to front.
LASTING: dict[Upgrade, Callable[[Canvas, World, float, float], None]] = {
    care.PARACHUTE: _draw_parachute,
    clockwork.PENDULUM: _draw_pendulum,
    many_balls.NECKLACE: _draw_necklace,
    shots.HOT_RIVETS: _draw_hot_shots,
    clockwork.ORRERY: _draw_moons,
    blasts.MATCHBOX: _draw_primed_balls,
}

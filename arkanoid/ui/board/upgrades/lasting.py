"""What complications keep on the board between their acts. Each is drawn from the world, as its rule has it."""

import math
from collections.abc import Callable
from itertools import islice, pairwise

from arkanoid.game.kinds.upgrades import blasts, casework, clockwork, many_balls, shots, strikes
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.paddle import Family, Upgrade
from arkanoid.game.state.spring import hand_direction
from arkanoid.game.state.world import World
from arkanoid.game.systems.upgrades.actions import MOST_UPGRADE_BALLS
from arkanoid.motion import lerp
from arkanoid.ui.board.actors.aiming import draw_ray
from arkanoid.ui.board.actors.balls import place
from arkanoid.ui.board.upgrades.families import (
    LOOKS,
    MUTED,
    STRAND_WIDTH,
    draw_strand,
    leanings,
    on_stage,
    part,
    within_field,
)
from arkanoid.ui.board.upgrades.icons import FAMILY_COLOURS
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, faded, light
from arkanoid.ui.gfx.theme import FIELD, GOLD

TOP = FIELD.y + PADDLE_TOP
MOST_MARKED = 12  # pearls or rivets
HEM = Box(FIELD.x, FIELD.bottom - STRAND_WIDTH / 2, FIELD.width, STRAND_WIDTH / 2)
TRACER = 70  # units
FIZZ_TURNING = 5.0  # radians a second


def _draw_pendulum(canvas: Canvas, world: World, alpha: float, now: float) -> None:
    """Open and faint, as pearls pass through it."""
    bob, pivot = on_stage(clockwork.bob(world, now)), on_stage(clockwork.PIVOT)
    radius, tint = world.upgrades.amounts[clockwork.PENDULUM], faded(MUTED, 0.85)
    angle = math.atan2(pivot[0] - bob[0], bob[1] - pivot[1])
    rim = bob[0] + radius * math.sin(angle), bob[1] - radius * math.cos(angle)
    if rim[1] > FIELD.y:
        draw_ray(canvas, rim, within_field(rim, pivot), faded(tint, 0.8), 6, "clockwork/rod")
    canvas.sprite(part("bob"), *bob, tint, (2 * radius, 2 * radius), angle)


def _draw_moons(canvas: Canvas, world: World, alpha: float, now: float) -> None:
    for paddle in world.paddles:
        for ball, dx, dy in clockwork.moons(world, paddle, now):
            x, y = place(ball, alpha)
            draw_ray(canvas, (x, y), (x + dx, y + dy), faded(GOLD, 0.5), 4)
            canvas.sprite(part("moon"), x + dx, y + dy, MUTED, angle=math.atan2(dy, dx))


def _draw_threads(canvas: Canvas, world: World, alpha: float, now: float) -> None:
    for start, end in pairwise(place(ball, alpha) for ball in world.balls[:MOST_UPGRADE_BALLS]):
        draw_ray(canvas, start, end, light(FAMILY_COLOURS[Family.MANY_BALLS], 0.6), 4)


def _draw_primed(canvas: Canvas, world: World, alpha: float, now: float) -> None:
    side = 6.5 * world.ball_radius
    for ball in islice((ball for ball in world.balls if ball.primed), MOST_MARKED):
        canvas.sprite(part("fizz"), *place(ball, alpha), MUTED, (side, side), FIZZ_TURNING * now)


def _draw_blade(canvas: Canvas, world: World, alpha: float, now: float) -> None:
    for ball in world.balls if world.timing.tempo < 1 else ():
        spring = None if ball.aimed_by is None else world.paddles[ball.aimed_by].spring
        if spring and spring.hand is not None and spring.prev_hand is not None:
            (x, y), (dx, dy) = place(ball, alpha), hand_direction(lerp(spring.prev_hand, spring.hand, alpha))
            reach = world.upgrades.amounts[strikes.TOURBILLON]
            draw_strand(canvas, Family.STRIKES, (x, y), within_field((x, y), (x + dx * reach, y + dy * reach)), WHITE)


def _draw_tracers(canvas: Canvas, world: World, alpha: float) -> None:
    for rivet in world.shots[-2 * MOST_MARKED :]:
        x, y = place(rivet, alpha)
        if y < TOP:
            draw_ray(
                canvas, (x, min(y + TRACER, TOP)), (x, y), light(FAMILY_COLOURS[Family.SHOTS]), 12, "spring/streak"
            )


def _draw_heat(canvas: Canvas, world: World, alpha: float, now: float) -> None:
    for rivet in world.shots[-MOST_MARKED:]:
        x, y = place(rivet, alpha)
        canvas.sprite(LOOKS[Family.BLASTS].mote, x, y + 9, MUTED, (18, 30), math.pi)


def _draw_parachute(canvas: Canvas, world: World, alpha: float, now: float) -> None:
    if casework.parachute_ready(world):
        canvas.still(HEM, _paint_hem)


def _paint_hem(canvas: Canvas, box: Box) -> None:
    draw_strand(
        canvas, Family.CASEWORK, (box.x, box.centre_y), (box.right, box.centre_y), WHITE, box.height / STRAND_WIDTH
    )


STANDING: dict[Upgrade, Callable[[Canvas, World, float, float], None]] = {
    casework.PARACHUTE: _draw_parachute,
    clockwork.PENDULUM: _draw_pendulum,
    many_balls.NECKLACE: _draw_threads,
    shots.HOT_RIVETS: _draw_heat,
    strikes.TOURBILLON: _draw_blade,
    clockwork.ORRERY: _draw_moons,
    blasts.FLINT: _draw_primed,
}


def draw(canvas: Canvas, world: World, alpha: float, now: float) -> None:
    """`now` is the world's time at this frame."""
    if any(family is Family.SHOTS for family, _ in leanings(world.paddles[0])):
        _draw_tracers(canvas, world, alpha)
    for upgrade, show in STANDING.items():
        if upgrade in world.upgrades.amounts:
            show(canvas, world, alpha, now)

"""What is drawn about a pearl to say what it will do: the hand and its line, foresight, and what waits for the beat."""

import heapq
import math

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.field import BEAT_SECONDS
from arkanoid.game.state.spring import hand_direction
from arkanoid.game.state.timers import Job
from arkanoid.game.state.world import World
from arkanoid.game.systems import foresight
from arkanoid.game.systems.beat import BAR_BEATS, TOLL_RADIUS
from arkanoid.game.systems.spring import HAND_END, HAND_START
from arkanoid.motion import clamp, ease_out, lerp
from arkanoid.ui.board.actors.balls import place
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Tint, blend, faded, light
from arkanoid.ui.gfx.theme import DANGER, FIELD, GOLD, MOONLIGHT, TEXT

DIAL_SIDE = 150
OPENING_TURN = 0.4  # radians of the hand's, in which the dial opens
WARNING_TURN = math.pi / 2  # its last, before it strikes by itself
HAND_MIDDLE, HAND_TIP = 40, 70  # from the pearl
LINE_LENGTH, BEAD_GAP = 200, 14
FORESIGHT_LENGTH = 1100
MOST_MARKED = 3  # pearls, the lowest first
MOST_ENCORES = 8

Point = tuple[float, float]


def draw_ray(canvas: Canvas, start: Point, end: Point, tint: Tint, width: float, picture: str = "spring/ray") -> None:
    dx, dy = end[0] - start[0], end[1] - start[1]
    size = math.hypot(dx, dy), width
    canvas.sprite(picture, start[0] + dx / 2, start[1] + dy / 2, tint, size, math.atan2(dy, dx))


def draw(canvas: Canvas, world: World, alpha: float) -> None:
    if world.traits.board.shows_path or world.traits.balls.tolls:
        for ball in heapq.nlargest(MOST_MARKED, (b for b in world.balls if not b.held), key=lambda ball: ball.y):
            if world.traits.board.shows_path and ball.aimed_by is None:
                _draw_foresight(canvas, world, ball, place(ball, alpha))
            if world.paddles[ball.owner].traits.balls.tolls:
                _draw_toll(canvas, world, place(ball, alpha))
    for encore in world.timers.of(Job.ENCORE)[-MOST_ENCORES:]:
        cell = encore.cell
        x, y = world.grid.centre(cell)
        side = lerp(70, 24, world.time / BEAT_SECONDS % 1)
        canvas.sprite("spring/wave", FIELD.x + x, FIELD.y + y, light(MOONLIGHT, 0.8), (side, side))
    for ball in world.balls if world.timing.tempo < 1 else ():
        spring = None if ball.aimed_by is None else world.paddles[ball.aimed_by].spring
        if spring and spring.hand is not None and spring.prev_hand is not None:
            _draw_hand(canvas, world, place(ball, alpha), lerp(spring.prev_hand, spring.hand, alpha))


def _runs(world: World, start: Point, way: Point, length: float) -> list[tuple[Point, Point, bool]]:
    """On the stage: where each straight run begins and ends, and whether it ends on something to break."""
    runs = []
    for turn in foresight.predict_path(world, start[0] - FIELD.x, start[1] - FIELD.y, *way, length):
        end = FIELD.x + turn.x, FIELD.y + turn.y
        runs.append((start, end, turn.useful))
        start = end
    return runs


def _draw_hand(canvas: Canvas, world: World, at: Point, hand: float) -> None:
    opened = ease_out(clamp((hand - HAND_START) / OPENING_TURN, 0, 1))
    urgent = clamp(1 - (HAND_END - hand) / WARNING_TURN, 0, 1)
    side = DIAL_SIDE * lerp(1.6, 1, opened)
    canvas.sprite("spring/dial", *at, faded(blend(MOONLIGHT, DANGER, urgent), 0.85 * opened), (side, side))
    dx, dy = hand_direction(hand)
    runs = _runs(world, at, (dx, dy), LINE_LENGTH)
    useful, bead_at, gone = runs[-1][2], float(BEAD_GAP), 0.0
    for start, end, _ in runs:
        length = math.dist(start, end)
        while bead_at < gone + length:
            if gone or bead_at > HAND_TIP:
                share = (bead_at - gone) / length
                x, y = lerp(start[0], end[0], share), lerp(start[1], end[1], share)
                tint = GOLD if useful else faded(TEXT, 1 - 0.6 * bead_at / LINE_LENGTH)
                canvas.sprite("spring/bead", x, y, faded(tint, opened), (8, 8))
            bead_at += BEAD_GAP
        gone += length
    canvas.sprite("spring/hand", at[0] + dx * HAND_MIDDLE, at[1] + dy * HAND_MIDDLE, faded(WHITE, opened), angle=hand)
    if useful:
        canvas.sprite("spring/wave", *runs[-1][1], faded(GOLD, opened), (26, 26))


def _draw_foresight(canvas: Canvas, world: World, ball: Ball, at: Point) -> None:
    runs = _runs(world, at, (ball.dx, ball.dy), FORESIGHT_LENGTH)
    for start, end, _ in runs:
        draw_ray(canvas, start, end, light(MOONLIGHT, 0.5), 6)
    _, end, useful = runs[-1]
    canvas.sprite("spring/wave", *end, light(GOLD if useful else MOONLIGHT, 1.4), (22, 22))


def _draw_toll(canvas: Canvas, world: World, at: Point) -> None:
    """Its reach comes into view over the bar's last beats."""
    near = world.time / BEAT_SECONDS % BAR_BEATS / BAR_BEATS
    canvas.sprite("ring", *at, light(GOLD, 0.08 + 0.35 * near**3), (2 * TOLL_RADIUS,) * 2, angle=near * math.tau / 12)

"""This module draws what a player needs to see of a swing, of steering, of juggling and of a pin.

The clock hand, which is the fifth move's, is in `aiming.py`.
"""

import math

from arkanoid.game.state import events
from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.character import Move
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.world import World
from arkanoid.game.systems.moves import juggle, pin, swing
from arkanoid.game.systems.moves.homing import targets_near
from arkanoid.game.systems.paddles import held_balls
from arkanoid.game.systems.spring import aimed_ball
from arkanoid.motion import clamp, ease_out, lerp
from arkanoid.ui.board.actors.aiming import draw_aim_line
from arkanoid.ui.board.placing import PADDLE_TOP_Y, between, draw_ray, on_dial, on_stage, stage_position
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Point, blend, faded, light
from arkanoid.ui.gfx.theme import DANGER, FIELD, GOLD, MOONLIGHT, TEXT

MOST_MARKED_BALLS = 3
RING_SECONDS = 0.6  # before a ball lands, in which the ring that times a swing closes on it
WIDEST_RING = 150  # units across
BEAD_SIZE = (9, 9)
POWER_BEAD_RADIUS = 24  # units from a steered ball to the beads that count the bricks it can still destroy
MOST_POWER_BEADS = 12
GUIDE_GAP = 26  # units between the dots that rise from a steering paddle
THROW_LINE_LENGTH = 520
FADE_SECONDS = 0.3  # of the mark that a swing, a jump or a failure leaves


class MoveView:
    """This draws the moves of all paddles, and remembers the latest events that leave a mark for a moment."""

    def __init__(self) -> None:
        self._marks: list[tuple[events.Event, float]] = []  # each with its age in seconds

    def advance(self, happened: list[events.Event], dt: float) -> None:
        self._marks = [(event, age + dt) for event, age in self._marks if age + dt < FADE_SECONDS]
        for event in happened:
            if isinstance(event, events.Swung | events.Jumped | events.MoveFailed):
                self._marks.append((event, 0.0))

    def draw(self, canvas: Canvas, world: World, alpha: float, paddle_xs: list[float]) -> None:
        """Draw the marks, and each paddle's move. `paddle_xs` says where in the field the paddles are drawn."""
        for event, age in self._marks:
            _draw_mark(canvas, world, event, age / FADE_SECONDS, paddle_xs)
        for paddle, x in zip(world.paddles, paddle_xs, strict=True):
            if draw_move := _DRAW_MOVE.get(paddle.character.move):
                draw_move(canvas, world, paddle, FIELD.x + x, alpha)


def _draw_mark(canvas: Canvas, world: World, event: events.Event, progress: float, paddle_xs: list[float]) -> None:
    """Draw the mark of one event. It fades as `progress` goes from 0 to 1."""
    here = on_stage(event.x, event.y)
    opacity = 1 - progress
    match event:
        case events.Swung(owner=int(owner)):
            half_width = world.paddles[owner].width / 2
            x = FIELD.x + paddle_xs[owner]
            y = PADDLE_TOP_Y - 34 * ease_out(progress)
            draw_ray(canvas, (x - half_width, y), (x + half_width, y), light(GOLD, opacity), 12)
        case events.Jumped(to=to):
            there = on_stage(*to)
            draw_ray(canvas, between(here, there, progress), there, light(MOONLIGHT, opacity), 26, "spring/streak")
        case events.MoveFailed():
            canvas.sprite("cross", here[0], here[1] - 20 * progress, faded(DANGER, opacity), (26, 26))


def _draw_swing(canvas: Canvas, world: World, paddle: Paddle, x: float, alpha: float) -> None:
    """Draw a ring that closes on each ball that is about to land. It is gold while a press would be in time."""
    if not paddle.spring.ready:
        return
    falling = [ball for ball in world.balls if ball.dy > 0 and not ball.strike_power]
    for ball in sorted(falling, key=lambda ball: -ball.y)[:MOST_MARKED_BALLS]:
        distance, _landing_x = ball.landing(world.ball_radius)
        seconds = distance / world.ball_speed
        if 0 <= seconds < RING_SECONDS:
            share_left = seconds / RING_SECONDS
            side = lerp(4 * world.ball_radius, WIDEST_RING, share_left)
            tint = GOLD if seconds < swing.EARLY_SECONDS else faded(MOONLIGHT, 0.8 * (1 - share_left))
            canvas.sprite("spring/wave", *stage_position(ball, alpha), tint, (side, side))


def _draw_steering(canvas: Canvas, world: World, paddle: Paddle, x: float, alpha: float) -> None:
    """Draw the line that a steered ball makes for, and a bead round the ball for each brick that it can destroy."""
    if not paddle.spring.in_move:
        return
    ball = aimed_ball(world, paddle)
    tint = faded(GOLD, 0.7) if ball else faded(TEXT, 0.3)
    for height in range(GUIDE_GAP, int(PADDLE_TOP_Y - FIELD.y), GUIDE_GAP):
        canvas.sprite("spring/bead", x, PADDLE_TOP_Y - height, tint, (6, 6))
    if ball:
        count = min(ball.strike_power, MOST_POWER_BEADS)
        for bead in range(count):
            position = on_dial(stage_position(ball, alpha), POWER_BEAD_RADIUS, math.tau * bead / count)
            canvas.sprite("spring/bead", *position, GOLD, BEAD_SIZE)


def _draw_juggling(canvas: Canvas, world: World, paddle: Paddle, x: float, alpha: float) -> None:
    """Light the top of a paddle that is ready to catch, and show where each caught ball will be thrown.

    The light shrinks and reddens as the time to keep the balls runs out.
    """
    if not paddle.spring.in_move:
        return
    caught = held_balls(world, paddle)
    share_used = clamp(max((ball.idle for ball in caught), default=0.0) / juggle.KEEP_SECONDS, 0, 1)
    half_width = paddle.width / 2 * (1 - share_used)
    tint = light(blend(MOONLIGHT, DANGER, share_used), 1.3)
    draw_ray(canvas, (x - half_width, PADDLE_TOP_Y - 2), (x + half_width, PADDLE_TOP_Y - 2), tint, 18)
    for ball in caught[:MOST_MARKED_BALLS]:
        start = x + ball.x - paddle.x, FIELD.y + ball.y
        inside_walls = clamp(start[0], FIELD.x + world.ball_radius, FIELD.right - world.ball_radius)
        draw_aim_line(canvas, world, (inside_walls, start[1]), (ball.dx, ball.dy), THROW_LINE_LENGTH)


def _draw_pin(canvas: Canvas, world: World, paddle: Paddle, x: float, alpha: float) -> None:
    """Draw a pin and its thread. The ring of its reach is gold if it holds a target."""
    pinned_at = paddle.spring.pin
    ball = aimed_ball(world, paddle)
    if pinned_at is None or ball is None:
        return
    start = on_stage(*pinned_at)
    tint = faded(GOLD, 0.45) if targets_near(world, pinned_at, pin.PIN_REACH) else faded(MOONLIGHT, 0.2)
    canvas.sprite("ring", *start, tint, (2 * pin.PIN_REACH, 2 * pin.PIN_REACH))
    _draw_thread(canvas, start, stage_position(ball, alpha), _danger_of_snapping(world, ball))
    canvas.sprite("character/pin", *start)


def _draw_thread(canvas: Canvas, start: Point, end: Point, danger: float) -> None:
    """Draw a thread with its knots. It reddens as `danger` goes from 0 to 1."""
    draw_ray(canvas, start, end, faded(blend(MOONLIGHT, DANGER, danger), 0.7), 6)
    length = math.dist(start, end)
    for knot in range(1, int(length / pin.KNOT_GAP) + 1):
        canvas.sprite("spring/bead", *between(start, end, knot * pin.KNOT_GAP / length), GOLD, BEAD_SIZE)


def _danger_of_snapping(world: World, ball: Ball) -> float:
    """Return 0 for a ball that is far from landing, rising to 1 as it lands."""
    if ball.dy < 0:
        return 0.0
    distance, _landing_x = ball.landing(world.ball_radius)
    return clamp(1 - distance / world.ball_speed / RING_SECONDS, 0, 1)


_DRAW_MOVE = {Move.SWING: _draw_swing, Move.STEER: _draw_steering, Move.JUGGLE: _draw_juggling, Move.PIN: _draw_pin}

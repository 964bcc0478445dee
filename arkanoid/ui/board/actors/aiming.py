"""This module draws what a ball is about to do.

While a player aims a *strike*, a clock hand turns on the ball and a dotted line shows where it would go. Three charms
have marks too: Foresight shows the ball's path, Toll destroys nearby bricks at intervals, and Encore repeats a hit.
"""

import heapq
import math
from typing import NamedTuple

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.field import BEAT_SECONDS
from arkanoid.game.state.spring import hand_direction
from arkanoid.game.state.timers import Job
from arkanoid.game.state.world import World
from arkanoid.game.systems.beat import BAR_BEATS, TOLL_RADIUS
from arkanoid.game.systems.foresight import predict_path
from arkanoid.game.systems.moves.aim import HAND_END, HAND_START
from arkanoid.motion import clamp, ease_out, lerp
from arkanoid.ui.board.actors import chime
from arkanoid.ui.board.placing import aiming_hands, between, draw_ray, on_stage, stage_position
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Point, blend, faded, light
from arkanoid.ui.gfx.theme import DANGER, FIELD, GOLD, MOONLIGHT, TEXT

DIAL_SIDE = 150
OPENING_TURN = 0.4  # the dial fades in while the hand turns its first so many radians
WARNING_TURN = math.pi / 2  # it reddens in the last so many, after which the strike goes off by itself
HAND_MIDDLE = 40  # units from the ball to the middle of the hand's picture
HAND_TIP = 70
DOTTED_LINE_LENGTH = 200
DOT_GAP = 14
FORESIGHT_LENGTH = 1100
MOST_MARKED_BALLS = 3
MOST_MARKED_ENCORES = 8


class Leg(NamedTuple):
    """A leg is one straight part of a ball's predicted path, on the stage."""

    start: Point
    end: Point
    ends_on_target: bool  # whether it ends on something that has to be destroyed


def draw(canvas: Canvas, world: World, alpha: float) -> None:
    """Draw the chime, the marks of the three charms, and the clock hand of each strike that is being aimed."""
    chime.draw(canvas, world, alpha)
    if world.traits.board.shows_path or world.traits.balls.tolls:
        flying = (ball for ball in world.balls if not ball.held)
        lowest_balls = heapq.nlargest(MOST_MARKED_BALLS, flying, key=lambda ball: ball.y)
        for ball in lowest_balls:
            if world.traits.board.shows_path and ball.aimed_by is None:
                _draw_foresight(canvas, world, ball, stage_position(ball, alpha))
            if world.paddles[ball.owner].traits.balls.tolls:
                _draw_toll(canvas, world, stage_position(ball, alpha))
    _draw_encores(canvas, world)
    for position, angle in aiming_hands(world, alpha):
        _draw_hand(canvas, world, position, angle)


def draw_aim_line(canvas: Canvas, world: World, position: Point, direction: Point, length: float) -> None:
    """Draw the first `length` units of the path that a ball would take from a point of the stage, as dots."""
    _draw_dotted_line(canvas, _predict_legs(world, position, direction, length), 1.0, DOT_GAP, length)


def _predict_legs(world: World, start: Point, direction: Point, length: float) -> list[Leg]:
    """Return the path that a ball would take from a point of the stage, for at most `length` units."""
    x, y = start
    legs = []
    for turn in predict_path(world, x - FIELD.x, y - FIELD.y, *direction, length):
        end = on_stage(turn.x, turn.y)
        legs.append(Leg(start, end, turn.useful))
        start = end
    return legs


def _draw_hand(canvas: Canvas, world: World, position: Point, angle: float) -> None:
    """Draw the dial and the clock hand on a ball, with the path that a strike would send it along."""
    x, y = position
    opacity = ease_out(clamp((angle - HAND_START) / OPENING_TURN, 0, 1))
    urgency = clamp(1 - (HAND_END - angle) / WARNING_TURN, 0, 1)
    side = DIAL_SIDE * lerp(1.6, 1, opacity)
    canvas.sprite("spring/dial", x, y, faded(blend(MOONLIGHT, DANGER, urgency), 0.85 * opacity), (side, side))
    dx, dy = hand_direction(angle)
    legs = _predict_legs(world, position, (dx, dy), DOTTED_LINE_LENGTH)
    _draw_dotted_line(canvas, legs, opacity, HAND_TIP, DOTTED_LINE_LENGTH)
    canvas.sprite("spring/hand", x + dx * HAND_MIDDLE, y + dy * HAND_MIDDLE, faded(WHITE, opacity), angle=angle)
    if legs[-1].ends_on_target:
        canvas.sprite("spring/wave", *legs[-1].end, faded(GOLD, opacity), (26, 26))


def _draw_dotted_line(canvas: Canvas, legs: list[Leg], opacity: float, start: float, end: float) -> None:
    """Draw evenly spaced dots along a path, from `start` units on.

    They are gold if it ends on a target, and otherwise fade on the way to `end` units.
    """
    ends_on_target = legs[-1].ends_on_target
    # Both distances are measured along the whole path.
    dot_distance = float(DOT_GAP)
    leg_distance = 0.0
    for leg in legs:
        length = math.dist(leg.start, leg.end)
        while dot_distance < leg_distance + length:
            if leg_distance > 0 or dot_distance > start:
                position = between(leg.start, leg.end, (dot_distance - leg_distance) / length)
                tint = GOLD if ends_on_target else faded(TEXT, 1 - 0.6 * dot_distance / end)
                canvas.sprite("spring/bead", *position, faded(tint, opacity), (8, 8))
            dot_distance += DOT_GAP
        leg_distance += length


def _draw_foresight(canvas: Canvas, world: World, ball: Ball, position: Point) -> None:
    """Draw the path that a ball will take, with a ring at its end that is gold if the ball will hit a target there."""
    legs = _predict_legs(world, position, (ball.dx, ball.dy), FORESIGHT_LENGTH)
    for leg in legs:
        draw_ray(canvas, leg.start, leg.end, light(MOONLIGHT, 0.5), 6)
    last = legs[-1]
    canvas.sprite("spring/wave", *last.end, light(GOLD if last.ends_on_target else MOONLIGHT, 1.4), (22, 22))


def _draw_toll(canvas: Canvas, world: World, position: Point) -> None:
    """Draw a ring that shows how far a ball's next toll will reach. It brightens as the toll comes closer."""
    closeness = world.time / BEAT_SECONDS % BAR_BEATS / BAR_BEATS
    tint = light(GOLD, 0.08 + 0.35 * closeness**3)
    canvas.sprite("ring", *position, tint, (2 * TOLL_RADIUS, 2 * TOLL_RADIUS), angle=closeness * math.tau / 12)


def _draw_encores(canvas: Canvas, world: World) -> None:
    """Draw a ring that closes on each cell where a hit will be repeated on the next beat."""
    for encore in world.timers.of(Job.ENCORE)[-MOST_MARKED_ENCORES:]:
        side = lerp(70, 24, world.time / BEAT_SECONDS % 1)
        canvas.sprite("spring/wave", *on_stage(*world.grid.centre(encore.cell)), light(MOONLIGHT, 0.8), (side, side))

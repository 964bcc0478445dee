"""This module draws the balls, each with a halo around it and a trail behind it."""

import math
from collections import deque
from typing import NamedTuple

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.world import World
from arkanoid.ui.board.placing import stage_position
from arkanoid.ui.board.player_styles import PLAYER_STYLES
from arkanoid.ui.board.upgrades.families import leading_families
from arkanoid.ui.board.upgrades.icons import FAMILY_COLOURS
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Point, Tint, faded, light, rgb
from arkanoid.ui.gfx.theme import BALL_GLOW

BALL_PICTURE_RADII = 24 / 9  # the width of the ball's picture, in radii of the ball in it
MARK_PICTURE_RADII = 36 / 9  # the same for the mark of its owner
BALL_TINT: Tint = (1.15, 1.15, 1.15, 1.0)  # which makes it whiter than any brick or charm
MARK_OPACITY = 0.7  # so that a mark is not taken for a charm
MARK_SPIN = 4.0  # radians a second
HALO_IN_THE_DARK = 190  # units across
TRAIL_POINTS = 6
TRAIL_GAP_SECONDS = 1 / 40  # between those points
TRAIL_OPACITY = 0.4
MOST_DECORATED_BALLS = 6  # with more balls than this, trails and haloes would hide more than they show
MANY_BALLS = 16  # with more than this, even the glow of a charm is kept very small
# A ball glows in one of these colours while a charm or an upgrade changes what it does to bricks.
PLOUGHING_COLOUR = rgb(255, 120, 36)
BLASTING_COLOUR = rgb(255, 190, 60)
DUD_COLOUR = rgb(96, 100, 130)


class Trail(NamedTuple):
    """A trail is where a ball has lately been, newest point first."""

    ball: Ball  # holding it keeps a new ball from getting the same id
    points: deque[Point]


class BallView:
    """This draws the balls, and remembers where they have been for their trails."""

    def __init__(self) -> None:
        self._trails: dict[int, Trail] = {}  # by the id of the ball
        self._seconds_since_point = 0.0

    def advance(self, world: World, dt: float) -> None:
        """Add a point to each flying ball's trail when one is due, and forget the trails of the other balls."""
        self._seconds_since_point += dt
        if self._seconds_since_point < TRAIL_GAP_SECONDS:
            return
        self._seconds_since_point = 0.0
        old_trails = self._trails
        self._trails = {}
        if len(world.balls) > MOST_DECORATED_BALLS:
            return
        for ball in world.balls:
            if not ball.held:
                trail = old_trails.get(id(ball)) or Trail(ball, deque(maxlen=TRAIL_POINTS))
                trail.points.appendleft(stage_position(ball, 0))
                self._trails[id(ball)] = trail

    def draw(self, canvas: Canvas, world: World, alpha: float, paddle_shifts: list[float], low_effects: bool) -> None:
        """Draw every ball, in front of all the haloes, trails and marks.

        `paddle_shifts` says how far a mouse has moved each paddle since the last step. A held ball moves with it.
        """
        positions = []
        for ball in world.balls:
            x, y = stage_position(ball, alpha)
            if ball.held:
                x += paddle_shifts[ball.owner]
            positions.append((x, y))
        self._draw_haloes_and_trails(canvas, world, positions, low_effects)
        if len(world.paddles) > 1:
            for ball, position in zip(world.balls, positions, strict=True):
                _draw_owner_mark(canvas, world, ball, position)
        side = world.ball_radius * BALL_PICTURE_RADII
        for x, y in positions:
            canvas.sprite("ball", x, y, BALL_TINT, (side, side))

    def _draw_haloes_and_trails(self, canvas: Canvas, world: World, positions: list[Point], low_effects: bool) -> None:
        """Draw the light around and behind each ball. With many balls or low effects, only a power's glow is left."""
        decorated = not low_effects and len(world.balls) <= MOST_DECORATED_BALLS
        halo_side = _halo_side(world, decorated)
        power_colours = [_power_colour(paddle) for paddle in world.paddles]
        usual_colour = _usual_colour(world)
        for ball, position in zip(world.balls, positions, strict=True):
            power_colour = power_colours[ball.owner]
            if power_colour:
                canvas.sprite("glow", *position, light(power_colour, 1.6), (halo_side, halo_side))
            elif decorated:
                canvas.sprite("glow", *position, light(usual_colour, 0.55), (halo_side, halo_side))
            if decorated and (trail := self._trails.get(id(ball))):
                if len(world.paddles) > 1:
                    trail_colour = PLAYER_STYLES[ball.owner].colour
                else:
                    trail_colour = faded(usual_colour, TRAIL_OPACITY)
                _draw_trail(canvas, position, trail, world.ball_radius, power_colour or trail_colour)


def _halo_side(world: World, decorated: bool) -> float:
    """Return how wide the glow around each ball is. It is widest in the dark, and narrowest in a crowd."""
    if decorated and world.traits.board.dark:
        return HALO_IN_THE_DARK
    diameter = world.ball_radius * 2
    if decorated:
        return diameter + 40
    if len(world.balls) <= MANY_BALLS:
        return diameter + 20
    return diameter + 10


def _usual_colour(world: World) -> Tint:
    """Return the colour of haloes and trails: that of the player's leading family of upgrades, if there is one."""
    leading = leading_families(world.paddles[0])
    return FAMILY_COLOURS[leading[0].family] if leading else BALL_GLOW


def _power_colour(paddle: Paddle) -> Tint | None:
    """Return the colour that shows what this paddle's balls do to bricks, or None if they do nothing special."""
    traits = paddle.traits.balls
    if traits.ploughs:
        return PLOUGHING_COLOUR
    if traits.blasts:
        return BLASTING_COLOUR
    if traits.dud_chance:
        return DUD_COLOUR
    return None


def _draw_owner_mark(canvas: Canvas, world: World, ball: Ball, position: Point) -> None:
    """Draw the emblem of the player whose ball it is, for two who play together.

    Once the ball has done damage, the partner scores a relay by bouncing it. The emblem then grows, pales and spins.
    """
    style = PLAYER_STYLES[ball.owner]
    side = world.ball_radius * MARK_PICTURE_RADII
    if ball.has_done_damage:
        tint = faded(style.bright, MARK_OPACITY)
        canvas.sprite(style.mark, *position, tint, (side * 1.2, side * 1.2), MARK_SPIN * world.time)
    else:
        canvas.sprite(style.mark, *position, faded(style.colour, MARK_OPACITY), (side, side))


def _draw_trail(canvas: Canvas, position: Point, trail: Trail, ball_radius: float, tint: Tint) -> None:
    """Draw a trail that narrows and fades, as one stroke between each two of its points.

    Each stroke has soft ends and is drawn twice as long as its gap, so that together they look like one line.
    """
    newer_x, newer_y = position
    for age, (x, y) in enumerate(trail.points):
        strength = 1 - age / TRAIL_POINTS
        dx, dy = newer_x - x, newer_y - y
        size = math.hypot(dx, dy) * 2, ball_radius * (0.8 + 1.6 * strength)
        canvas.sprite("trail", x + dx / 2, y + dy / 2, light(tint, strength), size, math.atan2(dy, dx))
        newer_x, newer_y = x, y

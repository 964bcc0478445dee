"""The Ringers, two figures who ride a wire under their great bell and bat the ball back. They are beaten by guile.

They run to where a rising ball is pointing, so a wall or a brick that turns it leaves them behind. A strike makes them
stumble, and so does the ring of any other bell.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import copysign, cos, inf, sin, tau
from typing import Self

from arkanoid.game.state import events
from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.field import BEAT_SECONDS, PADDLE_TOP, WIDTH
from arkanoid.game.state.levels.level import Difficulty
from arkanoid.game.state.world import Touch, World
from arkanoid.game.systems.enemies.attacks import Attack
from arkanoid.game.systems.enemies.bosses import Disc, Fighter, Reach, Stage
from arkanoid.motion import clamp, move_towards

PIVOT_X, PIVOT_Y = WIDTH / 2, 20.0
LENGTH = 66.0  # to the middle of the bell
BELL_RADIUS = 66.0
SWING, SWING_SECONDS = 0.4, 8 * BEAT_SECONDS
WIRE_Y = 268.0  # of the figures' middles
RADIUS = 36.0
POSTS = 170.0  # px from the middle, where they wait
RUN = 330.0  # the farthest that they go from the middle
SPEEDS = (0.18, 0.25, 0.33)  # of the ball's, in each phase
PLACINGS = (120.0, 190.0, 250.0)  # px from the paddle, where they bat the ball to
STUMBLE_SECONDS = 1.0
DEAF_SECONDS = 3.0
REACH = Reach(PIVOT_X - RUN - RADIUS, 0.0, PIVOT_X + RUN + RADIUS, WIRE_Y + RADIUS)

_NOTE = Attack((0, 70), half_width=16.0)
_CHORD = Attack((-320, -250, -180, 180, 250, 320), half_width=16.0, pincer=True)
_PEAL = Attack(tuple(range(-900, 901, 100)), half_width=16.0)


@dataclass(slots=True)
class Figure:
    x: float
    prev_x: float
    batted_at: float = -1.0  # the boss's age


def _figure(side: int) -> Figure:
    return Figure(PIVOT_X + side * POSTS, PIVOT_X + side * POSTS)


@dataclass
class Ringers(Fighter):
    """Its own place is the bell's."""

    left: Figure = field(default_factory=lambda: _figure(-1))
    right: Figure = field(default_factory=lambda: _figure(1))

    stages = (Stage(4.0, (_NOTE,)), Stage(2.0, (_CHORD, _NOTE)), Stage(1.0, (_PEAL, _CHORD, _NOTE)))
    strike_wounds = 1  # a strike has done enough in getting past them

    @classmethod
    def enter(cls, difficulty: Difficulty) -> Self:
        y = PIVOT_Y + LENGTH
        return cls(PIVOT_X, y, PIVOT_X, y, difficulty.boss_health, difficulty.boss_health)

    def shape(self) -> Sequence[Disc]:
        figures = (Disc(figure.x, WIRE_Y, RADIUS, soft=False) for figure in (self.left, self.right))
        return [Disc(self.x, self.y, BELL_RADIUS, soft=True), *figures]

    def move(self, world: World, since: float) -> None:
        angle = SWING * sin(tau * self.age / SWING_SECONDS)
        self.x, self.y = PIVOT_X + LENGTH * sin(angle), PIVOT_Y + LENGTH * cos(angle)
        if self.dazed:
            return
        left, right, crossing = self.left, self.right, _crossing(world)
        speed = SPEEDS[self.phase] * world.ball_speed
        runner = None if crossing is None else self._nearer(crossing)
        for figure, post, low, high in (
            (left, PIVOT_X - POSTS, PIVOT_X - RUN, right.x - 2 * RADIUS),
            (right, PIVOT_X + POSTS, left.x + 2 * RADIUS, PIVOT_X + RUN),
        ):
            goal = crossing if crossing is not None and figure is runner else post
            figure.x, _ = move_towards(figure.x, clamp(goal, low, high), speed, self.age - since)

    def hear(self, world: World, event: events.Event) -> None:
        if isinstance(event, events.Struck):
            self.daze(world, STUMBLE_SECONDS)
        elif isinstance(event, events.BellRang):
            self.daze(world, DEAF_SECONDS)

    def deflect(self, world: World, ball: Ball, touch: Touch) -> None:
        if touch.soft or touch.ny < 0 or self.dazed:
            super().deflect(world, ball, touch)
            return
        self._nearer(ball.x).batted_at = self.age
        paddle = world.paddles[ball.owner]
        place = paddle.x + copysign(PLACINGS[self.phase], ball.x - paddle.x)
        ball.head(place - ball.x, PADDLE_TOP - ball.y)

    def muzzle(self, lane: float) -> tuple[float, float]:
        figure = self._nearer(lane)
        return figure.x, WIRE_Y

    def settle(self) -> None:
        super().settle()
        self.left.prev_x, self.right.prev_x = self.left.x, self.right.x

    def _nearer(self, x: float) -> Figure:
        return self.left if x < (self.left.x + self.right.x) / 2 else self.right


def _crossing(world: World) -> float | None:
    """Where the next ball to come up would cross the wire, if nothing turned it."""
    soonest, crossing = inf, None
    for ball in world.balls:
        if ball.dy < 0 and not ball.held and 0 < (distance := (WIRE_Y - ball.y) / ball.dy) < soonest:
            soonest, crossing = distance, ball.x + ball.dx * distance
    return crossing

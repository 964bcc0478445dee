"""The Ringers: two figures who ride a wire under their great bell, and bat the ball back. Only the bell is soft.

They run to where a rising ball is heading, so the player must trick them with a rebound from a wall or a brick. A
strike dazes them, and so does the ring of any other bell.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import copysign, cos, inf, sin, tau
from typing import Self

from arkanoid.game.state import events
from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.field import BEAT_SECONDS, PADDLE_TOP, WIDTH, Point
from arkanoid.game.state.levels.level import Difficulty
from arkanoid.game.state.world import Touch, World
from arkanoid.game.systems.enemies.attacks import Attack
from arkanoid.game.systems.enemies.bosses import Disc, Fighter, Reach, Stage
from arkanoid.motion import clamp, move_towards

# The bell.
PIVOT_X, PIVOT_Y = WIDTH / 2, 20.0
LENGTH = 66.0  # px from the pivot to the middle of the bell
BELL_RADIUS = 66.0
SWING = 0.4  # radians to each side
SWING_SECONDS = 8 * BEAT_SECONDS

# The figures.
WIRE_Y = 268.0  # of their middles
RADIUS = 36.0
POST_OFFSET = 170.0  # px from the middle of the field to where each waits
FARTHEST_OFFSET = 330.0  # and to the end of the wire
SPEEDS = (0.18, 0.25, 0.33)  # as shares of the ball's speed, in each phase
BAT_OFFSETS = (120.0, 190.0, 250.0)  # they bat the ball this far to one side of the paddle, in each phase
STRIKE_DAZE_SECONDS = 1.0
BELL_DAZE_SECONDS = 3.0

REACH = Reach(PIVOT_X - FARTHEST_OFFSET - RADIUS, 0.0, PIVOT_X + FARTHEST_OFFSET + RADIUS, WIRE_Y + RADIUS)

_PAIR = Attack((0, 70), half_width=16.0)
_PINCER = Attack((-320, -250, -180, 180, 250, 320), half_width=16.0, pincer=True)
_CURTAIN = Attack(tuple(range(-900, 901, 100)), half_width=16.0)


@dataclass(slots=True)
class Figure:
    """A figure is one of the two ringers."""

    x: float
    prev_x: float  # before the last step, for drawing
    batted_at: float = -1.0  # the boss's age when this figure last batted a ball, for drawing


def _figure_at_post(side: int) -> Figure:
    x = PIVOT_X + side * POST_OFFSET
    return Figure(x, x)


@dataclass
class Ringers(Fighter):
    """These are the Ringers in play. The boss's position is that of the bell."""

    left: Figure = field(default_factory=lambda: _figure_at_post(-1))
    right: Figure = field(default_factory=lambda: _figure_at_post(1))

    stages = (
        Stage(4.0, (_PAIR,)),
        Stage(2.0, (_PINCER, _PAIR)),
        Stage(1.0, (_CURTAIN, _PINCER, _PAIR)),
    )
    strike_damage = 1  # a strike is rewarded enough by getting past the figures

    @classmethod
    def enter(cls, difficulty: Difficulty) -> Self:
        """Make the boss for a new round, with the bell hanging straight down."""
        y = PIVOT_Y + LENGTH
        return cls(PIVOT_X, y, PIVOT_X, y, difficulty.boss_health, difficulty.boss_health)

    def shape(self) -> Sequence[Disc]:
        return [
            Disc(self.x, self.y, BELL_RADIUS, soft=True),
            Disc(self.left.x, WIRE_Y, RADIUS, soft=False),
            Disc(self.right.x, WIRE_Y, RADIUS, soft=False),
        ]

    def move(self, world: World, since: float) -> None:
        """Swing the bell. Unless dazed, the nearer figure runs to meet a rising ball, and the other to its post."""
        angle = SWING * sin(tau * self.age / SWING_SECONDS)
        self.x, self.y = PIVOT_X + LENGTH * sin(angle), PIVOT_Y + LENGTH * cos(angle)
        if self.dazed:
            return
        left_goal = PIVOT_X - POST_OFFSET
        right_goal = PIVOT_X + POST_OFFSET
        crossing = _next_crossing(world)
        if crossing is not None:
            if self._nearer_figure(crossing) is self.left:
                left_goal = crossing
            else:
                right_goal = crossing
        # Neither may leave the wire, or run into the other.
        left_goal = clamp(left_goal, PIVOT_X - FARTHEST_OFFSET, self.right.x - 2 * RADIUS)
        right_goal = clamp(right_goal, self.left.x + 2 * RADIUS, PIVOT_X + FARTHEST_OFFSET)
        speed = SPEEDS[self.phase] * world.ball_speed
        self.left.x, _ = move_towards(self.left.x, left_goal, speed, self.age - since)
        self.right.x, _ = move_towards(self.right.x, right_goal, speed, self.age - since)

    def hear(self, world: World, event: events.Event) -> None:
        if isinstance(event, events.Struck):
            self.daze(world, STRIKE_DAZE_SECONDS)
        elif isinstance(event, events.BellRang):
            self.daze(world, BELL_DAZE_SECONDS)

    def deflect(self, world: World, ball: Ball, touch: Touch) -> None:
        """Have a figure bat a ball that meets it from below, to one side of the paddle. Any other ball rebounds."""
        if touch.soft or touch.ny < 0 or self.dazed:
            super().deflect(world, ball, touch)
            return
        self._nearer_figure(ball.x).batted_at = self.age
        paddle = world.paddles[ball.owner]
        aim_x = paddle.x + copysign(BAT_OFFSETS[self.phase], ball.x - paddle.x)
        ball.head(aim_x - ball.x, PADDLE_TOP - ball.y)

    def muzzle(self, lane: float) -> Point:
        return self._nearer_figure(lane).x, WIRE_Y

    def settle(self) -> None:
        super().settle()
        self.left.prev_x = self.left.x
        self.right.prev_x = self.right.x

    def _nearer_figure(self, x: float) -> Figure:
        return self.left if x < (self.left.x + self.right.x) / 2 else self.right


def _next_crossing(world: World) -> float | None:
    """Return the x at which the next rising ball would cross the wire if nothing turned it. There may be none."""
    least_distance = inf
    crossing = None
    for ball in world.balls:
        if ball.dy < 0 and not ball.held:
            distance = (WIRE_Y - ball.y) / ball.dy
            if 0 < distance < least_distance:
                least_distance = distance
                crossing = ball.x + ball.dx * distance
    return crossing

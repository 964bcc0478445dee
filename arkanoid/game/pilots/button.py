"""This module works the autopilot's button, with which it serves, aims strikes and rewinds. Other moves use `fingers/`.

To aim, a player holds the button. Time slows, a clock hand sweeps round the ball, and letting go sends the ball
where the hand points. Here `hand` is always that hand's angle, in radians clockwise from twelve o'clock. It is not
wrapped round, so a greater angle is also a later moment.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from math import atan2, dist, inf, tau
from random import Random
from typing import NamedTuple

from arkanoid.game.pilots.skills import Skill
from arkanoid.game.state.bodies import STRIKE_SPEED, Ball
from arkanoid.game.state.field import PADDLE_TOP, WIDTH
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.spring import hand_direction
from arkanoid.game.state.world import World
from arkanoid.game.systems.foresight import predict_path
from arkanoid.game.systems.moves.aim import HAND_END, HAND_SPEED, HAND_START, ball_to_aim
from arkanoid.game.systems.moves.button import TAP_SECONDS
from arkanoid.game.systems.spring import SLOW_TEMPO, aimed_ball
from arkanoid.motion import clamp

SERVE_SECONDS = 0.4  # It holds a ball this long before it serves.
PRESS_SECONDS = 0.1  # An ordinary press lasts this long.
THINK_SECONDS = 0.3  # It considers a strike this often.
AIMLESS_STRIKE_CHANCE = 0.3  # A pilot that does not aim strikes this share of the times that it considers it.
NEARLY_FULL_CHARGE = 0.9  # Above this, it uses the spring freely, as further charge would soon go to waste.
MOST_BALLS = 2  # With more balls in play, it has no time to strike.
PATIENCE_DISTANCE = 400.0  # It leaves a ball alone that will hit something within this many pixels anyway.
LOWEST_STRIKE_Y = PADDLE_TOP - 120  # Below this, a falling ball is left to the paddle.

AIMED_TRIES = 5  # For one strike, it considers this many bricks,
RANDOM_TRIES = 3  # and this many random directions, which may hit something by way of a wall.
CLUSTER_RADIUS = 50.0  # Each brick within this many pixels of a strike's target adds a point of merit,
MOST_CLUSTER_MERIT = 3  # up to this many.
DISTANCE_PER_MERIT = 200  # A strike loses a point of merit for each so many pixels to its target.

Point = tuple[float, float]
Target = Callable[[float], Point]  # It returns where something will be in so many seconds.


class Strike(NamedTuple):
    """A strike that would hit something has a merit, and the angle of the hand at which to let go for it."""

    merit: float
    hand: float


class Button:
    """A button plans when one pilot presses and lets go. All times are on that pilot's clock."""

    def __init__(self, random: Random, skill: Skill) -> None:
        self._random = random
        self._skill = skill
        self._press_at = -inf
        self._release_at = -inf
        self._next_thought_at = 0.0
        self._planned_heading: Point | None = None  # The ball flew this way when the present strike was planned.

    def is_down(self, now: float) -> bool:
        """Return whether the plan has the button held at this time."""
        return self._press_at <= now < self._release_at

    def plan(self, world: World, paddle: Paddle, now: float, dt: float) -> None:
        """Look at the world, and plan when to let go of a strike that is being aimed, or else the next press."""
        spring = paddle.spring
        if spring.hand is not None and (ball := aimed_ball(world, paddle)):
            self._plan_release(world, ball, spring.hand, now)
            return
        self._planned_heading = None
        if now >= self._release_at and not spring.down:
            self._plan_press(world, paddle, now, dt)

    def _plan_press(self, world: World, paddle: Paddle, now: float, dt: float) -> None:
        """Plan a press to serve a held ball, or to rewind a miss, or to begin a strike, if any is called for."""
        skill = self._skill
        if any(ball.held and ball.owner == paddle.index and ball.idle >= SERVE_SECONDS for ball in world.balls):
            self._press(now, PRESS_SECONDS, dt)
        elif skill.strikes and world.life.stopped and paddle.spring.full:
            self._press(now + skill.delay_seconds, PRESS_SECONDS, dt)
        elif skill.strikes and paddle.spring.ready and now >= self._next_thought_at:
            self._next_thought_at = now + THINK_SECONDS
            if self._wants_strike(world, paddle):
                self._press(now + skill.delay_seconds, TAP_SECONDS + 2 * PRESS_SECONDS, dt)

    def _press(self, when: float, seconds: float, dt: float) -> None:
        """Plan a press of so many seconds. It is held for two steps more, so that even long steps cannot miss it."""
        self._press_at = when
        self._release_at = when + seconds + 2 * dt

    def _plan_release(self, world: World, ball: Ball, hand: float, now: float) -> None:
        """Plan when to let go of the strike that is being aimed.

        If the ball changes course meanwhile, a pilot that aims plans again, unless it is already letting go.
        """
        heading = ball.dx, ball.dy
        may_plan_again = self._skill.aims and heading != self._planned_heading and now < self._release_at
        if self._planned_heading is not None and not may_plan_again:
            return
        self._planned_heading = heading
        wait = (self._choose_hand(world, ball, hand) - hand) / HAND_SPEED
        self._release_at = now + wait + self._random.gauss(0.0, self._skill.error_seconds)

    def _wants_strike(self, world: World, paddle: Paddle) -> bool:
        """Return whether to begin a strike now: the ball is not about to hit anything, and a strike would."""
        ball = ball_to_aim(world, paddle)
        if ball is None or ball.owner != paddle.index or ball.strike_power or len(world.balls) > MOST_BALLS:
            return False
        head_start = world.ball_speed * (self._skill.delay_seconds + TAP_SECONDS)
        is_falling = ball.dy > 0
        if is_falling and ball.y + ball.dy * head_start > LOWEST_STRIKE_Y:
            return False
        if not self._skill.aims:
            return self._random.random() < AIMLESS_STRIKE_CHANCE
        if is_falling and ball.idle < 1 and paddle.spring.charge < NEARLY_FULL_CHARGE:
            return False  # The ball has just hit something, and a bounce will send it back at no cost.
        path = predict_path(world, ball.x, ball.y, ball.dx, ball.dy, head_start + PATIENCE_DISTANCE)
        if any(turn.useful for turn in path):
            return False
        return any(self._useful_strikes(_Aiming(world, ball, HAND_START, head_start)))

    def _choose_hand(self, world: World, ball: Ball, hand: float) -> float:
        """Return the angle at which to let go: that of the best strike, or straight up if none would hit anything."""
        soonest = self._soonest_hand(hand)
        if not self._skill.aims:
            return self._random.uniform(soonest, soonest + tau)
        best = max(self._useful_strikes(_Aiming(world, ball, hand, head_start=0.0)), default=None)
        if best is not None:
            return best.hand
        return 0.0 if soonest < 0 else HAND_END

    def _soonest_hand(self, hand: float) -> float:
        """Return the angle that the hand will have reached by the time that this pilot can react."""
        return hand + self._skill.delay_seconds * HAND_SPEED

    def _useful_strikes(self, aiming: "_Aiming") -> Iterator[Strike]:
        """Try strikes at a few targets and in a few random directions, and yield those that would hit something."""
        soonest = self._soonest_hand(aiming.hand)
        hands = [aiming.hand_towards(target, soonest) for target in self._choose_targets(aiming.world)]
        hands += [soonest + self._random.uniform(0, tau) for _ in range(RANDOM_TRIES)]
        for hand in hands:
            merit = aiming.merit_at(hand)
            if merit is not None:
                yield Strike(merit, hand)

    def _choose_targets(self, world: World) -> list[Target]:
        """Return whatever must be beaten, such as a boss, or else a few breakable bricks at random."""
        if points := world.aim_points():
            return [partial(_fixed_place, point) for point in points]
        cells = [cell for cell, brick in enumerate(world.grid.cells) if brick and brick.hits_left]
        chosen = self._random.sample(cells, min(AIMED_TRIES, len(cells)))
        return [partial(_brick_place, world, cell) for cell in chosen]


@dataclass(slots=True)
class _Aiming:
    """An aiming foresees what would happen if a strike were let go when the hand had reached some later angle."""

    world: World
    ball: Ball
    hand: float  # This is the hand's angle now, or at its start if the strike has not begun.
    head_start: float  # The ball flies this many pixels at full speed before time slows.

    def ball_place_at(self, hand: float) -> Point:
        """Return where the ball will have drifted to when the hand reaches this angle."""
        radius = self.world.ball_radius
        distance = self.head_start + self.world.ball_speed * SLOW_TEMPO * (hand - self.hand) / HAND_SPEED
        x = clamp(self.ball.x + self.ball.dx * distance, radius, WIDTH - radius)
        y = max(self.ball.y + self.ball.dy * distance, radius)
        return x, y

    def seconds_until(self, hand: float) -> float:
        """Return how much of the world's slowed time will pass before the hand reaches this angle."""
        return self.head_start / self.world.ball_speed + SLOW_TEMPO * (hand - self.hand) / HAND_SPEED

    def hand_towards(self, target: Target, soonest: float) -> float:
        """Return the first angle from `soonest` on that sends the ball at the target.

        The ball drifts while the hand comes round, and the target may move too, so the guess is refined a few times.
        """
        hand = soonest
        flight_seconds = 0.0
        for _ in range(3):
            ball_x, ball_y = self.ball_place_at(hand)
            target_x, target_y = target(self.seconds_until(hand) + flight_seconds)
            flight_seconds = dist((ball_x, ball_y), (target_x, target_y)) / (self.world.ball_speed * STRIKE_SPEED)
            direction = atan2(target_x - ball_x, ball_y - target_y)
            hand = soonest + (direction - soonest) % tau
        return hand

    def merit_at(self, hand: float) -> float | None:
        """Return how good it would be to let go at this angle, or None if that is too late or would hit nothing.

        A direct hit on a cluster of bricks is best. Rebounds, distance and waiting all count against a strike.
        """
        world = self.world
        x, y = self.ball_place_at(hand)
        if hand >= HAND_END or y >= PADDLE_TOP - world.ball_radius:
            return None
        *rebounds, end = predict_path(world, x, y, *hand_direction(hand), WIDTH, self.seconds_until(hand), STRIKE_SPEED)
        if not end.useful:
            return None
        cluster = 0 if rebounds else min(len(world.grid.near(end.x, end.y, CLUSTER_RADIUS)), MOST_CLUSTER_MERIT)
        distance = dist((x, y), (end.x, end.y))
        waiting_seconds = (hand - self.hand) / HAND_SPEED
        return cluster - len(rebounds) - distance / DISTANCE_PER_MERIT - waiting_seconds


def _fixed_place(point: Point, seconds: float) -> Point:
    """Return the point whatever the time. This is the `Target` for something that is taken to stand still."""
    return point


def _brick_place(world: World, cell: int, seconds: float) -> Point:
    """Return where a brick will be in so many seconds. This is the `Target` for a brick, which may move."""
    clock = world.grid.clock
    if not world.traits.board.still:
        clock += seconds
    x, y, _ = world.grid.place(cell, clock)
    return x, y

"""A computer player's button: it serves, strikes and turns back a miss."""

from collections.abc import Callable, Iterator
from functools import partial
from math import atan2, dist, inf, tau
from random import Random

from arkanoid.game.pilots.skills import Skill
from arkanoid.game.state.bodies import STRIKE_SPEED, Ball
from arkanoid.game.state.field import PADDLE_TOP, WIDTH
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.spring import hand_direction
from arkanoid.game.state.world import World
from arkanoid.game.systems.foresight import predict_path
from arkanoid.game.systems.spring import (
    HAND_END,
    HAND_SPEED,
    HAND_START,
    SLOW_TEMPO,
    TAP_SECONDS,
    aimed_ball,
    ball_to_aim,
)
from arkanoid.motion import clamp

SERVE_SECONDS = 0.4
PRESS_SECONDS = 0.1
THINK_SECONDS = 0.3  # between thoughts of a strike
SURPLUS = 0.9  # of the spring: with more, winding would soon go to waste
TARGETS = 5  # that it considers for one strike
BANK_SHOTS = 3
CLUSTER = 50.0  # px round a hit, in which a strike may find more to break
MOST_BALLS = 2  # with more, there is no time for it
PATIENCE = 400.0  # px: it lets a ball be that will hit something so soon after a strike could begin
LATEST_Y = PADDLE_TOP - 120  # below this, a falling ball is left to the paddle


class Thumb:
    def __init__(self, random: Random, skill: Skill) -> None:
        self._random, self._skill = random, skill
        self._down_at = self._up_at = -inf
        self._next_thought = 0.0
        self._planned_for: tuple[float, float] | None = None  # the heading of the ball under the hand

    def is_down(self, now: float) -> bool:
        return self._down_at <= now < self._up_at

    def glance(self, world: World, paddle: Paddle, now: float, dt: float) -> None:
        skill, spring = self._skill, paddle.spring
        if spring.hand is not None and (ball := aimed_ball(world, paddle)):
            if self._planned_for != (ball.dx, ball.dy) and self._can_think_again(now):
                self._planned_for = ball.dx, ball.dy
                wait = (self._choose_hand(world, ball, spring.hand) - spring.hand) / HAND_SPEED
                self._up_at = now + wait + self._random.gauss(0.0, skill.error_seconds)
            return
        self._planned_for = None
        if now < self._up_at or spring.down:
            return
        if any(ball.held and ball.owner == paddle.index and ball.idle >= SERVE_SECONDS for ball in world.balls):
            self._press(now, PRESS_SECONDS, dt)
        elif skill.strikes and world.life.stopped and spring.full:
            self._press(now + skill.delay_seconds, PRESS_SECONDS, dt)
        elif skill.strikes and spring.ready and now >= self._next_thought:
            self._next_thought = now + THINK_SECONDS
            if self._wants_strike(world, paddle):
                self._press(now + skill.delay_seconds, TAP_SECONDS + 2 * PRESS_SECONDS, dt)

    def _press(self, when: float, seconds: float, dt: float) -> None:
        self._down_at, self._up_at = when, when + seconds + 2 * dt

    def _can_think_again(self, now: float) -> bool:
        return self._planned_for is None or (self._skill.aims and self._up_at - now > self._skill.delay_seconds)

    def _wants_strike(self, world: World, paddle: Paddle) -> bool:
        ball = ball_to_aim(world, paddle)
        if ball is None or ball.owner != paddle.index or ball.strike_power or len(world.balls) > MOST_BALLS:
            return False
        lead = world.ball_speed * (self._skill.delay_seconds + TAP_SECONDS)
        if ball.dy > 0 and ball.y + ball.dy * lead > LATEST_Y:
            return False
        if not self._skill.aims:
            return self._random.random() < THINK_SECONDS
        if ball.dy > 0 and ball.idle < 1 and paddle.spring.charge < SURPLUS:
            return False  # it has just done its work, and the paddle can send it back for nothing
        if any(turn.useful for turn in predict_path(world, ball.x, ball.y, ball.dx, ball.dy, lead + PATIENCE)):
            return False
        return any(self._shots(world, ball, lead, HAND_START))

    def _choose_hand(self, world: World, ball: Ball, hand: float) -> float:
        soonest = hand + self._skill.delay_seconds * HAND_SPEED
        if not self._skill.aims:
            return self._random.uniform(soonest, soonest + tau)
        twelve = 0.0 if soonest < 0 else HAND_END
        return max(self._shots(world, ball, 0.0, hand), default=(0.0, twelve))[1]

    def _shots(self, world: World, ball: Ball, lead: float, hand: float) -> Iterator[tuple[float, float]]:
        """The merit and the hand of some strikes that would hit, if the ball first flies `lead` at full speed."""
        radius, soonest = world.ball_radius, hand + self._skill.delay_seconds * HAND_SPEED

        def place(later: float) -> tuple[float, float]:
            flown = lead + world.ball_speed * SLOW_TEMPO * (later - hand) / HAND_SPEED
            return clamp(ball.x + ball.dx * flown, radius, WIDTH - radius), max(ball.y + ball.dy * flown, radius)

        def wait(later: float) -> float:
            return lead / world.ball_speed + SLOW_TEMPO * (later - hand) / HAND_SPEED

        def towards(where: Callable[[float], tuple[float, ...]]) -> float:
            later, flight = soonest, 0.0
            for _ in range(3):  # the ball drifts while the hand comes round, and the clockwork moves on
                (from_x, from_y), (x, y, *_) = place(later), where(wait(later) + flight)
                flight = dist((from_x, from_y), (x, y)) / (world.ball_speed * STRIKE_SPEED)
                later = soonest + (atan2(x - from_x, from_y - y) - soonest) % tau
            return later

        hands = [towards(target) for target in self._targets(world)]
        hands += [soonest + self._random.uniform(0, tau) for _ in range(BANK_SHOTS)]
        for later in hands:
            start = place(later)
            if later < HAND_END and start[1] < PADDLE_TOP - radius:
                *banks, end = predict_path(world, *start, *hand_direction(later), WIDTH, wait(later), STRIKE_SPEED)
                if end.useful:
                    crowd = 0 if banks else min(len(world.grid.near(end.x, end.y, CLUSTER)), 3)
                    yield crowd - len(banks) - dist(start, end[:2]) / 200 - (later - hand) / HAND_SPEED, later

    def _targets(self, world: World) -> list[Callable[[float], tuple[float, ...]]]:
        """Each tells where it will be in so many seconds."""
        if vital := world.aim_points():
            return [partial(_stays, place) for place in vital]
        cells = [cell for cell, brick in enumerate(world.grid.cells) if brick and brick.hits_left]
        return [partial(_brick_in, world, cell) for cell in self._random.sample(cells, min(TARGETS, len(cells)))]


def _stays(place: tuple[float, float], seconds: float) -> tuple[float, ...]:
    return place


def _brick_in(world: World, cell: int, seconds: float) -> tuple[float, ...]:
    return world.grid.place(cell, world.grid.clock + (0.0 if world.traits.board.still else seconds))

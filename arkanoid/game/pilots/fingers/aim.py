"""The finger that aims a strike along the clock hand, as a person would."""

from math import atan2, dist, pi, tau

from arkanoid.game.pilots.fingers.finger import (
    GIVE_UP_SECONDS,
    REST_AFTER_GIVING_UP,
    REST_AFTER_STRIKE,
    Finger,
    seen_targets,
)
from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.field import Point
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.spring import hand_direction
from arkanoid.game.state.world import World
from arkanoid.game.systems.foresight import PathPoint, predict_path
from arkanoid.game.systems.moves.aim import HAND_SPEED
from arkanoid.game.systems.spring import aimed_ball

LINE_LENGTH = 1200.0  # px of the line that the screen shows along the clock hand
SOONEST_HAND = 0.8 - pi / 2  # It cannot let go before the hand has reached this angle.
TOO_NEAR = 30.0  # It stops following its target once the ball is this near to it.


class AimingFinger(Finger):
    """This finger holds the button until the clock hand points at a target."""

    _release_hand: float | None = None  # the angle of the clock hand at which it means to let go
    _release_error = 0.0  # in radians
    _target: Point | None = None  # It keeps its eye on this point while the ball drifts.

    def _forget_last_strike(self) -> None:
        self._release_hand = None

    def _holds(self, world: World, paddle: Paddle, now: float, dt: float) -> bool:
        assert self._decided_at is not None
        hand = paddle.spring.hand
        if hand is None and now - self._decided_at > GIVE_UP_SECONDS:
            self._rest(now, REST_AFTER_GIVING_UP)
        elif hand is not None and hand + HAND_SPEED * dt / 2 >= self._aim(world, paddle):
            self._rest(now, REST_AFTER_STRIKE)
        return self._decided_at is not None

    def _aim(self, world: World, paddle: Paddle) -> float:
        """Return the angle of the clock hand at which it will let go, error and all."""
        ball = aimed_ball(world, paddle)
        if self._release_hand is None:
            self._release_hand = self._choose_hand(world, ball)
            self._release_error = self._random.gauss(0, self._reflexes.error_seconds) * HAND_SPEED
        if ball and self._target and dist(self._target, (ball.x, ball.y)) > TOO_NEAR:
            turn = _angle_towards(ball, self._target) - self._release_hand
            self._release_hand += (turn + pi) % tau - pi
        return self._release_hand + self._release_error

    def _choose_hand(self, world: World, ball: Ball | None) -> float:
        """Choose a target, and return its angle. It prefers one in plain sight, and then the one most nearly above."""
        self._target = None
        if ball is None:
            return 0.0
        angles = [_angle_towards(ball, target) for target in seen_targets(world, self._random)]
        hands = [SOONEST_HAND + (angle - SOONEST_HAND) % tau for angle in angles]
        if not hands:
            return 0.0
        in_sight = [hand for hand in hands if _end_of_line(world, ball, hand).useful]
        chosen = min(in_sight or hands, key=abs)
        end = _end_of_line(world, ball, chosen)
        self._target = end.x, end.y
        return chosen


def _angle_towards(ball: Ball, point: Point) -> float:
    """Return the angle from a ball to a point, in radians clockwise from twelve o'clock."""
    x, y = point
    return atan2(x - ball.x, ball.y - y)


def _end_of_line(world: World, ball: Ball, hand: float) -> PathPoint:
    """Return where the line that the screen shows along the clock hand first meets something."""
    return next(predict_path(world, ball.x, ball.y, *hand_direction(hand), LINE_LENGTH))

"""The fingers that plan a press and a release ahead: those for a swing, for steering, for juggling and for a pin.

Like a person, they take a ball to fly on as it does now, and a brick to stay where it is.
"""

from math import dist, inf

from arkanoid.game.pilots.fingers.finger import GIVE_UP_SECONDS, REST_AFTER_STRIKE, Finger, seen_targets
from arkanoid.game.state.bodies import STRIKE_SPEED, Ball
from arkanoid.game.state.field import HEIGHT, WIDTH, Point
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.world import World
from arkanoid.game.systems.collision import sweep
from arkanoid.game.systems.moves.pin import PIN_REACH
from arkanoid.game.systems.moves.swing import EARLY_SECONDS, LATE_SECONDS
from arkanoid.game.systems.paddles import held_balls, nearest_paddle
from arkanoid.game.systems.spring import aimed_ball
from arkanoid.motion import clamp

NEXT_LOOK_SECONDS = 0.09  # Its pilot looks again within this time.
THROW_SECONDS = 0.3  # It takes this long, besides its delay, to aim the balls that it has caught.
NEXT_CATCH_SECONDS = 1.0  # It keeps them if another will land within this time.
PIN_SHARE = 0.7  # It pins a ball that passes a target within this share of the pin's reach.
SAFE_ERRORS = 2.0  # It means to let go of a pin this many of its usual errors before the ball lands,
SAFE_SECONDS = 0.05  # and this much sooner still.


class _Plan:
    """A plan says when a finger will press, or let go. That is never quite when it means to."""

    def __init__(self, delay_seconds: float, error_seconds: float) -> None:
        self._delay_seconds = delay_seconds
        self._error_seconds = error_seconds
        self._meant_at = inf
        self.acts_at = inf

    def is_open(self, now: float) -> bool:
        """Return whether it can still be changed. It is fixed at the last look that leaves time to react."""
        return min(self._meant_at, self.acts_at) > now + self._delay_seconds + NEXT_LOOK_SECONDS

    def set(self, now: float, seconds: float) -> None:
        """Mean to act in so many seconds."""
        self._meant_at = now + seconds
        self.acts_at = now + max(seconds + self._error_seconds, self._delay_seconds)


class _PlannedFinger(Finger):
    """This finger presses and lets go at times that it plans ahead."""

    _press: _Plan
    _release: _Plan
    _target: Point | None

    def look(self, world: World, paddle: Paddle, balls: list[Ball], now: float) -> float | None:
        if self._decided_at is None:
            return None
        if self._press.is_open(now):
            self._press.set(now, self._seconds_to_press(world, paddle, balls))
        elif paddle.spring.aiming:
            if self._release.is_open(now):
                self._release.set(now, self._seconds_to_release(world, paddle, balls))
            return self._wanted_x(world, paddle)
        return None

    def _forget_last_strike(self) -> None:
        reflexes = self._reflexes
        self._press = _Plan(reflexes.delay_seconds, self._random.gauss(0, reflexes.error_seconds))
        self._release = _Plan(reflexes.delay_seconds, self._random.gauss(0, reflexes.error_seconds))
        self._target = None

    def _holds(self, world: World, paddle: Paddle, now: float, dt: float) -> bool:
        middle_of_step = now + dt / 2
        has_ended = not paddle.spring.aiming and now > self._press.acts_at + GIVE_UP_SECONDS
        if has_ended or middle_of_step >= self._release.acts_at:
            self._rest(now, REST_AFTER_STRIKE)
            return False
        return middle_of_step >= self._press.acts_at

    def _seconds_to_press(self, world: World, paddle: Paddle, balls: list[Ball]) -> float:
        """Return in how many seconds to press, or infinity if not yet. By default that is once a ball is falling."""
        return 0.0 if _seconds_to_next_landing(world, paddle, balls) < inf else inf

    def _seconds_to_release(self, world: World, paddle: Paddle, balls: list[Ball]) -> float:
        """Return in how many seconds to let go. By default it holds on until the move has ended by itself."""
        return inf

    def _wanted_x(self, world: World, paddle: Paddle) -> float | None:
        """Return where the move that is under way needs the paddle, if anywhere."""
        return None


class SwingingFinger(_PlannedFinger):
    """This finger presses as the next ball lands."""

    def _seconds_to_press(self, world: World, paddle: Paddle, balls: list[Ball]) -> float:
        seconds = _seconds_to_next_landing(world, paddle, balls) - (EARLY_SECONDS - LATE_SECONDS) / 2
        return seconds if seconds >= self._reflexes.delay_seconds else inf


class SteeringFinger(_PlannedFinger):
    """This finger holds the button as a ball comes down, and then has the paddle go under the nearest target."""

    def _wanted_x(self, world: World, paddle: Paddle) -> float | None:
        ball = aimed_ball(world, paddle)
        if ball is None:
            return None
        if self._target is None or self._target[1] > ball.y or world.boss:
            above = [(x, y) for x, y in seen_targets(world, self._random) if y < ball.y]
            self._target = min(above, key=lambda target: dist(target, (ball.x, ball.y)), default=None)
        return self._target[0] if self._target else None


class JugglingFinger(_PlannedFinger):
    """This finger catches the balls that come down close together, lines the first up with a target, and throws."""

    def _seconds_to_release(self, world: World, paddle: Paddle, balls: list[Ball]) -> float:
        caught = held_balls(world, paddle)
        if not caught or _seconds_to_next_landing(world, paddle, balls) < NEXT_CATCH_SECONDS:
            return inf
        return self._reflexes.delay_seconds + THROW_SECONDS - caught[0].idle

    def _wanted_x(self, world: World, paddle: Paddle) -> float | None:
        caught = held_balls(world, paddle)
        if not caught:
            return None
        ball = caught[0]

        def move_needed(target: Point) -> float:
            x, y = target
            return x - (ball.x + ball.dx * (y - ball.y) / ball.dy)

        if self._target is None or world.boss:
            self._target = min(seen_targets(world, self._random), key=lambda each: abs(move_needed(each)), default=None)
        return clamp(paddle.x + move_needed(self._target), 0, WIDTH) if self._target else None


class PinningFinger(_PlannedFinger):
    """This finger pins the ball as it passes a target, and lets go just before the ball lands."""

    def _seconds_to_press(self, world: World, paddle: Paddle, balls: list[Ball]) -> float:
        own = [ball for ball in balls if ball.owner == paddle.index]
        ball = min(own, key=lambda each: each.y, default=None)
        if ball is None:
            return inf
        contact = sweep(world.grid, ball.x, ball.y, ball.dx, ball.dy, world.ball_radius, HEIGHT)
        clear_distance = contact.distance if contact else HEIGHT
        moments = []
        for x, y in seen_targets(world, self._random):
            distance = clamp((x - ball.x) * ball.dx + (y - ball.y) * ball.dy, 0, clear_distance)
            nearest_point = ball.x + ball.dx * distance, ball.y + ball.dy * distance
            if dist(nearest_point, (x, y)) < PIN_SHARE * PIN_REACH:
                moments.append(distance / _speed(world, ball))
        return min((seconds for seconds in moments if seconds >= self._reflexes.delay_seconds), default=inf)

    def _seconds_to_release(self, world: World, paddle: Paddle, balls: list[Ball]) -> float:
        ball = aimed_ball(world, paddle)
        if ball is None or ball.dy < 0:
            return inf
        margin = SAFE_ERRORS * self._reflexes.error_seconds + SAFE_SECONDS
        return ball.landing(world.ball_radius)[0] / _speed(world, ball) - margin


def _speed(world: World, ball: Ball) -> float:
    """Return how fast a ball seems to fly just now, in px per real second."""
    return world.ball_speed * world.timing.tempo * (STRIKE_SPEED if ball.strike_power else 1.0)


def _seconds_to_next_landing(world: World, paddle: Paddle, balls: list[Ball]) -> float:
    """Return how soon one of these balls will land nearer to this paddle than to any other. That may be never."""
    soonest = inf
    for ball in balls:
        if ball.dy > 0 and not ball.strike_power:
            distance, x = ball.landing(world.ball_radius)
            if nearest_paddle(world.paddles, x) is paddle:
                soonest = min(soonest, distance / _speed(world, ball))
    return soonest

"""Moving a paddle, and holding balls on it."""

from collections.abc import Iterable, Sequence

from arkanoid.game.state.bodies import Ball, Body, bounce_direction
from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.events import Served
from arkanoid.game.state.field import PADDLE_SPEED, PADDLE_TOP, WIDTH
from arkanoid.game.state.paddle import Controls, Paddle
from arkanoid.game.state.world import World
from arkanoid.motion import clamp, lerp

SERVE_GRIP = (0.2, 0.5)
ECHO_SECONDS = 1.0


def steer(world: World, paddle: Paddle, controls: Controls, dt: float) -> None:
    """Move the paddle, and nothing else but the balls on it."""
    start, target = paddle.x, controls.target_x
    if target is None:
        target = start + clamp(controls.move, -1.0, 1.0) * PADDLE_SPEED * dt if controls.move else start
    if target != start:
        put_paddle(world, paddle, target)
    low, high = (start, paddle.x) if start < paddle.x else (paddle.x, start)
    paddle.left, paddle.right = low - paddle.width / 2, high + paddle.width / 2
    if low != high or controls.move:
        paddle.moved_at = world.time


def step_echo(world: World, paddle: Paddle) -> None:
    """It waits where it was made until there is a second of moves to repeat."""
    if not paddle.traits.body.echoes:
        paddle.echo, paddle.trail = None, []
        return
    trail, then = paddle.trail, world.timing.real_seconds - ECHO_SECONDS
    trail.append((world.timing.real_seconds, paddle.x))
    while len(trail) > 1 and trail[1][0] <= then:
        del trail[0]
    (early, x), (late, next_x) = trail[0], trail[min(1, len(trail) - 1)]
    x = lerp(x, next_x, (then - early) / (late - early)) if early < then < late else x
    paddle.echo = paddle.echo or Body(x, paddle.y, x, paddle.y)
    paddle.echo.x = x


def paddle_goal(world: World, paddle: Paddle, x: float) -> float:
    """Where the paddle ends up when it is asked to be at x."""
    half = paddle.width / 2
    return clamp(paddle.x if paddle.traits.body.frozen else x, half, WIDTH - half)


def put_paddle(world: World, paddle: Paddle, x: float) -> None:
    paddle.x = x = paddle_goal(world, paddle, x)
    paddle.left, paddle.right = x - paddle.width / 2, x + paddle.width / 2
    for ball in world.balls:
        if ball.held:
            ball.x = _held_x(world, ball)


def nearest(paddles: Iterable[Paddle], x: float) -> Paddle:
    return min(paddles, key=lambda paddle: abs(paddle.x - x))


def claim(world: World, places: Sequence[tuple[Paddle, float]], x: float) -> tuple[Paddle, float]:
    """Of paddles that all touch something at x, each with its centre: the nearest, or by a toss in a dead heat."""
    least = min(abs(centre - x) for _, centre in places)
    level = [(paddle, centre) for paddle, centre in places if abs(centre - x) == least]
    return level[0] if len(level) == 1 else world.chance(Purpose.SERVES).pick(level)


def paddle_at(world: World, x: float, y: float, half_width: float, half_height: float) -> Paddle | None:
    """The solid paddle that touches this box. Paddles pass through each other, and then the nearer one counts."""
    touching = [(p, p.x) for p in world.paddles if p.touches(x, y, half_width, half_height) and p.solid(world.time)]
    return claim(world, touching, x)[0] if touching else None


def new_ball(world: World, paddle: Paddle) -> Ball:
    ball = Ball(0.0, 0.0, 0.0, 0.0, *bounce_direction(0.0), owner=paddle.index)
    world.balls.append(ball)
    hold(world, ball)
    return ball


def hold(world: World, ball: Ball, grip: float | None = None) -> None:
    """Put a ball on its owner: at `grip`, or somewhere fit to serve from."""
    chance = world.chance(Purpose.SERVES)
    ball.grip = chance.side() * chance.between(*SERVE_GRIP) if grip is None else grip
    ball.dx, ball.dy = bounce_direction(ball.grip)
    ball.held, ball.idle, ball.strike_power, ball.has_done_damage = True, 0.0, 0, False
    ball.place(_held_x(world, ball), PADDLE_TOP - world.ball_radius)


def release(world: World, ball: Ball) -> None:
    if ball.held:
        ball.held = world.life.serving = False
        ball.idle = 0.0
        world.events.append(Served(ball.x, ball.y, owner=ball.owner))


def release_all(world: World, paddle: Paddle) -> None:
    for ball in world.balls:
        if ball.owner == paddle.index:
            release(world, ball)


def _held_x(world: World, ball: Ball) -> float:
    paddle = world.paddles[ball.owner]
    return clamp(paddle.x + ball.grip * paddle.width / 2, world.ball_radius, WIDTH - world.ball_radius)

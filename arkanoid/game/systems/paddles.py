"""Moving a paddle, finding the paddle that touches something, and holding balls on a paddle."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from arkanoid.game.state.bodies import Ball, Body, bounce_direction
from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.character import Character
from arkanoid.game.state.events import Served
from arkanoid.game.state.field import PADDLE_SPEED, PADDLE_TOP, WIDTH
from arkanoid.game.state.paddle import Controls, Paddle, TrailPoint
from arkanoid.game.state.world import World
from arkanoid.motion import clamp, lerp

SERVE_GRIP = (0.2, 0.5)  # a new ball sits between these shares of the way from the paddle's middle to an end
ECHO_SECONDS = 1.0


class Catcher(NamedTuple):
    """A catcher is a paddle, or the echo of one, that touches something."""

    paddle: Paddle
    centre: float  # the x of the paddle, or of its echo


def steer(world: World, paddle: Paddle, controls: Controls, dt: float) -> None:
    """Move a paddle as its controls ask, with the balls that it holds, and note the span that it swept."""
    start = paddle.x
    if controls.target_x is not None:
        target = controls.target_x
    elif controls.move:
        target = start + clamp(controls.move, -1.0, 1.0) * PADDLE_SPEED * dt
    else:
        target = start
    if target != start:
        put_paddle(world, paddle, target)
    low, high = (start, paddle.x) if start < paddle.x else (paddle.x, start)
    paddle.left = low - paddle.width / 2
    paddle.right = high + paddle.width / 2
    if low != high or controls.move:
        paddle.moved_at = world.time


def step_echo(world: World, paddle: Paddle) -> None:
    """Move a paddle's echo to where the paddle was a second ago, or remove it if the paddle has lost the trait.

    A new echo waits where it was made until there is a second of moves to repeat.
    """
    if not paddle.traits.body.echoes:
        paddle.echo = None
        paddle.trail = []
        return
    trail = paddle.trail
    trail.append(TrailPoint(world.timing.real_seconds, paddle.x))
    then = world.timing.real_seconds - ECHO_SECONDS
    while len(trail) > 1 and trail[1].real_seconds <= then:
        del trail[0]
    before = trail[0]
    after = trail[1] if len(trail) > 1 else before
    x = before.x
    if before.real_seconds < then < after.real_seconds:
        x = lerp(before.x, after.x, (then - before.real_seconds) / (after.real_seconds - before.real_seconds))
    paddle.echo = paddle.echo or Body(x, paddle.y, x, paddle.y)
    paddle.echo.x = x


def paddle_goal(world: World, paddle: Paddle, x: float) -> float:
    """Return where a paddle ends up when it is asked to go to x. Walls stop it, and a frozen one stays where it is."""
    half_width = paddle.width / 2
    return clamp(paddle.x if paddle.traits.body.frozen else x, half_width, WIDTH - half_width)


def put_paddle(world: World, paddle: Paddle, x: float) -> None:
    """Put a paddle as near to x as it can go, and keep every held ball on its paddle."""
    x = paddle_goal(world, paddle, x)
    paddle.x = x
    paddle.left = x - paddle.width / 2
    paddle.right = x + paddle.width / 2
    for ball in world.balls:
        if ball.held:
            ball.x = _held_x(world, ball)


def give_character(world: World, character: Character) -> None:
    """Make every paddle this character, before play begins. They stay so in the rounds that follow."""
    for paddle in world.paddles:
        paddle.character = character
    world.update_traits()
    for paddle in world.paddles:
        put_paddle(world, paddle, paddle.x)


def nearest_paddle(paddles: Iterable[Paddle], x: float) -> Paddle:
    return min(paddles, key=lambda paddle: abs(paddle.x - x))


def choose_catcher(world: World, catchers: Sequence[Catcher], x: float) -> Catcher:
    """Return which of several catchers gets a thing at x that they all touch: the nearest, or a random one in a tie."""
    least = min(abs(catcher.centre - x) for catcher in catchers)
    nearest = [catcher for catcher in catchers if abs(catcher.centre - x) == least]
    return nearest[0] if len(nearest) == 1 else world.chance(Purpose.SERVES).pick(nearest)


def paddle_at(world: World, x: float, y: float, half_width: float, half_height: float) -> Paddle | None:
    """Return the solid paddle that touches a box around (x, y). Paddles can overlap, and then the nearer one counts."""
    catchers = [
        Catcher(paddle, paddle.x)
        for paddle in world.paddles
        if paddle.touches(x, y, half_width, half_height) and paddle.solid(world.time)
    ]
    return choose_catcher(world, catchers, x).paddle if catchers else None


def new_ball(world: World, paddle: Paddle) -> Ball:
    """Add a ball that sits on a paddle, ready to be launched."""
    ball = Ball(0.0, 0.0, 0.0, 0.0, *bounce_direction(0.0), owner=paddle.index)
    world.balls.append(ball)
    hold(world, ball)
    return ball


def hold(world: World, ball: Ball, grip: float | None = None) -> None:
    """Put a ball on its owner's paddle: at `grip`, or else at a random place that is good to serve from."""
    chance = world.chance(Purpose.SERVES)
    ball.grip = chance.side() * chance.between(*SERVE_GRIP) if grip is None else grip
    ball.dx, ball.dy = bounce_direction(ball.grip)
    ball.held = True
    ball.idle = 0.0
    ball.strike_power = 0
    ball.has_done_damage = False
    ball.place(_held_x(world, ball), PADDLE_TOP - world.ball_radius)


def release(world: World, ball: Ball) -> None:
    """Launch a ball, if it is held."""
    if ball.held:
        ball.held = False
        ball.idle = 0.0
        world.life.serving = False
        world.events.append(Served(ball.x, ball.y, owner=ball.owner))


def held_balls(world: World, paddle: Paddle) -> list[Ball]:
    return [ball for ball in world.balls if ball.held and ball.owner == paddle.index]


def release_all(world: World, paddle: Paddle) -> None:
    """Launch every ball that a paddle holds."""
    for ball in held_balls(world, paddle):
        release(world, ball)


def _held_x(world: World, ball: Ball) -> float:
    """Return the x of a held ball. At the very end of a paddle, it is kept out of the wall."""
    paddle = world.paddles[ball.owner]
    return clamp(paddle.x + ball.grip * paddle.width / 2, world.ball_radius, WIDTH - world.ball_radius)

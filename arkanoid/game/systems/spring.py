"""Charging the spring, and spending it on a strike.

A striking ball flies fast, and through several bricks. Each character has its own way to begin one, in `moves/`.
"""

from math import atan2, dist

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.events import SpringFull, Struck
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.spring import STRIKE_COST, hand_direction
from arkanoid.game.state.world import World
from arkanoid.game.systems.foresight import predict_path
from arkanoid.motion import clamp

# Slowed time.
SLOW_TEMPO = 0.2  # while a clock hand turns
STEERING_TEMPO = 0.4  # while a ball is steered
SLOWING = 10.0  # how fast the tempo falls, per second
QUICKENING = 1.2  # how fast it rises again

# The strike.
FREEZE_SECONDS = 0.07  # for which the world stands still as it begins, to give it weight
STRIKE_POWER = 3  # the bricks that it can destroy
LEAP_DISTANCE = 330.0  # px: how far it can leap from one brick to the next
LEAP_TRIES = 6  # how many of the nearest bricks it considers
STRAIGHT_ON_DISTANCE = 50.0  # px: it does not turn if there is a brick this near ahead

# Charging. The rates are shares of a full spring per second.
ENDGAME_SHARE = 0.25  # once less than this share of the round is left, the spring charges by itself
ENDGAME_RATE = 0.4  # the rate that this approaches as the last brick is reached
IDLE_RATE = 0.4  # while no chain is running, and only up to the cost of one strike
DRAIN_RATE = 0.15  # for a spring that drains
NEARLY_FULL = 0.9  # the limit of a spring that is not allowed to fill


def pass_time(world: World, dt: float) -> float:
    """Let `dt` real seconds pass, and return how many seconds of the world's time they come to.

    This is the only place where time is slowed or frozen.
    """
    timing = world.timing
    timing.real_seconds += dt
    if timing.freeze_seconds:
        frozen = min(timing.freeze_seconds, dt)
        timing.freeze_seconds -= frozen
        dt -= frozen
    for paddle in world.paddles:
        if paddle.spring.hand is not None or paddle.spring.steering:
            slowest = STEERING_TEMPO if paddle.spring.steering else SLOW_TEMPO
            timing.tempo = max(timing.tempo - SLOWING * dt, slowest)
            return dt * timing.tempo
    if timing.tempo < 1:
        timing.tempo = min(timing.tempo + QUICKENING * dt, 1.0)
    return dt * timing.tempo


def note_button(paddle: Paddle, down: bool) -> bool:
    """Remember whether the button is down, and return whether it has just been pressed."""
    was_down = paddle.spring.down
    paddle.spring.down = down
    return down and not was_down


def aimed_ball(world: World, paddle: Paddle) -> Ball | None:
    """Return the ball that a paddle is aiming, if any."""
    return next((ball for ball in world.balls if ball.aimed_by == paddle.index), None)


def stop_aiming(world: World, paddle: Paddle) -> None:
    """End whatever move a paddle is making, with no strike."""
    spring = paddle.spring
    spring.in_move = False
    spring.steering = False
    spring.pin = None
    spring.hand = None
    spring.prev_hand = None
    spring.pressed_for = None
    if ball := aimed_ball(world, paddle):
        ball.aimed_by = None


def pay_for_strike(world: World, paddle: Paddle) -> None:
    """Take the cost of one strike from a paddle's spring. Every move pays through this."""
    charge_spring(world, paddle, -STRIKE_COST * paddle.traits.spring.strike_cost)


def begin_strike(world: World, paddle: Paddle, ball: Ball) -> None:
    """Send a ball on a strike, in the direction in which it is already heading."""
    ball.owner = paddle.index
    ball.strike_power = STRIKE_POWER + paddle.traits.spring.extra_power
    world.events.append(Struck(ball.x, ball.y, ball.dx, ball.dy, owner=paddle.index))


def leap_to_next_brick(world: World, ball: Ball) -> None:
    """Turn a striking ball, which has just destroyed a brick, towards the nearest other that it can reach.

    It flies straight on if there is a brick just ahead, or none in sight. A ball that is steered never leaps.
    """
    if ball.aimed_by is not None and world.paddles[ball.aimed_by].spring.steering:
        return
    grid = world.grid
    here = ball.x, ball.y
    if next(predict_path(world, *here, ball.dx, ball.dy, STRAIGHT_ON_DISTANCE)).useful:
        return
    centres = [grid.centre(cell) for cell in grid.near(*here, LEAP_DISTANCE)]
    centres.sort(key=lambda centre: dist(centre, here))
    for x, y in centres[:LEAP_TRIES]:
        direction = hand_direction(atan2(x - ball.x, ball.y - y))
        if next(predict_path(world, *here, *direction, LEAP_DISTANCE)).useful:
            ball.dx, ball.dy = direction
            return


def charge_spring(world: World, paddle: Paddle, amount: float) -> None:
    """Add a share of a full charge to a paddle's spring. A negative amount takes some away."""
    spring = paddle.spring
    was_full = spring.full
    cannot_fill = world.time < world.timing.no_rewind_until or paddle.traits.spring.never_full
    spring.charge = clamp(spring.charge + amount, 0.0, NEARLY_FULL if cannot_fill else 1.0)
    if spring.full and not was_full:
        world.events.append(SpringFull(paddle.x, paddle.y, owner=paddle.index))


def step_spring(world: World, paddle: Paddle, dt: float) -> None:
    """Let a spring drain or charge by itself.

    It charges near the end of a round and between chains, so that the last bricks can always be reached by a strike.
    """
    if paddle.traits.spring.drains:
        charge_spring(world, paddle, -DRAIN_RATE * dt)
    elif paddle.spring.charge < 1:
        idle_rate = 0.0 if world.chain.links or paddle.spring.ready else IDLE_RATE
        endgame_rate = ENDGAME_RATE * (1 - world.share_left / ENDGAME_SHARE)
        if idle_rate or endgame_rate > 0:
            charge_spring(world, paddle, max(endgame_rate, idle_rate) * dt)

"""Charging the spring, and spending it on a strike.

While the player holds the button, time slows and a clock hand sweeps round a ball. When the player lets go, the ball
strikes: it flies fast where the hand points, and through several bricks.
"""

from math import atan2, dist, pi, tau

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.events import AimBegan, SpringFull, Struck
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.spring import STRIKE_COST, hand_direction
from arkanoid.game.state.triggers import HandTurned
from arkanoid.game.state.world import World
from arkanoid.game.systems.foresight import predict_path
from arkanoid.game.systems.hooks import run_hooks
from arkanoid.game.systems.paddles import release_all
from arkanoid.motion import clamp

# Aiming.
TAP_SECONDS = 0.16  # a shorter press does not begin to aim, so that a tap neither slows time nor costs charge
SLOW_TEMPO = 0.2
SLOWING = 10.0  # how fast the tempo falls, per second
QUICKENING = 1.2  # how fast it rises again
HAND_START = -pi / 2  # nine o'clock, so that the upward directions come first
HAND_END = tau  # when the hand reaches twelve o'clock for the second time, the ball strikes by itself
HAND_SPEED = tau / 1.8  # radians per second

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
        if paddle.spring.hand is not None:
            timing.tempo = max(timing.tempo - SLOWING * dt, SLOW_TEMPO)
            return dt * timing.tempo
    if timing.tempo < 1:
        timing.tempo = min(timing.tempo + QUICKENING * dt, 1.0)
    return dt * timing.tempo


def note_button(paddle: Paddle, down: bool) -> bool:
    """Remember whether the button is down, and return whether it has just been pressed."""
    was_down = paddle.spring.down
    paddle.spring.down = down
    return down and not was_down


def obey_button(world: World, paddle: Paddle, down: bool, dt: float) -> None:
    """Do what the button asks: a press launches held balls, holding it aims a strike, and letting go strikes.

    A press that launches a ball never goes on to aim, however long it is held.
    """
    spring = paddle.spring
    if note_button(paddle, down) and not any(ball.held and ball.owner == paddle.index for ball in world.balls):
        spring.pressed_for = 0.0
    if spring.hand is not None:
        _go_on_aiming(world, paddle, spring.hand, down, dt)
    elif not down:
        spring.pressed_for = None
    else:
        release_all(world, paddle)
        if spring.pressed_for is not None:
            spring.pressed_for += dt
            if spring.pressed_for >= TAP_SECONDS and spring.ready and (ball := ball_to_aim(world, paddle)):
                _begin_aiming(world, paddle, ball)


def ball_to_aim(world: World, paddle: Paddle) -> Ball | None:
    """Return the ball that a paddle's strike would use: its lowest in flight, which is the one that a player watches.

    A paddle with no ball of its own may use its partner's, unless the partner is about to aim too.
    """
    flying = [ball for ball in world.balls if not ball.held and ball.aimed_by is None and ball.y < PADDLE_TOP]
    own = [ball for ball in flying if ball.owner == paddle.index]
    borrowed = (ball for ball in flying if not _is_about_to_aim(world.paddles[ball.owner]))
    return max(own or borrowed, key=lambda ball: ball.y, default=None)


def aimed_ball(world: World, paddle: Paddle) -> Ball | None:
    """Return the ball that a paddle is aiming, if any."""
    return next((ball for ball in world.balls if ball.aimed_by == paddle.index), None)


def stop_aiming(world: World, paddle: Paddle) -> None:
    spring = paddle.spring
    spring.hand = None
    spring.prev_hand = None
    spring.pressed_for = None
    if ball := aimed_ball(world, paddle):
        ball.aimed_by = None


def begin_strike(world: World, paddle: Paddle, ball: Ball) -> None:
    """Send a ball on a strike, in the direction in which it is already heading."""
    ball.owner = paddle.index
    ball.strike_power = STRIKE_POWER + paddle.traits.spring.extra_power
    world.events.append(Struck(ball.x, ball.y, ball.dx, ball.dy, owner=paddle.index))


def leap_to_next_brick(world: World, ball: Ball) -> None:
    """Turn a striking ball, which has just destroyed a brick, towards the nearest other that it can reach.

    It flies straight on if there is a brick just ahead, or none in sight.
    """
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


def _is_about_to_aim(paddle: Paddle) -> bool:
    return paddle.spring.pressed_for is not None and paddle.spring.ready


def _begin_aiming(world: World, paddle: Paddle, ball: Ball) -> None:
    """Pay for a strike, and put the clock hand on a ball."""
    charge_spring(world, paddle, -STRIKE_COST * paddle.traits.spring.strike_cost)
    spring = paddle.spring
    spring.pressed_for = None
    spring.hand = HAND_START
    spring.prev_hand = HAND_START
    ball.aimed_by = paddle.index
    ball.idle = 0.0
    world.events.append(AimBegan(ball.x, ball.y, owner=paddle.index))


def _go_on_aiming(world: World, paddle: Paddle, hand: float, down: bool, dt: float) -> None:
    """Turn the clock hand, or strike if the button is up or the hand has run out. Give up if the ball is gone."""
    ball = aimed_ball(world, paddle)
    if ball is None or ball.held:
        stop_aiming(world, paddle)
    elif not down or hand >= HAND_END:
        _strike_along_hand(world, paddle, ball, hand)
    else:
        paddle.spring.hand = min(hand + HAND_SPEED * dt, HAND_END)
        if paddle.traits.hooks:
            run_hooks(world, HandTurned(ball, hand, paddle.spring.hand, owner=paddle.index))


def _strike_along_hand(world: World, paddle: Paddle, ball: Ball, hand: float) -> None:
    stop_aiming(world, paddle)
    ball.dx, ball.dy = hand_direction(hand)
    is_partner_aiming = any(each.spring.hand is not None for each in world.paddles)
    if not is_partner_aiming:  # a change of tempo would spoil the partner's aim
        world.timing.freeze_seconds = FREEZE_SECONDS
        world.timing.tempo = 1.0
    begin_strike(world, paddle, ball)

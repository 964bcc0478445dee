"""Hold the button, and time slows while a hand sweeps round a ball; let go, and the ball strikes off."""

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

TAP_SECONDS = 0.16  # a shorter press does nothing at all, so tapping cannot slow time for free
SLOW_TEMPO = 0.2
SLOWING = 10.0  # of the tempo, a second
QUICKENING = 1.2
HAND_START = -pi / 2  # nine o'clock, so that the way up comes first
HAND_END = tau  # at twelve on its second turn, it strikes by itself
HAND_SPEED = tau / 1.8  # radians a second
HALT_SECONDS = 0.07
PUNCH = 3  # bricks
LEAP = 330.0  # px
LEAP_TRIES = 6
STRAIGHT_ON = 50.0  # px: with a brick so near ahead, it tunnels on
SELF_WINDING_SHARE = 0.25  # of the board: with less than this left, the spring winds by itself
SELF_WINDING = 0.4  # a second, with nothing left
CREEP = 0.4  # a second, up to one strike's worth, while no chain is running
NEARLY_FULL = 0.9
SLACK = 0.15  # a second


def pass_time(world: World, dt: float) -> float:
    """The one place where time is slowed: answers what the board feels of `dt` seconds on the player's clock."""
    world.timing.real_seconds += dt
    if world.timing.freeze_seconds:
        halted = min(world.timing.freeze_seconds, dt)
        world.timing.freeze_seconds, dt = world.timing.freeze_seconds - halted, dt - halted
    for paddle in world.paddles:
        if paddle.spring.hand is not None:
            world.timing.tempo = max(world.timing.tempo - SLOWING * dt, SLOW_TEMPO)
            return dt * world.timing.tempo
    if world.timing.tempo < 1:
        world.timing.tempo = min(world.timing.tempo + QUICKENING * dt, 1.0)
    return dt * world.timing.tempo


def note_button(paddle: Paddle, down: bool) -> bool:
    """Note the button. True if it has just gone down."""
    was_down, paddle.spring.down = paddle.spring.down, down
    return down and not was_down


def work_button(world: World, paddle: Paddle, down: bool, dt: float) -> None:
    spring = paddle.spring
    if note_button(paddle, down) and not any(ball.held and ball.owner == paddle.index for ball in world.balls):
        spring.pressed_for = 0.0
    if spring.hand is not None:
        ball = aimed_ball(world, paddle)
        if ball is None or ball.held:
            stop_aiming(world, paddle)
        elif not down or spring.hand >= HAND_END:
            _strike(world, paddle, ball, spring.hand)
        else:
            start, spring.hand = spring.hand, min(spring.hand + HAND_SPEED * dt, HAND_END)
            if paddle.traits.hooks:
                run_hooks(world, HandTurned(ball, start, spring.hand, owner=paddle.index))
    elif not down:
        spring.pressed_for = None
    else:
        release_all(world, paddle)
        if spring.pressed_for is not None:
            spring.pressed_for += dt
            if spring.pressed_for >= TAP_SECONDS and spring.ready and (ball := ball_to_aim(world, paddle)):
                _begin_aiming(world, paddle, ball)


def ball_to_aim(world: World, paddle: Paddle) -> Ball | None:
    """The lowest in flight, which is the one that a player is watching.

    A paddle with none of its own may have its partner's, unless the partner is reaching for the spring too.
    """
    flying = [b for b in world.balls if not b.held and b.aimed_by is None and b.y < PADDLE_TOP]
    own = [ball for ball in flying if ball.owner == paddle.index]
    lent = (ball for ball in flying if not _about_to_aim(world.paddles[ball.owner]))
    return max(own or lent, key=lambda ball: ball.y, default=None)


def _about_to_aim(paddle: Paddle) -> bool:
    return paddle.spring.pressed_for is not None and paddle.spring.ready


def aimed_ball(world: World, paddle: Paddle) -> Ball | None:
    return next((ball for ball in world.balls if ball.aimed_by == paddle.index), None)


def stop_aiming(world: World, paddle: Paddle) -> None:
    spring = paddle.spring
    spring.hand = spring.prev_hand = spring.pressed_for = None
    if ball := aimed_ball(world, paddle):
        ball.aimed_by = None


def leap(world: World, ball: Ball) -> None:
    """A struck ball that has broken a brick turns to the nearest other in plain sight."""
    grid, here = world.grid, (ball.x, ball.y)
    if next(predict_path(world, *here, ball.dx, ball.dy, STRAIGHT_ON)).useful:
        return
    places = sorted(map(grid.centre, grid.near(*here, LEAP)), key=lambda place: dist(place, here))
    for x, y in places[:LEAP_TRIES]:
        heading = hand_direction(atan2(x - ball.x, ball.y - y))
        if next(predict_path(world, *here, *heading, LEAP)).useful:
            ball.dx, ball.dy = heading
            return


def wind(world: World, paddle: Paddle, amount: float) -> None:
    spring, was_full = paddle.spring, paddle.spring.full
    short = world.time < world.timing.no_rewind_until or paddle.traits.spring.never_full
    spring.charge = clamp(spring.charge + amount, 0.0, NEARLY_FULL if short else 1.0)
    if spring.full and not was_full:
        world.events.append(SpringFull(paddle.x, paddle.y, owner=paddle.index))


def step_spring(world: World, paddle: Paddle, dt: float) -> None:
    """Its winding and unwinding by itself."""
    if paddle.traits.spring.drains:
        wind(world, paddle, -SLACK * dt)
    elif paddle.spring.charge < 1:
        least = 0.0 if world.chain.links or paddle.spring.ready else CREEP
        rate = SELF_WINDING * (1 - world.share_left / SELF_WINDING_SHARE)
        if least or rate > 0:
            wind(world, paddle, max(rate, least) * dt)


def _begin_aiming(world: World, paddle: Paddle, ball: Ball) -> None:
    spring = paddle.spring
    wind(world, paddle, -STRIKE_COST)
    spring.pressed_for, spring.hand, spring.prev_hand = None, HAND_START, HAND_START
    ball.aimed_by, ball.idle = paddle.index, 0.0
    world.events.append(AimBegan(ball.x, ball.y, owner=paddle.index))


def _strike(world: World, paddle: Paddle, ball: Ball, hand: float) -> None:
    stop_aiming(world, paddle)
    ball.dx, ball.dy = hand_direction(hand)
    if all(each.spring.hand is None for each in world.paddles):  # or else it would jolt a partner's aim
        world.timing.freeze_seconds, world.timing.tempo = HALT_SECONDS, 1.0
    set_off(world, paddle, ball)


def set_off(world: World, paddle: Paddle, ball: Ball) -> None:
    """Make a strike of a ball, the way that it is heading."""
    ball.owner, ball.strike_power = paddle.index, PUNCH + paddle.traits.spring.extra_power
    world.events.append(Struck(ball.x, ball.y, ball.dx, ball.dy, owner=paddle.index))

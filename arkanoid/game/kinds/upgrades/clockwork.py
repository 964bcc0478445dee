"""The Clockwork family: machines that run only while the player keeps swinging the paddle from side to side."""

from math import cos, pi, sin, tau
from typing import NamedTuple

from arkanoid.game.kinds.charms import ECHO
from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.effects import Combo, Family, Habit, Upgrade
from arkanoid.game.state.events import BallLost
from arkanoid.game.state.field import BEAT_SECONDS, GRID_DEPTH, WIDTH, Point
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.traits import Traits
from arkanoid.game.state.triggers import Beat, Stepped, Swung
from arkanoid.game.state.world import World
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.spring import charge_spring
from arkanoid.game.systems.upgrades.actions import (
    amount,
    count_up,
    holders,
    lend_charm,
    point_towards,
    save_ball,
    set_ball_speed,
    share,
    show,
    top_of,
)
from arkanoid.game.systems.upgrades.damage import (
    cells_in_circle,
    cells_on_line,
    centre_of,
    send_damage,
    send_damage_from,
)
from arkanoid.game.systems.upgrades.stances import is_swinging, set_width

PLUMB_SPEED = 900.0  # px/s

# The Pendulum swings, and also grows and shrinks. The two periods share no factor, so each beat finds it somewhere new.
PIVOT = (WIDTH / 2, -260.0)
SWING = 0.72  # radians to each side
SWING_BEATS = 13
LENGTH = 500.0  # px
STRETCH = 90.0  # px longer or shorter
STRETCH_BEATS = 47

# The moons.
ORBIT_RADIUS = 48.0  # px
ORBIT_SECONDS = 1.0
MOON_RADIUS = 24.0  # px to the centre of a brick that it hits
MOON_SECONDS = 0.1  # between two hits by a moon, however short the steps are

KEEPER_SECONDS = 5.0  # in which the Goalkeeper slides across the field and back


def swingers(world: World, upgrade: Upgrade) -> list[Paddle]:
    """Return the paddles that have an upgrade, and are swinging to keep it running."""
    return [holder for holder in holders(world, upgrade) if is_swinging(world, holder)]


def keeper_span(world: World, time: float) -> tuple[float, float]:
    """Return the x of the Goalkeeper's left end and of its right end at a time."""
    width = WIDTH * share(world, KEEPER)
    left = (WIDTH - width) * (1 + sin(tau * time / KEEPER_SECONDS)) / 2
    return left, left + width


def _save_ball_on_keeper(world: World, paddle: Paddle, lost: BallLost) -> None:
    left, right = keeper_span(world, world.time)
    if left <= lost.x <= right and swingers(world, PENDULUM):
        save_ball(world, paddle, KEEPER, lost)


KEEPER = Combo(
    "keeper", family=Family.CLOCKWORK, amounts=(55,), traits=Traits(hooks=on(BallLost, _save_ball_on_keeper))
)


def bob(time: float) -> Point:
    """Return where the Pendulum's bob, the weight at its end, is at a time."""
    phase = tau * time / BEAT_SECONDS
    angle = pi + SWING * sin(phase / SWING_BEATS)
    return point_towards(PIVOT, angle, LENGTH + STRETCH * cos(phase / STRETCH_BEATS))


def _damage_under_bob(world: World, paddle: Paddle, beat: Beat) -> None:
    """Damage the bricks that the Pendulum's bob touches on this beat. The amount is the bob's radius."""
    centre = bob(world.time)
    radius = amount(world, PENDULUM)
    if swingers(world, PENDULUM) and (cells := cells_in_circle(world, centre, radius)):
        send_damage_from(world, paddle, PENDULUM, centre, cells)
        show(world, paddle, PENDULUM, centre, radius=radius)


PENDULUM = Upgrade(
    "pendulum",
    family=Family.CLOCKWORK,
    habit=Habit.SWING,
    combo=KEEPER,
    amounts=(34,),
    traits=Traits(hooks=on(Beat, _damage_under_bob)),
)


def _set_flywheel_speed(world: World, paddle: Paddle, stepped: Stepped) -> None:
    factor = 1 - share(world, FLYWHEEL) if swingers(world, FLYWHEEL) else 1 + FLYWHEEL.price / 100
    set_ball_speed(world, FLYWHEEL, factor)


def _show_flywheel(world: World, paddle: Paddle, swung: Swung) -> None:
    show(world, paddle, FLYWHEEL, top_of(paddle))


FLYWHEEL = Upgrade(
    "flywheel",
    family=Family.CLOCKWORK,
    habit=Habit.SWING,
    combo=KEEPER,
    amounts=(10, 22),
    price=28,
    traits=Traits(hooks=on(Stepped, _set_flywheel_speed) + on(Swung, _show_flywheel)),
)


def _drop_plumb_bob(world: World, paddle: Paddle, swung: Swung) -> None:
    """At one in every so many swings, damage every brick above the middle of the paddle, from the ceiling down."""
    if count_up(world, PLUMB_BOB):
        start = paddle.x, 0.0
        end = paddle.x, GRID_DEPTH
        send_damage_from(world, paddle, PLUMB_BOB, start, cells_on_line(world, start, end), PLUMB_SPEED)
        show(world, paddle, PLUMB_BOB, start, to=end)


PLUMB_BOB = Upgrade(
    "plumb_bob",
    family=Family.CLOCKWORK,
    habit=Habit.SWING,
    amounts=(2, 1),
    traits=Traits(hooks=on(Swung, _drop_plumb_bob)),
)


def _charge_by_swinging(world: World, paddle: Paddle, swung: Swung) -> None:
    charge_spring(world, paddle, share(world, ROTOR))
    show(world, paddle, ROTOR, top_of(paddle))


ROTOR = Upgrade(
    "rotor",
    family=Family.CLOCKWORK,
    habit=Habit.SWING,
    amounts=(8, 14),
    traits=Traits(hooks=on(Swung, _charge_by_swinging)),
)


class Moon(NamedTuple):
    """This is one of the moons: the ball that it circles, and its offset from that ball."""

    ball: Ball
    dx: float
    dy: float


def moons(world: World, paddle: Paddle, time: float) -> list[Moon]:
    """Return a paddle's moons at a time. They are spaced evenly round its first ball, while it swings."""
    ball = next((ball for ball in world.balls if ball.owner == paddle.index), None)
    if not ball or not is_swinging(world, paddle):
        return []
    count = paddle.amount(ORRERY)
    angles = [tau * (time / ORBIT_SECONDS + number / count) for number in range(count)]
    return [Moon(ball, *point_towards((0.0, 0.0), angle, ORBIT_RADIUS)) for angle in angles]


def _damage_under_moons(world: World, paddle: Paddle, stepped: Stepped) -> None:
    """Let each moon damage one brick that it touches, once in every MOON_SECONDS."""
    if world.time % MOON_SECONDS >= stepped.dt:
        return
    for holder in holders(world, ORRERY):
        for moon in moons(world, holder, world.time):
            if cells := cells_in_circle(world, (moon.ball.x + moon.dx, moon.ball.y + moon.dy), MOON_RADIUS):
                send_damage(world, holder, ORRERY, cells[0])
                show(world, holder, ORRERY, centre_of(world, cells[0]))


ORRERY = Upgrade(
    "orrery",
    family=Family.CLOCKWORK,
    habit=Habit.SWING,
    amounts=(2, 3),
    traits=Traits(hooks=on(Stepped, _damage_under_moons)),
)


def _lend_echo(world: World, paddle: Paddle, swung: Swung) -> None:
    lend_charm(world, paddle, ECHO_SWING, ECHO, amount(world, ECHO_SWING))


def _pinch_unless_swinging(world: World, paddle: Paddle, stepped: Stepped) -> None:
    for holder in holders(world, ECHO_SWING):
        set_width(world, holder, ECHO_SWING, 1.0 if is_swinging(world, holder) else 1 - ECHO_SWING.price / 100)


ECHO_SWING = Upgrade(
    "echo_swing",
    family=Family.CLOCKWORK,
    habit=Habit.SWING,
    amounts=(3,),
    price=30,
    traits=Traits(hooks=on(Swung, _lend_echo) + on(Stepped, _pinch_unless_swinging)),
)

"""The Clockwork family: upgrades that add machines to the field, most of which damage bricks on the beat."""

from math import cos, pi, sin, tau
from typing import NamedTuple

from arkanoid.game.kinds.upgrades.prices import faster_balls
from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.effects import Family, Upgrade
from arkanoid.game.state.events import WallHit
from arkanoid.game.state.field import BEAT_SECONDS, GRID_DEPTH, WIDTH, Point
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.traits import BoardTraits, Traits
from arkanoid.game.state.triggers import BallMet, Beat, Stepped
from arkanoid.game.state.world import World
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.upgrades.actions import amount, beats_at, holders, is_lucky, point_towards, show
from arkanoid.game.systems.upgrades.damage import (
    DESTROYING_DAMAGE,
    cells_in_circle,
    cells_on_line,
    centre_of,
    damage_nearest,
    send_damage,
    send_damage_from,
)

PLUMB_SPEED = 900.0  # px/s

# The Pendulum swings, and also grows and shrinks. The two periods share no factor, so each beat finds it somewhere new.
PIVOT = (WIDTH / 2, -260.0)
SWING = 0.72  # radians to each side
SWING_BEATS = 13
LENGTH = 500.0  # px
STRETCH = 90.0  # px longer or shorter
STRETCH_BEATS = 47

ON_THE_BEAT = 0.1  # for the Metronome: a hit is on the beat if it is within this many seconds of it

# The Orrery's moons.
ORBIT_RADIUS = 48.0  # px
ORBIT_SECONDS = 1.0
MOON_RADIUS = 24.0  # px to the centre of a brick that it hits
MOON_SECONDS = 0.1  # between two hits by a moon, however short the steps are

# The Sweep Hand.
HUB = (WIDTH / 2, 220.0)
HAND_LENGTH = 500.0  # px
HAND_STEP = tau * 2 / 25  # radians; the stops of its second turn fall between those of its first


def _drop_plumb_bob(world: World, paddle: Paddle, beat: Beat) -> None:
    """Once in so many beats, damage every brick above the middle of the paddle, from the ceiling down."""
    if beat.is_every(amount(world, PLUMB_BOB)):
        start = paddle.x, 0.0
        end = paddle.x, GRID_DEPTH
        send_damage_from(world, paddle, start, cells_on_line(world, start, end), speed=PLUMB_SPEED)
        show(world, paddle, PLUMB_BOB, start, to=end)


PLUMB_BOB = Upgrade(
    "plumb_bob",
    family=Family.CLOCKWORK,
    makes=(Family.CLOCKWORK,),
    amounts=(8, 5, 4),
    traits=Traits(hooks=on(Beat, _drop_plumb_bob)),
)


def _damage_from_wall(world: World, paddle: Paddle, hit: WallHit) -> None:
    """By chance, damage the nearest brick when a ball rebounds from a side wall."""
    is_side_wall = min(hit.x, WIDTH - hit.x) < world.ball_radius + 1
    if is_side_wall and is_lucky(world, GONG):
        damage_nearest(world, paddle, GONG, (hit.x, hit.y), 1)


GONG = Upgrade(
    "gong",
    family=Family.CLOCKWORK,
    amounts=(50, 100),
    traits=Traits(hooks=on(WallHit, _damage_from_wall)),
)


def bob(world: World, time: float) -> Point:
    """Return where the Pendulum's bob, the weight at its end, is at a time."""
    phase = tau * beats_at(world, time)
    angle = pi + SWING * sin(phase / SWING_BEATS)
    return point_towards(PIVOT, angle, LENGTH + STRETCH * cos(phase / STRETCH_BEATS))


def _damage_under_bob(world: World, paddle: Paddle, beat: Beat) -> None:
    """Damage the bricks that the Pendulum's bob touches on this beat."""
    centre = bob(world, world.time)
    radius = amount(world, PENDULUM)
    if cells := cells_in_circle(world, centre, radius):
        send_damage_from(world, paddle, centre, cells)
        show(world, paddle, PENDULUM, centre, radius=radius)


PENDULUM = Upgrade(
    "pendulum",
    family=Family.CLOCKWORK,
    makes=(Family.CLOCKWORK,),
    amounts=(24,),
    traits=Traits(hooks=on(Beat, _damage_under_bob)),
)


def _reward_hit_on_beat(world: World, paddle: Paddle, met: BallMet) -> None:
    """Damage the next nearest bricks too, when a ball meets a brick on the beat."""
    if (world.time + ON_THE_BEAT) % BEAT_SECONDS < 2 * ON_THE_BEAT:
        damage_nearest(world, paddle, METRONOME, world.grid.centre(met.cell), amount(world, METRONOME), spare=met.cell)


METRONOME = Upgrade(
    "metronome",
    family=Family.CLOCKWORK,
    amounts=(1, 2),
    unlock=7,
    traits=Traits(hooks=on(BallMet, _reward_hit_on_beat)),
)


class Moon(NamedTuple):
    """This is one of the Orrery's moons: the ball that it circles, and its offset from that ball."""

    ball: Ball
    dx: float
    dy: float


def moons(world: World, paddle: Paddle, time: float) -> list[Moon]:
    """Return a paddle's moons at a time. They are spaced evenly round its first ball."""
    ball = next((ball for ball in world.balls if ball.owner == paddle.index), None)
    if not ball:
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
                send_damage(world, holder, cells[0])
                show(world, holder, ORRERY, centre_of(world, cells[0]))


ORRERY = Upgrade(
    "orrery",
    family=Family.CLOCKWORK,
    amounts=(2, 3),
    unlock=15,
    traits=Traits(hooks=on(Stepped, _damage_under_moons)),
)


def _step_sweep_hand(world: World, paddle: Paddle, beat: Beat) -> None:
    """Once in so many beats, move the great hand on, and destroy the brick under it that is nearest to its hub."""
    beats_per_step = amount(world, SWEEP_HAND)
    if beat.is_every(beats_per_step):
        tip = point_towards(HUB, HAND_STEP * beat.number / beats_per_step, HAND_LENGTH)
        send_damage_from(world, paddle, HUB, cells_on_line(world, HUB, tip)[:1], DESTROYING_DAMAGE)
        show(world, paddle, SWEEP_HAND, HUB, to=tip)


SWEEP_HAND = Upgrade(
    "sweep_hand",
    family=Family.CLOCKWORK,
    makes=(Family.CLOCKWORK,),
    amounts=(5, 3),
    unlock=23,
    traits=Traits(hooks=on(Beat, _step_sweep_hand)),
)

HIGH_BEAT = Upgrade(
    "high_beat",
    family=Family.CLOCKWORK,
    needs=Family.CLOCKWORK,
    price=8,
    unlock=31,
    traits=Traits(board=BoardTraits(beat_rate=2)),
    costs=faster_balls,
)

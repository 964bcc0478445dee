"""Upgrades that add machines to the board, which break bricks on the beat."""

from math import cos, pi, sin, tau

from arkanoid.game.kinds.upgrades.prices import faster
from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.events import WallHit
from arkanoid.game.state.field import BEAT_SECONDS, GRID_DEPTH, WIDTH
from arkanoid.game.state.paddle import Family, Paddle, Upgrade
from arkanoid.game.state.traits import BoardTraits, Traits
from arkanoid.game.state.triggers import BallMet, Beat, Stepped
from arkanoid.game.state.world import World
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.upgrades.actions import ahead, beats, holders, lucky, show
from arkanoid.game.systems.upgrades.damage import (
    SMASH,
    Place,
    cells_along,
    cells_round,
    place_of,
    send,
    send_from,
    volley,
)

PLUMB_SPEED = 900.0  # px/s
PIVOT = (WIDTH / 2, -260.0)  # of the pendulum
SWING = 0.72  # radians to each side
SWING_BEATS, CREEP_BEATS = 13, 47  # with no common factor, so that the bob is somewhere new on each beat
LENGTH, CREEP = 500.0, 90.0  # px
ON_THE_BEAT = 0.1  # seconds to either side
ORBIT = 48.0  # px
ORBIT_SECONDS = 1.0
MOON_RADIUS = 24.0  # px to a brick's centre
MOON_SECONDS = 0.1  # between a moon's blows, whatever the step
HUB = (WIDTH / 2, 220.0)  # of the sweep hand
HAND_LENGTH = 500.0
HAND_STEP = tau * 2 / 25  # so that its second turn falls between the marks of its first


def bob(world: World, time: float) -> Place:
    """The pendulum's, at a world time."""
    turns = tau * beats(world, time)
    return ahead(PIVOT, pi + SWING * sin(turns / SWING_BEATS), LENGTH + CREEP * cos(turns / CREEP_BEATS))


def moons(world: World, paddle: Paddle, time: float) -> list[tuple[Ball, float, float]]:
    """Each as the ball that it circles, which is the paddle's first, and its offset at a world time."""
    ball, count = next((ball for ball in world.balls if ball.owner == paddle.index), None), paddle.amount(ORRERY)
    turns = [time / ORBIT_SECONDS + number / count for number in range(count)]
    return [(ball, *ahead((0.0, 0.0), tau * turn, ORBIT)) for turn in turns] if ball else []


def _drop_weight(world: World, paddle: Paddle, beat: Beat) -> None:
    if beat.ends(world.upgrades.amounts[PLUMB_BOB]):
        start, end = (paddle.x, 0.0), (paddle.x, GRID_DEPTH)
        send_from(world, paddle, start, cells_along(world, start, end), speed=PLUMB_SPEED)
        show(world, paddle, PLUMB_BOB, start, end)


def _sound_gong(world: World, paddle: Paddle, hit: WallHit) -> None:
    if min(hit.x, WIDTH - hit.x) < world.ball_radius + 1 and lucky(world, GONG):
        volley(world, paddle, GONG, (hit.x, hit.y), 1)


def _swing(world: World, paddle: Paddle, beat: Beat) -> None:
    place, radius = bob(world, world.time), world.upgrades.amounts[PENDULUM]
    if cells := cells_round(world, place, radius):
        send_from(world, paddle, place, cells)
        show(world, paddle, PENDULUM, place, radius=radius)


def _keep_time(world: World, paddle: Paddle, met: BallMet) -> None:
    if (world.time + ON_THE_BEAT) % BEAT_SECONDS < 2 * ON_THE_BEAT:
        volley(world, paddle, METRONOME, world.grid.centre(met.cell), world.upgrades.amounts[METRONOME], spare=met.cell)


def _orbit(world: World, paddle: Paddle, stepped: Stepped) -> None:
    if world.time % MOON_SECONDS < stepped.dt:
        for holder in holders(world, ORRERY):
            for ball, dx, dy in moons(world, holder, world.time):
                for cell in cells_round(world, (ball.x + dx, ball.y + dy), MOON_RADIUS)[:1]:
                    send(world, holder, cell)
                    show(world, holder, ORRERY, place_of(world, cell))


def _step_hand(world: World, paddle: Paddle, beat: Beat) -> None:
    if beat.ends(every := world.upgrades.amounts[SWEEP_HAND]):
        tip = ahead(HUB, HAND_STEP * beat.number / every, HAND_LENGTH)
        send_from(world, paddle, HUB, cells_along(world, HUB, tip)[:1], SMASH)
        show(world, paddle, SWEEP_HAND, HUB, tip)


PLUMB_BOB = Upgrade(
    "plumb_bob",
    family=Family.CLOCKWORK,
    makes=(Family.CLOCKWORK,),
    amounts=(8, 5, 4),
    traits=Traits(hooks=on(Beat, _drop_weight)),
)
GONG = Upgrade("gong", family=Family.CLOCKWORK, amounts=(50, 100), traits=Traits(hooks=on(WallHit, _sound_gong)))
PENDULUM = Upgrade(
    "pendulum", family=Family.CLOCKWORK, makes=(Family.CLOCKWORK,), amounts=(24,), traits=Traits(hooks=on(Beat, _swing))
)
METRONOME = Upgrade(
    "metronome", family=Family.CLOCKWORK, amounts=(1, 2), unlock=7, traits=Traits(hooks=on(BallMet, _keep_time))
)
ORRERY = Upgrade("orrery", family=Family.CLOCKWORK, amounts=(2, 3), unlock=15, traits=Traits(hooks=on(Stepped, _orbit)))
SWEEP_HAND = Upgrade(
    "sweep_hand",
    family=Family.CLOCKWORK,
    makes=(Family.CLOCKWORK,),
    amounts=(5, 3),
    unlock=23,
    traits=Traits(hooks=on(Beat, _step_hand)),
)
HIGH_BEAT = Upgrade(
    "high_beat",
    family=Family.CLOCKWORK,
    needs=Family.CLOCKWORK,
    price=8,
    unlock=31,
    traits=Traits(board=BoardTraits(beat_rate=2)),
    costs=faster,
)

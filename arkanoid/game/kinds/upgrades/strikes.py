"""Upgrades that wind the mainspring, and make more of each strike."""

from math import atan2, tau

from arkanoid.game.kinds.charms import STANDSTILL
from arkanoid.game.state.events import PaddleHit, Struck
from arkanoid.game.state.paddle import Family, Paddle, Upgrade
from arkanoid.game.state.spring import STRIKE_COST
from arkanoid.game.state.traits import SpringTraits, Traits
from arkanoid.game.state.triggers import BallMet, HandTurned, Stepped
from arkanoid.game.state.world import World
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.spring import set_off, wind
from arkanoid.game.systems.upgrades.actions import ball_of, explode, holders, lend, share, show, top_of
from arkanoid.game.systems.upgrades.damage import cells_round, place_of, send

MOVING_SECONDS = 0.1  # since a paddle last moved: a mouse does not report on every step
HACK_RADIUS = 220.0  # px


def _wind_by_moving(world: World, paddle: Paddle, stepped: Stepped) -> None:
    for holder in holders(world, ROTOR):
        if world.time - holder.moved_at < MOVING_SECONDS:
            wind(world, holder, share(world, ROTOR) * stepped.dt)


def _show_stroke(world: World, paddle: Paddle, struck: Struck) -> None:
    show(world, paddle, LONG_STROKE, (struck.x, struck.y))


def _sweep(world: World, paddle: Paddle, turned: HandTurned) -> None:
    hub = turned.ball.x, turned.ball.y
    for cell in cells_round(world, hub, world.upgrades.amounts[TOURBILLON]):
        x, y = place_of(world, cell)
        if (atan2(x - hub[0], hub[1] - y) - turned.start) % tau < turned.end - turned.start:
            send(world, paddle, cell)
            show(world, paddle, TOURBILLON, (x, y))


def _fly_back(world: World, paddle: Paddle, struck: Struck) -> None:
    wind(world, paddle, STRIKE_COST * share(world, FLYBACK))
    show(world, paddle, FLYBACK, (struck.x, struck.y), top_of(paddle))


def _hack(world: World, paddle: Paddle, struck: Struck) -> None:
    lend(world, paddle, STANDSTILL, world.upgrades.amounts[HACKING])
    show(world, paddle, HACKING, (struck.x, struck.y), radius=HACK_RADIUS)


def _slip(world: World, paddle: Paddle, hit: PaddleHit) -> None:
    if paddle.spring.charge > share(world, BRIDLE) and (ball := ball_of(world, hit)):
        set_off(world, paddle, ball)
        show(world, paddle, BRIDLE, (hit.x, hit.y))


def _burst(world: World, paddle: Paddle, met: BallMet) -> None:
    if met.ball.strike_power:
        explode(world, paddle, OVERWOUND, met.cell)


ROTOR = Upgrade("rotor", family=Family.STRIKES, amounts=(5, 9), traits=Traits(hooks=on(Stepped, _wind_by_moving)))
LONG_STROKE = Upgrade(
    "long_stroke",
    family=Family.STRIKES,
    amounts=(2, 4, 6),
    traits=Traits(hooks=on(Struck, _show_stroke)),
    scaled=lambda bricks: Traits(spring=SpringTraits(extra_power=bricks)),
)
TOURBILLON = Upgrade("tourbillon", family=Family.STRIKES, amounts=(200,), traits=Traits(hooks=on(HandTurned, _sweep)))
FLYBACK = Upgrade(
    "flyback", family=Family.STRIKES, amounts=(60, 80), unlock=4, traits=Traits(hooks=on(Struck, _fly_back))
)
HACKING = Upgrade("hacking", family=Family.STRIKES, amounts=(2, 3), unlock=12, traits=Traits(hooks=on(Struck, _hack)))
BRIDLE = Upgrade("bridle", family=Family.STRIKES, amounts=(50,), unlock=20, traits=Traits(hooks=on(PaddleHit, _slip)))
OVERWOUND = Upgrade(
    "overwound",
    family=Family.STRIKES,
    makes=(Family.BLASTS,),
    price=100,
    unlock=28,
    traits=Traits(spring=SpringTraits(never_full=True), hooks=on(BallMet, _burst)),
)

"""Upgrades for any build, which trade safety against score."""

from arkanoid.game.kinds.upgrades.prices import faster, narrower
from arkanoid.game.state.events import BallLost
from arkanoid.game.state.moments import BallMet
from arkanoid.game.state.paddle import Paddle, Upgrade, Way
from arkanoid.game.state.traits import Traits
from arkanoid.game.state.world import World
from arkanoid.game.systems.effects import on
from arkanoid.game.systems.moments import at
from arkanoid.game.systems.works import add_ball, lucky, show


def parachute_ready(world: World) -> bool:
    return PARACHUTE in world.amounts and PARACHUTE not in world.works.counts


def _open_parachute(world: World, paddle: Paddle, lost: BallLost) -> None:
    if not world.balls and parachute_ready(world):
        world.works.counts[PARACHUTE] = 1.0
        add_ball(world, paddle, PARACHUTE, (lost.x, lost.y))


def _strike_twice(world: World, paddle: Paddle, met: BallMet) -> None:
    if lucky(world, DUAL_TIME):
        world.encores.append((met.cell, paddle.index))
        show(world, paddle, DUAL_TIME, world.grid.centre(met.cell))


HUNTER_CASE = Upgrade(
    "hunter_case", way=Way.CASE, amounts=(30, 60), scaled=lambda percent: Traits(width=1 + percent / 100)
)
PARACHUTE = Upgrade("parachute", way=Way.CASE, traits=Traits(hooks=on(BallLost, _open_parachute)))
SKELETON = Upgrade(
    "skeleton",
    way=Way.CASE,
    amounts=(50,),
    price=20,
    unlock=8,
    scaled=lambda percent: Traits(worth=1 + percent / 100),
    costs=narrower,
)
DUAL_TIME = Upgrade(
    "dual_time",
    way=Way.CASE,
    amounts=(35, 60),
    price=6,
    unlock=16,
    traits=Traits(echoes=True, moments=at(BallMet, _strike_twice)),
    costs=faster,
)
REGULATOR = Upgrade(
    "regulator",
    way=Way.CASE,
    amounts=(15,),
    price=5,
    unlock=24,
    scaled=lambda percent: Traits(speed=1 - percent / 100, foreseen=True),
    costs=lambda percent: Traits(worth=1 - percent / 100),
)

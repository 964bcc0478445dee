"""Upgrades for any build, which trade safety against score."""

from arkanoid.game.kinds.upgrades.prices import faster, narrower
from arkanoid.game.state.events import BallLost
from arkanoid.game.state.paddle import Paddle, Upgrade, Way
from arkanoid.game.state.traits import Traits
from arkanoid.game.state.world import World
from arkanoid.game.systems.effects import on
from arkanoid.game.systems.works import add_ball


def parachute_ready(world: World) -> bool:
    return PARACHUTE in world.amounts and PARACHUTE not in world.works.counts


def _open_parachute(world: World, paddle: Paddle, lost: BallLost) -> None:
    if not world.balls and parachute_ready(world):
        world.works.counts[PARACHUTE] = 1.0
        add_ball(world, paddle, PARACHUTE, (lost.x, lost.y))


HUNTER_CASE = Upgrade(
    "hunter_case", way=Way.CASE, amounts=(18, 36), scaled=lambda percent: Traits(width=1 + percent / 100)
)
PARACHUTE = Upgrade("parachute", way=Way.CASE, traits=Traits(hooks=on(BallLost, _open_parachute)))
SKELETON = Upgrade(
    "skeleton",
    way=Way.CASE,
    amounts=(40,),
    price=20,
    unlock=8,
    scaled=lambda percent: Traits(worth=1 + percent / 100),
    costs=narrower,
)
DUAL_TIME = Upgrade("dual_time", way=Way.CASE, price=6, unlock=16, traits=Traits(echoes=True), costs=faster)
REGULATOR = Upgrade(
    "regulator",
    way=Way.CASE,
    amounts=(12,),
    price=10,
    unlock=24,
    scaled=lambda percent: Traits(speed=1 - percent / 100, foreseen=True),
    costs=lambda percent: Traits(worth=1 - percent / 100),
)

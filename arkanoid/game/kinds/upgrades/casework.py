"""Upgrades for any build, which trade safety against score."""

from arkanoid.game.kinds.upgrades.prices import faster, narrower
from arkanoid.game.state.events import BallLost
from arkanoid.game.state.paddle import Family, Paddle, Upgrade
from arkanoid.game.state.timers import Job, Timer
from arkanoid.game.state.traits import BoardTraits, BodyTraits, ScoreTraits, Traits
from arkanoid.game.state.triggers import BallMet
from arkanoid.game.state.world import World
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.upgrades.actions import add_ball, lucky, show


def parachute_ready(world: World) -> bool:
    return PARACHUTE in world.upgrades.amounts and PARACHUTE not in world.upgrades.counts


def _open_parachute(world: World, paddle: Paddle, lost: BallLost) -> None:
    if not world.balls and parachute_ready(world):
        world.upgrades.counts[PARACHUTE] = 1.0
        add_ball(world, paddle, PARACHUTE, (lost.x, lost.y))


def _strike_twice(world: World, paddle: Paddle, met: BallMet) -> None:
    if lucky(world, DUAL_TIME):
        world.timers.add(Timer(Job.ENCORE, world.time, met.cell, paddle.index))
        show(world, paddle, DUAL_TIME, world.grid.centre(met.cell))


HUNTER_CASE = Upgrade(
    "hunter_case",
    family=Family.CASEWORK,
    amounts=(30, 60),
    scaled=lambda percent: Traits(body=BodyTraits(width=1 + percent / 100)),
)
PARACHUTE = Upgrade("parachute", family=Family.CASEWORK, traits=Traits(hooks=on(BallLost, _open_parachute)))
SKELETON = Upgrade(
    "skeleton",
    family=Family.CASEWORK,
    amounts=(50,),
    price=20,
    unlock=8,
    scaled=lambda percent: Traits(score=ScoreTraits(worth=1 + percent / 100)),
    costs=narrower,
)
DUAL_TIME = Upgrade(
    "dual_time",
    family=Family.CASEWORK,
    amounts=(35, 60),
    price=6,
    unlock=16,
    traits=Traits(body=BodyTraits(echoes=True), hooks=on(BallMet, _strike_twice)),
    costs=faster,
)
REGULATOR = Upgrade(
    "regulator",
    family=Family.CASEWORK,
    amounts=(15,),
    price=5,
    unlock=24,
    scaled=lambda percent: Traits(board=BoardTraits(ball_speed=1 - percent / 100, shows_path=True)),
    costs=lambda percent: Traits(score=ScoreTraits(worth=1 - percent / 100)),
)

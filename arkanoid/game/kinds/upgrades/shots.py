"""Upgrades that drive rivets, and make more of each."""

from collections.abc import Sequence

from arkanoid.game.kinds.charms import RIVETS
from arkanoid.game.state.bodies import Shot
from arkanoid.game.state.events import BrickBroken, CharmCaught, PaddleHit, ShotsFired
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.paddle import Family, Paddle, Upgrade
from arkanoid.game.state.traits import BallTraits, Traits
from arkanoid.game.state.triggers import Beat, ShotMet
from arkanoid.game.state.world import World
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.shots import muzzles
from arkanoid.game.systems.upgrades.actions import (
    MOST_UPGRADE_BALLS,
    add_rivet,
    counts_up,
    explode,
    holders,
    lend,
    show,
    top_of,
)

RECOIL_SPACING = 26.0  # px


def _hammer(world: World, paddle: Paddle, beat: Beat) -> None:
    if beat.ends(world.upgrades.amounts[JACQUEMART]):
        for holder in holders(world, JACQUEMART):
            _fire(world, holder, JACQUEMART, muzzles(holder))


def _recoil(world: World, paddle: Paddle, hit: PaddleHit) -> None:
    count = world.upgrades.amounts[RECOIL]
    _fire(world, paddle, RECOIL, [hit.x + RECOIL_SPACING * (number - (count - 1) / 2) for number in range(count)])


def _fire(world: World, paddle: Paddle, upgrade: Upgrade, places: Sequence[float]) -> None:
    for x in places:
        add_rivet(world, paddle, (x, PADDLE_TOP))
    world.events.append(ShotsFired(*top_of(paddle), owner=paddle.index))
    show(world, paddle, upgrade, top_of(paddle))


def _throw_pin(world: World, paddle: Paddle, broken: BrickBroken) -> None:
    if counts_up(world, PINION):
        add_rivet(world, paddle, (broken.x, broken.y))
        show(world, paddle, PINION, (broken.x, broken.y))


def _drill(world: World, paddle: Paddle, met: ShotMet) -> None:
    x, y = met.rivet.x, world.grid.centre(met.cell)[1]
    beyond = y - world.grid.cell_height / 2 - 1
    if met.rivet.drilled < world.upgrades.amounts[PIVOT_DRILL] and beyond > 0:
        world.shots.append(Shot(x, beyond, x, beyond, paddle.index, met.rivet.drilled + 1))
        show(world, paddle, PIVOT_DRILL, (x, y))


def _fire_from_balls(world: World, paddle: Paddle, beat: Beat) -> None:
    if beat.ends(world.upgrades.amounts[SUBDIAL]):
        for ball in world.balls[:MOST_UPGRADE_BALLS]:
            add_rivet(world, world.paddles[ball.owner], (ball.x, ball.y))
            show(world, world.paddles[ball.owner], SUBDIAL, (ball.x, ball.y))


def _burst(world: World, paddle: Paddle, met: ShotMet) -> None:
    if counts_up(world, HOT_RIVETS):
        explode(world, paddle, HOT_RIVETS, met.cell)


def _forge(world: World, paddle: Paddle, caught: CharmCaught) -> None:
    lend(world, paddle, RIVETS, world.upgrades.amounts[DROP_FORGE])
    show(world, paddle, DROP_FORGE, top_of(paddle))


JACQUEMART = Upgrade(
    "jacquemart",
    family=Family.SHOTS,
    makes=(
        Family.CLOCKWORK,
        Family.SHOTS,
    ),
    amounts=(8, 5, 4),
    traits=Traits(hooks=on(Beat, _hammer)),
)
RECOIL = Upgrade(
    "recoil", family=Family.SHOTS, makes=(Family.SHOTS,), amounts=(2, 3, 4), traits=Traits(hooks=on(PaddleHit, _recoil))
)
PINION = Upgrade(
    "pinion",
    family=Family.SHOTS,
    makes=(Family.SHOTS,),
    amounts=(4, 3),
    traits=Traits(hooks=on(BrickBroken, _throw_pin)),
)
PIVOT_DRILL = Upgrade(
    "pivot_drill",
    family=Family.SHOTS,
    needs=Family.SHOTS,
    amounts=(2, 4),
    unlock=5,
    traits=Traits(hooks=on(ShotMet, _drill)),
)
SUBDIAL = Upgrade(
    "subdial",
    family=Family.SHOTS,
    makes=(
        Family.CLOCKWORK,
        Family.SHOTS,
    ),
    amounts=(4, 2),
    unlock=13,
    traits=Traits(hooks=on(Beat, _fire_from_balls)),
)
HOT_RIVETS = Upgrade(
    "hot_rivets",
    family=Family.SHOTS,
    makes=(Family.BLASTS,),
    needs=Family.SHOTS,
    amounts=(3, 2),
    unlock=21,
    traits=Traits(hooks=on(ShotMet, _burst)),
)
DROP_FORGE = Upgrade(
    "drop_forge",
    family=Family.SHOTS,
    makes=(Family.SHOTS,),
    amounts=(5, 8),
    price=15,
    unlock=29,
    traits=Traits(hooks=on(CharmCaught, _forge)),
    costs=lambda percent: Traits(balls=BallTraits(dud_chance=percent / 100)),
)

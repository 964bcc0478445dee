"""The Shots family: upgrades that fire shots, and make more of each."""

from collections.abc import Sequence

from arkanoid.game.kinds.charms import RIVETS
from arkanoid.game.state.bodies import Shot
from arkanoid.game.state.effects import Family, Upgrade
from arkanoid.game.state.events import BrickBroken, CharmCaught, PaddleHit, ShotsFired
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.traits import BallTraits, Traits
from arkanoid.game.state.triggers import Beat, ShotMet
from arkanoid.game.state.world import World
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.shots import muzzles
from arkanoid.game.systems.upgrades.actions import (
    MOST_UPGRADE_BALLS,
    add_shot,
    amount,
    count_up,
    explode,
    holders,
    lend_charm,
    show,
    top_of,
)

RECOIL_SPACING = 26.0  # px between the shots of one bounce


def _fire_from_paddle(world: World, paddle: Paddle, upgrade: Upgrade, xs: Sequence[float]) -> None:
    """Fire a shot from the top of a paddle at each x, and show that an upgrade did so."""
    for x in xs:
        add_shot(world, paddle, (x, PADDLE_TOP))
    world.events.append(ShotsFired(*top_of(paddle), owner=paddle.index))
    show(world, paddle, upgrade, top_of(paddle))


def _fire_on_beat(world: World, paddle: Paddle, beat: Beat) -> None:
    """Once in so many beats, fire a pair of shots from each paddle that has the upgrade."""
    if beat.is_every(amount(world, JACQUEMART)):
        for holder in holders(world, JACQUEMART):
            _fire_from_paddle(world, holder, JACQUEMART, muzzles(holder))


JACQUEMART = Upgrade(
    "jacquemart",
    family=Family.SHOTS,
    makes=(Family.CLOCKWORK, Family.SHOTS),
    amounts=(8, 5, 4),
    traits=Traits(hooks=on(Beat, _fire_on_beat)),
)


def _fire_on_bounce(world: World, paddle: Paddle, bounce: PaddleHit) -> None:
    """Fire a row of shots, centred on the point where a ball has bounced."""
    count = amount(world, RECOIL)
    xs = [bounce.x + RECOIL_SPACING * (number - (count - 1) / 2) for number in range(count)]
    _fire_from_paddle(world, paddle, RECOIL, xs)


RECOIL = Upgrade(
    "recoil",
    family=Family.SHOTS,
    makes=(Family.SHOTS,),
    amounts=(2, 3, 4),
    traits=Traits(hooks=on(PaddleHit, _fire_on_bounce)),
)


def _fire_from_some_bricks(world: World, paddle: Paddle, broken: BrickBroken) -> None:
    """Fire a shot from one in every so many destroyed bricks."""
    if count_up(world, PINION):
        add_shot(world, paddle, (broken.x, broken.y))
        show(world, paddle, PINION, (broken.x, broken.y))


PINION = Upgrade(
    "pinion",
    family=Family.SHOTS,
    makes=(Family.SHOTS,),
    amounts=(4, 3),
    traits=Traits(hooks=on(BrickBroken, _fire_from_some_bricks)),
)


def _drill_through(world: World, paddle: Paddle, met: ShotMet) -> None:
    """Let a shot go on past the brick that it has hit, up to a limit, by starting a new one just above that brick."""
    x = met.shot.x
    _brick_x, brick_y = world.grid.centre(met.cell)
    above = brick_y - world.grid.cell_height / 2 - 1
    if met.shot.drilled < amount(world, PIVOT_DRILL) and above > 0:
        world.shots.append(Shot(x, above, x, above, paddle.index, drilled=met.shot.drilled + 1))
        show(world, paddle, PIVOT_DRILL, (x, brick_y))


PIVOT_DRILL = Upgrade(
    "pivot_drill",
    family=Family.SHOTS,
    needs=Family.SHOTS,
    amounts=(2, 4),
    unlock=5,
    traits=Traits(hooks=on(ShotMet, _drill_through)),
)


def _fire_from_balls(world: World, paddle: Paddle, beat: Beat) -> None:
    """Once in so many beats, fire a shot from each ball."""
    if beat.is_every(amount(world, SUBDIAL)):
        for ball in world.balls[:MOST_UPGRADE_BALLS]:
            owner = world.paddles[ball.owner]
            add_shot(world, owner, (ball.x, ball.y))
            show(world, owner, SUBDIAL, (ball.x, ball.y))


SUBDIAL = Upgrade(
    "subdial",
    family=Family.SHOTS,
    makes=(Family.CLOCKWORK, Family.SHOTS),
    amounts=(4, 2),
    unlock=13,
    traits=Traits(hooks=on(Beat, _fire_from_balls)),
)


def _explode_some_shots(world: World, paddle: Paddle, met: ShotMet) -> None:
    """Set off a blast at one in every so many shots that hit a brick."""
    if count_up(world, HOT_RIVETS):
        explode(world, paddle, HOT_RIVETS, met.cell)


HOT_RIVETS = Upgrade(
    "hot_rivets",
    family=Family.SHOTS,
    makes=(Family.BLASTS,),
    needs=Family.SHOTS,
    amounts=(3, 2),
    unlock=21,
    traits=Traits(hooks=on(ShotMet, _explode_some_shots)),
)


def _lend_guns(world: World, paddle: Paddle, caught: CharmCaught) -> None:
    """Give the paddle the Rivets charm, which is a pair of guns, for some seconds whenever it catches any charm."""
    lend_charm(world, paddle, RIVETS, amount(world, DROP_FORGE))
    show(world, paddle, DROP_FORGE, top_of(paddle))


DROP_FORGE = Upgrade(
    "drop_forge",
    family=Family.SHOTS,
    makes=(Family.SHOTS,),
    amounts=(5, 8),
    price=15,
    unlock=29,
    traits=Traits(hooks=on(CharmCaught, _lend_guns)),
    costs=lambda percent: Traits(balls=BallTraits(dud_chance=percent / 100)),
)

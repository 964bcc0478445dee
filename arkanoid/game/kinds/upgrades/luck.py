"""The Luck family: upgrades that bring more charms, and make more of each."""

from math import dist

from arkanoid.game.kinds.drops import MOST_FALLING, WEIGHTS, pick_charm, roll_for_charm
from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.effects import Family, Upgrade
from arkanoid.game.state.events import BrickBroken, CharmCaught
from arkanoid.game.state.field import WIDTH, Point
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.traits import CharmTraits, ScoreTraits, Traits
from arkanoid.game.state.triggers import CharmEnded, Stepped
from arkanoid.game.state.world import World
from arkanoid.game.systems.charms import CHARM_RADIUS, catch, let_fall
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.upgrades.actions import amount, count_up, share, show, top_of
from arkanoid.game.systems.upgrades.damage import damage_nearest

# The charms that fall from the ceiling. All of them run out, so a player cannot gather coins or lives by waiting.
GIFTS = [kind for kind in WEIGHTS if kind.seconds and not kind.bad]
COLLECTING_DISTANCE = 110.0  # px between a ball and a charm
SEEN_SECONDS = 0.15  # for which a new charm is not collected, so that the player sees what it was


def _drop_gift(world: World) -> Point:
    """Let a random good charm fall from a random place on the ceiling, and return that place."""
    point = WIDTH * world.chance(Purpose.EFFECTS).between(0.2, 0.8), CHARM_RADIUS
    let_fall(world, pick_charm(world, GIFTS), *point)
    return point


def _drop_extra_charm(world: World, paddle: Paddle, broken: BrickBroken) -> None:
    """Give a destroyed brick a second chance to drop a charm."""
    if kind := roll_for_charm(world, luck=share(world, JEWELLING)):
        let_fall(world, kind, broken.x, broken.y)
        show(world, paddle, JEWELLING, (broken.x, broken.y))


JEWELLING = Upgrade(
    "jewelling",
    family=Family.LUCK,
    amounts=(60, 120, 180),
    traits=Traits(hooks=on(BrickBroken, _drop_extra_charm)),
)


def _drop_regular_gift(world: World, paddle: Paddle, stepped: Stepped) -> None:
    """Drop a good charm from the ceiling once in so many seconds."""
    if count_up(world, MOON_PHASE, stepped.dt):
        show(world, paddle, MOON_PHASE, _drop_gift(world))


MOON_PHASE = Upgrade(
    "moon_phase",
    family=Family.LUCK,
    amounts=(10, 7),
    traits=Traits(hooks=on(Stepped, _drop_regular_gift)),
)


def _damage_on_catch(world: World, paddle: Paddle, caught: CharmCaught) -> None:
    """Damage the bricks nearest to the paddle whenever it catches a charm."""
    damage_nearest(world, paddle, ALARM, top_of(paddle), amount(world, ALARM))


ALARM = Upgrade(
    "alarm",
    family=Family.LUCK,
    amounts=(3, 5),
    traits=Traits(hooks=on(CharmCaught, _damage_on_catch)),
)


def _prolong_charm(world: World, paddle: Paddle, caught: CharmCaught) -> None:
    """Add time to a good charm that has just been caught."""
    if not caught.kind.bad and (active := paddle.active_charms.get(caught.kind)):
        active.seconds += caught.kind.seconds * share(world, EIGHT_DAY)
        show(world, paddle, EIGHT_DAY, top_of(paddle))


EIGHT_DAY = Upgrade(
    "eight_day",
    family=Family.LUCK,
    amounts=(20, 50),
    unlock=6,
    traits=Traits(charms=CharmTraits(kept_between_rounds=True), hooks=on(CharmCaught, _prolong_charm)),
)


def _collect_with_balls(world: World, paddle: Paddle, stepped: Stepped) -> None:
    """Let a ball take a falling charm that it passes. Its paddle gets a good charm, and a bad one is destroyed.

    Only one is taken in a step, because a catch can change the list of falling charms.
    """
    for charm in world.charms:
        point = charm.x, charm.y
        ball = next((ball for ball in world.balls if dist((ball.x, ball.y), point) < COLLECTING_DISTANCE), None)
        if ball and charm.age >= SEEN_SECONDS:
            owner = world.paddles[ball.owner]
            world.charms = [other for other in world.charms if other is not charm]
            if charm.kind.bad:
                show(world, owner, CHATELAINE, point)
            else:
                show(world, owner, CHATELAINE, point, to=top_of(owner))
                catch(world, owner, charm.kind)
            return


CHATELAINE = Upgrade(
    "chatelaine",
    family=Family.LUCK,
    unlock=14,
    traits=Traits(hooks=on(Stepped, _collect_with_balls)),
)


def _replace_ended_charm(world: World, paddle: Paddle, ended: CharmEnded) -> None:
    """Drop more good charms when one runs out, as far as the limit on falling charms allows."""
    if not ended.kind.bad:
        for _ in range(min(amount(world, PERPETUAL), MOST_FALLING - len(world.charms))):
            show(world, paddle, PERPETUAL, top_of(paddle), to=_drop_gift(world))


PERPETUAL = Upgrade(
    "perpetual",
    family=Family.LUCK,
    amounts=(2, 3),
    unlock=22,
    traits=Traits(hooks=on(CharmEnded, _replace_ended_charm)),
)


def _show_hallmark(world: World, paddle: Paddle, caught: CharmCaught) -> None:
    """Show that a newly active charm makes bricks worth more. It is the upgrade's trait that adds the points."""
    if caught.kind.seconds:
        show(world, paddle, HALLMARK, top_of(paddle))


HALLMARK = Upgrade(
    "hallmark",
    family=Family.LUCK,
    amounts=(15,),
    price=100,
    unlock=30,
    traits=Traits(charms=CharmTraits(pulls_bad=True), hooks=on(CharmCaught, _show_hallmark)),
    scaled=lambda percent: Traits(score=ScoreTraits(worth_per_charm=percent / 100)),
)

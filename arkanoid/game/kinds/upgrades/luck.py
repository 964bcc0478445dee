"""Upgrades that bring more charms, and make more of each."""

from math import dist

from arkanoid.game.kinds.drops import MOST_FALLING, WEIGHTS, draw, pick
from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.events import BrickBroken, CharmCaught
from arkanoid.game.state.field import WIDTH
from arkanoid.game.state.paddle import Family, Paddle, Upgrade
from arkanoid.game.state.traits import CharmTraits, ScoreTraits, Traits
from arkanoid.game.state.triggers import RanOut, Stepped
from arkanoid.game.state.world import World
from arkanoid.game.systems.charms import CHARM_RADIUS, catch, let_fall
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.upgrades.actions import counts_up, share, show, top_of
from arkanoid.game.systems.upgrades.damage import Place, volley

GIFTS = [kind for kind in WEIGHTS if kind.seconds and not kind.bad]  # all run out, so waiting gathers no coins or lives
PASSING = 110.0  # px between a ball and a charm
SEEN_SECONDS = 0.15  # for which a new charm is left alone, so that the player sees what it was


def _drop_more(world: World, paddle: Paddle, broken: BrickBroken) -> None:
    if kind := draw(world, share(world, JEWELLING)):
        let_fall(world, kind, broken.x, broken.y)
        show(world, paddle, JEWELLING, (broken.x, broken.y))


def _wax(world: World, paddle: Paddle, stepped: Stepped) -> None:
    if counts_up(world, MOON_PHASE, stepped.dt):
        show(world, paddle, MOON_PHASE, _give(world))


def _give(world: World) -> Place:
    place = WIDTH * world.chance(Purpose.EFFECTS).between(0.2, 0.8), CHARM_RADIUS
    let_fall(world, pick(world, GIFTS), *place)
    return place


def _sound_alarm(world: World, paddle: Paddle, caught: CharmCaught) -> None:
    volley(world, paddle, ALARM, top_of(paddle), world.upgrades.amounts[ALARM])


def _prolong(world: World, paddle: Paddle, caught: CharmCaught) -> None:
    if not caught.kind.bad and (running := paddle.active_charms.get(caught.kind)):
        running.seconds += caught.kind.seconds * share(world, EIGHT_DAY)
        show(world, paddle, EIGHT_DAY, top_of(paddle))


def _collect(world: World, paddle: Paddle, stepped: Stepped) -> None:
    for charm in world.charms:
        place = charm.x, charm.y
        ball = next((ball for ball in world.balls if dist((ball.x, ball.y), place) < PASSING), None)
        if ball and charm.age >= SEEN_SECONDS:
            owner, world.charms = world.paddles[ball.owner], [other for other in world.charms if other is not charm]
            show(world, owner, CHATELAINE, place, None if charm.kind.bad else top_of(owner))
            if not charm.kind.bad:
                catch(world, owner, charm.kind)
            return  # one in a step, as a catch may change the rest


def _fall_again(world: World, paddle: Paddle, ended: RanOut) -> None:
    if not ended.kind.bad:
        for _ in range(min(world.upgrades.amounts[PERPETUAL], MOST_FALLING - len(world.charms))):
            show(world, paddle, PERPETUAL, top_of(paddle), _give(world))


def _show_hallmark(world: World, paddle: Paddle, caught: CharmCaught) -> None:
    if caught.kind.seconds:
        show(world, paddle, HALLMARK, top_of(paddle))


JEWELLING = Upgrade(
    "jewelling", family=Family.LUCK, amounts=(60, 120, 180), traits=Traits(hooks=on(BrickBroken, _drop_more))
)
MOON_PHASE = Upgrade("moon_phase", family=Family.LUCK, amounts=(10, 7), traits=Traits(hooks=on(Stepped, _wax)))
ALARM = Upgrade("alarm", family=Family.LUCK, amounts=(3, 5), traits=Traits(hooks=on(CharmCaught, _sound_alarm)))
EIGHT_DAY = Upgrade(
    "eight_day",
    family=Family.LUCK,
    amounts=(20, 50),
    unlock=6,
    traits=Traits(charms=CharmTraits(kept_between_rounds=True), hooks=on(CharmCaught, _prolong)),
)
CHATELAINE = Upgrade("chatelaine", family=Family.LUCK, unlock=14, traits=Traits(hooks=on(Stepped, _collect)))
PERPETUAL = Upgrade(
    "perpetual", family=Family.LUCK, amounts=(2, 3), unlock=22, traits=Traits(hooks=on(RanOut, _fall_again))
)
HALLMARK = Upgrade(
    "hallmark",
    family=Family.LUCK,
    amounts=(15,),
    price=100,
    unlock=30,
    traits=Traits(charms=CharmTraits(pulls_bad=True), hooks=on(CharmCaught, _show_hallmark)),
    scaled=lambda percent: Traits(score=ScoreTraits(worth_per_charm=percent / 100)),
)

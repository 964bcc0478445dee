"""Upgrades that bring more charms, and make more of each."""

from math import dist

from arkanoid.game.kinds.drops import MOST_FALLING, WEIGHTS, draw, pick
from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.events import BrickBroken, CharmCaught
from arkanoid.game.state.field import WIDTH
from arkanoid.game.state.moments import RanOut, Stepped
from arkanoid.game.state.paddle import Paddle, Upgrade, Way
from arkanoid.game.state.traits import Traits
from arkanoid.game.state.world import World
from arkanoid.game.systems.blows import Place, volley
from arkanoid.game.systems.effects import CHARM_RADIUS, catch, let_fall, on
from arkanoid.game.systems.moments import at
from arkanoid.game.systems.works import counts_up, share, show, top_of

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
    volley(world, paddle, ALARM, top_of(paddle), world.amounts[ALARM])


def _prolong(world: World, paddle: Paddle, caught: CharmCaught) -> None:
    if not caught.kind.bad and (running := paddle.effects.get(caught.kind)):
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
        for _ in range(min(world.amounts[PERPETUAL], MOST_FALLING - len(world.charms))):
            show(world, paddle, PERPETUAL, top_of(paddle), _give(world))


def _show_hallmark(world: World, paddle: Paddle, caught: CharmCaught) -> None:
    if caught.kind.seconds:
        show(world, paddle, HALLMARK, top_of(paddle))


JEWELLING = Upgrade(
    "jewelling", way=Way.CHARMS, amounts=(60, 120, 180), traits=Traits(hooks=on(BrickBroken, _drop_more))
)
MOON_PHASE = Upgrade("moon_phase", way=Way.CHARMS, amounts=(10, 7), traits=Traits(moments=at(Stepped, _wax)))
ALARM = Upgrade("alarm", way=Way.CHARMS, amounts=(3, 5), traits=Traits(hooks=on(CharmCaught, _sound_alarm)))
EIGHT_DAY = Upgrade(
    "eight_day",
    way=Way.CHARMS,
    amounts=(20, 50),
    unlock=6,
    traits=Traits(keeps_charms=True, hooks=on(CharmCaught, _prolong)),
)
CHATELAINE = Upgrade("chatelaine", way=Way.CHARMS, unlock=14, traits=Traits(moments=at(Stepped, _collect)))
PERPETUAL = Upgrade(
    "perpetual", way=Way.CHARMS, amounts=(2, 3), unlock=22, traits=Traits(moments=at(RanOut, _fall_again))
)
HALLMARK = Upgrade(
    "hallmark",
    way=Way.CHARMS,
    amounts=(15,),
    price=100,
    unlock=30,
    traits=Traits(pulls_bad=True, hooks=on(CharmCaught, _show_hallmark)),
    scaled=lambda percent: Traits(worth_per_charm=percent / 100),
)

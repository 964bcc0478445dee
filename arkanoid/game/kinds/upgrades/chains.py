"""Upgrades that keep a chain alive, and make it break bricks."""

from arkanoid.game.kinds.charms import EMBER
from arkanoid.game.kinds.upgrades.prices import faster
from arkanoid.game.state.events import ChainEnded, ChainRaised, PaddleHit
from arkanoid.game.state.paddle import Family, Paddle, Upgrade
from arkanoid.game.state.traits import ChainTraits, Traits
from arkanoid.game.state.triggers import ChainCold
from arkanoid.game.state.world import World
from arkanoid.game.systems.chain import keep_warm
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.spring import wind
from arkanoid.game.systems.upgrades.actions import holders, lend, share, show, top_of
from arkanoid.game.systems.upgrades.damage import volley


def _repeat(world: World, paddle: Paddle, raised: ChainRaised) -> None:
    volley(world, paddle, REPEATER, (raised.x, raised.y), world.upgrades.amounts[REPEATER])


def _rekindle(world: World, paddle: Paddle, hit: PaddleHit) -> None:
    if world.chain.links and abs(hit.grip) <= share(world, DEADBEAT):
        keep_warm(world)
        show(world, paddle, DEADBEAT, (hit.x, hit.y))


def _temper(world: World, paddle: Paddle, raised: ChainRaised) -> None:
    lend(world, paddle, EMBER, world.upgrades.amounts[TEMPERING])
    show(world, paddle, TEMPERING, (raised.x, raised.y))


def _spend_spring(world: World, paddle: Paddle, cold: ChainCold) -> None:
    payer, cost = max(holders(world, REMONTOIRE), key=lambda holder: holder.spring.charge), share(world, REMONTOIRE)
    if world.chain.multiplier > 1 and payer.spring.charge >= cost:
        wind(world, payer, -cost)
        keep_warm(world)
        show(world, payer, REMONTOIRE, top_of(payer))


def _ring_out(world: World, paddle: Paddle, ended: ChainEnded) -> None:
    if not world.life.stopped and paddle is holders(world, SONNERIE)[0]:  # every paddle hears it
        volley(world, paddle, SONNERIE, top_of(paddle), ended.links // world.upgrades.amounts[SONNERIE])


def _show_rise(world: World, paddle: Paddle, raised: ChainRaised) -> None:
    show(world, paddle, FAST_TRAIN, (raised.x, raised.y))


FUSEE = Upgrade(
    "fusee",
    family=Family.CHAINS,
    amounts=(30, 50),
    scaled=lambda percent: Traits(chain=ChainTraits(cooling=1 - percent / 100)),
)
REPEATER = Upgrade("repeater", family=Family.CHAINS, amounts=(2, 3), traits=Traits(hooks=on(ChainRaised, _repeat)))
DEADBEAT = Upgrade("deadbeat", family=Family.CHAINS, amounts=(60,), traits=Traits(hooks=on(PaddleHit, _rekindle)))
TEMPERING = Upgrade(
    "tempering", family=Family.CHAINS, amounts=(1, 2), unlock=3, traits=Traits(hooks=on(ChainRaised, _temper))
)
REMONTOIRE = Upgrade(
    "remontoire", family=Family.CHAINS, amounts=(20,), unlock=11, traits=Traits(hooks=on(ChainCold, _spend_spring))
)
SONNERIE = Upgrade(
    "sonnerie", family=Family.CHAINS, amounts=(2,), unlock=19, traits=Traits(hooks=on(ChainEnded, _ring_out))
)
FAST_TRAIN = Upgrade(
    "fast_train",
    family=Family.CHAINS,
    amounts=(5,),
    price=8,
    unlock=27,
    traits=Traits(hooks=on(ChainRaised, _show_rise)),
    scaled=lambda links: Traits(chain=ChainTraits(links_per_multiple=links)),
    costs=faster,
)

"""The Chains family: upgrades that keep a chain going, and make it destroy bricks."""

from arkanoid.game.kinds.charms import EMBER
from arkanoid.game.kinds.upgrades.prices import faster_balls
from arkanoid.game.state.effects import Family, Upgrade
from arkanoid.game.state.events import ChainEnded, ChainRaised, PaddleHit
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.traits import ChainTraits, Traits
from arkanoid.game.state.triggers import ChainEnding
from arkanoid.game.state.world import World
from arkanoid.game.systems.chain import renew_chain
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.spring import charge_spring
from arkanoid.game.systems.upgrades.actions import amount, holders, lend_charm, share, show, top_of
from arkanoid.game.systems.upgrades.damage import damage_nearest

FUSEE = Upgrade(
    "fusee",
    family=Family.CHAINS,
    amounts=(30, 50),
    scaled=lambda percent: Traits(chain=ChainTraits(cooling=1 - percent / 100)),
)


def _damage_on_rise(world: World, paddle: Paddle, raised: ChainRaised) -> None:
    """Damage the nearest bricks whenever the chain's multiplier rises."""
    damage_nearest(world, paddle, REPEATER, (raised.x, raised.y), amount(world, REPEATER))


REPEATER = Upgrade(
    "repeater",
    family=Family.CHAINS,
    amounts=(2, 3),
    traits=Traits(hooks=on(ChainRaised, _damage_on_rise)),
)


def _renew_on_middle_bounce(world: World, paddle: Paddle, bounce: PaddleHit) -> None:
    """Give the chain its full time again when a ball bounces off the middle of the paddle."""
    if world.chain.links and abs(bounce.grip) <= share(world, DEADBEAT):
        renew_chain(world)
        show(world, paddle, DEADBEAT, (bounce.x, bounce.y))


DEADBEAT = Upgrade(
    "deadbeat",
    family=Family.CHAINS,
    amounts=(60,),
    traits=Traits(hooks=on(PaddleHit, _renew_on_middle_bounce)),
)


def _lend_ember(world: World, paddle: Paddle, raised: ChainRaised) -> None:
    """Give the paddle the Ember charm for some seconds whenever the chain's multiplier rises."""
    lend_charm(world, paddle, EMBER, amount(world, TEMPERING))
    show(world, paddle, TEMPERING, (raised.x, raised.y))


TEMPERING = Upgrade(
    "tempering",
    family=Family.CHAINS,
    amounts=(1, 2),
    unlock=3,
    traits=Traits(hooks=on(ChainRaised, _lend_ember)),
)


def _pay_to_keep_chain(world: World, paddle: Paddle, ending: ChainEnding) -> None:
    """Spend some of the fullest spring to keep a chain that is about to end, if it has a multiplier to lose."""
    payer = max(holders(world, REMONTOIRE), key=lambda holder: holder.spring.charge)
    cost = share(world, REMONTOIRE)
    if world.chain.multiplier > 1 and payer.spring.charge >= cost:
        charge_spring(world, payer, -cost)
        renew_chain(world)
        show(world, payer, REMONTOIRE, top_of(payer))


REMONTOIRE = Upgrade(
    "remontoire",
    family=Family.CHAINS,
    amounts=(20,),
    unlock=11,
    traits=Traits(hooks=on(ChainEnding, _pay_to_keep_chain)),
)


def _damage_on_end(world: World, paddle: Paddle, ended: ChainEnded) -> None:
    """Damage one brick for every so many links of a chain that has ended.

    Every paddle hears of the end, so only the first that has the upgrade acts.
    """
    if not world.life.stopped and paddle is holders(world, SONNERIE)[0]:
        damage_nearest(world, paddle, SONNERIE, top_of(paddle), ended.links // amount(world, SONNERIE))


SONNERIE = Upgrade(
    "sonnerie",
    family=Family.CHAINS,
    amounts=(2,),
    unlock=19,
    traits=Traits(hooks=on(ChainEnded, _damage_on_end)),
)


def _show_rise(world: World, paddle: Paddle, raised: ChainRaised) -> None:
    """Show that the multiplier has risen early. It is the upgrade's trait that makes it do so."""
    show(world, paddle, FAST_TRAIN, (raised.x, raised.y))


FAST_TRAIN = Upgrade(
    "fast_train",
    family=Family.CHAINS,
    amounts=(5,),
    price=8,
    unlock=27,
    traits=Traits(hooks=on(ChainRaised, _show_rise)),
    scaled=lambda links: Traits(chain=ChainTraits(links_per_multiple=links)),
    costs=faster_balls,
)

"""The Chains family: upgrades for a player who never lets the chain end."""

from arkanoid.game.kinds.charms import HASTE, NET
from arkanoid.game.kinds.upgrades.prices import narrower_paddle
from arkanoid.game.state.effects import Combo, Family, Habit, Upgrade
from arkanoid.game.state.events import BallLost, ChainEnded, ChainRaised, PaddleHit
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.traits import ChainTraits, Traits
from arkanoid.game.state.triggers import ChainEnding, Stepped
from arkanoid.game.state.world import World
from arkanoid.game.systems.chain import end_chain, renew_chain
from arkanoid.game.systems.earnings import ONE_TIME, earn
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.spring import charge_spring
from arkanoid.game.systems.upgrades.actions import amount, holders, lend_charm, save_ball, share, show, top_of
from arkanoid.game.systems.upgrades.damage import damage_nearest
from arkanoid.game.systems.upgrades.stances import is_middle, set_width


def _spend_chain_on_ball(world: World, paddle: Paddle, lost: BallLost) -> None:
    """End a chain that has enough links, to save the last ball."""
    if not world.balls and world.chain.links >= amount(world, LIFELINE):
        end_chain(world)
        save_ball(world, paddle, LIFELINE, lost)


LIFELINE = Combo(
    "lifeline", family=Family.CHAINS, amounts=(4,), traits=Traits(hooks=on(BallLost, _spend_chain_on_ball))
)


def _count_kept_chain(world: World, paddle: Paddle, stepped: Stepped) -> None:
    """Count each time that a chain outlives the moment at which it would have ended. A trait makes it do so."""
    counts = world.upgrades.counts
    if 0 < world.chain.warmth <= share(world, FUSEE) < counts.get(FUSEE.key, 0.0):
        earn(world, FUSEE.key, ONE_TIME)
    counts[FUSEE.key] = world.chain.warmth


FUSEE = Upgrade(
    "fusee",
    family=Family.CHAINS,
    habit=Habit.CHAIN,
    combo=LIFELINE,
    amounts=(35, 60),
    traits=Traits(hooks=on(Stepped, _count_kept_chain)),
    scaled=lambda percent: Traits(chain=ChainTraits(cooling=1 - percent / 100)),
)


def _damage_on_rise(world: World, paddle: Paddle, raised: ChainRaised) -> None:
    """Damage the nearest bricks whenever the chain's multiplier rises."""
    damage_nearest(world, paddle, REPEATER, (raised.x, raised.y), amount(world, REPEATER))


REPEATER = Upgrade(
    "repeater",
    family=Family.CHAINS,
    habit=Habit.CHAIN,
    amounts=(5, 7),  # With 8, its own damage could raise the multiplier again and again.
    traits=Traits(hooks=on(ChainRaised, _damage_on_rise)),
)


def _lend_net(world: World, paddle: Paddle, raised: ChainRaised) -> None:
    lend_charm(world, paddle, TIGHTROPE, NET, amount(world, TIGHTROPE))


def _hasten_on_end(world: World, paddle: Paddle, ended: ChainEnded) -> None:
    """Speed the balls up when a chain ends. Every paddle hears of that, so only the first that has the upgrade acts."""
    if not world.life.stopped and paddle is holders(world, TIGHTROPE)[0]:
        lend_charm(world, paddle, TIGHTROPE, HASTE, TIGHTROPE.price)


TIGHTROPE = Upgrade(
    "tightrope",
    family=Family.CHAINS,
    habit=Habit.CHAIN,
    combo=LIFELINE,
    amounts=(2, 4),
    price=5,
    traits=Traits(hooks=on(ChainRaised, _lend_net) + on(ChainEnded, _hasten_on_end)),
)


def _renew_on_middle_bounce(world: World, paddle: Paddle, bounce: PaddleHit) -> None:
    """Give the chain its full time again when a ball bounces off the middle of the paddle."""
    if world.chain.links and is_middle(bounce):
        renew_chain(world)
        show(world, paddle, DEADBEAT, (bounce.x, bounce.y))


DEADBEAT = Upgrade(
    "deadbeat",
    family=Family.CHAINS,
    habit=Habit.MIDDLE,
    traits=Traits(hooks=on(PaddleHit, _renew_on_middle_bounce)),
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
    habit=Habit.CHAIN,
    amounts=(20,),
    traits=Traits(hooks=on(ChainEnding, _pay_to_keep_chain)),
)


def _grow_with_chain(world: World, paddle: Paddle, stepped: Stepped) -> None:
    """Widen each paddle that has the upgrade, by a share for each step that the multiplier has risen."""
    for holder in holders(world, STRETCH):
        set_width(world, holder, STRETCH, 1 + share(world, STRETCH) * (world.chain.multiplier - 1))


STRETCH = Upgrade(
    "stretch",
    family=Family.CHAINS,
    habit=Habit.CHAIN,
    amounts=(10, 20),
    price=22,
    traits=Traits(hooks=on(Stepped, _grow_with_chain)),
    costs=narrower_paddle,
)

"""The Strikes family: upgrades for a player who spends the spring as fast as it charges."""

from arkanoid.game.kinds.charms import REACH, STANDSTILL
from arkanoid.game.state.effects import Combo, Family, Habit, Upgrade
from arkanoid.game.state.events import BallLost, Struck
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.status import Earned
from arkanoid.game.state.traits import ChainTraits, SpringTraits, Traits
from arkanoid.game.state.triggers import BallMet, Stepped
from arkanoid.game.state.world import World
from arkanoid.game.systems.bricks import points_for
from arkanoid.game.systems.earnings import earn
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.upgrades.actions import (
    amount,
    explode,
    holders,
    lend_charm,
    save_ball,
    set_ball_speed,
    share,
    show,
)
from arkanoid.game.systems.upgrades.stances import set_width

CALM_SECONDS = 3.0  # for which a strike calms the balls, with Impatience


def _arm_boomerang(world: World, paddle: Paddle, struck: Struck) -> None:
    """Remember until when a ball will come back."""
    world.upgrades.counts[BOOMERANG.key] = world.time + amount(world, BOOMERANG)


def _bring_ball_back(world: World, paddle: Paddle, lost: BallLost) -> None:
    """Save one ball that falls out soon after a strike."""
    if world.time < world.upgrades.counts.pop(BOOMERANG.key, 0.0):
        save_ball(world, paddle, BOOMERANG, lost)


BOOMERANG = Combo(
    "boomerang",
    family=Family.STRIKES,
    amounts=(9,),
    traits=Traits(hooks=on(Struck, _arm_boomerang) + on(BallLost, _bring_ball_back)),
)


def _count_extra_brick(world: World, paddle: Paddle, met: BallMet) -> None:
    """Count a brick that a strike reaches only by its extra power. It is the upgrade's trait that adds the power."""
    brick = world.grid.breakable(met.cell)
    if brick and 0 < met.ball.strike_power <= amount(world, LONG_STROKE) and not met.ball.cause:
        points = points_for(world, brick, paddle.index) * world.chain.multiplier
        earn(world, LONG_STROKE.key, Earned(points=points, bricks=1))
        show(world, paddle, LONG_STROKE, world.grid.centre(met.cell))


LONG_STROKE = Upgrade(
    "long_stroke",
    family=Family.STRIKES,
    habit=Habit.STRIKE,
    amounts=(2, 4, 6),
    traits=Traits(hooks=on(BallMet, _count_extra_brick)),
    scaled=lambda bricks: Traits(spring=SpringTraits(extra_power=bricks)),
)


def _show_cheap_strike(world: World, paddle: Paddle, struck: Struck) -> None:
    """Show that a strike cost less. It is the upgrade's trait that lowers the cost."""
    show(world, paddle, FREE_HAND, (struck.x, struck.y))


FREE_HAND = Upgrade(
    "free_hand",
    family=Family.STRIKES,
    habit=Habit.STRIKE,
    combo=BOOMERANG,
    amounts=(50, 75),
    price=100,
    traits=Traits(chain=ChainTraits(only_strikes=True), hooks=on(Struck, _show_cheap_strike)),
    scaled=lambda percent: Traits(spring=SpringTraits(strike_cost=1 - percent / 100)),
)


def _calm_balls(world: World, paddle: Paddle, struck: Struck) -> None:
    """Slow the balls, and remember until when."""
    world.upgrades.counts[IMPATIENCE.key] = world.time + CALM_SECONDS
    show(world, paddle, IMPATIENCE, (struck.x, struck.y))


def _set_impatient_speed(world: World, paddle: Paddle, stepped: Stepped) -> None:
    is_calm = world.time < world.upgrades.counts.get(IMPATIENCE.key, 0.0)
    set_ball_speed(world, IMPATIENCE, 1 - share(world, IMPATIENCE) if is_calm else 1 + IMPATIENCE.price / 100)


IMPATIENCE = Upgrade(
    "impatience",
    family=Family.STRIKES,
    habit=Habit.STRIKE,
    combo=BOOMERANG,
    amounts=(18, 30),
    price=18,
    traits=Traits(hooks=on(Struck, _calm_balls) + on(Stepped, _set_impatient_speed)),
)


def _lend_standstill(world: World, paddle: Paddle, struck: Struck) -> None:
    lend_charm(world, paddle, HACKING, STANDSTILL, amount(world, HACKING))


HACKING = Upgrade(
    "hacking",
    family=Family.STRIKES,
    habit=Habit.STRIKE,
    amounts=(2, 3),
    traits=Traits(hooks=on(Struck, _lend_standstill)),
)


def _explode_struck_bricks(world: World, paddle: Paddle, met: BallMet) -> None:
    """Set off a blast at each brick that a striking ball meets."""
    if met.ball.strike_power:
        explode(world, paddle, OVERWOUND, met.cell)


OVERWOUND = Upgrade(
    "overwound",
    family=Family.STRIKES,
    habit=Habit.STRIKE,
    makes=(Family.BLASTS,),
    price=100,
    traits=Traits(spring=SpringTraits(never_full=True), hooks=on(BallMet, _explode_struck_bricks)),
)


def _lend_reach(world: World, paddle: Paddle, struck: Struck) -> None:
    lend_charm(world, paddle, BROAD_STRIKE, REACH, amount(world, BROAD_STRIKE))


def _pinch_while_full(world: World, paddle: Paddle, stepped: Stepped) -> None:
    for holder in holders(world, BROAD_STRIKE):
        set_width(world, holder, BROAD_STRIKE, 1 - BROAD_STRIKE.price / 100 if holder.spring.full else 1.0)


BROAD_STRIKE = Upgrade(
    "broad_strike",
    family=Family.STRIKES,
    habit=Habit.STRIKE,
    amounts=(4, 6),
    price=20,
    traits=Traits(hooks=on(Struck, _lend_reach) + on(Stepped, _pinch_while_full)),
)

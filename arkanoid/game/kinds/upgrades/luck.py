"""The Luck family: upgrades for a player who chases every charm."""

from arkanoid.game.kinds.charms import HASTE, NET, PINCH
from arkanoid.game.kinds.drops import MOST_FALLING, WEIGHTS, pick_charm, roll_for_charm
from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.effects import Combo, Family, Habit, Upgrade
from arkanoid.game.state.events import BallLost, BrickBroken, CharmCaught
from arkanoid.game.state.field import WIDTH
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.traits import CharmTraits, Traits
from arkanoid.game.state.triggers import CharmMissed
from arkanoid.game.state.world import World
from arkanoid.game.systems.charms import CHARM_RADIUS, apply_effects, let_fall
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.upgrades.actions import amount, is_lucky, lend_charm, save_ball, share, show, top_of
from arkanoid.game.systems.upgrades.damage import damage_nearest

# The charms that upgrades give. All of them run out, so a player cannot gather coins or lives with them.
GIFTS = [kind for kind in WEIGHTS if kind.seconds and not kind.bad]


def _spend_charm_on_ball(world: World, paddle: Paddle, lost: BallLost) -> None:
    """Save the last ball by ending the good charm that has the least time left."""
    good = [kind for kind in paddle.active_charms if not kind.bad]
    if good and not world.balls:
        del paddle.active_charms[min(good, key=lambda kind: paddle.active_charms[kind].seconds)]
        apply_effects(world, paddle)
        save_ball(world, paddle, LUCKY_ESCAPE, lost)


LUCKY_ESCAPE = Combo("lucky_escape", family=Family.LUCK, traits=Traits(hooks=on(BallLost, _spend_charm_on_ball)))


def _drop_extra_charm(world: World, paddle: Paddle, broken: BrickBroken) -> None:
    """Give a destroyed brick a second chance to drop a charm."""
    if kind := roll_for_charm(world, luck=share(world, JEWELLING)):
        let_fall(world, kind, broken.x, broken.y)
        show(world, paddle, JEWELLING, (broken.x, broken.y))


JEWELLING = Upgrade(
    "jewelling",
    family=Family.LUCK,
    habit=Habit.CATCH,
    combo=LUCKY_ESCAPE,
    amounts=(25, 50, 75),
    traits=Traits(hooks=on(BrickBroken, _drop_extra_charm)),
)


def _lend_net(world: World, paddle: Paddle, caught: CharmCaught) -> None:
    if not caught.kind.bad:
        lend_charm(world, paddle, LUCKY_NET, NET, amount(world, LUCKY_NET))


def _pinch_on_miss(world: World, paddle: Paddle, missed: CharmMissed) -> None:
    if not missed.kind.bad:
        lend_charm(world, paddle, LUCKY_NET, PINCH, LUCKY_NET.price)


LUCKY_NET = Upgrade(
    "lucky_net",
    family=Family.LUCK,
    habit=Habit.CATCH,
    combo=LUCKY_ESCAPE,
    amounts=(1, 2),
    price=8,
    traits=Traits(hooks=on(CharmCaught, _lend_net) + on(CharmMissed, _pinch_on_miss)),
)


def _damage_on_catch(world: World, paddle: Paddle, caught: CharmCaught) -> None:
    """Damage the bricks nearest to the paddle whenever it catches a charm."""
    damage_nearest(world, paddle, ALARM, top_of(paddle), amount(world, ALARM))


ALARM = Upgrade(
    "alarm",
    family=Family.LUCK,
    habit=Habit.CATCH,
    amounts=(2, 4),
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
    traits=Traits(charms=CharmTraits(kept_between_rounds=True), hooks=on(CharmCaught, _prolong_charm)),
)


def _drop_another_charm(world: World, paddle: Paddle, caught: CharmCaught) -> None:
    """By chance, answer a good charm with another, from a random place on the ceiling."""
    if not caught.kind.bad and len(world.charms) < MOST_FALLING and is_lucky(world, LUCKY_STREAK):
        point = WIDTH * world.chance(Purpose.EFFECTS).between(0.2, 0.8), CHARM_RADIUS
        let_fall(world, pick_charm(world, GIFTS), *point)
        show(world, paddle, LUCKY_STREAK, point)


def _hasten_on_miss(world: World, paddle: Paddle, missed: CharmMissed) -> None:
    if not missed.kind.bad:
        lend_charm(world, paddle, LUCKY_STREAK, HASTE, LUCKY_STREAK.price)


LUCKY_STREAK = Upgrade(
    "lucky_streak",
    family=Family.LUCK,
    habit=Habit.CATCH,
    amounts=(45, 70),
    price=5,
    traits=Traits(hooks=on(CharmCaught, _drop_another_charm) + on(CharmMissed, _hasten_on_miss)),
)


def _turn_bad_charm_good(world: World, paddle: Paddle, caught: CharmCaught) -> None:
    """Replace a bad charm that has just been caught with a random good one."""
    if caught.kind.bad:
        paddle.active_charms.pop(caught.kind, None)
        apply_effects(world, paddle)
        gift = pick_charm(world, GIFTS)
        lend_charm(world, paddle, TURNABOUT, gift, gift.seconds)


def _suffer_missed_charm(world: World, paddle: Paddle, missed: CharmMissed) -> None:
    if missed.kind.bad and missed.kind.seconds:
        lend_charm(world, paddle, TURNABOUT, missed.kind, missed.kind.seconds)


TURNABOUT = Upgrade(
    "turnabout",
    family=Family.LUCK,
    habit=Habit.CATCH,
    price=100,
    traits=Traits(
        charms=CharmTraits(allows_bad=True),
        hooks=on(CharmCaught, _turn_bad_charm_good) + on(CharmMissed, _suffer_missed_charm),
    ),
)

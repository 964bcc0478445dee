"""The Care family: upgrades for a player who uses the middle of the paddle, and keeps the spring full."""

from arkanoid.game.kinds.charms import HASTE, PINCH
from arkanoid.game.state.effects import Combo, Family, Habit, Upgrade
from arkanoid.game.state.events import BallLost, PaddleHit, RewindEnded, Struck
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.traits import BoardTraits, BodyTraits, ScoreTraits, SpringTraits, Traits
from arkanoid.game.state.triggers import BallMet, Stepped
from arkanoid.game.state.world import World
from arkanoid.game.systems.earnings import ONE_TIME, earn
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.spring import charge_spring
from arkanoid.game.systems.upgrades.actions import (
    add_ball,
    amount,
    falling_balls,
    holders,
    lend_charm,
    save_ball,
    share,
    show,
)
from arkanoid.game.systems.upgrades.damage import damage_nearest
from arkanoid.game.systems.upgrades.stances import is_middle

DANGER_HEIGHT = 150.0  # px above the paddles, within which Last Moment slows time


def _slow_time_before_miss(world: World, paddle: Paddle, stepped: Stepped) -> None:
    """Slow time while a spring is full, and the last ball is low and about to pass every paddle."""
    if len(world.balls) > 1 or not any(holder.spring.full for holder in holders(world, NEST_EGG)):
        return
    for ball in falling_balls(world):
        _distance, x = ball.landing(world.ball_radius)
        if ball.y > PADDLE_TOP - DANGER_HEIGHT and all(abs(x - each.x) > each.width / 2 for each in world.paddles):
            if world.timing.tempo == 1:
                show(world, paddle, LAST_MOMENT, (ball.x, ball.y))
            world.timing.tempo = min(world.timing.tempo, 1 - share(world, LAST_MOMENT))


LAST_MOMENT = Combo(
    "last_moment", family=Family.CARE, amounts=(70,), traits=Traits(hooks=on(Stepped, _slow_time_before_miss))
)

HUNTER_CASE = Upgrade(
    "hunter_case",
    family=Family.CARE,
    amounts=(10, 25),
    scaled=lambda percent: Traits(body=BodyTraits(width=1 + percent / 100)),
)


def _reward_middle(world: World, paddle: Paddle, bounce: PaddleHit) -> None:
    """Damage the nearest bricks for a bounce off the middle, and speed the balls up for one off an edge."""
    if is_middle(bounce):
        damage_nearest(world, paddle, BULLSEYE, (bounce.x, bounce.y), amount(world, BULLSEYE))
    else:
        lend_charm(world, paddle, BULLSEYE, HASTE, BULLSEYE.price)


BULLSEYE = Upgrade(
    "bullseye",
    family=Family.CARE,
    habit=Habit.MIDDLE,
    combo=LAST_MOMENT,
    amounts=(3, 5),
    price=4,
    traits=Traits(hooks=on(PaddleHit, _reward_middle)),
)


def _damage_while_full(world: World, paddle: Paddle, met: BallMet) -> None:
    """Damage the next nearest bricks too, when a ball meets a brick while the spring is full."""
    if paddle.spring.full:
        damage_nearest(world, paddle, NEST_EGG, world.grid.centre(met.cell), amount(world, NEST_EGG), spare=met.cell)


def _pinch_on_strike(world: World, paddle: Paddle, struck: Struck) -> None:
    lend_charm(world, paddle, NEST_EGG, PINCH, NEST_EGG.price)


NEST_EGG = Upgrade(
    "nest_egg",
    family=Family.CARE,
    habit=Habit.SAVE,
    combo=LAST_MOMENT,
    amounts=(2, 3),
    price=5,
    traits=Traits(hooks=on(BallMet, _damage_while_full) + on(Struck, _pinch_on_strike)),
)


def parachute_ready(world: World) -> bool:
    """Return whether a paddle has the Parachute, and it is packed."""
    needed = world.upgrades.amounts.get(PARACHUTE)
    return needed is not None and world.upgrades.counts.get(PARACHUTE.key, 0.0) >= needed


def _pack_parachute(world: World, paddle: Paddle, bounce: PaddleHit) -> None:
    """Count the bounces in a row that come off the middle, until the Parachute is packed."""
    if not parachute_ready(world):
        counts = world.upgrades.counts
        counts[PARACHUTE.key] = counts.get(PARACHUTE.key, 0.0) + 1 if is_middle(bounce) else 0.0


def _save_last_ball(world: World, paddle: Paddle, lost: BallLost) -> None:
    if not world.balls and parachute_ready(world):
        world.upgrades.counts[PARACHUTE.key] = 0.0
        save_ball(world, paddle, PARACHUTE, lost)


PARACHUTE = Upgrade(
    "parachute",
    family=Family.CARE,
    habit=Habit.MIDDLE,
    amounts=(7, 4),
    traits=Traits(hooks=on(PaddleHit, _pack_parachute) + on(BallLost, _save_last_ball)),
)


def _count_slow_bounce(world: World, paddle: Paddle, bounce: PaddleHit) -> None:
    """Count a bounce that was made easier. It is the upgrade's traits that slow the ball."""
    earn(world, REGULATOR.key, ONE_TIME)


REGULATOR = Upgrade(
    "regulator",
    family=Family.CARE,
    amounts=(8,),
    price=15,
    traits=Traits(hooks=on(PaddleHit, _count_slow_bounce)),
    scaled=lambda percent: Traits(board=BoardTraits(ball_speed=1 - percent / 100, shows_path=True)),
    costs=lambda percent: Traits(score=ScoreTraits(worth=1 - percent / 100)),
)


def _leave_twin(world: World, paddle: Paddle, ended: RewindEnded) -> None:
    """After a rewind, charge the spring again, and send a twin of the ball upwards.

    Every paddle hears of the rewind, so only the first that has the upgrade adds the twin.
    """
    charge_spring(world, paddle, share(world, SECOND_WIND))
    if world.balls and paddle is holders(world, SECOND_WIND)[0]:
        ball = world.balls[0]
        add_ball(world, paddle, SECOND_WIND, (ball.x, ball.y))


SECOND_WIND = Upgrade(
    "second_wind",
    family=Family.CARE,
    habit=Habit.SAVE,
    amounts=(50, 80),
    price=60,
    traits=Traits(hooks=on(RewindEnded, _leave_twin)),
    costs=lambda percent: Traits(spring=SpringTraits(strike_cost=1 + percent / 100)),
)

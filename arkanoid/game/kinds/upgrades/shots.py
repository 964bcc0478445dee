"""The Shots family: upgrades for a player who stands still under the bricks, and shoots them down."""

from collections.abc import Sequence
from math import dist

from arkanoid.game.state.bodies import Shot
from arkanoid.game.state.effects import Combo, Family, Habit, Upgrade
from arkanoid.game.state.events import (
    PaddleHit,
    ShotsFired,
)
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.traits import (
    BallTraits,
    Traits,
)
from arkanoid.game.state.triggers import (
    ShotMet,
    ShotMissed,
    Stepped,
)
from arkanoid.game.state.world import World
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.shots import muzzles
from arkanoid.game.systems.spring import charge_spring
from arkanoid.game.systems.upgrades.actions import (
    add_shot,
    amount,
    count_up,
    explode,
    falling_balls,
    holders,
    share,
    show,
    throw_up,
    top_of,
)
from arkanoid.game.systems.upgrades.stances import is_still, set_width

RECOIL_SPACING = 26.0  # px between the shots of one bounce


def _fire_from_paddle(world: World, paddle: Paddle, upgrade: Upgrade, xs: Sequence[float]) -> None:
    """Fire a shot from the top of a paddle at each x, and show that an upgrade did so."""
    for x in xs:
        add_shot(world, paddle, upgrade, (x, PADDLE_TOP))
    world.events.append(ShotsFired(*top_of(paddle), owner=paddle.index))
    show(world, paddle, upgrade, top_of(paddle))


def _shoot_balls_up(world: World, paddle: Paddle, stepped: Stepped) -> None:
    """Let a shot knock a falling ball back up. The amount is how near it must pass, in px."""
    for ball in falling_balls(world):
        if any(dist((ball.x, ball.y), (shot.x, shot.y)) < amount(world, TRICK_SHOT) for shot in world.shots):
            throw_up(world, TRICK_SHOT, ball)


TRICK_SHOT = Combo("trick_shot", family=Family.SHOTS, amounts=(70,), traits=Traits(hooks=on(Stepped, _shoot_balls_up)))


def _fire_while_still(world: World, paddle: Paddle, stepped: Stepped) -> None:
    """Fire so many shots a second, from the left and the right by turns, from each paddle that stands still."""
    rate = amount(world, SENTRY)
    number = int(world.time * rate)
    if number > int((world.time - stepped.dt) * rate):
        for holder in holders(world, SENTRY):
            if is_still(world, holder):
                _fire_from_paddle(world, holder, SENTRY, [muzzles(holder)[number % 2]])


SENTRY = Upgrade(
    "sentry",
    family=Family.SHOTS,
    habit=Habit.STILL,
    combo=TRICK_SHOT,
    makes=(Family.SHOTS,),
    amounts=(3, 4),
    price=35,
    traits=Traits(hooks=on(Stepped, _fire_while_still)),
    costs=lambda percent: Traits(balls=BallTraits(dud_chance=percent / 100)),
)


def _charge_on_hit(world: World, paddle: Paddle, met: ShotMet) -> None:
    charge_spring(world, paddle, share(world, SHARPSHOOTER))
    show(world, paddle, SHARPSHOOTER, world.grid.centre(met.cell))


def _drain_on_miss(world: World, paddle: Paddle, missed: ShotMissed) -> None:
    charge_spring(world, paddle, -SHARPSHOOTER.price / 100)


SHARPSHOOTER = Upgrade(
    "sharpshooter",
    family=Family.SHOTS,
    combo=TRICK_SHOT,
    needs=Family.SHOTS,
    amounts=(4, 7),
    price=4,
    traits=Traits(hooks=on(ShotMet, _charge_on_hit) + on(ShotMissed, _drain_on_miss)),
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


def _drill_through(world: World, paddle: Paddle, met: ShotMet) -> None:
    """Let a shot go on past the brick that it has hit, up to a limit, by starting a new one just above that brick."""
    x = met.shot.x
    _brick_x, brick_y = world.grid.centre(met.cell)
    above = brick_y - world.grid.cell_height / 2 - 1
    if met.shot.drilled < amount(world, PIVOT_DRILL) and above > 0:
        world.shots.append(Shot(x, above, x, above, paddle.index, drilled=met.shot.drilled + 1, cause=PIVOT_DRILL.key))
        show(world, paddle, PIVOT_DRILL, (x, brick_y))


PIVOT_DRILL = Upgrade(
    "pivot_drill",
    family=Family.SHOTS,
    needs=Family.SHOTS,
    amounts=(1, 2),
    traits=Traits(hooks=on(ShotMet, _drill_through)),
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
    amounts=(6, 4),
    traits=Traits(hooks=on(ShotMet, _explode_some_shots)),
)


def _widen_while_still(world: World, paddle: Paddle, stepped: Stepped) -> None:
    for holder in holders(world, DIG_IN):
        factor = 1 + share(world, DIG_IN) if is_still(world, holder) else 1 - DIG_IN.price / 100
        set_width(world, holder, DIG_IN, factor)


DIG_IN = Upgrade(
    "dig_in",
    family=Family.SHOTS,
    habit=Habit.STILL,
    amounts=(25, 50),
    price=22,
    traits=Traits(hooks=on(Stepped, _widen_while_still)),
)

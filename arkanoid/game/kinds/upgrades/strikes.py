"""The Strikes family: upgrades that charge the spring, and make more of each strike."""

from math import atan2, tau

from arkanoid.game.kinds.charms import STANDSTILL
from arkanoid.game.state.effects import Family, Upgrade
from arkanoid.game.state.events import PaddleHit, Struck
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.spring import STRIKE_COST
from arkanoid.game.state.traits import SpringTraits, Traits
from arkanoid.game.state.triggers import BallMet, HandTurned, Stepped
from arkanoid.game.state.world import World
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.spring import begin_strike, charge_spring
from arkanoid.game.systems.upgrades.actions import amount, ball_of, explode, holders, lend_charm, share, show, top_of
from arkanoid.game.systems.upgrades.damage import cells_in_circle, centre_of, send_damage

MOVING_SECONDS = 0.1  # a paddle counts as moving for this long after a move, as a mouse does not report on every step
HACKING_RADIUS = 220.0  # px: the circle that shows the Hacking Lever at work


def _charge_by_moving(world: World, paddle: Paddle, stepped: Stepped) -> None:
    """Charge the spring of each paddle that has the upgrade and is moving."""
    for holder in holders(world, ROTOR):
        if world.time - holder.moved_at < MOVING_SECONDS:
            charge_spring(world, holder, share(world, ROTOR) * stepped.dt)


ROTOR = Upgrade(
    "rotor",
    family=Family.STRIKES,
    amounts=(5, 9),
    traits=Traits(hooks=on(Stepped, _charge_by_moving)),
)


def _show_long_stroke(world: World, paddle: Paddle, struck: Struck) -> None:
    """Show that a strike has more power. It is the upgrade's trait that adds the power."""
    show(world, paddle, LONG_STROKE, (struck.x, struck.y))


LONG_STROKE = Upgrade(
    "long_stroke",
    family=Family.STRIKES,
    amounts=(2, 4, 6),
    traits=Traits(hooks=on(Struck, _show_long_stroke)),
    scaled=lambda bricks: Traits(spring=SpringTraits(extra_power=bricks)),
)


def _damage_under_hand(world: World, paddle: Paddle, turned: HandTurned) -> None:
    """Damage the bricks that the aiming hand has just swept over. The upgrade's amount is the hand's length."""
    ball = turned.ball
    for cell in cells_in_circle(world, (ball.x, ball.y), amount(world, TOURBILLON)):
        x, y = centre_of(world, cell)
        angle = atan2(x - ball.x, ball.y - y)
        if (angle - turned.start) % tau < turned.end - turned.start:
            send_damage(world, paddle, cell)
            show(world, paddle, TOURBILLON, (x, y))


TOURBILLON = Upgrade(
    "tourbillon",
    family=Family.STRIKES,
    amounts=(200,),
    traits=Traits(hooks=on(HandTurned, _damage_under_hand)),
)


def _refund_strike(world: World, paddle: Paddle, struck: Struck) -> None:
    """Give the spring back a share of what a strike costs."""
    charge_spring(world, paddle, STRIKE_COST * share(world, FLYBACK))
    show(world, paddle, FLYBACK, (struck.x, struck.y), to=top_of(paddle))


FLYBACK = Upgrade(
    "flyback",
    family=Family.STRIKES,
    amounts=(60, 80),
    unlock=4,
    traits=Traits(hooks=on(Struck, _refund_strike)),
)


def _lend_standstill(world: World, paddle: Paddle, struck: Struck) -> None:
    """Give the paddle the Standstill charm for some seconds at each strike."""
    lend_charm(world, paddle, STANDSTILL, amount(world, HACKING))
    show(world, paddle, HACKING, (struck.x, struck.y), radius=HACKING_RADIUS)


HACKING = Upgrade(
    "hacking",
    family=Family.STRIKES,
    amounts=(2, 3),
    unlock=12,
    traits=Traits(hooks=on(Struck, _lend_standstill)),
)


def _strike_on_bounce(world: World, paddle: Paddle, bounce: PaddleHit) -> None:
    """Turn a bounce into a free strike, if the spring holds more than a certain charge."""
    if paddle.spring.charge > share(world, BRIDLE) and (ball := ball_of(world, bounce)):
        begin_strike(world, paddle, ball)
        show(world, paddle, BRIDLE, (bounce.x, bounce.y))


BRIDLE = Upgrade(
    "bridle",
    family=Family.STRIKES,
    amounts=(50,),
    unlock=20,
    traits=Traits(hooks=on(PaddleHit, _strike_on_bounce)),
)


def _explode_struck_bricks(world: World, paddle: Paddle, met: BallMet) -> None:
    """Set off a blast at each brick that a striking ball meets."""
    if met.ball.strike_power:
        explode(world, paddle, OVERWOUND, met.cell)


OVERWOUND = Upgrade(
    "overwound",
    family=Family.STRIKES,
    makes=(Family.BLASTS,),
    price=100,
    unlock=28,
    traits=Traits(spring=SpringTraits(never_full=True), hooks=on(BallMet, _explode_struck_bricks)),
)

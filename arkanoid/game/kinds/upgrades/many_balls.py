"""The Many Balls family: upgrades that fill the field with balls, and put a crowd of them to work."""

from itertools import pairwise
from math import atan2, radians

from arkanoid.game.kinds.upgrades.prices import narrower_paddle
from arkanoid.game.state.effects import Family, Upgrade
from arkanoid.game.state.events import BallLost, BrickBroken, PaddleHit, Struck
from arkanoid.game.state.field import PADDLE_TOP, Point
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.spring import hand_direction
from arkanoid.game.state.traits import Traits
from arkanoid.game.state.triggers import Beat, Stepped
from arkanoid.game.state.world import World
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.upgrades.actions import MOST_UPGRADE_BALLS, add_ball, amount, count_up, is_lucky, show
from arkanoid.game.systems.upgrades.damage import DESTROYING_DAMAGE, cells_on_line, damage_nearest, send_damage_from

FAN_ANGLE = radians(14)  # between the balls of a split strike


def _add_ball_from_some_bricks(world: World, paddle: Paddle, broken: BrickBroken) -> None:
    """Let a ball out of one in every so many destroyed bricks."""
    if count_up(world, OYSTER):
        add_ball(world, paddle, OYSTER, (broken.x, broken.y))


OYSTER = Upgrade(
    "oyster",
    family=Family.MANY_BALLS,
    makes=(Family.MANY_BALLS,),
    amounts=(16, 11, 8),
    traits=Traits(hooks=on(BrickBroken, _add_ball_from_some_bricks)),
)


def _add_second_ball(world: World, paddle: Paddle, stepped: Stepped) -> None:
    """Send another ball up from the paddle, once one ball has been alone for so many seconds."""
    if len(world.balls) != 1:
        world.upgrades.counts[CUCKOO] = 0.0
    elif count_up(world, CUCKOO, stepped.dt):
        add_ball(world, paddle, CUCKOO, (paddle.x, PADDLE_TOP - world.ball_radius))


CUCKOO = Upgrade(
    "cuckoo",
    family=Family.MANY_BALLS,
    makes=(Family.MANY_BALLS,),
    amounts=(6, 4),
    traits=Traits(hooks=on(Stepped, _add_second_ball)),
)


def _split_strike(world: World, paddle: Paddle, struck: Struck) -> None:
    """Add balls that fan out from a strike, to its right and its left by turns. Each destroys one brick."""
    strike_angle = atan2(struck.dx, -struck.dy)
    for number in range(amount(world, RATTRAPANTE)):
        if ball := add_ball(world, paddle, RATTRAPANTE, (struck.x, struck.y)):
            side = -1 if number % 2 else 1
            ball.dx, ball.dy = hand_direction(strike_angle + FAN_ANGLE * (number // 2 + 1) * side)
            ball.strike_power = 1


RATTRAPANTE = Upgrade(
    "rattrapante",
    family=Family.MANY_BALLS,
    makes=(Family.MANY_BALLS,),
    amounts=(1, 2),
    traits=Traits(hooks=on(Struck, _split_strike)),
)


def threads(world: World) -> list[tuple[Point, Point]]:
    """Return the two ends of each of the Necklace's threads, which join each ball to the next."""
    return list(pairwise((ball.x, ball.y) for ball in world.balls[:MOST_UPGRADE_BALLS]))


def _damage_under_threads(world: World, paddle: Paddle, beat: Beat) -> None:
    """Damage the first few bricks that each thread crosses."""
    for start, end in threads(world):
        if cells := cells_on_line(world, start, end)[: amount(world, NECKLACE)]:
            send_damage_from(world, paddle, start, cells)
            show(world, paddle, NECKLACE, start, to=end)


NECKLACE = Upgrade(
    "necklace",
    family=Family.MANY_BALLS,
    makes=(Family.CLOCKWORK,),
    needs=Family.MANY_BALLS,
    amounts=(2, 3),
    unlock=1,
    traits=Traits(hooks=on(Beat, _damage_under_threads)),
)


def _save_some_balls(world: World, paddle: Paddle, lost: BallLost) -> None:
    """By chance, send a ball that falls out back up, unless it was the last."""
    if world.balls and is_lucky(world, BANKING_PINS):
        add_ball(world, paddle, BANKING_PINS, (lost.x, lost.y))


BANKING_PINS = Upgrade(
    "banking_pins",
    family=Family.MANY_BALLS,
    needs=Family.MANY_BALLS,
    amounts=(60, 85),
    unlock=9,
    traits=Traits(hooks=on(BallLost, _save_some_balls)),
)


def _destroy_on_loss(world: World, paddle: Paddle, lost: BallLost) -> None:
    """Destroy the bricks nearest to a ball that falls out, unless it was the last."""
    if world.balls:
        damage_nearest(world, paddle, SWAN_SONG, (lost.x, lost.y), amount(world, SWAN_SONG), damage=DESTROYING_DAMAGE)


SWAN_SONG = Upgrade(
    "swan_song",
    family=Family.MANY_BALLS,
    amounts=(4, 7),
    unlock=17,
    traits=Traits(hooks=on(BallLost, _destroy_on_loss)),
)


def _split_some_bounces(world: World, paddle: Paddle, bounce: PaddleHit) -> None:
    """Add a ball at one in every so many bounces."""
    if count_up(world, NACRE):
        add_ball(world, paddle, NACRE, (bounce.x, bounce.y))


NACRE = Upgrade(
    "nacre",
    family=Family.MANY_BALLS,
    makes=(Family.MANY_BALLS,),
    amounts=(4,),
    price=12,
    unlock=25,
    traits=Traits(hooks=on(PaddleHit, _split_some_bounces)),
    costs=narrower_paddle,
)

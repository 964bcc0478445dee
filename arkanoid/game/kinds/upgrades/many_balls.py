"""Upgrades that fill the board with balls, and put a crowd of them to work."""

from itertools import pairwise
from math import atan2, radians

from arkanoid.game.kinds.upgrades.prices import narrower
from arkanoid.game.state.events import BallLost, BrickBroken, PaddleHit, Struck
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.paddle import Family, Paddle, Upgrade
from arkanoid.game.state.spring import hand_direction
from arkanoid.game.state.traits import Traits
from arkanoid.game.state.triggers import Beat, Stepped
from arkanoid.game.state.world import World
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.upgrades.actions import (
    MOST_UPGRADE_BALLS,
    add_ball,
    counts_up,
    lucky,
    show,
)
from arkanoid.game.systems.upgrades.damage import SMASH, Place, cells_along, send_from, volley

FAN = radians(14)  # between the balls of a split strike


def threads(world: World) -> list[tuple[Place, Place]]:
    """Of the necklace."""
    return list(pairwise((ball.x, ball.y) for ball in world.balls[:MOST_UPGRADE_BALLS]))


def _open_oyster(world: World, paddle: Paddle, broken: BrickBroken) -> None:
    if counts_up(world, OYSTER):
        add_ball(world, paddle, OYSTER, (broken.x, broken.y))


def _lay(world: World, paddle: Paddle, stepped: Stepped) -> None:
    if len(world.balls) != 1:
        world.upgrades.counts[CUCKOO] = 0.0
    elif counts_up(world, CUCKOO, stepped.dt):
        add_ball(world, paddle, CUCKOO, (paddle.x, PADDLE_TOP - world.ball_radius))


def _split_strike(world: World, paddle: Paddle, struck: Struck) -> None:
    hand = atan2(struck.dx, -struck.dy)
    for number in range(world.upgrades.amounts[RATTRAPANTE]):
        if twin := add_ball(world, paddle, RATTRAPANTE, (struck.x, struck.y)):
            twin.dx, twin.dy = hand_direction(hand + FAN * (number // 2 + 1) * (-1) ** number)
            twin.strike_power = 1


def _pull_threads(world: World, paddle: Paddle, beat: Beat) -> None:
    for start, end in threads(world):
        if cells := cells_along(world, start, end)[: world.upgrades.amounts[NECKLACE]]:
            send_from(world, paddle, start, cells)
            show(world, paddle, NECKLACE, start, end)


def _bank(world: World, paddle: Paddle, lost: BallLost) -> None:
    if world.balls and lucky(world, BANKING_PINS):
        add_ball(world, paddle, BANKING_PINS, (lost.x, lost.y))


def _sing(world: World, paddle: Paddle, lost: BallLost) -> None:
    if world.balls:
        volley(world, paddle, SWAN_SONG, (lost.x, lost.y), world.upgrades.amounts[SWAN_SONG], hits=SMASH)


def _split_return(world: World, paddle: Paddle, hit: PaddleHit) -> None:
    if counts_up(world, NACRE):
        add_ball(world, paddle, NACRE, (hit.x, hit.y))


OYSTER = Upgrade(
    "oyster",
    family=Family.MANY_BALLS,
    makes=(Family.MANY_BALLS,),
    amounts=(16, 11, 8),
    traits=Traits(hooks=on(BrickBroken, _open_oyster)),
)
CUCKOO = Upgrade(
    "cuckoo",
    family=Family.MANY_BALLS,
    makes=(Family.MANY_BALLS,),
    amounts=(6, 4),
    traits=Traits(hooks=on(Stepped, _lay)),
)
RATTRAPANTE = Upgrade(
    "rattrapante",
    family=Family.MANY_BALLS,
    makes=(Family.MANY_BALLS,),
    amounts=(1, 2),
    traits=Traits(hooks=on(Struck, _split_strike)),
)
NECKLACE = Upgrade(
    "necklace",
    family=Family.MANY_BALLS,
    makes=(Family.CLOCKWORK,),
    needs=Family.MANY_BALLS,
    amounts=(2, 3),
    unlock=1,
    traits=Traits(hooks=on(Beat, _pull_threads)),
)
BANKING_PINS = Upgrade(
    "banking_pins",
    family=Family.MANY_BALLS,
    needs=Family.MANY_BALLS,
    amounts=(60, 85),
    unlock=9,
    traits=Traits(hooks=on(BallLost, _bank)),
)
SWAN_SONG = Upgrade(
    "swan_song", family=Family.MANY_BALLS, amounts=(4, 7), unlock=17, traits=Traits(hooks=on(BallLost, _sing))
)
NACRE = Upgrade(
    "nacre",
    family=Family.MANY_BALLS,
    makes=(Family.MANY_BALLS,),
    amounts=(4,),
    price=12,
    unlock=25,
    traits=Traits(hooks=on(PaddleHit, _split_return)),
    costs=narrower,
)

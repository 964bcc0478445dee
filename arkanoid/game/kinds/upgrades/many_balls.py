"""The Many balls family: upgrades for a player who keeps several balls in play."""

from itertools import pairwise
from math import atan2, radians

from arkanoid.game.kinds.upgrades.prices import narrower_paddle
from arkanoid.game.state.effects import Combo, Family, Habit, Upgrade
from arkanoid.game.state.events import BallLost, PaddleHit, Served, Struck
from arkanoid.game.state.field import Point
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.spring import hand_direction
from arkanoid.game.state.traits import (
    Traits,
)
from arkanoid.game.state.triggers import Beat, Stepped
from arkanoid.game.state.world import World
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.spring import charge_spring
from arkanoid.game.systems.upgrades.actions import (
    MOST_UPGRADE_BALLS,
    add_ball,
    amount,
    count_up,
    falling_balls,
    is_lucky,
    save_ball,
    set_ball_speed,
    show,
    throw_up,
)
from arkanoid.game.systems.upgrades.damage import cells_on_line, damage_nearest, send_damage_from

FAN_ANGLE = radians(14)  # between the balls of a split strike


def _throw_up_next_ball(world: World, paddle: Paddle, bounce: PaddleHit) -> None:
    """By chance, let a bounce throw the lowest falling ball back up as well."""
    ball = max(falling_balls(world), key=lambda ball: ball.y, default=None)
    if ball and is_lucky(world, SEESAW):
        throw_up(world, SEESAW, ball)


SEESAW = Combo(
    "seesaw", family=Family.MANY_BALLS, amounts=(50,), traits=Traits(hooks=on(PaddleHit, _throw_up_next_ball))
)


def _serve_more_balls(world: World, paddle: Paddle, served: Served) -> None:
    """Add balls to the first serve of each life. The count is the number of the life that last had them."""
    life = world.progress.misses + 1
    if world.upgrades.counts.get(TWIN_SERVE.key) != life:
        world.upgrades.counts[TWIN_SERVE.key] = life
        for _ in range(amount(world, TWIN_SERVE)):
            add_ball(world, paddle, TWIN_SERVE, (served.x, served.y))


def _hasten_lone_ball(world: World, paddle: Paddle, stepped: Stepped) -> None:
    set_ball_speed(world, TWIN_SERVE, 1 + TWIN_SERVE.price / 100 if len(world.balls) == 1 else 1.0)


TWIN_SERVE = Upgrade(
    "twin_serve",
    family=Family.MANY_BALLS,
    habit=Habit.JUGGLE,
    combo=SEESAW,
    makes=(Family.MANY_BALLS,),
    amounts=(1, 2),
    price=15,
    traits=Traits(hooks=on(Served, _serve_more_balls) + on(Stepped, _hasten_lone_ball)),
)


def _damage_while_juggling(world: World, paddle: Paddle, bounce: PaddleHit) -> None:
    if len(world.balls) > 1:
        damage_nearest(world, paddle, BUSY_HANDS, (bounce.x, bounce.y), amount(world, BUSY_HANDS))


def _drain_on_drop(world: World, paddle: Paddle, lost: BallLost) -> None:
    """Take charge from the spring for any ball that falls out, so the last one can never be rewound."""
    charge_spring(world, paddle, -BUSY_HANDS.price / 100)


BUSY_HANDS = Upgrade(
    "busy_hands",
    family=Family.MANY_BALLS,
    habit=Habit.JUGGLE,
    combo=SEESAW,
    amounts=(1, 2),
    price=20,
    traits=Traits(hooks=on(PaddleHit, _damage_while_juggling) + on(BallLost, _drain_on_drop)),
)


def _split_strike(world: World, paddle: Paddle, struck: Struck) -> None:
    """Add a ball beside one in every so many strikes. It destroys one brick."""
    if count_up(world, RATTRAPANTE) and (ball := add_ball(world, paddle, RATTRAPANTE, (struck.x, struck.y))):
        ball.dx, ball.dy = hand_direction(atan2(struck.dx, -struck.dy) + FAN_ANGLE)
        ball.strike_power = 1


RATTRAPANTE = Upgrade(
    "rattrapante",
    family=Family.MANY_BALLS,
    habit=Habit.STRIKE,
    makes=(Family.MANY_BALLS,),
    amounts=(4, 3),
    traits=Traits(hooks=on(Struck, _split_strike)),
)


def _threads(world: World) -> list[tuple[Point, Point]]:
    """Return the two ends of each of the Necklace's threads, which join each ball to the next."""
    return list(pairwise((ball.x, ball.y) for ball in world.balls[:MOST_UPGRADE_BALLS]))


def _damage_under_threads(world: World, paddle: Paddle, beat: Beat) -> None:
    """Damage the first few bricks that each thread crosses."""
    for start, end in _threads(world):
        if cells := cells_on_line(world, start, end)[: amount(world, NECKLACE)]:
            send_damage_from(world, paddle, NECKLACE, start, cells)
            show(world, paddle, NECKLACE, start, to=end)


NECKLACE = Upgrade(
    "necklace",
    family=Family.MANY_BALLS,
    habit=Habit.JUGGLE,
    needs=Family.MANY_BALLS,
    amounts=(1, 2),
    traits=Traits(hooks=on(Beat, _damage_under_threads)),
)


def _save_some_balls(world: World, paddle: Paddle, lost: BallLost) -> None:
    """By chance, send a ball that falls out back up, unless it was the last."""
    if world.balls and is_lucky(world, BANKING_PINS):
        save_ball(world, paddle, BANKING_PINS, lost)


BANKING_PINS = Upgrade(
    "banking_pins",
    family=Family.MANY_BALLS,
    needs=Family.MANY_BALLS,
    amounts=(15, 25),
    traits=Traits(hooks=on(BallLost, _save_some_balls)),
)


def _split_some_bounces(world: World, paddle: Paddle, bounce: PaddleHit) -> None:
    """Add a ball at one in every so many bounces."""
    if count_up(world, NACRE):
        add_ball(world, paddle, NACRE, (bounce.x, bounce.y))


NACRE = Upgrade(
    "nacre",
    family=Family.MANY_BALLS,
    makes=(Family.MANY_BALLS,),
    amounts=(10,),
    price=14,
    traits=Traits(hooks=on(PaddleHit, _split_some_bounces)),
    costs=narrower_paddle,
)

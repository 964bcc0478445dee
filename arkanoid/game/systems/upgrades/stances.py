"""How a player handles the paddle: whether it stands still or swings, and which part of it bounces the ball."""

from math import inf

from arkanoid.game.state.effects import Upgrade
from arkanoid.game.state.events import PaddleHit
from arkanoid.game.state.field import WIDTH
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.status import Stance
from arkanoid.game.state.triggers import Swung
from arkanoid.game.state.world import World
from arkanoid.game.systems.charms import apply_effects
from arkanoid.game.systems.hooks import run_hooks

MIDDLE_SHARE = 0.45  # of the paddle is its middle, and the rest is its two edges

STILL_DISTANCE = 40.0  # px: a paddle that stays this near to one place stands still, so small corrections are free
STILL_SECONDS = 0.25  # for which it must have stayed there

SWING_MARKS = (0.37 * WIDTH, 0.63 * WIDTH)  # a swing takes the paddle's middle from beyond one to beyond the other
SWING_GAP_SECONDS = 1.0  # at least, between two swings that count, so that shaking a mouse gains nothing
SWINGING_SECONDS = 2.5  # a paddle counts as swinging for this long after a swing


def is_middle(bounce: PaddleHit) -> bool:
    """Return whether a ball bounced off the middle of the paddle, and not off an edge."""
    return abs(bounce.grip) <= MIDDLE_SHARE


def stance_of(world: World, paddle: Paddle) -> Stance:
    stances = world.upgrades.stances
    if paddle.index not in stances:
        stances[paddle.index] = Stance(paddle.x, world.time)
    return stances[paddle.index]


def is_still(world: World, paddle: Paddle) -> bool:
    stance = world.upgrades.stances.get(paddle.index)
    return stance is not None and world.time - stance.resting_since >= STILL_SECONDS


def is_swinging(world: World, paddle: Paddle) -> bool:
    return seconds_since_swing(world, paddle) < SWINGING_SECONDS


def seconds_since_swing(world: World, paddle: Paddle) -> float:
    """Return how long ago a paddle last swung, which is infinite if it has not yet."""
    stance = world.upgrades.stances.get(paddle.index)
    return inf if stance is None or stance.swung_at is None else world.time - stance.swung_at


def step_stance(world: World, paddle: Paddle) -> None:
    """Note where a paddle is now, and run the hooks for a swing if it has just made one."""
    stance = stance_of(world, paddle)
    if abs(paddle.x - stance.resting_x) > STILL_DISTANCE:
        stance.resting_x = paddle.x
        stance.resting_since = world.time
    left_mark, right_mark = SWING_MARKS
    if left_mark < paddle.x < right_mark:
        return
    old_side = stance.side
    stance.side = -1 if paddle.x <= left_mark else 1
    if stance.side == -old_side and seconds_since_swing(world, paddle) >= SWING_GAP_SECONDS:
        stance.swung_at = world.time
        run_hooks(world, Swung(owner=paddle.index))


def set_width(world: World, paddle: Paddle, upgrade: Upgrade, factor: float) -> None:
    """Have an upgrade multiply a paddle's width by a factor, until it sets another."""
    widths = stance_of(world, paddle).widths
    if widths.get(upgrade.key) != factor:
        widths[upgrade.key] = factor
        apply_effects(world, paddle)

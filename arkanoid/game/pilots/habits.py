"""How the model of a person adapts its play to a build.

A habit changes only what the person means to do. It sees, moves and presses within the same limits as ever.
"""

from collections import Counter
from collections.abc import Sequence
from math import copysign

from arkanoid.game.kinds.upgrades.luck import TURNABOUT
from arkanoid.game.state.effects import Charm, Habit, Upgrade
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.world import World
from arkanoid.game.systems.spring import ENDGAME_SHARE
from arkanoid.game.systems.upgrades.stances import SWING_GAP_SECONDS, SWING_MARKS, seconds_since_swing

Habits = frozenset[Habit]
NO_HABITS: Habits = frozenset()

MIDDLE_GRIP = 0.2  # To hit the middle, it aims no farther from the centre than this.
SWING_OVERSHOOT = 45.0  # px: it swings this far past a mark, to be sure of it
COLD_CHAIN = 0.6  # To keep a chain, it strikes once less than this share of the chain's time is left.
IDLE_BALL_SECONDS = 3.0  # To save the spring, it strikes only with a ball that has done nothing for this long.
SHOOTING_REACH = 200.0  # px: to stand still, it goes no farther than this for a brick to stand under


def habits_for(build: Sequence[Upgrade]) -> Habits:
    """Return how a build wants to be played: each habit that it rewards more often than any that clashes with it."""
    votes = Counter(upgrade.habit for upgrade in build if upgrade.habit)
    return frozenset(
        habit for habit in votes if all(votes[habit] > votes[other] for other in votes if habit.clashes_with(other))
    )


def habitual_grip(habits: Habits, grip: float, aiming_share: float) -> float:
    """Return where on the paddle to meet a ball, given the place that would aim it, and the most that is dared."""
    if Habit.MIDDLE in habits:
        return copysign(min(abs(grip), MIDDLE_GRIP), grip)
    if Habit.EDGE in habits:
        return copysign(aiming_share, grip)
    return grip


def place_between_bounces(habits: Habits, world: World, paddle: Paddle) -> float | None:
    """Return where to take the paddle while no ball needs it, or None to wait for the ball as usual."""
    stance = world.upgrades.stances.get(paddle.index)
    if stance is None:
        return None
    if Habit.SWING in habits and seconds_since_swing(world, paddle) > SWING_GAP_SECONDS:
        left_mark, right_mark = SWING_MARKS
        return right_mark + SWING_OVERSHOOT if stance.side < 0 else left_mark - SWING_OVERSHOOT
    if Habit.STILL in habits:
        return _place_to_shoot_from(world, stance.resting_x)
    return None


def _place_to_shoot_from(world: World, resting_x: float) -> float | None:
    """Return the nearest place under a target, or None if that is far away."""
    grid = world.grid
    targets = world.aim_points() or [grid.centre(cell) for cell in range(len(grid.cells)) if grid.breakable(cell)]
    x = min((x for x, _y in targets), key=lambda x: abs(x - resting_x), default=resting_x)
    return x if abs(x - resting_x) < SHOOTING_REACH else None


def may_strike(habits: Habits, world: World, paddle: Paddle) -> bool:
    """Return whether a strike would suit its habits just now."""
    if Habit.SAVE in habits:
        return world.share_left < ENDGAME_SHARE / 2 or all(ball.idle > IDLE_BALL_SECONDS for ball in world.balls)
    if Habit.CHAIN in habits and Habit.STRIKE not in habits:
        return world.chain.warmth < COLD_CHAIN or paddle.spring.full
    return True


def wants_charm(habits: Habits, paddle: Paddle, charm: Charm) -> bool:
    """Return whether it would rather catch a charm than avoid it."""
    return not charm.kind.bad or (Habit.CATCH in habits and TURNABOUT in paddle.upgrades)

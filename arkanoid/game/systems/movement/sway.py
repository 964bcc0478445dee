"""A rule by which falling balls curve to the left and to the right in turn, like a pendulum."""

from math import copysign, sin, tau

from arkanoid.game.state.field import BEAT_SECONDS
from arkanoid.game.state.world import World

SWAY_SECONDS = 8 * BEAT_SECONDS  # there and back


def sway_balls(world: World, dt: float) -> None:
    """Turn each falling ball a little towards the side to which the pendulum swings. A strike flies straight."""
    turn_right = world.traits.rules.sway * sin(tau * world.time / SWAY_SECONDS) * dt
    for ball in world.balls:
        if ball.dy > 0 and not ball.held and not ball.strike_power:
            ball.head(ball.dx, ball.dy, turn_right * copysign(1.0, ball.dx))

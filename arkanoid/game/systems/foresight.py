"""Predicting where a ball would go, if nothing broke and only the clockwork moved."""

from collections.abc import Iterator
from typing import NamedTuple

from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.world import World
from arkanoid.game.systems.collision import NOW, WALL, Lead, sweep, sweep_targets

MOST_REBOUNDS = 6


class PathPoint(NamedTuple):
    """This is the end of one straight stretch of a ball's path."""

    x: float
    y: float
    useful: bool  # whether the ball meets something here that has to be destroyed


def predict_path(
    world: World, x: float, y: float, dx: float, dy: float, length: float, wait: float = 0.0, haste: float = 1.0
) -> Iterator[PathPoint]:
    """Yield the end of each straight stretch that a ball would fly from (x, y) along (dx, dy).

    The path ends after `length` pixels, level with the paddles, or at something that has to be destroyed. To meet
    moving bricks at the right time, it supposes that the ball sets off in `wait` seconds, at `haste` times its speed.
    """
    grid = world.grid
    radius = world.ball_radius
    vital_targets = [target for target in world.targets if target.vital]
    lead = Lead(wait, 1 / (haste * world.ball_speed)) if grid.rigs and not world.traits.board.still else NOW
    for _ in range(MOST_REBOUNDS):
        reach = max(min(length, (PADDLE_TOP - radius - y) / dy), 0.0) if dy > 0 else length
        useful = False
        if contact := sweep(grid, x, y, dx, dy, radius, reach, lead):
            reach = contact.distance
            useful = contact.cell != WALL and grid.breakable(contact.cell) is not None
        met = sweep_targets(vital_targets, x, y, dx, dy, radius, reach) if vital_targets else None
        if met:
            reach = met.touch.distance
            useful = met.touch.soft
        x, y = x + dx * reach, y + dy * reach
        length -= reach
        yield PathPoint(x, y, useful)
        if useful or met or not contact:
            return
        dx, dy = contact.rebound(dx, dy)
        lead = Lead(lead.seconds + reach * lead.per_pixel, lead.per_pixel)

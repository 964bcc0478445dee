"""Where a ball would go, if nothing but the clockwork moved, and nothing broke."""

from collections.abc import Iterator
from typing import NamedTuple

from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.world import World
from arkanoid.game.systems.collision import NOW, WALL, Lead, sweep, sweep_targets

MOST_REBOUNDS = 6


class Turn(NamedTuple):
    x: float
    y: float
    useful: bool  # it meets something here that has to be broken


def predict_path(
    world: World, x: float, y: float, dx: float, dy: float, length: float, wait: float = 0.0, haste: float = 1.0
) -> Iterator[Turn]:
    """The end of each straight run, until `length`, the paddles' level or something that has to be broken.

    It sets off in `wait` seconds, at `haste` times the usual speed.
    """
    lead = Lead(wait, 1 / (haste * world.ball_speed)) if world.grid.rigs and not world.traits.board.still else NOW
    grid, radius, vital = world.grid, world.ball_radius, [target for target in world.targets if target.vital]
    for _ in range(MOST_REBOUNDS):
        reach = max(min(length, (PADDLE_TOP - radius - y) / dy), 0.0) if dy > 0 else length
        if contact := sweep(grid, x, y, dx, dy, radius, reach, lead):
            reach = contact.distance
        if met := sweep_targets(vital, x, y, dx, dy, radius, reach) if vital else None:
            reach = met[1].distance
        x, y, length = x + dx * reach, y + dy * reach, length - reach
        useful = met[1].soft if met else bool(contact and contact.cell != WALL and grid.breakable(contact.cell))
        yield Turn(x, y, useful)
        if useful or met or not contact:
            return
        dx, dy = contact.rebound(dx, dy)
        lead = Lead(lead.seconds + reach * lead.per_pixel, lead.per_pixel)

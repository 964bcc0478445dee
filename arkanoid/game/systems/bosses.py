"""What bosses share."""

from collections.abc import Callable
from dataclasses import dataclass

from arkanoid.game.state.events import BossDefeated, BossHit
from arkanoid.game.state.kind import Kind
from arkanoid.game.state.level import Difficulty
from arkanoid.game.state.world import Boss, World
from arkanoid.game.systems.chain import add_link

HIT_POINTS = 600
SAFE_SECONDS = 0.5  # after a wound, so that twin rivets or a pinned ball count once


@dataclass(frozen=True, eq=False, kw_only=True)
class BossKind(Kind):
    enter: Callable[[Difficulty], Boss]


def wound(world: World, boss: Boss, x: float, y: float, owner: int) -> bool:
    """For a boss's `hit`, where the blow has found it open."""
    if world.time < boss.safe_until or not boss.health:
        return False
    boss.health -= 1
    boss.safe_until = world.time + SAFE_SECONDS
    points = HIT_POINTS * add_link(world, x, y, owner)
    world.events.append(BossHit(x, y, points, owner=owner, link=world.chain.links))
    if not boss.health:
        boss.stand_down()
        world.events.append(BossDefeated(boss.x, boss.y, owner=owner))
    return True

"""Crumbling is the last level of aid. It ends a round that no ball and no shot can end, so every level can be finished.

It begins after a whole minute in which all the other aid was on, and no brick broke or the boss took no damage. It
earns no points and no links.
"""

from math import ceil

from arkanoid.game.state.events import AidArrived, BossDefeated, BossHit, BrickBroken
from arkanoid.game.state.field import BEAT_SECONDS, PADDLE_TOP
from arkanoid.game.state.status import Aid
from arkanoid.game.state.world import Boss, World

STUCK_SECONDS = 60.0
SHARE_PER_BEAT = 0.1  # of the bricks that are left, or of the boss's health


def step_crumbling(world: World, dt: float) -> None:
    """Count the time without progress, and begin to crumble once that is long enough. Then crumble on each beat."""
    aid = world.aid
    if aid.level is Aid.CRUMBLE:
        is_on_beat = world.time // BEAT_SECONDS != (world.time - dt) // BEAT_SECONDS
        if is_on_beat and world.boss:
            _crumble_boss(world, world.boss)
        elif is_on_beat:
            _crumble_bricks(world)
        return
    if world.share_left != aid.stuck_at_share:
        aid.stuck_at_share = world.share_left
        aid.stuck_seconds = 0.0
    aid.stuck_seconds += dt
    if aid.stuck_seconds >= STUCK_SECONDS:
        aid.level = Aid.CRUMBLE
        world.events.append(AidArrived(world.paddles[0].x, PADDLE_TOP))


def _crumble_bricks(world: World) -> None:
    grid = world.grid
    needed = [(cell, brick) for cell, brick in enumerate(grid.cells) if brick and grid.must_break(cell, brick)]
    for cell, brick in needed[: ceil(SHARE_PER_BEAT * len(needed))]:
        grid.put(cell, None)
        world.events.append(BrickBroken(*grid.centre(cell), 0, brick.kind, cell))


def _crumble_boss(world: World, boss: Boss) -> None:
    if not boss.health:  # The ball has beaten it in this very step.
        return
    boss.health -= ceil(SHARE_PER_BEAT * boss.health)
    world.events.append(BossHit(boss.x, boss.y, 0))
    if not boss.health:
        world.events.append(BossDefeated(boss.x, boss.y))

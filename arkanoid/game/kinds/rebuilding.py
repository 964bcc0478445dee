"""Rebuilding, by which a round of a run lays its destroyed bricks again until its spare ones are used up."""

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.state.events import BrickGrown, RebuildBegan
from arkanoid.game.state.field import WIDTH
from arkanoid.game.state.levels.grid import BrickKind
from arkanoid.game.state.levels.layout import layout
from arkanoid.game.state.timers import Job, Timer
from arkanoid.game.state.world import World
from arkanoid.game.systems.bricks import lay

LOW_SHARE = 0.3  # A rebuild begins once only this share of the level's bricks stands.
SWEEP_SPEED = 300.0  # px/s, at which a rebuild moves down from the ceiling


def step_rebuilding(world: World) -> None:
    """Lay the bricks that are due, and begin a rebuild if few are left. Call this only while there are spare bricks."""
    progress = world.progress
    while timer := world.timers.take_due(Job.REBUILD, world.time):
        progress.spare_bricks = max(progress.spare_bricks - 1, 0)
        _lay_again(world, timer.cell)
    is_low = world.grid.remaining <= LOW_SHARE * progress.starting_bricks / world.round.work
    if is_low and progress.spare_bricks and not world.timers.of(Job.REBUILD):
        _begin_rebuild(world)


def _begin_rebuild(world: World) -> None:
    """Set a timer for each brick that can return, from the top down, as far as the spare bricks go."""
    grid = world.grid
    cells = [cell for cell in range(len(grid.cells)) if _kind_to_lay(world, cell)]
    if not cells:
        world.progress.spare_bricks = 0
        return
    depths = sorted((max(grid.centre(cell)[1], 0.0), cell) for cell in cells)
    for depth, cell in depths[: world.progress.spare_bricks]:
        world.timers.add(Timer(Job.REBUILD, world.time + depth / SWEEP_SPEED, cell))
    world.events.append(RebuildBegan(WIDTH / 2, 0.0))


def _lay_again(world: World, cell: int) -> None:
    """Lay the level's brick in a cell, unless a ball is in the way."""
    grid = world.grid
    kind = _kind_to_lay(world, cell)
    if kind and not any(grid.overlaps(cell, ball.x, ball.y, world.ball_radius) for ball in world.balls):
        lay(world, cell, kind)
        world.events.append(BrickGrown(*grid.centre(cell)))


def _kind_to_lay(world: World, cell: int) -> BrickKind | None:
    """Return the breakable brick that the level has in a cell, if the cell is empty and is not on a fallen weight."""
    grid = world.grid
    kind = BRICKS.by_symbol.get(layout(world.round.level).bricks[cell])
    if kind and kind.breakable and not grid.cells[cell] and not grid.is_falling(cell):
        return kind
    return None

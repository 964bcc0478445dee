"""Falling weights.

A weight is a rig that hangs from bricks. Once those are gone, it falls and destroys what it meets. It bursts before it
can reach a paddle.
"""

from arkanoid.game.state.events import WeightLanded
from arkanoid.game.state.field import GRID_DEPTH
from arkanoid.game.state.levels.clockwork import FALL_SECONDS, fall_distance
from arkanoid.game.state.levels.rigs import Pose, Rig, Slot
from arkanoid.game.state.world import World
from arkanoid.game.systems.bricks import destroy
from arkanoid.game.systems.collision import sweep_targets

GRAZE = 3.0  # px: a weight slips past a brick that it overlaps by less than this


def step_weights(world: World, before: float) -> None:
    """Destroy what each weight has fallen through since the clock `before`, and burst the weights that have landed."""
    grid = world.grid
    for index, drop in list(grid.dropped.items()):
        if before - drop.clock > FALL_SECONDS:
            continue
        rig = grid.rigs[index]
        seconds = grid.clock - drop.clock
        distance = fall_distance(seconds) - fall_distance(max(before - drop.clock, 0.0))
        for slot in rig.slots:
            if grid.cells[slot.cell] and (_crush(world, slot, distance, drop.owner) or seconds > FALL_SECONDS):
                _burst(world, rig, slot, drop.owner)
                break


def _crush(world: World, slot: Slot, distance: float, owner: int) -> bool:
    """Destroy what one brick of a weight has met in the last `distance` pixels of its fall.

    Return whether it has landed: on a brick that it cannot destroy, on a boss, or below the grid.
    """
    grid = world.grid
    has_landed = False
    x, y, angle = grid.place(slot.cell)
    half_width, half_height = Pose.at(x, y, angle).spans(slot.half_width, slot.half_height)
    reach_x = half_width + grid.cell_width / 2 - GRAZE
    reach_y = half_height + grid.cell_height / 2 - GRAZE
    for cell in grid.within(Pose.at(x, y - distance / 2), reach_x, reach_y + distance / 2, empty=False):
        brick = grid.cells[cell]
        _brick_x, brick_y = grid.centre(cell)
        was_below = brick_y > y - distance
        if brick and was_below and grid.is_solid(cell) and not grid.is_falling(cell):
            if brick.kind.melts:
                destroy(world, cell, brick, owner)
            else:
                has_landed = True
    if met := sweep_targets(world.targets, x, y - distance, 0.0, 1.0, slot.half_height, distance):
        met.target.crush(world, x, y, owner)
        if not met.target.fleeting:
            has_landed = True
    return has_landed or y > GRID_DEPTH


def _burst(world: World, rig: Rig, landed: Slot, owner: int) -> None:
    """Destroy all the bricks of a weight, one of which has landed."""
    world.events.append(WeightLanded(*world.grid.centre(landed.cell), owner=owner))
    for slot in rig.slots:
        if brick := world.grid.cells[slot.cell]:
            destroy(world, slot.cell, brick, owner)

"""A weight that has lost its hangers falls, and smashes what it meets. It is gone before it can reach a paddle."""

from collections.abc import Iterator

from arkanoid.game.state.events import WeightLanded
from arkanoid.game.state.field import GRID_DEPTH
from arkanoid.game.state.levels.clockwork import FALL_SECONDS, fall_distance
from arkanoid.game.state.levels.rigs import Pose, Rig, Slot
from arkanoid.game.state.world import World
from arkanoid.game.systems.bricks import destroy
from arkanoid.game.systems.collision import sweep_targets

GRAZE = 3.0  # px: it slips past what it overlaps by less


def falling(world: World) -> Iterator[tuple[float, float, int]]:
    """The centre of each brick that is falling, and who let it go."""
    grid = world.grid
    for index, (_, owner) in grid.dropped.items():
        yield from ((*grid.centre(slot.cell), owner) for slot in grid.rigs[index].slots if grid.cells[slot.cell])


def step_weights(world: World, before: float) -> None:
    grid = world.grid
    for index, (since, owner) in list(grid.dropped.items()):
        if before - since > FALL_SECONDS:
            continue
        rig, distance = grid.rigs[index], fall_distance(grid.clock - since) - fall_distance(max(before - since, 0.0))
        for slot in rig.slots:
            if grid.cells[slot.cell] and (_smash(world, slot, distance, owner) or grid.clock - since > FALL_SECONDS):
                _burst(world, rig, slot, owner)
                break


def _smash(world: World, slot: Slot, distance: float, owner: int) -> bool:
    """Break what one brick has fallen through. True if it has met what it cannot break, or the end of its fall."""
    grid, stopped = world.grid, False
    x, y, angle = grid.place(slot.cell)
    half_width, half_height = Pose.at(x, y, angle).spans(slot.half_width, slot.half_height)
    reach_x, reach_y = half_width + grid.cell_width / 2 - GRAZE, half_height + grid.cell_height / 2 - GRAZE
    for cell in grid.within(Pose.at(x, y - distance / 2), reach_x, reach_y + distance / 2, empty=False):
        brick = grid.cells[cell]
        if brick and grid.is_solid(cell) and not grid.is_falling(cell) and grid.centre(cell)[1] > y - distance:
            if brick.kind.melts:
                destroy(world, cell, brick, owner)
            else:
                stopped = True
    if met := sweep_targets(world.targets, x, y - distance, 0.0, 1.0, slot.half_height, distance):
        met[0].crush(world, x, y, owner)
        stopped |= not met[0].fleeting
    return stopped or y > GRID_DEPTH


def _burst(world: World, rig: Rig, first: Slot, owner: int) -> None:
    world.events.append(WeightLanded(*world.grid.centre(first.cell), owner=owner))
    for slot in rig.slots:
        if brick := world.grid.cells[slot.cell]:
            destroy(world, slot.cell, brick, owner)

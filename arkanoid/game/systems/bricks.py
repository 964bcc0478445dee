"""What becomes of a brick that is struck."""

from heapq import heappop, heappush

from arkanoid.game.state.events import BrickBroken, BrickHealed, BrickHit, Exploded
from arkanoid.game.state.grid import Brick, BrickKind
from arkanoid.game.state.world import Help, World

HEAL_SECONDS = 4.0
HEALED_HITS = 3
FUSE_SECONDS = 0.15
HIT_POINTS = 50


def lay(world: World, cell: int, kind: BrickKind) -> None:
    brick = Brick(kind, kind.hits, HEALED_HITS if kind.heals else kind.hits, not kind.hidden, brood=kind.brood)
    world.grid.put(cell, brick)
    _start_healing(world, cell, brick, world.time)


def strike(world: World, cell: int, brick: Brick, owner: int, damage: int = 1) -> bool:
    """Hit a brick. True if that brought the round nearer its end, which a wound that will heal does not."""
    if 0 < brick.hits_left <= damage:
        destroy(world, cell, brick, owner)
        return True
    world.events.append(BrickHit(*world.grid.centre(cell), brick.kind, owner=owner))
    if not brick.hits_left or not damage:
        return False
    brick.hits_left -= damage
    brick.visible = True
    world.grid.revision += 1
    _start_healing(world, cell, brick, world.time)
    return not brick.kind.heals


def destroy(world: World, cell: int, brick: Brick, owner: int) -> None:
    kind = brick.kind
    world.grid.put(cell, None)
    points = HIT_POINTS * (kind.hits + brick.brood)  # so that it never pays to wait for wax to mend or pests to hatch
    world.events.append(BrickBroken(*world.grid.centre(cell), points, kind, cell, owner=owner))
    if kind.on_broken:
        kind.on_broken(world, cell, owner)


def light_fuse(world: World, cell: int, owner: int) -> None:
    heappush(world.grid.fuses, (world.time + FUSE_SECONDS, cell, owner))


def step_bricks(world: World) -> None:
    """Set off the blasts and the healing that are due. They wait in heaps, so other bricks cost nothing."""
    grid = world.grid
    while grid.fuses and grid.fuses[0][0] <= world.time:
        _, cell, owner = heappop(grid.fuses)
        world.events.append(Exploded(*grid.centre(cell), owner=owner))
        # Listed first, so that what grows out of this blast survives it.
        victims = [(at, brick) for at in grid.neighbours(cell) if (brick := grid.cells[at]) and brick.hits_left]
        for at, victim in victims:
            destroy(world, at, victim, owner)
    while grid.wounds and grid.wounds[0][0] <= world.time:
        due, cell = heappop(grid.wounds)
        brick = grid.cells[cell]
        if not brick or brick.heals_at != due:
            continue  # it has been struck again since
        brick.heals_at = 0.0
        if world.help < Help.GUNS:
            brick.hits_left += 1
            grid.revision += 1
            world.events.append(BrickHealed(*grid.centre(cell)))
        _start_healing(world, cell, brick, due)


def _start_healing(world: World, cell: int, brick: Brick, since: float) -> None:
    if brick.kind.heals and brick.hits_left < brick.max_hits:
        brick.heals_at = since + HEAL_SECONDS
        heappush(world.grid.wounds, (brick.heals_at, cell))

"""What becomes of a brick that is struck."""

from dataclasses import replace
from math import dist

from arkanoid.game.state.events import BellRang, BrickBroken, BrickHealed, BrickHit, Exploded, WeightDropped
from arkanoid.game.state.levels.grid import Brick, BrickKind
from arkanoid.game.state.status import Aid
from arkanoid.game.state.timers import Job, Timer
from arkanoid.game.state.world import World
from arkanoid.game.systems.chain import add_link, keep_warm

HEAL_SECONDS = 4.0
HEALED_HITS = 3
FUSE_SECONDS = 0.15
HIT_POINTS = 50
RING_RADIUS = 200.0  # px, of a bell as it breaks
RING_LESS = 50.0  # for each hit that it has left
RING_SPEED = 500.0  # px/s


def lay(world: World, cell: int, kind: BrickKind) -> None:
    brick = Brick(
        kind, kind.hits, HEALED_HITS if kind.heals else kind.hits, not kind.hidden, pests_inside=kind.pests_inside
    )
    _put(world, cell, brick, world.time)


def strike(world: World, cell: int, brick: Brick, owner: int, damage: int = 1) -> bool:
    """Hit a brick. True if that brought the round nearer its end, which a wound that will heal does not."""
    if 0 < brick.hits_left <= damage:
        destroy(world, cell, brick, owner)
        return True
    world.events.append(BrickHit(*world.grid.centre(cell), brick.kind, cell, owner=owner))
    if not brick.hits_left or not damage:
        return False
    _put(world, cell, replace(brick, hits_left=brick.hits_left - damage, visible=True), world.time)
    if brick.kind.rings:
        ring(world, *world.grid.centre(cell), RING_RADIUS - RING_LESS * (brick.hits_left - damage), owner)
    if not brick.kind.heals:
        keep_warm(world)
    return not brick.kind.heals


def destroy(world: World, cell: int, brick: Brick, owner: int, worth: float = 1.0) -> None:
    kind, (x, y) = brick.kind, world.grid.centre(cell)
    world.grid.put(cell, None)
    points = link = 0
    if kind.breakable:
        hits = kind.hits + brick.pests_inside  # so that it never pays to wait for wax to mend or pests to hatch
        paddle = world.paddles[owner]
        worth *= paddle.traits.score.worth * (1 + paddle.traits.score.worth_per_charm * len(paddle.active_charms))
        points, link = round(HIT_POINTS * hits * worth) * add_link(world, x, y, owner), world.chain.links
    world.events.append(BrickBroken(x, y, points, kind, cell, owner=owner, link=link))
    if kind.on_broken:
        kind.on_broken(world, cell, owner)
    if kind.rings:
        ring(world, x, y, RING_RADIUS, owner)
    for rig in world.grid.rigs:
        if cell in rig.hangers and not (
            rig.index in world.grid.dropped or any(world.grid.cells[at] for at in rig.hangers)
        ):
            world.grid.let_go(rig, owner)
            world.events.append(WeightDropped(x, y, owner=owner))


def ring(world: World, x: float, y: float, radius: float, owner: int) -> None:
    """The sound spreads through walls, and breaks the glass that it reaches."""
    grid = world.grid
    world.events.append(BellRang(x, y, radius, owner=owner))
    for cell in grid.near(x, y, radius):
        if (brick := grid.cells[cell]) and brick.kind.brittle:
            world.timers.add(Timer(Job.CRACK, world.time + dist(grid.centre(cell), (x, y)) / RING_SPEED, cell, owner))


def light_fuse(world: World, cell: int, owner: int) -> None:
    world.timers.add(Timer(Job.BLAST, world.time + FUSE_SECONDS, cell, owner))


def step_bricks(world: World) -> None:
    """Set off the blasts, the cracks and the healing that are due. They wait in heaps, so other bricks cost nothing."""
    grid = world.grid
    while timer := world.timers.take_due(Job.BLAST, world.time):
        cell, owner = timer.cell, timer.owner
        world.events.append(Exploded(*grid.centre(cell), owner=owner))
        # Listed first, so that what grows out of this blast survives it.
        victims = [(at, brick) for at in grid.neighbours(cell) if (brick := grid.breakable(at))]
        for at, victim in victims:
            destroy(world, at, victim, owner, world.paddles[owner].traits.score.blast_worth)
    while timer := world.timers.take_due(Job.CRACK, world.time):
        cell, owner = timer.cell, timer.owner
        if (glass := grid.cells[cell]) and glass.kind.brittle:
            destroy(world, cell, glass, owner)
    while timer := world.timers.take_due(Job.HEAL, world.time):
        due, cell = timer.due, timer.cell
        brick = grid.cells[cell]
        if not brick or brick.heals_at != due:
            continue  # it has been struck again since
        mends = world.aid.level < Aid.GUNS
        _put(world, cell, replace(brick, hits_left=brick.hits_left + mends, heals_at=0.0), due)
        if mends:
            world.events.append(BrickHealed(*grid.centre(cell)))


def _put(world: World, cell: int, brick: Brick, since: float) -> None:
    if brick.kind.heals and brick.hits_left < brick.max_hits:
        brick = replace(brick, heals_at=since + HEAL_SECONDS)
        world.timers.add(Timer(Job.HEAL, brick.heals_at, cell))
    world.grid.put(cell, brick)

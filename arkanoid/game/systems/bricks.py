"""What happens to bricks: they are laid, damaged and destroyed, and some explode, ring or heal."""

from dataclasses import replace
from math import dist

from arkanoid.game.state.events import BellRang, BrickBroken, BrickHealed, BrickHit, Exploded, WeightDropped
from arkanoid.game.state.field import Point
from arkanoid.game.state.levels.grid import Brick, BrickKind
from arkanoid.game.state.status import Aid
from arkanoid.game.state.timers import Job, Timer
from arkanoid.game.state.world import World
from arkanoid.game.systems.chain import add_link, renew_chain
from arkanoid.game.systems.earnings import credit_events

HIT_POINTS = 50  # for each hit that a brick is made to take; they are paid when it is destroyed
HEAL_SECONDS = 4.0  # for each hit
HEALED_HITS = 3  # a healing brick heals until it can take this many
FUSE_SECONDS = 0.15
RING_RADIUS = 200.0  # px, for a bell that is being destroyed
RING_LESS = 50.0  # px less, for each hit that the bell has left
RING_SPEED = 500.0  # px/s


def lay(world: World, cell: int, kind: BrickKind) -> None:
    """Put a new brick in a cell."""
    max_hits = HEALED_HITS if kind.heals else kind.hits
    brick = Brick(kind, kind.hits, max_hits, visible=not kind.hidden, pests_inside=kind.pests_inside)
    _put_and_start_healing(world, cell, brick, world.time)


def damage_brick(world: World, cell: int, brick: Brick, owner: int, damage: int = 1) -> bool:
    """Hit a brick, and return whether that brought the round nearer to its end. Damage that will heal does not."""
    if 0 < brick.hits_left <= damage:
        destroy(world, cell, brick, owner)
        return True
    x, y = world.grid.centre(cell)
    world.events.append(BrickHit(x, y, brick.kind, cell, owner=owner))
    if not brick.hits_left or not damage:
        return False
    hits_left = brick.hits_left - damage
    _put_and_start_healing(world, cell, replace(brick, hits_left=hits_left, visible=True), world.time)
    if brick.kind.rings:
        _ring(world, x, y, RING_RADIUS - RING_LESS * hits_left, owner)
    if brick.kind.heals:
        return False
    renew_chain(world)
    return True


def destroy(world: World, cell: int, brick: Brick, owner: int) -> None:
    """Remove a brick, score it, and set off whatever follows from that."""
    kind = brick.kind
    x, y = world.grid.centre(cell)
    world.grid.put(cell, None)
    points = 0
    link = 0
    if kind.breakable:
        points = points_for(world, brick, owner) * add_link(world, x, y, owner)
        link = world.chain.links
    world.events.append(BrickBroken(x, y, points, kind, cell, owner=owner, link=link))
    if kind.on_broken:
        kind.on_broken(world, cell, owner)
    if kind.rings:
        _ring(world, x, y, RING_RADIUS, owner)
    _drop_weights(world, cell, (x, y), owner)


def light_fuse(world: World, cell: int, owner: int, cause: str = "") -> None:
    """Have a blast destroy the bricks around a cell, a moment from now. `cause` is the key of the upgrade to thank."""
    cause = cause or world.upgrades.kegs.pop(cell, "")
    world.timers.add(Timer(Job.BLAST, world.time + FUSE_SECONDS, cell, owner, cause=cause))


def step_bricks(world: World) -> None:
    """Carry out the blasts, the cracking of glass and the healing that are due, in that order."""
    timers = world.timers
    while timer := timers.take_due(Job.BLAST, world.time):
        first_event = len(world.events)
        _blast(world, timer.cell, timer.owner)
        credit_events(world, timer.cause, first_event)
    while timer := timers.take_due(Job.CRACK, world.time):
        brick = world.grid.cells[timer.cell]
        if brick and brick.kind.brittle:
            destroy(world, timer.cell, brick, timer.owner)
    while timer := timers.take_due(Job.HEAL, world.time):
        _heal(world, timer)


def points_for(world: World, brick: Brick, owner: int) -> int:
    """Return a brick's points, before the chain multiplies them.

    Healing adds nothing, and pests that have not hatched are counted, so it never pays to wait for either.
    """
    hits = brick.kind.hits + brick.pests_inside
    return round(HIT_POINTS * hits * world.paddles[owner].traits.score.worth)


def _drop_weights(world: World, emptied_cell: int, centre: Point, owner: int) -> None:
    """Let each weight fall that hung from a cell, unless another brick still holds it."""
    grid = world.grid
    for rig in grid.rigs:
        if emptied_cell not in rig.hangers or rig.index in grid.dropped:
            continue
        if not any(grid.cells[hanger] for hanger in rig.hangers):
            grid.let_go(rig, owner)
            world.events.append(WeightDropped(*centre, owner=owner))


def _ring(world: World, x: float, y: float, radius: float, owner: int) -> None:
    """Ring a bell. The sound spreads through everything, and destroys each glass brick as it arrives there."""
    grid = world.grid
    world.events.append(BellRang(x, y, radius, owner=owner))
    for cell in grid.near(x, y, radius):
        brick = grid.cells[cell]
        if brick and brick.kind.brittle:
            seconds = dist(grid.centre(cell), (x, y)) / RING_SPEED
            world.timers.add(Timer(Job.CRACK, world.time + seconds, cell, owner))


def _blast(world: World, cell: int, owner: int) -> None:
    """Destroy the breakable bricks around a cell. They are listed first, so a brick that grows meanwhile survives."""
    grid = world.grid
    world.events.append(Exploded(*grid.centre(cell), owner=owner))
    victims = [(neighbour, brick) for neighbour in grid.neighbours(cell) if (brick := grid.breakable(neighbour))]
    for neighbour, victim in victims:
        destroy(world, neighbour, victim, owner)


def _heal(world: World, timer: Timer) -> None:
    """Heal a brick by one hit. While aid forbids healing, it only waits for another period."""
    brick = world.grid.cells[timer.cell]
    if not brick or brick.heals_at != timer.due:
        return  # it has been hit again since this timer was set
    may_heal = world.aid.level < Aid.GUNS
    hits_left = brick.hits_left + 1 if may_heal else brick.hits_left
    _put_and_start_healing(world, timer.cell, replace(brick, hits_left=hits_left, heals_at=0.0), timer.due)
    if may_heal:
        world.events.append(BrickHealed(*world.grid.centre(timer.cell)))


def _put_and_start_healing(world: World, cell: int, brick: Brick, since: float) -> None:
    """Put a brick in a cell. If it has anything to heal, set a timer for that, counting from the time `since`."""
    if brick.kind.heals and brick.hits_left < brick.max_hits:
        brick = replace(brick, heals_at=since + HEAL_SECONDS)
        world.timers.add(Timer(Job.HEAL, brick.heals_at, cell))
    world.grid.put(cell, brick)

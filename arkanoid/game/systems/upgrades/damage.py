"""The damage that upgrades do to bricks and bosses.

It flies to its cell through anything, and waits in the queue of timers until it arrives. So a hook can send it at any
point of a step without changing the bricks. Wherever a cell is asked for here, BOSS may stand for the boss.
"""

from collections.abc import Iterable
from heapq import nsmallest
from math import atan2, cos, dist, hypot, sin

from arkanoid.game.state.effects import Upgrade
from arkanoid.game.state.events import BossParried, UpgradeActed
from arkanoid.game.state.field import HEIGHT, WIDTH, Point
from arkanoid.game.state.levels.rigs import Pose
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.timers import BOSS, Job, Timer
from arkanoid.game.state.world import World
from arkanoid.game.systems.aid import note_useful_hit
from arkanoid.game.systems.bricks import damage_brick
from arkanoid.game.systems.earnings import credit_events

DAMAGE_SPEED = 1800.0  # px/s
DESTROYING_DAMAGE = 9  # more than any brick can take
DAMAGE_PER_BOSS_HIT = 4  # this much damage from upgrades counts as one hit on a boss
BOSS_RADIUS = 60.0  # px: the boss counts as a circle of this size, for damage that covers an area or a line
FIRST_SEARCH_RADIUS = 130.0  # px
SEARCH_GROWTH = 2.2  # the radius is multiplied by this until enough bricks are found


def send_damage(
    world: World, paddle: Paddle, upgrade: Upgrade, cell: int, seconds: float = 0.0, damage: int = 1
) -> None:
    """Have an upgrade damage a cell in so many seconds."""
    world.timers.add(Timer(Job.DAMAGE, world.time + seconds, cell, paddle.index, damage, upgrade.key))


def send_damage_from(
    world: World, paddle: Paddle, upgrade: Upgrade, source: Point, cells: Iterable[int], speed: float = DAMAGE_SPEED
) -> None:
    """Send damage flying from a point to each of some cells, so that the nearer ones are hit sooner."""
    for cell in cells:
        send_damage(world, paddle, upgrade, cell, dist(source, centre_of(world, cell)) / speed)


def damage_nearest(
    world: World, paddle: Paddle, upgrade: Upgrade, source: Point, count: int, spare: int | None = None
) -> None:
    """Send damage to the `count` bricks nearest to a point, and to the boss if there is one, and show it flying.

    The cell `spare` is left out.
    """
    cells = nearest_cells(world, source, count, spare)
    if world.boss and count:
        cells.append(BOSS)
    send_damage_from(world, paddle, upgrade, source, cells)
    world.events += [UpgradeActed(*source, upgrade, centre_of(world, cell), owner=paddle.index) for cell in cells]


def centre_of(world: World, cell: int) -> Point:
    """Return a cell's centre or, for BOSS, the point on the boss that is worth aiming at."""
    return world.boss.aim_points()[0] if world.boss and cell == BOSS else world.grid.centre(cell)


def nearest_cells(world: World, source: Point, count: int, spare: int | None = None) -> list[int]:
    """Return the cells of the `count` breakable bricks that are nearest to a point.

    The cell `spare` is left out. So is any that damage is already flying to, since more would probably be wasted.
    """
    grid = world.grid
    left_out = {spare, *(timer.cell for timer in world.timers.of(Job.DAMAGE))}
    radius = FIRST_SEARCH_RADIUS
    while True:
        cells = [cell for cell in grid.near(*source, radius) if cell not in left_out]
        if len(cells) >= count or radius > hypot(WIDTH, HEIGHT):
            return nsmallest(count, cells, key=lambda cell: dist(grid.centre(cell), source))
        radius *= SEARCH_GROWTH


def cells_in_circle(world: World, centre: Point, radius: float) -> list[int]:
    """Return the cells of the breakable bricks in a circle, and BOSS if the circle touches the boss."""
    cells = world.grid.near(*centre, radius)
    if world.boss and dist(centre, centre_of(world, BOSS)) < radius + BOSS_RADIUS:
        cells.append(BOSS)
    return cells


def cells_on_line(world: World, start: Point, end: Point) -> list[int]:
    """Return the cells of the breakable bricks that a line crosses, and BOSS if it crosses the boss, nearest first."""
    grid = world.grid
    start_x, start_y = start
    end_x, end_y = end
    angle = atan2(end_y - start_y, end_x - start_x)
    line = Pose.at((start_x + end_x) / 2, (start_y + end_y) / 2, angle)
    half_length = dist(start, end) / 2
    # The line crosses a brick whose centre is no farther than this to either side of it.
    half_breadth = (abs(sin(angle)) * grid.cell_width + abs(cos(angle)) * grid.cell_height) / 2
    cells = [cell for cell in grid.within(line, half_length, half_breadth, empty=False) if grid.breakable(cell)]
    if world.boss:
        along, aside = line.inward(*centre_of(world, BOSS))
        if abs(along) < half_length + BOSS_RADIUS and abs(aside) < BOSS_RADIUS:
            cells.append(BOSS)
    return sorted(cells, key=lambda cell: dist(centre_of(world, cell), start))


def deliver_damage(world: World) -> None:
    """Apply all the damage that has arrived at its cell."""
    while timer := world.timers.take_due(Job.DAMAGE, world.time):
        first_event = len(world.events)
        if timer.cell == BOSS:
            was_useful = _damage_boss(world, timer.owner, timer.damage)
        else:
            brick = world.grid.breakable(timer.cell)
            was_useful = brick is not None and damage_brick(world, timer.cell, brick, timer.owner, timer.damage)
        credit_events(world, timer.cause, first_event)
        if was_useful:
            note_useful_hit(world)


def _damage_boss(world: World, owner: int, damage: int) -> bool:
    """Add up damage to the boss, and hit the boss once there is enough. Return whether that hit got through.

    If the boss's guard stops the hit, the sum is kept, so that the next damage tries again.
    """
    upgrades = world.upgrades
    x, y = centre_of(world, BOSS)
    upgrades.damage_to_boss = min(upgrades.damage_to_boss + damage, DAMAGE_PER_BOSS_HIT)
    if upgrades.damage_to_boss < DAMAGE_PER_BOSS_HIT:
        world.events.append(BossParried(x, y, owner=owner))
    elif world.boss and world.boss.hit(world, x, y, owner):
        upgrades.damage_to_boss = 0
        return True
    return False

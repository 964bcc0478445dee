"""Blows from upgrades. Each flies to its brick through anything, so none lands in the step that caused it."""

from collections.abc import Iterable
from heapq import nsmallest
from math import atan2, cos, dist, hypot, sin

from arkanoid.game.state.events import BossParried, UpgradeActed
from arkanoid.game.state.field import HEIGHT, WIDTH
from arkanoid.game.state.levels.rigs import Pose
from arkanoid.game.state.paddle import Paddle, Upgrade
from arkanoid.game.state.timers import BOSS, Job, Timer
from arkanoid.game.state.world import World
from arkanoid.game.systems.aid import relieve
from arkanoid.game.systems.bricks import strike

Place = tuple[float, float]

DAMAGE_SPEED = 1800.0  # px/s
SMASH = 9  # hits: more than any brick takes
BLOWS_PER_WOUND = 4
BOSS_RADIUS = 60.0  # px round its mark, for a blow that covers an area
NEARBY = 130.0  # px: where the nearest bricks are looked for first


def send(world: World, paddle: Paddle, cell: int, seconds: float = 0.0, hits: int = 1) -> None:
    world.timers.add(Timer(Job.DAMAGE, world.time + seconds, cell, paddle.index, hits))


def send_from(
    world: World, paddle: Paddle, source: Place, cells: Iterable[int], hits: int = 1, speed: float = DAMAGE_SPEED
) -> None:
    for cell in cells:
        send(world, paddle, cell, dist(source, place_of(world, cell)) / speed, hits)


def volley(
    world: World, paddle: Paddle, upgrade: Upgrade, source: Place, count: int, spare: int | None = None, hits: int = 1
) -> None:
    """Strike the nearest bricks. In a boss's room, one more blow goes to the boss."""
    cells = nearest_cells(world, source, count, spare) + [BOSS] * bool(world.boss and count)
    send_from(world, paddle, source, cells, hits)
    world.events += [UpgradeActed(*source, upgrade, place_of(world, cell), owner=paddle.index) for cell in cells]


def place_of(world: World, cell: int) -> Place:
    return world.boss.aim_points()[0] if world.boss and cell == BOSS else world.grid.centre(cell)


def nearest_cells(world: World, source: Place, count: int, spare: int | None = None) -> list[int]:
    """Of the breakable bricks that no blow is on its way to, but for the one to `spare`."""
    grid, taken, reach = world.grid, {timer.cell for timer in world.timers.of(Job.DAMAGE)} | {spare}, NEARBY
    while len(cells := [cell for cell in grid.near(*source, reach) if cell not in taken]) < count:
        if reach > hypot(WIDTH, HEIGHT):
            break
        reach *= 2.2
    return nsmallest(count, cells, key=lambda cell: dist(grid.centre(cell), source))


def cells_round(world: World, centre: Place, radius: float) -> list[int]:
    """The breakable bricks in a circle, and the boss if it touches it."""
    near_boss = world.boss and dist(centre, place_of(world, BOSS)) < radius + BOSS_RADIUS
    return world.grid.near(*centre, radius) + [BOSS] * bool(near_boss)


def cells_along(world: World, start: Place, end: Place) -> list[int]:
    """The breakable bricks that a line crosses, and the boss, from its start."""
    grid, angle, half = world.grid, atan2(end[1] - start[1], end[0] - start[0]), dist(start, end) / 2
    line = Pose.at((start[0] + end[0]) / 2, (start[1] + end[1]) / 2, angle)
    breadth = (abs(sin(angle)) * grid.cell_width + abs(cos(angle)) * grid.cell_height) / 2
    cells = [cell for cell in grid.within(line, half, breadth, empty=False) if grid.breakable(cell)]
    if world.boss:
        ahead, aside = line.inward(*place_of(world, BOSS))
        cells += [BOSS] * (abs(ahead) < half + BOSS_RADIUS and abs(aside) < BOSS_RADIUS)
    return sorted(cells, key=lambda cell: dist(place_of(world, cell), start))


def step_blows(world: World) -> None:
    while timer := world.timers.take_due(Job.DAMAGE, world.time):
        _, _, cell, owner, hits = timer
        if cell == BOSS:
            useful = _strain_boss(world, owner, hits)
        else:
            brick = world.grid.breakable(cell)
            useful = brick is not None and strike(world, cell, brick, owner, hits)
        if useful:
            relieve(world)


def _strain_boss(world: World, owner: int, hits: int) -> bool:
    """Strain that its guard turns aside is kept for the next blow."""
    works, (x, y) = world.upgrades, place_of(world, BOSS)
    works.strain = min(works.strain + hits, BLOWS_PER_WOUND)
    if works.strain < BLOWS_PER_WOUND:
        world.events.append(BossParried(x, y, owner=owner))
    elif world.boss and world.boss.hit(world, x, y, owner):
        works.strain = 0
        return True
    return False

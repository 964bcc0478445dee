"""Whether the rules could have produced a match. A saved one that they could not counts as damaged."""

import math
from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from arkanoid.game.bricks import BRICKS, BRICKS_BY_SYMBOL
from arkanoid.game.capsules import CAPSULES, CAPSULES_BY_SYMBOL
from arkanoid.game.chance import Chance
from arkanoid.game.difficulty import DIFFICULTIES
from arkanoid.game.enemies import ENEMIES
from arkanoid.game.field import GATES_X, HEIGHT, WIDTH
from arkanoid.game.grid import BrickGrid
from arkanoid.game.help import Help
from arkanoid.game.level import EMPTY, ZONES, Level
from arkanoid.game.match import MOST_LIVES, Match
from arkanoid.game.world import World
from arkanoid.packs.limits import MAX_COLUMNS, MAX_ROWS

_LARGEST = 10**7  # no count, distance or time on a board comes near this
_LARGEST_SCORE = 10**15
_BRICK_SYMBOLS = {EMPTY, *BRICKS_BY_SYMBOL}
_CAPSULE_SYMBOLS = {EMPTY, *CAPSULES_BY_SYMBOL}


def is_possible(match: Match) -> bool:
    return all(_match_checks(match))


# These yield one verdict at a time, so that each may rely on those before it.


def _match_checks(match: Match) -> Iterator[bool]:
    levels = match.pack.levels
    yield match.difficulty in DIFFICULTIES
    yield 0 <= match.turn < len(match.players) <= 2
    yield 0 <= match.phase_time < _LARGEST
    for level in levels:
        yield from _level_checks(level)
    for player in match.players:
        world = player.world
        yield 0 <= player.lives <= MOST_LIVES and 0 <= player.score < _LARGEST_SCORE
        yield 1 <= player.first_round <= world.number <= len(levels)
        yield world.level == levels[world.number - 1] and world.difficulty == match.difficulty
        yield _in_bounds(world)
        yield from _grid_checks(world.grid, BrickGrid.of(world.level, world.number))
        yield from _world_checks(world)


def _level_checks(level: Level) -> Iterator[bool]:
    yield 1 <= level.rows <= MAX_ROWS and 1 <= level.columns <= MAX_COLUMNS
    yield len(level.capsules) in (0, level.rows) and len(set(map(len, level.bricks + level.capsules))) == 1
    yield _BRICK_SYMBOLS.issuperset("".join(level.bricks)) and _CAPSULE_SYMBOLS.issuperset("".join(level.capsules))
    yield 0 <= level.zone <= ZONES and level.enemy in ("", *ENEMIES)


def _grid_checks(grid: BrickGrid, fresh: BrickGrid) -> Iterator[bool]:
    yield all(getattr(grid, size) == getattr(fresh, size) for size in ("columns", "rows", "cell_width", "cell_height"))
    yield len(grid.cells) == len(fresh.cells)
    bricks = [brick for brick in grid.cells if brick]
    for brick in bricks:
        yield brick.kind in BRICKS and BRICKS[brick.kind].breakable == (brick.hits_left > 0)
        yield 0 <= brick.hits_left <= brick.max_hits
    yield grid.remaining == sum(brick.hits_left > 0 for brick in bricks)
    yield grid.prizes.items() <= fresh.prizes.items()
    yield all(0 <= cell < len(grid.cells) for _, cell in grid.fuses + grid.wounds)


def _world_checks(world: World) -> Iterator[bool]:
    yield 1 <= world.zone <= ZONES and 0 <= world.help_level <= max(Help) and world.time >= 0
    yield len(world.gates) == len(GATES_X) and world.opening_gate in (None, *range(len(GATES_X)))
    yield CAPSULES.keys() >= {*world.effects, *(capsule.kind for capsule in world.capsules)}
    yield all(enemy.kind in ENEMIES for enemy in world.enemies)
    yield 0 < world.paddle_width < WIDTH and abs(world.pace) <= 1 and world.enemy_timer.seconds >= 1
    for body in (world.paddle, *world.balls, *world.bolts, *world.capsules, *world.enemies):
        yield 0 <= body.x < WIDTH and -HEIGHT < body.y < 2 * HEIGHT
    for ball in world.balls:
        yield math.isclose(math.hypot(ball.dx, ball.dy), 1) and 0 not in (ball.dx, ball.dy)
        yield min(ball.x, WIDTH - ball.x, ball.y) > world.ball_radius / 2 and abs(ball.grip) <= 1
    yield (world.boss is not None) == world.level.boss
    if world.boss:
        yield 0 <= world.boss.health <= world.boss.max_health and world.boss.max_health > 0


def _in_bounds(value: object) -> bool:
    """Whether every number anywhere inside is of a size that arithmetic can take."""
    if isinstance(value, int | float):
        return abs(value) < _LARGEST
    if isinstance(value, dict):
        value = list(value.values())
    elif is_dataclass(value) and not isinstance(value, Chance | Level):
        value = [getattr(value, field.name) for field in fields(value)]
    return not isinstance(value, list | tuple) or all(map(_in_bounds, value))

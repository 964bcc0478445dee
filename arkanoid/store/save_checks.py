"""Whether the rules could have produced a match. A saved one that they could not counts as damaged."""

import math
from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.pests import PESTS
from arkanoid.game.modes.match import MOST_LIVES, Match
from arkanoid.game.state.chance import Chance
from arkanoid.game.state.field import HEIGHT, WIDTH
from arkanoid.game.state.grid import BrickGrid
from arkanoid.game.state.kind import Kind
from arkanoid.game.state.level import EMPTY, FLOORS, Level, Round
from arkanoid.game.state.world import World
from arkanoid.packs.limits import MAX_COLUMNS, MAX_ROWS

_LARGEST = 10**7  # no count, distance or time on a board comes near this
_LARGEST_SCORE = 10**15


def is_possible(match: Match) -> bool:
    return all(_match_checks(match))


# These yield one verdict at a time, so that each may rely on those before it.


def _match_checks(match: Match) -> Iterator[bool]:
    yield match.resumable and 0 <= match.turn < len(match.players) == match.boards
    yield 0 <= match.phase_time < _LARGEST
    for level in match.pack.levels:
        yield from _level_checks(level)
    for player in match.players:
        world, round = player.world, player.world.round
        yield 0 <= player.lives <= MOST_LIVES and 0 <= player.score < _LARGEST_SCORE
        yield 1 <= player.first_round <= round.number < _LARGEST and _can_deal(match, round)
        yield round.difficulty is match.difficulty and 1 <= round.floor <= FLOORS
        yield [paddle.index for paddle in world.paddles] == list(range(match.paddles))
        yield _in_bounds(world)
        yield from _level_checks(round.level)
        yield from _grid_checks(world.grid, round.level)
        yield from _world_checks(world)


def _can_deal(match: Match, round: Round) -> bool:
    try:
        match.deal(round.number, round.seed)
    except ValueError:
        return False
    return True


def _level_checks(level: Level) -> Iterator[bool]:
    yield 1 <= level.rows <= MAX_ROWS and 1 <= level.columns <= MAX_COLUMNS
    yield len(level.charms) in (0, level.rows) and len(set(map(len, level.bricks + level.charms))) == 1
    yield {EMPTY, *BRICKS.by_symbol}.issuperset("".join(level.bricks))
    yield {EMPTY, *CHARMS.by_symbol}.issuperset("".join(level.charms))
    yield 0 <= level.floor <= FLOORS and level.pest in ("", *PESTS) and level.boss in ("", *BOSSES)


def _grid_checks(grid: BrickGrid, level: Level) -> Iterator[bool]:
    yield grid.columns == level.columns and grid.rows - level.rows in (0, 1)
    yield len(grid.cells) == grid.columns * grid.rows
    for brick in filter(None, grid.cells):
        yield brick.kind.breakable == (brick.hits_left > 0) and 0 <= brick.hits_left <= brick.max_hits
        yield 0 <= brick.brood <= brick.kind.brood
    yield all(0 <= due[1] < len(grid.cells) for due in (*grid.fuses, *grid.wounds))


def _world_checks(world: World) -> Iterator[bool]:
    boss = world.boss
    yield world.time >= 0 and 0 <= world.pace <= 1 and world.hatch_in >= 0
    yield all(1 <= run.stack <= kind.stacks for paddle in world.paddles for kind, run in paddle.effects.items())
    owners = [ball.owner for ball in world.balls] + [rivet.owner for rivet in world.rivets]
    yield all(0 <= owner < len(world.paddles) for owner in owners + [owner for *_, owner in world.grid.fuses])
    for body in (*world.paddles, *world.balls, *world.rivets, *world.charms, *world.targets):
        yield 0 <= body.x < WIDTH and -HEIGHT < body.y < 2 * HEIGHT
    for ball in world.balls:
        yield math.isclose(math.hypot(ball.dx, ball.dy), 1) and 0 not in (ball.dx, ball.dy) and abs(ball.grip) <= 1
    yield (boss is not None) == bool(world.round.level.boss)
    if boss:
        yield 0 <= boss.health <= boss.max_health and boss.max_health > 0


def _in_bounds(value: object) -> bool:
    """Whether every number anywhere inside is of a size that arithmetic can take."""
    if isinstance(value, int | float):
        return abs(value) < _LARGEST
    if isinstance(value, dict):
        value = list(value.values())
    elif is_dataclass(value) and not isinstance(value, Chance | Round | Kind):
        value = [getattr(value, field.name) for field in fields(value)]
    return not isinstance(value, list | tuple) or all(map(_in_bounds, value))

"""Whether the rules could have produced a match. A saved one that they could not counts as damaged."""

import math
from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.pests import PESTS
from arkanoid.game.modes.match import MOST_LIVES, MOST_PADDLES, Match, Phase
from arkanoid.game.modes.past import Past
from arkanoid.game.state.chance import Chance
from arkanoid.game.state.field import HEIGHT, WIDTH
from arkanoid.game.state.kind import Kind
from arkanoid.game.state.levels.grid import BrickGrid
from arkanoid.game.state.levels.layout import faults
from arkanoid.game.state.levels.level import EMPTY, FLOORS, Level, Round
from arkanoid.game.state.timers import BOSS
from arkanoid.game.state.world import World
from arkanoid.packs.format.limits import MAX_COLUMNS, MAX_NAME_LENGTH, MAX_ROWS

_LARGEST = 10**7  # no count, distance or time on a board comes near this
_LARGEST_SCORE = 10**15
_MOST_HASTE = 100


def is_possible(match: Match) -> bool:
    return all(_match_checks(match))


# These yield one verdict at a time, so that each may rely on those before it.


def _match_checks(match: Match) -> Iterator[bool]:
    yield match.resumable and 0 <= match.turn < len(match.players) and len(match.players) in match.player_counts
    yield 1 <= match.paddle_count <= MOST_PADDLES and 0 <= match.rewinder < match.paddle_count
    yield len(match.names) in (0, match.person_count) and all(len(name) <= MAX_NAME_LENGTH for name in match.names)
    yield 0 <= match.phase_time < _LARGEST
    for level in match.levels:
        yield from _level_checks(level)
    for player in match.players:
        world, round = player.world, player.world.round
        yield 0 <= player.lives <= MOST_LIVES and 0 <= player.score < _LARGEST_SCORE
        yield 1 <= player.first_round <= round.number < _LARGEST and _can_deal(match, round)
        yield round.difficulty is match.difficulty and 1 <= round.floor <= FLOORS
        yield 1 <= round.haste <= _MOST_HASTE
        yield len(player.earlier_deeds) in (0, match.paddle_count) and _in_bounds(player.earlier_deeds)
        yield 0 <= player.opening_lives <= MOST_LIVES and 0 <= player.opening_score < _LARGEST_SCORE
        yield from _level_checks(round.level)
        yield from _world_checks(world, match.paddle_count)
    yield match.is_playable()
    if match.past:
        yield match.past.start.round == match.world.round
        yield from _past_checks(match.past, match.paddle_count)
    yield bool(match.past) or match.phase not in (Phase.MISSED, Phase.REWINDING)


def _past_checks(past: Past, paddles: int) -> Iterator[bool]:
    yield bool(past.steps)
    yield from _world_checks(past.start, paddles)
    for controls, dt, score, lives, _pestless in past.steps:
        yield len(controls) == paddles and _in_bounds(controls) and 0 <= dt <= 1
        yield 0 <= score < _LARGEST_SCORE and 0 < lives <= MOST_LIVES


def _can_deal(match: Match, round: Round) -> bool:
    try:
        match.make_round(round.number, round.seed)
    except ValueError:
        return False
    return True


def _level_checks(level: Level) -> Iterator[bool]:
    yield 1 <= level.rows <= MAX_ROWS and 1 <= level.columns <= MAX_COLUMNS
    yield len(level.charms) in (0, level.rows) and len(level.groups) in (0, level.rows)
    yield len(set(map(len, level.bricks + level.charms + level.groups))) == 1
    yield not level.parts or (_in_bounds(level.parts) and not faults(level))
    yield {EMPTY, *BRICKS.by_symbol}.issuperset(level.all_bricks)
    on_parts = (shape.charms for part in level.parts for shape in part.shapes)
    yield {EMPTY, *CHARMS.by_symbol}.issuperset("".join((*level.charms, *on_parts)))
    yield 0 <= level.floor <= FLOORS and level.pest in ("", *PESTS) and level.boss in ("", *BOSSES)


def _grid_checks(grid: BrickGrid, level: Level) -> Iterator[bool]:
    yield grid.columns == level.columns and grid.rows - level.rows in (0, 1)
    yield len(grid.cells) == grid.fixed_cells + len(grid.slots) and not (
        grid.slots and grid.slots[0].cell != grid.fixed_cells
    )
    yield all(0 <= rig < len(grid.rigs) and 0 <= since <= grid.clock for rig, (since, _) in grid.dropped.items())
    yield all(grid.fixed_cells <= cell < len(grid.cells) for cell in grid.folded)
    for brick in filter(None, grid.cells):
        yield brick.kind.breakable == (brick.hits_left > 0) and 0 <= brick.hits_left <= brick.max_hits
        yield 0 <= brick.pests_inside <= brick.kind.pests_inside


def _world_checks(world: World, paddles: int) -> Iterator[bool]:
    boss, chain = world.boss, world.chain
    yield [paddle.index for paddle in world.paddles] == list(range(paddles))
    yield _in_bounds(world)
    yield from _grid_checks(world.grid, world.round.level)
    yield (
        0 < world.timing.tempo <= 1
        and 0 <= world.timing.freeze_seconds <= 1
        and min(world.timing.real_seconds, world.progress.starting_bricks, world.progress.misses) >= 0
    )
    yield min(chain.links, chain.best, chain.seconds) >= 0 and all(0 <= p.spring.charge <= 1 for p in world.paddles)
    first_cell = BOSS if boss else 0
    yield all(first_cell <= timer.cell < len(world.grid.cells) for timer in world.timers.waiting)
    yield min([world.upgrades.strain, *world.upgrades.counts.values()]) >= 0
    yield world.time >= 0 and 0 <= world.life.pace <= 1 and world.hatching.seconds_left >= 0
    yield all(1 <= run.stack <= kind.stacks for paddle in world.paddles for kind, run in paddle.active_charms.items())
    owners = [ball.owner for ball in world.balls] + [rivet.owner for rivet in world.shots]
    owners += [timer.owner for timer in world.timers.waiting] + [o for _, o in world.grid.dropped.values()]
    yield all(0 <= owner < len(world.paddles) for owner in owners)
    for body in (*world.paddles, *world.balls, *world.shots, *world.charms, *world.targets):
        yield 0 <= body.x < WIDTH and -HEIGHT < body.y < 2 * HEIGHT
    for ball in world.balls:
        yield math.isclose(math.hypot(ball.dx, ball.dy), 1) and 0 not in (ball.dx, ball.dy) and abs(ball.grip) <= 1
        yield ball.strike_power >= 0 and ball.aimed_by in (None, *range(paddles))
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
        value = [getattr(value, field.name) for field in fields(value) if field.init]  # as stored
    return not isinstance(value, list | tuple) or all(map(_in_bounds, value))

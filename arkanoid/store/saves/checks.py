"""Whether a match that was read from a file is safe to play. One that is not counts as damaged.

This does not ask whether the rules could have produced the match. It looks only for what would crash or hang the game:
an index that points at nothing, a zero that is divided by, and a number so large that a loop would not end.
"""

from dataclasses import fields, is_dataclass
from math import hypot, isclose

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
from arkanoid.game.state.timers import BOSS, Job
from arkanoid.game.state.world import World
from arkanoid.game.systems.collision import SKIN
from arkanoid.packs.format.limits import MAX_COLUMNS, MAX_NAME_LENGTH, MAX_ROWS

_LARGEST = 10**7  # no count, distance or time in a round comes near this
_LARGEST_SCORE = 10**15
_MOST_HASTE = 100
_MOST_WORK = 100
_MOST_RULES = 100


def is_safe_to_play(match: Match) -> bool:
    """Return whether a match can be played and drawn. Each test here may rely on those before it."""
    return (
        match.resumable
        and len(match.players) in match.player_counts
        and 0 <= match.turn < len(match.players)
        and 0 <= match.rewinder < match.paddle_count <= MOST_PADDLES
        and all(len(name) <= MAX_NAME_LENGTH for name in match.names)
        and 0 <= match.phase_time < _LARGEST
        and _numbers_are_below(_LARGEST_SCORE, match.players)
        and all(0 <= player.lives <= MOST_LIVES and player.opening_lives >= 0 for player in match.players)
        and all(len(player.earlier_stats) <= match.paddle_count for player in match.players)
        and all(_is_safe_level(level) for level in match.levels)
        and all(_is_safe_round(match, player.world.round) for player in match.players)
        and all(_is_safe_world(player.world, match.paddle_count) for player in match.players)
        and match.is_playable()
        and (_is_safe_past(match, match.past) if match.past else match.phase not in (Phase.MISSED, Phase.REWINDING))
    )


def _is_safe_past(match: Match, past: Past) -> bool:
    """Return whether the last seconds of play can be replayed for a rewind."""
    return (
        past.start.round == match.world.round
        and _is_safe_world(past.start, match.paddle_count)
        and len(past.steps) > 0
        and _numbers_are_below(_LARGEST_SCORE, past.steps)
        and all(len(step.controls) == match.paddle_count for step in past.steps)
        and all(0 <= step.dt <= 1 and 0 < step.lives <= MOST_LIVES for step in past.steps)
    )


def _is_safe_round(match: Match, round: Round) -> bool:
    """Return whether a round can be played, and is one that the match's mode can go on from."""
    if not (1 <= round.number < _LARGEST and 1 <= round.floor <= FLOORS and 0 < round.haste <= _MOST_HASTE):
        return False
    if not (1 <= round.work <= _MOST_WORK and len(round.rules) <= _MOST_RULES):
        return False
    try:
        match.make_round(round.number, round.seed)
    except ValueError:
        return False
    return _is_safe_level(round.level)


def _is_safe_level(level: Level) -> bool:
    """Return whether a level can be laid out: its grids are of one shape, and it names only things that exist."""
    charm_rows = (*level.charms, *(shape.charms for part in level.parts for shape in part.shapes))
    return (
        1 <= level.rows <= MAX_ROWS
        and 1 <= level.columns <= MAX_COLUMNS
        and all(len(grid) in (0, level.rows) for grid in (level.charms, level.groups))
        and all(len(row) == level.columns for row in (*level.bricks, *level.charms, *level.groups))
        and _numbers_are_below(_LARGEST, level.parts)
        and not faults(level)
        and set(level.all_bricks) <= {EMPTY, *BRICKS.by_symbol}
        and set("".join(charm_rows)) <= {EMPTY, *CHARMS.by_symbol}
        and 0 <= level.floor <= FLOORS
        and level.pest in ("", *PESTS)
        and level.boss in ("", *BOSSES)
    )


def _is_safe_world(world: World, paddle_count: int) -> bool:
    boss = world.boss
    bodies = (*world.paddles, *world.balls, *world.shots, *world.charms, *world.targets)
    pins = [paddle.spring.pin for paddle in world.paddles if paddle.spring.pin]
    return (
        _numbers_are_below(_LARGEST, world)
        and [paddle.index for paddle in world.paddles] == list(range(paddle_count))
        and _is_safe_grid(world.grid, world.round.level)
        and _indexes_exist(world)
        # A body's place is turned into a cell, and a ball's direction is divided by.
        and all(0 <= body.x < WIDTH and -HEIGHT < body.y < 2 * HEIGHT for body in bodies)
        and all(abs(pin.x - WIDTH / 2) < WIDTH / 2 - world.ball_radius + SKIN and 0 < pin.y < HEIGHT for pin in pins)
        and all(ball.dx and ball.dy and isclose(hypot(ball.dx, ball.dy), 1) for ball in world.balls)
        # These set how far things move in one step.
        and 0 <= world.life.pace <= 1
        and 0 <= world.life.wear <= 1
        and world.progress.spare_bricks >= 0
        and 0 < world.timing.tempo <= 1
        and 0 <= world.timing.freeze_seconds <= 1
        # These choose pictures and sounds, or are the powers of other numbers.
        and min(world.time, world.timing.real_seconds, world.chain.links) >= 0
        and all(0 <= paddle.spring.charge <= 1 for paddle in world.paddles)
        and (boss is not None) == bool(world.round.level.boss)
        and (boss is None or (0 <= boss.health <= boss.max_health and boss.max_health > 0))
    )


def _is_safe_grid(grid: BrickGrid, level: Level) -> bool:
    """Return whether a grid has exactly the cells that its level needs, and each brick has a picture."""
    bricks = [brick for brick in grid.cells if brick]
    return (
        grid.columns == level.columns
        and grid.rows - level.rows in (0, 1)
        and len(grid.cells) == grid.fixed_cells + len(grid.slots)
        and (not grid.slots or grid.slots[0].cell == grid.fixed_cells)
        and all(0 <= rig < len(grid.rigs) for rig in grid.dropped)
        and all(grid.fixed_cells <= cell < len(grid.cells) for cell in grid.folded)
        and all(0 <= brick.hits_left <= brick.max_hits for brick in bricks)
        and all(brick.kind.breakable == (brick.hits_left > 0) for brick in bricks)
        and all(0 <= brick.pests_inside <= brick.kind.pests_inside for brick in bricks)
    )


def _indexes_exist(world: World) -> bool:
    """Return whether everything that names a paddle or a cell names one that the world has."""
    timers = world.timers.waiting
    owners = [
        *(ball.owner for ball in world.balls),
        *(ball.aimed_by for ball in world.balls if ball.aimed_by is not None),
        *(shot.owner for shot in world.shots),
        *(timer.owner for timer in timers),
        *(drop.owner for drop in world.grid.dropped.values()),
    ]
    cells = [timer.cell for timer in timers if not (world.boss and timer.job is Job.DAMAGE and timer.cell == BOSS)]
    owners_exist = all(0 <= owner < len(world.paddles) for owner in owners)
    return owners_exist and all(0 <= cell < len(world.grid.cells) for cell in cells)


def _numbers_are_below(limit: float, value: object) -> bool:
    """Return whether every stored number inside a value is smaller than a limit, whatever its sign.

    Random streams and rounds are skipped, because their seeds are rightly huge.
    """
    if isinstance(value, int | float):
        return abs(value) < limit
    if isinstance(value, dict):
        value = list(value.values())
    elif is_dataclass(value) and not isinstance(value, Chance | Round | Kind):
        value = [getattr(value, field.name) for field in fields(value) if field.init]
    return not isinstance(value, list | tuple) or all(_numbers_are_below(limit, item) for item in value)

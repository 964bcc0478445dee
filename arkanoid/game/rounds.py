"""A round from start to finish: setting it up, the order of a step, and how a life or the round ends."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.kinds.bricks import BRICKS, ENAMELS, NEST
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.drops import drop
from arkanoid.game.kinds.medals import tally
from arkanoid.game.kinds.pests import NATIVES, PESTS
from arkanoid.game.state.bodies import Body
from arkanoid.game.state.events import BrickBroken, Event, LifeLost, RoundCleared
from arkanoid.game.state.field import PADDLE_HEIGHT, PADDLE_TOP, WIDTH
from arkanoid.game.state.levels.grid import BrickGrid
from arkanoid.game.state.levels.layout import layout
from arkanoid.game.state.levels.level import EMPTY, Level, Round
from arkanoid.game.state.paddle import Controls, Paddle
from arkanoid.game.state.status import Hatching
from arkanoid.game.state.timers import Job
from arkanoid.game.state.triggers import Laid
from arkanoid.game.state.world import Target, World
from arkanoid.game.systems.aid import step_help
from arkanoid.game.systems.beat import step_beat
from arkanoid.game.systems.bricks import lay, step_bricks
from arkanoid.game.systems.chain import cool, end_chain
from arkanoid.game.systems.charms import refit, step_charms, step_effects
from arkanoid.game.systems.coop import credit
from arkanoid.game.systems.enemies.pests import banish, hatch
from arkanoid.game.systems.hooks import run_hooks
from arkanoid.game.systems.movement.clockwork import step_clockwork
from arkanoid.game.systems.movement.flight import step_balls
from arkanoid.game.systems.paddles import new_ball, steer, step_echo
from arkanoid.game.systems.shots import shoot, step_rivets
from arkanoid.game.systems.spring import pass_time, step_spring, stop_aiming, work_button
from arkanoid.game.systems.upgrades.actions import step_works

SLICE_SECONDS = 1 / 30  # a longer step is cut up, so that things which move at once still meet in the right order
NESTS = 3  # for a level that names a pest and has no nest


def new_paddles(count: int) -> list[Paddle]:
    places = [(WIDTH * (index + 1) / (count + 1), PADDLE_TOP + PADDLE_HEIGHT / 2) for index in range(count)]
    return [Paddle(x, y, x, y, index) for index, (x, y) in enumerate(places)]


def start(round: Round, paddles: Sequence[Paddle]) -> World:
    """Of the paddles given, only their places and upgrades come into the round, and any charms that those keep."""
    level, laid = round.level, layout(round.level)
    prizes = {cell: CHARMS.by_symbol[s] for cell, s in enumerate(laid.charms) if s != EMPTY}
    targets: list[Target] = [BOSSES[level.boss].enter(round.difficulty)] if level.boss else []
    world = World(
        round,
        BrickGrid(level.columns, laid.rows, [None] * len(laid.bricks)),
        [Paddle(old.x, old.y, old.x, old.y, old.index, [*old.upgrades]) for old in paddles],
        targets,
        prizes,
        hatching=Hatching(round.difficulty.pest_seconds),
    )
    for cell, symbol in enumerate(_with_nests(level)):
        if symbol != EMPTY:
            lay(world, cell, BRICKS.by_symbol[symbol])
    run_hooks(world, Laid())
    world.progress.starting_bricks = world.grid.remaining
    serve(world)
    for paddle, old in zip(world.paddles, paddles, strict=True):
        if paddle.traits.charms.kept_between_rounds:
            paddle.active_charms = {
                kind: replace(running) for kind, running in old.active_charms.items() if not kind.bad
            }
            refit(world, paddle)
    return world


def _with_nests(level: Level) -> list[str]:
    """The symbol of each cell. Nests that are called for take the place of tiles, evenly spaced in reading order."""
    cells = list(layout(level).bricks)
    if level.pest and NEST.symbol not in cells:
        kinds = [(cell, BRICKS.by_symbol[symbol]) for cell, symbol in enumerate(cells) if symbol != EMPTY]
        plain = [
            (cell, kind) for cell, kind in kinds if kind.breakable and not (kind.on_broken or kind.hidden or kind.rings)
        ]
        places = [cell for cell, kind in plain if kind in ENAMELS] or [cell for cell, _ in plain]
        count = min(NESTS, ceil(len(places) / 8))
        for nest in range(count):
            cells[places[len(places) * (2 * nest + 1) // (2 * count)]] = NEST.symbol
    return cells


def serve(world: World) -> None:
    """Begin a life: the bricks and the help stay as they are, and all that charms gave is gone."""
    _stop(world)
    world.life.stopped = world.life.ceiling_touched = False
    world.life.serving, world.life.pace = True, 0.0
    for paddle in world.paddles:
        paddle.active_charms = {}
        refit(world, paddle)
        step_echo(world, paddle)
        new_ball(world, paddle)
    settle(world)


def step(world: World, controls: Sequence[Controls], dt: float) -> list[Event]:
    """`controls` has one for each paddle, and `dt` is by the player's clock."""
    settle(world)
    events = world.events = []
    heard, slices = 0, ceil(dt / SLICE_SECONDS) or 1
    for _ in range(slices):
        if world.life.stopped:
            break
        _obey(world, controls, dt / slices)
        _move(world, pass_time(world, dt / slices))
        if len(events) > heard:
            heard = _react(world, heard)  # before judging, since a hook may save the ball or break the last brick
        if ending := _judge(world):
            events.append(ending)
            _react(world, heard)
    return events


def settle(world: World) -> None:
    """Make the present the state that the next step is drawn from."""
    bodies: list[Body] = [*world.paddles, *world.balls, *world.charms, *world.targets, *world.shots]
    world.grid.prev_clock = world.grid.clock
    if world.boss:
        world.boss.settle()
    for paddle in world.paddles:
        paddle.spring.prev_hand = paddle.spring.hand
        if paddle.echo:
            bodies.append(paddle.echo)
    for body in bodies:
        body.prev_x = body.x
        body.prev_y = body.y


def _obey(world: World, controls: Sequence[Controls], dt: float) -> None:
    """The player's part of a step, which is never slowed."""
    for paddle in world.paddles:
        asked = controls[paddle.index]
        steer(world, paddle, asked, dt)
        if paddle.echo or paddle.traits.body.echoes:
            step_echo(world, paddle)
        if asked.fire or paddle.spring.down:
            work_button(world, paddle, asked.fire, dt)


def _move(world: World, dt: float) -> None:
    clockwork_dt = 0.0 if world.traits.board.still else dt
    since, world.time = world.time, world.time + dt
    if world.chain.links:
        cool(world, clockwork_dt)
    for paddle in world.paddles:
        if world.guns(paddle) and not world.life.serving:
            shoot(world, paddle, dt)
    if world.charms:
        step_charms(world, dt)
    step_balls(world, dt)
    if world.grid.rigs:
        step_clockwork(world, clockwork_dt)
    else:
        world.grid.clock += clockwork_dt
    if world.shots:
        step_rivets(world, dt)
    if world.timers.waiting:
        step_bricks(world)
    if world.timers.waiting or world.traits.balls.tolls:
        step_beat(world, since)
    if world.upgrades.amounts:
        step_works(world, since)
    for paddle in world.paddles:
        if paddle.active_charms:
            step_effects(world, paddle, dt)
    if not world.life.serving:
        step_help(world, dt)
        for paddle in world.paddles:
            step_spring(world, paddle, dt)
        world.hatching.seconds_left -= clockwork_dt
        if world.hatching.seconds_left <= 0:
            world.hatching.seconds_left += world.round.difficulty.pest_seconds
            hatch(world, PESTS.get(world.round.level.pest) or NATIVES[world.round.floor - 1])
    if world.hatching.disabled:
        banish(world)
    for target in world.targets:
        target.step(world, dt)


def _react(world: World, heard: int) -> int:
    """Answer the events that follow the first `heard`, and those that the answers cause. Returns the new count."""
    while heard < len(world.events):
        event = world.events[heard]
        heard += 1
        run_hooks(world, event)
        if len(world.paddles) > 1:
            credit(world, event)
        if world.boss:
            world.boss.hear(world, event)
        if isinstance(event, BrickBroken):
            drop(world, event)
    return heard


def _judge(world: World) -> Event | None:
    boss = world.boss
    standing = boss.health if boss else (world.grid.remaining or any(target.vital for target in world.targets))
    if not standing:
        _stop(world)
        lines, first = tally(world), world.paddles[0]
        points = sum(line.points for line in lines)
        return RoundCleared(first.x, first.y, points, world.round.number, world.timing.real_seconds, lines)
    for paddle in world.paddles:
        if not world.balls or (boss and boss.strikes(paddle) and paddle.solid(world.time)):
            end_chain(world)
            _stop(world)
            world.progress.misses += 1
            return LifeLost(paddle.x, paddle.y)
    return None


def _stop(world: World) -> None:
    world.life.stopped = True
    world.balls, world.shots, world.charms = [], [], []
    world.timers.cancel(Job.ENCORE, Job.DAMAGE)
    world.timing.tempo, world.timing.freeze_seconds = 1.0, 0.0
    for paddle in world.paddles:
        stop_aiming(world, paddle)
    world.targets = [target for target in world.targets if not target.fleeting]
    if world.boss:
        world.boss.stand_down()

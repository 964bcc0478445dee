"""A round from start to finish: setting it up, the order of a step, and how a life or the round ends."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, inf

from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.kinds.bricks import BRICKS, ENAMELS, NEST
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.drops import drop
from arkanoid.game.kinds.medals import tally
from arkanoid.game.kinds.pests import FLOOR_PESTS, PESTS
from arkanoid.game.kinds.rebuilding import step_rebuilding
from arkanoid.game.state.bodies import Body
from arkanoid.game.state.events import BossHit, BrickBroken, Event, LifeLost, RoundCleared
from arkanoid.game.state.field import PADDLE_HEIGHT, PADDLE_TOP, WIDTH
from arkanoid.game.state.levels.grid import BrickGrid
from arkanoid.game.state.levels.layout import layout
from arkanoid.game.state.levels.level import EMPTY, Level, Round
from arkanoid.game.state.paddle import Controls, Paddle
from arkanoid.game.state.status import Hatching, Life
from arkanoid.game.state.timers import Job
from arkanoid.game.state.triggers import BricksLaid
from arkanoid.game.state.world import Target, World
from arkanoid.game.systems.aid import step_aid
from arkanoid.game.systems.beat import step_beat
from arkanoid.game.systems.bricks import lay, step_bricks
from arkanoid.game.systems.chain import end_chain, step_chain
from arkanoid.game.systems.charms import apply_effects, step_active_charms, step_falling_charms
from arkanoid.game.systems.chime import end_chime, step_chime
from arkanoid.game.systems.earnings import count_earnings
from arkanoid.game.systems.enemies.pests import hatch, remove_pests
from arkanoid.game.systems.hooks import run_hooks
from arkanoid.game.systems.movement.clockwork import step_clockwork
from arkanoid.game.systems.movement.flight import step_balls
from arkanoid.game.systems.movement.sway import sway_balls
from arkanoid.game.systems.moves.button import obey_button
from arkanoid.game.systems.paddles import new_ball, steer, step_echo
from arkanoid.game.systems.shots import fire_guns, step_shots
from arkanoid.game.systems.spring import pass_time, step_spring, stop_aiming
from arkanoid.game.systems.stats import count_in_stats
from arkanoid.game.systems.upgrades.actions import step_upgrades
from arkanoid.game.systems.wear import has_run_down, note_controls, take_dent

SLICE_SECONDS = 1 / 30  # a longer step is cut into slices, so that things that move at once meet in the right order
MOST_ADDED_NESTS = 3  # for a level that names a pest but has no nest
BRICKS_PER_ADDED_NEST = 8


def new_paddles(count: int) -> list[Paddle]:
    """Return so many paddles, spaced evenly across the field."""
    y = PADDLE_TOP + PADDLE_HEIGHT / 2
    paddles = []
    for index in range(count):
        x = WIDTH * (index + 1) / (count + 1)
        paddles.append(Paddle(x, y, x, y, index))
    return paddles


def start(round: Round, paddles: Sequence[Paddle]) -> World:
    """Return the world at the start of a round, with a ball on each paddle.

    Its paddles are new ones. From those given they take only their places, their characters, their upgrades, and
    any charms that an upgrade lets them keep.
    """
    level = round.level
    laid_out = layout(level)
    targets: list[Target] = [BOSSES[level.boss].enter(round.difficulty)] if level.boss else []
    world = World(
        round,
        grid=BrickGrid(level.columns, laid_out.rows, [None] * len(laid_out.bricks)),
        paddles=[Paddle(old.x, old.y, old.x, old.y, old.index, list(old.upgrades), old.character) for old in paddles],
        targets=targets,
        prizes={cell: CHARMS.by_symbol[symbol] for cell, symbol in enumerate(laid_out.charms) if symbol != EMPTY},
        hatching=Hatching(round.difficulty.pest_seconds),
    )
    for cell, symbol in enumerate(_symbols_with_nests(level)):
        if symbol != EMPTY:
            lay(world, cell, BRICKS.by_symbol[symbol])
    run_hooks(world, BricksLaid())
    _add_work(world)
    serve(world)
    for paddle, old in zip(world.paddles, paddles, strict=True):
        if paddle.traits.charms.kept_between_rounds:
            paddle.active_charms = {kind: replace(active) for kind, active in old.active_charms.items() if not kind.bad}
            apply_effects(world, paddle)
    return world


def _add_work(world: World) -> None:
    """Give the boss as much health, or else the level as many spare bricks, as the round's work calls for."""
    work = world.round.work
    if boss := world.boss:
        boss.max_health = int(boss.max_health * work)
        boss.health = boss.max_health
    else:
        world.progress.spare_bricks = int(world.grid.remaining * (work - 1))
    world.progress.starting_bricks = world.bricks_left


def _symbols_with_nests(level: Level) -> list[str]:
    """Return the brick symbol of each cell, with some nests added if the level names a pest but has no nest.

    They replace enamel bricks, or else other ordinary ones, and are spread evenly in reading order.
    """
    symbols = list(layout(level).bricks)
    if not level.pest or NEST.symbol in symbols:
        return symbols
    kinds = {cell: BRICKS.by_symbol[symbol] for cell, symbol in enumerate(symbols) if symbol != EMPTY}
    enamel = [cell for cell, kind in kinds.items() if kind in ENAMELS]
    ordinary = [
        cell for cell, kind in kinds.items() if kind.breakable and not (kind.on_broken or kind.hidden or kind.rings)
    ]
    cells = enamel or ordinary
    count = min(MOST_ADDED_NESTS, ceil(len(cells) / BRICKS_PER_ADDED_NEST))
    for nest in range(count):
        middle_of_its_share = len(cells) * (2 * nest + 1) // (2 * count)
        symbols[cells[middle_of_its_share]] = NEST.symbol
    return symbols


def serve(world: World) -> None:
    """Begin a life, with a new ball on each paddle. The bricks and the aid stay as they are, but all charms end."""
    _stop(world)
    world.life = Life()
    for paddle in world.paddles:
        paddle.active_charms = {}
        apply_effects(world, paddle)
        step_echo(world, paddle)
        new_ball(world, paddle)
    settle(world)


def step(world: World, controls: Sequence[Controls], dt: float) -> list[Event]:
    """Play for `dt` real seconds, given the controls for each paddle, and return the events that happened."""
    settle(world)
    events = world.events = []
    handled = 0
    slices = ceil(dt / SLICE_SECONDS) or 1
    for _ in range(slices):
        if world.life.stopped:
            break
        _obey_controls(world, controls, dt / slices)
        _move_everything(world, pass_time(world, dt / slices))
        if len(events) > handled:
            # This comes before the check for an ending, since a hook may save the ball or destroy the last brick.
            handled = _handle_events(world, handled)
        if ending := _end_life_or_round(world):
            events.append(ending)
            _handle_events(world, handled)
    return events


def report(world: World, event: Event) -> list[Event]:
    """Let the world react to an event from outside a step, and return it with the events that it causes.

    Call this only while the match remembers no past, since a replay of the steps would leave it out.
    """
    world.events = [event]
    _handle_events(world, 0)
    return world.events


def settle(world: World) -> None:
    """Remember where everything is now, so that drawing can show it on its way from here to the next step."""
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


def _obey_controls(world: World, controls: Sequence[Controls], dt: float) -> None:
    """Move the paddles and obey their buttons. This runs in real time, so a player is never slowed with the world."""
    if world.traits.rules.run_down_seconds < inf:
        note_controls(world, controls, dt)
    for paddle in world.paddles:
        asked = controls[paddle.index]
        steer(world, paddle, asked, dt)
        if paddle.echo or paddle.traits.body.echoes:
            step_echo(world, paddle)
        if asked.fire or paddle.spring.down or paddle.spring.in_move:
            obey_button(world, paddle, asked.fire, dt)


def _move_everything(world: World, dt: float) -> None:
    """Run each system for `dt` seconds of the world's time.

    Their order is part of the rules. The conditions mostly just skip a system that has nothing to do.
    """
    clockwork_dt = 0.0 if world.traits.board.still else dt
    since = world.time
    world.time += dt
    if world.chain.links:
        step_chain(world, clockwork_dt)
    for paddle in world.paddles:
        if world.guns(paddle) and not world.life.serving:
            fire_guns(world, paddle, dt)
    if world.charms:
        step_falling_charms(world, dt)
    step_chime(world)
    if world.traits.rules.sway:
        sway_balls(world, dt)
    step_balls(world, dt)
    if world.grid.rigs:
        step_clockwork(world, clockwork_dt)
    else:
        world.grid.clock += clockwork_dt
    if world.shots:
        step_shots(world, dt)
    if world.timers.waiting:
        step_bricks(world)
    if world.progress.spare_bricks:
        step_rebuilding(world)
    if world.timers.waiting or world.traits.balls.tolls:
        step_beat(world, since)
    if world.upgrades.amounts:
        step_upgrades(world, since)
    for paddle in world.paddles:
        if paddle.active_charms:
            step_active_charms(world, paddle, dt)
    if not world.life.serving:
        step_aid(world, dt)
        for paddle in world.paddles:
            step_spring(world, paddle, dt)
        _step_nests(world, clockwork_dt)
    if world.hatching.disabled:
        remove_pests(world)
    for target in world.targets:
        target.step(world, dt)


def _step_nests(world: World, dt: float) -> None:
    """Hatch a pest at regular intervals. It is of the kind that the level names, or else of the floor's usual kind."""
    world.hatching.seconds_left -= dt
    if world.hatching.seconds_left <= 0:
        world.hatching.seconds_left += world.round.difficulty.pest_seconds
        hatch(world, PESTS.get(world.round.level.pest) or FLOOR_PESTS[world.round.floor - 1])


def _handle_events(world: World, handled: int) -> int:
    """Pass each new event to all that react to it, and do the same for the events that this causes.

    `handled` is how many of the step's events have been passed on already. Return the new count.
    """
    while handled < len(world.events):
        event = world.events[handled]
        handled += 1
        if world.upgrades.amounts:
            count_earnings(world, event)
        if world.traits.hooks:
            run_hooks(world, event)
        count_in_stats(world, event)
        if world.boss:
            world.boss.hear(world, event)
        if isinstance(event, BrickBroken):
            drop(world, event)
        if isinstance(event, BrickBroken | BossHit):
            end_chime(world)
    return handled


def _end_life_or_round(world: World) -> Event | None:
    """Stop play if the round is won or the life is lost, and return the event that says which."""
    boss = world.boss
    left_to_beat = boss.health if boss else (world.bricks_left or any(target.vital for target in world.targets))
    if not left_to_beat:
        _stop(world)
        lines = tally(world)
        points = sum(line.points for line in lines)
        first = world.paddles[0]
        return RoundCleared(first.x, first.y, points, world.round.number, world.timing.real_seconds, lines)
    for paddle in world.paddles:
        is_hit = boss and boss.hits_paddle(paddle) and paddle.solid(world.time)
        if not world.balls or has_run_down(world) or (is_hit and not take_dent(world, paddle)):
            end_chain(world)
            _stop(world)
            world.progress.misses += 1
            return LifeLost(paddle.x, paddle.y)
    return None


def _stop(world: World) -> None:
    """Stop play, and clear away all that lasts for only one life. Blasts, cracks and healing go on in the next."""
    world.life.stopped = True
    world.balls = []
    world.shots = []
    world.charms = []
    world.timers.cancel(Job.ENCORE, Job.DAMAGE)
    world.timing.tempo = 1.0
    world.timing.freeze_seconds = 0.0
    for paddle in world.paddles:
        stop_aiming(world, paddle)
    world.targets = [target for target in world.targets if not target.fleeting]
    if world.boss:
        world.boss.stand_down()

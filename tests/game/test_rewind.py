"""Rewinding a miss."""

from copy import deepcopy

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from arkanoid.game.modes import Campaign, Turns
from arkanoid.game.modes.match import MISSED_SECONDS, Phase
from arkanoid.game.modes.past import PAST_SECONDS
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.state.events import LifeLost, Missed, RewindBegan, RewindEnded
from arkanoid.game.state.paddle import Controls
from arkanoid.packs.load import builtin_pack
from arkanoid.store.saves.saved_game import SavedGame
from tests.game.cheats import NO_SPRING
from tests.game.scenes import FIRE, IDLE, give, only

PACK = builtin_pack("station")
DT = 1 / 60


def state_of(match):
    """Return a copy of all that a player could see of a match, and of its random streams."""
    world = match.world
    bodies = [(body.x, body.y) for body in (*world.balls, *world.charms, *world.targets, *world.paddles)]
    return deepcopy((world.time, bodies, world.streams, match.player.score, match.player.lives)), [*world.grid.cells]


def until(match, phase, controls=IDLE, dt=DT):
    events = []
    for _ in range(round(10 / dt)):
        if match.phase is phase:
            return events
        events += match.step([controls], dt)
    raise AssertionError(f"stuck in {match.phase}")


def missed(seed=0, dt=DT, mode=Campaign):
    """Play for a while with a full spring, and then miss. Return the match, and its state at each real time."""
    match = mode.start(PACK, first_round=2, seed=seed)
    pilot = Autopilot(seed, NO_SPRING)
    states = {}
    match.world.paddles[0].spring.charge = 1.0
    while match.phase in (Phase.INTRO, Phase.PLAYING):
        world = match.world
        controls = pilot.controls(match.world, dt)
        ball = max(world.balls, key=lambda ball: ball.y)
        if world.timing.real_seconds > 6 and ball.y > 400 and ball.dy > 0:
            _distance, landing_x = ball.landing(world.ball_radius)
            controls = Controls(target_x=0 if landing_x > 468 else 936)
        states[world.timing.real_seconds] = state_of(match)
        events = match.step([controls], dt)
    assert only(Missed, events)
    assert not only(LifeLost, events)
    return match, states


def reloaded(match):
    return SavedGame.read(SavedGame.of(match, "a", 1.0).content).load()


@settings(max_examples=6)
@example(277, 0.1)
@given(st.integers(0, 999), st.sampled_from([1 / 144, 1 / 60, 0.1]))
def test_a_press_runs_back_through_the_very_states_that_were_played(seed, dt):
    match, states = missed(seed, dt)
    missed_at = match.world.timing.real_seconds
    misses = match.world.progress.misses
    shown = []
    revisions = []
    match.step([IDLE], dt)
    assert only(RewindBegan, match.step([FIRE], dt))
    while match.phase is Phase.REWINDING:
        events = match.step([FIRE], dt)
        now = state_of(match)
        shown.append(next(clock for clock, was in states.items() if was == now))
        revisions.append(match.world.grid.revision)
    assert shown == sorted(shown, reverse=True)
    assert revisions == sorted(revisions)
    assert len(set(shown)) >= 10
    end_of_last_step = max(states) + dt  # the miss itself may come earlier, in any slice of a long step
    assert end_of_last_step - shown[-1] == pytest.approx(PAST_SECONDS + dt / 2, abs=dt)
    world = match.world
    assert only(RewindEnded, events)
    assert (world.paddles[0].spring.charge, world.chain.links) == (0, 0)
    assert world.timing.real_seconds > missed_at + 1
    assert world.progress.misses == misses - 1
    assert world.timing.tempo < 1


@pytest.mark.parametrize("seconds", [0, 0.5])
def test_it_is_the_same_after_a_save_before_or_during_it(seconds):
    match, _ = missed()
    if seconds:
        until(match, Phase.REWINDING, FIRE)
        match.step([IDLE], seconds)
    twin = reloaded(match)
    for _ in range(100):
        assert twin.step([FIRE], DT) == match.step([FIRE], DT)
        assert state_of(twin) == state_of(match)
    assert match.phase is Phase.PLAYING
    assert twin.world == match.world


def test_with_no_fresh_press_the_life_is_lost_and_the_spring_is_kept():
    match, _ = missed(mode=Turns)
    player = match.player
    lives = match.player.lives
    match.world.paddles[0].spring.down = True
    assert not match.step([FIRE], MISSED_SECONDS / 2)
    assert player.lives == lives
    assert len(only(LifeLost, until(match, Phase.INTRO, FIRE))) == 1
    assert (player.lives, player.world.progress.misses, player.world.paddles[0].spring.full) == (lives - 1, 1, True)
    assert (match.turn, match.past) == (1, None)


def test_the_same_miss_cannot_be_rewound_twice():
    match, _ = missed()
    until(match, Phase.PLAYING, FIRE)
    give(match.world, "key")
    assert not match.world.paddles[0].spring.full
    match.world.time += 2 * PAST_SECONDS
    give(match.world, "key")
    assert match.world.paddles[0].spring.full


def test_only_the_last_seconds_are_kept():
    match = Campaign.start(PACK)
    pilot = Autopilot()
    for _ in range(15 * 60):
        match.step([pilot.controls(match.world, DT)], DT)
    assert PAST_SECONDS <= len(match.past.steps) * DT <= 2 * PAST_SECONDS + 0.1


@pytest.mark.parametrize("number", [12, 33])
def test_a_copy_of_a_world_is_equal_and_apart(number):
    match = Campaign.start(PACK, first_round=number)
    pilot = Autopilot()
    for _ in range(600):
        match.step([pilot.controls(match.world, DT)], DT)
    twin = match.world.copy()
    check = deepcopy(match.world)
    for _ in range(600):
        match.step([pilot.controls(match.world, DT)], DT)
    assert twin == check != match.world
    assert twin.boss is None or twin.boss is twin.targets[0]

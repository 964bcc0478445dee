"""Each character's move, and what holds for all of them: in a pair, against bosses, in rewinds and in saved games."""

import math
from itertools import cycle, islice

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from arkanoid.game import rounds
from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.kinds.characters import CHARACTERS, JUGGLER, MENDER, NAVIGATOR, SMITH, TAILOR
from arkanoid.game.modes import Run
from arkanoid.game.modes.codes import Code
from arkanoid.game.modes.match import Phase
from arkanoid.game.pilots.simulate import pilots_for, play_round
from arkanoid.game.pilots.skills import EXPERT, HUMAN, PERFECT
from arkanoid.game.state.events import BrickBroken, LifeLost, MoveFailed, PaddleHit, RewindEnded, Served, Struck
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.paddle import Controls
from arkanoid.game.state.spring import STRIKE_COST, Pin
from arkanoid.game.systems.bricks import lay
from arkanoid.game.systems.moves.juggle import KEEP_SECONDS
from arkanoid.game.systems.moves.pin import KNOT_GAP
from arkanoid.game.systems.paddles import give_character
from arkanoid.game.systems.spring import STRIKE_POWER
from arkanoid.store.formats import Unusable
from arkanoid.store.saves.saved_game import SavedGame
from tests.game.scenes import FIRE, IDLE, give, only, points_in, run, run_until, scene, throw, trial

STEP = 1 / 60
WALL = " ".join(["RRRRRRRRRRRRR"] * 10)
CORNER = "R............"
OTHERS = [character for character in CHARACTERS.values() if character is not MENDER]
each_character = pytest.mark.parametrize("character", CHARACTERS.values(), ids=list(CHARACTERS))


def world_of(character, drawing=WALL, paddles=1, charge=1.0):
    world = scene(drawing, paddles=paddles)
    give_character(world, character)
    world.balls = []
    for paddle in world.paddles:
        paddle.spring.charge = charge
    return world


def drop(world, seconds, x=None, owner=0):
    """Add a ball that will come straight down to the paddles in so many seconds, by default on the first."""
    x = world.paddles[0].x + 5 if x is None else x
    y = PADDLE_TOP - world.ball_radius - seconds * world.ball_speed
    return throw(world, x, y, (0.001, 1), alone=False, owner=owner)


def power_of(character):
    return STRIKE_POWER + character.traits.spring.extra_power


# The Smith.


@pytest.mark.parametrize("dt", [1 / 30, 1 / 60, 1 / 500])
@pytest.mark.parametrize(("early", "strikes"), [(0.2, False), (0.08, True), (0.0, True), (-0.03, True), (-0.12, False)])
def test_a_swing_in_time_strikes_for_free_and_any_other_costs_a_third(early, strikes, dt):
    world = world_of(SMITH)
    drop(world, 0.3)
    run(world, 0.3 - early, dt=dt)
    events = run(world, dt, FIRE, dt) + run(world, 0.2, dt=dt)
    assert (len(only(Struck, events)), len(only(MoveFailed, events))) == ((1, 0) if strikes else (0, 1))
    assert world.paddles[0].spring.charge == pytest.approx(1 if strikes else 1 - STRIKE_COST)
    assert world.timing.tempo == 1


def test_a_swing_at_a_ball_that_falls_past_leaves_the_spring_full_for_a_rewind():
    world = world_of(SMITH)
    drop(world, 0.05, x=100)
    run_until(world, LifeLost, FIRE)
    assert world.paddles[0].spring.full


def test_a_button_that_is_held_down_swings_only_once():
    world = world_of(SMITH)
    drop(world, 0.5)
    events = run_until(world, PaddleHit, FIRE)
    assert (len(only(MoveFailed, events)), only(Struck, events)) == (1, [])


def test_a_swing_strikes_from_a_sticky_paddle():
    world = world_of(SMITH)
    give(world, "resin")
    ball = drop(world, 0.05)
    run(world, 0.1, FIRE)
    assert (ball.held, ball.strike_power) == (False, power_of(SMITH))


# The Navigator.


@pytest.mark.parametrize("dt", [1 / 30, 1 / 500])
@pytest.mark.parametrize("x", [250, 700])
def test_a_steered_ball_follows_the_paddle_and_cuts_through_what_is_above_it(x, dt):
    world = world_of(NAVIGATOR, " ".join(["RRRRRRRRRRRRR"] * 12))
    ball = drop(world, 0.3)
    run_until(world, Struck, FIRE, dt)
    assert world.paddles[0].spring.charge == pytest.approx(1 - STRIKE_COST)
    events = []
    while ball.strike_power:
        events += run(world, dt, Controls(target_x=x, fire=True), dt)
    broken = only(BrickBroken, events)
    assert len(broken) == power_of(NAVIGATOR)
    assert all(abs(brick.x - x) < world.grid.cell_width for brick in broken)


def test_a_falling_ball_is_not_steered_and_costs_nothing():
    world = world_of(NAVIGATOR)
    drop(world, 0.6, x=100)
    run_until(world, LifeLost, FIRE)
    assert world.paddles[0].spring.full


def test_letting_go_of_a_steered_ball_leaves_it_one_brick():
    world = world_of(NAVIGATOR)
    ball = drop(world, 0.3)
    run_until(world, Struck, FIRE)
    run(world, STEP)
    assert (ball.strike_power, ball.aimed_by) == (1, None)


# The Juggler.


@pytest.mark.parametrize(("falling", "thrown"), [(1, 2), (2, 3), (3, 3)])
def test_caught_balls_are_thrown_together_for_one_strikes_cost_with_one_more_up_to_three(falling, thrown):
    world = world_of(JUGGLER)
    for number in range(falling):
        drop(world, 0.1 + 0.2 * number)
    events = run(world, 1, FIRE)
    assert len(only(PaddleHit, events)) == falling
    assert [ball.held for ball in world.balls] == [True] * thrown
    assert len(only(Struck, run(world, STEP))) == thrown
    assert world.paddles[0].spring.charge == pytest.approx(1 - STRIKE_COST)


def test_caught_balls_throw_themselves_in_the_end():
    world = world_of(JUGGLER)
    drop(world, 0.1)
    run_until(world, PaddleHit, FIRE)
    assert len(only(Struck, run_until(world, Struck, FIRE, seconds=KEEP_SECONDS + 0.1))) == 2


def test_nothing_is_caught_without_the_charge_for_a_strike():
    world = world_of(JUGGLER, charge=0.0)
    ball = drop(world, 0.1)
    run(world, 0.2, FIRE)
    assert (ball.held, len(world.balls)) == (False, 1)


# The Tailor.


@pytest.mark.parametrize("knots", [1, 3])
def test_a_ball_jumps_back_to_its_pin_and_each_knot_adds_a_brick(knots):
    world = world_of(TAILOR, CORNER)
    ball = throw(world, 120, 90, (0.3, 1))
    run(world, (knots + 0.5) * KNOT_GAP / world.ball_speed, FIRE)
    (struck,) = only(Struck, run(world, STEP))
    assert (struck.x, struck.y, ball.strike_power) == (120, 90, power_of(TAILOR) + knots)
    assert world.paddles[0].spring.charge == pytest.approx(1 - STRIKE_COST, abs=0.01)
    run_until(world, BrickBroken, seconds=0.4)


@pytest.mark.parametrize(("held_seconds", "x"), [(0.05, None), (0.55, None), (0.55, 100)])
def test_a_thread_that_is_too_short_or_whose_ball_has_landed_snaps_and_costs_nothing(held_seconds, x):
    world = world_of(TAILOR)
    drop(world, 0.5, x)
    events = run(world, held_seconds, FIRE) + run(world, STEP)
    assert (len(only(MoveFailed, events)), only(Struck, events)) == (1, [])
    assert world.paddles[0].spring.full


def test_a_ball_strikes_from_where_it_is_if_a_brick_has_grown_over_its_pin():
    world = world_of(TAILOR, CORNER + " ............." * 3)
    cell = 3 * 13 + 6
    ball = throw(world, *world.grid.centre(cell), (0.3, 1))
    run(world, 0.6, FIRE)
    lay(world, cell, world.grid.cells[0].kind)
    here = ball.x, ball.y
    events = run_until(world, BrickBroken, seconds=1)
    assert [(struck.x, struck.y) for struck in only(Struck, events)] == [here]
    assert only(BrickBroken, events)[0].cell == cell


# A pair.


@each_character
def test_two_who_press_at_once_each_strike_with_their_own_ball(character):
    world = world_of(character, paddles=2)
    for paddle in world.paddles:
        drop(world, 0.05 if character in (SMITH, NAVIGATOR, JUGGLER) else 0.7, paddle.x, paddle.index)
    strikes = only(Struck, run(world, 0.5, FIRE) + run(world, STEP))
    assert {strike.owner for strike in strikes} == {0, 1}
    for strike in strikes:
        assert abs(strike.x - world.paddles[strike.owner].x) < 100


@pytest.mark.parametrize("character", [SMITH, NAVIGATOR, JUGGLER], ids=["smith", "navigator", "juggler"])
def test_a_partners_ball_belongs_to_the_paddle_that_it_lands_on(character):
    world = world_of(character, paddles=2)
    drop(world, 0.05, owner=1)
    strikes = only(Struck, run(world, 0.4, FIRE) + run(world, STEP))
    assert {strike.owner for strike in strikes} == {0}


def test_a_partners_bounce_snaps_the_thread():
    world = world_of(TAILOR, paddles=2)
    drop(world, 0.4, owner=1)
    events = run(world, 0.5, [IDLE, FIRE])
    assert [event.owner for event in only(MoveFailed, events)] == [1]
    assert world.paddles[1].spring.pin is None


# What no way of pressing can do. A rhythm is the seconds for which the button is down, then up, then down, and so on.

rhythms = st.lists(st.tuples(st.floats(0.02, 1.5), st.floats(0.02, 1.0)), min_size=1, max_size=3)
seeded = settings(max_examples=6, derandomize=True, deadline=None)


def presses(rhythm, seconds, dt=1 / 30):
    """Yield whether the button is down, for each step."""
    steps = []
    for down_seconds, up_seconds in rhythm:
        steps += [True] * math.ceil(down_seconds / dt) + [False] * math.ceil(up_seconds / dt)
    return islice(cycle(steps), round(seconds / dt))


def out_of_reach(character, paddles=1):
    """Return a world whose only breakable brick is walled in, and in which no chime is ever due to reach it."""
    world = scene("R=........... ==...........", paddles=paddles)
    world.progress.advanced_at = math.inf
    give_character(world, character)
    return world


def loses_ball_from_corner(world, rhythm, seconds):
    """Return whether a paddle that stands in a corner, and is pressed in this rhythm, loses a life in so long."""
    for down in presses(rhythm, seconds):
        if only(LifeLost, run(world, 1 / 30, Controls(target_x=936, fire=down), 1 / 30)):
            return True
    return False


@each_character
@seeded
@given(rhythm=rhythms, seed=st.integers(0, 99))
def test_no_rhythm_plays_a_level_without_steering(character, rhythm, seed):
    assert loses_ball_from_corner(Run.of(Code.of(seed), character=character).world, rhythm, 60)


# The Mender is left out. With nothing to hit, its spring charges as fast as it strikes, though that earns nothing.
@pytest.mark.parametrize("character", OTHERS, ids=lambda character: character.key)
@seeded
@given(rhythm=rhythms)
@example(rhythm=[(1.0, 0.5)])
def test_no_rhythm_keeps_a_ball_up_in_an_empty_field(character, rhythm):
    assert loses_ball_from_corner(out_of_reach(character), rhythm, 60)


@each_character
@seeded
@given(rhythm=rhythms, paddles=st.integers(1, 2))
def test_no_rhythm_earns_points_or_heaps_up_balls_or_holds_play_still(character, rhythm, paddles):
    world = out_of_reach(character, paddles)
    events = []
    moved_at = 0.0
    for down in presses(rhythm, 25):
        if world.life.stopped:
            rounds.serve(world)
        x = max(world.balls, key=lambda ball: (not ball.held, ball.y)).x
        events += run(world, 1 / 30, Controls(target_x=x, fire=down), 1 / 30)
        if not all(ball.held for ball in world.balls):
            moved_at = world.time
        assert world.time - moved_at < 3.1
        assert len(world.balls) <= 2 + paddles
        assert all(0 <= paddle.spring.charge <= 1 for paddle in world.paddles)
    assert only(Served, events)
    assert points_in(events) == 0


@each_character
@seeded
@given(rhythm=rhythms, seed=st.integers(0, 99), paddles=st.integers(1, 2))
def test_a_run_that_is_saved_in_any_moment_of_a_move_plays_on_alike(character, rhythm, seed, paddles):
    match = Run.of(Code.of(seed), character=character, paddle_count=paddles)
    twin = None
    for down in presses(rhythm, 8):
        lowest = max(match.world.balls, key=lambda ball: ball.y, default=match.world.paddles[0])
        controls = [Controls(target_x=lowest.x, fire=down)] * paddles
        events = match.step(controls, 1 / 30)
        if twin:
            assert twin.step(controls, 1 / 30) == events
        elif match.world.paddles[0].spring.aiming:
            twin = SavedGame.of(match, "game", 0).load()
    assert twin is None or twin.world == match.world


def test_a_saved_pin_outside_the_field_is_damage():
    match = Run.of(Code.of(1), character=TAILOR)
    match.world.paddles[0].spring.pin = Pin(5000.0, 100.0)
    with pytest.raises(Unusable):
        SavedGame.read(SavedGame.of(match, "game", 0).content)


def places_of_balls(match):
    return tuple((ball.x, ball.y) for ball in match.world.balls)


@each_character
def test_a_rewind_goes_back_through_a_move_to_where_the_balls_really_were(character):
    match = trial(WALL)
    give_character(match.world, character)
    (pilot,) = pilots_for(match, PERFECT)
    seen = set()
    while not only(Struck, match.step([pilot.controls(match.world, STEP)], STEP)):
        seen.add(places_of_balls(match))
    while match.phase is Phase.PLAYING:
        world = match.world
        seen.add(places_of_balls(match))
        lowest = max(world.balls, key=lambda ball: ball.y)
        if lowest.y > PADDLE_TOP:
            world.paddles[0].spring.charge = 1.0
        match.step([Controls(target_x=0 if lowest.x > 468 else 936)], STEP)
    assert match.phase is Phase.MISSED
    while not only(RewindEnded, match.step([FIRE], STEP)):
        pass
    assert places_of_balls(match) in seen
    assert not match.world.paddles[0].spring.aiming


# The pilots.


@each_character
@pytest.mark.parametrize("boss", BOSSES)
def test_an_expert_beats_every_boss_and_strikes_on_the_way(character, boss):
    match = trial(".............", boss=boss)
    give_character(match.world, character)
    strikes = []
    result = play_round(match, 1 / 30, EXPERT, lambda world: strikes.extend(only(Struck, world.events)))
    assert result.cleared
    assert strikes


@each_character
@pytest.mark.parametrize(("skill", "paddle_count"), [(PERFECT, 1), (HUMAN, 2)])
def test_pilots_make_the_move_with_every_paddle(character, skill, paddle_count):
    match = Run.of(Code.of(3), character=character, paddle_count=paddle_count)
    pilots = pilots_for(match, skill)
    strikers = set()
    while len(strikers) < paddle_count:
        events = match.step([pilot.controls(match.world, STEP) for pilot in pilots], STEP)
        strikers |= {strike.owner for strike in only(Struck, events)}
        assert match.phase not in (Phase.CLEARED, Phase.OVER)

"""The chime: the ring that a bounce gives a ball when nothing has been destroyed for a while."""

import pytest

from arkanoid.game import rounds
from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.modes import Campaign, Trial
from arkanoid.game.modes.match import Phase
from arkanoid.game.pilots.simulate import pilots_for, play_round
from arkanoid.game.pilots.skills import NOVICE
from arkanoid.game.state.events import BossHit, BrickBroken, Chimed, ChimeGrew, PaddleHit, RewindEnded, WallHit
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.systems.chime import FIRST_RADIUS, MOST_RADIUS, WAIT_SECONDS, chiming_ball
from arkanoid.packs.load import builtin_pack
from arkanoid.store.store import Store
from tests.game.scenes import FIRE, IDLE, give, only, points_in, run, run_until, scene, throw, trial

UP = 0.01, -1
DOWN = 0.01, 1
CORNER = "R............"


def bounce(world, ball):
    """Drop a ball on its paddle, and return the events."""
    ball.place(world.paddles[ball.owner].x, PADDLE_TOP - 20)
    ball.head(*DOWN)
    return run_until(world, PaddleHit)


def chiming(world, x, y, heading=UP, owner=0):
    """Put a ball with a chime in flight, and return it."""
    ball = throw(world, x, y, heading, owner=owner)
    ball.chime = FIRST_RADIUS
    return ball


def test_a_bounce_gives_a_chime_only_after_a_wait_and_more_bounces_widen_it():
    world = scene(CORNER)
    ball = throw(world, 400, 400, DOWN)
    assert not only(ChimeGrew, bounce(world, ball))
    world.time += WAIT_SECONDS
    radii = []
    for _ in range(4):
        assert only(ChimeGrew, bounce(world, ball))
        radii.append(ball.chime)
    assert radii == [180, 270, 360, 360]


def test_waiting_without_a_bounce_gives_none():
    world = scene(CORNER)
    happened = run(world, 4.0)  # in which the ball launches itself
    assert not world.life.serving
    assert not only(ChimeGrew, happened)


@pytest.mark.parametrize("dt", [1 / 240, 1 / 30, 0.2])
def test_it_destroys_only_the_nearest_brick_through_any_wall_and_scores_nothing(dt):
    world = scene("...R3=....... ======.......")
    ball = chiming(world, 460, 300)
    happened = run_until(world, Chimed, dt=dt) + run(world, 0.4, dt=dt)
    assert [broken.kind.key for broken in only(BrickBroken, happened)] == ["brass"]
    assert points_in(happened) == 0
    assert not ball.chime


def test_it_does_not_reach_beyond_its_ring():
    world = scene(CORNER)
    chiming(world, 36 + FIRST_RADIUS + 5, 300)
    assert not only(Chimed, run_until(world, WallHit))


def test_it_never_takes_away_a_hit_that_would_score_and_the_hit_ends_it():
    world = scene("....RRRRR....")
    ball = chiming(world, 460, 400)
    happened = run_until(world, BrickBroken)
    assert (points_in(happened), only(Chimed, happened), ball.chime) == (50, [], 0)
    assert not only(ChimeGrew, bounce(world, ball))


def test_it_rests_during_a_strike():
    world = scene("....R.......R")
    chiming(world, 460, 300).strike_power = 3
    assert not only(Chimed, run(world, 0.25))


def test_only_one_ball_has_it_and_it_counts_for_that_ball_s_owner():
    world = scene("....R.......R", paddles=2)
    world.time = WAIT_SECONDS
    first = chiming(world, 460, 400, owner=1)
    second = throw(world, 100, 400, DOWN, alone=False)
    bounce(world, second)
    assert (chiming_ball(world), second.chime) == (first, 0)
    assert only(BrickBroken, run_until(world, Chimed))[0].owner == 1


def test_splitting_the_ball_does_not_multiply_it():
    world = scene("=RRRRRRRRRRR= =============")
    chiming(world, 460, 250)
    give(world, "pearls")
    assert len(only(BrickBroken, run(world, 1.0))) == 1


def test_it_is_lost_with_the_life():
    world = scene(CORNER)
    chiming(world, 460, 300)
    rounds.serve(world)
    assert not any(ball.chime for ball in world.balls)


@pytest.mark.parametrize("key", BOSSES)
def test_it_damages_an_open_boss_once_and_scores_nothing(key):
    world = scene(".", boss=key)
    give(world, "standstill")  # which drops the boss's guard
    run(world, 0.1)
    x, y = world.boss.aim_points()[0]
    chiming(world, x + 150, y + 110, DOWN).chime = MOST_RADIUS
    happened = run(world, 0.1)
    assert (len(only(Chimed, happened)), len(only(BossHit, happened)), points_in(happened)) == (1, 1, 0)
    assert world.boss.health == world.boss.max_health - 1


def test_a_boss_s_armour_stops_it():
    world = scene(".", boss="counterweight")
    chiming(world, world.boss.x + 120, world.boss.y, DOWN)
    assert not only(Chimed, run(world, 0.1))


def play_until(match, is_done):
    """Let the novice play until a condition holds for a step's events."""
    [pilot] = pilots_for(match, NOVICE)
    for _ in range(30 * 600):
        if is_done(match.step([pilot.controls(match.world, 1 / 30)], 1 / 30)):
            return
    raise AssertionError("it never happened")


def test_a_saved_game_keeps_it(tmp_path):
    match = Campaign.start(builtin_pack(), seed=1)
    play_until(match, lambda happened: only(ChimeGrew, happened))
    store = Store(tmp_path)
    store.save_game(match, None)
    store.flush()
    [(saved, _slot)] = Store(tmp_path).saved_games()
    assert saved.load().world == match.world
    assert chiming_ball(saved.load().world)


def test_a_rewind_brings_it_back():
    match = trial(CORNER)
    while match.phase is not Phase.PLAYING:
        match.step([IDLE], 1 / 30)
    world = match.world
    world.paddles[0].spring.charge = 1.0
    chiming(world, 800, 500)  # It rises to the ceiling, and falls far from the paddle.
    while match.phase is not Phase.MISSED:
        match.step([IDLE], 1 / 30)
    while not only(RewindEnded, match.step([FIRE], 1 / 30)):
        assert match.phase is not Phase.DYING
    assert chiming_ball(match.world).chime == FIRST_RADIUS


def trials_of(round_numbers):
    return [Trial.start(builtin_pack(), first_round=number, seed=5) for number in round_numbers]


def test_an_idle_paddle_clears_no_round():
    for match in trials_of(range(1, 49)):
        match.limit_lives(3)
        while match.phase not in (Phase.CLEARED, Phase.OVER):
            match.step([IDLE], 0.1)
        assert match.phase is Phase.OVER, match.world.round.number


def test_a_novice_is_seldom_left_waiting():
    results = [play_round(match, 1 / 30, NOVICE) for match in trials_of(range(2, 49, 2))]
    quiet_seconds = sum(result.quiet_seconds for result in results)
    # So few rounds vary more than the means in docs/performance.md do, so this limit is wider than the goal of 25%.
    assert quiet_seconds < 0.3 * sum(result.game_seconds for result in results)

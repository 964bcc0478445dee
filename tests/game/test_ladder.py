"""The ladder of tiers, the roads, the rebuilding of bricks, and the endless rounds of a run."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arkanoid.game import rounds
from arkanoid.game.boards import RUN_ROUNDS, next_boss
from arkanoid.game.kinds import charms, rules
from arkanoid.game.kinds.characters import CHARACTERS
from arkanoid.game.kinds.tiers import TIERS, TOP_TIER
from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.modes import Run
from arkanoid.game.modes.codes import Code
from arkanoid.game.modes.match import MOST_LIVES, Phase
from arkanoid.game.modes.roads import ONLY_ROAD, REWARD_MEDALS, Reward, Road, roads_into, round_on
from arkanoid.game.pilots.runs import skip_round
from arkanoid.game.state.effects import Family
from arkanoid.game.state.events import BrickBroken, LifeLost, PaddleDented, PaddleHit, RoundCleared, Struck
from arkanoid.game.state.field import PADDLE_TOP, WIDTH
from arkanoid.game.state.levels.level import Round
from arkanoid.game.state.paddle import Controls
from arkanoid.game.state.world import LEAST_PADDLE_WIDTH
from arkanoid.game.systems.bricks import destroy
from arkanoid.game.systems.charms import catch, let_fall
from arkanoid.game.systems.enemies.attacks import ActiveAttack
from arkanoid.game.systems.hooks import run_hooks
from arkanoid.game.systems.spring import begin_strike
from tests.game.scenes import check_balls, level, only, run, run_until, step, throw

DT = 1 / 30


def world_on(tier, drawing="R........", work=1.0, added_rules=(), **details):
    """Return a world with a tier's rules. It has the first tier's numbers, so that only the rules differ."""
    round = Round(level(drawing, **details), 1, 1, TIERS[1], 0, rules=TIERS[tier].rules + added_rules, work=work)
    return rounds.start(round, rounds.new_paddles(1))


def width_after_bounce(tier, seconds):
    world = world_on(tier)
    world.timing.real_seconds = seconds
    throw(world, world.paddles[0].x, PADDLE_TOP - 30, (0.1, 1))
    run_until(world, PaddleHit)
    return world.paddles[0].width


def test_no_tier_is_kinder_than_the_one_below_and_most_add_a_rule():
    for lower, higher in pairwise(TIERS.values()):
        assert set(lower.rules) <= set(higher.rules)
        assert lower.lives >= higher.lives
        assert lower.paddle_width >= higher.paddle_width
        assert lower.serve_speed < higher.serve_speed
    assert len(TIERS[TOP_TIER].rules) > TOP_TIER / 2


@pytest.mark.parametrize(("tier", "expected"), [(5, [PaddleDented, LifeLost]), (6, [LifeLost])])
def test_below_tier_6_the_first_hit_of_a_boss_only_dents_the_paddle(tier, expected):
    world = world_on(tier, boss="warden")
    paddle = world.paddles[0]
    whole = paddle.width
    for outcome in expected:
        throw(world, 100, 500, (0.2, -1))
        world.boss.attack = ActiveAttack(0.01, 100.0, [paddle.x], 12.0, beams=True)
        assert [type(event) for event in only(PaddleDented | LifeLost, step(world, Controls(), DT))] == [outcome]
    assert (paddle.width < whole) == (PaddleDented in expected)
    rounds.serve(world)
    assert paddle.width == whole


def test_from_tier_4_no_spare_life_falls():
    worlds = [world_on(3), world_on(4)]
    for world in worlds:
        let_fall(world, charms.SPARE, 100, 100)
    assert [len(world.charms) for world in worlds] == [1, 0]


def test_from_tier_5_late_bounces_wear_the_paddle_and_on_tier_12_all_do():
    whole = TIERS[1].paddle_width
    late = rules.LATE_SECONDS + 1
    assert width_after_bounce(4, late) == width_after_bounce(11, 0) == whole
    assert width_after_bounce(5, late) < whole
    assert width_after_bounce(12, 0) < whole


def test_from_tier_7_a_strike_leaves_the_ball_faster():
    below, at = worlds = [world_on(6), world_on(7)]
    for world in worlds:
        begin_strike(world, world.paddles[0], throw(world, 400, 400, (1, -1)))
        run_hooks(world, only(Struck, world.events)[0])
    assert below.ball_speed < at.ball_speed


def test_from_tier_8_a_bounce_drains_the_spring():
    charges = []
    for world in (world_on(7), world_on(8)):
        world.paddles[0].spring.charge = 0.8
        throw(world, world.paddles[0].x, PADDLE_TOP - 30, (0.1, 1))
        run_until(world, PaddleHit)
        charges.append(world.paddles[0].spring.charge)
    assert charges == pytest.approx([0.8, 0.8 - rules.BOUNCE_DRAIN])


@pytest.mark.parametrize(("tier", "time", "down", "side"), [(8, 1, 1, 0), (9, 1, -1, 0), (9, 1, 1, 1), (9, 3, 1, -1)])
@pytest.mark.parametrize("across", [-0.5, 0.5])
def test_from_tier_9_falling_balls_curve_to_each_side_in_turn(tier, time, down, side, across):
    world = world_on(tier)
    world.time = time
    ball = throw(world, 400, 300, (across, down))
    old_dx = ball.dx
    run(world, 0.1)
    assert (ball.dx > old_dx) - (ball.dx < old_dx) == side


def test_from_tier_10_both_roads_have_a_risk():
    assert [[len(set(road.risks)) for road in roads_into(1, tier, 2)] for tier in (9, 10)] == [[0, 1], [1, 2]]


def test_from_tier_11_no_road_gives_a_life():
    rewards = [{roads_into(1, tier, number)[1].reward for number in (5, 6, 7)} for tier in (10, 11)]
    assert rewards == [set(Reward), set(Reward) - {Reward.LIFE}]


# Rebuilding.


@settings(max_examples=15)
@given(st.floats(1, 4), st.integers(1, 30))
def test_bricks_return_until_the_work_is_done_and_never_inside_a_ball(work, broken_per_step):
    world = world_on(1, "R=RRRRRRR RRR222RRR RRRRRRRRR", work, charms="......... ......... .........")
    total = world.bricks_left
    assert total == pytest.approx(26 * work, abs=1)
    shares = []
    destroyed = 0
    events = []
    while not only(RoundCleared, events):
        assert world.time < 30
        for cell in [cell for cell in range(27) if world.grid.breakable(cell)][:broken_per_step]:
            destroy(world, cell, world.grid.cells[cell], 0)
            destroyed += 1
        if not world.grid.cells[13]:
            throw(world, *world.grid.centre(13), (1, 0.01))
        events = step(world, Controls(), DT)
        destroyed += len(only(BrickBroken, events))
        check_balls(world)
        shares.append(world.share_left)
    assert shares == sorted(shares, reverse=True)
    assert 0.8 * total <= destroyed <= total


def test_a_round_ends_although_its_level_has_no_brick_that_can_return():
    world = world_on(1, "=........")
    world.progress.spare_bricks = 5
    assert only(RoundCleared, run(world, 0.1))


# Roads.


def at_the_roads(run):
    run.enter(Phase.CLEARED)
    run.next_round()
    while run.offer:
        run.take(run.offer[0])
    return run.roads


def test_roads_lead_into_every_round_but_the_first_and_those_of_bosses():
    run = Run.of(Code(3))
    with_roads = []
    while not run.in_last_round:
        number = run.world.round.number + 1
        boss_round, boss = next_boss(3, number)
        if roads := at_the_roads(run):
            with_roads.append(number)
            safer, risky = map(run.preview, roads)
            assert safer.level.name != risky.level.name
            assert set(risky.rules) > set(safer.rules)
            run.take_road(roads[1])
            assert run.world.round == risky
        assert run.world.round.level.boss == (boss.key if boss_round == number else "")
    assert with_roads == [2, 3, 5, 6, 7, 9, 10, 11]
    assert run.risky_roads == 8


def test_a_run_waits_at_the_roads_and_refuses_one_that_is_not_there():
    run = Run.of(Code(3))
    roads = at_the_roads(run)
    medals = run.medals
    for press in range(400):
        run.step([Controls(fire=press % 2 == 0)], DT)
    assert (run.roads, run.offer, run.medals) == (roads, [], medals)
    with pytest.raises(ValueError, match="not on offer"):
        run.take_road(ONLY_ROAD._replace(reward=Reward.LIFE))


@pytest.mark.parametrize(
    ("reward", "gain"), [(Reward.PICK, [1, 0, 0]), (Reward.LIFE, [0, 1, 0]), (Reward.MEDALS, [0, 0, REWARD_MEDALS])]
)
def test_a_risky_road_pays_once_its_round_is_cleared(reward, gain):
    seed = next(seed for seed in range(50) if roads_into(seed, 1, 2)[1].reward is reward)
    holdings = []
    for choice in (0, 1):
        run = Run.of(Code(seed))
        run.take_road(at_the_roads(run)[choice])
        assert run.player.lives == TIERS[1].lives
        run.enter(Phase.CLEARED)
        run.next_round()
        holdings.append((run.picks, run.player.lives, run.medals))
        assert run.reward is None
    assert [risky - safer for safer, risky in zip(*holdings, strict=True)] == gain


# The endless rounds.


def test_no_ball_in_a_run_is_too_fast_to_see():
    world = rounds.start(round_on(Road((rules.FAST,)), 1, 12, 99), rounds.new_paddles(1))
    world.life.pace = 1.0
    catch(world, world.paddles[0], charms.HASTE)
    assert world.ball_speed == rules.MOST_SPEED


def test_endless_rounds_get_harder_but_the_ball_hardly_faster():
    endless = [round_on(ONLY_ROAD, 1, 3, number) for number in (13, 17, 21, 25, 1001)]
    worlds = [rounds.start(round, rounds.new_paddles(1)) for round in endless]
    assert [round.difficulty.number for round in endless] == [4, 8, 12, 12, 12]
    assert all(earlier.work < later.work for earlier, later in pairwise(endless))
    assert worlds[0].paddles[0].width > worlds[1].paddles[0].width > worlds[-1].paddles[0].width == LEAST_PADDLE_WIDTH
    assert worlds[-1].ball_speed < 1.1 * rounds.start(round_on(ONLY_ROAD, 1, 12, 11), worlds[0].paddles).ball_speed


BUILDS = [*Family, "everything"]


@pytest.mark.parametrize("case", range(len(BUILDS)))
def test_a_player_who_stops_playing_loses_within_three_endless_rounds(case):
    """Each case has another build, character, place and number of paddles, and all the lives that there can be."""
    paddle_count = 1 + case % 2
    run = Run.of(Code(case), 1, list(CHARACTERS.values())[case % len(CHARACTERS)], paddle_count)
    first = RUN_ROUNDS + 1 + case % 4
    while run.world.round.number < first - 1:
        skip_round(run)
    for upgrade in UPGRADES.values():
        while BUILDS[case] in (upgrade.family, "everything") and run.build.count(upgrade) < upgrade.most_times:
            run.give(upgrade)
    skip_round(run)
    run.player.lives = MOST_LIVES
    resting = [Controls(target_x=(None, 0.0, 300.0, WIDTH)[case % 4])] * paddle_count
    while not run.ended:
        run.step(resting, DT)
        if run.phase is Phase.CLEARED:
            skip_round(run)
        assert run.world.round.number < first + 3


@pytest.mark.parametrize("stir", [Controls(move=1.0), Controls(target_x=470.0), Controls(fire=True)])
def test_any_input_keeps_a_paddle_from_running_down(stir):
    world = world_on(1, "====R==== =========", added_rules=(rules.RUNS_DOWN,))
    catch(world, world.paddles[0], charms.NET)
    world.paddles[0].active_charms[charms.NET].seconds = 100
    for _ in range(2):
        assert not only(LifeLost, run(world, rules.RUN_DOWN_SECONDS - 1, dt=DT) + step(world, stir, DT))
    assert only(LifeLost, run(world, rules.RUN_DOWN_SECONDS + 1, dt=DT))


def test_a_pair_has_narrower_paddles_and_a_faster_ball_than_one_player():
    alone = Run.of(Code(1), tier=5).world
    pair = Run.of(Code(1), tier=5, paddle_count=2).world
    assert [paddle.width for paddle in pair.paddles] == pytest.approx([0.75 * alone.paddles[0].width] * 2)
    assert pair.ball_speed == pytest.approx(1.2 * alone.ball_speed)

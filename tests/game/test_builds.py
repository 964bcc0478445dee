"""What holds for every build of complications."""

from collections import Counter
from string import Formatter

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from arkanoid.game import rounds
from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.kinds.charms import COIN
from arkanoid.game.kinds.upgrades import UPGRADES, can_take, unlocked
from arkanoid.game.modes import Campaign
from arkanoid.game.modes.codes import ALL_UNLOCKS
from arkanoid.game.modes.match import Phase
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.pilots.skills import AIMLESS
from arkanoid.game.state.bodies import MOST_BALLS
from arkanoid.game.state.events import BossHit, BrickBroken, CharmDropped, UpgradeActed
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.levels.level import Pack
from arkanoid.game.state.paddle import Family
from arkanoid.game.systems.charms import give_upgrade, let_fall
from arkanoid.game.systems.upgrades.actions import MOST_SHOTS
from arkanoid.game.systems.upgrades.damage import BLOWS_PER_WOUND
from arkanoid.store.saves.saved_game import SavedGame
from arkanoid.ui.words import upgrades
from tests.game.machines import machines
from tests.game.scenes import check_balls, level, only, points_in, scene
from tests.game.test_upgrade_sentences import BRASS, CORNER, chain_of, wait
from tests.store.games import BUSY

ALL = [kind for kind in UPGRADES.values() for _ in range(kind.most_times)]
ROOMS = [level("R2*R2*R2*R2*R", boss=boss) for boss in BOSSES]


def fitted(world, build):
    for paddle in world.paddles:
        for kind in build:
            give_upgrade(world, paddle, kind)
    return world


def test_the_table_has_every_way_from_the_start_and_unlocks_one_row_at_a_time():
    assert {kind.family for kind in unlocked(0)} == set(Family) and all(can_take(kind, []) for kind in unlocked(0))
    assert [len(unlocked(n)) for n in range(ALL_UNLOCKS + 1)] == list(range(len(unlocked(0)), len(UPGRADES) + 1))
    assert all(can_take(kind, unlocked(kind.unlock - 1)) for kind in UPGRADES.values())
    assert not any(can_take(kind, ALL) for kind in UPGRADES.values())


@pytest.mark.parametrize("kind", UPGRADES.values(), ids=UPGRADES)
def test_a_sentence_takes_its_numbers_from_the_row_and_admits_any_price(kind):
    sentence = upgrades.WORDS[kind].sentence
    text = sentence if isinstance(sentence, str) else sentence(2)
    names = {name for _, name, _, _ in Formatter().parse(text)}
    assert not any(map(str.isdigit, text)) and (", but " in text) == bool(kind.price)
    assert ("price" in names) == bool(kind.costs)
    assert len({upgrades.sentence_for(kind, times + 1) for times in range(kind.most_times)}) == kind.most_times


@settings(max_examples=12)
@given(
    build=st.lists(st.sampled_from(ALL), max_size=30) | st.just(ALL),
    board=machines() | st.sampled_from([BUSY.levels[0], *ROOMS]),
    paddle_count=st.integers(1, 2),
    dt=st.sampled_from([0.02, 0.05, 0.25]),
    seed=st.integers(0, 1000),
)
@example(build=ALL, board=level(" ".join(["3" * 24] * 16)), paddle_count=2, dt=0.25, seed=0)
@example(build=ALL, board=ROOMS[1], paddle_count=1, dt=0.05, seed=0)
def test_any_build_keeps_the_rules_and_plays_on_from_a_save_or_a_rewind_exactly(build, board, paddle_count, dt, seed):
    match = Campaign.start(Pack("test", "Test", (board,)), seed=seed, paddle_count=paddle_count)
    world = match.player.world = rounds.start(match.world.round, fitted(match.world, build).paddles)
    pilots, twin = [Autopilot(seed, AIMLESS, owner) for owner in range(paddle_count)], None
    for number in range(round(4 / dt)):
        if number == round(2 / dt):
            twin = SavedGame.read(SavedGame.of(match, "game", 0.0).content).load()
        controls, before = [pilot.controls(world, dt) for pilot in pilots], match.phase
        events = match.step(controls, dt)
        assert twin is None or twin.step(controls, dt) == events
        check_balls(world)
        assert len(world.balls) <= MOST_BALLS and len(world.shots) <= 2 * MOST_SHOTS
        assert len(events) < 200 + 5 * len(world.grid.cells)
        assert world.grid.remaining == sum(bool(brick and brick.hits_left) for brick in world.grid.cells)
        if before is Phase.PLAYING and match.phase is not before:
            break
    assert twin is None or twin.world == world
    if match.past:
        replayed = match.past.start.copy()
        for step in match.past.steps:
            rounds.step(replayed, step.controls, step.dt)
        assert replayed == world


def test_waiting_earns_nothing_once_all_within_reach_is_broken():
    world = fitted(scene(CORNER), ALL)
    world.life.serving, world.grid.remaining = False, 2  # as if a brick were hidden from everything
    world.grid.put(0, None)
    world.progress.starting_bricks = 1
    events = wait(world, 60)
    assert only(CharmDropped, events) and points_in(events) == 0


def test_a_pair_that_shares_a_build_has_no_more_of_what_belongs_to_the_board():
    build = [UPGRADES[key] for key in ("regulator", "fusee", "sonnerie", "moon_phase", "pendulum", "sweep_hand")]

    def board(paddles):
        world = chain_of(fitted(scene(BRASS, paddles=paddles), build), 20)
        world.life.serving = False
        acts = Counter(act.upgrade for act in only(UpgradeActed, wait(world, 15)))
        return world.ball_speed, world.traits.chain.cooling, [acts[kind] for kind in build[3:5]], acts[build[2]] // 5

    assert board(1) == board(2)


def test_blows_add_up_to_wounds_in_a_boss_s_room():
    world = fitted(scene(CORNER, boss="warden"), [UPGRADES["alarm"]])
    world.life.serving, wounds = False, []
    for _ in range(2 * BLOWS_PER_WOUND):
        let_fall(world, COIN, world.paddles[0].x, PADDLE_TOP)
        wounds.append(len(only(BossHit, wait(world, 0.5))))
    assert wounds == ([0] * (BLOWS_PER_WOUND - 1) + [1]) * 2


@pytest.mark.parametrize("key", ["pendulum", "plumb_bob", "sweep_hand", "jacquemart", "subdial"])
def test_nothing_acts_before_the_serve(key):
    assert not only(BrickBroken | UpgradeActed, wait(fitted(scene(BRASS), [UPGRADES[key]]), 10))

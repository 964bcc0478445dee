"""What holds for every build of upgrades."""

from collections import Counter
from string import Formatter

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from arkanoid.game import rounds
from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.kinds.charms import COIN
from arkanoid.game.kinds.upgrades import COMBOS, RETIRED, UPGRADES, can_take, clashing, completes_combo, parts_of
from arkanoid.game.modes import Campaign, Run
from arkanoid.game.modes.codes import Code
from arkanoid.game.modes.match import Phase
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.pilots.simulate import play_round_with
from arkanoid.game.pilots.skills import AIMLESS
from arkanoid.game.state.bodies import MOST_BALLS
from arkanoid.game.state.effects import Family, combos_in
from arkanoid.game.state.events import BossHit, BrickBroken, UpgradeActed
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.levels.level import Pack
from arkanoid.game.state.paddle import Controls
from arkanoid.game.systems.charms import give_upgrade, let_fall
from arkanoid.game.systems.upgrades.actions import MOST_SHOTS
from arkanoid.game.systems.upgrades.damage import DAMAGE_PER_BOSS_HIT
from arkanoid.store.saves.saved_game import SavedGame
from arkanoid.ui.words import upgrades
from tests.game.machines import machines
from tests.game.scenes import check_balls, count_bricks_to_break, level, only, points_in, scene
from tests.game.upgrade_bench import BRASS, CORNER, chain_of, swing, wait
from tests.store.games import BUSY

ALL = [upgrade for upgrade in UPGRADES.values() for _ in range(upgrade.most_times)]
BOSS_LEVELS = [level("R2*R2*R2*R2*R", boss=boss) for boss in BOSSES]


def with_upgrades(world, build):
    for paddle in world.paddles:
        for upgrade in build:
            give_upgrade(world, paddle, upgrade)
    return world


def test_every_family_has_one_combo_of_two_of_its_upgrades():
    assert [combo.family for combo in COMBOS.values()] == list(Family)
    for combo in COMBOS.values():
        first, second = parts_of(combo)
        assert first.family is second.family is combo.family
        assert combos_in([first, first]) == []
        assert combos_in([second, first, second]) == [combo]
        assert completes_combo(second, [first])
        assert not completes_combo(second, [first, second])
        assert not clashing(second, [first])


def test_every_upgrade_can_be_taken_and_none_without_end():
    assert all(can_take(upgrade, [other for other in ALL if other is not upgrade]) for upgrade in UPGRADES.values())
    assert not any(can_take(upgrade, ALL) for upgrade in UPGRADES.values())


def test_a_retired_upgrade_keeps_its_name_and_its_key_is_not_used_again():
    assert not RETIRED.keys() & (UPGRADES.keys() | COMBOS.keys())
    assert RETIRED.keys() == upgrades.RETIRED_NAMES.keys()
    assert upgrades.name_of_key("jacquemart") == "Jacquemart"


class Absent:
    """This is a player who has walked away."""

    def controls(self, world, dt):
        return Controls()


@pytest.mark.parametrize("family", Family)
def test_no_whole_family_clears_a_round_by_itself(family):
    run = Run.of(Code(1), tier=3)
    for upgrade in ALL:
        if upgrade.family is family:
            run.give(upgrade)
    run.player.world = rounds.start(run.make_round(7, 1), run.world.paddles)
    result = play_round_with(run, [Absent()], 1 / 30)
    assert not result.cleared
    assert run.phase is Phase.OVER


@pytest.mark.parametrize("upgrade", [*UPGRADES.values(), *COMBOS.values()], ids=lambda upgrade: upgrade.key)
def test_a_sentence_takes_its_numbers_from_the_row_and_admits_any_price(upgrade):
    sentence = upgrades.WORDS[upgrade].sentence
    text = sentence if isinstance(sentence, str) else sentence(2)
    names = {name for _, name, _, _ in Formatter().parse(text)}
    assert not any(map(str.isdigit, text))
    assert (". But " in text) == bool(upgrade.price)
    assert ("price" in names) == (upgrade.price not in (0, 100))
    assert len({upgrades.sentence_for(upgrade, times + 1) for times in range(upgrade.most_times)}) == upgrade.most_times


@settings(max_examples=12)
@given(
    build=st.lists(st.sampled_from(ALL), max_size=30) | st.just(ALL),
    layout=machines() | st.sampled_from([BUSY.levels[0], *BOSS_LEVELS]),
    paddle_count=st.integers(1, 2),
    dt=st.sampled_from([0.02, 0.05, 0.25]),
    seed=st.integers(0, 1000),
)
@example(build=ALL, layout=level(" ".join(["3" * 24] * 16)), paddle_count=2, dt=0.25, seed=0)
@example(build=ALL, layout=BOSS_LEVELS[1], paddle_count=1, dt=0.05, seed=0)
def test_any_build_keeps_the_rules_and_plays_on_from_a_save_or_a_rewind_exactly(build, layout, paddle_count, dt, seed):
    match = Campaign.start(Pack("test", "Test", (layout,)), seed=seed, paddle_count=paddle_count)
    world = rounds.start(match.world.round, with_upgrades(match.world, build).paddles)
    match.player.world = world
    pilots = [Autopilot(seed, AIMLESS, owner) for owner in range(paddle_count)]
    twin = None
    for number in range(round(4 / dt)):
        if number == round(2 / dt):
            twin = SavedGame.read(SavedGame.of(match, "game", 0.0).content).load()
        controls = [pilot.controls(world, dt) for pilot in pilots]
        before = match.phase
        events = match.step(controls, dt)
        assert twin is None or twin.step(controls, dt) == events
        check_balls(world)
        assert len(world.balls) <= MOST_BALLS
        assert len(world.shots) <= 2 * MOST_SHOTS
        assert len(events) < 200 + 5 * len(world.grid.cells)
        assert world.grid.remaining == count_bricks_to_break(world)
        if before is Phase.PLAYING and match.phase is not before:
            break
    assert twin is None or twin.world == world
    if match.past:
        replayed = match.past.start.copy()
        for step in match.past.steps:
            rounds.step(replayed, step.controls, step.dt)
        assert replayed == world


def test_waiting_earns_nothing_once_all_within_reach_is_broken():
    world = with_upgrades(scene(CORNER), ALL)
    world.life.serving = False
    world.grid.remaining = 2  # as if a brick were hidden from everything
    world.grid.put(0, None)
    world.progress.starting_bricks = 1
    events = wait(world, 60)
    assert only(UpgradeActed, events)
    assert points_in(events) == 0


def test_a_pair_that_shares_a_build_has_no_more_of_what_belongs_to_the_field():
    build = [UPGRADES[key] for key in ("regulator", "fusee", "tightrope", "pendulum", "flywheel")]

    def shared_state(paddles):
        world = chain_of(with_upgrades(scene(BRASS, paddles=paddles), build), 20)
        world.life.serving = False
        events = [event for _ in range(4) for event in swing(world) + wait(world, 1)]
        acts = Counter(act.upgrade for act in only(UpgradeActed, events))
        return world.ball_speed, world.traits.chain.cooling, acts[UPGRADES["pendulum"]]

    assert shared_state(1) == shared_state(2)


def test_damage_from_upgrades_adds_up_to_hits_in_a_boss_fight():
    world = with_upgrades(scene(CORNER, boss="warden"), [UPGRADES["alarm"]])
    world.life.serving = False
    boss_hits = []
    for _ in range(2 * DAMAGE_PER_BOSS_HIT):
        let_fall(world, COIN, world.paddles[0].x, PADDLE_TOP)
        boss_hits.append(len(only(BossHit, wait(world, 0.5))))
    assert boss_hits == ([0] * (DAMAGE_PER_BOSS_HIT - 1) + [1]) * 2


@pytest.mark.parametrize("key", ["pendulum", "plumb_bob", "rotor", "sentry"])
def test_nothing_acts_before_the_serve(key):
    world = with_upgrades(scene(BRASS), [UPGRADES[key]])
    events = [event for _ in range(4) for event in swing(world) + wait(world, 1)]
    assert not only(BrickBroken | UpgradeActed, events)

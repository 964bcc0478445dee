"""A charm, an upgrade, a boss and a mode, each added as docs/architecture.md says and with nothing else edited."""

import pytest

from arkanoid.game import rounds
from arkanoid.game.kinds.bricks import GARNET
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.difficulties import NORMAL
from arkanoid.game.modes import Campaign, Trial
from arkanoid.game.modes.match import Phase
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.pilots.simulate import play_round
from arkanoid.game.state.effects import CharmKind
from arkanoid.game.state.events import BossHit, BrickBroken, BrickHit, CharmCaught, Exploded, LifeLost, RoundCleared
from arkanoid.game.state.levels.level import Pack
from arkanoid.game.systems.charms import give_upgrade
from arkanoid.packs.load import load_pack
from arkanoid.store.store import Store
from tests.game.additions import MINER, STILTS, Drawer, Growth, added_rows  # noqa: F401 (a fixture)
from tests.game.scenes import FIRE, IDLE, check_balls, give, level, only, run, run_until, scene, step, throw
from tests.store.newest import newest_game

pytestmark = pytest.mark.usefixtures("added_rows")


def pack_from(folder, text):
    (folder / "level.toml").write_text(text)
    return load_pack(folder / "level.toml")


def play(match, until, seconds=300):
    pilots = [Autopilot(owner=paddle.index) for paddle in match.world.paddles]
    events = []
    for _ in range(seconds * 30):
        events += match.step([pilot.controls(match.world, 1 / 30) for pilot in pilots], 1 / 30)
        check_balls(match.world)
        if until(events):
            return events
    raise AssertionError("it never happened")


def resumed(folder, match):
    store = Store(folder)
    store.save_game(match)
    store.flush()
    copy = newest_game(Store(folder))
    assert copy == match
    return copy


def test_a_charm_is_read_dropped_fetched_saved_and_felt(tmp_path):
    text = "bricks = '''\nRRRRRRRR\nRRRRRRRR\nRRRRRRRR\n'''\ncharms = '''\n........\n........\nMMMMMMMM\n'''"
    match = Campaign.start(pack_from(tmp_path, text))
    play(match, until=lambda events: only(CharmCaught, events))
    match = resumed(tmp_path, match)
    assert match.world.paddles[0].active_charms[MINER].seconds > 9
    assert match.world.paddles[0].width == NORMAL.paddle_width * 0.75
    play(match, until=lambda events: only(Exploded, events), seconds=8)


def test_a_hook_hears_only_its_own_paddle_and_only_while_in_force():
    def blasts(owner, wait):
        world = scene("R.R..", paddles=2)
        give(world, "miner", owner=1)
        world.paddles[1].active_charms[MINER].seconds = 1.0
        run(world, wait)
        throw(world, 468, 40, (1, -8), owner=owner)
        return len(only(Exploded, run(world, 0.3)))

    assert [blasts(1, 0), blasts(0, 0), blasts(1, 1.1)] == [1, 0, 0]


def test_an_upgrade_stacks_and_outlasts_an_unwinding_a_life_a_round_and_a_save(tmp_path):
    match = Campaign.start(Pack("test", "Test", (level("R.G"), level("R.2"))))
    for _ in range(2):
        give_upgrade(match.world, match.world.paddles[0], STILTS)
    give(match.world, "unwind")
    rounds.serve(match.world)
    match.skip_round()
    world = resumed(tmp_path, match).world
    give(world, "reach")
    assert world.round.number == 2
    assert world.paddles[0].width == NORMAL.paddle_width * 1.25 * 1.25 * 1.3


def test_a_hook_can_save_the_last_ball():
    world = scene("R....")
    give_upgrade(world, world.paddles[0], STILTS)
    throw(world, 20, 690, (1, 5))
    assert not only(LifeLost, run(world, 0.2))
    assert world.balls[0].held


def test_a_boss_is_read_saved_and_beaten_by_the_pilot_which_dodges_it(tmp_path):
    match = Campaign.start(pack_from(tmp_path, "boss = 'Pendulum'"))
    events = play(match, until=lambda events: len(only(BossHit, events)) == 2)
    match = resumed(tmp_path, match)
    events += play(match, until=lambda events: only(RoundCleared, events))
    assert len(only(BossHit, events)) == 6
    assert match.world.boss.drops > 0
    assert not only(LifeLost, events)


def test_that_boss_hits_a_paddle_that_does_not_dodge_and_is_damaged_by_shots():
    world = scene(".", boss="pendulum")
    give(world, "rivets", "net", "net")
    world.boss.health = 99
    throw(world, 20, 600, (1, -0.4))
    events = run_until(world, LifeLost, seconds=19)
    assert only(BossHit, events)


def test_a_moving_brick_is_a_target_to_ball_shot_and_pilot():
    world = scene("=....")
    world.targets.append(Drawer(300, 200, 300, 200))
    ball = throw(world, 300, 230, (1, -8))
    assert [hit.kind for hit in only(BrickHit, run(world, 0.1))] == [GARNET]
    assert ball.dy > 0
    world.targets[0].x = world.paddles[0].x - 30
    give(world, "rivets", "net")
    assert only(BrickBroken, step(world, FIRE, 0) + run_until(world, RoundCleared, IDLE, seconds=1))

    trial = Trial.start(Pack("test", "Test", (level("=...."),)))
    trial.world.targets.append(Drawer(100, 200, 100, 200))
    assert play_round(trial, 1 / 30).cleared
    assert not trial.world.aid.level


def test_a_mode_has_its_own_progression_scoring_and_ranking(tmp_path):
    pack = Pack("test", "Test", (level("R"), level("G")))
    store = Store(tmp_path)
    match = Growth.start(pack, paddle_count=2)
    play(match, until=lambda events: match.world.round.number == 3)
    match = resumed(tmp_path, match)
    assert [len(paddle.upgrades) for paddle in match.world.paddles] == [2, 2]
    play(match, until=lambda events: match.ended)
    assert match.phase == Phase.WON
    assert match.breaks == 3
    assert match.has_high_score(store)
    match.file_score(store, "Ada")
    assert [(entry.score, entry.round) for entry in store.high_scores(pack, match.table)] == [(1 + 2 + 3, 3)]
    assert not store.high_scores(pack, "normal")
    assert not match.has_high_score(store)


@pytest.mark.parametrize("row", [CharmKind("rivets", "%"), CharmKind("lantern", "L")])
def test_a_table_refuses_a_key_or_a_symbol_twice(row):
    with pytest.raises(ValueError, match="is taken"):
        CHARMS.add(row)

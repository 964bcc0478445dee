"""Feats and wins: how they are earned, what they unlock, and that nothing counts twice."""

from dataclasses import replace
from datetime import date

import pytest

from arkanoid.game.kinds.characters import CHARACTERS, JUGGLER, MENDER, SMITH
from arkanoid.game.kinds.upgrades import UPGRADES, can_take
from arkanoid.game.modes import Daily, Run, feats
from arkanoid.game.modes.codes import ALL_UNLOCKS, Code
from arkanoid.game.modes.feats import FEATS, LOCKED_UPGRADES, feat_for
from arkanoid.game.modes.match import Phase
from arkanoid.game.modes.records import Win
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.pilots.runs import AutopilotRun
from arkanoid.game.state.effects import Family, combos_in
from arkanoid.game.state.events import RoundCleared
from arkanoid.game.state.paddle import Controls
from arkanoid.store.store import Store
from tests.store.games import DT


def at_round(number, run=None):
    """Return a run that stands in a round of that number, in which it has done nothing of note."""
    run = run or Run.of(Code(1))
    run.endless = number > run.length
    run.world.round = replace(run.world.round, number=number)
    run.world.progress.misses = 1
    run.world.paddles[0].stats.strikes = 1
    run.world.paddles[0].stats.charms = 1
    return run


def clear(store, run, game="game"):
    """File the round in play as cleared, and return the feats that this earns."""
    cleared = RoundCleared(0, 0, 0, number=run.world.round.number, seconds=1.0)
    return set(run.file_round(store, cleared, game).feats)


def set_stat(name):
    return lambda run, value: setattr(run.world.paddles[0].stats, name, value)


def hold(upgrades):
    return lambda run, count: run.build.extend(upgrades[:count])


def go_to(run, number):
    run.world.round = replace(run.world.round, number=number)


def go_without(name):
    def arrange(run, number):
        go_to(run, number)
        set_stat(name)(run, 0)

    return arrange


def win_medals(run, count):
    run.world.chain.best = 10**3
    run.world.progress.misses = 3 - count


def win_on(run, tier):
    run.difficulty = Run.of(Code(1), tier).difficulty


A_COMBO = next([one, other] for one in UPGRADES.values() for other in UPGRADES.values() if combos_in([one, other]))
# For each feat, the round to clear, and how to bring the run to a given result.
WAYS = {
    feats.REWIND: (1, lambda run, count: setattr(run.world.progress, "rewinds", count)),
    feats.STRIKES: (1, set_stat("strikes")),
    feats.CHAIN: (1, lambda run, links: setattr(run.world.chain, "best", links)),
    feats.LONG_CHAIN: (1, lambda run, links: setattr(run.world.chain, "best", links)),
    feats.CHARMS: (1, set_stat("charms")),
    feats.BALLS: (1, lambda run, count: setattr(run.world.progress, "most_balls", count)),
    feats.BLASTS: (1, set_stat("blasts")),
    feats.PESTS: (1, set_stat("pests")),
    feats.MEDALS: (1, win_medals),
    feats.FIRST_BOSS: (4, lambda run, has: setattr(run.world, "boss", AutopilotRun.at(Code(1), 3 + has).world.boss)),
    feats.FIRST_WIN: (1, lambda run, has_won: go_to(run, 11 + has_won)),
    feats.COMBO: (1, lambda run, has_both: hold(A_COMBO)(run, 1 + has_both)),
    feats.FAMILY: (1, hold([upgrade for upgrade in UPGRADES.values() if upgrade.family is Family.LUCK])),
    feats.NO_STRIKE: (1, go_without("strikes")),
    feats.NO_CHARM: (1, go_without("charms")),
    feats.SAVINGS: (1, lambda run, count: setattr(run, "medals", count)),
    feats.MIDDLE_TIER: (12, win_on),
    feats.HIGH_TIER: (12, win_on),
    feats.CLEAN_FINISH: (12, lambda run, is_clean: setattr(run.world.progress, "misses", 1 - is_clean)),
    feats.RISKS: (12, lambda run, count: setattr(run, "risky_roads", count)),
    feats.DRAWBACKS: (12, hold([upgrade for upgrade in UPGRADES.values() if upgrade.price])),
    feats.ENDLESS: (13, go_to),
}


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path, read_only=True)


@pytest.mark.parametrize("feat", WAYS, ids=lambda feat: feat.key)
def test_a_feat_is_earned_once_at_its_goal_and_not_before(store, feat):
    number, arrange = WAYS[feat]
    for result, is_new in ((feat.goal - 1, False), (feat.goal, True), (feat.goal, False)):
        run = at_round(number)
        arrange(run, result)
        assert (feat in clear(store, run)) == is_new
        assert store.runs.best_result(feat) == result
        assert store.runs.is_unlocked(feat.reward) == (result == feat.goal)


def test_wins_with_different_characters_earn_the_other_two_feats(store):
    others = {feats.THREE_CHARACTERS, feats.ALL_CHARACTERS}
    assert set(FEATS.values()) - set(WAYS) == others
    earned = [
        clear(store, at_round(12, Run.of(Code(1), 1, character)), f"game {index}") & others
        for index, character in enumerate([MENDER, *CHARACTERS.values()])
    ]
    assert earned == [set(), set(), set(), {feats.THREE_CHARACTERS}, set(), {feats.ALL_CHARACTERS}]


def test_each_feat_has_a_reward_of_its_own_and_a_code_has_room_for_them():
    assert len({feat.reward for feat in FEATS.values()}) == len(FEATS)
    assert [character for character in CHARACTERS.values() if not feat_for(character)] == [MENDER]
    assert len(LOCKED_UPGRADES) == ALL_UNLOCKS.bit_length()


def test_a_new_player_has_three_usable_upgrades_in_every_family(store):
    pool = store.runs.unlocked
    assert all(can_take(upgrade, [other for other in pool if other is not upgrade]) for upgrade in pool)
    assert all(len([upgrade for upgrade in pool if upgrade.family is family]) >= 3 for family in Family)
    assert combos_in(pool)


def test_a_code_offers_a_friend_just_what_its_maker_had_unlocked(store):
    run = at_round(1)
    run.world.progress.rewinds = 1
    clear(store, run)
    code = Code.read(str(Code(9, store.runs.unlocks)))
    assert code.upgrades == store.runs.unlocked
    assert set(code.upgrades) - set(Code(9, 0).upgrades) == {feats.REWIND.reward}


def test_progress_is_the_best_round_and_never_a_sum(store):
    for strikes in (3, 3, 2):
        run = at_round(1)
        set_stat("strikes")(run, strikes)
        clear(store, run)
    assert store.runs.best_result(feats.STRIKES) == 3


def test_a_rewind_takes_back_what_was_counted_and_is_itself_counted():
    run = Run.of(Code(1))
    pilot = Autopilot()
    while run.world.time < 3:
        run.step([pilot.controls(run.world, DT)], DT)
    strikes = run.world.paddles[0].stats.strikes
    run.world.paddles[0].stats.strikes += 100
    run.enter(Phase.PLAYING)  # The past begins here, with those strikes.
    run.step([Controls()], DT)
    run.world.paddles[0].stats.strikes += 50
    run.world.paddles[0].spring.charge = 1.0
    run.world.balls.clear()
    while run.phase is not Phase.REWINDING:
        run.step([Controls(fire=run.phase is Phase.MISSED)], DT)
    while run.phase is Phase.REWINDING:
        run.step([Controls()], DT)
    assert run.world.paddles[0].stats.strikes == strikes + 100
    assert run.world.progress.rewinds == 1


def test_a_win_counts_once_through_a_kill_and_in_two_copies_of_the_game(tmp_path):
    copies = [Store(tmp_path), Store(tmp_path)]
    for store in copies:
        clear(store, at_round(12, Run.of(Code(1), 3)), "shared")
    clear(copies[1], at_round(12, Run.of(Code(1), 1, SMITH)), "other")
    for store in copies:
        store.flush()
    store = Store(tmp_path)
    assert feats.FIRST_WIN not in clear(store, at_round(12, Run.of(Code(1), 3)), "shared")
    assert store.runs.wins == [Win("shared", "mender", 3, False), Win("other", "smith", 1, False)]
    assert store.runs.earned_in("shared") == [feats.FIRST_WIN]
    store.flush()


def test_a_win_opens_the_tier_above_its_own_and_endless_rounds_open_none(store):
    opened = []
    for game, (tier, number) in enumerate([(1, 12), (3, 11), (3, 12), (3, 12), (4, 24), (12, 12)]):
        clear(store, at_round(number, Run.of(Code(1), tier)), str(game))
        opened.append((store.runs.open_tiers, store.runs.tier_opened_by(str(game))))
    assert opened == [(3, None), (3, None), (4, 4), (4, None), (4, None), (12, 12)]


def test_an_assisted_pair_counts_and_its_win_is_marked(store):
    run = at_round(12, Run.of(Code(1), 3, paddle_count=2))
    run.mark_score()
    run.world.paddles[1].stats.strikes = feats.STRIKES.goal - 1
    assert {feats.FIRST_WIN, feats.STRIKES} <= clear(store, run)
    assert store.runs.wins == [Win("game", "mender", 3, assisted=True)]


def test_the_daily_run_earns_feats_but_no_win_and_the_autopilot_earns_nothing(store):
    assert not clear(store, at_round(12, AutopilotRun.of(Code(1))))
    assert feats.FIRST_WIN in clear(store, at_round(12, Daily.on(date(2027, 1, 4))))
    assert not store.runs.wins


def test_a_stored_choice_that_is_not_open_gives_way(store):
    store.runs.choose_tier(9)
    store.runs.choose_character(JUGGLER)
    assert (store.runs.tier, store.runs.character) == (3, MENDER)

"""Playing without pests, and the mark that an assist leaves on a game."""

import pytest

from arkanoid.game.modes import Campaign, Trial, Turns
from arkanoid.game.modes.fairness import UNASSISTED, Assists
from arkanoid.game.modes.match import Phase
from arkanoid.game.state.events import PestHatched, RoundCleared
from arkanoid.game.state.levels.level import Level, Pack
from tests.game.scenes import FIRE, IDLE, give, only, pests
from tests.game.test_rewind import DT, reloaded, state_of, until
from tests.store.games import play

NO_PESTS = Assists(no_pests=True)
NESTS = Pack("nests", "Nests", (Level("Nests", ("." * 13, "NRNRNRNRNRNRN"), pest="moth"),) * 2)


def test_without_pests_nothing_hatches_and_the_nests_can_be_broken():
    match = Trial.start(NESTS)
    events = []
    match.assist(NO_PESTS)
    while match.phase is Phase.PLAYING and match.world.timing.real_seconds < 300:
        events += play(match, 1)
    assert only(RoundCleared, events)
    assert not only(PestHatched, events)


@pytest.mark.parametrize("before, after", [(UNASSISTED, NO_PESTS), (NO_PESTS, UNASSISTED)])
def test_a_saved_rewind_runs_back_exactly_through_a_change_of_pests(before, after):
    match = Campaign.start(NESTS)
    boards = []
    until(match, Phase.PLAYING, FIRE)
    give(match.world, "net", "key")
    match.world.hatching.seconds_left = 0.2 if after.no_pests else 1.2
    for n in range(100):
        match.assist(before if n < 50 else after)
        boards.append(state_of(match))
        match.step([FIRE if n == 0 else IDLE], DT)
        assert not (match.assists.no_pests and pests(match.world))
    match.enter(Phase.MISSED)
    match = reloaded(match)
    infested = set()
    until(match, Phase.REWINDING, FIRE)
    while match.phase is Phase.REWINDING:
        match.step([IDLE], DT)
        assert state_of(match) in boards
        infested.add(bool(pests(match.world)))
    assert infested == {False, True}


@pytest.mark.parametrize("assist", Assists._fields)
def test_a_moment_with_an_assist_marks_the_game_for_good_and_the_round_until_it_is_over(assist):
    match = Campaign.start(NESTS)
    for assists in (UNASSISTED, Assists(**{assist: True}), UNASSISTED):
        assert match.assisted == any(match.assists)
        match.assist(assists)
        play(match, 0.1)
    match = reloaded(match)
    match.enter(Phase.OVER)
    match.continue_game()
    assert match.assisted
    assert match.player.round_assisted
    match.next_round()
    assert match.assisted
    assert not match.player.round_assisted


def test_one_players_assist_leaves_anothers_round_unmarked():
    match = Turns.start(NESTS)
    match.assist(NO_PESTS)
    assert [player.round_assisted for player in match.players] == [True, False]

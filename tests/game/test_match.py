"""The rules of a whole game: lives, rounds, turns, and the modes that keep no score."""

from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.kinds.pests import PESTS
from arkanoid.game.modes import Attract, Campaign, Exhibition, Practice, Trial, Turns
from arkanoid.game.modes.campaign import standings
from arkanoid.game.modes.match import Phase
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.pilots.person import Person
from arkanoid.game.pilots.skills import HUMAN
from arkanoid.game.state.chance import Chance, Purpose
from arkanoid.game.state.effects import Charm
from arkanoid.game.state.events import ExtraLife, GameOver, GameWon, LifeLost, RoundCleared, RoundStarted
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.levels.level import Pack
from arkanoid.game.state.paddle import Controls
from tests.game.scenes import FIRE, IDLE, level, only, throw

PACK = Pack("test", "Test", (level("R.G"), level("R.2")))


def until(match, phase, controls=IDLE):
    events = []
    for _ in range(600):
        if match.phase is phase:
            return events
        events += match.step([controls], 1 / 60)
    raise AssertionError(f"stuck in {match.phase}")


def lose_life(match):
    until(match, Phase.PLAYING)
    throw(match.world, 20, 690, (1, 5))
    events = until(match, Phase.DYING)
    while match.phase is Phase.DYING:
        events += match.step([IDLE], 0.1)
    return events


def break_first_brick(match):
    until(match, Phase.PLAYING)
    throw(match.world, 100, 34, (1, -5))
    return match.step([IDLE], 1 / 60)


def catch(match, key):
    until(match, Phase.PLAYING)
    x = match.world.paddles[0].x
    match.world.charms.append(Charm(x, PADDLE_TOP, x, PADDLE_TOP, CHARMS[key]))
    return match.step([IDLE], 0)


def test_the_intro_is_announced_once_lets_the_paddle_move_and_yields_to_fire():
    match = Campaign.start(PACK)
    assert len(only(RoundStarted, until(match, Phase.PLAYING, Controls(target_x=100)))) == 1
    assert match.world.paddles[0].x == 100
    assert match.world.time == 0
    hurried = Campaign.start(PACK)
    hurried.step([IDLE], 0)
    hurried.step([FIRE], 0)
    assert hurried.phase is Phase.PLAYING


def test_a_game_can_be_won():
    match = Campaign.start(PACK)
    pilot = Autopilot()
    events = []
    for _ in range(300 * 60):
        events += match.step([pilot.controls(match.world, 1 / 60)], 1 / 60)
        if match.phase is Phase.WON:
            break
    assert [event.number for event in only(RoundCleared, events)] == [1, 2]
    assert isinstance(events[-1], GameWon)
    assert match.player.score >= 250
    assert not match.retire()


@pytest.mark.parametrize("difficulty, lives", [("easy", 5), ("normal", 3), ("hard", 3)])
def test_a_game_can_be_lost_and_continued_with_the_same_bricks(difficulty, lives):
    match = Campaign.start(PACK, difficulty=DIFFICULTIES[difficulty])
    break_first_brick(match)
    events = [event for _ in range(lives) for event in lose_life(match)]
    assert len(only(LifeLost, events)) == lives
    assert len(only(GameOver, events)) == 1
    assert match.step([FIRE], 60) == []
    assert match.phase == Phase.OVER
    assert match.player.score == 50
    match.continue_game()
    until(match, Phase.PLAYING)
    assert match.player.lives == lives
    assert match.player.score == 0
    assert match.world.grid.remaining == 1


def test_harder_is_faster_and_narrower():
    worlds = [Campaign.start(PACK, difficulty=kind).world for kind in DIFFICULTIES.values()]
    assert worlds[0].ball_speed < worlds[1].ball_speed < worlds[2].ball_speed
    assert worlds[0].paddles[0].width > worlds[1].paddles[0].width > worlds[2].paddles[0].width


def test_the_extra_life_charm_gives_a_life_up_to_nine():
    match = Campaign.start(PACK)
    assert only(ExtraLife, catch(match, "spare"))
    assert match.player.lives == 4
    for _ in range(7):
        catch(match, "spare")
    assert match.player.lives == 9


def test_two_players_alternate_in_worlds_of_their_own():
    match = Turns.start(PACK)
    break_first_brick(match)
    lose_life(match)
    assert match.turn == 1
    assert match.player.score == 0
    assert match.player.lives == 3
    assert match.world.grid.remaining == 2
    lose_life(match)
    assert match.turn == 0
    assert match.player.score == 50
    assert match.player.lives == 2
    assert match.world.grid.remaining == 1


def test_one_player_plays_on_when_the_other_retires():
    match = Turns.start(PACK)
    match.player.lives = 1
    lose_life(match)
    assert match.phase == Phase.OVER
    assert match.turn == 0
    assert match.retire()
    for _ in range(3):
        assert match.turn == 1
        lose_life(match)
    assert match.phase is Phase.OVER
    assert not match.retire()


def clear_round(match):
    until(match, Phase.PLAYING)
    for cell in range(len(match.world.grid.cells)):
        match.world.grid.put(cell, None)
    events = until(match, Phase.CLEARED)
    while match.phase is Phase.CLEARED:
        events += match.step([IDLE], 0.1)
    return events


def test_a_skipped_round_is_not_cleared():
    match = Campaign.start(PACK)
    match.skip_round()
    assert not only(RoundCleared, until(match, Phase.PLAYING))
    assert match.world.round.number == 2
    assert match.player.score == 0


@pytest.mark.parametrize(
    ("rest", "last"), [((), 2), ((level(".", boss="warden"),), 3), ((level(".", boss="warden"), level("R")), 3)]
)
def test_skipping_stops_at_a_boss_and_at_the_last_round(rest, last):
    match = Campaign.start(Pack("test", "Test", PACK.levels + rest))
    for _ in range(5):
        until(match, Phase.PLAYING)
        match.skip_round()
    assert match.world.round.number == last
    assert match.phase == Phase.PLAYING
    assert not match.can_skip


def test_practice_is_one_round_with_no_continue():
    assert not Practice.start(PACK).can_skip
    assert only(GameWon, clear_round(Practice.start(PACK)))
    lost = Practice.start(PACK)
    for _ in range(3):
        lose_life(lost)
    lost.continue_game()
    assert lost.phase is Phase.OVER


def test_an_exhibition_never_ends():
    match = Exhibition.start(PACK, first_round=2)
    events = clear_round(match) + [event for _ in range(4) for event in lose_life(match)]
    assert not only((GameOver, GameWon), events)
    assert match.world.round.number == 2
    assert match.world.grid.remaining == 2
    assert match.player.lives == 2


def test_the_title_s_game_keeps_the_boss_a_secret():
    match = Attract.start(Pack("test", "Test", (*PACK.levels, level(".", boss="warden"))))
    numbers = []
    for _ in range(3):
        clear_round(match)
        numbers.append(match.world.round.number)
    assert numbers == [2, 1, 2]


def test_a_trial_counts_lives_without_limit_or_waiting():
    match = Trial.start(PACK)
    for _ in range(12):
        throw(match.world, 20, 695, (1, 5))
        match.step([IDLE], 1 / 60)
    assert match.lives_lost == 12
    assert match.phase == Phase.PLAYING
    assert not match.world.life.stopped


def test_the_same_seed_gives_the_same_second_round_after_different_play():
    busy = level("..... ..... RRRRR @+*+@ GGGGG", pest="beetle")

    def second_round(seconds, seed=7):
        match = Campaign.start(Pack("test", "Test", (busy, busy)), seed=seed)
        pilot = Autopilot()
        for _ in range(seconds * 60):
            match.step([pilot.controls(match.world, 1 / 60)], 1 / 60)
        match.skip_round()
        assert match.world.round.number == 2
        match.step([Controls(target_x=300)], 0)
        pilot = Autopilot()
        return [match.step([pilot.controls(match.world, 1 / 60)], 1 / 60) for _ in range(1200)]

    assert second_round(0) == second_round(9) != second_round(0, seed=8)


def test_draws_for_one_purpose_do_not_shift_another():
    plain = Campaign.start(PACK).world
    chaotic = Campaign.start(PACK).world
    chaotic.chance(Purpose.REBOUNDS).bits()
    assert plain.chance(Purpose.DROPS).bits() == chaotic.chance(Purpose.DROPS).bits()
    firsts = {Chance.stream(seed, number, why).bits() for seed in range(5) for number in range(5) for why in Purpose}
    assert len(firsts) == 25 * len(Purpose)


def test_a_level_without_a_floor_takes_it_from_its_place():
    pack = Pack("test", "Test", (*[level("R")] * 7, level("R", floor=1)))
    floors = [Campaign.start(pack, first_round=number).world.round.floor for number in range(1, 9)]
    assert floors == [1, 1, 2, 2, 3, 3, 4, 1]


@pytest.mark.parametrize("number", [0, 3])
def test_a_round_that_the_pack_lacks_is_refused(number):
    with pytest.raises(ValueError, match="rounds 1 to 2"):
        Campaign.start(PACK, first_round=number)


def random_match(random):
    def grid(symbols):
        return " ".join("".join(random.choices("".join(symbols) + "....", k=8)) for _ in range(3))

    bricks = "........ " * 8 + grid(BRICKS.by_symbol)
    charms = random.choice(["", "........ " * 8 + grid(CHARMS.by_symbol)])
    levels = (level(bricks, charms, pest=random.choice(list(PESTS))), level(".", boss="warden"))
    pack = Pack("test", "Test", levels)
    return Turns.start(pack, first_round=random.choice([1, 1, 2]), seed=random.randint(-(2**70), 2**70))


@given(st.randoms(use_true_random=True))
def test_a_copy_plays_on_as_the_original_does(random):
    match = random_match(random)
    pilot = Person(match, 0, HUMAN)
    twin = deepcopy(match)
    for _ in range(500):
        dt = random.choice([0, 1 / 144, 1 / 60, 0.1, 0.25])
        controls = pilot.controls(match.world, dt)
        assert twin.step([controls], dt) == match.step([controls], dt)
        if random.random() < 0.01:
            twin = deepcopy(twin)
    assert twin == match


def test_the_same_seed_controls_and_steps_give_the_same_game():
    def play(seed):
        match = Campaign.start(Pack("test", "Test", (level("..... RRRRR @+*+@", pest="beetle"),)), seed=seed)
        pilot = Autopilot()
        return [match.step([pilot.controls(match.world, dt)], dt) for dt in [0.01, 0.03, 0.1] * 200]

    assert play(1) == play(1) != play(2)


def test_up_to_four_take_turns_by_the_round_and_equal_scores_share_a_place():
    match = Turns.start(PACK, player_count=4)
    turns = []
    match.players[2].retired = True
    for _ in range(3):
        match.skip_round()
        turns.append(match.turn)
    assert turns == [1, 3, 0]
    for player, score in zip(match.players, (5, 9, 1, 9), strict=True):
        player.score = score
    assert [(standing.place, standing.person) for standing in standings(match)] == [(1, 1), (1, 3), (3, 0), (4, 2)]
    with pytest.raises(ValueError, match="5 players"):
        Turns.start(PACK, player_count=5)

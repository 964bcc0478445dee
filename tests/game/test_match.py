import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arkanoid.game.autopilot import HUMAN, Autopilot
from arkanoid.game.bricks import BRICKS_BY_SYMBOL
from arkanoid.game.capsules import CAPSULES_BY_SYMBOL, Capsule
from arkanoid.game.controls import Controls
from arkanoid.game.difficulty import DIFFICULTIES
from arkanoid.game.enemies import ENEMIES
from arkanoid.game.events import ExtraLife, GameOver, GameWon, LifeLost, RoundCleared, RoundStarted
from arkanoid.game.field import PADDLE_TOP
from arkanoid.game.level import Pack
from arkanoid.game.match import Match, Phase
from tests.game.scenes import FIRE, IDLE, level, only, throw

PACK = Pack("test", "Test", (level("R.G"), level("R.S")))


def until(match, phase, controls=IDLE):
    events = []
    for _ in range(600):
        if match.phase is phase:
            return events
        events += match.step(controls, 1 / 60)
    raise AssertionError(f"stuck in {match.phase}")


def lose_life(match):
    until(match, Phase.PLAYING)
    throw(match.world, 20, 690, (1, 5))
    events = until(match, Phase.DYING)
    while match.phase is Phase.DYING:
        events += match.step(IDLE, 0.1)
    return events


def break_first_brick(match):
    until(match, Phase.PLAYING)
    throw(match.world, 100, 32, (1, -5))
    return match.step(IDLE, 1 / 60)


def catch(match, key):
    until(match, Phase.PLAYING)
    x = match.world.paddle.x
    match.world.capsules.append(Capsule(x, PADDLE_TOP, x, PADDLE_TOP, key))
    return match.step(IDLE, 0)


def test_the_intro_is_announced_once_lets_the_paddle_move_and_yields_to_fire():
    match = Match.start(PACK)
    assert len(only(RoundStarted, until(match, Phase.PLAYING, Controls(target_x=100)))) == 1
    assert (match.world.paddle.x, match.world.time) == (100, 0)
    hurried = Match.start(PACK)
    hurried.step(IDLE, 0)
    hurried.step(FIRE, 0)
    assert hurried.phase is Phase.PLAYING


def test_a_game_can_be_won():
    match, pilot, events = Match.start(PACK), Autopilot(), []
    for _ in range(300 * 60):
        events += match.step(pilot.controls(match.world, 1 / 60), 1 / 60)
        if match.phase is Phase.WON:
            break
    assert [event.number for event in only(RoundCleared, events)] == [1, 2]
    assert isinstance(events[-1], GameWon) and match.player.score >= 90 + 80 + 90 + 100
    assert not match.retire()


@pytest.mark.parametrize("difficulty, lives", [("easy", 5), ("normal", 3), ("hard", 3)])
def test_a_game_can_be_lost_and_continued_on_the_same_board(difficulty, lives):
    match = Match.start(PACK, difficulty=difficulty)
    break_first_brick(match)
    events = [event for _ in range(lives) for event in lose_life(match)]
    assert (len(only(LifeLost, events)), len(only(GameOver, events))) == (lives, 1)
    assert match.step(FIRE, 60) == [] and (match.phase, match.player.score) == (Phase.OVER, 90)
    match.continue_game()
    until(match, Phase.PLAYING)
    assert (match.player.lives, match.player.score, match.world.grid.remaining) == (lives, 0, 1)


def test_harder_is_faster_and_narrower():
    worlds = [Match.start(PACK, difficulty=key).world for key in DIFFICULTIES]
    assert worlds[0].ball_speed < worlds[1].ball_speed < worlds[2].ball_speed
    assert worlds[0].paddle_width > worlds[1].paddle_width > worlds[2].paddle_width


def test_extra_lives_come_at_20_000_and_every_60_000_up_to_nine():
    match = Match.start(PACK)
    awarded = [match.player.score for _ in range(19) if only(ExtraLife, catch(match, "points10000"))]
    assert awarded == [20_000, 60_000, 120_000, 180_000] and match.player.lives == 7
    for _ in range(4):
        catch(match, "life")
    assert match.player.lives == 9


def test_two_players_alternate_on_boards_of_their_own():
    match = Match.start(PACK, players=2)
    break_first_brick(match)
    lose_life(match)
    assert (match.turn, match.player.score, match.player.lives, match.world.grid.remaining) == (1, 0, 3, 2)
    lose_life(match)
    assert (match.turn, match.player.score, match.player.lives, match.world.grid.remaining) == (0, 90, 2, 1)


def test_one_player_plays_on_when_the_other_retires():
    match = Match.start(PACK, players=2)
    match.player.lives = 1
    lose_life(match)
    assert (match.phase, match.turn) == (Phase.OVER, 0) and match.retire()
    for _ in range(3):
        assert match.turn == 1
        lose_life(match)
    assert match.phase is Phase.OVER and not match.retire()


def test_a_skipped_round_is_not_cleared():
    match = Match.start(PACK)
    match.skip_round()
    assert not only(RoundCleared, until(match, Phase.PLAYING))
    assert (match.world.number, match.player.score) == (2, 0)


@pytest.mark.parametrize("rest", [(), (level(".", boss=True),), (level(".", boss=True), level("R"))])
def test_skipping_stops_at_a_boss_and_at_the_last_round(rest):
    match = Match.start(Pack("test", "Test", PACK.levels + rest))
    for _ in range(5):
        until(match, Phase.PLAYING)
        match.skip_round()
    assert (match.world.number, match.phase, match.can_skip) == (2 + bool(rest), Phase.PLAYING, False)


def test_practice_is_one_round():
    match = Match.start(PACK, practice=True)
    assert not match.can_skip
    break_first_brick(match)
    throw(match.world, 520, 32, (1, -5))
    assert only(GameWon, until(match, Phase.WON))


def test_a_level_without_a_zone_takes_it_from_its_place():
    pack = Pack("test", "Test", (*[level("R")] * 7, level("R", zone=1)))
    assert [Match.start(pack, first_round=number).zone for number in range(1, 9)] == [1, 1, 2, 2, 3, 3, 4, 1]


@pytest.mark.parametrize("number", [0, 3])
def test_a_round_that_the_pack_lacks_is_refused(number):
    with pytest.raises(ValueError, match="rounds 1 to 2"):
        Match.start(PACK, first_round=number)


def random_match(random):
    def grid(symbols):
        return " ".join("".join(random.choices("".join(symbols) + "....", k=8)) for _ in range(3))

    bricks = "........ " * 8 + grid(BRICKS_BY_SYMBOL)
    capsules = random.choice(["", "........ " * 8 + grid(CAPSULES_BY_SYMBOL)])
    levels = (level(bricks, capsules, enemy=random.choice(list(ENEMIES))), level(".", boss=True))
    pack = Pack("test", "Test", levels)
    return Match.start(pack, players=2, first_round=random.choice([1, 1, 2]), seed=random.randint(-(2**70), 2**70))


@given(st.randoms(use_true_random=True))
def test_saving_loading_and_playing_on_equals_playing_on(random):
    match, pilot = random_match(random), Autopilot(skill=HUMAN)
    twin = msgspec.json.decode(msgspec.json.encode(match), type=Match)
    for _ in range(500):
        dt = random.choice([0, 1 / 144, 1 / 60, 0.1, 0.25])
        controls = pilot.controls(match.world, dt)
        assert twin.step(controls, dt) == match.step(controls, dt)
        if random.random() < 0.05:
            twin = msgspec.json.decode(msgspec.json.encode(twin), type=Match)
    assert twin == match


def test_the_same_seed_controls_and_steps_give_the_same_game():
    def play(seed):
        match = Match.start(Pack("test", "Test", (level("..... RRRRR @+*+@", enemy="orbiter"),)), seed=seed)
        pilot = Autopilot()
        return [match.step(pilot.controls(match.world, dt), dt) for dt in [0.01, 0.03, 0.1] * 200]

    assert play(1) == play(1) != play(2)

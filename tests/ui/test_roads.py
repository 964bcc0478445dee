"""The choice of road, and what else a run shows of its tier and its rules."""

import pytest
from pyglet.window import key

from arkanoid.game.boards import RUN_ROUNDS, generate_level
from arkanoid.game.modes.match import Phase
from arkanoid.game.pilots.runs import skip_round
from arkanoid.ui.input.messages import Pad
from arkanoid.ui.runs import starting
from arkanoid.ui.runs.road import CARDS
from tests.ui.player import worst_difference
from tests.ui.test_runs import clear_round


def take_an_upgrade(player):
    clear_round(player)
    player.wait(0.6)
    player.press(key.RIGHT, key.ENTER)


@pytest.mark.parametrize("device", ["keyboard", "pad", "mouse"])
def test_the_risky_road_can_be_taken_with_any_device(player, device):
    player.choose("Run", "New run")
    take_an_upgrade(player)
    run = player.match
    previewed = run.preview(run.roads[1])
    player.wait(0.4)
    if device == "mouse":
        player.click(CARDS[1].centre_x, CARDS[1].centre_y)
    else:
        player.press(*((key.RIGHT, key.SPACE) if device == "keyboard" else (Pad.DPAD_RIGHT, Pad.A)))
    assert player.screen == "RunPlay"
    assert run.world.round == previewed


def test_a_double_press_takes_no_road_and_one_more_takes_the_safer(player):
    player.choose("Run", "New run")
    take_an_upgrade(player)
    player.press(key.ENTER)
    assert player.screen == "RoadChoice"
    player.wait(0.4)
    player.press(key.ENTER)
    assert (player.match.world.round.number, player.match.risky_roads) == (2, 0)


def test_the_left_half_of_the_keyboard_can_take_a_road(player):
    starting.begin_run(player.app, paddle_count=2)
    player.press(key.W, key.W, key.UP, key.UP)
    player.wait(1)
    take_an_upgrade(player)
    player.wait(0.4)
    player.press(key.D, key.W)
    assert player.match.risky_roads == 1


def test_no_frame_generates_both_levels(player):
    player.choose("Run", "New run")
    clear_round(player)
    player.wait(0.6)
    generate_level.cache_clear()
    player.press(key.RIGHT, key.ENTER)
    generated = [generate_level.cache_info().misses]
    for _ in range(3):
        player.send()
        generated.append(generate_level.cache_info().misses)
    assert generated == [0, 1, 2, 2]


def test_leaving_at_the_roads_keeps_them_and_leaving_on_one_keeps_its_terms(player):
    player.choose("Run", "New run")
    take_an_upgrade(player)
    roads = player.match.roads
    player.restart()
    player.choose("Continue")
    assert player.screen == "RoadChoice"
    assert player.match.roads == roads
    player.wait(0.4)
    player.press(key.RIGHT, key.ENTER)
    round = player.match.world.round
    player.restart()
    player.choose("Continue")
    assert player.match.world.round == round
    assert player.match.reward is roads[1].reward
    player.choose("Rules of this round")
    lines = [text for text, _tint in player.app.screen.lines]
    assert [line.split()[0] for line in (lines[0], *lines[-2:])] == ["Tier", "Risk:", "Reward:"]


def test_a_run_can_be_ended_at_the_roads(player):
    player.choose("Run", "New run")
    take_an_upgrade(player)
    run = player.match
    player.press(key.ESCAPE)
    player.choose("Resume")
    assert player.screen == "RoadChoice"
    player.press(key.ESCAPE)
    player.choose("End the run here", "End the run here")
    assert run.ended
    assert "RoadChoice" not in player.screen


def test_an_idle_player_is_warned_in_an_endless_round(player):
    player.choose("Run", "New run")
    run = player.match
    while run.world.round.number <= RUN_ROUNDS:
        skip_round(run)
    run.enter(Phase.PLAYING)
    player.wait(1)
    unwarned = player.picture()
    run.world.idleness.seconds = 6
    assert worst_difference(unwarned, player.picture()) > 100

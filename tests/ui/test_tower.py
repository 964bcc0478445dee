"""The tower's map, its floors and its story, in a real window."""

from dataclasses import replace

import pytest
from pyglet.window import key

from arkanoid.game.modes import Campaign, Climb, Solo
from arkanoid.game.modes.campaign import is_tower
from arkanoid.packs.load import builtin_pack
from arkanoid.ui.campaign.tower_dials import place_of
from tests.ui.player import worst_difference

TOWER = builtin_pack("tower")


@pytest.fixture
def player(player):
    player.start(TOWER)
    return player


def win_round(player):
    world = player.match.world
    for cell, brick in enumerate(world.grid.cells):
        if brick:
            world.grid.put(cell, None)
    if world.boss:
        world.boss.health = 0


def test_only_a_pack_of_that_shape_is_a_tower():
    assert is_tower(TOWER)
    assert not any(map(is_tower, (builtin_pack("station"), replace(TOWER, levels=TOWER.levels[::-1]))))


def test_the_opening_is_shown_once_and_any_press_ends_it(player):
    player.choose("New game", "Start")
    player.wait(0.5)
    first = player.picture()
    player.wait(1)
    assert player.screen == "Interlude"
    assert worst_difference(first, player.picture()) > 100
    player.press(key.X)
    assert player.screen == "Play"
    assert player.match.world.life.serving
    player.restart(TOWER)
    player.choose("New game", "Start", "Replace it")
    assert player.screen == "Play"


def test_the_map_offers_only_what_has_been_reached(player):
    player.app.store.record_reached(TOWER, 15)
    player.choose("Map")
    player.press(key.RIGHT, key.UP)
    unreached = place_of(2, 4)
    reached = place_of(1, 7)
    player.click(unreached.centre_x, unreached.centre_y)
    assert player.screen == "TowerMap"
    assert player.app.screen.chosen == (2, 3)
    player.click(reached.centre_x, reached.centre_y)
    assert type(player.match) is Solo
    assert player.match.world.round.number == 7


def test_a_game_from_a_floor_makes_progress_and_leaves_the_campaigns_save_alone(player):
    player.app.store.record_reached(TOWER, 13)
    player.choose("New game", "Start")
    player.restart(TOWER)
    player.choose("New game", "Floor", "Start")
    assert type(player.match) is Climb
    assert player.match.world.round.number == 13
    win_round(player)
    player.wait(7)
    player.restart(TOWER)
    store = player.app.store
    assert store.reached(TOWER) == 14
    assert {entry.saved.mode for entry in store.saved_games()} == {Campaign, Climb}


@pytest.mark.parametrize(("floor", "then"), [(3, "Play"), (4, "Ending")])
def test_a_floor_and_the_night_end_without_words(player, floor, then):
    player.app.store.record_reached(TOWER, 48)
    player.choose("Map")
    hub = place_of(floor, 0)
    player.click(hub.centre_x, hub.centre_y)
    while player.match.can_skip:
        player.match.skip_round()
    win_round(player)
    for _ in range(40):
        player.wait(0.5)
        if player.screen == "TextEntry":
            player.press(key.ENTER)
        if player.screen == "Interlude":
            break
    assert player.screen == "Interlude"
    player.wait(4.1)
    assert player.screen == then

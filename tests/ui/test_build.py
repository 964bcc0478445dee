"""How a run's complications show: in the windows, on the board and in the help."""

from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageChops, ImageStat
from pyglet.window import key

from arkanoid.game.kinds.upgrades import UPGRADES, casework, chains, clockwork
from arkanoid.game.modes import Practice
from arkanoid.game.state.events import UpgradeActed
from arkanoid.game.state.paddle import Family
from arkanoid.game.systems.charms import give_upgrade
from arkanoid.ui.board.upgrades.case import WINDOWS, hang
from arkanoid.ui.board.upgrades.icons import emblem_picture, plaque_picture
from arkanoid.ui.board.upgrades.lasting import STANDING
from arkanoid.ui.gfx.atlas import ON_DEMAND_FOLDER, PICTURES
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import FIELD
from arkanoid.ui.help import upgrades
from arkanoid.ui.help.screen import BODY
from arkanoid.ui.play.screen import Play
from arkanoid.ui.start.loading import load_pictures
from arkanoid.ui.words import upgrades as upgrade_words
from tests.game.scenes import throw
from tests.ui.player import STEP, pack_of, worst_difference
from tests.ui.test_kinds import written  # noqa: F401 (a fixture)

EVERYTHING = [row for row in UPGRADES.values() for _ in range(row.most_times)]


def playing(player, build):
    match = Practice.start(pack_of("R" * 13))
    player.app.push(play := Play(player.app, match, saves=False))
    player.wait(2)
    wear(match.world, build)
    return play


def wear(world, build):
    world.paddles[0].upgrades.clear()
    world.update_traits()
    for row in build:
        give_upgrade(world, world.paddles[0], row)


def seen(player, box):
    return player.picture().crop((box.x, box.y, box.right, box.bottom))


def apart(a, b):
    return max(ImageStat.Stat(ImageChops.difference(a, b)).mean)


def in_the_hud(name):
    with Image.open(PICTURES / f"{name}.png") as image:
        return image.convert("RGBA").convert("RGBa").resize((24, 24), Image.Resampling.HAMMING)


def test_no_two_emblems_look_alike_and_outline_alone_tells_the_way():
    emblems = {row.key: in_the_hud(emblem_picture(row)).getchannel("G") for row in UPGRADES.values()}
    outlines = {family: in_the_hud(plaque_picture(family)).getchannel("a") for family in Family}
    for pictures in (emblems, outlines):
        assert not [(a, b) for a, b in combinations(pictures, 2) if apart(pictures[a], pictures[b]) < 12]


def test_a_game_without_a_run_reads_none_of_their_pictures(window, monkeypatch):
    asked = []
    monkeypatch.setattr(Canvas, "prepare", lambda self, name: asked.append(name))
    list(load_pictures(Canvas(window.ctx, (320, 180))))
    assert asked and not [name for name in asked if name.startswith(ON_DEMAND_FOLDER)]


def test_a_build_of_any_size_hangs_whole_inside_the_windows():
    for count in range(1, len(EVERYTHING) + 1):
        windows = hang(tuple(EVERYTHING[:count]))
        assert [hung.upgrade for places in windows for hung in places for _ in range(hung.times)] == EVERYTHING[:count]
        for window, places in zip(WINDOWS, windows, strict=True):
            boxes = [Box.around(hung.x, hung.y, hung.side, hung.side).inset(0.5) for hung in places]
            assert all(window.joined(box) == window for box in boxes)
            assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))


def test_each_way_gives_the_pearl_another_wake(player):
    world, wakes = playing(player, []).match.world, []
    for family in (None, *Family):
        wear(world, [row for row in UPGRADES.values() if row.family is family and row not in STANDING][:2])
        world.balls.clear()
        throw(world, 400, 600, (1, -9))
        player.wait(0.5)
        wakes.append(seen(player, Box(FIELD.x + 370, FIELD.y + 380, 90, 220)))
    assert all(worst_difference(a, b) > 80 for a, b in combinations(wakes, 2))


def test_a_plaque_answers_its_act_but_never_flickers(player):
    play = playing(player, [chains.REPEATER, casework.HUNTER_CASE])
    before = [seen(player, window) for window in WINDOWS]
    play.report([UpgradeActed(400, 300, chains.REPEATER, owner=0)], STEP)
    assert [worst_difference(old, seen(player, box)) > 60 for old, box in zip(before, WINDOWS, strict=True)] == [1, 0]
    began = set()
    for _ in range(round(6 / STEP)):
        play.report([UpgradeActed(400, 300, chains.REPEATER, owner=0)] * 5, STEP)
        began.add(play.board.effects.answered[chains.REPEATER])
    assert len(began) > 3 and all(later - earlier > 1 for earlier, later in pairwise(sorted(began)))


@pytest.mark.parametrize("low_effects", [False, True])
def test_what_an_act_struck_is_shown_and_then_leaves_no_trace(player, low_effects):
    player.app.change(low_effects=low_effects)
    play, middle = playing(player, [chains.FUSEE]), Box(FIELD.x + 380, FIELD.y + 100, 40, 200)
    bare = seen(player, middle)
    for row in (chains.REPEATER, clockwork.PLUMB_BOB, clockwork.SWEEP_HAND):
        play.report([UpgradeActed(400, 20, row, (400, 420), owner=0)], STEP)
        player.wait(0.2)
        assert worst_difference(bare, seen(player, middle)) > 60
        player.wait(1)
        assert worst_difference(bare, seen(player, middle)) == 0


def test_the_pendulum_is_drawn_where_its_rule_strikes(player):
    world = playing(player, []).match.world
    x, y = clockwork.bob(world, world.time)
    spot = Box.around(FIELD.x + x, FIELD.y + y, 12, 12)
    bare = seen(player, spot)
    wear(world, [clockwork.PENDULUM])
    assert apart(bare, seen(player, spot)) > 60


def test_the_whole_catalogue_is_drawn_in_play(player):
    world = playing(player, EVERYTHING).match.world
    for x in range(100, 900, 100):
        throw(world, x, 600, (1, -9), alone=False).primed = True
    player.send()
    patched = seen(player, WINDOWS[0])
    player.app.canvas.resize((1280, 720))
    assert worst_difference(patched, seen(player, WINDOWS[0])) <= 2


@pytest.mark.parametrize("by", ["pad", "mouse"])
def test_the_help_tells_of_every_complication(player, written, by):  # noqa: F811
    player.choose("Help")
    player.press(key.LEFT)
    for family in Family:
        box = upgrades.way_box(BODY, family)
        player.press("dpad-down") if by == "pad" else player.click(box.centre_x, box.centre_y)
    words = " ".join(written)
    for row in UPGRADES.values():
        assert upgrade_words.name_of(row) in written and upgrade_words.sentence_for(row)[:40] in words
    assert "Play runs to unlock it" in written

"""How a run's upgrades show: beside the field, in it, and in the help."""

from collections import Counter
from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageChops, ImageStat
from pyglet.window import key

from arkanoid.game.kinds.upgrades import COMBOS, UPGRADES, blasts, care, chains, clockwork
from arkanoid.game.modes import Practice
from arkanoid.game.state.effects import Family, combos_in
from arkanoid.game.state.events import UpgradeActed
from arkanoid.game.state.status import Stance
from arkanoid.game.systems.charms import give_upgrade
from arkanoid.ui.board.upgrades.case import WINDOWS, place_icons
from arkanoid.ui.board.upgrades.icons import emblem_picture, plaque_picture
from arkanoid.ui.board.upgrades.lasting import LASTING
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
from tests.ui.test_runs import clear_round

WITH_COMBOS = [*UPGRADES.values(), *COMBOS.values()]
FULL_BUILD = [upgrade for upgrade in UPGRADES.values() for _ in range(upgrade.most_times)]


def playing(player, build):
    match = Practice.start(pack_of("R" * 13))
    play = Play(player.app, match, saves=False)
    player.app.push(play)
    player.wait(2)
    set_build(match.world, build)
    return play


def set_build(world, build):
    world.paddles[0].upgrades.clear()
    world.update_traits()
    for upgrade in build:
        give_upgrade(world, world.paddles[0], upgrade)


def picture_in(player, box):
    return player.picture().crop((box.x, box.y, box.right, box.bottom))


def mean_difference(a, b):
    return max(ImageStat.Stat(ImageChops.difference(a, b)).mean)


def as_small_icon(name):
    with Image.open(PICTURES / f"{name}.png") as image:
        return image.convert("RGBA").convert("RGBa").resize((24, 24), Image.Resampling.HAMMING)


def test_no_two_emblems_look_alike_and_outline_alone_tells_the_family():
    emblems = {upgrade.key: as_small_icon(emblem_picture(upgrade)).getchannel("G") for upgrade in WITH_COMBOS}
    outlines = {family: as_small_icon(plaque_picture(family)).getchannel("a") for family in Family}
    for pictures in (emblems, outlines):
        assert not [(a, b) for a, b in combinations(pictures, 2) if mean_difference(pictures[a], pictures[b]) < 12]


def test_a_game_without_a_run_reads_no_upgrade_pictures(window, monkeypatch):
    asked = []
    monkeypatch.setattr(Canvas, "prepare", lambda self, name: asked.append(name))
    list(load_pictures(Canvas(window.ctx, (320, 180))))
    assert asked and not [name for name in asked if name.startswith(ON_DEMAND_FOLDER)]


def test_a_build_of_any_size_hangs_whole_inside_the_windows():
    for count in range(1, len(FULL_BUILD) + 1):
        windows = place_icons(tuple(FULL_BUILD[:count]))
        hung = {icon.upgrade: icon.times for icons in windows for icon in icons}
        assert hung == Counter(FULL_BUILD[:count] + combos_in(FULL_BUILD[:count]))
        for window, icons in zip(WINDOWS, windows, strict=True):
            boxes = [Box.around(icon.x, icon.y, icon.side, icon.side).inset(0.5) for icon in icons]
            assert all(window.joined(box) == window for box in boxes)
            assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))


def test_each_family_gives_the_ball_another_wake(player):
    world = playing(player, []).match.world
    wakes = []
    for family in (None, *Family):
        set_build(
            world, [upgrade for upgrade in UPGRADES.values() if upgrade.family is family and upgrade not in LASTING][:2]
        )
        world.balls.clear()
        throw(world, 400, 600, (1, -9))
        player.wait(0.5)
        wakes.append(picture_in(player, Box(FIELD.x + 370, FIELD.y + 380, 90, 220)))
    assert min(worst_difference(a, b) for a, b in combinations(wakes, 2)) > 40


def test_an_icon_lights_up_when_its_upgrade_acts_but_never_flickers(player):
    play = playing(player, [chains.REPEATER, care.HUNTER_CASE])
    before = [picture_in(player, window) for window in WINDOWS]
    play.report([UpgradeActed(400, 300, chains.REPEATER, owner=0)], STEP)
    lit = [worst_difference(old, picture_in(player, box)) > 60 for old, box in zip(before, WINDOWS, strict=True)]
    assert lit == [True, False]
    highlight_times = set()
    for _ in range(round(6 / STEP)):
        play.report([UpgradeActed(400, 300, chains.REPEATER, owner=0)] * 5, STEP)
        highlight_times.add(play.board.effects.highlight_times[chains.REPEATER])
    assert len(highlight_times) > 3 and all(later - earlier > 1 for earlier, later in pairwise(sorted(highlight_times)))


@pytest.mark.parametrize("low_effects", [False, True])
def test_the_line_that_an_upgrade_acted_along_is_shown_and_then_leaves_no_trace(player, low_effects):
    player.app.change(low_effects=low_effects)
    play = playing(player, [chains.FUSEE])
    middle = Box(FIELD.x + 380, FIELD.y + 100, 40, 200)
    bare = picture_in(player, middle)
    for upgrade in (chains.REPEATER, clockwork.PLUMB_BOB):
        play.report([UpgradeActed(400, 20, upgrade, (400, 420), owner=0)], STEP)
        player.wait(0.2)
        assert worst_difference(bare, picture_in(player, middle)) > 60
        player.wait(1)
        assert worst_difference(bare, picture_in(player, middle)) == 0


def test_the_pendulum_is_drawn_where_its_rule_does_damage(player):
    world = playing(player, []).match.world
    world.upgrades.stances[0] = Stance(0.0, 0.0, swung_at=world.time)
    x, y = clockwork.bob(world.time)
    spot = Box.around(FIELD.x + x, FIELD.y + y, 12, 12)
    bare = picture_in(player, spot)
    set_build(world, [clockwork.PENDULUM])
    assert 25 < mean_difference(bare, picture_in(player, spot)) < 60  # it is dim, since a ball passes through it


def test_the_whole_catalogue_is_drawn_in_play(player):
    world = playing(player, FULL_BUILD).match.world
    for x in range(100, 900, 100):
        throw(world, x, 600, (1, -9), alone=False).primed = True
    player.send()
    patched = picture_in(player, WINDOWS[0])
    player.app.canvas.resize((1280, 720))
    assert worst_difference(patched, picture_in(player, WINDOWS[0])) <= 2


@pytest.mark.parametrize("by", ["pad", "mouse"])
def test_the_help_tells_of_every_upgrade(player, written, by):  # noqa: F811
    player.choose("Help")
    player.press(key.LEFT)
    for family in Family:
        box = upgrades.list_row(BODY, family)
        if by == "pad":
            player.press("dpad-down")
        else:
            player.click(box.centre_x, box.centre_y)
    words = " ".join(written)
    for upgrade in WITH_COMBOS:
        assert upgrade_words.name_of(upgrade) in words and upgrade_words.sentence_for(upgrade)[:40] in words
    assert "Locked: see Run > Feats" in written


def test_the_goalkeeper_is_drawn_where_it_saves_and_only_while_the_paddle_swings(player):
    world = playing(player, [clockwork.PENDULUM, clockwork.FLYWHEEL]).match.world
    left, _right = clockwork.keeper_span(world, world.time)
    inside, outside = (Box(FIELD.x + round(left) + gap, FIELD.bottom - 4, 8, 3) for gap in (10, -20))
    bare = [picture_in(player, box) for box in (inside, outside)]
    world.upgrades.stances[0] = Stance(0.0, 0.0, swung_at=world.time)
    assert mean_difference(bare[0], picture_in(player, inside)) > 60
    assert mean_difference(bare[1], picture_in(player, outside)) == 0


def test_a_pick_hints_at_combos_and_clashes_and_celebrates_a_combo(player, written):  # noqa: F811
    player.choose("Run", "New run")
    run = player.match
    for upgrade in (chains.FUSEE, care.BULLSEYE):
        run.give(upgrade)
    clear_round(player)
    run.offer = [blasts.MATCHBOX, chains.TIGHTROPE, clockwork.PENDULUM]
    player.wait(0.6)
    hints = {"Does not go well with Bullseye", "Completes the combo Lifeline!", "Makes a combo with Calming Swing"}
    assert hints <= set(written)
    player.press(key.ENTER, key.ENTER, key.ENTER)  # The last press comes too soon to close the celebration.
    assert player.screen == "NewCombo"
    assert "Lasting Chain + Chain Net" in written
    player.wait(1)
    player.press(key.ENTER)
    assert player.screen != "NewCombo"
    assert chains.LIFELINE in run.world.upgrades.amounts

"""These test handles, stamps and hints through the real window."""

from math import dist

import pytest
from pyglet.window import key, mouse

from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.editing.handles import Grip
from arkanoid.ui.board.bricks.framework import HUB_SIDE, _rail
from arkanoid.ui.editor import Editor, hints
from arkanoid.ui.editor.level_view import LEVEL_AREA
from arkanoid.ui.editor.toolbox import STAMPS_BUTTON
from arkanoid.ui.input.messages import Moved, Pressed, Released
from tests.game.scenes import level, scene
from tests.ui.pads import Gamepad
from tests.ui.test_editor import drag

EVERY_HANDLE = 'a: hub 5 7, ring "R" times 10 radius 3, slide right 4, swing 30'


@pytest.fixture
def draft(player, tmp_path):
    opened = Draft.open(tmp_path / "made", player.app.store.levels_folder)
    player.app.push(Editor(player.app, opened))
    return opened


def values(player):
    return {item.label: item.value() for item in player.app.screen.menu.items if item.value}


@pytest.mark.parametrize("by", ["mouse", "keyboard", "gamepad"])
def test_two_gears_turn_in_a_test_play_after_ten_actions_or_fewer(player, draft, by):
    if by == "mouse":
        player.click(STAMPS_BUTTON.centre_x, STAMPS_BUTTON.centre_y)
        player.click(500, 200)
        player.click(400, 250)
        player.choose("Test play", by="mouse")
    elif by == "keyboard":
        player.press(key.K, key.RIGHT, key.ENTER, key.SPACE, key.T)
    else:
        player.press("back", "dpad-right", "a", "a", "start", *["dpad-up"] * 3, "a")
    assert player.screen == "TestPlay"
    player.wait(3)
    grid = player.match.world.grid
    before = [rig.pose(grid.clock).angle for rig in grid.rigs]
    player.wait(0.5)
    wheel, gear = (rig.pose(grid.clock).angle - angle for rig, angle in zip(grid.rigs, before, strict=True))
    assert wheel > 0
    assert gear == pytest.approx(-1.5 * wheel)


@pytest.mark.parametrize(
    ("grip", "target", "read", "wanted"),
    [
        (Grip.SLIDE_END, (756, 204), lambda part: (part.slide.right, part.slide.down), (6, 2)),
        (Grip.HUB, (396, 180), lambda part: part.hub, (6, 8)),
        (Grip.RADIUS, (444, 156), lambda part: part.rings[0].radius, 5),
        (Grip.SWING, (424, 256), lambda part: part.swing.degrees, 45),
    ],
)
def test_a_handle_is_dragged_as_one_step_of_undo_and_esc_cancels_that(player, draft, grip, target, read, wanted):
    draft.edit(level(" ".join(["." * 13] * 18), clockwork=EVERY_HANDLE))
    before = draft.level
    player.press(key.A, modifiers=key.MOD_CTRL)
    x, y = next(handle.point for handle in player.app.screen.bench.handles if handle.grip is grip)
    start = LEVEL_AREA.x + x, LEVEL_AREA.y + y
    end = LEVEL_AREA.x + target[0], LEVEL_AREA.y + target[1]

    player.click(*start)
    player.send(Pressed(*start, mouse.LEFT), Moved(*end, 0))
    player.press(key.ESCAPE)
    player.send(Released(*end, mouse.LEFT))
    assert draft.level == before

    player.send(Pressed(*start, mouse.LEFT), Moved(50, 50, 0))
    player.send(Moved(*end, 0), Released(*end, mouse.LEFT))
    assert read(draft.level.parts[0]) == wanted
    player.press(key.Z, modifiers=key.MOD_CTRL)
    assert draft.level == before


def test_turn_on_an_empty_place_makes_a_wheel_whose_numbers_have_units(player, draft):
    player.press(key.S)
    drag(player, draft, (6, 8))
    player.press(key._3)
    player.choose("Turn")
    (wheel,) = draft.level.parts
    assert (wheel.hub, len(wheel.rings), wheel.turn.every) == ((7, 9), 1, 16)
    player.choose("Delay", "Delay")
    assert (values(player)["Every"], values(player)["Delay"]) == ("16 beats", "1 beat")


def test_hints_name_a_gamepads_buttons_only_while_one_is_plugged_in(player, draft):
    assert "Start" not in hints.PAINTING.text(player.app)
    pad = Gamepad(player)
    assert "Start" in hints.PAINTING.text(player.app)
    pad.unplug()
    assert "Start" not in hints.PAINTING.text(player.app)


def test_the_rail_of_a_diagonal_slide_is_as_long_as_its_path():
    (rig,) = scene("RRRRRRRR.....", groups="aaaaaaaa.....", clockwork="a: slide right 2 down 4").grid.rigs
    *_rail_itself, first_stop, last_stop = _rail(rig)
    assert dist((first_stop.x, first_stop.y), (last_stop.x, last_stop.y)) <= dist((0, 0), rig.travel) + 2 * HUB_SIDE

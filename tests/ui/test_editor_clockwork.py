"""These test selecting, motions, bosses and the Pack page, through the real window."""

from dataclasses import replace

import pytest
from pyglet.window import key, mouse

from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.state.levels.parts import Part, Slide
from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.load import load_pack
from arkanoid.ui.editor import Editor
from arkanoid.ui.editor.level_view import LEVEL_AREA, cell_box
from arkanoid.ui.input.messages import ButtonDown, ButtonUp, Moved, Pressed, Released
from tests.ui.player import worst_difference
from tests.ui.test_editor import drag


@pytest.fixture
def draft(player, tmp_path):
    opened = Draft.open(tmp_path / "made", player.app.store.levels_folder)
    player.app.push(Editor(player.app, opened))
    drag(player, opened, (2, 3), (4, 3))
    return opened


def level_picture(player):
    picture = player.picture()
    scale = picture.width / 1280
    return picture.crop([round(side * scale) for side in (LEVEL_AREA.x, 130, LEVEL_AREA.right, LEVEL_AREA.bottom)])


def test_the_mouse_selects_moves_and_gives_a_motion_that_is_seen_to_run(player, draft):
    player.click(770, 603)  # select
    drag(player, draft, (1, 2), (5, 4))
    drag(player, draft, (3, 3), (3, 9), (4, 8))
    assert draft.level.bricks[3] == "." * 13
    assert draft.level.bricks[8] == "...WWW......."
    player.choose("Make it move", "Slide", "Every", by="mouse")
    assert draft.level.parts == (Part("a", slide=Slide(right=3, every=9)),)
    before = level_picture(player)
    player.wait(1)
    assert worst_difference(before, level_picture(player)) > 100
    player.choose("Save", by="mouse")
    assert load_pack(draft.path).levels == draft.levels
    player.press(*[key.Z] * 3, modifiers=key.MOD_CTRL)
    assert draft.level.parts == ()
    assert draft.level.bricks[3] == "..WWW........"


def test_the_keys_copy_a_weight_with_its_charm_to_another_level(player, draft):
    player.press(key.L, key.SPACE, key.L, key.UP, key.SPACE, key.DOWN, key.S)
    assert player.app.toasts  # that random charms have stopped
    player.send(ButtonDown(key.SPACE))
    player.press(key.LEFT, key.LEFT)
    player.send(ButtonUp(key.SPACE))
    player.press(key._3)
    player.choose("Hang from a brick")
    player.press(key.SPACE, key.UP, key.RIGHT, key.RIGHT, key.SPACE)  # it cannot hang from itself
    assert draft.level.parts == (Part("a", hangers=((5, 3),)),)
    player.press(key.C, key.N, key.V, modifiers=key.MOD_CTRL)
    player.press(key.ESCAPE)
    assert player.screen == "Editor"
    assert draft.level.parts == ()
    player.press(key.V, modifiers=key.MOD_CTRL)
    player.press(key.SPACE)
    assert draft.index == 1
    assert draft.level.parts == (Part("a", hangers=((7, 2),)),)
    assert draft.level.bricks[1:3] == ("......W......", "....WWW......")
    assert draft.level.charms[2] == "......+......"


def test_a_gamepad_alone_makes_two_cogs(player, draft):
    player.press("start", "rightshoulder")
    player.choose(*["Tool"] * 4, by="gamepad")
    player.press("start", *["dpad-down"] * 6, "a", "start", "rightshoulder")
    player.choose("Rings", "Brick", "Rings", "Turn", "Turn", by="gamepad")
    player.press("start", *["dpad-right"] * 3, "a", "start")
    player.choose("Spokes", "Arms", "Spokes", "Turned by", "Save", by="gamepad")
    wheel, cog = load_pack(draft.path).levels[0].parts
    assert wheel.hub == (5, 10)
    assert wheel.rings[0].bricks[:2] == "AW"
    assert wheel.turn
    assert cog.hub == (8, 10)
    assert cog.spokes[0].count == 5
    assert cog.driver == "a"


def test_a_ring_is_painted_and_dragged_like_other_bricks(player, draft):
    player.press(key.S)
    drag(player, draft, (6, 10))
    player.press(key._3)
    player.choose("Rings")
    player.press(key.BRACKETRIGHT)
    drag(player, draft, (6, 7))
    assert draft.level.parts[0].rings[0].bricks[:2] == "AW"
    assert draft.level.bricks[7] == "." * 13
    player.press(key.S)
    drag(player, draft, (6, 7), (8, 8))
    assert draft.level.parts[0].hub == (9, 12)
    player.press(key.DELETE)
    assert not draft.level.parts


def test_each_boss_is_seen_with_its_reach(player, draft):
    player.send(Moved(1100, 600, 0))
    pictures = []
    for boss in ("", *BOSSES):
        draft.edit(replace(draft.level, boss=boss))
        pictures.append(level_picture(player).tobytes())
    assert len(set(pictures)) == len(pictures)


def test_the_pack_is_named_reordered_and_exported(player, draft, tmp_path):
    player.press(key.N, key.N, modifiers=key.MOD_CTRL)
    player.press(key._4)
    player.choose("Pack name")
    player.type("Gift")
    player.press(key.ENTER)
    player.choose("All levels")
    player.press("x", key.LEFT, key.LEFT, "a")
    assert [level.name for level in draft.levels] == ["Level 3", "Untitled", "Level 2"]
    player.send(Pressed(500, 200, mouse.LEFT), Moved(800, 200, 0), Released(800, 200, mouse.LEFT))
    player.click(500, 200)
    assert player.screen == "Editor"
    assert draft.level.name == "Level 2"
    player.choose("Export a zip", by="mouse")
    player.finish_check()
    player.press_button("Export anyway", by="mouse")
    player.choose("Copy the path", by="mouse")
    assert player.app.window.get_clipboard_text() == str(*tmp_path.rglob("*.zip"))
    gift = load_pack(tmp_path / "Gift.zip")
    assert gift.name == "Gift"
    assert [level.name for level in gift.levels] == ["Level 3", "Level 2", "Untitled"]
    player.press(key.Z, key.Z, modifiers=key.MOD_CTRL)
    assert [level.name for level in draft.levels] == ["Untitled", "Level 2", "Level 3"]


def test_the_middle_of_the_stage_is_in_a_new_levels_grid(player, draft):
    player.click(640, 400)
    assert cell_box(draft.level, (8, 16)).contains(640, 400)
    assert draft.level.bricks[16][8] == "W"

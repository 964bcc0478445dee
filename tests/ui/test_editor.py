from contextlib import redirect_stderr

import pytest
from pyglet.window import key, mouse

from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.format.errors import PackError
from arkanoid.packs.load import BUILTIN, builtin_pack, load_pack
from arkanoid.ui.editor import Editor
from arkanoid.ui.editor.level_view import cell_box
from arkanoid.ui.input.messages import Dropped, Moved, Pressed, Released
from arkanoid.ui.levels.browser import open_editor
from tests.packs.samples import BRIDGE, CLEAN, write, zipped


@pytest.fixture
def draft(player, tmp_path):
    opened = Draft.open(tmp_path / "made", player.app.store.levels_folder)
    player.app.push(Editor(player.app, opened))
    return opened


def drag(player, draft, *cells, button=mouse.LEFT):
    """Press a mouse button on the first cell, move through the others, and release it on the last."""
    points = [(box.centre_x, box.centre_y) for box in (cell_box(draft.level, cell) for cell in cells)]
    moves = [Moved(*point, 0) for point in points[1:]]
    player.send(Pressed(*points[0], button), *moves, Released(*points[-1], button))


def test_a_fast_drag_leaves_no_gap_and_undoes_as_one(player, draft):
    drag(player, draft, (0, 0), (6, 0), (12, 0))
    assert draft.level.bricks[0] == "W" * 13
    player.press(key.Z, modifiers=key.MOD_CTRL)
    assert not draft.unsaved
    player.press(key.Y, modifiers=key.MOD_CTRL)
    drag(player, draft, (1, 0), (11, 0), button=mouse.RIGHT)
    assert draft.level.bricks[0] == "W...........W"


def test_rectangle_fill_and_mirror(player, draft):
    player.press(key.M, key.R)
    drag(player, draft, (0, 0), (5, 5), (1, 1))
    player.press(key.BRACKETRIGHT, key.F)
    drag(player, draft, (0, 0))
    assert draft.level.bricks[:3] == ("AA.........AA", "AA.........AA", ".............")


def test_a_gamepad_alone_paints_and_saves(player, draft):
    player.press("dpad-right", "a", "y", "a", "start")
    player.choose("Save", by="gamepad")
    level = load_pack(draft.path).levels[0]
    assert level.bricks[0][:3] == ".W."
    assert level.charms[0][:3] == ".+."


def test_test_play_returns_and_stores_nothing(player, draft):
    drag(player, draft, (0, 0), (12, 0))
    player.press(key.T)
    player.wait(2)
    player.press(key.SPACE)
    player.wait(3)
    assert player.screen == "TestPlay"
    assert player.match.player.score > 0
    player.press(key.T)
    player.app.store.flush()
    assert player.screen == "Editor"
    assert not [*player.folder.glob("*.json")]


def test_closing_the_window_saves_even_a_half_typed_name(player, draft):
    drag(player, draft, (0, 0))
    player.choose("Name", by="mouse")
    player.type('a "b"')
    player.restart()
    level = load_pack(draft.path).levels[0]
    assert level.name == 'a "b"'
    assert level.bricks[0][0] == "W"


def test_work_that_cannot_be_saved_in_its_place_is_saved_elsewhere(player, tmp_path):
    (tmp_path / "file").write_text("")
    draft = Draft.open(tmp_path / "file" / "pack", player.app.store.levels_folder)
    player.app.push(Editor(player.app, draft))
    drag(player, draft, (0, 0))
    player.press(key.ESCAPE)
    player.choose("Save and close")
    assert "pack rescued" in player.app.screen.text
    player.choose("OK")
    assert player.screen == "Title"
    assert load_pack(player.app.store.levels_folder / "pack rescued").levels == draft.levels


def test_when_nowhere_can_be_written_the_work_stays_open_and_keeps_its_place(player, draft, monkeypatch, capsys):
    place = draft.path
    for blocked in (place, player.app.store.levels_folder):
        blocked.write_text("")
    monkeypatch.setattr("tempfile.tempdir", str(place))
    drag(player, draft, (0, 0))
    player.press(key.ESCAPE)
    player.choose("Save and close")
    assert player.app.screen.title == "Not saved"
    player.choose("OK")
    assert player.screen == "Editor"
    assert draft.path == place
    assert draft.unsaved
    player.app.shut_down()
    pasted = write(place.with_name("pasted.toml"), capsys.readouterr().err.partition(".toml file:\n")[2])
    assert load_pack(pasted).levels == draft.levels


def test_a_conflict_is_told_on_screen_before_the_editor_closes(player, draft):
    draft.save()
    drag(player, draft, (0, 0))
    write(draft.path / "01.toml", "bricks = 'GG'")
    player.press(key.ESCAPE)
    player.choose("Save and close")
    assert "01.toml was changed outside this editor. Both versions are kept" in player.app.screen.text
    player.choose("OK")
    assert player.screen == "Title"
    assert [level.bricks[0][0] for level in load_pack(draft.path).levels] == ["G", "W"]


def test_a_zip_is_played_when_dropped_and_edited_as_a_copy(player, tmp_path):
    gift = zipped(tmp_path / "gift.zip", {"gift/1.toml": CLEAN})
    player.send(Dropped(gift))
    assert player.screen == "NewGame"
    assert player.app.pack.levels == (BRIDGE,)
    open_editor(player.app, gift)
    assert player.screen == "Editor"
    assert player.app.toasts
    assert player.app.screen.draft.path == player.app.store.levels_folder / "gift 2"  # beside the installed pack


@pytest.mark.parametrize("choice", ["Save and close", "Close without saving"])
def test_unsaved_work_has_a_copy_until_the_editor_closes(player, draft, choice):
    copy = player.app.store.levels_folder / "made unsaved"
    drag(player, draft, (0, 0))
    player.wait(4)
    draft.wait_for_copy()
    assert load_pack(copy).levels == draft.levels
    assert not draft.path.exists()
    player.press(key.ESCAPE)
    player.choose(choice)
    assert not copy.exists()


@pytest.mark.parametrize("above", ["Overview", "TestPlay", "Unsaved changes", "Export a zip", "Pack name"])
def test_the_copy_is_made_whatever_is_above_the_editor(player, draft, above):
    drag(player, draft, (0, 0))
    if button := {"Overview": key.O, "TestPlay": key.T, "Unsaved changes": key.ESCAPE}.get(above):
        player.press(button)
    else:
        player.press(key._4)
        player.choose(above, by="mouse")
    assert player.screen != "Editor"
    draft.wait_for_copy()
    assert load_pack(player.app.store.levels_folder / "made unsaved").levels == draft.levels


def test_the_copy_follows_a_level_that_is_moved_in_the_overview(player, draft):
    drag(player, draft, (0, 0))
    draft.add()
    player.press(key.O, key.M, key.LEFT)
    draft.wait_for_copy()
    copy = load_pack(player.app.store.levels_folder / "made unsaved")
    assert player.screen == "Overview"
    assert [level.bricks[0][0] for level in copy.levels] == [".", "W"]


def test_the_copy_goes_on_while_a_paste_is_being_carried(player, draft):
    drag(player, draft, (0, 0))
    player.press(key.A, key.C, key.V, modifiers=key.MOD_CTRL)
    player.wait(4)
    draft.wait_for_copy()
    assert player.app.screen.bench.carried
    assert load_pack(player.app.store.levels_folder / "made unsaved").levels == draft.levels


def test_saving_the_chosen_pack_changes_the_next_game(player, draft):
    draft.save()
    player.app.pack = load_pack(draft.path)
    drag(player, draft, (0, 0))
    player.press(key.ESCAPE)
    player.choose("Save and close", "New game", "Start")
    assert player.match.world.round.level.bricks[0][0] == "W"


def test_a_closed_terminal_and_a_failing_screen_do_not_stop_the_saving(player, draft, monkeypatch):
    drag(player, draft, (0, 0))
    player.press(key.T)
    draft.path.write_text("")  # so that there is trouble to report
    monkeypatch.setattr(player.app.screen, "shut_down", lambda: 1 / 0)
    with draft.path.open() as unwritable, redirect_stderr(unwritable), pytest.raises(ZeroDivisionError):
        player.app.shut_down()
    assert load_pack(draft.path).levels == draft.levels


def test_undo_goes_to_the_level_that_it_changes(player, draft):
    drag(player, draft, (0, 0))
    player.press(key._4)
    player.choose("Duplicate", "Add a level", by="mouse")
    draft.move(-1)
    assert draft.index == 1
    assert [level.bricks[0][0] for level in draft.levels] == ["W", ".", "W"]
    player.press(*[key.Z] * 4, modifiers=key.MOD_CTRL)
    assert draft.index == 0
    assert not draft.unsaved


def test_the_campaign_opens_as_a_copy_and_a_broken_file_not_at_all(tmp_path):
    copy = Draft.open(BUILTIN, tmp_path)
    assert copy.path.parent == tmp_path
    assert copy.levels == builtin_pack().levels
    (tmp_path / "broken.toml").write_text("bricks = ")
    with pytest.raises(PackError, match="line 1"):
        Draft.open(tmp_path / "broken.toml", tmp_path)

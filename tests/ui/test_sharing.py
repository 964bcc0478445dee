"""Passing levels on, through the real screens."""

import os
import shutil
import signal
import subprocess
from dataclasses import replace

import pytest
from pyglet.window import key

from arkanoid.game.modes import Campaign
from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.load import BUILTIN, load_pack
from arkanoid.packs.sharing.chat_text import level_as_text
from arkanoid.ui.editor import Editor
from arkanoid.ui.input.messages import Dropped
from tests.driving import running, wait_for
from tests.packs.samples import BRIDGE, CLEAN, snapshot, write, zipped

OTHER = CLEAN.replace("RR2RR", "TTTTT")
CTRL_SHIFT = key.MOD_CTRL | key.MOD_SHIFT
FANCY = replace(BRIDGE, name="\N{LEFT DOUBLE QUOTATION MARK}Мост\N{RIGHT DOUBLE QUOTATION MARK} 🎉")


def select(player, title):
    """Wait until the browser has found a pack, and select it."""
    browser = player.app.screen
    while title not in (titles := [card.title for card in browser.cards]):
        assert browser.reading, f"there is no pack {title}"
        player.send()
    browser.select(titles.index(title))


def toast(player):
    return player.app.toasts._waiting[-1].text


def labels(player):
    return [item.label for item in player.app.screen.menu.items]


def edit(player, path):
    draft = Draft.open(path, player.app.store.levels_folder)
    player.app.push(Editor(player.app, draft))
    return draft


@pytest.fixture
def gift(player, tmp_path):
    """Drop a zip on the window, score on its pack and save a game of it. Return where it was installed."""
    dropped = zipped(tmp_path / "downloads" / "gift.zip", {"Gift/1.toml": CLEAN})
    player.send(Dropped(dropped))
    dropped.unlink()
    player.app.store.record_score(player.app.pack, "normal", "Ann", 500, 1)
    player.app.store.save_game(Campaign.start(player.app.pack))
    player.restart()
    return player.app.store.levels_folder / "Gift"


@pytest.mark.parametrize(
    ("answer", "top_rows", "score"),
    [("Cancel", ["RR2RR"], None), ("Keep both", ["RR2RR", "TTTTT"], 0), ("Replace the old one", ["TTTTT"], 500)],
)
def test_a_dropped_pack_replaces_another_only_if_asked_to(player, gift, tmp_path, answer, top_rows, score):
    player.send(Dropped(zipped(tmp_path / "gift 2.zip", {"Gift/1.toml": OTHER})))
    player.choose(answer)
    assert [load_pack(path).levels[0].bricks[1] for path in sorted(gift.parent.glob("Gift*"))] == top_rows
    if score is not None:
        assert player.screen == "NewGame"
        assert player.app.pack.levels[0].bricks[1] == "TTTTT"
        assert player.app.store.best_score(player.app.pack) == score


def test_the_same_pack_again_is_just_opened_and_a_broken_zip_changes_nothing(player, gift, tmp_path):
    before = snapshot(gift.parent)
    player.send(Dropped(write(tmp_path / "broken.zip", "PK")))
    assert (player.screen, "damaged" in toast(player)) == ("Title", True)
    player.send(Dropped(zipped(tmp_path / "again.zip", {"Gift/1.toml": CLEAN})))
    assert player.app.store.best_score(player.app.pack) == 500
    assert snapshot(gift.parent) == before


def test_a_zip_of_several_packs_is_shown_in_the_browser(player, tmp_path):
    player.send(Dropped(zipped(tmp_path / "two.zip", {"a/1.toml": CLEAN, "b/1.toml": OTHER})))
    select(player, "b")


def test_a_removed_pack_comes_back_with_its_records_even_if_its_place_was_taken(player, gift):
    player.choose("Level packs")
    select(player, "Station")
    player.press(key.ENTER)
    assert "Remove the pack" not in labels(player)
    player.press(key.ESCAPE)
    for answer in ("Undo", "OK"):
        select(player, "Gift")
        player.press(key.ENTER)
        player.choose("Remove the pack")
        assert not gift.exists()
        player.choose(answer)
    player.restart()
    store = player.app.store
    assert store.best_score(load_pack(write(gift / "1.toml", OTHER).parent)) == 0
    player.choose("Level packs")
    player.press_button("Removed packs", by="gamepad")
    player.press("a")
    back = load_pack(gift.with_name("Gift 2"))
    assert (back.levels, store.best_score(back), len(store.saved_games(back))) == ((BRIDGE,), 500, 1)


def test_removing_the_chosen_pack_chooses_the_campaign_and_a_broken_one_can_go_too(player, gift):
    write(gift.with_name("bad.toml"), "bricks = '§'")
    player.app.pack = load_pack(gift)
    player.choose("Level packs")
    for title in ("bad", "Gift"):
        select(player, title)
        player.press(key.ENTER)
        player.choose("Remove the pack", "OK")
    assert player.app.pack == load_pack(BUILTIN)


@pytest.mark.parametrize("by", ["keyboard", "mouse", "gamepad"])
def test_import_finds_a_file_with_any_device(player, tmp_path, by):
    zipped(tmp_path / "home" / "from Ann" / "gift.zip", {"Gift/1.toml": CLEAN})
    write(tmp_path / "home" / "from Ann" / "a photo.jpg", "x")
    player.choose("Level packs")
    assert player.app.store.levels_folder.is_dir()
    player.press_button("Import", by)
    chooser = player.app.screen
    chooser.open(tmp_path / "home")
    for name in ("from Ann", "gift.zip"):
        assert [row.label for row in chooser.rows] == ["Up one folder", name]
        if by == "mouse":
            player.click(600, chooser.row_box(1).centre_y)
        else:
            player.press(key.ENTER if by == "keyboard" else "a")
    browser = player.app.screen
    while len(browser.cards) < 3:
        player.send()
    assert browser.cards[browser.index].title == "Gift"


@pytest.mark.only("linux")
@pytest.mark.parametrize("script", [None, "exit 3"])
def test_with_no_file_manager_the_folders_path_is_copied(player, tmp_path, monkeypatch, script):
    if script:
        write(tmp_path / "bin" / "xdg-open", f"#!/bin/sh\n{script}").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    player.choose("Level packs")
    player.press_button("Open the folder")
    wait_for(lambda: player.send() or player.app.toasts, "the message")
    assert player.window.system.pasted_text() == str(player.app.store.levels_folder)


def test_a_level_is_copied_in_the_editor_and_pasted_there_and_in_the_browser(player, tmp_path):
    draft = edit(player, write(tmp_path / "one.toml", level_as_text(FANCY)))
    player.window.system.copy_text("See you at 5?")
    player.press(key.V, modifiers=CTRL_SHIFT)
    assert (draft.unsaved, "no level to paste" in toast(player)) == (False, True)
    player.press(key.C, key.V, modifiers=CTRL_SHIFT)
    player.press(key.V, modifiers=key.MOD_CTRL)
    assert (draft.levels, draft.index) == ((FANCY,) * 3, 2)
    player.press(key.Z, key.Z, modifiers=key.MOD_CTRL)
    player.press(key.ESCAPE)
    player.choose("Level packs")
    player.press(key.V, modifiers=key.MOD_CTRL)
    assert load_pack(player.app.store.levels_folder / "Мост.toml").levels == (FANCY,)


def test_an_export_lists_warnings_that_lead_to_their_levels(player, tmp_path):
    write(tmp_path / "pack" / "1.toml", CLEAN)
    draft = edit(player, write(tmp_path / "pack" / "2.toml", "bricks = '...'").parent)
    player.press(key.E, modifiers=key.MOD_CTRL)
    player.finish_check()
    warning, bridge, _empty = player.app.screen.rows
    assert warning.label == "2. 2: This level has no bricks to break."
    assert bridge.remark.endswith(" s (goal: 25 s)")
    player.press(key.ENTER)
    assert (player.screen, draft.index, list(tmp_path.glob("*.zip"))) == ("Editor", 1, [])
    draft.delete()
    player.press(key.E, modifiers=key.MOD_CTRL)
    player.finish_check()
    player.press(key.ENTER)
    assert load_pack(tmp_path / "pack.zip").levels == (BRIDGE,)


def test_the_check_of_a_long_pack_can_be_cancelled(player, tmp_path):
    edit(player, BUILTIN)
    player.press(key.E, modifiers=key.MOD_CTRL)
    check = player.app.screen.check
    player.press_button("Cancel")
    assert (player.screen, check.is_done, list(tmp_path.rglob("*.zip"))) == ("Editor", False, [])


@pytest.mark.only("linux")
def test_the_clipboard_is_shared_with_other_programs_and_a_stopped_one_cannot_hang_the_game(window):
    if not (shutil.which("xclip") and os.environ.get("DISPLAY")):
        pytest.skip("needs xclip")
    xclip = ["xclip", "-selection", "clipboard"]
    text = level_as_text(FANCY)
    window.system.copy_text(text)
    with running([*xclip, "-out"], stdout=subprocess.PIPE) as reader:
        wait_for(lambda: window.driver.pump(0) or reader.poll() is not None, "xclip")
        assert reader.stdout.read().decode() == text
    with running([*xclip, "-quiet"], stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as owner:
        owner.stdin.write("Мост".encode() + b"\xff")
        owner.stdin.close()
        wait_for(lambda: window.system.pasted_text() == "Мост\N{REPLACEMENT CHARACTER}", "the other program's text")
        owner.send_signal(signal.SIGSTOP)
        assert window.system.pasted_text() == ""
        owner.kill()
    window.driver.pump(0)  # so that no later test hears that the clipboard was taken

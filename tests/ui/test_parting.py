"""What goes wrong as the game closes is told on screen at the next start."""

import pytest

from arkanoid.packs.editing.draft import Draft
from arkanoid.store import news
from arkanoid.ui.editor import Editor
from arkanoid.ui.shell import parting
from arkanoid.ui.start.last_time import tell_news
from tests.packs.samples import write
from tests.ui.test_editor import drag


def start_again(player, told_at_start=()):
    app = player.app
    app.shut_down()
    parting.finish_writing(app.store, app.toasts, set(told_at_start))
    player.start()
    tell_news(player.app)
    player.wait(0.5)


@pytest.mark.parametrize("conflict", [True, False])
def test_a_conflict_as_the_window_closes_is_told_until_it_has_been_dismissed(player, tmp_path, conflict):
    draft = Draft.open(tmp_path / "made", player.app.store.levels_folder)
    player.app.push(Editor(player.app, draft))
    draft.save()
    drag(player, draft, (0, 0))
    if conflict:
        write(draft.path / "01.toml", "bricks = 'GG'")
        for _ in range(2):
            start_again(player)
            assert "01.toml was changed outside this editor. Both versions are kept" in player.app.screen.text
        player.choose("OK")
    start_again(player)
    assert player.screen == "Title"


def test_a_save_that_fails_as_the_game_closes_is_told(player):
    player.choose("New game", "Start")
    player.app.store.flush()
    saves = player.folder / "saves"
    saves.rename(player.folder / "moved")
    saves.write_text("")
    start_again(player)
    assert "Could not save the game" in player.app.screen.text


def test_only_reports_that_there_was_no_time_to_read_are_told_again(player):
    for text in ("Read.", "About the settings.", "Unread."):
        player.app.toasts.report(text)
    player.wait(1.3)
    start_again(player, told_at_start=["About the settings."])
    assert player.app.screen.text == "Unread."


def test_much_news_is_told_page_by_page_and_a_damaged_file_is_left_alone(player):
    messages = [f"Message {number}." for number in range(20)]
    news.keep(player.folder, messages)
    damaged = write(player.folder / "news" / "0.json", '{"version": 1, "messages": [')
    start_again(player)
    told = []
    while player.screen == "LastTime":
        assert player.app.screen.box.bottom <= 720
        told += player.app.screen.text.splitlines()
        player.wait(0.5)
        player.choose("OK")
    assert (told, list(damaged.parent.iterdir())) == (messages, [damaged])


def test_news_that_cannot_be_kept_goes_to_the_systems_message_box(player, monkeypatch):
    shown = []
    monkeypatch.setattr(parting, "alert_unless_seen", lambda title, text: shown.append(text))
    (player.folder / "news").write_text("")
    parting.keep_for_next_start(player.app.store, ["Not saved."])
    assert shown == ["Not saved."]

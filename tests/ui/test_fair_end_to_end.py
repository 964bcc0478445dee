"""Fair records and the editor's safety nets, with the real command, real keys and real kills."""

import signal

import pytest

from arkanoid.packs.load import load_pack
from tests.driving import ON_A_REAL_CLOCK, session, wait_for
from tests.packs.samples import write

pytestmark = [ON_A_REAL_CLOCK, pytest.mark.only("linux")]

QUICK = ("--min-fps", 0, "--size", "640x360", "--mute")


def serve(game):
    game.reach("Play")
    game.keys("space")
    game.keys("space")


def pause(game):
    game.keys("p")
    game.reach("Pause")


def resume(game):
    game.keys("p")
    game.reach("Play")


@pytest.mark.parametrize(("pauses", "marked"), [(1, False), (4, True)])
def test_tapping_pause_marks_the_game_and_one_pause_does_not(display, tmp_path, pauses, marked):
    with session(display, tmp_path, "--round", 1, *QUICK) as game:
        serve(game)
        for _ in range(pauses):
            pause(game)
            resume(game)
        assert game.finish(signal.SIGTERM) == (0, "")
    assert game.saved().assisted == marked
    assert not game.saved().resuming_marks


def test_a_kill_in_play_marks_the_game_when_it_is_resumed(display, tmp_path):
    with session(display, tmp_path, "--round", 1, *QUICK) as game:
        serve(game)
        pause(game)
        wait_for(lambda: (saved := game.saved()) and not saved.resuming_marks, "the save of the pause")
        resume(game)
        wait_for(lambda: game.saved().resuming_marks, "the save as play goes on")
        game.finish(signal.SIGKILL)
    with session(display, tmp_path, *QUICK) as game:
        game.reach("Title")
        game.keys("Return")
        game.reach("Pause")
        resume(game)
        game.finish(signal.SIGTERM)
    assert game.saved().assisted


def test_a_kill_in_the_overview_loses_no_work_and_a_conflict_is_told_at_the_next_start(display, tmp_path):
    level = write(tmp_path / "pack" / "01.toml", "bricks = '..RR'")
    copy = tmp_path / "arkanoid" / "levels" / "pack unsaved"
    with session(display, tmp_path, "edit", level.parent, *QUICK) as game:
        game.reach("Editor")
        game.keys("space", "o")
        game.reach("Overview")
        wait_for(lambda: list(copy.glob("0*.toml")), "the copy")
        game.finish(signal.SIGKILL)
    assert load_pack(copy).levels[0].bricks != load_pack(level.parent).levels[0].bricks
    with session(display, tmp_path, "edit", level.parent, *QUICK) as game:
        game.reach("Editor")
        game.keys("space")
        write(level, "bricks = 'GG'")
        game.finish(signal.SIGTERM)
    with session(display, tmp_path, *QUICK) as game:
        game.reach("LastTime")
        game.play_for(0.6)
        game.keys("Return")
        game.reach("Title")
    assert not list((tmp_path / "arkanoid" / "news").iterdir())

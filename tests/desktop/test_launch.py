"""`arkanoid launch`, as a user runs it."""

import subprocess
import sys

import pytest

from arkanoid.cli import main
from tests.driving import environment, read_frames

GAME = """
import sys
import arcade
from helper import FRAMES

class Game(arcade.Window):
    dts = []

    def on_update(self, delta_time):
        self.dts.append(delta_time)
        if len(self.dts) == FRAMES:
            {at_the_end}

if __name__ == "__main__":
    window = Game(64, 64, antialiasing=False)
    {start}
    print(sys.argv[1:], set(window.dts) == {{1 / 60}})
"""


@pytest.fixture
def launch(display, tmp_path):
    def launch_script(text, *words):
        folder = tmp_path / "my game"
        folder.mkdir()
        (folder / "helper.py").write_text("FRAMES = 12")
        (folder / "game.py").write_text(text, encoding="utf-8-sig", newline="\r\n")
        command = [sys.executable, "-m", "arkanoid", "launch", folder / "game.py", *words]
        return subprocess.run(command, env=environment(display, tmp_path), capture_output=True, text=True, timeout=60)

    return launch_script


@pytest.mark.only("linux")
@pytest.mark.parametrize("start", ["arcade.run()", "window.run()"])
def test_an_unchanged_game_runs_on_the_chosen_loop_with_its_own_arguments(launch, start, tmp_path):
    log = tmp_path / "log.csv"
    game = GAME.format(start=start, at_the_end="arcade.exit()")
    done = launch(game, "--loop", "balatro", "--frame-log", log, "--", "--loop", "x", "--", "y")
    assert (done.returncode, done.stdout) == (0, "['--loop', 'x', '--', 'y'] True\n")
    assert {frame["policy"] for frame in read_frames(log)} == {"balatro"}


@pytest.mark.only("linux")
def test_per_frame_reaches_the_game(launch):
    done = launch(GAME.format(start="arcade.run()", at_the_end="arcade.exit()"), "--per-frame", "--loop", "variable")
    assert done.stdout == "[] False\n"


@pytest.mark.only("linux")
@pytest.mark.parametrize(
    ("text", "error"),
    [
        (GAME.format(start="arcade.run()", at_the_end="open('missing.png')"), "FileNotFoundError"),
        ("def broken(:", "SyntaxError"),
    ],
    ids=["in play", "syntax"],
)
def test_a_script_that_fails_shows_its_own_traceback(launch, text, error):
    done = launch(text)
    files = [line for line in done.stderr.splitlines() if line.startswith("  File")]
    assert done.returncode == 1
    assert "game.py" in files[0] and "game.py" in files[-1]
    assert done.stderr.splitlines()[-1].startswith(error)


@pytest.mark.only("linux")
def test_a_scripts_own_status_is_passed_on(launch):
    assert launch("raise SystemExit(7)").returncode == 7


@pytest.mark.parametrize(
    ("words", "complaint"),
    [(["missing.py"], "no file missing.py"), ([__file__, "--smooth", "--per-frame"], "either --smooth or")],
)
def test_a_wrong_call_is_explained(words, complaint, capsys):
    assert main(["launch", *words]) == 2
    assert complaint in capsys.readouterr().err


def test_the_frozen_build_says_that_it_needs_the_installed_package(monkeypatch, capsys):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert main(["launch", __file__]) == 1
    assert "installed package" in capsys.readouterr().err

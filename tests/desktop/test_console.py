"""The console that Windows opens for a program. Wine has no Windows Terminal, so a plain console stands in for it."""

import subprocess
import sys

import pytest

from tests.driving import wait_for

pytestmark = pytest.mark.only("win32")

PROGRAM = """
import sys
from pathlib import Path
from arkanoid.desktop.windows import console

folder = Path(sys.argv[1])
restarted = (folder / "first").exists()
(folder / "first").touch()
if sys.argv[2] == "terminal" and not restarted:
    console.TERMINAL_WINDOW_CLASS = console._window_class()
if not console.restart_without_terminal():
    (folder / f"played, restarted={restarted}").touch()
"""


@pytest.mark.parametrize(
    ("console", "shell", "output", "restarted"),
    [
        ("terminal", [], None, True),
        ("plain", [], None, False),
        ("terminal", ["cmd", "/c"], None, False),
        ("terminal", [], subprocess.PIPE, False),
    ],
)
def test_only_a_terminal_that_nobody_reads_is_left(tmp_path, console, shell, output, restarted):
    program = tmp_path / "program.py"
    program.write_text(f"import sys; sys.path = {sys.path!r}\n{PROGRAM}")
    # A virtual environment's Python is a launcher, which would share the console.
    command = [*shell, sys._base_executable, program, tmp_path, console]
    subprocess.run(command, stdout=output, creationflags=subprocess.CREATE_NEW_CONSOLE, check=True)
    [played] = wait_for(lambda: list(tmp_path.glob("played*")), "the program")
    assert played.name == f"played, restarted={restarted}"

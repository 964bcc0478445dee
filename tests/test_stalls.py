"""A failed test is retried after a stall of the machine, and at no other time."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.driving import ON_A_REAL_CLOCK, PATIENCE_SECONDS, running, wait_for
from tests.stalls import STALL_SECONDS

pytestmark = pytest.mark.only("linux")

RACE = """
import random, pytest

chance = random.Random(1)

@pytest.mark.on_a_real_clock
@pytest.mark.parametrize("number", range(10))
def test_race(number):
    assert chance.random() > 0.3
"""
FAILS_ONCE = """
import pathlib, time, pytest

@pytest.mark.on_a_real_clock
def test_fails_once():
    if not pathlib.Path("started").exists():
        pathlib.Path("started").touch()
        while not pathlib.Path("stalled").exists():
            time.sleep(0.01)
        pytest.fail("held up")
"""


def run_pytest(folder, source):
    (folder / "test_planted.py").write_text(source)
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1]), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-q", "-p", "tests.stalls"]
    return running(command, cwd=folder, env=env, stdout=subprocess.PIPE, text=True, start_new_session=True)


@ON_A_REAL_CLOCK
def test_a_race_that_strikes_three_times_in_ten_fails_the_run(tmp_path):
    with run_pytest(tmp_path, RACE) as run:
        output, _ = run.communicate(timeout=PATIENCE_SECONDS)
    assert "RETRIED" not in output
    assert "4 failed, 6 passed" in output
    assert run.returncode == 1


def test_a_failure_during_a_stall_is_retried_and_named(tmp_path):
    with run_pytest(tmp_path, FAILS_ONCE) as run:
        wait_for((tmp_path / "started").exists, "the first try")
        os.killpg(run.pid, signal.SIGSTOP)  # This stops that pytest and its watcher, as a stall would.
        time.sleep(2 * STALL_SECONDS)
        os.killpg(run.pid, signal.SIGCONT)
        (tmp_path / "stalled").touch()
        output, _ = run.communicate(timeout=PATIENCE_SECONDS)
    assert "RETRIED test_planted.py::test_fails_once after a stall" in output
    assert "held up" in output
    assert run.returncode == 0

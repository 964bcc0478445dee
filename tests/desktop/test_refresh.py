"""The real window against X Present's clock. A busy machine misses refreshes, so nothing here asks for a rate."""

import json
import subprocess
from itertools import pairwise
from statistics import median

import pytest

from arkanoid.loop import POLICIES
from tests import present_clock
from tests.driving import ON_A_REAL_CLOCK, environment, session

pytestmark = [ON_A_REAL_CLOCK, pytest.mark.only("linux"), pytest.mark.usefixtures("display")]
FRAMES = 100


def differences(frames, column):
    return [float(later[column]) - float(earlier[column]) for earlier, later in pairwise(frames)]


def unevenness(seconds):
    return median(abs(b - a) for a, b in pairwise(seconds))


@pytest.mark.parametrize("hertz", [60, 75, 144])
def test_frames_wait_for_the_display_and_the_game_keeps_real_time_without_its_jitter(hertz, tmp_path):
    words = "--autopilot", "--mute", "--min-fps", 0, "--size", "480x270"
    with (
        present_clock.display_at(hertz) as name,
        session(name, tmp_path, *words, command=present_clock.COMMAND) as game,
    ):
        game.reach("Autoplay")
        game.wait_frames(FRAMES + 60)
        frames = game.frames[-FRAMES:]
    intervals = differences(frames, "time")
    moves = differences(frames, "shown")
    assert len(intervals) / sum(intervals) < 1.05 * hertz
    assert unevenness(moves) < unevenness(intervals)
    assert min(moves) > 0
    # The loop writes off the part of a hitch that is over 0.15 s, and takes seconds to repay the rest.
    assert sum(min(interval, 0.15) for interval in intervals) - 0.6 < sum(moves) < sum(intervals) + 0.6
    assert {frame["policy"] for frame in frames} == {"steady"}


def test_the_probe_tries_every_policy_and_recommends_one_or_says_why_not(tmp_path):
    with present_clock.display_at(75) as name:
        command = [*present_clock.COMMAND, "probe", "--json"]
        done = subprocess.run(command, env=environment(name, tmp_path), capture_output=True, text=True, check=True)
    found = json.loads(done.stdout)
    assert list(found["policies"]) == list(POLICIES)
    assert found["recommended"] in POLICIES or found["cannot_judge"]
    fixed = found["policies"]["fixed"]
    assert fixed["speed"] == pytest.approx(fixed["fps"] / 60)
    assert found["vsync_blocks"] == (found["measured_hz"] > 0)

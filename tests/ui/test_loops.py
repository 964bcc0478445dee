"""The Loops screen and the F3 overlay show what they say they do."""

from itertools import pairwise

import pytest

from arkanoid.desktop.host import Frame
from arkanoid.desktop.watchers import history
from arkanoid.loop import POLICIES
from tests.ui.player import worst_difference


def lanes_after(player, *choices):
    player.choose(*choices)
    player.wait(0.3)
    return player.app.screen.lanes


def longest_step(lane):
    return max(b.game_time - a.game_time for a, b in pairwise(lane.dots))


def test_each_choice_shows_what_its_sentence_says_to_watch(player):
    at_75 = lanes_after(player, "Options", "Timing", "Compare the loops")
    assert list(at_75) == list(POLICIES)
    assert len({dot.game_time for dot in at_75["accumulator"].dots}) < len(at_75["accumulator"].dots)
    assert max(dot.error for dot in at_75["steady"].dots) < 0.00025
    assert lanes_after(player, "Display")["fixed"].speed > 2
    at_50 = lanes_after(player, "Display", "Display")
    assert [at_50[name].speed for name in ("tick", "fixed", "steady")] == pytest.approx([5 / 6, 5 / 6, 1], abs=0.02)
    hitched = lanes_after(player, "Late frame")
    assert longest_step(hitched["steady"]) < 0.03 < 0.09 < longest_step(hitched["variable"])


def test_the_lanes_move(player):
    lanes_after(player, "Options", "Timing", "Compare the loops")
    before = player.picture()
    player.wait(1)
    assert worst_difference(before, player.picture()) > 100


@pytest.mark.parametrize("fps", [30, 60, 500])
def test_a_hitch_stays_in_the_graph_for_its_seconds_at_any_frame_rate(fps):
    graph = history.History()
    time = 0.0

    def show(seconds, frames):
        nonlocal time
        for _ in range(frames):
            time += seconds
            graph.add(Frame(time, time, 0.0, (seconds,), time))
        return max(column.frame for column in graph.columns) == 1

    assert not show(1 / fps, fps)
    show(0.1, 1)
    assert show(1 / fps, round(fps * (history.GRAPH_SECONDS - 0.2)))
    assert not show(1 / fps, round(fps * 0.4))

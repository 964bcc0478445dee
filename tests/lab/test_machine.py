"""These tests check that the simulated computer behaves as its display says."""

from itertools import pairwise

import pytest
from pytest import approx

from arkanoid.lab.displays import COSTLY_UPDATE, Display
from arkanoid.lab.machine import frames_of
from arkanoid.loop import POLICIES


def intervals(policy, display, seconds=4):
    return [b.shown - a.shown for a, b in pairwise(frames_of(POLICIES[policy], display, seconds))]


@pytest.mark.parametrize("policy", POLICIES)
def test_every_policy_meets_a_hitch_at_the_same_moment(policy):
    frames = frames_of(POLICIES[policy], Display("any", hitch_at=(2.0,), hitch=0.1), 4)
    assert [a.shown for a, b in pairwise(frames) if b.shown - a.shown > 0.09] == [approx(2.0, abs=0.04)]


def test_a_slow_computer_takes_every_second_refresh():
    assert intervals("variable", Display("any", draw=0.02, draw_spread=0))[-50:] == approx([1 / 30] * 50)


def test_a_compositor_shows_the_newest_frame_once_a_refresh():
    frames = frames_of(POLICIES["variable"], Display("any", sync="compositor"), 4)[:-1]
    assert [b.shown - a.shown for a, b in pairwise(frames)] == approx([1 / 60] * (len(frames) - 1))
    assert all(0.001 < frame.shown - frame.polled < 0.008 for frame in frames)


@pytest.mark.parametrize("policy", ["semi-fixed", "accumulator"])
def test_a_costly_update_makes_ever_longer_frames_for_a_policy_that_catches_up(policy):
    assert intervals(policy, COSTLY_UPDATE, 60)[-1] > 2 * intervals(policy, COSTLY_UPDATE, 20)[-1] > 2

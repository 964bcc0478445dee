"""Loads at which frames make their refresh only some of the time."""

import math
from dataclasses import replace
from itertools import groupby
from statistics import NormalDist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from arkanoid.lab.displays import Display
from arkanoid.lab.figures import figures_of
from arkanoid.lab.machine import Machine
from arkanoid.loop.steady import Steady
from tests.loop.hosts import simulated

HALF_LATE = Display("half of the frames late", draw=0.0155)
rates = st.sampled_from([50, 59.94, 75, 120, 143.86, 240])
seeds = st.integers(0, 999)


@settings(max_examples=30)
@given(
    hz=rates,
    reported=st.booleans(),
    refreshes=st.integers(1, 2),
    late=st.floats(0.2, 0.8),
    margin=st.floats(0, 0.3),
    seed=seeds,
)
def test_frames_that_are_often_late_all_take_one_refresh_more(hz, reported, refreshes, late, margin, seed):
    spread = 0.1 / refreshes
    draw = ((refreshes - margin) / hz - 0.0002) / math.exp(spread * NormalDist().inv_cdf(1 - late))
    display = Display("", hz, round(hz) * reported, draw=draw, draw_spread=spread, margin=margin / hz, wake_up=1e-4)
    figures = figures_of(simulated("steady", display, 20, seed), 16)
    assert figures.fps == approx(hz / (refreshes + 1), rel=0.001)
    assert figures.error_ms < 0.2


@pytest.mark.parametrize("policy", ["steady", "low-latency"])
def test_the_full_rate_returns_without_a_jolt_when_the_load_eases(policy):
    machine = simulated(policy, Display("60 Hz", draw=0.004, interlude=HALF_LATE), 24)
    assert figures_of(machine, 10, 16).fps == approx(30, rel=0.001)
    assert figures_of(machine, 19.5).fps == approx(60, rel=0.001)
    assert figures_of(machine, 12).error_ms < 0.2


def test_the_full_rate_returns_in_spite_of_hitches():
    machine = simulated("steady", Display("", draw=0.004, hitch_at=tuple(range(24)), interlude=HALF_LATE), 24)
    assert figures_of(machine, 19.5).fps > 56


def test_a_load_that_eases_only_part_of_the_way_gets_the_rate_between():
    machine = simulated("steady", replace(HALF_LATE, draw=0.031, draw_spread=0.08, interlude=HALF_LATE), 30)
    assert figures_of(machine, 4, 10).fps == approx(20, rel=0.001)
    assert figures_of(machine, 16, 20).fps == approx(30, rel=0.001)


def test_a_rate_given_up_is_tried_again_after_a_minute_if_the_load_might_fit():
    strict = Display("the compositor needs 5 ms", draw=0.0114, draw_spread=0.03, margin=0.005)
    machine = simulated("steady", replace(strict, margin=0.0005, interlude=strict), 135)
    assert figures_of(machine, 50, 100).fps == approx(30, rel=0.001)
    assert figures_of(machine, 110).fps == approx(60, rel=0.001)


@settings(max_examples=20)
@given(hz=rates, load=st.floats(0.1, 0.45), seed=seeds)
def test_hitches_and_late_wake_ups_do_not_halve_the_rate(hz, load, seed):
    display = Display("", hz, round(hz), draw=load / hz, hitch_every=2, stalled_share=0.01)
    assert figures_of(simulated("steady", display, 10, seed)).fps > 0.9 * hz


@settings(max_examples=20)
@given(hz=rates, late=st.floats(0, 0.06), seed=seeds)
def test_a_few_late_frames_do_not_halve_the_rate(hz, late, seed):
    draw = (1 / hz - 0.0007) / math.exp(0.15 * NormalDist().inv_cdf(1 - max(late, 0.001)))
    display = Display("", hz, round(hz), draw=draw, wake_up=1e-4)
    assert figures_of(simulated("steady", display, 10, seed)).fps > 0.9 * hz


def rates_in_turn(machine):
    """Run the default policy, and return the refreshes that a frame took, once for each stretch of frames."""
    policy = Steady(machine)
    refreshes = []
    while policy.step():
        refreshes.append(policy.refreshes)
    return [count for count, _frames in groupby(refreshes)]


@pytest.mark.parametrize("late", [0.09, 0.11, 0.13])
def test_a_load_at_the_limit_does_not_switch_the_rate_to_and_fro(late):
    draw = (1 / 60 - 0.0007) / math.exp(0.15 * NormalDist().inv_cdf(1 - late))
    for seed in range(4):
        rates = rates_in_turn(Machine(Display("", draw=draw, wake_up=1e-4), 60, seed))
        assert len(rates) <= 4  # It may halve the rate, try the full rate once, and halve it again.


def test_the_full_rate_returns_after_a_return_that_failed():
    machine = Machine(Display("", draw=0.004, interlude=Display("", draw=0.0132)), 120, seed=1)
    assert rates_in_turn(machine) == [1, 2, 1, 2, 1]
    assert figures_of(machine, 85).fps == approx(60, rel=0.001)


def test_a_drivers_queue_is_left_to_absorb_an_uneven_load():
    assert figures_of(simulated("steady", replace(HALF_LATE, draw=0.015, queued=True))).fps == approx(60, rel=0.005)

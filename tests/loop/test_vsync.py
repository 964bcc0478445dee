"""Telling whether a display sets the pace: by looking on, by trial, and from the system's own times."""

import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from arkanoid.lab.displays import Display
from arkanoid.lab.figures import figures_of
from arkanoid.lab.machine import Machine
from arkanoid.loop import measured_refresh_rate, run
from tests.loop.hosts import ScriptedHost, simulated

seeds = st.integers(0, 999)


class WaitsInDraw(ScriptedHost):
    """Present returns at once, as in most captures of real vsync, and the next frame's drawing waits instead."""

    def __init__(self, drawn_at, refresh_rate):
        super().__init__([0.0002] * len(drawn_at), refresh_rate=refresh_rate)
        self.drawn_at = iter(drawn_at)

    def draw(self, alpha):
        self.time = max(self.time, next(self.drawn_at))


class Timed(Machine):
    shown_at = None
    slept = False

    def sleep(self, seconds):
        self.slept = True
        super().sleep(seconds)

    def present(self):
        super().present()
        hz = self.display.hz
        self.shown_at = self.frames[-1].shown if self.display.sync == "vsync" else math.floor(self.time * hz) / hz


def refreshes(hz, frames, chance, skipped=0.0):
    count = 0
    for _ in range(frames):
        count += 1 + (chance.random() < skipped)
        yield count / hz


@given(hz=st.sampled_from([50, 59.94, 75, 119.88]), skipped=st.floats(0, 0.2), jitter=st.floats(0, 0.15), seed=seeds)
def test_jittery_frames_on_the_reported_beat_are_not_paced_wherever_they_wait(hz, skipped, jitter, seed):
    chance = random.Random(seed)
    host = WaitsInDraw([t + chance.uniform(0, jitter / hz) for t in refreshes(hz, 300, chance, skipped)], int(hz))
    run(host)
    assert not host.values("sleep")


@pytest.mark.parametrize("draw", [0.0165, 0.0175, 0.033])
def test_work_that_only_happens_to_take_about_a_refresh_is_paced(draw):
    machine = simulated("steady", Display("no vsync", sync="none", draw=draw, draw_spread=0.08))
    assert figures_of(machine, 8).error_ms < 0.04 * 1e3 * draw


@given(hz=st.floats(50, 165), reported=st.booleans(), skipped=st.floats(0, 0.5), pause=st.floats(0, 1), seed=seeds)
def test_late_wake_ups_and_a_pause_do_not_double_the_measured_rate(hz, reported, skipped, pause, seed):
    chance = random.Random(seed)
    ends = [t + chance.expovariate(1 / 0.0001) for t in refreshes(hz, 160, chance, skipped)]
    ends = [t + (n % 50 == 7) * 0.5 / hz + (n > 80) * pause / hz for n, t in enumerate(ends)]
    presents = [(end - chance.uniform(0.5, 0.8) / hz, end) for end in ends]
    assert measured_refresh_rate(presents, round(hz) * reported) == approx(hz, rel=0.02)


@given(seed=seeds)
def test_the_rate_is_found_when_as_many_frames_take_two_refreshes_as_one(seed):
    chance = random.Random(seed)
    ends = [t + chance.expovariate(1 / 0.0004) for t in refreshes(144, 160, chance, skipped=0.5)]
    ends = [t + 0.003 * (chance.random() < 0.05) for t in ends]
    assert measured_refresh_rate([(end - 0.0061, end) for end in ends]) == approx(144, rel=0.02)


@given(st.lists(st.tuples(st.floats(0, 2), st.floats(0, 2)), max_size=60), st.floats(0, 1000))
def test_any_times_give_no_rate_or_a_positive_one(spans, reported):
    presents = []
    time = 0.0
    for work, presenting in spans:
        presents.append((time + work, time + work + presenting))
        time = presents[-1][1]
    assert 0 <= measured_refresh_rate(presents, reported) < math.inf


@pytest.mark.parametrize("hz", [144, 240])
def test_with_the_systems_times_late_wake_ups_do_not_matter_and_no_trial_is_needed(hz):
    machine = Timed(Display("unreported", hz, 0, draw=0.0002, draw_spread=0, wake_up=0.06 / hz), 4)
    run(machine)
    figures = figures_of(machine, 0.5)
    assert not machine.slept
    assert figures.fps == approx(hz)
    assert figures.error_ms < 1e-6


@pytest.mark.parametrize("work", [0, 0.003])
def test_refresh_times_are_no_proof_that_present_waits_for_them(work):
    machine = Timed(Display("no vsync", 59.9, 60, sync="none", draw_spread=0.02, present_work=work), 12)
    run(machine)
    figures = figures_of(machine, 1)
    assert figures.fps == approx(60, abs=0.1)
    assert figures.error_ms < 0.15

"""The two clocks that alter time, with durations fed by hand."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from arkanoid.loop import STEP
from arkanoid.loop.clocks import GameClock, RealClock, bounded


class Time:
    """A monotonic clock and a calendar, with a `RealClock` that reads them."""

    def __init__(self):
        self.monotonic = 100.0
        self.calendar = 5000.0
        self.clock = RealClock(lambda: self.monotonic, lambda: self.calendar)
        self.started = self.clock.now()

    def passes(self, seconds):
        self.monotonic += seconds
        self.calendar += seconds

    @property
    def seen(self):
        return self.clock.now() - self.started


@given(st.lists(st.floats(0, 0.24), max_size=30))
def test_ordinary_time_passes_as_it_is(gaps):
    time = Time()
    for gap in gaps:
        time.passes(gap)
        assert not time.clock.take_jump()
    assert time.seen == approx(sum(gaps))


def test_a_long_gap_counts_as_one_step_and_is_reported_once():
    time = Time()
    time.passes(0.26)
    assert time.seen == approx(STEP)
    assert time.clock.take_jump()
    assert not time.clock.take_jump()


@pytest.mark.parametrize(("asleep", "jumped"), [(1.9, False), (2.1, True)])
def test_a_suspend_that_only_the_calendar_saw_is_a_jump(asleep, jumped):
    time = Time()
    time.passes(0.01)
    time.calendar += asleep
    assert time.clock.take_jump() == jumped
    assert time.seen == approx(0.01)


def test_a_sleep_that_was_asked_for_is_no_gap():
    time = Time()
    time.passes(3)
    time.clock.slept(3)
    assert not time.clock.take_jump()
    assert time.seen == approx(3)


def test_idle_time_is_left_out_but_counts_in_a_lap():
    time = Time()
    time.passes(0.1)
    time.clock.idled()
    assert time.seen == approx(0)
    assert time.clock.lap() == approx(0.1)
    time.passes(9)
    time.clock.idled()
    assert not time.clock.take_jump()
    assert time.clock.lap() == 0.25


def test_a_gap_that_is_excused_is_cut_but_is_no_jump_and_the_excuse_is_used_up():
    time = Time()
    time.passes(0.5)
    time.clock.excuse(0.3)
    assert not time.clock.take_jump()
    assert time.seen == approx(STEP)
    time.passes(0.5)
    assert time.clock.take_jump()


@pytest.mark.parametrize(("asked", "given"), [(0.1, 0.1), (9, 0.25), (-1, 0), (float("nan"), 0)])
def test_a_step_is_bounded(asked, given):
    assert bounded(asked) == given


def test_a_slower_game_takes_shorter_steps_and_a_fast_forward_takes_more():
    assert GameClock().steps(0.02, fast_forward=False, speed=0.5) == [0.01]
    assert GameClock().steps(0.02, fast_forward=True) == [0.02] * 3


def test_play_eases_in_after_a_pause():
    clock = GameClock()
    clock.ease_in()
    steps = [clock.steps(0.01, fast_forward=False)[0] for _ in range(62)]
    assert steps[0] == approx(0.0025, abs=0.0005)
    assert steps == sorted(steps)
    assert steps[50] < steps[-1] == 0.01


def test_a_held_game_gets_little_more_than_real_time_and_cannot_save_it_up():
    clock = GameClock()
    clock.hold_to(60)
    assert sum(clock.steps(0.1, fast_forward=False)[0] for _ in range(5)) == approx(0.25)
    clock.hold_to(0.01)
    assert clock.steps(0.1, fast_forward=False) == approx([0.011])

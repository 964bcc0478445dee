import math
import re
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arkanoid.motion import Timer, Tween, clamp, damp, ease_in_out, ease_out, lerp, move_towards

places = st.floats(-1000, 1000)
cuts = st.lists(st.integers(0, 250).map(lambda ms: ms / 1000), min_size=1, max_size=40)


@given(places, places, st.floats(0, 900), cuts)
def test_moving_does_not_depend_on_the_cuts(start, end, speed, steps):
    position = start
    for dt in steps:
        position, _ = move_towards(position, end, speed, dt)
        assert min(start, end) <= position <= max(start, end)
    assert position == pytest.approx(move_towards(start, end, speed, sum(steps))[0], abs=1e-6)


def test_moving_reports_arrival():
    assert move_towards(10, 0, 4, 2) == (2, False)
    assert move_towards(10, 0, 4, 3) == (0, True)


@given(places, places, st.floats(0.01, 5), cuts)
def test_damping_does_not_depend_on_the_cuts(start, target, half_life, steps):
    value = start
    for dt in steps:
        value = damp(value, target, half_life, dt)
    assert value == pytest.approx(damp(start, target, half_life, sum(steps)), abs=1e-6)


def test_damping_halves_the_gap_in_a_half_life():
    assert damp(0, 8, 0.5, 1) == 6
    assert damp(0, 8, 0, 0.01) == 8


@given(st.sampled_from([ease_out, ease_in_out]), st.floats(0, 4), cuts)
def test_a_tween_does_not_depend_on_the_cuts(ease, seconds, steps):
    cut = Tween(3, 9, seconds, ease)
    whole = Tween(3, 9, seconds, ease)
    for dt in steps:
        cut.advance(dt)
        assert 3 <= cut.value <= 9
    whole.advance(sum(steps))
    assert (cut.value, cut.done) == (pytest.approx(whole.value), whole.done)


def test_a_tween_runs_from_start_to_end():
    tween = Tween(10, 20, 1)
    assert (tween.value, tween.done) == (10, False)
    for _ in range(60):
        tween.advance(1 / 60)
    assert (tween.value, tween.done) == (20, True)


@given(st.integers(1, 2000), st.booleans(), cuts)
def test_a_timer_does_not_depend_on_the_cuts(milliseconds, recurring, steps):
    timer = Timer(milliseconds / 1000, recurring)
    periods = round(sum(steps) * 1000) // milliseconds
    assert sum(timer.advance(dt) for dt in steps) == (periods if recurring else min(periods, 1))


def test_a_stopped_timer_never_fires():
    timer = Timer(1, recurring=True)
    timer.stop()
    assert (timer.advance(5), timer.running) == (0, False)


def test_a_recurring_timer_needs_a_period():
    with pytest.raises(ValueError, match="period"):
        Timer(0, recurring=True)


def test_clamp_and_lerp():
    assert [clamp(value, 0, 1) for value in (-1, 0.5, 2)] == [0, 0.5, 1]
    assert lerp(2, 6, 0.25) == 3


class Place(NamedTuple):
    x: float
    y: float


@given(st.floats(-500, 500), st.floats(-500, 500), st.integers(1, 240))
def test_a_point_goes_straight_at_its_speed_however_time_is_cut(x, y, steps):
    place = Place(0, 0)
    arrived = False
    for _ in range(steps):
        place, arrived = move_towards(place, (x, y), 300, 1 / steps)
    distance = math.hypot(x, y)
    share = min(300 / distance, 1) if distance else 1
    assert (place.x, place.y) == pytest.approx((x * share, y * share), abs=1e-6)
    assert arrived == (place == (x, y))


def test_the_examples_in_the_manual_hold():
    examples = re.findall(
        r"```python\n(.*?)```", (Path(__file__).parents[1] / "docs/motion.md").read_text("utf-8"), re.S
    )
    assert len(examples) == 2
    for example in examples:
        exec(example, {})

"""These tests put stalls into captures at known times, and check what the lab says of them."""

import random
from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from arkanoid.lab.captures.findings import describe
from arkanoid.lab.captures.recurrence import find_series
from arkanoid.lab.report import write_report
from arkanoid.lab.study import study_capture
from arkanoid.lab.tables import as_json, as_text
from arkanoid.loop import POLICIES
from tests.lab.test_captures import frame_log, mangohud, text

RESOLUTION = 0.015


def presentmon(frames_ms):
    heading = "MsBetweenPresents,MsBetweenDisplayChange,MsInPresentAPI,MsUntilDisplayed"
    return text(heading, [[ms, ms, 1, 5] for ms in frames_ms])


def frames_with(stalls, seconds=30):
    """Return frames of 10 ms, among which are these stalls, given as {second: length in ms}."""
    frames_ms = []
    now_ms = 0
    for second, length_ms in [*sorted(stalls.items()), (seconds, 10)]:
        count = max(round((1000 * second - now_ms) / 10), 0)
        frames_ms += [10] * count + [length_ms]
        now_ms += 10 * count + length_ms
    return frames_ms


def periods(times):
    return sorted(series.period for series in find_series(sorted(set(times)), RESOLUTION))


def test_the_text_the_json_and_the_report_tell_of_stalls_and_their_period(loaded, tmp_path):
    capture = loaded(presentmon(frames_with(dict.fromkeys(range(3, 19, 3), 40), seconds=20)))
    study = study_capture({"variable": POLICIES["variable"]}, capture)
    write_report(study, tmp_path)
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    words = "There are 6 stalls of 40 ms. They recur every 3.00 s, from 3.00 s to 18.00 s."
    assert words in as_text(study).replace("\n", " ")
    assert words in page
    assert "<td>9.00</td><td>40</td><td>3.00</td>" in page
    assert as_json(study)["stalls"] == {
        "count": 6,
        "each": [{"at_seconds": second, "ms": 40} for second in range(3, 19, 3)],
        "recurring": [{"period_seconds": 3, "count": 6, "median_ms": 40, "first_seconds": 3, "last_seconds": 18}],
        "long_gaps": [],
    }


@pytest.mark.parametrize("write", [presentmon, mangohud])
def test_stalls_longer_than_the_pause_cut_are_found_at_their_true_times(loaded, write):
    stalls = loaded(write(frames_with(dict.fromkeys(range(2, 30, 4), 600)))).stalls
    assert stalls.each == [approx((second, 0.6)) for second in range(2, 30, 4)]
    assert [recurrence.period for recurrence in stalls.recurring] == approx([4])


def test_a_gap_of_many_seconds_is_listed_apart_and_later_stalls_keep_their_time(loaded):
    capture = loaded(presentmon(frames_with({5: 9000, 20: 50})))
    assert capture.stalls.each == [approx((20, 0.05))]
    assert "count as pauses, not as stalls: 9,000 ms at 5.00 s" in describe(capture)[-1]


def test_long_frames_in_a_row_are_one_stall(loaded):
    assert loaded(presentmon([10] * 100 + [40, 30] + [10] * 100)).stalls.each == [approx((1, 0.07))]


@pytest.mark.parametrize(
    "frames_ms",
    [[7] * 333 + [30] * 333 + [7] * 333, [100] * 200, [2, 2, 26] * 200, [2] * 200 + [8] + [2] * 200],
    ids=["a heavier scene", "always slow", "bursts", "too short to see"],
)
def test_what_is_usual_or_too_short_to_see_is_no_stall(loaded, frames_ms):
    assert describe(loaded(presentmon(frames_ms)))[-1] == "There are no stalls."


def test_the_pause_screen_is_no_stall(loaded):
    screens = ["Play"] * 15 + ["Pause"] * 3 + ["Play"] * 22
    gaps = [0.01] * 15 + [0.1] * 4 + [0.01] * 11 + [0.05] + [0.01] * 9
    assert loaded(frame_log(screens=screens, gaps=gaps)).stalls.each == [approx((0.65, 0.05))]


def test_three_stalls_are_too_few_to_show_a_period(loaded):
    assert "too few to tell" in describe(loaded(presentmon(frames_with({2: 50, 4: 50, 6: 50}))))[-1]


def test_stalls_that_keep_no_period_are_counted_apart_from_those_that_do(loaded):
    stalls = dict.fromkeys(range(1, 30, 2), 50) | {4.3: 90, 11.8: 70, 22.4: 120}
    words = describe(loaded(presentmon(frames_with(stalls))))[-1]
    assert "There are 18 stalls of 50 to 120 ms. 15 of them, of 50 ms, recur every 2.00 s" in words
    assert "That leaves 3 with no regular period." in words


@settings(max_examples=40, derandomize=True, deadline=None)
@given(period=st.floats(0.5, 60), seed=st.integers(0, 39))  # About one seed in some hundreds gives two periods.
def test_a_period_is_found_through_noise_and_missed_beats(period, seed):
    chance = random.Random(seed)
    times = [period * (beat + chance.uniform(-0.03, 0.03)) for beat in sorted(chance.sample(range(30), 24))]
    assert periods(times) == approx([period], rel=0.02)


def test_the_period_of_a_timer_that_drifts_is_found():
    chance = random.Random(1)
    assert periods(accumulate(chance.gauss(2, 0.1) for _ in range(30))) == approx([2], rel=0.03)


@pytest.mark.parametrize(("second_period", "offset"), [(3, 0.7), (3, 0), (5, 0), (7.3, 0.4), (2, 0.6)])
def test_two_causes_are_told_apart_even_where_they_coincide(second_period, offset):
    first = [2 * beat for beat in range(45)]
    second = [offset + second_period * beat for beat in range(int(90 / second_period))]
    assert periods(first + second) == approx([2, second_period])


def test_a_period_that_starts_afresh_is_told_once():
    (series,) = find_series([2 * beat for beat in range(10)] + [40.9 + 2 * beat for beat in range(10)], RESOLUTION)
    assert len(series.times) == 20


def scattered(chance):
    return [chance.uniform(0, 60) for _ in range(chance.randint(4, 60))]


def spaced_out(chance):
    return accumulate(chance.uniform(1, 4) for _ in range(20))


def in_bursts(chance):
    starts = [chance.uniform(0, 60) for _ in range(5)]
    return [start + chance.random() for start in starts for _ in range(6)]


@pytest.mark.parametrize("random_times", [scattered, spaced_out, in_bursts])
def test_random_stalls_are_hardly_ever_said_to_recur(random_times):
    assert sum(bool(periods(random_times(random.Random(seed)))) for seed in range(100)) <= 1

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arkanoid.loop.fps_check import FpsCheck


class Screen:
    def __init__(self, min_fps=55, refresh_rate=0.0):
        self.check = FpsCheck(min_fps, refresh_rate)
        self.time = 1000.0
        self.check.presented(self.time, 0.0)

    def show(self, fps, seconds, work=0.003):
        for _ in range(round(fps * seconds)):
            self.time += 1 / fps
            self.check.presented(self.time, work)
        return self.check


@given(st.floats(55, 1000))
def test_a_healthy_machine_passes_within_half_a_second_despite_slow_first_frames(fps):
    screen = Screen()
    screen.show(20, 0.15)
    assert screen.show(fps, 0.35).passed


@given(st.floats(2, 54.4))
def test_a_slow_machine_is_warned_after_four_seconds_and_never_of_zero(fps):
    screen = Screen()
    assert not screen.show(fps, 3.7).warning
    check = screen.show(fps, 1.2)
    assert check.warning
    assert not check.passed
    assert check.missing >= 1
    assert check.missing == pytest.approx(55 - fps, abs=0.51)


def test_the_shortfall_is_live_and_a_recovery_passes():
    screen = Screen()
    assert screen.show(20, 5).missing == 35
    assert screen.show(45, 1.2).missing == 10
    check = screen.show(60, 0.4)
    assert check.passed
    assert not check.warning
    assert screen.show(20, 2).passed


def test_a_burst_of_unpaced_first_frames_does_not_pass_a_slow_display():
    screen = Screen()
    screen.show(400, 0.03)
    assert not screen.show(30, 5).passed


def test_a_display_sold_as_60_hz_meets_a_minimum_of_60():
    assert Screen(min_fps=60).show(59.94, 0.5).passed


@pytest.mark.parametrize(
    ("fps", "reported", "work", "limited"),
    [
        (50, 50, 0.019, True),
        (50, 0, 0.003, True),
        (50, 60, 0.003, True),
        (30, 30, 0.003, True),
        (30, 0, 0.003, True),
        (30, 60, 0.003, True),
        (30, 1000, 0.003, True),
        (30, 60, 0.022, False),
        (30, 60, 0.014, False),
        (30, 60, 0.03, False),
        (50, 0, 0.019, False),
        (43, 60, 0.022, False),
        (25, 50, 0.03, False),
        (40, 75, 0.003, False),
        (37.5, 75, 0.003, False),
        (40, 0, 0.003, False),
    ],
)
def test_a_slow_display_is_told_from_a_slow_computer(fps, reported, work, limited):
    assert Screen(refresh_rate=reported).show(fps, 5, work).display_limited is limited


@pytest.mark.parametrize(("reported", "limited"), [(0, False), (60, True)])
def test_the_display_is_not_blamed_for_a_policys_own_60_fps(reported, limited):
    assert Screen(min_fps=100, refresh_rate=reported).show(60, 5).display_limited is limited


def test_the_display_is_not_blamed_for_frames_that_a_busy_system_holds_up_in_present():
    screen = Screen(refresh_rate=75)
    for refreshes in (1, 2) * 125:  # 50 frames a second, on the whole
        screen.show(75 / refreshes, refreshes / 75)
    assert screen.check.message == "You need 5 FPS more."

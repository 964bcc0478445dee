"""These tests check the frame statistics of a running game."""

import pytest
from pytest import approx

from arkanoid.lab.displays import Display
from arkanoid.lab.machine import Machine
from arkanoid.lab.meter import FrameFigures, FrameMeter
from arkanoid.loop import POLICIES


def metered(policy, display):
    meter = FrameMeter()

    class Metered(Machine):
        def update(self, dt):
            super().update(dt)
            meter.updated(dt)

        def present(self):
            started = self.time
            super().present()
            meter.presented(started, self.time)

    loop = POLICIES[policy](Metered(display, 6))
    loop.run()
    return meter.figures(vsync_blocks=loop.vsync_blocks)


def test_there_are_no_figures_before_the_second_frame():
    meter = FrameMeter()
    meter.presented(1.0, 1.0)
    assert meter.figures() == FrameFigures()


def test_figures_of_known_frames():
    meter = FrameMeter()
    time = 0.0
    for seconds in [0.0] + [0.01] * 99 + [0.05]:
        time += seconds
        meter.updated(0.0025)
        meter.updated(0.0027)
        meter.presented(time, time)
    assert meter.frames[-1] == approx((0.05, 0.0052, 2))
    figures = meter.figures()
    assert (figures.fps, figures.low_fps, figures.steps_per_frame, figures.speed) == approx((100 / 1.04, 20, 2, 0.5))


@pytest.mark.parametrize("policy", ["variable", "steady", "low-latency"])
@pytest.mark.parametrize("hz", [50, 59.94, 144, 240])
def test_the_true_refresh_rate_is_measured(policy, hz):
    figures = metered(policy, Display("any", hz, reported_hz=0, draw=0.001, wake_up=0.0002))
    assert figures.vsync_blocks
    assert figures.measured_hz == approx(hz, rel=0.003)


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize("work", [0, 0.001, 0.003, 0.005])
def test_work_inside_present_is_not_taken_for_vsync(policy, work):
    figures = metered(policy, Display("rasteriser", reported_hz=0, sync="none", draw=0.0005, present_work=work))
    assert (figures.vsync_blocks, figures.measured_hz) == (False, 0)

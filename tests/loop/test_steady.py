from dataclasses import replace
from itertools import pairwise
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from arkanoid.lab.compare import figures_of
from arkanoid.lab.displays import DISPLAYS, Display
from arkanoid.lab.machine import Machine
from arkanoid.loop import POLICIES, STEP, run
from tests.loop.hosts import ScriptedHost, scripted, simulated

both = pytest.mark.parametrize("policy", ["steady", "low-latency"])
NO_VSYNC = Display("no vsync", sync="none")
RASTERISER = replace(NO_VSYNC, reported_hz=0, draw=0.0005)
HALF_RATE = Display("half rate, and sometimes a third", 75, 75, draw=0.0187, margin=0.0048)


def advances(machine):
    return [b.game_time - a.game_time for a, b in pairwise(machine.frames)]


@both
@pytest.mark.parametrize("display", DISPLAYS, ids=lambda display: display.name)
def test_speed_is_true_on_every_display(policy, display):
    assert figures_of(simulated(policy, display, 40)).speed == approx(1, abs=0.003)


@given(
    hz=st.floats(30, 250),
    reported=st.sampled_from([None, 0, 1, 60, 1000]),
    queued=st.booleans(),
    seed=st.integers(0, 999),
)
def test_any_rate_is_followed_smoothly_whatever_is_reported(hz, reported, queued, seed):
    display = Display("any", hz, round(hz) if reported is None else reported, draw=0.0005, wake_up=1e-4, queued=queued)
    figures = figures_of(simulated("steady", display, 8, seed))
    assert figures.fps == approx(hz, rel=0.001)
    assert figures.error_ms < 0.05


@both
@pytest.mark.parametrize("update", [0.01, 0.018, 0.04])
def test_a_costly_update_is_made_once_a_frame_at_true_speed(policy, update):
    display = Display("costly", update=update)
    figures = figures_of(simulated(policy, display, 20))
    assert figures.fps > 0.98 * figures_of(simulated("variable", display, 20)).fps
    assert figures.speed == approx(1, abs=0.01) and figures.error_ms < 0.2


def input_age_ms(machine):
    return 1e3 * fmean(frame.shown - frame.polled for frame in machine.frames if frame.shown > 3)


@pytest.mark.parametrize(("hz", "draw"), [(200, 0.006), (240, 0.005), (280, 0.004), (360, 0.003)])
def test_an_unreported_display_too_fast_for_the_computer_is_not_paced_at_60(hz, draw):
    machine = simulated("steady", Display("fast", hz, 0, draw=draw, draw_spread=0.05), 5)
    assert figures_of(machine).fps == approx(hz / 2, rel=0.01)


@both
@given(times=st.lists(st.floats(0, 0.3), min_size=1, max_size=150), vsync=st.booleans(), rate=st.floats(0, 1000))
def test_any_timing_gives_short_steps_a_few_at_a_time_and_a_valid_alpha(policy, times, vsync, rate):
    host = scripted(policy, times, vsync=vsync, refresh_rate=rate)
    assert all(0 <= dt < 1.11 * STEP for dt in host.values("update"))
    assert all(0 <= alpha <= 1 for alpha in host.values("draw"))
    assert all(seconds >= 0 for seconds in host.values("sleep"))
    assert "u" * 10 not in "".join(kind[0] for kind, _ in host.calls)


@both
@pytest.mark.parametrize("display", [Display("60 Hz"), NO_VSYNC], ids=lambda display: display.name)
def test_a_hitch_causes_no_jump_and_is_repaid(policy, display):
    class Hitching(Machine):
        def draw(self, alpha):
            self.time += 0.1 * (len(self.frames) == 300)
            super().draw(alpha)

    machine = Hitching(display, 25)
    run(machine, policy)
    assert max(advances(machine)[200:]) < 1.06 * STEP
    assert figures_of(machine).speed == approx(1, abs=0.001)


def test_a_hitch_is_repaid_only_up_to_its_limit():
    host = scripted("steady", [STEP] * 100 + [2.0] + [STEP] * 1500)
    steps = host.values("update")
    assert max(steps) < 1.08 * STEP
    assert sum(steps) - len(steps) * STEP == approx(0.15, abs=0.005)


def test_the_debt_of_many_hitches_in_a_row_stops_growing_at_twice_that_limit():
    policy = POLICIES["steady"](ScriptedHost([STEP] * 100 + [2.0] * 6))
    while policy.step():
        pass
    assert policy.debt == approx(0.3)


@both
def test_updates_slower_than_real_time_do_not_spiral(policy):
    class Slow(Machine):
        def update(self, dt):
            self.time += 1.5 * dt
            super().update(dt)

    machine = Slow(Display("60 Hz"), 20)
    run(machine, policy)
    assert max(b.shown - a.shown for a, b in pairwise(machine.frames)) < 0.25


@both
@pytest.mark.parametrize(
    ("interlude", "fps"),
    [
        (Display("", 144), 144),
        (Display("", 120), 120),
        (Display("", 50), 50),
        (NO_VSYNC, 60),
        (Display("", draw=0.022), 30),
    ],
)
def test_an_unreported_change_is_followed_there_and_back(policy, interlude, fps):
    machine = simulated(policy, Display("60 Hz", interlude=interlude), 30)
    assert figures_of(machine, 12, 20).fps == approx(fps, rel=0.02)
    assert figures_of(machine, 23.5, 30).fps == approx(60, rel=0.02)
    assert figures_of(machine).speed == approx(1, abs=0.003)


def test_vsync_is_followed_again_after_a_pause_has_shifted_its_beat():
    class Pausing(Machine):
        def poll(self):
            self._refresh -= 0.102 * (5 < self.time < 9)  # time spent idle is left out of the clock
            return super().poll()

    machine = Pausing(Display("144 Hz", 144, 0), 20)
    run(machine)
    assert figures_of(machine, 12).fps == approx(144, rel=0.005)


def test_turning_vsync_off_and_moving_to_a_reported_monitor_take_effect():
    machine = Machine(NO_VSYNC, 10)
    policy = POLICIES["steady"](machine)
    while policy.step():
        if machine.time > 5:
            machine.vsync = False
            machine.refresh_rate = 100
    assert figures_of(machine, 1, 5).fps == approx(60, abs=0.1)
    assert figures_of(machine, 5.1).fps == approx(100, abs=0.1)


@pytest.mark.parametrize("work", [0.0002, 0.001, 0.003, 0.005])
@pytest.mark.parametrize("spread", [0, 0.1, 0.25])
def test_a_software_rasteriser_is_not_taken_for_vsync(work, spread):
    machine = simulated("steady", replace(RASTERISER, present_work=work, draw_spread=spread), 8)
    assert figures_of(machine, 0.3).fps == approx(60, abs=0.3)


@pytest.mark.parametrize("sleeps", [{}, {"oversleep_share": 0.22}, {"reported_hz": 1}, {"reported_hz": 1000}])
def test_paced_frames_are_even_with_fresh_input_and_little_spinning(sleeps):
    display = replace(NO_VSYNC, **sleeps)
    machine = simulated("steady", display)
    figures = figures_of(machine)
    assert figures.fps == approx(60, abs=0.05)
    assert figures.error_ms < 0.1
    assert input_age_ms(machine) < 1e3 * display.draw + 3.5
    assert figures.busy * STEP < display.draw + (0.1 * STEP if display.oversleep_share else 6 * display.oversleep)


@pytest.mark.parametrize("stalled", ["draw", "present"])
def test_paced_frames_do_not_race_after_a_spell_of_stalls(stalled):
    class Loaded(Machine):
        def draw(self, alpha):
            self.time += self.stall("draw")
            super().draw(alpha)

        def present(self):
            self.time += self.stall("present")
            super().present()

        def stall(self, call):
            return 0.012 * (call == stalled and 2 < self.time < 6 and len(self.frames) % 3 == 0)

    machine = Loaded(replace(NO_VSYNC, reported_hz=50), 9)
    run(machine)
    shown = [frame.shown for frame in machine.frames if frame.shown > 1]
    assert max(12 / (b - a) for a, b in zip(shown, shown[12:], strict=False)) < 54


@given(hz=st.floats(45, 250), seed=st.integers(0, 999))
def test_a_press_shows_about_as_soon_as_with_variable_steps(hz, seed):
    display = Display("any", hz, round(hz), draw=0.001, wake_up=1e-4)
    steady, variable = (figures_of(simulated(policy, display, 4, seed)).input_ms for policy in ("steady", "variable"))
    assert steady < variable + 1.5


@pytest.mark.parametrize("hz", [59.94, 60, 144])
def test_a_frame_costs_one_update(hz):
    host = scripted("steady", [1 / hz] * 100 + [0.1] + [1 / hz] * 100, refresh_rate=round(hz))
    assert len(host.values("update")) == len(host.values("draw"))


@given(hz=st.floats(30, 250), step=st.floats(0.002, 0.1))
def test_fixed_steps_are_interpolated_to_even_motion_at_true_speed(hz, step):
    machine = Machine(Display("any", hz, round(hz), draw=0.0005, wake_up=1e-4), 4)
    run(machine, step=step)
    figures = figures_of(machine, 2)
    assert figures.error_ms < 0.05
    assert figures.speed == approx(1, abs=0.002)


def test_low_latency_shows_input_within_half_a_refresh():
    assert input_age_ms(simulated("low-latency", Display("60 Hz"))) < 8


@pytest.mark.parametrize("display", [d for d in DISPLAYS if d.sync == "vsync"] + [HALF_RATE], ids=lambda d: d.name)
def test_low_latency_loses_under_two_percent_of_frames(display):
    fps = {policy: figures_of(simulated(policy, display, 40)).fps for policy in ("steady", "low-latency")}
    assert fps["low-latency"] > 0.98 * fps["steady"]


def test_low_latency_backs_off_at_half_of_the_display_rate():
    machine = simulated("low-latency", Display("60 Hz", draw=0.012, draw_spread=0.03, margin=0.007), 20)
    assert figures_of(machine, 10).fps == approx(30, abs=0.1)


@pytest.mark.parametrize("hz", [60, 144])
@pytest.mark.parametrize(
    ("first", "second", "tolerance"),
    [("variable", "steady", 0.001), ("steady", "low-latency", 0.0001), ("steady", "variable", STEP)],
)
def test_swapping_policies_does_not_jump(hz, first, second, tolerance):
    machine = Machine(Display("any", hz, hz), 6)
    old = POLICIES[first](machine)
    while machine.time < 4.1:
        old.step()
    swapped_at = len(machine.frames) - 1
    new = POLICIES[second](machine)
    new.take_over(old)
    new.run()
    assert advances(machine)[swapped_at] == approx(1 / hz, abs=tolerance)

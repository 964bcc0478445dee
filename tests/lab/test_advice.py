"""These tests check that the lab recommends only what its figures support, and says when it cannot judge."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arkanoid.lab.advice import CANNOT_JUDGE, advise
from arkanoid.lab.displays import own_display
from arkanoid.lab.figures import Figures
from arkanoid.lab.report import write_report
from arkanoid.lab.study import study_capture, study_displays
from arkanoid.lab.tables import as_json, as_text
from arkanoid.loop import POLICIES
from tests.lab.test_captures import mangohud, text

PERFECT = Figures(
    error_ms=0.0,
    chance_ms=0.0,
    speed=1.0,
    fps=60.0,
    refresh_hz=60.0,
    input_ms=25.0,
    busy=0.1,
    longest_ms=17.0,
    spirals=False,
    worst=(),
    frame_times=(),
)


def advice_on(**changes_by_policy):
    return advise({policy: {"any": replace(PERFECT, **changes)} for policy, changes in changes_by_policy.items()})


def named(*names):
    return {name: POLICIES[name] for name in names}


def test_an_even_slideshow_is_never_preferred_and_is_marked_everywhere(tmp_path):
    study = study_displays(named("accumulator", "balatro"), [own_display(sync="compositor", update_ms=15.5)])
    (slideshow,) = study.results["accumulator"].values()
    (fluent,) = study.results["balatro"].values()
    assert slideshow.error_ms < fluent.error_ms / 2
    assert study.advice.recommended == "balatro"
    (remark,) = [paragraph for paragraph in study.advice.paragraphs if "accumulator" in paragraph]
    assert remark.startswith("Too few frames are drawn")
    write_report(study, tmp_path)
    assert "slideshow" in as_text(study)
    assert "<td>slideshow</td>" in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert f"· {slideshow.fps:.0f} FPS" in (tmp_path / "errors.svg").read_text(encoding="utf-8")


def test_half_rate_may_win_and_its_price_is_named():
    advice = advice_on(full={"error_ms": 8}, half={"fps": 29.97})
    assert advice.recommended == "half"
    assert "0.00 ms at 30 FPS, against 8.00 ms at 60 FPS for full" in advice.paragraphs[0]


@pytest.mark.parametrize(
    ("default", "mine"),
    [
        ({"error_ms": 0.4}, {"error_ms": 0.01}),
        ({"error_ms": 11}, {"error_ms": 10}),
        ({"error_ms": 3, "chance_ms": 0.7}, {"error_ms": 1.5, "chance_ms": 0.7}),
    ],
    ids=["too small to see", "a small share", "within chance"],
)
def test_a_difference_that_does_not_matter_does_not_displace_the_default(default, mine):
    advice = advice_on(steady=default, mine=mine)
    assert advice.recommended == "steady"
    assert "against" not in advice.paragraphs[0]
    assert "too small to matter" in advice.paragraphs[1]


def test_a_quicker_policy_is_offered_only_if_it_is_nearly_as_even():
    def offered(error_ms):
        advice = advice_on(steady={"error_ms": 5}, quick={"error_ms": error_ms, "input_ms": 10})
        return "try quick" in " ".join(advice.paragraphs)

    assert offered(5.8)
    assert not offered(9)


def test_one_spike_makes_an_error_less_certain_than_steady_jitter_does():
    display = own_display()
    jitter, spike = (
        study_displays(named("variable"), [shown_on]).results["variable"][display.name]
        for shown_on in (display, replace(display, hitch_at=(10,), hitch=0.1))
    )
    assert jitter.chance_ms < 0.1 * jitter.error_ms
    assert spike.chance_ms > 0.3 * spike.error_ms


RUNS = st.fixed_dictionaries(
    {"error_ms": st.floats(0, 30), "fps": st.floats(1, 60), "speed": st.sampled_from([1, 1, 0.9, 2.4])}
)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.fixed_dictionaries({"steady": RUNS, "second": RUNS, "third": RUNS}))
def test_whatever_is_recommended_keeps_true_speed_and_a_fair_frame_rate(runs):
    advice = advice_on(**runs)
    assert bool(advice.recommended) != bool(advice.cannot_judge)
    if advice.recommended:
        chosen = runs[advice.recommended]
        assert chosen["speed"] == 1
        assert chosen["fps"] > 23
        assert chosen["fps"] > 0.48 * max(run["fps"] for run in runs.values())


def assert_refuses(study, words, folder):
    write_report(study, folder)
    for output in (as_text(study), (folder / "report.html").read_text(encoding="utf-8"), str(as_json(study))):
        one_line = " ".join(output.split())
        assert CANNOT_JUDGE in one_line
        assert words in one_line
        assert "Start with" not in one_line
    assert as_json(study)["recommended"] is None
    assert words in " ".join(as_json(study)["cannot_judge"])


@pytest.mark.parametrize(
    ("policies", "display", "words"),
    [
        (POLICIES, own_display(draw_ms=100), "The computer is overloaded"),
        (named("fixed", "tick"), own_display(draw_ms=10, update_ms=18), "None of these policies keeps both true speed"),
        (named("variable"), own_display(), "Only one policy was run"),
    ],
)
def test_the_lab_says_when_it_cannot_judge_a_display(policies, display, words, tmp_path):
    assert_refuses(study_displays(policies, [display]), words, tmp_path)


def test_a_slow_display_is_not_taken_for_an_overloaded_computer():
    assert study_displays(named("variable", "balatro"), [own_display(hz=20)]).advice.recommended


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (mangohud([16] * 6), "too few frames: 6 usable"),
        (mangohud([2] * 400), "too short"),
        (mangohud([5] * 400, every=100), "only samples"),
        (mangohud([100] * 400), "ran at 10.0 FPS"),
        (text("MsBetweenPresents,Frame Gen Multiplier", [[10, 2]] * 400), "frame generation off"),
    ],
    ids=["six frames", "under a second", "samples", "overloaded", "generated frames"],
)
def test_the_lab_says_when_it_cannot_judge_a_capture(loaded, content, words, tmp_path):
    study = study_capture(named("variable", "balatro"), loaded(content))
    assert_refuses(study, words, tmp_path)
    assert "balatro" not in as_text(study)


def test_a_capture_of_a_few_seconds_earns_advice(loaded):
    study = study_capture(named("variable", "fixed"), loaded(mangohud([10] * 400)))
    assert as_json(study)["recommended"] == "variable"
    assert as_json(study)["cannot_judge"] == []

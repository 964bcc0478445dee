"""The advice that `probe` gives for what it has measured."""

from dataclasses import replace

import pytest

from arkanoid.lab.probe_findings import Findings, Trial

EVEN = Trial(frames=37, fps=60, speed=1, error_ms=0.2, median_ms=0.1)
UNEVEN = replace(EVEN, error_ms=3, median_ms=2)


def found(steady, tick, cpu_share=1.0):
    return Findings(60, 60, True, False, 0.1, 0.3, cpu_share, {"steady": steady, "tick": tick})


def test_a_rival_is_recommended_only_if_it_is_clearly_more_even():
    assert found(UNEVEN, EVEN).recommended == "tick"
    assert found(replace(EVEN, error_ms=0.6, median_ms=0.5), EVEN).recommended == "steady"
    assert found(replace(EVEN, error_ms=9), EVEN).recommended == "steady"  # one hitch


@pytest.mark.parametrize("flaw", [{"fps": 10}, {"fps": 30}, {"speed": 0.8}])
def test_a_slideshow_or_a_wrong_speed_is_never_recommended(flaw):
    assert found(UNEVEN, replace(EVEN, **flaw)).recommended == "steady"


@pytest.mark.parametrize(
    ("findings", "reason"),
    [
        (found(UNEVEN, EVEN, cpu_share=0.4), "40% of a core"),
        (found(replace(UNEVEN, fps=41), EVEN), "41 of 60 frames"),
        (found(replace(UNEVEN, frames=6), EVEN), "Only 6 frames"),
    ],
)
def test_it_says_when_it_cannot_judge(findings, reason):
    assert findings.as_json()["recommended"] is None
    assert reason in findings.as_json()["cannot_judge"]
    assert reason in findings.as_text()
    assert "Recommended" not in findings.as_text()

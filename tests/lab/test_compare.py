"""These tests run policies on the simulated displays, and read the tables and the report."""

import csv
import json
import math
import re
import threading
from pathlib import Path
from xml.etree import ElementTree

import pytest
from pytest import approx

from arkanoid.lab import charts
from arkanoid.lab.advice import advise
from arkanoid.lab.compare import compare, try_out
from arkanoid.lab.displays import COSTLY_UPDATE, EVERY_DISPLAY, Display, own_display
from arkanoid.lab.figures import mean_error_ms
from arkanoid.lab.machine import Machine
from arkanoid.lab.report import write_report
from arkanoid.lab.stories import STORIES
from arkanoid.lab.study import Study
from arkanoid.lab.tables import as_text
from arkanoid.loop import POLICIES, Policy, PolicyError


@pytest.fixture(scope="module")
def results():
    return compare(POLICIES)


def test_the_lab_finds_what_arithmetic_predicts(results):
    assert results["fixed"]["144 Hz"].speed == approx(143.86 / 60, rel=0.001)
    assert results["fixed"]["50 Hz, reported as 60"].error_ms == approx(1000 / 50 - 1000 / 60)
    assert results["tick"]["50 Hz, reported as 60"].speed == approx(50 / 60)
    assert results["tick"]["60 Hz"].error_ms == approx(0, abs=1e-6)


def test_steady_has_under_half_of_the_error_of_any_published_policy(results):
    published = set(POLICIES) - {"steady", "low-latency"}
    assert 2 * mean_error_ms(results["steady"]) < min(mean_error_ms(results[name]) for name in published)


def test_the_chart_in_the_manual_is_up_to_date(results):
    assert (Path(__file__).parents[2] / "docs" / "loops.svg").read_text(encoding="utf-8") == charts.error_map(results)


def test_the_table_names_every_policy_and_display_and_the_report_can_explain_them(results):
    text = as_text(Study(POLICIES, results, [], advise(results)))
    assert all(name in text for name in [*POLICIES, *STORIES])
    assert list(STORIES) == [display.name for display in EVERY_DISPLAY]


def test_only_the_policies_that_always_catch_up_spiral(results):
    spirals = {(name, d) for name, runs in results.items() for d, figures in runs.items() if figures.spirals}
    assert spirals == {("semi-fixed", COSTLY_UPDATE.name), ("accumulator", COSTLY_UPDATE.name)}


def test_a_spiral_too_steep_for_two_frames_in_the_run_still_has_figures():
    figures = try_out("any", POLICIES["accumulator"], Machine(own_display(update_ms=50), 24))
    assert figures.spirals
    assert figures.speed == approx(1 / 3, abs=0.01)


class TenStepsASecond(Policy):
    """This policy draws every frame, and updates only ten times a second."""

    carried = 0.0

    def step(self):
        going = self.host.poll()
        self.carried += self.lap()
        while self.carried >= 0.1:
            self.host.update(0.1)
            self.carried -= 0.1
        self.host.draw(1.0)
        self.host.present()
        return going


def test_a_press_waits_to_be_read_then_for_an_update_then_for_the_display():
    results = compare({"slow": TenStepsASecond, "variable": POLICIES["variable"]}, [Display("any", 100, wake_up=0)])
    assert results["slow"]["any"].input_ms == approx(100 / 2 + 10, abs=0.5)
    assert results["variable"]["any"].input_ms == approx(10 / 2 + 10 - 1, abs=0.2)  # it naps before it reads


def test_the_advice_follows_the_figures(results):
    advice = " ".join(advise(results).paragraphs)
    assert advice.startswith("Start with steady.")
    assert "wrong speed with fixed" in advice
    assert "avoid semi-fixed and accumulator" in advice
    assert advise({name: results[name] for name in ("fixed", "variable", "balatro")}).recommended == "balatro"
    swapped = results | {"steady": results["accumulator"], "low-latency": results["tick"], "mine": results["steady"]}
    assert advise(swapped).recommended == "mine"


def test_frames_beyond_the_displays_rate_earn_no_advice():
    assert advise(compare(POLICIES, [own_display(sync="none")])).recommended == "steady"


def test_the_report_is_self_contained_and_keeps_names_as_text(results, tmp_path):
    name = "=a<b></script>&,é"
    folder = tmp_path / "new" / "folder"
    policies = {name: type("Mine", (), {"__doc__": "Keeps dt <b> 1."}), "accumulator": POLICIES["accumulator"]}
    renamed = {name: results["tick"], "accumulator": results["accumulator"]}
    write_report(Study(policies, renamed, ["<b>"], advise(renamed)), folder)
    page = (folder / "report.html").read_text(encoding="utf-8")
    assert all(
        text in page for text in ("=a&lt;b&gt;&lt;/script&gt;&amp;,é", "Keeps dt &lt;b&gt; 1.", "spiral of death")
    )
    assert not any(text in page for text in ("<b>", "src=", "href="))
    assert page.count("</script>") == 1
    lanes = json.loads(re.search(r"DISPLAYS = (.*);", page)[1])
    assert [[lane["name"] for lane in display] for display in lanes] == [list(policies)] * len(EVERY_DISPLAY)
    assert lanes[0][0]["frames"][:2] == [[0, 0], [16.7, 16.7]]
    assert name in ElementTree.parse(folder / "errors.svg").getroot().itertext()
    rows = list(csv.DictReader((folder / "figures.csv").read_text(encoding="utf-8").splitlines()))
    assert len(rows) == 2 * len(EVERY_DISPLAY)
    assert (rows[0]["policy"], rows[0]["display"], float(rows[0]["fps"])) == (f"'{name}", "60 Hz", 60)


def refusal(step):
    with pytest.raises(PolicyError) as caught:
        compare({"mine": type("Mine", (Policy,), {"step": lambda policy: step(policy.host)})})
    return str(caught.value)


@pytest.mark.parametrize(
    ("step", "words"),
    [
        (lambda host: 1 / 0, "ZeroDivisionError: division by zero ("),
        (lambda host: host.sleep("long"), "TypeError"),
        (lambda host: True, "never ends"),
        (lambda host: host.present() or True, "never ends"),
        (lambda host: host.sleep(0.01) or host.poll() or True, "never ends"),
        (lambda host: host.sleep(0.01) or host.poll(), "shows no frames"),
        (lambda host: host.draw(1) or host.present() or host.poll(), "never moves the picture"),
        (lambda host: [host.update(0.01) for _ in iter(int, 1)], "never ends"),
        (lambda host: None, "stops early"),
        (lambda host: host.update(math.nan) or host.draw(1) or host.present() or host.poll(), "not a finite number"),
    ],
)
def test_a_faulty_policy_is_explained(step, words):
    assert words in refusal(step)


def test_a_policy_that_hangs_is_left_behind(monkeypatch):
    monkeypatch.setattr("arkanoid.lab.compare.PATIENCE_SECONDS", 0.05)
    released = threading.Event()
    assert "hangs" in refusal(lambda host: not released.wait())
    released.set()

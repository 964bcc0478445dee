"""A study runs policies on simulated displays or on a capture, and holds all that the lab then prints or writes."""

from collections.abc import Sequence
from dataclasses import dataclass

from arkanoid.lab.advice import Advice, advise, refuse
from arkanoid.lab.captures import findings
from arkanoid.lab.captures.capture import Capture
from arkanoid.lab.captures.replay import replay
from arkanoid.lab.compare import RUN_SECONDS, compare
from arkanoid.lab.displays import Display
from arkanoid.lab.figures import WARM_UP_SECONDS, Results
from arkanoid.loop import Policy


@dataclass(frozen=True)
class Study:
    """A study is the one source of the text, the JSON and the report, so they cannot disagree."""

    policies: dict[str, type[Policy]]
    results: Results
    about: list[str]  # paragraphs on what the policies ran on
    advice: Advice
    capture: Capture | None = None

    @property
    def has_meaningful_figures(self) -> bool:
        """Return whether to show the policies' figures. Those from an unfit capture would only mislead."""
        return not (self.capture and findings.why_unfit_for_advice(self.capture))


def study_displays(policies: dict[str, type[Policy]], displays: Sequence[Display]) -> Study:
    results = compare(policies, displays)
    where = f"{len(displays)} simulated displays" if len(displays) > 1 else f"a simulated display: {displays[0].name}"
    about = (
        f"Each policy ran for {RUN_SECONDS:g} s on {where}. The first {WARM_UP_SECONDS:g} s are left out. "
        "No figure here comes from a real monitor."
    )
    return Study(policies, results, [about], advise(results))


def study_capture(policies: dict[str, type[Policy]], capture: Capture) -> Study:
    results, how_replayed = replay(capture, policies)
    about = findings.describe(capture)
    if reasons := findings.why_unfit_for_advice(capture):
        return Study(policies, results, about, refuse(reasons), capture)
    about.append(findings.describe_replay(capture, how_replayed))
    return Study(policies, results, about, advise(results), capture)

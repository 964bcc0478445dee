"""This module turns a study into rows, into text for the terminal and into JSON."""

from collections.abc import Callable
from functools import partial
from statistics import median
from textwrap import fill

from arkanoid.lab.captures import findings
from arkanoid.lab.fairness import flaw_of
from arkanoid.lab.figures import Figures, Results, count_true_speeds, displays_of, mean_error_ms, median_input_ms
from arkanoid.lab.study import Study

Rows = list[list[str]]  # the first is the heading
Cell = Callable[[Figures], str]

ERROR_MEANING = (
    "Animation error is how much the game time in a frame differs from the real time since the last frame. "
    "For something that moves at 1,000 pixels a second, 1 ms of error is one pixel. Smaller is better."
)
PUBLIC_FIGURES = ("error_ms", "speed", "fps", "input_ms", "busy", "longest_ms")
CELLS: dict[str, Cell] = {
    "error ms": lambda run: f"{run.error_ms:.2f}",
    "game speed": lambda run: f"{run.speed:.1%}",
    "FPS": lambda run: f"{run.fps:.1f}",
    "press to picture ms": lambda run: f"{run.input_ms:.1f}",
    "longest frame ms": lambda run: f"{run.longest_ms:.0f}",
    "busy": lambda run: f"{run.busy:.0%}",
}
_wrap = partial(fill, width=100, break_on_hyphens=False)


def has_several_displays(results: Results) -> bool:
    return len(displays_of(results)) > 1


def summary(results: Results) -> Rows:
    """Return a table with a row for each policy."""
    return _summary_of_all_displays(results) if has_several_displays(results) else _summary_of_one_display(results)


def by_display(results: Results, cell: Cell) -> Rows:
    """Return a table of one figure, with a row for each display and a column for each policy."""
    rows = [["display", *results]]
    for display in displays_of(results):
        rows.append([display, *(cell(runs[display]) for runs in results.values())])
    return rows


def as_text(study: Study) -> str:
    parts = [_wrap(paragraph) for paragraph in study.about]
    if has_several_displays(study.results):
        parts.append("Animation error, RMS in ms. A star marks a wrong speed or too few frames.")
        parts.append(_aligned(_starred_errors(study.results)))
        parts.append("Over all displays")
    if study.has_meaningful_figures:
        parts.append(_aligned(summary(study.results)))
        parts.append(_wrap(ERROR_MEANING))
    bullets = [_wrap(paragraph, initial_indent="- ", subsequent_indent="  ") for paragraph in study.advice.paragraphs]
    parts.append("\n".join(bullets))
    return "\n\n".join(parts)


def as_json(study: Study) -> dict[str, object]:
    advice = {
        "advice": study.advice.paragraphs,
        "recommended": study.advice.recommended,
        "cannot_judge": list(study.advice.cannot_judge),
    }
    if study.capture:
        return findings.as_json(study.capture, study.results) | advice
    policies = {}
    for policy, runs in study.results.items():
        displays = {display: public_figures(study.results, policy, display) for display in runs}
        policies[policy] = {"error_ms": mean_error_ms(runs), "displays": displays}
    return {"policies": policies, **advice}


def public_figures(results: Results, policy: str, display: str) -> dict[str, float]:
    """Return the figures of one run that the JSON and the CSV file hold."""
    return {name: getattr(results[policy][display], name) for name in PUBLIC_FIGURES}


def _summary_of_one_display(results: Results) -> Rows:
    (display,) = displays_of(results)
    rows = [["policy", *CELLS, "flaw"]]
    for policy, runs in results.items():
        cells = [cell(runs[display]) for cell in CELLS.values()]
        rows.append([policy, *cells, flaw_of(results, policy, display) or ""])
    return rows


def _summary_of_all_displays(results: Results) -> Rows:
    rows = [["policy", "error ms", "true speed on", "press to picture ms", "longest frame ms", "busy"]]
    for policy, runs in results.items():
        rows.append(
            [
                policy,
                f"{mean_error_ms(runs):.3f}",
                f"{count_true_speeds(runs)} of {len(runs)}",
                f"{median_input_ms(runs):.1f}",
                f"{max(run.longest_ms for run in runs.values()):.0f}",
                f"{median(run.busy for run in runs.values()):.0%}",
            ]
        )
    return rows


def _starred_errors(results: Results) -> Rows:
    rows = [["display", *(f"{policy} " for policy in results)]]
    for display in displays_of(results):
        row = [display]
        for policy, runs in results.items():
            mark = "*" if flaw_of(results, policy, display) else " "
            row.append(f"{runs[display].error_ms:.2f}{mark}")
        rows.append(row)
    return rows


def _aligned(rows: Rows) -> str:
    """Lay out rows as text, with the first column to the left and the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for label, *cells in rows:
        padded = map(str.rjust, cells, widths[1:])
        lines.append("  ".join([label.ljust(widths[0]), *padded]).rstrip())
    return "\n".join(lines)

"""Results as rows, and rows as text for the terminal or as JSON."""

from collections.abc import Callable
from functools import partial
from statistics import median
from textwrap import fill

from arkanoid.lab.advice import advise, input_ms, true_speeds
from arkanoid.lab.figures import Figures, Results, mean_error_ms

Rows = list[list[str]]  # the first is the heading
Cell = Callable[[Figures], str]

ERROR_MEANING = (
    "Animation error is how far a frame's step in game time is from its time on screen. "
    "Each millisecond of it puts something that moves at 1,000 pixels a second one pixel out of step."
)
PUBLIC_FIGURES = ("error_ms", "speed", "fps", "input_ms", "busy", "longest_ms")
CELLS: dict[str, Cell] = {
    "error ms": lambda figures: f"{figures.error_ms:.2f}",
    "game speed": lambda figures: f"{figures.speed:.1%}",
    "FPS": lambda figures: f"{figures.fps:.1f}",
    "press to picture ms": lambda figures: f"{figures.input_ms:.1f}",
    "longest frame ms": lambda figures: f"{figures.longest_ms:.0f}",
    "busy": lambda figures: f"{figures.busy:.0%}",
}
_fill = partial(fill, width=100, break_on_hyphens=False)


def has_several_displays(results: Results) -> bool:
    return len(next(iter(results.values()))) > 1


def summary(results: Results) -> Rows:
    """A row for each policy."""
    if not has_several_displays(results):
        rows = [[name, *(cell(f) for cell in CELLS.values())] for name, runs in results.items() for f in runs.values()]
        return [["policy", *CELLS], *rows]
    rows = [["policy", "error ms", "true speed on", "press to picture ms", "longest frame ms", "busy"]]
    for name, runs in results.items():
        rows.append(
            [
                name,
                f"{mean_error_ms(runs):.3f}",
                f"{true_speeds(results, name)} of {len(runs)}",
                f"{input_ms(results, name):.1f}",
                f"{max(figures.longest_ms for figures in runs.values()):.0f}",
                f"{median(figures.busy for figures in runs.values()):.0%}",
            ]
        )
    return rows


def by_display(results: Results, cell: Cell) -> Rows:
    displays = next(iter(results.values()))
    rows = [[display, *(cell(runs[display]) for runs in results.values())] for display in displays]
    return [["display", *results], *rows]


def as_text(results: Results, about: list[str]) -> str:
    parts = [_fill(paragraph) for paragraph in about]
    if has_several_displays(results):
        parts += ["Animation error, RMS in ms", _aligned(by_display(results, CELLS["error ms"])), "Over all displays"]
    advice = (_fill(words, initial_indent="- ", subsequent_indent="  ") for words in advise(results))
    return "\n\n".join([*parts, _aligned(summary(results)), _fill(ERROR_MEANING), "\n".join(advice)])


def as_json(results: Results) -> dict[str, object]:
    policies = {
        name: {
            "error_ms": mean_error_ms(runs),
            "displays": {d: {key: getattr(figures, key) for key in PUBLIC_FIGURES} for d, figures in runs.items()},
        }
        for name, runs in results.items()
    }
    return {"policies": policies, "advice": advise(results)}


def _aligned(rows: Rows) -> str:
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join("  ".join([row[0].ljust(first), *map(str.rjust, row[1:], others)]) for row in rows)

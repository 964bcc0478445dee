"""What a set of results means for someone who has to choose a loop."""

from collections.abc import Iterator
from statistics import median

from arkanoid.lab.figures import Results, mean_error_ms
from arkanoid.loop import DEFAULT

EVEN_MS = 0.5  # half a pixel at 1,000 pixels a second
TIE_SHARE = 0.15  # of the error; closer policies are equally smooth
QUICKER_MS = 2.0
LOW_RATE_SHARE = 0.49  # of the highest useful frame rate: every second refresh is fair, but hardly drawing is not
NAMED_DISPLAYS = 3


def advise(results: Results) -> list[str]:
    best, *equals = _smoothest(results)
    return [
        *([_choice(results, best, equals)] if len(results) > 1 else []),
        *_quicker(results, best),
        *_beaten(results, best),
        *_beyond_help(results),
        *_wrong_speeds(results),
        *_spirals(results),
    ]


def input_ms(results: Results, policy: str) -> float:
    """A median, because one spiral would decide a mean."""
    return median(figures.input_ms for figures in results[policy].values())


def true_speeds(results: Results, policy: str) -> int:
    return sum(figures.true_speed for figures in results[policy].values())


def _displays(results: Results) -> list[str]:
    return list(next(iter(results.values())))


def _contenders(results: Results) -> list[str]:
    """The policies that usually keep true speed and a fair frame rate, as far as any does."""
    names = [name for name, runs in results.items() if not all(run.spirals for run in runs.values())] or list(results)
    most = max(true_speeds(results, name) for name in names)
    names = [name for name in names if true_speeds(results, name) >= 0.9 * most]
    rates = {name: median(min(run.fps, run.refresh_hz) for run in results[name].values()) for name in names}
    return [name for name in names if rates[name] >= LOW_RATE_SHARE * max(rates.values())]


def _smoothest(results: Results) -> list[str]:
    """The default comes first among equals, because the next display may tell them apart."""
    errors = {name: mean_error_ms(results[name]) for name in _contenders(results)}
    equals = [name for name, error in errors.items() if error <= (1 + TIE_SHARE) * min(errors.values())]
    return sorted(equals, key=lambda name: (name != DEFAULT, errors[name]))


def _choice(results: Results, best: str, equals: list[str]) -> str:
    error, count = mean_error_ms(results[best]), len(_displays(results))
    if count > 1:
        words = f"keeps true speed on {true_speeds(results, best)} of the {count} displays, with a typical error"
        words += f" of {error:.2f} ms"
    else:
        (run,) = results[best].values()
        words = f"runs the game at {run.speed:.1%} speed and {run.fps:.0f} FPS, with an error of {run.error_ms:.2f} ms"
    rougher = [(mean_error_ms(results[name]), name) for name in _contenders(results)]
    if rival := min((entry for entry in rougher if entry[0] > 1.5 * error), default=None):
        words += f", against {rival[0]:.2f} for {rival[1]}"
    return f"Start with {best}. It {words}." + (f" About as smooth here: {_list(equals)}." if equals else "")


def _quicker(results: Results, best: str) -> Iterator[str]:
    limit = max(2 * mean_error_ms(results[best]), EVEN_MS)
    smooth = [name for name in _contenders(results) if mean_error_ms(results[name]) <= limit]
    quickest = min(smooth, key=lambda name: input_ms(results, name))
    theirs, ours = input_ms(results, quickest), input_ms(results, best)
    if theirs < ours - QUICKER_MS:
        yield (
            f"If response matters most, try {quickest}: a press shows after {theirs:.0f} ms instead of {ours:.0f}, "
            f"at an error of {mean_error_ms(results[quickest]):.2f} ms."
        )


def _beaten(results: Results, best: str) -> Iterator[str]:
    wins = []
    for display, ours in results[best].items():
        fair = [(runs[display].error_ms, name) for name, runs in results.items() if runs[display].true_speed]
        error, name = min(fair, default=(ours.error_ms, best))
        if error < min(ours.error_ms - EVEN_MS, ours.error_ms / 1.5):
            how = (
                f"{error:.2f} ms at {results[name][display].fps:.0f} FPS against {ours.error_ms:.2f} at {ours.fps:.0f}"
            )
            wins.append((ours.error_ms - error, f'On "{display}", {name} is smoother: {how}.'))
    yield from (words for _, words in sorted(wins, reverse=True)[:NAMED_DISPLAYS])


def _beyond_help(results: Results) -> Iterator[str]:
    displays = _displays(results)
    rough = [f'"{d}"' for d in displays if min(runs[d].error_ms for runs in results.values()) > 2 * EVEN_MS]
    if rough:
        where = f"on {_list(rough)}" if len(displays) > 1 else "here"
        yield (
            f"No policy gets under {2 * EVEN_MS:g} ms {where}. "
            "A loop cannot foresee a frame that comes late: look for what makes it late."
        )


def _wrong_speeds(results: Results) -> Iterator[str]:
    count = len(_displays(results))
    wrong = {name: [run.speed for run in runs.values() if not run.true_speed] for name, runs in results.items()}
    often = [
        f"{name} ({speeds[0]:.0%})"
        if count == 1
        else f"{name} (on {len(speeds)} displays, from {min(speeds):.0%} to {max(speeds):.0%})"
        for name, speeds in wrong.items()
        if len(speeds) > count / 10
    ]
    if often:
        yield f"The game runs at the wrong speed with {_list(often)}."


def _spirals(results: Results) -> Iterator[str]:
    longest = {name: f.longest_ms for name, runs in results.items() for f in runs.values() if f.spirals}
    if longest:
        yield (
            f"If an update can take longer than the time that it covers, avoid {_list(list(longest))}: "
            f"frames grew to {max(longest.values()) / 1e3:.1f} s, and were still growing."
        )


def _list(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))

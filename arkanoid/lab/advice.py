"""The advice says which loop to choose from a set of results, or why the lab cannot judge."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from arkanoid.lab.fairness import NOTICEABLE_MS, SLIDESHOW_FPS, Flaw, beats, flaw_of, is_slideshow, sound_runs
from arkanoid.lab.figures import Figures, Results, count_true_speeds, displays_of, mean_error_ms, median_input_ms
from arkanoid.loop import DEFAULT

CONTENDER_SHARE = 0.9  # a contender is sound on this share of as many displays as the soundest policy
OFTEN_SHARE = 0.1  # of the displays; a flaw on more than this is worth a warning
QUICKER_MS = 2.0
ROUGH_MS = 1.0
MOST_NAMED_DISPLAYS = 3
CANNOT_JUDGE = "The lab cannot judge which policy is best."


@dataclass(frozen=True)
class Advice:
    """Advice names the policy to start with, unless there are reasons why the lab cannot judge."""

    paragraphs: list[str]
    recommended: str | None = None
    cannot_judge: Sequence[str] = ()


def refuse(reasons: Sequence[str], warnings: Sequence[str] = ()) -> Advice:
    """Return advice that recommends nothing, and says why."""
    return Advice([" ".join([CANNOT_JUDGE, *reasons]), *warnings], cannot_judge=reasons)


def advise(results: Results) -> Advice:
    warnings = [*_wrong_speeds(results), *_low_rates(results), *_spirals(results)]
    contenders = _contenders(results)
    if reason := _why_none_can_be_chosen(results, contenders):
        return refuse([reason], warnings)
    equals = [policy for policy in contenders if _is_a_match(results, policy, contenders[0])]
    # The default comes first among equals, because the next display may tell them apart.
    best = DEFAULT if DEFAULT in equals else equals[0]
    paragraphs = [
        _choice(results, best, [policy for policy in contenders if not _is_a_match(results, policy, best)]),
        *_too_close(best, equals),
        *_quicker(results, best, contenders),
        *_exceptions(results, best),
        *_beyond_help(results),
        *warnings,
    ]
    return Advice(paragraphs, recommended=best)


def in_words(items: Sequence[str]) -> str:
    """Join items as "a, b and c"."""
    if len(items) == 1:
        return items[0]
    return f"{', '.join(items[:-1])} and {items[-1]}"


def _contenders(results: Results) -> list[str]:
    """Return the policies that are sound on most displays, the most even first."""
    displays = displays_of(results)
    counts = {policy: sum(not flaw_of(results, policy, display) for display in displays) for policy in results}
    enough = CONTENDER_SHARE * max(counts.values())
    contenders = [policy for policy, count in counts.items() if count >= enough and count > len(displays) / 2]
    return sorted(contenders, key=lambda policy: mean_error_ms(results[policy]))


def _why_none_can_be_chosen(results: Results, contenders: list[str]) -> str | None:
    every_run = [run for runs in results.values() for run in runs.values()]
    if all(is_slideshow(run.fps, run.refresh_hz) for run in every_run):
        best_fps = max(run.fps for run in every_run)
        return (
            f"The computer is overloaded: no policy here draws more than {best_fps:.1f} FPS, and under "
            f"{SLIDESHOW_FPS:g} FPS any loop is a slideshow. Make drawing or updating cheaper first."
        )
    if len(results) == 1:
        return "Only one policy was run, so there is nothing to compare it with."
    if not contenders:
        where = "on most displays" if len(displays_of(results)) > 1 else "here"
        return f"None of these policies keeps both true speed and a good frame rate {where}."
    return None


def _is_a_match(results: Results, policy: str, rival: str) -> bool:
    """Return whether a policy beats its rival on at least as many displays as it is beaten."""
    displays = displays_of(results)
    wins = sum(beats(results, policy, rival, display) for display in displays)
    losses = sum(beats(results, rival, policy, display) for display in displays)
    return wins >= losses


def _error_and_rate(run: Figures) -> str:
    """Give an error with its frame rate, so that nobody overlooks what evenness has cost."""
    return f"{run.error_ms:.2f} ms at {run.fps:.0f} FPS"


def _choice(results: Results, best: str, beaten: list[str]) -> str:
    displays = displays_of(results)

    def error_of(policy: str) -> str:
        if len(displays) == 1:
            return _error_and_rate(results[policy][displays[0]])
        return f"{mean_error_ms(results[policy]):.2f} ms"

    if len(displays) == 1:
        merit = f"keeps true speed, with an error of {error_of(best)}"
    else:
        where = f"on {count_true_speeds(results[best])} of the {len(displays)} displays"
        merit = f"keeps true speed {where}, with a typical error of {error_of(best)}"
    if beaten:
        merit += f", against {error_of(beaten[0])} for {beaten[0]}"
    return f"Start with {best}. It {merit}."


def _too_close(best: str, equals: list[str]) -> Iterator[str]:
    if len(equals) > 1:
        remark = f" {best} is recommended because it is the default." if best == DEFAULT else ""
        yield (
            f"The differences in evenness between {in_words(equals)} are too small to matter, or could be chance."
            + remark
        )


def _quicker(results: Results, best: str, contenders: list[str]) -> Iterator[str]:
    """Name a policy that answers a press sooner and is still nearly as even."""
    our_error_ms = mean_error_ms(results[best])
    allowance_ms = min(our_error_ms, ROUGH_MS)
    most_error_ms = max(our_error_ms + allowance_ms, NOTICEABLE_MS)
    even = [policy for policy in contenders if mean_error_ms(results[policy]) <= most_error_ms]
    quickest = min(even, key=lambda policy: median_input_ms(results[policy]))
    their_ms = median_input_ms(results[quickest])
    our_ms = median_input_ms(results[best])
    if their_ms < our_ms - QUICKER_MS:
        yield (
            f"For the least input lag, try {quickest}: a press shows after {their_ms:.0f} ms instead of "
            f"{our_ms:.0f}, at an error of {mean_error_ms(results[quickest]):.2f} ms."
        )


def _exceptions(results: Results, best: str) -> list[str]:
    """Name the displays on which another policy beats the recommended one by the most."""
    gains = {}
    for display, ours in results[best].items():
        winners = {policy: runs[display] for policy, runs in results.items() if beats(results, policy, best, display)}
        if not winners:
            continue
        winner = min(winners, key=lambda policy: winners[policy].error_ms)
        comparison = f"{_error_and_rate(winners[winner])}, against {_error_and_rate(ours)} for {best}"
        if flaw := flaw_of(results, best, display):
            comparison += f" ({flaw})"
        gains[f'On "{display}", {winner} does better: {comparison}.'] = ours.error_ms - winners[winner].error_ms
    return sorted(gains, key=gains.__getitem__, reverse=True)[:MOST_NAMED_DISPLAYS]


def _beyond_help(results: Results) -> Iterator[str]:
    displays = displays_of(results)
    rough = []
    for display in displays:
        errors = [run.error_ms for run in sound_runs(results, display).values()]
        if errors and min(errors) > ROUGH_MS:
            rough.append(f'"{display}"')
    if rough:
        where = f"on {in_words(rough)}" if len(displays) > 1 else "here"
        yield (
            f"No policy has an error under {ROUGH_MS:g} ms at true speed and a good frame rate {where}. "
            "A loop cannot foresee a frame that comes late: look for what makes it late."
        )


def _wrong_speeds(results: Results) -> Iterator[str]:
    display_count = len(displays_of(results))
    offenders = []
    for policy, runs in results.items():
        speeds = [run.speed for run in runs.values() if not run.true_speed]
        if len(speeds) <= OFTEN_SHARE * display_count:
            continue
        if display_count == 1:
            offenders.append(f"{policy} ({speeds[0]:.1%})")
        else:
            offenders.append(f"{policy} (on {len(speeds)} displays, from {min(speeds):.0%} to {max(speeds):.0%})")
    if offenders:
        yield f"The game runs at the wrong speed with {in_words(offenders)}."


def _low_rates(results: Results) -> Iterator[str]:
    """Name the policies that often draw too few frames where another draws enough."""
    displays = displays_of(results)
    playable = [display for display in displays if sound_runs(results, display)]
    offenders = []
    for policy, runs in results.items():
        slow = [name for name in playable if flaw_of(results, policy, name) in (Flaw.SLIDESHOW, Flaw.LOW_RATE)]
        if len(slow) > OFTEN_SHARE * len(displays):
            detail = f"on {len(slow)} displays" if len(displays) > 1 else f"{runs[slow[0]].fps:.0f} FPS"
            offenders.append(f"{policy} ({detail})")
    if offenders:
        yield f"Too few frames are drawn with {in_words(offenders)}. A small error does not make up for that."


def _spirals(results: Results) -> Iterator[str]:
    longest_ms = {policy: run.longest_ms for policy, runs in results.items() for run in runs.values() if run.spirals}
    if longest_ms:
        yield (
            f"If an update can take longer than the time that it covers, avoid {in_words(list(longest_ms))}: "
            f"frames grew to {max(longest_ms.values()) / 1e3:.1f} s, and were still growing."
        )

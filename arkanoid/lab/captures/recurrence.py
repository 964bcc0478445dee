"""This module finds the events that come back at a regular period, among others that come at random.

Any two events suggest a period. The search steps on by that period, and at each beat it looks for another event. One
that is there adds evidence: the more, the less likely it was to fall so near the beat by chance. A beat without one
takes evidence away. A period is believed only if chance would rarely give so much evidence to any of those tried.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, product

FEWEST_EVENTS = 4
LEAST_ODDS = 200  # in favour of a period, for each pair that suggests one; random lists then pass under 1 time in 100
RELIABILITIES = (0.95, 0.65)  # the share of its beats on which a cause shows; each is tried
SHARED_BEAT_SHARE = 0.8  # a period is halved if other series have events half-way between this share of its beats
MOST_MISSED_BEATS = 6  # in a row
# How far from its beat an event may be, as shares of the period. Each is tried.
LOOSENESS = (0.0, 0.015, 0.03, 0.06, 0.1, 0.16)
WIDENING = 1.5  # once a period is believed, it also takes the events that are this much further out
DRIFT_SHARE = 0.6  # of an event's lateness carries over to the next beat, as it does in a timer that restarts
SAME_PERIOD_SHARE = 0.05
# These bound the time that the search takes in a long list.
MOST_STARTS = 30
PARTNERS = 10  # each start is paired with this many later events
TRIAL_EVENTS = 120  # a period is tried on this many events, and only the best is followed through the whole list
MOST_SEARCHES = 12


@dataclass(frozen=True)
class Series:
    """A series is a number of events that keep one period."""

    times: list[float]
    period: float
    tolerance: float  # how far from its beat an event may be
    reliability: float  # the share of its beats that are expected to have an event
    evidence: float  # the logarithm of how much better the period explains the events than chance does


def find_series(times: list[float], resolution: float) -> list[Series]:
    """Return the regular series among events in ascending order. `resolution` is how exact their times are."""
    found: list[Series] = []
    explained: set[float] = set()
    for _ in range(MOST_SEARCHES):
        series = _strongest_series(times, explained, resolution)
        if series is None:
            break
        explained.update(series.times)
        _add_or_join(found, series)
    return found


def _strongest_series(times: list[float], explained: set[float], resolution: float) -> Series | None:
    unexplained = [time for time in times if time not in explained]
    pairs = list(_pairs(unexplained))
    trials = []
    for index, partner in pairs:
        events = unexplained[index : index + TRIAL_EVENTS]
        period = partner - events[0]
        tolerances = {max(share * period, resolution) for share in LOOSENESS}
        for tolerance, reliability in product(tolerances, RELIABILITIES):
            seed = Series([events[0], partner], period, tolerance, reliability, evidence=0.0)
            trials.append(_extend(seed, events))
    trials = [trial for trial in trials if len(trial.times) >= FEWEST_EVENTS]
    best = max(trials, key=lambda trial: trial.evidence, default=None)
    if best is None or best.evidence < math.log(LEAST_ODDS * len(pairs)):
        return None
    widened = replace(best, tolerance=WIDENING * best.tolerance, reliability=min(RELIABILITIES))
    forwards = _extend(widened, unexplained)
    backwards = _extend(_mirrored(forwards), _negated(unexplained))
    return _with_shared_beats(_mirrored(backwards), sorted(explained))


def _pairs(times: list[float]) -> Iterator[tuple[int, float]]:
    """Yield the index of an event and the time of a later one, for events from all through the list."""
    step = max(math.ceil(len(times) / MOST_STARTS), 1)
    for index in range(0, len(times), step):
        for partner in times[index + 1 : index + 1 + PARTNERS]:
            yield index, partner


def _extend(series: Series, events: list[float]) -> Series:
    """Follow a series into later events, and end it where its evidence is greatest."""
    times = list(series.times)
    period = series.period
    tolerance = series.tolerance
    evidence = series.evidence
    best_count = len(times)
    best_period = period
    best_evidence = evidence
    beats = round((times[-1] - times[0]) / period)
    beat = times[-1]
    missed = 0
    while missed <= MOST_MISSED_BEATS and beat < events[-1]:
        beat += period
        beats += 1
        event = _nearest(events, beat)
        if abs(event - beat) <= tolerance and event > times[-1]:
            evidence += math.log(series.reliability / _chance_of_hit(events, beat, period, tolerance))
            times.append(event)
            period = (event - times[0]) / beats
            beat += DRIFT_SHARE * (event - beat)
            missed = 0
        else:
            evidence += math.log(1 - series.reliability)
            missed += 1
        if evidence > best_evidence:
            best_count = len(times)
            best_period = period
            best_evidence = evidence
    return replace(series, times=times[:best_count], period=best_period, evidence=best_evidence)


def _chance_of_hit(events: list[float], beat: float, period: float, tolerance: float) -> float:
    """Return the chance that one of the events near a beat would be on it, had they fallen at random.

    Only events within half a period count, so that a burst of random events is not taken for a series.
    """
    nearby = bisect_right(events, beat + period / 2) - bisect_left(events, beat - period / 2)
    chance_of_one = min(2 * tolerance / period, 1.0)
    return 1 - (1 - chance_of_one) ** max(nearby, 1)


def _with_shared_beats(series: Series, explained: list[float]) -> Series:
    """Halve the period of a series whose every second event fell on the same frame as one of another series."""
    if not explained:
        return series
    halfway = [(earlier + later) / 2 for earlier, later in pairwise(series.times)]
    shared = [time for time in halfway if abs(_nearest(explained, time) - time) <= series.tolerance]
    chances = [_chance_of_hit(explained, time, series.period, series.tolerance) for time in shared]
    if len(shared) < SHARED_BEAT_SHARE * len(halfway) or LEAST_ODDS * math.prod(chances) > 1:
        return series
    return replace(series, period=series.period / 2)


def _add_or_join(found: list[Series], new: Series) -> None:
    """Add a series to the list, or join it to one that it carries on after a break in the beat."""
    for index, old in enumerate(found):
        same_period = math.isclose(old.period, new.period, rel_tol=SAME_PERIOD_SHARE)
        overlapping_count = sum(abs(_nearest(old.times, time) - time) < old.period for time in new.times)
        if same_period and overlapping_count < len(new.times) / 2:
            found[index] = replace(old, times=sorted(old.times + new.times))
            return
    found.append(new)


def _nearest(times: list[float], time: float) -> float:
    index = bisect_left(times, time)
    if index == len(times) or (index > 0 and time - times[index - 1] < times[index] - time):
        return times[index - 1]
    return times[index]


def _mirrored(series: Series) -> Series:
    """Return the series with time running backwards."""
    return replace(series, times=_negated(series.times))


def _negated(times: list[float]) -> list[float]:
    return [-time for time in reversed(times)]

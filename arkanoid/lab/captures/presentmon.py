"""This module reads frames from PresentMon's columns, which OCAT, FrameView and CapFrameX also use."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from math import isclose, isnan, nan
from typing import NamedTuple

from arkanoid.lab.captures.present import Present
from arkanoid.lab.captures.table import Table

OPTIONAL_COLUMNS = (
    "msinpresentapi",
    "msuntildisplayed",
    "msbetweendisplaychange",
    "dropped",
    "timeinseconds",
    "msanimationerror",
    "animationerror",
    "msbetweensimulationstart",
    "framegenmultiplier",
)
LEFT_OUT_TIMES = 1.5  # when the clock moves on by this many times a row's own interval, rows have been left out
BURST_SHARE = 0.25  # of its time on screen; a frame that is presented this soon after the last is part of a burst
WHOLE_COLUMN_TOLERANCE = 0.1


class _Row(NamedTuple):
    """A row holds one frame's cells. Times are in milliseconds, and NaN where the file does not give them."""

    between: float
    presenting: float
    latency: float
    gap: float
    error: float
    simulated: float  # the game time since the last row that gives one
    multiplier: float  # of frame generation
    dropped: float
    clock: float  # in seconds


class _GameClock:
    """The game's clock says how far game time has run ahead of the screen since it was last compared.

    A dropped frame has game time but no time on screen, and a generated frame may have the reverse.
    """

    def __init__(self) -> None:
        self._lead = 0.0
        self._started = False

    def advance(self, row: _Row) -> None:
        if row.simulated > 0:
            self._lead += row.simulated

    def error(self, row: _Row, gap: float) -> float:
        """Return the animation error of a frame that was shown, or NaN if it has none."""
        self._lead -= gap
        if not row.simulated > 0:
            return nan
        error = self._lead if self._started else nan
        self._lead = 0.0
        self._started = True
        return error


def has_display_times(table: Table) -> bool:
    return _filled(table, "msuntildisplayed", "msbetweendisplaychange", "displaylatency") is not None


def presents(table: Table) -> Iterator[Present]:
    """Read versions 1, and 2.3 or later, whose rows run from one call of present to the next."""
    latencies = _filled(table, "msuntildisplayed")
    gaps = _filled(table, "msbetweendisplaychange")
    errors = _filled(table, "msanimationerror", "animationerror")
    simulated = _simulated_times(table)
    game_clock = _GameClock()
    now = 0.0  # when the row's present was called
    last_clock = nan
    last_presenting = last_started = last_shown = nan
    for row in _rows(table, latencies, gaps, errors, simulated):
        if isnan(row.between):
            last_presenting = last_started = last_shown = nan
            yield Present(interval=nan, elapsed=nan, work=nan, presenting=nan, latency=0.0)
            continue
        by_clock = 1e3 * (row.clock - last_clock)
        last_clock = row.clock
        elapsed = by_clock if by_clock > LEFT_OUT_TIMES * row.between else row.between
        now += elapsed
        presenting = row.presenting if row.presenting > 0 else 0.0
        # PresentMon takes a game to read its clock as the previous present returns.
        started = now - row.between + last_presenting
        work = max(row.between - (presenting if isnan(last_presenting) else last_presenting), 0.0)
        last_presenting = presenting
        game_clock.advance(row)
        if _was_dropped(row, has_latencies=latencies is not None, has_gaps=gaps is not None):
            yield Present(row.between / 1e3, elapsed / 1e3, work / 1e3, presenting / 1e3)
            continue
        latency = row.latency if row.latency > 0 else presenting
        gap = row.gap if row.gap > 0 else now + latency - last_shown
        if errors:
            step = gap + row.error
        elif simulated:
            step = gap + game_clock.error(row, gap)
        else:
            step = started - last_started
        last_started = started
        last_shown = now + latency
        yield Present(
            interval=row.between / 1e3,
            elapsed=elapsed / 1e3,
            work=work / 1e3,
            presenting=presenting / 1e3,
            latency=latency / 1e3,
            gap=gap / 1e3,
            step=step / 1e3,
            generated=row.multiplier > 1 or (simulated is not None and _looks_generated(row, gap)),
        )


def presents_of_version_2(table: Table) -> Iterator[Present]:
    """Read versions 2.0 to 2.2, whose rows run from the start of one frame's work to the next."""
    busy = table.columns["cpubusy"]
    waits = table.columns["cpuwait"]
    last_waits = [waits[0], *waits]
    ages = table.columns.get("displaylatency", ())  # from the start of the work to the screen
    like_version_1 = {
        "msbetweenpresents": [wait + work for wait, work in zip(last_waits, busy, strict=False)],
        "msinpresentapi": waits,
        "msuntildisplayed": [age - work if age > 0 else nan for age, work in zip(ages, busy, strict=False)],
        "animationerror": table.columns.get("animationerror", ()),
    }
    return presents(Table(like_version_1))


def _rows(table: Table, *found: Sequence[float] | None) -> Iterable[_Row]:
    """Return the table's rows. `found` holds the columns from `latency` to `simulated`, or None for a missing one."""
    columns = table.columns
    unknown = repeat(nan)
    drops = columns.get("dropped", ())
    # Version 1 can leave dropped frames out, and then only its clock has their time.
    clock = columns.get("timeinseconds", unknown) if drops else unknown
    return map(
        _Row,
        columns["msbetweenpresents"],
        columns.get("msinpresentapi", unknown),
        *(column or unknown for column in found),
        columns.get("framegenmultiplier", unknown),
        unknown if all(drops) else drops,  # CapFrameX marks every frame as dropped where PresentMon did not say
        clock,
    )


def _was_dropped(row: _Row, has_latencies: bool, has_gaps: bool) -> bool:
    if row.dropped > 0:
        return True
    if has_latencies and isnan(row.latency):  # whatever else the row says, it never reached the screen
        return True
    return (has_latencies or has_gaps) and not (row.latency > 0 or row.gap > 0)


def _looks_generated(row: _Row, gap: float) -> bool:
    """Return whether a frame has no game time of its own, or was presented in a burst and held back for the screen."""
    return not row.simulated > 0 or row.between < BURST_SHARE * gap


def _filled(table: Table, *names: str) -> Sequence[float] | None:
    """Return the first of these columns that says anything. CapFrameX writes zeros where it has no figures."""
    for name in names:
        column = table.columns.get(name, ())
        if any(value and not isnan(value) for value in column):
            return column
    return None


def _simulated_times(table: Table) -> Sequence[float] | None:
    """Return the game's own steps, if they add up to the capture's length. Some games report them only at times."""
    steps = table.columns.get("msbetweensimulationstart")
    if not steps:
        return None
    game_ms = sum(step for step in steps if step > 0)
    real_ms = sum(between for between in table.columns["msbetweenpresents"] if between > 0)
    return steps if isclose(game_ms, real_ms, rel_tol=WHOLE_COLUMN_TOLERANCE) else None

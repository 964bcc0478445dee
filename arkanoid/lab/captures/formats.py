"""This module lists the formats of capture, and reads frames from MangoHud's log and from our own."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, repeat
from math import nan
from statistics import median

from arkanoid.lab.captures import presentmon
from arkanoid.lab.captures.present import Present
from arkanoid.lab.captures.table import Table

IDLE_SECONDS = 0.1  # the game waits this long between the frames of a menu that stands still
SAMPLING_TOLERANCE = 0.1  # rows are samples if the clock between them usually differs from their time by this share

NO_DISPLAY_TIMES = (
    "The file has no display times, so the error is an estimate. It assumes that each frame was shown at once, "
    "and that the game moved by the measured time."
)
NO_SHOWN_COLUMN = (
    "This log has no column `shown`, so the error counts the game's updates and not the picture, "
    "which overstates it for a policy that interpolates."
)


@dataclass(frozen=True)
class Format:
    """A format says how to know one tool's file, and how to read frames from it."""

    name: str
    required_columns: tuple[str, ...]
    optional_columns: tuple[str, ...]
    presents: Callable[[Table], Iterator[Present]]
    caveat: Callable[[Table], str]  # what the file cannot tell, or an empty string


def _presentmon_caveat(table: Table) -> str:
    return "" if presentmon.has_display_times(table) else NO_DISPLAY_TIMES


def _differences(values: Sequence[float]) -> list[float]:
    """Return each value less the one before it, and NaN for the first."""
    return [value - last for last, value in pairwise([nan, *values])]


def _mangohud(table: Table) -> Iterator[Present]:
    in_microseconds = _is_in_microseconds(table)
    unit = 1e-6 if in_microseconds else 1e-3
    frame_times = [time * unit for time in table.columns["frametime"]]
    row_times = _times_between_samples(table, frame_times, in_microseconds) or frame_times
    for (last, seconds), elapsed in zip(pairwise([nan, *frame_times]), row_times, strict=True):
        yield Present(seconds, elapsed, work=seconds, presenting=0.0, latency=0.0, gap=seconds, step=last)


def _is_in_microseconds(table: Table) -> bool:
    """Return whether frame times are in microseconds, as in older releases. The rate beside them gives that away."""
    products = [fps * time for fps, time in zip(table.columns["fps"], table.columns["frametime"], strict=True)]
    known = [product for product in products if product > 0]
    return bool(known) and median(known) > 30_000  # between 1,000 for milliseconds and 1,000,000 for microseconds


def _times_between_samples(table: Table, frame_times: list[float], in_microseconds: bool) -> list[float] | None:
    """Return the seconds before each row by MangoHud's clock, or None if the rows are simply its frames."""
    steps = [nanoseconds * 1e-9 for nanoseconds in _differences(table.columns.get("elapsed", ()))]
    ratios = [step / seconds for step, seconds in zip(steps, frame_times, strict=False) if step > 0 and seconds > 0]
    if not ratios:
        return None
    ratio = median(ratios)
    scale = 1e3 if in_microseconds and ratio < 0.2 else 1.0  # the oldest releases count microseconds here too
    if abs(scale * ratio - 1) <= SAMPLING_TOLERANCE:
        return None
    return [scale * step for step in steps]


def _frame_log(table: Table) -> Iterator[Present]:
    """Read our own frame log. The columns `in_pause` and `in_menu` have been worked out from the screen's name."""
    columns = table.columns
    steps = _differences(columns["shown"]) if "shown" in columns else columns["dt"]
    rows = zip(
        _differences(columns["time"]),
        steps,
        columns.get("present", repeat(0.0)),
        columns["in_pause"],
        columns["in_menu"],
        strict=False,
    )
    for clock_step, step, in_present, in_pause, in_menu in rows:
        gap = clock_step if clock_step >= 0 else nan  # the clock starts again where logs are joined
        presenting = min(in_present, gap) if in_present > 0 else 0.0
        yield Present(
            interval=gap,
            elapsed=gap,
            work=gap - presenting,
            presenting=presenting,
            latency=presenting,
            gap=gap,
            step=step,
            resting=bool(in_pause or (in_menu and gap >= IDLE_SECONDS)),
        )


def _frame_log_caveat(table: Table) -> str:
    return "" if "shown" in table.columns else NO_SHOWN_COLUMN


PRESENTMON = Format(
    name="PresentMon",
    required_columns=("msbetweenpresents",),
    optional_columns=presentmon.OPTIONAL_COLUMNS,
    presents=presentmon.presents,
    caveat=_presentmon_caveat,
)
PRESENTMON_2 = Format(
    name="PresentMon",
    required_columns=("cpubusy", "cpuwait"),
    optional_columns=("displaylatency", "animationerror"),
    presents=presentmon.presents_of_version_2,
    caveat=_presentmon_caveat,
)
MANGOHUD = Format(
    name="MangoHud",
    required_columns=("fps", "frametime"),
    optional_columns=("elapsed",),
    presents=_mangohud,
    caveat=lambda _table: NO_DISPLAY_TIMES,
)
FRAME_LOG = Format(
    name="Frame log",
    required_columns=("time", "dt"),
    optional_columns=("shown", "present"),
    presents=_frame_log,
    caveat=_frame_log_caveat,
)
FORMATS = (PRESENTMON, PRESENTMON_2, MANGOHUD, FRAME_LOG)


def format_with(names: Collection[str]) -> Format | None:
    """Return the first format whose required columns are all among these names."""
    return next((known for known in FORMATS if all(name in names for name in known.required_columns)), None)

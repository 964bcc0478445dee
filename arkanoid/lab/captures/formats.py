"""What each tool's columns say about a frame."""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, repeat
from math import isnan, nan
from statistics import fmean, median
from typing import NamedTuple

from arkanoid.lab.captures.table import Table

IDLE_SECONDS = 0.1  # the game waits this long between the frames of a menu that stands still


class Present(NamedTuple):
    """One frame, in seconds. What is not known is NaN."""

    interval: float  # since the last frame was presented; infinite in a pause
    work: float  # from the end of the last present to the start of this one
    presenting: float
    latency: float  # from the start of present to the screen; NaN if the frame was dropped
    gap: float  # since the last frame that was shown
    step: float  # of game time, likewise


@dataclass(frozen=True)
class Format:
    name: str
    needs: tuple[str, ...]  # the columns by which it is known
    takes: tuple[str, ...]  # those that it reads if they are there
    presents: Callable[[Table], Iterator[Present]]
    caveat: Callable[[Table], str]


GUESSED = (
    "The file has no display times, so the error is an estimate: it takes each frame to be shown as it is presented, "
    "and the game to advance by the measured time."
)
SAMPLED = (
    "The log holds only samples of the frames, so the errors are rough: each sample is taken to follow the one before. "
    "Record with log_interval=0 to log every frame."
)
UNDRAWN = (
    "This log has no column `shown`, so the error counts the game's updates and not the picture, "
    "which overstates it for a policy that interpolates."
)


def _filled(table: Table, *names: str) -> Sequence[float] | None:
    """The first of these columns that says anything: CapFrameX writes zeros where it has no figures."""
    columns = (table.columns.get(name, ()) for name in names)
    return next((column for column in columns if any(value and not isnan(value) for value in column)), None)


def _presentmon(table: Table) -> Iterator[Present]:
    """Versions 1 and 2.3, whose rows run from one call of present to the next."""
    columns = table.columns
    latencies, gaps = _filled(table, "msuntildisplayed"), _filled(table, "msbetweendisplaychange")
    errors = _filled(table, "msanimationerror", "animationerror")
    # CapFrameX marks every frame as dropped where PresentMon did not say.
    drops = columns["dropped"] if not all(columns.get("dropped", ())) else repeat(0.0)
    # Version 1 can leave dropped frames out, and then only its clock has their time.
    clock = columns.get("timeinseconds", repeat(nan)) if "dropped" in columns else repeat(nan)
    rows = zip(
        columns["msbetweenpresents"],
        columns.get("msinpresentapi", repeat(0.0)),
        latencies or repeat(nan),
        gaps or repeat(nan),
        errors or repeat(nan),
        drops,
        clock,
        strict=False,
    )
    handed, last_time = 0.0, nan
    last_presenting = last_started = last_shown = nan
    for between, presenting, latency, gap, error, dropped, time in rows:
        presenting = presenting if presenting > 0 else 0.0
        if isnan(between):
            last_presenting = last_started = last_shown = nan
            yield Present(nan, nan, nan, 0.0, nan, nan)
            continue
        elapsed, last_time = 1e3 * (time - last_time), time
        handed += elapsed if elapsed > 1.5 * between else between
        # PresentMon takes a game to read its clock as the previous present returns.
        started = handed - between + last_presenting
        work = max(between - (presenting if isnan(last_presenting) else last_presenting), 0.0)
        last_presenting = presenting
        if dropped > 0 or ((latencies or gaps) and not (latency > 0 or gap > 0)):
            yield Present(between / 1e3, work / 1e3, presenting / 1e3, nan, nan, nan)
            continue
        latency = latency if latency > 0 else presenting
        gap = gap if gap > 0 else handed + latency - last_shown
        # Its own figure is better where there is one: some games tell it their true time.
        step = gap + error if errors else started - last_started
        last_started, last_shown = started, handed + latency
        yield Present(between / 1e3, work / 1e3, presenting / 1e3, latency / 1e3, gap / 1e3, step / 1e3)


def _presentmon_2(table: Table) -> Iterator[Present]:
    """Versions 2.0 to 2.2, whose rows run from the start of one frame's work to the next."""
    columns = table.columns
    busy, waits = columns["cpubusy"], columns["cpuwait"]
    like_version_1 = {
        "msbetweenpresents": [work + wait for work, wait in zip(busy, [waits[0], *waits], strict=False)],
        "msinpresentapi": waits,
        "msuntildisplayed": [
            age - work if age > 0 else nan for age, work in zip(columns.get("displaylatency", ()), busy, strict=False)
        ],
        "animationerror": columns.get("animationerror", ()),
    }
    return _presentmon(Table(like_version_1))


def _presentmon_caveat(table: Table) -> str:
    return "" if _filled(table, "msuntildisplayed", "msbetweendisplaychange", "displaylatency") else GUESSED


def _in_microseconds(table: Table) -> bool:
    """Older releases of MangoHud write microseconds, which the rate beside them gives away."""
    products = [fps * time for fps, time in zip(table.columns["fps"], table.columns["frametime"], strict=True)]
    return median([product for product in products if product > 0] or [0]) > 30_000


def _mangohud(table: Table) -> Iterator[Present]:
    unit = 1e-6 if _in_microseconds(table) else 1e-3
    for last, time in pairwise([nan, *table.columns["frametime"]]):
        yield Present(time * unit, time * unit, 0.0, 0.0, time * unit, last * unit)


def _mangohud_caveat(table: Table) -> str:
    unit = 1e3 if _in_microseconds(table) else 1e6  # `elapsed` is in nanoseconds
    rows = zip(pairwise(table.columns.get("elapsed", ())), table.columns["frametime"][1:], strict=False)
    sampled = [b - a > 1.5 * unit * time for (a, b), time in rows]
    return SAMPLED if sampled and fmean(sampled) > 0.5 else GUESSED


def _frame_log(table: Table) -> Iterator[Present]:
    """`in_pause` and `in_menu` are worked out from the screen's name."""
    columns = table.columns
    shown = columns.get("shown")
    rows = zip(
        pairwise([nan, *columns["time"]]),
        (b - a for a, b in pairwise([nan, *shown])) if shown else columns["dt"],
        columns.get("present", repeat(0.0)),
        columns["in_pause"],
        columns["in_menu"],
        strict=False,
    )
    for (last, time), step, presenting, in_pause, in_menu in rows:
        gap = time - last if time >= last else nan
        presenting = min(presenting, gap) if presenting > 0 else 0.0
        resting = in_pause or (in_menu and gap >= IDLE_SECONDS)
        yield Present(math.inf if resting else gap, gap - presenting, presenting, presenting, gap, step)


PRESENTMON = Format(
    "PresentMon",
    ("msbetweenpresents",),
    (
        *("msinpresentapi", "msuntildisplayed", "msbetweendisplaychange", "dropped", "timeinseconds"),
        *("msanimationerror", "animationerror"),
    ),
    _presentmon,
    _presentmon_caveat,
)
FRAME_LOG = Format(
    "Frame log",
    ("time", "dt"),
    ("shown", "present"),
    _frame_log,
    lambda table: UNDRAWN * ("shown" not in table.columns),
)
FORMATS = (
    PRESENTMON,
    Format(
        "PresentMon", ("cpubusy", "cpuwait"), ("displaylatency", "animationerror"), _presentmon_2, _presentmon_caveat
    ),
    Format("MangoHud", ("fps", "frametime"), ("elapsed",), _mangohud, _mangohud_caveat),
    FRAME_LOG,
)


def format_with(names: Collection[str]) -> Format | None:
    return next((known for known in FORMATS if all(name in names for name in known.needs)), None)

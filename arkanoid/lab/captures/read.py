"""This module opens a capture, tells its format and picks out the frames of its main process."""

import codecs
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from pathlib import Path
from typing import TextIO

import msgspec

from arkanoid.lab.captures.formats import FRAME_LOG, PRESENTMON, Format, format_with
from arkanoid.lab.captures.present import Present
from arkanoid.lab.captures.table import CaptureError, Table, find_heading, read_tables
from arkanoid.packs.format.errors import quoted

MAX_BYTES = 500 * 10**6  # an hour of PresentMon's widest rows at 360 FPS
SOURCE_COLUMNS = ("application", "processid", "swapchainaddress")
DESKTOP_PROCESSES = {"dwm.exe", "explorer.exe", "csrss.exe"}  # often busier than the game
PLAYING_SCREENS = {"play", "autoplay"}
GAME_SCREENS = {*PLAYING_SCREENS, "title", "pause", "editor"}
CLOCK_COLUMNS = ("time", "timeinseconds", "elapsed")
NEVER_NEGATIVE = ("msbetweenpresents", "cpubusy", "frametime")
UNKNOWN = "this is not a capture from PresentMon, CapFrameX or MangoHud, nor a frame log: their columns are missing"


@dataclass(frozen=True)
class Recording:
    """A recording holds the columns of one process, with a table for each run that the file has."""

    format: Format
    process: str  # empty where the file does not say
    runs: list[Table]
    others: int = 0  # processes and swap chains that are left out

    def presents(self) -> Iterator[Present]:
        return chain.from_iterable(map(self.format.presents, self.runs))


@dataclass(frozen=True)
class _Source:
    """A source is one swap chain of one process in a CSV file."""

    name: str
    process_id: str
    table: Table

    def is_called(self, process: str) -> bool:
        wanted = process.lower().removesuffix(".exe")
        return wanted in (self.name.lower().removesuffix(".exe"), self.process_id.lower())


class _Run(msgspec.Struct, rename="pascal"):
    """A run in a CapFrameX file has a list of numbers for each column."""

    capture_data: dict[str, msgspec.Raw]


class _Info(msgspec.Struct, rename="pascal"):
    """This part of a CapFrameX file describes the game and the computer."""

    process_name: str | None = None


class _CapFrameXFile(msgspec.Struct, rename="pascal"):
    """A CapFrameX file holds one or more runs of one game."""

    runs: list[_Run]
    info: _Info | None = None


def read(path: Path, process: str = "") -> Recording:
    """Read a capture. `process` is a name or an id; without it, the one with the most frames is taken."""
    if path.exists() and not path.is_file():  # a pipe would block for ever
        raise CaptureError(path, None, "this is not an ordinary file")
    if path.stat().st_size > MAX_BYTES:
        raise CaptureError(path, None, f"the file is larger than the limit of {MAX_BYTES // 10**6} MB")
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        start = file.read(1000)
        file.seek(0)
        if "\0" in start:
            raise CaptureError(path, 1, "the file is not UTF-8 text; save it again as CSV with that encoding")
        recording = _read_capframex(path) if start.lstrip().startswith("{") else _read_csv(path, file, process)
    for run in recording.runs:
        _check(path, run)
    return recording


def _read_capframex(path: Path) -> Recording:
    content = path.read_bytes().removeprefix(codecs.BOM_UTF8)
    try:
        document = msgspec.json.decode(content, type=_CapFrameXFile)
        runs = [_table_of(run) for run in document.runs]
    except (msgspec.ValidationError, RecursionError, UnicodeDecodeError) as error:
        raise CaptureError(path, None, f"this is not a CapFrameX capture ({error})") from error
    except msgspec.DecodeError as error:
        cause, _, place = str(error).partition(" (byte ")
        line = content.count(b"\n", 0, int(place.rstrip(")") or len(content))) + 1
        raise CaptureError(path, line, f"this is not valid JSON ({cause})") from error
    for number, run in enumerate(runs, 1):
        if not format_with(run.columns):
            raise CaptureError(path, None, f"run {number} has no MsBetweenPresents")
        if len(set(map(len, run.columns.values()))) > 1:
            raise CaptureError(path, None, f"the lists of run {number} differ in length")
    process = (document.info or _Info()).process_name or ""
    return Recording(replace(PRESENTMON, name="CapFrameX"), process, runs)


def _table_of(run: _Run) -> Table:
    wanted = {*PRESENTMON.required_columns, *PRESENTMON.optional_columns}
    wanted.remove("timeinseconds")  # in CapFrameX this is not always the time of present
    columns = {name.lower(): _numbers(raw) for name, raw in run.capture_data.items() if name.lower() in wanted}
    return Table({name: numbers for name, numbers in columns.items() if numbers})


def _numbers(raw: msgspec.Raw) -> list[float]:
    values = msgspec.json.decode(raw, type=list[float | bool | None] | None, strict=False)  # NaN is written as text
    return [math.nan if value is None else float(value) for value in values or ()]


def _read_csv(path: Path, file: TextIO, process: str) -> Recording:
    heading = find_heading(file, format_with)
    if not heading or not (known := format_with(heading.names)):
        raise CaptureError(path, 1, UNKNOWN)
    labels = ("screen",) if known is FRAME_LOG else SOURCE_COLUMNS
    tables = read_tables(path, file, heading, known.required_columns + known.optional_columns, labels)
    if not tables:
        raise CaptureError(path, heading.line, "no frames follow the names of the columns")
    if known is FRAME_LOG:
        return Recording(known, "", [_join_screens(tables)])
    sources = [_source_of(labels, table) for labels, table in tables.items()]
    chosen = [source for source in sources if not process or source.is_called(process)]
    if not chosen:
        names = sorted({quoted(source.name) for source in sources if source.name})
        there = ", ".join(names[:10]) or "none"
        raise CaptureError(path, None, f"there is no process {quoted(process)}; the file names {there}")
    games = [source for source in chosen if source.name.lower() not in DESKTOP_PROCESSES]
    main = max(games or chosen, key=lambda source: len(source.table))
    return Recording(known, main.name, [main.table], others=len(sources) - 1)


def _source_of(labels: tuple[str, ...], table: Table) -> _Source:
    name = labels[0].strip() if labels else ""
    process_id = labels[1].strip() if len(labels) > 1 else ""
    return _Source(name, process_id, table)


def _join_screens(tables: dict[tuple[str, ...], Table]) -> Table:
    """Return one table in the file's order, which says of each frame what kind of screen it showed."""
    screens = ["".join(labels).strip().lower() for labels in tables]
    is_our_game = not GAME_SCREENS.isdisjoint(screens)  # another game's screens mean nothing to us
    rows = []
    for screen, table in zip(screens, tables.values(), strict=True):
        in_pause = screen == "pause"
        in_menu = is_our_game and screen not in PLAYING_SCREENS
        for row in zip(table.lines, *table.columns.values(), strict=True):
            rows.append((*row, in_pause, in_menu))
    rows.sort()  # by line
    names = [*next(iter(tables.values())).columns, "in_pause", "in_menu"]
    lines, *columns = zip(*rows, strict=True)
    return Table(dict(zip(names, columns, strict=True)), lines)


def _check(path: Path, table: Table) -> None:
    """Refuse a table with impossible frame times, or whose rows are out of order."""

    def refuse(rows: Sequence[int], cause: str) -> CaptureError:
        if table.lines:
            return CaptureError(path, int(table.lines[rows[0]]), cause)
        return CaptureError(path, None, f"in frame {rows[0] + 1}, {cause}")

    for name in table.columns.keys() & NEVER_NEGATIVE:
        if wrong := [row for row, value in enumerate(table.columns[name]) if value < 0 or value == math.inf]:
            raise refuse(wrong, f"a frame cannot take {table.columns[name][wrong[0]]:g} ms (the column {name})")
    for name in table.columns.keys() & CLOCK_COLUMNS:
        backwards = [row for row, (last, time) in enumerate(pairwise(table.columns[name]), 1) if time < last]
        if len(backwards) > 1 + len(table) / 10:  # it starts again where captures are joined
            raise refuse(backwards, f"time runs backwards; sort the rows by the column {name} again")

"""From a file to the frames of its main process."""

import codecs
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from pathlib import Path
from typing import TextIO

import msgspec

from arkanoid.lab.captures.formats import FRAME_LOG, PRESENTMON, Format, Present, format_with
from arkanoid.lab.captures.table import CaptureError, Table, find_heading, read_tables
from arkanoid.packs.text import quoted

MAX_BYTES = 500 * 10**6  # an hour of PresentMon's widest rows at 360 FPS
SOURCE_COLUMNS = ("application", "processid", "swapchainaddress")
DESKTOP_PROCESSES = {"dwm.exe", "explorer.exe", "csrss.exe"}  # often busier than the game
PLAYING_SCREENS = {"play", "autoplay"}
GAME_SCREENS = {*PLAYING_SCREENS, "title", "pause", "editor"}
CLOCK_COLUMNS = ("time", "timeinseconds", "elapsed")
NEVER_NEGATIVE = ("msbetweenpresents", "cpubusy", "frametime")
UNKNOWN = "this is not a capture from PresentMon, CapFrameX or MangoHud, nor a frame log: no line names their columns"


@dataclass(frozen=True)
class Recording:
    format: Format
    process: str  # empty where the file does not say
    runs: list[Table]
    others: int = 0  # processes and swap chains that are left out

    def presents(self) -> Iterator[Present]:
        return chain.from_iterable(map(self.format.presents, self.runs))


class _Run(msgspec.Struct, rename="pascal"):
    capture_data: dict[str, msgspec.Raw]


class _Info(msgspec.Struct, rename="pascal"):
    process_name: str | None = None


class _Session(msgspec.Struct, rename="pascal"):
    runs: list[_Run]
    info: _Info | None = None


def read(path: Path, process: str = "") -> Recording:
    """`process` is a name or an id; without it, the program that presented the most frames is taken."""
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
    wanted = {*PRESENTMON.needs, *PRESENTMON.takes} - {"timeinseconds"}  # which is not always the time of present
    try:
        session = msgspec.json.decode(content, type=_Session)
        runs = [
            Table({n.lower(): c for n, raw in run.capture_data.items() if n.lower() in wanted and (c := _numbers(raw))})
            for run in session.runs
        ]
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
    return Recording(replace(PRESENTMON, name="CapFrameX"), (session.info or _Info()).process_name or "", runs)


def _numbers(raw: msgspec.Raw) -> list[float]:
    values = msgspec.json.decode(raw, type=list[float | bool | None] | None, strict=False)  # NaN is written as text
    return [math.nan if value is None else float(value) for value in values or ()]


def _read_csv(path: Path, file: TextIO, process: str) -> Recording:
    heading = find_heading(file, format_with)
    if not heading or not (known := format_with(heading.names)):
        raise CaptureError(path, 1, UNKNOWN)
    labels = ("screen",) if known is FRAME_LOG else SOURCE_COLUMNS
    tables = read_tables(path, file, heading, known.needs + known.takes, labels)
    if not tables:
        raise CaptureError(path, heading.line, "no frames follow the names of the columns")
    if known is FRAME_LOG:
        return Recording(known, "", [_join_screens(tables)])
    names = {source: [label.strip() for label in source[:2]] or [""] for source in tables}
    wanted = process.lower().removesuffix(".exe")
    chosen = [s for s in tables if not process or wanted in (name.lower().removesuffix(".exe") for name in names[s])]
    if not chosen:
        there = ", ".join(sorted({quoted(name[0]) for name in names.values() if name[0]})[:10]) or "none"
        raise CaptureError(path, None, f"there is no process {quoted(process)}; the file names {there}")
    main = max(chosen, key=lambda source: (names[source][0].lower() not in DESKTOP_PROCESSES, len(tables[source])))
    return Recording(known, names[main][0], [tables[main]], len(tables) - 1)


def _join_screens(tables: dict[tuple[str, ...], Table]) -> Table:
    """One table in the file's order, which says of each frame what kind of screen it showed."""
    screens = ["".join(source).strip().lower() for source in tables]
    ours = not GAME_SCREENS.isdisjoint(screens)  # another game's screens mean nothing to us
    rows = sorted(
        (*row, screen == "pause", ours and screen not in PLAYING_SCREENS)
        for screen, table in zip(screens, tables.values(), strict=True)
        for row in zip(table.lines, *table.columns.values(), strict=True)
    )
    names = [*next(iter(tables.values())).columns, "in_pause", "in_menu"]
    lines, *columns = zip(*rows, strict=True)
    return Table(dict(zip(names, columns, strict=True)), lines)


def _check(path: Path, table: Table) -> None:
    def refuse(rows: Sequence[int], cause: str) -> CaptureError:
        if table.lines:
            return CaptureError(path, int(table.lines[rows[0]]), cause)
        return CaptureError(path, None, f"in frame {rows[0] + 1}, {cause}")

    for name in table.columns.keys() & NEVER_NEGATIVE:
        if wrong := [n for n, value in enumerate(table.columns[name]) if value < 0 or value == math.inf]:
            raise refuse(wrong, f"a frame cannot take {table.columns[name][wrong[0]]:g} ms (the column {name})")
    for name in table.columns.keys() & CLOCK_COLUMNS:
        backwards = [n for n, (a, b) in enumerate(pairwise(table.columns[name]), 1) if b < a]
        if len(backwards) > 1 + len(table) / 10:  # it starts again where captures are joined
            raise refuse(backwards, f"time runs backwards; sort the rows by the column {name} again")

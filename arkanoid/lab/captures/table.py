"""This module reads the columns of a CSV file, as a tool wrote it or as a spreadsheet saved it again."""

import csv
import math
import re
from array import array
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path
from typing import TextIO

from arkanoid.packs.format.errors import describe_error, quoted

HEADING_LINES = 100  # CapFrameX and MangoHud describe the computer first
DELIMITERS = ",;\t|"
EMPTY_CELLS = {"", "na", "n/a", "#n/a", "null", "-", "error"}  # PresentMon 1 writes Error for a frame that it lost


class CaptureError(Exception):
    """A capture cannot be read. The message names the file, the line and the cause."""

    def __init__(self, path: Path, line: int | None, cause: str) -> None:
        super().__init__(describe_error(path, line, cause))


@dataclass(frozen=True)
class Table:
    """A table holds the rows of one source of frames, by column. An empty cell is NaN."""

    columns: dict[str, Sequence[float]]
    lines: Sequence[float] = ()  # where each row is in the file

    def __len__(self) -> int:
        return min(map(len, self.columns.values()))


@dataclass(frozen=True)
class Heading:
    """The heading is the line that names a file's columns."""

    names: list[str]  # in lower case, with only letters and digits
    delimiter: str
    line: int


def find_heading(file: TextIO, is_known: Callable[[Collection[str]], object]) -> Heading | None:
    """Read up to and including the first line that names the columns of a known format."""
    for number in range(1, HEADING_LINES + 1):
        line = file.readline(csv.field_size_limit())
        for delimiter in DELIMITERS:
            names = _plain(line.split(delimiter))
            if is_known(names):
                return Heading(names, delimiter, number)
    return None


def read_tables(
    path: Path, file: TextIO, heading: Heading, numbers: Sequence[str], labels: Sequence[str]
) -> dict[tuple[str, ...], Table]:
    """Read the columns `numbers` from the rest of the file, with a table for each set of values under `labels`."""
    numbers = [name for name in numbers if name in heading.names]
    numbers_of = _getter([heading.names.index(name) for name in numbers])
    labels_of = _getter([heading.names.index(name) for name in labels if name in heading.names])
    cells: defaultdict[tuple[str, ...], array[float]] = defaultdict(lambda: array("d"))  # row after row
    for line, row in _rows(path, file, heading):
        try:
            texts = numbers_of(row)
            source = labels_of(row)
        except IndexError:
            raise CaptureError(path, line, f"the row has {len(row)} of the {len(heading.names)} cells") from None
        try:
            values = [line, *[math.nan if text == "NA" else float(text) for text in texts]]
        except ValueError:
            if texts[0].isalpha() and _plain(row) == heading.names:  # two captures, one after the other
                continue
            values = [line, *(_number(path, line, heading, *cell) for cell in zip(numbers, texts, strict=True))]
            if all(map(math.isnan, values[1:])):
                continue
        cells[source].extend(values)
    width = len(numbers) + 1
    return {
        source: Table({name: flat[n::width] for n, name in enumerate(numbers, 1)}, flat[::width])
        for source, flat in cells.items()
    }


def _plain(names: list[str]) -> list[str]:
    """Return the names in lower case, with only their letters and digits."""
    return [re.sub(r"[\W_]", "", name).lower() for name in names]


def _getter(places: list[int]) -> Callable[[list[str]], tuple[str, ...]]:
    """Return a function that picks these cells from a row, as a tuple however few they are."""
    return itemgetter(*places) if len(places) > 1 else lambda row: tuple(row[place] for place in places)


def _rows(path: Path, file: TextIO, heading: Heading) -> Iterator[tuple[int, list[str]]]:
    """Yield each row with its line, except empty ones and a last one that the end of the recording cut short."""
    reader = csv.reader(file, delimiter=heading.delimiter, skipinitialspace=True)
    held: tuple[int, list[str]] | None = None  # a row waits here until we know that it is not the last
    width = 0
    try:
        for row in reader:
            if row and (row[0].strip() or "".join(row).strip()):
                if held:
                    width = len(held[1])
                    yield held
                held = heading.line + reader.line_num, row
    except csv.Error as error:
        raise CaptureError(path, heading.line + reader.line_num, f"this is not CSV ({error})") from error
    if held and len(held[1]) >= width:
        yield held


def _number(path: Path, line: int, heading: Heading, name: str, text: str) -> float:
    try:
        # Where commas part the cells, one inside a number could as well mark thousands.
        return float(text if heading.delimiter == "," else text.replace(",", "."))
    except ValueError:
        if text.strip().lower() in EMPTY_CELLS:
            return math.nan
        raise CaptureError(path, line, f"{quoted(text)} in the column {name} is not a plain number") from None

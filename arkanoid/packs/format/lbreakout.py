"""This module reads the level sets of the games LBreakout2 and LBreakoutHD.

A set is one text file, in which each level takes 41 lines: the marker `Level:`, the author, the title, the marker
`Bricks:` with 18 rows, and the marker `Bonus:` with 18 rows. Their bonuses are our charms.
"""

import codecs
import re
from dataclasses import dataclass, field
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from arkanoid.game.state.levels.level import EMPTY, Grid, Level
from arkanoid.language import _, ngettext
from arkanoid.packs.format.entries import Entry
from arkanoid.packs.format.errors import PackError, describe_error, quoted
from arkanoid.packs.format.level_file import describe_too_many_levels
from arkanoid.packs.format.limits import MAX_LEVELS, MAX_NAME_LENGTH
from arkanoid.packs.format.text import unify_line_ends

COLUMNS = 14
ROWS = 18

_LEVEL_MARKER = "Level:"
# These count lines from a level's marker.
_AUTHOR_LINE = 1
_TITLE_LINE = 2
_BRICKS_LINE = 3
_BONUS_LINE = _BRICKS_LINE + 1 + ROWS
_LINES_PER_LEVEL = _BONUS_LINE + 1 + ROWS
_GRID_LENGTH = ROWS * (COLUMNS + 1) - 1  # characters, with the line ends between the rows

_FIRST_MARKER = re.compile(rb"(?i)(\xef\xbb\xbf)?\s*(version|level):")
_PEEK_BYTES = 1024  # This is enough to hold all the markers of the first level.
_UNKNOWN = "\0"  # This takes the place of any character that is not a symbol.
_cut_to_width = itemgetter(slice(COLUMNS))  # Several published sets have a 15th column, which LBreakout ignores.


class _Layer:
    """A layer is one of a level's two grids. It knows its marker, and how to turn their symbols into ours.

    "Ours" are the symbols of version 1, because the key under which a set's records are filed is made from those.
    """

    def __init__(self, marker: str, theirs: str, ours: str) -> None:
        self.marker = marker
        self.symbols = dict(zip(theirs, ours, strict=True)) | {".": EMPTY, " ": EMPTY}
        characters = self.symbols | {"\n": "\n"}
        self._table = bytes(ord(characters.get(chr(code), _UNKNOWN)) for code in range(256))

    def translate(self, drawing: str) -> str:
        """Return the text of a grid in our symbols. It goes by way of bytes, as they are translated much faster."""
        if not drawing.isascii():
            drawing = re.sub(r"[^\0-\x7f]", _UNKNOWN, drawing)  # Each cell must become exactly one byte.
        return drawing.encode().translate(self._table).decode()


_BRICKS = _Layer(
    "Bricks:",
    "E#@abcvxyz*!defghijkFGHIJK",
    "=#@123?HIJ*+ROGBYMWKGBYMWK",
)
_BONUSES = _Layer(
    "Bonus:",
    "012345g+-lsmbwfp?><jdc~!&*}{W",
    "012345$+-PKNO_FG?><JZX~!T*MQW",
)


@dataclass(slots=True)
class ParsedSet:
    """This is the result of reading a set: its valid levels in the symbols of version 1, and the errors of the rest."""

    levels: list[Level] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    warnings: dict[int, list[str]] = field(default_factory=dict)  # by the level's index


class _ParsedGrid(NamedTuple):
    """This is one grid, with a warning for each of its rows that had an unknown character."""

    grid: Grid
    warnings: list[str]


def is_set(content: bytes) -> bool:
    """Return whether a file is a set, even one with a damaged first line. Sets have no suffix to be known by."""
    return bool(_FIRST_MARKER.match(content)) or (b"\nBricks:" in content and b"\nBonus:" in content)


def is_set_file(entry: Entry) -> bool:
    """Return whether a file is a set, reading only its start."""
    return is_set(entry.first_bytes(_PEEK_BYTES))


def parse_set(content: bytes, path: Path) -> ParsedSet:
    """Read a set. A damaged level is reported and left out. Raise PackError if there are too many levels."""
    lines = _split_into_lines(content)
    # Looking for a colon first spares most lines the slower test.
    starts = [index for index, line in enumerate(lines) if ":" in line and _is_marker(line, _LEVEL_MARKER)]
    if len(starts) > MAX_LEVELS:
        raise PackError(describe_too_many_levels(path))

    parsed = ParsedSet()
    next_line = 0  # the first line that belongs to no level so far
    after_damage = False  # The rest of a damaged level is not reported again as stray text.
    for start in starts:
        if start < next_line:
            continue  # This is an author or a title that begins like a marker.
        if not after_damage:
            parsed.errors += _stray_text_errors(lines, range(next_line, start), path)
        try:
            _add_level(parsed, lines, start, path)
        except PackError as error:
            parsed.errors += error.errors
            next_line = start + 1
            after_damage = True
        else:
            next_line = start + _LINES_PER_LEVEL
            after_damage = False
    if not after_damage:
        parsed.errors += _stray_text_errors(lines, range(next_line, len(lines)), path)
    if not (parsed.levels or parsed.errors):
        parsed.errors.append(describe_error(path, None, _("the set has no levels")))
    return parsed


def _split_into_lines(content: bytes) -> list[str]:
    """Return the lines of a set. One that is not UTF-8 is read as Latin-1, in which the older sets are written."""
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = content.removeprefix(codecs.BOM_UTF8).decode("latin-1")
    return unify_line_ends(text).removesuffix("\n").split("\n")


def _is_marker(line: str, marker: str) -> bool:
    return line.lstrip().lower().startswith(marker.lower())


def _stray_text_errors(lines: list[str], between_levels: range, path: Path) -> list[str]:
    """Return an error for the first of these lines that is neither blank nor the set's version, if there is one."""
    for index in between_levels:
        line = lines[index]
        if line.strip() and not _is_marker(line, "Version:"):
            cause = _("expected 'Level:' but found {found}").format(found=quoted(line))
            return [describe_error(path, index + 1, cause)]
    return []


def _add_level(parsed: ParsedSet, lines: list[str], start: int, path: Path) -> None:
    """Read the level whose marker is at `start`, and add it to the set. Raise PackError if it is damaged."""
    bricks = _parse_grid(lines, start + _BRICKS_LINE, _BRICKS, path)
    charms = _parse_grid(lines, start + _BONUS_LINE, _BONUSES, path)
    author = lines[start + _AUTHOR_LINE].strip()[:MAX_NAME_LENGTH]
    title = lines[start + _TITLE_LINE].strip()[:MAX_NAME_LENGTH]
    index = len(parsed.levels)
    if warnings := bricks.warnings + charms.warnings:
        parsed.warnings[index] = warnings
    parsed.levels.append(Level(title or f"Level {index + 1}", bricks.grid, charms.grid, author))


def _parse_grid(lines: list[str], marker_index: int, layer: _Layer, path: Path) -> _ParsedGrid:
    """Read the grid under a marker. Raise PackError if the marker is missing or the grid is incomplete."""
    if marker_index < len(lines) and not _is_marker(lines[marker_index], layer.marker):
        cause = _("expected '{marker}' but found {found}")
        cause = cause.format(marker=layer.marker, found=quoted(lines[marker_index]))
        raise PackError(describe_error(path, marker_index + 1, cause))
    first_index = marker_index + 1
    rows = list(map(_cut_to_width, lines[first_index : first_index + ROWS]))
    drawing = layer.translate("\n".join(rows))
    if len(drawing) == _GRID_LENGTH and _UNKNOWN not in drawing:
        return _ParsedGrid(tuple(drawing.split("\n")), [])

    first_line = first_index + 1
    if errors := _incomplete_grid_errors(rows, first_line, len(lines), path):
        raise PackError(*errors)
    grid = tuple(drawing.replace(_UNKNOWN, EMPTY).split("\n"))
    return _ParsedGrid(grid, _unknown_symbol_warnings(rows, first_line, layer, path))


def _incomplete_grid_errors(rows: list[str], first_line: int, last_line_of_file: int, path: Path) -> list[str]:
    """Return an error for each row that is too short, and one if a marker or the end of the file comes too soon."""
    errors: list[str] = []
    for index, row in enumerate(rows):
        if _is_marker(row, _LEVEL_MARKER) or _is_marker(row, _BONUSES.marker):
            cause = _("the grid ends after {count} of its {rows} rows").format(count=index, rows=ROWS)
            return [*errors, describe_error(path, first_line + index, cause)]
        if len(row) < COLUMNS:
            cause = ngettext(
                "the row has {count} cell and needs {columns}",
                "the row has {count} cells and needs {columns}",
                len(row),
            )
            errors.append(describe_error(path, first_line + index, cause.format(count=len(row), columns=COLUMNS)))
    if len(rows) < ROWS:
        errors.append(describe_error(path, last_line_of_file, _("the file ends in the middle of a level")))
    return errors


def _unknown_symbol_warnings(rows: list[str], first_line: int, layer: _Layer, path: Path) -> list[str]:
    """Return a warning about the first unknown character of each row that has one."""
    warnings = []
    for line, row in enumerate(rows, first_line):
        if unknown := [character for character in row if character not in layer.symbols]:
            cause = _("unknown character {character!r} under '{marker}' counts as an empty cell")
            warnings.append(describe_error(path, line, cause.format(character=unknown[0], marker=layer.marker)))
    return warnings

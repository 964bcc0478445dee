"""Reading the level sets of LBreakout2 and LBreakoutHD: records of 41 lines, known by position."""

import codecs
import re
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path

from arkanoid.game.state.levels.level import EMPTY, Grid, Level
from arkanoid.language import _, ngettext
from arkanoid.packs.format.entries import Entry
from arkanoid.packs.format.errors import PackError, describe_error, quoted
from arkanoid.packs.format.level_file import too_many_levels
from arkanoid.packs.format.limits import MAX_LEVELS, MAX_NAME_LENGTH
from arkanoid.packs.format.text import unify_line_ends

COLUMNS = 14
ROWS = 18
_RECORD_LINES = 3 + 2 * (1 + ROWS)  # the marker, author and title; then two grids, each under a marker

# Theirs, over those of our version 1. A set's records are filed under that spelling, so it is read by way of it.
_BRICK_SYMBOLS = ("E#@abcvxyz*!defghijkFGHIJK",
                  "=#@123?HIJ*+ROGBYMWKGBYMWK")  # fmt: skip
_CHARM_SYMBOLS = ("012345g+-lsmbwfp?><jdc~!&*}{W",
                  "012345$+-PKNO_FG?><JZX~!T*MQW")  # fmt: skip

_OPENING = re.compile(rb"(?i)(\xef\xbb\xbf)?\s*(version|level):")
_OPENING_BYTES = 1024  # enough to hold the markers of the first level
_UNKNOWN = "\0"
_cut_to_width = itemgetter(slice(COLUMNS))  # several published sets have a 15th column, which the original ignores


@dataclass(frozen=True)
class _Layer:
    marker: str
    symbols: dict[str, str]  # theirs to ours
    table: bytes  # the same for bytes.translate, which reads a whole grid in one call

    @classmethod
    def of(cls, marker: str, theirs: str, ours: str) -> "_Layer":
        symbols = dict(zip(theirs, ours, strict=True))
        everything = symbols | {".": EMPTY, " ": EMPTY, "\n": "\n"}
        return cls(marker, symbols, bytes(ord(everything.get(chr(code), _UNKNOWN)) for code in range(256)))


_BRICKS = _Layer.of("Bricks:", *_BRICK_SYMBOLS)
_BONUSES = _Layer.of("Bonus:", *_CHARM_SYMBOLS)


def is_set(content: bytes) -> bool:
    """Sets have no suffix, so they are known by their markers, even when the first line is damaged."""
    return bool(_OPENING.match(content)) or (b"\nBricks:" in content and b"\nBonus:" in content)


def is_set_file(entry: Entry) -> bool:
    return is_set(entry.opening(_OPENING_BYTES))


def parse_set(content: bytes, path: Path) -> tuple[list[Level], list[str], dict[int, list[str]]]:
    """The sound levels of a set as version 1 spells them, the faults of the others, and warnings by level."""
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = content.removeprefix(codecs.BOM_UTF8).decode("latin-1")  # as the sets from before UTF-8 are
    lines = unify_line_ends(text).removesuffix("\n").split("\n")
    # The first test only spares most lines the second, which is slow.
    starts = [index for index, line in enumerate(lines) if ":" in line and _is_marker(line, "Level:")]
    if len(starts) > MAX_LEVELS:
        raise PackError(too_many_levels(path))
    levels: list[Level] = []
    errors, warnings = [], {}
    position = 0  # the first line that no record has accounted for
    damaged = False  # the rest of a damaged record is not reported again as stray lines
    for start in [*starts, len(lines)]:
        if start < position:
            continue  # an author or a title that begins like a marker
        stray = [at for at in range(position, start) if lines[at].strip() and not _is_marker(lines[at], "Version:")]
        if stray and not damaged:
            errors.append(
                describe_error(
                    path, stray[0] + 1, _("expected 'Level:' but found {found}").format(found=quoted(lines[stray[0]]))
                )
            )
        if start == len(lines):
            break
        try:
            level, strays = _parse_record(lines, start, path, default_name=f"Level {len(levels) + 1}")
            if strays:
                warnings[len(levels)] = strays
            levels.append(level)
            position, damaged = start + _RECORD_LINES, False
        except PackError as error:
            errors += error.errors
            position, damaged = start + 1, True
    return levels, errors if levels or errors else [describe_error(path, None, _("the set holds no levels"))], warnings


def _is_marker(line: str, marker: str) -> bool:
    return line.lstrip().lower().startswith(marker.lower())


def _parse_record(lines: list[str], start: int, path: Path, default_name: str) -> tuple[Level, list[str]]:
    brick_rows, stray_bricks = _parse_grid(lines, start + 3, _BRICKS, path)
    charm_rows, stray_charms = _parse_grid(lines, start + 4 + ROWS, _BONUSES, path)
    author, title = (line.strip()[:MAX_NAME_LENGTH] for line in lines[start + 1 : start + 3])
    return Level(title or default_name, brick_rows, charm_rows, author), stray_bricks + stray_charms


def _parse_grid(lines: list[str], marker_at: int, layer: _Layer, path: Path) -> tuple[Grid, list[str]]:
    """The grid, and a warning for each row with an unknown character."""
    if marker_at < len(lines) and not _is_marker(lines[marker_at], layer.marker):
        raise PackError(
            describe_error(
                path,
                marker_at + 1,
                _("expected '{marker}' but found {found}").format(marker=layer.marker, found=quoted(lines[marker_at])),
            )
        )
    rows = lines[marker_at + 1 : marker_at + 1 + ROWS]
    drawing = "\n".join(map(_cut_to_width, rows))
    cells = drawing if drawing.isascii() else re.sub(r"[^\0-\x7f]", _UNKNOWN, drawing)  # a byte for each
    ours = cells.encode().translate(layer.table).decode()
    if len(ours) == ROWS * (COLUMNS + 1) - 1 and _UNKNOWN not in ours:
        return tuple(ours.split("\n")), []

    errors: list[str] = []
    warnings = []
    for line, row in enumerate(drawing.split("\n") if rows else [], marker_at + 2):
        if any(_is_marker(row, marker) for marker in ("Level:", _BONUSES.marker)):
            raise PackError(
                *errors,
                describe_error(
                    path,
                    line,
                    _("the grid ends after {count} of its {rows} rows").format(count=line - marker_at - 2, rows=ROWS),
                ),
            )
        if len(row) < COLUMNS:
            errors.append(
                describe_error(
                    path,
                    line,
                    ngettext(
                        "the row has {count} cell and needs {columns}",
                        "the row has {count} cells and needs {columns}",
                        len(row),
                    ).format(count=len(row), columns=COLUMNS),
                )
            )
        elif strange := [symbol for symbol in row if symbol not in layer.symbols and symbol not in ". "]:
            cause = _("unknown character {character!r} under '{marker}' is read as an empty cell").format(
                character=strange[0], marker=layer.marker
            )
            warnings.append(describe_error(path, line, cause))
    if len(rows) < ROWS:
        errors.append(describe_error(path, len(lines), _("the file ends in the middle of a level")))
    if errors:
        raise PackError(*errors)
    return tuple(ours.replace(_UNKNOWN, EMPTY).split("\n")), warnings

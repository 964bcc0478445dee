"""This module reads typed values and grids from a TOML table, and collects every error together with its line."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any, TypeVar

from arkanoid.game.state.levels.level import EMPTY
from arkanoid.language import N_, _, ngettext
from arkanoid.packs.format.errors import PackError, describe_error, describe_unknown_word, quoted
from arkanoid.packs.format.limits import MAX_COLUMNS, MAX_NAME_LENGTH, MAX_ROWS
from arkanoid.packs.format.text import capitals, line_of

USUAL_COLUMNS = 13
MAX_ERRORS = 100  # At most this many are reported about one level's keys, and as many about its clockwork.

_WRONG_TYPE = {
    str: N_("'{key}' must be text in quotes"),
    int: N_("'{key}' must be a whole number without quotes"),
    bool: N_("'{key}' must be true or false without quotes"),
}

Value = TypeVar("Value", str, int, bool)


class Table:
    """A table holds the values of one TOML table, under keys in small letters, and the text that they came from.

    A wrong value adds a sentence to `errors` and the reading goes on, so that the author learns of all errors at once.
    """

    def __init__(self, values: dict[str, Any], text: str, path: Path, first_line: int = 1) -> None:
        self._text = text
        self._path = path
        self._first_line = first_line  # the line of the file at which the text begins
        self.errors: list[str] = []
        self.values: dict[str, Any] = {}
        for key, value in values.items():
            if key.lower() in self.values:
                self.report(key, _("{key} is used twice").format(key=quoted(key.lower())))
            self.values[key.lower()] = value

    def line(self, key: str) -> int:
        """Return the number of the file's line that sets a key."""
        return self._first_line - 1 + line_of(key, self._text)

    def report(self, key: str, cause: str) -> None:
        """Add an error at the line of a key."""
        if len(self.errors) < MAX_ERRORS:
            self.errors.append(describe_error(self._path, self.line(key), cause))

    def report_row(self, key: str, row: int, cause: str) -> None:
        """Add an error at one row of a text of several lines. Row 0 is the first line that is not blank."""
        line = self.line(key)
        lines_above = line - self._first_line
        key_line = self._text.split("\n", lines_above + 1)[lines_above]
        if opening := re.search(r"(?:'''|\"\"\")(?P<rest>.*)", key_line):
            if not opening["rest"]:
                line += 1  # TOML drops a line end that comes straight after the opening quotes.
            line += blank_lines_above(self.values[key]) + row
        self.errors.append(describe_error(self._path, line, cause))

    def value(self, key: str, default: Value) -> Value:
        """Return a key's value. If it is missing, or has another type than the default, return the default."""
        value: Value = self.values.get(key, default)
        if type(value) is not type(default):
            self.report(key, _(_WRONG_TYPE[type(default)]).format(key=key))
            return default
        return value

    def short_text(self, key: str, default: str) -> str:
        """Return a text such as a name or an author, cut to the limit on its length."""
        text = self.value(key, default)
        if len(text) > MAX_NAME_LENGTH:
            cause = _("'{key}' is too long (the limit is {limit} characters)")
            self.report(key, cause.format(key=key, limit=MAX_NAME_LENGTH))
        return text[:MAX_NAME_LENGTH]

    def choice(self, key: str, choices: Collection[str]) -> str:
        """Return which of the choices a key names, in any letter case. Return "" if it names none."""
        word = self.value(key, "").strip().lower()
        if word in choices:
            return word
        if word not in ("", "none"):
            complaint = _("unknown value {word} for '{key}'")
            self.report(key, describe_unknown_word(complaint, word, ["none", *choices], key=key))
        return ""

    def check_version(self, newest: int) -> None:
        """Report a version that is not valid. Raise PackError for a newer one, of which nothing can be trusted."""
        version = self.value("version", 1)
        if version > newest:
            cause = _("the file has version {version}, so it needs a newer release of the game").format(version=version)
            raise PackError(describe_error(self._path, self.line("version"), cause))
        if version < 1:
            self.report("version", _("the version must be {newest}").format(newest=newest))

    def grid_rows(self, key: str, symbols: Collection[str]) -> list[str]:
        """Return the rows of the grid that is drawn under a key, in capitals and without their indentation."""
        drawing = self.value(key, "")
        lines = drawing.rstrip().split("\n")[blank_lines_above(drawing) :]
        rows = [capitals(line.strip()) for line in lines]
        if len(rows) > MAX_ROWS:
            cause = ngettext(
                "the grid has {count} row, and the limit is {limit}",
                "the grid has {count} rows, and the limit is {limit}",
                len(rows),
            )
            self.report_row(key, MAX_ROWS, cause.format(count=len(rows), limit=MAX_ROWS))
            return []
        if not _is_written_in_full(rows):
            self._check_indentation(key, lines)
        self._check_cells(key, rows, symbols)
        return rows

    def _check_indentation(self, key: str, lines: list[str]) -> None:
        """Report the first row that is indented unlike most others, as its spaces may be meant as empty cells."""
        indents = {row: _indentation(line) for row, line in enumerate(lines) if line.strip()}
        depths = list(indents.values())
        if len(set(depths)) > 1:
            usual = max(depths, key=depths.count)
            odd_row = next(row for row, indent in indents.items() if indent != usual)
            cause = _("the row begins with more or fewer spaces than the others; write '{empty}' for an empty cell")
            self.report_row(key, odd_row, cause.format(empty=EMPTY))

    def _check_cells(self, key: str, rows: list[str], symbols: Collection[str]) -> None:
        """Report each row that is too long, or that has a character which is not one of the symbols."""
        valid = {EMPTY, *symbols}
        for index, row in enumerate(rows):
            if len(row) > MAX_COLUMNS:
                cause = ngettext(
                    "the row has {count} cell, and the limit is {limit}",
                    "the row has {count} cells, and the limit is {limit}",
                    len(row),
                )
                self.report_row(key, index, cause.format(count=len(row), limit=MAX_COLUMNS))
            elif not valid.issuperset(row):
                strange = " ".join(repr(symbol) for symbol in dict.fromkeys(row) if symbol not in valid)
                advice = _("use '{empty}' for an empty cell, or one of {symbols}")
                advice = advice.format(empty=EMPTY, symbols=" ".join(symbols))
                cause = _("unknown character {strange} in '{key}' ({advice})")
                self.report_row(key, index, cause.format(strange=strange, key=key, advice=advice))


def blank_lines_above(text: str) -> int:
    """Return how many blank lines a text begins with. A text that is wholly blank counts as one blank line."""
    if not text.strip():
        return 1
    first_character = len(text) - len(text.lstrip())
    return text.count("\n", 0, first_character)


def _indentation(line: str) -> int:
    """Return the width of the spaces and tabs at the start of a line."""
    expanded = line.expandtabs(4)
    return len(expanded) - len(expanded.lstrip())


def _is_written_in_full(rows: list[str]) -> bool:
    """Return whether the author plainly typed every cell, so that spaces before a row cannot stand for empty ones."""
    widths = {len(row) for row in rows if row}
    if len(widths) != 1:
        return False
    return widths == {USUAL_COLUMNS} or any(EMPTY in row for row in rows)

"""Cuts a TOML text into statements that are each parsed alone, so that one bad line spoils no other."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from arkanoid.packs.format.text import TomlError, parse_toml, unify_line_ends

MOST_LINES = 20  # of one statement
_LINE = re.compile(r"[^\r\n]*(?:\r*\n|\r)|[^\r\n]+")
_BOOLEAN = re.compile(r"(?i)^([^=]*=\s*)(true|false)\b")
_OPENS_LONG_VALUE = re.compile(r"=\s*(\"\"\"|'''|\[)")
_CLOSES_LONG_VALUE = re.compile(r"\"\"\"|'''|\]")


@dataclass(slots=True)
class Statement:
    """A key with its value, a table's heading, a comment, a blank line, or a line that is none of these."""

    line: int  # the number of its first line, from 1
    text: str  # as typed, with its line end
    data: dict[str, Any] = field(default_factory=dict)  # what it parses to
    error: str = ""  # why it does not parse, if it does not

    @property
    def is_heading(self) -> bool:
        return self.text.lstrip().startswith("[")

    def values(self) -> Iterator[tuple[tuple[str, ...], Any]]:
        """Yield each value that it sets, paired with the keys that lead to it."""
        return iter(()) if self.is_heading else _leaves(self.data)

    def comment_out(self) -> None:
        """Turn the statement into a comment."""
        self.text = "".join(f"# {line}" for line in self.text.splitlines(keepends=True))
        self.data = {}


def statements(text: str) -> list[Statement]:
    """Return the statements of a text. Joined together, they are the text again."""
    lines = _LINE.findall(text)
    found = []
    start = 0
    while start < len(lines):
        statement, length = _statement(lines, start)
        found.append(statement)
        start += length
    return found


def count_entries(text: str) -> int:
    """Return about how many entries a text has, without parsing it, so that a huge one can be refused quickly.

    Each line that is not a comment counts once, or once for each of its keys.
    """
    lines = (line.strip() for line in _LINE.findall(text))
    return sum(max(line.count("="), 1) for line in lines if line and not line.startswith("#"))


def _statement(lines: list[str], start: int) -> tuple[Statement, int]:
    """Return the statement that begins at the line `start`, and how many lines it takes.

    A line that does not parse alone may open a string or an array that a later line closes.
    """
    try:
        return _parsed(lines[start], start), 1
    except TomlError as error:
        cause = error.cause
    if _OPENS_LONG_VALUE.search(lines[start]):
        for length in range(2, MOST_LINES + 1):
            if start + length <= len(lines) and _CLOSES_LONG_VALUE.search(lines[start + length - 1]):
                with suppress(TomlError):
                    return _parsed("".join(lines[start : start + length]), start), length
    return Statement(start + 1, lines[start], error=cause), 1


def _parsed(text: str, start: int) -> Statement:
    return Statement(start + 1, text, parse_toml(strict(text), Path()))


def strict(text: str) -> str:
    """Return a statement as strict TOML: with plain line ends, and with True or FALSE in lower case."""
    return _BOOLEAN.sub(lambda found: found[1] + found[2].lower(), unify_line_ends(text))


def _leaves(table: dict[str, Any]) -> Iterator[tuple[tuple[str, ...], Any]]:
    """Yield each value in a table with the keys that lead to it. Settings are no more than two keys deep."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from (((key, inner), leaf) for inner, leaf in value.items())
        else:
            yield (key,), value

"""A TOML text cut into statements that are each read alone, so that one bad line spoils no other."""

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
_MAY_GO_ON = re.compile(r"=\s*(\"\"\"|'''|\[)")
_MAY_END = re.compile(r"\"\"\"|'''|\]")


@dataclass(slots=True)
class Statement:
    """A key with its value, a table's heading, a comment, a blank line, or a line that is none of these."""

    line: int
    text: str  # as typed, with its line end
    data: dict[str, Any] = field(default_factory=dict)
    error: str = ""

    @property
    def is_heading(self) -> bool:
        return self.text.lstrip().startswith("[")

    def values(self) -> Iterator[tuple[tuple[str, ...], Any]]:
        """Each value that it sets, after the keys that lead to it."""
        return iter(()) if self.is_heading else _leaves(self.data)


def statements(text: str) -> list[Statement]:
    lines, found, start = _LINE.findall(text), [], 0
    while start < len(lines):
        statement, length = _statement(lines, start)
        found.append(statement)
        start += length
    return found


def count_entries(text: str) -> int:
    """Without parsing it: one for each line that is no comment, or one for each of its keys."""
    lines = (line.strip() for line in _LINE.findall(text))
    return sum(max(line.count("="), 1) for line in lines if line and not line.startswith("#"))


def _statement(lines: list[str], start: int) -> tuple[Statement, int]:
    try:
        return _parsed(lines[start], start), 1
    except TomlError as error:
        for length in range(2, MOST_LINES + 1) if _MAY_GO_ON.search(lines[start]) else ():
            if start + length <= len(lines) and _MAY_END.search(lines[start + length - 1]):
                with suppress(TomlError):
                    return _parsed("".join(lines[start : start + length]), start), length
        return Statement(start + 1, lines[start], error=error.cause), 1


def _parsed(text: str, start: int) -> Statement:
    return Statement(start + 1, text, parse_toml(strict(text), Path()))


def strict(text: str) -> str:
    """A statement as TOML wants it, which is not with True or FALSE."""
    return _BOOLEAN.sub(lambda found: found[1] + found[2].lower(), unify_line_ends(text))


def _leaves(table: dict[str, Any]) -> Iterator[tuple[tuple[str, ...], Any]]:
    """Settings are no more than two keys deep."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from (((key, inner), leaf) for inner, leaf in value.items())
        else:
            yield (key,), value

"""This module changes the text of a level's `clockwork` to describe other parts, and loses none of its comments."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from arkanoid.game.state.levels.parts import Part
from arkanoid.packs.format.clockwork_text import part_line, read_parts, split_into_entries

_REMOVED = "# removed: "  # This turns the lines of a part that has gone into comments.
_REMOVED_LINES = re.compile(rf"(?m)(?:^{_REMOVED}.*\n?)+")


class _TypedEntry(NamedTuple):
    """This is an entry as it stands in an existing text."""

    lines_above: list[str]  # the comments and blank lines since the entry before
    own_lines: list[str]
    comments: list[str]  # those at the ends of its own lines


def clockwork_text(parts: Sequence[Part], old: str = "") -> str:
    """Return the text for these parts, keeping as much of the `old` text as possible.

    A part that has not changed keeps all that was typed for it. A changed part keeps its comments. A part that has gone
    becomes a comment itself if it has any, so that they still make sense, and is restored if it comes back.
    """
    old = _with_parts_restored(old, parts)
    old = _with_only_parts_named(old, {part.name for part in parts})
    old_parts = {typed.part for typed in read_parts(old).parts}
    old_entries, closing_lines = _cut_at_entries(old)

    lines = []
    for part in parts:
        if part.name not in old_entries:
            lines.append(part_line(part))
            continue
        entry = old_entries[part.name]
        lines += entry.lines_above
        lines += entry.own_lines if part in old_parts else _rewrite_entry(entry, part)
    return _joined(lines + closing_lines)


def _with_only_parts_named(text: str, names: Collection[str]) -> str:
    """Return the text without the entries of other parts. One with a comment in or above it is marked as removed."""
    entries, closing_lines = _cut_at_entries(text)
    lines = []
    for name, entry in entries.items():
        if name in names:
            lines += entry.lines_above + entry.own_lines
        elif entry.comments or any(map(_is_comment, entry.lines_above + entry.own_lines)):
            lines += entry.lines_above + [_REMOVED + line for line in entry.own_lines]
    return _joined(lines + closing_lines)


def _with_parts_restored(text: str, parts: Sequence[Part]) -> str:
    """Return the text without the mark on each removed entry that describes exactly a part which the text lacks."""
    present_names = {entry.name for entry in split_into_entries(text)}
    missing_parts = {part for part in parts if part.name not in present_names}

    def restore(marked: re.Match[str]) -> str:
        lines = marked[0].split("\n")
        unmarked = [line.removeprefix(_REMOVED) for line in lines]
        for entry in split_into_entries(_joined(unmarked)):
            own = slice(entry.first_line, entry.last_line + 1)
            for typed in read_parts(_joined(unmarked[own])).parts:
                if typed.part in missing_parts:
                    missing_parts.remove(typed.part)
                    lines[own] = unmarked[own]
        return "\n".join(lines)

    return _REMOVED_LINES.sub(restore, text)


def _cut_at_entries(text: str) -> tuple[dict[str, _TypedEntry], list[str]]:
    """Return the lines of each entry by its part's name, and the lines that follow the last entry."""
    lines = text.rstrip().split("\n") if text.strip() else []
    entries = {}
    start = 0
    for entry in split_into_entries(text):
        end = entry.last_line + 1
        entries[entry.name] = _TypedEntry(
            lines[start : entry.first_line], lines[entry.first_line : end], entry.comments
        )
        start = end
    return entries, lines[start:]


def _rewrite_entry(entry: _TypedEntry, part: Part) -> list[str]:
    """Return the lines for a part that has changed, with the indentation and the comments of its old entry."""
    first_line = entry.own_lines[0]
    indent = first_line.removesuffix(first_line.lstrip())
    return ["  ".join([indent + part_line(part), *entry.comments]), *filter(_is_comment, entry.own_lines)]


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith("#")


def _joined(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)

"""Reading our own format: a TOML file that holds one level, or several under [[levels]]."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from arkanoid.game.kinds.bosses import BOSSES, WARDEN
from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.pests import PESTS
from arkanoid.game.state.levels.layout import faults
from arkanoid.game.state.levels.level import EMPTY, FLOORS, Grid, Level
from arkanoid.language import N_, _, ngettext
from arkanoid.packs.format import version1
from arkanoid.packs.format.clockwork_text import read_parts
from arkanoid.packs.format.errors import (
    PackError,
    closest_word,
    describe_error,
    describe_unknown_word,
    path_text,
    quoted,
)
from arkanoid.packs.format.limits import MAX_COLUMNS, MAX_LEVELS, MAX_NAME_LENGTH, MAX_ROWS
from arkanoid.packs.format.text import capitals, decode, line_of, parse_toml

VERSION = 2
USUAL_COLUMNS = 13
MOST_FAULTS = 100  # that are reported of one level's keys, and of its clockwork
KEYS = ("version", "name", "author", "floor", "pest", "boss", "bricks", "charms", "groups", "clockwork")
GROUP_NAMES = "abcdefghijklmnopqrstuvwxyz0123456789"

_KEYS_1 = {key: key for key in KEYS[:-2]} | {new: old for old, new in version1.KEYS.items()}
_ONLY_IN_1 = set(version1.BRICKS.symbols) - set(BRICKS.by_symbol)
_LEVEL_HEADER = re.compile(r"(?im)^(?=[ \t]*\[\[[ \t]*levels[ \t]*\]\])")
_NO_HEADER = N_("each level must begin with a line [[levels]]")
_WRONG_TYPE = {
    str: N_("'{key}' must be text in quotes"),
    int: N_("'{key}' must be a whole number without quotes"),
    bool: N_("'{key}' must be true or false without quotes"),
}

T = TypeVar("T", str, int, bool)


class NotLevelsError(PackError):
    """A file that is about something else."""


def parse_levels(content: bytes, path: Path) -> tuple[list[Level], list[str]]:
    """The sound levels of a file and the faults of the others. Raises PackError if none of it can be read."""
    text = decode(content, path)
    if not text.strip():
        raise PackError(describe_error(path, None, _("the file is empty")))
    document = parse_toml(text, path)
    if not (holds_a_level(document) or {key.lower() for key in document} <= {*KEYS, *version1.KEYS}):
        raise NotLevelsError(describe_error(path, None, _("this is not a level file: it has no 'bricks'")))

    top = Table(document, text, path, first_line=1)
    top.check_version(VERSION)
    old = is_version_1(document)
    if isinstance(top.values.get("level"), dict | list):
        raise PackError(describe_error(path, top.line("level"), _(_NO_HEADER)))
    if "levels" not in top.values:
        level = top.level(path_text(path.stem)[:MAX_NAME_LENGTH], old)
        return ([] if top.errors else [level]), top.errors

    tables = top.values["levels"]
    if not (isinstance(tables, list) and tables and all(isinstance(table, dict) for table in tables)):
        raise PackError(describe_error(path, top.line("levels"), _(_NO_HEADER)))
    if len(tables) > MAX_LEVELS:
        raise PackError(too_many_levels(path))
    top.allow_only(("version", "levels"))
    levels, errors = [], top.errors
    head, *sections = _LEVEL_HEADER.split(text)
    first_line = 1 + head.count("\n")
    for index, values in enumerate(tables):
        section = sections[index] if index < len(sections) else ""
        table = Table(values, section, path, first_line)
        level = table.level(f"Level {index + 1}", old)
        levels += [] if table.errors else [level]
        errors += table.errors
        first_line += section.count("\n")
    return levels, errors


def is_version_1(document: Mapping[str, Any]) -> bool:
    """A file that gives no version is known by what only version 1 has."""
    values = {key.lower(): value for key, value in document.items()}
    if "version" in values:
        return bool(values["version"] == 1)
    if isinstance(levels := values.get("levels"), list):
        return any(is_version_1(level) for level in levels if isinstance(level, dict))
    return bool(values.keys() & version1.KEYS.keys() or _ONLY_IN_1.intersection(str(values.get("bricks", "")).upper()))


def too_many_levels(path: Path) -> str:
    return describe_error(path, None, _("a pack may hold {limit} levels at most").format(limit=MAX_LEVELS))


def holds_a_level(document: dict[str, Any]) -> bool:
    """Generous, because a level with misspelt keys that passed for a stray file would vanish without a word."""
    keys = {key.lower() for key in document}
    return (
        bool(keys & {"bricks", "levels", "boss", "floor", "pest", "zone", "enemy", "clockwork"})
        or any(closest_word(key, ("bricks", "levels")) for key in keys)
        or any(map(_holds_grid, document.values()))
    )


def _holds_grid(value: object) -> bool:
    if isinstance(value, dict):
        return any(key.lower() == "bricks" for key in value)
    if isinstance(value, list):
        return any(map(_holds_grid, value))
    symbols = {EMPTY, *BRICKS.by_symbol, *_ONLY_IN_1}
    return isinstance(value, str) and "\n" in value and symbols.issuperset("".join(value.upper().split()))


class Table:
    """One TOML table beside its source text, which collects every fault with its line."""

    def __init__(self, values: dict[str, Any], text: str, path: Path, first_line: int) -> None:
        self.text, self.path, self.first_line = text, path, first_line
        self.errors: list[str] = []
        self.values: dict[str, Any] = {}
        for key, value in values.items():
            if key.lower() in self.values:
                self.complain(key, _("{key} is given twice").format(key=quoted(key.lower())))
            self.values[key.lower()] = value

    def line(self, key: str) -> int:
        return self.first_line - 1 + line_of(key, self.text)

    def complain(self, key: str, cause: str) -> None:
        if len(self.errors) < MOST_FAULTS:
            self.errors.append(describe_error(self.path, self.line(key), cause))

    def allow_only(self, keys: Collection[str]) -> None:
        for key in [key for key in self.values if key not in keys][:MOST_FAULTS]:
            if "levels" in keys and key in (*KEYS, *version1.KEYS):
                self.complain(key, _("'{key}' belongs under [[levels]]").format(key=key))
            elif key in KEYS[-2:] and "zone" in keys:
                self.complain(key, _("'{key}' needs version {version}").format(key=key, version=VERSION))
            elif other := version1.KEYS.get(key) or _KEYS_1.get(key):
                cause = _("in version {version}, '{key}' is called '{other}'")
                self.complain(key, cause.format(version=VERSION if other in KEYS else 1, key=key, other=other))
            else:
                self.complain(key, describe_unknown_word(_("unknown key {word}"), key, keys))

    def value(self, key: str, default: T) -> T:
        value: T = self.values.get(key, default)
        if type(value) is not type(default):
            self.complain(key, _(_WRONG_TYPE[type(default)]).format(key=key))
            return default
        return value

    def words(self, key: str, default: str) -> str:
        words = self.value(key, default)
        if len(words) > MAX_NAME_LENGTH:
            self.complain(
                key,
                _("'{key}' is longer than the limit of {limit} characters").format(key=key, limit=MAX_NAME_LENGTH),
            )
        return words[:MAX_NAME_LENGTH]

    def check_version(self, newest: int) -> None:
        version = self.value("version", 1)
        if version > newest:
            cause = _("version {version} needs a newer release of the game").format(version=version)
            raise PackError(describe_error(self.path, self.line("version"), cause))
        if version < 1:
            self.complain("version", _("the version must be {newest}").format(newest=newest))

    def level(self, default_name: str, old: bool) -> Level:
        """`old` is for a table of version 1."""
        spelt = _KEYS_1 if old else dict(zip(KEYS, KEYS, strict=True))
        self.allow_only(spelt.values())
        name, author = self.words("name", default_name), self.words("author", "")
        floor = self.value(spelt["floor"], 0)
        if not 0 <= floor <= FLOORS:
            self.complain(spelt["floor"], _("'{key}' must be from 1 to {most}").format(key=spelt["floor"], most=FLOORS))
        pest = self._kind(spelt["pest"], version1.PESTS if old else PESTS)
        named = isinstance(self.values.get("boss"), str)
        boss = self._kind("boss", BOSSES) if named else WARDEN.key if self.value("boss", False) else ""

        bricks = self._rows("bricks", version1.BRICKS.symbols if old else BRICKS.by_symbol)
        if not (bricks or boss or self.errors or "clockwork" in self.values):
            self.complain("bricks", _("the level has no grid; draw one between bricks = ''' and '''"))
        bricks = bricks or [EMPTY * USUAL_COLUMNS]
        columns = max(map(len, bricks))
        charms = self._rows(spelt["charms"], version1.CHARMS.symbols if old else CHARMS.by_symbol)
        for index, row in enumerate([] if self.errors else charms):
            if row[columns if index < len(bricks) else 0 :].strip(EMPTY):
                self._complain_of_row(spelt["charms"], index, _("a charm lies outside the grid of bricks"))
        level = Level(
            name=name,
            bricks=fit(bricks, columns, len(bricks)),
            charms=fit(charms, columns, len(bricks)) if charms else (),
            author=author,
            floor=floor,
            pest=pest,
            boss=boss,
        )
        return from_version_1(level) if old else self._with_clockwork(level)

    def _with_clockwork(self, level: Level) -> Level:
        if not self.values.keys() & KEYS[-2:]:
            return level
        text = self.value("clockwork", "")
        parts, errors = read_parts(text)
        groups = [row.lower() for row in self._rows("groups", GROUP_NAMES.upper())]
        names = {EMPTY, *(part.name for part, _line in parts)}
        for index, row in enumerate([] if self.errors or errors else groups):
            if row[level.columns if index < level.rows else 0 :].strip(EMPTY):
                self._complain_of_row("groups", index, _("a group lies outside the grid of bricks"))
            for name in sorted(set(row) - names):
                self._complain_of_row(
                    "groups", index, _("the group '{name}' needs a line '{name}: ...' in 'clockwork'").format(name=name)
                )
                names.add(name)
        grid = fit(groups, level.columns, level.rows) if "".join(groups).strip(EMPTY) else ()
        level = replace(level, groups=grid, parts=tuple(part for part, _line in parts))
        if not (self.errors or errors):
            errors = [(parts[index][1], cause) for index, cause in faults(level)]
        for line, cause in errors[:MOST_FAULTS]:
            self._complain_of_row("clockwork", line - _blank_lines_above(text), cause)
        return level

    def _kind(self, key: str, kinds: Collection[str]) -> str:
        kind = self.value(key, "").strip().lower()
        if kind not in ("", "none", *kinds):
            self.complain(
                key, describe_unknown_word(_("unknown value {word} for '{key}'"), kind, ["none", *kinds], key=key)
            )
        return kind if kind in kinds else ""

    def _rows(self, key: str, symbols: Collection[str]) -> list[str]:
        drawing = self.value(key, "")
        lines = drawing.rstrip().split("\n")[_blank_lines_above(drawing) :]
        rows = [capitals(line.strip()) for line in lines]
        if len(rows) > MAX_ROWS:
            self._complain_of_row(
                key,
                MAX_ROWS,
                ngettext(
                    "the grid has {count} row, and the limit is {limit}",
                    "the grid has {count} rows, and the limit is {limit}",
                    len(rows),
                ).format(count=len(rows), limit=MAX_ROWS),
            )
            return []

        indents = {index: line.expandtabs(4).index(line.strip()[0]) for index, line in enumerate(lines) if line.strip()}
        # Uneven indentation may be meant as empty cells, unless every row is plainly written out in full.
        widths = {len(row) for row in rows if row}
        full = widths == {USUAL_COLUMNS} or (len(widths) == 1 and EMPTY in drawing)
        if len(set(indents.values())) > 1 and not full:
            usual = max(indents.values(), key=list(indents.values()).count)
            odd = next(index for index, indent in indents.items() if indent != usual)
            self._complain_of_row(
                key,
                odd,
                _("the row is indented unlike the others; write '{empty}' for an empty cell").format(empty=EMPTY),
            )

        valid = {EMPTY, *symbols}
        for index, row in enumerate(rows):
            if len(row) > MAX_COLUMNS:
                self._complain_of_row(
                    key,
                    index,
                    ngettext(
                        "the row has {count} cell, and the limit is {limit}",
                        "the row has {count} cells, and the limit is {limit}",
                        len(row),
                    ).format(count=len(row), limit=MAX_COLUMNS),
                )
            elif not valid.issuperset(row):
                strange = " ".join(map(repr, dict.fromkeys(symbol for symbol in row if symbol not in valid)))
                advice = _("use '{empty}' for an empty cell, or one of {symbols}").format(
                    empty=EMPTY, symbols=" ".join(symbols)
                )
                self._complain_of_row(
                    key,
                    index,
                    _("unknown character {strange} in '{key}' ({advice})").format(
                        strange=strange, key=key, advice=advice
                    ),
                )
        return rows

    def _complain_of_row(self, key: str, index: int, cause: str) -> None:
        line = self.line(key)
        above = line - self.first_line
        source = self.text.split("\n", above + 1)[above]
        if opening := re.search(r"(?:'''|\"\"\")(.*)", source):
            # TOML drops a line end that comes straight after the opening quotes.
            line += (not opening[1]) + _blank_lines_above(self.values[key]) + index
        self.errors.append(describe_error(self.path, line, cause))


def from_version_1(level: Level) -> Level:
    bricks, charms = version1.BRICKS.grid(level.bricks), version1.CHARMS.grid(level.charms)
    return Level(level.name, bricks, charms, level.author, level.floor, version1.PESTS.get(level.pest, ""), level.boss)


def _blank_lines_above(drawing: str) -> int:
    return drawing.count("\n", 0, len(drawing) - len(drawing.lstrip())) if drawing.strip() else 1


def fit(rows: Collection[str], columns: int, height: int) -> Grid:
    """Rows cut or padded, on the right and below, to a grid of this size."""
    return tuple(row[:columns].ljust(columns, EMPTY) for row in [*rows, *[""] * height][:height])

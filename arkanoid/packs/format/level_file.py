"""This module reads our own format: a TOML file that holds one level, or several under [[levels]]."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from arkanoid.game.kinds.bosses import BOSSES, WARDEN
from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.pests import PESTS
from arkanoid.game.state.levels.layout import faults
from arkanoid.game.state.levels.level import EMPTY, FLOORS, Grid, Level
from arkanoid.language import N_, _
from arkanoid.packs.format import version1
from arkanoid.packs.format.clockwork_text import LineError, read_parts
from arkanoid.packs.format.errors import PackError, closest_word, describe_error, describe_unknown_word, path_text
from arkanoid.packs.format.limits import MAX_LEVELS, MAX_NAME_LENGTH
from arkanoid.packs.format.table import MAX_ERRORS, USUAL_COLUMNS, Table, blank_lines_above
from arkanoid.packs.format.text import decode, parse_toml

VERSION = 2
GROUP_NAMES = "abcdefghijklmnopqrstuvwxyz0123456789"  # the names that can stand in a cell of the grid `groups`

_BASIC_KEYS = ("version", "name", "author", "floor", "pest", "boss", "bricks", "charms")
_CLOCKWORK_KEYS = ("groups", "clockwork")  # Version 1 has no clockwork.
_KEYS = (*_BASIC_KEYS, *_CLOCKWORK_KEYS)
KEYS_OF_ANY_VERSION = {*_KEYS, *version1.KEYS}
_TELLTALE_KEYS = {"bricks", "levels", "boss", "floor", "pest", "zone", "enemy", "clockwork"}  # Only levels have them.

# These two give each key of version 2 as one version spells it.
_SPELLINGS = {key: key for key in _KEYS}
_VERSION_1_SPELLINGS = {key: key for key in _BASIC_KEYS} | {new: old for old, new in version1.KEYS.items()}

_BRICKS_ONLY_IN_VERSION_1 = set(version1.BRICKS.symbols) - set(BRICKS.by_symbol)
_BEFORE_LEVEL_HEADER = re.compile(r"(?im)^(?=[ \t]*\[\[[ \t]*levels[ \t]*\]\])")
_NO_HEADER = N_("each level must begin with a line [[levels]]")


class NotLevelsError(PackError):
    """A file or folder is about something other than levels. Inside a pack's folder, such a file is ignored."""


class ParsedLevels(NamedTuple):
    """This is the result of reading a file: its valid levels, and the errors of those that had to be left out."""

    levels: list[Level]
    errors: list[str]


def parse_levels(content: bytes, path: Path) -> ParsedLevels:
    """Read the levels of a file. Raise PackError if the file as a whole cannot be read."""
    text = decode(content, path)
    if not text.strip():
        raise PackError(describe_error(path, None, _("the file is empty")))
    document = parse_toml(text, path)
    has_only_our_keys = all(key.lower() in KEYS_OF_ANY_VERSION for key in document)
    if not (has_only_our_keys or holds_a_level(document)):
        raise NotLevelsError(describe_error(path, None, _("this is not a level file: it has no 'bricks'")))

    top = Table(document, text, path)
    top.check_version(VERSION)
    in_version_1 = is_version_1(document)
    if isinstance(top.values.get("level"), dict | list):  # The author left out the s of [[levels]].
        raise PackError(describe_error(path, top.line("level"), _(_NO_HEADER)))
    if "levels" in top.values:
        return _read_several_levels(top, text, path, in_version_1)
    level = _read_level(top, path_text(path.stem)[:MAX_NAME_LENGTH], in_version_1)
    return ParsedLevels([] if top.errors else [level], top.errors)


def is_version_1(document: Mapping[str, Any]) -> bool:
    """Return whether a file is of version 1. If it does not say, keys or bricks that only version 1 has decide."""
    values = {key.lower(): value for key, value in document.items()}
    if "version" in values:
        return bool(values["version"] == 1)
    if isinstance(levels := values.get("levels"), list):
        return any(is_version_1(level) for level in levels if isinstance(level, dict))
    if any(key in values for key in version1.KEYS):
        return True
    bricks = str(values.get("bricks", "")).upper()
    return not _BRICKS_ONLY_IN_VERSION_1.isdisjoint(bricks)


def holds_a_level(document: Mapping[str, Any]) -> bool:
    """Return whether a TOML file seems to be meant as a level, even if its keys are misspelt.

    The test is generous, because a level that passed for some other file would vanish from its pack without a message.
    """
    keys = {key.lower() for key in document}
    return (
        not keys.isdisjoint(_TELLTALE_KEYS)
        or any(closest_word(key, ("bricks", "levels")) for key in keys)
        or any(map(_holds_a_grid, document.values()))
    )


def from_version_1(level: Level) -> Level:
    """Return a level that was read in the symbols and words of version 1 in those of version 2."""
    return Level(
        name=level.name,
        bricks=version1.BRICKS.grid(level.bricks),
        charms=version1.CHARMS.grid(level.charms),
        author=level.author,
        floor=level.floor,
        pest=version1.PESTS.get(level.pest, ""),
        boss=level.boss,
    )


def fit_grid(rows: Sequence[str], width: int, height: int) -> Grid:
    """Return the rows as a grid of this size. They are cut, or filled with empty cells, on the right and below."""
    missing_rows = [""] * (height - len(rows))
    return tuple(row[:width].ljust(width, EMPTY) for row in [*rows[:height], *missing_rows])


def is_blank(grid: Sequence[str]) -> bool:
    """Return whether every cell of a grid is empty."""
    return not "".join(grid).strip(EMPTY)


def describe_too_many_levels(path: Path) -> str:
    return describe_error(path, None, _("the pack has too many levels (the limit is {limit})").format(limit=MAX_LEVELS))


def _holds_a_grid(value: object) -> bool:
    """Return whether a TOML value is a drawing of bricks, or holds a table with the key `bricks`."""
    if isinstance(value, dict):
        return any(key.lower() == "bricks" for key in value)
    if isinstance(value, list):
        return any(map(_holds_a_grid, value))
    if not (isinstance(value, str) and "\n" in value):
        return False
    symbols = {EMPTY, *BRICKS.by_symbol, *_BRICKS_ONLY_IN_VERSION_1}
    return symbols.issuperset("".join(value.upper().split()))


def _read_several_levels(top: Table, text: str, path: Path, in_version_1: bool) -> ParsedLevels:
    """Read the levels under [[levels]]. Each gets its own section of the text, so that errors name the right line."""
    tables = top.values["levels"]
    if not (isinstance(tables, list) and tables and all(isinstance(table, dict) for table in tables)):
        raise PackError(describe_error(path, top.line("levels"), _(_NO_HEADER)))
    if len(tables) > MAX_LEVELS:
        raise PackError(describe_too_many_levels(path))
    _report_other_keys(top, ("version", "levels"))

    levels = []
    errors = list(top.errors)
    head, *sections = _BEFORE_LEVEL_HEADER.split(text)
    first_line = 1 + head.count("\n")
    for index, values in enumerate(tables):
        section = sections[index] if index < len(sections) else ""
        table = Table(values, section, path, first_line)
        level = _read_level(table, f"Level {index + 1}", in_version_1)
        if not table.errors:
            levels.append(level)
        errors += table.errors
        first_line += section.count("\n")
    return ParsedLevels(levels, errors)


def _report_other_keys(table: Table, allowed: Collection[str]) -> None:
    """Report each key that is not allowed. If it belongs in another place or another version, say so."""
    other_keys = [key for key in table.values if key not in allowed]
    for key in other_keys[:MAX_ERRORS]:
        if "levels" in allowed and key in KEYS_OF_ANY_VERSION:
            cause = _("'{key}' belongs under [[levels]]").format(key=key)
        elif key in _CLOCKWORK_KEYS:
            cause = _("'{key}' needs version {version}").format(key=key, version=VERSION)
        elif other_spelling := version1.KEYS.get(key) or _VERSION_1_SPELLINGS.get(key):
            version = VERSION if other_spelling in _KEYS else 1
            cause = _("in version {version}, '{key}' is called '{other}'")
            cause = cause.format(version=version, key=key, other=other_spelling)
        else:
            cause = describe_unknown_word(_("unknown key {word}"), key, allowed)
        table.report(key, cause)


def _read_level(table: Table, default_name: str, in_version_1: bool) -> Level:
    """Return the level in a table. It must not be used if the table has errors afterwards."""
    spellings = _VERSION_1_SPELLINGS if in_version_1 else _SPELLINGS
    _report_other_keys(table, spellings.values())
    name = table.short_text("name", default_name)
    author = table.short_text("author", "")
    floor = _read_floor(table, spellings["floor"])
    pest = table.choice(spellings["pest"], version1.PESTS if in_version_1 else PESTS)
    boss = _read_boss(table)

    brick_rows = table.grid_rows("bricks", version1.BRICKS.symbols if in_version_1 else BRICKS.by_symbol)
    if not (brick_rows or boss or table.errors or "clockwork" in table.values):
        table.report("bricks", _("the level has no grid; draw one between bricks = ''' and '''"))
    brick_rows = brick_rows or [EMPTY * USUAL_COLUMNS]
    bricks = fit_grid(brick_rows, max(map(len, brick_rows)), len(brick_rows))
    level = Level(name, bricks, author=author, floor=floor, pest=pest, boss=boss)

    charm_symbols = version1.CHARMS.symbols if in_version_1 else CHARMS.by_symbol
    level = _with_charms(level, table, spellings["charms"], charm_symbols)
    return from_version_1(level) if in_version_1 else _with_clockwork(level, table)


def _read_floor(table: Table, key: str) -> int:
    """Return the number of the level's floor, or 0 if the level leaves that to its position in the pack."""
    floor = table.value(key, 0)
    if not 0 <= floor <= FLOORS:
        table.report(key, _("'{key}' must be from 1 to {most}").format(key=key, most=FLOORS))
    return floor


def _read_boss(table: Table) -> str:
    """Return the key of the level's boss, or "". `boss = true` means the Warden."""
    if isinstance(table.values.get("boss"), str):
        return table.choice("boss", BOSSES)
    return WARDEN.key if table.value("boss", False) else ""


def _with_charms(level: Level, table: Table, key: str, symbols: Collection[str]) -> Level:
    """Return the level with the table's grid of charms, if it has one."""
    rows = table.grid_rows(key, symbols)
    if not rows:
        return level
    if not table.errors:
        for index, row in enumerate(rows):
            if _overhangs_bricks(row, index, level):
                table.report_row(key, index, _("a charm is outside the grid of bricks"))
    return replace(level, charms=fit_grid(rows, level.columns, level.rows))


def _with_clockwork(level: Level, table: Table) -> Level:
    """Return the level with the table's moving parts, and with the grid that gives bricks to them."""
    if not any(key in table.values for key in _CLOCKWORK_KEYS):
        return level
    text = table.value("clockwork", "")
    typed_parts, errors = read_parts(text)
    level = replace(level, parts=tuple(typed.part for typed in typed_parts))
    rows = [row.lower() for row in table.grid_rows("groups", GROUP_NAMES.upper())]
    if not is_blank(rows):
        level = replace(level, groups=fit_grid(rows, level.columns, level.rows))

    # Each check waits until the ones before it pass, as it would otherwise report their errors a second time.
    if not (table.errors or errors):
        _check_groups(table, rows, level)
    if not (table.errors or errors):
        errors = [LineError(typed_parts[index].line, cause) for index, cause in faults(level)]
    for error in errors[:MAX_ERRORS]:
        table.report_row("clockwork", error.line - blank_lines_above(text), error.cause)
    return level


def _check_groups(table: Table, rows: list[str], level: Level) -> None:
    """Report each row of `groups` that reaches past the bricks, and each name in it that no part has."""
    seen_names = {EMPTY, *(part.name for part in level.parts)}
    for index, row in enumerate(rows):
        if _overhangs_bricks(row, index, level):
            table.report_row("groups", index, _("a group is outside the grid of bricks"))
        for name in sorted(set(row) - seen_names):
            cause = _("the group '{name}' needs a line '{name}: ...' in 'clockwork'")
            table.report_row("groups", index, cause.format(name=name))
            seen_names.add(name)


def _overhangs_bricks(row: str, index: int, level: Level) -> bool:
    """Return whether a row of charms or groups has a symbol to the right of the level's bricks, or below them."""
    overhang = row[level.columns :] if index < level.rows else row
    return bool(overhang.strip(EMPTY))

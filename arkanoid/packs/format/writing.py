"""The text of level files and of pack.toml. Only what changed is written anew; comments and layout stay.

tomlkit is slow to import, so this module is imported where it is first needed.
"""

import codecs
import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.container import Container
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, Item, SingleKey

from arkanoid.game.state.levels.level import Level
from arkanoid.language import _
from arkanoid.packs.format import about, level_file, version1
from arkanoid.packs.format.clockwork_text import clockwork_text
from arkanoid.packs.format.contents import LevelFile, Source
from arkanoid.packs.format.errors import PackError, describe_error
from arkanoid.packs.format.text import decode, lower_booleans

_VERSION_LINE = f"version = {level_file.VERSION}\n"
_HEADER = "[[levels]]\n"
_DETAILS = ("name", "author", "floor", "pest", "boss")
_GRIDS = ("bricks", "charms", "groups")
_NOTHING = Level("", ())
_ORDER_LINE = re.compile(r"""((?:"(?:\\.|[^"\\])*"|'[^']*'|[^#"'])*)(#.*)""")  # what precedes a comment, and that


@dataclass(frozen=True, slots=True)
class _Section:
    """One level's share of a file."""

    above: str = ""  # the comments over it
    header: str = ""  # none in a file of one level
    body: str = ""


def level_file_text(levels: Sequence[tuple[Level, Source | None]], name: str, old: LevelFile | None) -> bytes:
    """A file of these levels, each with the comments that it has at its source, in the manner of the `old` one."""
    head, old_sections = _split(old) if old else ("", ())
    listed = len(levels) > 1 or any(section.header for section in old_sections)
    texts = []
    for place, (level, source) in enumerate(levels):
        section = _split(source.file)[1][source.place] if source else _Section()
        was = source.level if source and section.body else _NOTHING
        # A name that was left to the file's name or the level's place is spelt out when that changes.
        moved = not source or (source.file.name, source.place, bool(section.header)) != (name, place, listed)
        unlisting = listed and not section.header
        body = section.body
        if level != was or unlisting or (moved and not re.search(r"(?m)^name *=", body)):
            body = _changed(body, was, level, spell_name=moved, drop_version=unlisting)
        if listed:
            texts.append(section.above + (section.header or _HEADER) + body)
        else:
            version = _VERSION_LINE if section.header or not section.body else ""
            texts.append(section.above + section.header.partition("]]")[2].lstrip() + version + body)
    if listed and not any(section.header for section in old_sections):
        head += _VERSION_LINE + "\n"
    spaced = [text if text.endswith("\n\n") else f"{text}\n" for text in texts[:-1]]
    return _encoded(head + "".join(spaced) + texts[-1].rstrip("\n") + "\n", old.content if old else b"")


def typed_text(source: Source) -> tuple[str, str]:
    """All that would go if this level went: the opening of its file, and its own text."""
    head, sections = _split(source.file)
    section = sections[source.place]
    return head, (section.above + section.header + section.body).strip()


def about_text(old: bytes, name: str = "", order: Sequence[str] = ()) -> bytes:
    """A pack.toml with this name and order, where they are given."""
    document = _parse(old or _VERSION_LINE.encode(), about.FILE_NAME)
    if name:
        document[_spelling(document, "name")] = name
    if order:
        key = _spelling(document, "order")
        document[key] = _order_list(order, _item(document, key).as_string() if key in document else "")
    return _encoded(document.as_string(), old)


def _parse(content: bytes, name: str) -> tomlkit.TOMLDocument:
    try:
        return tomlkit.parse(lower_booleans(decode(content, Path(name))).removesuffix("\n") + "\n")
    except TOMLKitError as error:
        raise PackError(
            describe_error(Path(name), None, _("the file cannot be rewritten: {error}").format(error=error))
        ) from error


def _encoded(text: str, old: bytes) -> bytes:
    """With the line ends and byte-order mark of the `old` file."""
    text = text.replace("\n", "\r\n") if b"\r\n" in old else text
    return text.encode("utf-8-sig" if old.startswith(codecs.BOM_UTF8) else "utf-8")


def _spelling(table: Container, key: str) -> str:
    return next((spelt for spelt in table if spelt.lower() == key), key)


def _item(table: Container, key: str) -> Item:
    return next(item for spelt, item in table.body if spelt and spelt.key == key)


@lru_cache(maxsize=16)
def _split(file: LevelFile) -> tuple[str, tuple[_Section, ...]]:
    """What belongs to the file as a whole, and what to each level, in the words of today's version."""
    document = _parse(file.content, file.name)
    if level_file.is_version_1(document):
        _upgrade(document)
        document = tomlkit.parse(document.as_string())
    text, key = document.as_string(), _spelling(document, "levels")
    if key not in document:
        opening = _comments(document)[0]
        return "", (_Section(opening, "", text.removeprefix(opening)),)
    tables = document.item(key)
    if not isinstance(tables, AoT):  # levels = [{...}]: there is no telling which level a comment is about
        kept = "".join(f"# {line}\n" for line in text.splitlines()) + "\n" if "#" in text else ""
        return kept, (_Section(),) * len(file.levels)

    # To tomlkit, the comments over a header are the end of what came before.
    del document[key]
    head = document.as_string()
    above = re.split(r"(?m)^[ \t]*\n", _comments(document)[1])[-1]
    head, sections = head.removesuffix(above), []
    for table in tables.body:
        closing = "" if table is tables.body[-1] else _comments(table.value)[1]
        next_above = re.split(r"(?m)^[ \t]*\n", closing, maxsplit=1)[-1]
        trivia = table.trivia
        header = f"{trivia.indent}[[levels]]{trivia.comment_ws}{trivia.comment}\n"
        sections.append(_Section(above, header, table.as_string().removesuffix(next_above)))
        above = next_above
    return head, tuple(sections)


def _upgrade(table: Container) -> None:
    """Respell version 1 in place. After this the table is good only for its text."""
    for index, (key, item) in enumerate(table.body):
        if key is None:
            continue
        name, typed = key.key.lower(), item.as_string()
        if isinstance(item, AoT):
            for level in item.body:
                _upgrade(level.value)
            continue
        if name == "version":
            typed = str(level_file.VERSION)
        elif name == "enemy" and (pest := version1.PESTS.get(item.unwrap().strip().lower())):
            typed = f'"{pest}"'
        elif name in version1.GRIDS:
            escaped = "\\" in typed  # the n of a line end is no symbol
            typed = version1.GRIDS[name].drawing(f"'''{item.unwrap()}'''" if escaped else typed)
        if typed != item.as_string():
            item, trivia = tomlkit.value(typed), item.trivia
            vars(item.trivia).update(vars(trivia))
        if name in version1.KEYS:
            key = SingleKey(version1.KEYS[name], original=re.sub("(?i)" + name, version1.KEYS[name], key.as_string()))
            key.sep = table.body[index][0].sep  # type: ignore[union-attr]
        table.body[index] = key, item


def _comments(table: Container) -> tuple[str, str]:
    """The comments and blank lines before a table's first key, and those after its last."""
    lines = [None if key else item.as_string() for key, item in table.body if key or item.as_string()]
    opening, closing = ([*itertools.takewhile(bool, ends)] for ends in (lines, lines[::-1]))
    return "".join(map(str, opening)), "".join(map(str, closing[::-1]))


def _changed(body: str, was: Level, level: Level, *, spell_name: bool, drop_version: bool) -> str:
    table = tomlkit.parse(body.rstrip() + "\n" if body else "")
    if drop_version:
        _remove(table, _spelling(table, "version"))
    for detail in (*_DETAILS, *_GRIDS):
        key, value = _spelling(table, detail), getattr(level, detail)
        if value != getattr(was, detail) or (detail == "name" and spell_name and key not in table):
            table[key] = _written(detail, value)
            if not value and detail != "name":
                _remove(table, key)
    if level.parts != was.parts:
        key = _spelling(table, "clockwork")
        text = clockwork_text(level.parts, str(table.get(key, "")))
        table[key] = tomlkit.string(text) if "'''" in text else tomlkit.value(f"'''\n{text}'''")
        if not text:
            _remove(table, key)
    return table.as_string()


def _remove(table: Container, key: str) -> None:
    """Unless a comment would go with it."""
    if key in table and not _item(table, key).trivia.comment:
        del table[key]


def _written(detail: str, value: Any) -> object:
    if detail in _GRIDS:
        return tomlkit.value("\n".join(("'''", *value, "'''")))
    return value


def _order_list(order: Sequence[str], old: str) -> Array:
    """A comment in the `old` list stays beside its file's name, or else comes first."""
    commented = [found.groups() for found in map(_ORDER_LINE.fullmatch, old.split("\n")) if found]
    lines = []
    for name in (tomlkit.string(name).as_string() for name in order):
        own = next((line for line in commented if name in line[0]), None)
        lines.append(f"    {name},  {own[1]}" if own else f"    {name},")
        commented = [line for line in commented if line is not own]
    return tomlkit.array("\n".join(["[", *(f"    {comment}" for _, comment in commented), *lines, "]"]))

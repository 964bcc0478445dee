"""This module makes the text of level files and of pack.toml.

Only the values that changed are written anew, so the author's comments and layout stay. tomlkit does that work: unlike
tomllib, it remembers every character of the text that it reads.
"""

import codecs
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import tomlkit
from tomlkit.container import Container
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, Item, Key, SingleKey

from arkanoid.game.state.levels.level import Level
from arkanoid.game.state.levels.parts import Part
from arkanoid.language import _
from arkanoid.packs.format import level_file, version1
from arkanoid.packs.format.clockwork_rewriting import clockwork_text
from arkanoid.packs.format.contents import LevelFile, Source
from arkanoid.packs.format.errors import PackError, describe_error
from arkanoid.packs.format.pack_info import INFO_FILE_NAME
from arkanoid.packs.format.text import decode, lower_booleans

_VERSION_LINE = f"version = {level_file.VERSION}\n"
_HEADER = "[[levels]]\n"
# Each of these keys is also the name of a field of Level.
_PLAIN_KEYS = ("name", "author", "floor", "pest", "boss")
_GRID_KEYS = ("bricks", "charms", "groups")
_UNWRITTEN_LEVEL = Level("", ())  # This is what an empty text stands for.
_BLANK_LINE = re.compile(r"(?m)^[ \t]*\n")
_NAME_LINE = re.compile(r"(?m)^name *=")
_COMMENTED_LINE = re.compile(r"""(?P<code>(?:"(?:\\.|[^"\\])*"|'[^']*'|[^#"'])*)(?P<comment>#.*)""")


class LevelToWrite(NamedTuple):
    """This is a level, with the source whose comments and layout it is to keep. A new level has no source."""

    level: Level
    source: Source | None = None


class TypedText(NamedTuple):
    """This is all the text that might be lost if one level were deleted."""

    head: str  # the start of its file, which belongs to no level
    own: str


@dataclass(frozen=True, slots=True)
class _Section:
    """A section is the text of one level in a file."""

    comments_above: str = ""
    header: str = ""  # the line [[levels]], which a file of one level does not have
    body: str = ""


class _SplitFile(NamedTuple):
    """This is the text of a file, cut into the head that belongs to the whole file and a section for each level."""

    head: str = ""
    sections: tuple[_Section, ...] = ()


def level_file_text(levels: Sequence[LevelToWrite], file_name: str, old: LevelFile | None) -> bytes:
    """Return the content of a file of these levels. It keeps the head, line ends and encoding of the `old` file."""
    head, old_sections = _split(old) if old else _SplitFile()
    had_headers = any(section.header for section in old_sections)
    with_headers = had_headers or len(levels) > 1
    if with_headers and not had_headers:
        head += _VERSION_LINE + "\n"

    texts = [_level_text(level, file_name, position, with_headers) for position, level in enumerate(levels)]
    *earlier_texts, last_text = texts
    text = head
    for earlier in earlier_texts:
        text += earlier if earlier.endswith("\n\n") else earlier + "\n"  # A blank line parts the levels.
    text += last_text.rstrip("\n") + "\n"
    return _encode_like(text, old.content if old else b"")


def typed_text(source: Source) -> TypedText:
    """Return what was typed for a level, comments included."""
    head, sections = _split(source.file)
    section = sections[source.position]
    return TypedText(head, (section.comments_above + section.header + section.body).strip())


def pack_info_text(old: bytes, name: str = "", order: Sequence[str] = ()) -> bytes:
    """Return the content of a pack.toml that is like the `old` one, but has this name or this order."""
    document = _parse(old or _VERSION_LINE.encode(), INFO_FILE_NAME)
    if name:
        document[_key_as_typed(document, "name")] = name
    if order:
        key = _key_as_typed(document, "order")
        old_list = _item(document, key).as_string() if key in document else ""
        document[key] = _order_list(order, old_list)
    return _encode_like(document.as_string(), old)


def _level_text(to_write: LevelToWrite, file_name: str, position: int, with_header: bool) -> str:
    """Return the text of one level for this position in this file, changing its old text as little as possible."""
    level, source = to_write
    section = _Section()
    old_level = _UNWRITTEN_LEVEL
    has_moved = True
    if source:
        section = _split(source.file).sections[source.position]
        if section.body:
            old_level = source.level
        has_moved = (source.file.name, source.position, bool(section.header)) != (file_name, position, with_header)

    body = section.body
    # A level without a `name` is called after its file or position. If it moves, the name must be written down.
    lacks_name = has_moved and not _NAME_LINE.search(body)
    gains_header = with_header and not section.header  # Its `version` then belongs in the head of the file.
    if level != old_level or gains_header or lacks_name:
        body = _update_body(body, old_level, level, write_name=has_moved, drop_version=gains_header)

    if with_header:
        return section.comments_above + (section.header or _HEADER) + body
    header_comment = section.header.partition("]]")[2].lstrip()
    was_a_whole_file = section.body and not section.header
    version_line = "" if was_a_whole_file else _VERSION_LINE
    return section.comments_above + header_comment + version_line + body


def _update_body(body: str, old_level: Level, level: Level, *, write_name: bool, drop_version: bool) -> str:
    """Return the text of `old_level` with each value replaced that is different in `level`."""
    table = tomlkit.parse(body.rstrip() + "\n" if body else "")
    if drop_version:
        _remove_unless_commented(table, _key_as_typed(table, "version"))
    for field in (*_PLAIN_KEYS, *_GRID_KEYS):
        key = _key_as_typed(table, field)
        value = getattr(level, field)
        is_missing_name = field == "name" and write_name and key not in table
        if value != getattr(old_level, field) or is_missing_name:
            table[key] = _grid_value(value) if field in _GRID_KEYS else value
            if not value and field != "name":
                _remove_unless_commented(table, key)
    if level.parts != old_level.parts:
        _update_clockwork(table, level.parts)
    return table.as_string()


def _update_clockwork(table: Container, parts: Sequence[Part]) -> None:
    """Make a level's `clockwork` describe these parts. The comments inside it are kept."""
    key = _key_as_typed(table, "clockwork")
    text = clockwork_text(parts, str(table.get(key, "")))
    if "'''" in text:  # Three quotes in a comment would end the string early, so it must be escaped.
        table[key] = tomlkit.string(text)
    else:
        table[key] = tomlkit.value(f"'''\n{text}'''")
    if not text:
        _remove_unless_commented(table, key)


def _grid_value(rows: Sequence[str]) -> Item:
    """Return a grid as a TOML string with one row on each line."""
    return tomlkit.value("\n".join(("'''", *rows, "'''")))


def _remove_unless_commented(table: Container, key: str) -> None:
    """Remove a key from a table, unless a comment on its line would go with it."""
    if key in table and not _item(table, key).trivia.comment:
        del table[key]


def _order_list(order: Sequence[str], old_list: str) -> Array:
    """Return a TOML list of file names. A comment in the old list stays beside its name, or else comes first."""
    commented = [found for line in old_list.split("\n") if (found := _COMMENTED_LINE.fullmatch(line))]
    name_lines = []
    for name in order:
        quoted_name = tomlkit.string(name).as_string()
        line = f"    {quoted_name},"
        if own := next((found for found in commented if quoted_name in found["code"]), None):
            line += f"  {own['comment']}"
            commented.remove(own)
        name_lines.append(line)
    comment_lines = [f"    {found['comment']}" for found in commented]
    return tomlkit.array("\n".join(["[", *comment_lines, *name_lines, "]"]))


@lru_cache(maxsize=16)
def _split(file: LevelFile) -> _SplitFile:
    """Cut the text of a file into its head and its levels. A file of version 1 is first respelt as version 2."""
    document = _parse(file.content, file.name)
    if level_file.is_version_1(document):
        _respell_version_1(document)
        document = tomlkit.parse(document.as_string())
    text = document.as_string()
    key = _key_as_typed(document, "levels")
    if key not in document:
        comments = _opening_comments(document)
        return _SplitFile("", (_Section(comments, "", text.removeprefix(comments)),))
    tables = document.item(key)
    if isinstance(tables, AoT):
        del document[key]
        return _split_at_headers(document, tables)

    # In `levels = [{...}]` nobody can tell which level a comment is about, so the whole text is kept as a comment.
    head = ""
    if "#" in text:
        head = "".join(f"# {line}\n" for line in text.splitlines()) + "\n"
    return _SplitFile(head, (_Section(),) * len(file.levels))


def _split_at_headers(head: Container, tables: AoT) -> _SplitFile:
    """Cut up a file of [[levels]], and give the comments above each header to that level.

    tomlkit counts those comments as the end of what came before. A blank line among them marks the true border.
    """
    comments_above = _BLANK_LINE.split(_closing_comments(head))[-1]
    head_text = head.as_string().removesuffix(comments_above)
    sections = []
    for table in tables.body:
        closing_comments = "" if table is tables.body[-1] else _closing_comments(table.value)
        comments_above_next = _BLANK_LINE.split(closing_comments, maxsplit=1)[-1]
        header = f"{table.trivia.indent}[[levels]]{table.trivia.comment_ws}{table.trivia.comment}\n"
        sections.append(_Section(comments_above, header, table.as_string().removesuffix(comments_above_next)))
        comments_above = comments_above_next
    return _SplitFile(head_text, tuple(sections))


def _opening_comments(table: Container) -> str:
    """Return the comments and blank lines before a table's first key."""
    return "".join(_lines_until_a_key(table.body))


def _closing_comments(table: Container) -> str:
    """Return the comments and blank lines after a table's last key."""
    lines = _lines_until_a_key(reversed(table.body))
    return "".join(reversed(lines))


def _lines_until_a_key(body: Iterable[tuple[Key | None, Item]]) -> list[str]:
    """Return the text of the items that come before the first one with a key."""
    lines = []
    for key, item in body:
        if key:
            break
        lines.append(item.as_string())
    return lines


def _respell_version_1(table: Container) -> None:
    """Turn a table of version 1 into version 2, in place. Afterwards only its text is right, and not its look-ups."""
    for index, (key, item) in enumerate(table.body):
        if key is None:
            continue
        if isinstance(item, AoT):
            for level in item.body:
                _respell_version_1(level.value)
        else:
            table.body[index] = (_respell_key(key), _respell_value(key.key.lower(), item))


def _respell_key(key: Key) -> Key:
    """Return a key of version 1 under its name in version 2, with the same quotes and spaces around it."""
    old_name = key.key.lower()
    if old_name not in version1.KEYS:
        return key
    new_name = version1.KEYS[old_name]
    new_key = SingleKey(new_name, original=re.sub(old_name, new_name, key.as_string(), flags=re.IGNORECASE))
    new_key.sep = key.sep
    return new_key


def _respell_value(key_name: str, item: Item) -> Item:
    """Return a value of version 1 in the words and symbols of version 2, with the same comment and spaces."""
    text = item.as_string()
    if key_name == "version":
        text = str(level_file.VERSION)
    elif key_name == "enemy" and (pest := version1.PESTS.get(item.unwrap().strip().lower())):
        text = f'"{pest}"'
    elif key_name in version1.GRIDS:
        if "\\" in text:  # The n of an escaped line end must not be taken for a symbol.
            text = f"'''{item.unwrap()}'''"
        text = version1.GRIDS[key_name].drawing(text)
    if text == item.as_string():
        return item
    new_item = tomlkit.value(text)
    vars(new_item.trivia).update(vars(item.trivia))
    return new_item


def _parse(content: bytes, file_name: str) -> tomlkit.TOMLDocument:
    """Read a file so that it can be changed and written again. Raise PackError if tomlkit cannot do that."""
    path = Path(file_name)
    text = lower_booleans(decode(content, path))
    try:
        return tomlkit.parse(text.removesuffix("\n") + "\n")
    except TOMLKitError as error:
        cause = _("the file cannot be rewritten: {error}").format(error=error)
        raise PackError(describe_error(path, None, cause)) from error


def _encode_like(text: str, old: bytes) -> bytes:
    """Return the text as bytes, with the line ends and the byte-order mark of the `old` content."""
    if b"\r\n" in old:
        text = text.replace("\n", "\r\n")
    return text.encode("utf-8-sig" if old.startswith(codecs.BOM_UTF8) else "utf-8")


def _key_as_typed(table: Container, key: str) -> str:
    """Return a key in the letter case that it has in the table, or unchanged if the table lacks it."""
    return next((typed for typed in table if typed.lower() == key), key)


def _item(table: Container, key: str) -> Item:
    """Return a key's value together with its comment. Indexing the table would give a bare bool for a boolean."""
    return next(item for typed, item in table.body if typed and typed.key == key)

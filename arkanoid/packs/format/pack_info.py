"""This module reads a folder's pack.toml, which gives the pack's name, its author and the order of its files."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from arkanoid.language import _
from arkanoid.packs.format.entries import name_order
from arkanoid.packs.format.errors import PackError
from arkanoid.packs.format.level_file import VERSION, holds_a_level
from arkanoid.packs.format.staging import folded
from arkanoid.packs.format.table import Table
from arkanoid.packs.format.text import decode, parse_toml

INFO_FILE_NAME = "pack.toml"
_KEYS = ("version", "name", "author", "order")


@dataclass(frozen=True, slots=True)
class PackInfo:
    """This is what a pack.toml says, together with the file itself. Without such a file, every field is empty."""

    name: str = ""
    author: str = ""
    order: tuple[str, ...] = ()  # file names
    file_name: str = ""  # in the letter case that it has on disk
    content: bytes = b""


def parse_pack_info(content: bytes, path: Path) -> PackInfo | None:
    """Read a pack.toml. Return None if the file has another name or holds levels, and raise PackError for errors."""
    if folded(path.name) != INFO_FILE_NAME:
        return None
    text = decode(content, path)
    document = parse_toml(text, path)
    if holds_a_level(document):
        return None
    table = Table(document, text, path)
    name = table.short_text("name", "")
    author = table.short_text("author", "")
    order = table.values.get("order", [])
    if not (isinstance(order, list) and all(isinstance(item, str) for item in order)):
        table.report("order", _("""'order' must be a list of file names, such as ["02.toml", "01.toml"]"""))
        order = []

    # A file with other keys may have been written for another program. What fits is taken, and nothing is an error.
    if all(key in _KEYS for key in table.values):
        is_authors_own_version = isinstance(table.values.get("version"), str | float)  # such as "1.2"
        if not is_authors_own_version:
            table.check_version(VERSION)
        if table.errors:
            raise PackError(*table.errors)
    return PackInfo(name.strip(), author.strip(), tuple(order), path.name, content)


def play_order(level_counts: Mapping[str, int], order: Sequence[str]) -> list[str]:
    """Return, for each level in the order of play, the name of the file that it comes from.

    `level_counts` says how many levels each file holds. A mention in `order` stands for that file's next level, and its
    last mention stands for all that are left. Files that are not mentioned follow, sorted by name.
    """
    names_on_disk = {folded(name): name for name in level_counts}
    mentions = [name if name in level_counts else names_on_disk.get(folded(name), "") for name in order]
    mentions += sorted(set(level_counts).difference(mentions), key=name_order)
    mentions_left = Counter(mentions)
    levels_left = Counter(level_counts)
    names = []
    for name in mentions:
        mentions_left[name] -= 1
        count = min(1, levels_left[name]) if mentions_left[name] else levels_left[name]
        levels_left[name] -= count
        names += [name] * count
    return names

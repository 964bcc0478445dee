"""A folder's pack.toml: the pack's name, its author, and the order of its files."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from arkanoid.language import _
from arkanoid.packs.format.entries import name_order
from arkanoid.packs.format.errors import PackError
from arkanoid.packs.format.level_file import VERSION, Table, holds_a_level
from arkanoid.packs.format.staging import folded
from arkanoid.packs.format.text import decode, parse_toml

FILE_NAME = "pack.toml"
KEYS = ("version", "name", "author", "order")


@dataclass(frozen=True, slots=True)
class About:
    name: str = ""
    author: str = ""
    order: tuple[str, ...] = ()
    file_name: str = ""  # as it is spelt on disk, if it is there
    content: bytes = b""


def parse_about(content: bytes, path: Path) -> About | None:
    """None for any other file, and for a pack.toml that holds levels. Raises PackError."""
    if folded(path.name) != FILE_NAME:
        return None
    text = decode(content, path)
    document = parse_toml(text, path)
    if holds_a_level(document):
        return None
    table = Table(document, text, path, first_line=1)
    name, author, order = table.words("name", ""), table.words("author", ""), table.values.get("order", [])
    if not (isinstance(order, list) and all(isinstance(item, str) for item in order)):
        table.complain("order", _("""'order' must be a list of file names, such as ["02.toml", "01.toml"]"""))
        order = []
    # A file with other keys may have been written for another purpose, and only what fits is taken from it.
    if set(table.values) <= set(KEYS):
        if not isinstance(table.values.get("version"), str | float):  # "1.2" is the author's own revision
            table.check_version(VERSION)
        if table.errors:
            raise PackError(*table.errors)
    return About(name.strip(), author.strip(), tuple(order), path.name, content)


def arrange(level_counts: Mapping[str, int], order: Sequence[str]) -> list[str]:
    """For each level in turn, the name of the file whose next level it is.

    A mention in `order` stands for one level, and a file's last mention for all that it has left. Files that are not
    mentioned follow, by name.
    """
    spellings = {folded(name): name for name in level_counts}
    mentions = [name if name in level_counts else spellings.get(folded(name), "") for name in order]
    mentions += sorted(set(level_counts).difference(mentions), key=name_order)
    mentions_left, levels_left = Counter(mentions), Counter(level_counts)
    names = []
    for name in mentions:
        mentions_left[name] -= 1
        taken = min(1, levels_left[name]) if mentions_left[name] else levels_left[name]
        levels_left[name] -= taken
        names += [name] * taken
    return names

"""This module brings a folder's pack.toml up to date with the pack's name and the order of its levels."""

import itertools
from collections import Counter
from dataclasses import replace
from pathlib import Path

from arkanoid.language import _
from arkanoid.packs.format.errors import PackError, describe_error
from arkanoid.packs.format.pack_info import INFO_FILE_NAME, PackInfo, play_order
from arkanoid.packs.format.writing import pack_info_text
from arkanoid.packs.saving.naming import folded_names_in


def with_order(info: PackInfo, file_names: list[str], folder: Path) -> PackInfo:
    """Return a pack.toml that plays the levels in this order. `file_names` names the file of each level in turn.

    The file is made only if it is needed, and dropped if it holds nothing but an order that is no longer needed.
    """
    level_counts = Counter(file_names)
    if play_order(level_counts, info.order) == file_names:
        return info
    holds_only_order = info.content == pack_info_text(b"", order=info.order)
    if holds_only_order and play_order(level_counts, ()) == file_names:
        return PackInfo()
    _refuse_if_name_is_taken(info, folder, _("the order of the levels cannot be saved in this file"))
    order = _shortest_order(file_names)
    content = pack_info_text(info.content, order=order)
    return replace(info, order=tuple(order), file_name=info.file_name or INFO_FILE_NAME, content=content)


def with_name(info: PackInfo, name: str, folder: Path) -> PackInfo:
    """Return a pack.toml that gives the pack this name. An empty name changes nothing."""
    if name in ("", info.name):
        return info
    _refuse_if_name_is_taken(info, folder, _("the name of the pack cannot be saved in this file"))
    content = pack_info_text(info.content, name=name)
    return replace(info, name=name, file_name=info.file_name or INFO_FILE_NAME, content=content)


def _refuse_if_name_is_taken(info: PackInfo, folder: Path, cause: str) -> None:
    """Raise PackError if the folder has a pack.toml that is something else, such as a level."""
    if not info.file_name and INFO_FILE_NAME in folded_names_in(folder):
        raise PackError(describe_error(folder / INFO_FILE_NAME, None, cause))


def _shortest_order(file_names: list[str]) -> list[str]:
    """Return the list for `order`. A file's last mention plays all its remaining levels, so it is not repeated."""
    mentions_left = Counter(file_names)
    order = []
    for name, group in itertools.groupby(file_names):
        mentions = list(group)
        mentions_left[name] -= len(mentions)
        order += mentions if mentions_left[name] else [name]
    return order

"""Writes packs for tests and benchmarks."""

import itertools
from collections.abc import Sequence
from pathlib import Path

from arkanoid.game.state.levels.level import Level
from arkanoid.packs.load import read_pack
from arkanoid.packs.saving.merge import Page, new_id, pages_of
from arkanoid.packs.saving.save import StoredPack


def save_pack(levels: Sequence[Level], path: Path) -> None:
    """Make `path`, a folder or a .toml file, hold these levels. Raises PackError."""
    stored = StoredPack.of(path, read_pack(path).contents)
    ids = itertools.chain((page.id for page in pages_of(stored.sources)), iter(new_id, None))
    stored.save(tuple(map(Page, ids, levels)))

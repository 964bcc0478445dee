"""This writes packs to disk for tests and benchmarks."""

from pathlib import Path

from arkanoid.packs.load import read_pack
from arkanoid.packs.saving.merge import TrackedLevel, new_id
from arkanoid.packs.saving.save import StoredPack


def save_pack(levels, path: Path):
    """Make a folder or a .toml file hold these levels. Each is saved as an edit of the level that had its position."""
    stored = StoredPack.from_contents(path, read_pack(path).contents)
    old_ids = iter(stored.sources)
    stored.save(tuple(TrackedLevel(next(old_ids, new_id()), level) for level in levels))

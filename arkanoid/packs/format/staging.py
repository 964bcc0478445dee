"""Changing several files of a folder as one: a kill at any moment leaves them all old or all new.

The new files are written to a hidden folder, whose renaming is the moment of the save. From then on they stand in for
the old ones, until they have been moved into place. Each bears in its name a digest of the file that it replaces, so
that it never replaces anything else. An empty one marks a deletion.
"""

import hashlib
import itertools
import os
import re
import secrets
import shutil
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from arkanoid.files import patiently, write_atomically

_STAGE = re.compile(r"\.saving-[0-9a-f]{16}")
_HALF_WRITTEN = re.compile(_STAGE.pattern + r"\.tmp")
_STAGED = re.compile(r"(?is)(.+\.toml)(?:\.([0-9a-f]{16}))?")
_VERSION_1_STAGE = ".saving"  # its files bear no digest


class Change(NamedTuple):
    """Empty stands for no file."""

    before: bytes
    after: bytes


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def folded(name: str) -> str:
    """Names that are one file on Windows or macOS fold to the same text."""
    return unicodedata.normalize("NFC", name).casefold()


def change_files(folder: Path, changes: Mapping[str, Change]) -> list[str]:
    """Answers as `finish_changes` does. Raises OSError."""
    stage = folder / f".saving-{secrets.token_hex(8)}"
    half_written = stage.with_name(f"{stage.name}.tmp")
    try:
        for name, (before, after) in changes.items():
            write_atomically(half_written / f"{name}.{digest(before)}", after)
        if changes:
            patiently(lambda: half_written.rename(stage))
    finally:
        shutil.rmtree(half_written, ignore_errors=True)
    return finish_changes(folder)


def finish_changes(folder: Path) -> list[str]:
    """Move staged files into place. Answers the names given to those whose place something else had taken."""
    names, set_beside = os.listdir(folder), []  # noqa: PTH208
    for name in filter(_HALF_WRITTEN.fullmatch, names):
        shutil.rmtree(folder / name, ignore_errors=True)
    for stage in _stages(folder, names):
        for staged, meant, name in _destinations(stage):
            _put(staged, folder / name if name else None)
            set_beside += [name] if name and name != meant else []
        stage.rmdir()
    return set_beside


def unfinished_changes(folder: Path, names: Iterable[str]) -> dict[str, bytes]:
    """What `finish_changes` would write in a folder that holds these names."""
    changes = {}
    with suppress(FileNotFoundError):  # the save was not killed, and has just finished
        for stage in _stages(folder, names):
            for staged, _, name in _destinations(stage):
                if name:
                    changes[name] = staged.read_bytes()
    return changes


def overwrite(path: Path, content: bytes) -> None:
    """Keeps the file's permissions, and a link to it."""
    mode = path.stat().st_mode if path.exists() else None
    write_atomically(path, content)
    if mode:
        with suppress(OSError):  # FAT has none
            path.chmod(mode)


def _stages(folder: Path, names: Iterable[str]) -> list[Path]:
    def is_ours(stage: Path) -> bool:
        if stage.is_symlink() or not stage.is_dir():
            return False
        files = [*stage.iterdir()]
        all_staged = all(_STAGED.fullmatch(file.name) and file.is_file() for file in files)
        return all_staged and (bool(files) or stage.name != _VERSION_1_STAGE)

    stages = (folder / name for name in names if name == _VERSION_1_STAGE or _STAGE.fullmatch(name))
    return sorted(filter(is_ours, stages))


def _destinations(stage: Path) -> Iterator[tuple[Path, str, str]]:
    """Each staged file, the name that it was meant to have, and the name that it may have now, or ""."""
    # Deletions go first: where letter case is ignored, an old name and a new one may be the same file.
    for staged in sorted(stage.iterdir(), key=lambda file: (file.stat().st_size, file.name)):
        meant, expected = _STAGED.findall(staged.name)[0]
        place, new = stage.parent / meant, staged.read_bytes()
        present = place.read_bytes() if place.is_file() else b""
        if expected:
            untouched = digest(present) == expected
        else:
            untouched = not present or place.stat().st_mtime <= staged.stat().st_mtime
        if untouched or present == new or (new and not os.path.lexists(place)):
            yield staged, meant, meant
        else:
            beside = (place.with_stem(f"{place.stem} saved {number}") for number in itertools.count(1))
            yield staged, meant, next(other.name for other in beside if not os.path.lexists(other)) if new else ""


def _put(staged: Path, place: Path | None) -> None:
    if place and not staged.stat().st_size:
        patiently(lambda: place.unlink(missing_ok=True))
    elif place and os.path.lexists(place):
        overwrite(place, staged.read_bytes())
    elif place:
        patiently(lambda: staged.replace(place))
    patiently(lambda: staged.unlink(missing_ok=True))

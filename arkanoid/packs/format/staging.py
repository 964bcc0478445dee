"""This module changes several files of a folder as one, so that a kill at any moment leaves them all old or all new.

The new files are first written to a hidden folder, called a stage. Renaming the stage is the moment at which the save
takes effect. From then on, readers use the staged files instead of the old ones, until they have been moved into place.

A staged file's name ends in a digest of the file that it replaces, so that it never replaces anything else. An empty
staged file stands for a deletion.
"""

import hashlib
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

_STAGE_NAME = re.compile(r"\.saving-[0-9a-f]{16}")
_HALF_WRITTEN_STAGE_NAME = re.compile(_STAGE_NAME.pattern + r"\.tmp")
_STAGED_FILE_NAME = re.compile(r"(?is)(?P<name>.+\.toml)(?:\.(?P<digest>[0-9a-f]{16}))?")
_VERSION_1_STAGE_NAME = ".saving"  # The names of its files have no digest.


class Change(NamedTuple):
    """A change gives a file's content before and after a save. Empty content means that there is no file."""

    before: bytes
    after: bytes


class _Move(NamedTuple):
    """A move says where a staged file is to go."""

    staged: Path
    intended_name: str
    # This differs from the intended name if someone has changed that file since. It is "" for a cancelled deletion.
    final_name: str


def digest(content: bytes) -> str:
    """Return a short fingerprint of some bytes."""
    return hashlib.sha256(content).hexdigest()[:16]


def folded(name: str) -> str:
    """Return a form of a file's name that is the same for all names that Windows or macOS would take for one file."""
    return unicodedata.normalize("NFC", name).casefold()


def change_files(folder: Path, changes: Mapping[str, Change]) -> list[str]:
    """Make all the changes to the files of a folder, or raise OSError. Return what `finish_changes` returns."""
    stage = folder / f".saving-{secrets.token_hex(8)}"
    half_written = stage.with_name(f"{stage.name}.tmp")
    try:
        for name, change in changes.items():
            write_atomically(half_written / f"{name}.{digest(change.before)}", change.after)
        if changes:
            patiently(lambda: half_written.rename(stage))
    finally:
        shutil.rmtree(half_written, ignore_errors=True)
    return finish_changes(folder)


def finish_changes(folder: Path) -> list[str]:
    """Move all staged files into place, and remove the stages.

    A file that someone has changed since the save is not replaced. The staged file is put beside it under a new name
    instead. Return those new names.
    """
    names = os.listdir(folder)  # noqa: PTH208
    for name in filter(_HALF_WRITTEN_STAGE_NAME.fullmatch, names):
        shutil.rmtree(folder / name, ignore_errors=True)
    new_names = []
    for stage in _find_stages(folder, names):
        for move in _plan_moves(stage):
            _carry_out(move, folder)
            if move.final_name and move.final_name != move.intended_name:
                new_names.append(move.final_name)
        stage.rmdir()
    return new_names


def unfinished_changes(folder: Path, names: Iterable[str]) -> dict[str, bytes]:
    """Return what `finish_changes` would write, by file name, and change nothing. `names` lists the folder."""
    changes = {}
    with suppress(FileNotFoundError):  # The save was still running, and has just removed its stage.
        for stage in _find_stages(folder, names):
            for move in _plan_moves(stage):
                if move.final_name:
                    changes[move.final_name] = move.staged.read_bytes()
    return changes


def overwrite(path: Path, content: bytes) -> None:
    """Replace a file's content in one step. Its permissions stay, and a link is written through."""
    mode = path.stat().st_mode if path.exists() else None
    write_atomically(path, content)
    if mode:
        with suppress(OSError):  # A FAT disk has no permissions.
            path.chmod(mode)


def _find_stages(folder: Path, names: Iterable[str]) -> list[Path]:
    """Return the stages among the names in a folder."""
    candidates = [folder / name for name in names if name == _VERSION_1_STAGE_NAME or _STAGE_NAME.fullmatch(name)]
    return sorted(filter(_is_stage, candidates))


def _is_stage(path: Path) -> bool:
    """Return whether a folder with the name of a stage really is one. A user's own folder must never be emptied."""
    if path.is_symlink() or not path.is_dir():
        return False
    files = list(path.iterdir())
    if not files:
        return path.name != _VERSION_1_STAGE_NAME
    return all(_STAGED_FILE_NAME.fullmatch(file.name) and file.is_file() for file in files)


def _plan_moves(stage: Path) -> Iterator[_Move]:
    """Yield a move for each staged file. Each is planned only when it is asked for, after the moves before it."""
    # Deletions are empty, so they sort first. Where letter case is ignored, an old and a new name may be one file.
    for staged in sorted(stage.iterdir(), key=lambda file: (file.stat().st_size, file.name)):
        name, old_digest = _STAGED_FILE_NAME.findall(staged.name)[0]
        target = stage.parent / name
        if _may_replace(target, staged, old_digest):
            yield _Move(staged, name, name)
        elif _is_deletion(staged):
            yield _Move(staged, name, "")
        else:
            yield _Move(staged, name, _free_name_beside(target))


def _may_replace(target: Path, staged: Path, old_digest: str) -> bool:
    """Return whether a staged file can take the target's place without losing what someone wrote after the save."""
    new_content = staged.read_bytes()
    present_content = target.read_bytes() if target.is_file() else b""
    if present_content == new_content or not os.path.lexists(target):
        return True
    if old_digest:
        return digest(present_content) == old_digest
    # Version 1 kept no digest, so the age of the files decides.
    return not present_content or target.stat().st_mtime <= staged.stat().st_mtime


def _is_deletion(staged: Path) -> bool:
    return staged.stat().st_size == 0


def _free_name_beside(path: Path) -> str:
    """Return a name such as "01 saved 1.toml" that nothing in the file's folder has yet."""
    number = 1
    while os.path.lexists(beside := path.with_stem(f"{path.stem} saved {number}")):
        number += 1
    return beside.name


def _carry_out(move: _Move, folder: Path) -> None:
    """Write or delete the file that a move names, and then remove the staged file."""
    staged = move.staged
    if move.final_name:
        target = folder / move.final_name
        if _is_deletion(staged):
            patiently(lambda: target.unlink(missing_ok=True))
        elif os.path.lexists(target):
            overwrite(target, staged.read_bytes())
        else:
            patiently(lambda: staged.replace(target))
    patiently(lambda: staged.unlink(missing_ok=True))

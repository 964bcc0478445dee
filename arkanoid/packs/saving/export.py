"""This module writes a pack as one zip, to be shared."""

import io
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from arkanoid.files import write_atomically
from arkanoid.packs.format.errors import PackError, describe_os_error, describe_too_large
from arkanoid.packs.format.limits import MAX_ZIP_BYTES
from arkanoid.packs.saving.merge import TrackedLevels
from arkanoid.packs.saving.naming import free_path
from arkanoid.packs.saving.save import StoredPack


class _WrittenZip(NamedTuple):
    """This is a zip as an exporter wrote it."""

    path: Path
    content: bytes

    def is_untouched(self) -> bool:
        return self.path.is_file() and not self.path.is_symlink() and self.path.read_bytes() == self.content


class Exporter:
    """An exporter writes zips. It replaces only a file that it wrote itself and that nobody has changed since."""

    def __init__(self) -> None:
        self._written: dict[tuple[Path, str], _WrittenZip] = {}  # by folder and by the pack's name

    def export(self, stored: StoredPack, levels: TrackedLevels, name: str, folder: Path) -> Path:
        """Write the levels to a zip in a folder, and return its path. Raise PackError on failure.

        The levels keep the file names and the comments that they have in the stored pack.
        """
        try:
            content = _zip_content(stored, levels, name)
            earlier = self._written.get((folder, name))
            if earlier and earlier.is_untouched():
                path = earlier.path
                write_atomically(path, content)
            else:
                path = _write_new_zip(folder, name, content)
        except OSError as error:
            raise PackError(describe_os_error(folder, error)) from error
        self._written[folder, name] = _WrittenZip(path, content)
        return path


def _zip_content(stored: StoredPack, levels: TrackedLevels, name: str) -> bytes:
    """Save a copy of the pack in a temporary folder, and return that folder as a zip."""
    content = io.BytesIO()
    with tempfile.TemporaryDirectory() as scratch, ZipFile(content, "w", ZIP_DEFLATED) as archive:
        copy = stored.save_copy(levels, Path(scratch), name, new_name=name).pack.path
        files = sorted(copy.iterdir())
        if sum(file.stat().st_size for file in files) > MAX_ZIP_BYTES:
            raise PackError(describe_too_large(Path(f"{copy.name}.zip"), MAX_ZIP_BYTES))
        for file in files:
            archive.write(file, f"{copy.name}/{file.name}")
    return content.getvalue()


def _write_new_zip(folder: Path, name: str, content: bytes) -> Path:
    """Write a zip under a name that is still free, and return its path. A failure leaves no file behind."""
    folder.mkdir(parents=True, exist_ok=True)
    path = free_path(folder, name, ".zip")
    path.touch(exist_ok=False)  # Now nothing else can take the name.
    try:
        write_atomically(path, content)
    except OSError:
        with suppress(OSError):
            path.unlink()
        raise
    return path

"""A pack as one zip, to share."""

import io
import tempfile
from contextlib import suppress
from pathlib import Path

from arkanoid.files import write_atomically
from arkanoid.packs.format.errors import PackError, describe_os_error, describe_too_large
from arkanoid.packs.format.limits import MAX_ZIP_BYTES
from arkanoid.packs.saving.merge import Pages
from arkanoid.packs.saving.naming import free_path
from arkanoid.packs.saving.save import StoredPack


class Exporter:
    """It replaces no file but a zip that it wrote itself, and that nobody has changed since."""

    def __init__(self) -> None:
        self._written: dict[tuple[Path, str], tuple[Path, bytes]] = {}

    def export(self, stored: StoredPack, pages: Pages, name: str, folder: Path) -> Path:
        """The levels keep their files' names and comments. Raises PackError."""
        try:
            content = _zipped(stored, pages, name)
            path, last = self._written.get((folder, name), (folder, b""))
            if last and path.is_file() and not path.is_symlink() and path.read_bytes() == last:
                write_atomically(path, content)
            else:
                path = _write_new(folder, name, content)
        except OSError as error:
            raise PackError(describe_os_error(folder, error)) from error
        self._written[folder, name] = path, content
        return path


def _zipped(stored: StoredPack, pages: Pages, name: str) -> bytes:
    from zipfile import ZIP_DEFLATED, ZipFile  # only a zip pays for the import

    content = io.BytesIO()
    with tempfile.TemporaryDirectory() as scratch, ZipFile(content, "w", ZIP_DEFLATED) as archive:
        copy = stored.save_copy(pages, Path(scratch), name, title=name).pack.path
        files = sorted(copy.iterdir())
        if sum(file.stat().st_size for file in files) > MAX_ZIP_BYTES:
            raise PackError(describe_too_large(Path(f"{copy.name}.zip"), MAX_ZIP_BYTES))
        for file in files:
            archive.write(file, f"{copy.name}/{file.name}")
    return content.getvalue()


def _write_new(folder: Path, name: str, content: bytes) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    path = free_path(folder, name, ".zip")
    path.touch(exist_ok=False)  # now nothing else can take the name
    try:
        write_atomically(path, content)
    except OSError:
        with suppress(OSError):
            path.unlink()
        raise
    return path

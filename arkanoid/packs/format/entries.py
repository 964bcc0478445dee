"""Files and folders that read alike whether they are on disk or inside a zip, which is never unpacked to disk."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from arkanoid.language import _
from arkanoid.packs.format.errors import PackError, describe_error, describe_os_error, describe_too_large, quoted
from arkanoid.packs.format.limits import MAX_FILE_BYTES, MAX_ZIP_BYTES, MAX_ZIP_ENTRIES, MAX_ZIP_LEVELS
from arkanoid.packs.format.staging import unfinished_changes
from arkanoid.packs.format.text import read_bytes

if TYPE_CHECKING:
    from zipfile import ZipFile

SUFFIX = ".toml"
_DEEPEST = 32  # folders in a zip: far below where packs are looked for, and each costs memory
_OWN_LEVEL = re.compile(rb"\[\[|\{")  # a table in an array, written either way
_SET_LEVEL = re.compile(rb"(?i)level:")

Tree = dict[str, "bytes | Tree"]


@dataclass(frozen=True, slots=True)
class Entry:
    path: Path
    held: bytes | Tree | None = None  # its content, unless that is to be found at `path`

    @property
    def is_folder(self) -> bool:
        return os.path.isdir(self.path) if self.held is None else isinstance(self.held, dict)  # noqa: PTH112

    @property
    def is_zip(self) -> bool:
        return self.held is None and has_zip_suffix(self.path) and os.path.isfile(self.path)  # noqa: PTH113

    def read(self) -> bytes:
        """Raises PackError."""
        if not isinstance(self.held, bytes):
            return read_bytes(self.path)
        if len(self.held) > MAX_FILE_BYTES:
            raise PackError(describe_too_large(self.path, MAX_FILE_BYTES))
        return self.held

    def opening(self, size: int) -> bytes:
        """The first bytes of an ordinary file that can be read, or else none."""
        if isinstance(self.held, bytes):
            return self.held[:size]
        with suppress(OSError):
            if self.path.is_file():
                with self.path.open("rb") as file:
                    return file.read(size)
        return b""

    def entries(self) -> list["Entry"]:
        """What a folder holds, in order, without what is hidden. Raises OSError."""
        found: dict[str, bytes | Tree | None]
        if isinstance(self.held, dict):
            found = dict(self.held)
        else:
            found = dict.fromkeys(names := os.listdir(self.path))  # noqa: PTH208
            for name, content in unfinished_changes(self.path, names).items():
                found[name] = content
                if not content:
                    del found[name]
        return [Entry(self.path / name, found[name]) for name in sorted(filter(is_visible, found), key=name_order)]


def locate(path: Path) -> Entry:
    """A zip counts as a folder, so a path may lead into one. Raises PackError."""
    archive = next((place for place in (path, *path.parents) if Entry(place).is_zip), None)
    if archive is None:
        return Entry(path)
    held: bytes | Tree = _unzip(archive)
    for name in path.relative_to(archive).parts:
        if isinstance(held, bytes) or name not in held:
            raise PackError(describe_error(archive, None, _("the zip holds no {name}").format(name=quoted(name))))
        held = held[name]
    return Entry(path, held)


def has_level_suffix(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def has_zip_suffix(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def is_visible(name: str) -> bool:
    """False for hidden files, and for what text editors and macOS leave about."""
    return name[0] not in ".~" and name[-1] != "~" and name != "__MACOSX"


def name_order(name: str) -> tuple[list[str | int], str]:
    """The sort key that puts 10.toml after 9.toml, and 9b.toml between them."""
    parts = re.split(r"([0-9]{1,255})", name.lower().removesuffix(SUFFIX))
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name


def _unzip(path: Path) -> Tree:
    import zlib
    from zipfile import BadZipFile, ZipFile  # only a zip pays for the import

    try:
        if path.stat().st_size > MAX_ZIP_BYTES:
            raise PackError(describe_too_large(path, MAX_ZIP_BYTES))
        try:
            archive = ZipFile(path, metadata_encoding="utf-8")  # as macOS and Linux write names, without saying so
        except UnicodeDecodeError:
            archive = ZipFile(path)
        with archive:
            _refuse_unreadable(archive, path)
            tree = _tree_of(archive)
    except OSError as error:
        raise PackError(describe_os_error(path, error)) from error
    except (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError) as error:
        raise PackError(describe_error(path, None, _("the zip is damaged or incomplete"))) from error
    if _levels_in(tree) > MAX_ZIP_LEVELS:
        cause = _("the zip holds more levels than the limit of {limit:,}; unpack it first")
        raise PackError(describe_error(path, None, cause.format(limit=MAX_ZIP_LEVELS)))
    return tree


def _levels_in(tree: Tree) -> int:
    """By their headings, as parsing them all is what would take too long."""
    return sum(
        _levels_in(held)
        if isinstance(held, dict)
        else len((_OWN_LEVEL if name.lower().endswith(SUFFIX) else _SET_LEVEL).findall(held))
        for name, held in tree.items()
    )


def _refuse_unreadable(archive: "ZipFile", path: Path) -> None:
    """Goes by the table of contents, so that nothing has been unpacked yet."""
    from zipfile import ZIP_DEFLATED, ZIP_STORED

    members = archive.infolist()
    if len(members) > MAX_ZIP_ENTRIES:
        cause = _("the zip holds more than the limit of {limit} files").format(limit=MAX_ZIP_ENTRIES)
    elif sum(member.file_size for member in members) > MAX_ZIP_BYTES:
        cause = _("the zip unpacks to more than the limit of {limit} MB").format(limit=MAX_ZIP_BYTES // 10**6)
    elif any(member.flag_bits & 1 for member in members):
        cause = _("the zip needs a password; unpack it first")
    elif any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        cause = _(
            "the zip is not compressed in the usual way (Deflate); unpack it first"
        )  # others ignore a read's size
    else:
        return
    raise PackError(describe_error(path, None, cause))


def _tree_of(archive: "ZipFile") -> Tree:
    root: Tree = {}
    for member in archive.infolist():
        *folders, name = re.split(r"[/\\]", member.filename)  # Windows PowerShell writes backslashes
        if len(folders) > _DEEPEST:
            continue
        tree = root
        for folder in (folder for folder in folders if folder not in ("", ".")):
            if not isinstance(inner := tree.get(folder), dict):
                inner = tree[folder] = {}
            tree = inner
        if name:
            with archive.open(member) as file:
                tree[name] = file.read(member.file_size)  # no more than was declared, whatever is there
    return root

"""This module lets files and folders be read in one way, whether they are on disk or inside a zip.

A zip is unpacked into memory, and never to disk.
"""

import os
import re
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from arkanoid.language import _
from arkanoid.packs.format.errors import PackError, describe_error, describe_os_error, describe_too_large, quoted
from arkanoid.packs.format.limits import MAX_FILE_BYTES, MAX_ZIP_BYTES, MAX_ZIP_ENTRIES, MAX_ZIP_LEVELS
from arkanoid.packs.format.staging import unfinished_changes
from arkanoid.packs.format.text import read_bytes

LEVEL_SUFFIX = ".toml"

_MAX_ZIP_DEPTH = 32  # Packs are never looked for this many folders deep, and each folder costs memory.
_ENCRYPTED_FLAG = 1  # among the flag bits of a zip's member
_TOML_LEVEL_START = re.compile(rb"\[\[|\{")  # These are the two ways to begin a table in an array.
_LBREAKOUT_LEVEL_START = re.compile(rb"(?i)level:")

Tree = dict[str, "bytes | Tree"]  # a folder in memory: each name leads to a file's content or to another folder


@dataclass(frozen=True, slots=True)
class Entry:
    """An entry is a file or a folder. It is read from `path`, unless its content is already in memory."""

    path: Path
    in_memory: bytes | Tree | None = None

    @property
    def is_on_disk(self) -> bool:
        return self.in_memory is None

    @property
    def is_folder(self) -> bool:
        if self.is_on_disk:
            return os.path.isdir(self.path)  # noqa: PTH112 (unlike Path.is_dir, this never raises)
        return isinstance(self.in_memory, dict)

    @property
    def is_zip(self) -> bool:
        """Return whether this is a zip on disk. A zip inside another zip is not opened."""
        return self.is_on_disk and has_zip_suffix(self.path) and os.path.isfile(self.path)  # noqa: PTH113

    def read(self) -> bytes:
        """Return a file's content. Raise PackError if it cannot be read or is too large."""
        if not isinstance(self.in_memory, bytes):
            return read_bytes(self.path)
        if len(self.in_memory) > MAX_FILE_BYTES:
            raise PackError(describe_too_large(self.path, MAX_FILE_BYTES))
        return self.in_memory

    def first_bytes(self, count: int) -> bytes:
        """Return the start of a file, or nothing if this is not an ordinary file that can be read."""
        if isinstance(self.in_memory, bytes):
            return self.in_memory[:count]
        with suppress(OSError):
            if self.path.is_file():
                with self.path.open("rb") as file:
                    return file.read(count)
        return b""

    def entries(self) -> list["Entry"]:
        """Return what a folder holds, sorted by name and without hidden files. Raise OSError if it cannot be listed."""
        found = self.in_memory if isinstance(self.in_memory, dict) else _list_folder(self.path)
        names = sorted(filter(is_visible, found), key=name_order)
        return [Entry(self.path / name, found[name]) for name in names]


def locate(path: Path) -> Entry:
    """Return the entry at a path. A zip counts as a folder, so the path may lead into one.

    Raise PackError if that zip cannot be read, or does not hold the rest of the path.
    """
    zip_path = next((ancestor for ancestor in (path, *path.parents) if Entry(ancestor).is_zip), None)
    if zip_path is None:
        return Entry(path)
    content: bytes | Tree = _unzip(zip_path)
    for name in path.relative_to(zip_path).parts:
        if isinstance(content, bytes) or name not in content:
            raise PackError(
                describe_error(zip_path, None, _("there is no {name} in the zip").format(name=quoted(name)))
            )
        content = content[name]
    return Entry(path, content)


def has_level_suffix(path: Path) -> bool:
    return path.suffix.lower() == LEVEL_SUFFIX


def has_zip_suffix(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def is_visible(name: str) -> bool:
    """Return False for the names of hidden files, and of the files that text editors and macOS leave behind."""
    return not (name.startswith((".", "~")) or name.endswith("~") or name == "__MACOSX")


def name_order(name: str) -> tuple[list[str | int], str]:
    """Return a sort key that compares numbers by value: 9.toml, 9b.toml, 10.toml."""
    pieces = re.split(r"([0-9]{1,255})", name.lower().removesuffix(LEVEL_SUFFIX))  # Every second piece is a number.
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)], name


def _list_folder(folder: Path) -> dict[str, bytes | None]:
    """Return the names in a folder on disk, as they will be once any interrupted save has been finished.

    A file of such a save comes with its new content. Every other name comes with None.
    """
    names = os.listdir(folder)  # noqa: PTH208
    found: dict[str, bytes | None] = dict.fromkeys(names)
    for name, content in unfinished_changes(folder, names).items():
        if content:
            found[name] = content
        else:
            found.pop(name, None)  # The save deletes this file.
    return found


def _unzip(path: Path) -> Tree:
    """Unpack a zip into memory. Raise PackError if it is damaged or passes a limit."""
    try:
        if path.stat().st_size > MAX_ZIP_BYTES:
            raise PackError(describe_too_large(path, MAX_ZIP_BYTES))
        with _open_zip(path) as archive:
            if cause := _why_unreadable(archive):
                raise PackError(describe_error(path, None, cause))
            tree = _read_tree(archive)
    except OSError as error:
        raise PackError(describe_os_error(path, error)) from error
    except (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError) as error:
        raise PackError(describe_error(path, None, _("the zip is damaged or incomplete"))) from error
    if _estimate_level_count(tree) > MAX_ZIP_LEVELS:
        cause = _("the zip has too many levels (the limit is {limit:,}); unpack it first")
        raise PackError(describe_error(path, None, cause.format(limit=MAX_ZIP_LEVELS)))
    return tree


def _open_zip(path: Path) -> ZipFile:
    """Open a zip, and take its names for UTF-8 if they can be. macOS and Linux write them so without marking them."""
    try:
        return ZipFile(path, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return ZipFile(path)


def _why_unreadable(archive: ZipFile) -> str:
    """Return why a zip must not be unpacked, or "". Only its table of contents is read."""
    members = archive.infolist()
    if len(members) > MAX_ZIP_ENTRIES:
        return _("the zip has too many files (the limit is {limit})").format(limit=MAX_ZIP_ENTRIES)
    if sum(member.file_size for member in members) > MAX_ZIP_BYTES:
        return _("the files in the zip are too large (the limit is {limit} MB)").format(limit=MAX_ZIP_BYTES // 10**6)
    if any(member.flag_bits & _ENCRYPTED_FLAG for member in members):
        return _("the zip needs a password; unpack it first")
    # With the other methods, zipfile may unpack far more than it is asked to read.
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        return _("the zip is not compressed in the usual way (Deflate); unpack it first")
    return ""


def _read_tree(archive: ZipFile) -> Tree:
    """Read all the files of a zip into nested dictionaries, one for each folder."""
    root: Tree = {}
    for member in archive.infolist():
        *folders, name = re.split(r"[/\\]", member.filename)  # Windows PowerShell writes backslashes.
        if len(folders) > _MAX_ZIP_DEPTH:
            continue
        tree = _make_folders(root, folders)
        if name:
            with archive.open(member) as file:
                tree[name] = file.read(member.file_size)  # A member may hold more than it declares.
    return root


def _make_folders(tree: Tree, folders: list[str]) -> Tree:
    """Follow a path of folders down a tree, adding those that are missing, and return the last one."""
    for name in folders:
        if name in ("", "."):
            continue
        subfolder = tree.get(name)
        if not isinstance(subfolder, dict):
            subfolder = {}
            tree[name] = subfolder
        tree = subfolder
    return tree


def _estimate_level_count(tree: Tree) -> int:
    """Count the headings of levels in all files. Parsing them is the very work that the limit is meant to bound."""
    count = 0
    for name, content in tree.items():
        if isinstance(content, dict):
            count += _estimate_level_count(content)
        elif name.lower().endswith(LEVEL_SUFFIX):
            count += len(_TOML_LEVEL_START.findall(content))
        else:
            count += len(_LBREAKOUT_LEVEL_START.findall(content))
    return count

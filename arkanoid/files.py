"""Where the game's own files are, and how any file is written."""

import os
import secrets
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

# Windows will not replace, rename or delete a file that is open, and antivirus and sync tools open files for a moment.
RETRY_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.8) if os.name == "nt" else ()

_PACKAGE = Path(__file__).resolve().parent
# A wheel and a frozen build carry the data inside the package; a checkout keeps it at its root.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
ASSETS = _DATA / "assets"
LEVELS = _DATA / "levels"


def patiently(action: Callable[[], T]) -> T:
    """Do something to a file. On Windows, try again for two seconds while another program is holding the file."""
    for seconds in RETRY_SECONDS:
        try:
            return action()
        except PermissionError:
            time.sleep(seconds)
    return action()


def write_atomically(path: Path, content: bytes) -> None:
    """Write a file in such a way that a crash at any moment leaves either the old file or the new one."""
    path = path.resolve()  # A symbolic link stays, and the file that it points to is replaced.
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        with temporary.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: temporary.replace(path))
    finally:
        temporary.unlink(missing_ok=True)

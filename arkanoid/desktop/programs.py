"""Starting other programs, such as the file manager, without waiting for them."""

import os
import subprocess
import sys
from pathlib import Path


def start_program(command: list[str]) -> subprocess.Popen[bytes]:
    """Start a program apart from the game and from its terminal. Raise OSError if it is not installed."""
    # A frozen build puts its own libraries first, and deletes them as it ends.
    env = os.environ | {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
    nowhere = subprocess.DEVNULL
    return subprocess.Popen(command, env=env, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True)


class FileManager:
    """This asks the system to show a folder. Whether that works may be known only some time later."""

    def __init__(self, folder: Path) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._could_not_start = False
        try:
            if sys.platform == "win32":
                os.startfile(folder)
            else:
                self._process = start_program(["open" if sys.platform == "darwin" else "xdg-open", str(folder)])
        except OSError:
            self._could_not_start = True

    @property
    def has_failed(self) -> bool:
        return self._could_not_start or bool(self._process and self._process.poll())

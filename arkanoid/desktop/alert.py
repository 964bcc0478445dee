"""A message for a player who started the program with no terminal. It needs neither pyglet nor OpenGL."""

import ctypes
import os
import shutil
import stat
import sys
from contextlib import suppress

from arkanoid.desktop.programs import start_program
from arkanoid.desktop.windows import console

ERROR_BOX = 0x10 | 0x10000  # MB_ICONERROR and MB_SETFOREGROUND
APPLE_SCRIPT = "on run words\ndisplay alert (item 1 of words) message (item 2 of words) as critical\nend run"


def alert_unless_seen(title: str, text: str) -> None:
    """Show the system's own message box, unless somebody will read what is written to standard error."""
    if sys.platform == "win32":
        if not (_stderr_is_one_of(stat.S_IFIFO, stat.S_IFREG) or console.is_shared()):
            ctypes.WinDLL("user32").MessageBoxW(None, text, title, ERROR_BOX)
    elif not (_stderr_is_one_of(stat.S_IFIFO) or _has_terminal()):
        # A file does not count here, because a desktop sends standard error to a log that nobody reads.
        _start_dialog(title, text)


def _stderr_is_one_of(*kinds: int) -> bool:
    """Return whether standard error goes to one of these kinds of file, such as a pipe."""
    with suppress(OSError):
        return stat.S_IFMT(os.fstat(2).st_mode) in kinds
    return False


def _has_terminal() -> bool:
    with suppress(OSError):
        os.close(os.open("/dev/tty", os.O_RDONLY))
        return True
    return os.isatty(2)


def _start_dialog(title: str, text: str) -> None:
    """Show the message with the first dialog program that is installed, and do not wait for it."""
    commands = [
        ["osascript", "-e", APPLE_SCRIPT, title, text],
        ["zenity", "--error", "--no-markup", f"--title={title}", f"--text={text}"],
        ["kdialog", "--title", title, "--error", text],
        ["xmessage", "-center", "-title", title, f" {text}"],
    ]
    if command := next((words for words in commands if shutil.which(words[0])), None):
        with suppress(OSError, ValueError):
            start_program(command)

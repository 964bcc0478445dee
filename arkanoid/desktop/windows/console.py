"""The console that Windows opens for the frozen game on a double click. It needs neither pyglet nor a window."""

import ctypes
import os
import subprocess
import sys

TERMINAL_WINDOW_CLASS = "PseudoConsoleWindow"  # of a console that Windows Terminal shows

if sys.platform == "win32":

    def is_shared() -> bool:
        """Return whether another program, such as a shell, uses our console. If none does, it closes when we end."""
        own_processes = 2 if hasattr(sys, "frozen") else 1  # the frozen game has a launcher that unpacks it
        processes: int = ctypes.windll.kernel32.GetConsoleProcessList((ctypes.c_uint * 1)(), 1)
        return processes > own_processes

    def restart_without_terminal() -> bool:
        """Start the program again if Windows Terminal was opened just for it, and return whether this one must end.

        A plain console is hidden as the program starts, but Windows Terminal cannot be. It closes only once all its
        processes have gone, and the launcher cannot be made to leave it.
        """
        if is_shared() or _window_class() != TERMINAL_WINDOW_CLASS or not (os.isatty(1) and os.isatty(2)):
            return False
        environment = os.environ | {"PYINSTALLER_RESET_ENVIRONMENT": "1"}  # our unpacked files are deleted as we end
        command = [sys.executable, *sys.orig_argv[1:]]
        subprocess.Popen(command, env=environment, creationflags=subprocess.CREATE_NO_WINDOW)
        return True

    def _window_class() -> str:
        name = ctypes.create_unicode_buffer(256)
        ctypes.WinDLL("user32").GetClassNameW(ctypes.windll.kernel32.GetConsoleWindow(), name, len(name))
        return name.value

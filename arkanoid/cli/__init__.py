"""The command line. `arguments` reads it, and the other modules carry out its commands."""

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence

from arkanoid.cli.arguments import parse
from arkanoid.cli.errors import CommandError, complain

INTERRUPTED_STATUS = 130  # This is what shells report after Ctrl+C.


def main(arguments: Sequence[str] | None = None) -> int:
    """Carry out the command that the arguments name, and return the status to exit with."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")  # A level's name may be in a script that the terminal lacks.
    options = parse(sys.argv[1:] if arguments is None else list(arguments))
    in_window = options.command in ("play", "edit")
    try:
        gc.disable()  # Importing makes no garbage, so looking for any would only delay the start.
        command = _import_command(options.command)
        gc.enable()
        status = command(options) or 0
        print(end="", flush=True)  # A closed pipe must show now, while its error can be caught.
    except CommandError as error:
        complain(str(error), in_window=in_window)
        return error.status
    except KeyboardInterrupt:
        return INTERRUPTED_STATUS
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Otherwise Python complains as it flushes on the way out.
        return 1
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        complain(f"{place}{error.strerror or error}.", in_window=in_window)
        return 1
    return status


def _import_command(name: str) -> Callable[[Namespace], int | None]:
    """Return the function that carries out a command.

    Only that command's module is imported, so that the commands without a window start at once. The imports are
    written out so that PyInstaller finds them.
    """
    match name:
        case "loops":
            from arkanoid.cli.policies import describe_loops

            return describe_loops
        case "lab":
            from arkanoid.cli.lab import run_lab

            return run_lab
        case "probe":
            from arkanoid.cli.probe import run_probe

            return run_probe
        case "launch":
            from arkanoid.cli.launch import launch_script

            return launch_script
        case "simulate":
            from arkanoid.cli.simulate import run_simulation

            return run_simulation
        case "check":
            from arkanoid.cli.check import check_levels

            return check_levels
        case _:
            from arkanoid.cli.play import play_or_edit

            return play_or_edit

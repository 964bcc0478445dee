"""How a command tells the user that it cannot go on."""

import sys

from arkanoid import TITLE


class CommandError(Exception):
    """A command has failed. The message is one sentence for the user, and `status` is what the program exits with."""

    status = 1


class UsageError(CommandError):
    """The command line asks for something that cannot be done."""

    status = 2


def complain(text: str, command: str = "arkanoid", *, in_window: bool) -> None:
    """Print an error. A command that opens a window may have no terminal, so it may also show a message box."""
    print(f"{command}: {text}", file=sys.stderr, flush=True)
    if in_window:
        from arkanoid.desktop.alert import alert_unless_seen  # Importing `desktop` would slow every command's start.

        alert_unless_seen(TITLE, text)

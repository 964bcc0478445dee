"""`arkanoid probe` measures the loop policies on this computer's display."""

import json
from argparse import Namespace

from arkanoid.cli.errors import CommandError
from arkanoid.ui.start.launch import LaunchError, open_window


def run_probe(options: Namespace) -> None:
    """Try each policy in a window, and print the findings."""
    try:
        window = open_window(None, vsync=True, mute=True)
    except LaunchError as error:
        raise CommandError(error) from error
    from arkanoid.desktop.probe import probe  # This imports Arcade, whose options `open_window` had to set first.

    findings = probe(window)
    if findings is None:
        raise CommandError("The probe was cut short: leave its window open and in sight until it closes by itself.")
    print(json.dumps(findings.as_json()) if options.json else findings.as_text())

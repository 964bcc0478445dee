"""`arkanoid check` finds errors and sealed-in bricks in levels. With `--play`, the pilot plays them too."""

import json
from argparse import Namespace
from dataclasses import asdict

from arkanoid.language import ENGLISH, speak
from arkanoid.packs.check import check_paths, check_reading, format_reports
from arkanoid.packs.play_check import check_by_play


def check_levels(options: Namespace) -> int:
    """Print a report on each path, and return the status 1 if any has errors."""
    speak(options.language or ENGLISH)  # The system's language is never used, because scripts read this output.
    reports = check_paths(options.paths, check_by_play if options.play else check_reading)
    if options.json:
        print(json.dumps([asdict(report) for report in reports]))
    else:
        print(format_reports(reports))
    return 1 if any(report.errors for report in reports) else 0

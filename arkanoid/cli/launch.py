"""`arkanoid launch` runs somebody else's Arcade game on this project's loop."""

import sys
from argparse import Namespace

from arkanoid.cli.errors import CommandError, UsageError
from arkanoid.cli.policies import chosen_policy
from arkanoid.desktop.launcher import launch
from arkanoid.loop import DEFAULT

PASSED_ON_FLAGS = ("smooth", "per_frame", "overlay", "max_fps", "quit_after")


def launch_script(options: Namespace) -> int:
    """Run the game's script, and return the status to exit with."""
    if getattr(sys, "frozen", False):
        advice = "install Hourbreak with pip beside your game, and run 'arkanoid launch' there"
        raise CommandError(f"This build cannot run other games. That needs the installed package: {advice}.")
    if options.smooth and options.per_frame:
        raise UsageError("Choose either --smooth or --per-frame.")
    if not options.script.is_file():
        raise UsageError(f"There is no file {options.script}. Name the Python file that starts the game.")
    policy = chosen_policy(options.loop or DEFAULT)
    given = {flag: getattr(options, flag) for flag in PASSED_ON_FLAGS}
    if options.frame_log:
        given["frame_log"] = options.frame_log.absolute()  # The game may change the working folder.
    return launch(options.script, options.script_arguments, policy=policy, vsync=not options.no_vsync, **given)

"""`arkanoid lab` compares the loop policies on simulated displays, or on a capture of real frames."""

import json
import sys
from argparse import Namespace

from arkanoid.cli.errors import CommandError, UsageError
from arkanoid.cli.policies import chosen_policy
from arkanoid.lab import tables
from arkanoid.lab.captures.capture import load
from arkanoid.lab.captures.table import CaptureError
from arkanoid.lab.displays import EVERY_DISPLAY, own_display
from arkanoid.lab.report import write_report
from arkanoid.lab.study import study_capture, study_displays
from arkanoid.loop import POLICIES, Policy, PolicyError
from arkanoid.loop.catalogue import name_of

DISPLAY_FLAGS = ("hz", "sync", "draw_ms", "update_ms")


def run_lab(options: Namespace) -> None:
    """Study the policies, print the figures, and write a report if --out asks for one."""
    display_flags = {flag: value for flag, value in vars(options).items() if flag in DISPLAY_FLAGS}
    if options.capture and display_flags:
        raise UsageError("A capture has its own display. Leave out --hz, --sync, --draw-ms and --update-ms.")
    if options.process and not options.capture:
        raise UsageError("--process chooses a process in a capture, so it needs --capture FILE.")
    policies = _policies_to_compare(options)
    try:
        if options.capture:
            capture = load(options.capture, options.process)
            study = study_capture(policies, capture)
            if options.json and capture.caveat:
                print(capture.caveat, file=sys.stderr)
        else:
            displays = [own_display(**display_flags)] if display_flags else EVERY_DISPLAY
            study = study_displays(policies, displays)
    except (PolicyError, CaptureError) as error:
        raise CommandError(error) from error
    print(json.dumps(tables.as_json(study)) if options.json else tables.as_text(study))
    if options.out:
        write_report(study, options.out)
        print(f"\nThe report is {options.out / 'report.html'}.", file=sys.stderr if options.json else sys.stdout)


def _policies_to_compare(options: Namespace) -> dict[str, type[Policy]]:
    """Return the policies that --loop names, by name. If none of them is built in, add all the built-in ones."""
    named = list(options.loops)
    if options.loop:  # This one stood before the command's name.
        named.insert(0, options.loop)
    chosen: dict[str, type[Policy]] = {}
    for number, text in enumerate(dict.fromkeys(named), 1):
        policy = chosen_policy(text)
        name = name_of(policy)
        if name in chosen and chosen[name] is not policy:  # Two files have a class of the same name.
            name = f"{name} ({number})"
        chosen[name] = policy
    if any(name in POLICIES for name in chosen):
        return chosen
    return POLICIES | chosen

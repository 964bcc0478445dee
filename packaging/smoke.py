"""Try an installed or frozen game as a player would: `python packaging/smoke.py PROGRAM [--no-window]`.

It runs in a new folder whose name has a space and an accent, with an empty home.
"""

import argparse
import csv
import ctypes
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

LEVELS = Path(__file__).resolve().parents[1] / "levels" / "station"
CATALOGUES = LEVELS.parents[1] / "arkanoid" / "locale"
FEWEST_COLOURS = 5000  # in a screenshot; a blank or untextured frame has a few hundred at most
PATIENCE_SECONDS = 120
SHOWN_SECONDS = (4, 20)  # the second is for a slow machine that is still loading after the first
KEPT_VARIABLES = ("DISPLAY", "XAUTHORITY", "SYSTEMROOT", "PATH", "GALLIUM_DRIVER")
OWN_LOOP = """
import collections, csv, dataclasses, datetime, decimal, json, logging, math, random, statistics, time, typing

from arkanoid.loop import POLICIES

class Mine(POLICIES["accumulator"]):
    pass
"""


class Trial:
    """The program under trial, with a scratch folder and an empty home to run in."""

    def __init__(self, program: Path, folder: Path) -> None:
        self.program = program
        self.folder = folder
        self.home = folder / "home"
        self.home.mkdir()
        self.environment = {name: os.environ[name] for name in KEPT_VARIABLES if name in os.environ}
        self.environment |= dict.fromkeys(("HOME", "USERPROFILE", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(self.home))
        self.environment |= dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(folder))  # a single file unpacks itself there
        (folder / "mine.py").write_text(OWN_LOOP, "utf-8")

    def run(self, *arguments: str) -> str:
        """Run the program and return what it prints. It must succeed, with nothing on standard error."""
        print("arkanoid", *arguments, flush=True)
        command = [str(self.program), *arguments]
        done = subprocess.run(
            command, cwd=self.folder, env=self.environment, capture_output=True, timeout=PATIENCE_SECONDS
        )
        require(not done.returncode and not done.stderr, f"exit status {done.returncode}, {done.stderr!r}")
        return done.stdout.decode(errors="replace")

    def show(self, *arguments: str, screenshot: str) -> str:
        """Open the window for a few seconds, and return the name of the last screen shown."""
        # A busy machine may miss the loading screen's frame rate, and would say so.
        flags = "--min-fps=0", f"--screenshot={screenshot}", "--frame-log=frames.csv"
        for seconds in SHOWN_SECONDS:
            printed = self.run(*arguments, *flags, f"--quit-after={seconds}")
            require(not printed, f"it printed {printed!r}")
            *_, last_frame = csv.DictReader((self.folder / "frames.csv").read_text("utf-8").splitlines())
            if last_frame["screen"] != "Loading":
                break
        with Image.open(self.folder / screenshot) as image:
            colours = len(image.getcolors(image.width * image.height) or [])
        require(colours >= FEWEST_COLOURS, f"the screenshot has only {colours} colours")
        return last_frame["screen"]


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise SystemExit(f"Failed: {complaint}")


def try_commands(trial: Trial) -> None:
    """Try each command that needs no window."""
    require(trial.run("--version").startswith("arkanoid "), "no version")
    require("This is the default" in " ".join(trial.run("loops").split()), "the loops are not described")
    require(json.loads(trial.run("simulate", "--round=1", "--json"))["rounds"][0]["cleared"], "round 1 not cleared")
    require("Mine" in trial.run("lab", "--loop=mine.py:Mine", "--out=report"), "the lab left out a player's loop")
    require(any((trial.folder / "report").glob("*.html")), "the lab wrote no report")
    require(trial.run("check", shutil.make_archive(str(trial.folder / "pack"), "zip", LEVELS)), "nothing checked")
    for catalogue in sorted(CATALOGUES.glob("*"))[:1]:
        require("breakable" not in trial.run("check", "pack.zip", f"--language={catalogue.name}"), "not translated")


def try_window(trial: Trial) -> None:
    """Try the autopilot, a round under a player's own loop, and the editor."""
    require(trial.show("--autopilot", "--loop=balatro", screenshot="play.png") == "Autoplay", "it is not playing")
    trial.environment["ALSOFT_DRIVERS"] = "null"  # a sound device, so that from here on the sounds are decoded too
    require(trial.show("--round=2", "--loop=mine.py:Mine", screenshot="own.jpg") == "Play", "it is not playing")
    require(any(trial.home.rglob("saves/*.json")), "the game in progress was not saved")
    require(trial.show("edit", screenshot="edit.png") == "Editor", "the editor did not open")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--no-window", action="store_true", help="for a machine without OpenGL 3.3")
    options = parser.parse_args()
    if sys.platform == "win32":
        ctypes.windll.user32.GetDesktopWindow()  # or Wine starts its desktop from the game, holding its output open
    with tempfile.TemporaryDirectory(prefix="salle d'arcade \N{LATIN SMALL LETTER E WITH ACUTE} ") as folder:
        trial = Trial(options.program.absolute(), Path(folder))
        try_commands(trial)
        if not options.no_window:
            try_window(trial)


if __name__ == "__main__":
    main()

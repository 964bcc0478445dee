"""Seconds from launch to the first presented frame: `python packaging/time_launch.py PROGRAM...`."""

import csv
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

RUNS = 15


def launch_seconds(program: str, home: str) -> float:
    """Start the program once, and return the seconds until its first frame was presented."""
    log = Path(home, "frames.csv")
    started = time.time()
    subprocess.run([program, "--quit-after=0.2", f"--frame-log={log}"], env=os.environ | {"HOME": home}, check=True)
    return float(next(csv.DictReader(log.read_text("utf-8").splitlines()))["unix_time"]) - started


def main() -> None:
    for program in sys.argv[1:]:
        with tempfile.TemporaryDirectory() as home:
            first, *warm = (launch_seconds(program, home) for _ in range(RUNS + 1))
        print(f"{program}: {first:.3f} s with an empty home; then median {median(warm):.3f} s, least {min(warm):.3f} s")


if __name__ == "__main__":
    main()

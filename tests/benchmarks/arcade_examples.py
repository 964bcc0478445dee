"""Checks that Arcade's own examples, unchanged, keep their speed under `run`. It needs an X display.

xvfb-run -a uv run python -m tests.benchmarks.arcade_examples [--all-rows] [NAME ...]

Each example is started once, on a simulated display and clock. It then runs for a short while under each loop at each
refresh rate. The exit status is 1 if an example that runs under `arcade.run` fails under `run`, or has another speed.
"""

import argparse
import json
import os
import runpy
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
REFRESH_RATES = (60, 144)
ARCADE = "arcade.run()"
SMOOTH = "smooth=True"
LOOPS = (ARCADE, "run(window)", SMOOTH)
TRIALS = [(hz, loop) for hz in REFRESH_RATES for loop in LOOPS]
WARM_UP_SECONDS = 0.5
MEASURED_SECONDS = 1.0
TOLERANCE = 0.03  # Arcade's timer wakes a little late each time, and so loses about 1% of its updates.
TIMEOUT_SECONDS = 300
NEEDS_NETWORK = "net_process_animal_facts"
REPORT = "speed: "


class Speed(NamedTuple):
    """What one loop gave an example in each second."""

    loop: str
    hz: int
    updates: float
    draws: float
    game_seconds: float


class Call(NamedTuple):
    """One call of `on_update` or `on_draw`."""

    moment: float
    delta_time: float


# In the example's own process.


def per_second(calls, amount):
    """Return how fast an amount adds up from the first call to the last, so that no part of a period is counted."""
    if len(calls) < 2:
        return 0.0
    return sum(map(amount, calls[1:])) / (calls[-1].moment - calls[0].moment)


def measure(window, driver, loop, start):
    """Return the window's speed under the loop that `start` starts, or None if the example ends too soon."""
    import arcade
    import pyglet

    calls = {"on_update": [], "on_draw": []}
    measured_from = driver.now + WARM_UP_SECONDS
    dispatch_event = window.dispatch_event

    def note_and_dispatch(event, *arguments):
        if event in calls and driver.now >= measured_from:
            calls[event].append(Call(driver.now, arguments[0] if arguments else 0.0))
        return dispatch_event(event, *arguments)

    window.dispatch_event = note_and_dispatch
    pyglet.clock.tick()  # or the time would be counted from the last tick, which may be long ago
    pyglet.clock.schedule_once(lambda _: arcade.exit(), WARM_UP_SECONDS + MEASURED_SECONDS)
    start()
    window.dispatch_event = dispatch_event
    if driver.now < measured_from + MEASURED_SECONDS / 2:
        return None
    return Speed(
        loop=loop,
        hz=driver.hz,
        updates=per_second(calls["on_update"], lambda call: 1),
        draws=per_second(calls["on_draw"], lambda call: 1),
        game_seconds=per_second(calls["on_update"], lambda call: call.delta_time),
    )


def play(module, first_trial):
    """Run one example, and print its speed in each trial from this one on."""
    from tests.desktop.driver_models import VirtualDriver

    driver = VirtualDriver("blocking", REFRESH_RATES[0], pixels=False).install()

    import arcade

    from arkanoid.desktop import run

    starts = dict(zip(LOOPS, (arcade.run, run, lambda: run(smooth=True)), strict=True))

    def run_each_loop(view=None):
        window = arcade.get_window()
        if view:
            window.show_view(view)
        for hz, loop in TRIALS[first_trial:]:
            driver.reset("blocking", hz)
            speed = measure(window, driver, loop, starts[loop])
            if speed is None:
                return
            print(f"\n{REPORT}{json.dumps(speed)}", flush=True)

    arcade.run = run_each_loop
    sys.argv = [module]
    runpy.run_module(module, run_name="__main__", alter_sys=True)


# In the process that judges them all.


class ExampleError(Exception):
    """An example did not run to the end."""


class CannotRunError(Exception):
    """An example does not run on this computer, even under `arcade.run`."""


def examples():
    root = Path(find_spec("arcade").origin).parent
    for file in sorted((root / "examples").rglob("*.py")):
        if ".run(" in file.read_text("utf-8") and file.stem != NEEDS_NETWORK:
            yield ".".join(file.relative_to(root.parent).with_suffix("").parts)


def speeds_from(module, first_trial):
    """Start an example, and return the speeds of the trials that it lasts for."""
    command = [sys.executable, "-m", __spec__.name, "--play", module, "--first-trial", str(first_trial)]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    with tempfile.TemporaryDirectory() as folder:  # Some write files.
        try:
            done = subprocess.run(
                command, cwd=folder, env=environment, capture_output=True, text=True, timeout=TIMEOUT_SECONDS
            )
        except subprocess.TimeoutExpired:
            raise ExampleError("it did not end") from None
    reports = [line.removeprefix(REPORT) for line in done.stdout.splitlines() if line.startswith(REPORT)]
    if done.returncode or not reports:
        why = done.stderr.splitlines()[-1] if done.returncode and done.stderr else "it ended too soon"
        passed_arcades_trial = first_trial or reports
        raise ExampleError(why) if passed_arcades_trial else CannotRunError(why)
    return [Speed(*json.loads(report)) for report in reports]


def speeds_of(module):
    """Return an example's speed in every trial. One that ends by itself, as when its player dies, is started again."""
    speeds = []
    while len(speeds) < len(TRIALS):
        speeds += speeds_from(module, len(speeds))
    return speeds


def faults_in(speeds):
    """Yield a sentence for each figure that is not what it should be."""
    under_arcade = {speed.hz: speed for speed in speeds if speed.loop == ARCADE}
    for speed in speeds:
        wanted = under_arcade[speed.hz]
        if speed.loop == SMOOTH:
            wanted = wanted._replace(draws=speed.hz)
        for name in ("updates", "draws", "game_seconds"):
            got = getattr(speed, name)
            target = getattr(wanted, name)
            if not target or abs(got / target - 1) > TOLERANCE:
                yield f"{speed.loop} at {speed.hz} Hz: {name} a second are {got:.2f}, not {target:.2f}"


def print_table(speeds):
    print("| Loop | Hz | Updates a second | Draws a second | Game seconds a second |\n|---|---:|---:|---:|---:|")
    for hz in REFRESH_RATES:
        for loop in LOOPS:
            chosen = [speed for speed in speeds if speed.loop == loop and speed.hz == hz]
            updates = median(speed.updates for speed in chosen)
            draws = median(speed.draws for speed in chosen)
            game_seconds = median(speed.game_seconds for speed in chosen)
            print(f"| `{loop}` | {hz} | {updates:.1f} | {draws:.1f} | {game_seconds:.3f} |")


def judge(modules, all_rows):
    """Print each fault, and then the median speeds. Return whether every example kept its speed."""
    all_speeds = []
    passed = 0
    left_out = 0
    for module in modules:
        try:
            speeds = speeds_of(module)
        except CannotRunError as error:
            print(f"{module} cannot run here: {error}", flush=True)
            left_out += 1
            continue
        except ExampleError as error:
            print(f"{module}: {error}", flush=True)
            continue
        all_speeds += speeds
        faults = list(faults_in(speeds))
        for fault in faults:
            print(f"{module}: {fault}", flush=True)
        if not faults:
            passed += 1
        if all_rows:
            print(module, flush=True)
            print_table(speeds)
    if all_speeds:
        print("The median of all examples")
        print_table(all_speeds)
    print(f"{passed} of {len(modules) - left_out} kept their speed, and {left_out} more cannot run here")
    return 0 < passed == len(modules) - left_out


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.arcade_examples", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="an example, such as sprite_bullets; by default all")
    parser.add_argument("--all-rows", action="store_true", help="print each example's own figures")
    parser.add_argument("--play", metavar="MODULE", help=argparse.SUPPRESS)
    parser.add_argument("--first-trial", type=int, default=0, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.play:
        play(options.play, options.first_trial)
        return
    modules = [module for module in examples() if not options.names or module.rpartition(".")[2] in options.names]
    if not modules:
        parser.error("no example has such a name")
    sys.exit(0 if judge(modules, options.all_rows) else 1)


if __name__ == "__main__":
    main()

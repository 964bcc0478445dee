"""Run policies, which may be faulty, on simulated displays."""

import math
import threading
from collections.abc import Sequence

from arkanoid.lab.displays import EVERY_DISPLAY, Display
from arkanoid.lab.figures import WARM_UP_SECONDS, Figures, Results, figures_of
from arkanoid.lab.machine import Machine, Overrun
from arkanoid.loop import Policy, PolicyError, explain
from arkanoid.loop.catalogue import STOPS_EARLY

RUN_SECONDS = 24.0
MOST_DEAF_PASSES = 10_000  # in a row, without reading input
PATIENCE_SECONDS = 15.0  # of real time in which a run, which usually takes a hundredth of a second, gets nowhere
LEAST_PROGRESS_SECONDS = 5.0


def compare(policies: dict[str, type[Policy]], displays: Sequence[Display] = EVERY_DISPLAY) -> Results:
    return {
        name: {display.name: try_out(name, policy, Machine(display, RUN_SECONDS)) for display in displays}
        for name, policy in policies.items()
    }


def describe(displays: Sequence[Display]) -> list[str]:
    where = f"{len(displays)} simulated displays" if len(displays) > 1 else f"a simulated display: {displays[0].name}"
    return [
        f"Each policy ran for {RUN_SECONDS:g} s on {where}. The first {WARM_UP_SECONDS:g} s are left out. "
        "No figure here comes from a real monitor."
    ]


def try_out(name: str, policy: type[Policy], machine: Machine) -> Figures:
    the_loop = f"On the simulated display {machine.display.name!r}, the loop {name}"
    errors: list[BaseException] = []
    # A thread can be left behind if a user's policy hangs.
    thread = threading.Thread(target=_drive, args=(policy, machine, errors), daemon=True)
    thread.start()
    while thread.is_alive():
        before = machine.time
        thread.join(PATIENCE_SECONDS)
        if thread.is_alive() and machine.time - before < LEAST_PROGRESS_SECONDS:
            raise PolicyError(f"{the_loop} hangs: it must wait with host.sleep() and tell the time with host.now().")
    if errors and isinstance(errors[0], Overrun):
        raise PolicyError(f"{the_loop} never ends: step must call host.poll(), and return False when that does.")
    if errors:
        raise PolicyError(f"{the_loop} failed: {explain(errors[0])}.") from errors[0]
    if not machine.over:
        raise PolicyError(f"{the_loop} {STOPS_EARLY}")
    shown = {frame.shown for frame in machine.frames}
    if len(shown) < 2 or max(shown) <= WARM_UP_SECONDS:
        raise PolicyError(f"{the_loop} shows no frames: step must call host.draw() and host.present().")
    figures = figures_of(machine)
    if not math.isfinite(figures.error_ms):
        raise PolicyError(f"{the_loop} gives the game a dt or an alpha that is not a finite number.")
    if not math.isfinite(figures.input_ms):
        raise PolicyError(f"{the_loop} never moves the picture: step must call host.update(), then host.draw().")
    return figures


def _drive(policy: type[Policy], machine: Machine, errors: list[BaseException]) -> None:
    try:
        loop = policy(machine)
        polled, deaf_passes = machine.polled, 0
        while loop.step():
            deaf_passes = deaf_passes + 1 if machine.polled == polled else 0
            polled = machine.polled
            if deaf_passes > MOST_DEAF_PASSES:
                raise Overrun
    except BaseException as error:
        errors.append(error)

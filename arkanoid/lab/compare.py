"""This module runs policies, which may be faulty, on simulated displays."""

import math
import threading
from collections.abc import Sequence

from arkanoid.lab.displays import EVERY_DISPLAY, Display
from arkanoid.lab.figures import WARM_UP_SECONDS, Figures, Results, figures_of
from arkanoid.lab.machine import Machine, Overrun
from arkanoid.loop import Policy, PolicyError, explain
from arkanoid.loop.catalogue import STOPS_EARLY

RUN_SECONDS = 24.0
MOST_PASSES_WITHOUT_INPUT = 10_000  # in a row
PATIENCE_SECONDS = 15.0  # of real time in which a run, which usually takes a hundredth of a second, gets nowhere
LEAST_PROGRESS_SECONDS = 5.0


def compare(policies: dict[str, type[Policy]], displays: Sequence[Display] = EVERY_DISPLAY) -> Results:
    return {
        name: {display.name: try_out(name, policy, Machine(display, RUN_SECONDS)) for display in displays}
        for name, policy in policies.items()
    }


def try_out(name: str, policy: type[Policy], machine: Machine) -> Figures:
    """Run a policy on a machine and return its figures, or raise a PolicyError that says what it does wrong."""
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
    """Step the policy until it ends, and add whatever it raises to `errors`."""
    try:
        loop = policy(machine)
        last_polled = machine.polled
        passes_without_input = 0
        while loop.step():
            if machine.polled == last_polled:
                passes_without_input += 1
            else:
                passes_without_input = 0
            last_polled = machine.polled
            if passes_without_input > MOST_PASSES_WITHOUT_INPUT:
                raise Overrun
    except BaseException as error:
        errors.append(error)

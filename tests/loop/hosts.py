"""Hosts for testing policies."""

from arkanoid.lab.machine import Machine
from arkanoid.loop import run


class ScriptedHost:
    """Time passes only in sleep and present; each present takes the next of the given times."""

    def __init__(self, presents, vsync=True, refresh_rate=60.0):
        self.vsync = vsync
        self.refresh_rate = refresh_rate
        self.presents = list(presents)
        self.calls = []
        self.time = 0.0

    def now(self):
        return self.time

    def poll(self):
        return bool(self.presents)

    def update(self, dt):
        self.calls.append(("update", dt))

    def draw(self, alpha):
        self.calls.append(("draw", alpha))

    def present(self):
        self._spend("present", self.presents.pop(0))

    def sleep(self, seconds):
        self._spend("sleep", seconds)

    def values(self, kind):
        return [value for name, value in self.calls if name == kind]

    def _spend(self, kind, seconds):
        self.calls.append((kind, seconds))
        self.time += seconds


def scripted(policy, presents, step=None, **host_options):
    host = ScriptedHost(presents, **host_options)
    run(host, policy, step)
    return host


def simulated(policy, display, seconds=15.0, seed=1):
    machine = Machine(display, seconds, seed)
    run(machine, policy)
    return machine

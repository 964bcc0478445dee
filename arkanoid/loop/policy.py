"""What a loop policy is, and what it may ask of the world."""

import inspect
import math
from abc import ABC, abstractmethod
from typing import Protocol, Self

STEP = 1 / 60  # seconds of game time in one fixed update
SHORTEST_STEP = 0.0001


class Host(Protocol):
    """A window, a simulated display or a test."""

    vsync: bool  # whether vsync was asked for; the driver may ignore it
    refresh_rate: float  # what the system reports in Hz, which may be wrong; 0 when unknown

    def now(self) -> float:
        """Monotonic seconds."""

    def sleep(self, seconds: float) -> None:
        """Wait for at least that long."""

    def poll(self) -> bool:
        """Deliver input; False when it is time to quit."""

    def update(self, dt: float) -> None:
        """Advance the game by `dt` seconds."""

    def draw(self, alpha: float) -> None:
        """0 shows the state before the last update, 1 the state after it."""

    def present(self) -> None:
        """Show the frame; may block on vsync."""


class TimedHost(Host, Protocol):
    """A host that tells a policy more, as a window does. Other hosts need not have these attributes."""

    shown_at: float | None  # the latest refresh when `present` returned, on the clock of `now`; None when unknown
    max_fps: float  # the cap on the frame rate, or 0 for none
    halve_rate: bool  # whether a policy may give up frames to make the others even


class Policy(ABC):
    """A main loop. `run` owns the `while`; `step` hands back a single pass for another loop to drive."""

    keeps_max_fps = False  # Otherwise a window keeps the cap for the policy, by a sleep in `poll`.
    vsync_blocks: bool | None = None  # what the policy has found out, for the overlay

    def __init__(self, host: Host, step: float | None = None) -> None:
        """`step` is the length of a fixed update in seconds, for a game that needs exactly that."""
        self.host = host
        self._use_step(step)
        self._lap_started = host.now()

    @classmethod
    def create(cls, host: Host, step: float | None = None) -> Self:
        """Make any policy, also one whose `__init__` takes the host alone."""
        if step is None:
            return cls(host)
        if "step" in inspect.signature(cls).parameters:
            return cls(host, step=step)
        policy = cls(host)
        policy._use_step(step)
        return policy

    def _use_step(self, step: float | None) -> None:
        if step is not None and not SHORTEST_STEP <= step < math.inf:
            raise ValueError(f"step must be a number of seconds from {SHORTEST_STEP} up, such as 1/120, not {step}")
        self.step_length = step or STEP
        self.step_is_fixed = step is not None

    @abstractmethod
    def step(self) -> bool:
        """Make one pass; False when it is time to quit."""

    def run(self) -> None:
        while self.step():
            pass

    def lap(self) -> float:
        """Seconds since the last call, or since the policy was made."""
        started, self._lap_started = self._lap_started, self.host.now()
        return self._lap_started - started

    def take_over(self, previous: "Policy") -> None:  # noqa: B027 - optional
        """Carry on from the policy that this one replaces in a running game."""

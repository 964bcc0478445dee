"""The main loop: policies that decide when to read input, advance the game and draw, through a `Host` alone."""

from arkanoid.loop.catalogue import DEFAULT, POLICIES, PolicyError, describe, explain, load_policy, run
from arkanoid.loop.policy import STEP, Host, Policy, TimedHost
from arkanoid.loop.refresh_rate import measured_refresh_rate

__all__ = [
    "DEFAULT",
    "POLICIES",
    "STEP",
    "Host",
    "Policy",
    "PolicyError",
    "TimedHost",
    "describe",
    "explain",
    "load_policy",
    "measured_refresh_rate",
    "run",
]

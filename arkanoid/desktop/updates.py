"""Gives a policy's steps to Arcade, which ticks its clocks and calls `on_fixed_update` and `on_update`."""

import dis
import inspect
from functools import lru_cache
from types import CodeType
from typing import Any

import arcade
from arcade.clock import GLOBAL_FIXED_CLOCK

from arkanoid.loop import STEP

ROUNDING_SECONDS = 1e-9
EARLY_SHARE = 0.6  # of a period is enough for a call: far from any share that frames at 60, 120 or 240 Hz add up to
IDLE_HANDLERS = (arcade.Window.on_update.__code__, arcade.View.on_update.__code__)


class Updates:
    def __init__(self, window: Any, step: float | None, raw_steps: bool) -> None:
        self._window, self._raw_steps = window, raw_steps
        self.interpolating = False  # whether the policy draws between its steps
        self._owed = 0.0  # of the policy's time, what the game has yet to get
        self._held = self._due = 0.0  # for a game that is not updated on every frame
        if step:
            window._fixed_rate = GLOBAL_FIXED_CLOCK._fixed_rate = step
        GLOBAL_FIXED_CLOCK._elapsed_time -= ROUNDING_SECONDS  # or a whole step may fall just short of one

    def step(self, dt: float) -> None:
        self._owed += dt
        if not self.interpolating:
            self._give(self._owed)

    def draw(self, behind: float) -> None:
        """Arcade interpolates by its own clocks, so it is taken as far as the picture, `behind` the last step."""
        self.interpolating |= behind > 0 and not self._raw_steps
        self._give(self._owed - behind)

    def _give(self, seconds: float) -> None:
        if seconds <= 0:
            return
        self._owed -= seconds
        self._held += seconds
        if period := self._period():
            self._due += seconds
            if self._due < EARLY_SHARE * period:
                return
            self._due = min(self._due - period, period / 2)
        held, self._held = self._held, 0.0
        self._window._dispatch_updates(held)

    def _period(self) -> float:
        """The window's update rate, for a game that has asked for a slow one or moves by the call. Otherwise 0."""
        window = self._window
        rate: float = window._update_rate
        if self._raw_steps:
            return 0.0
        codes = (getattr(getattr(part, "on_update", None), "__code__", None) for part in (window, window.current_view))
        return rate if rate > STEP + ROUNDING_SECONDS or any(map(_ignores_time, codes)) else 0.0


@lru_cache(maxsize=64)
def _ignores_time(code: CodeType | None) -> bool:
    """Whether an `on_update` never reads its delta_time, like one that only steps Arcade's physics engines. On a fast
    display, a call for each frame would make such a game too fast."""
    if code is None or code in IDLE_HANDLERS or not code.co_argcount or code.co_flags & inspect.CO_VARARGS:
        return False
    name = code.co_varnames[code.co_argcount - 1]
    used = (step.argval for step in dis.get_instructions(code))
    return not any(name == value or (isinstance(value, tuple) and name in value) for value in used)

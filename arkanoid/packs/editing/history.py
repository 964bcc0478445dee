"""This module provides undo and redo."""

from collections.abc import Callable
from itertools import groupby
from typing import Generic, TypeVar

State = TypeVar("State")


class History(Generic[State]):
    """A history holds the present state, and any number of states to undo or redo to. States must be immutable."""

    def __init__(self, present: State) -> None:
        self.present = present
        # In both lists, the state that is nearest to the present comes last.
        self._past: list[State] = []
        self._future: list[State] = []
        self._gesture: object = None

    def record(self, state: State, gesture: object = None) -> None:
        """Make a state the present. Changes in a row with the same `gesture`, such as one drag, are undone as one."""
        if state == self.present:
            return
        if gesture is None or gesture != self._gesture:
            self._past.append(self.present)
        self.present = state
        self._gesture = gesture
        self._future.clear()

    def undo(self) -> State:
        """Go back one step if there is one, and return the present state."""
        return self._step(towards=self._past, away_from=self._future)

    def redo(self) -> State:
        """Go forward one step if there is one, and return the present state."""
        return self._step(towards=self._future, away_from=self._past)

    def rewrite(self, change: Callable[[State], State]) -> None:
        """Apply a change to every state, so that no undo takes it back. Steps that then change nothing are dropped."""
        self.present = change(self.present)
        self._gesture = None
        self._past = self._without_repeats([change(state) for state in self._past])
        self._future = self._without_repeats([change(state) for state in self._future])

    def _without_repeats(self, states: list[State]) -> list[State]:
        """Return the states without any that equals the next one on the way to the present."""
        distinct = [state for state, _repeats in groupby([*states, self.present])]
        return distinct[:-1]

    def _step(self, towards: list[State], away_from: list[State]) -> State:
        if towards:
            away_from.append(self.present)
            self.present = towards.pop()
            self._gesture = None
        return self.present

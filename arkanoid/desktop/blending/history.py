"""Finds the step that a drawn thing took in the last update, and says which steps are jumps.

A thing is drawn where it is now, less the part of its step that the frame has not yet reached. So whatever moves it
between updates, as the mouse does, shows at once.
"""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

LONGEST_MOVE = 0.25  # of the view's width or height
LONGEST_TURN_DEGREES = 90.0
SHORT_MOVE = 24.0  # A move of no more units than this is always blended.

Pair = tuple[float, float]  # across and up
NO_MOVE = (0.0, 0.0)

Thing = TypeVar("Thing")
State = TypeVar("State")


def move_to_show(move: Pair, last_move: Pair, size: Pair, view: Pair) -> Pair | None:
    """Return the move that a thing of this size should seem to make, or None for a jump.

    A tile of scrolling ground goes back to its neighbour's place now and then, and should seem to slide on as before.
    """
    x, y = move
    last_x, last_y = last_move
    width, height = size
    if _is_tile_going_back(x, last_x, width) or _is_tile_going_back(y, last_y, height):
        return last_move
    view_width, view_height = view
    if _is_within_reach(x, view_width) and _is_within_reach(y, view_height):
        return move
    return None


def _is_within_reach(move: float, view: float) -> bool:
    return abs(move) <= SHORT_MOVE or abs(move) <= abs(view) * LONGEST_MOVE


def _is_tile_going_back(move: float, last_move: float, size: float) -> bool:
    """Return whether a move goes back further than a bounce would, but no further than the thing's own size."""
    return move * last_move < 0 and max(SHORT_MOVE, 2 * abs(last_move)) < abs(move) <= abs(size)


def turn_between(start: float, end: float) -> float:
    """Return the degrees from one angle to another, the short way round, or 0 for an about-turn or the like."""
    turn = (end - start + 180.0) % 360.0 - 180.0
    return turn if abs(turn) <= LONGEST_TURN_DEGREES else 0.0


def growth_between(start: float, end: float) -> float:
    """Return the change in a size as a share of the new size, or 0 where a change of sign mirrors the picture."""
    return (end - start) / end if start * end > 0 else 0.0


class History(ABC, Generic[Thing, State]):
    """Remembers the state from which one thing began its last step.

    That is usually its state before the last update. A thing that only `on_draw` moves, as it may move a camera after
    the player, begins from the state in which it was last drawn. Its step is shared among the updates since then.
    """

    def __init__(self, thing: Thing) -> None:
        self.thing = thing
        self._start = self.read()
        self._last_seen = self._start
        self._updates = 0  # since the start

    @abstractmethod
    def read(self) -> State:
        """Return the thing's present state, as a value that later changes do not reach."""

    def before_update(self) -> None:
        state = self.read()
        if state != self._last_seen:
            self._start = state
            self._last_seen = state
            self._updates = 0
        self._updates += 1

    def before_drawing(self) -> None:
        if self._updates > 1 and self.read() != self._last_seen:
            self._updates = 1  # The last update was the first to move it.

    def after_drawing(self) -> None:
        self._last_seen = self.read()

    def is_as_last_drawn(self) -> bool:
        """Return whether the thing is unchanged since this frame drew it."""
        return self.read() == self._start

    def _start_again(self, drawn: State) -> None:
        """Begin the next step from the state that has just been drawn."""
        self._start = drawn
        self._updates = 0

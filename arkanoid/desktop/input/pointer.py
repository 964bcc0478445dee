"""The travel of a pointer that is hidden and kept inside the window.

pyglet's exclusive mouse suits only a relative device: it puts the pointer back in the middle after each move, and a
pen, a virtual machine or a remote desktop takes it straight out again. Here it is put back only when it nears an edge,
so far from the middle that the next position shows by itself which of the two places the device went on from.
"""

MARGIN_SHARE = 1 / 8  # of the window's width


class Pointer:
    """Works out how far the hand has moved, from the places of a captured pointer."""

    def __init__(self, x: float, width: int) -> None:
        self._x = x
        self._width = width
        self._middle = width // 2
        self._maybe_in_middle = False  # The pointer was put back, and no move has yet shown whether it stayed there.
        self._moved = True

    def travel(self, x: float) -> float:
        """Return how far the hand has moved to bring the pointer to `x`."""
        if self._maybe_in_middle and x == self._middle:
            return 0.0  # This move is only the system's report that we put the pointer back.
        from_middle = self._maybe_in_middle and abs(x - self._middle) < abs(x - self._x)
        start = self._middle if from_middle else self._x
        self._x = x
        self._moved = True
        if from_middle or not self._is_near_edge(2 * MARGIN_SHARE):
            self._maybe_in_middle = False
        return x - start

    def put_back(self) -> int | None:
        """Return the window's middle if the pointer has moved near an edge and must go there, or else None."""
        wanted = self._moved and self._is_near_edge(MARGIN_SHARE)
        self._moved = False
        if not wanted:
            return None
        self._maybe_in_middle = True
        return self._middle

    def _is_near_edge(self, share_of_width: float) -> bool:
        return min(self._x, self._width - self._x) < share_of_width * self._width

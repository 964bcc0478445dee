"""The travel of a pointer that is hidden and kept inside the window.

pyglet's exclusive mouse suits only a relative device: it puts the pointer back in the middle after each move, and a
pen, a virtual machine or a remote desktop takes it straight out again. Here it is put back only when it nears an edge,
so far from the middle that the next position shows by itself which of the two places the device went on from.
"""

MARGIN_SHARE = 1 / 8  # of the window's width


class Pointer:
    def __init__(self, x: float, width: int) -> None:
        self._x, self._width, self._middle = x, width, width // 2
        self._put_back = False  # and not yet seen to have stayed there or not
        self._moved = True

    def travel(self, x: float) -> float:
        """How far the hand has gone to bring the pointer to `x`."""
        if self._put_back and x == self._middle:
            return 0.0  # the echo of putting it back
        from_middle = self._put_back and abs(x - self._middle) < abs(x - self._x)
        start, self._x, self._moved = self._middle if from_middle else self._x, x, True
        self._put_back = self._put_back and not from_middle and self._is_within(2 * MARGIN_SHARE)
        return x - start

    def put_back(self) -> int | None:
        """Where to put the pointer now, if anywhere."""
        wanted, self._moved = self._moved and self._is_within(MARGIN_SHARE), False
        self._put_back |= wanted
        return self._middle if wanted else None

    def _is_within(self, share_of_edge: float) -> bool:
        return min(self._x, self._width - self._x) < share_of_edge * self._width

"""Where the moving bricks are now. A level's moving bricks, taken together, are called its clockwork."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from arkanoid.game.state.field import HEIGHT
from arkanoid.game.state.levels.rigs import CORNER, Pose, Rig, Slot, seconds_open

GRAVITY = 900.0  # px/s²
FALL_SPEED = 540.0  # px/s, at most
FALL_SECONDS = HEIGHT / FALL_SPEED + FALL_SPEED / GRAVITY / 2  # enough to fall from the ceiling to the bottom


def fall_distance(seconds: float) -> float:
    """Return how far a weight falls in this time. It speeds up to FALL_SPEED, and stops after FALL_SECONDS."""
    speeding_up = min(seconds, FALL_SPEED / GRAVITY)
    at_top_speed = min(seconds, FALL_SECONDS) - speeding_up
    return GRAVITY * speeding_up**2 / 2 + FALL_SPEED * at_top_speed


class Drop(NamedTuple):
    """A drop says when a rig began to fall, and which paddle caused that."""

    clock: float
    owner: int


@dataclass(slots=True, kw_only=True)
class Clockwork:
    """This is the state of the moving bricks.

    Their places follow from the clock. Only what has fallen, or has made way for a ball, needs to be stored as well.
    """

    clock: float = 0.0  # the world's time, less the time for which the clockwork has stood still
    dropped: dict[int, Drop] = field(default_factory=dict)  # by the rig's index
    # A brick that would crush a ball turns edge-on instead. This gives, by cell, the clock at which it turns back.
    folded: dict[int, float] = field(default_factory=dict)
    prev_clock: float = field(init=False, default=0.0, compare=False)  # before the last step, for drawing
    fixed_cells: int = field(init=False, default=0)  # how many cells never move; the slots' cells come after them
    rigs: tuple[Rig, ...] = field(init=False, default=(), compare=False)
    slots: tuple[Slot, ...] = field(init=False, default=(), compare=False)
    live_rigs: tuple[Rig, ...] = field(init=False, default=(), compare=False)  # those that still have a brick

    def pose(self, rig: Rig, clock: float) -> Pose:
        """Return where a rig's hub is at a time, and how it is turned. This allows for its having been dropped."""
        if self.dropped and (drop := self.dropped.get(rig.index)) and clock > drop.clock:
            start = rig.pose(drop.clock)
            return start._replace(y=start.y + fall_distance(clock - drop.clock))
        return rig.pose(clock)

    def slot(self, cell: int) -> Slot:
        """Return the slot of a moving cell."""
        return self.slots[cell - self.fixed_cells]

    def rig_of(self, cell: int) -> Rig:
        """Return the rig that a moving cell belongs to."""
        return self.rigs[self.slots[cell - self.fixed_cells].rig]

    def move_together(self, cell: int, other: int) -> bool:
        """Return whether two cells are both fixed, or both on the same rig."""
        if cell < self.fixed_cells or other < self.fixed_cells:
            return max(cell, other) < self.fixed_cells
        return self.rig_of(cell) is self.rig_of(other)

    def let_go(self, rig: Rig, owner: int) -> None:
        """Start a rig falling, with all the rigs that it carries."""
        if rig.index in self.dropped:
            return
        self.dropped[rig.index] = Drop(self.clock, owner)
        for other in self.rigs:
            if other.carrier is rig:
                self.let_go(other, owner)

    def is_falling(self, cell: int) -> bool:
        return cell >= self.fixed_cells and self.rig_of(cell).index in self.dropped

    def is_open(self, rig: Rig, clock: float) -> bool:
        """Return whether the rig is a shutter that is open at this time, so that everything passes through it."""
        return rig.part.shutter is not None and seconds_open(rig.part.shutter, clock) >= 0

    def rigs_at(self, x: float, y: float, reach: float) -> list[Rig]:
        """Return the rigs whose bricks can ever come within `reach` of a point."""
        return [
            rig
            for rig in self.rigs
            if (box := rig.bounds).top - reach < y < box.bottom + reach and box.left - reach < x < box.right + reach
        ]

    def slots_at(self, x: float, y: float, radius: float) -> Iterator[Slot]:
        """Yield the slots that overlap a ball at (x, y), even those that are empty or open.

        For each slot, the ball counts as a square that is turned as the slot is.
        """
        for rig in self.rigs_at(x, y, CORNER * radius):
            rig_x, rig_y = self.pose(rig, self.clock).inward(x, y)
            for slot in rig.near(rig_x, rig_y, radius):
                if slot.covers(rig_x, rig_y, radius):
                    yield slot

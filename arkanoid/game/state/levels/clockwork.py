"""Where the moving bricks are. All of it follows from a clock, but for what has fallen or has given way to a ball."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from arkanoid.game.state.field import HEIGHT
from arkanoid.game.state.levels.rigs import CORNER, Pose, Rig, Slot, seconds_open

GRAVITY = 900.0  # px/s²
FALL_SPEED = 540.0  # px/s, at most
FALL_SECONDS = HEIGHT / FALL_SPEED + FALL_SPEED / GRAVITY / 2  # from the ceiling to the bottom


def fall_distance(seconds: float) -> float:
    gaining = min(seconds, FALL_SPEED / GRAVITY)
    return GRAVITY * gaining**2 / 2 + FALL_SPEED * (min(seconds, FALL_SECONDS) - gaining)


@dataclass(slots=True, kw_only=True)
class Clockwork:
    clock: float = 0.0  # seconds as the board feels them, less any standstill
    dropped: dict[int, tuple[float, int]] = field(default_factory=dict)  # rig: (the clock then, the blow's owner)
    folded: dict[int, float] = field(default_factory=dict)  # cell: the clock until which it stays edge-on
    prev_clock: float = field(init=False, default=0.0, compare=False)  # before the last step, for drawing
    fixed_cells: int = field(init=False, default=0)  # the cells that never move; those of the slots follow
    rigs: tuple[Rig, ...] = field(init=False, default=(), compare=False)
    slots: tuple[Slot, ...] = field(init=False, default=(), compare=False)
    live_rigs: tuple[Rig, ...] = field(init=False, default=(), compare=False)  # those with a brick left

    def pose(self, rig: Rig, clock: float) -> Pose:
        if self.dropped and (drop := self.dropped.get(rig.index)) and clock > drop[0]:
            x, y, *turn = rig.pose(drop[0])
            return Pose(x, y + fall_distance(clock - drop[0]), *turn)
        return rig.pose(clock)

    def slot(self, cell: int) -> Slot:
        return self.slots[cell - self.fixed_cells]

    def rig_of(self, cell: int) -> Rig:
        return self.rigs[self.slots[cell - self.fixed_cells].rig]

    def move_together(self, cell: int, other: int) -> bool:
        if cell < self.fixed_cells or other < self.fixed_cells:
            return max(cell, other) < self.fixed_cells
        return self.rig_of(cell) is self.rig_of(other)

    def let_go(self, rig: Rig, owner: int) -> None:
        """It falls, with all that it carries."""
        if rig.index not in self.dropped:
            self.dropped[rig.index] = self.clock, owner
            for other in self.rigs:
                if other.carrier is rig:
                    self.let_go(other, owner)

    def is_falling(self, cell: int) -> bool:
        return cell >= self.fixed_cells and self.rig_of(cell).index in self.dropped

    def is_open(self, rig: Rig, clock: float) -> bool:
        """Whether it is a shutter that lets all things through."""
        return rig.part.shutter is not None and seconds_open(rig.part.shutter, clock) >= 0

    def rigs_at(self, x: float, y: float, reach: float) -> list[Rig]:
        """Those that ever come so near."""
        return [
            rig
            for rig in self.rigs
            if (box := rig.bounds).top - reach < y < box.bottom + reach and box.left - reach < x < box.right + reach
        ]

    def slots_at(self, x: float, y: float, half: float) -> Iterator[Slot]:
        """Those that overlap a ball, which to each is a square turned as it is. They may be empty or open."""
        for rig in self.rigs_at(x, y, CORNER * half):
            inner_x, inner_y = self.pose(rig, self.clock).inward(x, y)
            yield from (slot for slot in rig.near(inner_x, inner_y, half) if slot.covers(inner_x, inner_y, half))

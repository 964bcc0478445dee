"""Bricks that stay outside the field. A round can be cleared without them, since a player may never get at them.

A brick is outside if its middle does not come between the walls, the ceiling and the paddle in the first minute.
"""

from functools import lru_cache

from arkanoid.game.state.field import PADDLE_TOP, WIDTH
from arkanoid.game.state.levels.layout import layout
from arkanoid.game.state.levels.level import Level
from arkanoid.game.state.levels.rigs import Rig, Slot

WATCH_SECONDS = 60.0
_LOOK_SECONDS = 0.23  # This fits no whole number of beats, so a quick motion is seen in many poses.


@lru_cache(maxsize=4)
def cells_outside(rigs: tuple[Rig, ...]) -> frozenset[int]:
    """Return the cells of the slots that stay outside the field, whether or not they hold a brick."""
    unseen = [slot for rig in rigs for slot in rig.slots if not _is_in_field(rig, slot, 0.0)]
    for look in range(1, int(WATCH_SECONDS / _LOOK_SECONDS)):
        unseen = [slot for slot in unseen if not _is_in_field(rigs[slot.rig], slot, look * _LOOK_SECONDS)]
        if not unseen:
            break
    return frozenset(slot.cell for slot in unseen)


def bricks_in_field(level: Level) -> str:
    """Return the symbols of a level's bricks, without those that stay outside the field."""
    if not level.parts:
        return level.all_bricks
    laid_out = layout(level)
    outside = cells_outside(laid_out.rigs)
    return "".join(symbol for cell, symbol in enumerate(laid_out.bricks) if cell not in outside)


def _is_in_field(rig: Rig, slot: Slot, clock: float) -> bool:
    x, y = rig.pose(clock).outward(slot.pose.x, slot.pose.y)
    return 0 <= x <= WIDTH and 0 <= y <= PADDLE_TOP

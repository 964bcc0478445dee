"""Rigs, which are a level's moving parts made ready for play, and where each of them is at any time."""

from dataclasses import dataclass, field
from math import cos, floor, pi, radians, sin, tau
from typing import NamedTuple, Self

from arkanoid.game.state.field import BEAT_SECONDS, Point
from arkanoid.game.state.levels.parts import Part, Shutter, Slide, Swing, Turn
from arkanoid.motion import clamp, ease_in_out

CORNER = 1.42  # a square's corner is at most this many times as far from its centre as its sides are
TICK_SHARE = 0.45  # a ticking wheel moves during this last share of each beat, so that it arrives on the beat
_PATCH = 32.0  # px: the side of the squares for which `Rig.near` remembers its answers
_POSES_KEPT = 8


class Pose(NamedTuple):
    """A pose is a position and an angle. It sets up a frame: coordinates that start there and are turned with it."""

    x: float
    y: float
    angle: float  # radians, clockwise
    cos: float  # of the angle
    sin: float

    @classmethod
    def at(cls, x: float, y: float, angle: float = 0.0) -> Self:
        return cls(x, y, angle, cos(angle), sin(angle))

    def inward(self, x: float, y: float) -> Point:
        """Convert a point from the field's coordinates to this frame's."""
        x, y = x - self.x, y - self.y
        cos, sin = self.cos, self.sin
        return x * cos + y * sin, y * cos - x * sin

    def outward(self, x: float, y: float) -> Point:
        """Convert a point from this frame's coordinates to the field's."""
        return self.x + x * self.cos - y * self.sin, self.y + x * self.sin + y * self.cos

    def spans(self, half_width: float, half_height: float) -> tuple[float, float]:
        """Return how far a box that is turned with this pose reaches from its centre, across the field and down it."""
        cos, sin = abs(self.cos), abs(self.sin)
        return cos * half_width + sin * half_height, sin * half_width + cos * half_height


@dataclass(frozen=True, slots=True)
class Slot:
    """A slot is the place for one brick on a rig. Its pose, and all points here, are in the rig's frame."""

    cell: int
    rig: int  # the rig's index
    pose: Pose
    half_width: float
    half_height: float

    def corners(self) -> list[Point]:
        return [self.pose.outward(x * self.half_width, y * self.half_height) for x in (-1, 1) for y in (-1, 1)]

    def covers(self, x: float, y: float, margin: float) -> bool:
        """Return whether a point is inside the slot, once that is made larger by `margin` on every side."""
        pose = self.pose
        x, y = x - pose.x, y - pose.y
        cos, sin = pose.cos, pose.sin
        return abs(y * cos - x * sin) < self.half_height + margin and abs(x * cos + y * sin) < self.half_width + margin


@dataclass(frozen=True, slots=True)
class Bounds:
    """Bounds are an upright box."""

    left: float
    top: float
    right: float
    bottom: float


class Spin(NamedTuple):
    """A spin is one of the motions that add up to a rig's angle."""

    motion: Turn | Swing
    ratio: float  # 1 for the rig's own motion, or the gear ratio for one that comes from its driver


@dataclass(frozen=True, eq=False, slots=True)
class Rig:
    """A rig is a part of a level in the form that play needs: measured in pixels, and with a slot for each brick."""

    index: int
    part: Part
    hub: Point  # in the field, where the level draws it
    travel: tuple[float, float]  # how far it slides, to the right and down
    spins: tuple[Spin, ...]
    carrier: "Rig | None"  # the rig that it rides on or hangs from
    travels: bool  # whether it moves at all, apart from falling or opening
    hangers: tuple[int, ...]  # the cells that it hangs from
    slots: tuple[Slot, ...]
    outline: Bounds  # around its slots, in its own frame
    bounds: Bounds  # in the field; its bricks never leave this box
    _poses: dict[float, Pose] = field(default_factory=dict)  # the cache of `pose`
    _patches: dict[tuple[float, float, float], tuple[Slot, ...]] = field(default_factory=dict)  # the cache of `near`

    def __deepcopy__(self, memo: object) -> Self:
        """Return the rig itself. It never changes, so copies of a world can share it."""
        return self

    @property
    def cells(self) -> slice:
        """The range of the grid's cells that its slots have."""
        return slice(self.slots[0].cell, self.slots[-1].cell + 1) if self.slots else slice(0)

    @property
    def can_fall(self) -> bool:
        return bool(self.hangers or (self.carrier and self.carrier.can_fall))

    def pose(self, clock: float) -> Pose:
        """Return where the hub is at a time and how the rig is turned, supposing that it has not fallen.

        Every ball asks about the same few times, so the latest answers are cached.
        """
        if not self.travels:
            clock = 0.0
        if pose := self._poses.get(clock):
            return pose
        beat = clock / BEAT_SECONDS
        x, y = self.hub
        angle = 0.0
        if slide := self.part.slide:
            share = _share_slid(slide, beat)
            travel_x, travel_y = self.travel
            x, y = x + share * travel_x, y + share * travel_y
        for motion, ratio in self.spins:
            angle += ratio * (_turn_angle(motion, beat) if isinstance(motion, Turn) else _swing_angle(motion, beat))
        if carrier := self.carrier:
            carrier_pose = carrier.pose(clock)
            carrier_x, carrier_y = carrier.hub
            x, y = carrier_pose.outward(x - carrier_x, y - carrier_y)
            if not self.part.upright:
                angle += carrier_pose.angle
        if len(self._poses) > _POSES_KEPT:
            self._poses.clear()
        pose = self._poses[clock] = Pose(x, y, angle, cos(angle), sin(angle))
        return pose

    def near(self, x: float, y: float, reach: float) -> tuple[Slot, ...]:
        """Return every slot within `reach` of a point in the rig's frame, and perhaps a few more.

        The frame is cut into square patches, and one answer, which is cached, serves for all the points in a patch.
        """
        box = self.outline
        margin = CORNER * reach
        if not (box.top - margin < y < box.bottom + margin and box.left - margin < x < box.right + margin):
            return ()
        key = x // _PATCH, y // _PATCH, reach // _PATCH
        slots = self._patches.get(key)
        if slots is None:
            slots = self._patches[key] = self._near_patch(*key)
        return slots

    def _near_patch(self, column: float, row: float, reach_in_patches: float) -> tuple[Slot, ...]:
        """Return the slots that are within reach of any point in a patch."""
        x, y = (column + 0.5) * _PATCH, (row + 0.5) * _PATCH
        # Add 1 because the reach was rounded down, and 0.71 for the way from the patch's centre to its corners.
        reach = (reach_in_patches + 1.71) * _PATCH
        return tuple(slot for slot in self.slots if slot.covers(x, y, reach))


def seconds_open(shutter: Shutter, clock: float) -> float:
    """Return the seconds since a shutter opened. While it is shut, that is negative and counts up to its opening."""
    beats_into_cycle = (clock / BEAT_SECONDS - shutter.late) % (shutter.shut + shutter.open)
    return (beats_into_cycle - shutter.shut) * BEAT_SECONDS


def _share_slid(slide: Slide, beat: float) -> float:
    """Return how far along its slide a part is at a beat, from 0 where it is drawn to 1 at the far end."""
    beats_one_way = slide.every / 2
    trips, beats_into_trip = divmod(beat - slide.late, beats_one_way)
    share = 0.5 - 0.5 * cos(pi * max(beats_into_trip - slide.rest, 0.0) / (beats_one_way - slide.rest))
    is_coming_back = trips % 2
    return 1 - share if is_coming_back else share


def _turn_angle(turn: Turn, beat: float) -> float:
    """Return how far a turning part has turned at a beat, in radians clockwise."""
    beat -= turn.late
    if turn.ticking:
        share_of_tick = clamp((beat % 1 - 1) / TICK_SHARE + 1, 0.0, 1.0)
        beat = floor(beat) + ease_in_out(share_of_tick)
    return (tau if turn.clockwise else -tau) * beat / turn.every


def _swing_angle(swing: Swing, beat: float) -> float:
    """Return how far a swinging part is tilted at a beat, in radians clockwise."""
    return -radians(swing.degrees) * sin(tau * (beat - swing.late) / swing.every)

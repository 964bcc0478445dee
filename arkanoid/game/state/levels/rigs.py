"""A part of the clockwork as it is played: where its bricks sit in its own frame, and where that is at any time."""

from dataclasses import dataclass, field
from math import cos, floor, pi, radians, sin, tau
from typing import NamedTuple, Self

from arkanoid.game.state.field import BEAT_SECONDS
from arkanoid.game.state.levels.parts import Part, Shutter, Slide, Swing, Turn
from arkanoid.motion import clamp, ease_in_out

CORNER = 1.42  # how much farther than its sides a turned square can reach
TICK_SHARE = 0.45  # of a beat: a ticking wheel moves in this much, and arrives on the beat
_PATCH = 32.0  # px: the grain of `Rig.near`
_POSES_KEPT = 8
_new = tuple.__new__  # twice as quick as a named tuple's own


class Pose(NamedTuple):
    """A frame in the field. Its angle is in radians, clockwise."""

    x: float
    y: float
    angle: float
    cos: float
    sin: float

    @classmethod
    def at(cls, x: float, y: float, angle: float = 0.0) -> Self:
        return cls(x, y, angle, cos(angle), sin(angle))

    def inward(self, x: float, y: float) -> tuple[float, float]:
        """A point of the field, in this frame."""
        x, y, cos, sin = x - self.x, y - self.y, self.cos, self.sin
        return x * cos + y * sin, y * cos - x * sin

    def outward(self, x: float, y: float) -> tuple[float, float]:
        return self.x + x * self.cos - y * self.sin, self.y + x * self.sin + y * self.cos

    def spans(self, half_width: float, half_height: float) -> tuple[float, float]:
        """How far a box in this frame reaches across the field and down it."""
        along, aside = abs(self.cos), abs(self.sin)
        return along * half_width + aside * half_height, aside * half_width + along * half_height


@dataclass(frozen=True, slots=True)
class Slot:
    """The place of one brick, in the frame of its rig."""

    cell: int
    rig: int
    pose: Pose
    half_width: float
    half_height: float

    def corners(self) -> list[tuple[float, float]]:
        return [self.pose.outward(x * self.half_width, y * self.half_height) for x in (-1, 1) for y in (-1, 1)]

    def covers(self, x: float, y: float, margin: float) -> bool:
        seat = self.pose
        x, y, cos, sin = x - seat.x, y - seat.y, seat.cos, seat.sin
        return abs(y * cos - x * sin) < self.half_height + margin and abs(x * cos + y * sin) < self.half_width + margin


@dataclass(frozen=True, slots=True)
class Bounds:
    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True, eq=False, slots=True)
class Rig:
    index: int
    part: Part
    hub: tuple[float, float]  # in the field, as the level is drawn
    travel: tuple[float, float]  # px, of its slide
    spins: tuple[tuple[Turn | Swing, float], ...]  # its own and its drivers', each with its ratio
    carrier: "Rig | None"
    travels: bool  # whether it has a motion, apart from falling or opening
    hangers: tuple[int, ...]  # cells
    slots: tuple[Slot, ...]
    outline: Bounds  # of its slots, in its own frame
    bounds: Bounds  # that its bricks never leave
    _poses: dict[float, Pose] = field(default_factory=dict)
    _patches: dict[tuple[float, float, float], tuple[Slot, ...]] = field(default_factory=dict)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @property
    def cells(self) -> slice:
        return slice(self.slots[0].cell, self.slots[-1].cell + 1) if self.slots else slice(0)

    @property
    def can_fall(self) -> bool:
        return bool(self.hangers or (self.carrier and self.carrier.can_fall))

    def pose(self, clock: float) -> Pose:
        """Of its hub, unless it has fallen. Each ball asks for the same few moments, so the latest are kept."""
        clock = clock if self.travels else 0.0
        if pose := self._poses.get(clock):
            return pose
        beat, (x, y), angle = clock / BEAT_SECONDS, self.hub, 0.0
        if slide := self.part.slide:
            share = slid(slide, beat)
            x, y = x + share * self.travel[0], y + share * self.travel[1]
        for spin, ratio in self.spins:
            angle += ratio * (_turned(spin, beat) if isinstance(spin, Turn) else _swung(spin, beat))
        if carrier := self.carrier:
            frame = carrier.pose(clock)
            x, y = frame.outward(x - carrier.hub[0], y - carrier.hub[1])
            angle += 0.0 if self.part.upright else frame.angle
        if len(self._poses) > _POSES_KEPT:
            self._poses.clear()
        pose = self._poses[clock] = _new(Pose, (x, y, angle, cos(angle), sin(angle)))
        return pose

    def near(self, x: float, y: float, reach: float) -> tuple[Slot, ...]:
        """Every slot within `reach` of a point in its frame, and perhaps a few more. Found once for each patch."""
        box, margin = self.outline, CORNER * reach
        if not (box.top - margin < y < box.bottom + margin and box.left - margin < x < box.right + margin):
            return ()
        key = column, row, rings = x // _PATCH, y // _PATCH, reach // _PATCH
        if (slots := self._patches.get(key)) is None:
            x, y, reach = (column + 0.5) * _PATCH, (row + 0.5) * _PATCH, (rings + 1.71) * _PATCH
            slots = self._patches[key] = tuple(slot for slot in self.slots if slot.covers(x, y, reach))
        return slots


def slid(slide: Slide, beat: float) -> float:
    """From 0 where it is drawn to 1 at the far end."""
    half = slide.every / 2
    trips, beats = divmod(beat - slide.late, half)
    share = 0.5 - 0.5 * cos(pi * max(beats - slide.rest, 0.0) / (half - slide.rest))
    return 1 - share if trips % 2 else share


def seconds_open(shutter: Shutter, clock: float) -> float:
    """The seconds since it opened, or, below zero, until it will."""
    return ((clock / BEAT_SECONDS - shutter.late) % (shutter.shut + shutter.open) - shutter.shut) * BEAT_SECONDS


def _turned(turn: Turn, beat: float) -> float:
    beat -= turn.late
    if turn.ticking:
        beat = floor(beat) + ease_in_out(clamp((beat % 1 - 1) / TICK_SHARE + 1, 0.0, 1.0))
    return (tau if turn.clockwise else -tau) * beat / turn.every


def _swung(swing: Swing, beat: float) -> float:
    return -radians(swing.degrees) * sin(tau * (beat - swing.late) / swing.every)

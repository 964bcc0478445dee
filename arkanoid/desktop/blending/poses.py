"""Blends the things that are drawn one at a time: cameras, single sprites, and whatever else has a position."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from arcade import BasicSprite, Camera2D, Texture

from arkanoid.desktop.blending.history import History, Pair, growth_between, move_to_show, turn_between


class Positioned(Protocol):
    """Anything with a position that begins with x and y."""

    @property
    def position(self) -> Sequence[float]: ...


class Pose(NamedTuple):
    """Where and how one thing is drawn. A camera's zoom is its width and its height."""

    x: float
    y: float
    angle: float = 0.0
    width: float = 1.0
    height: float = 1.0
    texture: Texture | None = None


class Step(NamedTuple):
    """How one update changed a pose."""

    x: float = 0.0
    y: float = 0.0
    turn: float = 0.0
    width_growth: float = 0.0
    height_growth: float = 0.0


NO_STEP = Step()


def pose_of(thing: Positioned) -> Pose:
    x, y, *_ = thing.position
    if isinstance(thing, BasicSprite):
        return Pose(x, y, thing._angle, thing.width, thing.height, thing.texture)
    if isinstance(thing, Camera2D):
        return Pose(x, y, thing.angle, thing.zoom, thing.zoom)
    return Pose(x, y)


def step_between(start: Pose, end: Pose, updates: int, last_step: Step, view: Pair) -> Step:
    """Return one update's part of the change between two poses. A jump is no step at all."""
    move = (end.x - start.x) / updates, (end.y - start.y) / updates
    shown = move_to_show(move, (last_step.x, last_step.y), (end.width, end.height), view)
    if shown is None:
        return NO_STEP
    x, y = shown
    turn = turn_between(start.angle, end.angle) / updates
    if start.texture is not end.texture:
        return Step(x, y, turn)  # The pictures of an animation may differ in size, and must not be stretched.
    width_growth = growth_between(start.width, end.width) / updates
    height_growth = growth_between(start.height, end.height) / updates
    return Step(x, y, turn, width_growth, height_growth)


class PoseHistory(History[Positioned, Pose]):
    """The last step of a camera, a single sprite, or anything else that has a position."""

    def __init__(self, thing: Positioned) -> None:
        super().__init__(thing)
        self._step = NO_STEP
        # A camera that `on_draw` eases towards the player moves in every frame. Blending would make it uneven.
        self._moves_without_updates = False

    def read(self) -> Pose:
        return pose_of(self.thing)

    def blend(self, behind: float, view: Pair, jumped: bool) -> Pose | None:
        """Return the pose to draw, this share of a step behind the thing, or None if that is the thing's own."""
        pose = self.read()
        if self._updates:
            self._step = step_between(self._start, pose, self._updates, self._step, view)
        elif isinstance(self.thing, Camera2D):
            self._moves_without_updates = (pose.x, pose.y) != (self._start.x, self._start.y)
        self._start_again(pose)
        if jumped or self._moves_without_updates:
            self._step = NO_STEP
        step = self._step
        if step == NO_STEP or not behind:
            return None
        return Pose(
            pose.x - behind * step.x,
            pose.y - behind * step.y,
            pose.angle - behind * step.turn,
            pose.width * (1.0 - behind * step.width_growth),
            pose.height * (1.0 - behind * step.height_growth),
            pose.texture,
        )

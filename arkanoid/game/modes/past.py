"""The last seconds of a life, for turning a miss back.

The rules are deterministic, so a copy of the world and the controls since are enough to bring back any moment exactly.
That costs play one copy every two seconds, and a saved game one more world.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil
from typing import NamedTuple

from arkanoid.game import rounds
from arkanoid.game.state.paddle import Controls
from arkanoid.game.state.world import World

PAST_SECONDS = 2.0  # by the player's clock
PREPARE_SECONDS = 0.25  # about as soon as a player can ask for a rewind
FRAME_SECONDS = 1 / 70  # so that steps of 1/60 s each have a frame


class Step(NamedTuple):
    controls: tuple[Controls, ...]
    dt: float
    score: int  # these two as they were before it
    lives: int
    pestless: bool  # the one thing in the world that is set between steps


class Snapshot(NamedTuple):
    world: World
    score: int
    lives: int


@dataclass
class _Replay:
    world: World
    left: float  # seconds
    due: float = PAST_SECONDS  # with so many left, the next frame is kept
    done: int = 0  # steps
    frames: list[Snapshot] = field(default_factory=list)

    def take(self, step: Step) -> None:
        world = self.world
        self.left, self.done = self.left - step.dt, self.done + 1
        if self.left < self.due:
            rounds.settle(world)
            self.frames.append(Snapshot(world.copy(), step.score, step.lives))
            self.due = self.left - FRAME_SECONDS + step.dt
        world.hatching.disabled = step.pestless
        rounds.step(world, step.controls, step.dt)


@dataclass
class Past:
    start: World
    steps: list[Step] = field(default_factory=list)
    next_start: tuple[World, int] | None = field(init=False, default=None, compare=False)  # and the steps before it

    def note(self, world: World, controls: Sequence[Controls], dt: float, score: int, lives: int) -> None:
        """Call before each step."""
        if (
            world.timing.real_seconds - (self.next_start[0] if self.next_start else self.start).timing.real_seconds
            >= PAST_SECONDS
        ):
            if self.next_start:
                self.start, forgotten = self.next_start
                del self.steps[:forgotten]
            self.next_start = world.copy(), len(self.steps)
        self.steps.append(
            tuple.__new__(Step, (tuple(controls), dt, score, lives, world.hatching.disabled))
        )  # twice as quick

    @cached_property
    def _replay(self) -> _Replay:
        return _Replay(self.start.copy(), sum(step.dt for step in self.steps))

    def prepare(self, dt: float) -> None:
        """Replay some of it while the player decides, as all at once would be a late frame. Note no step after this."""
        replay = self._replay
        for step in self.steps[replay.done : replay.done + ceil(len(self.steps) * dt / PREPARE_SECONDS)]:
            replay.take(step)

    @cached_property
    def frames(self) -> list[Snapshot]:
        """From just before the last step, back to where a rewind ends."""
        self.prepare(PREPARE_SECONDS)
        return self._replay.frames[::-1]

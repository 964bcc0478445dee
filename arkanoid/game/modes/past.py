"""Remembers the last seconds of a life, so that a miss can be rewound.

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

PAST_SECONDS = 2.0  # how far a rewind goes back, by the player's clock
PREPARE_SECONDS = 0.25  # about as soon as a player can ask for a rewind
SNAPSHOT_SECONDS = 1 / 70  # between snapshots, so that steps of 1/60 s each have one


class Step(NamedTuple):
    """This is all that is needed to play one step again."""

    controls: tuple[Controls, ...]
    dt: float
    score: int  # before the step
    lives: int  # before the step
    no_pests: bool  # This assist is the one thing in the world that is set between steps.


class Snapshot(NamedTuple):
    """A snapshot is one earlier moment, which a rewind shows on its way back."""

    world: World
    score: int
    lives: int


class _Checkpoint(NamedTuple):
    """A checkpoint is a newer copy of the world, which will take over as the start of the past."""

    world: World
    steps_before: int


@dataclass
class _Replay:
    """A replay plays the remembered steps again, and takes snapshots during the last `PAST_SECONDS` of them."""

    world: World
    seconds_left: float
    next_snapshot: float = PAST_SECONDS  # It is taken once fewer seconds than this are left.
    steps_done: int = 0
    snapshots: list[Snapshot] = field(default_factory=list)

    def play(self, step: Step) -> None:
        """Play one step again, after taking a snapshot if one is due."""
        world = self.world
        self.seconds_left -= step.dt
        self.steps_done += 1
        if self.seconds_left < self.next_snapshot:
            rounds.settle(world)
            self.snapshots.append(Snapshot(world.copy(), step.score, step.lives))
            self.next_snapshot = self.seconds_left - SNAPSHOT_SECONDS + step.dt
        world.hatching.disabled = step.no_pests
        rounds.step(world, step.controls, step.dt)


@dataclass
class Past:
    """The past is a copy of the world from a few seconds ago, and every step since."""

    start: World
    steps: list[Step] = field(default_factory=list)
    checkpoint: _Checkpoint | None = field(init=False, default=None, compare=False)

    def note(self, world: World, controls: Sequence[Controls], dt: float, score: int, lives: int) -> None:
        """Remember the step that is about to be taken, and forget those that no rewind can reach any more."""
        newest_copy = self.checkpoint.world if self.checkpoint else self.start
        if world.timing.real_seconds - newest_copy.timing.real_seconds >= PAST_SECONDS:
            if self.checkpoint:
                self.start = self.checkpoint.world
                del self.steps[: self.checkpoint.steps_before]
            self.checkpoint = _Checkpoint(world.copy(), len(self.steps))
        self.steps.append(Step(tuple(controls), dt, score, lives, world.hatching.disabled))

    @cached_property
    def _replay(self) -> _Replay:
        return _Replay(self.start.copy(), sum(step.dt for step in self.steps))

    def prepare(self, dt: float) -> None:
        """Replay some steps while the player decides whether to rewind. No step may be noted after this.

        Replaying all of them at once would make a frame late.
        """
        replay = self._replay
        count = ceil(len(self.steps) * dt / PREPARE_SECONDS)
        for step in self.steps[replay.steps_done : replay.steps_done + count]:
            replay.play(step)

    @cached_property
    def snapshots(self) -> list[Snapshot]:
        """Return the snapshots from just before the last step, back to where a rewind ends."""
        self.prepare(PREPARE_SECONDS)
        return self._replay.snapshots[::-1]

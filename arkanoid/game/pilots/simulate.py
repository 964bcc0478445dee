"""The autopilot plays rounds with no window, as fast as it can."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Protocol

from arkanoid.game.modes import Trial
from arkanoid.game.modes.match import Phase
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.pilots.skills import PERFECT, Skill
from arkanoid.game.state.events import BossHit, BrickBroken, CharmDropped
from arkanoid.game.state.levels.level import Pack
from arkanoid.game.state.paddle import Controls
from arkanoid.game.state.world import World

LIMIT_SECONDS = 20 * 60.0  # of game time for one round
SHORTEST_STEP_SECONDS = 0.0001
LONGEST_STEP_SECONDS = 1.0
QUIET_SECONDS = 5.0  # a longer gap with nothing broken drags
TAIL_SHARE = 0.1


class Pilot(Protocol):
    def controls(self, world: World, dt: float) -> Controls: ...


@dataclass(slots=True)
class RoundResult:
    """Seconds are as the player feels them."""

    name: str
    cleared: bool = False
    game_seconds: float = 0.0
    lives_lost: int = 0
    score: int = 0
    quiet_seconds: float = 0.0
    tail_seconds: float = 0.0
    helped: bool = False
    charms: list[str] = field(default_factory=list)


def simulate(
    pack: Pack,
    *,
    only_round: int | None = None,
    seed: int = 0,
    dt: float = 1 / 60,
    skill: Skill = PERFECT,
    paddle_count: int = 1,
) -> list[RoundResult]:
    """Each round is played afresh, so one played alone goes as it does among the rest."""
    numbers = range(1, len(pack.levels) + 1) if only_round is None else [only_round]
    return [
        play_round(Trial.start(pack, first_round=number, seed=seed, paddle_count=paddle_count), dt, skill)
        for number in numbers
    ]


def play_round(
    trial: Trial, dt: float, skill: Skill = PERFECT, watch: Callable[[World], None] | None = None
) -> RoundResult:
    """`watch` sees the world after every step."""
    world = trial.world
    pilots = [Autopilot(world.round.seed + paddle.index, skill, paddle.index) for paddle in world.paddles]
    return fly(trial, pilots, dt, watch)


def fly(trial: Trial, pilots: Sequence[Pilot], dt: float, watch: Callable[[World], None] | None = None) -> RoundResult:
    if not SHORTEST_STEP_SECONDS <= dt <= LONGEST_STEP_SECONDS:
        raise ValueError(f"a step must last from {SHORTEST_STEP_SECONDS} to {LONGEST_STEP_SECONDS} seconds, not {dt}")
    world, breaks = trial.world, [0.0]
    result = RoundResult(world.round.level.name)
    while trial.phase is not Phase.CLEARED and world.timing.real_seconds < LIMIT_SECONDS:
        result.helped = bool(world.aid.level)  # before the step, as the last hit ends the help
        if world.share_left <= TAIL_SHARE:
            result.tail_seconds += dt
        events = trial.step([pilot.controls(world, dt) for pilot in pilots], dt)
        world = trial.world
        for event in events:
            if isinstance(event, BrickBroken | BossHit):
                breaks.append(world.timing.real_seconds)
            elif isinstance(event, CharmDropped):
                result.charms.append(event.kind.key)
        if watch:
            watch(world)
    gaps = (later - earlier for earlier, later in pairwise([*breaks, world.timing.real_seconds]))
    result.quiet_seconds = sum((gap for gap in gaps if gap > QUIET_SECONDS), 0.0)
    result.cleared, result.game_seconds = trial.phase is Phase.CLEARED, world.timing.real_seconds
    result.lives_lost, result.score = trial.lives_lost, trial.player.score
    return result

"""The autopilot plays rounds with no window, as fast as it can."""

from collections.abc import Callable
from dataclasses import dataclass

from arkanoid.game.modes import Trial
from arkanoid.game.modes.match import Phase
from arkanoid.game.pilots.autopilot import PERFECT, Autopilot, Skill
from arkanoid.game.state.level import Pack
from arkanoid.game.state.world import World

LIMIT_SECONDS = 20 * 60.0  # of game time for one round
SHORTEST_STEP_SECONDS = 0.0001
LONGEST_STEP_SECONDS = 1.0


@dataclass(frozen=True, slots=True)
class RoundResult:
    name: str
    cleared: bool
    game_seconds: float
    lives_lost: int
    score: int


def simulate(pack: Pack, *, only_round: int | None = None, seed: int = 0, dt: float = 1 / 60) -> list[RoundResult]:
    """Each round is played afresh, so one played alone goes as it does among the rest."""
    numbers = range(1, len(pack.levels) + 1) if only_round is None else [only_round]
    return [play_round(Trial.start(pack, first_round=number, seed=seed), dt) for number in numbers]


def play_round(
    trial: Trial, dt: float, skill: Skill = PERFECT, watch: Callable[[World], None] | None = None
) -> RoundResult:
    """`watch` sees the world after every step."""
    if not SHORTEST_STEP_SECONDS <= dt <= LONGEST_STEP_SECONDS:
        raise ValueError(f"a step must last from {SHORTEST_STEP_SECONDS} to {LONGEST_STEP_SECONDS} seconds, not {dt}")
    world = trial.world
    pilots = [Autopilot(world.round.seed + paddle.index, skill, paddle.index) for paddle in world.paddles]
    while trial.phase is not Phase.CLEARED and trial.world.clock < LIMIT_SECONDS:
        trial.step([pilot.controls(trial.world, dt) for pilot in pilots], dt)
        if watch:
            watch(trial.world)
    return RoundResult(
        world.round.level.name, trial.phase is Phase.CLEARED, trial.world.clock, trial.lives_lost, trial.player.score
    )

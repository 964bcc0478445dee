"""The autopilot plays a run with no window."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from arkanoid.game import rounds
from arkanoid.game.boards import RUN_ROUNDS
from arkanoid.game.modes import Run, Trial
from arkanoid.game.modes.codes import Code
from arkanoid.game.modes.match import Phase, Player
from arkanoid.game.pilots.simulate import RoundResult, play_round
from arkanoid.game.pilots.skills import PERFECT, Skill
from arkanoid.game.state.paddle import Upgrade
from arkanoid.game.state.world import World

LOYALTY = 2  # the weight that each complication held adds to those of its way


@dataclass(slots=True)
class RunResult:
    rounds: list[RoundResult]
    upgrades: list[Upgrade]  # in the order taken


def choose_for_build(run: Run) -> Upgrade:
    """As a player might: by chance, leaning to the ways that it has begun. It spends medals on more picks."""
    run.add_pick()
    cards = [kind for kind in run.offer if run.can_take(kind)]
    weights = [1 + LOYALTY * sum(held.family is kind.family for held in run.build) for kind in cards]
    return Random(f"{run.code} {len(run.build)}").choices(cards, weights)[0]


def simulate_run(
    code: Code,
    *,
    dt: float = 1 / 60,
    skill: Skill = PERFECT,
    paddle_count: int = 1,
    last_round: int = RUN_ROUNDS,
    choose: Callable[[Run], Upgrade] = choose_for_build,
    build: Sequence[Upgrade] = (),
    watch: Callable[[World], None] | None = None,
) -> RunResult:
    """Lives are counted but not limited. `build` is held from the start, and `choose` answers one of `run.offer`."""
    run, results = Run.of(code, paddle_count=paddle_count), []
    for kind in build:
        run.give(kind)
    run.player.world = rounds.start(run.world.round, run.world.paddles)  # some act as a round is laid
    while True:
        trial = Trial(run.pack, run.difficulty, [Player(run.world, run.player.lives, 1)])
        results.append(play_round(trial, dt, skill, watch))
        if len(results) >= last_round:
            return RunResult(results, run.build)
        run.player.world = trial.world
        skip_round(run, choose)


def skip_round(run: Run, choose: Callable[[Run], Upgrade] = choose_for_build) -> None:
    """On to the next round, through every pick."""
    run.enter(Phase.CLEARED)
    run.endless |= run.in_last_round
    run.open_pick()
    while run.offer:
        run.take(choose(run))


class AutopilotRun(Run):
    """A run for the autopilot in a window. It picks at once, and never runs out of lives."""

    resumable = False

    @property
    def scored(self) -> bool:
        return False

    @classmethod
    def at(cls, code: Code, number: int, paddle_count: int = 1) -> Self:
        """With a build from the rounds that it passes over."""
        run = cls.of(code, paddle_count=paddle_count)
        while run.world.round.number < number:
            skip_round(run)
        return run

    def next_round(self) -> None:
        skip_round(self)

    def next_life(self) -> None:
        self.player.lives = self.player.lives or self.difficulty.lives
        super().next_life()

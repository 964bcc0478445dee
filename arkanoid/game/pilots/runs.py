"""This module lets the autopilot play runs, and choose its own upgrades and roads between their rounds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Self

from arkanoid.game import rounds
from arkanoid.game.boards import RUN_ROUNDS
from arkanoid.game.kinds.characters import MENDER
from arkanoid.game.modes import Run
from arkanoid.game.modes.codes import Code
from arkanoid.game.modes.match import Phase
from arkanoid.game.modes.roads import Reward, Road
from arkanoid.game.pilots.habits import NO_HABITS, habits_for
from arkanoid.game.pilots.plans import choose_planned, choose_random
from arkanoid.game.pilots.simulate import RoundResult, Watch, play_round
from arkanoid.game.pilots.skills import PERFECT, Limits, Skill
from arkanoid.game.state.character import Character
from arkanoid.game.state.effects import Upgrade

LIVES_FOR_RISK = 3  # A planned run takes any risky road while it has this many lives.


@dataclass(slots=True)
class RunResult:
    """A run result tells how each round of a run went, and which upgrades the pilot took."""

    rounds: list[RoundResult]
    upgrades: list[Upgrade]  # in the order taken

    @property
    def won(self) -> bool:
        """Whether all the rounds of a run were cleared. The endless ones after them do not count."""
        return sum(1 for result in self.rounds[:RUN_ROUNDS] if result.cleared) == RUN_ROUNDS


def choose_road_planned(run: Run) -> Road:
    """Return the road that a sensible player takes: the risky one if it gives a life, or there are lives to spare."""
    safer, risky = run.roads
    return risky if risky.reward is Reward.LIFE or run.player.lives >= LIVES_FOR_RISK else safer


def choose_road_random(run: Run) -> Road:
    return Random(f"road {run.code.seed} {run.world.round.number}").choice(run.roads)


class Picks(NamedTuple):
    """Picks are a way of choosing between rounds: one of the upgrades on offer, and then one of the roads."""

    upgrade: Callable[[Run], Upgrade]
    road: Callable[[Run], Road] = choose_road_planned
    adapts: bool = True  # whether the pilot takes on the habits that its build rewards


PLANNED = Picks(choose_planned, choose_road_planned)
PICKS = {"planned": PLANNED, "random": Picks(choose_random, choose_road_random, adapts=False)}


def simulate_run(
    code: Code,
    *,
    tier: int = 1,
    character: Character = MENDER,
    picks: Picks = PLANNED,
    dt: float = 1 / 60,
    skill: Skill | Limits = PERFECT,
    paddle_count: int = 1,
    limit_lives: bool = False,
    last_round: int = RUN_ROUNDS,
    build: Sequence[Upgrade] = (),
    watch: Watch | None = None,
) -> RunResult:
    """Let a pilot play a run with no window, up to `last_round`, and return the result.

    Lives run out only with `limit_lives`, and then the run ends at the first round that is not cleared. The pilot holds
    the upgrades in `build` from the start. `watch` is shown the world after every step.
    """
    run = (Run if limit_lives else AutopilotRun).of(code, tier, character, paddle_count)
    results = []
    for upgrade in build:
        run.give(upgrade)
    # The first round is set up again, because some upgrades act as a round begins.
    run.player.world = rounds.start(run.world.round, run.world.paddles)
    while True:
        habits = habits_for(run.build) if picks.adapts else NO_HABITS
        results.append(play_round(run, dt, skill, watch, habits))
        if len(results) >= last_round or (limit_lives and not results[-1].cleared):
            return RunResult(results, run.build)
        skip_round(run, picks)


def skip_round(run: Run, picks: Picks = PLANNED) -> None:
    """Count the present round as cleared, make every choice that follows it, and begin the next round.

    After a run's last round, it goes on into the endless ones.
    """
    run.enter(Phase.CLEARED)
    if run.in_last_round:
        run.endless = True
    run.open_pick()
    while run.offer:
        run.take(picks.upgrade(run))
    if run.roads:
        run.take_road(picks.road(run))


class AutopilotRun(Run):
    """An autopilot run is a run that a pilot plays for show, or to be measured.

    It picks its upgrades at once, never runs out of lives, and leaves no record or saved game.
    """

    resumable = False

    @property
    def scored(self) -> bool:
        return False

    @classmethod
    def at(
        cls, code: Code, round_number: int, paddle_count: int = 1, tier: int = 1, character: Character = MENDER
    ) -> Self:
        """Return a run that stands at this round, with the upgrades that it would have picked on the way."""
        run = cls.of(code, tier, character, paddle_count)
        while run.world.round.number < round_number:
            skip_round(run)
        return run

    def next_round(self) -> None:
        """Begin the next round at once, with no screen for picking upgrades."""
        skip_round(self)

    def next_life(self) -> None:
        """Serve again, with a full set of lives if the last one has just been lost."""
        if self.player.lives == 0:
            self.player.lives = self.starting_lives
        super().next_life()

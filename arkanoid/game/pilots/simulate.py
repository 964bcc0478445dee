"""This module lets pilots play rounds with no window, as fast as they can."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Protocol

from arkanoid.game.kinds.difficulties import NORMAL
from arkanoid.game.modes import Trial
from arkanoid.game.modes.match import Match, Phase
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.pilots.habits import NO_HABITS, Habits
from arkanoid.game.pilots.person import Person
from arkanoid.game.pilots.skills import PERFECT, Limits, Skill
from arkanoid.game.state.events import BossHit, BrickBroken, CharmDropped, LifeLost
from arkanoid.game.state.levels.level import Pack
from arkanoid.game.state.paddle import Controls
from arkanoid.game.state.world import World

LIMIT_SECONDS = 20 * 60.0  # A round that lasts this long is given up.
SHORTEST_STEP_SECONDS = 0.0001
LONGEST_STEP_SECONDS = 1.0
QUIET_SECONDS = 5.0  # A longer time with nothing broken counts as dull.
TAIL_SHARE = 0.1  # A round is in its tail once no more than this share of it is left.

Watch = Callable[[World], None]  # It is shown the world after every step.


class Pilot(Protocol):
    """A pilot is anything that gives one paddle's controls for each step."""

    def controls(self, world: World, dt: float) -> Controls: ...


@dataclass(slots=True)
class RoundResult:
    """A round result tells how one round went. Its seconds are the player's, which slowed time does not stretch.

    The names of its fields are the keys that `arkanoid simulate --json` prints, so they must not change.
    """

    name: str  # of the level
    cleared: bool = False
    game_seconds: float = 0.0
    lives_lost: int = 0
    score: int = 0
    quiet_seconds: float = 0.0  # This is the sum of the dull times, in which nothing broke.
    tail_seconds: float = 0.0  # This long was spent on the last few bricks.
    helped: bool = False  # The round dragged, and ended with the game's aid.
    charms: list[str] = field(default_factory=list)  # These are the keys of the charms that dropped.


def simulate(
    pack: Pack,
    *,
    only_round: int | None = None,
    seed: int = 0,
    dt: float = 1 / 60,
    skill: Skill | Limits = PERFECT,
    paddle_count: int = 1,
    limit_lives: bool = False,
) -> list[RoundResult]:
    """Let a pilot play every level of a pack, or only one, and return the results.

    Each round starts afresh, so a round played alone goes exactly as it does among the rest. With `limit_lives`, the
    lives are handed on from round to round, and the game ends at the last life or at a round that is given up.
    """
    round_numbers = range(1, len(pack.levels) + 1) if only_round is None else [only_round]
    results = []
    lives = NORMAL.lives
    for number in round_numbers:
        trial = Trial.start(pack, first_round=number, seed=seed, paddle_count=paddle_count)
        if limit_lives:
            trial.limit_lives(lives)
        results.append(play_round(trial, dt, skill))
        if limit_lives and not results[-1].cleared:
            break
        lives = trial.player.lives
    return results


def play_round(
    match: Match, dt: float, skill: Skill | Limits = PERFECT, watch: Watch | None = None, habits: Habits = NO_HABITS
) -> RoundResult:
    """Play one round with a pilot of this skill for each paddle."""
    return play_round_with(match, pilots_for(match, skill, habits), dt, watch)


def pilots_for(match: Match, skill: Skill | Limits, habits: Habits = NO_HABITS) -> list[Pilot]:
    """Return a pilot for each paddle of a match. They take their seeds from the round's. Only a person has habits."""
    round = match.world.round
    owners = range(match.paddle_count)
    if isinstance(skill, Skill):
        return [Autopilot(round.seed + owner, skill, owner) for owner in owners]
    # The round's number is mixed in, or a person would make the same first mistakes in every round of a game.
    return [Person(match, hash((round.seed, round.number, owner)), skill, owner, habits) for owner in owners]


def play_round_with(match: Match, pilots: Sequence[Pilot], dt: float, watch: Watch | None = None) -> RoundResult:
    """Let these pilots play one round, in steps of `dt` seconds, until it is cleared, lost or given up."""
    if not SHORTEST_STEP_SECONDS <= dt <= LONGEST_STEP_SECONDS:
        raise ValueError(f"a step must last from {SHORTEST_STEP_SECONDS} to {LONGEST_STEP_SECONDS} seconds, not {dt}")
    world = match.world
    result = RoundResult(world.round.level.name)
    opening_score = match.player.score
    damage_times = []
    while match.phase not in (Phase.CLEARED, Phase.OVER) and world.timing.real_seconds < LIMIT_SECONDS:
        result.helped = bool(world.aid.level)  # This is read before the step, because the last hit ends the aid.
        if world.share_left <= TAIL_SHARE:
            result.tail_seconds += dt
        events = match.step([pilot.controls(world, dt) for pilot in pilots], dt)
        world = match.world  # A rewind puts an earlier world in its place.
        for event in events:
            if isinstance(event, BrickBroken | BossHit):
                damage_times.append(world.timing.real_seconds)
            elif isinstance(event, CharmDropped):
                result.charms.append(event.kind.key)
            elif isinstance(event, LifeLost):
                result.lives_lost += 1
        if watch:
            watch(world)
    result.cleared = match.phase is Phase.CLEARED
    result.game_seconds = world.timing.real_seconds
    result.score = match.player.score - opening_score
    result.quiet_seconds = _quiet_seconds(damage_times, result.game_seconds)
    return result


def _quiet_seconds(damage_times: list[float], round_seconds: float) -> float:
    """Return the total length of the long gaps in a round in which no brick broke and no boss was damaged."""
    gaps = (later - earlier for earlier, later in pairwise([0.0, *damage_times, round_seconds]))
    return sum((gap for gap in gaps if gap > QUIET_SECONDS), 0.0)

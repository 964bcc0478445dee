"""The roads of a run, and the round to which each leads. They follow from the seed and the tier alone."""

from enum import StrEnum, auto
from typing import NamedTuple

from arkanoid.game.boards import RUN_ROUNDS, generate_level, has_boss
from arkanoid.game.kinds import rules
from arkanoid.game.kinds.tiers import TIERS, TOP_TIER
from arkanoid.game.state.chance import Chance, Purpose
from arkanoid.game.state.levels.level import Round, Rule
from arkanoid.motion import clamp, lerp

REWARD_MEDALS = 4
# How many times over each round's bricks, or its boss's health, must be destroyed. This keeps up with the build.
WORK_BY_ROUND = (1.0, 1.4, 1.7, 1.1, 2.6, 3.0, 3.3, 1.6, 4.4, 4.8, 5.4, 2.4)
ENDLESS_WORK = 0.05  # Each endless round adds this share to the work of the same round among the last four.
ENDLESS_HASTE = 0.01  # Each endless round adds this share to the balls' speed,
MOST_HASTE = 1.08  # up to this, so that the ball can always be followed.
HARDENING_ROUNDS = 30  # The endless rounds after this many are all as hard.


class Reward(StrEnum):
    """A reward is what clearing the round of a risky road gives."""

    PICK = auto()
    LIFE = auto()
    MEDALS = auto()


class Road(NamedTuple):
    """A road is a way into the next round. The risky one has a reward, and a level of its own."""

    risks: tuple[Rule, ...] = ()
    reward: Reward | None = None

    @property
    def is_risky(self) -> bool:
        return self.reward is not None


ONLY_ROAD = Road()  # into a round that has no choice


def roads_into(seed: int, tier: int, number: int) -> tuple[Road, ...]:
    """Return the safer road and the risky road into a round. The first round and a boss's have no roads to choose."""
    if number == 1 or has_boss(number):
        return ()
    chance = Chance.stream(seed, number, Purpose.ROADS)
    risk, shared_risk, *_others = chance.shuffled(rules.RISKS)
    difficulty = TIERS[tier_of_round(tier, number)]
    shared = () if difficulty.has_safe_road else (shared_risk,)
    # The rewards come in turn, so that every run is offered each of them.
    rewards = Chance.stream(seed, 0, Purpose.ROADS).shuffled(Reward)
    if not difficulty.roads_give_lives:
        rewards[rewards.index(Reward.LIFE)] = Reward.PICK
    return Road(shared), Road((*shared, risk), rewards[number % len(rewards)])


def tier_of_round(tier: int, number: int) -> int:
    """Return the tier at which a round is played: that of its run, and one higher for each endless round."""
    return min(tier + _endless_rounds(number), TOP_TIER)


def round_on(road: Road, seed: int, tier: int, number: int) -> Round:
    """Return the round to which a road leads."""
    level = generate_level(seed, number, road.is_risky)
    difficulty = TIERS[tier_of_round(tier, number)]
    endless = _endless_rounds(number)
    all_rules = difficulty.rules + road.risks
    if endless:
        all_rules += (rules.RUNS_DOWN,) + (rules.NARROWER,) * endless
    haste = min(1 + ENDLESS_HASTE * endless, MOST_HASTE)
    work = lerp(1.0, _work_of(number), difficulty.work_share)
    return Round(level, number, level.floor, difficulty, seed, haste, all_rules, work)


def _endless_rounds(number: int) -> int:
    """Return how many endless rounds have made the round of this number harder."""
    return int(clamp(number - RUN_ROUNDS, 0, HARDENING_ROUNDS))


def _work_of(number: int) -> float:
    if number <= RUN_ROUNDS:
        return WORK_BY_ROUND[number - 1]
    last_four = WORK_BY_ROUND[-4:]
    return last_four[(number - 1) % len(last_four)] * (1 + ENDLESS_WORK * _endless_rounds(number))

"""Feats, which are the goals of runs. Each unlocks a character or an upgrade.

A feat is judged only when a round is cleared, as no rewind can undo that. Its progress is the best result so far and
never a sum, so playing a round again, after a kill or in another copy of the game, cannot count anything twice.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from arkanoid.game.boards import RUN_ROUNDS
from arkanoid.game.kinds import characters
from arkanoid.game.kinds.medals import tally
from arkanoid.game.kinds.upgrades import blasts, care, chains, clockwork, luck, many_balls, shots, strikes
from arkanoid.game.state.character import Character
from arkanoid.game.state.effects import Upgrade, combos_in
from arkanoid.game.state.kind import Kind, Table
from arkanoid.game.state.paddle import PaddleStats
from arkanoid.game.state.world import World


class Standing(NamedTuple):
    """This is how a run stands at the moment when one of its rounds is cleared."""

    world: World
    tier: int
    medals: int  # that were won in earlier rounds, and are not spent
    risky_roads: int  # that the run has taken
    characters_won: int  # how many the player has won with, in this run and all others

    @property
    def round(self) -> int:
        return self.world.round.number

    @property
    def is_win(self) -> bool:
        return self.round == RUN_ROUNDS

    @property
    def stats(self) -> PaddleStats:
        """Return what all the paddles together have done in this round."""
        return sum((paddle.stats for paddle in self.world.paddles), PaddleStats())

    @property
    def build(self) -> list[Upgrade]:
        return self.world.paddles[0].upgrades

    @property
    def families(self) -> Counter[str]:
        """Return how many different upgrades the build has of each family."""
        return Counter(upgrade.family for upgrade in set(self.build))


@dataclass(frozen=True, eq=False, kw_only=True)
class Feat(Kind):
    """A feat is earned when its `result` for a cleared round reaches its `goal`."""

    reward: Character | Upgrade
    result: Callable[[Standing], int]
    goal: int = 1  # The player is shown the progress towards any goal above 1.


def _medals_of_round(run: Standing) -> int:
    return len([line for line in tally(run.world) if line.won])


def _round_without_strike(run: Standing) -> int:
    return 0 if run.stats.strikes else run.round


def _round_without_charm(run: Standing) -> int:
    return 0 if run.stats.charms or run.world.boss else run.round


def _beats_last_boss_cleanly(run: Standing) -> bool:
    return run.is_win and not run.world.progress.misses


def _drawbacks_at_win(run: Standing) -> int:
    return len({upgrade for upgrade in run.build if upgrade.price}) if run.is_win else 0


def _tier_won(run: Standing) -> int:
    return run.tier if run.is_win else 0


# The rows go from the easiest to the hardest. Their order is also that of the bits in a run's code.

# For the first evening.
FIRST_BOSS = Feat("first_boss", reward=characters.JUGGLER, result=lambda run: bool(run.world.boss))
REWIND = Feat("rewind", reward=care.SECOND_WIND, result=lambda run: bool(run.world.progress.rewinds))
STRIKES = Feat("strikes", reward=strikes.BROAD_STRIKE, goal=8, result=lambda run: run.stats.strikes)
CHAIN = Feat("chain", reward=chains.REMONTOIRE, goal=50, result=lambda run: run.world.chain.best)
CHARMS = Feat("charms", reward=luck.EIGHT_DAY, goal=8, result=lambda run: run.stats.charms)
BALLS = Feat("balls", reward=many_balls.NECKLACE, goal=5, result=lambda run: run.world.progress.most_balls)
BLASTS = Feat("blasts", reward=blasts.SUNBURST, goal=15, result=lambda run: run.stats.blasts)
FIRST_WIN = Feat("first_win", reward=characters.NAVIGATOR, result=lambda run: run.is_win)

# For a player who sets out to earn them.
MEDALS = Feat("medals", reward=clockwork.ECHO_SWING, goal=3, result=_medals_of_round)
PESTS = Feat("pests", reward=shots.HOT_RIVETS, goal=6, result=lambda run: run.stats.pests)
COMBO = Feat("combo", reward=blasts.BANK_SHOT, result=lambda run: bool(combos_in(run.build)))
FAMILY = Feat("family", reward=blasts.SLOW_MATCH, goal=4, result=lambda run: max(run.families.values(), default=0))
NO_STRIKE = Feat("no_strike", reward=shots.DIG_IN, goal=7, result=_round_without_strike)
NO_CHARM = Feat("no_charm", reward=luck.TURNABOUT, goal=7, result=_round_without_charm)
SAVINGS = Feat("savings", reward=many_balls.BANKING_PINS, goal=14, result=lambda run: run.medals)
MIDDLE_TIER = Feat("middle_tier", reward=characters.SMITH, goal=4, result=_tier_won)

# For the later evenings.
CLEAN_FINISH = Feat("clean_finish", reward=care.REGULATOR, result=_beats_last_boss_cleanly)
RISKS = Feat("risks", reward=luck.LUCKY_STREAK, goal=7, result=lambda run: run.risky_roads if run.is_win else 0)
DRAWBACKS = Feat("drawbacks", reward=many_balls.NACRE, goal=7, result=_drawbacks_at_win)
THREE_CHARACTERS = Feat("three_characters", reward=characters.TAILOR, goal=3, result=lambda run: run.characters_won)
LONG_CHAIN = Feat("long_chain", reward=chains.STRETCH, goal=150, result=lambda run: run.world.chain.best)
ENDLESS = Feat("endless", reward=strikes.HACKING, goal=16, result=lambda run: run.round)
ALL_CHARACTERS = Feat("all_characters", reward=clockwork.ORRERY, goal=5, result=lambda run: run.characters_won)
HIGH_TIER = Feat("high_tier", reward=strikes.OVERWOUND, goal=8, result=_tier_won)

FEATS = Table(Feat, globals())
LOCKED_UPGRADES = tuple(feat.reward for feat in FEATS.values() if isinstance(feat.reward, Upgrade))


def feat_for(reward: Character | Upgrade) -> Feat | None:
    """Return the feat that unlocks a character or an upgrade, or None if that is there from the start."""
    return next((feat for feat in FEATS.values() if feat.reward is reward), None)

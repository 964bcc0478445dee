"""The goal for each medal, and the points of a round's tally. Both follow from the level, so every pack has them."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.state.levels.level import EMPTY, Round
from arkanoid.game.state.levels.outside import bricks_in_field
from arkanoid.game.state.tally import Medal, TallyLine
from arkanoid.game.state.world import World

PAR_SECONDS = 20.0  # to which one of the next two is added
PAR_SECONDS_PER_HIT = 0.45
PAR_SECONDS_PER_BOSS_HEALTH = 3.0
CHAIN_SHARE = 0.7  # the chain's goal, as a share of the bricks or of the boss's health
LONGEST_CHAIN_GOAL = 80
COOP_SECONDS = 0.7  # times the goal for one paddle
COOP_CHAIN = 1.5

POINTS_PER_SECOND = 1000  # under par
POINTS_PER_LINK = 50  # of the best chain
CLEAN_POINTS_PER_SECOND = 40  # of par


class Par(NamedTuple):
    """Par is what a round asks for its medals: a time to beat, and a number of links in one chain."""

    seconds: int
    chain: int


@lru_cache(maxsize=8)  # a screen asks on every frame
def par_of(round: Round) -> Par:
    """Return a round's par for one paddle. The time is a multiple of 5 seconds."""
    kinds = (BRICKS.by_symbol[symbol] for symbol in bricks_in_field(round.level) if symbol != EMPTY)
    hits = [kind.hits for kind in kinds if kind.breakable]
    if round.level.boss:
        links = int(round.difficulty.boss_health * round.work)
        seconds = PAR_SECONDS + PAR_SECONDS_PER_BOSS_HEALTH * links
    elif hits:
        links = len(hits)
        seconds = PAR_SECONDS + PAR_SECONDS_PER_HIT * sum(hits)
    else:
        return Par(0, 0)
    return Par(5 * int(seconds / 5 + 0.5), min(int(CHAIN_SHARE * links), LONGEST_CHAIN_GOAL))


def _par_for_paddles(world: World) -> Par:
    """Return the par for as many paddles as the world has.

    Two destroy bricks faster, and their relays are links too. But they cannot damage a boss any faster.
    """
    par = par_of(world.round)
    if len(world.paddles) == 1:
        return par
    seconds = par.seconds if world.boss else 5 * round(COOP_SECONDS * par.seconds / 5)
    return Par(seconds, int(COOP_CHAIN * par.chain))


def tally(world: World) -> tuple[TallyLine, ...]:
    """Return how the round has been played against each medal's goal, with the bonus points for each.

    A level with nothing to break has no par, and gives no medal.
    """
    par = _par_for_paddles(world)
    seconds = world.timing.real_seconds
    to_spare = par.seconds - seconds if par.seconds else 0.0
    links = world.chain.best
    misses = world.progress.misses
    clean_points = 0 if misses else CLEAN_POINTS_PER_SECOND * par.seconds
    lines = (
        TallyLine(
            Medal.TIME, seconds, par.seconds, won=to_spare >= 0, points=POINTS_PER_SECOND * max(int(to_spare), 0)
        ),
        TallyLine(Medal.CHAIN, links, par.chain, won=links >= par.chain, points=POINTS_PER_LINK * links),
        TallyLine(Medal.CLEAN, misses, 0, won=not misses, points=clean_points),
    )
    return lines if par.seconds else tuple(replace(line, won=False) for line in lines)

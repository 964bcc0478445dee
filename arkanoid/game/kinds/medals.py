"""What a round asks for each medal, and what its tally pays. Both follow from the level, so every pack has them."""

from functools import lru_cache
from typing import NamedTuple

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.state.levels.level import EMPTY, Round
from arkanoid.game.state.tally import Medal, TallyLine
from arkanoid.game.state.world import World

PAR_SECONDS = 20.0
PAR_SECONDS_PER_HIT = 0.45
PAR_SECONDS_PER_WOUND = 3.0  # of a boss
CHAIN_SHARE = 0.7  # of the bricks, or of a boss's health
LONGEST_CHAIN_GOAL = 80
PAIR_SECONDS, PAIR_CHAIN = 0.7, 1.5  # times what is asked of one mender
POINTS_PER_SECOND = 600  # under par
POINTS_PER_LINK = 50
CLEAN_POINTS_PER_SECOND = 40  # of par


class Par(NamedTuple):
    seconds: int
    chain: int


@lru_cache(maxsize=8)  # a screen asks on every frame
def par_of(round: Round) -> Par:
    kinds = (BRICKS.by_symbol[symbol] for symbol in round.level.all_bricks if symbol != EMPTY)
    hits = [kind.hits for kind in kinds if kind.breakable]
    wounds = round.difficulty.boss_health if round.level.boss else 0
    if not (wounds or hits):
        return Par(0, 0)
    seconds = PAR_SECONDS + (PAR_SECONDS_PER_WOUND * wounds or PAR_SECONDS_PER_HIT * sum(hits))
    return Par(5 * int(seconds / 5 + 0.5), min(int(CHAIN_SHARE * (wounds or len(hits))), LONGEST_CHAIN_GOAL))


def _par_for_all(world: World) -> Par:
    """A pair breaks bricks faster, and its relays are links too. A boss can be hurt no faster by two."""
    par = par_of(world.round)
    if len(world.paddles) == 1:
        return par
    seconds = par.seconds if world.boss else 5 * round(PAIR_SECONDS * par.seconds / 5)
    return Par(seconds, int(PAIR_CHAIN * par.chain))


def tally(world: World) -> tuple[TallyLine, ...]:
    par, seconds, best, misses = _par_for_all(world), world.timing.real_seconds, world.chain.best, world.progress.misses
    spare = par.seconds - seconds if par.seconds else 0.0
    return (
        TallyLine(Medal.TIME, seconds, par.seconds, spare >= 0, POINTS_PER_SECOND * max(int(spare), 0)),
        TallyLine(Medal.CHAIN, best, par.chain, best >= par.chain, POINTS_PER_LINK * best),
        TallyLine(Medal.CLEAN, misses, 0, not misses, 0 if misses else CLEAN_POINTS_PER_SECOND * par.seconds),
    )

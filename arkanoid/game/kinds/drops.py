"""Which charm a destroyed brick drops, if any."""

from collections.abc import Iterable

from arkanoid.game.kinds import charms
from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.effects import CharmKind
from arkanoid.game.state.events import BrickBroken
from arkanoid.game.state.world import World
from arkanoid.game.systems.charms import is_allowed, let_fall
from arkanoid.motion import lerp

MOST_FALLING = 6  # charms at one time; a player could not choose among more
# These multiply the difficulty's chance of a charm, so that more charms fall as the bricks run out.
FIRST_ODDS = 0.2
LAST_ODDS = 2.1

# How likely each charm is beside the others, on floors 1 to 4. The first floor has only charms that are easy to grasp.
WEIGHTS: dict[CharmKind, tuple[int, int, int, int]] = {
    charms.REACH: (12, 12, 7, 6),
    charms.RESIN: (4, 3, 3, 3),
    charms.RIVETS: (10, 8, 8, 8),
    charms.PEARLS: (12, 12, 12, 12),
    charms.LULL: (4, 3, 3, 3),
    charms.EMBER: (5, 5, 5, 5),
    charms.POWDER: (5, 5, 5, 5),
    charms.NET: (6, 6, 3, 3),
    charms.LODESTONE: (0, 4, 4, 4),
    charms.SPARE: (3, 3, 3, 3),
    charms.COIN: (6, 3, 3, 3),
    charms.WINDFALL: (2, 2, 2, 2),
    charms.GATHER: (0, 3, 3, 3),
    charms.HOURGLASS: (0, 3, 3, 3),
    charms.RIDDLE: (0, 3, 3, 4),
    charms.ECHO: (4, 4, 3, 3),
    charms.ENCORE: (5, 5, 5, 5),
    charms.KEY: (6, 5, 4, 4),
    charms.STANDSTILL: (0, 4, 3, 3),
    charms.FORESIGHT: (4, 3, 3, 3),
    charms.TOLL: (0, 5, 10, 10),
    charms.PINCH: (4, 3, 5, 5),
    charms.HASTE: (3, 3, 5, 5),
    charms.RUST: (0, 2, 3, 3),
    charms.SNUFF: (0, 2, 3, 3),
    charms.WOBBLE: (0, 3, 3, 3),
    charms.FADE: (0, 0, 4, 4),
    charms.JINX: (0, 0, 4, 4),
    charms.DULL: (0, 3, 3, 3),
    charms.UNWIND: (0, 2, 3, 3),
    charms.SLACK: (0, 2, 3, 4),
}


def drop(world: World, broken: BrickBroken) -> None:
    """Let a destroyed brick drop the charm that its level gives it. If the level places none, it may be random."""
    kind = world.prizes.pop(broken.cell, None)
    if not kind and not world.round.level.charms:
        kind = roll_for_charm(world)
    if kind:
        let_fall(world, kind, broken.x, broken.y)


def roll_for_charm(world: World, luck: float = 1.0) -> CharmKind | None:
    """Draw whether a brick drops a charm, and return which. `luck` multiplies the usual chance."""
    odds = world.round.difficulty.charm_chance * lerp(LAST_ODDS, FIRST_ODDS, min(world.share_left, 1.0))
    if len(world.charms) >= MOST_FALLING or not world.chance(Purpose.DROPS).happens(odds * luck):
        return None
    return pick_charm(world, WEIGHTS)


def pick_charm(world: World, kinds: Iterable[CharmKind]) -> CharmKind:
    """Draw one of these charms by its weight on this floor, leaving out any that the difficulty does not allow."""
    tickets = []
    for kind in kinds:
        if is_allowed(world, kind):
            tickets += [kind] * WEIGHTS[kind][world.round.floor - 1]
    return world.chance(Purpose.DROPS).pick(tickets)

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

# How likely each charm is beside the others, on floors 1 to 4. Each floor adds only a few, so that they can be learnt.
# A charm that is not here drops only where a level places it.
WEIGHTS: dict[CharmKind, tuple[int, int, int, int]] = {
    # Floor 1 has those that are easiest to grasp.
    charms.REACH: (14, 13, 10, 9),
    charms.RIVETS: (12, 11, 10, 10),
    charms.PEARLS: (14, 14, 13, 13),
    charms.POWDER: (8, 7, 6, 6),
    charms.NET: (7, 6, 4, 4),
    charms.SPARE: (2, 3, 3, 3),
    charms.PINCH: (6, 5, 6, 6),
    # Floor 2 adds these.
    charms.LULL: (0, 5, 4, 4),
    charms.EMBER: (0, 7, 6, 6),
    charms.KEY: (0, 6, 5, 5),
    charms.HASTE: (0, 5, 6, 6),
    # Floor 3 adds these.
    charms.RESIN: (0, 0, 4, 3),
    charms.STANDSTILL: (0, 0, 4, 3),
    charms.TOLL: (0, 0, 11, 10),
    charms.RUST: (0, 0, 4, 4),
    charms.SNUFF: (0, 0, 4, 4),
    # Floor 4 adds these.
    charms.ECHO: (0, 0, 0, 4),
    charms.ENCORE: (0, 0, 0, 6),
    charms.LODESTONE: (0, 0, 0, 4),
    charms.WOBBLE: (0, 0, 0, 5),
}


def first_floor(kind: CharmKind) -> int | None:
    """Return the lowest floor on which a charm drops by chance, or None if it never does."""
    return next((floor for floor, weight in enumerate(WEIGHTS.get(kind, ()), 1) if weight), None)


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

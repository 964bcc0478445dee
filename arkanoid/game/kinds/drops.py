"""What a broken brick lets fall: its cell's charm or, in a level with no charm grid, a draw from the floor's table."""

from collections.abc import Iterable

from arkanoid.game.kinds import charms
from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.events import BrickBroken
from arkanoid.game.state.paddle import CharmKind
from arkanoid.game.state.world import World
from arkanoid.game.systems.charms import allowed, let_fall
from arkanoid.motion import lerp

MOST_FALLING = 6  # more than a player could choose among
FIRST_ODDS, LAST_ODDS = 0.2, 2.1  # times the difficulty's: charms come thicker as the board empties

# On floors 1 to 4. The first keeps to charms that explain themselves.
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
    if kind := world.prizes.pop(broken.cell, None) or (None if world.round.level.charms else draw(world)):
        let_fall(world, kind, broken.x, broken.y)


def draw(world: World, luck: float = 1.0) -> CharmKind | None:
    odds = world.round.difficulty.charm_chance * lerp(LAST_ODDS, FIRST_ODDS, min(world.share_left, 1.0))
    if len(world.charms) >= MOST_FALLING or not world.chance(Purpose.DROPS).happens(odds * luck):
        return None
    return pick(world, WEIGHTS)


def pick(world: World, kinds: Iterable[CharmKind]) -> CharmKind:
    floor = world.round.floor
    return world.chance(Purpose.DROPS).pick(
        [kind for kind in kinds if allowed(world, kind) for _ in range(WEIGHTS[kind][floor - 1])]
    )

"""Matches in mid-flight, for the tests of the saved game."""

from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.modes import Campaign
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.state.level import Level, Pack

DT = 1 / 60
_PRIZES = "".join(CHARMS.by_symbol).ljust(39, ".")
BUSY = Pack(
    "pack:busy",
    "Busy",
    (
        Level(
            "Everything",
            ("." * 13, "W2==#@123?HIJ", "RG*+BPY*KAT+W", "TTTTT*+TTTTTT"),
            ("." * 13, _PRIZES[:13], _PRIZES[13:26], _PRIZES[26:]),
            pest="beetle",
        ),
        Level("Boss", ("." * 13,), boss="warden"),
    ),
)


def pack_of(*grids, key="pack:here", names=()):
    """Each grid is its rows, with spaces between. Levels are named as the reader names those that have no name."""
    names = [*names, *(f"Level {number}" for number in range(len(names) + 1, len(grids) + 1))]
    return Pack(key, "Pack", tuple(Level(name, tuple(grid.split())) for name, grid in zip(names, grids, strict=True)))


def play(match, seconds):
    """The events of so much play, by a pilot that remembers nothing of earlier play."""
    pilot, events = Autopilot(), []
    for _ in range(round(seconds / DT)):
        events += match.step([pilot.controls(match.world, DT)], DT)
    return events


def in_flight(seconds=12, mode=Campaign, **options):
    match = mode.start(BUSY, **options)
    play(match, seconds)
    return match

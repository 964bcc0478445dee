"""Packs, matches in mid-flight and a failing disk, for the tests of what is stored."""

import errno
from contextlib import contextmanager
from unittest.mock import patch

from arkanoid.files import write_atomically
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.modes import Campaign
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.state.levels.level import Level, Pack
from arkanoid.packs.load import load_pack
from tests.packs.samples import write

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
    """Return a pack with a level for each grid, whose rows have spaces between them. Names default as in a file."""
    names = [*names, *(f"Level {number}" for number in range(len(names) + 1, len(grids) + 1))]
    return Pack(key, "Pack", tuple(Level(name, tuple(grid.split())) for name, grid in zip(names, grids, strict=True)))


def write_pack(folder, *grids):
    """Make a folder hold a level file for each grid and no others, and return the pack."""
    for file in folder.glob("*.toml"):
        file.unlink()
    for number, grid in enumerate(grids, 1):
        rows = grid.replace(" ", "\n")
        write(folder / f"{number}.toml", f"bricks = '''\n{rows}\n'''\n")
    return load_pack(folder)


@contextmanager
def failing_writes(*names):
    """Fail as a full disk does, for the stored files and folders that have these names."""

    def write_or_fail(path, content):
        if path.name in names or path.parent.name in names:
            raise OSError(errno.ENOSPC, "No space left on device")
        write_atomically(path, content)

    with (
        patch("arkanoid.store.stored_file.write_atomically", write_or_fail),
        patch("arkanoid.store.saves.folder.write_atomically", write_or_fail),
    ):
        yield


def play(match, seconds):
    """Play for some seconds and return the events. The pilot remembers nothing of earlier play."""
    pilot = Autopilot()
    events = []
    for _ in range(round(seconds / DT)):
        events += match.step([pilot.controls(match.world, DT)], DT)
    return events


def in_flight(seconds=12, mode=Campaign, **options):
    """Return a match that has been played for some seconds."""
    match = mode.start(BUSY, **options)
    play(match, seconds)
    return match

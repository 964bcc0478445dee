"""Every kind of pest."""

from math import cos, sin

from arkanoid.game.state.kind import Table
from arkanoid.game.state.world import World
from arkanoid.game.systems.enemies.pests import Pest, PestKind
from arkanoid.game.systems.paddles import nearest
from arkanoid.motion import clamp


def _drift(pest: Pest, world: World) -> tuple[float, float]:
    return pest.side * 80 * cos(pest.age * 0.9), 32 + 30 * sin(pest.age * 3)


def _dart(pest: Pest, world: World) -> tuple[float, float]:
    dashes, seconds = divmod(pest.age, 1.5)
    if seconds < 1.0:
        return 0.0, 8.0
    return pest.side * (-240.0 if dashes % 2 else 240.0), 130.0


def _loop(pest: Pest, world: World) -> tuple[float, float]:
    return pest.side * 120 * cos(pest.age * 2.2), 28 + 120 * sin(pest.age * 2.2)


def _stalk(pest: Pest, world: World) -> tuple[float, float]:
    return clamp(2 * (nearest(world.paddles, pest.x).x - pest.x), -140.0, 140.0), 34.0


MOTH = PestKind("moth", velocity=_drift)
MOUSE = PestKind("mouse", velocity=_dart)
BEETLE = PestKind("beetle", velocity=_loop)
SPIDER = PestKind("spider", velocity=_stalk)

PESTS = Table(PestKind, globals())
NATIVES = (MOTH, MOUSE, BEETLE, SPIDER)  # of each floor, for nests in a level that names no kind

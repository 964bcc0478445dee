"""Every kind of enemy."""

from math import cos, sin

from arkanoid.game.state.kind import Table
from arkanoid.game.state.world import World
from arkanoid.game.systems.enemies import Enemy, EnemyKind
from arkanoid.game.systems.paddles import nearest
from arkanoid.motion import clamp


def _drift(enemy: Enemy, world: World) -> tuple[float, float]:
    return enemy.side * 55 * cos(enemy.age * 0.9), 32 + 30 * sin(enemy.age * 3)


def _dart(enemy: Enemy, world: World) -> tuple[float, float]:
    dashes, seconds = divmod(enemy.age, 1.5)
    if seconds < 1.0:
        return 0.0, 8.0
    return enemy.side * (-240.0 if dashes % 2 else 240.0), 130.0


def _orbit(enemy: Enemy, world: World) -> tuple[float, float]:
    return enemy.side * 120 * cos(enemy.age * 2.2), 28 + 120 * sin(enemy.age * 2.2)


def _stalk(enemy: Enemy, world: World) -> tuple[float, float]:
    return clamp(2 * (nearest(world.paddles, enemy.x).x - enemy.x), -95.0, 95.0), 34.0


DRIFTER = EnemyKind("drifter", velocity=_drift)
DARTER = EnemyKind("darter", velocity=_dart)
ORBITER = EnemyKind("orbiter", velocity=_orbit)
STALKER = EnemyKind("stalker", velocity=_stalk)

ENEMIES = Table(EnemyKind, globals())

"""Every kind of pest. Each function here returns a pest's velocity in px/s, to the right and down."""

from math import cos, sin

from arkanoid.game.state.kind import Table
from arkanoid.game.state.world import World
from arkanoid.game.systems.enemies.pests import Pest, PestKind
from arkanoid.game.systems.paddles import nearest_paddle
from arkanoid.motion import clamp


def _drift(pest: Pest, world: World) -> tuple[float, float]:
    """Flutter down, swaying from side to side."""
    return pest.side * 80 * cos(pest.age * 0.9), 32 + 30 * sin(pest.age * 3)


def _dart(pest: Pest, world: World) -> tuple[float, float]:
    """Sit nearly still for a second, and then dash down for half a second, to the left and the right by turns."""
    dashes, seconds = divmod(pest.age, 1.5)
    if seconds < 1.0:
        return 0.0, 8.0
    return pest.side * (-240.0 if dashes % 2 else 240.0), 130.0


def _loop(pest: Pest, world: World) -> tuple[float, float]:
    """Fly in circles that slowly sink."""
    return pest.side * 120 * cos(pest.age * 2.2), 28 + 120 * sin(pest.age * 2.2)


def _stalk(pest: Pest, world: World) -> tuple[float, float]:
    """Sink steadily, and keep above the nearest paddle."""
    offset = nearest_paddle(world.paddles, pest.x).x - pest.x
    return clamp(2 * offset, -140.0, 140.0), 34.0


MOTH = PestKind("moth", velocity=_drift)
MOUSE = PestKind("mouse", velocity=_dart)
BEETLE = PestKind("beetle", velocity=_loop)
SPIDER = PestKind("spider", velocity=_stalk)

PESTS = Table(PestKind, globals())
FLOOR_PESTS = (MOTH, MOUSE, BEETLE, SPIDER)  # what nests hatch on each floor, in a level that names no kind

"""The colour, label and picture of each kind of thing in the rules. A boss is drawn by `view/bosses.py`."""

from typing import NamedTuple

from arkanoid.game.kinds import bricks, capsules
from arkanoid.game.state.grid import BrickKind
from arkanoid.game.state.kind import Kind
from arkanoid.game.state.paddle import CapsuleKind
from arkanoid.ui.gfx.shapes import Tint, rgb

ENEMY_FRAMES = 12
_GOLD = rgb(232, 186, 56)


class Look(NamedTuple):
    colour: Tint
    label: str = ""  # on a capsule


LOOKS: dict[Kind, Look] = {
    bricks.WHITE: Look(rgb(236, 240, 246)),
    bricks.ORANGE: Look(rgb(255, 146, 48)),
    bricks.CYAN: Look(rgb(56, 214, 232)),
    bricks.GREEN: Look(rgb(72, 208, 96)),
    bricks.RED: Look(rgb(236, 64, 72)),
    bricks.BLUE: Look(rgb(62, 116, 246)),
    bricks.MAGENTA: Look(rgb(226, 80, 212)),
    bricks.YELLOW: Look(rgb(252, 224, 64)),
    bricks.SLATE: Look(rgb(92, 100, 120)),
    bricks.SILVER: Look(rgb(176, 186, 202)),
    bricks.GOLD: Look(rgb(216, 168, 48)),
    bricks.STEEL: Look(rgb(112, 128, 148)),
    bricks.GIRDER: Look(rgb(158, 106, 72)),
    bricks.BUMPER: Look(rgb(150, 96, 226)),
    bricks.ARMOUR_1: Look(rgb(128, 152, 168)),
    bricks.ARMOUR_2: Look(rgb(100, 132, 160)),
    bricks.ARMOUR_3: Look(rgb(74, 108, 148)),
    bricks.HIDDEN: Look(rgb(132, 124, 184)),
    bricks.HEALING_1: Look(rgb(150, 232, 190)),
    bricks.HEALING_2: Look(rgb(88, 206, 160)),
    bricks.HEALING_3: Look(rgb(36, 170, 132)),
    bricks.EXPLOSIVE: Look(rgb(255, 92, 32)),
    bricks.GROWING: Look(rgb(164, 212, 52)),
    capsules.LASER: Look(rgb(232, 56, 64), "L"),
    capsules.ENLARGE: Look(rgb(60, 112, 244), "E"),
    capsules.CATCH: Look(rgb(60, 196, 88), "C"),
    capsules.SLOW: Look(rgb(252, 144, 40), "S"),
    capsules.BREAK: Look(rgb(244, 104, 200), "B"),
    capsules.DISRUPT: Look(rgb(48, 208, 228), "D"),
    capsules.LIFE: Look(rgb(160, 168, 184), "P"),
    capsules.POINTS_200: Look(_GOLD, "200"),
    capsules.POINTS_500: Look(_GOLD, "500"),
    capsules.POINTS_1000: Look(_GOLD, "1K"),
    capsules.POINTS_2000: Look(_GOLD, "2K"),
    capsules.POINTS_5000: Look(_GOLD, "5K"),
    capsules.POINTS_10000: Look(_GOLD, "10K"),
    capsules.SHOWER: Look(_GOLD, "$$"),
    capsules.WIDEN: Look(rgb(84, 148, 244), "<+>"),
    capsules.NARROW: Look(rgb(196, 64, 72), ">-<"),
    capsules.STICKY: Look(rgb(128, 200, 72), "STK"),
    capsules.ENERGY: Look(rgb(112, 232, 252), "NRG"),
    capsules.EXTRA_BALL: Look(rgb(88, 196, 208), "+1"),
    capsules.FLOOR: Look(rgb(72, 184, 156), "FLR"),
    capsules.FREEZE: Look(rgb(156, 196, 236), "ICE"),
    capsules.GUN: Look(rgb(240, 116, 88), "GUN"),
    capsules.SURPRISE: Look(rgb(176, 132, 240), "?"),
    capsules.FAST: Look(rgb(224, 72, 48), ">>"),
    capsules.CRAWL: Look(rgb(244, 176, 96), "<<"),
    capsules.JOKER: Look(rgb(212, 116, 244), "JKR"),
    capsules.DARKNESS: Look(rgb(84, 72, 124), "DRK"),
    capsules.CHAOS: Look(rgb(188, 60, 148), "%#"),
    capsules.GHOST: Look(rgb(148, 140, 180), "BOO"),
    capsules.PURGE: Look(rgb(172, 52, 60), "END"),
    capsules.TIME: Look(rgb(108, 204, 188), "+7"),
    capsules.BLAST: Look(rgb(255, 120, 36), "TNT"),
    capsules.MAGNET: Look(rgb(96, 172, 232), "MAG"),
    capsules.JINX: Look(rgb(152, 60, 108), "JNX"),
    capsules.WEAK: Look(rgb(156, 116, 100), "WK"),
}


def colour_of(kind: Kind) -> Tint:
    return LOOKS[kind].colour


def brick_picture(kind: BrickKind) -> str:
    return f"brick/{kind.key}"


def capsule_picture(kind: CapsuleKind) -> str:
    return "capsule/bad" if kind.bad else "capsule/good"


def enemy_picture(kind: Kind, frame: int) -> str:
    return f"enemy/{kind.key}{frame % ENEMY_FRAMES}"

"""The picture of each kind of thing in the rules, and what it breaks into. A boss is drawn by `view/bosses.py`."""

from typing import NamedTuple

from arkanoid.game.kinds import bricks
from arkanoid.game.state.kind import Kind
from arkanoid.game.state.levels.grid import Brick, BrickKind
from arkanoid.game.state.paddle import CharmKind
from arkanoid.ui.gfx.shapes import Tint, rgb

PEST_FRAMES = 4
NARROW, WIDE = 52, 72  # each brick is painted in these widths, 24 high


class Look(NamedTuple):
    colour: Tint  # of its shards, and of the brick where it is too small for a picture
    shard: str = "chip"


LOOKS: dict[BrickKind, Look] = {
    bricks.IVORY: Look(rgb(220, 206, 176)),
    bricks.AMBER: Look(rgb(228, 136, 52)),
    bricks.TEAL: Look(rgb(48, 162, 158)),
    bricks.MOSS: Look(rgb(108, 158, 68)),
    bricks.GARNET: Look(rgb(192, 52, 68)),
    bricks.COBALT: Look(rgb(64, 110, 196)),
    bricks.PLUM: Look(rgb(148, 80, 152)),
    bricks.OCHRE: Look(rgb(220, 182, 68)),
    bricks.SLATE: Look(rgb(112, 128, 148)),
    bricks.GLASS: Look(rgb(128, 208, 216), "sliver"),
    bricks.OAK: Look(rgb(176, 122, 70), "splinter"),
    bricks.BRASS: Look(rgb(228, 180, 100), "cog"),
    bricks.IRON: Look(rgb(92, 90, 102)),
    bricks.STONE: Look(rgb(140, 134, 126)),
    bricks.COIL: Look(rgb(196, 110, 68), "cog"),
    bricks.MIRROR: Look(rgb(150, 180, 208), "sliver"),
    bricks.WAX_1: Look(rgb(196, 128, 52)),
    bricks.WAX_2: Look(rgb(216, 164, 84)),
    bricks.WAX_3: Look(rgb(228, 192, 120)),
    bricks.POWDER: Look(rgb(150, 48, 30), "splinter"),
    bricks.IVY: Look(rgb(84, 156, 68), "leaf"),
    bricks.NEST: Look(rgb(170, 130, 84), "splinter"),
    bricks.BELL: Look(rgb(244, 204, 96), "cog"),
}


def face_of(brick: Brick) -> str:
    """Which picture shows its kind, its damage and whether anything is left in it."""
    kind, damage = brick.kind, brick.max_hits - brick.hits_left
    if kind.heals:
        return f"wax{brick.hits_left}"
    name = f"{kind.key}-empty" if kind.pests_inside and not brick.pests_inside else kind.key
    # A saved game may hold a brick that began with other hits than its kind has.
    return f"{name}-{min(damage, kind.hits - 1)}" if damage > 0 and kind.hits > 1 else name


def brick_picture(face: str, width: float, height: float) -> str:
    """A whole brick's face is its kind's key."""
    return f"brick/{WIDE if width / height * 24 > (NARROW + WIDE) / 2 else NARROW}/{face}"


def charm_picture(kind: CharmKind) -> str:
    return f"charm/{kind.key}"


def pest_picture(kind: Kind, frame: int) -> str:
    return f"pest/{kind.key}{frame % PEST_FRAMES}"

"""This module names the picture of each brick, charm, pest and character, and says what each brick breaks into."""

from typing import NamedTuple

from arkanoid.game.kinds import bricks
from arkanoid.game.state.character import Character
from arkanoid.game.state.effects import CharmKind
from arkanoid.game.state.kind import Kind
from arkanoid.game.state.levels.grid import Brick, BrickKind
from arkanoid.ui.gfx.shapes import Tint, rgb

PEST_FRAMES = 4  # pictures in each pest's animation
# Each brick has a narrow picture and a wide one, of these sizes in units.
NARROW_BRICK = 52
WIDE_BRICK = 72
BRICK_HEIGHT = 24


class Look(NamedTuple):
    """This is what is needed to draw a kind of brick, apart from its pictures."""

    colour: Tint  # of its shards, and of the brick itself where it is too small for a picture
    shard: str = "chip"  # the picture, in the folder "shard", of the bits that it breaks into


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
    """Return a brick's *face*: the name of the picture that shows its kind, its damage and whether it is empty."""
    kind = brick.kind
    if kind.heals:
        return f"wax{brick.hits_left}"
    emptied = kind.pests_inside and not brick.pests_inside
    face = f"{kind.key}-empty" if emptied else kind.key
    damage = brick.max_hits - brick.hits_left
    if damage > 0 and kind.hits > 1:
        # A brick from an old saved game may have more damage than its kind now has pictures for.
        return f"{face}-{min(damage, kind.hits - 1)}"
    return face


def brick_picture(face: str, width: float, height: float) -> str:
    """Return the narrow or the wide picture of a brick, whichever is closer to this shape.

    `face` comes from `face_of`. For an undamaged brick it is the key of its kind.
    """
    is_wide = width / height * BRICK_HEIGHT > (NARROW_BRICK + WIDE_BRICK) / 2
    return f"brick/{WIDE_BRICK if is_wide else NARROW_BRICK}/{face}"


def charm_picture(kind: CharmKind) -> str:
    return f"charm/{kind.key}"


def character_picture(character: Character, part: str) -> str:
    """Return a part of a character's paddle, such as "beam", or else the "whole" paddle or the "emblem" of its move."""
    return f"character/{character.key}/{part}"


def portrait_picture(character: Character) -> str:
    """Return a character's portrait, which is a round medallion of 120 units."""
    return character_picture(character, "portrait")


def pest_picture(kind: Kind, frame: int) -> str:
    """Return the picture for one frame of a pest's animation, which repeats."""
    return f"pest/{kind.key}{frame % PEST_FRAMES}"

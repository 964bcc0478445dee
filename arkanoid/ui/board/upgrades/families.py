"""This module finds which families of upgrades lead a player's build, and has the pictures that show each family.

The *build* is all the upgrades that the player has picked. The *leading families* are the two with the most picks.
"""

import math
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from arkanoid.game.state.effects import Family, Upgrade
from arkanoid.game.state.paddle import Paddle
from arkanoid.ui.gfx.atlas import ON_DEMAND_FOLDER
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Point, Tint

LEAST_PICKS = 2  # in a family, before it can lead
STRAND_LENGTH = 96  # units, of a strand's picture
STRAND_WIDTH = 16


class LeadingFamily(NamedTuple):
    """This is a leading family, with the number of times that the player has picked from it."""

    family: Family
    picks: int


class FamilyPictures(NamedTuple):
    """These are the names of the pictures that show a family."""

    mote: str  # a small particle, for wakes and sparks
    strand: str  # a piece of line, which repeats
    fitting: str  # a pendant that hangs from the paddle


FAMILY_PICTURES = {
    family: FamilyPictures(
        mote=f"{ON_DEMAND_FOLDER}mote/{family}",
        strand=f"{ON_DEMAND_FOLDER}strand/{family}",
        fitting=f"{ON_DEMAND_FOLDER}fitting/{family}",
    )
    for family in Family
}


def leading_families(paddle: Paddle) -> tuple[LeadingFamily, ...]:
    """Return the two families in which a paddle has the most upgrades, the larger first. There may be fewer."""
    return _leading_families(tuple(paddle.upgrades)) if paddle.upgrades else ()


@lru_cache(maxsize=2)
def _leading_families(build: tuple[Upgrade, ...]) -> tuple[LeadingFamily, ...]:
    largest = Counter(upgrade.family for upgrade in build).most_common(2)
    return tuple(LeadingFamily(family, picks) for family, picks in largest if picks >= LEAST_PICKS)


def leads_with(paddle: Paddle, family: Family) -> bool:
    """Return whether this is one of a paddle's leading families."""
    return any(leading.family is family for leading in leading_families(paddle))


def part_picture(name: str) -> str:
    """Return the full name of a picture that only one upgrade uses, such as a pendulum's bob."""
    return f"{ON_DEMAND_FOLDER}part/{name}"


def draw_strand(canvas: Canvas, family: Family, start: Point, end: Point, tint: Tint, scale: float = 1.0) -> None:
    """Draw a line in a family's style, by repeating its strand a whole number of times, stretched a little to fit."""
    start_x, start_y = start
    end_x, end_y = end
    dx, dy = end_x - start_x, end_y - start_y
    length = math.hypot(dx, dy)
    angle = math.atan2(dy, dx)
    count = max(round(length / (STRAND_LENGTH * scale)), 1)
    size = length / count, STRAND_WIDTH * scale
    for index in range(count):
        share = (index + 0.5) / count
        canvas.sprite(FAMILY_PICTURES[family].strand, start_x + dx * share, start_y + dy * share, tint, size, angle)

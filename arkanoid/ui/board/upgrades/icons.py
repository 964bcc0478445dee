"""This module draws an upgrade's icon.

An icon is the upgrade's own *emblem* on a *plaque*, whose shape and colour show its family. A *seal* in the corner
marks an upgrade that has a price, which is a drawback that comes with it.
"""

from arkanoid.game.state.effects import Family, Upgrade
from arkanoid.ui.gfx.atlas import ON_DEMAND_FOLDER
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, Tint, faded, opacity_of, rgb

# These are lighter than the plaques, so that they also serve for text and for sparks.
FAMILY_COLOURS = {
    Family.CHAINS: rgb(255, 200, 72),
    Family.MANY_BALLS: rgb(120, 176, 255),
    Family.BLASTS: rgb(255, 116, 60),
    Family.STRIKES: rgb(190, 140, 255),
    Family.SHOTS: rgb(176, 196, 216),
    Family.LUCK: rgb(120, 224, 112),
    Family.CLOCKWORK: rgb(255, 130, 164),
    Family.CARE: rgb(84, 216, 208),
}
# These three are shares of the plaque's side.
EMBLEM_SIDE = 0.7
SEAL_SIDE = 0.35
SEAL_OFFSET = 0.32
LOCKED_PLAQUE: Tint = (0.6, 0.58, 0.62, 1.0)
LOCKED_EMBLEM: Tint = (0.0, 0.0, 0.0, 0.9)


def colour_of(upgrade: Upgrade) -> Tint:
    """Return the colour of an upgrade's family."""
    return FAMILY_COLOURS[upgrade.family]


def emblem_picture(upgrade: Upgrade) -> str:
    return f"{ON_DEMAND_FOLDER}{upgrade.key}"


def plaque_picture(family: Family) -> str:
    return f"{ON_DEMAND_FOLDER}family/{family}"


def draw_upgrade(
    canvas: Canvas, upgrade: Upgrade, x: float, y: float, side: float, tint: Tint = WHITE, locked: bool = False
) -> None:
    """Draw an upgrade's icon centred on (x, y). A `locked` one is a black silhouette on a dull plaque.

    Its pictures are made anew for each `side`, so do not animate that.
    """
    plaque_tint = faded(LOCKED_PLAQUE, opacity_of(tint)) if locked else tint
    emblem_tint = faded(LOCKED_EMBLEM, opacity_of(tint)) if locked else tint
    _draw_square(canvas, plaque_picture(upgrade.family), x, y, side, plaque_tint)
    _draw_square(canvas, emblem_picture(upgrade), x, y, side * EMBLEM_SIDE, emblem_tint)
    if upgrade.price and not locked:
        draw_seal(canvas, x + side * SEAL_OFFSET, y + side * SEAL_OFFSET, side * SEAL_SIDE, tint)


def draw_seal(canvas: Canvas, x: float, y: float, side: float, tint: Tint = WHITE) -> None:
    """Draw the seal that marks an upgrade with a price."""
    _draw_square(canvas, f"{ON_DEMAND_FOLDER}price", x, y, side, tint)


def _draw_square(canvas: Canvas, picture: str, x: float, y: float, side: float, tint: Tint) -> None:
    """Draw a square picture with the same size in pixels wherever it stands, so that one scaled copy serves for all."""
    side = canvas.snapped(Box(0, 0, side, 0)).width
    box = canvas.snapped(Box.around(x, y, side, side))._replace(width=side, height=side)
    canvas.picture(picture, box, tint)

"""A complication's picture: its emblem on the plaque of its way, with a seal if it has a price."""

from arkanoid.game.state.paddle import Family, Upgrade
from arkanoid.ui.gfx.atlas import ON_DEMAND_FOLDER
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, Tint, faded, rgb

# Lighter than the enamels, to be read as text and seen as sparks.
FAMILY_COLOURS = {
    Family.CHAINS: rgb(255, 200, 72),
    Family.MANY_BALLS: rgb(120, 176, 255),
    Family.BLASTS: rgb(255, 116, 60),
    Family.STRIKES: rgb(190, 140, 255),
    Family.SHOTS: rgb(176, 196, 216),
    Family.LUCK: rgb(120, 224, 112),
    Family.CLOCKWORK: rgb(255, 130, 164),
    Family.CASEWORK: rgb(84, 216, 208),
}
EMBLEM_SIDE, SEAL_SIDE, SEAL_OFFSET = 0.7, 0.35, 0.32  # as shares of the plaque's side
LOCKED_PLAQUE: Tint = (0.6, 0.58, 0.62, 1.0)
LOCKED_EMBLEM: Tint = (0.0, 0.0, 0.0, 0.9)


def colour_of(upgrade: Upgrade) -> Tint:
    return FAMILY_COLOURS[upgrade.family]


def emblem_picture(upgrade: Upgrade) -> str:
    return f"{ON_DEMAND_FOLDER}{upgrade.key}"


def plaque_picture(family: Family) -> str:
    return f"{ON_DEMAND_FOLDER}family/{family}"


def draw_upgrade(
    canvas: Canvas, upgrade: Upgrade, x: float, y: float, side: float, tint: Tint = WHITE, locked: bool = False
) -> None:
    """Centred, and made for the pixels that it covers, so `side` should not change from frame to frame."""
    _lay(canvas, plaque_picture(upgrade.family), x, y, side, faded(LOCKED_PLAQUE, tint[3]) if locked else tint)
    _lay(canvas, emblem_picture(upgrade), x, y, side * EMBLEM_SIDE, faded(LOCKED_EMBLEM, tint[3]) if locked else tint)
    if upgrade.price and not locked:
        draw_seal(canvas, x + side * SEAL_OFFSET, y + side * SEAL_OFFSET, side * SEAL_SIDE, tint)


def draw_seal(canvas: Canvas, x: float, y: float, side: float, tint: Tint = WHITE) -> None:
    _lay(canvas, f"{ON_DEMAND_FOLDER}price", x, y, side, tint)


def _lay(canvas: Canvas, picture: str, x: float, y: float, side: float, tint: Tint) -> None:
    whole = canvas.snapped(Box(0, 0, side, 0)).width  # in whole pixels, so that one copy serves in any place
    canvas.picture(picture, canvas.snapped(Box.around(x, y, whole, whole))._replace(width=whole, height=whole), tint)

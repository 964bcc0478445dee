"""This module shows a player's upgrades on the *case*, which is the clock's housing on either side of the field.

Their icons hang in the case's two windows. A strand of each of the two leading families climbs one of its columns.
"""

import math
from collections import Counter
from functools import lru_cache, reduce
from typing import NamedTuple

from arkanoid.game.state.effects import Family, Upgrade, combos_in
from arkanoid.game.state.paddle import Paddle
from arkanoid.ui.board.upgrades.families import (
    STRAND_LENGTH,
    STRAND_WIDTH,
    LeadingFamily,
    draw_strand,
    leading_families,
)
from arkanoid.ui.board.upgrades.icons import colour_of, draw_upgrade
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, WHITE, Box, faded, light
from arkanoid.ui.gfx.theme import FIELD, NIGHT, TEXT, plate

WINDOWS = tuple(Box.around(x, 139, 136, 228) for x in (78, 1202))
LEFT_COLUMN = Box(FIELD.x - STRAND_WIDTH, FIELD.y, STRAND_WIDTH, FIELD.height)
RIGHT_COLUMN = Box(FIELD.right, FIELD.y, STRAND_WIDTH, FIELD.height)
STRAND_TINT = faded(WHITE, 0.6)  # so that the strands, which touch the field, do not draw the eye from the ball
MARGIN = 5  # around the icons of a window
HIGHLIGHT_SECONDS = 0.7  # for which an icon lights up when its upgrade acts
HIGHLIGHT_STRENGTH = 0.8
MOST_HIGHLIGHTS = 6


class IconGrid(NamedTuple):
    """This is one way to arrange icons in a window."""

    columns: int
    rows: int
    side: float  # of each icon


ICON_GRIDS = (IconGrid(2, 2, side=52), IconGrid(3, 4, side=41), IconGrid(4, 7, side=31))  # the first with room is used


class PlacedIcon(NamedTuple):
    """This is an upgrade's icon, with the place of its centre."""

    upgrade: Upgrade
    times: int  # that the player has taken it
    x: float
    y: float
    side: float


Icons = tuple[PlacedIcon, ...]


def draw(canvas: Canvas, paddle: Paddle, highlight_times: dict[Upgrade, float], time: float, may_flash: bool) -> None:
    """Draw a paddle's upgrades on the case. `highlight_times` says when each icon last began to light up."""
    if leading := leading_families(paddle):  # a family that leads alone takes both columns
        canvas.still(LEFT_COLUMN, _paint_column, leading[0])
        canvas.still(RIGHT_COLUMN, _paint_column, leading[-1])
    left_icons, right_icons = place_icons(tuple(paddle.upgrades))
    for window, icons in zip(WINDOWS, (left_icons, right_icons), strict=True):
        canvas.still(window, _paint_window, icons)
    _draw_highlights(canvas, left_icons + right_icons, highlight_times, time, may_flash)


@lru_cache(maxsize=2)
def place_icons(build: tuple[Upgrade, ...]) -> tuple[Icons, Icons]:
    """Return the icons for the left window and for the right: one for each upgrade, sorted by family, half in each."""
    times_taken = Counter([*build, *combos_in(build)])
    upgrades = sorted(times_taken, key=lambda upgrade: list(Family).index(upgrade.family))
    half = math.ceil(len(upgrades) / 2)
    grid = next((grid for grid in ICON_GRIDS if half <= grid.columns * grid.rows), ICON_GRIDS[-1])
    left_window, right_window = WINDOWS
    return (
        _fill_window(left_window, grid, upgrades[:half], times_taken),
        _fill_window(right_window, grid, upgrades[half:], times_taken),
    )


def _fill_window(window: Box, grid: IconGrid, upgrades: list[Upgrade], times_taken: Counter[Upgrade]) -> Icons:
    """Place icons in centred rows from the bottom of a window up. The rows overlap if they would not fit otherwise."""
    row_count = max(math.ceil(len(upgrades) / grid.columns), 1)
    row_height = min(grid.side, (window.height - 2 * MARGIN) / row_count)
    icons = []
    for index, upgrade in enumerate(upgrades):
        row, column = divmod(index, grid.columns)
        icons_in_row = min(len(upgrades) - row * grid.columns, grid.columns)
        x = window.centre_x + (column - (icons_in_row - 1) / 2) * grid.side
        y = window.bottom - MARGIN - (row + 0.5) * row_height
        icons.append(PlacedIcon(upgrade, times_taken[upgrade], x, y, grid.side))
    return tuple(icons)


def _draw_highlights(
    canvas: Canvas, icons: Icons, highlight_times: dict[Upgrade, float], time: float, may_flash: bool
) -> None:
    """Draw a spreading ring around each icon whose upgrade has just acted. With `may_flash`, brighten the icon too."""
    oldest_shown = time - HIGHLIGHT_SECONDS
    lit: list[tuple[PlacedIcon, float]] = []  # each icon, with a strength that falls from 1 to 0
    for icon in icons:
        started = highlight_times.get(icon.upgrade, -math.inf)
        if started > oldest_shown and len(lit) < MOST_HIGHLIGHTS:
            lit.append((icon, min((started - oldest_shown) / HIGHLIGHT_SECONDS, 1)))
    for icon, strength in lit:
        side = icon.side * (1.7 - 0.6 * strength)
        canvas.sprite("spring/wave", icon.x, icon.y, faded(colour_of(icon.upgrade), strength), (side, side))
    if may_flash:
        for icon, strength in lit:
            draw_upgrade(canvas, icon.upgrade, icon.x, icon.y, icon.side, light(WHITE, HIGHLIGHT_STRENGTH * strength))


def _paint_column(canvas: Canvas, box: Box, leading: LeadingFamily) -> None:
    """Paint a family's strand up a column from the bottom, one length for each pick, as far as there is room."""
    height = min(leading.picks, box.height // STRAND_LENGTH) * STRAND_LENGTH
    top = STAGE.bottom - height
    canvas.rectangle(box._replace(y=top, height=height), NIGHT)
    draw_strand(canvas, leading.family, (box.centre_x, STAGE.bottom), (box.centre_x, top), STRAND_TINT)


def _paint_window(canvas: Canvas, _window: Box, icons: Icons) -> None:
    """Paint icons on a dark plate, since the sky in the window may be as bright as they are."""
    if not icons:
        return
    boxes = (Box.around(icon.x, icon.y, icon.side, icon.side) for icon in icons)
    plate(canvas, reduce(Box.joined, boxes).inset(-MARGIN))
    for icon in icons:
        draw_upgrade(canvas, icon.upgrade, icon.x, icon.y, icon.side)
    for icon in icons:
        if icon.times > 1:
            _paint_dots(canvas, icon)


def _paint_dots(canvas: Canvas, icon: PlacedIcon) -> None:
    """Paint a dot along the bottom of an icon for each time that its upgrade was taken."""
    side = 5 + icon.side / 10
    y = icon.y + icon.side / 2 - side / 2
    for dot in range(icon.times):
        x = icon.x + (dot - (icon.times - 1) / 2) * side * 0.8
        canvas.sprite("spring/bead", x, y, NIGHT, (side + 2, side + 2))
        canvas.sprite("spring/bead", x, y, TEXT, (side - 1, side - 1))

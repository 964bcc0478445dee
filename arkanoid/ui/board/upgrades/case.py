"""The build on the clock's case: its plaques hang in the windows, and its strongest ways climb the columns."""

import math
from collections import Counter
from functools import lru_cache, reduce
from typing import NamedTuple

from arkanoid.game.state.paddle import Family, Paddle, Upgrade
from arkanoid.ui.board.upgrades.families import STRAND_LENGTH, STRAND_WIDTH, Leaning, draw_strand, leanings
from arkanoid.ui.board.upgrades.icons import colour_of, draw_upgrade
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, WHITE, Box, faded, light
from arkanoid.ui.gfx.theme import FIELD, NIGHT, TEXT, plate

WINDOWS = tuple(Box.around(x, 139, 136, 228) for x in (78, 1202))
COLUMNS = tuple(Box(x, FIELD.y, STRAND_WIDTH, FIELD.height) for x in (FIELD.x - STRAND_WIDTH, FIELD.right))
GRIDS = ((2, 2, 52), (3, 4, 41), (4, 7, 31))  # columns, rows and side, in each window: the first with room is used
MARGIN = 5
ANSWER_SECONDS = 0.45
ANSWER_LIGHT = 0.8
MOST_ANSWERS = 6


class Hung(NamedTuple):
    upgrade: Upgrade
    times: int
    x: float
    y: float
    side: float


@lru_cache(maxsize=2)
def hang(build: tuple[Upgrade, ...]) -> tuple[tuple[Hung, ...], ...]:
    """For each window. They are sorted by way, and fill it from the sill."""
    held = sorted(Counter(build).items(), key=lambda pair: list(Family).index(pair[0].family))
    columns, _, side = next((grid for grid in GRIDS if len(held) <= 2 * grid[0] * grid[1]), GRIDS[-1])
    half, windows = math.ceil(len(held) / 2), []
    for window, share in zip(WINDOWS, (held[:half], held[half:]), strict=True):
        rise = min(side, (window.height - 2 * MARGIN) / max(math.ceil(len(share) / columns), 1))
        places = []
        for n, (upgrade, times) in enumerate(share):
            row, column = divmod(n, columns)
            across = column - (min(len(share) - row * columns, columns) - 1) / 2
            x, y = window.centre_x + across * side, window.bottom - MARGIN - (row + 0.5) * rise
            places.append(Hung(upgrade, times, x, y, side))
        windows.append(tuple(places))
    return tuple(windows)


def draw(canvas: Canvas, paddle: Paddle, answered: dict[Upgrade, float], time: float, glowing: bool) -> None:
    """`answered` is when each last began to answer for an act."""
    ways, windows = leanings(paddle), hang(tuple(paddle.upgrades))
    for column, leaning in zip(COLUMNS, (ways[0], ways[-1]) if ways else (), strict=False):
        canvas.still(column, _paint_column, leaning)
    for window, places in zip(WINDOWS, windows, strict=True):
        canvas.still(window, _paint_window, places)
    since = time - ANSWER_SECONDS
    answering = (hung for places in windows for hung in places if answered.get(hung.upgrade, since) > since)
    shares = [(hung, min((answered[hung.upgrade] - since) / ANSWER_SECONDS, 1)) for hung in answering]
    for (upgrade, _, x, y, side), left in shares[:MOST_ANSWERS]:
        canvas.sprite("spring/wave", x, y, faded(colour_of(upgrade), left), (side * (1.7 - 0.6 * left),) * 2)
    for (upgrade, _, x, y, side), left in shares[:MOST_ANSWERS] if glowing else ():
        draw_upgrade(canvas, upgrade, x, y, side, light(WHITE, ANSWER_LIGHT * left))


def _paint_column(canvas: Canvas, box: Box, leaning: Leaning) -> None:
    """A length for each pick."""
    height = min(leaning.picks, box.height // STRAND_LENGTH) * STRAND_LENGTH
    canvas.rectangle(box._replace(y=STAGE.bottom - height, height=height), NIGHT)
    draw_strand(canvas, leaning.family, (box.centre_x, STAGE.bottom), (box.centre_x, STAGE.bottom - height), WHITE)


def _paint_window(canvas: Canvas, box: Box, places: tuple[Hung, ...]) -> None:
    """On a plate, since the sky may be as bright as they are. One that was taken again has a pip for each time."""
    if places:
        plate(canvas, reduce(Box.joined, (Box.around(x, y, side, side) for _, _, x, y, side in places)).inset(-MARGIN))
    for upgrade, _, x, y, side in places:
        draw_upgrade(canvas, upgrade, x, y, side)
    for _, times, x, y, side in places:
        pip = 5 + side / 10
        for n in range(times if times > 1 else 0):
            at = x + (n - (times - 1) / 2) * pip * 0.8, y + side / 2 - pip / 2
            canvas.sprite("spring/bead", *at, NIGHT, (pip + 2,) * 2)
            canvas.sprite("spring/bead", *at, TEXT, (pip - 1,) * 2)

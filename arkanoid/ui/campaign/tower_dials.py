"""The tower as a train of four wheels, each a dial with a floor's twelve hours on it."""

import math

from arkanoid.game.modes.tower import ROUNDS_PER_FLOOR
from arkanoid.game.state.tally import Medal
from arkanoid.language import _
from arkanoid.ui.board import assisted
from arkanoid.ui.board.gauges import draw_medal
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, blend, faded, light, rgb
from arkanoid.ui.gfx.text import paragraph_size
from arkanoid.ui.gfx.theme import BRASS, DIM, FAINT, GOLD, INK, NIGHT, TEXT
from arkanoid.ui.words.kinds import FLOORS

RADIUS = 140  # to the roots of the teeth
HOUR_RADIUS, MEDAL_RADIUS = 113, 80
STUD, BOSS_STUD = 42, 50
HUB = 124
TEETH = 36
ENAMELS = {1: rgb(52, 70, 150), 2: rgb(140, 52, 44), 3: rgb(30, 116, 104), 4: rgb(122, 66, 150)}
UNREACHED = rgb(62, 60, 78)
BOSS_TINT = rgb(255, 150, 120)

Won = tuple[tuple[frozenset[Medal], frozenset[Medal]], ...]  # for each hour reached: all, and those won with help


def dial_box(floor: int) -> Box:
    return Box.around(214 + 284 * (floor - 1), 528 - 89 * (floor - 1), 2 * RADIUS + 32, 2 * RADIUS + 32)


def place_of(floor: int, hour: int) -> Box:
    """Hour 0 is the hub."""
    dial = dial_box(floor)
    if not hour:
        return Box.around(dial.centre_x, dial.centre_y, HUB, HUB)
    side = BOSS_STUD if hour == ROUNDS_PER_FLOOR else STUD
    return Box.around(*_at(dial, hour / ROUNDS_PER_FLOOR, HOUR_RADIUS), side, side)


def _at(dial: Box, turns: float, radius: float) -> tuple[float, float]:
    return dial.centre_x + radius * math.sin(turns * math.tau), dial.centre_y - radius * math.cos(turns * math.tau)


def paint_dial(canvas: Canvas, box: Box, floor: int, won: Won) -> None:
    x, y, dimmed = box.centre_x, box.centre_y, 0.0 if won else 0.6
    brass = blend(BRASS, NIGHT, dimmed)
    for tooth in range(TEETH):
        turns = (tooth + 0.25 + floor % 2 / 4) / TEETH
        tint = blend(WHITE, NIGHT, dimmed)
        canvas.sprite("clockwork/tooth", *_at(box, turns, RADIUS + 6), tint, angle=turns * math.tau)
    canvas.picture("ui/face", Box.around(x, y, 2 * RADIUS, 2 * RADIUS), blend(ENAMELS[floor], NIGHT, dimmed))
    canvas.picture("ui/bezel", Box.around(x, y, 2 * RADIUS + 4, 2 * RADIUS + 4), blend(WHITE, NIGHT, dimmed))
    canvas.picture("spring/dial", place_of(floor, 0), faded(brass, 0.6))
    room = HUB - 30  # for two lines, of letters that are bolder than those measured
    size = paragraph_size(_(FLOORS[floor]), 20, room, 48, 1.2)
    name = canvas.wrapped(_(FLOORS[floor]), size, room)[:2]
    for n, line in enumerate(name):
        middle = y + 1.2 * size * (n - (len(name) - 1) / 2)
        canvas.text(line, x, middle, size, TEXT if won else FAINT, "centre", bold=True, room=HUB - 16)
    for hour in range(1, ROUNDS_PER_FLOOR + 1):
        stud, reached = place_of(floor, hour), hour <= len(won)
        canvas.picture(
            "large/ball", stud, UNREACHED if not reached else BOSS_TINT if hour == ROUNDS_PER_FLOOR else WHITE
        )
        number = str((floor - 1) * ROUNDS_PER_FLOOR + hour)
        canvas.text(
            number,
            stud.centre_x,
            stud.centre_y,
            18,
            INK if reached else blend(DIM, UNREACHED, 0.3),
            "centre",
            bold=True,
        )
        medals, with_help = won[hour - 1] if reached else ((), ())
        for n, medal in enumerate(Medal):
            at = _at(box, (hour + 0.3 * (n - 1)) / ROUNDS_PER_FLOOR, MEDAL_RADIUS)
            if medal in with_help:
                assisted.draw_mark(canvas, *at)
            elif medal in medals:
                draw_medal(canvas, medal, *at, 0.22)


def draw_choice(canvas: Canvas, place: Box) -> None:
    x, y, side = place.centre_x, place.centre_y, place.width + 20
    canvas.sprite("spring/wave", x, y, light(GOLD, 1.6), (side, side))
    canvas.sprite("ring", x, y, GOLD, (side, side))

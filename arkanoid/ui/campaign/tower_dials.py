"""Draws a tower's map as four meshed wheels. Each is a clock's dial, with a stud for each round of one floor.

A position on a dial is 1 to 12 for the floor's rounds, or `HUB` for its middle.
"""

import math
from typing import NamedTuple

from arkanoid.game.modes.campaign import ROUNDS_PER_FLOOR, first_round_of
from arkanoid.game.state.tally import Medal
from arkanoid.language import _
from arkanoid.ui.board import assisted
from arkanoid.ui.board.gauges import draw_medal
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, Tint, blend, faded, light, rgb
from arkanoid.ui.gfx.text import paragraph_size
from arkanoid.ui.gfx.theme import BRASS, DIM, FAINT, GOLD, INK, NIGHT, TEXT
from arkanoid.ui.words.kinds import FLOORS

HUB = 0
RADIUS = 140  # to the roots of the teeth
STUD_RADIUS = 113
MEDAL_RADIUS = 80
STUD_SIZE = 42
BOSS_STUD_SIZE = 50
HUB_SIZE = 124
TEETH = 36
FACE_COLOURS = {1: rgb(52, 70, 150), 2: rgb(140, 52, 44), 3: rgb(30, 116, 104), 4: rgb(122, 66, 150)}  # by floor
UNREACHED = rgb(62, 60, 78)
BOSS_TINT = rgb(255, 150, 120)


class RoundMedals(NamedTuple):
    """These are the medals of one round that has been reached."""

    won: frozenset[Medal]
    assisted: frozenset[Medal]  # those of them that were won only with an assist


def dial_box(floor: int) -> Box:
    size = 2 * RADIUS + 32
    return Box.around(214 + 284 * (floor - 1), 528 - 89 * (floor - 1), size, size)


def place_of(floor: int, position: int) -> Box:
    """Return the box of a round's stud, or of the hub."""
    dial = dial_box(floor)
    if position == HUB:
        return Box.around(dial.centre_x, dial.centre_y, HUB_SIZE, HUB_SIZE)
    size = BOSS_STUD_SIZE if position == ROUNDS_PER_FLOOR else STUD_SIZE
    return Box.around(*_on_circle(dial, position / ROUNDS_PER_FLOOR, STUD_RADIUS), size, size)


def _on_circle(dial: Box, turns: float, radius: float) -> tuple[float, float]:
    """Return the point at `radius` from a dial's middle, a share of one turn clockwise from its top."""
    return dial.centre_x + radius * math.sin(turns * math.tau), dial.centre_y - radius * math.cos(turns * math.tau)


def paint_dial(canvas: Canvas, box: Box, floor: int, reached: tuple[RoundMedals, ...]) -> None:
    """Paint a floor's dial, with the medals of each round that has been reached. An unreached floor is dim."""
    _paint_wheel(canvas, box, floor, dimness=0.0 if reached else 0.6)
    _paint_floor_name(canvas, box, floor, TEXT if reached else FAINT)
    for position in range(1, ROUNDS_PER_FLOOR + 1):
        is_reached = position <= len(reached)
        _paint_stud(canvas, floor, position, is_reached)
        if is_reached:
            _paint_medals(canvas, box, position, reached[position - 1])


def _paint_wheel(canvas: Canvas, box: Box, floor: int, dimness: float) -> None:
    x, y = box.centre_x, box.centre_y
    metal = blend(WHITE, NIGHT, dimness)
    first_tooth = 0.5 if floor % 2 else 0.25  # so that neighbours mesh
    for tooth in range(TEETH):
        turns = (tooth + first_tooth) / TEETH
        canvas.sprite("clockwork/tooth", *_on_circle(box, turns, RADIUS + 6), metal, angle=turns * math.tau)
    canvas.picture("ui/face", Box.around(x, y, 2 * RADIUS, 2 * RADIUS), blend(FACE_COLOURS[floor], NIGHT, dimness))
    canvas.picture("ui/bezel", Box.around(x, y, 2 * RADIUS + 4, 2 * RADIUS + 4), metal)
    canvas.picture("spring/dial", place_of(floor, HUB), faded(blend(BRASS, NIGHT, dimness), 0.6))


def _paint_floor_name(canvas: Canvas, box: Box, floor: int, tint: Tint) -> None:
    """Paint a floor's name on its hub, in one or two lines."""
    name = _(FLOORS[floor])
    room = HUB_SIZE - 30  # It is less than the hub has, as the letters are bolder than those that are measured.
    size = paragraph_size(name, 20, room, 48, 1.2)
    lines = canvas.wrapped(name, size, room)[:2]
    for index, line in enumerate(lines):
        y = box.centre_y + 1.2 * size * (index - (len(lines) - 1) / 2)
        canvas.text(line, box.centre_x, y, size, tint, "centre", bold=True, room=HUB_SIZE - 16)


def _paint_stud(canvas: Canvas, floor: int, position: int, is_reached: bool) -> None:
    """Paint the stud that stands for one round, with that round's number."""
    if is_reached:
        tint = BOSS_TINT if position == ROUNDS_PER_FLOOR else WHITE
        ink = INK
    else:
        tint = UNREACHED
        ink = blend(DIM, UNREACHED, 0.3)
    stud = place_of(floor, position)
    number = first_round_of(floor) + position - 1
    canvas.picture("large/ball", stud, tint)
    canvas.text(str(number), stud.centre_x, stud.centre_y, 18, ink, "centre", bold=True)


def _paint_medals(canvas: Canvas, box: Box, position: int, medals: RoundMedals) -> None:
    """Paint a round's medals just inside its stud. An assisted one is shown as the mark."""
    for index, medal in enumerate(Medal):
        x, y = _on_circle(box, (position + 0.3 * (index - 1)) / ROUNDS_PER_FLOOR, MEDAL_RADIUS)
        if medal in medals.assisted:
            assisted.draw_mark(canvas, x, y)
        elif medal in medals.won:
            draw_medal(canvas, medal, x, y, 0.22)


def draw_choice(canvas: Canvas, place: Box) -> None:
    """Draw a glowing ring round the chosen stud or hub."""
    size = place.width + 20
    canvas.sprite("spring/wave", place.centre_x, place.centre_y, light(GOLD, 1.6), (size, size))
    canvas.sprite("ring", place.centre_x, place.centre_y, GOLD, (size, size))

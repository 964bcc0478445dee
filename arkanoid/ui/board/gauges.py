"""This module draws the gauges of the spring and of the chain, and the progress towards a round's three medals.

Breaking bricks charges a paddle's *spring*, and each *strike* uses a third of it. A *chain* is bricks broken in quick
succession. It raises the score's multiplier, and ends when it has cooled.
"""

import math

from arkanoid.game.kinds.medals import tally
from arkanoid.game.state.character import Move
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.spring import STRIKE_COST
from arkanoid.game.state.tally import MOST_MULTIPLIER, Medal, TallyLine
from arkanoid.game.state.world import World
from arkanoid.language import _
from arkanoid.motion import clamp, lerp
from arkanoid.ui.board.looks import character_picture
from arkanoid.ui.board.placing import PADDLE_TOP_Y, on_dial
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, Tint, blend, faded, light, rgb
from arkanoid.ui.gfx.theme import BRASS, DANGER, DIM, FAINT, GOLD, MOONLIGHT, NIGHT, TEXT, clock_text, plate

STRIKES = round(1 / STRIKE_COST)  # in a full spring
LAMPS_PER_STRIKE = 8
LAMPS = STRIKES * LAMPS_PER_STRIKE
SPRING_GAUGE_SIDE = 116  # units, at full size
LAMP_RING_RADIUS = 40.5
COIL_TURNS = 2  # that the picture of the spring makes between empty and full
ROUNDING_SLACK = 1e-6  # so that thirds that add up to a hair under a whole strike still count as one
UNLIT = rgb(52, 46, 56)
CHARGING = rgb(190, 116, 52)  # for charge that is not yet enough for another strike
HIGHEST_MULTIPLIER_COLOUR = rgb(255, 110, 50)
CHAIN_BAR_WIDTH = 44  # units, before the chain has begun to cool
CHAIN_GAUGE_WIDTH = 76  # with a margin on each side
GOAL_ROW = 25  # units high
MEDAL_WIDTH = 64
MEDAL_HEIGHT = 84
UNWON_MEDAL_TINT: Tint = (0.26, 0.28, 0.4, 0.7)


def _spring_colour(paddle: Paddle) -> Tint:
    """Return the colour of a spring's charge, which tells if a bad charm is draining it, or if it is full."""
    if paddle.traits.spring.drains:
        return DANGER
    if paddle.spring.full:
        return MOONLIGHT
    return GOLD


def draw_spring_on_paddle(canvas: Canvas, paddle: Paddle, x: float, y: float, opacity: float) -> None:
    """Draw the small gauge on a paddle: a coil that tightens as it charges, and an arc for each strike it holds."""
    charge = paddle.spring.charge
    colour = _spring_colour(paddle)
    if paddle.spring.full:
        canvas.sprite("glow", x, y, light(colour, 0.9 * opacity), (64, 64))
    for strike in range(STRIKES):
        share = clamp(charge * STRIKES - strike + ROUNDING_SLACK, 0, 1)
        arc_tint = colour if share == 1 else blend(UNLIT, CHARGING, share)
        canvas.sprite("spring/third", x, y, faded(arc_tint, opacity), (28, 28), strike * math.tau / STRIKES)
    coil_tint = faded(blend(CHARGING, colour, charge), opacity)
    side = lerp(20, 16, charge)
    canvas.sprite("paddle/spring", x, y, coil_tint, (side, side), charge * COIL_TURNS * math.tau)


def draw_spring_gauge(canvas: Canvas, box: Box, paddle: Paddle, badge: str = "") -> None:
    """Draw the large gauge of a spring, beside the field. `badge` is the picture that says whose it is.

    Without one, it bears the emblem of any move but aiming.
    """
    if not badge and paddle.character.move is not Move.AIM:
        badge = character_picture(paddle.character, "emblem")
    lamps_lit = int(paddle.spring.charge * LAMPS + ROUNDING_SLACK)
    canvas.still(box, paint_spring_gauge, lamps_lit, _spring_colour(paddle), badge)


def paint_spring_gauge(canvas: Canvas, box: Box, lamps_lit: int, colour: Tint, badge: str) -> None:
    """Paint a coil that tightens as it charges, inside a ring of lamps."""
    x, y = box.centre_x, box.centre_y
    charge = lamps_lit / LAMPS
    zoom = box.width / SPRING_GAUGE_SIDE
    canvas.picture("spring/barrel", box)
    side = lerp(64, 46, charge) * zoom
    canvas.sprite("spring/coil", x, y, blend(BRASS, colour, charge), (side, side), charge * COIL_TURNS * math.tau)
    if badge:
        canvas.picture(badge, Box.around(x, y, 44 * zoom, 44 * zoom))
    _paint_lamps(canvas, x, y, zoom, lamps_lit, colour)


def _paint_lamps(canvas: Canvas, x: float, y: float, zoom: float, lamps_lit: int, colour: Tint) -> None:
    """Paint a ring of lamps, in a group for each strike. A group glows in `colour` once all its lamps are lit."""
    lamp_size = 12 * zoom, 12 * zoom
    for lamp in range(LAMPS):
        strike, place_in_group = divmod(lamp, LAMPS_PER_STRIKE)
        angle = (strike + (place_in_group + 1) / (LAMPS_PER_STRIKE + 1)) / STRIKES * math.tau
        position = on_dial((x, y), zoom * LAMP_RING_RADIUS, angle)
        if lamps_lit >= (strike + 1) * LAMPS_PER_STRIKE:
            canvas.sprite("spring/bead", *position, colour, lamp_size)
            canvas.sprite("glow", *position, light(colour, 0.6), (22 * zoom, 22 * zoom))
        else:
            canvas.sprite("spring/bead", *position, CHARGING if lamp < lamps_lit else UNLIT, lamp_size)


def multiplier_text(multiplier: int) -> str:
    return f"\N{MULTIPLICATION SIGN}{multiplier}"


def multiplier_colour(multiplier: int) -> Tint:
    """Return a colour that runs from ivory for the lowest multiplier, through gold, to orange for the highest."""
    heat = 2 * (multiplier - 1) / (MOST_MULTIPLIER - 1)  # from 0 to 2
    if heat < 1:
        return blend(TEXT, GOLD, heat)
    return blend(GOLD, HIGHEST_MULTIPLIER_COLOUR, heat - 1)


def draw_chain(canvas: Canvas, world: World, x: float, bump: float) -> None:
    """Draw the multiplier, once there is one, with a bar that shrinks as the chain cools.

    It stands lower than the paddles' tops, so that it is near the player's eye and yet out of the catching strip.
    `bump` is 1 just after a link is added and then falls to 0, which makes the number jump.
    """
    chain = world.chain
    if chain.multiplier == 1:
        return
    warmth = clamp(chain.warmth, 0, 1)
    if world.traits.board.still:  # a charm has stopped time, so the chain is not cooling
        tint = MOONLIGHT
    else:
        tint = blend(FAINT, multiplier_colour(chain.multiplier), min(2.5 * warmth, 1))
    canvas.sprite("ui/bar", x, PADDLE_TOP_Y + 36, tint, (4 + CHAIN_BAR_WIDTH * warmth, 6))
    text = multiplier_text(chain.multiplier)
    y = PADDLE_TOP_Y + 20 - 4 * bump
    size = 20 + chain.multiplier
    canvas.text(text, x + 1.5, y + 1.5, size, NIGHT, "centre", bold=True)  # its shadow
    canvas.text(text, x, y, size, tint, "centre", bold=True)


def draw_medal(canvas: Canvas, medal: Medal, x: float, y: float, scale: float, tint: Tint = WHITE) -> None:
    """Draw a medal centred on (x, y). It is made anew for each `scale`, so do not animate that."""
    canvas.picture(f"medal/{medal}", Box.around(x, y, MEDAL_WIDTH * scale, MEDAL_HEIGHT * scale), tint)


def draw_goals(canvas: Canvas, box: Box, world: World) -> None:
    """Draw a row for each of the round's medals, which is lit if clearing the round now would win it."""
    canvas.still(box, plate)
    for index, line in enumerate(tally(world)):
        row = Box(box.x + 8, box.y + 6 + index * GOAL_ROW, box.width - 16, GOAL_ROW)
        canvas.still(row, _paint_goal, line.medal, _goal_text(line), line.won)


def _goal_text(line: TallyLine) -> str:
    if line.medal is Medal.TIME:
        # Translators: the goal for a medal: finish in less than {time}. It has room for about 14 letters.
        return _("Under {time}").format(time=clock_text(line.goal))
    if line.medal is Medal.CHAIN:
        # Translators: the longest chain so far, and the goal for a medal. It has room for about 14 letters.
        return _("Chain {best}/{goal}").format(best=round(line.result), goal=line.goal)
    # Translators: the goal for a medal. It has room for about 14 letters.
    return _("Lose no life")


def _paint_goal(canvas: Canvas, box: Box, medal: Medal, text: str, won: bool) -> None:
    draw_medal(canvas, medal, box.x + 10, box.centre_y, 0.29, WHITE if won else UNWON_MEDAL_TINT)
    if won:
        tint = TEXT
    elif medal is Medal.CHAIN:  # this one can still be won, while the other two are lost for good
        tint = DIM
    else:
        tint = FAINT
    canvas.text(text, box.x + 22, box.centre_y, 15, tint, bold=True, room=box.width - 22)

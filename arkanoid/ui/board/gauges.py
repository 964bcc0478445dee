"""How the mainspring and the chain stand: small on the mender, and large on the case with the round's three goals."""

import math

from arkanoid.game.kinds.medals import tally
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.spring import MOST_MULTIPLIER, STRIKE_COST
from arkanoid.game.state.tally import Medal, TallyLine
from arkanoid.game.state.world import World
from arkanoid.language import _
from arkanoid.motion import clamp, lerp
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, Tint, blend, faded, light, rgb
from arkanoid.ui.gfx.theme import BRASS, DANGER, DIM, FAINT, FIELD, GOLD, MOONLIGHT, NIGHT, TEXT, clock_text, plate

STRIKES = round(1 / STRIKE_COST)  # in a full spring
LAMPS_PER_STRIKE = 8
LAMPS = STRIKES * LAMPS_PER_STRIKE
BARREL_SIDE, LAMP_RADIUS = 116, 40.5
WINDING_TURNS = 2
UNLIT = rgb(52, 46, 56)
WINDING = rgb(190, 116, 52)  # a strike's worth that is not yet whole
HOTTEST = rgb(255, 110, 50)
CHAIN_BAR = 44  # units wide, at its warmest
GOAL_ROW = 25
UNWON_MEDAL_TINT: Tint = (0.26, 0.28, 0.4, 0.7)


def times(multiplier: int) -> str:
    return f"\N{MULTIPLICATION SIGN}{multiplier}"


def heat(multiplier: int) -> Tint:
    share = 2 * (multiplier - 1) / (MOST_MULTIPLIER - 1)
    return blend(TEXT, GOLD, share) if share < 1 else blend(GOLD, HOTTEST, share - 1)


def draw_medal(canvas: Canvas, medal: Medal, x: float, y: float, scale: float, tint: Tint = WHITE) -> None:
    """At rest, and sharp at any size."""
    canvas.picture(f"medal/{medal}", Box.around(x, y, 64 * scale, 84 * scale), tint)


def _wound_tint(paddle: Paddle) -> Tint:
    return DANGER if paddle.traits.spring.drains else MOONLIGHT if paddle.spring.full else GOLD


def draw_belly(canvas: Canvas, paddle: Paddle, x: float, y: float, presence: float) -> None:
    """The spring turns tighter as it is wound, and an arc round it lights for each strike that it holds."""
    charge, lit = paddle.spring.charge, _wound_tint(paddle)
    if paddle.spring.full:
        canvas.sprite("glow", x, y, light(lit, 0.9 * presence), (64, 64))
    for n in range(STRIKES):
        share = clamp(charge * STRIKES - n + 1e-6, 0, 1)
        tint = lit if share == 1 else blend(UNLIT, WINDING, share)
        canvas.sprite("spring/third", x, y, faded(tint, presence), (28, 28), n * math.tau / STRIKES)
    tint, side = blend(WINDING, lit, charge), lerp(20, 16, charge)
    canvas.sprite("paddle/spring", x, y, faded(tint, presence), (side, side), charge * WINDING_TURNS * math.tau)


def draw_chain(canvas: Canvas, world: World, x: float, top: float, bump: float) -> None:
    """Over the mender. `bump` falls from 1 after each link."""
    chain = world.chain
    if chain.links < 2:
        return
    x, warmth = clamp(x, FIELD.x + CHAIN_BAR, FIELD.right - CHAIN_BAR), clamp(chain.warmth, 0, 1)
    tint = MOONLIGHT if world.traits.board.still else blend(FAINT, heat(chain.multiplier), min(2.5 * warmth, 1))
    canvas.sprite("ui/bar", x, top - 11, tint, (4 + CHAIN_BAR * warmth, 8))
    if chain.multiplier > 1:
        y, size = top - 28 - 6 * bump, 20 + chain.multiplier
        canvas.sprite("glow", x, y, light(tint, 0.25 * warmth + 0.3 * bump), (80, 54))
        for drop, shade in ((1.5, NIGHT), (0, tint)):
            canvas.text(times(chain.multiplier), x + drop, y + drop, size, shade, "centre", bold=True)


def draw_spring_gauge(canvas: Canvas, box: Box, paddle: Paddle, badge: str = "") -> None:
    canvas.still(box, _paint_barrel, int(paddle.spring.charge * LAMPS + 1e-6), _wound_tint(paddle), badge)


def draw_goals(canvas: Canvas, box: Box, world: World) -> None:
    canvas.still(box, plate)
    for n, line in enumerate(tally(world)):
        row = Box(box.x + 8, box.y + 6 + n * GOAL_ROW, box.width - 16, GOAL_ROW)
        canvas.still(row, _paint_goal, line.medal, _standing(line), line.won)


def _standing(line: TallyLine) -> str:
    if line.medal is Medal.TIME:
        # Translators: the time to beat. The three goals have room for about 14 letters each.
        return _("Par {time}").format(time=clock_text(line.goal))
    if line.medal is Medal.CHAIN:
        return _("Chain {best}/{goal}").format(best=round(line.result), goal=line.goal)
    return _("No miss")


def _paint_goal(canvas: Canvas, box: Box, medal: Medal, text: str, won: bool) -> None:
    draw_medal(canvas, medal, box.x + 10, box.centre_y, 0.29, WHITE if won else UNWON_MEDAL_TINT)
    tint = TEXT if won else DIM if medal is Medal.CHAIN else FAINT  # a chain can yet be made
    canvas.text(text, box.x + 22, box.centre_y, 15, tint, bold=True, room=box.width - 22)


def _paint_barrel(canvas: Canvas, box: Box, lamps: int, lit: Tint, badge: str) -> None:
    x, y, charge, zoom = box.centre_x, box.centre_y, lamps / LAMPS, box.width / BARREL_SIDE
    canvas.picture("spring/barrel", box)
    side = lerp(64, 46, charge) * zoom
    canvas.sprite("spring/coil", x, y, blend(BRASS, lit, charge), (side, side), charge * WINDING_TURNS * math.tau)
    if badge:
        canvas.picture(badge, Box.around(x, y, 44 * zoom, 44 * zoom))
    for n in range(LAMPS):
        strike, lamp = divmod(n, LAMPS_PER_STRIKE)
        angle = (strike + (lamp + 1) / (LAMPS_PER_STRIKE + 1)) / STRIKES * math.tau
        at = x + zoom * LAMP_RADIUS * math.sin(angle), y - zoom * LAMP_RADIUS * math.cos(angle)
        whole = lamps >= (strike + 1) * LAMPS_PER_STRIKE
        canvas.sprite("spring/bead", *at, lit if whole else WINDING if n < lamps else UNLIT, (12 * zoom,) * 2)
        if whole:
            canvas.sprite("glow", *at, light(lit, 0.6), (22 * zoom,) * 2)

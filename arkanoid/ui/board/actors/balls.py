"""Pearls, charms, pests and the net."""

import math
from collections import Counter, deque
from typing import NamedTuple

from arkanoid.game.kinds.pests import MOTH
from arkanoid.game.state.bodies import Ball, Body
from arkanoid.game.state.paddle import Charm, Paddle
from arkanoid.game.state.world import World
from arkanoid.game.systems.enemies.pests import Pest
from arkanoid.motion import ease_out
from arkanoid.ui.board.looks import charm_picture, pest_picture
from arkanoid.ui.board.player_styles import PLAYER_STYLES
from arkanoid.ui.board.upgrades.families import leanings
from arkanoid.ui.board.upgrades.icons import FAMILY_COLOURS
from arkanoid.ui.gfx.atlas import natural_size
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, Tint, faded, light, rgb
from arkanoid.ui.gfx.theme import BALL_GLOW, DANGER, FIELD

PEST_FRAMES_PER_SECOND = 12
PEST_SIDE = 62
HATCH_SECONDS = 0.4
SWING, SWINGS_PER_SECOND = 0.4, 1.0  # of a falling charm, in radians
SHOWER, SMALLEST_CHARM = 16, 0.25  # more charms of a kind than this shrink, down to that share
NET = Box(FIELD.x, FIELD.bottom - 16, FIELD.width, 16)
NET_LENGTH = 24  # of its picture
NET_WARNING_SECONDS = 2
PEARL_PICTURE_RADII = 24 / 9  # the picture's width in radii of the pearl in it
LAMP_HALO = 190  # with the lamps out, a pearl lights the air round it
TRAIL_POINTS = 6
TRAIL_GAP_SECONDS = 1 / 40
MOST_TRAILS = 6  # with more pearls than this, trails and haloes would hide more than they show
EMBER, POWDER, DULL = rgb(255, 120, 36), rgb(255, 190, 60), rgb(96, 100, 130)
WAKE_STRENGTH = 0.4
MARK_RADII = 41 / 9
MARK_TURNING = 4.0  # radians a second


class Pose(NamedTuple):
    """What the board adds to a boss's own state."""

    gaze_x: float  # on the stage
    hurt: bool
    flash: float  # 0 to 1
    left: float  # falls from 1 to 0 as the beaten boss breaks up


def place(thing: Body, alpha: float) -> tuple[float, float]:
    """Where on the stage it is, `alpha` of the way through the last step."""
    x, y = thing.prev_x, thing.prev_y
    return FIELD.x + x + (thing.x - x) * alpha, FIELD.y + y + (thing.y - y) * alpha


def draw_charms(canvas: Canvas, charms: list[Charm], alpha: float) -> None:
    """A kind that comes in a shower is small, or it would hide the pearls and make the field flicker."""
    counts = Counter(charm.kind for charm in charms).items() if len(charms) > SHOWER else ()
    scales = {kind: max(math.sqrt(SHOWER / count), SMALLEST_CHARM) for kind, count in counts if count > SHOWER}
    for charm in charms:
        (x, y), picture = place(charm, alpha), charm_picture(charm.kind)
        swing = SWING * math.sin(charm.age * SWINGS_PER_SECOND * math.tau)
        size = (natural_size(picture)[0] * scales[charm.kind],) * 2 if charm.kind in scales else None
        canvas.sprite(picture, x - 10 * swing, y, size=size, angle=swing)


def draw_pest(canvas: Canvas, pest: Pest, world: World, alpha: float) -> None:
    across, down = pest.kind.velocity(pest, world)
    heading = across / 200 if pest.kind is MOTH else math.atan2(across, -down)  # what flies only banks
    side = PEST_SIDE * ease_out(min(pest.age / HATCH_SECONDS + 0.2, 1))
    picture = pest_picture(pest.kind, int(pest.age * PEST_FRAMES_PER_SECOND))
    canvas.sprite(picture, *place(pest, alpha), size=(side, side), angle=heading)


def draw_net(canvas: Canvas, world: World) -> None:
    """It reddens as it runs out."""
    times = [
        running.seconds
        for each in world.paddles
        for kind, running in each.active_charms.items()
        if kind.traits.board.net
    ]
    canvas.still(NET, _paint_net, WHITE if max(times, default=math.inf) > NET_WARNING_SECONDS else faded(DANGER, 0.7))


def _paint_net(canvas: Canvas, box: Box, tint: Tint) -> None:
    for x in range(int(box.x), int(box.right), NET_LENGTH):
        canvas.picture("net", box._replace(x=x, width=NET_LENGTH), tint)


class Pearls:
    """Draws the balls, and remembers where they have been for their trails."""

    def __init__(self) -> None:
        self._trails: dict[int, tuple[Body, deque[tuple[float, float]]]] = {}
        self._since_mark = 0.0

    def advance(self, world: World, dt: float) -> None:
        self._since_mark += dt
        if self._since_mark < TRAIL_GAP_SECONDS:
            return
        self._since_mark = 0.0
        flying = [ball for ball in world.balls if not ball.held] if len(world.balls) <= MOST_TRAILS else []
        self._trails = {id(ball): self._trails.get(id(ball)) or (ball, deque(maxlen=TRAIL_POINTS)) for ball in flying}
        for ball, trail in self._trails.values():
            trail.appendleft(place(ball, 0))

    def draw(self, canvas: Canvas, world: World, alpha: float, carried: list[float], plain: bool) -> None:
        """`carried` is how far ahead of its interpolated place each paddle is drawn: a held ball goes with it."""
        radius, charges = world.ball_radius, [_charge(paddle) for paddle in world.paddles]
        haloed = not plain and len(world.balls) <= MOST_TRAILS
        halo = (
            LAMP_HALO
            if haloed and world.traits.board.dark
            else radius * 2 + (40 if haloed else 20 if len(world.balls) <= SHOWER else 10)
        )
        places, paired = [], len(world.paddles) > 1
        ways = leanings(world.paddles[0])
        lustre = FAMILY_COLOURS[ways[0].family] if ways else BALL_GLOW
        for ball in world.balls:
            x, y = place(ball, alpha)
            x += carried[ball.owner] * ball.held
            places.append((x, y))
            charge, wake = (
                charges[ball.owner],
                PLAYER_STYLES[ball.owner].colour if paired else faded(lustre, WAKE_STRENGTH),
            )
            if charge or haloed:
                glow = light(charge, 1.6) if charge else light(lustre, 0.55)
                canvas.sprite("glow", x, y, glow, (halo,) * 2)
            if haloed and id(ball) in self._trails:
                _draw_trail(canvas, (x, y), self._trails[id(ball)][1], radius, charge or wake)
        size = (radius * PEARL_PICTURE_RADII,) * 2
        for x, y in places:
            canvas.sprite("ball", x, y, size=size)
        if paired:
            for ball, (x, y) in zip(world.balls, places, strict=True):
                _draw_mark(canvas, ball, x, y, radius, world.time)


def _draw_mark(canvas: Canvas, ball: Ball, x: float, y: float, radius: float, time: float) -> None:
    """Its owner's emblem, which swells, pales and turns once the pearl is worth a relay."""
    livery, side = PLAYER_STYLES[ball.owner], radius * MARK_RADII * (1.2 if ball.has_done_damage else 1)
    tint = livery.bright if ball.has_done_damage else livery.colour
    canvas.sprite(livery.mark, x, y, tint, (side, side), MARK_TURNING * time * ball.has_done_damage)


def _draw_trail(
    canvas: Canvas, head: tuple[float, float], trail: deque[tuple[float, float]], radius: float, tint: Tint
) -> None:
    """Each length has soft ends that run over, so that together they look like one."""
    for n, point in enumerate(trail):
        left, dx, dy = 1 - n / TRAIL_POINTS, head[0] - point[0], head[1] - point[1]
        size = math.hypot(dx, dy) * 2, radius * (0.8 + 1.6 * left)
        canvas.sprite("trail", point[0] + dx / 2, point[1] + dy / 2, light(tint, left), size, math.atan2(dy, dx))
        head = point


def _charge(paddle: Paddle) -> Tint | None:
    """The colour of what changes how its pearls strike."""
    traits = paddle.traits
    return (
        EMBER if traits.balls.ploughs else POWDER if traits.balls.blasts else DULL if traits.balls.dud_chance else None
    )

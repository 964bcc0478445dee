"""Balls, capsules, enemies, gates and the other things that move in the field."""

import math
from collections import deque
from typing import NamedTuple

from arkanoid.game.kinds.capsules import FLOOR, Group
from arkanoid.game.state import field
from arkanoid.game.state.bodies import Body
from arkanoid.game.state.kind import Kind
from arkanoid.game.state.paddle import CapsuleKind, Paddle
from arkanoid.game.state.world import World
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, Tint, faded, light
from arkanoid.ui.looks import LOOKS, capsule_picture, colour_of, enemy_picture
from arkanoid.ui.theme import FIELD, GOOD, NIGHT, WALL

GATES = [Box.around(FIELD.x + x, WALL / 2, 80, 28) for x in field.GATES_X]
ENEMY_FRAMES_PER_SECOND = 14
ROLLS_PER_SECOND = 1.1
BALL_PICTURE_RADII = 20 / 7  # the picture's width in radii of the ball in it
TRAIL_POINTS = 7
TRAIL_GAP_SECONDS = 1 / 35
MOST_TRAILS = 6  # with more balls than this, trails would hide more than they show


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


def draw_line(canvas: Canvas, start: tuple[float, float], end: tuple[float, float], width: float, tint: Tint) -> None:
    """A line of light. Its soft ends run over, so that lines joined end to end look like one."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    size = math.hypot(dx, dy) * 1.55, width
    canvas.sprite("streak", start[0] + dx / 2, start[1] + dy / 2, tint, size, math.atan2(dy, dx))


def draw_capsule(canvas: Canvas, kind: CapsuleKind, x: float, y: float, age: float = 0.0) -> None:
    picture, (colour, label) = capsule_picture(kind), LOOKS[kind]
    canvas.sprite(picture, x, y, colour)
    # The letter rolls over the top and out of sight quickly, and lingers at the front where it can be read.
    roll = ((age * ROLLS_PER_SECOND + 0.5) % 1 * 2 - 1) ** 5 * math.pi / 2
    size = 16 if len(label) == 1 else 14
    canvas.text(label, x, y + 9 * math.sin(roll), size, WHITE, "centre", bold=True, squash=math.cos(roll))
    canvas.sprite(f"{picture}-glass", x, y)


def draw_enemy(canvas: Canvas, kind: Kind, x: float, y: float, age: float = 0.0) -> None:
    canvas.sprite(enemy_picture(kind, int(age * ENEMY_FRAMES_PER_SECOND)), x, y)


def paint_gate(canvas: Canvas, box: Box, opening: float, accent: Tint) -> None:
    canvas.picture("gate", box)
    if opening:
        canvas.sprite("glow", box.centre_x, box.centre_y + 2, light(accent, 1.5 * opening), (76, 24))
    width = 26 * (1 - 0.9 * opening)
    for side in (-1, 1):
        canvas.sprite("door", box.centre_x + side * (26 - width / 2), box.centre_y + 2, size=(width, 22))


def draw_gates(canvas: Canvas, openings: list[float], accent: Tint) -> None:
    for box, opening in zip(GATES, openings, strict=True):
        if opening:  # shut, it is part of the scenery
            canvas.still(box, paint_gate, round(opening, 2), accent)


def draw_exit(canvas: Canvas, time: float) -> None:
    x, y = FIELD.right + WALL / 2, FIELD.y + field.PADDLE_TOP + field.PADDLE_HEIGHT / 2
    canvas.rectangle(Box.around(x, y, WALL, 60), NIGHT)
    canvas.sprite("glow", x, y, light(GOOD, 0.9 + 0.3 * math.sin(time * 9)), (84, 110))
    for edge in (-30, 30):
        canvas.sprite("streak", x, y + edge, GOOD, (40, 8))
    for n in range(3):
        along = (time * 1.4 + n / 3) % 1
        canvas.sprite("arrow", x - 44 + along * 52, y, faded(GOOD, math.sin(along * math.pi)), (20, 26))


def draw_floor(canvas: Canvas, world: World, time: float) -> None:
    times = [left for paddle in world.paddles for kind, left in paddle.effects.items() if kind.traits.floor]
    seconds_left = max((left or math.inf for left in times), default=math.inf)
    flicker = 0.55 + 0.45 * math.sin(time * 16) if seconds_left < 2 else 1.0
    tint = light(colour_of(FLOOR), flicker)
    canvas.sprite("fade", FIELD.centre_x, FIELD.bottom - 12, tint, (24, FIELD.width), -math.pi / 2)
    canvas.rectangle(Box(FIELD.x, FIELD.bottom - 3, FIELD.width, 3), faded(WHITE, flicker))


class Balls:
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

    def draw(self, canvas: Canvas, world: World, alpha: float, carried: list[float], accent: Tint, plain: bool) -> None:
        """`carried` is how far ahead of its interpolated place each paddle is drawn: a held ball goes with it."""
        radius, charges = world.ball_radius, [_charge(paddle) for paddle in world.paddles]
        places = []
        for ball in world.balls:
            x, y = head = place(ball, alpha)
            places.append((x + carried[ball.owner] * ball.held, y, ball.owner))
            if not plain and id(ball) in self._trails:
                halo = charges[ball.owner] or accent
                for n, point in enumerate(self._trails[id(ball)][1]):
                    left = 1 - n / TRAIL_POINTS
                    draw_line(canvas, head, point, radius * (1.2 + 2.2 * left), light(halo, 1.15 * left))
                    head = point
        if not plain:
            glows = [light(charge, 1.2) if charge else light(accent, 0.8) for charge in charges]
            size = (radius * 4 + 26,) * 2
            for x, y, owner in places:
                canvas.sprite("glow", x, y, glows[owner], size)
        size = (radius * BALL_PICTURE_RADII,) * 2
        for x, y, _ in places:
            canvas.sprite("ball", x, y, size=size)


def _charge(paddle: Paddle) -> Tint | None:
    """The colour of the effect that changes how its balls strike."""
    return next((colour_of(kind) for kind in paddle.effects if kind.group is Group.BALL), None)

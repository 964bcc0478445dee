"""The mender, which glides into each new form while the world's paddle changes at once."""

import math

from arkanoid.game.state import field
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.world import World
from arkanoid.motion import clamp, damp, lerp
from arkanoid.ui.board.gauges import draw_belly
from arkanoid.ui.board.upgrades import fittings
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Tint, faded, rgb
from arkanoid.ui.gfx.theme import FIELD

TOP = FIELD.y + field.PADDLE_TOP
BEAM_Y, ROCKER_Y, FACE_Y, BODY_Y, BELLY_Y = 4, 19, 13, 24, 33.5  # below its top
MORPH_HALF_LIFE = 0.045  # seconds
RECOIL_HALF_LIFE = 0.05
RECOIL_DEPTH = 4.0
MOST_DIP = 3.5  # of the beam's end as it leans; any more would mislead about where the pearl is met
HAMMER_ARM = 9.0  # from its pinion to its middle
HAMMER_RAISED, HAMMER_FALLEN = 0.3, 1.3  # radians outwards
BLOW_HALF_LIFE = 0.12
BADGE, BADGE_LEAST = 25, 28  # its side, and its least distance from the middle
GAZE_REACH = 2.6
MOOD_SECONDS = 0.7
BLINK_EVERY, BLINK_SECONDS = 3.7, 0.12
SINK_RATE = 260.0  # units/s², once it has lost its last pearl
SINK_AFTER_SECONDS = 0.45
GHOST, GHOST_PRESENCE = (0.6, 1.3, 2.6, 0.5), 0.5  # an echo: brass turned to moonlight
RUST = rgb(200, 120, 84)


def blinking(time: float) -> bool:
    return time % BLINK_EVERY > BLINK_EVERY - BLINK_SECONDS


class PaddleView:
    def __init__(self) -> None:
        self._width = self._guns = self._resin = self._recoil = self._lean = self._gaze = 0.0
        self._presence, self._blow = 1.0, 0.0
        self._mood, self._mood_seconds = "calm", 0.0
        self._beaten_seconds = 0.0

    def kick(self, strength: float = 1.0) -> None:
        self._recoil = strength

    def hammer(self) -> None:
        self._blow = 1.0
        self.kick(0.4)

    def feel(self, mood: str) -> None:
        self._mood, self._mood_seconds = mood, MOOD_SECONDS

    def advance(self, world: World, paddle: Paddle, dt: float, alive: bool) -> None:
        def eased(value: float, goal: float) -> float:
            return damp(value, goal, MORPH_HALF_LIFE, dt)

        running = (paddle.x - paddle.prev_x) / dt / field.PADDLE_SPEED if dt and not world.life.stopped else 0
        self._lean = eased(self._lean, clamp(running, -1, 1))
        self._width = eased(self._width, paddle.width)
        self._guns = eased(self._guns, world.guns(paddle) > 0)
        self._resin = eased(self._resin, paddle.traits.body.sticky)
        self._presence = eased(self._presence, 1 if paddle.solid(world.time) else 0.18)
        self._recoil = damp(self._recoil, 0, RECOIL_HALF_LIFE, dt)
        self._blow = damp(self._blow, 0, BLOW_HALF_LIFE, dt)
        if watched := max(world.balls, key=lambda ball: ball.y, default=None):
            self._gaze = eased(self._gaze, math.atan2(watched.x - paddle.x, max(field.PADDLE_TOP - watched.y, 0) + 1))
        self._mood_seconds -= dt
        self._beaten_seconds = 0 if alive else self._beaten_seconds + dt

    def draw(
        self,
        canvas: Canvas,
        paddle: Paddle,
        x: float,
        time: float,
        trim: Tint,
        ghost: bool = False,
        badge: str = "",
        opacity: float = 1.0,
    ) -> None:
        def part(name: str, across: float, down: float, tint: Tint, size: tuple[float, float] | None = None) -> None:
            canvas.sprite(f"paddle/{name}", x + across - down * tilt, y + down + across * tilt, tint, size, tilt)

        width, beaten = self._width, self._beaten_seconds
        y = TOP + RECOIL_DEPTH * self._recoil + SINK_RATE * max(beaten - SINK_AFTER_SECONDS, 0) ** 2
        tilt = MOST_DIP * self._lean / max(width / 2, 40) + 0.12 * math.sin(beaten * 22) * math.exp(-3 * beaten)
        presence = self._presence * clamp((FIELD.bottom - y) / 30, 0, 1)
        presence *= GHOST_PRESENCE if ghost else opacity
        metal = faded(GHOST if ghost else RUST if paddle.traits.body.frozen else WHITE, presence)
        tip = width / 2 - 6
        for side in (-1, 1) if self._guns > 0.05 and not ghost else ():
            swing = side * lerp(HAMMER_FALLEN, HAMMER_RAISED, self._guns * (1 - self._blow))
            across, down = side * (tip - 2 * HAMMER_ARM) + HAMMER_ARM * math.sin(swing), -HAMMER_ARM * math.cos(swing)
            canvas.sprite("paddle/gun", x + across, y + down + across * tilt, faded(metal, self._guns), angle=swing)
        part("inlay", 0, ROCKER_Y, faded(RUST if paddle.traits.body.frozen else trim, presence), (width, 28))
        part("rocker", 0, ROCKER_Y, metal, (width, 28))
        part("beam", 0, BEAM_Y, metal, (tip * 2, 12))
        if fitted := bool(paddle.upgrades) and not ghost:
            fittings.draw_hanging(canvas, paddle, x, y + BEAM_Y, tip, self._lean, metal)
        for side in (-1, 1):
            part("scroll", side * tip, BEAM_Y + 2, metal)
        for side in (-1, 1) if badge else ():
            across = side * max(0.28 * width, BADGE_LEAST)
            canvas.sprite(badge, x + across, y + ROCKER_Y + across * tilt, faded(WHITE, presence), (BADGE, BADGE), tilt)
        if self._resin > 0.05:
            part("resin", 0, BEAM_Y, faded(WHITE, self._resin * presence), (width + 4, 16))
        part("body", 0, BODY_Y, metal)
        gaze_x, gaze_y = GAZE_REACH * math.sin(self._gaze), -0.6 * GAZE_REACH * math.cos(self._gaze)
        part(self._face(paddle, time), gaze_x, FACE_Y + gaze_y, faded(WHITE, presence))
        if not ghost:
            draw_belly(canvas, paddle, x - BELLY_Y * tilt, y + BELLY_Y, presence)
        part("glass", 0, BELLY_Y, metal)
        if fitted:
            fittings.draw_bullseye(canvas, paddle, x, y + 1, tilt, metal)
            fittings.draw_rotor(canvas, paddle, x - BELLY_Y * tilt, y + BELLY_Y, metal)

    def _face(self, paddle: Paddle, time: float) -> str:
        if self._beaten_seconds or paddle.traits.body.frozen:
            return "hurt"
        if self._mood_seconds > 0:
            return self._mood
        return "blink" if blinking(time) else "calm"

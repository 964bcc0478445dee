"""The paddle, which glides into each new form while the world's own changes at once."""

import math

from arkanoid.game.state import field
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.world import World
from arkanoid.motion import damp
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, Tint, blend, faded, light
from arkanoid.ui.looks import colour_of
from arkanoid.ui.theme import FIELD, GOOD

CENTRE_Y = FIELD.y + field.PADDLE_TOP + field.PADDLE_HEIGHT / 2
MORPH_HALF_LIFE = 0.045  # seconds
RECOIL_HALF_LIFE = 0.05
FLARE_HALF_LIFE = 0.25
RECOIL_DEPTH = 5.0
NARROWEST_WITH_BRIDGE = 70
ICE = (0.55, 0.8, 1.0, 1.0)


def draw_hull(canvas: Canvas, x: float, y: float, width: float, lights: Tint, tint: Tint = WHITE) -> None:
    box = Box.around(x, y, width + 1, 24)
    canvas.stretched("paddle/hull", box, tint, 24)
    canvas.stretched("paddle/lights", box, lights, 24)
    if width > NARROWEST_WITH_BRIDGE:
        canvas.sprite("paddle/bridge", x, y, tint)
        canvas.sprite("glow", x, y, light(lights, 2.6), (24, 24))


class PaddleView:
    def __init__(self) -> None:
        self._width = self._cannons = self._prongs = self._recoil = self._flare = 0.0
        self._presence = 1.0
        self._flare_colour = WHITE

    def kick(self, strength: float = 1.0) -> None:
        self._recoil = strength

    def flare(self, colour: Tint) -> None:
        self._flare, self._flare_colour = 1.0, colour

    def advance(self, world: World, paddle: Paddle, dt: float, alive: bool) -> None:
        self._width = damp(self._width, paddle.width, MORPH_HALF_LIFE, dt) if alive else 0.0
        self._cannons = damp(self._cannons, world.armed(paddle), MORPH_HALF_LIFE, dt)
        self._prongs = damp(self._prongs, paddle.traits.sticky, MORPH_HALF_LIFE, dt)
        self._presence = damp(self._presence, 1 if paddle.solid(world.time) else 0.18, MORPH_HALF_LIFE, dt)
        self._recoil = damp(self._recoil, 0, RECOIL_HALF_LIFE, dt)
        self._flare = damp(self._flare, 0, FLARE_HALF_LIFE, dt)

    def draw(self, canvas: Canvas, paddle: Paddle, x: float, time: float, accent: Tint, plain: bool) -> None:
        width, y = self._width, CENTRE_Y + RECOIL_DEPTH * self._recoil
        if width < 8:
            return
        newest = next(reversed(paddle.effects), None)
        colour = blend(colour_of(newest) if newest else accent, self._flare_colour, self._flare)
        tint = faded(ICE if paddle.traits.frozen else WHITE, self._presence)
        if not plain:
            canvas.sprite("glow", x, y + 6, light(colour, (0.5 + self._flare) * self._presence), (width + 70, 58))
        for side in (-1, 1):
            tip = x + side * (width / 2 - 9)
            if not plain:
                flame = 17 + 3 * math.sin(time * 47 + side)
                canvas.sprite("streak", tip - side * 6, y + 13, light(colour, self._presence), (flame, 11), math.pi / 2)
            if self._cannons > 0.05:
                canvas.sprite("paddle/cannon", tip, y - 11 * self._cannons, faded(tint, self._cannons))
            if self._prongs > 0.05:
                canvas.sprite("paddle/prong", tip, y - 11 * self._prongs, faded(tint, self._prongs))
        if self._prongs > 0.05:
            canvas.sprite("streak", x, y - 14, light(GOOD, self._prongs), (width, 9 + 2.5 * math.sin(time * 22)))
        draw_hull(canvas, x, y, width, faded(colour, self._presence), tint)

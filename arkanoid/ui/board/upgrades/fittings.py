"""What a build adds to a mender."""

import math

from arkanoid.game.kinds.upgrades import chains, strikes
from arkanoid.game.state.paddle import Family, Paddle
from arkanoid.ui.board.upgrades.families import LOOKS, leanings, part
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Tint, faded

SIDE = 28
HANG = 17  # from the beam to a fitting's middle
SWING = 0.6  # radians, at a run
WHEEL_RADIUS = 30  # on which a cog seems to roll
BULLSEYE: Tint = (1.0, 0.2, 0.24, 1.0)


def draw_hanging(canvas: Canvas, paddle: Paddle, x: float, y: float, tip: float, lean: float, tint: Tint) -> None:
    """Under the ends of the beam at (x, y), where they cannot be taken for more to meet the pearl with."""
    if ways := leanings(paddle):
        for side, (family, _) in ((-1, ways[0]), (1, ways[-1])):
            swing = SWING * lean
            angle = x / WHEEL_RADIUS if family is Family.CLOCKWORK else swing
            at = x + side * (tip - 4) - HANG * math.sin(swing), y + 3 + HANG * math.cos(swing)
            canvas.sprite(LOOKS[family].fitting, *at, tint, (SIDE, SIDE), angle)


def draw_bullseye(canvas: Canvas, paddle: Paddle, x: float, y: float, tilt: float, tint: Tint) -> None:
    """The part of the beam from which a Deadbeat rekindles the chain."""
    if percent := paddle.amount(chains.DEADBEAT):
        canvas.sprite("ui/bar", x, y, faded(BULLSEYE, tint[3]), (paddle.width * percent / 100, 10), tilt)


def draw_rotor(canvas: Canvas, paddle: Paddle, x: float, y: float, tint: Tint) -> None:
    if strikes.ROTOR in paddle.upgrades:
        canvas.sprite(part("rotor"), x, y, tint, angle=x / WHEEL_RADIUS)

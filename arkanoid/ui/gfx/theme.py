"""Colours, where things stand on the stage, and the fittings that screens are made of."""

from arkanoid.game.state import field
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, WHITE, Box, Tint, rgb

TEXT = rgb(248, 238, 216)
DIM = rgb(212, 198, 172)
FAINT = rgb(122, 114, 108)
BRASS = rgb(222, 184, 112)
GOLD = rgb(255, 212, 112)
DANGER = rgb(255, 116, 92)
GOOD = rgb(140, 220, 170)
NIGHT = rgb(9, 9, 18)
MOONLIGHT = rgb(150, 205, 255)
BALL_GLOW = rgb(255, 226, 190)
INK = rgb(48, 30, 22)  # on ivory
PADDLE_COLOURS = (rgb(36, 176, 172), rgb(216, 64, 84))  # of each player's mender

FIELD = Box(int(STAGE.width - field.WIDTH) // 2, 24, field.WIDTH, field.HEIGHT)


def panel(canvas: Canvas, box: Box, tint: Tint = WHITE) -> None:
    """Lacquer in a walnut frame, which takes 18 units at each edge."""
    canvas.stretched("ui/panel", canvas.snapped(box), tint, 30)


def plate(canvas: Canvas, box: Box, tint: Tint = WHITE) -> None:
    canvas.stretched("ui/plate", canvas.snapped(box), tint, 10)


def highlight(canvas: Canvas, box: Box) -> None:
    """Behind what is chosen."""
    canvas.stretched("ui/button", canvas.snapped(box), WHITE, 16)


def caption(canvas: Canvas, text: str, x: float, y: float, tint: Tint = BRASS) -> None:
    canvas.text(text.upper(), x, y, 14, tint, bold=True, spacing=1.5, room=400)


def gauge(canvas: Canvas, box: Box, share: float, tint: Tint = GOLD) -> None:
    groove = canvas.snapped(Box(box.x, box.centre_y - 5, box.width, 10))
    canvas.stretched("ui/groove", groove, WHITE, 5)
    if share > 0:
        canvas.stretched("ui/bar", groove._replace(width=10 + (groove.width - 10) * min(share, 1)), tint, 5)


def clock_text(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"

"""Colours, and where things stand on the stage."""

from typing import NamedTuple

from arkanoid.game.state import field
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, Tint, faded, rgb

TEXT = rgb(232, 240, 255)
DIM = rgb(150, 165, 198)
FAINT = rgb(84, 96, 128)
GOLD = rgb(255, 210, 84)
DANGER = rgb(255, 84, 96)
GOOD = rgb(96, 240, 150)
NIGHT = rgb(5, 7, 18)

WALL = 24
FIELD = Box(328, WALL, field.WIDTH, field.HEIGHT)


class Zone(NamedTuple):
    name: str
    accent: Tint


ZONES = {
    1: Zone("Docking Bay", rgb(64, 214, 255)),
    2: Zone("Hydroponics", rgb(84, 245, 150)),
    3: Zone("Foundry", rgb(255, 150, 60)),
    4: Zone("Reactor", rgb(236, 110, 255)),
}


def panel(canvas: Canvas, box: Box, accent: Tint, opacity: float = 0.84) -> None:
    box = canvas.snapped(box)
    canvas.stretched("panel", box, faded(NIGHT, opacity), 16)
    canvas.stretched("panel-edge", box, accent, 20, hollow=True)


def caption(canvas: Canvas, text: str, x: float, y: float, tint: Tint = DIM) -> None:
    canvas.text(text.upper(), x, y, 14, tint, bold=True, spacing=2.5, room=400)


def gauge(canvas: Canvas, box: Box, share: float, tint: Tint) -> None:
    canvas.rectangle(box, faded(tint, 0.18))
    if share > 0:
        canvas.rectangle(box._replace(width=box.width * min(share, 1)), tint)


def clock_text(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"

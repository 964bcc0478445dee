"""The theme has the game's colours, the place of the field, and the panels, plates and gauges that screens share."""

from arkanoid.game.state import field
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, WHITE, Box, Tint, faded, rgb

TEXT = rgb(248, 238, 216)
DIM = rgb(212, 198, 172)  # for text that matters less
FAINT = rgb(122, 114, 108)  # for what is switched off or out of reach
BRASS = rgb(222, 184, 112)
GOLD = rgb(255, 212, 112)
DANGER = rgb(255, 116, 92)
GOOD = rgb(140, 220, 170)
NIGHT = rgb(9, 9, 18)  # for shadows
INK = rgb(48, 30, 22)  # for text on ivory
MOONLIGHT = rgb(150, 205, 255)  # for all that slows, stops or rewinds time
BALL_GLOW = rgb(255, 226, 190)
PADDLE_COLOURS = (rgb(36, 176, 172), rgb(216, 64, 84))

# The field is the part of the stage in which the ball moves. The rules measure places from its top left corner.
FIELD = Box(int(STAGE.width - field.WIDTH) // 2, 24, field.WIDTH, field.HEIGHT)

GAUGE_HEIGHT = 10


def panel(canvas: Canvas, box: Box, tint: Tint = WHITE) -> None:
    """Draw a large dark background for a page or a dialog. Its wooden border takes 18 units at each edge."""
    canvas.stretched("ui/panel", canvas.snapped(box), tint, 30)


def plate(canvas: Canvas, box: Box, tint: Tint = WHITE) -> None:
    """Draw a small dark background with a thin edge, for a label or a few lines."""
    canvas.stretched("ui/plate", canvas.snapped(box), tint, 10)


def highlight(canvas: Canvas, box: Box) -> None:
    """Draw the background that marks the chosen item of a menu."""
    canvas.stretched("ui/button", canvas.snapped(box), WHITE, 16)


def caption(canvas: Canvas, text: str, x: float, y: float, tint: Tint = BRASS) -> None:
    """Draw a small heading in capital letters."""
    canvas.text(text.upper(), x, y, 14, tint, bold=True, spacing=1.5, room=400)


def gauge(canvas: Canvas, box: Box, share: float, tint: Tint = GOLD) -> None:
    """Draw a groove across the box, with a bar that fills `share` of it."""
    end = GAUGE_HEIGHT / 2  # each end is a half circle
    groove = canvas.snapped(Box(box.x, box.centre_y - end, box.width, GAUGE_HEIGHT))
    canvas.stretched("ui/groove", groove, WHITE, end)
    if share > 0:
        bar_width = 2 * end + (groove.width - 2 * end) * min(share, 1)
        canvas.stretched("ui/bar", groove._replace(width=bar_width), tint, end)


def scrollbar(canvas: Canvas, box: Box, top_row: int, rows_in_view: int, rows: int) -> None:
    """Draw an upright bar that shows which of a list's rows are in view."""
    canvas.rectangle(box, faded(BRASS, 0.15))
    row_height = box.height / rows
    canvas.rectangle(box._replace(y=box.y + row_height * top_row, height=row_height * rows_in_view), BRASS)


def clock_text(seconds: float) -> str:
    """Return a duration as minutes and seconds, such as 2:05."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"

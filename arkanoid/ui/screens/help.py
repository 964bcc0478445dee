"""How to play, and a line on every capsule, brick and enemy, from the tables of their kinds."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from pyglet.window import mouse

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.capsules import CAPSULES
from arkanoid.game.kinds.enemies import ENEMIES
from arkanoid.game.state.grid import BrickKind
from arkanoid.game.state.kind import Kind
from arkanoid.ui.app import App
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, Box, Tint
from arkanoid.ui.input import key_label
from arkanoid.ui.looks import brick_picture
from arkanoid.ui.messages import Command, Message, Pressed, Scrolled
from arkanoid.ui.screens.base import Framed, paint_paragraph
from arkanoid.ui.theme import DANGER, DIM, TEXT, caption
from arkanoid.ui.view.actors import draw_capsule, draw_enemy
from arkanoid.ui.words import help_for, name_of

BODY = Box(52, 158, 1176, 476)
TAB_WIDTH = 230
TALLEST_LINE = 62
ADVICE = (
    "Break every brick, and do not let the last ball past you. The ball leaves the paddle at an angle set by where it "
    "lands: steep from the middle, flat from the ends. If you go a while without a hit, help comes."
)


class Line(NamedTuple):
    draw: Callable[[Canvas, Any, float, float], None]
    kind: Kind
    tint: Tint = TEXT


Columns = tuple[list[Line], list[Line]]


def _draw_brick(canvas: Canvas, kind: BrickKind, x: float, y: float) -> None:
    canvas.picture(brick_picture(kind), Box.around(x, y, 48, 24))


def _capsules(common: bool) -> list[Line]:
    kinds = (kind for kind in CAPSULES.values() if bool(kind.odds) == common)
    return [Line(draw_capsule, kind, DANGER if kind.bad else TEXT) for kind in kinds]


def _halves(lines: list[Line]) -> Columns:
    middle = math.ceil(len(lines) / 2)
    return lines[:middle], lines[middle:]


TABS = ("How to play", "Capsules, enemies", "Bricks", "More capsules")
TABLES: tuple[Callable[[], Columns], ...] = (  # under each tab but the first
    lambda: (_capsules(common=True), [Line(draw_enemy, kind) for kind in ENEMIES.values()]),
    lambda: _halves([Line(_draw_brick, kind) for kind in BRICKS.values()]),
    lambda: _halves(_capsules(common=False)),
)


class Help(Framed):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Help", STAGE.inset(20))
        self.tab = 0
        self.add_back_button()

    def handle(self, message: Message) -> bool:
        match message:
            case Command.LEFT | Command.RIGHT:
                self._turn_to(self.tab + (1 if message is Command.RIGHT else -1))
            case Scrolled(down):
                self._turn_to(self.tab + down)
            case Pressed(x, y, mouse.LEFT) if hit := [n for n in range(len(TABS)) if _tab_box(n).contains(x, y)]:
                self._turn_to(hit[0])
            case _:
                super().handle(message)
        return False

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        canvas.still(Box(BODY.x, 106, BODY.width, 44), _paint_tabs, self.tab, self.accent)
        if self.tab:
            canvas.still(BODY, _paint_table, TABLES[self.tab - 1])
        else:
            canvas.still(BODY, _paint_controls, tuple(self.app.settings.keys.items()), self.accent)

    def _turn_to(self, tab: int) -> None:
        self.tab = tab % len(TABS)
        self.app.sound.play("menu_move")


def _tab_box(n: int) -> Box:
    return Box(STAGE.centre_x + (n - len(TABS) / 2) * TAB_WIDTH, 106, TAB_WIDTH, 42)


def _paint_tabs(canvas: Canvas, area: Box, chosen: int, accent: Tint) -> None:
    for n, title in enumerate(TABS):
        box = _tab_box(n)
        canvas.text(title, box.centre_x, box.centre_y, 20, TEXT if n == chosen else DIM, "centre", bold=True)
        if n == chosen:
            canvas.rectangle(Box(box.x + 24, box.bottom - 4, box.width - 48, 3), accent)
    canvas.sprite("arrow", _tab_box(0).x - 10, area.centre_y, DIM, angle=math.pi)
    canvas.sprite("arrow", _tab_box(len(TABS)).x + 10, area.centre_y, DIM)


def _paint_table(canvas: Canvas, box: Box, table: Callable[[], Columns]) -> None:
    columns = table()
    step = min(box.height / max(map(len, columns)), TALLEST_LINE)
    for column, lines in enumerate(columns):
        x = box.x + column * box.width / 2 + 60 * (step == TALLEST_LINE)
        for row, line in enumerate(lines):
            y = round(box.y + (row + 0.5) * step)
            line.draw(canvas, line.kind, x + 30, y)
            if step < TALLEST_LINE:
                canvas.text(name_of(line.kind), x + 68, y, 16, line.tint, bold=True, room=136)
                canvas.text(help_for(line.kind), x + 208, y, 16, DIM, room=box.width / 2 - 212)
            else:
                canvas.text(name_of(line.kind), x + 76, y - 12, 20, line.tint, bold=True)
                canvas.text(help_for(line.kind), x + 76, y + 13, 20, DIM)


def _paint_controls(canvas: Canvas, box: Box, bound: tuple[tuple[str, str], ...], accent: Tint) -> None:
    paint_paragraph(canvas, Box(box.x + 80, box.y + 24, box.width - 160, 84), ADVICE, 20)
    keys = {action: key_label(name) for action, name in bound}
    rows = (
        ("Move", "Move", f"{keys['left']}, {keys['right']}", "Stick or pad"),
        ("Move slowly", "", keys["precise"], "Left shoulder"),
        ("Launch and fire", "Left button", keys["fire"], "A"),
        ("Fast-forward", "Middle button", keys["fast_forward"], "Right shoulder"),
        ("Pause", "Right button", f"{keys['pause']} or Esc", "Start"),
        ("Fullscreen", "", "F11 or Alt+Enter", ""),
        ("Frame times", "", "F3", ""),
        ("Next loop, hitch", "", "F4, F5", ""),
    )
    for column, title in enumerate(("", "Mouse", "Keyboard", "Gamepad")):
        x = box.x + 170 + column * 226
        caption(canvas, title, x, box.y + 136, accent)
        for n, row in enumerate(rows):
            canvas.text(row[column], x, box.y + 174 + n * 38, 20, DIM if column else TEXT, bold=not column, room=216)

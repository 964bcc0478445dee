"""How to play, and a line on every charm, brick, pest, boss and complication, from the tables of their kinds."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from pyglet.window import mouse

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.pests import PESTS
from arkanoid.game.state.field import WIDTH
from arkanoid.game.state.kind import Kind
from arkanoid.game.state.levels.grid import BrickKind
from arkanoid.game.state.paddle import CharmKind
from arkanoid.language import N_, _
from arkanoid.store.settings.bindings import KEYS, MOUSE, PAD, Action
from arkanoid.ui.board.bosses import VIEWS
from arkanoid.ui.board.looks import brick_picture, charm_picture, pest_picture
from arkanoid.ui.board.town import paint_portrait
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, Box, Tint
from arkanoid.ui.gfx.theme import DANGER, DIM, GOLD, TEXT, caption, plate
from arkanoid.ui.help.basics import paint_modes, paint_primer
from arkanoid.ui.help.upgrades import ComplicationPages
from arkanoid.ui.input.buttons import Bindings
from arkanoid.ui.input.key_names import bound_label, in_sentence, moving_label, shortcut_label
from arkanoid.ui.input.messages import Command, Message, Pressed, Scrolled
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.pages import PAGE, Framed
from arkanoid.ui.sound.cues import Interface
from arkanoid.ui.words.kinds import TACTICS, help_for, name_of

BODY = Box(56, 168, 1168, 456)
TAB_ROW = Box.around(STAGE.centre_x, 140, 1136, 40)
TAB_MARGIN = 3  # letters
TALLEST_LINE = 62
BOSS_SCALE = 0.5


class Line(NamedTuple):
    draw: Callable[[Canvas, Any, float, float], None]
    kind: Kind
    tint: Tint = TEXT


Columns = tuple[list[Line], list[Line]]


def _draw_brick(canvas: Canvas, kind: BrickKind, x: float, y: float) -> None:
    canvas.picture(brick_picture(kind.key, 52, 24), Box.around(x, y, 52, 24))


def _draw_charm(canvas: Canvas, kind: CharmKind, x: float, y: float) -> None:
    canvas.sprite(charm_picture(kind), x, y)


def _draw_pest(canvas: Canvas, kind: Kind, x: float, y: float) -> None:
    canvas.sprite(pest_picture(kind, 0), x, y)


def _charms(bad: bool) -> list[Line]:
    return [Line(_draw_charm, kind, DANGER if bad else TEXT) for kind in CHARMS.values() if kind.bad == bad]


def _halves(lines: list[Line]) -> Columns:
    middle = math.ceil(len(lines) / 2)
    return lines[:middle], lines[middle:]


TABS = (
    N_("How to play"),
    # Translators: the ways to play: the campaign, a run, together, in turns. The tab is narrow.
    N_("Modes"),
    N_("Controls"),
    N_("Bricks"),
    N_("Good charms"),
    N_("Bad charms, pests"),
    N_("Bosses"),
    N_("Complications"),
)
PRIMER_TAB, MODES_TAB, CONTROLS_TAB, FIRST_TABLE_TAB = range(4)
BOSSES_TAB, COMPLICATIONS_TAB = len(TABS) - 2, len(TABS) - 1
TABLES: tuple[Callable[[], Columns], ...] = (
    lambda: _halves([Line(_draw_brick, kind) for kind in BRICKS.values()]),
    lambda: _halves(_charms(bad=False)),
    lambda: (_charms(bad=True), [Line(_draw_pest, kind) for kind in PESTS.values()]),
)


class Help(Framed):
    def __init__(self, app: App) -> None:
        super().__init__(app, _("Help"), PAGE)
        self.tab = PRIMER_TAB
        self.complications = ComplicationPages(BODY)
        self.add_back_button()

    def handle(self, message: Message) -> bool:
        match message:
            case _ if self.tab == COMPLICATIONS_TAB and self.complications.handle(message):
                self.app.sound.play(Interface.MENU_MOVE)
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
        canvas.still(Box(BODY.x, 118, BODY.width, 44), _paint_tabs, self.tab)
        if self.tab == PRIMER_TAB:
            button = in_sentence(self.app.input.bindings, self.app.input.alone.device.scheme, Action.FIRE)
            canvas.still(BODY, paint_primer, button, self.app.settings.spring_toggles)
        elif self.tab == MODES_TAB:
            canvas.still(BODY, paint_modes)
        elif self.tab == CONTROLS_TAB:
            canvas.still(BODY, _paint_controls, self.app.input.bindings)
        elif self.tab == COMPLICATIONS_TAB:
            self.complications.draw(canvas, self.app.store.runs.unlocked)
        elif self.tab == BOSSES_TAB:
            canvas.still(BODY, _paint_bosses)
        else:
            canvas.still(BODY, _paint_table, TABLES[self.tab - FIRST_TABLE_TAB])

    def _turn_to(self, tab: int) -> None:
        self.tab = tab % len(TABS)
        self.app.sound.play(Interface.MENU_MOVE)


def _tab_box(n: int) -> Box:
    """Each has room by the length of its title."""
    lengths = [len(_(title)) + TAB_MARGIN for title in TABS]
    unit = TAB_ROW.width / sum(lengths)
    return TAB_ROW._replace(x=TAB_ROW.x + unit * sum(lengths[:n]), width=unit * lengths[n])


def _paint_tabs(canvas: Canvas, area: Box, chosen: int) -> None:
    for n, title in enumerate(TABS):
        box = _tab_box(n)
        if n == chosen:
            plate(canvas, box)
        tint = GOLD if n == chosen else DIM
        canvas.text(_(title), box.centre_x, box.centre_y, 20, tint, "centre", bold=True, room=box.width - 12)
    canvas.sprite("ui/arrow", TAB_ROW.x - 9, area.centre_y, DIM, angle=math.pi)
    canvas.sprite("ui/arrow", TAB_ROW.right + 9, area.centre_y, DIM)


def _paint_table(canvas: Canvas, box: Box, table: Callable[[], Columns]) -> None:
    columns = table()
    step = min(box.height / max(map(len, columns)), TALLEST_LINE)
    for column, lines in enumerate(columns):
        x = box.x + column * box.width / 2
        for row, line in enumerate(lines):
            y = round(box.y + (row + 0.5) * step)
            line.draw(canvas, line.kind, x + 36, y)
            canvas.text(name_of(line.kind), x + 76, y, 18, line.tint, bold=True, room=130)
            if not row or help_for(line.kind) != help_for(lines[row - 1].kind):
                canvas.text(help_for(line.kind), x + 212, y, 17, DIM, room=box.width / 2 - 216)


def _paint_bosses(canvas: Canvas, box: Box) -> None:
    width = box.width / len(VIEWS)
    for n, (kind, view) in enumerate(VIEWS.items()):
        x, reach = box.x + (n + 0.5) * width, kind.reach
        above = (reach.top + reach.bottom) / 2 * BOSS_SCALE
        view.portrait(canvas, Box.around(x, 0, WIDTH * BOSS_SCALE, 0)._replace(y=box.y + 160 - above))
        canvas.text(name_of(kind), x, box.y + 296, 22, GOLD, "centre", bold=True, room=width - 24)
        for row, line in enumerate(canvas.wrapped(_(TACTICS[kind]), 17, width - 36)[:6]):
            canvas.text(line, x, box.y + 328 + row * 23, 17, DIM, "centre")


def _paint_controls(canvas: Canvas, box: Box, bindings: Bindings) -> None:
    paint_portrait(canvas, box.x + 150, box.y + 250)

    def buttons(action: Action) -> list[str]:
        return [bound_label(bindings, scheme, action) for scheme in (MOUSE, KEYS, PAD)]

    click, pause, start = buttons(Action.PAUSE)
    aim = _("Aim, then strike") if bindings.settings.spring_toggles else _("Hold to aim a strike")
    fullscreen = _("{key} or Alt+Enter").format(key=shortcut_label(bindings, Action.FULLSCREEN))
    loop_keys = ", ".join(shortcut_label(bindings, action) for action in (Action.NEXT_LOOP, Action.HITCH))
    rows = (
        (_("Move"), _("Move"), moving_label(bindings, KEYS), moving_label(bindings, PAD)),
        (_("Move slowly"), *buttons(Action.PRECISE)),
        (_("Launch, turn back"), *buttons(Action.FIRE)),
        (aim, *buttons(Action.FIRE)),
        (_("Fast-forward"), *buttons(Action.FAST_FORWARD)),
        (_("Pause"), click, _("{key} or Esc").format(key=pause), start),
        (_("Fullscreen"), "", fullscreen, ""),
        (_("Frame times"), "", shortcut_label(bindings, Action.FRAME_TIMES), ""),
        (_("Next loop, hitch"), "", loop_keys, ""),
    )
    for column, title in enumerate(("", _("Mouse"), _("Keyboard"), _("Gamepad"))):
        x = box.x + 320 + column * 214
        caption(canvas, title, x, box.y + 40)
        for n, row in enumerate(rows):
            canvas.text(row[column], x, box.y + 80 + n * 42, 20, DIM if column else TEXT, bold=not column, room=208)

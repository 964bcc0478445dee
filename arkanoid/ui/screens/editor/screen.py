"""The editor's screen: strokes, keys and the menu on the right, all acting on a draft."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from pyglet.window import key, mouse

from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.kinds.pests import PESTS
from arkanoid.game.modes import Practice
from arkanoid.game.state.kind import Kind
from arkanoid.game.state.level import EMPTY, FLOORS, Pack
from arkanoid.language import _
from arkanoid.motion import Timer, clamp
from arkanoid.packs import editing
from arkanoid.packs.draft import Draft
from arkanoid.packs.editing import Cell
from arkanoid.packs.limits import MAX_NAME_LENGTH
from arkanoid.packs.text import plain_name
from arkanoid.ui import theme
from arkanoid.ui.app import App
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, faded
from arkanoid.ui.menu import Item, Menu
from arkanoid.ui.messages import (
    ButtonDown,
    ButtonUp,
    Command,
    Message,
    Moved,
    Pad,
    Pressed,
    Released,
    Scrolled,
)
from arkanoid.ui.screen import Screen
from arkanoid.ui.screens.base import paint_paragraph
from arkanoid.ui.screens.editor import saving, sheet
from arkanoid.ui.screens.editor.toolbox import CHARM_LAYER, Tool, Toolbox
from arkanoid.ui.screens.play import TestPlay
from arkanoid.ui.screens.text_entry import TextEntry
from arkanoid.ui.sound.cues import Interface
from arkanoid.ui.words import FLOORS as FLOOR_NAMES
from arkanoid.ui.words import name_of

PANEL = Box(966, 6, 308, 708)
FIRST_ROW = Box(986, 28, 268, 30)
GROUPS = (8, 13, 15)  # the rows that have a rule over them
STATUS = Box(990, 578, 260, 68)
WHERE = Box(990, 650, 260, 44)
STEPS = {Command.LEFT: (-1, 0), Command.RIGHT: (1, 0), Command.UP: (0, -1), Command.DOWN: (0, 1)}
PAINT_BUTTONS = (key.SPACE, key.ENTER, Pad.A)
ERASE_BUTTONS = (key.DELETE, key.BACKSPACE, Pad.X)
SHORTCUT = key.MOD_CTRL | key.MOD_COMMAND
COPY_SECONDS = 3.0  # between copies of unsaved work


def _paint_rule(canvas: Canvas, box: Box) -> None:
    canvas.rectangle(box, faded(theme.BRASS, 0.3))


class Editor(Screen):
    holds_work = True

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self.draft = draft
        self.toolbox = Toolbox()
        self._cursor: Cell = (0, 0)
        self._stroke: Callable[[Cell], None] | None = None  # takes the stroke under way to a cell
        self._in_menu = False
        self._copying = Timer(COPY_SECONDS, recurring=True)
        self.menu = Menu(app.sound, self._items(), FIRST_ROW, size=16)
        self._buttons: dict[int | Pad, Callable[[], object]] = {
            **{getattr(key, tool.value): partial(setattr, self.toolbox, "tool", tool) for tool in Tool},
            **dict.fromkeys((key.BRACKETLEFT, Pad.LEFT_SHOULDER), partial(self.toolbox.turn, -1)),
            **dict.fromkeys((key.BRACKETRIGHT, Pad.RIGHT_SHOULDER), partial(self.toolbox.turn, 1)),
            **dict.fromkeys((key.L, Pad.Y), self.toolbox.switch_layer),
            **dict.fromkeys((key.TAB, Pad.START), lambda: setattr(self, "_in_menu", not self._in_menu)),
            key.M: lambda: setattr(self.toolbox, "mirror", not self.toolbox.mirror),
            key.T: self._test,
            key.PAGEUP: partial(draft.turn, -1),
            key.PAGEDOWN: partial(draft.turn, 1),
        }

    @property
    def scene(self) -> None:
        return None

    def on_show_view(self) -> None:
        self._stroke = None
        if self.draft.notice:
            self.app.toasts.report(self.draft.notice)
            self.draft.notice = ""

    def interrupt(self) -> None:
        self._stroke = None
        self.draft.keep_copy()

    def handle(self, message: Message) -> bool:
        level = self.draft.level
        match message:
            case Moved(x, y) | Pressed(x, y) if not self._stroke and PANEL.contains(x, y):
                self._in_menu = True
                self.menu.handle(message)
            case Pressed(x, y, button) if sheet.SHEET.contains(x, y):
                self._in_menu, self._cursor = False, sheet.cell_at(level, x, y)
                self._pick() if button == mouse.MIDDLE else self._begin(erasing=button == mouse.RIGHT)
            case Pressed(x, y, mouse.LEFT):
                self.toolbox.press(x, y)
            case Moved(x, y):
                self._in_menu = False
                self._move_to(sheet.cell_at(level, x, y))
            case Released():
                self._stroke = None
            case ButtonUp(button) if button in PAINT_BUTTONS + ERASE_BUTTONS:
                self._stroke = None
            case ButtonDown(button, modifiers):
                return self._press(button, modifiers)
            case Command.BACK:
                self._close()
            case Command() | Scrolled() if self._in_menu:
                self.menu.handle(message)
            case Scrolled(down):
                self.toolbox.turn(down)
            case Command() if message in STEPS:
                (column, row), (across, down) = self._cursor, STEPS[message]
                self._move_to(
                    (int(clamp(column + across, 0, level.columns - 1)), int(clamp(row + down, 0, level.rows - 1)))
                )
        return False

    def on_real_time(self, seconds: float) -> None:
        self.menu.update(seconds)
        if not self._stroke and self._copying.advance(seconds):
            self.draft.keep_copy()

    def draw(self, canvas: Canvas, alpha: float) -> None:
        draft, toolbox = self.draft, self.toolbox
        level, (column, row) = draft.level, self._cursor
        sheet.draw_sheet(canvas, level, toolbox.layer == CHARM_LAYER, toolbox.mirror)
        toolbox.draw(canvas)
        canvas.still(PANEL, theme.panel)
        for first in GROUPS:
            canvas.still(self.menu.row(first)._replace(height=1), _paint_rule)
        self.menu.draw(canvas, focused=self._in_menu)
        sheet.draw_status(canvas, STATUS, level)
        where = _("Unsaved changes\n{path}") if draft.unsaved else _("No changes\n{path}")
        canvas.still(WHERE, paint_paragraph, where.format(path=plain_name(draft.path)), 15)
        if not self._in_menu and 0 <= column < level.columns and 0 <= row < level.rows:
            for twin in {column, level.columns - 1 - column if toolbox.mirror else column}:
                canvas.frame(sheet.cell_box(level, (twin, row)), theme.TEXT, 2)

    def shut_down(self) -> None:
        saving.save_unasked(self.draft)

    def _items(self) -> list[Item]:
        draft = self.draft

        def resize(across: int, down: int) -> None:
            draft.edit(editing.resize(draft.level, draft.level.columns + across, draft.level.rows + down))

        def chooser(label: str, detail: str, kinds: Mapping[str, Kind]) -> Item:
            keys = ["", *kinds]

            def value() -> str:
                chosen = getattr(draft.level, detail)
                return name_of(kinds[chosen]) if chosen else _("None")

            def adjust(by: int) -> None:
                self._set(**{detail: keys[(keys.index(getattr(draft.level, detail)) + by) % len(keys)]})

            return Item(label, value=value, adjust=adjust)

        def floor_name() -> str:
            return _(FLOOR_NAMES[draft.level.floor]) if draft.level.floor else _("Automatic")

        return [
            Item(_("Level"), value=lambda: f"{draft.index + 1} / {len(draft.levels)}", adjust=draft.turn),
            Item(_("Name"), self._ask_name, lambda: draft.level.name),
            Item(_("Author"), self._ask_author, lambda: draft.level.author or "-"),
            Item(_("Columns"), value=lambda: str(draft.level.columns), adjust=lambda by: resize(by, 0)),
            Item(_("Rows"), value=lambda: str(draft.level.rows), adjust=lambda by: resize(0, by)),
            Item(
                _("Floor"), value=floor_name, adjust=lambda by: self._set(floor=(draft.level.floor + by) % (FLOORS + 1))
            ),
            chooser(_("Pest"), "pest", PESTS),
            chooser(_("Boss"), "boss", BOSSES),
            Item(_("Reorder"), value=lambda: _("Move"), adjust=draft.move),
            *(
                Item(label, action, partial(str, keys))
                for label, action, keys in (
                    (_("Add a level"), draft.add, _ctrl("N")),
                    (_("Duplicate"), draft.duplicate, _ctrl("D")),
                    (_("Delete this level"), draft.delete, ""),
                    (_("Copy left to right"), lambda: draft.edit(editing.mirror_level(draft.level)), ""),
                    (_("Undo"), draft.undo, _ctrl("Z")),
                    (_("Redo"), draft.redo, _ctrl("Y")),
                    (_("Test play"), self._test, "T"),
                    (_("Save"), self._save, _ctrl("S")),
                    (_("Close"), self._close, _("Esc")),
                )
            ),
        ]

    def _press(self, button: int | Pad, modifiers: int) -> bool:
        draft = self.draft
        if modifiers & SHORTCUT:
            undo = draft.redo if modifiers & key.MOD_SHIFT else draft.undo
            shortcuts: dict[int | Pad, Callable[[], object]]
            shortcuts = {key.Z: undo, key.Y: draft.redo, key.S: self._save, key.N: draft.add, key.D: draft.duplicate}
            action = shortcuts.get(button)
        elif button in PAINT_BUTTONS + ERASE_BUTTONS and not self._in_menu:
            action = partial(self._begin, erasing=button in ERASE_BUTTONS)
        else:
            action = self._buttons.get(button)
        if action:
            self._stroke = None
            action()
        return action is not None

    def _begin(self, erasing: bool) -> None:
        draft, toolbox, gesture = self.draft, self.toolbox, object()
        tool, layer, mirror = toolbox.tool, toolbox.layer, toolbox.mirror
        symbol = EMPTY if erasing or tool is Tool.ERASE else toolbox.kind.symbol
        before, start = draft.level, self._cursor

        def stroke(cell: Cell) -> None:
            if tool is Tool.RECTANGLE:
                level = editing.paint_rectangle(before, start, cell, symbol, layer, mirror=mirror)
            elif tool is Tool.FILL:
                level = editing.flood_fill(before, start, symbol, layer, mirror=mirror)
            else:
                level = editing.paint_line(draft.level, self._cursor, cell, symbol, layer, mirror=mirror)
            if level != draft.level:
                self.app.sound.play(Interface.ERASE if symbol == EMPTY else Interface.PAINT)
                draft.edit(level, gesture)

        stroke(start)
        self._stroke = None if tool is Tool.FILL else stroke

    def _move_to(self, cell: Cell) -> None:
        if self._stroke and cell != self._cursor:
            self._stroke(cell)
        self._cursor = cell

    def _pick(self) -> None:
        (column, row), grid = self._cursor, editing.layer_grid(self.draft.level, self.toolbox.layer)
        if row < len(grid):
            self.toolbox.pick(grid[row][column])

    def _set(self, **changes: Any) -> None:
        self.draft.edit(replace(self.draft.level, **changes))

    def _ask_name(self) -> None:
        name = self.draft.level.name
        self._ask(_("Name"), _("The level's name"), name, lambda entered: self._set(name=entered or name))

    def _ask_author(self) -> None:
        author = self.draft.level.author
        self._ask(_("Author"), _("The level's author"), author, lambda entered: self._set(author=entered))

    def _ask(self, title: str, prompt: str, text: str, keep: Callable[[str], None]) -> None:
        self.app.push(TextEntry(self.app, title, prompt, text, MAX_NAME_LENGTH, keep))

    def _test(self) -> None:
        self.draft.keep_copy()
        pack = Pack("test", _("Test"), self.draft.levels)
        difficulty = DIFFICULTIES[self.app.settings.difficulty]
        match = Practice.start(pack, difficulty=difficulty, first_round=self.draft.index + 1)
        self.app.push(TestPlay(self.app, match, return_key=key.T))

    def _save(self) -> None:
        saving.save(self, self.draft)

    def _close(self) -> None:
        saving.close(self, self.draft)


def _ctrl(letter: str) -> str:
    return _("Ctrl+{key}").format(key=letter)

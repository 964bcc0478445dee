"""The editor's screen: it hands input to the bench or the menu, and draws them."""

from collections.abc import Callable
from functools import partial

from pyglet.window import key, mouse

from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.modes import Practice
from arkanoid.game.state.levels.level import Pack
from arkanoid.language import _
from arkanoid.motion import Timer
from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.editing.repair import Refused, inside
from arkanoid.packs.editing.selection import Selection
from arkanoid.packs.format.errors import path_text
from arkanoid.packs.load import read_pack
from arkanoid.ui.editor import level_view, pages, saving
from arkanoid.ui.editor.bench import Bench
from arkanoid.ui.editor.motion_page import MotionPage
from arkanoid.ui.editor.overview import Overview
from arkanoid.ui.editor.panel import PANEL, Page, Panel, command, ctrl
from arkanoid.ui.editor.toolbox import CHARM_LAYER, Tool
from arkanoid.ui.gfx import theme
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.input.messages import ButtonDown, ButtonUp, Command, Message, Moved, Pad, Pressed, Released, Scrolled
from arkanoid.ui.play.screen import TestPlay
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.pages import paint_paragraph
from arkanoid.ui.shell.screen import Screen
from arkanoid.ui.sound.cues import Interface

STATUS = Box(986, 588, 268, 63)
WHERE = Box(986, 654, 268, 40)
STEPS = {Command.LEFT: (-1, 0), Command.RIGHT: (1, 0), Command.UP: (0, -1), Command.DOWN: (0, 1)}
PAINT_BUTTONS = (key.SPACE, key.ENTER, Pad.A)
ERASE_BUTTONS = (key.DELETE, key.BACKSPACE, Pad.X)
SHOULDERS: dict[int | Pad, int] = {Pad.LEFT_SHOULDER: -1, Pad.RIGHT_SHOULDER: 1}
SHORTCUT = key.MOD_CTRL | key.MOD_COMMAND
PATH_LENGTH = 40  # characters that there is room for
COPY_SECONDS = 3.0  # between copies of unsaved work

Actions = dict[int | Pad, Callable[[], object]]


def _end_of(path: str) -> str:
    return path if len(path) <= PATH_LENGTH else "…" + path[-PATH_LENGTH:]


class Editor(Screen):
    holds_work = takes_keys = True

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self.draft = draft
        self.bench = bench = Bench(app, draft)
        self.toolbox = toolbox = bench.toolbox
        self._sheet, self._motions = level_view.Sheet(draft.level), MotionPage(bench)
        self._in_menu = False
        self._copying = Timer(COPY_SECONDS, recurring=True)
        undo, redo = partial(bench.travel, draft.undo), partial(bench.travel, draft.redo)
        save = partial(saving.save, self, draft)
        self.menu = Panel(
            app.sound,
            {
                Page.LEVEL: partial(pages.level_page, bench),
                Page.EDIT: partial(pages.edit_page, bench, partial(self._open, Page.MOTION)),
                Page.MOTION: self._motions.items,
                Page.PACK: partial(pages.pack_page, bench),
            },
            [
                command(_("Undo"), undo, ctrl("Z")),
                command(_("Redo"), redo, ctrl("Y")),
                command(_("Test play"), self._test, "T"),
                command(_("Save"), save, ctrl("S")),
                command(_("Close"), partial(saving.close, self, draft), _("Esc")),
            ],
        )
        self._listed: object = None  # what the menu's rows were made from
        self._buttons: Actions = {
            **{getattr(key, tool.value): partial(setattr, toolbox, "tool", tool) for tool in Tool},
            **{getattr(key, f"_{n}"): partial(self._open, page) for n, page in enumerate(Page, 1)},
            **dict.fromkeys((key.BRACKETLEFT, Pad.LEFT_SHOULDER), partial(toolbox.cycle_kind, -1)),
            **dict.fromkeys((key.BRACKETRIGHT, Pad.RIGHT_SHOULDER), partial(toolbox.cycle_kind, 1)),
            **dict.fromkeys((key.L, Pad.Y), toolbox.switch_layer),
            **dict.fromkeys((key.TAB, Pad.START), lambda: setattr(self, "_in_menu", not self._in_menu)),
            key.M: toolbox.switch_mirror,
            key.G: bench.move,
            key.P: lambda: bench.run(not bench.running),
            key.O: lambda: app.push(Overview(app, draft)),
            key.T: self._test,
            key.PAGEUP: partial(draft.turn, -1),
            key.PAGEDOWN: partial(draft.turn, 1),
        }
        self._shortcuts: Actions = {
            key.Z: undo,
            key.Y: redo,
            key.S: save,
            key.N: draft.add,
            key.D: draft.duplicate,
            key.A: bench.select_all,
            key.X: bench.cut,
            key.C: bench.copy,
            key.V: bench.paste,
            key.E: partial(saving.export, app, draft),
        }

    @property
    def scene(self) -> None:
        return None

    def on_show_view(self) -> None:
        self.bench.give_up()
        self.menu.refresh()
        if self.draft.notice:
            self.app.toasts.report(self.draft.notice)
            self.draft.notice = ""

    def on_hide_view(self) -> None:
        """Copy unsaved work now, as the timer stands still while another screen is above the editor."""
        if self in self.app.screens:
            self.draft.keep_copy()

    def interrupt(self) -> None:
        self.bench.give_up()
        self.draft.keep_copy()

    def handle(self, message: Message) -> bool:
        tool, page, used = self.toolbox.tool, self.menu.page, True
        self._follow_level()
        try:
            used = self._route(message)
        except Refused as refusal:
            self.app.sound.play(Interface.MENU_REFUSE)
            self.app.toasts.say(str(refusal))
        self._match_tool_and_page(tool, page)
        self._in_menu &= not self.bench.load
        if not isinstance(message, Moved):
            self.menu.refresh()
        return used

    def on_real_time(self, seconds: float) -> None:
        bench = self.bench
        self.menu.update(seconds)
        bench.clock += seconds * bench.running
        self._sheet.inspect(self.draft.level, bench.busy)
        if self._copying.advance(seconds):
            self.draft.keep_copy()

    def draw(self, canvas: Canvas, alpha: float) -> None:
        draft, bench, toolbox = self.draft, self.bench, self.toolbox
        (level, selection), (column, row) = bench.shown, bench.cursor
        self._follow_level()
        self._sheet.draw(canvas, level, bench.clock, toolbox.layer == CHARM_LAYER, toolbox.mirror)
        if selection or toolbox.tool is Tool.SELECT or self.menu.page is Page.MOTION:
            self._sheet.preview.draw_selection(canvas, level, selection)
        advice = _(bench.load.advice) if bench.load and bench.load.advice else self.menu.note if self._in_menu else ""
        toolbox.draw(canvas, advice, bool(level.charms))
        self.menu.draw(canvas, focused=self._in_menu)
        self._sheet.draw_status(canvas, STATUS)
        where = _("Unsaved changes · {path}") if draft.unsaved else _("No changes · {path}")
        canvas.still(WHERE, paint_paragraph, where.format(path=_end_of(path_text(draft.path))), 14)
        if not self._in_menu and inside(level, bench.cursor):
            mirrored = toolbox.mirror and toolbox.tool is not Tool.SELECT
            for twin in {column, level.columns - 1 - column if mirrored else column}:
                canvas.outline(level_view.cell_box(level, (twin, row)), theme.TEXT, 2)

    def shut_down(self) -> None:
        saving.save_unasked(self.app, self.draft)
        self.app.store.recognise(read_pack(self.draft.path).pack)

    def _match_tool_and_page(self, old_tool: Tool, old_page: Page) -> None:
        """A motion needs a selection, and a selection's commands should be in sight."""
        tool, page = self.toolbox.tool, self.menu.page
        if page is Page.MOTION and page is not old_page:
            self.toolbox.tool = Tool.SELECT
        elif tool is Tool.SELECT and tool is not old_tool and page in (Page.LEVEL, Page.PACK):
            self.menu.open(Page.EDIT)

    def _follow_level(self) -> None:
        if (listed := (self.draft.level, self.bench.selection)) != self._listed:
            self._listed = listed
            self.menu.refresh()

    def _route(self, message: Message) -> bool:
        bench = self.bench
        match message:
            case Moved(x, y) if PANEL.contains(x, y) and not bench.busy:
                self._in_menu = True
                self.menu.handle(message)
            case Pressed(x, y) if PANEL.contains(x, y):
                bench.give_up()
                self._in_menu = True
                self.menu.handle(message)
            case Pressed(x, y, button) if level_view.LEVEL_AREA.contains(x, y):
                self._in_menu = False
                bench.point_at(x, y)
                bench.pick() if button == mouse.MIDDLE else bench.press(erasing=button == mouse.RIGHT)
            case Pressed(x, y, mouse.LEFT):
                bench.give_up()
                self.toolbox.press(x, y)
            case Moved(x, y):
                self._in_menu = False
                bench.point_at(x, y)
            case Released():
                bench.release()
            case ButtonUp(button) if button in PAINT_BUTTONS + ERASE_BUTTONS:
                bench.release()
            case ButtonDown(button, modifiers):
                return self._press(button, modifiers)
            case Command.BACK:
                self._back()
            case Command() | Scrolled() if self._in_menu:
                self.menu.handle(message)
            case Scrolled(down):
                self.toolbox.cycle_kind(down)
            case Command() if message in STEPS:
                bench.step(*STEPS[message])
        return False

    def _press(self, button: int | Pad, modifiers: int) -> bool:
        bench = self.bench
        action: Callable[[], object] | None
        if modifiers & SHORTCUT:
            action = self._shortcuts.get(key.Y if button == key.Z and modifiers & key.MOD_SHIFT else button)
        elif button in ERASE_BUTTONS and self.toolbox.tool is Tool.SELECT and not bench.load:
            action = bench.delete
        elif button in PAINT_BUTTONS + ERASE_BUTTONS and not self._in_menu:
            bench.press(erasing=button in ERASE_BUTTONS)
            return True
        elif button in SHOULDERS and self._in_menu:
            action = partial(self.menu.turn, SHOULDERS[button])
        else:
            action = self._buttons.get(button)
        if action:
            bench.give_up()
            action()
        return action is not None

    def _back(self) -> None:
        """One step: out of what is carried, a motion's numbers, the selection, and at last the editor."""
        bench = self.bench
        if bench.busy:
            bench.give_up()
        elif self.menu.page is Page.MOTION and self._motions.back():
            pass
        elif bench.selection:
            bench.selection = Selection()
        else:
            saving.close(self, self.draft)

    def _open(self, page: Page) -> None:
        self._in_menu = True
        self._motions.back()
        self.menu.open(page)

    def _test(self) -> None:
        # Translators: the name of the pack during a test play.
        pack = Pack("test", _("Test"), self.draft.levels)
        difficulty = DIFFICULTIES[self.app.settings.difficulty]
        match = Practice.start(pack, difficulty=difficulty, first_round=self.draft.index + 1)
        self.app.push(TestPlay(self.app, match, return_key=key.T))

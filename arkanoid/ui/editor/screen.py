"""This is the editor's screen. It hands input to the workbench or to the menu, and draws them."""

from collections.abc import Callable
from functools import partial

from pyglet.window import key, mouse

from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.modes import Practice
from arkanoid.game.state.levels.level import Level, Pack
from arkanoid.language import _
from arkanoid.motion import Timer
from arkanoid.packs.editing.cells import is_inside, mirrored_cell
from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.editing.repair import Refused
from arkanoid.packs.editing.selection import LevelWithSelection, Selection
from arkanoid.packs.format.errors import path_text
from arkanoid.packs.load import read_pack
from arkanoid.ui.editor import clipboard, hints, pages, saving
from arkanoid.ui.editor.handle_view import draw_handles
from arkanoid.ui.editor.level_view import LEVEL_AREA, LevelView, cell_box
from arkanoid.ui.editor.motion_page import MotionPage
from arkanoid.ui.editor.overview import Overview
from arkanoid.ui.editor.panel import PANEL_AREA, Page, Panel, command_row, ctrl_label
from arkanoid.ui.editor.stamp_gallery import StampGallery
from arkanoid.ui.editor.toolbox import CHARM_ADVICE, CHARM_LAYER, FIXED_CHARM_ADVICE, STAMPS_KEY, Tool
from arkanoid.ui.editor.workbench import Workbench
from arkanoid.ui.gfx import theme
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.input.messages import ButtonDown, ButtonUp, Command, Message, Moved, Pad, Pressed, Released, Scrolled
from arkanoid.ui.play.screen import TestPlay
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import paint_paragraph
from arkanoid.ui.shell.screen import Screen
from arkanoid.ui.sound.cues import Interface

STATUS_AREA = Box(986, 588, 268, 63)
PATH_AREA = Box(986, 654, 268, 40)
MAX_SHOWN_PATH = 40  # characters
AUTOSAVE_SECONDS = 3.0  # between copies of unsaved work

CURSOR_STEPS = {Command.LEFT: (-1, 0), Command.RIGHT: (1, 0), Command.UP: (0, -1), Command.DOWN: (0, 1)}
PAINT_BUTTONS = (key.SPACE, key.ENTER, Pad.A)
ERASE_BUTTONS = (key.DELETE, key.BACKSPACE, Pad.X)
STROKE_BUTTONS = PAINT_BUTTONS + ERASE_BUTTONS
PAGE_STEPS: dict[int | Pad, int] = {Pad.LEFT_SHOULDER: -1, Pad.RIGHT_SHOULDER: 1}
CTRL_OR_COMMAND = key.MOD_CTRL | key.MOD_COMMAND

Action = Callable[[], object]


class Editor(Screen):
    """The editor shows one level of a draft, with the toolbox below it and the menu on its right.

    Either the level or the menu has the focus, and gets the arrow keys.
    """

    holds_work = True
    takes_keys = True

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self.draft = draft
        self.bench = Workbench(app, draft)
        self.toolbox = self.bench.toolbox
        self._level_view = LevelView(draft.level)
        self._motion_page = MotionPage(self.bench)
        self._autosave_timer = Timer(AUTOSAVE_SECONDS, recurring=True)
        self.menu = self._make_menu()
        self._menu_has_focus = False
        self._menu_made_for: LevelWithSelection | None = None
        self._plain_actions = self._make_plain_actions()
        self._ctrl_actions = self._make_ctrl_actions()
        self._ctrl_shift_actions: dict[int | Pad, Action] = self._ctrl_actions | {
            key.Z: self.bench.redo,
            key.C: partial(clipboard.copy_level, app, draft),
            key.V: partial(clipboard.paste_levels, app, draft),
        }

    @property
    def scene(self) -> None:
        """Return no scene, as the editor fills the window itself."""
        return None

    def on_show_view(self) -> None:
        self.bench.cancel()
        self.menu.refresh()
        if self.draft.notice:
            self.app.toasts.report(self.draft.notice)
            self.draft.notice = ""

    def on_hide_view(self) -> None:
        """Copy unsaved work now, as the timer stands still while another screen is above the editor."""
        if self in self.app.screens:
            self.draft.keep_copy()

    def interrupt(self) -> None:
        """End any stroke and copy unsaved work, because the user has turned to something else."""
        self.bench.cancel()
        self.draft.keep_copy()

    def shut_down(self) -> None:
        """Save the draft as the window closes. The store must then see the new levels, to keep the pack's records."""
        saving.save_as_window_closes(self.app, self.draft)
        self.app.store.recognise(read_pack(self.draft.path).pack)

    def handle(self, message: Message) -> bool:
        """Act on one piece of input, and return whether it is used up. An edit that is refused becomes a toast."""
        old_tool = self.toolbox.tool
        old_page = self.menu.page
        self._refresh_menu_if_stale()
        try:
            is_used = self._route(message)
        except Refused as refusal:
            is_used = True
            self.app.sound.play(Interface.MENU_REFUSE)
            self.app.toasts.say(str(refusal))
        self._match_tool_and_page(old_tool, old_page)
        if self.bench.carried:
            self._menu_has_focus = False
        if not isinstance(message, Moved):
            self.menu.refresh()
        return is_used

    def on_real_time(self, seconds: float) -> None:
        self.menu.update(seconds)
        if self.bench.clockwork_runs:
            self.bench.clockwork_seconds += seconds
        self._level_view.update_findings(self.draft.level, self.bench.is_busy)
        if self._autosave_timer.advance(seconds):
            self.draft.keep_copy()

    def draw(self, canvas: Canvas, alpha: float) -> None:
        toolbox = self.toolbox
        level, selection = self.bench.shown
        self._refresh_menu_if_stale()
        self._level_view.draw(canvas, level, self.bench.clockwork_seconds, toolbox.layer == CHARM_LAYER, toolbox.mirror)
        if selection or toolbox.tool is Tool.SELECT or self.menu.page is Page.MOTION:
            self._level_view.preview.draw_selection(canvas, level, selection)
        toolbox.draw(canvas, self._advice(), self._usual_advice(level))
        self.menu.draw(canvas, focused=self._menu_has_focus)
        self._level_view.draw_status(canvas, STATUS_AREA)
        self._draw_path(canvas)
        handles = self.bench.handles
        active_handle = None if self._menu_has_focus else self.bench.active_handle
        if not (self._menu_has_focus or active_handle):
            self._draw_cursor(canvas, level)
        draw_handles(canvas, level, handles, active_handle)

    def _make_menu(self) -> Panel:
        bench = self.bench
        rows_by_page: dict[Page, Callable[[], list[Item]]] = {
            Page.LEVEL: partial(pages.level_page, bench),
            Page.EDIT: partial(pages.edit_page, bench, partial(self._open_page, Page.MOTION), self._offer_stamps),
            Page.MOTION: self._motion_page.items,
            Page.PACK: partial(pages.pack_page, bench),
        }
        footer = [
            command_row(_("Undo"), bench.undo, ctrl_label("Z")),
            command_row(_("Redo"), bench.redo, ctrl_label("Y")),
            command_row(_("Test play"), self._test_play, "T"),
            command_row(_("Save"), partial(saving.save, self, self.draft), ctrl_label("S")),
            command_row(_("Close"), partial(saving.close, self, self.draft), _("Esc")),
        ]
        return Panel(self.app, rows_by_page, footer)

    def _make_plain_actions(self) -> dict[int | Pad, Action]:
        """Return what each key or gamepad button does when it is pressed by itself."""
        toolbox = self.toolbox
        actions: dict[int | Pad, Action] = {
            key._1: partial(self._open_page, Page.LEVEL),
            key._2: partial(self._open_page, Page.EDIT),
            key._3: partial(self._open_page, Page.MOTION),
            key._4: partial(self._open_page, Page.PACK),
            key.BRACKETLEFT: partial(toolbox.cycle_kind, -1),
            Pad.LEFT_SHOULDER: partial(toolbox.cycle_kind, -1),
            key.BRACKETRIGHT: partial(toolbox.cycle_kind, 1),
            Pad.RIGHT_SHOULDER: partial(toolbox.cycle_kind, 1),
            key.L: toolbox.switch_layer,
            Pad.Y: toolbox.switch_layer,
            key.TAB: self._switch_focus,
            Pad.START: self._switch_focus,
            key.M: toolbox.switch_mirror,
            key.G: self.bench.move,
            key.P: self.bench.toggle_clockwork,
            key.O: lambda: self.app.push(Overview(self.app, self.draft)),
            getattr(key, STAMPS_KEY): self._offer_stamps,
            Pad.BACK: self._offer_stamps,
            key.T: self._test_play,
            key.PAGEUP: partial(self.draft.step, -1),
            key.PAGEDOWN: partial(self.draft.step, 1),
        }
        for tool in Tool:
            actions[getattr(key, tool.value)] = partial(toolbox.choose_tool, tool)
        return actions

    def _make_ctrl_actions(self) -> dict[int | Pad, Action]:
        """Return what each key does together with Ctrl, or with Command on a Mac."""
        return {
            key.Z: self.bench.undo,
            key.Y: self.bench.redo,
            key.S: partial(saving.save, self, self.draft),
            key.N: self.draft.add,
            key.D: self.draft.duplicate,
            key.A: self.bench.select_all,
            key.X: self.bench.cut,
            key.C: self.bench.copy,
            key.V: partial(clipboard.paste_bricks_or_levels, self.bench),
            key.E: partial(saving.export, self.app, self.draft),
        }

    def _advice(self) -> str:
        """Return advice on what is being carried, or else the note of the menu's chosen row, or else nothing."""
        carried = self.bench.carried
        if carried and carried.advice:
            return self.bench.why_not_here or _(carried.advice)
        return self.menu.note if self._menu_has_focus else ""

    def _usual_advice(self, level: Level) -> str:
        """Return advice on the tool in use."""
        if self.bench.handles:
            return _("Drag a green diamond to change the motion. Drag the bricks to move the part. Press T to play.")
        if self.toolbox.tool is Tool.SELECT:
            return hints.SELECTING.text(self.app)
        if self.toolbox.layer == CHARM_LAYER:
            return _(FIXED_CHARM_ADVICE if level.charms else CHARM_ADVICE)
        return hints.PAINTING.text(self.app)

    def _draw_path(self, canvas: Canvas) -> None:
        """Draw whether the draft has unsaved changes, and the end of its path."""
        path = path_text(self.draft.path)
        if len(path) > MAX_SHOWN_PATH:
            path = "…" + path[-MAX_SHOWN_PATH:]
        template = _("Unsaved changes · {path}") if self.draft.unsaved else _("No changes · {path}")
        canvas.still(PATH_AREA, paint_paragraph, template.format(path=path), 14)

    def _draw_cursor(self, canvas: Canvas, level: Level) -> None:
        """Outline the cursor's cell, and the cell that mirrored painting would also change."""
        cursor = self.bench.cursor
        if not is_inside(level, cursor):
            return
        cells = {cursor}
        if self.toolbox.mirror and self.toolbox.tool is not Tool.SELECT:
            cells.add(mirrored_cell(level, cursor))
        for cell in cells:
            canvas.outline(cell_box(level, cell), theme.TEXT, 2)

    def _match_tool_and_page(self, old_tool: Tool, old_page: Page) -> None:
        """Let the tool and the menu's page follow each other after one of them has changed.

        Opening the Motion page chooses the Select tool, since a motion needs a selection. Choosing that tool opens the
        Edit page, which has the commands for a selection.
        """
        tool = self.toolbox.tool
        page = self.menu.page
        if page is Page.MOTION and page is not old_page:
            self.toolbox.tool = Tool.SELECT
        elif tool is Tool.SELECT and tool is not old_tool and page in (Page.LEVEL, Page.PACK):
            self.menu.open(Page.EDIT)

    def _refresh_menu_if_stale(self) -> None:
        """Make the menu's rows again if the level or the selection has changed since the last look."""
        current = LevelWithSelection(self.draft.level, self.bench.selection)
        if current != self._menu_made_for:
            self._menu_made_for = current
            self.menu.refresh()

    def _route(self, message: Message) -> bool:
        """Hand a message to the menu, the workbench or the toolbox. Return whether a button's press is used up."""
        bench = self.bench
        match message:
            case Moved(x, y) if PANEL_AREA.contains(x, y) and not bench.is_busy:
                self._menu_has_focus = True
                self.menu.handle(message)
            case Pressed(x, y) if PANEL_AREA.contains(x, y):
                bench.cancel()
                self._menu_has_focus = True
                self.menu.handle(message)
            case Pressed(x, y, button) if LEVEL_AREA.contains(x, y) or bench.handle_at(x, y):
                self._menu_has_focus = False
                bench.point_at(x, y)
                if button == mouse.MIDDLE:
                    bench.pick_kind()
                else:
                    bench.press(erasing=button == mouse.RIGHT)
            case Pressed(x, y, mouse.LEFT):
                bench.cancel()
                self.toolbox.click(x, y)
                if self.toolbox.has_stamps_button_at(x, y):
                    self._offer_stamps()
            case Moved(x, y):
                self._menu_has_focus = False
                bench.point_at(x, y)
            case Released():
                bench.release()
            case ButtonUp(button) if button in STROKE_BUTTONS:
                bench.release()
            case ButtonDown(button, modifiers):
                return self._press_button(button, modifiers)
            case Command.BACK:
                self._go_back()
            case Command() | Scrolled() if self._menu_has_focus:
                self.menu.handle(message)
            case Scrolled(down):
                self.toolbox.cycle_kind(down)
            case Command() if message in CURSOR_STEPS:
                bench.step_cursor(*CURSOR_STEPS[message])
        return False

    def _press_button(self, button: int | Pad, modifiers: int) -> bool:
        """Do what a key or a gamepad's button stands for here, and return whether it stands for anything."""
        bench = self.bench
        action: Action | None
        if modifiers & CTRL_OR_COMMAND:
            actions = self._ctrl_shift_actions if modifiers & key.MOD_SHIFT else self._ctrl_actions
            action = actions.get(button)
        elif button in ERASE_BUTTONS and self.toolbox.tool is Tool.SELECT and not bench.carried:
            action = bench.delete
        elif button in STROKE_BUTTONS and not self._menu_has_focus:
            bench.press(erasing=button in ERASE_BUTTONS)
            return True
        elif button in PAGE_STEPS and self._menu_has_focus:
            action = partial(self.menu.cycle_page, PAGE_STEPS[button])
        else:
            action = self._plain_actions.get(button)
        if action is None:
            return False
        bench.cancel()
        action()
        return True

    def _go_back(self) -> None:
        """Back out of one thing: what is carried, or else a motion's options, the selection, and at last the editor."""
        if self.bench.is_busy:
            self.bench.cancel()
            return
        if self.menu.page is Page.MOTION and self._motion_page.close_clause():
            return
        if self.bench.selection:
            self.bench.selection = Selection()
        else:
            saving.close(self, self.draft)

    def _switch_focus(self) -> None:
        self._menu_has_focus = not self._menu_has_focus

    def _open_page(self, page: Page) -> None:
        self._menu_has_focus = True
        self._motion_page.close_clause()
        self.menu.open(page)

    def _offer_stamps(self) -> None:
        self._menu_has_focus = False  # The arrows are going to move the stamp.
        self.app.push(StampGallery(self.bench))

    def _test_play(self) -> None:
        """Play the current level as it is now, saved or not."""
        # Translators: the name of the pack during a test play.
        pack = Pack("test", _("Test"), self.draft.levels)
        difficulty = DIFFICULTIES[self.app.settings.difficulty]
        match = Practice.start(pack, difficulty=difficulty, first_round=self.draft.index + 1)
        self.app.push(TestPlay(self.app, match, return_key=key.T))

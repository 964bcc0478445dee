"""This module turns pointing, pressing and dragging in the editor's grid into edits of a draft."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import dist
from typing import NamedTuple

from arkanoid.game.state.field import Point, cell_size
from arkanoid.game.state.levels.level import EMPTY, Level
from arkanoid.game.state.levels.parts import Part
from arkanoid.language import N_, _
from arkanoid.motion import clamp
from arkanoid.packs.editing import handles, motions, painting, selection
from arkanoid.packs.editing.cells import Cell, is_inside, part_name_at
from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.editing.handles import Handle
from arkanoid.packs.editing.repair import Refused
from arkanoid.packs.editing.selection import Clip, LevelWithSelection, Selection
from arkanoid.packs.editing.stamps import Stamp, stamped
from arkanoid.ui.editor.level_view import LEVEL_AREA, cell_at
from arkanoid.ui.editor.toolbox import Tool, Toolbox
from arkanoid.ui.shell.app import App
from arkanoid.ui.sound.cues import Interface

CHARMS_FIXED = N_("This level now drops only the charms that you place. To get random charms again, erase them all.")
CHARMS_RANDOM = N_("You have erased all charms, so this level drops random charms again.")
PUT_DOWN_ADVICE = N_("Point at where it should go. Then click or press Space. Press Esc to cancel.")
GRAB_DISTANCE = 14  # units from a handle's middle, within which a press takes hold of it
CLICK_DISTANCE = 3  # units that a handle may be moved without changing anything, as a click often slips


class Carried(NamedTuple):
    """This is something that follows the cursor, such as a paste. It changes nothing until it is put down."""

    put_at: Callable[[Cell], LevelWithSelection]  # This gives the result of putting it down, or raises Refused.
    advice: str  # what the toolbox says meanwhile, untranslated
    is_dragged: bool = False  # If so, releasing the button puts it down.
    starts_clockwork: bool = False  # If so, the preview runs once it is put down.
    handle: Handle | None = None  # the handle that is held, if that is what is carried


class Workbench:
    """The workbench holds the state of the work in progress: the cursor, the selection and the clipboard.

    A stroke is one press and drag with a tool. The mouse, the keys and a gamepad all act through the same cursor.
    """

    def __init__(self, app: App, draft: Draft) -> None:
        self.app = app
        self.draft = draft
        self.toolbox = Toolbox()
        self.cursor: Cell = (0, 0)
        self.carried: Carried | None = None
        self.clockwork_runs = False
        self.clockwork_seconds = 0.0  # how long the preview of the clockwork has been running
        self._clip: Clip | None = None
        self._mouse_point: tuple[float, float] | None = None  # in the field, if the mouse moved the cursor last
        self._extend_stroke: Callable[[Cell], None] | None = None  # This takes the stroke in progress on to a cell.
        self._selection = Selection()
        self._selection_level_index = draft.index
        self._carried_preview: LevelWithSelection | None = None  # This is made only when a frame needs it.
        self.why_not_here = ""  # why what is carried could not be put down where it was last shown

    @property
    def selection(self) -> Selection:
        """Return the selection. It is empty while another level is open than the one in which it was made."""
        return self._selection if self._selection_level_index == self.draft.index else Selection()

    @selection.setter
    def selection(self, selected: Selection) -> None:
        self._selection = selected
        self._selection_level_index = self.draft.index

    @property
    def selected_part(self) -> Part | None:
        return motions.selected_part(self.draft.level, self.selection)

    @property
    def shown(self) -> LevelWithSelection:
        """Return what to draw. While something is carried, that is the level as it would be with it put down."""
        if self.carried and not self._carried_preview:
            self._carried_preview = self._preview_at_cursor(self.carried)
        return self._carried_preview or LevelWithSelection(self.draft.level, self.selection)

    @property
    def handles(self) -> list[Handle]:
        """Return the handles to show. They are those of the selected parts, unless something else is going on."""
        holds_a_handle = self.carried and self.carried.handle
        if self.toolbox.tool is not Tool.SELECT or (self.is_busy and not holds_a_handle):
            return []
        return _handles_of_selection(self.shown)

    @property
    def active_handle(self) -> Handle | None:
        """Return which of the `handles` is being dragged, or else is under the mouse."""
        if self.carried and (held := self.carried.handle):
            return next((handle for handle in self.handles if handle.is_same_as(held)), None)
        return self._handle_near(self._mouse_point) if self._mouse_point else None

    def handle_at(self, x: float, y: float) -> Handle | None:
        """Return the handle that a press at a point of the screen would take hold of."""
        return self._handle_near((x - LEVEL_AREA.x, y - LEVEL_AREA.y))

    @property
    def is_busy(self) -> bool:
        """Return whether a stroke is in progress or something is being carried."""
        return bool(self._extend_stroke or self.carried)

    def edit(self, level: Level, gesture: object = None) -> None:
        """Replace the draft's current level. Tell the user if that turns the random charms off or on."""
        if bool(level.charms) != bool(self.draft.level.charms):
            self.app.toasts.say(_(CHARMS_FIXED if level.charms else CHARMS_RANDOM))
        self.draft.edit(level, gesture)

    def undo(self) -> None:
        self._step_through_history(self.draft.undo)

    def redo(self) -> None:
        self._step_through_history(self.draft.redo)

    def run_clockwork(self) -> None:
        self.clockwork_runs = True

    def stop_clockwork(self) -> None:
        """Stop the preview, and put every part back where it starts."""
        self.clockwork_runs = False
        self.clockwork_seconds = 0.0

    def toggle_clockwork(self) -> None:
        if self.clockwork_runs:
            self.stop_clockwork()
        else:
            self.run_clockwork()

    def point_at(self, x: float, y: float) -> None:
        """Move the cursor to the cell under a point of the screen. That cell may be outside the grid."""
        self._mouse_point = (x - LEVEL_AREA.x, y - LEVEL_AREA.y)
        self._move_cursor_to(cell_at(self.draft.level, x, y))

    def step_cursor(self, across: int, down: int) -> None:
        """Move the cursor as an arrow key does, keeping it inside the grid."""
        level = self.draft.level
        column, row = self.cursor
        column = int(clamp(column + across, 0, level.columns - 1))
        row = int(clamp(row + down, 0, level.rows - 1))
        self._mouse_point = None
        self._move_cursor_to((column, row))

    def press(self, erasing: bool) -> None:
        """Act on a press of the paint button, or of the erase button, at the cursor."""
        if self.carried:
            if erasing:
                self.cancel()
            else:
                self._put_down(self.carried)
            return
        self.stop_clockwork()
        if self.toolbox.tool is not Tool.SELECT:
            self._start_painting(erasing)
        elif erasing:
            self.selection = Selection()
        elif handle := self.active_handle:
            self._grab(handle)
        elif self._cursor_is_on_selection():
            self._lift_selection(is_dragged=True)
        else:
            self._start_selecting()

    def release(self) -> None:
        """End the stroke, or put down what is being dragged."""
        self._extend_stroke = None
        if self.carried and self.carried.is_dragged:
            self._put_down(self.carried)

    def cancel(self) -> None:
        """End the stroke, and stop carrying anything without putting it down."""
        self._extend_stroke = None
        self.carried = None
        self._carried_preview = None

    def pick_kind(self) -> None:
        """Choose the kind of brick or charm that is under the cursor to paint with."""
        if is_inside(self.draft.level, self.cursor):
            column, row = self.cursor
            grid = painting.layer_grid(self.draft.level, self.toolbox.layer)
            self.toolbox.choose_symbol(grid[row][column])

    def select_all(self) -> None:
        self.toolbox.tool = Tool.SELECT
        self.selection = selection.everything(self.draft.level)

    def move(self) -> None:
        """Lift the selection by its top left corner, so that it follows the cursor until it is put down."""
        self.cursor = selection.corner_of(self.draft.level, self._require_selection())
        self._lift_selection(is_dragged=False)

    @property
    def has_clip(self) -> bool:
        """Whether any bricks have been copied."""
        return self._clip is not None

    def copy(self) -> None:
        self._clip = selection.copy(self.draft.level, self._require_selection())
        self.app.toasts.say(_("Copied. You can paste it into any level."))

    def cut(self) -> None:
        self.copy()
        self.delete()

    def delete(self) -> None:
        self.edit(selection.delete(self.draft.level, self._require_selection()))
        self.selection = Selection()

    def paste(self) -> None:
        """Let what was last copied follow the cursor until it is put down."""
        clip = self._clip
        if not clip:
            raise Refused(_("Nothing has been copied yet."))
        level = self.draft.level
        self.toolbox.tool = Tool.SELECT
        if not is_inside(level, self.cursor):
            self.cursor = clip.corner
        self.carry(Carried(lambda cell: selection.paste(level, clip, cell), PUT_DOWN_ADVICE))

    def carry(self, carried: Carried) -> None:
        """Let something follow the cursor until it is put down or cancelled."""
        self.stop_clockwork()
        self.carried = carried
        self._carried_preview = None

    def carry_stamp(self, stamp: Stamp) -> None:
        """Let a stamp follow the cursor until it is put down."""
        level = self.draft.level
        toolbox = self.toolbox
        toolbox.tool = Tool.SELECT
        put_at = partial(stamped, level, stamp, brick=toolbox.brick_kind.symbol, mirror=toolbox.mirror)
        self.carry(Carried(put_at, PUT_DOWN_ADVICE, starts_clockwork=True))

    def _step_through_history(self, undo_or_redo: Callable[[], None]) -> None:
        """Undo or redo. A selected part stays selected wherever it ends up, and any other selection is dropped."""
        part = self.selected_part
        index = self.draft.index
        undo_or_redo()
        level = self.draft.level
        if part and index == self.draft.index and any(other.name == part.name for other in level.parts):
            self.selection = selection.of_part(level, part.name)
        else:
            self.selection = Selection()

    def _require_selection(self) -> Selection:
        """Return the selection. If there is none, switch to the tool that makes one, and raise Refused."""
        if not self.selection:
            self.toolbox.tool = Tool.SELECT
            raise Refused(_("First select something. Drag over it, or hold Space and use the arrow keys."))
        return self.selection

    def _move_cursor_to(self, cell: Cell) -> None:
        """Move the cursor, taking along the stroke or whatever is carried."""
        if self._extend_stroke:
            self._extend_stroke(cell)  # This comes first, as a stroke needs to know where the cursor was.
        has_moved = cell != self.cursor
        self.cursor = cell
        if self.carried and (has_moved or self.carried.handle):
            self._carried_preview = None

    def _preview_at_cursor(self, carried: Carried) -> LevelWithSelection:
        """Return the level with something put down at the cursor, or as it is if that would be refused."""
        self.why_not_here = ""
        try:
            return carried.put_at(self.cursor)
        except Refused as refusal:
            self.why_not_here = str(refusal)
            return LevelWithSelection(self.draft.level, self.selection)

    def _put_down(self, carried: Carried) -> None:
        """Put down what is carried. If that is refused, a drag is over, but anything else can be tried elsewhere."""
        if carried.is_dragged:
            self.cancel()
        result = carried.put_at(self.cursor)
        self.selection = result.selection
        self.cancel()
        self.app.sound.play(Interface.PAINT)
        self.edit(result.level)
        if carried.starts_clockwork:
            self.run_clockwork()

    def _handle_near(self, point: Point) -> Handle | None:
        """Return the handle that is nearest to a point of the field, if any is near enough to grab."""
        near = [handle for handle in self.handles if dist(handle.point, point) <= GRAB_DISTANCE]
        return min(near, key=lambda handle: dist(handle.point, point), default=None)

    def _grab(self, handle: Handle) -> None:
        """Start to drag a handle. It moves as far as the pointer does, so it does not jump when it is grabbed."""
        level = self.draft.level
        selected = self.selection
        start_x, start_y = start = self._pointer
        handle_x, handle_y = handle.point
        change = handles.with_part_and_twin if self.toolbox.mirror else motions.with_part
        level_with = lru_cache(maxsize=1)(partial(change, level))  # Most moves snap to the same numbers as the last.

        def put_at(_cell: Cell) -> LevelWithSelection:
            x, y = self._pointer
            if dist(start, (x, y)) < CLICK_DISTANCE:
                return LevelWithSelection(level, selected)
            part = handles.dragged(level, handle, (handle_x + x - start_x, handle_y + y - start_y))
            return LevelWithSelection(level_with(part), selected)

        self.carry(Carried(put_at, "", is_dragged=True, starts_clockwork=True, handle=handle))

    def _lift_selection(self, is_dragged: bool) -> None:
        """Start to carry the selection, held at the cursor."""
        level = self.draft.level
        selected = self.selection
        start = self.cursor

        def put_at(cell: Cell) -> LevelWithSelection:
            return selection.move(level, selected, selection.offset_between(start, cell))

        self.carry(Carried(put_at, "" if is_dragged else PUT_DOWN_ADVICE, is_dragged))

    @property
    def _pointer(self) -> Point:
        """Return the point of the field that is under the mouse, or after an arrow, the middle of the cursor's cell."""
        column, row = self.cursor
        width, height = cell_size(self.draft.level.columns, self.draft.level.rows)
        return self._mouse_point or ((column + 0.5) * width, (row + 0.5) * height)

    def _shape_brick_at_cursor(self) -> motions.ShapeBrick | None:
        return motions.shape_brick_at(self.draft.level, *self._pointer)

    def _selection_at_cursor(self) -> Selection:
        """Return what a click selects: the whole part under the cursor, or else that one cell."""
        level = self.draft.level
        shape_brick = self._shape_brick_at_cursor()
        name = shape_brick.part_name if shape_brick else part_name_at(level, self.cursor)
        if name == EMPTY:
            return selection.in_area(level, self.cursor, self.cursor)
        return selection.of_part(level, name)

    def _cursor_is_on_selection(self) -> bool:
        if shape_brick := self._shape_brick_at_cursor():
            selected_parts = selection.whole_parts(self.draft.level, self.selection)
            return any(part.name == shape_brick.part_name for part in selected_parts)
        return self.cursor in self.selection.cells

    def _start_selecting(self) -> None:
        """Select what is under the cursor, and start a stroke that selects a rectangle if the cursor moves."""
        level = self.draft.level
        start = self.cursor

        def extend_stroke(cell: Cell) -> None:
            if cell != self.cursor:
                self.selection = selection.in_area(level, start, cell)

        self.selection = self._selection_at_cursor()
        self._extend_stroke = extend_stroke

    def _start_painting(self, erasing: bool) -> None:
        """Paint at the cursor, and start a stroke that goes on painting. The whole stroke is one step of undo."""
        tool = self.toolbox.tool
        symbol = EMPTY if erasing or tool is Tool.ERASE else self.toolbox.kind.symbol
        painted_up_to = self._painter(symbol)
        gesture = object()

        def extend_stroke(cell: Cell) -> None:
            level = painted_up_to(cell)
            if level != self.draft.level:
                self.app.sound.play(Interface.ERASE if symbol == EMPTY else Interface.PAINT)
                self.edit(level, gesture)

        if not self.selected_part:
            self.selection = Selection()
        extend_stroke(self.cursor)
        self._extend_stroke = None if tool is Tool.FILL else extend_stroke

    def _painter(self, symbol: str) -> Callable[[Cell], Level]:
        """Return a function that gives the level as it is once a stroke that starts now has reached a cell."""
        tool = self.toolbox.tool
        layer = self.toolbox.layer
        mirror = self.toolbox.mirror
        before = self.draft.level
        start = self.cursor

        def paint_shape(_cell: Cell) -> Level:
            level = self.draft.level
            brick = self._shape_brick_at_cursor()
            return motions.paint_shape_brick(level, brick, symbol, layer) if brick else level

        if tool is Tool.RECTANGLE:
            return lambda cell: painting.paint_rectangle(before, start, cell, symbol, layer, mirror=mirror)
        if tool is Tool.FILL:
            return lambda _cell: painting.flood_fill(before, start, symbol, layer, mirror=mirror)
        if self._shape_brick_at_cursor():  # A stroke that starts on a ring or spoke leaves the grid alone.
            return paint_shape
        return lambda cell: painting.paint_line(self.draft.level, self.cursor, cell, symbol, layer, mirror=mirror)


@lru_cache(maxsize=1)
def _handles_of_selection(shown: LevelWithSelection) -> list[Handle]:
    return [handle for part in selection.whole_parts(*shown) for handle in handles.handles_of(shown.level, part)]

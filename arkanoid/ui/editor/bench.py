"""The hand at work on a draft: its cursor, its stroke, what it has selected and what it is carrying."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from arkanoid.game.state.field import cell_size
from arkanoid.game.state.levels.level import EMPTY, Level
from arkanoid.game.state.levels.parts import Part
from arkanoid.language import N_, _
from arkanoid.motion import clamp
from arkanoid.packs.editing import motions, painting, selection
from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.editing.repair import Cell, Refused, inside, name_at
from arkanoid.packs.editing.selection import Clip, Selection
from arkanoid.ui.editor import level_view
from arkanoid.ui.editor.toolbox import Tool, Toolbox
from arkanoid.ui.shell.app import App
from arkanoid.ui.sound.cues import Interface

CHARMS_FIXED = N_("This level now drops only the charms that you place. Erase them all to get random ones back.")
CHARMS_FREED = N_("With no charm placed, this level drops random ones again.")
PUT_DOWN = N_("Point at its place, then click or press Space. Esc gives up.")

Outcome = tuple[Level, Selection]
Point = tuple[float, float]


class Load(NamedTuple):
    """What follows the cursor, and changes nothing until it is put down."""

    at: Callable[[Cell], Outcome]
    advice: str
    dragged: bool = False  # letting go puts it down


class Bench:
    def __init__(self, app: App, draft: Draft) -> None:
        self.app, self.draft, self.toolbox = app, draft, Toolbox()
        self.cursor: Cell = (0, 0)
        self.clip: Clip | None = None
        self.load: Load | None = None
        self.running, self.clock = False, 0.0  # of the preview
        self._point: Point | None = None  # in the field, while the mouse leads
        self._stroke: Callable[[Cell], None] | None = None  # takes the stroke under way to a cell
        self._selected = draft.index, Selection()
        self._preview: Outcome | None = None

    @property
    def selection(self) -> Selection:
        index, selected = self._selected
        return selected if index == self.draft.index else Selection()

    @selection.setter
    def selection(self, selected: Selection) -> None:
        self._selected = self.draft.index, selected

    @property
    def part(self) -> Part | None:
        return motions.part_in(self.draft.level, self.selection)

    @property
    def shown(self) -> Outcome:
        return self._preview or (self.draft.level, self.selection)

    @property
    def busy(self) -> bool:
        return bool(self._stroke or self.load)

    def edit(self, level: Level, gesture: object = None) -> None:
        if bool(level.charms) != bool(self.draft.level.charms):
            self.app.toasts.say(_(CHARMS_FIXED if level.charms else CHARMS_FREED))
        self.draft.edit(level, gesture)

    def travel(self, undo_or_redo: Callable[[], None]) -> None:
        """A part stays selected, wherever that puts it."""
        part, index = self.part, self.draft.index
        undo_or_redo()
        level = self.draft.level
        name = part.name if part and index == self.draft.index else ""
        self.selection = selection.of_part(level, name) if name in (p.name for p in level.parts) else Selection()

    def run(self, running: bool) -> None:
        self.running, self.clock = running, self.clock if running else 0.0

    def point_at(self, x: float, y: float) -> None:
        self._point = x - level_view.LEVEL_AREA.x, y - level_view.LEVEL_AREA.y
        self._go_to(level_view.cell_at(self.draft.level, x, y))

    def step(self, across: int, down: int) -> None:
        level, (column, row) = self.draft.level, self.cursor
        self._point = None
        self._go_to((int(clamp(column + across, 0, level.columns - 1)), int(clamp(row + down, 0, level.rows - 1))))

    def press(self, erasing: bool) -> None:
        if self.load:
            self.give_up() if erasing else self._put_down(self.load)
            return
        self.run(False)
        if self.toolbox.tool is not Tool.SELECT:
            self._paint(erasing)
        elif erasing:
            self.selection = Selection()
        elif self._is_selected():
            self._lift(dragged=True)
        else:
            self._select()

    def release(self) -> None:
        self._stroke = None
        if self.load and self.load.dragged:
            self._put_down(self.load)

    def give_up(self) -> None:
        self._stroke = self.load = self._preview = None

    def pick(self) -> None:
        if inside(self.draft.level, self.cursor):
            self.toolbox.pick(painting.layer_grid(self.draft.level, self.toolbox.layer)[self.cursor[1]][self.cursor[0]])

    def select_all(self) -> None:
        self.toolbox.tool, self.selection = Tool.SELECT, selection.everything(self.draft.level)

    def move(self) -> None:
        self.cursor = selection.corner_of(self.draft.level, self._wanted())
        self._lift(dragged=False)

    def copy(self) -> None:
        self.clip = selection.copy(self.draft.level, self._wanted())
        self.app.toasts.say(_("Copied. Paste it in this level or another."))

    def cut(self) -> None:
        self.copy()
        self.delete()

    def delete(self) -> None:
        self.edit(selection.delete(self.draft.level, self._wanted()))
        self.selection = Selection()

    def paste(self) -> None:
        if not (clip := self.clip):
            raise Refused(_("Nothing has been copied yet."))
        level, self.toolbox.tool = self.draft.level, Tool.SELECT
        if not inside(level, self.cursor):
            self.cursor = clip.corner
        self.carry(Load(lambda cell: selection.paste(level, clip, cell), PUT_DOWN))

    def carry(self, load: Load) -> None:
        self.run(False)
        self.load = load
        self._show(load)

    def _wanted(self) -> Selection:
        if not self.selection:
            self.toolbox.tool = Tool.SELECT
            raise Refused(_("Select something first: drag over it, or hold Space and use the arrows."))
        return self.selection

    def _go_to(self, cell: Cell) -> None:
        if self._stroke:
            self._stroke(cell)
        moved, self.cursor = cell != self.cursor, cell
        if self.load and moved:
            self._show(self.load)

    def _show(self, load: Load) -> None:
        self._preview = None
        with suppress(Refused):  # it is told if it is put down here
            self._preview = load.at(self.cursor)

    def _put_down(self, load: Load) -> None:
        if load.dragged:
            self.give_up()
        level, self.selection = load.at(self.cursor)
        self.give_up()
        self.app.sound.play(Interface.PAINT)
        self.edit(level)

    def _lift(self, dragged: bool) -> None:
        level, selected, (column, row) = self.draft.level, self.selection, self.cursor
        advice = "" if dragged else PUT_DOWN
        self.carry(Load(lambda to: selection.move(level, selected, (to[0] - column, to[1] - row)), advice, dragged))

    def _seat(self) -> motions.Seat | None:
        level, (column, row) = self.draft.level, self.cursor
        width, height = cell_size(level.columns, level.rows)
        return motions.seat_at(level, *self._point or ((column + 0.5) * width, (row + 0.5) * height))

    def _pointed_at(self) -> Selection:
        """A whole part, or else one cell."""
        level, seat = self.draft.level, self._seat()
        name = seat.part if seat else name_at(level, self.cursor)
        return selection.in_area(level, self.cursor, self.cursor) if name == EMPTY else selection.of_part(level, name)

    def _is_selected(self) -> bool:
        seat, whole = self._seat(), selection.whole_parts(self.draft.level, self.selection)
        return any(part.name == seat.part for part in whole) if seat else self.cursor in self.selection.cells

    def _select(self) -> None:
        level, start = self.draft.level, self.cursor

        def stroke(cell: Cell) -> None:
            if cell != self.cursor:
                self.selection = selection.in_area(level, start, cell)

        self.selection, self._stroke = self._pointed_at(), stroke

    def _paint(self, erasing: bool) -> None:
        draft, toolbox, gesture = self.draft, self.toolbox, object()
        tool, layer, mirror = toolbox.tool, toolbox.layer, toolbox.mirror
        symbol = EMPTY if erasing or tool is Tool.ERASE else toolbox.kind.symbol
        before, start = draft.level, self.cursor
        on_shapes = tool in (Tool.PAINT, Tool.ERASE) and self._seat()

        def stroke(cell: Cell) -> None:
            if on_shapes:
                level = motions.paint_seat(draft.level, seat, symbol, layer) if (seat := self._seat()) else draft.level
            elif tool is Tool.RECTANGLE:
                level = painting.paint_rectangle(before, start, cell, symbol, layer, mirror=mirror)
            elif tool is Tool.FILL:
                level = painting.flood_fill(before, start, symbol, layer, mirror=mirror)
            else:
                level = painting.paint_line(draft.level, self.cursor, cell, symbol, layer, mirror=mirror)
            if level != draft.level:
                self.app.sound.play(Interface.ERASE if symbol == EMPTY else Interface.PAINT)
                self.edit(level, gesture)

        self.selection = Selection() if not self.part else self.selection
        stroke(start)
        self._stroke = None if tool is Tool.FILL else stroke

"""This is the Motion page of the editor's menu, on which the selected bricks are made to move.

Bricks that move as one are a part. A clause is one thing that a part does or has, such as a slide or its rings. An
option is one of a clause's numbers or switches. A shape is a ring or a set of spokes.
"""

from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from functools import partial
from typing import Any, NamedTuple

from arkanoid.game.state.levels.level import EMPTY
from arkanoid.game.state.levels.parts import Part, Ring, Spokes
from arkanoid.language import N_, NP_, _, pgettext
from arkanoid.packs.editing import motions, selection
from arkanoid.packs.editing.cells import Cell, hub_of
from arkanoid.packs.editing.motions import Clause, ShapeBrick
from arkanoid.packs.editing.painting import Layer
from arkanoid.packs.editing.repair import Refused
from arkanoid.packs.editing.selection import LevelWithSelection, Selection
from arkanoid.ui.editor.options import HUB_COLUMN, HUB_ROW, OPTION_TEXTS, OptionText
from arkanoid.ui.editor.panel import command_row, cycle_choice, on_off_label
from arkanoid.ui.editor.toolbox import KINDS, Tool
from arkanoid.ui.editor.workbench import Carried, Workbench
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.words.kinds import name_of


class RowText(NamedTuple):
    """This is the label of a menu row and the note that explains it, both untranslated."""

    label: str
    note: str


CLAUSE_TEXTS = {  # by the name of the field in Part
    "slide": RowText(NP_("motion", "Slide"), N_("The part moves along a straight line, and comes back.")),
    "turn": RowText(NP_("motion", "Turn"), N_("The part turns around a point, which is called its hub.")),
    "swing": RowText(
        NP_("motion", "Swing"), N_("The part swings from side to side. It hangs from a point, which is called its hub.")
    ),
    "shutter": RowText(N_("Shutter"), N_("The bricks open and close. While they are open, the ball goes through.")),
    "hangers": RowText(
        N_("Hang from a brick"), N_("When that brick breaks, the part falls and breaks what is under it.")
    ),
    "rings": RowText(N_("Rings"), N_("Add a circle of bricks. You can paint them like other bricks.")),
    "spokes": RowText(
        N_("Spokes"), N_("Add straight arms of bricks, as in a bicycle wheel. One arm alone makes a clock hand.")
    ),
}
HOOK_ADVICE = N_("Point at the brick that should hold it. Then click or press Space. Press Esc to cancel.")
SHAPE_CLAUSES = ("rings", "spokes")
CLAUSES_WITH_A_HUB = ("turn", "swing", *SHAPE_CLAUSES)
HUB_STEP = 0.5  # columns or rows


class MotionPage:
    """The page first lists all the clauses. Choosing one opens it, and the page then lists that clause's options."""

    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._open_clause = ""  # the name of a field of Part, or "" for the list of clauses
        self._shape_number = 0  # which of the part's rings, or of its sets of spokes, is shown
        self._brick_position = 0  # which of that shape's bricks is shown

    def close_clause(self) -> bool:
        """Go back to the list of clauses. Return whether a clause was open."""
        was_open = bool(self._open_clause)
        self._open_clause = ""
        return was_open

    def items(self) -> list[Item]:
        """Return the page's rows. An open clause is closed if the selected part no longer has it."""
        part = self._bench.selected_part
        if part and self._open_clause and getattr(part, self._open_clause):
            return self._open_clause_rows(part, self._open_clause)
        self.close_clause()
        return list(self._clause_list_rows(part))

    def _clause_list_rows(self, part: Part | None) -> Iterator[Item]:
        """Yield the rows that choose a part, open its clauses, link it to other parts and run the preview."""
        bench = self._bench
        yield Item(
            # Translators: of the clockwork.
            _("Part"),
            value=lambda: self._part_label(part),
            adjust=self._select_next_part,
            note=_("The bricks of a part move together. Select bricks or an empty place, then choose a motion."),
        )
        for clause, text in CLAUSE_TEXTS.items():
            value = on_off_label(True) if part and getattr(part, clause) else "+"
            yield command_row(_(text.label), partial(self._open, clause), value, _(text.note))
        yield self._link_row(
            part, "on", _("Carried by"), _("Another part carries this one. This part can still have its own motion.")
        )
        yield self._link_row(
            part, "driver", _("Turned by"), _("Another part turns this one, as one gear turns the next.")
        )
        if part and part.on:
            yield Item(
                _("Stay upright"),
                value=lambda: on_off_label(part.upright),
                adjust=lambda _steps: self._change(part, upright=not part.upright),
                note=_("The part does not tilt while another part carries it around."),
            )
        if part:
            yield command_row(
                _("Remove all motion"),
                lambda: bench.edit(motions.without_part(bench.draft.level, part.name)),
                note=_("The bricks stand still again. Any rings and spokes are deleted."),
            )
        yield Item(
            _("Preview"),
            value=lambda: on_off_label(bench.clockwork_runs),
            adjust=lambda _steps: bench.toggle_clockwork(),
            note=_("Show how the parts move. You can also press P at any time."),
        )

    def _part_label(self, part: Part | None) -> str:
        """Return the selected part's name, or "New" for a selection that is not a part yet, or "None"."""
        if part:
            return part.name
        return pgettext("part", "New") if self._bench.selection else _none_label()

    def _link_row(self, part: Part | None, field: str, label: str, note: str) -> Item:
        """Return a row that chooses the part which carries or drives this one. `field` is "on" or "driver"."""
        leader = getattr(part, field) if part else ""
        return Item(label, value=lambda: leader or _none_label(), adjust=partial(self._link, field), note=note)

    def _open_clause_rows(self, part: Part, clause: str) -> list[Item]:
        """Return the rows for one clause: a way back, its options, and a way to remove it."""
        if clause == "hangers":
            rows = [command_row(_("Add or remove a hook"), partial(self._open, clause, add_another=True))]
            remove = partial(self._change, part, hangers=())
        elif clause in SHAPE_CLAUSES:
            count = len(getattr(part, clause))
            self._shape_number %= count
            index = self._shape_number  # in the part's `shapes`, where the spokes follow the rings
            if clause == "spokes":
                index += len(part.rings)
            rows = [self._shape_choice_row(count), *self._shape_rows(part, index)]
            remove = partial(self._replace_part, motions.with_shape(part, index, None))
        else:
            rows = _option_rows(getattr(part, clause), lambda changed: self._change(part, **{clause: changed}))
            remove = partial(self._change, part, **{clause: None})
        if clause in CLAUSES_WITH_A_HUB:
            rows += self._hub_rows(part)
        title = Item(_(CLAUSE_TEXTS[clause].label), self.close_clause, lambda: _("Back"))
        return [title, *rows, command_row(_("Remove"), remove)]

    def _hub_rows(self, part: Part) -> list[Item]:
        """Return the two rows that move the point about which a part turns."""
        column, row = hub_of(self._bench.draft.level, part.name)

        def shift(across: int, down: int) -> None:
            self._change(part, hub=(round(column + across * HUB_STEP, 6), round(row + down * HUB_STEP, 6)))

        return [
            _option_row(HUB_COLUMN, column, lambda steps: shift(steps, 0)),
            _option_row(HUB_ROW, row, lambda steps: shift(0, steps)),
        ]

    def _shape_choice_row(self, count: int) -> Item:
        """Return the row that steps through a part's rings or sets of spokes. A step past the last adds one."""

        def choose(steps: int) -> None:
            if self._shape_number + steps == count:
                self._open(self._open_clause, add_another=True)
            else:
                self._shape_number = max(self._shape_number + steps, 0)

        return Item(
            pgettext("which ring, or which set of spokes", "Number"),
            value=lambda: f"{self._shape_number + 1} / {count}",
            adjust=choose,
            note=_("A part can have several. To add one, go past the last one."),
        )

    def _shape_rows(self, part: Part, index: int) -> Iterator[Item]:
        """Yield the rows for one of a part's `shapes`: its length, its options, and one of its bricks."""
        shape = part.shapes[index]
        self._brick_position %= len(shape.bricks)

        def replace_shape(changed: Ring | Spokes) -> None:
            self._replace_part(motions.with_shape(part, index, changed))

        def choose_brick(steps: int) -> None:
            self._brick_position += steps

        yield Item(
            _("Bricks"),
            value=lambda: str(len(shape.bricks)),
            adjust=lambda steps: replace_shape(motions.lengthened(shape, steps)),
        )
        yield from _option_rows(shape, replace_shape)
        yield Item(
            _("Chosen brick"),
            value=lambda: f"{self._brick_position + 1} / {len(shape.bricks)}",
            adjust=choose_brick,
            note=_("Choose one of the bricks. The next two rows change it."),
        )
        brick = ShapeBrick(part.name, index, self._brick_position)
        yield self._shape_brick_row(_("Brick"), brick, shape.bricks, "bricks")
        yield self._shape_brick_row(_("Charm"), brick, shape.charms, "charms")

    def _shape_brick_row(self, label: str, brick: ShapeBrick, symbols: str, layer: Layer) -> Item:
        """Return a row that chooses the kind of one brick of a shape, or its charm. `symbols` are the shape's."""
        bench = self._bench
        kinds = {kind.symbol: kind for kind in KINDS[layer]}
        symbol = symbols[brick.position] if brick.position < len(symbols) else EMPTY

        def adjust(steps: int) -> None:
            next_symbol = cycle_choice([EMPTY, *kinds], symbol, steps)
            bench.edit(motions.paint_shape_brick(bench.draft.level, brick, next_symbol, layer))

        return Item(label, value=lambda: name_of(kinds[symbol]) if symbol in kinds else _none_label(), adjust=adjust)

    def _select_next_part(self, steps: int) -> None:
        """Step the selection through the level's parts, with nothing selected between the last and the first."""
        bench = self._bench
        level = bench.draft.level
        if not level.parts:
            return
        selected = bench.selected_part
        names = ["", *(part.name for part in level.parts)]
        name = cycle_choice(names, selected.name if selected else "", steps)
        bench.selection = selection.of_part(level, name) if name else Selection()

    def _open(self, clause: str, add_another: bool = False) -> None:
        """Make the selection a part, give it the clause if it lacks it, and show that clause's options."""
        bench = self._bench
        if not bench.selection:
            bench.toolbox.tool = Tool.SELECT  # The next line will refuse, and ask the user to select something.
        level, part = motions.make_into_part(bench.draft.level, bench.selection)
        selected = selection.of_part(level, part.name)
        brick = bench.toolbox.brick_kind.symbol
        if clause not in SHAPE_CLAUSES and not getattr(part, clause):
            part = motions.with_something_to_move(level, part, brick)

        def hang_from(cell: Cell) -> LevelWithSelection:
            return LevelWithSelection(motions.toggle_hook(level, part, cell), selected)

        if getattr(part, clause) and not add_another:
            bench.edit(level)
        elif clause == "hangers":
            bench.carry(Carried(hang_from, HOOK_ADVICE))
            return
        else:
            changed = motions.with_new_clause(level, part, clause, brick)
            bench.edit(motions.with_part(level, changed))
            self._shape_number = -1  # This wraps round to the last shape, which is the new one.
        bench.selection = selected
        self._open_clause = clause
        bench.run_clockwork()

    def _link(self, field: str, steps: int) -> None:
        """Make the selection a part, and step its carrier or driver through the parts that are possible."""
        bench = self._bench
        level, part = motions.make_into_part(bench.draft.level, bench.selection)
        leaders = motions.possible_leaders(level, part.name)
        if not leaders:
            raise Refused(_("Make another part first, for this one to follow."))
        part = motions.with_something_to_move(level, part, bench.toolbox.brick_kind.symbol)
        changes: dict[str, Any] = {field: cycle_choice(["", *leaders], getattr(part, field), steps)}
        bench.edit(motions.with_part(level, replace(part, **changes)))
        bench.selection = selection.of_part(level, part.name)
        bench.run_clockwork()

    def _change(self, part: Part, **changes: Any) -> None:
        self._replace_part(replace(part, **changes))

    def _replace_part(self, part: Part) -> None:
        """Put a changed part into the level, and run the preview to show the change."""
        self._bench.edit(motions.with_part(self._bench.draft.level, part))
        self._bench.run_clockwork()


def _option_rows(clause: Clause, on_change: Callable[[Clause], None]) -> list[Item]:
    """Return a row for each number and switch of a clause."""

    def row(option: str) -> Item:
        def adjust(steps: int) -> None:
            on_change(motions.with_option_changed(clause, option, steps))

        return _option_row(OPTION_TEXTS[option], getattr(clause, option), adjust)

    return [row(field.name) for field in fields(clause) if field.name in OPTION_TEXTS]


def _option_row(text: OptionText, value: float, adjust: Callable[[int], None]) -> Item:
    return Item(_(text.label), value=lambda: text.write(value), adjust=adjust, note=_(text.note))


def _none_label() -> str:
    return pgettext("part, brick or charm", "None")

"""The menu's page for clockwork: what the selected part does, and under that the numbers of each motion."""

from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from functools import partial
from typing import Any

from arkanoid.game.state.levels.level import EMPTY
from arkanoid.game.state.levels.parts import Part, Ring, Spokes
from arkanoid.language import N_, NP_, _, pgettext
from arkanoid.packs.editing import motions, selection
from arkanoid.packs.editing.painting import Layer
from arkanoid.packs.editing.repair import Refused, hub_of
from arkanoid.ui.editor.bench import Bench, Load
from arkanoid.ui.editor.pages import following
from arkanoid.ui.editor.panel import command, switch
from arkanoid.ui.editor.toolbox import KINDS, Tool
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.words.kinds import name_of

CLAUSES = {  # by their fields in Part
    "slide": (NP_("motion", "Slide"), N_("There and back again.")),
    "turn": (NP_("motion", "Turn"), N_("Round its hub.")),
    "swing": (NP_("motion", "Swing"), N_("From the ceiling, or from its hub.")),
    "shutter": (N_("Shutter"), N_("Its bricks turn edge-on, and let the pearl through.")),
    "hangers": (N_("Hang from a brick"), N_("It falls when that brick breaks, and smashes what is under it.")),
    "rings": (N_("Rings"), N_("Bricks in a circle round the hub. Paint on them as on any others.")),
    "spokes": (N_("Spokes"), N_("Arms of bricks from the hub. One is a clock's hand.")),
}
OPTIONS = {
    "right": (NP_("distance of a slide", "Right"), N_("In columns. Below zero it goes left.")),
    "down": (NP_("distance of a slide", "Down"), N_("In rows. Below zero it goes up.")),
    # Translators: a motion repeats every so many beats.
    "every": (N_("Every"), N_("The beats that it takes to come back. A beat is half a second.")),
    # Translators: a pause.
    "rest": (N_("Rest"), N_("The beats that it waits at each end.")),
    # Translators: a delay.
    "late": (N_("Late"), N_("The beats by which it lags.")),
    "clockwise": (N_("Clockwise"), N_("Which way it turns.")),
    "ticking": (N_("Ticking"), N_("It takes a step on each beat.")),
    "degrees": (N_("Degrees"), N_("To each side. Below zero it starts leftwards.")),
    "shut": (N_("Shut for"), N_("In beats. A beat is half a second.")),
    "open": (N_("Open for"), N_("In beats. A beat is half a second.")),
    "count": (N_("Arms"), N_("They are spaced evenly.")),
    "radius": (N_("Radius"), N_("In rows from the hub.")),
    "angle": (N_("Angle"), N_("Of the first, in degrees from twelve o'clock.")),
}
HOOK_ADVICE = N_("Point at the brick that holds it, then click or press Space. Esc gives up.")
HUB_STEP = 0.5


class MotionPage:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._clause = ""  # whose numbers are open
        self._shape = self._place = 0  # which ring or spokes, and which of its bricks

    def back(self) -> bool:
        """Whether there was anything to go back from."""
        was, self._clause = self._clause, ""
        return bool(was)

    def items(self) -> list[Item]:
        bench, part = self._bench, self._bench.part
        preview = Item(
            _("Preview"),
            value=lambda: switch(bench.running),
            adjust=lambda _by: bench.run(not bench.running),
            note=_("P starts and stops it from anywhere."),
        )
        if not (part and self._clause and getattr(part, self._clause)):
            self._clause = ""
            return [*self._overview(part), preview]
        if self._clause == "hangers":
            rows = [command(_("Add or remove a hook"), partial(self._open, "hangers", anew=True))]
            remove = partial(self._set, replace(part, hangers=()))
        elif self._clause in ("rings", "spokes"):
            shapes = getattr(part, self._clause)
            self._shape %= len(shapes)
            index = self._shape + len(part.rings) * (self._clause == "spokes")
            rows = list(self._shape_rows(part, index, len(shapes)))
            remove = partial(self._set, motions.with_shape(part, index, None))
        else:
            rows = self._numbers(getattr(part, self._clause), lambda new: self._change(part, **{self._clause: new}))
            remove = partial(self._change, part, **{self._clause: None})
        if self._clause in ("turn", "swing", "rings", "spokes"):
            rows += self._hub_rows(part)
        title = Item(_(CLAUSES[self._clause][0]), self.back, lambda: _("Back"))
        return [title, *rows, command(_("Remove"), remove)]

    def _overview(self, part: Part | None) -> Iterator[Item]:
        bench = self._bench
        yield Item(
            # Translators: of the clockwork.
            _("Part"),
            value=lambda: (
                part.name
                if part
                else pgettext("part", "New")
                if bench.selection
                else pgettext("part, brick or charm", "None")
            ),
            adjust=self._choose_part,
            note=_("Bricks that move as one. Select bricks, or an empty place for a wheel, and choose a motion."),
        )
        for clause, (label, note) in CLAUSES.items():
            value = switch(True) if part and getattr(part, clause) else "+"
            yield command(_(label), partial(self._open, clause), value, _(note))
        for label, link, note in (
            (_("Carried by"), "on", _("It rides on another part, and adds its own motion.")),
            (_("Driven by"), "driver", _("Another part turns it, as one cog turns the next.")),
        ):
            name = getattr(part, link, "") or pgettext("part, brick or charm", "None")
            yield Item(label, value=partial(str, name), adjust=partial(self._link, link), note=note)
        if part and part.on:
            yield Item(
                _("Upright"),
                value=lambda: switch(part.upright),
                adjust=lambda _by: self._change(part, upright=not part.upright),
                note=_("It stays level while it is carried round."),
            )
        if part:
            yield command(
                _("Take apart"),
                lambda: bench.edit(motions.without_part(bench.draft.level, part.name)),
                note=_("Its bricks stand still again, and its rings and spokes go."),
            )

    def _numbers(self, clause: Any, keep: Callable[[Any], None]) -> list[Item]:
        def row(option: str) -> Item:
            value, (label, note) = getattr(clause, option), OPTIONS[option]
            text = switch(value) if isinstance(value, bool) else f"{value + 0:g}"
            return Item(_(label), None, lambda: text, lambda by: keep(motions.adjusted(clause, option, by)), _(note))

        return [row(option.name) for option in fields(clause) if option.name in OPTIONS]

    def _hub_rows(self, part: Part) -> list[Item]:
        column, row = hub_of(self._bench.draft.level, part.name)

        def shift(across: int, down: int) -> None:
            self._change(part, hub=(round(column + across * HUB_STEP, 6), round(row + down * HUB_STEP, 6)))

        return [
            Item(_("Hub's column"), value=lambda: f"{column:g}", adjust=lambda by: shift(by, 0)),
            Item(_("Hub's row"), value=lambda: f"{row:g}", adjust=lambda by: shift(0, by)),
        ]

    def _shape_rows(self, part: Part, index: int, count: int) -> Iterator[Item]:
        shape = part.shapes[index]
        self._place %= len(shape.bricks)

        def keep(new: Ring | Spokes) -> None:
            self._set(motions.with_shape(part, index, new))

        def choose_shape(by: int) -> None:
            if self._shape + by == count:
                self._open(self._clause, anew=True)
            else:
                self._shape = max(self._shape + by, 0)

        yield Item(
            # Translators: ring or set of spokes.
            _("Which"),
            None,
            lambda: f"{self._shape + 1} / {count}",
            choose_shape,
            _("Go past the last to add one."),
        )
        yield Item(_("Bricks"), None, lambda: str(len(shape.bricks)), lambda by: keep(motions.lengthened(shape, by)))
        yield from self._numbers(shape, keep)
        yield Item(
            # Translators: a noun: a position in the ring.
            _("Place"),
            value=lambda: f"{self._place + 1} / {len(shape.bricks)}",
            adjust=lambda by: setattr(self, "_place", self._place + by),
            note=_("Which of its bricks the next two rows change."),
        )
        seat = motions.Seat(part.name, index, self._place)
        yield self._seat_row(_("Brick"), seat, shape.bricks, "bricks")
        yield self._seat_row(_("Charm"), seat, shape.charms, "charms")

    def _seat_row(self, label: str, seat: motions.Seat, symbols: str, layer: Layer) -> Item:
        bench, kinds = self._bench, {kind.symbol: kind for kind in KINDS[layer]}
        symbol = symbols[seat.place : seat.place + 1] or EMPTY

        def adjust(by: int) -> None:
            bench.edit(motions.paint_seat(bench.draft.level, seat, following([EMPTY, *kinds], symbol, by), layer))

        return Item(
            label,
            value=lambda: name_of(kinds[symbol]) if symbol in kinds else pgettext("part, brick or charm", "None"),
            adjust=adjust,
        )

    def _choose_part(self, by: int) -> None:
        bench, level = self._bench, self._bench.draft.level
        if level.parts:
            name = following(["", *(part.name for part in level.parts)], bench.part.name if bench.part else "", by)
            bench.selection = selection.of_part(level, name) if name else selection.Selection()

    def _open(self, clause: str, anew: bool = False) -> None:
        """A motion that the selection lacks is given to it."""
        bench = self._bench
        bench.toolbox.tool = bench.toolbox.tool if bench.selection else Tool.SELECT
        level, part = motions.gathered(bench.draft.level, bench.selection)
        selected = selection.of_part(level, part.name)
        if getattr(part, clause) and not anew:
            bench.edit(level)
        elif clause == "hangers":
            bench.carry(Load(lambda cell: (motions.hooked(level, part, cell), selected), HOOK_ADVICE))
            return
        else:
            changed = motions.started(level, part, clause, bench.toolbox.brick.symbol)
            bench.edit(motions.with_part(level, changed))
            self._shape = -1
        bench.selection, self._clause = selected, clause
        bench.run(True)

    def _link(self, link: str, by: int) -> None:
        bench = self._bench
        level, part = motions.gathered(bench.draft.level, bench.selection)
        if not (leaders := motions.may_lead(level, part.name)):
            raise Refused(_("Make another part first, for this one to follow."))
        changes: dict[str, Any] = {link: following(["", *leaders], getattr(part, link), by)}
        bench.edit(motions.with_part(level, replace(part, **changes)))
        bench.selection = selection.of_part(level, part.name)
        bench.run(True)

    def _change(self, part: Part, **changes: Any) -> None:
        self._set(replace(part, **changes))

    def _set(self, part: Part) -> None:
        self._bench.edit(motions.with_part(self._bench.draft.level, part))
        self._bench.run(True)

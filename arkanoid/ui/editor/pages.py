"""The rows of the menu's pages for the level, for editing it, and for the pack."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.kinds.pests import PESTS
from arkanoid.game.state.kind import Kind
from arkanoid.game.state.levels.level import FLOORS
from arkanoid.language import _, pgettext
from arkanoid.packs.editing import painting
from arkanoid.packs.editing.mirroring import mirror_level
from arkanoid.packs.format.limits import MAX_NAME_LENGTH
from arkanoid.ui.editor import saving
from arkanoid.ui.editor.bench import Bench
from arkanoid.ui.editor.overview import Overview
from arkanoid.ui.editor.panel import command, ctrl, switch
from arkanoid.ui.editor.toolbox import TOOL_NAMES, Tool
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.text_entry import TextEntry
from arkanoid.ui.words.kinds import FLOORS as FLOOR_NAMES
from arkanoid.ui.words.kinds import name_of

T = TypeVar("T")


def following(choices: Sequence[T], chosen: T, by: int) -> T:
    return choices[(choices.index(chosen) + by) % len(choices)]


def level_page(bench: Bench) -> list[Item]:
    draft = bench.draft
    level = draft.level

    def change(**changes: Any) -> None:
        bench.edit(replace(draft.level, **changes))

    def resize(across: int, down: int) -> None:
        bench.edit(painting.resize(level, level.columns + across, level.rows + down))

    def chooser(label: str, detail: str, kinds: Mapping[str, Kind], note: str) -> Item:
        chosen = getattr(level, detail)
        return Item(
            label,
            value=lambda: name_of(kinds[chosen]) if chosen else pgettext("pest or boss", "None"),
            adjust=lambda by: change(**{detail: following(["", *kinds], chosen, by)}),
            note=note,
        )

    def ask_name() -> None:
        _ask(bench, _("Name"), _("The level's name"), level.name, lambda entered: change(name=entered or level.name))

    def ask_author() -> None:
        _ask(bench, _("Author"), _("The level's author"), level.author, lambda entered: change(author=entered))

    return [
        _level_row(bench),
        Item(_("Name"), ask_name, lambda: level.name),
        Item(_("Author"), ask_author, lambda: level.author or "-"),
        Item(_("Columns"), value=lambda: str(level.columns), adjust=lambda by: resize(by, 0)),
        Item(_("Rows"), value=lambda: str(level.rows), adjust=lambda by: resize(0, by)),
        Item(
            _("Floor"),
            value=lambda: _(FLOOR_NAMES[level.floor]) if level.floor else _("Automatic"),
            adjust=lambda by: change(floor=(level.floor + by) % (FLOORS + 1)),
            note=_("It sets the backdrop, the music, the pearl's speed and the random charms."),
        ),
        chooser(_("Pest"), "pest", PESTS, _("What the nests hatch.")),
        chooser(_("Boss"), "boss", BOSSES, _("The red box is its reach: it passes over any brick there.")),
    ]


def edit_page(bench: Bench, give_motion: Callable[[], None]) -> list[Item]:
    toolbox = bench.toolbox
    return [
        Item(
            _("Tool"),
            value=lambda: _(TOOL_NAMES[toolbox.tool]),
            adjust=lambda by: setattr(toolbox, "tool", following(list(Tool), toolbox.tool, by)),
        ),
        Item(_("Mirror"), value=lambda: switch(toolbox.mirror), adjust=lambda _by: toolbox.switch_mirror()),
        command(_("Select all"), bench.select_all, ctrl("A")),
        command(
            pgettext("editor", "Move"), bench.move, "G", _("Or drag the selection. Its charms and motions go with it.")
        ),
        command(_("Cut"), bench.cut, ctrl("X")),
        command(_("Copy"), bench.copy, ctrl("C")),
        command(_("Paste"), bench.paste, ctrl("V"), _("In any level of the pack, with its charms and motions.")),
        command(_("Delete"), bench.delete, _("Del")),
        command(_("Give it a motion"), give_motion, "3"),
        command(
            _("Copy left to right"),
            lambda: bench.edit(mirror_level(bench.draft.level)),
            note=_("The right half becomes the reflection of the left, motions and all."),
        ),
    ]


def pack_page(bench: Bench) -> list[Item]:
    app, draft = bench.app, bench.draft

    def ask_name() -> None:
        draft.check_renaming()
        _ask(bench, _("Pack's name"), _("What the game calls this pack"), draft.name, draft.rename)

    return [
        Item(_("Pack's name"), ask_name, lambda: draft.name),
        command(_("All levels"), lambda: app.push(Overview(app, draft)), "O", _("See them all, and reorder them.")),
        _level_row(bench),
        Item(
            _("Reorder"),
            value=lambda: pgettext("editor", "Move"),
            adjust=draft.move,
            note=_("Play this level earlier or later."),
        ),
        command(_("Add a level"), draft.add, ctrl("N")),
        command(_("Duplicate"), draft.duplicate, ctrl("D")),
        command(_("Delete this level"), draft.delete),
        command(_("Export a zip"), lambda: saving.export(app, draft), ctrl("E"), _("One file to give to a friend.")),
    ]


def _level_row(bench: Bench) -> Item:
    draft = bench.draft
    return Item(_("Level"), value=lambda: f"{draft.index + 1} / {len(draft.levels)}", adjust=draft.turn)


def _ask(bench: Bench, title: str, prompt: str, text: str, keep: Callable[[str], None]) -> None:
    bench.app.push(TextEntry(bench.app, title, prompt, text, MAX_NAME_LENGTH, keep))

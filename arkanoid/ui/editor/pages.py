"""These functions make the rows of three pages of the editor's menu: Level, Edit and Pack."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.kinds.pests import PESTS
from arkanoid.game.state.kind import Kind
from arkanoid.game.state.levels.level import FLOORS
from arkanoid.language import _, pgettext
from arkanoid.packs.editing import painting
from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.editing.mirroring import mirror_level
from arkanoid.packs.format.limits import MAX_NAME_LENGTH
from arkanoid.ui.editor import clipboard, saving
from arkanoid.ui.editor.overview import Overview
from arkanoid.ui.editor.panel import command_row, ctrl_label, cycle_choice, on_off_label
from arkanoid.ui.editor.toolbox import STAMPS_KEY, TOOL_NAMES, Tool
from arkanoid.ui.editor.workbench import Workbench
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.text_entry import TextEntry
from arkanoid.ui.words.kinds import FLOORS as FLOOR_NAMES
from arkanoid.ui.words.kinds import name_of


def level_page(bench: Workbench) -> list[Item]:
    """Return the rows for the current level's name, author, size, floor, pest and boss."""
    level = bench.draft.level

    def change(**changes: Any) -> None:
        bench.edit(replace(bench.draft.level, **changes))

    def resize(extra_columns: int, extra_rows: int) -> None:
        bench.edit(painting.resize(level, level.columns + extra_columns, level.rows + extra_rows))

    def kind_row(label: str, field: str, kinds: Mapping[str, Kind], note: str) -> Item:
        """Return a row that sets a field of the level to the key of one of these kinds, or to none."""
        chosen = getattr(level, field)
        return Item(
            label,
            value=lambda: name_of(kinds[chosen]) if chosen else pgettext("pest or boss", "None"),
            adjust=lambda steps: change(**{field: cycle_choice(["", *kinds], chosen, steps)}),
            note=note,
        )

    def ask_name() -> None:
        _ask_text(
            bench, _("Name"), _("Type a name for this level"), level.name, lambda text: change(name=text or level.name)
        )

    def ask_author() -> None:
        _ask_text(bench, _("Author"), _("Type who made this level"), level.author, lambda text: change(author=text))

    return [
        _current_level_row(bench.draft),
        Item(_("Name"), ask_name, lambda: level.name),
        Item(_("Author"), ask_author, lambda: level.author or "-"),
        Item(_("Columns"), value=lambda: str(level.columns), adjust=lambda steps: resize(steps, 0)),
        Item(_("Rows"), value=lambda: str(level.rows), adjust=lambda steps: resize(0, steps)),
        Item(
            _("Floor"),
            value=lambda: _(FLOOR_NAMES[level.floor]) if level.floor else _("Automatic"),
            adjust=lambda steps: change(floor=(level.floor + steps) % (FLOORS + 1)),
            note=_("The floor sets the background, the music, the speed of the ball and the random charms."),
        ),
        kind_row(_("Pest"), "pest", PESTS, _("The pest that comes out of the nests in this level.")),
        kind_row(_("Boss"), "boss", BOSSES, _("The boss moves inside the red box. It passes over any bricks there.")),
    ]


def edit_page(bench: Workbench, open_motion_page: Callable[[], None], offer_stamps: Callable[[], None]) -> list[Item]:
    """Return the rows for choosing a tool, and for all that can be done with a selection."""
    toolbox = bench.toolbox
    return [
        Item(
            _("Tool"),
            value=lambda: _(TOOL_NAMES[toolbox.tool]),
            adjust=lambda steps: toolbox.choose_tool(cycle_choice(list(Tool), toolbox.tool, steps)),
        ),
        Item(_("Mirror"), value=lambda: on_off_label(toolbox.mirror), adjust=lambda _steps: toolbox.switch_mirror()),
        command_row(_("Select all"), bench.select_all, ctrl_label("A")),
        command_row(
            pgettext("editor", "Move"),
            bench.move,
            "G",
            _("You can also drag the selected bricks. Their charms and motions go with them."),
        ),
        command_row(_("Cut"), bench.cut, ctrl_label("X")),
        command_row(_("Copy"), bench.copy, ctrl_label("C")),
        command_row(
            _("Paste"),
            bench.paste,
            ctrl_label("V"),
            _("Paste the copied bricks into any level, with their charms and motions."),
        ),
        command_row(_("Delete"), bench.delete, _("Del")),
        command_row(_("Make it move"), open_motion_page, "3"),
        command_row(_("Stamps"), offer_stamps, STAMPS_KEY, _("Add a ready-made wheel, gears or another moving part.")),
        command_row(
            _("Copy left to right"),
            lambda: bench.edit(mirror_level(bench.draft.level)),
            note=_("Make the right half a mirror image of the left half, with its motions."),
        ),
    ]


def pack_page(bench: Workbench) -> list[Item]:
    """Return the rows for the pack's name, for its list of levels, and for exporting it."""
    app = bench.app
    draft = bench.draft

    def ask_name() -> None:
        draft.check_renaming()
        _ask_text(bench, _("Pack name"), _("Type a name for this pack"), draft.name, draft.rename)

    return [
        Item(_("Pack name"), ask_name, lambda: draft.name),
        command_row(
            _("All levels"),
            lambda: app.push(Overview(app, draft)),
            "O",
            _("See all the levels of this pack, and change their order."),
        ),
        _current_level_row(draft),
        Item(
            _("Reorder"),
            value=lambda: pgettext("editor", "Move"),
            adjust=draft.move,
            note=_("Move this level earlier or later in the pack."),
        ),
        command_row(_("Add a level"), draft.add, ctrl_label("N")),
        command_row(_("Duplicate"), draft.duplicate, ctrl_label("D")),
        command_row(_("Delete this level"), draft.delete),
        *clipboard.rows(app, draft),
        command_row(
            _("Export a zip"),
            lambda: saving.export(app, draft),
            ctrl_label("E"),
            _("Check the pack, and make one file that you can send to a friend."),
        ),
    ]


def _current_level_row(draft: Draft) -> Item:
    """Return a row that shows which level is open, and steps to the others."""
    return Item(_("Level"), value=lambda: f"{draft.index + 1} / {len(draft.levels)}", adjust=draft.step)


def _ask_text(bench: Workbench, title: str, prompt: str, text: str, on_entered: Callable[[str], None]) -> None:
    """Open a screen on which the user can change a name."""
    bench.app.push(TextEntry(bench.app, title, prompt, text, MAX_NAME_LENGTH, on_entered))

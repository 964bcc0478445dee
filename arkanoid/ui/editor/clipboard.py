"""These functions copy a whole level to the system's clipboard as text, and paste levels from there."""

from arkanoid.language import _, ngettext
from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.editing.repair import Refused
from arkanoid.packs.format.errors import PackError
from arkanoid.packs.format.limits import MAX_LEVELS
from arkanoid.packs.sharing.chat_text import level_as_text, levels_in_text
from arkanoid.ui.editor.panel import command_row
from arkanoid.ui.editor.workbench import Workbench
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item


def rows(app: App, draft: Draft) -> list[Item]:
    """Return the menu's rows for copying and pasting a level."""
    shortcut = _("Ctrl+Shift+{key}")
    return [
        command_row(
            _("Copy as text"),
            lambda: copy_level(app, draft),
            shortcut.format(key="C"),
            _("Copy this level as text. You can then paste it into a chat message."),
        ),
        command_row(
            _("Paste a level"),
            lambda: paste_levels(app, draft),
            shortcut.format(key="V"),
            _("Copy the text of a level, for example from a chat. Then choose this to add the level."),
        ),
    ]


def copy_level(app: App, draft: Draft) -> None:
    app.window.system.copy_text(level_as_text(draft.level))
    app.toasts.say(_("The level is copied. Paste it into a chat message to share it."))


def paste_levels(app: App, draft: Draft) -> None:
    """Add the levels on the clipboard after the current one. Raise Refused if they cannot be added."""
    try:
        levels = [source.level for source in levels_in_text(app.window.system.pasted_text())]
    except PackError as error:
        raise Refused(str(error)) from error
    if len(draft.levels) + len(levels) > MAX_LEVELS:
        raise Refused(_("A pack cannot have more than {limit} levels.").format(limit=MAX_LEVELS))
    draft.insert(levels)
    app.toasts.say(ngettext("Added {count} level.", "Added {count} levels.", len(levels)).format(count=len(levels)))


def paste_bricks_or_levels(bench: Workbench) -> None:
    """Paste the bricks that were copied in this editor. If none have been, paste the levels on the clipboard."""
    if bench.has_clip:
        bench.paste()
    else:
        paste_levels(bench.app, bench.draft)

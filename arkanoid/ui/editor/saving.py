"""These functions save, export and close a draft for the editor, and tell the user how that went."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from arkanoid.language import _, ngettext
from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.format.errors import PackError, path_text, printable
from arkanoid.packs.load import pack_key_at, read_pack
from arkanoid.ui.editor.export_check import ExportCheck
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import Dialog
from arkanoid.ui.shell.parting import keep_for_next_start
from arkanoid.ui.shell.screen import Screen
from arkanoid.ui.shell.toasts import tell_terminal

MAX_SHOWN_NOTES = 3  # A dialog has room for this many. The terminal gets them all.


def save(editor: Screen, draft: Draft, then_close: bool = False) -> None:
    """Save the draft. Anything but a plain success is told in a dialog, because a toast is too easily missed."""
    app = editor.app
    try:
        notes = draft.save()
    except PackError as error:
        _show_notes(editor, _("Not saved"), [str(error)], app.pop)
        return
    app.store.recognise(read_pack(draft.path).pack)  # The store must know the new levels, to keep the pack's records.
    if pack_key_at(draft.path) == app.pack.key:
        app.pack = replace(app.pack, name=draft.name, levels=draft.levels)
    if notes:
        on_dismiss = partial(_leave, editor, draft) if then_close else app.pop
        _show_notes(editor, _("Nothing was lost"), notes, on_dismiss)
        return
    app.toasts.say(_("Saved to {path}").format(path=path_text(draft.path)))
    if then_close:
        _leave(editor, draft)


def export(app: App, draft: Draft) -> None:
    """Check the draft by play, and then offer to write it to a zip."""
    app.push(ExportCheck(app, draft, partial(_write_zip, app, draft)))


def _write_zip(app: App, draft: Draft) -> None:
    """Write the draft to a zip, and show a dialog that says where it is or what went wrong."""
    items = [Item(_("OK"), app.pop)]
    try:
        path = path_text(draft.export())
    except PackError as error:
        title = _("Not exported")
        text = str(error)
    else:
        title = _("Exported")
        text = _("Send this file to a friend. To play it, they drop it on the game's window.\n{path}").format(path=path)
        # Translators: that of a file, to the clipboard.
        items.append(Item(_("Copy the path"), partial(_copy_path, app, path)))
    tell_terminal(text)
    app.push(Dialog(app, title, printable(text), items))


def close(editor: Screen, draft: Draft) -> None:
    """Close the editor. If there are unsaved changes, ask first what to do with them."""
    if not draft.unsaved:
        _leave(editor, draft)
        return
    app = editor.app
    items = [
        Item(_("Save and close"), partial(save, editor, draft, then_close=True)),
        Item(_("Keep editing"), app.pop),
        Item(_("Close without saving"), partial(_leave, editor, draft)),
    ]
    app.push(Dialog(app, _("Unsaved changes"), "", items))


def save_as_window_closes(app: App, draft: Draft) -> None:
    """Save without asking. Anything but a plain success is told in the terminal, and again at the next start."""
    if draft.unsaved:
        try:
            notes = draft.save()
        except PackError as error:
            tell_terminal(f"{error} Here are the levels that changed, to paste into a .toml file:")
            for line in draft.unsaved_text().splitlines():
                tell_terminal(line)
            keep_for_next_start(app.store, [str(error)])
            return  # The draft is not closed, so that any copy of the unsaved work stays.
        path = path_text(draft.path)
        for line in (*notes, f"Saved the levels to {path}"):
            tell_terminal(line)
        if notes:
            keep_for_next_start(app.store, [*_notes_that_fit(notes), _("Saved to {path}").format(path=path)])
    draft.close()


def _copy_path(app: App, path: str) -> None:
    """Put a path on the clipboard and close the dialog. The user can then paste it into another program."""
    app.window.system.copy_text(path)
    app.toasts.say(_("The path is copied. You can paste it into another program."))
    app.pop()


def _leave(editor: Screen, draft: Draft) -> None:
    draft.close()
    editor.app.close(editor)


def _show_notes(editor: Screen, title: str, notes: list[str], on_dismiss: Callable[[], None]) -> None:
    """Print the notes in the terminal, and show them in a dialog that replaces anything above the editor."""
    for note in notes:
        tell_terminal(note)
    app = editor.app
    text = "\n".join(map(printable, _notes_that_fit(notes)))
    app.return_to(editor, Dialog(app, title, text, [Item(_("OK"), on_dismiss)]))


def _notes_that_fit(notes: list[str]) -> list[str]:
    """Return as many of the notes as a dialog has room for, and a count of the rest."""
    lines = notes[:MAX_SHOWN_NOTES]
    more = len(notes) - MAX_SHOWN_NOTES
    if more > 0:
        lines.append(ngettext("And {count} more.", "And {count} more.", more).format(count=more))
    return lines

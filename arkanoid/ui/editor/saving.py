"""Saving and closing the editor, and telling the person how that went."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from arkanoid.language import _, ngettext
from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.format.errors import PackError, path_text, printable
from arkanoid.packs.load import pack_key_at, read_pack
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import Dialog
from arkanoid.ui.shell.parting import keep_for_next_start
from arkanoid.ui.shell.screen import Screen
from arkanoid.ui.shell.toasts import tell_terminal

SHOWN_NOTES = 3  # the terminal gets them all


def save(editor: Screen, draft: Draft, closing: bool = False) -> None:
    """Anything but a plain save is told in a dialog, since a toast would go with the window."""
    app = editor.app
    try:
        notes = draft.save()
    except PackError as error:
        _tell(editor, _("Not saved"), [str(error)], app.pop)
        return
    app.store.recognise(read_pack(draft.path).pack)
    if pack_key_at(draft.path) == app.pack.key:
        app.pack = replace(app.pack, name=draft.name, levels=draft.levels)
    if notes:
        _tell(editor, _("Nothing was lost"), notes, partial(_leave, editor, draft) if closing else app.pop)
    else:
        app.toasts.say(_("Saved to {path}").format(path=path_text(draft.path)))
        if closing:
            _leave(editor, draft)


def export(app: App, draft: Draft) -> None:
    items = [Item(_("OK"), app.pop)]
    try:
        path = path_text(draft.export())
    except PackError as error:
        title, text = _("Not exported"), str(error)
    else:
        title = _("Exported")
        text = _("The pack is in {path}. Send it to a friend, who drops it on the game to play it.").format(path=path)
        # Translators: that of a file, to the clipboard.
        items.append(Item(_("Copy the path"), partial(_copy_path, app, path)))
    tell_terminal(text)
    app.push(Dialog(app, title, printable(text), items))


def _copy_path(app: App, path: str) -> None:
    """For a file dialog, which seldom shows the folder that it is in."""
    app.window.set_clipboard_text(path)
    app.toasts.say(_("The path is on the clipboard."))
    app.pop()


def close(editor: Screen, draft: Draft) -> None:
    app = editor.app
    if draft.unsaved:
        items = [
            Item(_("Save and close"), partial(save, editor, draft, closing=True)),
            Item(_("Keep editing"), app.pop),
            Item(_("Discard the changes"), partial(_leave, editor, draft)),
        ]
        app.push(Dialog(app, _("Unsaved changes"), "", items))
    else:
        _leave(editor, draft)


def save_unasked(app: App, draft: Draft) -> None:
    """Save as the window closes. Anything but a plain save is told in the terminal, and again at the next start."""
    if draft.unsaved:
        try:
            notes = draft.save()
        except PackError as error:
            tell_terminal(f"{error} Here are the levels that changed, to paste into a .toml file:")
            for line in draft.unsaved_text().splitlines():
                tell_terminal(line)
            keep_for_next_start(app.store, [str(error)])
            return
        path = path_text(draft.path)
        for line in (*notes, f"Saved the levels to {path}"):
            tell_terminal(line)
        if notes:
            keep_for_next_start(app.store, [*_shown(notes), _("Saved to {path}").format(path=path)])
    draft.close()


def _leave(editor: Screen, draft: Draft) -> None:
    draft.close()
    editor.app.close(editor)


def _tell(editor: Screen, title: str, notes: list[str], dismiss: Callable[[], None]) -> None:
    for note in notes:
        tell_terminal(note)
    app = editor.app
    app.return_to(editor, Dialog(app, title, "\n".join(map(printable, _shown(notes))), [Item(_("OK"), dismiss)]))


def _shown(notes: list[str]) -> list[str]:
    """Return as many of the notes as a dialog has room for, and a count of the rest."""
    lines = notes[:SHOWN_NOTES]
    more = len(notes) - SHOWN_NOTES
    if more > 0:
        lines.append(ngettext("And {count} more.", "And {count} more.", more).format(count=more))
    return lines

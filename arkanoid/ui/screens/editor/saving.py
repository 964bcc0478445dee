"""Saving and closing the editor, and telling the person how that went."""

from collections.abc import Callable
from dataclasses import replace

from arkanoid.packs.draft import Draft
from arkanoid.packs.load import PackError, key_of
from arkanoid.packs.text import plain_name, printable
from arkanoid.ui.app import App
from arkanoid.ui.menu import Item
from arkanoid.ui.screens.base import Dialog
from arkanoid.ui.toasts import tell_terminal

SHOWN_NOTES = 3  # the terminal gets them all


def save(app: App, draft: Draft, then: Callable[[], None] = lambda: None) -> None:
    """Anything but a plain save is told in a dialog, since a toast would go with the window."""
    try:
        notes = draft.save()
    except PackError as error:
        _tell(app, "Not saved", [str(error)], app.pop)
        return
    if key_of(draft.path) == app.pack.key:
        app.pack = replace(app.pack, levels=draft.levels)
    if notes:
        _tell(app, "Nothing was lost", notes, _after_dialog(app, then))
    else:
        app.toasts.say(f"Saved to {plain_name(draft.path)}")
        then()


def close(app: App, draft: Draft) -> None:
    def leave() -> None:
        draft.close()
        app.pop()

    if draft.unsaved:
        items = [
            Item("Save and close", _after_dialog(app, lambda: save(app, draft, leave))),
            Item("Keep editing", app.pop),
            Item("Discard the changes", _after_dialog(app, leave)),
        ]
        app.push(Dialog(app, "Unsaved changes", "", items))
    else:
        leave()


def save_unasked(draft: Draft) -> None:
    """The window is closing, and only the terminal is left to tell."""
    try:
        lines = [*draft.save(), f"Saved the levels to {plain_name(draft.path)}"] if draft.unsaved else []
    except PackError as error:
        lines = [f"{error} Here are the levels that changed, to paste into a .toml file:"]
        lines += draft.unsaved_text().splitlines()
    for line in lines:
        tell_terminal(line)
    if not draft.unsaved:
        draft.close()


def _after_dialog(app: App, action: Callable[[], None]) -> Callable[[], None]:
    def run() -> None:
        app.pop()
        action()

    return run


def _tell(app: App, title: str, notes: list[str], dismiss: Callable[[], None]) -> None:
    for note in notes:
        tell_terminal(note)
    more = [f"And {len(notes) - SHOWN_NOTES} more."] if len(notes) > SHOWN_NOTES else []
    app.push(Dialog(app, title, "\n".join(map(printable, notes[:SHOWN_NOTES] + more)), [Item("OK", dismiss)]))

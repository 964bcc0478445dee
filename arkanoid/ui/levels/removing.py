"""Removing a pack from the levels folder, and the page from which it is brought back.

A pack's records and saved games go with it both ways, as they do with any pack that is moved.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from arkanoid.language import _
from arkanoid.packs.format.errors import PackError, path_text
from arkanoid.packs.load import builtin_pack, packs_at, read_pack
from arkanoid.packs.places import path_of
from arkanoid.packs.sharing.removing import bring_back, remove, removed_packs
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.lists import ListPage, Row
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import Dialog


def remove_pack(app: App, path: Path, show: Callable[[Path | None], None]) -> None:
    """Remove a pack or a zip, and offer to undo that. `show` lists the packs again, with one of them selected."""
    _recognise_packs_at(app, path)
    try:
        removed = remove(path, app.store.levels_folder)
    except PackError as error:
        app.toasts.report(str(error))
        return
    _recognise_packs_at(app, removed)
    reread_chosen_pack(app, path)
    show(None)
    text = _("“{name}” was removed. You can bring it back from Removed packs, with all its records.")
    items = [Item(_("OK"), app.pop), Item(_("Undo"), partial(_bring_back, app, removed, show))]
    app.push(Dialog(app, _("Removed"), text.format(name=path_text(path.name)), items))


def reread_chosen_pack(app: App, changed: Path) -> None:
    """Read the chosen pack again if it is in a file or folder that has changed. If it is gone, choose the campaign."""
    path = path_of(app.pack.place)
    if path and path.is_relative_to(changed.parent.resolve() / changed.name):
        reading = read_pack(path)
        app.pack = builtin_pack() if reading.errors else reading.pack


class RemovedPacks(ListPage):
    """This page lists the packs that were removed or replaced, the latest first."""

    def __init__(self, app: App, show: Callable[[Path | None], None]) -> None:
        super().__init__(app, _("Removed packs"))
        rows = [
            Row(path_text(path.name), partial(_bring_back, app, path, show))
            for path in removed_packs(app.store.levels_folder)
        ]
        self.status = _("Choose a pack to bring it back.") if rows else _("You have not removed any packs.")
        self.set_buttons([Item(_("Back"), self.back)])
        self.set_rows(rows)


def _bring_back(app: App, removed: Path, show: Callable[[Path | None], None]) -> None:
    try:
        path = bring_back(removed, app.store.levels_folder)
    except PackError as error:
        app.toasts.report(str(error))
        return
    _recognise_packs_at(app, path)
    show(path)


def _recognise_packs_at(app: App, path: Path) -> None:
    """Show the store each pack at a path. It must see a pack before and after a move, to let the records follow."""
    for _path, reading in packs_at(path):
        if not reading.errors:
            app.store.recognise(reading.pack)

"""This page lets the player choose a file or a folder to import. A system's own dialog would not know the gamepad."""

import os
import string
from collections.abc import Callable
from functools import partial
from pathlib import Path

import platformdirs

from arkanoid.language import _
from arkanoid.packs.format.entries import Entry
from arkanoid.packs.format.errors import describe_os_error, path_text, printable
from arkanoid.packs.load import may_be_a_pack
from arkanoid.ui.gfx.theme import BRASS
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.lists import ListPage, Row
from arkanoid.ui.shell.menu import Item


class FileChooser(ListPage):
    """It lists one folder: the files that may hold levels, and then the folders inside it."""

    def __init__(self, app: App, on_chosen: Callable[[Path], None]) -> None:
        super().__init__(app, _("Import a pack"))
        self._on_chosen = on_chosen
        home = Path(os.path.expanduser("~")).absolute()  # noqa: PTH111 (Path.home raises for a user without a home)
        downloads = platformdirs.user_downloads_path()
        self.folder = home
        self.set_buttons(
            [
                Item(_("Import this folder"), lambda: on_chosen(self.folder)),
                # Translators: the names of three usual folders.
                Item(_("Downloads"), partial(self.open, downloads)),
                Item(_("Desktop"), partial(self.open, platformdirs.user_desktop_path())),
                Item(_("Home folder"), partial(self.open, home)),
                Item(_("Cancel"), self.back),
            ]
        )
        self.buttons.has_focus = True
        self.open(next((folder for folder in (downloads, home) if Entry(folder).is_folder), Path(home.anchor)))

    def open(self, folder: Path) -> None:
        """List a folder, or say why it cannot be read."""
        try:
            entries = Entry(folder).entries()
        except OSError as error:
            self.app.toasts.say(describe_os_error(folder, error))
            return
        self.folder = folder
        self.status = printable(path_text(folder))
        rows = self._ways_up()
        first_inside = len(rows)
        folders = []
        for entry in entries:
            name = printable(path_text(entry.path.name))
            if entry.is_folder:
                folders.append(Row(name, partial(self.open, entry.path), _("Folder"), BRASS))
            elif entry.is_zip or may_be_a_pack(entry, loose_files=True):
                rows.append(Row(name, partial(self._on_chosen, entry.path)))
        self.set_rows(rows + folders, first_inside)

    def _ways_up(self) -> list[Row]:
        """Return a row for the folder around this one. At the top of a Windows drive, return the other drives."""
        if self.folder.parent != self.folder:
            return [Row(_("Up one folder"), partial(self.open, self.folder.parent), tint=BRASS)]
        if not self.folder.drive:
            return []
        drives = (Path(f"{letter}:/") for letter in string.ascii_uppercase)
        others = [drive for drive in drives if drive != self.folder and Entry(drive).is_folder]
        return [Row(drive.drive, partial(self.open, drive), tint=BRASS) for drive in others]

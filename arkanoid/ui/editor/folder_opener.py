"""This module shows a folder in the system's file manager, for the editor and for the pack browser."""

from pathlib import Path

from arkanoid.desktop.programs import FileManager
from arkanoid.language import _
from arkanoid.packs.format.errors import path_text
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item


class FolderOpener:
    """An opener is a button that shows one folder. A failure is known only later, so call `update` on each frame."""

    def __init__(self, app: App, folder: Path) -> None:
        self.item = Item(_("Open the folder"), self._open)
        self._app = app
        self._folder = folder
        self._file_manager: FileManager | None = None

    def update(self) -> None:
        """If the folder could not be shown, hand over its path instead."""
        if self._file_manager and self._file_manager.has_failed:
            self._file_manager = None
            path = path_text(self._folder)
            self._app.window.system.copy_text(path)
            self._app.toasts.say(_("The folder could not be opened, so its path was copied: {path}").format(path=path))

    def _open(self) -> None:
        self._file_manager = FileManager(self._folder)

"""This module keeps a copy of unsaved work as a pack of its own, in case the program is killed."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from arkanoid.packs.format.errors import PackError
from arkanoid.packs.saving.merge import TrackedLevels
from arkanoid.packs.saving.save import StoredPack


class Autosave:
    """An autosave keeps one copy up to date. A worker thread writes it, so that a slow disk delays no frame."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._worker = ThreadPoolExecutor(1, "autosave")
        self._task: Future[None] | None = None
        self._latest_levels: TrackedLevels = ()
        self._copy: StoredPack | None = None  # Only the worker uses this.

    def update(self, levels: TrackedLevels, original: StoredPack) -> None:
        """Have the copy hold these levels, without waiting for that. With no levels, the copy is removed."""
        if levels is self._latest_levels:
            return
        if self._task:
            was_cancelled = self._task.cancel()  # A write that has not begun is out of date now.
            if not was_cancelled and self._task.done():
                self.wait()  # This returns at once, but raises any error that the write had.
        self._latest_levels = levels
        self._task = self._worker.submit(self._write, levels, original)

    def wait(self) -> None:
        """Wait until the latest update is on disk."""
        task = self._task
        self._task = None
        if task:
            task.result()

    def _write(self, levels: TrackedLevels, original: StoredPack) -> None:
        """Write or remove the copy. If someone has changed it, it is theirs now, and a new copy is made instead."""
        if not levels:
            if self._copy:
                self._copy.remove_if_untouched()
            self._copy = None
            return
        with suppress(PackError):  # A real save will report the trouble.
            if self._copy and self._copy.is_untouched():
                self._copy = self._copy.save(levels).pack
            else:
                name = f"{original.info.name or original.path.stem} unsaved"
                self._copy = original.save_copy(levels, self._folder, name, name_after_folder=True).pack

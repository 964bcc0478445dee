"""A copy of unsaved work, as a pack of its own, in case the program is killed. A worker thread writes it."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from arkanoid.packs.format.errors import PackError
from arkanoid.packs.saving.merge import Pages
from arkanoid.packs.saving.save import StoredPack


class Autosave:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._worker = ThreadPoolExecutor(1, "autosave")
        self._task: Future[None] | None = None
        self._wanted: Pages = ()
        self._copy: StoredPack | None = None  # the worker's alone

    def keep(self, pages: Pages, original: StoredPack) -> None:
        """With no pages, the copy is removed."""
        if pages is not self._wanted:
            if self._task and not self._task.cancel() and self._task.done():
                self.wait()
            self._wanted = pages
            self._task = self._worker.submit(self._write, pages, original)

    def wait(self) -> None:
        task, self._task = self._task, None
        if task:
            task.result()

    def _write(self, pages: Pages, original: StoredPack) -> None:
        if not pages:
            if self._copy:
                self._copy.remove()
            self._copy = None
            return
        with suppress(PackError):  # a real save will report it
            if self._copy and self._copy.is_as_left():
                self._copy = self._copy.save(pages).pack
            else:  # a copy that someone has changed is theirs now
                name = f"{original.about.name or original.path.stem} unsaved"
                self._copy = original.save_copy(pages, self._folder, name, retitle=True).pack

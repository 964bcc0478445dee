"""Choosing a pack of levels, to play or to edit."""

import time
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from pyglet.window import key

from arkanoid.desktop.programs import FileManager
from arkanoid.language import N_, _, numeral
from arkanoid.packs.editing.draft import Draft, why_copy_is_needed
from arkanoid.packs.format.errors import PackError, path_text
from arkanoid.packs.library import PackEntry, find_packs
from arkanoid.packs.load import load_pack, packs_at
from arkanoid.packs.sharing.removing import removable_path
from arkanoid.ui.campaign.menu import NewGame
from arkanoid.ui.editor import Editor
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import DIM, TEXT, plate
from arkanoid.ui.input.messages import RUB_OUT, ButtonDown, Command, Message, Moved, Pressed, Typed
from arkanoid.ui.levels.file_chooser import FileChooser
from arkanoid.ui.levels.installing import install_from, install_from_clipboard
from arkanoid.ui.levels.removing import RemovedPacks, remove_pack
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.gallery import COLUMNS, Card, Gallery
from arkanoid.ui.shell.lists import Buttons
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import Dialog, opens

SEARCH_BOX = Box(934, 48, 276, 36)
BUTTON_BOXES = [Box(x, 89, 176, 28) for x in (58, 240, 852, 1034)]  # on both sides of the title's flourish
LONGEST_QUERY = 40
READ_SECONDS = 0.004  # of each frame, until every pack has been found
NAMED_AUTHORS = 8
SOURCES = {"builtin": N_("Built in"), "user": N_("Your levels"), "lbreakout": N_("LBreakout set")}


def open_pack(app: App, path: Path) -> None:
    """Make the pack at a path the chosen one and offer a new game on it, or say why it cannot be played."""
    try:
        app.pack = load_pack(path)
    except PackError as error:
        app.toasts.report(str(error))
        return
    app.go_home(NewGame(app))


def open_dropped(app: App, path: Path) -> None:
    """Install and open a pack that was dropped on the window, unless that would close a game or the editor."""
    if any(screen.holds_work for screen in app.screens):
        app.toasts.say(_("Go back to the title screen first. Then drop the levels on the window again."))
    else:
        install_from(app, path, partial(_open_installed, app))


def _open_installed(app: App, path: Path) -> None:
    """Offer a new game on the pack at a path. If several packs are there, show them in the browser."""
    found = packs_at(path)
    if len(found) == 1 or found[0].path == path:
        open_pack(app, path)
    else:
        browser = Browser(app)
        app.go_home(browser)
        browser.show(path)


def open_editor(app: App, path: Path | None) -> None:
    """Open the editor on the pack at a path, or on a new pack."""
    try:
        app.go_home(Editor(app, Draft.open(path, app.store.levels_folder)))
    except PackError as error:
        app.toasts.report(str(error))


def choose_what_to_edit(app: App) -> None:
    """Ask whether to edit a new pack or an existing one."""
    items = [
        Item(_("A new pack"), lambda: open_editor(app, None)),
        Item(_("An existing pack"), opens(app, Browser)),
        Item(_("Back"), app.pop),
    ]
    app.push(Dialog(app, _("Editor"), "", items))


class Browser(Gallery):
    """This page lists every pack on the computer, and narrows the list to what the player types.

    Its buttons are above the cards. Up, Tab or a gamepad's Y leads to them.
    """

    takes_keys = True
    takes_text = True

    def __init__(self, app: App) -> None:
        super().__init__(app, _("Level packs"))
        self.reading: Iterator[PackEntry] | None = find_packs(app.store.levels_folder)  # None once all are read
        self._entries: list[PackEntry] = []
        self._matches: list[PackEntry] = []  # one for each card
        self._query = ""
        self._wanted: Path | None = None  # The pack at or in this path is selected as soon as it is found.
        self._file_manager: FileManager | None = None
        items = [
            Item(_("Import"), self._import),
            Item(_("Paste a level"), self._paste),
            Item(_("Open the folder"), self._open_folder),
            Item(_("Removed packs"), lambda: app.push(RemovedPacks(app, self.show))),
        ]
        self.buttons = Buttons(app.sound, items, BUTTON_BOXES)
        if not app.store.read_only:
            with suppress(OSError):  # The footnote points to this folder. Whatever then needs it reports the trouble.
                app.store.levels_folder.mkdir(parents=True, exist_ok=True)

    @property
    def has_focus(self) -> bool:
        return not self.buttons.has_focus

    def show(self, path: Path | None) -> None:
        """Come back to this page and list all packs afresh. Select the pack at a path, if one is given."""
        self.app.return_to(self)
        self.reading = find_packs(self.app.store.levels_folder)
        self._entries = []
        self._search("")
        self._wanted = path

    @property
    def footnote(self) -> str:
        where = _("Put packs in {folder}, or drop one on this window.").format(folder=self.app.store.levels_folder)
        if self._matches:
            entry = self._matches[self.index]
            return entry.error or f"{_byline(entry)}\n{where}"
        if self.reading:
            return where
        nothing = _("No pack was found for “{query}”.").format(query=self._query)
        return f"{nothing}\n{where}"

    def handle(self, message: Message) -> bool:
        if self.buttons.handle(message):
            return False
        match message:
            case ButtonDown(key.V, modifiers) if modifiers & (key.MOD_CTRL | key.MOD_COMMAND):
                self._paste()
                return True
            case Command.UP if self.buttons.has_focus or self.index < COLUMNS:
                self.buttons.has_focus = True
            case Command.DOWN if self.buttons.has_focus:
                self.buttons.has_focus = False
            case Moved() | Pressed():
                self.buttons.has_focus = False
                super().handle(message)
            case Typed(text) if text == RUB_OUT:
                self._search(self._query[:-1])
            case Typed(text):
                self._search((self._query + text).lstrip()[:LONGEST_QUERY])
            case ButtonDown(key.SPACE):
                return True  # It is part of the search, and must not choose a pack as well.
            case Command.BACK if self._query:
                self._search("")
            case _:
                super().handle(message)
        return False

    def choose(self, index: int) -> None:
        """Offer to play or edit a pack, to reset its records, or to remove it."""
        app = self.app
        entry = self._matches[index]
        items = []
        if not entry.error:
            # Translators: a verb.
            items.append(Item(_("Play"), lambda: open_pack(app, entry.path)))
            edit_label = _("Edit a copy") if why_copy_is_needed(entry.path) else _("Edit")
            items.append(Item(edit_label, lambda: open_editor(app, entry.path)))
            if app.store.has_records(entry.pack):
                items.append(Item(_("Reset its records"), lambda: self._ask_to_reset(index)))
        if entry.source == "user" and (path := removable_path(entry.path, app.store.levels_folder)):
            label = _("Remove the pack") if path == entry.path else _("Remove its zip")
            items.append(Item(label, lambda: remove_pack(app, path, self.show)))
        if items:
            app.push(Dialog(app, entry.name, "", [*items, Item(_("Back"), app.pop)]))

    def _import(self) -> None:
        self.app.push(FileChooser(self.app, lambda path: install_from(self.app, path, self.show)))

    def _paste(self) -> None:
        install_from_clipboard(self.app, self.show)

    def _open_folder(self) -> None:
        self._file_manager = FileManager(self.app.store.levels_folder)

    def _tell_if_no_file_manager(self) -> None:
        """If the levels folder could not be shown, hand over its path instead."""
        if self._file_manager and self._file_manager.has_failed:
            self._file_manager = None
            path = path_text(self.app.store.levels_folder)
            self.app.window.system.copy_text(path)
            self.app.toasts.say(_("The folder could not be opened, so its path was copied: {path}").format(path=path))

    def _ask_to_reset(self, index: int) -> None:
        app = self.app
        entry = self._matches[index]

        def reset() -> None:
            app.store.reset_records(entry.pack)
            self.cards[index] = self._card(entry)
            app.pop()

        warning = _("This erases the pack's high scores, best times, medals and progress. Saved games are kept.")
        items = [Item(_("Keep them"), app.pop), Item(_("Reset them"), reset)]
        app.swap(Dialog(app, _("Reset the records?"), f"{entry.name}\n{warning}", items))

    def on_real_time(self, seconds: float) -> None:
        """Read a few more packs, so that a large folder does not hold up a frame."""
        super().on_real_time(seconds)
        self._tell_if_no_file_manager()
        until = time.perf_counter() + READ_SECONDS
        while self.reading and time.perf_counter() < until:
            if entry := next(self.reading, None):
                self._entries.append(entry)
                self._list_if_it_matches(entry)
                if self._wanted and entry.path.is_relative_to(self._wanted):
                    self._wanted = None
                    self.select(len(self.cards) - 1)
            else:
                self.reading = None

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        canvas.still(SEARCH_BOX, _paint_search, self._query)
        self.buttons.draw(canvas)

    def _search(self, query: str) -> None:
        """List only the packs whose name or author has the query in it."""
        self._query = query
        self.buttons.has_focus = False
        self._matches = []
        self.cards = []
        for entry in self._entries:
            self._list_if_it_matches(entry)
        self.select(0)

    def _list_if_it_matches(self, entry: PackEntry) -> None:
        if not self._query or _searchable(self._query) in _searchable("\n".join((entry.name, *entry.authors))):
            self._matches.append(entry)
            self.cards.append(self._card(entry))

    def _card(self, entry: PackEntry) -> Card:
        """Return a pack's card, with how far it has been played and its best score."""
        if entry.error:  # Its records are not asked for. With levels missing, it would be taken for another pack.
            return Card(entry.name, "", "", entry.preview, entry.error)
        store = self.app.store
        progress = _("Round {number} / {count}").format(number=store.reached(entry.pack), count=entry.level_count)
        best = store.best_score(entry.pack)
        unassisted = store.best_score(entry.pack, assisted=False)
        return Card(
            title=entry.name,
            detail=progress,
            record=numeral(unassisted) if unassisted else "",
            level=entry.preview,
            assisted_record=numeral(best) if best > unassisted else "",
        )


def _byline(entry: PackEntry) -> str:
    """Return where a pack comes from, and who made it."""
    source = _(SOURCES[entry.source])
    authors = ", ".join(entry.authors[:NAMED_AUTHORS])
    if len(entry.authors) > NAMED_AUTHORS:
        return _("{source}, by {authors} and others").format(source=source, authors=authors)
    return _("{source}, by {authors}").format(source=source, authors=authors) if authors else source


def _searchable(text: str) -> str:
    """Return a text without capitals or accents, so that a search ignores both."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _paint_search(canvas: Canvas, box: Box, query: str) -> None:
    plate(canvas, box)
    canvas.text(query or _("Type to search"), box.x + 12, box.centre_y, 16, TEXT if query else DIM, room=box.width - 24)

"""Choosing a pack of levels, to play or to edit."""

import time
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from pyglet.window import key

from arkanoid.language import N_, _, numeral
from arkanoid.packs.editing.draft import Draft, why_copy_is_needed
from arkanoid.packs.format.errors import PackError
from arkanoid.packs.library import PackEntry, find_packs
from arkanoid.packs.load import load_pack
from arkanoid.ui.campaign.menu import NewGame
from arkanoid.ui.editor import Editor
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import DIM, TEXT, plate
from arkanoid.ui.input.messages import RUB_OUT, ButtonDown, Command, Message, Typed
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.gallery import Card, Gallery
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import Dialog, opens

SEARCH_BOX = Box(934, 52, 276, 36)
LONGEST_QUERY = 40
READ_SECONDS = 0.004  # of each frame, until every pack has been found
NAMED_AUTHORS = 8
SOURCES = {"builtin": N_("Built in"), "user": N_("Your levels"), "lbreakout": N_("LBreakout set")}


def open_pack(app: App, path: Path) -> None:
    try:
        app.pack = load_pack(path)
    except PackError as error:
        app.toasts.report(str(error))
        return
    app.go_home(NewGame(app))


def open_dropped(app: App, path: Path) -> None:
    if any(screen.holds_work for screen in app.screens):
        app.toasts.say(_("Return to the title screen, then drop the levels again."))
    else:
        open_pack(app, path)


def open_editor(app: App, path: Path | None) -> None:
    try:
        app.go_home(Editor(app, Draft.open(path, app.store.levels_folder)))
    except PackError as error:
        app.toasts.report(str(error))


def choose_what_to_edit(app: App) -> None:
    items = [
        Item(_("A new pack"), lambda: open_editor(app, None)),
        Item(_("An existing pack"), opens(app, Browser)),
        Item(_("Back"), app.pop),
    ]
    app.push(Dialog(app, _("Editor"), "", items))


class Browser(Gallery):
    takes_keys = True
    takes_text = True

    def __init__(self, app: App) -> None:
        super().__init__(app, _("Level packs"))
        self.reading: Iterator[PackEntry] | None = find_packs(app.store.levels_folder)
        self._entries: list[PackEntry] = []
        self._found: list[PackEntry] = []
        self._query = ""

    @property
    def footnote(self) -> str:
        where = _("Put packs in {folder}, or drop one on this window.").format(folder=self.app.store.levels_folder)
        if self._found:
            entry = self._found[self.index]
            return entry.error or f"{_byline(entry)}\n{where}"
        nothing = _("No pack's name or author has “{query}” in it.").format(query=self._query)
        return where if self.reading else f"{nothing}\n{where}"

    def handle(self, message: Message) -> bool:
        match message:
            case Typed(text):
                self._search(self._query[:-1] if text == RUB_OUT else (self._query + text).lstrip()[:LONGEST_QUERY])
            case ButtonDown(key.SPACE):
                return True
            case Command.BACK if self._query:
                self._search("")
            case _:
                super().handle(message)
        return False

    def choose(self, index: int) -> None:
        app, entry = self.app, self._found[index]
        if not entry.error:
            items = [
                # Translators: a verb.
                Item(_("Play"), lambda: open_pack(app, entry.path)),
                Item(
                    _("Edit a copy") if why_copy_is_needed(entry.path) else _("Edit"),
                    lambda: open_editor(app, entry.path),
                ),
            ]
            if app.store.has_records(entry.pack):
                items.append(Item(_("Reset its records"), lambda: self._ask_to_reset(index)))
            app.push(Dialog(app, entry.name, "", [*items, Item(_("Back"), app.pop)]))

    def _ask_to_reset(self, index: int) -> None:
        app = self.app
        entry = self._found[index]

        def reset() -> None:
            app.store.reset_records(entry.pack)
            self.cards[index] = self._card(entry)
            app.pop()

        warning = _("Its high scores, best times, medals and rounds reached will be erased. Saved games stay.")
        items = [Item(_("Keep them"), app.pop), Item(_("Reset them"), reset)]
        app.swap(Dialog(app, _("Reset the records?"), f"{entry.name}\n{warning}", items))

    def on_real_time(self, seconds: float) -> None:
        super().on_real_time(seconds)
        until = time.perf_counter() + READ_SECONDS
        while self.reading and time.perf_counter() < until:
            if entry := next(self.reading, None):
                self._entries.append(entry)
                self._offer(entry)
            else:
                self.reading = None

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        canvas.still(SEARCH_BOX, _paint_search, self._query)

    def _search(self, query: str) -> None:
        self._query, self._found, self.cards = query, [], []
        for entry in self._entries:
            self._offer(entry)
        self.select(0)

    def _offer(self, entry: PackEntry) -> None:
        if not self._query or _folded(self._query) in _folded("\n".join((entry.name, *entry.authors))):
            self._found.append(entry)
            self.cards.append(self._card(entry))

    def _card(self, entry: PackEntry) -> Card:
        if entry.error:  # with levels missing, it would be taken for another pack
            return Card(entry.name, "", "", entry.preview, entry.error)
        store = self.app.store
        progress = _("Round {number} / {count}").format(number=store.reached(entry.pack), count=entry.level_count)
        best = store.best_score(entry.pack)
        unassisted = store.best_score(entry.pack, assisted=False)
        card = Card(entry.name, progress, numeral(unassisted) if unassisted else "", entry.preview)
        return card._replace(assisted_record=numeral(best)) if best > unassisted else card


def _byline(entry: PackEntry) -> str:
    source, authors = _(SOURCES[entry.source]), ", ".join(entry.authors[:NAMED_AUTHORS])
    if len(entry.authors) > NAMED_AUTHORS:
        return _("{source}, by {authors} and others").format(source=source, authors=authors)
    return _("{source}, by {authors}").format(source=source, authors=authors) if authors else source


def _folded(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def _paint_search(canvas: Canvas, box: Box, query: str) -> None:
    plate(canvas, box)
    canvas.text(query or _("Type to search"), box.x + 12, box.centre_y, 16, TEXT if query else DIM, room=box.width - 24)

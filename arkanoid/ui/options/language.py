"""The row that chooses the language. Each is shown by its own name, so that anyone can find theirs."""

from functools import partial

from arkanoid.language import OWN_NAME, _, speak
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.words import languages


def language_row(app: App) -> Item:
    note = _("All but English are machine translations. To correct one, see docs/languages.md in the game's source.")
    return Item(_("Language"), value=lambda: _(OWN_NAME), adjust=partial(_turn, app), note=note)


def _turn(app: App, by: int) -> None:
    codes = languages.offered()
    code = codes[(codes.index(languages.chosen(app.settings.language)) + by) % len(codes)]
    app.change(language=code)
    speak(code)
    app.canvas.repaint()
    for screen in app.screens:
        screen.reword()

"""The row that chooses the language. Each is shown by its own name, so that anyone can find theirs."""

from functools import partial

from arkanoid.language import OWN_NAME, _, speak
from arkanoid.ui.options.rows import cycled
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.words import languages


def language_row(app: App) -> Item:
    note = _("A computer made the translations. To correct one, see docs/languages.md in the game's source.")
    return Item(_("Language"), value=lambda: _(OWN_NAME), adjust=partial(_change_language, app), note=note)


def _change_language(app: App, by: int) -> None:
    """Switch to the next or the previous language, store it, and put every open screen into it."""
    code = cycled(languages.offered(), languages.chosen(app.settings.language), by)
    app.change(language=code)
    speak(code)
    app.canvas.repaint()
    for screen in app.screens:
        screen.reword()

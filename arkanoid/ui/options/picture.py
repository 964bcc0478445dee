"""The options for the picture."""

from arkanoid.language import N_, _
from arkanoid.store.settings.bindings import Action
from arkanoid.ui.input.key_names import shortcut_label
from arkanoid.ui.options.rows import switch
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import MenuPage


class Picture(MenuPage):
    """The page for fullscreen and the visual effects."""

    def __init__(self, app: App) -> None:
        # Translators: visual effects are Full or Low.
        amounts = N_("Full"), N_("Low")
        shortcut = shortcut_label(app.input.bindings, Action.FULLSCREEN)
        fullscreen_note = _("{key} or Alt+Enter does this at any time.").format(key=shortcut)
        items = [
            switch(app, _("Fullscreen"), "fullscreen", fullscreen_note),
            switch(app, _("Effects"), "low_effects", _("Low leaves out particles, trails and fades."), amounts),
            # Translators: of the picture.
            switch(app, _("Shake"), "shake", _("Explosions jolt the picture.")),
            switch(app, _("Flashes"), "flashes", _("Hits and explosions flare up.")),
            Item(_("Back"), self.back),
        ]
        super().__init__(app, _("Picture"), items)

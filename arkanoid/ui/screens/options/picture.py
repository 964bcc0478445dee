"""The options for the picture."""

from arkanoid.language import N_, _
from arkanoid.ui.app import App
from arkanoid.ui.menu import Item
from arkanoid.ui.screens.base import MenuPage
from arkanoid.ui.screens.options.rows import switch


class Picture(MenuPage):
    def __init__(self, app: App) -> None:
        amounts = N_("Full"), N_("Low")
        items = [
            switch(app, _("Fullscreen"), "fullscreen", _("F11 or Alt+Enter does this at any time.")),
            switch(app, _("Effects"), "low_effects", _("Low leaves out particles, trails and fades."), amounts),
            switch(app, _("Shake"), "shake", _("Explosions jolt the picture.")),
            switch(app, _("Flashes"), "flashes", _("Hits and explosions flare up.")),
            Item(_("Back"), self.back),
        ]
        super().__init__(app, _("Picture"), items)

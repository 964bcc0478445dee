"""The options for the main loop."""

from arkanoid.language import _
from arkanoid.loop import POLICIES
from arkanoid.ui.app import App
from arkanoid.ui.loop_words import about
from arkanoid.ui.menu import Item
from arkanoid.ui.screens.base import MenuPage, opens
from arkanoid.ui.screens.loops import Loops
from arkanoid.ui.screens.options.rows import switch


class Timing(MenuPage):
    def __init__(self, app: App) -> None:
        items = [
            Item(_("Loop"), value=lambda: app.policy_name, adjust=self._change_loop, note=lambda: about(app.policy)),
            switch(app, _("Vsync"), "vsync", _("Waits for the display, so that the picture does not tear.")),
            Item(_("Compare the loops"), opens(app, Loops), note=_("See in slow motion how each one moves a ball.")),
            Item(_("Back"), self.back),
        ]
        super().__init__(app, _("Timing"), items)

    def _change_loop(self, by: int) -> None:
        name = self.app.next_policy(by)
        (self.app.change if name in POLICIES else self.app.override)(loop=name)  # a user's own code is never stored

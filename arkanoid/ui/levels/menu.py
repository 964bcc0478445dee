"""Other things to play: a single round, another pack, or one's own."""

from arkanoid.game.modes.tower import is_tower
from arkanoid.language import _
from arkanoid.ui.campaign.starting import Practice
from arkanoid.ui.campaign.tower_map import TowerMap
from arkanoid.ui.levels.browser import Browser, choose_what_to_edit
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import MenuPage, opens


class Levels(MenuPage):
    def __init__(self, app: App) -> None:
        label, rounds = (_("Map"), TowerMap) if is_tower(app.pack) else (_("Practice"), Practice)
        items = [
            Item(
                label, opens(app, rounds), note=_("Play any round that you have reached, for its medals and best time.")
            ),
            Item(_("Level packs"), opens(app, Browser), note=_("Play another pack, or levels that others have made.")),
            Item(_("Editor"), lambda: choose_what_to_edit(app), note=_("Make levels of your own, and share them.")),
            Item(_("Back"), self.back),
        ]
        super().__init__(app, _("Levels"), items)

"""The Levels page, which leads to other things to play: a single round, another pack, or the editor."""

from arkanoid.game.modes.campaign import is_tower
from arkanoid.language import _
from arkanoid.ui.campaign.tower_map import round_chooser
from arkanoid.ui.levels.browser import Browser, choose_what_to_edit
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import MenuPage, opens


class Levels(MenuPage):
    """This page is reached from the title."""

    def __init__(self, app: App) -> None:
        items = [
            Item(
                _("Map") if is_tower(app.pack) else _("Practice"),
                opens(app, round_chooser),
                note=_("Play any level that you have reached. Win its medals, or beat your best time."),
            ),
            Item(_("Level packs"), opens(app, Browser), note=_("Play another pack, or levels that others have made.")),
            Item(_("Editor"), lambda: choose_what_to_edit(app), note=_("Make levels of your own, and share them.")),
            Item(_("Back"), self.back),
        ]
        super().__init__(app, _("Levels"), items)

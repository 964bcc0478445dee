"""The options that make the game slower, calmer or easier to see."""

from arkanoid.language import _
from arkanoid.ui.options.controls import spring_row
from arkanoid.ui.options.rows import percentage, switch
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import MenuPage

SPEED_STEP = 0.1


class Comfort(MenuPage):
    """The page of assists, and of other options that make play more comfortable."""

    def __init__(self, app: App) -> None:
        speed_note = _("Slows the whole board, but not the paddle. Records set below 100% are marked as assisted.")
        marker_note = _("Shows where each falling ball will come down. Records set with it are marked as assisted.")
        pests_note = _("When off, nothing hatches from the nests. Records set without pests are marked as assisted.")
        contrast_note = _("A plain dark field, bold outlines and brighter words. It leaves no mark on records.")
        items = [
            percentage(app, _("Game speed"), "game_speed", SPEED_STEP, speed_note),
            switch(app, _("Landing marker"), "landing_marker", marker_note),
            switch(app, _("Pests"), "pests", pests_note),
            switch(app, _("High contrast"), "high_contrast", contrast_note),
            spring_row(app),
            Item(_("Back"), self.back),
        ]
        super().__init__(app, _("Comfort"), items)

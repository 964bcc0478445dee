"""The options that make the game slower, calmer or easier to see."""

from arkanoid.language import _
from arkanoid.ui.options.controls import spring_row
from arkanoid.ui.options.rows import percentage, switch
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import MenuPage

SPEED_STEP = 0.1


class Comfort(MenuPage):
    def __init__(self, app: App) -> None:
        speed = _("Slows the whole board, but not the mender. Records set below 100% are marked as helped.")
        marker = _("Shows where each falling pearl will come down. Records set with it are marked as helped.")
        pests = _("When off, nothing hatches from the nests. Records set without pests are marked as helped.")
        contrast = _("A plain dark field, bold outlines and brighter words. It leaves no mark on records.")
        items = [
            percentage(app, _("Game speed"), "game_speed", SPEED_STEP, speed),
            switch(app, _("Landing marker"), "landing_marker", marker),
            switch(app, _("Pests"), "pests", pests),
            switch(app, _("High contrast"), "high_contrast", contrast),
            spring_row(app),
            Item(_("Back"), self.back),
        ]
        super().__init__(app, _("Comfort"), items)

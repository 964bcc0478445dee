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
        speed_note = _("Slows everything except the paddle. Below 100%, your scores are marked as assisted.")
        marker_note = _("Shows where the ball will land. If this is on, your scores are marked as assisted.")
        pests_note = _("Pests get in the ball's way. If they are off, your scores are marked as assisted.")
        contrast_note = _("A dark background, thick outlines and brighter text. This is not an assist.")
        items = [
            percentage(app, _("Game speed"), "game_speed", SPEED_STEP, speed_note),
            # Translators: a ring that shows where the ball will come down.
            switch(app, _("Landing marker"), "landing_marker", marker_note),
            # Translators: small wind-up animals that get in the way of the ball.
            switch(app, _("Pests"), "pests", pests_note),
            switch(app, _("High contrast"), "high_contrast", contrast_note),
            spring_row(app),
            Item(_("Back"), self.back),
        ]
        super().__init__(app, _("Comfort"), items)

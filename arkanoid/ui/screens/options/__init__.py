"""The options: what is changed most often, and the way to a page for each of the rest."""

from arkanoid.language import _
from arkanoid.ui.app import App
from arkanoid.ui.menu import Item
from arkanoid.ui.screens.base import MenuPage, opens
from arkanoid.ui.screens.options.comfort import Comfort
from arkanoid.ui.screens.options.controls import ControlOptions
from arkanoid.ui.screens.options.language import language_row
from arkanoid.ui.screens.options.picture import Picture
from arkanoid.ui.screens.options.rows import volume
from arkanoid.ui.screens.options.timing import Timing


class Options(MenuPage):
    def __init__(self, app: App) -> None:
        super().__init__(app, _("Options"), self._items(app))

    def reword(self) -> None:
        assert self.menu
        self.title, self.menu.items = _("Options"), self._items(self.app)

    def _items(self, app: App) -> list[Item]:
        return [
            language_row(app),
            volume(app, _("Music"), "music_volume", _("How loud the music is. The clockwork moves on its beat.")),
            volume(app, _("Sounds"), "effects_volume", _("How loud everything but the music is.")),
            Item(_("Picture"), opens(app, Picture), note=_("Fullscreen, effects, shake and flashes.")),
            Item(_("Comfort"), opens(app, Comfort), note=_("Make the game slower, calmer or easier to see.")),
            Item(_("Controls"), opens(app, ControlOptions), note=_("Keys, mouse and gamepads.")),
            # Translators: a page of options about the main loop, which times the game's frames.
            Item(_("Timing"), opens(app, Timing), note=_("How the game keeps time with the display.")),
            Item(_("Back"), self.back),
        ]

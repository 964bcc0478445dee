"""The options. The first page has what is changed most often, and leads to a page for each other subject."""

from arkanoid.language import _
from arkanoid.ui.options.comfort import Comfort
from arkanoid.ui.options.controls import ControlOptions
from arkanoid.ui.options.language import language_row
from arkanoid.ui.options.picture import Picture
from arkanoid.ui.options.rows import volume
from arkanoid.ui.options.timing import Timing
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import MenuPage, opens


class Options(MenuPage):
    """The first page of the options."""

    def __init__(self, app: App) -> None:
        super().__init__(app, _("Options"), self._items(app))

    def reword(self) -> None:
        assert self.menu
        self.title = _("Options")
        self.menu.items = self._items(self.app)

    def _items(self, app: App) -> list[Item]:
        return [
            language_row(app),
            volume(app, _("Music"), "music_volume", _("How loud the music is.")),
            # Translators: the volume of the sound effects.
            volume(app, _("Sounds"), "effects_volume", _("How loud the sound effects are.")),
            # Translators: a page of options about the graphics.
            Item(_("Picture"), opens(app, Picture), note=_("Fullscreen, effects, shake and flashes.")),
            # Translators: a page of options that make the game easier to play and to see.
            Item(_("Comfort"), opens(app, Comfort), note=_("Make the game slower, calmer or easier to see.")),
            Item(_("Controls"), opens(app, ControlOptions), note=_("Keys, mouse and gamepads.")),
            # Translators: a page of options about the main loop, which times the game's frames.
            Item(_("Timing"), opens(app, Timing), note=_("Change these if the game does not move smoothly.")),
            Item(_("Back"), self.back),
        ]

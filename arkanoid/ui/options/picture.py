"""The options for the picture."""

from arkanoid.language import NP_, _
from arkanoid.store.settings.bindings import Action
from arkanoid.ui.input.key_names import shortcut_label
from arkanoid.ui.options.rows import switch
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import MenuPage


class Picture(MenuPage):
    """The page for fullscreen and the visual effects."""

    def __init__(self, app: App) -> None:
        amounts = NP_("visual effects", "Full"), NP_("visual effects", "Low")
        shortcut = shortcut_label(app.input.bindings, Action.FULLSCREEN)
        fullscreen_note = _("You can also press {key} or Alt+Enter at any time.").format(key=shortcut)
        items = [
            switch(app, _("Fullscreen"), "fullscreen", fullscreen_note),
            switch(
                app,
                # Translators: visual effects.
                _("Effects"),
                "low_effects",
                _("Low turns off sparks, trails and fades. It helps on a slow computer."),
                amounts,
            ),
            # Translators: a noun: the shaking of the picture.
            switch(app, _("Shake"), "shake", _("Explosions shake the picture.")),
            # Translators: a noun: flashes of light.
            switch(app, _("Flashes"), "flashes", _("Hits and explosions make flashes of light.")),
            Item(_("Back"), self.back),
        ]
        super().__init__(app, _("Picture"), items)

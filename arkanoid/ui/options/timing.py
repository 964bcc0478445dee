"""The options for the main loop."""

from arkanoid.language import _, numeral
from arkanoid.loop import POLICIES
from arkanoid.ui.options.loop_comparison import Loops
from arkanoid.ui.options.rows import switch
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import MenuPage, opens
from arkanoid.ui.words.loops import about

# The odd ones lie just under the rates of variable-refresh displays. 0 is no cap.
USUAL_CAPS = (0, 30, 40, 50, 57, 60, 72, 90, 100, 117, 120, 141, 144, 162, 165, 177, 237, 240, 357)


class Timing(MenuPage):
    def __init__(self, app: App) -> None:
        items = [
            Item(_("Loop"), value=lambda: app.policy_name, adjust=self._change_loop, note=lambda: about(app.policy)),
            switch(app, _("Vsync"), "vsync", _("Waits for the display, so that the picture does not tear.")),
            Item(
                _("Frame rate cap"),
                value=self._describe_cap,
                adjust=self._change_cap,
                note=_("A lower rate saves power. On a variable-refresh display, choose a little under its top rate."),
            ),
            switch(
                app,
                _("Halve the rate if slow"),
                "halve_rate",
                _("When many frames are late, the game shows half as many, so that motion stays even."),
            ),
            Item(_("Compare the loops"), opens(app, Loops), note=_("See in slow motion how each one moves a ball.")),
            Item(_("Back"), self.back),
        ]
        super().__init__(app, _("Timing"), items)

    def _describe_cap(self) -> str:
        cap = self.app.settings.max_fps
        return numeral(cap, "g") if cap else _("Off")

    def _change_cap(self, by: int) -> None:
        cap = self.app.settings.max_fps
        caps = sorted({*USUAL_CAPS, cap})
        self.app.change(max_fps=float(caps[(caps.index(cap) + by) % len(caps)]))

    def _change_loop(self, by: int) -> None:
        name = self.app.next_policy(by)
        (self.app.change if name in POLICIES else self.app.override)(loop=name)  # a user's own code is never stored

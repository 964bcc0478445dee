"""The options for the main loop."""

from arkanoid.language import _, numeral, pgettext
from arkanoid.loop import POLICIES
from arkanoid.ui.options.loop_comparison import Loops
from arkanoid.ui.options.rows import cycled, switch
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import MenuPage, opens
from arkanoid.ui.words.loops import about

# 0 is no cap. Those such as 57 and 141 lie just under the top rates of variable-refresh displays.
USUAL_CAPS = (0, 30, 40, 50, 57, 60, 72, 90, 100, 117, 120, 141, 144, 162, 165, 177, 237, 240, 357)


class Timing(MenuPage):
    """The page for the loop policy, vsync and the frame rate."""

    def __init__(self, app: App) -> None:
        items = [
            Item(
                pgettext("main loop", "Loop"),
                value=lambda: app.policy_name,
                adjust=self._change_loop,
                note=lambda: about(app.policy),
            ),
            # Translators: vertical synchronisation.
            switch(app, _("Vsync"), "vsync", _("The game waits for the display, so you never see half of a frame.")),
            Item(
                _("Frame rate limit"),
                value=self._describe_cap,
                adjust=self._change_cap,
                note=_("A lower limit saves power. With FreeSync or G-Sync, stay just below the display's top rate."),
            ),
            switch(
                app,
                _("Half rate when slow"),
                "halve_rate",
                _("If many frames are late, the game shows half as many, to keep motion smooth."),
            ),
            Item(
                _("Compare the loops"),
                opens(app, Loops),
                note=_("A loop decides how far the game moves in each frame. See them all in slow motion."),
            ),
            Item(_("Back"), self.back),
        ]
        super().__init__(app, _("Timing"), items)

    def _describe_cap(self) -> str:
        cap = self.app.settings.max_fps
        return numeral(cap, "g") if cap else _("Off")

    def _change_cap(self, by: int) -> None:
        """Step through the usual caps. One that came from the file or a flag takes its place among them."""
        cap = self.app.settings.max_fps
        caps = sorted({*USUAL_CAPS, cap})
        self.app.change(max_fps=float(cycled(caps, cap, by)))

    def _change_loop(self, by: int) -> None:
        """Switch to the next or the previous policy. A user's own is not stored, as settings must never run code."""
        name = self.app.next_policy(by)
        if name in POLICIES:
            self.app.change(loop=name)
        else:
            self.app.override(loop=name)

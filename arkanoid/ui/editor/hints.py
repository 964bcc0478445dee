"""These are the editor's hints that name buttons. A gamepad's are named only while one is plugged in."""

from typing import NamedTuple

from arkanoid.language import N_, _
from arkanoid.ui.shell.app import App


class Hint(NamedTuple):
    """A hint has two untranslated wordings."""

    without_gamepad: str
    with_gamepad: str

    def text(self, app: App) -> str:
        return _(self.with_gamepad if app.gamepads.any_plugged_in else self.without_gamepad)


PAINTING = Hint(
    N_("Click to paint. Right-click to erase. Press K to add moving parts. Press Tab for the menu."),
    N_("Click or A paints. Right-click or X erases. K or Select adds moving parts. Tab or Start opens the menu."),
)
SELECTING = Hint(
    N_("Drag over bricks to select them, or hold Space and use the arrow keys. Drag them again to move them."),
    N_("Drag over bricks to select them, or hold A and use the D-pad. Drag them again to move them."),
)
PAGES = Hint(
    N_("Press 1 to 4 to open these pages. Press Tab to go back to the level."),
    N_("Press 1 to 4, or a shoulder button, to open these pages. Press Tab or Start to go back to the level."),
)
ALL_LEVELS = Hint(
    N_("Click a level or press Enter to edit it. To move it, drag it or press M."),
    N_("Click a level or press Enter to edit it. To move it, drag it, or press M, or X on the gamepad."),
)
LIFTED_LEVEL = Hint(
    N_("Use the arrow keys to move this level. Press Enter to put it down."),
    N_("Use the arrow keys or the D-pad to move this level. Press Enter or A to put it down."),
)

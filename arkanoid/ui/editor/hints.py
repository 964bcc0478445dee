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
    N_("Right button erases. Middle button picks. Tab goes to the menu."),
    N_("Right button erases. Middle button picks. Tab or Start goes to the menu."),
)
SELECTING = Hint(
    N_("Drag over bricks, or click a part, to select. Drag the selection to move it. Space drags too."),
    N_("Drag over bricks, or click a part, to select. Drag the selection to move it. Space or A drags too."),
)
PAGES = Hint(
    N_("Keys 1 to 4 open these pages. Tab goes between menu and level."),
    N_("Keys 1 to 4 open these pages, and so do the shoulders. Tab or Start goes between menu and level."),
)
ALL_LEVELS = Hint(
    N_("Click a level or press Enter to edit it. To reorder, drag it, or lift it with M."),
    N_("Click a level or press Enter to edit it. To reorder, drag it, or lift it with M or the pad's X."),
)
LIFTED_LEVEL = Hint(
    N_("The arrows move this level. Enter puts it down."),
    N_("The arrows move this level. Enter or A puts it down."),
)

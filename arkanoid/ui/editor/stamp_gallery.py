"""This screen shows the stamps, which are ready-made pieces of clockwork, and hands the chosen one to the workbench."""

from typing import NamedTuple

from arkanoid.language import N_, _
from arkanoid.packs.editing.painting import blank_level
from arkanoid.packs.editing.stamps import Stamp, stamped
from arkanoid.ui.editor.workbench import Workbench
from arkanoid.ui.shell.gallery import Card, Gallery


class StampText(NamedTuple):
    """This is a stamp's name and the note that explains it, both untranslated."""

    name: str
    note: str


STAMP_TEXTS = {
    Stamp.WHEEL: StampText(N_("Wheel"), N_("A ring of bricks that turns.")),
    Stamp.GEARS: StampText(N_("Gears"), N_("One wheel turns another.")),
    Stamp.PENDULUM: StampText(N_("Pendulum"), N_("It swings from side to side.")),
    Stamp.WEIGHT: StampText(N_("Hanging weight"), N_("Break its brick to drop it.")),
    Stamp.HAND: StampText(N_("Clock hand"), N_("It moves one step on each beat.")),
}
SAMPLE_CELL = 6, 8  # where each stamp is in its card's picture


class StampGallery(Gallery):
    """The gallery has a card for each stamp, which shows it made of the palette's brick."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench.app, _("Stamps"))
        self._bench = bench
        for stamp, text in STAMP_TEXTS.items():
            sample = stamped(blank_level(), stamp, SAMPLE_CELL, bench.toolbox.brick_kind.symbol).level
            self.cards.append(Card(_(text.name), _(text.note), "", sample))

    @property
    def footnote(self) -> str:
        return _(
            "Choose a stamp, and then click where it should go. It is made of the brick that you were painting with."
        )

    def choose(self, index: int) -> None:
        """Go back to the editor, where the stamp then follows the cursor."""
        self.app.pop()
        self._bench.carry_stamp(list(STAMP_TEXTS)[index])

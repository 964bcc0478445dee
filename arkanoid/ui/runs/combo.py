"""This screen celebrates the moment when two upgrades combine."""

from math import tau

from arkanoid.game.kinds.upgrades import parts_of
from arkanoid.game.state.effects import Combo
from arkanoid.language import _
from arkanoid.motion import ease_out, lerp
from arkanoid.ui.board.placing import on_dial
from arkanoid.ui.board.upgrades.families import FAMILY_PICTURES
from arkanoid.ui.board.upgrades.icons import colour_of, draw_upgrade
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, WHITE, Box, faded, light
from arkanoid.ui.gfx.theme import DIM, GOLD, TEXT
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item, Menu
from arkanoid.ui.shell.pages import DEAF_SECONDS, ROW_HEIGHT, Framed
from arkanoid.ui.sound.cues import Interface
from arkanoid.ui.words.upgrades import combo_parts_text, name_of, sentence_for

PANEL = Box.around(STAGE.centre_x, STAGE.centre_y, 720, 560)
ICON = Box.around(PANEL.centre_x, PANEL.y + 210, 160, 160)
WORDS = Box(PANEL.x + 40, PANEL.y + 320, PANEL.width - 80, 150)
PART_SIDE = 88
PART_OFFSETS = (290, 210)  # of each part from the middle, as it sets out and once it has come to rest
JOIN_SECONDS = 0.9
MOTES = 14
MOTE_RADIUS = 104
MOTE_TURN_SECONDS = 14.0


class NewCombo(Framed):
    """This screen shows a combo's two parts closing in, and the combo appearing between them in a ring of motes."""

    def __init__(self, app: App, combo: Combo) -> None:
        super().__init__(app, _("Two upgrades make a combo!"), PANEL)
        self._combo = combo
        self._seconds = 0.0
        self.deaf_seconds = DEAF_SECONDS
        row = Box.around(PANEL.centre_x, PANEL.bottom - 52, 240, ROW_HEIGHT)
        self.menu = Menu(app.sound, [Item(_("Continue"), self.back)], row)
        app.sound.play(Interface.HIGH_SCORE)

    @property
    def scene(self) -> str | None:
        return self.beneath.scene

    def on_real_time(self, seconds: float) -> None:
        super().on_real_time(seconds)
        self._seconds += seconds

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        combo = self._combo
        canvas.still(WORDS, _paint_words, combo)
        progress = ease_out(min(self._seconds / JOIN_SECONDS, 1.0))
        x, y = ICON.centre_x, ICON.centre_y
        canvas.sprite("glow", x, y, light(colour_of(combo), progress), (340, 250))
        for side, part in zip((-1, 1), parts_of(combo), strict=True):
            draw_upgrade(canvas, part, x + side * lerp(*PART_OFFSETS, progress), y, PART_SIDE)
        for mote in range(MOTES):
            angle = tau * (mote / MOTES + self._seconds / MOTE_TURN_SECONDS)
            mote_x, mote_y = on_dial((x, y), MOTE_RADIUS * progress, angle)
            canvas.sprite(FAMILY_PICTURES[combo.family].mote, mote_x, mote_y, faded(WHITE, progress), (24, 24), angle)
        draw_upgrade(canvas, combo, x, y, ICON.width, faded(WHITE, progress))


def _paint_words(canvas: Canvas, box: Box, combo: Combo) -> None:
    canvas.text(name_of(combo), box.centre_x, box.y + 26, 34, GOLD, "centre", bold=True, room=box.width)
    canvas.text(combo_parts_text(combo), box.centre_x, box.y + 60, 17, DIM, "centre", room=box.width)
    canvas.paragraph(sentence_for(combo), box._replace(y=box.y + 82, height=64), 22, TEXT)

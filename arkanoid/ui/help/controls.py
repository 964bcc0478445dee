"""This module paints the Help's page on the controls, as the player has bound them."""

from typing import NamedTuple

from arkanoid.language import _
from arkanoid.store.settings.bindings import KEYS, MOUSE, PAD, Action
from arkanoid.ui.board.town import paint_portrait
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import DIM, TEXT, caption
from arkanoid.ui.input.buttons import Bindings
from arkanoid.ui.input.key_names import bound_label, moving_label, shortcut_label

COLUMN_WIDTH = 214
ROW_HEIGHT = 42


class Row(NamedTuple):
    """A row names something that the player can do, and what does it on each device."""

    title: str
    mouse: str = ""
    keyboard: str = ""
    gamepad: str = ""


def paint_controls(canvas: Canvas, box: Box, bindings: Bindings) -> None:
    """Paint a table of the controls, beside a picture of the hero."""
    paint_portrait(canvas, box.x + 150, box.y + 250)
    left = box.x + 320
    # Translators: the computer mouse.
    for column, heading in enumerate((_("Mouse"), _("Keyboard"), _("Gamepad")), 1):
        caption(canvas, heading, left + column * COLUMN_WIDTH, box.y + 40)
    for index, row in enumerate(_rows(bindings)):
        y = box.y + 80 + index * ROW_HEIGHT
        canvas.text(row.title, left, y, 20, TEXT, bold=True, room=COLUMN_WIDTH - 6)
        for column, label in enumerate((row.mouse, row.keyboard, row.gamepad), 1):
            canvas.text(label, left + column * COLUMN_WIDTH, y, 20, DIM, room=COLUMN_WIDTH - 6)


def _rows(bindings: Bindings) -> list[Row]:
    """Return the rows of the table. Esc and Alt+Enter always work, so they are named beside the bound keys."""

    def bound_row(title: str, action: Action) -> Row:
        return Row(title, *(bound_label(bindings, scheme, action) for scheme in (MOUSE, KEYS, PAD)))

    aim_title = _("Press twice to strike") if bindings.settings.spring_toggles else _("Hold to aim a strike")
    # Translators: a button that pauses the game.
    pause = bound_row(_("Pause"), Action.PAUSE)
    fullscreen_keys = _("{key} or Alt+Enter").format(key=shortcut_label(bindings, Action.FULLSCREEN))
    loop_keys = ", ".join(shortcut_label(bindings, action) for action in (Action.NEXT_LOOP, Action.HITCH))
    return [
        # Translators: a verb: to move the paddle.
        Row(_("Move"), _("Move the mouse"), moving_label(bindings, KEYS), moving_label(bindings, PAD)),
        # Translators: to move the paddle slowly.
        bound_row(_("Move slowly"), Action.PRECISE),
        # Translators: verbs: to send the ball off the paddle, and to turn time back.
        bound_row(_("Launch or rewind"), Action.FIRE),
        bound_row(aim_title, Action.FIRE),
        # Translators: to make the game run faster while a button is held.
        bound_row(_("Fast-forward"), Action.FAST_FORWARD),
        pause._replace(keyboard=_("{key} or Esc").format(key=pause.keyboard)),
        Row(_("Fullscreen"), keyboard=fullscreen_keys),
        # Translators: a graph of how long each frame takes.
        Row(_("Frame times"), keyboard=shortcut_label(bindings, Action.FRAME_TIMES)),
        # Translators: two keys. One tries the next main loop, and one makes a frame come late.
        Row(_("Next loop, late frame"), keyboard=loop_keys),
    ]

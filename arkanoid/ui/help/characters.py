"""This module paints the page of the Help that shows each character, and how it is played."""

from arkanoid.game.kinds.characters import CHARACTERS
from arkanoid.language import _
from arkanoid.ui.board.looks import character_picture, portrait_picture
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import DIM, GOLD, TEXT
from arkanoid.ui.words.characters import character_name, character_sentence, character_tip

FOOT_HEIGHT = 30


def paint_characters(canvas: Canvas, box: Box, spring_toggles: bool) -> None:
    """Paint a row for each character, and under them what all have in common."""
    height = (box.height - FOOT_HEIGHT) / len(CHARACTERS)
    for row, character in enumerate(CHARACTERS.values()):
        y = box.y + (row + 0.5) * height
        canvas.picture(portrait_picture(character), Box.around(box.x + 56, y, height - 6, height - 6))
        canvas.text(character_name(character), box.x + 196, y - 24, 22, GOLD, "centre", bold=True, room=180)
        canvas.sprite(character_picture(character, "whole"), box.x + 196, y + 16)
        words = Box(box.x + 310, y - height / 2, box.width - 320, height)
        canvas.text(character_sentence(character), words.x, y - 14, 20, TEXT, room=words.width)
        canvas.text(character_tip(character), words.x, y + 14, 18, DIM, room=words.width)
    if spring_toggles:
        foot = _("Choose a character for a run. With your options, press once to hold the button, and again to let go.")
    else:
        foot = _("Choose a character for a run. A strike needs a third of the spring, and a rewind needs all of it.")
    canvas.text(foot, box.centre_x, box.bottom - FOOT_HEIGHT / 2, 18, DIM, "centre", room=box.width - 20)

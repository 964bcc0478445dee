"""This module is the Help's tab on upgrades. It has a list of the families, and a page for each."""

from pyglet.window import mouse

from arkanoid.game.kinds.upgrades import COMBOS, UPGRADES
from arkanoid.game.state.effects import Combo, Family, Upgrade
from arkanoid.language import _
from arkanoid.ui.board.upgrades.icons import FAMILY_COLOURS, draw_seal, draw_upgrade, plaque_picture
from arkanoid.ui.board.upgrades.terms import EXPLANATIONS_HEIGHT, highlights_in, paint_explanations
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.text import Style, wrapped
from arkanoid.ui.gfx.theme import BRASS, DIM, GOLD, TEXT, plate
from arkanoid.ui.input.messages import Command, Message, Pressed, Scrolled
from arkanoid.ui.words.terms import explanations_for
from arkanoid.ui.words.upgrades import combo_parts_text, family_help, family_name, marked_sentence, name_of

FAMILIES = list(Family)
LIST_WIDTH = 200
LIST_ROW_HEIGHT = 41
HEADING_HEIGHT = 32
TALLEST_ROW = 59
NAME_WIDTH = 236
SENTENCE_SIZE = 17
SENTENCE_LINE_HEIGHT = 22


class UpgradePages:
    """This keeps which family's page is open, and draws it in `box`."""

    def __init__(self, box: Box) -> None:
        self.box = box
        self.family = FAMILIES[0]

    def handle(self, message: Message) -> bool:
        """Turn the page for Up, Down, the wheel or a click on the list, and return whether the message did that.

        The keys wrap round at the ends of the list. The wheel does not, so that it can go on to another tab.
        """
        index = FAMILIES.index(self.family)
        match message:
            case Command.UP:
                self.family = FAMILIES[(index - 1) % len(FAMILIES)]
            case Command.DOWN:
                self.family = FAMILIES[(index + 1) % len(FAMILIES)]
            case Scrolled(down) if 0 <= index + down < len(FAMILIES):
                self.family = FAMILIES[index + down]
            case Pressed(x, y, mouse.LEFT) if clicked := self._family_at(x, y):
                self.family = clicked
            case _:
                return False
        return True

    def draw(self, canvas: Canvas, unlocked: list[Upgrade]) -> None:
        canvas.still(self.box, _paint_tab, self.family, frozenset(unlocked))

    def _family_at(self, x: float, y: float) -> Family | None:
        return next((family for family in FAMILIES if list_row(self.box, family).contains(x, y)), None)


def list_row(box: Box, family: Family) -> Box:
    """Return where a family is in the list, which runs down the left side of `box`."""
    return Box(box.x + 12, box.y + 6 + FAMILIES.index(family) * LIST_ROW_HEIGHT, LIST_WIDTH, LIST_ROW_HEIGHT)


def _paint_tab(canvas: Canvas, box: Box, chosen: Family, unlocked: frozenset[Upgrade]) -> None:
    """Paint the list of families, a note on the seal, the chosen family's page, and its terms under them all."""
    for family in FAMILIES:
        _paint_list_row(canvas, list_row(box, family), family, is_chosen=family is chosen)
    last_row = list_row(box, FAMILIES[-1])
    note = Box(last_row.x + 56, last_row.bottom + 8, last_row.width - 40, 38)
    draw_seal(canvas, last_row.x + 28, note.y + 11, 24)
    canvas.paragraph(_("This sign means: has a drawback"), note, 15, DIM, "left", leading=1.25)
    left = last_row.right + 28
    _paint_page(canvas, Box(left, box.y, box.right - left - 8, box.height - EXPLANATIONS_HEIGHT), chosen, unlocked)
    foot = Box(box.x + 22, box.bottom - EXPLANATIONS_HEIGHT, box.width - 30, EXPLANATIONS_HEIGHT)
    paint_explanations(canvas, foot, explanations_for(map(marked_sentence, _members_of(chosen))))


def _members_of(family: Family) -> list[Upgrade]:
    """Return a family's upgrades, and then its combo."""
    return [upgrade for upgrade in (*UPGRADES.values(), *COMBOS.values()) if upgrade.family is family]


def _paint_list_row(canvas: Canvas, row: Box, family: Family, is_chosen: bool) -> None:
    if is_chosen:
        plate(canvas, row)
    canvas.picture(plaque_picture(family), Box.around(row.x + 28, row.centre_y, 30, 30))
    tint = GOLD if is_chosen else DIM
    canvas.text(family_name(family), row.x + 56, row.centre_y, 19, tint, bold=True, room=row.width - 66)


def _paint_page(canvas: Canvas, box: Box, family: Family, unlocked: frozenset[Upgrade]) -> None:
    """Paint a line about a family, and then its upgrades and its combo."""
    heading_y = box.y + HEADING_HEIGHT / 2
    canvas.text(family_help(family), box.x, heading_y, 20, FAMILY_COLOURS[family], bold=True, room=box.width)
    upgrades = _members_of(family)
    row_height = min((box.height - HEADING_HEIGHT) // len(upgrades), TALLEST_ROW)
    for index, upgrade in enumerate(upgrades):
        row = box._replace(y=box.y + HEADING_HEIGHT + index * row_height, height=row_height)
        _paint_upgrade_row(canvas, row, upgrade, locked=not isinstance(upgrade, Combo) and upgrade not in unlocked)


def _paint_upgrade_row(canvas: Canvas, row: Box, upgrade: Upgrade, locked: bool) -> None:
    """Paint an upgrade's icon, its name and what it does. Under a locked one's name, say how to unlock it.

    Under a combo's name, name its parts.
    """
    y = row.centre_y
    name_x = row.x + 62
    name_room = NAME_WIDTH - 10
    if isinstance(upgrade, Combo):
        plate(canvas, row.inset(1)._replace(x=row.x - 6, width=row.width + 10))
    draw_upgrade(canvas, upgrade, row.x + 28, y, row.height - 3, locked=locked)
    if isinstance(upgrade, Combo):
        canvas.text(
            _("Combo: {name}").format(name=name_of(upgrade)), name_x, y - 10, 19, GOLD, bold=True, room=name_room
        )
        canvas.text(combo_parts_text(upgrade), name_x, y + 12, 14, BRASS, room=name_room)
    elif locked:
        canvas.text(name_of(upgrade), name_x, y - 10, 19, DIM, bold=True, room=name_room)
        canvas.text(_("Locked: see Run > Feats"), name_x, y + 12, 15, BRASS, room=name_room)
    else:
        canvas.text(name_of(upgrade), name_x, y, 19, TEXT, bold=True, room=name_room)
    sentence = marked_sentence(upgrade)
    sentence_x = name_x + NAME_WIDTH
    width = row.right - sentence_x
    height = SENTENCE_LINE_HEIGHT * min(len(wrapped(sentence.text, Style(SENTENCE_SIZE), width)), 2)
    words = Box(sentence_x, y - height / 2, width, height)
    leading = SENTENCE_LINE_HEIGHT / SENTENCE_SIZE
    canvas.paragraph(sentence.text, words, SENTENCE_SIZE, TEXT, "left", leading, highlights_in(sentence))

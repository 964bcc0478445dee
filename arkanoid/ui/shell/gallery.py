"""A scrolling grid of cards with thumbnails, for choosing a pack or a level."""

import math
from typing import NamedTuple

from pyglet.window import key, mouse

from arkanoid.game.state.levels.level import Level
from arkanoid.game.state.tally import Medal
from arkanoid.language import _
from arkanoid.motion import clamp
from arkanoid.ui.board import assisted
from arkanoid.ui.board.bricks.thumbnail import paint_thumbnail
from arkanoid.ui.board.gauges import UNWON_MEDAL_TINT, draw_medal
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, faded
from arkanoid.ui.gfx.theme import BRASS, DANGER, DIM, FAINT, GOLD, NIGHT, TEXT, plate, scrollbar
from arkanoid.ui.input.messages import ButtonDown, Command, Message, Moved, Pad, Pressed, Scrolled
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.pages import PAGE, Framed, paint_paragraph
from arkanoid.ui.sound.cues import Interface

COLUMNS = 4
ROWS = 2
FIRST_CARD = Box(58, 120, 282, 232)
GAP = 8
CARDS_PER_FRAME = 1  # a whole page of thumbnails would make the frame late
THUMBNAIL_HEIGHT = 160
MEDAL_GAP = 31
SCROLLBAR = Box(1220, 120, 6, 472)
BACK_BUTTON = Box(62, 50, 110, 40)
LEGEND_Y = 662
# How many cards each command moves the selection by.
STEPS = {Command.LEFT: -1, Command.RIGHT: 1, Command.UP: -COLUMNS, Command.DOWN: COLUMNS}


class Card(NamedTuple):
    """What the gallery shows of one pack or level."""

    title: str
    detail: str
    record: str
    level: Level | None  # for the thumbnail
    error: str = ""  # why it cannot be played, if it cannot
    medals: frozenset[Medal] | None = None  # those won, if it has any to win
    assisted_medals: frozenset[Medal] = frozenset()  # those of them that were won only with assists
    assisted_record: str = ""  # a record set with assists, if it is better than `record`

    @property
    def marked(self) -> bool:
        """Whether the card shows the mark for assists anywhere."""
        return bool(self.assisted_medals or self.assisted_record)


class Gallery(Framed):
    """A page of cards, one of which is selected. A subclass fills `cards` and says what choosing one does."""

    def __init__(self, app: App, title: str) -> None:
        super().__init__(app, title, PAGE)
        self.cards: list[Card] = []
        self.index = 0
        self.places = 0  # how many places the grid has; those after the last card show as not reached yet
        self._top_row = 0
        self._painted: list[Card | None] = [None] * (COLUMNS * ROWS)  # the card that each place in view shows now

    @property
    def footnote(self) -> str:
        """The text under the grid."""
        return ""

    @property
    def has_focus(self) -> bool:
        """Whether the arrows move among the cards, and not among buttons that a subclass has added."""
        return True

    def choose(self, index: int) -> None:
        """Act on the player's choice of the card at `index`."""
        raise NotImplementedError

    def select(self, index: int) -> None:
        """Select the card at `index`, or the nearest that exists, and scroll it into view."""
        index = int(clamp(index, 0, max(len(self.cards) - 1, 0)))
        if index != self.index:
            self.app.sound.play(Interface.MENU_MOVE)
        self.index = index
        self._top_row = int(clamp(self._top_row, index // COLUMNS - ROWS + 1, index // COLUMNS))

    def handle(self, message: Message) -> bool:
        """Select, scroll, choose or go back, as the message asks."""
        match message:
            case Command() if message in STEPS:
                self.select(self.index + STEPS[message])
            case ButtonDown(key.PAGEUP | Pad.LEFT_SHOULDER):
                self.select(self.index - COLUMNS * ROWS)
            case ButtonDown(key.PAGEDOWN | Pad.RIGHT_SHOULDER):
                self.select(self.index + COLUMNS * ROWS)
            case Scrolled(down):
                self._scroll_to(self._top_row + down)
            case Pressed(x, y, mouse.LEFT) if SCROLLBAR.inset(-10).contains(x, y):
                self._scroll_to(int((y - SCROLLBAR.y) / SCROLLBAR.height * self._row_count))
            case Pressed(x, y, mouse.LEFT) if BACK_BUTTON.contains(x, y):
                super().handle(Command.BACK)
            case Moved(x, y) if (index := self._index_at(x, y)) is not None:
                self.select(index)
            case Pressed(x, y, mouse.LEFT) if (index := self._index_at(x, y)) is not None:
                self.select(index)
                self.handle(Command.ACCEPT)
            case Command.ACCEPT if self.cards:
                self.app.sound.play(Interface.MENU_REFUSE if self.cards[self.index].error else Interface.MENU_SELECT)
                self.choose(self.index)
            case _:
                super().handle(message)
        return False

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        canvas.still(BACK_BUTTON, paint_back)
        self._replace_stale_cards()
        self._draw_cards(canvas)
        if self._row_count > ROWS:
            canvas.still(SCROLLBAR, scrollbar, self._top_row, ROWS, self._row_count)
        needs_legend = any(card and card.marked for card in self._painted)
        canvas.still(Box(62, 604, 1156, 46 if needs_legend else 69), paint_paragraph, self.footnote)
        if needs_legend:
            assisted.draw_legend(canvas, PAGE.centre_x, LEGEND_Y)

    def _replace_stale_cards(self) -> None:
        """Bring `_painted` nearer to the cards that are in view, a few in each frame, as thumbnails are slow to paint.

        Behind a dialog the gallery is drawn only once, so there all are replaced together.
        """
        wanted: list[Card | None] = [self.cards[index] for index in self._indices_in_view]
        wanted += [None] * (len(self._painted) - len(wanted))
        stale = [place for place, card in enumerate(self._painted) if card != wanted[place]]
        if self.app.screen is self:
            stale = stale[:CARDS_PER_FRAME]
        for place in stale:
            self._painted[place] = wanted[place]

    def _draw_cards(self, canvas: Canvas) -> None:
        """Draw the cards in view, the places that are not reached yet, and the frame around the selected card."""
        for index, card in enumerate(self._painted, self._indices_in_view.start):
            if card:
                canvas.still(self._box(index), paint_card, card)
            elif len(self.cards) <= index < self.places:
                canvas.still(self._box(index), _paint_locked, index + 1)
        if self.cards and self.has_focus:
            canvas.outline(self._box(self.index).inset(1), GOLD, 3)

    @property
    def _row_count(self) -> int:
        return math.ceil(len(self.cards) / COLUMNS)

    @property
    def _indices_in_view(self) -> range:
        return range(self._top_row * COLUMNS, min((self._top_row + ROWS) * COLUMNS, len(self.cards)))

    def _scroll_to(self, row: int) -> None:
        """Make `row` the top row, as far as possible. The selection moves along, so it stays in view."""
        row = int(clamp(row, 0, max(self._row_count - ROWS, 0)))
        moved = row - self._top_row
        self._top_row = row
        self.select(self.index + moved * COLUMNS)

    def _box(self, index: int) -> Box:
        """Return where the card at `index` is on the stage, as the grid is scrolled now."""
        row, column = divmod(index - self._top_row * COLUMNS, COLUMNS)
        x, y, width, height = FIRST_CARD
        return Box(x + column * (width + GAP), y + row * (height + GAP), width, height)

    def _index_at(self, x: float, y: float) -> int | None:
        """Return the index of the card under a point, if there is one."""
        return next((index for index in self._indices_in_view if self._box(index).contains(x, y)), None)


def paint_card(canvas: Canvas, box: Box, card: Card) -> None:
    """Paint a card: its thumbnail with the medals on it, and below that its title, detail and records."""
    plate(canvas, box)
    picture = box.inset(8)._replace(height=THUMBNAIL_HEIGHT)
    canvas.rectangle(picture, NIGHT)
    if card.error:
        middle = picture.inset(10)._replace(y=picture.y + 58)
        paint_paragraph(canvas, middle, _("This pack cannot be played"), 16, DANGER)
    elif card.level:
        paint_thumbnail(canvas, picture, card.level)
    _paint_medals(canvas, picture, card)
    canvas.text(card.title, picture.x + 2, box.bottom - 44, 20, TEXT, bold=True, room=picture.width - 4)
    last_line = box.bottom - 19
    records_width = _paint_records(canvas, card, picture.right - 2, last_line)
    canvas.text(card.detail, picture.x + 2, last_line, 16, DIM, room=picture.width - records_width - 10)


def _paint_medals(canvas: Canvas, picture: Box, card: Card) -> None:
    """Paint every medal in the picture's lower right corner, dimmed unless it has been won."""
    if card.medals is None:
        return
    for place, medal in enumerate(Medal):
        x = picture.right - (len(Medal) - place - 0.5) * MEDAL_GAP
        tint = WHITE if medal in card.medals else UNWON_MEDAL_TINT
        draw_medal(canvas, medal, x, picture.bottom - 23, 0.5, tint)
        if medal in card.assisted_medals:
            assisted.draw_mark(canvas, x + 8, picture.bottom - 10)


def _paint_records(canvas: Canvas, card: Card, right: float, y: float) -> float:
    """Paint the record, with any assisted record to its left, and return the width that they take."""
    width = canvas.text(card.record, right, y, 16, GOLD, "right", bold=True)
    if card.assisted_record:
        if width:
            width += 12
        width += canvas.text(card.assisted_record, right - width, y, 16, GOLD, "right")
        width += assisted.MARK_ROOM
        assisted.draw_mark(canvas, right - 2 - width + assisted.MARK_ROOM / 2, y)
    return width


def _paint_locked(canvas: Canvas, box: Box, number: int) -> None:
    """Paint the place of a level that the player has not reached yet."""
    plate(canvas, box, faded(WHITE, 0.4))
    canvas.sprite("ring", box.centre_x, box.y + 96, faded(BRASS, 0.4))
    canvas.text(str(number), box.centre_x, box.y + 96, 36, FAINT, "centre", bold=True)
    # Translators: said of a round.
    canvas.text(_("Not reached yet"), box.centre_x, box.bottom - 44, 18, FAINT, "centre", room=box.width - 20)


def paint_back(canvas: Canvas, box: Box) -> None:
    """Paint the Back button: an arrow and the word."""
    canvas.sprite("ui/arrow", box.x + 10, box.centre_y, DIM, angle=math.pi)
    canvas.text(_("Back"), box.x + 26, box.centre_y, 20, DIM, bold=True)

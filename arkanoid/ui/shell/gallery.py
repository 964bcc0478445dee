"""A scrolling grid of cards with thumbnails, for choosing a pack or a round."""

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
from arkanoid.ui.gfx.theme import BRASS, DANGER, DIM, FAINT, GOLD, NIGHT, TEXT, plate
from arkanoid.ui.input.messages import ButtonDown, Command, Message, Moved, Pad, Pressed, Scrolled
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.pages import PAGE, Framed, paint_paragraph
from arkanoid.ui.sound.cues import Interface

COLUMNS, ROWS = 4, 2
FIRST_CARD = Box(58, 120, 282, 232)
GAP = 8
CARDS_PER_FRAME = 1  # a whole page of thumbnails would make the frame late
THUMBNAIL_HEIGHT = 160
MEDAL_GAP = 31
SCROLLBAR = Box(1220, 120, 6, 472)
BACK_BUTTON = Box(62, 50, 110, 40)
LEGEND_Y = 662
STEPS = {Command.LEFT: -1, Command.RIGHT: 1, Command.UP: -COLUMNS, Command.DOWN: COLUMNS}


class Card(NamedTuple):
    title: str
    detail: str
    record: str
    level: Level | None
    error: str = ""
    medals: frozenset[Medal] | None = None  # those won, if it has any to win
    assisted_medals: frozenset[Medal] = frozenset()  # those of them that were won only with help
    assisted_record: str = ""  # one set with help, which is better than `record`

    @property
    def marked(self) -> bool:
        return bool(self.assisted_medals or self.assisted_record)


class Gallery(Framed):
    def __init__(self, app: App, title: str) -> None:
        super().__init__(app, title, PAGE)
        self.cards: list[Card] = []
        self.index = 0
        self.places = 0  # those past the cards are shown as rounds yet to be reached
        self._top_row = 0
        self._painted: list[Card | None] = [None] * (COLUMNS * ROWS)

    @property
    def footnote(self) -> str:
        return ""

    def choose(self, index: int) -> None:
        raise NotImplementedError

    def select(self, index: int) -> None:
        index = int(clamp(index, 0, max(len(self.cards) - 1, 0)))
        if index != self.index:
            self.app.sound.play(Interface.MENU_MOVE)
        self.index = index
        self._top_row = int(clamp(self._top_row, index // COLUMNS - ROWS + 1, index // COLUMNS))

    def handle(self, message: Message) -> bool:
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
                self._scroll_to(int((y - SCROLLBAR.y) / SCROLLBAR.height * self._rows))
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
        first = self._shown.start
        wanted = [*self.cards[first : self._shown.stop], *[None] * len(self._painted)]
        stale = [n for n, card in enumerate(self._painted) if card != wanted[n]]
        if self.app.screen is self:  # behind a dialog it is drawn only once
            stale = stale[:CARDS_PER_FRAME]
        for place in stale:
            self._painted[place] = wanted[place]
        for place, card in enumerate(self._painted):
            if card:
                canvas.still(self._box(first + place), paint_card, card)
            elif len(self.cards) <= first + place < self.places:
                canvas.still(self._box(first + place), _paint_locked, first + place + 1)
        if self.cards:
            canvas.outline(self._box(self.index).inset(1), GOLD, 3)
        if self._rows > ROWS:
            canvas.still(SCROLLBAR, _paint_scrollbar, self._top_row, self._rows)
        marked = any(card and card.marked for card in self._painted)
        canvas.still(Box(62, 604, 1156, 46 if marked else 69), paint_paragraph, self.footnote)
        if marked:
            assisted.draw_legend(canvas, PAGE.centre_x, LEGEND_Y)

    @property
    def _rows(self) -> int:
        return math.ceil(len(self.cards) / COLUMNS)

    @property
    def _shown(self) -> range:
        return range(self._top_row * COLUMNS, min((self._top_row + ROWS) * COLUMNS, len(self.cards)))

    def _scroll_to(self, row: int) -> None:
        row = int(clamp(row, 0, max(self._rows - ROWS, 0)))
        moved, self._top_row = row - self._top_row, row
        self.select(self.index + moved * COLUMNS)

    def _box(self, index: int) -> Box:
        row, column = divmod(index - self._top_row * COLUMNS, COLUMNS)
        x, y, width, height = FIRST_CARD
        return Box(x + column * (width + GAP), y + row * (height + GAP), width, height)

    def _index_at(self, x: float, y: float) -> int | None:
        return next((index for index in self._shown if self._box(index).contains(x, y)), None)


def paint_card(canvas: Canvas, box: Box, card: Card) -> None:
    plate(canvas, box)
    picture = box.inset(8)._replace(height=THUMBNAIL_HEIGHT)
    canvas.rectangle(picture, NIGHT)
    if card.error:
        paint_paragraph(
            canvas, picture.inset(10)._replace(y=picture.y + 58), _("This pack cannot be played"), 16, DANGER
        )
    elif card.level:
        paint_thumbnail(canvas, picture, card.level)
    for n, medal in enumerate(Medal if card.medals is not None else ()):
        x, won = picture.right - (len(Medal) - n - 0.5) * MEDAL_GAP, medal in (card.medals or ())
        draw_medal(canvas, medal, x, picture.bottom - 23, 0.5, WHITE if won else UNWON_MEDAL_TINT)
        if medal in card.assisted_medals:
            assisted.draw_mark(canvas, x + 8, picture.bottom - 10)
    canvas.text(card.title, picture.x + 2, box.bottom - 44, 20, TEXT, bold=True, room=picture.width - 4)
    width = canvas.text(card.record, picture.right - 2, box.bottom - 19, 16, GOLD, "right", bold=True)
    if card.assisted_record:
        width += 12 * bool(width)
        width += canvas.text(card.assisted_record, picture.right - 2 - width, box.bottom - 19, 16, GOLD, "right")
        width += assisted.MARK_ROOM
        assisted.draw_mark(canvas, picture.right - 4 - width + assisted.MARK_ROOM / 2, box.bottom - 19)
    canvas.text(card.detail, picture.x + 2, box.bottom - 19, 16, DIM, room=picture.width - width - 10)


def _paint_locked(canvas: Canvas, box: Box, number: int) -> None:
    plate(canvas, box, faded(WHITE, 0.4))
    canvas.sprite("ring", box.centre_x, box.y + 96, faded(BRASS, 0.4))
    canvas.text(str(number), box.centre_x, box.y + 96, 36, FAINT, "centre", bold=True)
    canvas.text(_("Not reached yet"), box.centre_x, box.bottom - 44, 18, FAINT, "centre", room=box.width - 20)


def paint_back(canvas: Canvas, box: Box) -> None:
    canvas.sprite("ui/arrow", box.x + 10, box.centre_y, DIM, angle=math.pi)
    canvas.text(_("Back"), box.x + 26, box.centre_y, 20, DIM, bold=True)


def _paint_scrollbar(canvas: Canvas, box: Box, top_row: int, rows: int) -> None:
    canvas.rectangle(box, faded(BRASS, 0.15))
    canvas.rectangle(box._replace(y=box.y + box.height * top_row / rows, height=box.height * ROWS / rows), BRASS)

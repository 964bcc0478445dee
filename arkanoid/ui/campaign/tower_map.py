"""The map of a tower: an hour is played on its own, and a floor's hub starts a game from there."""

import math

from pyglet.window import mouse

from arkanoid.game.modes.tower import ROUNDS_PER_FLOOR, first_round_of, floor_reached
from arkanoid.language import _
from arkanoid.motion import clamp
from arkanoid.packs.library import shown_name
from arkanoid.ui.board import assisted
from arkanoid.ui.board.player_styles import way_to_play
from arkanoid.ui.campaign.starting import begin_floor, begin_round, medals_won, round_cards
from arkanoid.ui.campaign.tower_dials import dial_box, draw_choice, paint_dial, place_of
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import GOLD, TEXT
from arkanoid.ui.input.messages import Command, Message, Moved, Pressed, Scrolled
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.gallery import BACK_BUTTON, Card, paint_back, paint_card
from arkanoid.ui.shell.pages import PAGE, Framed, paint_paragraph
from arkanoid.ui.sound.cues import Interface
from arkanoid.ui.words.kinds import FLOORS

CARD = Box(62, 108, 282, 232)
OFFER = Box(790, 540, 420, 84)
STANDING = Box(790, 626, 420, 28)
LEGEND = 880, 669, 680  # its middle and its room
STEPS = {Command.LEFT: -1, Command.RIGHT: 1, Command.UP: ROUNDS_PER_FLOOR + 1, Command.DOWN: -ROUNDS_PER_FLOOR - 1}


class TowerMap(Framed):
    def __init__(self, app: App, paddle_count: int = 1) -> None:
        super().__init__(app, way_to_play(shown_name(app.pack), paddle_count), PAGE)
        self._menders = paddle_count
        self._cards: list[Card] = []
        self._places: list[tuple[int, int]] = []  # the floors and hours that have been reached; hour 0 is the hub
        self._index: int | None = None

    @property
    def chosen(self) -> tuple[int, int]:
        return self._places[-1 if self._index is None else self._index]

    def on_show_view(self) -> None:
        self._cards = round_cards(self.app, self._menders)
        floors = range(1, floor_reached(len(self._cards)) + 1)
        self._places = [(floor, hour) for floor in floors for hour in range(len(self._hours(floor)) + 1)]

    def handle(self, message: Message) -> bool:
        index = self._places.index(self.chosen)
        match message:
            case Command() if message in STEPS:
                self._select(index + STEPS[message])
            case Scrolled(down):
                self._select(index - down)
            case Pressed(x, y, mouse.LEFT) if BACK_BUTTON.contains(x, y):
                super().handle(Command.BACK)
            case Moved(x, y):
                self._point(x, y)
            case Pressed(x, y, mouse.LEFT) if self._point(x, y):
                self._play()
            case Command.ACCEPT:
                self._play()
            case _:
                super().handle(message)
        return False

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        canvas.still(BACK_BUTTON, paint_back)
        for floor in FLOORS:
            won = tuple((card.medals or frozenset(), card.assisted_medals) for card in self._hours(floor))
            canvas.still(dial_box(floor), paint_dial, floor, won)
        floor, hour = self.chosen
        canvas.still(CARD, paint_card, self._hours(floor)[max(hour - 1, 0)])
        if hour:
            offer = _("Play this round on its own, or choose the middle of a dial to climb on from that floor.")
        else:
            offer = _("Start a game on this floor, and climb to the top.")
        canvas.still(OFFER, paint_paragraph, offer, 20, TEXT)
        canvas.still(STANDING, paint_paragraph, medals_won(self.app, self._cards), 20, GOLD)
        if any(card.marked for card in self._cards):
            assisted.draw_legend(canvas, *LEGEND)
        draw_choice(canvas, place_of(floor, hour))

    def _hours(self, floor: int) -> list[Card]:
        return self._cards[first_round_of(floor) - 1 :][:ROUNDS_PER_FLOOR]

    def _select(self, index: int) -> None:
        before, self._index = self.chosen, int(clamp(index, 0, len(self._places) - 1))
        if self.chosen != before:
            self.app.sound.play(Interface.MENU_MOVE)

    def _point(self, x: float, y: float) -> bool:
        for index, box in enumerate(place_of(*place) for place in self._places):
            if math.hypot(x - box.centre_x, y - box.centre_y) < box.width / 2 + 6:
                self._select(index)
                return True
        return False

    def _play(self) -> None:
        floor, hour = self.chosen
        self.app.sound.play(Interface.MENU_SELECT)
        if hour:
            begin_round(self.app, first_round_of(floor) + hour - 1, self._menders)
        else:
            begin_floor(self.app, floor, self._menders)

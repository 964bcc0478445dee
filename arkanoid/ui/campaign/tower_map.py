"""The map of a tower. Choosing a round plays it on its own, and choosing a floor's hub starts a game from there."""

import math
from typing import NamedTuple

from pyglet.window import mouse

from arkanoid.game.modes.campaign import ROUNDS_PER_FLOOR, first_round_of, floor_reached, is_tower
from arkanoid.language import _
from arkanoid.motion import clamp
from arkanoid.packs.library import shown_name
from arkanoid.ui.board import assisted
from arkanoid.ui.campaign.starting import Practice, begin_floor, begin_round, medals_won, round_cards
from arkanoid.ui.campaign.tower_dials import HUB, RoundMedals, dial_box, draw_choice, paint_dial, place_of
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import GOLD, TEXT
from arkanoid.ui.input.messages import Command, Message, Moved, Pressed, Scrolled
from arkanoid.ui.multiplayer.choices import with_together
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.gallery import BACK_BUTTON, Card, paint_back, paint_card
from arkanoid.ui.shell.pages import PAGE, Framed, paint_paragraph
from arkanoid.ui.shell.screen import Screen
from arkanoid.ui.sound.cues import Interface
from arkanoid.ui.words.kinds import FLOORS

CARD = Box(62, 108, 282, 232)
OFFER = Box(790, 540, 420, 84)
MEDAL_COUNT = Box(790, 626, 420, 28)
LEGEND = Box.around(880, 669, 680, 24)
PLACES_PER_FLOOR = ROUNDS_PER_FLOOR + 1  # with the hub
STEPS = {Command.LEFT: -1, Command.RIGHT: 1, Command.UP: PLACES_PER_FLOOR, Command.DOWN: -PLACES_PER_FLOOR}


class Place(NamedTuple):
    """A place is one thing on the map that can be chosen."""

    floor: int
    position: int  # 1 to 12 for a round of that floor, or HUB


def round_chooser(app: App, paddle_count: int = 1) -> Screen:
    """Return the page for choosing a single round of the chosen pack: a tower's map, or else a list."""
    return TowerMap(app, paddle_count) if is_tower(app.pack) else Practice(app, paddle_count)


class TowerMap(Framed):
    """This page shows a tower's floors as four dials. Only what has been reached can be chosen."""

    def __init__(self, app: App, paddle_count: int = 1) -> None:
        super().__init__(app, with_together(shown_name(app.pack), paddle_count), PAGE)
        self._paddle_count = paddle_count
        self._cards: list[Card] = []  # one for each round that has been reached
        self._places: list[Place] = []
        self._index: int | None = None  # None until the player moves, which means the furthest place

    @property
    def chosen(self) -> Place:
        return self._places[-1 if self._index is None else self._index]

    def on_show_view(self) -> None:
        self._cards = round_cards(self.app, self._paddle_count)
        self._places = [
            Place(floor, position)
            for floor in range(1, floor_reached(len(self._cards)) + 1)
            for position in range(len(self._cards_of(floor)) + 1)
        ]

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
                self._select_at(x, y)
            case Pressed(x, y, mouse.LEFT) if self._select_at(x, y):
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
            cards = self._cards_of(floor)
            reached = tuple(RoundMedals(card.medals or frozenset(), card.assisted_medals) for card in cards)
            canvas.still(dial_box(floor), paint_dial, floor, reached)
        self._draw_chosen(canvas)
        canvas.still(MEDAL_COUNT, paint_paragraph, medals_won(self.app, self._cards), 20, GOLD)
        if any(card.marked for card in self._cards):
            assisted.draw_legend(canvas, LEGEND.centre_x, LEGEND.centre_y, LEGEND.width)

    def _draw_chosen(self, canvas: Canvas) -> None:
        """Draw a ring round the chosen place, the card of the round that it starts at, and what choosing it does."""
        floor, position = self.chosen
        cards = self._cards_of(floor)
        if position == HUB:
            card = cards[0]
            offer = _("Start a game on this floor, and climb to the top.")
        else:
            card = cards[position - 1]
            offer = _("Play only this round. To play a whole floor and go on, choose the middle of its clock.")
        canvas.still(CARD, paint_card, card)
        canvas.still(OFFER, paint_paragraph, offer, 20, TEXT)
        draw_choice(canvas, place_of(floor, position))

    def _cards_of(self, floor: int) -> list[Card]:
        """Return the cards of the rounds that have been reached on a floor."""
        first = first_round_of(floor) - 1
        return self._cards[first : first + ROUNDS_PER_FLOOR]

    def _select(self, index: int) -> None:
        before = self.chosen
        self._index = int(clamp(index, 0, len(self._places) - 1))
        if self.chosen != before:
            self.app.sound.play(Interface.MENU_MOVE)

    def _select_at(self, x: float, y: float) -> bool:
        """Choose the place under a point, and return whether there is one."""
        for index, place in enumerate(self._places):
            box = place_of(*place)
            if math.hypot(x - box.centre_x, y - box.centre_y) < box.width / 2 + 6:
                self._select(index)
                return True
        return False

    def _play(self) -> None:
        floor, position = self.chosen
        self.app.sound.play(Interface.MENU_SELECT)
        if position == HUB:
            begin_floor(self.app, floor, self._paddle_count)
        else:
            begin_round(self.app, first_round_of(floor) + position - 1, self._paddle_count)

"""Taking turns: calling the next player, and the standings at the end."""

from collections.abc import Callable

from arkanoid.game.modes.campaign import Standing, standings
from arkanoid.game.modes.match import Match
from arkanoid.language import _, ngettext, numeral
from arkanoid.store.settings.bindings import Action
from arkanoid.ui.board.player_styles import PLAYER_STYLES, draw_badge
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, Box, faded, light
from arkanoid.ui.gfx.theme import BRASS, DIM, FIELD, GOLD, TEXT, panel
from arkanoid.ui.input.messages import ButtonDown, Command, Message
from arkanoid.ui.multiplayer.names import ask_name, display_name
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item, Menu
from arkanoid.ui.shell.pages import DEAF_SECONDS, PAGE_X, ROW_HEIGHT, TITLE_HEIGHT, Framed, Overlaid
from arkanoid.ui.shell.screen import Screen
from arkanoid.ui.sound.cues import Track

CALL = Box.around(FIELD.centre_x, 528, 620, 250)  # It is low, so that the bricks can be studied.
STANDING_HEIGHT = 58


class TurnCaller:
    """This remembers who last said that they were ready, so that play waits whenever the turn passes."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self._ready_turn: int | None = None

    @property
    def is_waiting(self) -> bool:
        """Return whether play must wait for the next player. It never must for a player alone or for a pair."""
        match = self.match
        return match.takes_turns and self._ready_turn != match.turn and not match.ended

    def note_ready(self) -> None:
        self._ready_turn = self.match.turn


def others_play_on(match: Match) -> bool:
    """Return whether anyone else is still in the game, if the current player drops out."""
    return any(not player.retired for player in match.players if player is not match.player)


def standings_before(app: App, match: Match, next_screen: Screen) -> Screen:
    """Return the screen that follows a finished game. Players who took turns see their standings first."""
    return Standings(app, match, next_screen) if match.takes_turns else next_screen


class Handover(Overlaid):
    """This dialog calls the next player, and waits for as long as it takes to change seats."""

    def __init__(self, app: App, caller: TurnCaller, pause: Callable[[], None]) -> None:
        super().__init__(app, "", CALL.width, CALL.height)
        self._caller = caller
        self._pause = pause
        self.deaf_seconds = DEAF_SECONDS
        self.menu = Menu(app.sound, [], Box.around(CALL.centre_x, CALL.y + 132, 320, 36), 22)
        self.reword()

    def reword(self) -> None:
        assert self.menu
        match = self._caller.match
        self.menu.items = [
            # Translators: a button, with which a player begins their turn.
            Item(_("Ready"), self._begin_turn),
            Item(_("Change name"), lambda: ask_name(self.app, match.turn, match)),
            Item(_("Pause"), self.back),
        ]

    def back(self) -> None:
        self._pause()

    def handle(self, message: Message) -> bool:
        match message:
            case Command.PAUSE:
                self.back()
            case ButtonDown() if self.deaf_seconds <= 0 and self._means_ready(message):
                self._begin_turn()
            case _:
                return super().handle(message)
        return True

    def draw(self, canvas: Canvas, alpha: float) -> None:
        match = self._caller.match
        lives = match.player.lives
        number = match.world.round.number
        detail = ngettext("Round {round}, {lives} life", "Round {round}, {lives} lives", lives)
        # Translators: {name} is the player who goes next.
        title = _("{name}, your turn").format(name=display_name(match, match.turn))
        canvas.still(canvas.bounds, self._paint_game, match.turn, number, title)
        canvas.still(CALL, _paint_call, match.turn, title, detail.format(round=number, lives=lives))
        if self.menu:
            self.menu.draw(canvas)

    def _paint_game(self, canvas: Canvas, box: Box, *repaint_when_changed: object) -> None:
        """Paint the waiting game. Unlike behind other dialogs, it is not dimmed."""
        self.behind.draw(canvas, 1.0)

    def _means_ready(self, press: ButtonDown) -> bool:
        """Return whether this is a fire button that menus do not use, which is as good as choosing Ready."""
        return self.app.input.action(press) is Action.FIRE and not self.app.input.command(press)

    def _begin_turn(self) -> None:
        self._caller.note_ready()
        self.app.pop()


def _paint_call(canvas: Canvas, box: Box, person: int, title: str, detail: str) -> None:
    """Paint whose turn it is, with their badge on either side of the menu."""
    style = PLAYER_STYLES[person]
    panel(canvas, box)
    for x in (box.x + 84, box.right - 84):
        canvas.sprite("glow", x, box.y + 166, light(style.colour, 0.5), (130, 130))
        draw_badge(canvas, person, x, box.y + 166, 72)
    canvas.text(title, box.centre_x, box.y + 50, 34, style.bright, "centre", bold=True, room=box.width - 60)
    canvas.text(detail, box.centre_x, box.y + 88, 20, DIM, "centre", room=box.width - 60)


class Standings(Framed):
    """This page ranks the players who took turns, and then leads to `next_screen`."""

    def __init__(self, app: App, match: Match, next_screen: Screen) -> None:
        self._match = match
        self._standings = standings(match)
        self._next_screen = next_screen
        height = TITLE_HEIGHT + STANDING_HEIGHT * len(self._standings) + 130
        super().__init__(app, self._winner_text(), Box.around(PAGE_X, STAGE.centre_y, 700, height))
        self.deaf_seconds = DEAF_SECONDS
        row = Box.around(self.box.centre_x, self.box.bottom - 52, 300, ROW_HEIGHT)
        self.menu = Menu(app.sound, [Item(_("Next"), self.back)], row)

    @property
    def music(self) -> Track:
        return Track.ENDING

    def back(self) -> None:
        self.app.swap(self._next_screen)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        first_row = Box(self.box.x + 40, self.box.y + TITLE_HEIGHT + 32, self.box.width - 80, STANDING_HEIGHT)
        canvas.still(first_row._replace(y=first_row.y - 30, height=28), _paint_headings)
        for index, standing in enumerate(self._standings):
            row = first_row._replace(y=first_row.y + index * STANDING_HEIGHT)
            canvas.still(row, _paint_standing, standing, display_name(self._match, standing.person))

    def _winner_text(self) -> str:
        winners = [standing.person for standing in self._standings if standing.place == 1]
        if len(winners) > 1:
            return _("First place is shared")
        # Translators: {name} is a player.
        return _("{name} wins!").format(name=display_name(self._match, winners[0]))


def _paint_headings(canvas: Canvas, box: Box) -> None:
    # Translators: heads a column: the round that a player reached.
    canvas.text(_("Round"), box.right - 190, box.centre_y, 16, DIM, "right", room=150)
    # Translators: a noun: the player's points.
    canvas.text(_("Score"), box.right - 14, box.centre_y, 16, DIM, "right", room=150)


def _paint_standing(canvas: Canvas, box: Box, standing: Standing, name: str) -> None:
    has_won = standing.place == 1
    tint = GOLD if has_won else TEXT
    y = box.centre_y
    canvas.rectangle(box._replace(height=1), faded(BRASS, 0.4))
    if has_won:
        canvas.rectangle(box, light(GOLD, 0.1))
    canvas.text(str(standing.place), box.x + 22, y, 26, tint, "centre", bold=True)
    draw_badge(canvas, standing.person, box.x + 72, y, 44)
    canvas.text(name, box.x + 106, y, 26, tint, bold=True, room=260)
    canvas.text(str(standing.round), box.right - 190, y, 20, DIM, "right")
    canvas.text(numeral(standing.score), box.right - 14, y, 26, tint, "right", bold=True, room=165)

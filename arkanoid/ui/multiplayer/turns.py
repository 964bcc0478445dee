"""Taking turns: calling the next player to their board, and the standings at the end."""

from arkanoid.game.modes import Turns
from arkanoid.game.modes.ranked import Standing
from arkanoid.language import _, ngettext, numeral
from arkanoid.store.settings.bindings import Action
from arkanoid.ui.board.player_styles import PLAYER_STYLES, called, draw_badge
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, Box, faded, light
from arkanoid.ui.gfx.theme import BRASS, DIM, FIELD, GOLD, TEXT, panel
from arkanoid.ui.input.messages import ButtonDown, Command, Message
from arkanoid.ui.multiplayer.names import ask_name
from arkanoid.ui.play.in_game import InGame
from arkanoid.ui.play.pause import Pause
from arkanoid.ui.scores.screen import HighScores
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item, Menu
from arkanoid.ui.shell.pages import DEAF_SECONDS, PAGE_X, ROW_HEIGHT, TITLE_HEIGHT, Framed, Overlaid
from arkanoid.ui.sound.cues import Track

CALL = Box.around(FIELD.centre_x, 528, 620, 250)  # low, so that the board can be studied
STANDING_ROW = 58


class Handover(Overlaid):
    """Waits, for as long as it takes to change seats."""

    def __init__(self, app: App, play: InGame) -> None:
        super().__init__(app, "", CALL.width, CALL.height)
        self._play, self.deaf_seconds = play, DEAF_SECONDS
        self.menu = Menu(app.sound, [], Box.around(CALL.centre_x, CALL.y + 132, 320, 36), 22)
        self.reword()

    def reword(self) -> None:
        assert self.menu
        app, play = self.app, self._play
        self.menu.items = [
            # Translators: a button, with which a player begins their turn.
            Item(_("Ready"), self._ready),
            Item(_("Change name"), lambda: ask_name(app, play.match.turn, play.match)),
            Item(_("Pause"), self.back),
        ]

    def back(self) -> None:
        self.app.push(Pause(self.app, self._play))

    def handle(self, message: Message) -> bool:
        match message:
            case Command.PAUSE:
                self.back()
            case ButtonDown() if self.deaf_seconds <= 0 and self._launches(message):
                self._ready()
            case _:
                return super().handle(message)
        return True

    def draw(self, canvas: Canvas, alpha: float) -> None:
        match = self._play.match
        lives, number = match.player.lives, match.world.round.number
        detail = ngettext("Round {round}, {lives} life", "Round {round}, {lives} lives", lives)
        # Translators: {name} is the player who goes next.
        title = _("{name}, your turn").format(name=called(match, match.turn))
        canvas.still(canvas.bounds, self._paint_board, match.turn, number, title)
        canvas.still(CALL, _paint_call, match.turn, title, detail.format(round=number, lives=lives))
        if self.menu:
            self.menu.draw(canvas)

    def _paint_board(self, canvas: Canvas, box: Box, *showing: object) -> None:
        self.behind.draw(canvas, 1.0)

    def _launches(self, press: ButtonDown) -> bool:
        """A launch button that menus do not use is as good as Ready."""
        return self.app.input.action(press) is Action.FIRE and not self.app.input.command(press)

    def _ready(self) -> None:
        self._play.seated = self._play.match.turn
        self.app.pop()


def _paint_call(canvas: Canvas, box: Box, person: int, title: str, detail: str) -> None:
    livery = PLAYER_STYLES[person]
    panel(canvas, box)
    for x in (box.x + 84, box.right - 84):
        canvas.sprite("glow", x, box.y + 166, light(livery.colour, 0.5), (130, 130))
        draw_badge(canvas, person, x, box.y + 166, 72)
    canvas.text(title, box.centre_x, box.y + 50, 34, livery.bright, "centre", bold=True, room=box.width - 60)
    canvas.text(detail, box.centre_x, box.y + 88, 20, DIM, "centre", room=box.width - 60)


class Standings(Framed):
    def __init__(self, app: App, match: Turns) -> None:
        self._rows = tuple((standing, called(match, standing.person)) for standing in match.standings())
        winners = [name for standing, name in self._rows if standing.place == 1]
        # Translators: {name} is a player.
        title = _("{name} wins!").format(name=winners[0]) if len(winners) == 1 else _("A tie for first place")
        height = TITLE_HEIGHT + STANDING_ROW * len(self._rows) + 130
        super().__init__(app, title, Box.around(PAGE_X, STAGE.centre_y, 700, height))
        self.deaf_seconds = DEAF_SECONDS
        self._pack = match.pack
        row = Box.around(self.box.centre_x, self.box.bottom - 52, 300, ROW_HEIGHT)
        self.menu = Menu(app.sound, [Item(_("Onward"), self.back)], row)

    @property
    def music(self) -> Track:
        return Track.ENDING

    def back(self) -> None:
        self.app.swap(HighScores(self.app, self._pack))

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        top = self.box.y + TITLE_HEIGHT + 32
        canvas.still(Box(self.box.x + 40, top - 30, self.box.width - 80, 28), _paint_heads)
        for n, row in enumerate(self._rows):
            canvas.still(
                Box(self.box.x + 40, top + n * STANDING_ROW, self.box.width - 80, STANDING_ROW), _paint_row, *row
            )


def _paint_heads(canvas: Canvas, box: Box) -> None:
    canvas.text(_("Round"), box.right - 190, box.centre_y, 16, DIM, "right", room=150)
    canvas.text(_("Score"), box.right - 14, box.centre_y, 16, DIM, "right", room=150)


def _paint_row(canvas: Canvas, box: Box, standing: Standing, name: str) -> None:
    won, y = standing.place == 1, box.centre_y
    tint = GOLD if won else TEXT
    canvas.rectangle(box._replace(height=1), faded(BRASS, 0.4))
    if won:
        canvas.rectangle(box, light(GOLD, 0.1))
    canvas.text(str(standing.place), box.x + 22, y, 26, tint, "centre", bold=True)
    draw_badge(canvas, standing.person, box.x + 72, y, 44)
    canvas.text(name, box.x + 106, y, 26, tint, bold=True, room=260)
    canvas.text(str(standing.round), box.right - 190, y, 20, DIM, "right")
    canvas.text(numeral(standing.score), box.right - 14, y, 26, tint, "right", bold=True, room=165)

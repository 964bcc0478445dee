"""What follows a player's last life or last round: their name, then game over or the ending."""

import random
from typing import TYPE_CHECKING

from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.modes.match import Phase
from arkanoid.motion import Timer, clamp
from arkanoid.ui.app import App
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, Box, Tint, faded
from arkanoid.ui.language import _
from arkanoid.ui.menu import Item, Menu
from arkanoid.ui.messages import Command, Message
from arkanoid.ui.screen import Screen
from arkanoid.ui.screens.base import ROW_HEIGHT, Dialog, paint_paragraph
from arkanoid.ui.screens.scores import HighScores
from arkanoid.ui.screens.text_entry import TextEntry
from arkanoid.ui.theme import GOLD, TEXT, ZONES, clock_text, panel
from arkanoid.ui.view.effects import Effects
from arkanoid.ui.view.paddle import draw_hull
from arkanoid.ui.view.scenery import paint_view
from arkanoid.ui.words import ENDINGS

if TYPE_CHECKING:
    from arkanoid.ui.screens.play import Play

NAME_LENGTH = 12
FIREWORK_SECONDS = 0.3
DEAF_SECONDS = 0.7  # a player who is still tapping fire must not answer a question unread


def conclude(app: App, play: "Play") -> None:
    match = play.match

    def file(name: str) -> None:
        match.file_score(app.store, name or "Player")
        play.save()
        app.change(player_name=name)

    def outcome() -> Screen:
        if not match.continues:
            return PracticeOver(app, play)
        return GameOver(app, play) if match.phase is Phase.OVER else Ending(app, play)

    if match.has_high_score(app.store):
        app.sound.play("high_score")
        prompt = f"{_who(play)}{match.player.score:,} points. Enter your name."
        name = app.settings.player_name
        entry = TextEntry(app, "High score", prompt, name, NAME_LENGTH, file, then=lambda: app.push(outcome()))
        entry.deaf_seconds = DEAF_SECONDS
        app.push(entry)
    else:
        app.push(outcome())


def _who(play: "Play") -> str:
    return f"Player {play.match.turn + 1}: " if len(play.match.players) > 1 else ""


def _retire(app: App, play: "Play") -> None:
    if play.retire():
        app.go_home(play)
        app.interrupt()  # the other player needs a moment to take over
    else:
        app.go_home()
        if play.match.ranked:
            app.push(HighScores(app, play.match.pack))


class GameOver(Dialog):
    def __init__(self, app: App, play: "Play") -> None:
        self._play, player = play, play.match.player
        text = f"{_who(play)}{player.score:,} points, round {player.world.round.number}.\nContinuing resets the score."
        super().__init__(app, "Game over", text, [Item("Continue", self._continue), Item("End the game", self._end)])
        self.deaf_seconds = DEAF_SECONDS

    def back(self) -> None:
        if self.menu:
            self.menu.index = 1

    def _continue(self) -> None:
        self._play.match.continue_game()
        self.app.pop()

    def _end(self) -> None:
        _retire(self.app, self._play)


class PracticeOver(Dialog):
    def __init__(self, app: App, play: "Play") -> None:
        self._play, match = play, play.match
        text = f"{match.player.score:,} points in {clock_text(match.world.time)}."
        title = "Round clear" if match.phase is Phase.WON else "Out of lives"
        super().__init__(app, title, text, [Item("Choose a round", self.back)])
        self.deaf_seconds = DEAF_SECONDS

    def back(self) -> None:
        self.app.close(self._play)


class Ending(Screen):
    def __init__(self, app: App, play: "Play") -> None:
        super().__init__(app)
        self._play = play
        self._effects = Effects(app.settings)
        self._fireworks = Timer(FIREWORK_SECONDS, recurring=True)
        self._chance = random.Random(0)
        row = Box.around(STAGE.centre_x, 396, 280, ROW_HEIGHT)
        self.menu = Menu(app.sound, [Item("Onward", lambda: _retire(app, play))], row)

    @property
    def music(self) -> str:
        return "ending"

    def handle(self, message: Message) -> bool:
        if self._effects.time > DEAF_SECONDS:
            self.menu.handle(Command.ACCEPT if message is Command.BACK else message)
        return False

    def update(self, dt: float) -> None:
        self._effects.advance(dt)
        if self._fireworks.advance(dt):
            x = STAGE.centre_x + self._chance.choice((-1, 1)) * self._chance.uniform(380, 580)
            self._effects.firework(x, self._chance.uniform(70, 480), self._chance.choice(list(ZONES.values())).accent)

    def scenery(self, canvas: Canvas) -> None:
        canvas.scenery(paint_view, self.zone)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        match, time, accent = self._play.match, self._effects.time, ZONES[1].accent
        story = _(ENDINGS[BOSSES.get(match.world.round.level.boss)])
        canvas.still(Box(330, 90, 620, 350), _paint_victory, story, f"{_who(self._play)}{match.player.score:,}", accent)
        self._effects.draw(canvas, time)
        x = (time * 150) % (STAGE.width + 600) - 200
        y = 640 - x * 0.12
        canvas.sprite("streak", x - 120, y + 9, faded(accent, clamp(time, 0, 0.9)), (240, 14), -0.12)
        draw_hull(canvas, x, y, 96, accent)
        self.menu.draw(canvas, accent)


def _paint_victory(canvas: Canvas, box: Box, story: str, score: str, accent: Tint) -> None:
    panel(canvas, box, accent)
    canvas.text("VICTORY", box.centre_x, box.y + 66, 64, TEXT, "centre", bold=True, spacing=12)
    paint_paragraph(canvas, Box(box.x + 50, box.y + 122, box.width - 100, 84), story, 20)
    canvas.text(score, box.centre_x, box.y + 232, 44, GOLD, "centre", bold=True, room=box.width - 60)

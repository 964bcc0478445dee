# mypy: disable-error-code="arg-type,union-attr"
"""What follows a player's last life or last round: their name, then game over or the ending."""

from collections.abc import Callable

from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.modes import Turns
from arkanoid.game.modes.match import Phase
from arkanoid.game.modes.tower import is_tower
from arkanoid.language import _, ngettext
from arkanoid.motion import Timer
from arkanoid.ui.board.effects.basic import Effects
from arkanoid.ui.board.player_styles import called
from arkanoid.ui.board.town import BELFRY, draw_hero
from arkanoid.ui.campaign.story import draw_dawn
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import GOLD, TEXT, clock_text
from arkanoid.ui.input.messages import Command, Message
from arkanoid.ui.multiplayer import pair_table
from arkanoid.ui.multiplayer.names import NAME_LENGTH, TEAM_NAME_LENGTH, rename, team_name
from arkanoid.ui.multiplayer.turns import Standings
from arkanoid.ui.play.in_game import InGame
from arkanoid.ui.play.interlude import Interlude
from arkanoid.ui.scores.screen import HighScores
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item, Menu
from arkanoid.ui.shell.pages import DEAF_SECONDS, ROW_HEIGHT, Dialog, paint_frame, paint_paragraph
from arkanoid.ui.shell.screen import Screen
from arkanoid.ui.shell.text_entry import TextEntry
from arkanoid.ui.sound.cues import Interface, Track
from arkanoid.ui.words import default_names
from arkanoid.ui.words.kinds import ENDINGS

CHIME_SECONDS = 1.0
STORY = Box(70, 56, 560, 350)
DEEDS = pair_table.BOX._replace(
    x=STORY.centre_x - 330, y=STORY.bottom + 8, width=660
)  # clear of the perched mender's pearl


def conclude(app: App, play: InGame) -> None:
    match = play.match

    def outcome() -> Screen:
        if not match.continues:
            return PracticeOver(app, play)
        if match.phase is Phase.OVER:
            return GameOver(app, play)
        return Interlude(app, draw_dawn, Ending(app, play)) if is_tower(match.pack) else Ending(app, play)

    if not match.has_high_score(app.store):
        app.push(outcome())
        return
    app.sound.play(Interface.HIGH_SCORE)
    if len(match.players) > 1 and (name := match.name_of(match.turn)):
        play.file_score(name)
        play.save()
        app.toasts.say(_("A high score for {name}!").format(name=name))
        app.push(outcome())
    else:
        app.push(ask_for_name(app, play, outcome))


def ask_for_name(app: App, play: InGame, then: Callable[[], Screen]) -> Screen:
    """Files the score under the name that is given, and remembers that for the next time."""
    match, score = play.match, play.match.player.score
    prompt = ngettext("{score:,} point. Enter your name.", "{score:,} points. Enter your name.", score)
    offered, longest = app.settings.player_name, NAME_LENGTH
    if match.paddle_count > 1:
        prompt = ngettext(
            "{score:,} point. Enter your names or a team name.",
            "{score:,} points. Enter your names or a team name.",
            score,
        )
        offered, longest = team_name(app, match), TEAM_NAME_LENGTH
    elif len(match.players) > 1:
        offered = ""

    def file(name: str) -> None:
        play.file_score(name or default_names.stand_in(match))
        if match.paddle_count > 1:
            app.change(team_name=name)
        elif len(match.players) == 1:
            app.change(player_name=name)
        elif name:
            rename(app, match.turn, match, name)
        play.save()

    entry = TextEntry(app, _("High score"), _whose(play, prompt.format(score=score)), offered, longest, file, then)
    entry.deaf_seconds = DEAF_SECONDS
    return entry


def _whose(play: InGame, result: str) -> str:
    if len(play.match.players) == 1:
        return result
    # Translators: {name} is a player, and {result} tells their score.
    return _("{name}: {result}").format(name=called(play.match, play.match.turn), result=result)


def _retire(app: App, play: InGame) -> None:
    match = play.match
    if play.retire():
        app.return_to(play)
        app.interrupt()  # which calls the next player
    elif isinstance(match, Turns):
        app.go_home(Standings(app, match))
    elif match.ranked:
        app.go_home(HighScores(app, match.pack, match.paddle_count))
    else:
        app.go_home()


class Outcome(Dialog):
    """How a game has ended, over what each mender of a pair did in it."""

    def __init__(self, app: App, play: InGame, title: str, text: str, items: list[Item]) -> None:
        super().__init__(app, title, text, items)
        self._play, self.deaf_seconds = play, DEAF_SECONDS

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        pair_table.draw_game(canvas, self._play.match, pair_table.BOX._replace(y=self.box.bottom + 8))


class GameOver(Outcome):
    def __init__(self, app: App, play: InGame) -> None:
        player = play.match.player
        result = ngettext("{score:,} point, round {round}.", "{score:,} points, round {round}.", player.score)
        result = _whose(play, result.format(score=player.score, round=player.world.round.number))
        text = "\n".join((result, _("Continuing resets the score.")))
        others_play = any(not each.retired for each in play.match.players if each is not player)
        # Translators: a button, for a player who stops while the others play on.
        end = Item(_("Drop out") if others_play else _("End the game"), self._end)
        super().__init__(app, play, _("Game over"), text, [Item(_("Continue"), self._continue), end])

    def back(self) -> None:
        if self.menu:
            self.menu.index = 1

    def _continue(self) -> None:
        self._play.match.continue_game()
        self.app.pop()

    def _end(self) -> None:
        _retire(self.app, self._play)


class PracticeOver(Outcome):
    def __init__(self, app: App, play: InGame) -> None:
        match = play.match
        text = ngettext("{score:,} point in {time}.", "{score:,} points in {time}.", match.player.score)
        text = text.format(score=match.player.score, time=clock_text(match.world.timing.real_seconds))
        title = _("Round clear") if match.phase is Phase.WON else _("Out of lives")
        super().__init__(
            app, play, title, text, [Item(_("Play it again"), self._again), Item(_("Choose a round"), self.back)]
        )

    def back(self) -> None:
        self.app.close(self._play)

    def _again(self) -> None:
        self._play.match.restart_round()
        self.app.pop()


class Ending(Screen):
    def __init__(self, app: App, play: InGame) -> None:
        super().__init__(app)
        self._play = play
        self._effects = Effects(app.settings)
        self._chimes = Timer(CHIME_SECONDS, recurring=True)
        row = Box.around(STORY.centre_x, STORY.bottom - 50, 240, ROW_HEIGHT)
        # Translators: a button that goes on to the next screen.
        self.menu = Menu(app.sound, [Item(_("Onward"), lambda: _retire(app, play))], row)

    @property
    def music(self) -> Track:
        return Track.ENDING

    @property
    def scene(self) -> str:
        return "ending"

    def handle(self, message: Message) -> bool:
        if self._effects.time > DEAF_SECONDS:
            self.menu.handle(Command.ACCEPT if message is Command.BACK else message)
        return False

    def on_update(self, delta_time: float) -> None:
        self._effects.advance(delta_time)
        if self._chimes.advance(delta_time):
            self._effects.celebrate(*BELFRY)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        match, time = self._play.match, self._effects.time
        story = _(ENDINGS[BOSSES.get(match.world.round.level.boss)])
        score = ngettext("{score:,} point", "{score:,} points", match.player.score).format(score=match.player.score)
        canvas.still(STORY, _paint_story, story, _whose(self._play, score))
        pair_table.draw_game(canvas, match, DEEDS)
        self.menu.draw(canvas)
        self._effects.draw(canvas, time)
        draw_hero(canvas, time, glad=True)


def _paint_story(canvas: Canvas, box: Box, story: str, score: str) -> None:
    # Translators: the title of the ending.
    paint_frame(canvas, box, _("Daybreak"))
    paint_paragraph(canvas, Box(box.x + 44, box.y + 104, box.width - 88, 112), story, 20, TEXT)
    canvas.text(score, box.centre_x, box.bottom - 108, 36, GOLD, "centre", bold=True, room=box.width - 60)

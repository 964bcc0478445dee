"""What follows the last life or the last round of a game on a pack: a name for the score, then how it ended."""

from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.modes.campaign import is_tower
from arkanoid.game.modes.match import Phase
from arkanoid.language import _, ngettext, pgettext
from arkanoid.motion import Timer
from arkanoid.ui.board.effects.basic import Effects
from arkanoid.ui.board.town import BELFRY, draw_hero
from arkanoid.ui.campaign.story import Interlude, draw_dawn
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import GOLD, TEXT, clock_text
from arkanoid.ui.input.messages import Command, Message
from arkanoid.ui.multiplayer import pair_table
from arkanoid.ui.multiplayer.names import known_score_name, with_name
from arkanoid.ui.multiplayer.turns import others_play_on, standings_before
from arkanoid.ui.play.in_game import InGame
from arkanoid.ui.play.results import Outcome, ask_for_name
from arkanoid.ui.scores.screen import HighScores
from arkanoid.ui.shell.menu import Item, Menu
from arkanoid.ui.shell.pages import DEAF_SECONDS, ROW_HEIGHT, paint_frame, paint_paragraph
from arkanoid.ui.shell.screen import Screen
from arkanoid.ui.sound.cues import Interface, Track
from arkanoid.ui.words.kinds import ENDINGS

CHIME_SECONDS = 1.0
STORY = Box(70, 56, 560, 350)
PAIR_TABLE = pair_table.BOX._replace(x=STORY.centre_x - 330, y=STORY.bottom + 8, width=660)  # clear of the hero's ball


def end_pack_game(play: InGame) -> None:
    """File a high score, asking for a name if need be, and then show the win or the loss."""
    app = play.app
    play.save()
    if play.match.has_high_score(app.store):
        app.sound.play(Interface.HIGH_SCORE)
        name = known_score_name(play.match)
        if not name:
            app.push(ask_for_name(play, then=lambda: _win_or_loss(play)))
            return
        play.file_score(name)
        play.save()
        app.toasts.say(_("A high score for {name}!").format(name=name))
    app.push(_win_or_loss(play))


def end_single_round(play: InGame) -> None:
    play.app.push(PracticeOver(play))


def _win_or_loss(play: InGame) -> Screen:
    """Return the screen that tells how the game ended. Winning at the top of a tower shows the dawn first."""
    match = play.match
    if match.phase is Phase.OVER:
        return GameOver(play)
    if is_tower(match.pack) and match.world.round.number == len(match.levels):
        return Interlude(play.app, draw_dawn, then=Ending(play))
    return Ending(play)


def _retire(play: InGame) -> None:
    """End the current player's game. Then call the next player, or show the standings and the high scores."""
    app = play.app
    match = play.match
    if play.retire():
        app.return_to(play)
        app.interrupt()  # This calls the next player.
    elif match.scored:
        app.go_home(standings_before(app, match, HighScores.after(app, match)))
    else:
        app.go_home()


class GameOver(Outcome):
    """This dialog follows the last life. It offers to continue, if the mode allows that."""

    def __init__(self, play: InGame) -> None:
        match = play.match
        score = match.player.score
        result = ngettext(
            "{score:,} point. You reached round {round}.", "{score:,} points. You reached round {round}.", score
        )
        text = with_name(match, result.format(score=score, round=match.world.round.number))
        # Translators: a button, for a player who stops while the others play on.
        items = [Item(_("Stop playing") if others_play_on(match) else _("End the game"), lambda: _retire(play))]
        if match.continues:
            text += "\n" + _("If you continue, your score goes back to 0.")
            items.insert(0, Item(pgettext("after Game over", "Continue"), self._continue))
        super().__init__(play, _("Game over"), text, items)

    def _continue(self) -> None:
        self._play.match.continue_game()
        self.app.pop()


class PracticeOver(Outcome):
    """This dialog follows a single round, whether it was won or lost."""

    def __init__(self, play: InGame) -> None:
        match = play.match
        # Translators: a title: the player has won the round.
        title = _("Round cleared") if match.phase is Phase.WON else _("No lives left")
        # Translators: {time} is how long the round took, such as 1:05.
        text = ngettext("{score:,} point in {time}.", "{score:,} points in {time}.", match.player.score)
        text = text.format(score=match.player.score, time=clock_text(match.world.timing.real_seconds))
        # Translators: a button that plays the same round again.
        items = [Item(_("Play it again"), self._play_again), Item(_("Choose a round"), self.back)]
        super().__init__(play, title, text, items)

    def back(self) -> None:
        self.app.close(self._play)

    def _play_again(self) -> None:
        self._play.match.restart_round()
        self.app.pop()


class Ending(Screen):
    """This screen follows a win. It tells the end of the story and the score, while the bells ring."""

    def __init__(self, play: InGame) -> None:
        super().__init__(play.app)
        self._match = play.match
        self._effects = Effects(self.app.settings, in_field=False)
        self._chimes = Timer(CHIME_SECONDS, recurring=True)
        row = Box.around(STORY.centre_x, STORY.bottom - 50, 240, ROW_HEIGHT)
        # Translators: a button that goes on to the next screen.
        self.menu = Menu(self.app.sound, [Item(_("Next"), lambda: _retire(play))], row)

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
        match = self._match
        story = _(ENDINGS[BOSSES.get(match.world.round.level.boss)])
        score = ngettext("{score:,} point", "{score:,} points", match.player.score).format(score=match.player.score)
        canvas.still(STORY, _paint_story, story, with_name(match, score))
        pair_table.draw_game(canvas, match, PAIR_TABLE)
        self.menu.draw(canvas)
        self._effects.draw(canvas, self._effects.time)
        draw_hero(canvas, self._effects.time, glad=True)


def _paint_story(canvas: Canvas, box: Box, story: str, score: str) -> None:
    # Translators: the title of the ending.
    paint_frame(canvas, box, _("Sunrise"))
    paint_paragraph(canvas, Box(box.x + 44, box.y + 104, box.width - 88, 112), story, 20, TEXT)
    canvas.text(score, box.centre_x, box.bottom - 108, 36, GOLD, "centre", bold=True, room=box.width - 60)

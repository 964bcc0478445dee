"""The screen on which a game is played, by people or by the autopilot."""

from pyglet.window import key

from arkanoid.game.kinds.characters import MENDER
from arkanoid.game.modes import Exhibition
from arkanoid.game.modes.codes import Code
from arkanoid.game.modes.fairness import Assists, Lag
from arkanoid.game.modes.match import INTRO_SECONDS, Match, Phase
from arkanoid.game.modes.records import NO_NEW_RECORDS
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.pilots.runs import AutopilotRun
from arkanoid.game.state import events
from arkanoid.game.state.character import Character
from arkanoid.game.state.paddle import Controls
from arkanoid.game.systems.paddles import paddle_goal
from arkanoid.language import _
from arkanoid.loop.clocks import GameClock
from arkanoid.store.saves.folder import SaveSlot
from arkanoid.store.settings.bindings import KEYS, PAD, Action
from arkanoid.ui.board import assisted
from arkanoid.ui.board.board import Board
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.input.buttons import Press
from arkanoid.ui.input.key_names import short_label
from arkanoid.ui.input.messages import ButtonDown, Command, Message, Pressed
from arkanoid.ui.multiplayer.names import banner_with_name
from arkanoid.ui.multiplayer.seats import has_seats
from arkanoid.ui.multiplayer.turns import Handover
from arkanoid.ui.play import hud, tally
from arkanoid.ui.play.coach import Coach
from arkanoid.ui.play.conductor import conduct, track_for
from arkanoid.ui.play.in_game import InGame
from arkanoid.ui.play.mode_row import row_of
from arkanoid.ui.play.pause import Pause, warning_of_mark
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.screen import Screen
from arkanoid.ui.sound.cues import Interface, Track
from arkanoid.ui.words.feats import announcement


class Play(InGame):
    """This screen steps a match with the players' controls, draws it, and files its records."""

    captures_mouse = True
    teaches = True

    def __init__(self, app: App, match: Match, saves: bool, slot: SaveSlot | None = None) -> None:
        super().__init__(app, match, saves, slot)
        self.board = Board(match, app.settings)
        self.coach = Coach(app, match, self.teaches)
        self._row = row_of(app, type(match))
        self._clock = GameClock()
        self._lag = Lag()
        self._new_records = NO_NEW_RECORDS  # from the round that was cleared last

    @property
    def music(self) -> Track | None:
        return track_for(self.match.world)

    @property
    def scene(self) -> str:
        return self.board.scene

    def on_show_view(self) -> None:
        self.app.input.together = self.match.is_pair
        for player, paddle in zip(self.app.input.players, self.match.world.paddles, strict=True):
            player.resume(paddle.spring)

    def claims(self, press: Press) -> bool:
        """Claim every key that is bound to an action, so that it never works a shortcut during play."""
        return bool(self.app.input.action(press))

    def handle(self, message: Message) -> bool:
        match message:
            case ButtonDown() | Pressed() if action := self.app.input.action(message):
                if action is Action.PAUSE:
                    self.pause()
                return True
            case ButtonDown() | Pressed() if self.app.input.alone.action(message) is Action.PAUSE:
                self.pause()  # A device that no player has taken may pause too.
                return True
            case Command.BACK | Command.PAUSE:
                self.pause()
        return False

    def pause(self) -> None:
        """Stop play and open the pause menu."""
        self.app.sound.play(Interface.PAUSE)
        self.stop()
        self._wait_behind(Pause(self.app, self))

    def interrupt(self) -> None:
        if self.match.ended:  # It was saved at its end, so there is nothing to pause.
            self.end()
        elif self.turn_caller.is_waiting:
            self._call_next_player()
        else:
            self.pause()

    def end(self) -> None:
        """Show the mode's ending."""
        self._row.ending(self)

    def _call_next_player(self) -> None:
        """Stop play until the player whose turn it is says that they are ready."""
        self.board = Board(self.match, self.app.settings)  # so that the last player's sparks are gone
        self.stop()
        self._wait_behind(Handover(self.app, self.turn_caller, pause=self._open_pause_menu))
        if warning_of_mark(self.match):  # Ready would resume the game with no warning.
            self._open_pause_menu()

    def _open_pause_menu(self) -> None:
        self.app.push(Pause(self.app, self))

    def _wait_behind(self, dialog: Screen) -> None:
        """Open a dialog over the stopped game, save, and let play start slowly afterwards."""
        self.board.bricks_revealed = True
        self.app.push(dialog)
        self.save()
        self._clock.ease_in()

    def on_real_time(self, seconds: float) -> None:
        if self.app.input.unplugged():  # That can have happened while another screen was over this one.
            self.interrupt()
        if self.match.ball_at_stake:
            self._lag.add_real_time(seconds)
        # A loop that is being tried must not run away with a person's ball. The autopilot may show what it does.
        if self.app.trying_policy and self.captures_mouse:
            self._clock.hold_to(seconds)
        conduct(self.app, self.match)

    def on_update(self, delta_time: float) -> None:
        if not self.turn_caller.is_waiting:
            self.resume()
        self._watch_speed(delta_time)
        settings = self.app.settings
        assists = Assists(
            slower=settings.game_speed < 1, landing_marker=settings.landing_marker, no_pests=not settings.pests
        )
        steps = self._clock.steps(delta_time, self.app.input.wants(Action.FAST_FORWARD), settings.game_speed)
        self.board.fast_forward_steps = len(steps)
        for dt in steps:
            if self.turn_caller.is_waiting:
                break
            if scene := self._step(assists, dt):
                self.app.push(scene)
                return
        if self.match.ended:
            self.end()
        elif self.turn_caller.is_waiting:
            self._call_next_player()

    def _step(self, assists: Assists, dt: float) -> Screen | None:
        """Take one step of the match. If it has led up to another floor, return the mode's scene for that."""
        player = self.match.player  # The turn may pass during the step.
        floor = player.world.round.floor
        self.match.assist(assists)
        self.report(self.match.step(self._controls(dt), dt), dt)
        if player.world.round.floor > floor and self._row.between_floors:
            return self._row.between_floors(self, floor + 1)
        return None

    def _watch_speed(self, delta_time: float) -> None:
        """Warn when the loop gives the game too little time, and mark the records if that goes on."""
        self._lag.add_game_time(delta_time)
        if self._lag.take_warning() and self.match.has_unmarked_record:
            self.app.toasts.say(
                _("The game is running too slowly. If this continues, your score will be marked as assisted.")
            )
        if self._lag.take_excess():
            self.match.mark_records()

    def report(self, happened: list[events.Event], dt: float = 0.0) -> None:
        """Pass one step's events to the picture, the coach, the sound, the records and the saved game."""
        self.board.advance(happened, dt, self.app.settings)
        self.coach.advance(happened, dt)
        self.app.sound.hear(happened)
        if self.match.phase is Phase.CLEARED and (sound := tally.sound_due(self.match, dt)):
            self.app.sound.play(sound)
        for event in happened:
            if isinstance(event, events.RoundCleared):
                self._new_records = self.match.file_round(self.app.store, event, self.game)
                self._announce_feats()
            elif isinstance(event, events.RoundStarted):
                self.save()

    def _announce_feats(self) -> None:
        """Tell of the feats that the round has earned. It is over by now, so the toast covers no play."""
        if feats := self._new_records.feats:
            self.app.sound.play(Interface.HIGH_SCORE)
            self.app.toasts.say(announcement(feats))

    def draw(self, canvas: Canvas, alpha: float) -> None:
        match = self.match
        hud.draw(canvas, self.board, alpha, self._hud_notes())
        if match.is_marked:
            assisted.draw_tag(canvas)
        self.board.draw(canvas, alpha, self._late_places())
        if self.app.screen is not self:  # A dialog stands where the words would be.
            return
        if match.phase is Phase.INTRO:
            self._draw_round_banner(canvas)
        elif match.phase is Phase.CLEARED:
            tally.draw(canvas, match, self._new_records, self.board.seconds_early(alpha))
        else:
            self.coach.draw(canvas, self.board.seconds_early(alpha))

    def _draw_round_banner(self, canvas: Canvas) -> None:
        round = self.match.world.round
        name = hud.level_name(self.match)
        if round.level.author:
            # Translators: a level's name, and the person who made it.
            name = _("{name}, by {author}").format(name=name, author=round.level.author)
        title = _("Round {number}").format(number=round.number)
        hud.draw_banner(canvas, title, banner_with_name(self.match, name), self.match.phase_time, INTRO_SECONDS)

    def _hud_notes(self) -> hud.Notes:
        row = self._row
        best_score, best_time = self._records_to_beat()
        wants_hints = self.match.world.life.serving and not has_seats(self.match)  # Each seat is told its own keys.
        return hud.Notes(
            best_score=best_score,
            best_time=best_time,
            hints=self._hints() if wants_hints else (),
            caption=_(row.label) if row.hud_shows_label else "",
            mode_line=row.hud_line(self.match) if row.hud_line else None,
        )

    def _hints(self) -> tuple[hud.Hint, ...]:
        """Return the buttons to show before a serve: a gamepad's if one is in use, and otherwise the keys."""
        controls = self.app.input
        scheme = PAD if controls.alone.device.scheme is PAD else KEYS
        labels = {
            # Translators: to launch the ball from the paddle. These three have room for about 12 letters.
            Action.FIRE: _("Launch"),
            Action.FAST_FORWARD: _("Fast-forward"),
            Action.PAUSE: _("Pause"),
        }
        return tuple(
            hud.Hint(label, short_label(controls.bindings, scheme, action)) for action, label in labels.items()
        )

    def _records_to_beat(self) -> tuple[int, float | None]:
        """Return the best score and this round's best time. Assisted ones count only for an assisted player."""
        match = self.match
        store = self.app.store
        table = match.table
        scores = store.high_scores(match.pack, table, match.score_assisted)
        best_score = scores[0].score if scores else 0
        if not (match.pack and match.timed):
            return best_score, None
        return best_score, store.time_to_beat(match.pack, table, match.world.round.number, match.player.round_assisted)

    def _controls(self, dt: float) -> list[Controls]:
        """Return what each paddle's player asks of it in the next step."""
        devices = self.app.input
        is_playing = self.match.phase is Phase.PLAYING
        return [
            player.controls(paddle.x, devices.tilt(player), dt, paddle.spring if is_playing else None)
            for player, paddle in zip(devices.players, self.match.world.paddles, strict=True)
        ]

    def _late_places(self) -> dict[int, float]:
        """Return where the mouse has taken its paddle since the last step, so that it is drawn with no delay."""
        if self.app.screen is not self or self.match.phase not in (Phase.INTRO, Phase.PLAYING):
            return {}
        world = self.match.world
        return {
            paddle.index: paddle_goal(world, paddle, paddle.x + player.mouse_travel)
            for player, paddle in zip(self.app.input.players, world.paddles, strict=True)
            if player.mouse_steers
        }


def play_screen(app: App, match: Match, saves: bool, slot: SaveSlot | None = None) -> InGame:
    """Return a new screen for playing a match, of the class that its mode's row asks for."""
    screen = row_of(app, type(match)).screen or Play
    return screen(app, match, saves, slot)


class Autoplay(Play):
    """The autopilot plays on this screen. It never stops, needs no pause and sets no record."""

    captures_mouse = False
    teaches = False

    def __init__(
        self,
        app: App,
        first_round: int,
        paddle_count: int = 1,
        code: Code | None = None,
        tier: int = 1,
        character: Character = MENDER,
    ) -> None:
        """Play the run that has that code, or else the app's pack."""
        seed = app.seed or 0
        self._pilots = [Autopilot(seed + owner, owner=owner) for owner in range(paddle_count)]
        if code:
            match: Match = AutopilotRun.at(code, first_round, paddle_count, tier, character)
        else:
            match = Exhibition.start(app.pack, first_round=first_round, seed=seed, paddle_count=paddle_count)
        super().__init__(app, match, saves=False)

    def interrupt(self) -> None:
        pass

    def _controls(self, dt: float) -> list[Controls]:
        super()._controls(dt)  # This uses up the viewer's taps, which would otherwise count as held.
        return [pilot.controls(self.match.world, dt) for pilot in self._pilots]

    def _late_places(self) -> dict[int, float]:
        return {}


class TestPlay(Play):
    """This screen tries a level from the editor. Every way out leads straight back, and nothing is stored."""

    teaches = False

    def __init__(self, app: App, match: Match, return_key: int) -> None:
        super().__init__(app, match, saves=False)
        self._return_key = return_key

    def handle(self, message: Message) -> bool:
        is_leaving_key = isinstance(message, ButtonDown) and message.button in (self._return_key, key.ESCAPE)
        if is_leaving_key or message is Command.BACK:
            self.app.pop()
            return True
        return super().handle(message)

    def end(self) -> None:
        self.app.pop()

    def _hints(self) -> tuple[hud.Hint, ...]:
        """Return the usual hints, with the way back to the editor in place of the pause."""
        *others, _pause = super()._hints()
        return *others, hud.Hint(_("Editor"), _("Esc"))

    def _records_to_beat(self) -> tuple[int, float | None]:
        return 0, None

# mypy: disable-error-code="arg-type,union-attr"
"""A game being played, by people or by the autopilot."""

from functools import partial

from pyglet.window import key

from arkanoid.game.modes import Exhibition, Run
from arkanoid.game.modes.assists import Assists
from arkanoid.game.modes.codes import Code
from arkanoid.game.modes.lag import Lag
from arkanoid.game.modes.match import INTRO_SECONDS, Match, Phase
from arkanoid.game.modes.tower import is_tower
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.pilots.runs import AutopilotRun
from arkanoid.game.state import events
from arkanoid.game.state.paddle import Controls
from arkanoid.game.systems.paddles import paddle_goal
from arkanoid.language import _
from arkanoid.loop.clocks import GameClock
from arkanoid.packs.library import shown_name
from arkanoid.store.saves.folder import SaveSlot
from arkanoid.store.settings.bindings import KEYS, PAD, Action
from arkanoid.ui.board import assisted, tally
from arkanoid.ui.board.board import Board
from arkanoid.ui.board.player_styles import called
from arkanoid.ui.campaign import story
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.input.buttons import Press
from arkanoid.ui.input.key_names import short_label
from arkanoid.ui.input.messages import ButtonDown, Command, Message, Pressed
from arkanoid.ui.multiplayer.turns import Handover
from arkanoid.ui.play import hud, pause, results
from arkanoid.ui.play.coach import Coach
from arkanoid.ui.play.in_game import InGame
from arkanoid.ui.play.interlude import Interlude
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.screen import Screen
from arkanoid.ui.sound.beat import music_for
from arkanoid.ui.sound.cues import FLOOR_TRACKS, Interface, Track

SLOW_PITCH = 0.75  # of the music: a fourth down, which keeps most of its notes
PITCHES = {Phase.MISSED: SLOW_PITCH, Phase.REWINDING: 1.5}


class Play(InGame):
    captures_mouse = True
    teaches = True

    def __init__(self, app: App, match: Match, saves: bool, slot: SaveSlot | None = None) -> None:
        super().__init__(app, match, saves, slot)
        self.board = Board(match, app.settings)
        self._clock = GameClock()
        self._lag = Lag()
        self.coach = Coach(app, match, self.teaches)
        self._filed = tally.NOTHING_NEW

    @property
    def music(self) -> Track | None:
        return Track.BOSS if self.match.world.boss else FLOOR_TRACKS[self.match.world.round.floor]

    @property
    def scene(self) -> str:
        return self.board.scene

    def on_show_view(self) -> None:
        self.app.input.together = self.match.paddle_count > 1
        for player, paddle in zip(self.app.input.players, self.match.world.paddles, strict=True):
            player.resume(paddle.spring)

    def claims(self, press: Press) -> bool:
        return bool(self.app.input.action(press))

    def handle(self, message: Message) -> bool:
        match message:
            case ButtonDown() | Pressed() if action := self.app.input.action(message):
                if action is Action.PAUSE:
                    self.pause()
                return True
            case ButtonDown() | Pressed() if self.app.input.alone.action(message) is Action.PAUSE:
                self.pause()  # from a device that has no seat
                return True
            case Command.BACK | Command.PAUSE:
                self.pause()
        return False

    def pause(self) -> None:
        self.app.sound.play(Interface.PAUSE)
        self.stop()
        self._wait_behind(pause.Pause(self.app, self))

    def _call_player(self) -> None:
        self.board = Board(self.match, self.app.settings)  # without the last player's sparks
        self.stop()
        self._wait_behind(Handover(self.app, self))
        if pause.warning_of_mark(self.match):  # Ready would resume the game unwarned
            self.app.push(pause.Pause(self.app, self))

    def _wait_behind(self, dialog: Screen) -> None:
        self.board.bricks_revealed = True
        self.app.push(dialog)
        self.save()
        self._clock.ease_in()

    def interrupt(self) -> None:
        if self.match.ended:  # it was saved so, and there is nothing to pause
            self._end()
        elif self.awaits_player:
            self._call_player()
        else:
            self.pause()

    def on_real_time(self, seconds: float) -> None:
        if self.app.input.unplugged():  # while another screen was over this one
            self.interrupt()
        if self.match.ball_at_stake:
            self._lag.add_real_time(seconds)
        if self.app.trying_policy and self.captures_mouse:  # the autopilot may show what a policy does to the speed
            self._clock.hold_to(seconds)
        world = self.match.world
        pitch, beats = music_for(self.app.settings.game_speed)
        self.app.sound.bend(PITCHES.get(self.match.phase) or max(world.timing.tempo, SLOW_PITCH), pitch)
        steady = world.timing.tempo == 1 and not (world.traits.board.still or self.app.input.wants(Action.FAST_FORWARD))
        if steady and self.match.phase is Phase.PLAYING and (world.grid.rigs or world.boss):
            self.app.sound.keep_time(world.grid.clock * beats)

    def on_update(self, delta_time: float) -> None:
        if not self.awaits_player:
            self.resume()
        self._watch_speed(delta_time)
        settings = self.app.settings
        assists = Assists(settings.game_speed < 1, settings.landing_marker, not settings.pests)
        steps = self._clock.steps(delta_time, self.app.input.wants(Action.FAST_FORWARD), settings.game_speed)
        self.board.fast_forward_steps = len(steps)
        for dt in steps:
            if self.awaits_player:
                break
            self.match.assist(assists)
            player, floor = self.match.player, self.match.world.round.floor
            self.report(self.match.step(self._controls(dt), dt), dt)
            if (
                player.world.round.floor > floor
                and self.match.resumable
                and self.match.pack
                and is_tower(self.match.pack)
            ):
                self.app.push(Interlude(self.app, partial(story.draw_ascent, floor=floor + 1)))
                return
        if self.match.ended:
            self._end()
        elif self.awaits_player:
            self._call_player()

    def _watch_speed(self, delta_time: float) -> None:
        """Warn when the loop gives the game too little time, and mark the records if that goes on."""
        self._lag.add_game_time(delta_time)
        if self._lag.take_warning() and self.match.has_unmarked_record:
            self.app.toasts.say(_("The game is running too slowly. If that goes on, it will be marked as assisted."))
        if self._lag.take_excess():
            self.match.mark_records()

    def report(self, happened: list[events.Event], dt: float = 0.0) -> None:
        self.board.advance(happened, dt, self.app.settings)
        self.coach.advance(happened, dt)
        self.app.sound.hear(happened)
        if self.match.phase is Phase.CLEARED and (sound := tally.sound_due(self.match, dt)):
            self.app.sound.play(sound)
        for event in happened:
            if isinstance(event, events.RoundCleared):
                self._filed = self.match.file_round(self.app.store, event)
            elif isinstance(event, events.RoundStarted):
                self.save()

    def draw(self, canvas: Canvas, alpha: float) -> None:
        match, world = self.match, self.match.world
        hud.draw(canvas, self.board, alpha, *self._records(), self._hints() if world.life.serving else ())
        if match.score_assisted if match.scored else match.timed and match.player.round_assisted:
            assisted.draw_tag(canvas)
        self.board.draw(canvas, alpha, self._late_places())
        if self.app.screen is not self:  # a dialog stands there
            return
        if match.phase is Phase.INTRO:
            name, author = (
                (shown_name(match.pack, world.round.level.name) if match.pack else _(world.round.level.name)),
                world.round.level.author,
            )
            if author:
                name = _("{name}, by {author}").format(name=name, author=author)
            if len(match.players) > 1:
                name = f"{called(match, match.turn)} \N{MIDDLE DOT} {name}"
            title = _("Round {number}").format(number=world.round.number)
            hud.draw_banner(canvas, title, name, match.phase_time, INTRO_SECONDS)
        elif match.phase is Phase.CLEARED:
            tally.draw(canvas, match, self._filed, self.board.seconds_early(alpha))
        else:
            self.coach.draw(canvas, self.board.seconds_early(alpha))

    def _hints(self) -> hud.Hints:
        if self.match.paddle_count > 1:  # the coach has one for each seat
            return ()
        hands = self.app.input
        scheme = PAD if hands.alone.device.scheme is PAD else KEYS
        # Translators: the pearl, from the mender. These have room for about 12 letters.
        hints = (_("Launch"), Action.FIRE), (_("Fast-forward"), Action.FAST_FORWARD), (_("Pause"), Action.PAUSE)
        return tuple((label, short_label(hands.bindings, scheme, action)) for label, action in hints)

    def _records(self) -> tuple[int, float | None]:
        """Those set with help are there to beat only for a player who has had it too."""
        match, store = self.match, self.app.store
        if isinstance(match, Run):
            return next((run.score for run in store.runs.rivals(match) if match.assisted or not run.assisted), 0), None
        table = store.high_scores(match.pack, match.table, match.score_assisted)
        where, kinds = (match.pack, match.table, match.world.round.number), {False, match.player.round_assisted}
        times = [time for kind in kinds if (time := store.best_time(*where, kind))]
        return table[0].score if table else 0, min(times, default=None)

    def _controls(self, dt: float) -> list[Controls]:
        hands, playing = self.app.input, self.match.phase is Phase.PLAYING
        return [
            player.controls(paddle.x, hands.tilt(player), dt, paddle.spring if playing else None)
            for player, paddle in zip(hands.players, self.match.world.paddles, strict=True)
        ]

    def _late_places(self) -> dict[int, float]:
        """Where the mouse has taken its paddle since the last step."""
        world = self.match.world
        if self.app.screen is not self or self.match.phase not in (Phase.INTRO, Phase.PLAYING):
            return {}
        return {
            paddle.index: paddle_goal(world, paddle, paddle.x + player.mouse_travel)
            for player, paddle in zip(self.app.input.players, world.paddles, strict=True)
            if player.mouse_steers
        }

    def _end(self) -> None:
        self.save()
        results.conclude(self.app, self)


class Autoplay(Play):
    """The autopilot, which never tires, needs no pause and sets no record."""

    captures_mouse = teaches = False

    def __init__(self, app: App, first_round: int, paddle_count: int = 1, code: Code | None = None) -> None:
        """It plays the run that has that code, or else the pack."""
        seed = app.seed or 0
        self._pilots = [Autopilot(seed + owner, owner=owner) for owner in range(paddle_count)]
        if code:
            match: Match = AutopilotRun.at(code, first_round, paddle_count)
        else:
            match = Exhibition.start(app.pack, first_round=first_round, seed=seed, paddle_count=paddle_count)
        super().__init__(app, match, saves=False)

    def interrupt(self) -> None:
        pass

    def _controls(self, dt: float) -> list[Controls]:
        super()._controls(dt)  # uses up taps, which would otherwise count as held
        return [pilot.controls(self.match.world, dt) for pilot in self._pilots]

    def _late_places(self) -> dict[int, float]:
        return {}


class TestPlay(Play):
    """A level from the editor. Any way out leads straight back, and nothing is stored."""

    teaches = False

    def __init__(self, app: App, match: Match, return_key: int) -> None:
        super().__init__(app, match, saves=False)
        self._return_key = return_key

    def _hints(self) -> hud.Hints:
        return *super()._hints()[:-1], (_("Editor"), _("Esc"))

    def handle(self, message: Message) -> bool:
        leaves = isinstance(message, ButtonDown) and message.button in (self._return_key, key.ESCAPE)
        if leaves or message is Command.BACK:
            self.app.pop()
            return True
        return super().handle(message)

    def _records(self) -> tuple[int, float | None]:
        return 0, None

    def _end(self) -> None:
        self.app.pop()

"""A game being played, by people or by the autopilot."""

from pyglet.window import mouse

from arkanoid.game.modes import Exhibition
from arkanoid.game.modes.match import CLEARED_SECONDS, INTRO_SECONDS, Match, Phase
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.state import events
from arkanoid.game.state.paddle import Controls
from arkanoid.game.systems.paddles import paddle_goal
from arkanoid.motion import Tween
from arkanoid.store.saves import Slot
from arkanoid.ui.app import App
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.input import key_label
from arkanoid.ui.messages import ButtonDown, Command, Message, Pressed
from arkanoid.ui.screen import Screen
from arkanoid.ui.screens import pause, results
from arkanoid.ui.theme import DIM, FIELD, GOLD, clock_text
from arkanoid.ui.view import hud
from arkanoid.ui.view.board import Board

FAST_FORWARD_STEPS = 3
RESUME_SECONDS = 0.6  # for time to come back to full speed after a pause


class Play(Screen):
    captures_mouse = True
    holds_work = True

    def __init__(self, app: App, match: Match, saves: bool, slot: Slot | None = None) -> None:
        super().__init__(app)
        self.match, self.saves, self._slot = match, saves and match.resumable, slot or Slot()
        self.board = Board(match, app.settings)
        self._pace = Tween(1.0, 1.0, RESUME_SECONDS)
        self._verdict = ""
        self._hints: tuple[tuple[str, str], ...] = ()

    @property
    def music(self) -> str | None:
        return "boss" if self.match.world.boss else f"zone{self.zone}"

    @property
    def zone(self) -> int:
        return self.match.world.round.zone

    def enter(self) -> None:
        keys = {action: key_label(name) for action, name in self.app.settings.keys.items()}
        self._hints = (("Fire", keys["fire"]), ("Fast-forward", keys["fast_forward"]), ("Pause", keys["pause"]))

    def handle(self, message: Message) -> bool:
        match message:
            case Command.BACK | Command.PAUSE | Pressed(button=mouse.RIGHT):
                self.pause()
            case ButtonDown(button) if self.app.input.means(button, "pause"):
                self.pause()
                return True
        return False

    def pause(self) -> None:
        self.app.sound.play("pause")
        self.app.push(pause.Pause(self.app, self))
        self.save()
        self._pace = Tween(0.25, 1.0, RESUME_SECONDS)

    def interrupt(self) -> None:
        if self.match.ended:  # it was saved so, and there is nothing to pause
            self._end()
        else:
            self.pause()

    def update(self, dt: float) -> None:
        self._pace.advance(dt)
        dt *= self._pace.value
        for _ in range(FAST_FORWARD_STEPS if self.app.input.wants("fast_forward") else 1):
            self.report(self.match.step(self._controls(dt), dt), dt)
        if self.match.ended:
            self._end()

    def report(self, happened: list[events.Event], dt: float = 0.0) -> None:
        self.board.advance(happened, dt, self.app.settings)
        self.app.sound.hear(happened)
        for event in happened:
            if isinstance(event, events.RoundCleared):
                self._record(event)
            elif isinstance(event, events.RoundStarted):
                self.save()

    def save(self) -> None:
        if self.saves:
            self.app.store.save_game(self.match, self._slot)

    def retire(self) -> bool:
        """The current player is done. Answers whether the other one plays on."""
        if self.match.retire():
            self.save()
            return True
        if self.saves:
            self.app.store.delete_game(self._slot)
        return False

    def shut_down(self) -> None:
        if self.match.phase is Phase.WON:
            self.retire()
        else:
            self.save()

    def draw(self, canvas: Canvas, alpha: float) -> None:
        match, world = self.match, self.match.world
        best_score, best_time = self._records()
        hud.draw_players(canvas, match, best_score, self._hints)
        hud.draw_round(canvas, match, best_time)
        self.board.draw(canvas, alpha, self._paddle_x())
        if match.phase is Phase.INTRO:
            name = f"Player {match.turn + 1} \N{MIDDLE DOT} " * (len(match.players) > 1) + world.round.level.name
            title = f"ROUND {world.round.number}"
            hud.draw_banner(canvas, title, name, match.phase_time, INTRO_SECONDS, self.board.accent)
        elif match.phase is Phase.CLEARED and not world.boss:
            hud.draw_banner(canvas, "ROUND CLEAR", self._verdict, match.phase_time, CLEARED_SECONDS, GOLD)
        elif match.phase is Phase.PLAYING and world.serving:
            fire = key_label(self.app.settings.keys["fire"])
            canvas.text(f"Click or press {fire} to launch", FIELD.centre_x, FIELD.y + 586, 16, DIM, "centre")

    def _records(self) -> tuple[int, float | None]:
        match, store = self.match, self.app.store
        table = store.high_scores(match.pack, match.table)
        return table[0].score if table else 0, store.best_time(match.pack, match.table, match.world.round.number)

    def _controls(self, dt: float) -> list[Controls]:
        """The player has the first paddle."""
        first, *others = self.match.world.paddles
        return [self.app.input.controls(first.x, self.app.gamepads.tilt, dt), *[Controls()] * len(others)]

    def _paddle_x(self) -> float | None:
        world, steering = self.match.world, self.app.input
        if steering.mouse_steers and self.app.screen is self and self.match.phase in (Phase.INTRO, Phase.PLAYING):
            return paddle_goal(world, world.paddles[0], world.paddles[0].x + steering.mouse_travel)
        return None

    def _record(self, cleared: events.RoundCleared) -> None:
        self._verdict = clock_text(cleared.seconds) if cleared.earned else ""
        if self.match.file_round(self.app.store, cleared):
            self._verdict += " \N{MIDDLE DOT} your best time"

    def _end(self) -> None:
        self.save()
        results.conclude(self.app, self)


class Autoplay(Play):
    """The autopilot, which never tires, needs no pause and sets no record."""

    captures_mouse = False

    def __init__(self, app: App, first_round: int) -> None:
        self._pilot = Autopilot(app.seed or 0)
        super().__init__(app, Exhibition.start(app.pack, first_round=first_round, seed=app.seed or 0), saves=False)

    def interrupt(self) -> None:
        pass

    def _controls(self, dt: float) -> list[Controls]:
        super()._controls(dt)  # uses up taps, which would otherwise count as held
        return [self._pilot.controls(self.match.world, dt)]

    def _paddle_x(self) -> None:
        return None


class TestPlay(Play):
    """A level from the editor. Any way out leads straight back, and nothing is stored."""

    def __init__(self, app: App, match: Match, return_key: int) -> None:
        super().__init__(app, match, saves=False)
        self._return_key = return_key

    def enter(self) -> None:
        super().enter()
        self._hints = (*self._hints[:2], ("Back to the editor", "Esc"))

    def handle(self, message: Message) -> bool:
        if message is Command.BACK or (isinstance(message, ButtonDown) and message.button == self._return_key):
            self.app.pop()
            return True
        return super().handle(message)

    def _records(self) -> tuple[int, float | None]:
        return 0, None

    def _end(self) -> None:
        self.app.pop()

"""The stack of screens, and what they all share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from pyglet.window import key

from arkanoid.desktop.host import Frame
from arkanoid.desktop.input.gamepads import Gamepads
from arkanoid.desktop.input.messages import Dropped, Interrupted, PadGuessed
from arkanoid.desktop.window import Window
from arkanoid.game.state.levels.level import Pack
from arkanoid.language import _
from arkanoid.loop import DEFAULT, POLICIES, Policy
from arkanoid.motion import Tween
from arkanoid.store.settings.bindings import MOUSE, SHORTCUTS, Action
from arkanoid.store.settings.values import Settings
from arkanoid.store.store import Store
from arkanoid.ui.board.contrast import HIGH_CONTRAST
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.flash_limiter import FlashLimiter
from arkanoid.ui.input.key_names import shortcut_label
from arkanoid.ui.input.messages import ButtonDown, Message, Moved, Typed
from arkanoid.ui.input.players import Input, one_press
from arkanoid.ui.shell.overlay import Overlay
from arkanoid.ui.shell.stack import Stack, Stacked
from arkanoid.ui.shell.toasts import Toasts
from arkanoid.ui.sound import Sound
from arkanoid.ui.words.loops import about

FADE_SECONDS, GENTLE_FADE_SECONDS = 0.25, 0.48
MOST_QUICK_FADES = 4  # in a second
AWAKE_SECONDS = 0.6  # after input, for fades and highlights to come to rest


def _ease_late(share: float) -> float:
    """It has hardly begun when the next hurried change comes, and ends soon if none does."""
    return share**4


class App(Stack):
    def __init__(self, window: Window, store: Store, sound: Sound, pack: Pack, overrides: dict[str, Any]) -> None:
        """`overrides` are settings for this run alone."""
        super().__init__(window)
        store.override_settings(**overrides)
        self.window, self.store, self.sound, self.pack = window, store, sound, pack
        self.canvas = Canvas(window.ctx, window.get_framebuffer_size())
        self.gamepads = Gamepads(window.inbox, window.system.prepare_gamepads)
        self.input = Input(self.settings, self.gamepads, window.inbox.layout_symbols, window.inbox.key_caps)
        self.toasts = Toasts()
        self.overlay = Overlay()
        self.policies: dict[str, type[Policy]] = dict(POLICIES)
        self.trying_policy = False  # since its shortcut, which may have brought one that runs too fast to play
        self.seed: int | None = None
        self.on_drop: Callable[[App, Path], None] | None = None
        self.modes: Sequence[Any] = ()  # the rows of ui/mode_table.py, whose screens are built on this class
        self._fade: Tween | None = None
        self._limiter = FlashLimiter()
        self.repeating = False  # whether the command in hand comes from a button that is being held
        self._quiet_seconds = 0.0
        self._hitch = False
        self._told_of_pointer = False  # since the mouse last moved
        self.alpha = 1.0
        window.inbox.place = self.canvas.to_stage
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def policy_name(self) -> str:
        return self.settings.loop if self.settings.loop in self.policies else DEFAULT

    @property
    def policy(self) -> type[Policy]:
        return self.policies[self.policy_name]

    @property
    def resting(self) -> bool:
        """Whether nothing on the screen will change until the player acts."""
        busy = self.toasts or self.overlay.shown or self._fade or self.canvas.lagging
        return self.screen.rests and self._quiet_seconds > AWAKE_SECONDS and not busy

    def interrupt(self) -> None:
        self.screen.interrupt()

    def change(self, **changes: Any) -> None:
        self.store.change_settings(**changes)
        self._apply_settings()

    def override(self, **changes: Any) -> None:
        """Change settings for this run alone."""
        self.store.override_settings(**changes)
        self._apply_settings()

    def _apply_settings(self) -> None:
        settings = self.settings
        if settings.vsync != self.window.vsync:
            self.window.driver.set_vsync(settings.vsync)
        self.window.fill_screen(settings.fullscreen)
        self.sound.set_volumes(settings.music_volume, settings.effects_volume)
        self.input.bind(settings)
        if (finish := HIGH_CONTRAST if settings.high_contrast else None) is not self.canvas.colour_filter:
            self._fade_out()
            self.canvas.set_colour_filter(finish)

    def next_policy(self, by: int) -> str:
        names = list(self.policies)
        return names[(names.index(self.policy_name) + by) % len(names)]

    def take_hitch(self) -> bool:
        wanted, self._hitch = self._hitch, False
        return wanted

    def receive(self, received: Sequence[Message], dt: float) -> None:
        """Deliver one frame's input. `dt` is real time, for what must not depend on the loop policy."""
        self._quiet_seconds = 0.0 if received else self._quiet_seconds + dt
        if self._fade and not self.canvas.lagging:  # the old picture hides the painting of the new one
            self._fade.advance(dt)
            self._fade = None if self._fade.done else self._fade
        for message in one_press(received) if received else ():
            self._route(message)
        if command := self.input.repeated(dt):
            self._quiet_seconds, self.repeating = 0.0, True
            self.screen.handle(command)
            self.repeating = False
        self._limiter.advance(dt)
        self.screen.on_real_time(dt)
        while self.store.notices:
            self.toasts.report(self.store.notices.popleft())
        self.toasts.advance(dt)
        self.gamepads.advance(dt)
        self.sound.music(self.screen.music)
        self.sound.suspend(self.screen.rests or self.window.driver.minimised)
        self.sound.update(dt)
        self.window.capture_mouse(self.screen.captures_mouse)
        self.window.allow_input_method(self.screen.takes_text)
        self.window.keep_screen_on(self.gamepads.in_use)
        self._tell_of_pointer(received)

    def update(self, dt: float) -> None:
        """This and `draw` do as the loop does, for scripts and tests that keep time themselves."""
        self.window.dispatch_event("on_update", dt)

    def draw(self, alpha: float | None = None) -> None:
        """Without an `alpha`, the last frame is drawn again."""
        self.alpha = self.alpha if alpha is None else alpha
        self.window.dispatch_event("on_draw")

    def render(self, describe: Callable[[Canvas, float], None]) -> None:
        """Draw a screen, under what every screen has over it."""
        canvas, size = self.canvas, self.window.get_framebuffer_size()
        if size != canvas.size and min(size) > 0:
            canvas.resize(size)

        def describe_all() -> None:
            describe(canvas, self.alpha)
            self.overlay.draw(canvas, self.policy_name, self.window.driver.refresh_rate, self.input.bindings)
            self.toasts.draw(canvas)

        canvas.render(describe_all, self._fade.value if self._fade else 0.0)

    def presented(self, frame: Frame) -> None:
        self.overlay.history.add(frame)
        self.screen.presented(frame.finished, frame.work)

    def _tell_of_pointer(self, received: Sequence[Message]) -> None:
        """Say why the mouse does not steer. Somebody who never touches the mouse is told only once."""
        if any(isinstance(message, Moved) for message in received):
            self._told_of_pointer = False
        if self._told_of_pointer or not (self.screen.captures_mouse and self.window.system.pointer_out_of_reach):
            return
        if any(player.seat is None or player.seat.scheme is MOUSE for player in self.input.players):
            self._told_of_pointer = True
            self.toasts.say(_("To steer with the mouse, move the pointer over this window."))

    def _route(self, message: Message) -> None:
        match message:
            case ButtonDown():
                self._press(message)
            case Dropped(path) if self.on_drop:
                self.on_drop(self, path)
            case PadGuessed(name):
                news = _("{name} is an unknown gamepad, so its buttons may be in other places.")
                self.toasts.report(news.format(name=name))
            case Typed() if self.input.held_over:
                pass
            case Interrupted(pad):
                self.input.note(message)
                self.screen.handle(message)
                if pad is None or self.input.uses(pad):
                    self.interrupt()
            case _:
                self.input.note(message)
                self.screen.handle(message)

    def _press(self, press: ButtonDown) -> None:
        claimed = self.screen.claims(press)
        if self.input.is_alt_enter(press, in_play=claimed and not self.screen.takes_keys):
            self._toggle_fullscreen()
            return
        match None if claimed else self.input.bindings.action(SHORTCUTS, press):
            case Action.FULLSCREEN:
                self._toggle_fullscreen()
            case Action.FRAME_TIMES:
                self.overlay.shown = not self.overlay.shown
            case Action.NEXT_LOOP if not press.modifiers & key.MOD_ALT:
                self._try_policy(self.next_policy(-1 if press.modifiers & key.MOD_SHIFT else 1))
            case Action.HITCH:
                self._hitch = True
            case _:
                command = self.input.command(press, claimed)
                self.input.note(press, command)
                if not self.screen.handle(press) and command:
                    self.screen.handle(command)

    def _try_policy(self, name: str) -> None:
        self.override(loop=name)
        self.trying_policy = True
        self.interrupt()  # there is something to read
        news = _("Loop: {name}. {description}\n{key} tries the next, and Shift+{key} goes back.")
        shortcut = shortcut_label(self.input.bindings, Action.NEXT_LOOP)
        self.toasts.say(news.format(name=name, description=about(self.policy), key=shortcut))

    def _toggle_fullscreen(self) -> None:
        self.change(fullscreen=not self.settings.fullscreen)
        self.interrupt()  # the picture jumps, and a monitor may go dark for a moment

    def _fade_out(self) -> None:
        """Screens that come too fast run into one another, even with low effects."""
        hurried = self._limiter.hurried(self, MOST_QUICK_FADES)
        if self.screens and (hurried or not self.settings.low_effects):
            self.canvas.keep_frame()
            self._fade = Tween(1.0, 0.0, GENTLE_FADE_SECONDS, _ease_late) if hurried else Tween(1.0, 0.0, FADE_SECONDS)

    def _show(self, screens: list[Stacked]) -> None:
        self._fade_out()
        self._quiet_seconds = 0.0
        self.input.forget()
        super()._show(screens)

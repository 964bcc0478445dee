"""The app, which holds the stack of screens and all that they share: settings, input, sound and the canvas."""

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

FADE_SECONDS = 0.25
GENTLE_FADE_SECONDS = 0.48
MOST_QUICK_FADES = 4  # in one second; any more would look like flashing, so they become gentle fades
AWAKE_SECONDS = 0.6  # how long frames go on after input, so that fades and highlights can finish


def _ease_late(share: float) -> float:
    """Return the progress of a fade that starts slowly and ends fast.

    When screens change in quick succession, such a fade has hardly begun by the next change, so nothing flashes.
    """
    return share**4


class App(Stack):
    """The running game. It hands input to the top screen, applies the settings, and draws what lies over screens."""

    def __init__(self, window: Window, store: Store, sound: Sound, pack: Pack, overrides: dict[str, Any]) -> None:
        """Set up the app with no screen yet. `overrides` are settings that last until the program ends."""
        super().__init__(window)
        store.override_settings(**overrides)
        self.window = window
        self.store = store
        self.sound = sound
        self.pack = pack
        self.canvas = Canvas(window.ctx, window.get_framebuffer_size())
        self.gamepads = Gamepads(window.inbox, window.system.prepare_gamepads)
        self.input = Input(self.settings, self.gamepads, window.inbox.layout_symbols, window.inbox.key_caps)
        self.toasts = Toasts()
        self.overlay = Overlay()
        self.policies: dict[str, type[Policy]] = dict(POLICIES)
        self.trying_policy = False  # set by the next-loop shortcut, which may pick a loop too fast to play
        self.seed: int | None = None  # for new games, or None for a random one
        self.on_drop: Callable[[App, Path], None] | None = None  # opens a file that is dropped on the window
        self.modes: Sequence[Any] = ()  # the rows of ui/mode_table.py, whose screens are built on this class
        self._fade: Tween | None = None
        self._flash_limiter = FlashLimiter()
        self.repeating = False  # whether the command being handled is the repeat of a held button
        self._quiet_seconds = 0.0  # since the last input or change of screen
        self._hitch_wanted = False
        self._told_of_pointer = False  # since the mouse last moved
        self.alpha = 1.0  # how far the frame lies between the last two steps, from 0 to 1
        window.inbox.place = self.canvas.to_stage
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def policy_name(self) -> str:
        """The name of the loop policy in use: the one in the settings if it is known, or else the default."""
        return self.settings.loop if self.settings.loop in self.policies else DEFAULT

    @property
    def policy(self) -> type[Policy]:
        return self.policies[self.policy_name]

    @property
    def resting(self) -> bool:
        """Whether nothing on the screen will change until the player acts, so that the loop may draw less often."""
        busy = self.toasts or self.overlay.shown or self._fade or self.canvas.lagging
        return self.screen.rests and self._quiet_seconds > AWAKE_SECONDS and not busy

    def interrupt(self) -> None:
        """Tell the top screen that the player has looked away or time has jumped. Play pauses at this."""
        self.screen.interrupt()

    def change(self, **changes: Any) -> None:
        """Change settings, store them, and apply them at once."""
        self.store.change_settings(**changes)
        self._apply_settings()

    def override(self, **changes: Any) -> None:
        """Change settings until the program ends, without storing them."""
        self.store.override_settings(**changes)
        self._apply_settings()

    def _apply_settings(self) -> None:
        """Pass the settings on to the parts that do not read them: window, sound, input and canvas."""
        settings = self.settings
        if settings.vsync != self.window.vsync:
            self.window.driver.set_vsync(settings.vsync)
        self.window.fill_screen(settings.fullscreen)
        self.sound.set_volumes(settings.music_volume, settings.effects_volume)
        self.input.bind(settings)
        colour_filter = HIGH_CONTRAST if settings.high_contrast else None
        if colour_filter is not self.canvas.colour_filter:
            self._fade_out()
            self.canvas.set_colour_filter(colour_filter)

    def next_policy(self, by: int) -> str:
        """Return the name of the policy after the current one if `by` is 1, or before it if `by` is -1."""
        names = list(self.policies)
        return names[(names.index(self.policy_name) + by) % len(names)]

    def take_hitch(self) -> bool:
        """Return whether the player has asked for a hitch (a frame made late on purpose), and clear the request."""
        wanted = self._hitch_wanted
        self._hitch_wanted = False
        return wanted

    def receive(self, received: Sequence[Message], dt: float) -> None:
        """Deliver one frame's input, and advance all that must not depend on the loop policy by `dt` real seconds."""
        self._quiet_seconds = 0.0 if received else self._quiet_seconds + dt
        self._advance_fade(dt)
        if received:
            for message in one_press(received):
                self._route(message)
        self._repeat_held_command(dt)
        self._flash_limiter.advance(dt)
        self.screen.on_real_time(dt)
        while self.store.notices:
            self.toasts.report(self.store.notices.popleft())
        self.toasts.advance(dt)
        self.gamepads.advance(dt)
        self._update_sound(dt)
        self._fit_window_to_screen()
        self._tell_of_pointer(received)

    def _advance_fade(self, dt: float) -> None:
        """Fade the old screen further, unless it is still needed to hide a new one that is only partly painted."""
        if self._fade and not self.canvas.lagging:
            self._fade.advance(dt)
            if self._fade.done:
                self._fade = None

    def _repeat_held_command(self, dt: float) -> None:
        """Give the screen the command of a held direction button again, if a repeat is due."""
        if command := self.input.repeated(dt):
            self._quiet_seconds = 0.0
            self.repeating = True
            self.screen.handle(command)
            self.repeating = False

    def _update_sound(self, dt: float) -> None:
        """Play the top screen's music, or hold it while that screen rests or the window is minimised."""
        self.sound.music(self.screen.music)
        self.sound.suspend(self.screen.rests or self.window.driver.minimised)
        self.sound.update(dt)

    def _fit_window_to_screen(self) -> None:
        """Tell the window what the top screen needs, and keep the screen saver away while a gamepad is in use."""
        self.window.capture_mouse(self.screen.captures_mouse)
        self.window.allow_input_method(self.screen.takes_text)
        self.window.keep_screen_on(self.gamepads.in_use)

    def update(self, dt: float) -> None:
        """Update the top screen as the loop would. This is for scripts and tests that keep time themselves."""
        self.window.dispatch_event("on_update", dt)

    def draw(self, alpha: float | None = None) -> None:
        """Draw the top screen as the loop would. Without an `alpha`, the last frame is drawn again."""
        if alpha is not None:
            self.alpha = alpha
        self.window.dispatch_event("on_draw")

    def render(self, describe: Callable[[Canvas, float], None]) -> None:
        """Draw a frame: the screen that `describe` puts on the canvas, and over it the overlay and the toasts."""
        canvas = self.canvas
        size = self.window.get_framebuffer_size()
        if size != canvas.size and min(size) > 0:
            canvas.resize(size)

        def describe_all() -> None:
            describe(canvas, self.alpha)
            self.overlay.draw(canvas, self.policy_name, self.window.driver.refresh_rate, self.input.bindings)
            self.toasts.draw(canvas)

        canvas.render(describe_all, self._fade.value if self._fade else 0.0)

    def presented(self, frame: Frame) -> None:
        """Tell the overlay and the top screen that a frame has reached the display."""
        self.overlay.history.add(frame)
        self.screen.presented(frame.finished, frame.work)

    def _tell_of_pointer(self, received: Sequence[Message]) -> None:
        """Tell the player if the mouse cannot steer because the pointer is outside the window.

        The message comes again only after the mouse has moved, so somebody who never touches it is told once.
        """
        if any(isinstance(message, Moved) for message in received):
            self._told_of_pointer = False
        if self._told_of_pointer or not (self.screen.captures_mouse and self.window.system.pointer_out_of_reach):
            return
        if any(player.seat is None or player.seat.scheme is MOUSE for player in self.input.players):
            self._told_of_pointer = True
            self.toasts.say(_("To play with the mouse, move the pointer over this window."))

    def _route(self, message: Message) -> None:
        """Hand one message to whatever deals with it: a shortcut, a toast, the players' input or the top screen."""
        match message:
            case ButtonDown():
                self._press(message)
            case Dropped(path) if self.on_drop:
                self.on_drop(self, path)
            case PadGuessed(name):
                news = _("The game does not know the gamepad {name}. Its buttons may be mixed up.")
                self.toasts.report(news.format(name=name))
            case Typed() if self.input.held_over:
                pass  # the key went down on an earlier screen, so its repeats are not meant for this one
            case Interrupted(pad):
                self.input.note(message)
                self.screen.handle(message)
                if pad is None or self.input.uses(pad):
                    self.interrupt()
            case _:
                self.input.note(message)
                self.screen.handle(message)

    def _press(self, press: ButtonDown) -> None:
        """Carry out the shortcut of a button, or else give the screen the press and then its menu command."""
        claimed = self.screen.claims(press)
        if self.input.is_alt_enter(press, in_play=claimed and not self.screen.takes_keys):
            self._toggle_fullscreen()
            return
        shortcut = None if claimed else self.input.bindings.action(SHORTCUTS, press)
        match shortcut:
            case Action.FULLSCREEN:
                self._toggle_fullscreen()
            case Action.FRAME_TIMES:
                self.overlay.shown = not self.overlay.shown
            case Action.NEXT_LOOP if not press.modifiers & key.MOD_ALT:
                self._try_policy(self.next_policy(-1 if press.modifiers & key.MOD_SHIFT else 1))
            case Action.HITCH:
                self._hitch_wanted = True
            case _:
                command = self.input.command(press, claimed)
                self.input.note(press, command)
                if not self.screen.handle(press) and command:
                    self.screen.handle(command)

    def _try_policy(self, name: str) -> None:
        """Switch to a loop policy without storing it, and describe it in a toast."""
        self.override(loop=name)
        self.trying_policy = True
        self.interrupt()  # so that the player can read the toast
        news = _("Loop: {name}. {description}\n{key} tries the next, and Shift+{key} goes back.")
        shortcut = shortcut_label(self.input.bindings, Action.NEXT_LOOP)
        self.toasts.say(news.format(name=name, description=about(self.policy), key=shortcut))

    def _toggle_fullscreen(self) -> None:
        self.change(fullscreen=not self.settings.fullscreen)
        self.interrupt()  # the picture jumps, and a monitor may go dark for a moment

    def _fade_out(self) -> None:
        """Keep the picture that is showing, and start to fade it into whatever is drawn next.

        Low effects turn fades off. Changes in quick succession always get a gentle fade, or they would flash.
        """
        hurried = self._flash_limiter.hurried(self, MOST_QUICK_FADES)
        if not self.screens or (self.settings.low_effects and not hurried):
            return
        self.canvas.keep_frame()
        if hurried:
            self._fade = Tween(1.0, 0.0, GENTLE_FADE_SECONDS, _ease_late)
        else:
            self._fade = Tween(1.0, 0.0, FADE_SECONDS)

    def _show(self, screens: list[Stacked]) -> None:
        """Change the stack of screens with a fade, and drop the input that was meant for the old top screen."""
        self._fade_out()
        self._quiet_seconds = 0.0
        self.input.forget()
        super()._show(screens)

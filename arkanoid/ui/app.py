"""The stack of screens, and what they all share."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

from pyglet.window import key

from arkanoid.desktop.gamepads import Gamepads
from arkanoid.desktop.messages import Dropped, Interrupted, PadGuessed
from arkanoid.desktop.window import Window
from arkanoid.game.state.level import Pack
from arkanoid.loop import DEFAULT, POLICIES, Policy
from arkanoid.motion import Tween
from arkanoid.store.store import Store
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.input import COMMANDS, Input, one_press
from arkanoid.ui.messages import ButtonDown, Message, Moved, Typed
from arkanoid.ui.overlay import Overlay
from arkanoid.ui.screen import Screen
from arkanoid.ui.sound import Sound
from arkanoid.ui.toasts import Toasts

FADE_SECONDS = 0.25
AWAKE_SECONDS = 0.6  # after input, for fades and highlights to come to rest


class App:
    def __init__(self, window: Window, store: Store, sound: Sound, pack: Pack, overrides: dict[str, Any]) -> None:
        """`overrides` are settings for this run alone."""
        self.window, self.store, self.sound, self.pack = window, store, sound, pack
        self.canvas = Canvas(window.ctx, window.get_framebuffer_size())
        self.settings = replace(store.settings, **overrides)
        self.input = Input(self.settings)
        self.gamepads = Gamepads(window.inbox, window.system.prepare_gamepads)
        self.toasts = Toasts()
        self.overlay = Overlay()
        self.policies: dict[str, type[Policy]] = dict(POLICIES)
        self.screens: list[Screen] = []
        self.seed: int | None = None
        self.on_drop: Callable[[App, Path], None] | None = None
        self._fade: Tween | None = None
        self._quiet_seconds = 0.0
        self._hitch = False
        self._alpha = 1.0
        window.inbox.place = self.canvas.to_stage
        window.set_handler("on_draw", self.draw)  # for while the system holds up the loop
        self.override()

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def policy_name(self) -> str:
        return self.settings.loop if self.settings.loop in self.policies else DEFAULT

    @property
    def policy(self) -> type[Policy]:
        return self.policies[self.policy_name]

    @property
    def resting(self) -> bool:
        """Whether nothing on the screen will change until the player acts."""
        return self.screen.rests and self._quiet_seconds > AWAKE_SECONDS and not (self.toasts or self.overlay.shown)

    def push(self, screen: Screen) -> None:
        self._show([*self.screens, screen])

    def pop(self) -> None:
        if len(self.screens) > 1:
            self._show(self.screens[:-1])
        else:
            self.screens[0] = Screen(self)  # it has had its say, and must not save again on the way out
            self.quit()

    def close(self, screen: Screen) -> None:
        """With every screen above it."""
        del self.screens[self.screens.index(screen) + 1 :]
        self.pop()

    def swap(self, screen: Screen) -> None:
        self._show([*self.screens[:-1], screen])

    def go_home(self, *above: Screen) -> None:
        """Return to the first screen, and open these over it."""
        self._show([self.screens[0], *above])

    def quit(self) -> None:
        self.window.quitting = True

    def interrupt(self) -> None:
        self.screen.interrupt()

    def shut_down(self) -> None:
        """Let each screen keep what it holds, the topmost first, even if another fails to."""
        with ExitStack() as closing:
            for screen in self.screens:
                closing.callback(screen.shut_down)
            self.screens = []

    def change(self, **changes: Any) -> None:
        self.store.change_settings(**changes)
        self.override(**changes)

    def override(self, **changes: Any) -> None:
        """Change settings for this run alone."""
        settings = self.settings = replace(self.settings, **changes)
        if settings.vsync != self.window.vsync:
            self.window.system.set_vsync(settings.vsync)
        self.window.fill_screen(settings.fullscreen)
        self.sound.set_volumes(settings.music_volume, settings.effects_volume)
        self.input.bind(settings)

    def next_policy(self, by: int) -> str:
        names = list(self.policies)
        return names[(names.index(self.policy_name) + by) % len(names)]

    def take_hitch(self) -> bool:
        wanted, self._hitch = self._hitch, False
        return wanted

    def receive(self, received: Sequence[Message], dt: float) -> None:
        """Deliver one frame's input. `dt` is real time, for what must not depend on the loop policy."""
        self._quiet_seconds = 0.0 if received else self._quiet_seconds + dt
        for message in one_press(received) if received else ():
            self._route(message)
        if command := self.input.repeated(dt):
            self._quiet_seconds = 0.0
            self.screen.handle(command)
        self.screen.do_chores()
        while self.store.notices:
            self.toasts.report(self.store.notices.popleft())
        if self._fade:
            self._fade.advance(dt)
            self._fade = None if self._fade.done else self._fade
        self.toasts.advance(dt)
        self.gamepads.advance(dt)
        self.sound.music(self.screen.music)
        self.sound.suspend(self.screen.rests or self.window.minimised)
        self.sound.update(dt)
        self.window.capture_mouse(self.screen.captures_mouse)

    def update(self, dt: float) -> None:
        self.overlay.updated(dt)
        self.screen.update(dt)

    def draw(self, alpha: float | None = None) -> None:
        """Without an `alpha`, the last frame is drawn again."""
        size = self.window.get_framebuffer_size()
        if size != self.canvas.size and min(size) > 0:
            self.canvas.resize(size)
        self._alpha = self._alpha if alpha is None else alpha
        self.canvas.render(self._describe, self._fade.value if self._fade else 0.0)

    def presented(self, started: float, finished: float, work: float) -> None:
        self.overlay.meter.presented(started, finished)
        self.screen.presented(finished, work)

    def _describe(self) -> None:
        self.screen.scenery(self.canvas)
        self.screen.draw(self.canvas, self._alpha)
        self.overlay.draw(self.canvas, self._alpha, self.policy_name, self.window.refresh_rate)
        self.toasts.draw(self.canvas)

    def _route(self, message: Message) -> None:
        match message:
            case ButtonDown(key.F11):
                self._toggle_fullscreen()
            case ButtonDown(key.ENTER | key.NUM_ENTER, modifiers) if modifiers & key.MOD_ALT:
                self._toggle_fullscreen()
            case ButtonDown(key.F3):
                self.overlay.shown = not self.overlay.shown
            case ButtonDown(key.F4, modifiers) if not modifiers & key.MOD_ALT:
                self.override(loop=self.next_policy(-1 if modifiers & key.MOD_SHIFT else 1))
                self.toasts.say(f"Loop: {self.policy_name}")
            case ButtonDown(key.F5):
                self._hitch = True
            case Dropped(path) if self.on_drop:
                self.on_drop(self, path)
            case PadGuessed(name):
                self.toasts.report(f"{name} is an unknown gamepad, so its buttons may be in other places.")
            case Typed() if self.input.held_over:
                pass
            case _:
                if isinstance(message, Moved) and message.dx:
                    self.gamepads.tilt = 0.0  # a stick that rests off centre must not hold the paddle for ever
                self.input.note(message)
                if isinstance(message, Interrupted):
                    self.interrupt()
                elif not self.screen.handle(message) and isinstance(message, ButtonDown) and message.button in COMMANDS:
                    self.screen.handle(COMMANDS[message.button])

    def _toggle_fullscreen(self) -> None:
        self.change(fullscreen=not self.settings.fullscreen)
        self.interrupt()  # the picture jumps, and a monitor may go dark for a moment

    def _show(self, screens: list[Screen]) -> None:
        if self.screens and not self.settings.low_effects:
            self.canvas.keep_frame()
            self._fade = Tween(1.0, 0.0, FADE_SECONDS)
        self.screens, self._quiet_seconds = screens, 0.0
        self.input.forget()
        self.screen.enter()

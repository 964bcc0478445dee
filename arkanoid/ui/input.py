"""What is held down and what it means: commands for menus, and `Controls` for play."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from pyglet.window import key, mouse

from arkanoid.desktop.keys import MODIFIERS
from arkanoid.desktop.messages import Interrupted, Pad
from arkanoid.game.state.paddle import Controls
from arkanoid.motion import clamp, lerp
from arkanoid.store.settings import Settings
from arkanoid.ui.messages import ButtonDown, ButtonUp, Command, Message, Moved, Pressed, Released


class Action(StrEnum):
    """What a key can be bound to. Its value is its name in the settings."""

    LEFT = auto()
    RIGHT = auto()
    PRECISE = auto()
    FIRE = auto()
    FAST_FORWARD = auto()
    PAUSE = auto()


class Device(StrEnum):
    MOUSE = auto()
    KEYBOARD = auto()
    PAD = auto()


class Click(NamedTuple):
    button: int  # the mouse's, whose numbers are also those of keys


Button = int | Pad | Click

MENU_BUTTONS: dict[Command, tuple[Button, ...]] = {
    Command.UP: (key.UP, Pad.DPAD_UP, Pad.STICK_UP),
    Command.DOWN: (key.DOWN, Pad.DPAD_DOWN, Pad.STICK_DOWN),
    Command.LEFT: (key.LEFT, Pad.DPAD_LEFT, Pad.STICK_LEFT),
    Command.RIGHT: (key.RIGHT, Pad.DPAD_RIGHT, Pad.STICK_RIGHT),
    Command.ACCEPT: (key.ENTER, key.NUM_ENTER, key.SPACE, Pad.A),
    Command.BACK: (key.ESCAPE, Pad.B),
    Command.PAUSE: (Pad.START,),
}
COMMANDS = {button: command for command, buttons in MENU_BUTTONS.items() for button in buttons}
REPEATING = (Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT)
# These work beside each action's key, whatever that is bound to.
FIXED_BUTTONS: dict[Action, tuple[Button, ...]] = {
    Action.LEFT: (Pad.DPAD_LEFT,),
    Action.RIGHT: (Pad.DPAD_RIGHT,),
    Action.FIRE: (Click(mouse.LEFT), Pad.A, Pad.X),
    Action.FAST_FORWARD: (Click(mouse.MIDDLE), Pad.RIGHT_SHOULDER),
    Action.PRECISE: (Pad.LEFT_SHOULDER,),
}

REPEAT_AFTER_SECONDS = 0.35
REPEAT_SECONDS = 0.07
NUDGE_SPEED = 0.35  # of the top speed: how a key starts, so that a tap moves the paddle a little
RAMP_SECONDS = 0.12  # for a held key to reach the top speed


def key_symbol(name: str) -> int | None:
    """pyglet spells a digit's key with an underscore, which people leave out."""
    symbol = getattr(key, name, None) or getattr(key, f"_{name}", None)
    return symbol if isinstance(symbol, int) else None


def one_press(received: Sequence[Message]) -> list[Message]:
    """The mouse presses of one frame count as one, the last, so a slow frame cannot click through two screens."""
    presses = [n for n, message in enumerate(received) if isinstance(message, Pressed)]
    return [message for n, message in enumerate(received) if n not in presses[:-1]]


class Input:
    def __init__(self, settings: Settings) -> None:
        self.mouse_steers = False  # whether the mouse was the last thing to move the paddle
        self.device = Device.KEYBOARD  # on which a button was last pressed
        self.mouse_travel = 0.0  # units since the last step
        self._held: set[Button] = set()
        self._fresh: set[Button] = set()  # pressed since the last step, so that no tap is lost between two
        self._direction = 0
        self._steered_seconds = 0.0
        self._repeating: Button | None = None
        self._until_repeat = 0.0
        self._typing: Button | None = None  # the key that the system is repeating: the last pressed, while it is down
        self.held_over = False  # whether that went down on an earlier screen, and so types nothing on this one
        self.bind(settings)

    def bind(self, settings: Settings) -> None:
        self._sensitivity = settings.mouse_sensitivity
        self._buttons: dict[Action, set[Button | None]] = {
            action: {key_symbol(settings.keys[action]), *FIXED_BUTTONS.get(action, ())} for action in Action
        }

    def note(self, message: Message) -> None:
        match message:
            case ButtonDown(button):
                self._press(button)
                if isinstance(button, int) and button not in MODIFIERS:
                    self._typing, self.held_over = button, False
                if COMMANDS.get(button) in REPEATING:
                    self._repeating, self._until_repeat = button, REPEAT_AFTER_SECONDS
            case ButtonUp(button):
                self._held.discard(button)
                if button == self._typing:
                    self._typing, self.held_over = None, False
            case Pressed(button=button):
                self._press(Click(button))
            case Released(button=button):
                self._held.discard(Click(button))
            case Moved(dx=dx) if dx:
                self.mouse_travel += dx * self._sensitivity
                self.mouse_steers = True
            case Interrupted():
                self._held.clear()

    def forget(self) -> None:
        """Drop what was meant for the last screen, so that it neither serves the ball nor moves the paddle."""
        self._held.difference_update(self._buttons[Action.FIRE])
        self._fresh.clear()
        self._repeating, self.mouse_travel = None, 0.0
        self.held_over = self._typing is not None

    def repeated(self, dt: float) -> Command | None:
        if self._repeating is None or self._repeating not in self._held:
            return None
        self._until_repeat -= dt
        if self._until_repeat > 0:
            return None
        self._until_repeat = REPEAT_SECONDS
        return COMMANDS[self._repeating]

    def means(self, button: Button, action: Action) -> bool:
        return button in self._buttons[action]

    def wants(self, action: Action) -> bool:
        buttons = self._buttons[action]
        return not (buttons.isdisjoint(self._held) and buttons.isdisjoint(self._fresh))

    def controls(self, paddle_x: float, tilt: float, dt: float) -> Controls:
        """For one step, which uses up the taps and the mouse's travel."""
        direction = self.wants(Action.RIGHT) - self.wants(Action.LEFT)
        before = self._steered_seconds if direction == self._direction else 0.0
        self._direction, self._steered_seconds = direction, before + dt
        ramp = 0 if self.wants(Action.PRECISE) else clamp((before + dt / 2) / RAMP_SECONDS, 0, 1)
        move = direction * lerp(NUDGE_SPEED, 1, ramp) or tilt
        target_x = paddle_x + self.mouse_travel if self.mouse_travel and not move else None
        controls = Controls(move, target_x, self.wants(Action.FIRE))
        self.mouse_steers = self.mouse_steers and not move
        self.mouse_travel = 0.0
        self._fresh.clear()
        return controls

    def _press(self, button: Button) -> None:
        self.device = {Click: Device.MOUSE, Pad: Device.PAD}.get(type(button), Device.KEYBOARD)
        self._held.add(button)
        self._fresh.add(button)

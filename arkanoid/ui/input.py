"""What is held down and what it means: commands for menus, and `Controls` for play."""

from collections.abc import Sequence

from pyglet.window import key, mouse

from arkanoid.desktop.keys import MODIFIERS
from arkanoid.desktop.messages import Interrupted
from arkanoid.game.state.paddle import Controls
from arkanoid.motion import clamp, lerp
from arkanoid.store.settings import Settings
from arkanoid.ui.messages import ButtonDown, ButtonUp, Command, Message, Moved, Pressed, Released

Button = int | str

MENU_BUTTONS: dict[Command, tuple[Button, ...]] = {
    Command.UP: (key.UP, "dpad-up", "stick-up"),
    Command.DOWN: (key.DOWN, "dpad-down", "stick-down"),
    Command.LEFT: (key.LEFT, "dpad-left", "stick-left"),
    Command.RIGHT: (key.RIGHT, "dpad-right", "stick-right"),
    Command.ACCEPT: (key.ENTER, key.NUM_ENTER, key.SPACE, "a"),
    Command.BACK: (key.ESCAPE, "b"),
    Command.PAUSE: ("start",),
}
COMMANDS = {button: command for command, buttons in MENU_BUTTONS.items() for button in buttons}
REPEATING = (Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT)
# These work beside each action's key, whatever that is bound to.
FIXED_BUTTONS: dict[str, tuple[Button, ...]] = {
    "left": ("dpad-left",),
    "right": ("dpad-right",),
    "fire": (f"mouse{mouse.LEFT}", "a", "x"),
    "fast_forward": (f"mouse{mouse.MIDDLE}", "rightshoulder"),
    "precise": ("leftshoulder",),
}
KEY_NAMES = {"LSHIFT": "Left Shift", "RSHIFT": "Right Shift", "LCTRL": "Left Ctrl", "RCTRL": "Right Ctrl"}

REPEAT_AFTER_SECONDS = 0.35
REPEAT_SECONDS = 0.07
NUDGE_SPEED = 0.35  # of the top speed: how a key starts, so that a tap moves the paddle a little
RAMP_SECONDS = 0.12  # for a held key to reach the top speed


def key_label(name: str) -> str:
    return KEY_NAMES.get(name, name.replace("_", " ").strip().title())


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
        self._buttons: dict[str, set[Button]] = {
            action: {key_symbol(name) or name, *FIXED_BUTTONS.get(action, ())} for action, name in settings.keys.items()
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
                self._press(f"mouse{button}")
            case Released(button=button):
                self._held.discard(f"mouse{button}")
            case Moved(dx=dx) if dx:
                self.mouse_travel += dx * self._sensitivity
                self.mouse_steers = True
            case Interrupted():
                self._held.clear()

    def forget(self) -> None:
        """Drop what was meant for the last screen, so that it neither serves the ball nor moves the paddle."""
        self._held -= self._buttons["fire"]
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

    def means(self, button: Button, action: str) -> bool:
        return button in self._buttons[action]

    def wants(self, action: str) -> bool:
        buttons = self._buttons[action]
        return not (buttons.isdisjoint(self._held) and buttons.isdisjoint(self._fresh))

    def controls(self, paddle_x: float, tilt: float, dt: float) -> Controls:
        """For one step, which uses up the taps and the mouse's travel."""
        direction = self.wants("right") - self.wants("left")
        before = self._steered_seconds if direction == self._direction else 0.0
        self._direction, self._steered_seconds = direction, before + dt
        ramp = 0 if self.wants("precise") else clamp((before + dt / 2) / RAMP_SECONDS, 0, 1)
        move = direction * lerp(NUDGE_SPEED, 1, ramp) or tilt
        target_x = paddle_x + self.mouse_travel if self.mouse_travel and not move else None
        controls = Controls(move, target_x, self.wants("fire"))
        self.mouse_steers = self.mouse_steers and not move
        self.mouse_travel = 0.0
        self._fresh.clear()
        return controls

    def _press(self, button: Button) -> None:
        self._held.add(button)
        self._fresh.add(button)

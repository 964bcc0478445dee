"""Who is playing, on which devices, and what a press means in a menu."""

from collections.abc import Mapping, Sequence

from pyglet.window import key

from arkanoid.desktop.input.gamepads import Gamepads
from arkanoid.desktop.input.keys import MODIFIERS
from arkanoid.store.settings.bindings import KEYS, PAD, Action
from arkanoid.store.settings.values import Settings
from arkanoid.ui.input.buttons import HALVES, Bindings, Device, Press
from arkanoid.ui.input.messages import ButtonDown, ButtonUp, Command, Interrupted, Message, Moved, Pressed
from arkanoid.ui.input.steering import Steering

COMMANDS: dict[Action | None, Command] = {
    Action.UP: Command.UP,
    Action.DOWN: Command.DOWN,
    Action.LEFT: Command.LEFT,
    Action.RIGHT: Command.RIGHT,
    Action.CHOOSE: Command.ACCEPT,
    Action.BACK: Command.BACK,
    Action.PAUSE: Command.PAUSE,
}
DESKTOP_KEYS = MODIFIERS - {key.LSHIFT, key.RSHIFT, key.LCTRL, key.RCTRL} | {key.PRINT}
ALT_KEYS = {key.LALT, key.RALT, key.LOPTION, key.ROPTION, key.LMETA, key.RMETA}
REPEATING = (Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT)
REPEAT_AFTER_SECONDS = 0.35
REPEAT_SECONDS = 0.07


def one_press(received: Sequence[Message]) -> list[Message]:
    """The mouse presses of one frame count as one, the last, so a slow frame cannot click through two screens."""
    presses = [n for n, message in enumerate(received) if isinstance(message, Pressed)]
    return [message for n, message in enumerate(received) if n not in presses[:-1]]


class Input:
    def __init__(
        self,
        settings: Settings,
        gamepads: Gamepads,
        layout_symbols: Mapping[int, int],
        key_caps: Mapping[int, str] | None = None,
    ) -> None:
        self.bindings = Bindings(settings, layout_symbols, key_caps)
        self._gamepads = gamepads
        self._bound_alts: dict[int | str, bool] = {}  # each that is down, and whether it went down in play
        self.alone = Steering(self.bindings)
        self.seats = [Steering(self.bindings, Device(half)) for half in HALVES]  # of those who play together
        self.together = False
        self._repeating: tuple[ButtonUp, Command] | None = None  # what will end it, and what it repeats
        self._until_repeat = 0.0
        self._typing: int | None = None  # the key that the system is repeating: the last pressed, while it is down
        self.held_over = False  # whether that went down on an earlier screen, and so types nothing on this one

    @property
    def players(self) -> list[Steering]:
        """One for each paddle."""
        return self.seats if self.together else [self.alone]

    def bind(self, settings: Settings) -> None:
        self.bindings = Bindings(settings, self.bindings.layout_symbols, self.bindings.key_caps)
        self._gamepads.steer_with(settings.stick)
        for steering in (self.alone, *self.seats):
            steering.bindings = self.bindings

    def command(self, press: Press, claimed: bool = False) -> Command | None:
        return COMMANDS.get(self.bindings.in_menus(press, claimed))

    def action(self, press: Press) -> Action | None:
        """In play, for whichever player it belongs to."""
        return next(filter(None, (player.action(press) for player in self.players)), None)

    def is_playing_key(self, press: Press) -> bool:
        """Return whether a key is bound to an action of play, for as many players as there are."""
        return bool(self.bindings.action(self.bindings.half(press) if self.together else KEYS, press))

    def is_alt_enter(self, press: ButtonDown, in_play: bool) -> bool:
        """Return whether a press is the shortcut Alt+Enter. Call it for every press.

        Where both keys are bound to actions they are no shortcut in play, nor while Alt stays down from play.
        """
        if press.button in ALT_KEYS and self.is_playing_key(press):
            self._bound_alts[press.button] = in_play
        if press.button not in (key.ENTER, key.NUM_ENTER) or not press.modifiers & key.MOD_ALT:
            return False
        both_bound = bool(self._bound_alts) and self.is_playing_key(press)
        return not (both_bound and (in_play or any(self._bound_alts.values())))

    def wants(self, action: Action) -> bool:
        return any(player.wants(action) for player in self.players)

    def tilt(self, steering: Steering) -> float:
        if steering.seat:
            return self._gamepads.tilt_of(steering.seat.pad) if steering.seat.scheme is PAD else 0.0
        return self._gamepads.tilt

    def uses(self, pad: int) -> bool:
        steers = not self.together and self.alone.stick_steers and self._gamepads.latest == pad
        return steers or any(player.device == Device(PAD, pad) for player in self.players)

    def unplugged(self) -> list[int]:
        """The seats that have lost their gamepads."""
        devices = enumerate(seat.device for seat in self.seats if self.together)
        return [n for n, device in devices if device.scheme is PAD and self._gamepads.unplugged(device.pad)]

    def device_among_seats(self, press: Press) -> Device | None:
        """With the keyboard counted as two. None for a key that was meant for the desktop."""
        half = self.bindings.half(press)
        if isinstance(press, ButtonDown) and press.button in DESKTOP_KEYS and not self.bindings.action(half, press):
            return None
        return self.bindings.device(press, half)

    def reseat(self, press: Press) -> bool:
        """Give a free gamepad to a player who has lost theirs. Keys and the mouse are left to work the menu."""
        device, lost = self.device_among_seats(press), self.unplugged()
        if not (lost and device and device.scheme is PAD) or any(seat.device == device for seat in self.seats):
            return False
        self.seats[lost[0]] = Steering(self.bindings, device)
        return True

    def note(self, message: Message, command: Command | None = None) -> None:
        for steering in (self.alone, *self.seats):
            steering.note(message)
        match message:
            case ButtonDown(button, pad=pad):
                if isinstance(button, int) and button not in MODIFIERS:
                    self._typing, self.held_over = button, False
                if command and command in REPEATING:
                    self._repeating, self._until_repeat = (ButtonUp(button, pad), command), REPEAT_AFTER_SECONDS
            case ButtonUp(button):
                self._bound_alts.pop(button, None)
                if button == self._typing:
                    self._typing, self.held_over = None, False
                if self._repeating and message == self._repeating[0]:
                    self._repeating = None
            case Moved(dx=dx) if dx and not self.together:
                self._gamepads.centre()  # a stick that rests off centre must not hold the paddle for ever
            case Interrupted():
                self._repeating = None

    def forget(self) -> None:
        """Drop what was meant for the last screen."""
        for steering in (self.alone, *self.seats):
            steering.forget()
        self._repeating, self.held_over = None, self._typing is not None

    def repeated(self, dt: float) -> Command | None:
        if self._repeating is None:
            return None
        self._until_repeat -= dt
        if self._until_repeat > 0:
            return None
        self._until_repeat = REPEAT_SECONDS
        return self._repeating[1]

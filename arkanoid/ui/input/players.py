"""Keeps track of who plays on which device, and of what a press means in a menu."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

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
# These are pressed to switch windows or take a screenshot, and so do not count as a wish to join.
DESKTOP_KEYS = MODIFIERS - {key.LSHIFT, key.RSHIFT, key.LCTRL, key.RCTRL} | {key.PRINT}
ALT_KEYS = {key.LALT, key.RALT, key.LOPTION, key.ROPTION, key.LMETA, key.RMETA}
REPEATING = (Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT)
REPEAT_AFTER_SECONDS = 0.35
REPEAT_SECONDS = 0.07


def one_press(received: Sequence[Message]) -> list[Message]:
    """Return one frame's messages without any mouse press but the last.

    Otherwise a double click during a slow frame would click through two screens.
    """
    presses = [index for index, message in enumerate(received) if isinstance(message, Pressed)]
    return [message for index, message in enumerate(received) if index not in presses[:-1]]


class _Repeat(NamedTuple):
    """A menu command that repeats while its button is held, and the release that will end it."""

    command: Command
    release: ButtonUp


class Input:
    """The state of all input that outlasts one message: who steers with what, and which buttons are held.

    A seat is the place of one of two players who play together. It has one device, while a player alone has all.
    """

    def __init__(
        self,
        settings: Settings,
        gamepads: Gamepads,
        layout_symbols: Mapping[int, int],
        key_caps: Mapping[int, str] | None = None,
    ) -> None:
        self.bindings = Bindings(settings, layout_symbols, key_caps)
        self._gamepads = gamepads
        self._bound_alts: dict[int | str, bool] = {}  # for each bound Alt key held: was it pressed in play?
        self.alone = Steering(self.bindings)
        self.seats = [Steering(self.bindings, Device(half)) for half in HALVES]
        self.together = False  # whether the seats are playing, or one player alone
        self._repeating: _Repeat | None = None
        self._seconds_to_repeat = 0.0
        self._typing_key: int | None = None  # the key that the system is repeating: the last pressed, while it is down
        self.held_over = False  # whether that key went down on an earlier screen, and so types nothing on this one

    @property
    def players(self) -> list[Steering]:
        """The steering of each paddle that is in play."""
        return self.seats if self.together else [self.alone]

    @property
    def _every_steering(self) -> list[Steering]:
        """Those in play and those that are not, which must know what is held for when their turn comes."""
        return [self.alone, *self.seats]

    def bind(self, settings: Settings) -> None:
        """Take the bindings from settings that have changed."""
        self.bindings = Bindings(settings, self.bindings.layout_symbols, self.bindings.key_caps)
        self._gamepads.steer_with(settings.stick)
        for steering in self._every_steering:
            steering.bindings = self.bindings

    def command(self, press: Press, claimed: bool = False) -> Command | None:
        """Return what a press means in a menu. A key that the screen has `claimed` has only its default meaning."""
        return COMMANDS.get(self.bindings.in_menus(press, claimed))

    def action(self, press: Press) -> Action | None:
        """Return what a press does in play, for whichever player it belongs to."""
        return next(filter(None, (player.action(press) for player in self.players)), None)

    def is_playing_key(self, press: Press) -> bool:
        """Return whether a key is bound to an action of play, for as many players as there are."""
        scheme = self.bindings.half(press) if self.together else KEYS
        return bool(self.bindings.action(scheme, press))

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
        """Return whether any player is holding, or has just tapped, the button of an action."""
        return any(player.wants(action) for player in self.players)

    def tilt(self, steering: Steering) -> float:
        """Return how far a player's stick is pushed sideways, from -1 to 1. A player alone may use any gamepad."""
        if steering.seat:
            return self._gamepads.tilt_of(steering.seat.pad) if steering.seat.scheme is PAD else 0.0
        return self._gamepads.tilt

    def uses(self, pad: int) -> bool:
        """Return whether a player is playing with this gamepad, so that the game should pause if it is unplugged."""
        steers = not self.together and self.alone.stick_steers and self._gamepads.latest == pad
        return steers or any(player.device == Device(PAD, pad) for player in self.players)

    def unplugged(self) -> list[int]:
        """Return the index of each seat in play whose gamepad has been unplugged."""
        if not self.together:
            return []
        devices = enumerate(seat.device for seat in self.seats)
        return [index for index, device in devices if device.scheme is PAD and self._gamepads.unplugged(device.pad)]

    def device_among_seats(self, press: Press) -> Device | None:
        """Return the device of a press, with each half of the keyboard as a device of its own.

        Return None for a key that was meant for the desktop, such as Alt.
        """
        half = self.bindings.half(press)
        if isinstance(press, ButtonDown) and press.button in DESKTOP_KEYS and not self.bindings.action(half, press):
            return None
        return self.bindings.device(press, half)

    def reseat(self, press: Press) -> bool:
        """Give the pressed gamepad, if it is free, to a player who has lost theirs. Return whether that happened.

        Keys and the mouse are never given, as they are needed to work the menu.
        """
        device = self.device_among_seats(press)
        lost = self.unplugged()
        if not (lost and device and device.scheme is PAD) or any(seat.device == device for seat in self.seats):
            return False
        self.seats[lost[0]] = Steering(self.bindings, device)
        return True

    def note(self, message: Message, command: Command | None = None) -> None:
        """Record which buttons a message presses or releases. `command` is its meaning in menus, which may repeat."""
        for steering in self._every_steering:
            steering.note(message)
        match message:
            case ButtonDown(button, pad=pad):
                if isinstance(button, int) and button not in MODIFIERS:
                    self._typing_key = button
                    self.held_over = False
                if command and command in REPEATING:
                    self._repeating = _Repeat(command, ButtonUp(button, pad))
                    self._seconds_to_repeat = REPEAT_AFTER_SECONDS
            case ButtonUp(button):
                self._bound_alts.pop(button, None)
                if button == self._typing_key:
                    self._typing_key = None
                    self.held_over = False
                if self._repeating and message == self._repeating.release:
                    self._repeating = None
            case Moved(dx=dx) if dx and not self.together:
                self._gamepads.centre()  # a stick that rests off centre must not hold the paddle for ever
            case Interrupted():
                self._repeating = None

    def forget(self) -> None:
        """Drop the input that was meant for the screen before this one."""
        for steering in self._every_steering:
            steering.forget()
        self._repeating = None
        self.held_over = self._typing_key is not None

    def repeated(self, dt: float) -> Command | None:
        """Count `dt` seconds, and return the command of a held button if it is due to repeat now."""
        if self._repeating is None:
            return None
        self._seconds_to_repeat -= dt
        if self._seconds_to_repeat > 0:
            return None
        self._seconds_to_repeat = REPEAT_SECONDS
        return self._repeating.command

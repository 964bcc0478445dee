"""Turns what one player holds down into the `Controls` for their paddle."""

from typing import NamedTuple

from arkanoid.game.state.field import PADDLE_SPEED
from arkanoid.game.state.paddle import Controls
from arkanoid.game.state.spring import Spring
from arkanoid.game.systems.moves.button import TAP_SECONDS
from arkanoid.motion import clamp, lerp
from arkanoid.store.settings.bindings import KEYS, MOUSE, Action
from arkanoid.ui.input.buttons import Bindings, Device, Press
from arkanoid.ui.input.messages import ButtonDown, ButtonUp, Interrupted, Message, Moved, Pressed, Released

NUDGE_SPEED = 0.35  # of the top speed: how a key starts, so that a tap moves the paddle a little
RAMP_SECONDS = 0.12  # for a held key to reach the top speed


class _Button(NamedTuple):
    """One key or button. `pad` is None on the mouse. `code` is a number for a key, and a name on a gamepad."""

    pad: int | None
    code: int | str

    def is_on_gamepad(self, pad: int | None) -> bool:
        return self.pad == pad and not isinstance(self.code, int)


class Steering:
    """One player's input between the steps of the game."""

    def __init__(self, bindings: Bindings, seat: Device | None = None) -> None:
        """Start with nothing held. `seat` is the player's own device; with none, they may use any at any time."""
        self.bindings = bindings
        self.seat = seat
        self.device = seat or Device(KEYS)  # on which a button was last pressed
        self.mouse_steers = False  # whether the mouse was the last thing to move the paddle
        self.stick_steers = False  # whether a stick was
        self.mouse_travel = 0.0  # units since the last step
        self._held: dict[_Button, Action] = {}
        self._tapped: set[Action] = set()  # pressed since the last step, so that no tap is lost between two
        self._direction = 0  # of the held keys: -1, 0 or 1
        self._direction_seconds = 0.0  # for which that direction has been held
        self._latched = False  # whether fire counts as held although the player has let go
        self._press_is_spent = False  # whether the press of fire that is down has made its strike already

    @property
    def aim_is_held(self) -> bool:
        """Whether the game holds the aim for the player, who then strikes by pressing and not by letting go."""
        return self._latched

    def action(self, press: Press) -> Action | None:
        """Return what a press does for this player, or None if it is unbound or on another player's device."""
        device = self._device_of(press)
        return self.bindings.action(device.scheme, press) if self.seat in (None, device) else None

    def wants(self, action: Action) -> bool:
        """Return whether the button of an action is held, or has been tapped since the last step."""
        return action in self._tapped or action in self._held.values()

    def note(self, message: Message) -> None:
        """Record the press, release or mouse movement in a message, if it is this player's."""
        match message:
            case ButtonDown() | Pressed():
                self.device = self.seat or self._device_of(message)
                if action := self.action(message):
                    pad = message.pad if isinstance(message, ButtonDown) else None
                    self._held[_Button(pad, message.button)] = action
                    self._tapped.add(action)
            case ButtonUp(button, pad):
                self._held.pop(_Button(pad, button), None)
            case Released(button=button):
                self._held.pop(_Button(None, button), None)
            case Moved(dx=dx) if dx and self.seat in (None, Device(MOUSE)):
                self.mouse_travel += dx * self.bindings.settings.mouse_sensitivity
                self.mouse_steers = True
                self.stick_steers = False
            case Interrupted(None):  # the window has lost the focus, so no release will be reported
                self._held.clear()
            case Interrupted(pad):  # that gamepad has been unplugged
                self._held = {held: action for held, action in self._held.items() if not held.is_on_gamepad(pad)}

    def forget(self) -> None:
        """Drop what was meant for the last screen, so that it neither serves the ball nor moves the paddle."""
        self._held = {button: action for button, action in self._held.items() if action is not Action.FIRE}
        self._tapped.clear()
        self.mouse_travel = 0.0

    def resume(self, spring: Spring) -> None:
        """Keep holding the aim if play was paused while aiming. Otherwise the released button would strike."""
        self._latched = spring.aiming

    def controls(self, paddle_x: float, tilt: float, dt: float, spring: Spring | None = None) -> Controls:
        """Return the controls for one step, and use up the taps and the mouse's travel.

        `tilt` is that of the player's stick. `spring` is given only while the player can use it.
        """
        game_speed = self.bindings.settings.game_speed  # slows everything but the paddle, so it is divided out
        move = self._move(tilt, dt / game_speed) / game_speed
        target_x = None
        if abs(move) > 1:  # this is above the rules' top speed, so name a place to go to, as the mouse does
            target_x = paddle_x + move * PADDLE_SPEED * dt
        elif self.mouse_travel and not move:
            target_x = paddle_x + self.mouse_travel
        controls = Controls(clamp(move, -1.0, 1.0), target_x, self._fire(spring))
        self.mouse_steers = self.mouse_steers and not move
        self.mouse_travel = 0.0
        self._tapped.clear()
        return controls

    def _device_of(self, press: Press) -> Device:
        return self.bindings.device(press, self.bindings.half(press) if self.seat else KEYS)

    def _move(self, tilt: float, dt: float) -> float:
        """Return the velocity that the keys or else the stick ask for, as a multiple of the paddle's usual speed.

        A held key starts slowly and speeds up, so that a tap moves the paddle only a little.
        """
        settings = self.bindings.settings
        slowly = self.wants(Action.PRECISE)
        direction = self._wanted_direction()
        held_seconds = self._direction_seconds if direction == self._direction else 0.0
        self._direction = direction
        self._direction_seconds = held_seconds + dt
        self.stick_steers = not direction and (self.stick_steers or bool(tilt))
        if not direction:
            return tilt * (NUDGE_SPEED * min(settings.stick_speed, 1) if slowly else settings.stick_speed)
        ramp = 0 if slowly else clamp((held_seconds + dt / 2) / RAMP_SECONDS, 0, 1)
        return direction * lerp(NUDGE_SPEED * min(settings.key_speed, 1), settings.key_speed, ramp)

    def _wanted_direction(self) -> int:
        """Return 1 for right, -1 for left, and 0 if both buttons are held or neither is."""
        right = self.wants(Action.RIGHT)
        if right == self.wants(Action.LEFT):
            return 0
        return 1 if right else -1

    def _fire(self, spring: Spring | None) -> bool:
        """Return whether the rules should see fire as held in this step."""
        down = self.wants(Action.FIRE)
        aiming = spring is not None and spring.aiming
        if self.bindings.settings.spring_toggles:
            return self._toggled_fire(spring, down, aiming)
        self._latched = self._latched and aiming and not down  # an aim held over a pause lasts until the next press
        return down or self._latched

    def _toggled_fire(self, spring: Spring | None, down: bool, aiming: bool) -> bool:
        """Return whether fire counts as held, for a player who presses once to aim and again to strike.

        The rules know only holding to aim and letting go to strike. So the first press is latched, as if it were held,
        and the second counts as letting go.
        """
        pressed = Action.FIRE in self._tapped
        if pressed:
            self._press_is_spent = aiming
        elif not (down or aiming):
            self._press_is_spent = False
        starting_to_aim = spring is not None and (pressed or (self._latched and _about_to_aim(spring)))
        self._latched = not self._press_is_spent and (aiming or starting_to_aim)
        return not self._press_is_spent and (down or self._latched)


def _about_to_aim(spring: Spring) -> bool:
    """Return whether fire is held on a ready spring, but not yet for long enough to start aiming."""
    return spring.ready and spring.pressed_for is not None and spring.pressed_for < TAP_SECONDS

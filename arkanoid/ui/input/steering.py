"""What one player holds down, and the `Controls` that it makes for their paddle."""

from arkanoid.game.state.field import PADDLE_SPEED
from arkanoid.game.state.paddle import Controls
from arkanoid.game.state.spring import Spring
from arkanoid.game.systems.spring import TAP_SECONDS
from arkanoid.motion import clamp, lerp
from arkanoid.store.settings.bindings import KEYS, MOUSE, Action
from arkanoid.ui.input.buttons import Bindings, Device, Press
from arkanoid.ui.input.messages import ButtonDown, ButtonUp, Interrupted, Message, Moved, Pressed, Released

NUDGE_SPEED = 0.35  # of the top speed: how a key starts, so that a tap moves the paddle a little
RAMP_SECONDS = 0.12  # for a held key to reach the top speed


class Steering:
    def __init__(self, bindings: Bindings, seat: Device | None = None) -> None:
        """A player with no `seat` is alone, and may use any device at any time."""
        self.bindings, self.seat = bindings, seat
        self.device = seat or Device(KEYS)  # on which a button was last pressed
        self.mouse_steers = False  # whether the mouse was the last thing to move the paddle
        self.stick_steers = False  # whether a stick was
        self.mouse_travel = 0.0  # units since the last step
        self._held: dict[tuple[int | None, int | str], Action] = {}  # by gamepad (none for the mouse) and button
        self._fresh: set[Action] = set()  # pressed since the last step, so that no tap is lost between two
        self._direction = 0
        self._steered_seconds = 0.0
        self._latched = False  # whether the game holds the button down for the player
        self._spent = False  # whether the press that is down has struck already

    @property
    def aim_is_held(self) -> bool:
        """By the game, so that the player has a press to make and no button to let go."""
        return self._latched

    def action(self, press: Press) -> Action | None:
        device = self._device_of(press)
        return self.bindings.action(device.scheme, press) if self.seat in (None, device) else None

    def wants(self, action: Action) -> bool:
        return action in self._fresh or action in self._held.values()

    def note(self, message: Message) -> None:
        match message:
            case ButtonDown() | Pressed():
                self.device = self.seat or self._device_of(message)
                if action := self.action(message):
                    self._held[message.pad if isinstance(message, ButtonDown) else None, message.button] = action
                    self._fresh.add(action)
            case ButtonUp(button, pad):
                self._held.pop((pad, button), None)
            case Released(button=button):
                self._held.pop((None, button), None)
            case Moved(dx=dx) if dx and self.seat in (None, Device(MOUSE)):
                self.mouse_travel += dx * self.bindings.settings.mouse_sensitivity
                self.mouse_steers, self.stick_steers = True, False
            case Interrupted(None):
                self._held.clear()
            case Interrupted(pad):
                self._held = {(n, b): action for (n, b), action in self._held.items() if n != pad or isinstance(b, int)}

    def forget(self) -> None:
        """Drop what was meant for the last screen, so that it neither serves the ball nor moves the paddle."""
        self._held = {button: action for button, action in self._held.items() if action is not Action.FIRE}
        self._fresh.clear()
        self.mouse_travel = 0.0

    def resume(self, spring: Spring) -> None:
        """A pause takes the player's finger off the button, which must not let the strike go."""
        self._latched = spring.hand is not None

    def controls(self, paddle_x: float, tilt: float, dt: float, spring: Spring | None = None) -> Controls:
        """For one step, which uses up the taps and the mouse's travel. `spring` is given while it can be worked."""
        game_speed = self.bindings.settings.game_speed  # which slows the board, but not the player's hand
        move = self._move(tilt, dt / game_speed) / game_speed
        target_x = None
        if abs(move) > 1:  # faster than the rules' own speed, as a mouse may be
            target_x = paddle_x + move * PADDLE_SPEED * dt
        elif self.mouse_travel and not move:
            target_x = paddle_x + self.mouse_travel
        controls = Controls(clamp(move, -1.0, 1.0), target_x, self._fire(spring))
        self.mouse_steers = self.mouse_steers and not move
        self.mouse_travel = 0.0
        self._fresh.clear()
        return controls

    def _device_of(self, press: Press) -> Device:
        return self.bindings.device(press, self.bindings.half(press) if self.seat else KEYS)

    def _move(self, tilt: float, dt: float) -> float:
        settings, slowly = self.bindings.settings, self.wants(Action.PRECISE)
        direction = self.wants(Action.RIGHT) - self.wants(Action.LEFT)
        before = self._steered_seconds if direction == self._direction else 0.0
        self._direction, self._steered_seconds = direction, before + dt
        self.stick_steers = not direction and (self.stick_steers or bool(tilt))
        if not direction:
            return tilt * (NUDGE_SPEED * min(settings.stick_speed, 1) if slowly else settings.stick_speed)
        ramp = 0 if slowly else clamp((before + dt / 2) / RAMP_SECONDS, 0, 1)
        return direction * lerp(NUDGE_SPEED * min(settings.key_speed, 1), settings.key_speed, ramp)

    def _fire(self, spring: Spring | None) -> bool:
        """The rules know only a button that is held, so one that toggles is held here."""
        down, pressed = self.wants(Action.FIRE), Action.FIRE in self._fresh
        aiming = spring is not None and spring.hand is not None
        if not self.bindings.settings.spring_toggles:
            self._latched = self._latched and aiming and not down
            return down or self._latched
        self._spent = aiming if pressed else self._spent and (down or aiming)
        begun = spring is not None and (pressed or (self._latched and _about_to_aim(spring)))
        self._latched = not self._spent and (aiming or begun)
        return not self._spent and (down or self._latched)


def _about_to_aim(spring: Spring) -> bool:
    return spring.ready and spring.pressed_for is not None and spring.pressed_for < TAP_SECONDS

import pytest
from pyglet.window import key, mouse

from arkanoid.desktop.input.gamepads import Gamepads
from arkanoid.desktop.input.inbox import Inbox
from arkanoid.desktop.input.messages import Interrupted
from arkanoid.game.state.field import PADDLE_SPEED, WIDTH
from arkanoid.store.settings.values import Settings
from arkanoid.ui.input.buttons import Bindings
from arkanoid.ui.input.messages import ButtonDown, ButtonUp, Command, Moved, Pressed, Released
from arkanoid.ui.input.players import Input, one_press
from arkanoid.ui.input.steering import Steering


def steering_after(*messages, **settings):
    steering = Steering(Bindings(Settings(**settings), {}))
    for message in messages:
        steering.note(message)
    return steering


def travel(steering, seconds, dt=1 / 60):
    return sum(steering.controls(0, 0, dt).move * PADDLE_SPEED * dt for _ in range(round(seconds / dt)))


def test_a_tap_between_two_steps_counts_in_exactly_one():
    steering = steering_after(ButtonDown(key.SPACE), ButtonUp(key.SPACE))
    assert [steering.controls(0, 0, 1 / 60).fire for _ in range(2)] == [True, False]


def test_the_presses_of_one_frame_count_as_the_last():
    first = Pressed(1, 1, mouse.LEFT)
    last = Pressed(2, 2, mouse.LEFT)
    up = Released(1, 1, mouse.LEFT)
    assert one_press([first, up, last]) == [up, last]


def test_keys_place_finely_and_cross_quickly_at_any_rate():
    assert 0 < travel(steering_after(ButtonDown(key.RIGHT), ButtonUp(key.RIGHT)), 1) < 8
    held = travel(steering_after(ButtonDown(key.RIGHT)), 0.8)
    assert held > WIDTH - 120
    assert travel(steering_after(ButtonDown(key.RIGHT)), 0.8, 1 / 240) == pytest.approx(held, abs=1)
    assert travel(steering_after(ButtonDown(key.RIGHT), ButtonDown(key.LSHIFT)), 0.8) < held / 2


def test_mouse_travel_is_scaled_and_used_once():
    steering = steering_after(Moved(0, 0, 10), Moved(0, 0, 5), mouse_sensitivity=2.0)
    assert [steering.controls(100, 0, 1 / 60).target_x for _ in range(2)] == [130, None]


def test_losing_focus_lets_go_of_the_keys():
    steering = steering_after(ButtonDown(key.LEFT))
    steering.controls(0, 0, 1 / 60)
    steering.note(Interrupted())
    assert steering.controls(0, 0, 1 / 60).move == 0


def test_a_held_arrow_repeats_in_menus():
    menu_input = Input(Settings(), Gamepads(Inbox(), lambda: False), {})
    press = ButtonDown("dpad-down")
    menu_input.note(press, menu_input.command(press))
    assert [menu_input.repeated(0.2) for _ in range(3)] == [None, Command.DOWN, Command.DOWN]


@pytest.mark.parametrize("speed", [0.5, 2.0])
@pytest.mark.parametrize("game_speed", [0.5, 1.0])
def test_keys_and_stick_have_speeds_of_their_own_in_real_time(speed, game_speed):
    for steering, tilt in (
        (steering_after(ButtonDown(key.RIGHT), key_speed=speed, game_speed=game_speed), 0),
        (steering_after(stick_speed=speed, game_speed=game_speed), 1),
    ):
        dt = game_speed / 60
        *_, asked = (steering.controls(0, tilt, dt) for _ in range(20))
        assert (asked.target_x or asked.move * PADDLE_SPEED * dt) == pytest.approx(speed * PADDLE_SPEED / 60)

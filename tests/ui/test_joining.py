"""Two players take their seats, each steers one paddle, and a gamepad may come and go."""

import pytest
from PIL import ImageChops
from pyglet.window import key, mouse

from arkanoid.game.modes import Campaign
from arkanoid.store.settings.bindings import LEFT_HALF, MOUSE, PAD, RIGHT_HALF, Action
from arkanoid.ui.input.buttons import Device
from arkanoid.ui.input.messages import ButtonDown, ButtonUp, Moved
from arkanoid.ui.multiplayer.joining import START_SECONDS
from arkanoid.ui.multiplayer.seats import seat_players
from arkanoid.ui.play.screen import Play
from tests.ui.pads import Gamepad
from tests.ui.test_spring import words

pytestmark = pytest.mark.filterwarnings("ignore:Could not map")


def open_seats(player):
    app = player.app
    match = Campaign.start(player.app.pack, paddle_count=2)
    seat_players(app, match, lambda: app.go_home(Play(app, match, saves=True)))
    return app.screen


def devices(seats):
    return [seat and seat.device for seat in seats]


def begin(player):
    player.wait(START_SECONDS + 0.1)
    assert player.screen == "Play"


def directions_moved(player, *messages):
    before = [paddle.x for paddle in player.match.world.paddles]
    player.send(*messages)
    player.wait(0.1)
    return [(paddle.x > x) - (paddle.x < x) for paddle, x in zip(player.match.world.paddles, before, strict=True)]


@pytest.fixture
def twins(player):
    pads = Gamepad(player), Gamepad(player)
    open_seats(player)
    for pad in pads:
        pad.press("a", "a")
    begin(player)
    return pads


def test_players_join_try_moving_leave_and_start_when_both_are_ready(player):
    join = open_seats(player)
    player.press(key.K, key.LALT, key.ENTER)
    assert devices(join.seats) == [None, Device(RIGHT_HALF)]
    player.click(5, 5)
    before = join.world.paddles[0].x
    player.send(Moved(45, 5, 40))
    assert join.world.paddles[0].x == before + 40
    player.press(key.W)
    assert devices(join.seats) == [Device(MOUSE), Device(RIGHT_HALF)]
    player.click(5, 5, mouse.RIGHT)
    player.press(key.W)
    player.wait(START_SECONDS + 0.1)
    assert player.screen == "Join"
    assert devices(join.seats) == [Device(LEFT_HALF), Device(RIGHT_HALF)]
    player.press(key.W)
    begin(player)
    assert directions_moved(player, ButtonDown(key.A), Moved(0, 0, 50)) == [-1, 0]
    assert directions_moved(player, ButtonUp(key.A), ButtonDown(key.RIGHT)) == [0, 1]


def test_the_mouse_does_not_stop_a_partner_who_is_trying_the_stick(player):
    pad = Gamepad(player)
    join = open_seats(player)
    pad.press("a")
    pad.set(leftx=50)
    before = join.world.paddles[0].x
    player.send(Moved(0, 0, 9))
    assert join.world.paddles[0].x > before


def test_every_device_can_go_back(player):
    pad = Gamepad(player)
    for go_back in (lambda: player.press(key.ESCAPE), lambda: player.click(5, 5, mouse.RIGHT), lambda: pad.press("b")):
        open_seats(player)
        go_back()
        assert player.screen == "Title"


def test_the_halves_go_by_place_and_are_called_what_the_keys_bear(player):
    open_seats(player)
    inbox = player.window.inbox
    for _ in range(2):  # on a French keyboard, Z and Q are where W and A would be
        inbox.key_down(17, key.Z, 0, "w")
        inbox.key_up(17)
    player.send(*inbox.take())
    player.press(key.UP, key.UP)
    begin(player)
    inbox.key_down(30, key.Q, 0, "a")
    assert directions_moved(player, *inbox.take()) == [-1, 0]
    player.wait(1.5)
    assert {"Move: Q, D", "Press Z to launch", "Press Up to launch"} <= set(words(player))
    inbox.key_up(30)
    inbox.take(), inbox.layout_symbols.clear()


def test_two_pads_of_one_make_steer_a_paddle_each_whatever_the_mouse_does(player, twins):
    twins[0].set(leftx=-50)
    twins[1].set(leftx=50)
    assert directions_moved(player, Moved(0, 0, 30)) == [-1, 1]


def test_either_player_hurries_and_pauses_and_a_resumed_game_asks_them_to_join(player, twins):
    player.wait(1.6)
    before = player.match.world.time
    twins[1].press("rightshoulder")
    assert player.match.world.time - before == pytest.approx(4 / 60)
    twins[1].press("start")
    player.choose("Save and leave", "Continue")
    assert player.screen == "Join"
    player.press(key.W, key.W, key.UP, key.UP)
    player.wait(START_SECONDS + 0.1)
    assert player.screen == "Pause"
    assert player.match.paddle_count == 2


def test_an_unplugged_pad_pauses_until_it_is_back_and_a_spare_one_does_not(player, twins):
    spare = Gamepad(player)
    spare.press("a")
    spare.unplug()
    assert player.screen == "Play"
    twins[1].set(leftx=100)
    twins[1].unplug()
    assert not player.app.toasts
    twins[0].press("start", "a")
    assert player.screen == "Pause"
    assert "player 2 is unplugged" in player.app.screen.text
    assert player.app.toasts  # which says why
    twins[1].plug()
    assert player.app.screen.text == "Player 2 is back: Gamepad 2."
    twins[1].press("a")
    assert directions_moved(player) == [0, 0]
    twins[1].set(leftx=-100)
    assert directions_moved(player) == [0, -1]


def test_a_player_whose_pad_is_gone_takes_a_free_one(player, twins):
    spare = Gamepad(player)
    twins[0].unplug()
    spare.press("a")
    player.choose("Resume")
    spare.set(leftx=100)
    assert directions_moved(player) == [1, 0]


@pytest.mark.parametrize("by", ["keyboard", "mouse"])
def test_while_a_pad_is_gone_keys_and_mouse_work_the_menu_and_take_no_seat(player, twins, by):
    twins[0].unplug()
    player.choose("Change devices", by=by)
    assert player.screen == "Join"
    assert devices(player.app.input.seats) == [Device(PAD, 0), Device(PAD, 1)]
    player.click(5, 5)
    player.click(5, 5)
    twins[1].press("a", "a")
    begin(player)
    assert directions_moved(player, Moved(0, 0, 30)) == [1, 0]


def test_a_player_alone_is_stopped_only_by_the_pad_in_hand(player):
    idle = Gamepad(player)
    used = Gamepad(player)
    player.choose("New game", "Start")
    used.set(leftx=40)
    assert directions_moved(player) == [1]
    idle.unplug()
    assert player.screen == "Play"
    used.unplug()
    assert player.screen == "Pause"


def test_the_mouses_paddle_is_drawn_where_the_hand_is_before_the_next_step(player):
    open_seats(player)
    player.press(key.W, key.W)
    player.click(5, 5)
    player.click(5, 5)
    begin(player)
    player.wait(0.3)
    before = player.picture()
    player.app.receive([Moved(0, 0, 60)], 0.0)
    left, *_ = ImageChops.difference(before.convert("RGB"), player.picture().convert("RGB")).getbbox()
    assert left > before.width / 2


def start_with_alt_and_enter(player, alt="LALT", enter="ENTER"):
    player.app.store.flush()
    (player.folder / "settings.toml").write_text(f'[left_half]\nfire = "{alt}"\n\n[right_half]\nfire = "{enter}"\n')
    player.start()
    open_seats(player)
    both = ButtonDown(getattr(key, alt)), ButtonDown(getattr(key, enter), key.MOD_ALT)
    for _ in range(2):  # to join, and to be ready
        player.send(*both, *(ButtonUp(press.button) for press in both))
    begin(player)
    player.wait(1.6)
    return both


@pytest.mark.parametrize(("alt", "enter"), [("LALT", "ENTER"), ("RALT", "NUM_ENTER"), ("LOPTION", "ENTER")])
def test_two_players_launch_at_once_with_alt_and_enter(player, alt, enter):
    player.send(*start_with_alt_and_enter(player, alt, enter))
    assert player.screen == "Play"
    assert not player.app.settings.fullscreen
    assert [seat.wants(Action.FIRE) for seat in player.app.input.seats] == [True, True]
    assert not player.match.world.life.serving


def test_alt_that_stays_down_from_play_makes_no_shortcut_in_the_pause_menu(player):
    alt, enter = start_with_alt_and_enter(player)
    player.send(alt)
    player.press(key.ESCAPE)
    player.send(enter)
    assert player.screen == "Play"
    assert not player.app.settings.fullscreen


@pytest.mark.parametrize(("pauses", "alt"), [(True, key.LALT), (False, key.RALT)])
def test_alt_and_enter_fill_the_screen_from_a_menu_or_with_a_free_alt(player, pauses, alt):
    _bound_alt, enter = start_with_alt_and_enter(player)
    if pauses:
        player.press(key.ESCAPE)
    player.send(ButtonDown(alt), enter)
    assert player.app.settings.fullscreen
    player.app.change(fullscreen=False)

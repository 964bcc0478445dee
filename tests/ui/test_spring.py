"""Strikes, rewinds, lessons and medals, as a player meets them in a real window."""

from itertools import pairwise

import pytest
from PIL import ImageChops, ImageStat
from pyglet.window import key, mouse

from arkanoid.desktop.input.messages import Pad
from arkanoid.game.kinds import charms
from arkanoid.game.modes.lessons import Lesson
from arkanoid.game.modes.match import REWIND_SECONDS, Phase
from arkanoid.game.state.tally import Medal
from arkanoid.game.systems.charms import catch, let_fall
from arkanoid.ui.gfx.pen import Pen
from arkanoid.ui.gfx.theme import FIELD
from arkanoid.ui.input.messages import ButtonDown, ButtonUp, Pressed, Released
from arkanoid.ui.play.coach import NAMING_SECONDS, PRAISE_SECONDS
from tests.ui.player import STEP, pack_of, worst_difference

WALLS = pack_of("RRRRRRRRRRRRR RRRRRRRRRRRRR", "R")
BUTTONS = {
    "Space": (ButtonDown(key.SPACE, 0), ButtonUp(key.SPACE)),
    "the left mouse button": (Pressed(0, 0, mouse.LEFT), Released(0, 0, mouse.LEFT)),
    "A": (ButtonDown(Pad.A, 0), ButtonUp(Pad.A)),
}
DOWN, UP = BUTTONS["Space"]
BARE_WALL = (300, 380, 560, 460)  # of the floor's picture, where nothing is drawn


def words(player):
    """Return every line of text on the screen."""
    written = []
    draw_text = Pen.text

    def note_and_draw(pen, line, *arguments, **options):
        written.append(line)
        return draw_text(pen, line, *arguments, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Pen, "text", note_and_draw)
        player.app.screen.draw(player.app.canvas, 1.0)  # outside a frame, still patches are painted at once
    player.app.canvas.take_quads()
    return written


def in_flight(player, taught=(), **settings):
    """Start a game with a full spring and a ball that is falling far from the paddle, and return its world."""
    player.start(WALLS, **settings)
    player.app.store.record_lessons(taught)
    player.choose("New game", "Start")
    player.wait(2)
    player.press(key.SPACE)
    world = player.match.world
    world.paddles[0].x = 100
    world.paddles[0].spring.charge = 1.0
    ball = world.balls[0]
    ball.x, ball.y = 740, 200
    ball.dx, ball.dy = 0.28, 0.96
    player.match.past = None
    for _ in range(20):  # for the scenery
        player.app.draw()
    player.send()
    return world


def play_until(player, phase):
    for _ in range(1200):
        if player.match.phase is phase:
            return
        player.app.update(STEP)
    raise AssertionError(f"{player.match.phase}, not {phase}")


def brightness(player, box=BARE_WALL):
    return ImageStat.Stat(player.picture().crop(box).convert("L")).mean[0]


@pytest.mark.parametrize("button", BUTTONS)
def test_the_strike_is_taught_with_the_players_own_button_until_it_is_done(player, button):
    down, up = BUTTONS[button]
    world = in_flight(player, taught=[Lesson.AIM, Lesson.CHAIN])
    player.send(down, up)
    assert f"Hold {button} to slow time and aim a strike" in words(player)
    player.send(down)
    player.wait(0.6)
    assert "Let go to strike where the clock hand points" in words(player)
    player.send(up)
    assert world.balls[0].strike_power and world.balls[0].dy < 0
    player.wait(PRAISE_SECONDS + 0.1)
    assert not [line for line in words(player) if "slow time" in line]
    player.restart(WALLS)
    assert Lesson.STRIKE in player.app.store.lessons


@pytest.mark.parametrize("button", BUTTONS)
def test_a_miss_can_be_rewound_and_the_ball_is_seen_to_rise(player, button):
    in_flight(player, low_effects=True)
    player.send(*BUTTONS[button])
    lives = player.match.player.lives
    play_until(player, Phase.MISSED)
    assert f"Press {button} to rewind" in words(player)
    player.send(*BUTTONS[button])
    heights = []
    for _ in range(3):
        player.wait(REWIND_SECONDS / 5)
        ball = player.match.world.balls[0]
        assert min(player.picture().getpixel((FIELD.x + ball.x, FIELD.y + ball.y))[:3]) > 200
        heights.append(ball.y)
    assert heights[0] > heights[1] > heights[2]
    play_until(player, Phase.PLAYING)
    assert player.match.player.lives == lives


@pytest.mark.parametrize("low_effects", [False, True])
def test_slowed_time_changes_the_light_unless_effects_are_low(player, low_effects):
    in_flight(player, low_effects=low_effects)
    before = brightness(player)
    player.send(DOWN)
    player.wait(0.6)
    assert (brightness(player) < 0.8 * before) != low_effects
    player.send(UP)
    player.wait(0.6)
    assert brightness(player) == pytest.approx(before, rel=0.03)


def test_a_clock_face_shows_in_the_middle_of_a_rewind_and_not_at_its_ends(player):
    in_flight(player, low_effects=True)
    play_until(player, Phase.MISSED)
    player.press(key.SPACE)
    assert player.match.phase is Phase.REWINDING
    pictures = []
    for share in (0, 0.5, 1):
        player.match.phase_time = share * REWIND_SECONDS
        pictures.append(player.picture().crop((480, 200, 800, 510)))
    start, middle, end = pictures
    assert worst_difference(start, middle) > 120
    assert worst_difference(start, end) == 0


@pytest.mark.parametrize("on", [True, False])
def test_a_strike_shakes_and_flashes_only_if_the_settings_allow(player, on):
    world = in_flight(player, shake=on, flashes=on)
    player.send(DOWN)
    player.wait(0.6)
    ball = world.balls[0]
    far_from_ball = (20, 40, 140, 240)
    x, y = FIELD.x + ball.x, FIELD.y + ball.y
    near = (x - 30, y - 30, x + 30, y + 30)
    before = player.picture()
    lit = brightness(player, near)
    player.send(UP)
    assert (worst_difference(before.crop(far_from_ball), player.picture().crop(far_from_ball)) > 0) == on
    assert (brightness(player, near) > 1.5 * lit) == on


def test_the_hand_moves_between_steps(player):
    in_flight(player)
    player.send(DOWN)
    player.wait(0.6)
    pictures = []
    for alpha in (0, 0.5, 1):
        player.app.draw(alpha)
        pictures.append(player.picture().crop((760, 200, 1040, 460)))
    assert all(worst_difference(a, b) > 60 for a, b in pairwise(pictures))


def test_a_pause_does_not_let_the_strike_go(player):
    world = in_flight(player)
    player.send(DOWN)
    player.wait(0.4)
    player.press(key.P)
    player.send(UP)
    player.choose("Resume")
    player.wait(0.3)
    assert "Press Space to strike" in words(player)
    assert not world.balls[0].strike_power
    player.press(key.SPACE)
    player.send()
    assert world.balls[0].strike_power


@pytest.mark.parametrize("phase", [Phase.MISSED, Phase.REWINDING, Phase.CLEARED])
def test_a_saved_game_goes_on_from_any_phase(player, phase):
    world = in_flight(player)
    if phase is Phase.CLEARED:
        for cell in range(26):
            world.grid.put(cell, None)
    play_until(player, Phase.MISSED if phase is Phase.REWINDING else phase)
    if phase is Phase.REWINDING:
        player.press(key.SPACE)
    player.wait(0.4)
    lives = player.match.player.lives
    player.restart(WALLS)
    player.choose("Continue", "Resume")
    assert player.match.phase is phase
    if phase is Phase.CLEARED:
        assert "None lost" in words(player)
    if phase is Phase.MISSED:
        player.press(key.SPACE)
    play_until(player, Phase.PLAYING)
    assert player.match.player.lives == lives


def test_a_charm_is_explained_at_its_first_catch_alone(player):
    world = in_flight(player, taught=Lesson)
    for first in (True, False):
        let_fall(world, charms.NET, world.paddles[0].x, 640)
        player.wait(0.2)
        assert ("Net: A net stops balls from falling out" in words(player)) == first
        player.wait(NAMING_SECONDS)


@pytest.mark.parametrize("charm", [charms.ECHO, charms.FORESIGHT, charms.TOLL, charms.STANDSTILL, charms.SLACK])
def test_a_time_charm_shows_in_the_field(player, charm):
    world = in_flight(player, taught=Lesson)
    catch(world, world.paddles[0], charm)
    player.wait(0.2)
    world.paddles[0].x = 300
    player.send()
    with_it = player.picture()
    world.paddles[0].active_charms.clear()
    world.paddles[0].echo = None
    world.update_traits()
    player.app.screen.board.effects.follow_match(1)
    changed = ImageChops.difference(with_it, player.picture()).crop((FIELD.x, FIELD.y, FIELD.right, FIELD.bottom))
    assert sum(changed.convert("L").histogram()[5:]) > 200


def test_the_multiplier_stands_over_the_paddle_until_the_chain_cools(player):
    world = in_flight(player)
    world.chain.links = 12
    world.chain.seconds = 0.2
    shown = f"\N{MULTIPLICATION SIGN}{world.chain.multiplier}"
    assert shown in words(player)
    player.wait(0.3)
    assert shown not in words(player)


def test_a_round_played_alone_wins_medals_that_the_chooser_shows(player):
    player.start(pack_of("R"))
    player.choose("Practice")
    assert player.app.screen.cards[0].medals == frozenset()
    player.press(key.ENTER)
    player.wait(2)
    player.press(key.SPACE)
    play_until(player, Phase.CLEARED)
    player.wait(2)
    assert {"Round cleared", "Your best time", "New medal", "None lost"} <= set(words(player))
    player.wait_for("PracticeOver")
    player.choose("Play it again")
    assert player.screen == "Play"
    assert player.match.player.score == 0
    assert player.match.world.grid.remaining == 1
    player.press(key.P)
    player.choose("Leave")
    assert player.app.screen.cards[0].medals == frozenset(Medal)
    assert "3 of 3" in player.app.screen.footnote
    assert not player.app.store.has_save


def test_the_pause_menu_restarts_the_round(player):
    world = in_flight(player)
    world.balls[0].dy *= -1
    player.wait(0.8)
    assert player.match.player.score > 0
    player.press(key.P)
    player.choose("Restart this round")
    assert player.screen == "Play"
    assert player.match.player.score == 0
    assert player.match.world.grid.remaining == 26

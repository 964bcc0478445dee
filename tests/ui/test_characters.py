"""The characters, as a player meets them in a real window: with each device, with the toggle, and in the Help."""

import pytest
from pyglet.window import key

from arkanoid.game.kinds.characters import CHARACTERS, JUGGLER, NAVIGATOR, SMITH, TAILOR
from arkanoid.game.modes import Run
from arkanoid.game.modes.codes import Code
from arkanoid.game.modes.lessons import MOVE_LESSONS
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.ui.board.looks import character_picture
from arkanoid.ui.gfx.atlas import natural_size
from arkanoid.ui.help.screen import Tab
from arkanoid.ui.play.starting import launch
from arkanoid.ui.words.characters import character_name, character_sentence
from tests.game.scenes import throw
from tests.ui.test_spring import BUTTONS, DOWN, UP, words

MOVES = [
    (SMITH, *["Press Space just as the ball lands on the paddle"] * 2),
    (NAVIGATOR, "Hold Space: a rising ball follows the paddle", "Press Space: a rising ball follows the paddle"),
    (JUGGLER, "Hold Space to catch the ball", "Press Space to catch the next ball"),
    (TAILOR, "Hold Space when the ball is near bricks", "Press Space when the ball is near bricks"),
]


def falling(player, character, seconds=0.5, **settings):
    """Start a run whose ball will land on the paddle in so many seconds, and return its world."""
    player.start(**settings)
    launch(player.app, Run.of(Code.of(1), character=character))
    player.wait(2.5)
    player.press(key.SPACE)
    player.send()  # so that the game sees the button up
    world = player.match.world
    throw(world, world.paddles[0].x + 10, PADDLE_TOP - world.ball_radius - seconds * world.ball_speed, (0.01, 1))
    player.match.past = None
    return world


def make_move(player, character, down, up, toggles):
    """Work the button as the character's sentence says, and return whether a ball was then on a strike."""
    world = falling(player, character, 0.08 if character is SMITH else 0.5, spring_toggles=toggles)
    player.send()
    player.send(*([down, up] if toggles else [down]))
    player.wait({SMITH: 0.1, TAILOR: 0.3}.get(character, 0.7))
    if character in (JUGGLER, TAILOR):
        assert not any(ball.strike_power for ball in world.balls)
        player.send(*([down, up] if toggles else [up]))
    return any(ball.strike_power for ball in world.balls)


@pytest.mark.parametrize("character", [SMITH, NAVIGATOR, JUGGLER, TAILOR], ids=lambda character: character.key)
@pytest.mark.parametrize(("button", "toggles"), [*((button, False) for button in BUTTONS), ("Space", True)])
def test_each_move_strikes_with_any_device_and_with_the_toggle(player, character, button, toggles):
    assert make_move(player, character, *BUTTONS[button], toggles)
    assert MOVE_LESSONS[character.move] in player.app.store.lessons


@pytest.mark.parametrize(("character", "held", "toggled"), MOVES)
@pytest.mark.parametrize("toggles", [False, True])
def test_the_coach_teaches_the_move_of_the_character(player, character, held, toggled, toggles):
    falling(player, character, spring_toggles=toggles)
    player.wait(0.05)
    assert (toggled if toggles else held) in words(player)


def test_caught_balls_are_kept_over_a_pause_until_the_next_press(player):
    world = falling(player, JUGGLER, 0.1)
    player.send(DOWN)
    player.wait(0.3)
    player.press(key.ESCAPE)
    player.send(UP)
    player.press(key.ESCAPE)
    player.wait(0.5)
    assert [ball.held for ball in world.balls] == [True, True]
    assert "Press Space to strike" in words(player)
    player.press(key.SPACE)
    player.send()
    assert all(ball.strike_power for ball in world.balls)


def test_the_help_shows_every_character(player):
    player.choose("Help")
    player.press(*[key.RIGHT] * Tab.CHARACTERS)
    shown = words(player)
    for character in CHARACTERS.values():
        assert character_name(character) in shown
        assert character_sentence(character) in shown


@pytest.mark.parametrize("character", CHARACTERS.values(), ids=list(CHARACTERS))
def test_every_character_has_its_pictures(character):
    for part in ("beam", "end", "rocker", "inlay", "body", "whole", "portrait"):
        assert min(natural_size(character_picture(character, part))) > 0

"""What is said about a pair's devices during a game. A seat is one paddle, and the device that steers it."""

from collections.abc import Callable, Iterable, Sequence

from arkanoid.game.modes.match import Match, Phase
from arkanoid.game.state.paddle import Paddle
from arkanoid.language import _
from arkanoid.store.settings.bindings import Action
from arkanoid.ui.board.player_styles import PLAYER_STYLES, draw_badge
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, faded
from arkanoid.ui.gfx.text import Style, shaped
from arkanoid.ui.gfx.theme import TEXT, plate
from arkanoid.ui.input.key_names import device_label, in_sentence, moving_label
from arkanoid.ui.multiplayer.joining import Join
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item

CONTROLS_HEIGHT = 66
TEXT_SIZE = 20


def has_seats(match: Match) -> bool:
    """Return whether each paddle has a device of its own. A player alone may use every device."""
    return match.is_pair


def seat_players(app: App, match: Match, then: Callable[[], object]) -> None:
    """Call `then` once every paddle has a player. For one paddle, that is at once."""
    if has_seats(match):
        app.push(Join(app, match, then))
    else:
        then()


def change_devices_items(app: App, match: Match, then: Callable[[], object]) -> list[Item]:
    """Return the pause menu's item for taking seats afresh, if this match has seats."""
    if not has_seats(match):
        return []
    # Translators: a device is the mouse, a gamepad or a half of the keyboard.
    return [Item(_("Change devices"), lambda: seat_players(app, match, then))]


def unplugged_text(seats: Sequence[int]) -> str:
    """Return which of these seats have lost their gamepad and what to do about it, or nothing if there are none."""
    if not seats:
        return ""
    lines = [_("The gamepad of player {number} is unplugged.").format(number=seat + 1) for seat in seats]
    # Translators: "Change devices" is an item of the menu below.
    lines.append(_("Plug it in again, press a button on another gamepad, or choose Change devices."))
    return "\n".join(lines)


def back_again_text(app: App, seats: Sequence[int]) -> str:
    """Return a line for each of these seats, to say that it has a device again."""
    news = _("Player {number} is back: {device}.")
    return "\n".join(news.format(number=seat + 1, device=device_label(app.input.seats[seat].device)) for seat in seats)


def fire_buttons(app: App, paddles: Iterable[Paddle]) -> str:
    """Return the names of the fire buttons of these paddles' players, or of all players if no paddle is given."""
    players = [app.input.players[paddle.index] for paddle in paddles] or app.input.players
    buttons = [in_sentence(app.input.bindings, player.device.scheme, Action.FIRE) for player in players]
    if buttons[0] == buttons[-1]:
        return buttons[0]
    # Translators: two players' buttons, as {button} in "Press {button} to launch".
    return _("{one} or {other}").format(one=buttons[0], other=buttons[-1])


def shows_seat_controls(match: Match) -> bool:
    """Return whether each player is now told their own controls, which is before every serve of a pair."""
    return has_seats(match) and match.phase is Phase.PLAYING and match.world.life.serving


def draw_seat_controls(canvas: Canvas, line: Box, app: App, match: Match) -> None:
    """Draw each player's controls side by side, across `line` and up from its foot."""
    world = match.world
    width = line.width / match.paddle_count
    for paddle, player in zip(world.paddles, app.input.players, strict=True):
        # Translators: the keys that move the paddle.
        lines = [_("Move: {buttons}").format(buttons=moving_label(app.input.bindings, player.device.scheme))]
        if any(ball.held and ball.owner == paddle.index for ball in world.balls):
            # Translators: to send the ball off the paddle.
            lines.append(_("Press {button} to launch").format(button=fire_buttons(app, [paddle])))
        box = Box(line.x + paddle.index * width + 8, line.bottom - CONTROLS_HEIGHT, width - 16, CONTROLS_HEIGHT)
        canvas.still(box, _paint_controls, paddle.index, tuple(lines))


def _paint_controls(canvas: Canvas, box: Box, seat: int, lines: tuple[str, ...]) -> None:
    """Paint a player's badge and lines on a plate that is just wide enough for them."""
    widest = max(shaped(line, Style(TEXT_SIZE)).width for line in lines)
    width = min(widest, box.width - 76)
    box = Box.around(box.centre_x, box.centre_y, width + 76, box.height)
    plate(canvas, box, faded(WHITE, 0.85))
    draw_badge(canvas, seat, box.x + 30, box.centre_y, 34)
    for index, line in enumerate(lines):
        y = box.centre_y + (index - (len(lines) - 1) / 2) * 25
        tint = PLAYER_STYLES[seat].bright if index == 0 else TEXT
        canvas.text(line, box.x + 58, y, TEXT_SIZE, tint, room=width + 1)

"""The screen where two players each take a seat, which is a paddle and a device to steer it, and try them out."""

from collections.abc import Callable
from typing import NamedTuple

from pyglet.window import mouse

from arkanoid.game import rounds
from arkanoid.game.modes.match import Match
from arkanoid.game.systems.paddles import steer
from arkanoid.language import _, pgettext
from arkanoid.motion import lerp
from arkanoid.store.settings.bindings import MENU_PAD, MOUSE, PAD, RIGHT_HALF, Action
from arkanoid.ui.board.actors.paddles import PaddleView
from arkanoid.ui.board.player_styles import PLAYER_STYLES, draw_badge
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, Box, faded
from arkanoid.ui.gfx.theme import DIM, FIELD, GOLD, GOOD, TEXT, plate
from arkanoid.ui.input.buttons import Device, Press
from arkanoid.ui.input.key_names import ACTIONS, bound_label, device_label, in_sentence, moving_label
from arkanoid.ui.input.messages import ButtonDown, Command, Interrupted, Message, Pressed
from arkanoid.ui.input.steering import Steering
from arkanoid.ui.multiplayer.names import numbered_name
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item, Menu
from arkanoid.ui.shell.pages import ROW_HEIGHT, Framed, paint_paragraph
from arkanoid.ui.sound.cues import Interface

PANEL = Box(STAGE.centre_x - 500, 28, 1000, 572)
FIRST_CARD = Box(PANEL.x + 40, PANEL.y + 104, 450, 390)
INVITATION = Box(PANEL.x, PANEL.bottom + 14, PANEL.width, 28)
CARD_GAP = 20
LINE_HEIGHT = 30
START_SECONDS = 0.6  # for which both players are seen to be ready
TRIED_ACTIONS = (Action.LEFT, Action.RIGHT, Action.PRECISE, Action.FAST_FORWARD)  # They only move the paddle here.
LISTED_ACTIONS = (Action.FIRE, Action.PRECISE, Action.FAST_FORWARD, Action.PAUSE)


class _SeatText(NamedTuple):
    """These are the words on the card of a seat that is taken."""

    device: str
    controls: tuple[tuple[str, str], ...]  # each an action and its buttons
    status: str
    how_to_leave: str


class Join(Framed):
    """Players take a seat by pressing a button, and press again when they are ready. Then `then` is called."""

    def __init__(self, app: App, match: Match, then: Callable[[], object]) -> None:
        super().__init__(app, _("Play together"), PANEL)
        self._then = then
        self.seats: list[Steering | None] = [None] * match.paddle_count
        self.ready: set[Steering | None] = set()
        self._all_ready_seconds = 0.0
        self.world = rounds.start(match.world.round, rounds.new_paddles(match.paddle_count))  # Only its paddles move.
        self._paddle_views = [PaddleView() for _seat in self.seats]
        row = Box.around(PANEL.centre_x, PANEL.bottom - 46, 240, ROW_HEIGHT)
        self._back_button = Menu(app.sound, [Item(_("Back"), self.back)], row)
        app.window.system.survey_keys()

    @property
    def scene(self) -> None:
        return None

    def on_show_view(self) -> None:
        self.app.input.together = True

    def claims(self, press: Press) -> bool:
        return self.app.input.is_playing_key(press) or any(seat.action(press) for seat in self._taken_seats)

    def handle(self, message: Message) -> bool:
        for seat in self._taken_seats:
            seat.note(message)
        match message:
            case Pressed(x, y, mouse.LEFT) if not self.captures_mouse and self._back_button.index_at(x, y) is not None:
                self._back_button.handle(message)
            case ButtonDown() | Pressed():
                self._press(message)
            case Interrupted(pad) if pad is not None:
                self._leave(Device(PAD, pad))
        return True

    def on_real_time(self, seconds: float) -> None:
        self.captures_mouse = any(seat.device.scheme is MOUSE for seat in self._taken_seats)
        if self.ready.issuperset(self.seats):
            self._all_ready_seconds += seconds
        else:
            self._all_ready_seconds = 0.0
        if self._all_ready_seconds >= START_SECONDS:
            self.app.input.seats = self._taken_seats
            self.app.pop()
            self._then()

    def on_update(self, delta_time: float) -> None:
        world = self.world
        rounds.settle(world)
        world.time += delta_time
        dt = delta_time * self.app.settings.game_speed
        for seat, paddle, view in zip(self.seats, world.paddles, self._paddle_views, strict=True):
            if seat and dt:
                steer(world, paddle, seat.controls(paddle.x, self.app.input.tilt(seat), dt), dt)
            view.advance(world, paddle, delta_time, alive=True)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        self._back_button.draw(canvas, focused=False)
        if self._taken_seats:
            canvas.still(INVITATION, paint_paragraph, _("Try moving your paddle."), 20, TEXT)
        for index, seat in enumerate(self.seats):
            card = FIRST_CARD._replace(x=FIRST_CARD.x + index * (FIRST_CARD.width + CARD_GAP))
            if seat:
                canvas.still(card, _paint_taken_seat, index, self._text_for(seat), seat in self.ready)
            else:
                canvas.still(card, _paint_free_seat, index)
            self._draw_paddle(canvas, index, alpha)

    def _draw_paddle(self, canvas: Canvas, index: int, alpha: float) -> None:
        """Draw a seat's paddle. It gets its player's badge once the seat is taken."""
        paddle = self.world.paddles[index]
        style = PLAYER_STYLES[index]
        is_free = not self.seats[index]
        x = FIELD.x + lerp(paddle.prev_x, paddle.x, alpha)
        badge = "" if is_free else style.badge
        self._paddle_views[index].draw(canvas, paddle, x, self.world.time, style.colour, is_free, badge=badge)

    @property
    def _taken_seats(self) -> list[Steering]:
        return [seat for seat in self.seats if seat]

    def _press(self, press: Press) -> None:
        """Act on a button. The keyboard's Back always leaves; any other depends on whether its device has a seat."""
        controls = self.app.input
        device = controls.device_among_seats(press)
        if not device:
            return
        seat = next((seat for seat in self._taken_seats if seat.device == device), None)
        if controls.command(press, claimed=True) is Command.BACK and device.scheme is not PAD:
            self._go_back()
        elif seat:
            self._press_from_seat(seat, press)
        elif (controls.command(press) is Command.BACK and device.scheme is PAD) or _is_right_click(press):
            self._go_back()
        elif None in self.seats:
            self._join(device)

    def _press_from_seat(self, seat: Steering, press: Press) -> None:
        """Let a seated player leave, or say that they are ready or no longer ready."""
        action = seat.action(press)
        if action in TRIED_ACTIONS:
            return
        command = self.app.input.command(press)
        leaves = command is Command.BACK if self._leaves_by_back(seat) else action is Action.PAUSE
        if leaves:
            self._leave(seat.device)
        elif action or command is Command.ACCEPT:
            self.ready ^= {seat}
            self._paddle_views[self.seats.index(seat)].feel("glad")
            self.app.sound.play(Interface.MENU_SELECT)

    def _join(self, device: Device) -> None:
        """Give a device a free seat. The keyboard's right half gets the right one, so that hands do not cross."""
        free = [index for index, seat in enumerate(self.seats) if not seat]
        index = free[-1] if device.scheme is RIGHT_HALF else free[0]
        self.seats[index] = Steering(self.app.input.bindings, device)
        self._paddle_views[index].kick()
        self.app.sound.play(Interface.MENU_SELECT)

    def _leave(self, device: Device) -> None:
        """Free the seat that a device has, if it has one."""
        for index, seat in enumerate(self.seats):
            if seat and seat.device == device:
                self.seats[index] = None
                self.ready.discard(seat)
                self.app.sound.play(Interface.MENU_BACK)

    def _go_back(self) -> None:
        self.app.sound.play(Interface.MENU_BACK)
        self.back()

    def _leaves_by_back(self, seat: Steering) -> bool:
        """Return whether a seat is left with Back, rather than Pause. Only a gamepad's is, and only if it is free."""
        settings = self.app.settings
        return seat.device.scheme is PAD and settings.menu_pad[Action.BACK] not in settings.pad.values()

    def _text_for(self, seat: Steering) -> _SeatText:
        bindings = seat.bindings
        scheme = seat.device.scheme
        controls = [(_("Move"), moving_label(bindings, scheme))]
        for action in LISTED_ACTIONS:
            if action in scheme.usual:
                controls.append((_(ACTIONS[action]), bound_label(bindings, scheme, action)))
        if seat in self.ready:
            status = pgettext("this player is", "Ready")
        else:
            status = _("Press {button} when you are ready").format(button=in_sentence(bindings, scheme, Action.FIRE))
        if self._leaves_by_back(seat):
            leave_button = in_sentence(bindings, MENU_PAD, Action.BACK)
        else:
            leave_button = in_sentence(bindings, scheme, Action.PAUSE)
        # Translators: to give up one's place as a player, before the game begins.
        how_to_leave = _("Press {button} to leave").format(button=leave_button)
        return _SeatText(device_label(seat.device), tuple(controls), status, how_to_leave)


def _is_right_click(press: Press) -> bool:
    return isinstance(press, Pressed) and press.button == mouse.RIGHT


def _paint_card(canvas: Canvas, card: Box, index: int, taken: bool) -> None:
    """Paint the plate of a seat's card, headed by its player's badge and number."""
    style = PLAYER_STYLES[index]
    y = card.y + 35
    plate(canvas, card)
    canvas.rectangle(Box(card.x + 24, card.y + 62, card.width - 48, 3), faded(style.colour, 1 if taken else 0.4))
    draw_badge(canvas, index, card.x + 44, y, 38)
    canvas.text(numbered_name(index), card.centre_x, y, 28, style.bright, "centre", bold=True, room=card.width - 150)


def _paint_free_seat(canvas: Canvas, card: Box, index: int) -> None:
    _paint_card(canvas, card, index, taken=False)
    room = card.width - 48
    canvas.text(_("Press a button to join"), card.centre_x, card.y + 176, 26, GOLD, "centre", bold=True, room=room)
    devices = _("Use the mouse, a gamepad, or the left or right half of the keyboard.")
    paint_paragraph(canvas, Box(card.x + 40, card.y + 204, card.width - 80, 104), devices, 18)


def _paint_taken_seat(canvas: Canvas, card: Box, index: int, text: _SeatText, ready: bool) -> None:
    _paint_card(canvas, card, index, taken=True)
    x = card.centre_x
    room = card.width - 48
    canvas.text(text.device, x, card.y + 94, 22, TEXT, "centre", bold=True, room=room)
    for row, (action, buttons) in enumerate(text.controls):
        y = card.y + 140 + row * LINE_HEIGHT
        width = canvas.text(action, card.x + 24, y, 18, DIM, room=room * 0.55)
        canvas.text(buttons, card.right - 24, y, 18, GOLD, "right", bold=True, room=room - width - 12)
    tint = GOOD if ready else TEXT
    size = 30 if ready else 20
    canvas.text(text.status, x, card.bottom - 72, size, tint, "centre", bold=True, room=room)
    canvas.text(text.how_to_leave, x, card.bottom - 32, 16, DIM, "centre", room=room)

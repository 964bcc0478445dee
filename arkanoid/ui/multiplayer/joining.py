"""Where two players each take a device and a mender, and try them out."""

from collections.abc import Callable

from pyglet.window import mouse

from arkanoid.game import rounds
from arkanoid.game.modes.match import Match
from arkanoid.game.systems.paddles import steer
from arkanoid.language import _
from arkanoid.motion import lerp
from arkanoid.store.settings.bindings import MENU_PAD, MOUSE, PAD, RIGHT_HALF, Action
from arkanoid.ui.board.actors.paddles import PaddleView
from arkanoid.ui.board.player_styles import PLAYER_STYLES, draw_badge, numbered
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, Box, faded
from arkanoid.ui.gfx.theme import DIM, FIELD, GOLD, GOOD, TEXT, plate
from arkanoid.ui.input.buttons import Device, Press
from arkanoid.ui.input.key_names import ACTIONS, bound_label, device_label, in_sentence, moving_label
from arkanoid.ui.input.messages import ButtonDown, Command, Interrupted, Message, Pressed
from arkanoid.ui.input.steering import Steering
from arkanoid.ui.play.hud import Hints
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item, Menu
from arkanoid.ui.shell.pages import ROW_HEIGHT, Framed, paint_paragraph
from arkanoid.ui.sound.cues import Interface

PANEL = Box(STAGE.centre_x - 500, 28, 1000, 572)
CARD = Box(PANEL.x + 40, PANEL.y + 104, 450, 390)  # the first
INVITATION = Box(PANEL.x, PANEL.bottom + 14, PANEL.width, 28)
CARD_GAP = 20
LINE = 30
START_SECONDS = 0.6  # for which both are seen to be ready
TRIED = (Action.LEFT, Action.RIGHT, Action.PRECISE, Action.FAST_FORWARD)


def seat_players(app: App, match: Match, then: Callable[[], object]) -> None:
    """Call `then` once every mender has a player, which for one mender is at once."""
    if match.paddle_count == 1:
        then()
    else:
        app.push(Join(app, match, then))


class Join(Framed):
    def __init__(self, app: App, match: Match, then: Callable[[], object]) -> None:
        super().__init__(app, _("Play together"), PANEL)
        self._then = then
        self.seats: list[Steering | None] = [None] * match.paddle_count
        self.ready: set[Steering | None] = set()
        self._all_ready_for = 0.0
        self.world = rounds.start(match.world.round, rounds.new_paddles(match.paddle_count))  # only its paddles move
        self._menders = [PaddleView() for _seat in self.seats]
        row = Box.around(PANEL.centre_x, PANEL.bottom - 46, 240, ROW_HEIGHT)
        self._back = Menu(app.sound, [Item(_("Back"), self.back)], row)
        app.window.system.survey_keys()

    @property
    def scene(self) -> None:
        return None

    def on_show_view(self) -> None:
        self.app.input.together = True

    def claims(self, press: Press) -> bool:
        return self.app.input.is_playing_key(press) or any(seat and seat.action(press) for seat in self.seats)

    def handle(self, message: Message) -> bool:
        for seat in filter(None, self.seats):
            seat.note(message)
        match message:
            case Pressed(x, y, mouse.LEFT) if not self.captures_mouse and self._back.index_at(x, y) is not None:
                self._back.handle(message)
            case ButtonDown() | Pressed():
                self._press(message)
            case Interrupted(pad) if pad is not None:
                self._leave(Device(PAD, pad))
        return True

    def on_real_time(self, seconds: float) -> None:
        self.captures_mouse = any(seat and seat.device.scheme is MOUSE for seat in self.seats)
        self._all_ready_for = self._all_ready_for + seconds if self.ready.issuperset(self.seats) else 0.0
        if self._all_ready_for >= START_SECONDS:
            self.app.input.seats = [seat for seat in self.seats if seat]
            self.app.pop()
            self._then()

    def on_update(self, delta_time: float) -> None:
        world = self.world
        rounds.settle(world)
        world.time += delta_time
        dt = delta_time * self.app.settings.game_speed
        for seat, paddle, view in zip(self.seats, world.paddles, self._menders, strict=True):
            if seat and dt:
                steer(world, paddle, seat.controls(paddle.x, self.app.input.tilt(seat), dt), dt)
            view.advance(world, paddle, delta_time, alive=True)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        self._back.draw(canvas, focused=False)
        if any(self.seats):
            canvas.still(INVITATION, paint_paragraph, _("Try moving your mender."), 20, TEXT)
        for n, (seat, paddle, view) in enumerate(zip(self.seats, self.world.paddles, self._menders, strict=True)):
            card = CARD._replace(x=CARD.x + n * (CARD.width + CARD_GAP))
            if seat:
                canvas.still(card, _paint_seat, n, *self._words(seat), seat in self.ready)
            else:
                canvas.still(card, _paint_free_seat, n)
            x, livery = FIELD.x + lerp(paddle.prev_x, paddle.x, alpha), PLAYER_STYLES[n]
            view.draw(canvas, paddle, x, self.world.time, livery.colour, not seat, badge=livery.badge if seat else "")

    def _press(self, press: Press) -> None:
        controls = self.app.input
        device, goes_back = controls.device_among_seats(press), controls.command(press) is Command.BACK
        if not device:
            return
        seat = next((seat for seat in self.seats if seat and seat.device == device), None)
        action = seat and seat.action(press)
        if controls.command(press, claimed=True) is Command.BACK and device.scheme is not PAD:
            self._go_back()
        elif seat and action in TRIED:
            pass
        elif seat and (goes_back if self._leaves_by_back(seat) else action is Action.PAUSE):
            self._leave(device)
        elif seat and (action or controls.command(press) is Command.ACCEPT):
            self.ready ^= {seat}
            self._menders[self.seats.index(seat)].feel("glad")
            self.app.sound.play(Interface.MENU_SELECT)
        elif not seat and ((goes_back and device.scheme is PAD) or _is_right_click(press)):
            self._go_back()
        elif not seat and None in self.seats:
            self._join(device)

    def _join(self, device: Device) -> None:
        free = [n for n, seat in enumerate(self.seats) if not seat]
        n = free[-1 if device.scheme is RIGHT_HALF else 0]  # so that hands and menders do not cross
        self.seats[n] = Steering(self.app.input.bindings, device)
        self._menders[n].kick()
        self.app.sound.play(Interface.MENU_SELECT)

    def _leave(self, device: Device) -> None:
        for n, seat in enumerate(self.seats):
            if seat and seat.device == device:
                self.seats[n] = None
                self.ready.discard(seat)
                self.app.sound.play(Interface.MENU_BACK)

    def _go_back(self) -> None:
        self.app.sound.play(Interface.MENU_BACK)
        self.back()

    def _leaves_by_back(self, seat: Steering) -> bool:
        """Else by its Pause."""
        settings = self.app.settings
        return seat.device.scheme is PAD and settings.menu_pad[Action.BACK] not in settings.pad.values()

    def _words(self, seat: Steering) -> tuple[str, Hints, str, str]:
        bindings, scheme = seat.bindings, seat.device.scheme
        actions = [a for a in (Action.FIRE, Action.PRECISE, Action.FAST_FORWARD, Action.PAUSE) if a in scheme.usual]
        rows = [(_(ACTIONS[action]), bound_label(bindings, scheme, action)) for action in actions]
        leave = (MENU_PAD, Action.BACK) if self._leaves_by_back(seat) else (scheme, Action.PAUSE)
        ready = _("Press {button} when you are ready").format(button=in_sentence(bindings, scheme, Action.FIRE))
        return (
            device_label(seat.device),
            ((_("Move"), moving_label(bindings, scheme)), *rows),
            _("Ready") if seat in self.ready else ready,
            _("Press {button} to leave").format(button=in_sentence(bindings, *leave)),
        )


def _is_right_click(press: Press) -> bool:
    return isinstance(press, Pressed) and press.button == mouse.RIGHT


def _paint_card(canvas: Canvas, card: Box, number: int, taken: bool) -> None:
    plate(canvas, card)
    livery, y = PLAYER_STYLES[number], card.y + 35
    canvas.rectangle(Box(card.x + 24, card.y + 62, card.width - 48, 3), faded(livery.colour, 1 if taken else 0.4))
    draw_badge(canvas, number, card.x + 44, y, 38)
    canvas.text(numbered(number), card.centre_x, y, 28, livery.bright, "centre", bold=True, room=card.width - 150)


def _paint_free_seat(canvas: Canvas, card: Box, number: int) -> None:
    _paint_card(canvas, card, number, taken=False)
    room = card.width - 48
    canvas.text(_("Press a button to join"), card.centre_x, card.y + 176, 26, GOLD, "centre", bold=True, room=room)
    devices = _("Use the mouse, a gamepad, or the left or right half of the keyboard.")
    paint_paragraph(canvas, Box(card.x + 40, card.y + 204, card.width - 80, 104), devices, 18)


def _paint_seat(
    canvas: Canvas, card: Box, number: int, device: str, rows: Hints, state: str, leave: str, ready: bool
) -> None:
    _paint_card(canvas, card, number, taken=True)
    x, room = card.centre_x, card.width - 48
    canvas.text(device, x, card.y + 94, 22, TEXT, "centre", bold=True, room=room)
    for n, (action, button) in enumerate(rows):
        y = card.y + 140 + n * LINE
        width = canvas.text(action, card.x + 24, y, 18, DIM, room=room * 0.55)
        canvas.text(button, card.right - 24, y, 18, GOLD, "right", bold=True, room=room - width - 12)
    tint, size = (GOOD, 30) if ready else (TEXT, 20)
    canvas.text(state, x, card.bottom - 72, size, tint, "centre", bold=True, room=room)
    canvas.text(leave, x, card.bottom - 32, 16, DIM, "centre", room=room)

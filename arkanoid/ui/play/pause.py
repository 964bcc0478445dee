"""The pause menu, over the build of a run."""

from pyglet.window import mouse

from arkanoid.game.modes import Daily, Run
from arkanoid.game.modes.match import Match
from arkanoid.game.modes.pauses import PAUSE_REFILL_SECONDS, miss_is_near
from arkanoid.language import _
from arkanoid.store.settings.bindings import Action
from arkanoid.ui.board import assisted, build_strip
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, Box
from arkanoid.ui.gfx.theme import GOLD, TEXT, panel, plate
from arkanoid.ui.help.screen import Help
from arkanoid.ui.input.buttons import Press
from arkanoid.ui.input.key_names import device_label
from arkanoid.ui.input.messages import ButtonDown, Command, Message, Pressed
from arkanoid.ui.multiplayer.joining import seat_players
from arkanoid.ui.options import Options
from arkanoid.ui.play.in_game import InGame
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import Dialog, opens
from arkanoid.ui.sound.cues import Interface

CASE_WIDTH = 1000  # of a run's build
NOTE_WIDTH = 820
NOTE_LINE_HEIGHT = 26


def warning_of_mark(match: Match) -> str:
    """Return why resuming would mark the records, or nothing if it would not."""
    if not (match.resuming_marks and match.has_unmarked_record):
        return ""
    if match.in_play:
        return _("This game was cut off, and is back at its last save. Resuming marks it as assisted.")
    if match.player.free_pauses.late < 0:
        return _("You have paused just before a miss too often. Resuming marks this game as assisted.")
    return _("You have paused too often. Resuming marks this game as assisted.")


def _warning_of_next_pause(match: Match) -> str:
    """Return a warning for each kind of free pause that has run out, or nothing."""
    if not match.has_unmarked_record:
        return ""
    free = match.player.free_pauses
    warnings = []
    if free.total < 1:
        warning = _("You have paused often. Another pause within {seconds} seconds may mark this game as assisted.")
        warnings.append(warning.format(seconds=round(PAUSE_REFILL_SECONDS)))
    if free.late < 1 and miss_is_near(match.world):
        warnings.append(_("Another pause just before a miss may mark this game as assisted."))
    return "\n".join(warnings)


class Pause(Dialog):
    rests = True

    def __init__(self, app: App, play: InGame, news: str = "") -> None:
        self._play, self._unplugged = play, app.input.unplugged()
        super().__init__(app, _("Paused"), self._text(news), self._items(app))
        self._case = Box(STAGE.centre_x - CASE_WIDTH / 2, self.box.bottom + 8, CASE_WIDTH, build_strip.HEIGHT + 52)
        held = play.match.world.paddles[0].upgrades if self._case.bottom <= STAGE.bottom else []
        self._build = build_strip.BuildStrip(self._case.inset(26), held, 0)
        self._name()

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        assert self.menu
        for index, item in enumerate(self.menu.items):
            if self._marks(item):
                row = self.menu.row(index)
                assisted.draw_mark(canvas, row.right, row.centre_y)
        if self._build.held:
            canvas.still(self._case, panel)
            self._build.draw(canvas)
        elif self.menu.note:
            lines = tuple(self.menu.note.splitlines())
            height = 14 + NOTE_LINE_HEIGHT * len(lines)
            top = min(self.box.bottom + 6, STAGE.bottom - height)
            canvas.still(Box(STAGE.centre_x - NOTE_WIDTH / 2, top, NOTE_WIDTH, height), _paint_note, lines)

    def reword(self) -> None:
        assert self.menu
        self.text = self._text()
        self.menu.items = self._items(self.app)
        self._name()

    def _text(self, news: str = "") -> str:
        match = self._play.match
        lines = self._trouble() or news, warning_of_mark(match) or _warning_of_next_pause(match)
        return "\n".join(line for line in lines if line)

    def _marks(self, item: Item) -> bool:
        """Return whether choosing this item would mark a record that has no mark yet."""
        if item.choose == self._restart:
            return self._restart_marks
        return item.choose == self._skip and self._play.match.has_unmarked_score

    @property
    def _restart_marks(self) -> bool:
        return self._play.match.restart_marks and self._play.match.has_unmarked_record

    def _trouble(self) -> str:
        gone = [_("The gamepad of player {number} is unplugged.").format(number=seat + 1) for seat in self._unplugged]
        # Translators: "Change devices" is an item of the menu below.
        advice = _("Plug it in again, press a button on a free gamepad, or choose Change devices.")
        return "\n".join((*gone, advice)) if gone else ""

    def _name(self) -> None:
        match = self._play.match
        if isinstance(match, Daily):
            self.title = _("Paused · Daily run")
        else:
            # Translators: {code} is that of the run being played.
            self.title = _("Paused · {code}").format(code=match.code) if isinstance(match, Run) else _("Paused")

    def _items(self, app: App) -> list[Item]:
        play = self._play
        taken_back = _("The points of this round are taken back.")
        if self._restart_marks:
            taken_back += "\n" + _("Your score and this round's time and medals will be marked as assisted.")
        unearned = _("The points of this round are taken back, and the next does not count as reached.")
        if play.match.has_unmarked_score:
            unearned += "\n" + _("Your score will be marked as assisted.")
        return [
            Item(_("Resume"), self.back),
            Item(_("Options"), opens(app, Options)),
            Item(_("Help"), opens(app, Help)),
            *([Item(_("Change devices"), self._join_again)] if play.match.paddle_count > 1 else []),
            *([Item(_("Restart this round"), self._restart, note=taken_back)] if play.match.can_restart else []),
            *([Item(_("Skip this round"), self._skip, note=unearned)] if play.match.can_skip else []),
            *play.pause_items(),
            Item(_("Save and leave") if play.saves else _("Leave"), self._leave),
        ]

    def handle(self, message: Message) -> bool:
        hands = self.app.input
        match message:
            case Command.PAUSE:
                self.back()
            case ButtonDown() if hands.command(message) is Command.BACK:
                return False
            case ButtonDown() if hands.reseat(message):
                self._show_seats()
            case ButtonDown() if self._pauses(message) and not hands.command(message):
                self.back()  # but a key that menus use belongs to the menu
            case Pressed(button=button) if button != mouse.LEFT and self._pauses(message):
                self.back()
            case _ if self._build.handle(message):
                self.app.sound.play(Interface.MENU_MOVE)
            case _:
                return super().handle(message)
        return True

    def back(self) -> None:
        if self._unplugged:
            self.app.sound.play(Interface.MENU_REFUSE)
            self.app.toasts.say(_("The game cannot go on until every player has a device."))
        else:
            super().back()

    def on_real_time(self, seconds: float) -> None:
        super().on_real_time(seconds)
        if self.app.input.unplugged() != self._unplugged:
            self._show_seats()

    def _pauses(self, press: Press) -> bool:
        return (self.app.input.action(press) or self.app.input.alone.action(press)) is Action.PAUSE

    def _show_seats(self) -> None:
        seats, news = self.app.input.seats, _("Player {number} is back: {device}.")
        lines = (news.format(number=n + 1, device=device_label(seats[n].device)) for n in self._unplugged)
        self.app.swap(Pause(self.app, self._play, "\n".join(lines)))

    def _join_again(self) -> None:
        seat_players(self.app, self._play.match, lambda: self.app.return_to(self._play))

    def _restart(self) -> None:
        self._play.match.restart_round()
        self.back()

    def _skip(self) -> None:
        self._play.match.skip_round()
        self.back()

    def _leave(self) -> None:
        self._play.shut_down()
        self.app.close(self._play)


def _paint_note(canvas: Canvas, box: Box, lines: tuple[str, ...]) -> None:
    """Paint what an item does and, on a second line, what it marks."""
    plate(canvas, box)
    for number, line in enumerate(lines):
        y = box.y + 20 + number * NOTE_LINE_HEIGHT
        canvas.text(line, box.centre_x, y, 18, GOLD if number else TEXT, "centre", room=box.width - 24)

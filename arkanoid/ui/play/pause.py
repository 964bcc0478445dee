"""The pause menu. It warns before anything marks the game as assisted, and shows a run's upgrades beneath it."""

from pyglet.window import mouse

from arkanoid.game.modes.fairness import PAUSE_REFILL_SECONDS, miss_is_near
from arkanoid.game.modes.match import Match
from arkanoid.language import _
from arkanoid.store.settings.bindings import Action
from arkanoid.ui.board import assisted, build_strip
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, Box
from arkanoid.ui.gfx.theme import GOLD, TEXT, panel, plate
from arkanoid.ui.help.screen import Help
from arkanoid.ui.input.buttons import Press
from arkanoid.ui.input.messages import ButtonDown, Command, Message, Pressed
from arkanoid.ui.multiplayer.seats import back_again_text, change_devices_items, unplugged_text
from arkanoid.ui.options import Options
from arkanoid.ui.play.in_game import InGame
from arkanoid.ui.play.mode_row import row_of
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import Dialog, opens
from arkanoid.ui.sound.cues import Interface

BUILD_WIDTH = 1000
NOTE_WIDTH = 820
NOTE_LINE_HEIGHT = 26


def warning_of_mark(match: Match) -> str:
    """Return why resuming would mark the records, or nothing if it would not."""
    if not (match.resuming_marks and match.has_unmarked_record):
        return ""
    if match.in_play:
        return _("This game closed suddenly, and is back at its last save. If you go on, it is marked as assisted.")
    if match.player.free_pauses.late < 0:
        return _("You paused too often just before a miss. If you go on, this game is marked as assisted.")
    return _("You paused too often. If you go on, this game is marked as assisted.")


def _warning_of_later_mark(match: Match) -> str:
    """Return a warning for each thing that would mark the records after resuming, or nothing."""
    if not match.has_unmarked_record:
        return ""
    free = match.player.free_pauses
    warnings = []
    if free.catch_marks:
        warnings.append(_("You were about to miss. Hitting the ball now marks this game as assisted."))
    if free.total < 1:
        warning = _("You have paused often. Another pause within {seconds} seconds may mark this game as assisted.")
        warnings.append(warning.format(seconds=round(PAUSE_REFILL_SECONDS)))
    if free.late < 1 and miss_is_near(match.world):
        warnings.append(_("Another pause just before a miss may mark this game as assisted."))
    return "\n".join(warnings)


class Pause(Dialog):
    """This is the pause menu. `news` is a line to show at its top, such as that a gamepad is back."""

    rests = True

    def __init__(self, app: App, play: InGame, news: str = "") -> None:
        self._play = play
        self._unplugged = app.input.unplugged()  # the seats whose gamepad is gone
        super().__init__(app, self._title(), self._text(news), self._items())
        self._build_panel = Box(
            STAGE.centre_x - BUILD_WIDTH / 2, self.box.bottom + 8, BUILD_WIDTH, build_strip.HEIGHT + 52
        )
        fits = self._build_panel.bottom <= STAGE.bottom
        build = play.match.world.paddles[0].upgrades if fits else []
        self._build = build_strip.BuildStrip(self._build_panel.inset(26), build, 0)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        assert self.menu
        for index, item in enumerate(self.menu.items):
            if self._marks(item):
                row = self.menu.row(index)
                assisted.draw_mark(canvas, row.right, row.centre_y)
        if self._build.held:
            canvas.still(self._build_panel, panel)
            self._build.draw(canvas)
        elif self.menu.note:
            lines = tuple(self.menu.note.splitlines())
            height = 14 + NOTE_LINE_HEIGHT * len(lines)
            top = min(self.box.bottom + 6, STAGE.bottom - height)
            canvas.still(Box(STAGE.centre_x - NOTE_WIDTH / 2, top, NOTE_WIDTH, height), _paint_note, lines)

    def reword(self) -> None:
        assert self.menu
        self.title = self._title()
        self.text = self._text()
        self.menu.items = self._items()

    def handle(self, message: Message) -> bool:
        controls = self.app.input
        match message:
            case Command.PAUSE:
                self.back()
            case ButtonDown() if controls.command(message) is Command.BACK:
                return False
            case ButtonDown() if controls.reseat(message):
                self._show_changed_seats()
            case ButtonDown() if self._is_pause_button(message) and not controls.command(message):
                self.back()  # A pause key resumes, unless menus use it for something else.
            case Pressed(button=button) if button != mouse.LEFT and self._is_pause_button(message):
                self.back()
            case _ if self._build.handle(message):
                self.app.sound.play(Interface.MENU_MOVE)
            case _:
                return super().handle(message)
        return True

    def back(self) -> None:
        """Resume the game, unless a player has no device."""
        if self._unplugged:
            self.app.sound.play(Interface.MENU_REFUSE)
            self.app.toasts.say(_("Every player needs a device before the game can go on."))
        else:
            super().back()

    def on_real_time(self, seconds: float) -> None:
        super().on_real_time(seconds)
        if self.app.input.unplugged() != self._unplugged:
            self._show_changed_seats()

    def _title(self) -> str:
        """Return "Paused", with whatever the mode's row adds to it."""
        match = self._play.match
        row = row_of(self._play.app, type(match))
        if row.pause_detail:
            detail = row.pause_detail(match)
        elif row.hud_shows_label:
            detail = _(row.label)
        else:
            # Translators: a title: the game is paused.
            return _("Paused")
        # Translators: {code} is the code of the run being played, or the name of a mode.
        return _("Paused · {code}").format(code=detail)

    def _text(self, news: str = "") -> str:
        """Return what stands above the menu: any trouble with a gamepad, and any warning of a mark."""
        match = self._play.match
        about_devices = unplugged_text(self._unplugged) or news
        about_marks = warning_of_mark(match) or _warning_of_later_mark(match)
        return "\n".join(text for text in (about_devices, about_marks) if text)

    def _items(self) -> list[Item]:
        play = self._play
        app = play.app
        items = [
            # Translators: a button that ends the pause.
            Item(_("Resume"), self.back),
            Item(_("Options"), opens(app, Options)),
            Item(_("Help"), opens(app, Help)),
            *change_devices_items(app, play.match, then=lambda: app.return_to(play)),
        ]
        if play.match.can_restart:
            items.append(self._restart_item())
        if play.match.can_skip:
            items.append(self._skip_item())
        items += play.pause_items()
        # Translators: "leave" means to go from the game back to the menu.
        items.append(Item(_("Save and leave") if play.saves else _("Leave"), self._leave))
        return items

    def _restart_item(self) -> Item:
        note = _("You lose the points from this round.")
        if self._restart_marks:
            note += "\n" + _("Your score and this round's time and medals will be marked as assisted.")
        return Item(_("Restart this round"), self._restart, note=note)

    def _skip_item(self) -> Item:
        note = _("You lose the points from this round. The next round does not count as reached.")
        if self._play.match.has_unmarked_score:
            note += "\n" + _("Your score will be marked as assisted.")
        return Item(_("Skip this round"), self._skip, note=note)

    def _marks(self, item: Item) -> bool:
        """Return whether choosing this item would mark a record that has no mark yet."""
        if item.choose == self._restart:
            return self._restart_marks
        return item.choose == self._skip and self._play.match.has_unmarked_score

    @property
    def _restart_marks(self) -> bool:
        return self._play.match.restart_marks and self._play.match.has_unmarked_record

    def _is_pause_button(self, press: Press) -> bool:
        """Return whether this button pauses play, on a player's own device or on any other."""
        return (self.app.input.action(press) or self.app.input.alone.action(press)) is Action.PAUSE

    def _show_changed_seats(self) -> None:
        """Replace this menu with one that tells who is back or gone, since its size depends on its text."""
        self.app.swap(Pause(self.app, self._play, back_again_text(self.app, self._unplugged)))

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
    for index, line in enumerate(lines):
        y = box.y + 20 + index * NOTE_LINE_HEIGHT
        canvas.text(line, box.centre_x, y, 18, GOLD if index else TEXT, "centre", room=box.width - 24)

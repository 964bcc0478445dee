"""The pause menu."""

from arkanoid.language import _
from arkanoid.ui.app import App
from arkanoid.ui.input import COMMANDS, Action
from arkanoid.ui.menu import Item
from arkanoid.ui.messages import ButtonDown, Command, Message
from arkanoid.ui.screens.base import Dialog, opens
from arkanoid.ui.screens.help import Help
from arkanoid.ui.screens.in_game import InGame
from arkanoid.ui.screens.options import Options


class Pause(Dialog):
    rests = True

    def __init__(self, app: App, play: InGame) -> None:
        self._play = play
        super().__init__(app, _("Paused"), "", self._items(app))

    def reword(self) -> None:
        assert self.menu
        self.title, self.menu.items = _("Paused"), self._items(self.app)

    def _items(self, app: App) -> list[Item]:
        play = self._play
        return [
            Item(_("Resume"), self.back),
            Item(_("Options"), opens(app, Options)),
            Item(_("Help"), opens(app, Help)),
            *([Item(_("Restart this round"), self._restart)] if play.match.can_restart else []),
            *([Item(_("Skip this round"), self._skip)] if play.match.can_skip else []),
            Item(_("Save and leave") if play.saves else _("Leave"), self._leave),
        ]

    def handle(self, message: Message) -> bool:
        match message:
            case Command.PAUSE:
                self.back()
            case ButtonDown(button) if self.app.input.means(button, Action.PAUSE) and button not in COMMANDS:
                self.back()  # but a key that menus use belongs to the menu
            case _:
                return super().handle(message)
        return True

    def _restart(self) -> None:
        self._play.match.restart_round()
        self.back()

    def _skip(self) -> None:
        self._play.match.skip_round()
        self.back()

    def _leave(self) -> None:
        self._play.shut_down()
        self.app.close(self._play)

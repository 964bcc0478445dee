"""Tells the player, at the start, what went wrong as the game last closed."""

from arkanoid.language import _
from arkanoid.packs.format.errors import printable
from arkanoid.store import news
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import DIALOG_TEXT_WIDTH, Dialog

PAGE_LINES = 14  # that a dialog with one button has room for
DEAF_SECONDS = 0.4  # a player who presses Enter through the start must not dismiss it unseen


def tell_news(app: App) -> None:
    """Show the news over whatever is on the screen, if there is any."""
    batches = list(news.waiting(app.store.data_folder))
    messages = dict.fromkeys(printable(message) for batch in batches for message in batch.messages)
    if messages:
        app.push(LastTime(app, list(messages), batches))


class LastTime(Dialog):
    """The dialog with the messages left when the game last closed. It shows as many as fit, and then the rest.

    They are forgotten only when the last has been dismissed.
    """

    def __init__(self, app: App, messages: list[str], batches: list[news.News]) -> None:
        shown = _count_that_fits(app, messages)
        self._rest = messages[shown:]
        self._batches = batches
        super().__init__(app, _("When the game last closed"), "\n".join(messages[:shown]), [Item(_("OK"), self.back)])
        self.deaf_seconds = DEAF_SECONDS

    def back(self) -> None:
        """Show the next page of messages. After the last, delete their files and close."""
        if self._rest:
            self.app.swap(LastTime(self.app, self._rest, self._batches))
            return
        for batch in self._batches:
            batch.forget()
        self.app.pop()


def _count_that_fits(app: App, messages: list[str]) -> int:
    """Return how many of the messages go on one page, which is at least one."""
    lines = 0
    for count, message in enumerate(messages):
        lines += len(app.canvas.wrapped(message, 20, DIALOG_TEXT_WIDTH))
        if count and lines > PAGE_LINES:
            return count
    return len(messages)

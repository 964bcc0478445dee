"""Makes sure that a player learns what went wrong as the game closed. Most players have no terminal."""

from arkanoid import TITLE
from arkanoid.desktop.alert import alert_unless_seen
from arkanoid.packs.format.errors import printable
from arkanoid.store import news
from arkanoid.store.store import Store
from arkanoid.ui.shell.toasts import Toasts, tell_terminal


def keep_for_next_start(store: Store, messages: list[str]) -> None:
    """Have messages shown at the next start. If the disk cannot keep them, show the system's message box now."""
    if store.read_only or not messages:
        return
    messages = [printable(message) for message in messages]
    try:
        news.keep(store.data_folder, messages)
    except OSError:
        alert_unless_seen(TITLE, "\n".join(messages))


def finish_writing(store: Store, toasts: Toasts, told_at_start: set[str]) -> None:
    """Wait for the last writes, and keep the reports that the player had no time to read for the next start.

    Reports that were `told_at_start` are left out. They are about files as they were found, so the next start makes
    them again unless the fault has been mended.
    """
    store.flush()
    for notice in store.notices:
        tell_terminal(notice)
    unread = dict.fromkeys([*toasts.unread_reports, *store.notices])
    keep_for_next_start(store, [message for message in unread if message not in told_at_start])

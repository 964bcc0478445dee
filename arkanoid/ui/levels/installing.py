"""Installing a pack that was dropped, imported or pasted. No other pack is replaced without asking."""

from collections.abc import Callable
from pathlib import Path

from arkanoid.language import _
from arkanoid.packs.format.errors import PackError, path_text
from arkanoid.packs.sharing.chat_text import levels_in_text
from arkanoid.packs.sharing.installing import (
    Parcel,
    install,
    is_installed_at,
    namesake,
    needs_installing,
    parcel_at,
    parcel_of_levels,
)
from arkanoid.ui.levels.removing import reread_chosen_pack
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import Dialog

Show = Callable[[Path], None]  # This is given the pack's path once it is in the levels folder.


def install_from(app: App, path: Path, show: Show) -> None:
    """Install a zip, a folder, a level file or an LBreakout set, or say why that cannot be done."""
    if app.store.read_only or not needs_installing(path, app.store.levels_folder):
        show(path)
        return
    try:
        parcel = parcel_at(path)
    except PackError as error:
        app.toasts.report(str(error))
        return
    _offer(app, parcel, show)


def install_from_clipboard(app: App, show: Show) -> None:
    """Install the levels on the clipboard as a pack of their own, or say why that cannot be done."""
    try:
        parcel = parcel_of_levels(levels_in_text(app.window.system.pasted_text()))
    except PackError as error:
        app.toasts.report(str(error))
        return
    _offer(app, parcel, show)


def _offer(app: App, parcel: Parcel, show: Show) -> None:
    """Install a parcel. If another pack has its name, ask first."""
    other = namesake(parcel, app.store.levels_folder)
    if not other:
        _install(app, parcel, show)
        return
    if is_installed_at(parcel, other):
        app.toasts.say(_("You already have “{name}”.").format(name=parcel.name))
        show(other)
        return

    def answer(replacing: Path | None) -> None:
        app.pop()
        _install(app, parcel, show, replacing)

    text = _(
        "You already have a different pack called “{name}”. If you replace it, the new pack gets its records. "
        "You can bring the old pack back from Removed packs."
    )
    items = [
        Item(_("Keep both"), lambda: answer(None)),
        Item(_("Replace the old one"), lambda: answer(other)),
        Item(_("Cancel"), app.pop),
    ]
    app.push(Dialog(app, _("Two packs have the same name"), text.format(name=path_text(other.stem)), items))


def _install(app: App, parcel: Parcel, show: Show, replacing: Path | None = None) -> None:
    try:
        path = install(parcel, app.store.levels_folder, replacing)
    except PackError as error:
        app.toasts.report(str(error))
        return
    reread_chosen_pack(app, path)
    app.toasts.say(_("“{name}” was added to your level packs.").format(name=parcel.name))
    if parcel.left_out:
        app.toasts.report(
            _("A pack was not added, because it has an error. {error}").format(error=PackError(*parcel.left_out))
        )
    show(path)

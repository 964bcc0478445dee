"""The kinds of row that a page of options is made of. Each change applies at once and is stored."""

from functools import partial

from arkanoid.language import N_, _, numeral
from arkanoid.motion import clamp
from arkanoid.store.settings.values import RANGES
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item

VOLUME_STEP = 0.1


def switch(app: App, label: str, setting: str, note: str, words: tuple[str, str] = (N_("Off"), N_("On"))) -> Item:
    return Item(
        label,
        value=lambda: _(words[bool(getattr(app.settings, setting))]),
        adjust=lambda by: _flip(app, setting),
        note=note,
    )


def percentage(app: App, label: str, setting: str, step: float, note: str) -> Item:
    return Item(
        label,
        value=lambda: numeral(getattr(app.settings, setting), ".0%"),
        adjust=partial(_nudge, app, setting, step),
        note=note,
    )


def volume(app: App, label: str, setting: str, note: str) -> Item:
    return Item(
        label,
        value=lambda: float(getattr(app.settings, setting)),
        adjust=partial(_nudge, app, setting, VOLUME_STEP),
        note=note,
    )


def _flip(app: App, setting: str) -> None:
    if not app.repeating:  # a held key would make the whole picture flicker
        app.change(**{setting: not getattr(app.settings, setting)})


def _nudge(app: App, setting: str, step: float, by: int) -> None:
    wanted = getattr(app.settings, setting) + by * step
    app.change(**{setting: round(clamp(wanted, *RANGES[setting]), 2)})

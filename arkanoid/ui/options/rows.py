"""The kinds of row that a page of options is made of. Each change applies at once and is stored."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from arkanoid.language import N_, _, numeral
from arkanoid.motion import clamp
from arkanoid.store.settings.values import RANGES
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item

T = TypeVar("T")

VOLUME_STEP = 0.1
OFF_AND_ON = (
    # Translators: the value of an option that is switched off.
    N_("Off"),
    # Translators: the value of an option that is switched on.
    N_("On"),
)


def switch(app: App, label: str, setting: str, note: str, words: tuple[str, str] = OFF_AND_ON) -> Item:
    """Return a row for a setting that is true or false. `words` are shown for false and for true."""
    off, on = words
    return Item(
        label,
        value=lambda: _(on if getattr(app.settings, setting) else off),
        adjust=lambda by: _flip(app, setting),
        note=note,
    )


def percentage(app: App, label: str, setting: str, step: float, note: str) -> Item:
    """Return a row for a number that is shown as a percentage. The setting needs its limits in `RANGES`."""
    return Item(
        label,
        value=lambda: numeral(getattr(app.settings, setting), ".0%"),
        adjust=partial(_nudge, app, setting, step),
        note=note,
    )


def volume(app: App, label: str, setting: str, note: str) -> Item:
    """Return a row for a number from 0 to 1 that is shown as a bar."""
    return Item(
        label,
        value=lambda: float(getattr(app.settings, setting)),
        adjust=partial(_nudge, app, setting, VOLUME_STEP),
        note=note,
    )


def cycled(choices: Sequence[T], current: T, by: int) -> T:
    """Return the choice after `current` if `by` is 1, or before it if `by` is -1. The last leads to the first."""
    return choices[(choices.index(current) + by) % len(choices)]


def _flip(app: App, setting: str) -> None:
    """Turn a setting on if it is off, and off if it is on."""
    if not app.repeating:  # a held key would make the whole picture flicker
        app.change(**{setting: not getattr(app.settings, setting)})


def _nudge(app: App, setting: str, step: float, by: int) -> None:
    """Move a number one step up (`by` is 1) or down (-1), within its range."""
    wanted = getattr(app.settings, setting) + by * step
    app.change(**{setting: round(clamp(wanted, *RANGES[setting]), 2)})

"""This module has the words for the options of a motion or a shape, and writes each value with its unit."""

from collections.abc import Callable
from typing import NamedTuple

from arkanoid.language import N_, NP_, ngettext, numeral
from arkanoid.ui.editor.panel import on_off_label


class OptionText(NamedTuple):
    """This is an option's label and the note that explains it, both untranslated, and the way to write its value."""

    label: str
    note: str
    write: Callable[[float], str]


def _plain(value: float) -> str:
    return numeral(value + 0, "g")  # Adding 0 turns -0 into 0.


def _count_for_plural(value: float) -> int:
    """Return a whole number that takes the same form of a word as this value. A fraction takes that of 2."""
    return int(abs(value)) if value == int(value) else 2


def _beats(value: float) -> str:
    return ngettext("{number} beat", "{number} beats", _count_for_plural(value)).format(number=_plain(value))


def _columns(value: float) -> str:
    return ngettext("{number} column", "{number} columns", _count_for_plural(value)).format(number=_plain(value))


def _rows(value: float) -> str:
    return ngettext("{number} row", "{number} rows", _count_for_plural(value)).format(number=_plain(value))


def _degrees(value: float) -> str:
    return f"{_plain(value)}°"


def _switch(value: float) -> str:
    return on_off_label(bool(value))


OPTION_TEXTS = {  # by the name of the field in a clause
    "right": OptionText(NP_("distance of a slide", "Right"), N_("In columns. Below zero it goes left."), _columns),
    "down": OptionText(NP_("distance of a slide", "Down"), N_("In rows. Below zero it goes up."), _rows),
    # Translators: a motion repeats every so many beats.
    "every": OptionText(N_("Every"), N_("The beats that it takes to come back. A beat is half a second."), _beats),
    # Translators: a pause.
    "rest": OptionText(N_("Rest"), N_("The beats that it waits at each end."), _beats),
    # Translators: a delay.
    "late": OptionText(N_("Late"), N_("The beats by which it lags."), _beats),
    "clockwise": OptionText(N_("Clockwise"), N_("Which way it turns."), _switch),
    "ticking": OptionText(N_("Ticking"), N_("It takes a step on each beat."), _switch),
    "degrees": OptionText(N_("Degrees"), N_("To each side. Below zero it starts leftwards."), _degrees),
    "shut": OptionText(N_("Shut for"), N_("In beats. A beat is half a second."), _beats),
    "open": OptionText(N_("Open for"), N_("In beats. A beat is half a second."), _beats),
    "count": OptionText(N_("Arms"), N_("They are spaced evenly."), _plain),
    "radius": OptionText(N_("Radius"), N_("In rows from the hub."), _rows),
    "angle": OptionText(N_("Angle"), N_("Of the first, in degrees from twelve o'clock."), _degrees),
}
HUB_COLUMN = OptionText(N_("Hub's column"), "", _plain)
HUB_ROW = OptionText(N_("Hub's row"), "", _plain)

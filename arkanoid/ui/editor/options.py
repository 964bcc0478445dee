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
    "right": OptionText(
        NP_("distance of a slide", "Right"),
        N_("How far it slides to the right. Use a number below zero to go left."),
        _columns,
    ),
    "down": OptionText(
        NP_("distance of a slide", "Down"), N_("How far it slides down. Use a number below zero to go up."), _rows
    ),
    "every": OptionText(
        # Translators: a motion repeats every so many beats.
        N_("Every"),
        N_("How long it takes to come back to its start. A beat is half a second."),
        _beats,
    ),
    "rest": OptionText(
        NP_("time at the end of a slide", "Wait"), N_("How long it waits at each end. A beat is half a second."), _beats
    ),
    "late": OptionText(
        NP_("of a motion", "Delay"),
        N_("Use a delay so that parts move one after another. A beat is half a second."),
        _beats,
    ),
    "clockwise": OptionText(N_("Clockwise"), N_("Turn the same way as a clock hand, or the other way."), _switch),
    "ticking": OptionText(N_("Ticking"), N_("It moves one step on each beat."), _switch),
    "degrees": OptionText(
        NP_("angle of a swing", "Each way"),
        N_("How far it swings to each side. Use a number below zero to start to the left."),
        _degrees,
    ),
    "shut": OptionText(N_("Closed for"), N_("How long it stays closed. A beat is half a second."), _beats),
    "open": OptionText(N_("Open for"), N_("How long it stays open. A beat is half a second."), _beats),
    "count": OptionText(N_("Arms"), N_("How many arms there are."), _plain),
    "radius": OptionText(N_("Radius"), N_("How far the bricks are from the hub, which is the middle."), _rows),
    "angle": OptionText(
        N_("Angle"), N_("Where the first brick starts. 0° is at the top, and 90° is on the right."), _degrees
    ),
}
_HUB_NOTE = N_("The hub is the point that the part turns around. You can also drag its green diamond.")
HUB_COLUMN = OptionText(N_("Hub column"), _HUB_NOTE, _plain)
HUB_ROW = OptionText(N_("Hub row"), _HUB_NOTE, _plain)

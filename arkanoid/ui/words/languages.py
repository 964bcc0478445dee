"""Chooses the game's language: the one that was asked for or else the system's, if there is a font for it."""

from arkanoid import language
from arkanoid.desktop.languages import preferred_languages
from arkanoid.ui.gfx import fonts

NO_FONT = (  # not translated, as it could not be shown
    "No font for the language '{code}' was found, so the game cannot speak it. For Chinese, install Noto Sans CJK "
    "(on Debian or Ubuntu: fonts-noto-cjk)."
)


def is_offered(code: str) -> bool:
    """Return whether there is a font for a language. One that can write its name is taken to have all its letters."""
    if code == language.ENGLISH:
        return True
    return fonts.can_draw(language.own_name(code))


def offered() -> list[str]:
    """Return the codes of the languages that the player can choose on this computer."""
    return list(filter(is_offered, language.codes()))


def chosen(setting: str) -> str:
    """Return the language to speak. An empty setting follows the system's list of preferences.

    A language that the game has only in another script comes after all the others in that list.
    """
    in_own_script = []
    in_other_script = []
    for tag in [setting] if setting else preferred_languages():
        code = language.code_for(tag)
        if code and language.differ_in_script(code, tag):
            in_other_script.append(code)
        elif code:
            in_own_script.append(code)
    return next(filter(is_offered, in_own_script + in_other_script), language.ENGLISH)

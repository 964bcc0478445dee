"""Chooses the game's language: the one that was asked for or else the system's, if there is a font for it."""

from arkanoid import language
from arkanoid.desktop.languages import preferred_languages
from arkanoid.ui.gfx import fonts

# These are not translated, as the language that the player wants cannot be shown.
NO_FONT = "The game cannot show the language '{code}', because this computer has no font for it."
NO_CHINESE_FONT = (
    "The game cannot show Chinese, because this computer has no font for it. Install the font Noto Sans CJK, and "
    "start the game again. On Debian and Ubuntu, the package is fonts-noto-cjk."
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
    """Return the language to speak: the first that is wanted and has a font."""
    return next(filter(is_offered, _wanted(setting)), language.ENGLISH)


def lacking_font(setting: str) -> str | None:
    """Return the language that the player wants most, if there is no font for it."""
    wanted = _wanted(setting)
    return wanted[0] if wanted and not is_offered(wanted[0]) else None


def font_notice(code: str) -> str:
    """Return the message that says that a language has no font."""
    return NO_CHINESE_FONT if language.read_tag(code).language == "zh" else NO_FONT.format(code=code)


def _wanted(setting: str) -> list[str]:
    """Return the game's languages that the player wants, best first. An empty setting follows the system's list.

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
    return in_own_script + in_other_script

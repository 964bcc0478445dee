"""The player's language. All that a player reads goes through here, as whole sentences."""

import gettext
import re
import string
import unicodedata
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

ENGLISH = "en"  # the language of the source, which has no catalogue
CATALOGUES = Path(__file__).resolve().parent / "locale"
COMPILED = "LC_MESSAGES/arkanoid.mo"  # in each language's folder
CONTEXT_ENDS = "\x04"  # as in a compiled catalogue
TAG = re.compile(r"(?P<language>[a-z]+)(_(?P<script>[a-z]{4}))?(_(?P<region>[a-z]{2}|\d{3}))?(_|$)")
MARK = re.compile(r"<(?P<term>[a-z]+)>(?P<words>[^<>{}\n]+)</(?P=term)>")  # round a rules term
TRADITIONAL_CHINESE_REGIONS = ("tw", "hk", "mo")


def N_(message: str) -> str:
    """Mark a message in a table for translation. It must be put through `_` when it is shown."""
    return message


def NP_(context: str, message: str) -> str:
    """Mark a message as `N_` does, with a context that tells which of its senses is meant."""
    return f"{context}{CONTEXT_ENDS}{message}"


# Translators: not the word for English, but what your language calls itself, such as Deutsch.
OWN_NAME = NP_("name of this language", "English")
# Translators: write this number as your language does, such as 12.345,6. All others follow it.
SAMPLE_NUMBER = NP_("number", "12,345.6")
# Translators: add a no-break space if your language has one before the sign.
SAMPLE_PERCENTAGE = NP_("number", "50%")
SAMPLES = {SAMPLE_NUMBER: r"12(\D?)345(\D)6", SAMPLE_PERCENTAGE: r"50(\D+)"}  # Each pattern finds the marks.


def placeholders(message: str) -> set[tuple[str, str | None, str | None]]:
    """Return the name, format and conversion of each {placeholder}. Raise ValueError if the braces do not pair."""
    parts = string.Formatter().parse(message)
    return {(name, spec, conversion) for _text, name, spec, conversion in parts if name is not None}


class Mark(NamedTuple):
    """A mark says which characters of a text stand for a rules term."""

    term: str
    start: int
    end: int


class Marked(NamedTuple):
    """This is a text as the player reads it, with the places of its rules terms."""

    text: str
    marks: tuple[Mark, ...] = ()

    @classmethod
    def read(cls, message: str) -> "Marked":
        """Take the marks out of a message such as "Each <strike>strike</strike> is free.", and note where they were."""
        rest = unicodedata.normalize("NFC", message)  # as text is drawn, so that the places hold
        text = ""
        marks = []
        while found := MARK.search(rest):
            text += rest[: found.start()]
            marks.append(Mark(found["term"], len(text), len(text) + len(found["words"])))
            text += found["words"]
            rest = rest[found.end() :]
        return cls(text + rest, tuple(marks))

    @property
    def terms(self) -> set[str]:
        return {mark.term for mark in self.marks}


def keeps_marks(translation: str, english: str) -> bool:
    """Return whether a translation marks the same terms as the English, and has no piece of a broken mark."""
    wanted = Marked.read(english).terms
    marked = Marked.read(translation)
    return marked.terms == wanted and not (wanted and re.search("[<>]", marked.text))


class Language(string.Formatter):
    """One language's messages and its way of writing numbers. English replaces a missing or faulty message."""

    def __init__(self, catalogue: gettext.NullTranslations) -> None:
        self._catalogue = catalogue
        self.say = cache(self._say)
        self._cached_usable = cache(self._usable)
        marks = re.fullmatch(SAMPLES[SAMPLE_NUMBER], self.say(SAMPLE_NUMBER))
        sign = re.fullmatch(SAMPLES[SAMPLE_PERCENTAGE], self.say(SAMPLE_PERCENTAGE))
        group, point = marks.groups() if marks else (",", ".")
        self._marks = str.maketrans({",": group, ".": point, "%": sign[1] if sign else "%"})

    def count(self, singular: str, plural: str, count: int) -> str:
        """Return the form of a message that this language uses for a count."""
        english = singular if count == 1 else plural
        try:
            return self._cached_usable(self._catalogue.ngettext(singular, plural, count), english, plural)
        except ArithmeticError:  # The catalogue's rule for plurals is faulty.
            return english

    def format_field(self, value: Any, format_spec: str) -> str:
        """Write a value with this language's decimal point, group mark and percent sign.

        A bare {number} or {number:g} is left as it is, because it shows what must be typed in a file.
        """
        text = format(value, format_spec)
        return text.translate(self._marks) if "," in format_spec or "." in format_spec else text

    def _say(self, message: str) -> str:
        translation = message
        with suppress(ArithmeticError):  # gettext tries the rule for plurals on a message that it lacks
            translation = self._catalogue.gettext(message)
        return self._usable(translation, message, message)

    def _usable(self, translation: str, english: str, template: str) -> str:
        """Return the translation, or the English if it has a broken mark or a placeholder that `template` lacks."""
        is_translated = english and translation != english  # An empty message finds the catalogue's heading.
        with suppress(ValueError):
            fits = is_translated and placeholders(translation) <= placeholders(template)
            if fits and keeps_marks(translation, template):
                return Translation(translation)
        return Translation(english.rpartition(CONTEXT_ENDS)[2])


class Translation(str):
    """A translated message, whose `format` writes numbers as the player's language does."""

    def format(self, *values: object, **named: object) -> str:
        return _spoken.vformat(self, values, named) if _spoken else super().format(*values, **named)


_spoken: Language | None = None  # This is None for English, which needs no catalogue.


def _(message: str) -> str:
    """Return a message in the player's language."""
    if _spoken:
        return _spoken.say(message)
    return message.rpartition(CONTEXT_ENDS)[2] if CONTEXT_ENDS in message else message


def pgettext(context: str, message: str) -> str:
    """Return a message in the player's language. The context tells which of its senses is meant."""
    return _spoken.say(NP_(context, message)) if _spoken else message


def ngettext(singular: str, plural: str, count: int) -> str:
    """Return the form of a message that the player's language uses for this count."""
    if _spoken:
        return _spoken.count(singular, plural, count)
    return singular if count == 1 else plural


def numeral(value: float, spec: str = ",") -> str:
    """Return a number as the player's language writes it: with its digits grouped, or by a `spec` such as ".0%"."""
    return _spoken.format_field(value, spec) if _spoken else format(value, spec)


def speak(code: str) -> None:
    """Make this the language of all messages from now on."""
    global _spoken
    _spoken = None if code == ENGLISH else _load(code)


def codes() -> list[str]:
    """Return the codes of the game's languages, with English first."""
    return [ENGLISH, *sorted(file.parents[1].name for file in CATALOGUES.glob(f"*/{COMPILED}"))]


def own_name(code: str) -> str:
    """Return what a language calls itself, such as Deutsch."""
    return "English" if code == ENGLISH else _load(code).say(OWN_NAME)


class Tag(NamedTuple):
    """The parts of a language's name, in small letters. The script and the region may be empty."""

    language: str
    script: str
    region: str


def read_tag(text: str) -> Tag:
    """Read a tag as systems and people write it: DE, pt-BR, zh_CN.UTF-8, zh-Hant-HK."""
    name = re.split(r"[.@]", text.strip().lower())[0]
    parts = TAG.match(name.replace("-", "_"))
    if not parts:
        return Tag("", "", "")
    tag = Tag(**parts.groupdict(""))
    if tag.language == "zh" and not tag.script:
        return tag._replace(script="hant" if tag.region in TRADITIONAL_CHINESE_REGIONS else "hans")
    return tag


def code_for(text: str) -> str | None:
    """Return the game's nearest language to a tag. It has the same script if one does, and then the same region."""
    wanted = read_tag(text)
    if wanted.language in ("c", "posix", ENGLISH):
        return ENGLISH

    def nearness(code: str) -> tuple[bool, bool, bool]:
        tag = read_tag(code)
        return tag.script == wanted.script, tag.region == wanted.region, not tag.region

    return max((code for code in codes() if read_tag(code).language == wanted.language), key=nearness, default=None)


def differ_in_script(first: str, second: str) -> bool:
    """Return whether two tags are known to be written differently, as Traditional and Simplified Chinese are."""
    scripts = {read_tag(first).script, read_tag(second).script} - {""}
    return len(scripts) > 1


@cache
def _load(code: str) -> Language:
    """Read a language's catalogue. If it is missing or damaged, the language speaks English."""
    try:
        with (CATALOGUES / code / COMPILED).open("rb") as file:
            return Language(gettext.GNUTranslations(file))
    except Exception:  # gettext has no one error for a damaged file
        return Language(gettext.NullTranslations())

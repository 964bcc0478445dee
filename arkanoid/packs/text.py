"""Text as people type it, and messages that point at the line where it is wrong."""

import os
import re
import string
import tomllib
from collections.abc import Collection
from pathlib import Path
from typing import Any

from arkanoid.language import _, ngettext
from arkanoid.packs.limits import MAX_FILE_BYTES, MAX_KEY_PARTS

_QUOTED_LENGTH = 40  # characters of the user's text that a message repeats
_CAPITALS = str.maketrans(string.ascii_lowercase, string.ascii_uppercase)  # str.upper would make SS of ß
_BOOLEAN_LINE = re.compile(r"(?im)^[ \t]*\w+[ \t]*=[ \t]*(?:true|false)\b")  # TOML itself refuses True and FALSE
_KEY_PART = r"""(?:[\w-]++|"(?:\\.|[^"\\\n])*+"?+|'[^'\n]*+'?+)"""
_LONG_TEXT = r"\'{3}(?s:.*?)(?:\'{3,5}|\Z)|\"{3}(?s:\\.?|[^\\])*?(?:\"{3,5}|\Z)"
_TOKEN = re.compile(
    rf"{_LONG_TEXT}|#.*|(?P<deep>(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{{MAX_KEY_PARTS}}}{_KEY_PART})|{_KEY_PART}"
)


class PackError(Exception):
    """Why levels cannot be read or saved: a sentence for each fault."""

    def __init__(self, *errors: str) -> None:
        super().__init__(*errors)
        self.errors = list(errors)

    def __str__(self) -> str:
        more = len(self.errors) - 1
        if not more:
            return self.errors[0]
        rest = ngettext(
            "(And {count} more: 'arkanoid check' lists them all.)",
            "(And {count} more: 'arkanoid check' lists them all.)",
            more,
        )
        return f"{self.errors[0]} {rest.format(count=more)}"


class TomlError(PackError):
    def __init__(self, path: Path, line: int | None, cause: str) -> None:
        super().__init__(fault(path, line, cause))
        self.cause = cause


def plain_name(path: Path | str) -> str:
    """A file's name or path as text that can be shown and stored, whatever bytes it has on disk."""
    return os.fsencode(path).decode(errors="replace")


def printable(text: str) -> str:
    """Control characters spelt out, so that a terminal shows them and does not obey them."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e]", lambda found: ascii(found[0])[1:-1], text)


def fault(path: Path, line: int | None, cause: str) -> str:
    sentence = _("{file}, line {line}: {cause}.") if line else _("{file}: {cause}.")
    return printable(sentence.format(file=plain_name(path), line=line, cause=cause))


def os_fault(path: Path, error: OSError) -> str:
    return fault(path, None, (error.strerror or str(error)).lower())


def too_large(path: Path, limit: int) -> str:
    return fault(path, None, _("the file is larger than the limit of {limit} MB").format(limit=limit // 10**6))


def quoted(value: object) -> str:
    text = repr(value)
    return text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "..."


def capitals(symbols: str) -> str:
    return symbols.translate(_CAPITALS)


def nearest(word: str, known: Collection[str]) -> str | None:
    from difflib import get_close_matches  # only a misspelling pays for the import

    return next(iter(get_close_matches(word[:_QUOTED_LENGTH], known, n=1, cutoff=0.7)), None)


def unknown(complaint: str, word: str, known: Collection[str], **values: str) -> str:
    """`complaint` is about {word}, and any other `values`."""
    guess = nearest(word, known)
    advice = (
        _("did you mean '{word}'?").format(word=guess)
        if guess
        else _("use one of {words}").format(words=", ".join(known))
    )
    return f"{complaint.format(word=quoted(word), **values)} ({advice})"


def read_bytes(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():  # a pipe would block for ever
            raise PackError(fault(path, None, _("this is not an ordinary file")))
        if path.stat().st_size > MAX_FILE_BYTES:
            raise PackError(too_large(path, MAX_FILE_BYTES))
        return path.read_bytes()
    except OSError as error:
        raise PackError(os_fault(path, error)) from error


def unify_line_ends(text: str) -> str:
    return re.sub(r"\r+\n|\r", "\n", text) if "\r" in text else text


def decode(content: bytes, path: Path) -> str:
    try:
        # UTF-16 without a byte-order mark is valid UTF-8 but for its zeros, which no text has.
        return unify_line_ends(content.replace(b"\0", b"\xff").decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise PackError(fault(path, line, _("the file is not UTF-8; save it again with that encoding"))) from error


def lower_booleans(text: str) -> str:
    return _BOOLEAN_LINE.sub(lambda line: line[0].lower(), text)


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    if deep := next((token for token in _TOKEN.finditer(text) if token["deep"]), None):
        cause = _("a dotted key has more parts than the limit of {limit}; text goes in straight quotes")
        raise TomlError(path, text.count("\n", 0, deep.start()) + 1, cause.format(limit=MAX_KEY_PARTS))
    try:
        return tomllib.loads(lower_booleans(text))
    except RecursionError as error:
        raise TomlError(path, None, _("brackets are nested too deeply")) from error
    except ValueError as error:
        cause, _at, place = str(error).partition(" (at ")
        lines = text.rstrip().split("\n")
        line = min(int(found[1]), len(lines)) if (found := re.match(r"line (\d+)", place)) else len(lines)
        cause = cause[:1].lower() + cause[1:]
        if "\xa0" in lines[line - 1]:
            cause = _("{cause}; it holds a no-break space, as pasted text often does").format(cause=cause)
        elif cause == "invalid value":
            cause = _("invalid value; text goes in straight quotes")
        elif cause == "cannot overwrite a value":
            cause = _("this key is given twice")
        elif "end of document" in place and ("'''" in cause or "unterminated" in cause):
            cause = _("the file ends before the closing quotes")
        cause = _("{text} is not valid TOML: {cause}").format(text=quoted(lines[line - 1].strip()), cause=cause)
        raise TomlError(path, line, cause) from error


def line_of(key: str, text: str) -> int:
    """The line of TOML `text` that sets `key`, or else its first."""
    found = re.search(rf"""(?im)^[ \t\[]*(?:\w+\.)?["']?{re.escape(key)}["']?[ \t]*[=.\]]""", text)
    return text.count("\n", 0, found.start()) + 1 if found else 1

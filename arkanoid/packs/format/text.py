"""This module reads text and TOML as people really save them, with any line ends and perhaps a byte-order mark."""

import re
import string
import tomllib
from pathlib import Path
from typing import Any

from arkanoid.language import _
from arkanoid.packs.format.errors import PackError, describe_error, describe_os_error, describe_too_large, quoted
from arkanoid.packs.format.limits import MAX_FILE_BYTES, MAX_KEY_PARTS

_CAPITALS = str.maketrans(string.ascii_lowercase, string.ascii_uppercase)
_BOOLEAN_LINE = re.compile(r"(?im)^[ \t]*\w+[ \t]*=[ \t]*(?:true|false)\b")
_NO_BREAK_SPACE = "\xa0"

# _TOKEN steps over strings and comments, so that the dots in a grid of bricks are not taken for a dotted key.
_KEY_PART = r"""(?:[\w-]++|"(?:\\.|[^"\\\n])*+"?+|'[^'\n]*+'?+)"""
_MULTILINE_STRING = r"\'{3}(?s:.*?)(?:\'{3,5}|\Z)|\"{3}(?s:\\.?|[^\\])*?(?:\"{3,5}|\Z)"
_OVERLONG_KEY = rf"(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{{MAX_KEY_PARTS}}}{_KEY_PART}"
_TOKEN = re.compile(rf"{_MULTILINE_STRING}|#.*|(?P<overlong_key>{_OVERLONG_KEY})|{_KEY_PART}")


class TomlError(PackError):
    """A text is not valid TOML. `cause` says why, without the file and the line."""

    def __init__(self, path: Path, line: int | None, cause: str) -> None:
        super().__init__(describe_error(path, line, cause))
        self.cause = cause


def read_bytes(path: Path) -> bytes:
    """Return the content of a file. Raise PackError if it cannot be read or is too large."""
    try:
        if path.exists() and not path.is_file():  # Reading a pipe would block for ever.
            raise PackError(describe_error(path, None, _("this is not an ordinary file")))
        if path.stat().st_size > MAX_FILE_BYTES:
            raise PackError(describe_too_large(path, MAX_FILE_BYTES))
        return path.read_bytes()
    except OSError as error:
        raise PackError(describe_os_error(path, error)) from error


def decode(content: bytes, path: Path) -> str:
    """Return a file's text with Unix line ends. Raise PackError if it is not UTF-8."""
    # UTF-16 without a byte-order mark would pass for UTF-8. Only its zero bytes betray it, so they are made invalid.
    content = content.replace(b"\0", b"\xff")
    try:
        return unify_line_ends(content.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        cause = _("the file is not UTF-8; save it again with that encoding")
        raise PackError(describe_error(path, line, cause)) from error


def unify_line_ends(text: str) -> str:
    """Return the text with every kind of line end turned into a line feed."""
    return re.sub(r"\r+\n|\r", "\n", text) if "\r" in text else text


def capitals(symbols: str) -> str:
    """Return the symbols with a to z in capitals. `str.upper` would not do, as it turns one ß into two letters."""
    return symbols.translate(_CAPITALS)


def lower_booleans(text: str) -> str:
    """Return TOML text with lines such as `Boss = True` in small letters, because TOML accepts only `true`."""
    return _BOOLEAN_LINE.sub(lambda line: line[0].lower(), text)


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    """Return the values in a TOML text. Raise TomlError, with advice on the common mistakes, if it is not valid."""
    _refuse_overlong_keys(text, path)
    try:
        return tomllib.loads(lower_booleans(text))
    except RecursionError as error:
        raise TomlError(path, None, _("there are too many brackets inside one another")) from error
    except ValueError as error:
        raise _explain_syntax_error(str(error), text, path) from error


def line_of(key: str, text: str) -> int:
    """Return the number of the line that sets `key` in a TOML text, or 1 if there is none."""
    found = re.search(rf"""(?im)^[ \t\[]*(?:\w+\.)?["']?{re.escape(key)}["']?[ \t]*[=.\]]""", text)
    return text.count("\n", 0, found.start()) + 1 if found else 1


def _refuse_overlong_keys(text: str, path: Path) -> None:
    """Raise TomlError if a dotted key has too many parts, since tomllib would take very long to read it."""
    for token in _TOKEN.finditer(text):
        if token["overlong_key"]:
            line = text.count("\n", 0, token.start()) + 1
            cause = _(
                "a key has too many parts with dots between them (the limit is {limit}); put text in straight quotes"
            )
            raise TomlError(path, line, cause.format(limit=MAX_KEY_PARTS))


def _explain_syntax_error(message: str, text: str, path: Path) -> TomlError:
    """Turn a message of tomllib, such as "Invalid value (at line 2, column 8)", into an error that quotes the line."""
    cause, _separator, position = message.partition(" (at ")
    lines = text.rstrip().split("\n")
    number = len(lines)
    if found := re.match(r"line (\d+)", position):
        number = min(int(found[1]), number)
    line = lines[number - 1]

    cause = cause[:1].lower() + cause[1:]
    if _NO_BREAK_SPACE in line:
        cause = _("{cause}; the line has a no-break space, so type its spaces again").format(cause=cause)
    elif cause == "invalid value":
        cause = _("invalid value; put text in straight quotes")
    elif cause == "cannot overwrite a value":
        cause = _("this key is used twice")
    elif "end of document" in position and ("'''" in cause or "unterminated" in cause):
        cause = _("the file ends before the closing quotes")
    cause = _("{text} is not valid TOML: {cause}").format(text=quoted(line.strip()), cause=cause)
    return TomlError(path, number, cause)

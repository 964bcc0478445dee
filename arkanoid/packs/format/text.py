"""Text as people save it."""

import re
import string
import tomllib
from pathlib import Path
from typing import Any

from arkanoid.language import _
from arkanoid.packs.format.errors import PackError, describe_error, describe_os_error, describe_too_large, quoted
from arkanoid.packs.format.limits import MAX_FILE_BYTES, MAX_KEY_PARTS

_CAPITALS = str.maketrans(string.ascii_lowercase, string.ascii_uppercase)  # str.upper would make SS of ß


_BOOLEAN_LINE = re.compile(r"(?im)^[ \t]*\w+[ \t]*=[ \t]*(?:true|false)\b")  # TOML itself refuses True and FALSE


_KEY_PART = r"""(?:[\w-]++|"(?:\\.|[^"\\\n])*+"?+|'[^'\n]*+'?+)"""


_LONG_TEXT = r"\'{3}(?s:.*?)(?:\'{3,5}|\Z)|\"{3}(?s:\\.?|[^\\])*?(?:\"{3,5}|\Z)"


_TOKEN = re.compile(
    rf"{_LONG_TEXT}|#.*|(?P<deep>(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{{MAX_KEY_PARTS}}}{_KEY_PART})|{_KEY_PART}"
)


class TomlError(PackError):
    def __init__(self, path: Path, line: int | None, cause: str) -> None:
        super().__init__(describe_error(path, line, cause))
        self.cause = cause


def capitals(symbols: str) -> str:
    return symbols.translate(_CAPITALS)


def read_bytes(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():  # a pipe would block for ever
            raise PackError(describe_error(path, None, _("this is not an ordinary file")))
        if path.stat().st_size > MAX_FILE_BYTES:
            raise PackError(describe_too_large(path, MAX_FILE_BYTES))
        return path.read_bytes()
    except OSError as error:
        raise PackError(describe_os_error(path, error)) from error


def unify_line_ends(text: str) -> str:
    return re.sub(r"\r+\n|\r", "\n", text) if "\r" in text else text


def decode(content: bytes, path: Path) -> str:
    try:
        # UTF-16 without a byte-order mark is valid UTF-8 but for its zeros, which no text has.
        return unify_line_ends(content.replace(b"\0", b"\xff").decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise PackError(
            describe_error(path, line, _("the file is not UTF-8; save it again with that encoding"))
        ) from error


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

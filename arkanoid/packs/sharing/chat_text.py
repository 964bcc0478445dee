"""This module turns a level into text for a chat message, and finds levels in text that has come through a chat.

A chat adds words, code fences and `>` marks. It also swaps straight quotes, spaces and dots for finer characters.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from arkanoid.game.state.levels.level import Level
from arkanoid.language import _
from arkanoid.packs.format.contents import LevelFile, Source, parse_file
from arkanoid.packs.format.errors import PackError, describe_too_large
from arkanoid.packs.format.level_file import KEYS_OF_ANY_VERSION
from arkanoid.packs.format.limits import MAX_FILE_BYTES
from arkanoid.packs.format.text import unify_line_ends
from arkanoid.packs.format.writing import LevelToWrite, level_file_text

_FENCE = "```"
_CURLY_SINGLES = "\u2018\u2019\u201a\u201b"
_CURLY_DOUBLES = "\u201c\u201d\u201e\u201f\u00ab\u00bb"
_FINE_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u202f"
_INVISIBLES = "\u200b\u2060\ufeff"

_PLAIN_SPACES = str.maketrans(dict.fromkeys(_FINE_SPACES, " ") | dict.fromkeys(_INVISIBLES, ""))
_STRAIGHT_QUOTES = str.maketrans(dict.fromkeys(_CURLY_SINGLES, "'") | dict.fromkeys(_CURLY_DOUBLES, '"'))
_PLAIN_SYMBOLS = _STRAIGHT_QUOTES | str.maketrans({"\N{HORIZONTAL ELLIPSIS}": "...", "\N{EM DASH}": "--"})
# In a name, these would be taken for a chat's damage. So they travel as TOML's escapes, such as \u00a0.
# A curly quote at the start of a name is one of them, because it could look like a part of three opening quotes.
_TO_ESCAPE = re.compile(f'[`{_FINE_SPACES}{_INVISIBLES}]|(?<= ")[{_CURLY_DOUBLES}]')

# These patterns are for text in which all quotes have been made straight.
_LEVEL_KEY = "|".join(sorted(KEYS_OF_ANY_VERSION))
_HEADER = r"\[\[ *levels *\]\]"
_TEXT = r"""(?P<long_quote>'{3}|"{3})|(?P<text>".*"|'.*')"""
# Words such as "fun = 100%" are not a statement. But a mistyped key or value must be one, or it would go unreported.
_STATEMENT = re.compile(rf"(?i){_HEADER}|\b\w{{1,20}} *= *(?:{_TEXT}|\d+(?![\w%])|true|false)|\b(?:{_LEVEL_KEY}) *=.*")
_SIGN_OF_LEVEL = re.compile(rf"(?i){_HEADER}|\b(?:{_LEVEL_KEY}) *=")
_COMMENT = re.compile(r" *#.*")
_MARGIN = re.compile(r"[\s>]*")  # indentation, and the marks of a quoted message


def level_as_text(level: Level) -> str:
    """Return a level as the text of a level file."""
    text = level_file_text([LevelToWrite(level)], "", None).decode()
    return _TO_ESCAPE.sub(lambda mark: f"\\u{ord(mark[0]):04x}", text)


def levels_in_text(text: str) -> list[Source]:
    """Return the levels in a pasted text. Raise PackError if there is none, or if any has an error."""
    path = Path(_("Pasted level"))  # This stands for a file's name: in errors, and for a level that has no name.
    if len(text) > MAX_FILE_BYTES:
        raise PackError(describe_too_large(path, MAX_FILE_BYTES))
    files = _read_unharmed(text, path) or [_read(piece, path) for piece in _mended_pieces(text)]
    if not files:
        raise PackError(_("There is no level to paste. Copy the whole text of a level, and try again."))
    return [Source(file, position) for file in files for position in range(len(file.levels))]


def _read_unharmed(text: str, path: Path) -> list[LevelFile]:
    """Read a text that is a level file just as it stands, or else return nothing."""
    with suppress(PackError):
        return [_read(text, path)]
    return []


def _read(text: str, path: Path) -> LevelFile:
    file = parse_file(text.encode(errors="replace"), path)
    if file.errors:
        raise PackError(*file.errors)
    return file


def _mended_pieces(text: str) -> list[str]:
    """Return the mended text of each code block that holds a level or, with no such block, that of the whole text."""
    text = unify_line_ends(text).translate(_PLAIN_SPACES)
    code_blocks = text.split(_FENCE)[1::2]
    return list(filter(None, map(_mended, code_blocks))) or list(filter(None, [_mended(text)]))


def _mended(text: str) -> str:
    """Return a text from its first statement to its last, without a chat's damage. Return "" if it has none.

    Any other line in between stays, so that a mistyped statement is reported and not lost.
    """
    first = _STATEMENT.search(text.translate(_STRAIGHT_QUOTES))
    if not (first and _SIGN_OF_LEVEL.search(text)):
        return ""
    line_start = text.rfind("\n", 0, first.start()) + 1
    margin = _margin(text[line_start : first.start()])
    lines = iter((margin + text[first.start() :]).split("\n"))
    mended: list[str] = []
    after_last: list[str] = []  # the lines since the latest statement
    for line in lines:
        margin = _margin(line)
        line = line.removeprefix(margin)
        statement = _STATEMENT.match(line.translate(_STRAIGHT_QUOTES))
        if not statement:
            after_last.append(line)
            continue
        mended += after_last
        after_last = []
        if quote := statement["long_quote"]:
            mended.append(statement[0] + _long_text(line[statement.end() :], lines, quote, margin.count(">")))
        else:
            comment = _COMMENT.match(line, statement.end())
            mended.append(_short_statement(line, statement) + (comment[0] if comment else ""))
    return "\n".join(mended) + "\n"


def _margin(line: str) -> str:
    found = _MARGIN.match(line)
    return found[0] if found else ""


def _short_statement(line: str, statement: re.Match[str]) -> str:
    """Return a statement of one line. The quotes around its text become straight, and curly ones inside it stay."""
    if not statement["text"]:
        return statement[0]
    start, end = statement.span("text")
    quote = statement["text"][0]
    inside = line[start + 1 : end - 1]
    inside = re.sub(rf"\\[{_CURLY_DOUBLES}]", r'\\"', inside)  # This was a straight quote, with TOML's escape.
    if line[start] == "\u00ab":  # French puts a space inside each of its quotes.
        inside = inside.strip()
    return line[:start] + quote + inside + quote


def _long_text(first_line: str, lines: Iterator[str], quote: str, quote_depth: int) -> str:
    """Take the lines of a grid or of clockwork, and return them up to and with the closing quotes.

    A `>` is also a charm, so only as many are taken off each line as its statement had.
    """
    marks = re.compile(rf"(?:\s*> ?){{0,{quote_depth}}}")
    rows = [first_line.translate(_PLAIN_SYMBOLS)]
    while quote not in rows[-1] and (line := next(lines, None)) is not None:
        rows.append(marks.sub("", line, count=1).translate(_PLAIN_SYMBOLS))
    text, closing_quote, _words_after = "\n".join(rows).partition(quote)
    return text + closing_quote

"""Text as people type it, and messages that point at the line where it is wrong."""

import os
import re
from collections.abc import Collection
from pathlib import Path

from arkanoid.language import _, ngettext

_QUOTED_LENGTH = 40  # characters of the user's text that a message repeats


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


def path_text(path: Path | str) -> str:
    """A file's name or path as text that can be shown and stored, whatever bytes it has on disk."""
    return os.fsencode(path).decode(errors="replace")


def printable(text: str) -> str:
    """Control characters spelt out, so that a terminal shows them and does not obey them."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e]", lambda found: ascii(found[0])[1:-1], text)


def describe_error(path: Path, line: int | None, cause: str) -> str:
    sentence = _("{file}, line {line}: {cause}.") if line else _("{file}: {cause}.")
    return printable(sentence.format(file=path_text(path), line=line, cause=cause))


def describe_os_error(path: Path, error: OSError) -> str:
    return describe_error(path, None, (error.strerror or str(error)).lower())


def describe_too_large(path: Path, limit: int) -> str:
    return describe_error(path, None, _("the file is larger than the limit of {limit} MB").format(limit=limit // 10**6))


def quoted(value: object) -> str:
    text = repr(value)
    return text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "..."


def closest_word(word: str, known: Collection[str]) -> str | None:
    from difflib import get_close_matches  # only a misspelling pays for the import

    return next(iter(get_close_matches(word[:_QUOTED_LENGTH], known, n=1, cutoff=0.7)), None)


def describe_unknown_word(complaint: str, word: str, known: Collection[str], **values: str) -> str:
    """`complaint` is about {word}, and any other `values`."""
    guess = closest_word(word, known)
    advice = (
        _("did you mean '{word}'?").format(word=guess)
        if guess
        else _("use one of {words}").format(words=", ".join(known))
    )
    return f"{complaint.format(word=quoted(word), **values)} ({advice})"

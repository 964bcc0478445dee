"""This module words the errors in files that people type. Each message names the file, the line and the cause."""

import os
import re
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path

from arkanoid.language import _, ngettext

_QUOTED_LENGTH = 40  # A message repeats at most this many characters of the user's text.
_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e]")


class PackError(Exception):
    """Levels cannot be read or saved. `errors` holds one sentence for each reason."""

    def __init__(self, *errors: str) -> None:
        super().__init__(*errors)
        self.errors = list(errors)

    def __str__(self) -> str:
        """Return the first error, and say how many more there are."""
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
    """Return a path or a file's name as text that can be shown and stored, whatever bytes it has on disk."""
    return os.fsencode(path).decode(errors="replace")


def printable(text: str) -> str:
    """Return the text with its control characters escaped, so that a terminal shows them and does not obey them."""
    return _CONTROL_CHARACTER.sub(lambda found: ascii(found[0]).strip("'"), text)


def quoted(value: object) -> str:
    """Return a value as a message shows it: text is in quotes, and anything long is cut short."""
    text = repr(value)
    if len(text) <= _QUOTED_LENGTH:
        return text
    return text[:_QUOTED_LENGTH] + "..."


def describe_error(path: Path, line: int | None, cause: str) -> str:
    """Return a sentence that names the file, the line if there is one, and the cause."""
    sentence = _("{file}, line {line}: {cause}.") if line else _("{file}: {cause}.")
    return printable(sentence.format(file=path_text(path), line=line, cause=cause))


def describe_os_error(path: Path, error: OSError) -> str:
    """Return a sentence that names the file and gives the system's reason, such as "permission denied"."""
    cause = error.strerror or str(error)
    return describe_error(path, None, cause.lower())


def describe_too_large(path: Path, limit: int) -> str:
    """Return a sentence that says that the file is larger than `limit` bytes."""
    cause = _("the file is too large (the limit is {limit} MB)")
    return describe_error(path, None, cause.format(limit=limit // 10**6))


def closest_word(word: str, known: Collection[str]) -> str | None:
    """Return the known word of which `word` is probably a misspelling, or None if none is close."""
    matches = get_close_matches(word[:_QUOTED_LENGTH], known, n=1, cutoff=0.7)
    return matches[0] if matches else None


def describe_unknown_word(complaint: str, word: str, known: Collection[str], **values: str) -> str:
    """Return the complaint about a word, followed by the closest known word or else a list of them all.

    The complaint is a template. Its field {word} is filled in here, and any other field from `values`.
    """
    if guess := closest_word(word, known):
        advice = _("did you mean '{word}'?").format(word=guess)
    else:
        advice = _("use one of {words}").format(words=", ".join(known))
    return f"{complaint.format(word=quoted(word), **values)} ({advice})"

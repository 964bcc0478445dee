"""Reading a stored file of any version as data of the present version, with nothing dropped or made up."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from arkanoid.language import _
from arkanoid.packs.format.errors import path_text, quoted
from arkanoid.store.migrations import Data, Step
from arkanoid.store.plain import from_plain, to_plain

T = TypeVar("T")


class Unusable(Exception):
    """This says why a file cannot be used, in a sentence with places for {file} and for any other values given."""

    def __init__(self, sentence: str, **values: object) -> None:
        super().__init__(sentence)
        self._sentence = sentence
        self._values = values

    def about(self, path: Path) -> str:
        """Return the sentence for the player, with the name of the file filled in."""
        return self._sentence.format(file=path_text(path.name), **self._values)


class TooNew(Unusable):
    """The file was written by a newer release, so it must not be taken for damaged."""

    def __init__(self) -> None:
        super().__init__(_("{file} is from a newer version of the game."))


def version_after(steps: list[Step]) -> int:
    """Return the present version of the format that has these steps of migration."""
    return len(steps) + 1


def upgraded(data: Data, version: int, steps: list[Step]) -> Data:
    """Bring data from a version up to the present one, changing it in place, and return it."""
    for step in steps[version - 1 :]:
        step(data)
    return data


def decode_json(content: bytes, steps: list[Step], shape: type[T]) -> T:
    """Read a JSON file of any version as a value of the class `shape`, which must have a field `version`.

    Raise Unusable if the file is damaged or too new.
    """
    try:
        data = msgspec.json.decode(content.decode("utf-8-sig"))
        version = data["version"]
        present_version = version_after(steps)
        if type(version) is not int or version < 1:
            raise Unusable(_("{file} is damaged."))
        if version > present_version:
            raise TooNew
        data["version"] = present_version
        value: T = from_plain(upgraded(data, version, steps), shape)
        # The conversion drops a field that it does not know, and gives a missing one its default. To notice either,
        # the value is turned back into data and compared with what was stored.
        understood = msgspec.json.decode(msgspec.json.encode(to_plain(value)))
        for difference in _differences(data, understood, is_older=version < present_version):
            raise Unusable(_("{file} is damaged ({cause})."), cause=difference)
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError) as error:
        raise Unusable(_("{file} is damaged.")) from error  # a step may trip in any way over data that no release wrote
    return value


def _differences(stored: Any, understood: Any, is_older: bool, name: str = "") -> Iterator[str]:
    """Yield a phrase for each way in which the stored data differs from what was understood of it.

    A file of an older version may lack a field that has a default. `name` is the key that this data is under.
    """
    if stored == understood:
        return
    if isinstance(stored, dict):
        yield from (_("the field {key} is unknown").format(key=quoted(key)) for key in stored if key not in understood)
        missing = [] if is_older else [key for key in understood if key not in stored]
        yield from (_("the field {key} is missing").format(key=quoted(key)) for key in missing)
        for key in stored:
            yield from _differences(stored[key], understood[key], is_older, key)
    elif isinstance(stored, list | tuple):
        # A named tuple is stored as a list, so its new fields are missing from the end.
        for item, read in zip(stored, understood[: len(stored)] if is_older else understood, strict=True):
            yield from _differences(item, read, is_older, name)
    else:
        yield _("the field {name} has a wrong value").format(name=quoted(name))

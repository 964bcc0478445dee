"""Reading a stored file of any version as today's data, with nothing dropped or made up on the way."""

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
    """What is wrong with a file, as a sentence about {file} and any other values given."""

    def __init__(self, sentence: str, **values: object) -> None:
        super().__init__(sentence)
        self._sentence, self._values = sentence, values

    def about(self, path: Path) -> str:
        return self._sentence.format(file=path_text(path.name), **self._values)


class TooNew(Unusable):
    def __init__(self) -> None:
        super().__init__(_("{file} is from a newer version of the game."))


def version_after(steps: list[Step]) -> int:
    return len(steps) + 1


def upgraded(data: Data, version: int, steps: list[Step]) -> Data:
    for step in steps[version - 1 :]:
        step(data)
    return data


def decode_json(content: bytes, steps: list[Step], shape: type[T]) -> T:
    """`shape` has a field `version`. Raises Unusable."""
    try:
        data = msgspec.json.decode(content.decode("utf-8-sig"))
        version, data["version"] = data["version"], version_after(steps)
        if type(version) is not int or version < 1:
            raise Unusable(_("{file} is damaged."))
        if version > data["version"]:
            raise TooNew
        value: T = from_plain(upgraded(data, version, steps), shape)
        # Alone, the conversion would drop a field that it does not know, and give a missing one its default.
        understood = msgspec.json.decode(msgspec.json.encode(to_plain(value)))
        for difference in _differences(data, understood, is_older=version < data["version"]):
            raise Unusable(_("{file} is damaged ({cause})."), cause=difference)
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError) as error:
        raise Unusable(_("{file} is damaged.")) from error  # a step may trip in any way over data that no release wrote
    return value


def _differences(stored: Any, understood: Any, is_older: bool, name: str = "") -> Iterator[str]:
    """Say how the stored data differs from what was read. An older file may lack a field that has a default."""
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

"""The rules' state as plain data, and back. msgspec does the work, but for four things:

- a row is stored as its key;
- a field made with `init=False` follows from the others, so it is left out and may change between releases;
- where there is a choice of subclass, as of mode or boss, its key from `saved_keys.py` is stored under "class";
- a field made with `metadata={"key": ...}` is stored under that key, so it can be renamed with no change of format.

Every other field is stored under its name. `formats.decode_json` refuses a field that it does not know, so a change
fails the tests of old saves until the field has its old key, or `upgrades.py` has a step.
"""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

import msgspec

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.kinds.pests import PESTS
from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.modes.match import Match
from arkanoid.game.state.kind import Kind
from arkanoid.game.state.world import Target
from arkanoid.store.saved_keys import saved_key

_TABLES: dict[type, Mapping[str, Kind]] = {
    table.row_type: table for table in (BRICKS, CHARMS, DIFFICULTIES, PESTS, UPGRADES)
}
_CHOICES = (Match, Target)


class _Field(NamedTuple):
    """One stored field of a class."""

    name: str
    key: str  # in the file
    hint: Any
    is_plain: bool


def to_plain(value: Any) -> Any:
    """Something that msgspec can encode."""
    if isinstance(value, Kind):
        return value.key
    if isinstance(value, list):
        return [to_plain(item) for item in value]
    if isinstance(value, dict):
        return {to_plain(key): to_plain(item) for key, item in value.items()}
    cls: type = type(value)
    if _is_plain(cls):
        return value
    data = {"class": saved_key(cls)} if issubclass(cls, _CHOICES) else {}
    for name, key, _hint, is_plain in _stored(cls):
        data[key] = getattr(value, name) if is_plain else to_plain(getattr(value, name))
    return data


def from_plain(data: Any, hint: Any) -> Any:
    """Data that does not fit raises ValueError, TypeError, LookupError or AttributeError."""
    if _is_plain(hint):
        return msgspec.convert(data, hint, str_keys=True)
    origin, inner = get_origin(hint), get_args(hint)
    if origin is list:
        return [from_plain(item, inner[0]) for item in msgspec.convert(data, list)]
    if origin is dict:
        return {from_plain(_key(key, inner[0]), inner[0]): from_plain(item, inner[1]) for key, item in data.items()}
    if origin is UnionType:  # with None
        return None if data is None else from_plain(data, inner[0])
    if hint in _TABLES:
        return _TABLES[hint][data]
    cls = {saved_key(choice): choice for choice in _subclasses(hint)}[data["class"]] if hint in _CHOICES else hint
    return cls(**{field.name: from_plain(data[field.key], field.hint) for field in _stored(cls) if field.key in data})


def _key(text: str, hint: type) -> str | int:
    return int(text) if hint is int else text


@cache
def _stored(cls: type) -> list[_Field]:
    """Return the fields to store. They are worked out once, as there may be thousands of bricks to save in a frame."""
    hints = get_type_hints(cls, include_extras=True)
    return [
        _Field(field.name, field.metadata.get("key", field.name), hints[field.name], _is_plain(hints[field.name]))
        for field in fields(cls)
        if field.init
    ]


@cache
def _is_plain(hint: Any) -> bool:
    if not (isinstance(hint, type) and is_dataclass(hint)):
        return all(map(_is_plain, get_args(hint)))
    if issubclass(hint, (Kind, *_CHOICES)) or not all(field.init for field in fields(hint)):
        return False
    return all(field.is_plain and field.key == field.name for field in _stored(hint))


def _subclasses(cls: type) -> Iterator[type]:
    child: type
    for child in cls.__subclasses__():
        yield child
        yield from _subclasses(child)

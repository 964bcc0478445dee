"""Turning the game's state into plain data that JSON can hold, and back again.

msgspec does most of the work. This module adds four rules:

- A row of a table, such as a kind of brick, is stored as its key.
- A field with `init=False` follows from the others. It is left out, and so may change between releases.
- Where there is a choice of subclass, as for a mode or a boss, its key from `saved_keys.py` is stored under "class".
- A field with `metadata={"key": ...}` is stored under that key, so it can be renamed without a change of format.

Every other field is stored under its name. `formats.decode_json` refuses a field that it does not know. So after a
field is renamed, the tests of old saves fail until it is given its old key, or `migrations/` is given a step.
"""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

import msgspec

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.characters import CHARACTERS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.kinds.pests import PESTS
from arkanoid.game.kinds.rules import RULES
from arkanoid.game.kinds.tiers import TIERS
from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.modes.match import Match
from arkanoid.game.state.kind import Kind
from arkanoid.game.state.levels.level import Difficulty
from arkanoid.game.state.world import Target
from arkanoid.store.saved_keys import saved_key

_TABLES: dict[type, Mapping[str, Kind]] = {
    table.row_type: table for table in (BRICKS, CHARACTERS, CHARMS, PESTS, RULES, UPGRADES)
}
_TABLES[Difficulty] = DIFFICULTIES | {tier.key: tier for tier in TIERS.values()}
_BASE_CLASSES = (Match, Target)  # a value of one of these is stored with the key of its subclass


class _Field(NamedTuple):
    """This describes one stored field of a class."""

    name: str
    key: str  # in the file
    hint: Any  # its type
    is_plain: bool  # whether msgspec can deal with it alone


def to_plain(value: Any) -> Any:
    """Return a value in a form that msgspec can encode."""
    if isinstance(value, Kind):
        return value.key
    if type(value) in (list, tuple):  # not a named tuple, which msgspec can encode
        return [to_plain(item) for item in value]
    if isinstance(value, dict):
        return {to_plain(key): to_plain(item) for key, item in value.items()}
    cls: type = type(value)
    if _is_plain(cls):
        return value
    data = {"class": saved_key(cls)} if issubclass(cls, _BASE_CLASSES) else {}
    for field in _stored_fields(cls):
        item = getattr(value, field.name)
        data[field.key] = item if field.is_plain else to_plain(item)
    return data


def from_plain(data: Any, hint: Any) -> Any:
    """Build a value of the type `hint` from plain data.

    Data that does not fit the type raises ValueError, TypeError, LookupError or AttributeError.
    """
    if _is_plain(hint):
        return msgspec.convert(data, hint, str_keys=True)
    origin = get_origin(hint)
    if origin in (list, tuple):  # only of the form `tuple[X, ...]`
        item_hint = get_args(hint)[0]
        return origin(from_plain(item, item_hint) for item in msgspec.convert(data, list))
    if origin is dict:
        key_hint, item_hint = get_args(hint)
        return {_key_from_plain(key, key_hint): from_plain(item, item_hint) for key, item in data.items()}
    if origin is UnionType:  # only of the form `X | None`
        return None if data is None else from_plain(data, get_args(hint)[0])
    if hint in _TABLES:
        return _TABLES[hint][data]
    cls = hint
    if hint in _BASE_CLASSES:
        subclass_by_key = {saved_key(subclass): subclass for subclass in _subclasses(hint)}
        cls = subclass_by_key[data["class"]]
    given = [field for field in _stored_fields(cls) if field.key in data]
    return cls(**{field.name: from_plain(data[field.key], field.hint) for field in given})


def _key_from_plain(text: str, hint: type) -> Any:
    """Build a dictionary's key. In JSON every key is text, even one that was a number."""
    return int(text) if hint is int else from_plain(text, hint)


@cache
def _stored_fields(cls: type) -> list[_Field]:
    """Return the fields to store. They are worked out once, as there may be thousands of bricks to save in a frame."""
    hints = get_type_hints(cls, include_extras=True)
    return [
        _Field(field.name, field.metadata.get("key", field.name), hints[field.name], _is_plain(hints[field.name]))
        for field in fields(cls)
        if field.init
    ]


@cache
def _is_plain(hint: Any) -> bool:
    """Return whether msgspec can convert a type alone, because none of this module's rules applies anywhere in it."""
    if not (isinstance(hint, type) and is_dataclass(hint)):
        return all(map(_is_plain, get_args(hint)))
    if issubclass(hint, (Kind, *_BASE_CLASSES)) or not all(field.init for field in fields(hint)):
        return False
    return all(field.is_plain and field.key == field.name for field in _stored_fields(hint))


def _subclasses(cls: type) -> Iterator[type]:
    """Yield all the subclasses of a class, at any depth."""
    child: type
    for child in cls.__subclasses__():
        yield child
        yield from _subclasses(child)

"""The rules' state as plain data, and back. msgspec does the work, but for three things:

- a row is stored as its key;
- a field made with `init=False` follows from the others, so it is left out and may change between releases;
- where there is a choice of subclass, as of mode or boss, its name is stored under "class".

Every other field is part of the format. `formats.decode_json` refuses data that differs from it, so changing one fails
the tests of old saves until `upgrades.py` has the step.
"""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

import msgspec

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.kinds.pests import PESTS
from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.modes.match import Match
from arkanoid.game.state.kind import Kind
from arkanoid.game.state.world import Target

_TABLES: dict[type, Mapping[str, Kind]] = {
    table.row_type: table for table in (BRICKS, CHARMS, DIFFICULTIES, PESTS, UPGRADES)
}
_CHOICES = (Match, Target)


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
    tag, plain, others = _layout(cls)
    return tag | {name: getattr(value, name) for name in plain} | {n: to_plain(getattr(value, n)) for n in others}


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
    cls = {choice.__name__: choice for choice in _subclasses(hint)}[data["class"]] if hint in _CHOICES else hint
    return cls(**{name: from_plain(data[name], kind) for name, kind in _stored(cls).items() if name in data})


def _key(text: str, hint: type) -> str | int:
    return int(text) if hint is int else text


@cache
def _stored(cls: type) -> dict[str, Any]:
    hints = get_type_hints(cls, include_extras=True)
    return {field.name: hints[field.name] for field in fields(cls) if field.init}


@cache
def _layout(cls: type) -> tuple[dict[str, Any], list[str], list[str]]:
    """Worked out once, as there may be thousands of bricks to save within a frame."""
    plain = [name for name, hint in _stored(cls).items() if _is_plain(hint)]
    tag = {"class": cls.__name__} if issubclass(cls, _CHOICES) else {}
    return tag, plain, [name for name in _stored(cls) if name not in plain]


@cache
def _is_plain(hint: Any) -> bool:
    if not (isinstance(hint, type) and is_dataclass(hint)):
        return all(map(_is_plain, get_args(hint)))
    ours = issubclass(hint, (Kind, *_CHOICES)) or not all(field.init for field in fields(hint))
    return not ours and all(map(_is_plain, _stored(hint).values()))


def _subclasses(cls: type) -> Iterator[type]:
    child: type
    for child in cls.__subclasses__():
        yield child
        yield from _subclasses(child)

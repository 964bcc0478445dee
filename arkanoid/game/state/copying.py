"""Copying state, quickly enough to do in play. `deepcopy` is slow, and would copy every brick."""

from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, TypeVar, cast

T = TypeVar("T")


def copied(value: T) -> T:
    """Lists, dicts and dataclasses are copied, unless they are frozen. All else must be immutable, and is shared."""
    thing: Any = value
    cls: Any = type(value)
    if cls is list:
        return cast(T, [item if type(item) in _shared else copied(item) for item in thing])
    if cls is dict:
        return cast(T, {key: copied(item) for key, item in thing.items()})
    if not (names := _mutable_fields(cls)):
        _shared.add(cls)
        return value
    twin: T = object.__new__(cls)
    for name in names:
        item = getattr(value, name)
        setattr(twin, name, item if type(item) in _shared else copied(item))
    return twin


_shared: set[type] = set()  # learnt as they are met, to spare a call for each number and brick


@cache
def _mutable_fields(cls: Any) -> tuple[str, ...]:
    frozen = getattr(getattr(cls, "__dataclass_params__", None), "frozen", True)
    return tuple(field.name for field in fields(cls)) if is_dataclass(cls) and not frozen else ()

"""Copying the state quickly enough to do it during play. `deepcopy` is too slow, and would copy every brick."""

from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, TypeVar, cast

T = TypeVar("T")

# The types that were found to need no copying. Looking here first saves a call for every number and brick.
_immutable_types: set[type] = set()


def copied(value: T) -> T:
    """Return a deep copy of lists, dicts, and dataclasses that are not frozen.

    Anything else must be immutable, because the copy shares it with the original.
    """
    original: Any = value
    cls: Any = type(value)
    if cls is list:
        return cast(T, [item if type(item) in _immutable_types else copied(item) for item in original])
    if cls is dict:
        return cast(T, {key: copied(item) for key, item in original.items()})
    names = _mutable_fields(cls)
    if not names:
        _immutable_types.add(cls)
        return value
    copy: T = object.__new__(cls)  # `__init__` would not take the fields that have `init=False`
    for name in names:
        item = getattr(value, name)
        setattr(copy, name, item if type(item) in _immutable_types else copied(item))
    return copy


@cache
def _mutable_fields(cls: Any) -> tuple[str, ...]:
    """Return the names of a class's fields, or none unless it is a dataclass that is not frozen."""
    is_frozen = getattr(getattr(cls, "__dataclass_params__", None), "frozen", True)
    if is_frozen or not is_dataclass(cls):
        return ()
    return tuple(field.name for field in fields(cls))

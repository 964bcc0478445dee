"""What a step of a migration is, and the changes of keys that steps often make."""

from collections.abc import Callable
from typing import Any

Data = dict[str, Any]  # a stored file, or a part of one, as JSON gives it
Step = Callable[[Data], None]


def rename(data: Data, **old_to_new: str) -> None:
    """Give some keys new names. Each keyword is an old name, and its value is the new one."""
    for old, new in old_to_new.items():
        data[new] = data.pop(old)


def take(data: Data, **old_to_new: str) -> Data:
    """Remove some keys, and return their values under new names. Each keyword is an old name."""
    return {new: data.pop(old) for old, new in old_to_new.items()}

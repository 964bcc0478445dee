"""A limit on the time that one frame spends making pictures and lines, of which a new screen can need a hundred."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager


class SpentError(Exception):
    """What has been made is kept, so the same painting gets further on the next frame."""


class Allowance:
    def __init__(self) -> None:
        self._until = math.inf

    @contextmanager
    def of(self, seconds: float) -> Iterator[None]:
        self._until = time.perf_counter() + seconds
        try:
            yield
        finally:
            self._until = math.inf

    def check(self) -> None:
        if time.perf_counter() > self._until:
            raise SpentError

"""Puts off compiling Arcade's own shaders until something draws with them, which the game never does.

This is needed under OpenGL ES 3.1, as on a Raspberry Pi. Some of them do not compile there, so no window would open.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from arcade import ArcadeContext
from arcade.gl import Program


class _LateProgram:
    """A stand-in for a shader program, which compiles it when it is first drawn with."""

    def __init__(self, compile: Callable[[], Program]) -> None:
        self._compile = compile
        self._program: Program | None = None
        self._uniforms: dict[str, Any] = {}

    def __setitem__(self, name: str, value: Any) -> None:
        """Set a uniform, or remember it until the program has been compiled."""
        if self._program:
            self._program[name] = value
        else:
            self._uniforms[name] = value

    def __getattr__(self, name: str) -> Any:
        if not self._program:
            self._program = self._compile()
            for uniform, value in self._uniforms.items():
                self._program[uniform] = value
        return getattr(self._program, name)


@contextmanager
def late_shaders() -> Iterator[None]:
    """Give Arcade a stand-in for each program that it loads in this block. It loads sixteen for a new window."""
    load: Any = ArcadeContext.load_program
    ArcadeContext.load_program = lambda ctx, **files: _LateProgram(partial(load, ctx, **files))  # type: ignore[method-assign, assignment]
    try:
        yield
    finally:
        ArcadeContext.load_program = load  # type: ignore[method-assign]

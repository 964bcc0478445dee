"""Time and memory that Arcade, the graphics driver and the C library would spend on nothing."""

import ctypes
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from arcade import ArcadeContext
from arcade.gl import Program
from pyglet import gl


class _LateProgram:
    """Stands for a shader program, and compiles it when it is first drawn with."""

    def __init__(self, compile: Callable[[], Program]) -> None:
        self._compile = compile
        self._program: Program | None = None
        self._uniforms: dict[str, Any] = {}

    def __setitem__(self, name: str, value: Any) -> None:
        (self._program or self._uniforms)[name] = value

    def __getattr__(self, name: str) -> Any:
        if not self._program:
            self._program = self._compile()
            for uniform, value in self._uniforms.items():
                self._program[uniform] = value
        return getattr(self._program, name)


@contextmanager
def late_shaders() -> Iterator[None]:
    """Arcade 3.3 compiles sixteen programs for each new window, and the game draws with none of them."""
    load: Any = ArcadeContext.load_program
    ArcadeContext.load_program = lambda ctx, **files: _LateProgram(partial(load, ctx, **files))  # type: ignore[method-assign, assignment]
    try:
        yield
    finally:
        ArcadeContext.load_program = load  # type: ignore[method-assign]


def release_spare_memory(ctx: ArcadeContext) -> None:
    """For when loading is over. Mesa's shader compiler holds 7 MB, and comes back if it is needed."""
    if "GL_ARB_ES2_compatibility" in ctx.extensions:
        gl.glReleaseShaderCompiler()
    if sys.platform == "linux":
        with suppress(AttributeError):  # only glibc keeps what has been freed
            ctypes.CDLL(None).malloc_trim(0)

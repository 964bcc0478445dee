"""What a frozen build must never be: too large, or the carrier of a graphics driver. `build.spec` enforces both."""

import re
from collections.abc import Iterable
from pathlib import Path

MIB = 1 << 20
LARGEST_MIB = 24
DRIVER_NAME = re.compile(r"opengl32|(lib)?(gallium|glapi|osmesa)|lib(GL|GLX|EGL|GLESv2|GLdispatch)[._]", re.IGNORECASE)
# Whatever its name, a driver holds one of these: a function that makes a context, or a part of Mesa.
DRIVER_CONTENT = re.compile(rb"(wgl|glX|egl|Drv)CreateContext|_glapi_|llvmpipe")


def has_driver_name(file: str | Path) -> bool:
    return bool(DRIVER_NAME.match(Path(file).name))


def refuse_graphics_drivers(files: Iterable[str]) -> None:
    """Stop the build if one of these libraries is a graphics driver. It would be loaded in place of the player's."""
    for file in files:
        if DRIVER_CONTENT.search(Path(file).read_bytes()):
            raise SystemExit(f"{file} is a graphics driver, and must not be in the build: leave it out in build.spec.")


def refuse_if_too_large(program: Path) -> None:
    """Stop the build and delete the program if it is over the limit."""
    size = program.stat().st_size
    if size > LARGEST_MIB * MIB:
        program.unlink()
        raise SystemExit(f"{program.name} would be {size / MIB:.1f} MiB, and the limit is {LARGEST_MIB} MiB.")

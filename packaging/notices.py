"""The licence notices of everything in a frozen build, gathered from what was really bundled."""

import platform
import re
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import Any

LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
# Parts of the packages below whose notices those packages leave out.
INSIDE_PACKAGES = {
    "Liberation Sans (in arcade)": (
        "Digitized data copyright (c) 2010 Google Corporation.\nCopyright (c) 2012 Red Hat, Inc.\n"
        "Licensed under the SIL Open Font License, Version 1.1, whose text is under fontpkg-spectral."
    ),
    "SDL_GameControllerDB (in arcade and pyglet)": "By the SDL community, under the zlib licence.",
}


def notices(analysis: Any) -> str:
    """Return the text of all notices for a PyInstaller `analysis`. A package with no licence text stops the build."""
    sections = [_python(), *_packages(analysis), *INSIDE_PACKAGES.items(), *_system_libraries(analysis)]
    heading = "This build of Hourbreak includes the following work by others.\n"
    return heading + "".join(f"\n\n{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}\n" for title, text in sections)


def _python() -> tuple[str, str]:
    """Return the title and the text of Python's own licence."""
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return f"Python {platform.python_version()}", Path(folder, "LICENSE.txt").read_text("utf-8")


def _packages(analysis: Any) -> Iterator[tuple[str, str]]:
    """Yield the title and the licence text of each package that has a module or a library in the build."""
    owners = metadata.packages_distributions()
    modules = {re.split(r"[./\\]", name)[0] for name, _, _ in analysis.pure + analysis.binaries}
    names = {name for module in modules for name in owners.get(module, [])} - {"arkanoid"}
    for name in sorted(names | {"pyinstaller"}, key=str.lower):  # PyInstaller's bootloader starts the program
        package = metadata.distribution(name)
        metadata_files = [file for file in package.files or [] if file.parts[0].endswith(".dist-info")]
        files = [file for file in metadata_files if LICENCE_FILE.match(file.name)]
        text = "\n\n".join(file.read_text("utf-8") for file in files) or package.metadata["License"]
        if not text:
            raise SystemExit(f"{name} is in the build but has no licence text: leave it out in build.spec.")
        yield f"{package.name} {package.version}", text


def _system_libraries(analysis: Any) -> Iterator[tuple[str, str]]:
    """Yield the notice of libffi, the only system library in a build, from where Debian and Ubuntu keep it."""
    if any(name.startswith("libffi.so") for name, _, _ in analysis.binaries):
        for file in sorted(Path("/usr/share/doc").glob("libffi[0-9]*/copyright"))[-1:]:
            yield "libffi", file.read_text("utf-8")

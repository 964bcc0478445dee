"""Which font draws a character."""

import os
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

import arcade.resources
import fontpkg_spectral
import platformdirs
import uharfbuzz as hb

EM = 1000  # every font is measured in these parts of its size
OWN_FONTS = {
    False: fontpkg_spectral.ROOT / "files" / "Spectral-Medium.ttf",
    True: fontpkg_spectral.ROOT / "files" / "Spectral-Bold.ttf",
}
# Names of levels and players come in any script. This font ships with the game, and the system may have the rest.
SPARE_FONT = arcade.resources.SYSTEM_PATH / "fonts" / "ttf" / "Liberation" / "Liberation_Sans_Bold.ttf"
SYSTEM_FONTS = (
    *("DejaVuSans.ttf", "NotoSansCJK-Regular.ttc", "DroidSansFallbackFull.ttf"),
    *("segoeui.ttf", "msyh.ttc", "malgun.ttf", "Nirmala.ttf", "Nirmala.ttc", "Arial Unicode.ttf"),
)


def own_font(bold: bool) -> hb.Font:
    return _open(OWN_FONTS[bold])


@lru_cache(maxsize=4096)
def font_for(character: str, bold: bool) -> hb.Font:
    """Where no font has it, the game's own draws its sign for a missing character."""
    return next((font for font in _fonts(bold) if font.get_nominal_glyph(ord(character))), own_font(bold))


def _fonts(bold: bool) -> Iterator[hb.Font]:
    yield own_font(bold)
    yield _open(SPARE_FONT)
    yield from map(_open, _system_fonts())


@cache
def _system_fonts() -> list[Path]:
    found = {file.name.lower(): file for folder in _system_folders() for file in Path(folder).rglob("*")}
    files = (found.get(name.lower()) for name in SYSTEM_FONTS)
    return [file for file in files if file and os.access(file, os.R_OK)]


def _system_folders() -> list[str]:
    if sys.platform == "win32":
        return [os.path.expandvars("%WINDIR%/Fonts")]
    if sys.platform == "darwin":
        return ["/System/Library/Fonts", "/Library/Fonts", f"{Path.home()}/Library/Fonts"]
    return [*platformdirs.site_data_dir("fonts", multipath=True).split(os.pathsep), platformdirs.user_data_dir("fonts")]


@cache
def _open(file: Path) -> hb.Font:
    font = hb.Font(hb.Face(hb.Blob.from_file_path(file)))
    font.scale = EM, EM
    return font

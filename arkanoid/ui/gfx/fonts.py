"""This module finds a font for each character, since the names of levels and players come in any script.

It must not import Arcade, because the language is chosen before the window opens.
"""

import os
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import fontpkg_spectral
import platformdirs
import uharfbuzz as hb

EM = 1000  # every font is measured in thousandths of its size
# The game's own font is tried first. The key is whether it is bold.
OWN_FONTS = {
    False: fontpkg_spectral.ROOT / "files" / "Spectral-Medium.ttf",
    True: fontpkg_spectral.ROOT / "files" / "Spectral-Bold.ttf",
}
# This font is tried second. Arcade ships it.
ARCADE_FONT = "resources/system/fonts/ttf/Liberation/Liberation_Sans_Bold.ttf"
CHINESE_FONTS = (
    "NotoSansCJK-Regular.ttc",
    "NotoSansCJK-VF.ttc",
    "NotoSansCJK-VF.otf.ttc",
    "NotoSansCJKsc-Regular.otf",
    "NotoSansSC-Regular.otf",
    "NotoSansSC-Regular.ttf",
    "SourceHanSans-Regular.ttc",
    "SourceHanSansCN-Regular.otf",
    "msyh.ttc",
    "msyh.ttf",
    "simsun.ttc",
    "Hiragino Sans GB.ttc",
    "PingFang.ttc",
    "STHeiti Medium.ttc",
    "wqy-microhei.ttc",
    "wqy-zenhei.ttc",
    "DroidSansFallbackFull.ttf",
    "DroidSansFallback.ttf",
    "NotoSerifCJK-Regular.ttc",
)
# Those of these that the system has are tried last, in this order.
SYSTEM_FONTS = (
    "DejaVuSans.ttf",
    "segoeui.ttf",
    *CHINESE_FONTS,
    "malgun.ttf",
    "Nirmala.ttf",
    "Nirmala.ttc",
    "Arial Unicode.ttf",
)
BOLD_FILES = {"NotoSansCJK-Regular.ttc": "NotoSansCJK-Bold.ttc", "msyh.ttc": "msyhbd.ttc"}
REGULAR_WEIGHT = 400
BOLD_WEIGHT = 700


def own_font(bold: bool) -> hb.Font:
    """Return the game's own font."""
    return _open_font(OWN_FONTS[bold], bold)


@lru_cache(maxsize=4096)
def font_for(character: str, bold: bool) -> hb.Font:
    """Return the first font that has this character. If none has, the game's own will show that it is missing."""
    for font in _fonts_to_try(bold):
        if font.get_nominal_glyph(ord(character)):
            return font
    return own_font(bold)


def can_draw(text: str) -> bool:
    """Return whether every character of the text is in some font."""
    return all(font_for(character, False).get_nominal_glyph(ord(character)) for character in text)


def _fonts_to_try(bold: bool) -> Iterator[hb.Font]:
    """Yield the fonts, best first. Each is opened only when it is reached, so the system is seldom searched."""
    yield own_font(bold)
    yield _open_font(_arcade_font(), bold)
    for regular_name in SYSTEM_FONTS:
        names = [regular_name]
        if bold and regular_name in BOLD_FILES:
            names.insert(0, BOLD_FILES[regular_name])
        for name in names:
            if file := _system_fonts().get(name.lower()):
                yield _open_font(file, bold)


@cache
def _arcade_font() -> Path:
    """Return the path of the font that Arcade ships, without importing Arcade."""
    arcade = find_spec("arcade")
    assert arcade and arcade.origin
    return Path(arcade.origin).parent / ARCADE_FONT


@cache
def _system_fonts() -> dict[str, Path]:
    """Return those of the listed font files that the system has and that can be read, by name in lower case."""
    wanted = {name.lower() for name in (*SYSTEM_FONTS, *BOLD_FILES.values())}
    files: list[Path] = []
    for top_folder in _system_folders():
        for folder, _subfolders, names in os.walk(top_folder):
            files += [Path(folder, name) for name in names if name.lower() in wanted]
    return {file.name.lower(): file for file in files if os.access(file, os.R_OK) and file.stat().st_size}


def _system_folders() -> list[str]:
    """Return the folders in which this operating system keeps fonts."""
    if sys.platform == "win32":
        return [os.path.expandvars(path) for path in ("%WINDIR%/Fonts", "%LOCALAPPDATA%/Microsoft/Windows/Fonts")]
    if sys.platform == "darwin":
        return ["/System/Library/Fonts", "/Library/Fonts", f"{Path.home()}/Library/Fonts"]
    shared = platformdirs.site_data_dir("fonts", multipath=True).split(os.pathsep)
    return [*shared, platformdirs.user_data_dir("fonts"), f"{Path.home()}/.fonts"]


@cache
def _open_font(file: Path, bold: bool) -> hb.Font:
    """Open the most suitable face in a font file. The file is mapped, so only the glyphs that are drawn take memory."""
    blob = hb.Blob.from_file_path(file)
    faces = [hb.Face(blob, index) for index in range(hb.Face(blob).count or 1)]
    font = hb.Font(max(faces, key=lambda face: _suitability(face, bold)))
    font.scale = EM, EM
    font.set_variations({"wght": BOLD_WEIGHT if bold else REGULAR_WEIGHT})  # a variable font may start at its thinnest
    return font


def _suitability(face: hb.Face, bold: bool) -> tuple[bool, bool]:
    """Return a key that ranks the faces in one font file: Simplified Chinese first, and then the right weight.

    A file may have a face for each weight, or for each region, since regions draw some characters differently.
    """
    name_words = set((face.get_name(hb.OTNameIdPredefined.FULL_NAME) or "").split())
    is_simplified_chinese = "SC" in name_words
    is_bold = bool(name_words & {"Bold", "Semibold", "W6"})
    return is_simplified_chinese, is_bold == bold

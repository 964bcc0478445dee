"""Which font draws a character. This does not import Arcade, as the language is chosen before the window opens."""

import os
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import fontpkg_spectral
import platformdirs
import uharfbuzz as hb

EM = 1000  # every font is measured in these parts of its size
OWN_FONTS = {
    False: fontpkg_spectral.ROOT / "files" / "Spectral-Medium.ttf",
    True: fontpkg_spectral.ROOT / "files" / "Spectral-Bold.ttf",
}
# Names of levels and players come in any script. This font ships in Arcade, and the system may have the rest.
SPARE_FONT = "resources/system/fonts/ttf/Liberation/Liberation_Sans_Bold.ttf"
CHINESE_FONTS = (
    *("NotoSansCJK-Regular.ttc", "NotoSansCJK-VF.ttc", "NotoSansCJK-VF.otf.ttc", "NotoSansCJKsc-Regular.otf"),
    *("NotoSansSC-Regular.otf", "NotoSansSC-Regular.ttf", "SourceHanSans-Regular.ttc", "SourceHanSansCN-Regular.otf"),
    *("msyh.ttc", "msyh.ttf", "simsun.ttc", "Hiragino Sans GB.ttc", "PingFang.ttc", "STHeiti Medium.ttc"),
    *("wqy-microhei.ttc", "wqy-zenhei.ttc", "DroidSansFallbackFull.ttf", "DroidSansFallback.ttf"),
    "NotoSerifCJK-Regular.ttc",
)
SYSTEM_FONTS = (
    *("DejaVuSans.ttf", "segoeui.ttf", *CHINESE_FONTS),
    *("malgun.ttf", "Nirmala.ttf", "Nirmala.ttc", "Arial Unicode.ttf"),
)
BOLD_FILES = {"NotoSansCJK-Regular.ttc": "NotoSansCJK-Bold.ttc", "msyh.ttc": "msyhbd.ttc"}
WEIGHTS = {False: 400, True: 700}


def own_font(bold: bool) -> hb.Font:
    return _open(OWN_FONTS[bold], bold)


@lru_cache(maxsize=4096)
def font_for(character: str, bold: bool) -> hb.Font:
    """Where no font has it, the game's own draws its sign for a missing character."""
    return next((font for font in _fonts(bold) if font.get_nominal_glyph(ord(character))), own_font(bold))


def can_draw(text: str) -> bool:
    return all(font_for(character, False).get_nominal_glyph(ord(character)) for character in text)


def _fonts(bold: bool) -> Iterator[hb.Font]:
    yield own_font(bold)
    yield _open(_spare_font(), bold)
    for name in SYSTEM_FONTS:
        for wanted in (BOLD_FILES.get(name, name), name) if bold else (name,):
            if file := _system_fonts().get(wanted.lower()):
                yield _open(file, bold)


@cache
def _spare_font() -> Path:
    arcade = find_spec("arcade")
    assert arcade and arcade.origin
    return Path(arcade.origin).parent / SPARE_FONT


@cache
def _system_fonts() -> dict[str, Path]:
    """Those of the listed files that the system has, by their names in lower case."""
    wanted = {name.lower() for name in (*SYSTEM_FONTS, *BOLD_FILES.values())}
    places = (place for folder in _system_folders() for place in os.walk(folder))
    files = (Path(folder, name) for folder, _folders, names in places for name in names if name.lower() in wanted)
    return {file.name.lower(): file for file in files if os.access(file, os.R_OK) and file.stat().st_size}


def _system_folders() -> list[str]:
    if sys.platform == "win32":
        return [os.path.expandvars(path) for path in ("%WINDIR%/Fonts", "%LOCALAPPDATA%/Microsoft/Windows/Fonts")]
    if sys.platform == "darwin":
        return ["/System/Library/Fonts", "/Library/Fonts", f"{Path.home()}/Library/Fonts"]
    shared = platformdirs.site_data_dir("fonts", multipath=True).split(os.pathsep)
    return [*shared, platformdirs.user_data_dir("fonts"), f"{Path.home()}/.fonts"]


@cache
def _open(file: Path, bold: bool) -> hb.Font:
    """The file is mapped, not read, so only the glyphs that are drawn take memory."""
    blob = hb.Blob.from_file_path(file)
    faces = [hb.Face(blob, index) for index in range(hb.Face(blob).count or 1)]
    font = hb.Font(max(faces, key=lambda face: _fitness(face, bold)))
    font.scale = EM, EM
    font.set_variations({"wght": WEIGHTS[bold]})  # a variable font may start at its thinnest
    return font


def _fitness(face: hb.Face, bold: bool) -> tuple[bool, bool]:
    """A collection has a face for each region, as each draws some characters in its own way, or for each weight."""
    words = set((face.get_name(hb.OTNameIdPredefined.FULL_NAME) or "").split())
    return "SC" in words, bold == bool(words & {"Bold", "Semibold", "W6"})

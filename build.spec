"""`pyinstaller build.spec` builds dist/hourbreak, dist/hourbreak.exe or dist/Hourbreak.app."""

import sys
import tomllib
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

from arkanoid import __version__

ROOT = Path(SPECPATH)
PACKAGING = ROOT / "packaging"
sys.path.append(str(PACKAGING))

import limits
from notices import notices

ICON = str(ROOT / "assets" / "pictures" / "icon.png")
LINUX = sys.platform == "linux"
MACOS = sys.platform == "darwin"
WINDOWS = sys.platform == "win32"

# The levels and assets go where the wheel puts them, so arkanoid.files finds them in the same way.
wheel = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]["targets"]["wheel"]
content = [(ROOT / source, place) for source, place in wheel["force-include"].items()]
catalogues = [(file, file.parent.relative_to(ROOT)) for file in ROOT.glob("arkanoid/locale/*/LC_MESSAGES/*.mo")]
fonts = collect_data_files("fontpkg_spectral", includes=["files/*-Medium.ttf", "files/*-Bold.ttf"])

COMPRESSED = (".jpg", ".ogg")
IMPORTED_BY_NAME = ["_cffi_backend", "filelock"]
# A player's own loop file can import only what is in the build.
FOR_USERS_LOOPS = """
    abc array bisect cmath collections configparser contextlib copy csv dataclasses datetime decimal enum fractions
    functools heapq itertools json logging math operator os pathlib pprint queue random re statistics string struct
    textwrap threading time timeit tomllib traceback typing warnings
""".split()
LEFT_OUT = [
    *("numpy", "setuptools", "cffi", "pycparser", "yaml", "attrs"),  # optional imports and build tools of the libraries
    *("ssl", "_ssl", "_hashlib"),  # OpenSSL: there is no network, and hashlib has its own SHA-256
    *("email", "http", "ftplib", "urllib.request", "xmlrpc"),  # likewise no network
    *("tkinter", "sqlite3", "readline", "bz2", "_bz2", "lzma", "_lzma"),  # each brings a C library that nothing uses
    *("pydoc", "doctest", "unittest", "pdb", "multiprocessing", "tarfile", "importlib.metadata"),  # named but never used
    "_pydecimal",  # the slow twin of _decimal
    *("PIL.ImageCms", "PIL.ImageTk", "PIL._imagingtk", "PIL._avif", "PIL._webp"),  # the pictures are PNG and JPEG
    "PIL._imagingft",  # FreeType and a second HarfBuzz: uharfbuzz sets and inks the text
    *("pyglet.gui", "pyglet.model"),  # pyglet imports these only when they are used
    # pyglet's decoders: the game decodes for itself, and each of these searches the system for a library at start-up.
    *("pyglet.media.codecs.ffmpeg_lib", "pyglet.media.codecs.ffmpeg", "pyglet.image.codecs.gdkpixbuf2"),
    *("pymunk", "pytiled_parser"),  # Arcade's physics and tile maps; arkanoid/desktop/start.py stands in for them
]
# pyglet's code for the other systems.
if not WINDOWS:
    LEFT_OUT += [f"pyglet.{part}.win32" for part in ("libs", "window", "input", "font")]
    LEFT_OUT += ["pyglet.font.dwrite", "pyglet.media.drivers.directsound", "pyglet.media.drivers.xaudio2"]
if not MACOS:
    LEFT_OUT += ["pyglet.libs.darwin", "pyglet.window.cocoa", "pyglet.input.macos"]
    LEFT_OUT += ["xml", "pyexpat", "_elementtree"]  # only macOS needs it, to read its own version
if not LINUX:
    LEFT_OUT += ["pyglet.libs.x11", "pyglet.window.xlib", "pyglet.input.linux", "pyglet.media.drivers.pulse"]
if LINUX:
    # East Asian encodings from before UTF-8. The build runs in UTF-8 mode, so no locale asks for them.
    LEFT_OUT += [f"_codecs_{region}" for region in ("cn", "hk", "iso2022", "jp", "kr", "tw")]

analysis = Analysis(
    [PACKAGING / "launcher.py"],
    pathex=[ROOT],
    datas=content + catalogues + fonts,
    hiddenimports=IMPORTED_BY_NAME + FOR_USERS_LOOPS,
    hookspath=[PACKAGING / "hooks"],
    excludes=LEFT_OUT,
)
if LINUX:
    # The graphics driver would load our copy of libstdc++ or zlib, and a newer Mesa fails on an older copy.
    # libffi stays because its file name differs between distributions.
    analysis.exclude_system_libraries(["libffi*"])
if WINDOWS:
    # The C runtime has been part of Windows since 10.
    analysis.binaries = [entry for entry in analysis.binaries if not entry[0].startswith(("api-ms-win-", "ucrtbase"))]
# pyglet loads OpenGL by name, so PyInstaller adds any driver of that name on the search path, and what that needs.
analysis.binaries = [(name, file, kind) for name, file, kind in analysis.binaries if not limits.has_driver_name(name)]
limits.refuse_graphics_drivers(file for _name, file, kind in analysis.binaries if kind != "SYMLINK")

# Modules lose their docstrings, as under -OO. The loops keep theirs, which describe them to the player.
modules = [
    (name, file, kind if name.startswith("arkanoid.loop") else "PYMODULE-2") for name, file, kind in analysis.pure
]

notices_file = Path(workpath) / "NOTICES.txt"
notices_file.write_text(notices(analysis), "utf-8")
analysis.datas.append((notices_file.name, str(notices_file), "DATA"))

options = [("X utf8", None, "OPTION")] if LINUX else []
program = [PYZ(modules), analysis.scripts, options]
if MACOS:
    # An .app is a folder already, so it need not unpack itself at each start.
    executable = EXE(*program, name="hourbreak", exclude_binaries=True, console=False, upx=False)
    folder = COLLECT(executable, analysis.binaries, analysis.datas, name="hourbreak", upx=False)
    BUNDLE(
        folder,
        name="Hourbreak.app",
        icon=ICON,
        version=__version__,
        bundle_identifier="game.hourbreak",
        info_plist={"LSApplicationCategoryType": "public.app-category.arcade-games"},
    )
else:
    # A console program, so that a shell shows its output and waits for it. On a double click the manifest keeps the
    # console from opening; before Windows 11 24H2 it opens, and is hidden at once or left by launcher.py.
    windows = {"icon": ICON, "manifest": str(PACKAGING / "windows.manifest"), "hide_console": "hide-early"}
    # Backdrops and sounds are compressed already. Those marked as ZIPFILE are stored as they are, and unpack faster.
    datas = [(name, file, "ZIPFILE" if name.endswith(COMPRESSED) else kind) for name, file, kind in analysis.datas]
    executable = EXE(
        *program,
        analysis.binaries,
        datas,
        name="hourbreak",
        strip=LINUX,  # debugging symbols are most of libpython and Pillow
        upx=False,
        **(windows if WINDOWS else {}),
    )
    limits.refuse_if_too_large(Path(executable.name))

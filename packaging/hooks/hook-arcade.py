"""Replaces Arcade's own hook, which stores VERSION as a folder and adds 4 MB of fonts and, on macOS, FFmpeg."""

from PyInstaller.utils.hooks import collect_data_files

hiddenimports = ["arcade.gl.backends.opengl.provider"]
datas = collect_data_files(
    "arcade",
    includes=[
        "VERSION",
        "resources/system/gamecontrollerdb.txt",
        "resources/system/shaders",
        "resources/system/fonts/ttf/Liberation/Liberation_Sans_Bold.ttf",
        "resources/system/fonts/ttf/Liberation/Liberation_Sans_Regular.ttf",
    ],
)

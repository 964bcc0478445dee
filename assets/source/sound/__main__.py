import argparse
from pathlib import Path

from .arrange import render
from .effects import effects
from .effects.upcoming import upcoming
from .ogg import save
from .songs import SONGS

SOUNDS = Path(__file__).resolve().parents[2] / "sounds"
MUSIC_COMPRESSION = 1.0  # 0 is the best quality and 1 the smallest file
EFFECT_COMPRESSION = 0.8


def main() -> None:
    parser = argparse.ArgumentParser(description="Synthesise assets/sounds.")
    parser.add_argument("--only", choices=["effects", *SONGS], help="make just the effects, or one track")
    parser.add_argument("--upcoming", type=Path, metavar="FOLDER", help="write the effects not yet used there instead")
    options = parser.parse_args()
    if options.upcoming:
        for name, effect in upcoming().items():
            save(options.upcoming / f"{name}.ogg", effect, EFFECT_COMPRESSION)
        return
    if options.only in (None, "effects"):
        for name, effect in effects().items():
            save(SOUNDS / "effects" / f"{name}.ogg", effect, EFFECT_COMPRESSION)
    for name, song in SONGS.items():
        if options.only in (None, name):
            save(SOUNDS / "music" / f"{name}.ogg", render(song), MUSIC_COMPRESSION)


if __name__ == "__main__":
    main()

"""Synthesise the effects and the music in assets/sounds."""

import argparse
from pathlib import Path

from .arrange import MUSIC_RATE, render
from .dsp import RATE
from .effects import all_effects
from .ogg import save
from .songs import SONGS

SOUNDS = Path(__file__).resolve().parents[2] / "sounds"
MUSIC_COMPRESSION = 1.0  # 0 gives the best quality, and 1 gives the smallest file.
EFFECT_COMPRESSION = 0.8


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.source.sound", description=__doc__)
    parser.add_argument("--only", choices=["effects", *SONGS], help="make just the effects, or one track")
    options = parser.parse_args()
    if options.only in (None, "effects"):
        for name, effect in all_effects().items():
            save(SOUNDS / "effects" / f"{name}.ogg", effect, RATE, EFFECT_COMPRESSION)
    for name, song in SONGS.items():
        if options.only in (None, name):
            for layer, loop in render(song).items():
                save(SOUNDS / "music" / name / f"{layer}.ogg", loop, MUSIC_RATE, MUSIC_COMPRESSION)


if __name__ == "__main__":
    main()

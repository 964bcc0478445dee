"""Flashes and contrast, on real frames. Run `python -m tests.benchmarks.comfort [flashes] [contrast]` on Linux."""

import os
import sys
import tempfile
from pathlib import Path

from tests.driving import xvfb

SCENE_SECONDS = 3


def flashes(new_player):
    """Under default settings. The limit for the first two figures is 25."""
    from tests.ui.flashing import SCENES, measure

    for name, scene in SCENES.items():
        meter = measure(new_player(), scene, SCENE_SECONDS)
        yield name, {"general %": 100 * meter.general, "red %": 100 * meter.red, "busiest spot, Hz": meter.spots.max()}


def contrast(new_player):
    """The lowest ratio of each kind."""
    found = {look: _ratios(new_player(high_contrast=high)) for look, high in (("usual", False), ("high", True))}
    for name in found["usual"]:
        yield name, {look: min(ratios[name]) for look, ratios in found.items()}


def _ratios(player):
    from arkanoid.packs.load import builtin_pack
    from arkanoid.ui.campaign.starting import Practice
    from arkanoid.ui.campaign.tower_map import TowerMap
    from arkanoid.ui.help.screen import Help
    from arkanoid.ui.options import Options
    from arkanoid.ui.scores.screen import HighScores
    from tests.ui.contrasts import of_things, of_words

    player.app.pack = builtin_pack()
    found = {"words: Title": [*of_words(player).values()], "words: Play": []}
    for screen in (Options, HighScores, Help, TowerMap, Practice):
        player.app.push(screen(player.app))
        found[f"words: {screen.__name__}"] = [*of_words(player).values()]
    for floor in range(1, 5):
        for (kind, _), ratio in of_things(player, floor).items():
            found.setdefault(kind, []).append(ratio)
        found["words: Play"] += of_words(player).values()
    return found


def main():
    parts = {"flashes": flashes, "contrast": contrast}
    with xvfb() as display, tempfile.TemporaryDirectory() as home:
        os.environ["DISPLAY"] = display
        from arkanoid.desktop.start import import_arcade

        import_arcade(mute=True)
        from arkanoid.ui.start.launch import open_window
        from tests.ui.player import Player

        window = open_window((1280, 720), vsync=False, mute=True)
        window.appear((1280, 720), fit=False)

        def new_player(**settings):
            player = Player(window, Path(tempfile.mkdtemp(dir=home)))
            player.app.override(**settings)
            return player

        for part in sys.argv[1:] or parts:
            for n, (name, row) in enumerate(parts[part](new_player)):
                if not n:
                    print(f"\n| {part} | {' | '.join(row)} |\n|---|{'---:|' * len(row)}")
                print(f"| {name} | {' | '.join(f'{figure:.1f}' for figure in row.values())} |", flush=True)


if __name__ == "__main__":
    main()

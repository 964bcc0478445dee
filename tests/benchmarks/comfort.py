"""Measure flashes and contrast on real frames. Run `python -m tests.benchmarks.comfort [flashes] [contrast]` on Linux.

The ui is imported inside the functions, because it must wait until the display and the window exist.
"""

import os
import sys
import tempfile
from pathlib import Path

from arkanoid.packs.load import builtin_pack
from tests.benchmarks.tables import print_table
from tests.driving import xvfb

SCENE_SECONDS = 3


def measure_flashes(new_player):
    """Return how much each scene flashes under default settings. The limit for the two percentages is 25."""
    from tests.ui.flashing import SCENES, measure

    table = {}
    for name, scene in SCENES.items():
        meter = measure(new_player(), scene, SCENE_SECONDS)
        table[name] = {
            "general %": 100 * meter.general,
            "red %": 100 * meter.red,
            "busiest spot, Hz": meter.spots.max(),
        }
    return table


def measure_contrast(new_player):
    """Return the lowest contrast ratio of each kind of thing, in the usual look and in high contrast."""
    usual = _contrast_ratios(new_player(high_contrast=False))
    high = _contrast_ratios(new_player(high_contrast=True))
    return {name: {"usual": min(usual[name]), "high": min(high[name])} for name in usual}


def _contrast_ratios(player):
    """Return the contrast ratios of the words on several screens, and of each kind of thing on every floor."""
    from arkanoid.ui.campaign.starting import Practice
    from arkanoid.ui.campaign.tower_map import TowerMap
    from arkanoid.ui.help.screen import Help
    from arkanoid.ui.options import Options
    from arkanoid.ui.scores.screen import HighScores
    from tests.ui.contrasts import of_things, of_words

    player.app.pack = builtin_pack()
    ratios = {"words: Title": [*of_words(player).values()], "words: Play": []}
    for screen in (Options, HighScores, Help, TowerMap, Practice):
        player.app.push(screen(player.app))
        ratios[f"words: {screen.__name__}"] = [*of_words(player).values()]
    for floor in range(1, 5):
        for (kind, _), ratio in of_things(player, floor).items():
            ratios.setdefault(kind, []).append(ratio)
        ratios["words: Play"] += of_words(player).values()
    return ratios


def main():
    parts = {"flashes": measure_flashes, "contrast": measure_contrast}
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
            print_table(part, parts[part](new_player), decimals=1)


if __name__ == "__main__":
    main()

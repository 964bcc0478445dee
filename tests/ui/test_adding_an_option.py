"""Follows the recipe "Adding an option" of docs/architecture.md on a copy of the source, and tries the result."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]

# Each step names a file, the text in it that the recipe's line goes before, and that line.
RECIPE = [
    ("store/settings/values.py", "    pests: bool", "    screen_stays_on: bool = False\n"),
    (
        "ui/options/picture.py",
        '            Item(_("Back")',
        '            switch(app, _("Keep the screen on"), "screen_stays_on", _("Stops the screen saver.")),\n',
    ),
    ("ui/shell/app.py", "self.gamepads.in_use)", "self.settings.screen_stays_on or "),
]

PLAY = """
from pathlib import Path
from arkanoid.ui.start.launch import open_window

window = open_window((1280, 720), vsync=False, mute=True)
window.appear((1280, 720), fit=False)
from tests.ui.player import Player

asked = []
window.keep_screen_on = asked.append
player = Player(window, Path("home"))
player.choose("Options", "Picture")
print("at first", asked[-1])
player.choose("Keep the screen on")
print("when chosen", asked[-1])
player.restart()
player.send()
print("after a restart", asked[-1])
"""


def test_an_option_added_by_the_recipe_is_shown_applied_and_stored(window, tmp_path):
    for folder in ("arkanoid", "levels"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for folder in ("assets", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("source", "fixtures"))
    for name, place, addition in RECIPE:
        file = tmp_path / "arkanoid" / name
        source = file.read_text("utf-8")
        assert source.count(place) == 1, f"the recipe no longer fits {name}"
        file.write_text(source.replace(place, addition + place), "utf-8")
    (tmp_path / "home").mkdir()
    settings = tmp_path / "home" / "settings.toml"
    settings.write_text("version = 1\n")  # as an earlier release left it, without the new option

    played = subprocess.run([sys.executable, "-c", PLAY], cwd=tmp_path, capture_output=True, text=True, timeout=120)

    assert played.stdout.splitlines() == ["at first False", "when chosen True", "after a restart True"], played.stderr
    assert "screen_stays_on = true" in settings.read_text()

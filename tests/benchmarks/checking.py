"""Time the check by play, as a command and in the editor, on usual and on very large packs.

Run `python -m tests.benchmarks.checking [NAME...]`, with a display. All times are CPU times. A frame's is that of the
main thread, so it leaves out what a software renderer draws in other threads.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from pyglet.window import key

from arkanoid.game.boards import RUN_ROUNDS, generate_level
from arkanoid.game.state.levels.level import Level
from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.load import builtin_pack
from arkanoid.ui.editor import Editor
from arkanoid.ui.start.launch import open_window
from tests.benchmarks.parts.commands import cpu_seconds
from tests.driving import COMMAND
from tests.packs.pack_files import save_pack
from tests.ui.player import Player

PACKS = {
    "campaign": lambda: builtin_pack().levels,
    "64x64": lambda: [Level(brick, (brick * 64,) * 64) for brick in "W3*"],
    "1000": lambda: [generate_level(seed, seed % RUN_ROUNDS + 1) for seed in range(1000)],
}


def time_command(path):
    started = cpu_seconds()
    subprocess.run([*COMMAND, "check", "--play", str(path)], check=True, capture_output=True)
    return cpu_seconds() - started


def time_editor(window, path):
    """Return how long the main thread takes for each frame of the check before an export."""
    player = Player(window, path.parent / "home")
    player.app.push(Editor(player.app, Draft.open(path, player.app.store.levels_folder)))
    player.wait(1)
    player.press(key.E, modifiers=key.MOD_CTRL)
    frames = []
    while not player.app.screen.check.is_done:
        started = time.thread_time()
        player.send()
        frames.append(time.thread_time() - started)
    return frames


def main(names):
    window = open_window((1280, 720), vsync=False, mute=True)
    window.appear((1280, 720), fit=False)
    for name in names or PACKS:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "pack"
            save_pack(tuple(PACKS[name]()), path)
            command = time_command(path)
            frames = time_editor(window, path)
        editor = f"{sum(frames):.1f} s in {len(frames)} frames, the longest {1000 * max(frames):.0f} ms"
        print(f"{name}: the command {command:.1f} s; the editor {editor}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])

"""The game's busiest scenes, its menus, and its costs at rest."""

import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from arkanoid.game.state.level import Level
from arkanoid.packs.save import save_pack
from tests.benchmarks.frames import core_percent, figures, game, resident_mb, since, watch
from tests.driving import environment, running, xvfb

SCENE_SECONDS = 12
SETTLE_SECONDS = 2
PACKS = {
    "chains of 234 explosions": [Level("Chain", ("*" * 13,) * 18)] * 5,
    "chains of 4,096 explosions": [Level("Chain", ("*" * 64,) * 64)] * 5,
    "round and floor changes": [Level("Wall", ("R",), floor=1 + n % 4) for n in range(12)],
}
# Each tour starts at the title and ends there.
TOURS = {
    "title, new game": "Return Down Right Down Right Escape",
    "practice": "Down Return Right Escape Up",
    "pack browser": "Down Down Return Down Down Down Down Next Next a l Escape Escape Up Up",
    "high scores, options": "Up Up Up Up Return Escape Down Return Right Up Up Return Escape Escape Down Down Down",
    "help": "Up Up Return Right Right Right Escape Down Down",
    "editor": "Down Down Down Return Return f space l space l bracketright space ctrl+z ctrl+d t t ctrl+s Escape",
}
# A policy is the one place where a user's code runs, so this one also keeps 50 balls in the air.
CROWD = """
from arkanoid.loop import POLICIES

class Crowd(POLICIES["steady"]):
    def step(self):
        match = getattr(self.host.window.current_view, "match", None)
        if match and match.phase.name == "PLAYING" and len(match.world.balls) < 50:
            release(match.world, new_ball(match.world, match.world.paddles[0]))
        return super().step()
"""


def warm_up():
    with xvfb() as display, game(display, "--autopilot") as running_game:
        running_game.reach("Autoplay")
        running_game.wait_frames(240)


def scenes():
    found = {}
    with tempfile.TemporaryDirectory() as folder, xvfb() as display:
        for name, first_round in (("round 20", 20), ("boss", 33)):
            with game(display, "--autopilot", "--round", first_round) as running_game:
                time.sleep(SETTLE_SECONDS)
                found[name] = figures(watch(running_game.log, 2.5 * SCENE_SECONDS))
        Path(folder, "crowd.py").write_text(CROWD)
        with game(display, "--autopilot", "--round", 20, "--loop", f"{folder}/crowd.py:Crowd") as running_game:
            time.sleep(SETTLE_SECONDS)
            found["50 balls"] = figures(watch(running_game.log, SCENE_SECONDS))
        for name, levels in PACKS.items():
            save_pack(levels, Path(folder, name))
            with game(display, "--levels", Path(folder, name), "--round", 1) as running_game:
                time.sleep(SETTLE_SECONDS)
                running_game.xdotool("keydown", "space")
                found[f"{name}, with autosave"] = figures(watch(running_game.log, SCENE_SECONDS))
                running_game.xdotool("keyup", "space")
        with game(display) as running_game:
            time.sleep(SETTLE_SECONDS)
            for name, keys in TOURS.items():
                started = time.time()
                running_game.xdotool("key", "--delay", 400, *keys.split())
                found[name] = figures(since(running_game.log, started))
    return found


def starts():
    found = {}
    for size in ("1280x720", "1920x1080", "3840x2160"):
        with xvfb(size) as display:
            runs = []
            for _ in range(3):
                launched = time.time()
                with game(display, "--size", size) as running_game:
                    time.sleep(SETTLE_SECONDS + 2)
                    frames = running_game.frames
                title = [frame for frame in frames if frame["screen"] == "Title"] or [{"unix_time": "nan"}]
                runs.append([float(shown[0]["unix_time"]) - launched for shown in (frames, title)])
            with game(display, "--size", size, "--autopilot", "--round", 6) as running_game:
                time.sleep(SETTLE_SECONDS + 1)
                playing = figures(watch(running_game.log, 8))
        first, title = map(median, zip(*runs, strict=True))
        found[size] = {"first frame s": first, "title s": title} | playing
    return found


def rest():
    with tempfile.TemporaryDirectory() as home, xvfb() as display:
        manager = running(
            ["openbox"], env=environment(display, home), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        with manager, game(display, "--autopilot", "--round", 6, "--size", "1280x720") as running_game:
            found = {}
            steps = {
                "playing": ("sleep", 1),
                "paused": ("key", "p"),
                "minimised": ("getactivewindow", "windowminimize"),
            }
            for name, words in steps.items():
                running_game.xdotool(*words)
                time.sleep(SETTLE_SECONDS)
                found[name] = {"% of a core": core_percent(running_game.process.pid, 5)}
    return found


def soak(minutes=30):
    with xvfb() as display, game(display, "--autopilot") as running_game:
        found = {}
        for minute in range(1, minutes + 1):
            time.sleep(60)
            if minute == 1 or minute % 5 == 0:
                found[f"minute {minute}"] = {"resident MB": resident_mb(running_game.process.pid)}
    return found

"""The game's busiest scenes, its menus, and its costs at rest."""

import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from arkanoid.game.state.levels.level import Level
from tests.benchmarks.frames import FROZEN, core_percent, figures, game, resident_mb, since, watch
from tests.driving import environment, running, xvfb
from tests.packs.pack_files import save_pack

SCENE_SECONDS = 12
SETTLE_SECONDS = 2
PACKS = {
    "chains of 234 explosions": [Level("Chain", ("*" * 13,) * 18)] * 5,
    "chains of 4,096 explosions": [Level("Chain", ("*" * 64,) * 64)] * 5,
    "round and floor changes": [Level("Wall", ("R",), floor=1 + n % 4) for n in range(12)],
}
BOSSES = {"the Counterweight": 12, "the Ratchet": 24, "the Ringers": 36, "the Warden": 48}
# Each starts at a new player's title, and must pass the screen that it names.
TOURS = {
    "NewGame": "Return Down Right Down Right Right Down Escape",
    "HighScores": "Return Up Up Return Escape Escape",
    "Pause": "Return Return space space space space space p Down Down Escape p Escape",
    "RunMenu": "Down Return Down Down Return a b c Escape Up Up Up Up Return Escape Escape",
    "TowerMap": "Down Down Return Return Right Up Escape Escape",
    "Browser": "Down Down Return Down Return Down Down Down Next Next a l Escape Escape",
    "Comfort": "Up Up Up Return Up Up Up Up Return Down Down Down Right Right Escape Escape",
    "ControlOptions": "Up Up Up Return Up Up Up Return Down Down Down Down Return Down Escape Escape Escape",
    "Loops": "Up Up Up Return Up Up Return Up Up Return Right Down Right Right Escape Escape Escape",
    "Help": "Up Up Return" + " Right" * 14 + " Escape",
    "Editor": "Down Down Return Up Up Return Return f space l space l bracketright space ctrl+z ctrl+d t t ctrl+s",
}
# A policy is the one place where a user's code runs, so this one also keeps 100 pearls in the air.
CROWD = """
from arkanoid.game.systems.paddles import new_ball, release
from arkanoid.loop import POLICIES

class Crowd(POLICIES["steady"]):
    def step(self):
        match = getattr(self.host.window.current_view, "match", None)
        if match and match.phase.name == "PLAYING":
            world = match.world
            while len(world.balls) < 100:
                release(world, new_ball(world, world.paddles[len(world.balls) % len(world.paddles)]))
        return super().step()
"""


def warm_up():
    with xvfb() as display, game(display, "--autopilot") as running_game:
        running_game.reach("Autoplay")
        running_game.wait_frames(240)


def scenes():
    found = {}
    with tempfile.TemporaryDirectory() as folder, xvfb() as display:
        Path(folder, "crowd.py").write_text(CROWD)
        late = "--mode", "run", "--coop", "--seed", 1, "--round", 17, "--loop", f"{folder}/crowd.py:Crowd"
        flags = {name: ("--round", number) for name, number in BOSSES.items()} | {"co-op, 100 pearls": late}
        for name, given in flags.items():
            with game(display, "--autopilot", *given) as running_game:
                time.sleep(SETTLE_SECONDS)
                found[name] = figures(watch(running_game.log, 2 * SCENE_SECONDS))
        for name, levels in PACKS.items():
            save_pack(levels, Path(folder, name))
            with game(display, "--levels", Path(folder, name), "--round", 1) as running_game:
                time.sleep(SETTLE_SECONDS)
                running_game.xdotool("keydown", "space")
                found[f"{name}, with autosave"] = figures(watch(running_game.log, SCENE_SECONDS))
                running_game.xdotool("keyup", "space")
    return found


def menus():
    found = {}
    with xvfb() as display:
        for screen, keys in TOURS.items():
            with game(display) as running_game:
                running_game.reach("Title")
                time.sleep(1)
                started = time.time()
                running_game.xdotool("key", "--delay", 450, *keys.split())
                frames = since(running_game.log, started)
            assert screen in {frame["screen"] for frame in frames}, f"the keys no longer lead to {screen}"
            found[screen] = figures(frames)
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
    with (
        xvfb() as display,
        game(display, "--autopilot", command=FROZEN) as campaign,
        game(display, "--autopilot", "--mode", "run", "--coop", command=FROZEN) as run,
    ):
        found, games = {}, {"campaign MB": campaign, "co-op runs MB": run}
        for minute in range(1, minutes + 1):
            time.sleep(60)
            if minute == 1 or minute % 5 == 0:
                found[f"minute {minute}"] = {name: resident_mb(each.process.pid) for name, each in games.items()}
    return found

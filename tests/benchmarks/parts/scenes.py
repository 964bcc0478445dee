"""These parts measure the real game in its busiest scenes, in its menus, at launch, at rest and over a long time."""

import math
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from arkanoid.game.state.levels.level import Level
from tests.benchmarks.frames import (
    FROZEN,
    core_percent,
    frame_figures,
    frames_since,
    new_players_game,
    resident_mb,
    watch_frames,
)
from tests.driving import environment, running, xvfb
from tests.packs.pack_files import save_pack

SCENE_SECONDS = 12
SETTLE_SECONDS = 2
PACKS = {
    "chains of 234 explosions": [Level("Chain", ("*" * 13,) * 18)] * 5,
    "chains of 4,096 explosions": [Level("Chain", ("*" * 64,) * 64)] * 5,
    "round and floor changes": [Level("Wall", ("R",), floor=1 + index % 4) for index in range(12)],
}
BOSS_ROUNDS = {"the Counterweight": 12, "the Ratchet": 24, "the Ringers": 36, "the Warden": 48}
# Each tour is a series of keys that starts at a new player's title, and must pass through the screen that it names.
TOURS = {
    "NewGame": "Return Down Right Down Right Right Down Escape",
    "HighScores": "Return Up Up Return Escape Escape",
    "Pause": "Return Return space space space space space p Down Down Escape p Escape",
    "RunMenu": "Down Return Up Up Up Up Up Return a b c Escape Down Down Down Return Escape Escape",
    "TowerMap": "Down Down Return Return Right Up Escape Escape",
    "Browser": "Down Down Return Down Return Down Down Down Next Next a l Escape Escape",
    "Comfort": "Up Up Up Return Up Up Up Up Return Down Down Down Right Right Escape Escape",
    "ControlOptions": "Up Up Up Return Up Up Up Return Down Down Down Down Return Down Escape Escape Escape",
    "Loops": "Up Up Up Return Up Up Return Up Up Return Right Down Right Right Escape Escape Escape",
    "Help": "Up Up Return" + " Right" * 14 + " Escape",
    "Editor": "Down Down Return Up Up Return Return f space l space l bracketright space ctrl+z ctrl+d t t ctrl+s",
}
# This loop policy keeps 100 balls in the air. A policy is the only way to run code of our own inside the real game.
CROWD_POLICY = """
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
    """Play for a few seconds, which fills the driver's shader cache."""
    with xvfb() as display, new_players_game(display, "--autopilot") as game:
        game.reach("Autoplay")
        game.wait_frames(240)


def measure_scenes():
    """Return the frame figures of each boss, of a run with 100 balls, and of the levels in `PACKS`."""
    table = {}
    with tempfile.TemporaryDirectory() as folder, xvfb() as display:
        Path(folder, "crowd.py").write_text(CROWD_POLICY)
        crowded_run = "--mode", "run", "--coop", "--seed", 1, "--round", 17, "--loop", f"{folder}/crowd.py:Crowd"
        arguments_by_scene = {name: ("--round", number) for name, number in BOSS_ROUNDS.items()} | {
            "co-op, 100 balls": crowded_run
        }
        for name, arguments in arguments_by_scene.items():
            with new_players_game(display, "--autopilot", *arguments) as game:
                time.sleep(SETTLE_SECONDS)
                table[name] = frame_figures(watch_frames(game.log, 2 * SCENE_SECONDS))
        for name, levels in PACKS.items():
            save_pack(levels, Path(folder, name))
            with new_players_game(display, "--levels", Path(folder, name), "--round", 1) as game:
                time.sleep(SETTLE_SECONDS)
                game.xdotool("keydown", "space")
                table[f"{name}, with autosave"] = frame_figures(watch_frames(game.log, SCENE_SECONDS))
                game.xdotool("keyup", "space")
    return table


def measure_menus():
    """Return the frame figures of each tour through the menus."""
    table = {}
    with xvfb() as display:
        for screen, keys in TOURS.items():
            with new_players_game(display) as game:
                game.reach("Title")
                time.sleep(1)
                started = time.time()
                game.xdotool("key", "--delay", 450, *keys.split())
                frames = frames_since(game.log, started)
            assert screen in {frame["screen"] for frame in frames}, f"the keys no longer lead to {screen}"
            table[screen] = frame_figures(frames)
    return table


def time_launch(display, size):
    """Start the game, and return the seconds to its first frame and to its title. The title's is NaN if it is late."""
    launched = time.time()
    with new_players_game(display, "--size", size) as game:
        time.sleep(SETTLE_SECONDS + 2)
        frames = game.frames
    title_times = [float(frame["unix_time"]) for frame in frames if frame["screen"] == "Title"]
    return float(frames[0]["unix_time"]) - launched, min(title_times, default=math.nan) - launched


def measure_starts():
    """Return, for each size of screen, the median times of a launch and the frame figures of play."""
    table = {}
    for size in ("1280x720", "1920x1080", "3840x2160"):
        with xvfb(size) as display:
            launches = [time_launch(display, size) for _ in range(3)]
            with new_players_game(display, "--size", size, "--autopilot", "--round", 6) as game:
                time.sleep(SETTLE_SECONDS + 1)
                playing = frame_figures(watch_frames(game.log, 8))
        first_frame_times, title_times = zip(*launches, strict=True)
        table[size] = {"first frame s": median(first_frame_times), "title s": median(title_times)} | playing
    return table


def measure_rest():
    """Return the share of a core that the game uses while it is playing, paused and minimised."""
    with tempfile.TemporaryDirectory() as home, xvfb() as display:
        window_manager = running(
            ["openbox"], env=environment(display, home), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        with window_manager, new_players_game(display, "--autopilot", "--round", 6, "--size", "1280x720") as game:
            table = {}
            actions = {
                "playing": ("sleep", 1),
                "paused": ("key", "p"),
                "minimised": ("getactivewindow", "windowminimize"),
            }
            for name, action in actions.items():
                game.xdotool(*action)
                time.sleep(SETTLE_SECONDS)
                table[name] = {"% of a core": core_percent(game.process.pid, 5)}
    return table


def measure_soak(minutes=30):
    """Return the memory that two frozen builds hold as they play on for a long time, which shows any leak."""
    with (
        xvfb() as display,
        new_players_game(display, "--autopilot", command=FROZEN) as campaign,
        new_players_game(display, "--autopilot", "--mode", "run", "--coop", command=FROZEN) as run,
    ):
        table = {}
        games = {"campaign MB": campaign, "co-op runs MB": run}
        for minute in range(1, minutes + 1):
            time.sleep(60)
            if minute == 1 or minute % 5 == 0:
                table[f"minute {minute}"] = {name: resident_mb(game.process.pid) for name, game in games.items()}
    return table
